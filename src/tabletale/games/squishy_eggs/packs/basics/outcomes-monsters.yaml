# How a player's idea about a monster turns out. A success here may not yet be the last that it takes.
outcomes:
  # Kindness
  - approaches: [befriend]
    targets: [monster]
    critical_success:
      - "{target} had a whole speech ready about being fierce. It comes out as “Will you come to my birthday?”"
      - "Nobody has ever been this nice to {target}. Little hearts float up, and {hero} has to bat them away."
      - "{target} melts like butter on a crumpet. Somebody may need to fetch a spoon."
      - "{target} starts plaiting a friendship bracelet. It is mostly knots, and it is for {hero}."
    success:
      - "{target} goes pink from one end to the other. “Stop it,” says {target}. “No, I did not mean STOP.”"
      - "{target} tries to keep scowling, but one corner of the scowl has come unstuck."
      - "A strange rumbling comes out of {target}. It is purring. {target} is as surprised as you are."
      - "“I am still very cross,” says {target}, shuffling a bit closer to {hero}."
      - "{target} looks round to see who {hero} is being nice to. There is nobody else there. “Me?”"
      - "{target} sniffs. “It is only something in my eye. Both of them.”"
      - "{target} had been saving up a growl all morning. It comes out as a small squeak."
      - "“Do that again,” says {target}. “I want to check that I did not like it.”"
      - "{target} wriggles all over, like a puppy in a paper bag."
      - "Deep inside {target}, a very rusty smile creaks into life."
      - "“My mum said never to talk to heroes,” whispers {target}. “But you seem all right.”"
      - "{target} leans on {hero}, just a bit, and pretends to be tired."
      - "{target} opens wide to roar, and says “Thank you” by mistake."
      - "{target} draws a shy little circle on the ground. “What is your favourite colour?”"
    failure:
      - "“I do not DO nice,” says {target}. “Not before lunch.”"
      - "{hero} is lovely. {target} is looking the other way, and misses all of it."
      - "{target} nearly smiles, but catches it just in time and sits on it."
      - "“What are you after?” says {target}, and counts the spoons."
      - "{target} ducks, and {hero} is very kind to a patch of air."
      - "“Yuck,” says {target}. “Feelings.”"
    critical_failure:
      - "{hero} goes in with open arms. So does {target}, with a different plan. Bonk!"
      - "{hero} says that {target} is sweet and little. It is the “little” that does it."
      - "{hero} treads on something soft. It belongs to {target}, who mentions this quite hard."
      - "{target} is so startled by kindness that out comes a giant sneeze. {hero} lands a long way off, and walks back."
      - "They both lean in at once. It sounds like two coconuts."
      - "{hero} gives a friendly wave, and gets a friendly wallop."
  - approaches: [give]
    targets: [monster]
    critical_success:
      - "It is exactly what {target} has always wanted. There is a list, and this is at the top, in crayon."
      - "{target} is so pleased that a thank-you letter arrives before {hero} has let go."
      - "{target} bursts into happy tears. “It is not even my birthday! It is NOW!”"
      - "{target} holds it up to the light, hugs it, and names it Gerald."
    success:
      - "“For ME?” says {target}. “What is the catch?” There is no catch. {target} has to sit down."
      - "{target} sniffs it, licks it and says “I have had worse.” This is the nicest thing that {target} has ever said."
      - "It is gone in a blink. “Is there any more?” says {target}, in a much politer voice."
      - "{target} tries to look as if it does not matter, and hides it somewhere very safe."
      - "{target} says “Mmf mmf.” That is “thank you”, with a full mouth."
      - "“Nobody gives me things,” says {target}. “They usually just throw them.”"
      - "{target} catches it first time, and looks round to see if anyone noticed."
      - "{target} breaks it in two, and after a long think lets {hero} have the smaller bit."
      - "“You shouldn't have,” says {target}, grabbing it in case {hero} agrees."
      - "{target} tries it on as a hat. It is not a hat, but everybody says that it looks lovely."
      - "{target} shakes it, listens to it, and gives a slow nod."
      - "{target} hunts about for something to give back, and comes up with a bit of fluff. It is the best bit."
      - "“Oh,” says {target}. “I was going to pinch that. It feels much nicer this way.”"
      - "{target} stops in the middle of a snarl to look for the label."
    failure:
      - "“Got one,” says {target}."
      - "It sails past {target}, bounces twice and rolls back to {hero}. Nice try."
      - "{target} peers at it. “Has it got bits in? I do not like bits.”"
      - "“I am not allowed presents from strangers,” says {target}. “And you are VERY strange.”"
      - "{target} would like it better in green."
      - "{hero} holds it out. And holds it out. {target} is busy with an itch."
    critical_failure:
      - "{target} takes the present, and a small amount of {hero}'s finger."
      - "{hero} throws it straight up by mistake. Everybody watches it come down. Donk."
      - "{target} throws it back, much harder. Perhaps that is how they say thank you here."
      - "{hero} digs deep in a pocket, and finds the drawing pin."
      - "{hero} bows to hand it over, and {target} cannot resist. Boot!"
      - "It turns out that {target} is allergic to presents. ATCHOO! Over goes {hero}."
  - approaches: [perform]
    targets: [monster]
    critical_success:
      - "{target} shouts “MORE!” and throws flowers. Some still have the pots on."
      - "It is the finest show that {target} has ever seen. It is also the first, but it would have won anyway."
      - "{target} asks {hero} for an autograph, and then for a spare one, for a cousin."
      - "By the second bit, {target} is joining in. By the third, {target} has a solo."
    success:
      - "Something on {target} has started tapping. {target} tells it to stop. It will not."
      - "{target} starts to sway. “I am only dodging,” says {target}. “In time.”"
      - "{target} claps, remembers whose side is whose, and claps more quietly."
      - "“Down in front!” shouts {target}. “I can't see the show!”"
      - "{target} watches with a wide open mouth. A moth goes in, has a look round and leaves."
      - "{target} will have that stuck in the head all week, and does not seem to mind."
      - "{target} holds up a card that says 9. It may be upside down, but {hero} takes a bow."
      - "{target} laughs so suddenly that a bubble comes out."
      - "“My gran used to do that one,” says {target}, going all misty."
      - "{target} has a little go too, when nobody is looking. Everybody is looking."
      - "{target} settles down to watch, and asks if there will be ice cream at half time."
      - "{target} forgets what the fight was about. Something to do with eggs?"
      - "{hero} finishes with jazz hands. {target} has no defence against jazz hands."
      - "“Do the wiggly bit again,” says {target}."
    failure:
      - "{target} yawns so widely that you can see yesterday's dinner."
      - "“Seen it,” says {target}. “The book was better.”"
      - "{hero} forgets what comes next, and does the first bit four times."
      - "There is a long silence. A very small beetle claps, and is told to stop."
      - "{target} talks all the way through."
      - "“Is it meant to go like that?” says {target}."
    critical_failure:
      - "{hero} ends with the splits. {hero} cannot do the splits."
      - "{target} throws a tomato. It is still in the tin."
      - "{hero} takes a huge bow, and finds the floor with a nose."
      - "{hero} twirls, and twirls, and twirls, and is stopped by the scenery."
      - "{target} joins in, and dances on {hero}'s foot."
      - "{hero} goes for the big finish. The big finish goes for {hero}."
  - approaches: [help]
    targets: [monster]
    critical_success:
      - "{hero} finds just what was wrong, and puts it right. {target} has felt like that since March!"
      - "{target} has never been looked after before, and would like to book again for Thursday."
    success:
      - "{hero} pulls out a prickle that {target} could never reach. “Ooooh. That's better.”"
      - "{hero} dusts {target} down and straightens the crumpled bits. {target} stands a little taller."
      - "“I can manage,” says {target}, who cannot. {hero} helps anyway."
      - "{hero} puts a plaster on {target}. There was nothing there, but it has stars on."
      - "{hero} holds out a hanky. {target} blows. {hero} says to keep it."
      - "{hero} scratches the place that always itches. {target} goes cross-eyed with joy."
      - "“You are supposed to be on the OTHER side,” says {target}. “Left a bit. Lovely.”"
      - "{hero} asks what the matter is. Nobody has ever asked. It takes {target} a while to think."
    failure:
      - "“I do it MYSELF,” says {target}."
      - "{hero} is very helpful at the wrong end."
      - "{target} says that nothing is the matter, in the voice that means that everything is."
    critical_failure:
      - "{hero} lifts. {target} is heavier than expected, and now is on top."
      - "{hero} says “Does it hurt when I press here?” It does. Now it hurts {hero} too."
      - "{hero} gets out a bandage, and is soon wrapped up in it from head to foot. Timber!"
  - approaches: [befriend, give, perform, help]
    targets: [monster]
    critical_success:
      - "{target} writes your name in a secret notebook, under PEOPLE I WILL NOT BITE."
      - "{target} gives a sigh so big and happy that it blows everybody's hats off."
      - "Somewhere a tiny choir goes “Aaah.” Even {target} looks round for it."
    success:
      - "{target} is running out of grump, and there are no shops for miles."
      - "{target} tries a glare. It slides off, and lands on the floor."
      - "“This changes nothing,” says {target}. It has changed quite a lot."
      - "{target} mutters something. It sounded like “best day ever”, but it might have been “pest, go away”."
      - "{target} gives {hero} a nod. It is a small nod, but it is all yours."
      - "For a moment {target} looks just like somebody's baby picture."
      - "{target} begins to wonder if fighting is really the only hobby."
      - "{target} wags. Nobody knew that there was anything there to wag."
      - "“If the others ask,” whispers {target}, “I was horrible to you.”"
      - "{target} feels something warm inside. For once it is not somebody's lunch."
      - "{target} says “Grr,” but with a question mark."
      - "{target} would like to know if {hero} has any plans for the weekend."
      - "A grump falls off {target}, rolls away, and is never seen again."
      - "{target} was going to stamp, but it turns into a sort of skip."
      - "“I suppose that you are not the WORST hero,” says {target}. “I have met a worse one.”"
      - "{target} has a look at {hero}, and moves {hero} from the Lunch list to the Maybe list."
      - "{target} has not felt like this since being a very small monster with a new balloon."
      - "“Stop being lovely,” says {target}. “I am trying to work.”"
      - "{target} goes to say something horrid, and finds that the cupboard is bare."
      - "A dimple appears on {target}. It has been away for years."
      - "{target} asks how {hero} is spelt. It is for a card."
      - "{target} does a happy little shuffle, and then looks round to see who did it."
      - "“We could always fight tomorrow,” says {target}. “Or not. I am quite busy tomorrow.”"
      - "{target} has gone all shy, and is trying to hide behind nothing."

  # Frights and fibs
  - approaches: [scare]
    targets: [monster]
    critical_success:
      - "{target} jumps so high that a passing bird says good morning."
      - "{target} goes white, then stripy, then hides behind a daisy."
      - "{hero} is so frightening that {hero}'s own shadow goes to stand somewhere else."
      - "{target}'s scream sets off first. {target} has to hurry to catch it up."
    success:
      - "“I am not scared,” says {target}. “I always go backwards at this time of day.”"
      - "{target} makes a noise like a trodden-on squeaky toy."
      - "{target} wobbles like a jelly on a washing machine."
      - "“MUMMY!” shouts {target}. “I mean, um, GRR.”"
      - "{target} gulps. You can hear it go all the way down."
      - "{target} suddenly remembers leaving the bath running."
      - "{target} shuts both eyes tight, so that you cannot see {target} any more. You still can."
      - "Everything on {target} that can stand on end stands on end."
      - "{target} looks for somebody bigger to hide behind, and tries {hero} by mistake."
      - "{target} has come out in goose bumps. One of them honks."
      - "“There is no need for THAT,” squeaks {target}, from a bit further away."
      - "{target} drops a very good scowl, and does not dare go back for it."
      - "{target} will be sleeping with the light on tonight."
      - "{target}'s teeth start chattering. They are saying “Let's go home.”"
    failure:
      - "“Aww,” says {target}. “Do it again. It was sweet.”"
      - "{hero} takes a huge breath, and out comes “Meep.”"
      - "{target} has a baby sister who is scarier than that."
      - "{target} waits politely for the frightening part."
      - "“Thanks,” says {target}. “That has cured my hiccups.”"
      - "{hero} pulls a terrible face. {target} thinks that it is an improvement."
    critical_failure:
      - "{target} says “Boo” back. {hero} had not thought of that, and falls over."
      - "{hero} sees {hero} in a puddle, screams, and runs into something."
      - "{hero} stamps a mighty foot, on the other mighty foot."
      - "{hero} roars so hard that a fly goes in. It kicks all the way down."
      - "{target} jumps with fright, and lands on {hero}."
      - "{hero} looms, and looms a bit more, and looms right over. Splat."
  - approaches: [trick]
    targets: [monster]
    critical_success:
      - "{target} believes every word, and is already telling other people."
      - "It is such a good trick that {hero} nearly falls for it too."
      - "{target} is so muddled that {target} says sorry to a stone, and asks it the way home."
      - "{target} falls for it, gets up, and falls for it again."
    success:
      - "“Really?” says {target}. “REALLY? Well I never.”"
      - "{target} turns round three times, and cannot remember which way is front."
      - "You can see {target} thinking. It looks like hard work, and there is a smell of toast."
      - "“I knew that,” says {target}, who did not, because it is not true."
      - "{target} looks left. {target} looks right. {target} looks in a small hole, just in case."
      - "{target} starts counting on something, runs out, and has to start again."
      - "“Wait a minute,” says {target}. And does. A whole one."
      - "{target} nods wisely, and walks into a wall that was not even in the way."
      - "{hero} keeps a perfectly straight face. It is the hardest thing that {hero} has ever done."
      - "“Nobody tells me ANYTHING,” grumbles {target}, completely taken in."
      - "{target} thanks {hero} very much for the warning."
      - "{target} has the feeling that something is going on, and asks {hero} to keep an eye out for it."
      - "A large question mark appears over {target}, and stays there, dripping."
      - "“So if that is THAT,” says {target} slowly, “then who am I?”"
    failure:
      - "“Nice try,” says {target}. “I invented that one.”"
      - "It is going beautifully until {hero} gets the giggles."
      - "{target} does not understand the trick well enough to fall for it."
      - "{hero} winks at the others. {target} is one of the others."
      - "“Your ears go red when you fib,” says {target}."
      - "{hero} says “This is not a trick.” That was the mistake."
    critical_failure:
      - "“Look over there!” says {target}. {hero} looks. Bop."
      - "It is a very clever trick, and it works perfectly, on {hero}."
      - "{hero} crosses so many fingers that they get stuck."
      - "{hero} backs away, sniggering, into the only nettle for miles."
      - "{target} says “Your laces are undone.” They are not, until {hero} trips over looking."
      - "The plan has twelve steps. {hero} falls down all of them."

  # Muscles and legs
  - approaches: [force]
    targets: [monster]
    critical_success:
      - "{hero} gives one mighty heave. {target} goes “Wheeeee,” and then remembers to be annoyed."
      - "{target} rolls away like a dropped cheese, and takes some time to stop."
    success:
      - "{hero} puts a shoulder to {target}. There is a noise like a welly coming out of mud."
      - "“I am not moving,” says {target}, moving."
      - "Over goes {target}, top where the bottom should be."
      - "{target} skids off backwards, saying “Oi, oi, oi, oi, OI.”"
      - "{hero} huffs. {hero} puffs. {target} finds out what a skittle feels like."
      - "{target} wobbles, waves everything that can be waved, and topples."
      - "One, two, three, HUP! {target} had been expecting it on four."
      - "{target} leaves two long grooves in the ground, and a rude word."
    failure:
      - "{hero}'s feet go round and round. Nothing else does."
      - "“A bit lower,” says {target}. “That is where it itches.”"
      - "It is like pushing a sofa with an uncle on it."
    critical_failure:
      - "{target} steps to one side. {hero} carries on without {target}."
      - "{target} is springier than expected. BOING. {hero} sees the view."
      - "{hero} pushes so hard that something goes twang."
  - approaches: [athletics]
    targets: [monster]
    critical_success:
      - "{hero} does a double somersault with a wave in the middle. {target} holds up a ten."
      - "For one glorious moment {hero} is standing on top of {target}, like a cherry."
    success:
      - "{hero} goes over {target} like a leapfrog. {target} is still looking at where {hero} was."
      - "Up, round, under and back. {target} tries to watch, and gets in a twist."
      - "“Who is that on my head?” says {target}. But {hero} has already gone."
      - "{hero} bounces past so fast that {target} spins like a top."
      - "{hero} cartwheels right round {target}. It is very hard to glare in a circle."
    failure:
      - "{hero} takes a long run-up, and arrives too tired to jump."
      - "{target} is taller close up. {hero} goes back to think about it."
      - "{hero} does a hop. It was meant to be much more than that."
    critical_failure:
      - "{hero} goes up beautifully. It is the coming down that needs work."
      - "{target} stands up at just the wrong moment. Clonk."
      - "{hero} gets halfway over, and is worn as a hat until {target} gets bored."
  - approaches: [sneak]
    targets: [monster]
    critical_success:
      - "{hero} vanishes so well that {target} wonders if it was all a dream."
      - "{hero} hides right behind {target}, and turns whenever {target} turns."
    success:
      - "{target} blinks, and there is nobody there but a rather hero-shaped bush."
      - "“Ninety-nine, a hundred,” says {target}. “Hang on. Where has everybody gone?”"
      - "{hero} goes flat as a pancake, and nearly as quiet."
      - "{target} looks straight at {hero}, who thinks hard about being a rock. It works."
      - "Tip, toe, tip, toe. {target} does not hear a thing."
    failure:
      - "“I can see your feet,” says {target}."
      - "{hero} is perfectly silent. {hero}'s tummy is not."
      - "{hero} calls out “You can't see me!” And then {target} can."
    critical_failure:
      - "{hero} creeps along backwards, and bumps into something. It is {target}."
      - "{hero} finds a wonderful hiding place. So did some ants."
      - "{hero} treads on the only squeaky thing in the whole kingdom."
  - approaches: [flee]
    targets: [monster]
    critical_success:
      - "{hero} is gone so fast that {target} carries on fighting the dust."
      - "{hero} runs like the wind, overtakes it, and says sorry."
    success:
      - "{hero} shouts “Bye!” It arrives some time after {hero} has left."
      - "{target} makes a grab, and gets a handful of breeze."
      - "Zig! Zag! Zig again! {target} was ready for a zag."
      - "It is not running away. It is charging, in the other direction."
    failure:
      - "{hero} runs in a big circle, and here is {target} again."
      - "{hero}'s legs cannot agree which way to go."
    critical_failure:
      - "{hero} sets off at top speed. One boot does not."
      - "{hero} looks back to stick out a tongue, and finds the only post."

  # Wits
  - approaches: [search]
    targets: [monster]
    critical_success:
      - "{hero} takes one look, and could write a book about {target}. With pictures."
      - "{target} has a name label sewn in, and a long note from home. {hero} reads the lot."
    success:
      - "{hero} stares and stares. “What?” says {target}. “WHAT?” But {hero} has seen enough."
      - "{hero} notices crumbs, a twitch and a very guilty look. It all fits."
      - "{target} has dropped a diary. {hero} only reads a bit. All right, most of it."
      - "{hero} squints at {target} through a finger telescope. Aha!"
      - "Behind all that scowling, {target} is quite easy to read."
    failure:
      - "{hero} looks very carefully, and can report that it is {target}."
      - "{target} will not keep still to be looked at."
      - "{hero} starts a staring contest by accident, and loses."
    critical_failure:
      - "{hero} leans in for a closer look. That was too close."
      - "{hero} walks along, looking hard at {target}, and not at all at the ground."
  - approaches: [talk]
    targets: [monster]
    critical_success:
      - "{target} has been longing for a chat. Out it all comes, even the bit about the potty."
      - "“Promise not to tell?” says {target}, and tells {hero} absolutely everything."
      - "{target} talks for so long that {hero} has to sit down."
    success:
      - "“I am not telling you ANYTHING,” says {target}. “Especially not about…”"
      - "{target} is so surprised to be asked that the answer just falls out."
      - "“Mind your own business,” says {target}, and then minds it for you, out loud."
      - "It turns out that {hero} and {target} have the same dentist. After that it is easy."
      - "{target} looks both ways, and whispers. It is a very wet whisper."
      - "“Funny you should say that,” says {target}, and stops for a natter."
      - "{hero} listens properly, with nodding. {target} is not used to it."
      - "“Guess,” says {target}. “No. No. No. Oh, I'll just tell you.”"
      - "{target} grumbles on and on. If you listen between the grumbles, it is quite interesting."
      - "{hero} speaks a little Monster. It is mostly burps, but {target} understands."
      - "“Well, since you ask,” says {target}, who has been waiting all day for someone to."
      - "{target} answers in a mutter. Luckily it is a very loud mutter."
      - "“That is private,” says {target}. “I only tell it to people who ask.”"
      - "{target} talks about the weather for a bit, to warm up."
      - "“Who wants to know?” says {target}. {hero} does. “Oh. Fair enough.”"
      - "{target} does it as a charade. Two words, first word, sounds like a sneeze."
      - "“You did not hear this from me,” says {target}, “you heard it from somebody who looks like me.”"
      - "{hero} asks nicely. It is a dirty trick, and it works."
      - "{target} starts to boast, and boasts a bit too far."
      - "“I bet that you cannot guess,” says {target}, and drops three big hints."
      - "{target} has nobody at home to talk to but a cactus."
      - "{hero} says “And how does that make you feel?” That does it."
      - "“Time out!” calls {target}, and has a quick word behind one hand."
      - "{target} corrects {hero}'s grammar, and then feels bad and answers."
    failure:
      - "“La la la,” says {target}. “Not listening.”"
      - "{target} says “Why?” {hero} explains. {target} says “Why?”"
      - "{target} answers with a raspberry. It is a long one, with a twiddle at the end."
      - "“Can't talk,” says {target}. “Fighting.”"
      - "{target} copies everything that {hero} says, in a silly voice."
      - "They both start at once. They both stop. They both start again."
      - "{target} says “Pardon?” four times, on purpose."
      - "“Ask my mum,” says {target}."
      - "{target} says that it is a secret, and for once remembers to stop there."
      - "“Blah blah blah,” says {target}, doing the beak with one hand."
      - "{target} has a mouthful, and has been told about that."
      - "{target} asks {hero} to put it in writing."
    critical_failure:
      - "{hero} tries to say hello in Monster, and says “Your aunt is a turnip.”"
      - "{hero} gets in a tangle, and calls {target} “Mummy”. Nobody knows where to look."
      - "{target} replies with one burp. It smells of last week."
      - "{hero} opens wide to speak, and forgets every word but “sausage”."
      - "{hero} does all the talking, and {target} learns a great deal."
      - "{target} has dozed off. {hero} had only got as far as “Excuse me”."
      - "{hero} makes a fine speech to the wrong end of {target}."
      - "“Speak up!” says {target}. {hero} does. “No need to SHOUT!”"
  - approaches: [build]
    targets: [monster]
    critical_success:
      - "It has a pulley, a ramp and a little flag. {target} queues up to have a go."
      - "{hero} builds it in four seconds flat, and still has time to paint it."
    success:
      - "String, two sticks and a bit of luck. “What does this do?” says {target}. It does that."
      - "Twang, clonk, rattle, SNAP. It works! {hero} tries not to look amazed."
      - "{target} reads the sign that says NOT A TRAP, and feels much better."
      - "It is mostly knots, but they are very good knots."
      - "{hero} bangs it together while {target} kindly holds the nails."
    failure:
      - "{hero} has three bits left over. They were the important ones."
      - "It stands up proudly for a second, and then has a lie-down."
      - "{target} walks round it. {hero} had not thought of round."
    critical_failure:
      - "{hero} tests it first. It works very well. Can somebody help?"
      - "{hero} hits the nail. It is the one on the thumb."

  # For any approach, once its own lines are used up
  - targets: [monster]
    critical_success:
      - "Even {target} has to admit that that was brilliant."
      - "That will be in all the history books, with a drawing of {target} looking astonished."
      - "Nobody has ever tried that before. From now on, everybody will."
    success:
      - "It should not work. It really should not. But just look at {target}!"
      - "{target} was ready for swords. {target} was not ready for that."
      - "“That is not in the rules,” says {target}. It is now."
      - "{target} has been a monster for years, and this has never come up."
      - "It goes just as {hero} planned, which surprises them both."
      - "{target} says “Well!” and cannot think what comes next."
      - "{target} turns to the back of the monster handbook. The page has been torn out."
      - "“Ooh,” says {target}, before there is time to think of something tougher."
      - "It takes a moment to sink in. You can watch it going down, like a coin in a pond."
      - "{target} looks at {hero} with new eyes. They are the same eyes, but much rounder."
      - "“Nobody told me that heroes did THAT,” says {target}."
      - "Score one for {hero}! {target} asks to see it again, slowly."
      - "{target} goes “Hup,” like somebody who has missed the bottom stair."
      - "{hero} has found a way in, and {target} has left it unlocked."
      - "All the fight goes out of {target} for a moment, with a noise like a flat tyre."
      - "“That is cheating,” says {target}. “Is it? It feels as if it should be.”"
      - "{target} makes a note to ask somebody about this later."
      - "It is just the right thing at just the right time, and {target} knows it."
      - "{target} had a plan for today, and it did not have {hero} in it."
      - "{target} blinks, one eye after the other."
    failure:
      - "{target} gives {hero} a long, slow look, and then gives it again."
      - "Nearly! It was so close that {target} felt the draught."
      - "{target} sneezes at the important moment, and misses it."
      - "“Was that it?” says {target}."
      - "It worked when {hero} practised it at home."
      - "{target} is thinking about dinner, and there is no room for anything else."
      - "A good idea, but it has come on the wrong day."
      - "“No, thank you,” says {target}, who has been very well brought up."
      - "{hero} starts well. The middle is good too. There is no end."
      - "{target} checks a little book. “No,” says {target}. “That does not work on me.”"
      - "A leaf blows past, and {target} finds it more interesting."
      - "{target} folds everything that can be folded, and says “Hmph.”"
      - "{hero} has all the right bits, in the wrong order."
      - "“Try again,” says {target}. “I was blinking.”"
      - "Nothing happens. Then, after a pause, nothing goes on happening."
      - "{target} gives it four out of ten, and one of those is for the hat."
      - "“My brother does that,” says {target}. “I do not like him either.”"
      - "{hero} is put off by a bee."
      - "{target} wobbles, and thinks about it, and un-wobbles."
      - "“Is this going to take long?” says {target}. “Only I have somebody to squash at three.”"
      - "It is the sort of thing that works better with a run-up."
      - "{target} hums loudly until it is over."
    critical_failure:
      - "{hero} steps on a banana skin. Nobody here has even had a banana."
      - "It all goes wrong so fast that {hero} has to be told about it afterwards."
      - "{target} laughs so much that a bit of {target} swings round and catches {hero} on the ear."
      - "{hero} says “Watch this!” Everybody watches. Oh dear."
      - "{hero}'s feet have an idea of their own."
      - "{target} does not do a thing. {hero} manages it all alone. Ouch."
      - "There is a thump, a squeak and a small cloud of dust with {hero} in it."
      - "{hero} trips over nothing at all. It was quite a big nothing."
      - "{hero} gets a bit too close, and {target} gets a bit too nippy."
      - "An acorn falls on {hero}. There is not even a tree."
      - "{hero} bites a tongue. It is {hero}'s own, which is something."
      - "“Mind the step,” says {target}, afterwards."
      - "{hero} ends up upside down. The view is no better."
      - "{hero}'s belt chooses this moment to retire."
      - "{target} turns round to see what is going on, and sweeps {hero} into a heap."
      - "{hero} bangs a funny bone. {target} is the only one who laughs."
      - "{hero} sits down suddenly, on something with a point."
      - "Left foot, right foot, left foot, left foot. Whoops."
      - "{hero} pokes {hero} in the eye. It is hard to say how."
      - "{target} hiccups, and {hero} is standing in the way of it."
      - "A wasp has come to see what the fuss is about. It blames {hero}."
      - "{hero} skids past {target} on both knees, still explaining the idea."

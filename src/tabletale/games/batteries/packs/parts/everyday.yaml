# What is told of an everyday deed. {thing} is what the player said that it is done to, or with.
everyday:
  tickle:
    works:
      - "Nobody told {target} that it had a ticklish panel. It makes a noise like a modem."
    fails:
      - "{target} logs it as a loose wire."
  hug:
    works:
      - "{bot} gets everything that it has round {target}. There is a clank, a pause, and a smaller clank back."
    fails:
      - "{target} waits for the collision to be over."
  kiss:
    works:
      - "There is a small blue spark. {Target} blushes, which uses a lot of power."
    fails:
      - "It is like kissing a bus."
  stroke:
    works:
      - "{target} leans into it. Some motor that it never knew about begins to purr."
    fails:
      - "{bot} gets a static shock, and {target} gets nothing."
  greet:
    works:
      - "It takes {target} a moment to find the right reply. It is a bit dusty, but it is friendly."
      - "Nobody has bothered for years. {Target} does it back, twice, to be sure."
    fails:
      - "{target} checks behind it, to see who was meant."
  praise:
    works:
      - "{target} hums with pleasure, and saves that to play again later."
    fails:
      - "“THAT IS CORRECT,” says {target}."
  apologise:
    works:
      - "{target} has no form for this, and has to forgive you by hand."
    fails:
      - "“YOUR APOLOGY IS IN A QUEUE,” says {target}."
  invite:
    works:
      - "{target} has never been asked. It would love to. It will have to see about the notice period."
    fails:
      - "{target} is not allowed friends during working hours, and all of its hours are working hours."
  tuck:
    works:
      - "It is the first time that anyone has tucked {target} in. Its lights go down to a night-light."
    fails:
      - "{target} takes it for a dust sheet, and is offended."
  play:
    works:
      - "{target} was built never to play games. It turns out to be horribly good, and wants another go."
    fails:
      - "{target} asks for the rules in writing, and then objects to them."
  feed:
    works:
      - "{target} has no mouth, and holds {thing} very carefully all the same. It is the thought that goes in."
      - "{target} puts it in a slot. There is a long, happy crunching."
    fails:
      - "{target} scans it, and finds no batteries."
  tease:
    works:
      - "{target} looks that up, and goes so hot with embarrassment that its paint ticks."
    fails:
      - "{target} has been called worse by its own manual."
  scold:
    works:
      - "It is said so like a manager that {target} has started obeying before it can check."
    fails:
      - "“YOU ARE NOT ON THE LIST OF PEOPLE,” says {target}."
  mimic:
    works:
      - "{bot} has it to the life. {Target} wonders if they are related."
    fails:
      - "In {target}’s language, that was something about its mother’s gaskets."
  clown:
    works:
      - "{bot} does not have much face, and uses all of it. Something in {target} hiccups."
    fails:
      - "{target} reports it as a fault."
  cry:
    works:
      - "A drop of oil runs down {bot}’s front. {Target} was not built to stand that."
    fails:
      - "{target} puts out a WET FLOOR sign."
  surrender:
    works:
      - "{target} has never got to this page before, and stops to read it."
    fails:
      - "“SURRENDERS ARE ON THURSDAYS,” says {target}."
  ask:
    works:
      - "It is a good question. There is a long hum, and then {bot} gets a very full answer."
      - "There is a whirr, and {target} has a good think. It is nice to be asked."
      - "“Well, now,” says {target}, and tells you what it can."
  gobble:
    works:
      - "{bot} opens everything that opens. {Target} has not been on a menu before, and does not care for it."
    fails:
      - "{target} is nine sizes too big to go in."
  lick:
    works:
      - "It tastes of pennies. {Target} has no idea what has just happened to it."
    fails:
      - "{bot} sticks to it."
  ride:
    works:
      - "{bot} is up on {target} and steering by the aerial. It cannot reach you there."
    fails:
      - "{target} stops dead. {bot} goes on for a bit."
  squash:
    works:
      - "{bot} comes down on {target} with everything it weighs. Something underneath goes “doink”."
    fails:
      - "{target} does not notice, and {bot} slides off."
  grab:
    works:
      - "{bot} gets a grip and heaves. {Target} goes where it is put, with all its legs going."
    fails:
      - "There is nothing on {target} to hold, except the sharp parts."
  rob:
    works:
      - "{bot} whisks it away. {Target} goes on using the place where it was."
    fails:
      - "It is on a chain. So, briefly, is {bot}."
  trap:
    works:
      - "It goes over {target} as if made to measure. There is some muffled beeping."
    fails:
      - "{target} walks off, wearing it."
  decorate:
    works:
      - "On it goes. {Target} turns round twice, trying to see, and forgets what it was doing."
    fails:
      - "{target} removes it, labels it and files it."
  pelt:
    works:
      - "It is a lovely shot. {Target} rings like a dustbin."
    fails:
      - "It misses {target}, and can be heard going on for some time."
  soak:
    works:
      - "It goes in at every vent. {Target} fizzes, and says something in Portuguese."
    fails:
      - "{target} is splashproof. It says so on the side."
  trip:
    works:
      - "{target} goes down like a wardrobe on a staircase."
    fails:
      - "{target} goes over it without a bump. {bot} feels the bump."
  blow:
    works:
      - "Years of dust come off {target}, and go straight into its sensors."
    fails:
      - "{target} enjoys the cooling."
  enchant:
    works:
      - "{bot} has no magic, but it has a very confident beep. {Target} checks itself all over."
    fails:
      - "That feature is sold separately."
  sabotage:
    works:
      - "Click. {Target} says “I WAS USING THA”, and droops."
      - "{bot} finds the right bit, and {target} has to start again from the welcome screen."
    fails:
      - "That was only the switch for the little light."
  wash:
    works:
      - "Under the grime, {target} turns out to be a cheerful yellow. It keeps looking at itself."
    fails:
      - "The dirt was holding {target} together, and it knows."
  show:
    works:
      - "{target} scans it, scans it again, and has to change its whole opinion of you."
    fails:
      - "{target} has no slot for that."
  tell:
    works:
      - "{target} runs that through twice. It cannot find anything wrong with it, and that is a new feeling."
      - "It is just what {target} needed to hear. Something in there stops rattling."
      - "{target} plays that back, slowly. Nobody has ever put it like that."
      - "“GO ON,” says {target}, which is not in its script."
      - "{bot} says it out loud, and it sounds even truer in the open air."
    fails:
      - "“YOUR COMMENT HAS BEEN SHREDDED,” says {target}."
  dance:
    works:
      - "{bot} has only four moves, and {target} has to admit that they are the right four."
      - "Whirr, clank, shimmy. Something that was only ever meant to vibrate turns out to have rhythm."
    fails:
      - "It is mistaken for a fault."
  joke:
    works:
      - "There is a long pause while it is processed. Then {target} gets it, and rattles all over."
      - "It is a very old joke, but everything here is very old. It goes down beautifully."
    fails:
      - "{bot} does the ending first."
  favour:
    works:
      - "Nobody has ever thought to {deed}. Something in {target} unclenches, with a small click."
      - "It is kind of {bot} to {deed}. {Target} does not know where to file it, so it keeps it."
      - "{target} checks for a catch, finds none, and goes rather quiet."
    fails:
      - "{bot} tries to {deed}, but {target} takes it for a fault, and backs off."
      - "{target} has no form for kindness, so it cannot be accepted."
  request:
    works:
      - "It is not allowed, strictly. But it was asked nicely, and {target} will see what can be done."
      - "The request goes in, and comes out stamped MAYBE, which round here is very warm."
    fails:
      - "The answer is no, in triplicate."
  eat:
    works:
      - "{bot} has no stomach, but it posts {thing} into a hatch, and feels wonderful."
      - "Crunch, crunch, whirr. It will be rattling about in there for years."
    fails:
      - "It jams halfway, and has to be ejected."
  drink:
    works:
      - "{bot} pours {thing} in at the top, and sloshes warmly, and a little steam comes out of one side."
      - "Glug, glug, fizz. It is strictly against the warranty, and delicious."
    fails:
      - "It runs straight out of the bottom."
  sit:
    works:
      - "{bot} sits, with a long creak. So this is what the people were always doing."
    fails:
      - "{bot} does not bend there."
  sleep:
    works:
      - "{bot} goes to standby, counts eleven electric sheep, and wakes up good as new."
    fails:
      - "An update starts, and {bot} has to get up and cancel it."
  wait:
    works:
      - "{bot} is extremely good at this. It once did it for four years, in a cupboard."
    fails:
      - "One small part of {bot} will keep ticking."
  clean:
    works:
      - "It is high time that somebody came to {deed}. {bot} leaves it spotless."
      - "Scrub, rinse, buff. It is lovely to be useful."
    fails:
      - "{bot} spreads it about more evenly."
  wear:
    works:
      - "It suits {bot} down to the ground, which is about where it comes to."
    fails:
      - "It goes on over the sensors. Everything is very dark and stylish."
  ring:
    works:
      - "BONG. It goes right through {thing}, and shakes a good deal of rust loose."
      - "It makes a splendid noise. Something in the roof moves house."
    fails:
      - "It goes “tk”. {bot} rings for longer."
  open:
    works:
      - "There is a creak, a sigh of old air, and {bot} has {thing} on the move."
    fails:
      - "It was painted shut by somebody who meant it."
  shut:
    works:
      - "It shuts with a clang that sounds very final."
    fails:
      - "It bounces open again, and gets {bot} on the way."
  switch:
    works:
      - "Click. {bot} has a way with {thing}. They are practically cousins."
      - "It takes a jiggle, and then it does just as it is told."
    fails:
      - "It clicks, and nothing else, for ever."
  take:
    works:
      - "{bot} gets hold of {thing}. It is the first time that it has owned anything."
      - "One reach, one clank, and {bot} has it."
    fails:
      - "It is a quarter of an inch too far away."
  throw:
    works:
      - "{bot} sends {thing} off, end over end. There is a distant, satisfying crash."
    fails:
      - "It goes straight up, and remembers the way back."
  pour:
    works:
      - "It gurgles into every crack, and things that were stuck begin to think again."
    fails:
      - "Most of it goes into {bot}."
  break:
    works:
      - "CRUNCH. So much for {thing}."
    fails:
      - "It has been hit by bigger things than {bot}, and shows the dents."
  shoot:
    works:
      - "It goes off with a bang that blows the dust out of everyone."
    fails:
      - "It clicks, and a spider climbs out."
  draw:
    works:
      - "{bot} does it very neatly, right up to the edges. Anyone would think that it had always been so."
    fails:
      - "It runs. {bot} is now that colour too."
  cook:
    works:
      - "It bubbles, it steams, it goes “ping”. Nobody here can taste it, so it is perfect."
    fails:
      - "It is black outside and frozen in the middle, as in the old days."
  dig:
    works:
      - "Dirt flies. {bot} goes down like a drill, and is getting somewhere."
    fails:
      - "Two inches down, it is concrete."
  fish:
    works:
      - "{bot} lands a shopping trolley, and throws it back for being too small."
    fails:
      - "Nothing is biting, except the rust."
  game:
    works:
      - "{bot} gets the top score, and enters its name. It has never had so much fun."
    fails:
      - "Game over, and {bot} had not found the start."
  music:
    works:
      - "It is loud, it is rusty, and it is very nearly a tune. Every loose bolt joins in."
    fails:
      - "It sounds like a lorry reversing over an accordion."
  shout:
    works:
      - "It goes out across the dark, and a long way off a car alarm answers."
    fails:
      - "It comes out as the noise for “door ajar”."
  burp:
    works:
      - "{bot} lets off a year’s worth of air. A light fitting falls down."
    fails:
      - "Something else comes out, and rolls away."
  spin:
    works:
      - "{bot} goes round until it blurs. It has not felt like this since the spin cycle."
    fails:
      - "{bot} stops. One part of it carries on."
  fly:
    works:
      - "{bot} leaves the ground, and for a moment nobody has told gravity."
    fails:
      - "{bot} achieves a height of nearly one biscuit."
  drive:
    works:
      - "It rattles, it wobbles, and it goes like the wind. {bot} does the horn."
    fails:
      - "One wheel goes left, and the rest have other plans."
  magic:
    works:
      - "{bot} flashes every light that it has, and does the noises. It is as near to magic as makes no difference."
    fails:
      - "That feature is in next year’s model."
  summon:
    works:
      - "{bot} calls on every frequency. A toaster answers, and says that it is behind you all the way."
    fails:
      - "You are number nine hundred in the queue."
  shield:
    works:
      - "{bot} tucks in behind it. It is remarkable how much better the world looks from there."
    fails:
      - "It covers the part that nobody was aiming at."
  mend:
    works:
      - "A twist, a wiggle and a drop of oil, and {bot} has {thing} moving sweetly."
      - "{bot} finds the one stiff bit, and has a quiet word with it."
    fails:
      - "{bot} has three screws left over, and nothing is any different."
  make:
    works:
      - "{bot} makes {thing} out of whatever is lying about. It leans, but it leans the right way."
    fails:
      - "It is recognisably {thing}, for one proud second."
  heave:
    works:
      - "{bot} digs in and strains. There is a long groan from {thing}, and then movement."
    fails:
      - "{bot} strains at {thing}, and only {bot} moves."
  read:
    works:
      - "{bot} reads it all in a second and a half, and is quite moved by the ending."
    fails:
      - "It says “This page left blank”, all the way through."
  look:
    works:
      - "It is well worth a look. {bot} uses every sensor that it has, and saves a picture."
  buy:
    works:
      - "{bot} leaves two washers for {thing}, which is more than fair."
    fails:
      - "It does not take washers."
  present:
    works:
      - "{target} has never been given anything before. It is not sure what to do with its face."
      - "{target} looks all over it for the catch, and there is none."
    fails:
      - "{target} already has one. It took it off somebody about your size."
  pretend:
    works:
      - "{bot} does it with total conviction. {Target} makes a note, and believes the note."
      - "It takes nerve to {deed}. It is so good that {bot} half believes it too."
    fails:
      - "It would be perfect, but for the blinking light."
  go:
    works:
      - "{bot} trundles off to {deed}. It is nice to go somewhere by choice."
    fails:
      - "{bot} sets off, and is turned round by a bump."
  comfort:
    works:
      - "{target} has been holding that error in for years. It lets it go, with a long, wobbly beep."
    fails:
      - "“ALL SYSTEMS ARE FINE,” says {target}, leaking slightly."
  warm:
    works:
      - "The frost slides off {target} in one piece. It had forgotten that oil could run."
    fails:
      - "{target} steams up, and cannot see who to thank."
  lure:
    works:
      - "{target} was built to go after exactly that. It is off before it can ask itself why."
      - "{target} looks at you, and at it, and at you. It is no contest. Away it goes."
    fails:
      - "{target} makes a note to deal with that after you."
  sulk:
    works:
      - "{bot} stamps, flashes and makes the noise of a jammed printer. {Target} would do anything to make it stop."
    fails:
      - "{target} waits for {bot} to restart."
  seek:
    works:
      - "{bot} goes over the place in neat rows, like a lawnmower. Nothing stays hidden from that."
    fails:
      - "No results. Did you mean “rust”?"
  sniff:
    works:
      - "{bot} takes a sample. It is nine parts rust, one part old chips, and one part trouble."
    fails:
      - "The filter was last changed before the war."
  listen:
    works:
      - "{bot} turns its own fan off, and hears everything: each drip, each tick, and who is waiting where."
    fails:
      - "There is a sinister rattle. It is {bot}."
  taste:
    works:
      - "{bot} touches it with a wire. Mostly iron, with a long, oily finish."
    fails:
      - "{bot} tastes nothing but blue sparks."
  reach:
    works:
      - "{bot} feeds in one arm, a section at a time, and has a good feel round."
    fails:
      - "The arm goes in easily. It is the coming out that takes the time."
  swap:
    works:
      - "Out with one and in with the other. There is not so much as a click."
      - "It is a simple matter to {deed}, and it changes everything."
    fails:
      - "{bot} loses track of which was which, and puts them both back."
  write:
    works:
      - "{bot} prints it in square capitals. Round here, anything in square capitals is true."
    fails:
      - "It comes out as a row of little boxes."
  douse:
    works:
      - "There is a huge hiss, and a cloud of steam to stand in. The flames will be a while getting over that."
    fails:
      - "The flames have it for breakfast."
  light:
    works:
      - "One spark from a loose wire, and {bot} has a small, cheerful glow."
    fails:
      - "Click. Click. Click. There is a smell of hot dust."
  cut:
    works:
      - "There is a shower of sparks, and {bot} bites deep into {thing}."
      - "It is noisy work, but the cut is beautifully straight."
    fails:
      - "It leaves a bright scratch, and that is all."
  wield:
    works:
      - "It unfolds with three separate clicks, each more worrying than the last."
    fails:
      - "It comes out backwards, with the price still on."
  fib:
    works:
      - "{target} has no way to check that, so it saves it under FACTS."
      - "“WHY WAS I NOT TOLD?” says {target}, and starts changing all its plans."
      - "{bot} says it with every light steady. {Target} believes it right down to the bolts."
      - "It does not quite add up, so {target} decides that its own adding must be wrong."
    fails:
      - "{target} looks it up. There is a short, embarrassing buzz."
      - "“THAT IS WHAT THE LAST ONE SAID,” says {target}."
  threaten:
    works:
      - "{target} works out what that would mean, and a small nut drops off it."
      - "{bot} says it on the deepest setting. {Target} finds that it has gone into reverse."
    fails:
      - "“YOUR THREAT IS IMPORTANT TO US,” says {target}."
  other:
    works:
      - "{bot} was never designed to {deed}. It turns out to be a natural."
      - "There is no setting that says “{deed}”. {bot} does it by hand, and it works."
      - "It takes a clank and a wobble to {deed}, but {bot} manages it nicely."
      - "The manual says never to {deed}. {bot} does, and thinks less of the manual."
      - "No machine has ever thought to {deed} before. It goes rather well."
      - "{bot} works out the best way to {deed}, and does it without a rattle."
      - "Nobody ever asked {bot} to {deed}. That may be why it goes so well."
      - "{bot} finds a spare moment to {deed}, and a spare part to do it with. It works."
      - "It is the best idea that {bot} has had all night, to {deed}. Every light goes green."
      - "There was a bot once who tried to {deed}. {bot} is the first to get it right."
      - "{bot} decides to {deed}, and nothing falls off at all."
      - "{bot} sets about it, and manages to {deed} at the first go. It hums a little."
      - "{target} has a plan for everything, except a bot that decides to {deed}."
      - "{target} starts to say that it is forbidden to {deed}, and is too late."
      - "{bot} manages to {deed}. {Target} turns right round, twice, trying to work out what that means."
      - "{target} has nothing in its manual about bots who {deed}. It stops to read the index again."
      - "It works! {Target} watches {bot} {deed}, and one of its lights goes from red to amber."
      - "Nobody has tried to {deed} in all the years that {target} has worked here. It is quite shaken."
    fails:
      - "{bot} starts to {deed}, but something slips, and it has to stop."
      - "{bot} is just about to {deed} when a bolt drops out."
      - "It computes perfectly to {deed}, and nothing comes of it."
      - "{bot} tries to {deed}, and gets ninety-nine per cent of the way. It stays at ninety-nine."
      - "It is a good plan, to {deed}. One stiff joint votes against it."
      - "{bot} tries to {deed}, but it was built for something else, and it shows."
      - "{bot} has the instructions for how to {deed}. They are for a different model."
      - "{bot} tries to {deed}, and {target} is in the way, on purpose."
      - "{target} watches {bot} try to {deed}, and adds it to the report."
      - "{target} has seen bots try to {deed} before, and simply waits."

# What is told of an idea. {bot} tries it, on {target}, with {module}.
outcomes:
  befriend:
    foe:
      works:
        - Nobody has been kind to {target} since the factory, and that was a sticker. It checks its manual. The page is missing.
        - "{bot} holds out the {module}, very slowly. {target} could take it clean off. It thinks about that for a long time, and does not."
        - "{target} has a list of things to do to you. It adds “later” to the top."
      shaky:
        - "{target} allows one pat. It is like patting a lit stove, and {bot} keeps smiling the whole time."
      fails:
        - "{target} accepts the kindness, measures it, and goes back to measuring you."
      backfires:
        - "{target} hugs back. It has only ever hugged things into cubes."
    friend:
      works:
        - "{bot} leans against {target} for a moment. Two small fans slow down to the same speed."
        - "{bot} tells {target} that it is the best thing ever thrown away. {target} stands a little taller."
      shaky:
        - They hold on harder than either had meant to. It takes a while to get the bolts unhooked.
      fails:
        - "{target} is busy being frightened, and asks for the same again later."
      backfires:
        - The hug is perfect, apart from the sharp bit that neither of them knew about.
    task:
      works:
        - "{bot} says that it has done very well to stay stuck so long, and can stop now. Something inside lets go."
        - Everyone else has kicked it. {bot} tries a gentle rub with the {module}, and it is so surprised that it moves.
      shaky:
        - It responds to kindness, but it wants a very great deal of it.
      fails:
        - It is a machine with no feelings. {bot}, who is one too, is a bit hurt.
      backfires:
        - "{bot} strokes it the wrong way. There is a wrong way."
    place:
      works:
        - "{bot} says something nice about {target}. It is the first review that the place has had, and it seems to settle round you."
        - "{bot} waves to everything in turn. Something at the back of the heap raises what it has left."
      shaky:
        - "{bot} beams so hard that the paint begins to blister."
      fails:
        - "{bot} offers friendship to anyone who wants it. The offer stays open."
      backfires:
        - "{bot} throws its arms wide, into the only moving part in {target}."
  give:
    foe:
      works:
        - "{target} stops dead. It turns the thing over and over, looking for the part that hurts."
        - "{target} does not take bribes. It does, it turns out, take presents."
        - "{target} puts the offering in a slot. There is a long, thoughtful crunching."
      shaky:
        - "{target} takes it, and very nearly the {module} with it."
      fails:
        - "{target} already has one. It took it off somebody about your size."
      backfires:
        - "{target} misunderstands which part is the present."
    friend:
      works:
        - "{bot} passes it over. {target} says that it is just what it wanted, and then asks what it is."
        - It is not much, but it is the first thing that {target} has ever been given without a receipt.
      shaky:
        - The handover makes a fat blue spark. {target} calls it the wrapping.
      fails:
        - Each waits for the other to let go. It could go on all night.
      backfires:
        - "{bot} gives with such feeling that something else comes off too."
    task:
      works:
        - "{bot} finds a slot, and posts something in it. Somewhere inside, a small mechanism considers itself paid."
        - A drop of {bot}’s own oil goes in. It is drunk at once.
      shaky:
        - It takes the offering, and then the next four.
      fails:
        - The offering rolls all the way through, and comes out at {bot}’s feet.
      backfires:
        - It is returned, at about ninety miles an hour.
    place:
      works:
        - "{bot} leaves something nice in the middle of {target}. For a moment, everything is looking at that and not at you."
        - "{bot} sets it down with a label: FOR WHOEVER NEEDS IT. It is the only kind label for miles."
      shaky:
        - "{bot} has to reach a long way inside itself to find anything worth giving."
      fails:
        - Nobody comes for it. {bot} pretends to have been airing it.
      backfires:
        - The present was holding the rest of {bot} together.
  scare:
    foe:
      works:
        - "{bot} does something with the {module} that is not in any manual. {target} takes a step back and calls it a stretch."
        - Every light on {target} goes small. It has not felt like this since the product recall.
        - "{target} has taken apart four hundred bots, and not one of them made that noise."
      shaky:
        - It is a terrible sight. {target} thinks so, and so does {bot}, who caught its own reflection.
      fails:
        - "{target} waits until you have finished. Then, quietly, it shows you how it is done."
      backfires:
        - "{target} jumps, and lands on you."
    friend:
      works:
        - "{target} shoots a foot into the air, and says that it was going to anyway."
        - "{target} screams in a frequency that only toasters can hear. Far away, one pops."
    task:
      works:
        - "{bot} describes, in detail, what happened to the last one that would not budge. It budges."
        - One roar, at just the right pitch, and thirty years of rust let go together.
      shaky:
        - It trembles. So does everything else, including {bot}’s fuses.
      fails:
        - It has been threatened by professionals.
      backfires:
        - It panics, and throws a spring.
    place:
      works:
        - "{bot} throws a shadow two floors high across {target}. Nothing wants to be the first to test it."
        - The noise goes round {target} twice. Something small in the wall packs up and moves house.
      shaky:
        - "{bot} keeps the roar going well past the red line."
      fails:
        - It comes out as the noise of a microwave finishing.
      backfires:
        - The echo comes back bigger, and {bot} falls over backwards.
  trick:
    foe:
      works:
        - "{target} falls for it from a great height, and hits every step on the way down."
        - It would not fool a child. {target} has never been one.
        - "{target} works out that it has been fooled, then that this is what you want it to think. It goes round like that for some time."
      shaky:
        - "{target} falls for it, but asks a follow-up question, and {bot} has to lie at full power."
      fails:
        - "{target} has seen that one before. It still has the bot that tried it, in a drawer."
      backfires:
        - "{target} plays along beautifully, right up until it is close enough."
    friend:
      works:
        - "{target} falls for it completely, and writes it down to use on somebody else."
        - "{bot} tells {target} that everything is going to be all right. It works every time."
    task:
      works:
        - "{bot} pretends to give up and walk off. It relaxes, and {bot} is back in a flash."
        - "{bot} convinces a small sensor that all this was approved last week."
      shaky:
        - It is fooled, but only while {bot} keeps up a very tiring impression of a technician.
      fails:
        - It is too stupid to be fooled.
      backfires:
        - It falls for the trick, and {bot} is underneath.
    place:
      works:
        - It is a low, sly, unworthy piece of work, and {bot} is very proud of it.
        - Anyone who looked into {target} just now would get entirely the wrong idea, which is the idea.
      shaky:
        - The decoy is excellent, so long as {bot} does its voice as well.
      fails:
        - The disguise is a label saying NOT A ROBOT. It is the spelling that lets it down.
      backfires:
        - It is a very good trap. {bot} can vouch for it.
  sneak:
    foe:
      works:
        - "{target} turns round. {bot} turns round with it, an inch behind, and pulls out a plug."
        - "{target}’s gaze passes over {bot} like a cold cloth, and moves on. One of its switches is now off."
        - "{bot} is a bin. {bot} has always been a bin. When {target} has gone by, the bin reaches out."
      shaky:
        - "{bot} gets there with its fan switched off, which is like holding your breath in a sauna."
      fails:
        - Without turning round, {target} says, “I CAN HEAR YOU TICKING.”
      backfires:
        - "{bot} creeps into the perfect blind spot, and {target} reverses."
    friend:
      works:
        - "{bot} and {target} stand one behind the other, and pass for a single, uninteresting cupboard."
        - "{bot} slips in behind {target} and keeps watch on the side that has no eyes."
      shaky:
        - They both fit behind it, but it is very warm in there.
      fails:
        - Each tries to hide behind the other. They go round twice.
      backfires:
        - "{target} does not hear {bot} coming, which is the trouble."
    task:
      works:
        - "{bot} does it a quarter of a turn at a time, in step with a dripping pipe. Nobody hears a thing."
        - There is a way in round the back. There nearly always is.
      shaky:
        - It is done in perfect silence, with all the noise kept inside {bot}.
      fails:
        - "{bot} creeps up on it, and it is exactly as stuck as it was from the front."
      backfires:
        - It has an alarm. The alarm is a hammer.
    place:
      works:
        - "{bot} folds up small and thinks about being rubbish. It has had the training."
        - There is one patch of shadow in {target}, and it turns out to be {bot}-shaped.
        - "{bot} turns off every light that it has. Somewhere close, something stops, listens, and goes by."
      shaky:
        - It is a fine hiding place, and also a hot pipe.
      fails:
        - All of {bot} is hidden, except for the part that blinks.
      backfires:
        - The hiding place is taken, by something with a spring in it.
    way:
      works:
        - "{bot} crosses to {target} one shadow at a time."
        - A cardboard box, which nobody remembers seeing before, sets off for {target}.
  search:
    foe:
      works:
        - "{bot} looks {target} up and down. Under the armour and the old stains, something is not quite screwed in."
        - There is a service label on {target}, in very small print. {bot} reads it to the end, which nobody ever has.
        - "{bot} watches {target} closely. It watches back, and is better at it, but it gives something away."
    friend:
      works:
        - "{bot} goes over {target} rivet by rivet, and finds a bus ticket."
        - "{bot} peers into {target}’s vents. There is less holding it together than either had thought."
    task:
      works:
        - "{bot} finds the instructions, stuck on the side that faces the wall."
        - The scratches show where others have tried. They stop rather suddenly, but they are a help.
    place:
      works:
        - "{bot} goes through {target} from end to end. Most of it is rust, and some of the rust has a name tag."
        - Somebody has been here before, and left in a hurry, in several directions. {bot} has a good rummage.
        - "{bot} lifts things up and looks under them. Some of them put themselves back."
        - It is amazing what gets thrown away. {bot} should know.
        - "{bot} pokes about with great care, as some of this could be a relative."
  force:
    foe:
      works:
        - "{bot} gets the {module} under {target} and heaves. It leaves four long grooves in the floor."
        - "{target} weighs a great deal more than {bot}, but only {bot} knew that this was a contest."
        - "{target} goes over like a wardrobe, and lies there planning what it will do when it gets up."
      shaky:
        - "{target} shifts. So does something in {bot}, with a smell of hot pennies."
      fails:
        - "{bot} pushes with all its might. {target} looks down to see what the squeaking is."
      backfires:
        - "{target} steps aside. The wall does not."
    friend:
      works:
        - "{bot} gives {target} a shove. {target} gives it back. That is the accounts settled."
        - "{bot} lifts {target} right up, and then neither can think what to do next."
    task:
      works:
        - "{bot} braces the {module} and leans. There is a groan from a long way down, and then movement."
        - There is a clever way to do this. {bot} uses the other one.
        - The sign says DO NOT FORCE. It comes off first.
        - It holds, and holds, and then gives an inch with a bang like a dropped piano.
      shaky:
        - It moves. {bot}’s motor makes a note of the date, for the complaint.
      fails:
        - "{bot} pushes for some time. It says PULL."
      backfires:
        - Something has to give, and it has been here much longer than you.
    place:
      works:
        - "{bot} drags the heaviest thing in {target} to a much better spot, and stands behind it."
        - "{bot} tips something over. It was probably meant to be that way up."
      shaky:
        - It moves, an inch for every year off {bot}’s warranty.
      fails:
        - It is bolted to the planet.
      backfires:
        - It comes down all at once, on the nearest robot.
  athletics:
    foe:
      works:
        - "{bot} goes straight over the top of {target}, close enough to count the notches."
        - "{target} grabs. {bot} is on its back. It grabs there, and {bot} is underneath."
        - Round and round goes {bot}, until {target}’s head reaches the end of its thread.
      shaky:
        - "{bot} clears it, and leaves a stripe of paint on something sharp."
      fails:
        - "{bot} takes a long run-up, sees {target} from close to, and takes a long run back."
      backfires:
        - "{target} does not even move. It only puts up one arm, at just the right height."
    friend:
      works:
        - "{bot} climbs on to {target}. Together they are nearly the size of something important."
        - "{bot} swings {target} round and out of harm’s way, with a flourish that was not needed."
      shaky:
        - It is a human pyramid with no humans and only one side, but it stays up.
      fails:
        - They both go “hup”, and neither goes up.
      backfires:
        - "{target} was supposed to catch. Nobody told {target}."
    task:
      works:
        - "{bot} gets on top of it and jumps. Engineers call this percussive maintenance."
        - Hanging upside down by the {module}, {bot} can just reach the bit that matters.
      shaky:
        - It works on the eleventh bounce.
      fails:
        - The somersault is lovely, and has no bearing on the problem.
      backfires:
        - "{bot} lands on the part marked NO STEP, and finds out why."
    place:
      works:
        - "{bot} goes up the nearest thing and along the next, and is suddenly very hard to point at."
        - "{bot} was built to sit on a shelf. Nobody who saw that leap would believe it."
      shaky:
        - Going up is easy. Staying up takes every volt.
      fails:
        - "{bot} leaves the ground by about the thickness of a coin."
      backfires:
        - The flight is excellent. It is the ground that spoils it.
    way:
      works:
        - "{bot} makes for {target} in a series of bounds, most of them on purpose."
        - Over one thing, under another and briefly through a third, {bot} sets off for {target}.
        - "{bot} does not look down. It has no part that can. On to {target}."
      shaky:
        - "{bot} arrives in {target} by its last bolt, with smoke coming out of the others."
      fails:
        - "{bot} gets halfway, hangs there like washing, and slides back."
      backfires:
        - The handhold comes too. {bot} lands first, and the handhold lands on {bot}.
  talk:
    foe:
      works:
        - "{target} stops to work out an answer. There is a long whirr. Nobody has ever wanted one before."
        - “I AM NOT PERMITTED TO DISCUSS IT,” says {target}, and discusses it.
        - "{target} hears you out. It occurs to it that one day it will have a label on its head too, and it goes very quiet."
      shaky:
        - "{target} will listen, but only in its own language, which is mostly screaming. {bot} does its best."
      fails:
        - “YOUR CALL IS IMPORTANT TO US,” says {target}, and keeps coming.
      backfires:
        - "{target} says, “COME CLOSER, I DID NOT CATCH THAT.” It did."
    friend:
      works:
        - "{bot} tells {target} the plan. It is not much of a plan, but it is nice to be in it."
        - “Still there?” “Still here.” It is the best conversation that either has had all night.
      shaky:
        - It all has to be said twice, at the top of {bot}’s speaker.
      fails:
        - They both talk at once, stop, and both say “after you”.
      backfires:
        - "{target} turns round to listen, and is carrying something long."
    task:
      works:
        - "{bot} asks it nicely. It turns out to be voice-operated, and nobody had ever said please."
        - "{bot} talks itself through it, step by step, in the voice of somebody who knows how."
      shaky:
        - It answers to a password. {bot} tries the whole dictionary, very fast.
      fails:
        - It listens to everything that you say, in the way that a wall does.
      backfires:
        - One of those words was the command for “snap shut”.
    place:
      works:
        - "{bot} calls out. The echo comes back from three sides, so that nobody could say where you are."
        - "{bot} says it out loud, and {target} takes it well. A pipe knocks twice, which might be a yes."
      shaky:
        - "{bot} makes itself heard, at the cost of a glowing speaker."
      fails:
        - Nothing answers. It is the kind of nothing that is holding its breath.
      backfires:
        - The shout brings down a piece of the ceiling, or of something that was living on it.
  help:
    foe:
      works:
        - "{bot} reaches in and tightens a screw that has been rattling in {target} for years. It had thought that was its personality."
        - "{target} has been left a lot of dents, and never once a repair. It does not know where to look."
        - "{bot} picks the grit out of {target}’s gears, from in between the teeth, while they are going round."
      shaky:
        - It is like taking a thorn from a lion, if the lion were plugged in.
      fails:
        - "{target} says that it is working exactly as intended. That is the frightening part."
      backfires:
        - "{bot} fixes it. It was the part for hitting you."
    friend:
      works:
        - "{bot} sees to {target} with the {module}. It is not how the makers did it, but the makers are not here."
        - “Hold still,” says {bot}. “This will feel like being hit.” It does, and it helps.
        - "{bot} gets between {target} and the worst of it, and does what it can."
      shaky:
        - It helps. {bot} has to hold the two ends together personally.
      fails:
        - "{bot} has three screws left over, and {target} feels just the same."
      backfires:
        - It was the red wire.
    task:
      works:
        - "{bot} finds the bit that is struggling, and takes the weight off it."
        - All it needed was a wipe, a drop of oil and somebody to take an interest.
      shaky:
        - It gets going, with {bot} standing in for the fuse.
      fails:
        - "{bot} holds the torch very well. Nobody is doing the other part."
      backfires:
        - It does not want to be helped, and it bites.
    place:
      works:
        - "{bot} tightens everything that it can reach, and feels a good deal less likely to fall apart."
        - "{bot} does a little tidying and a little mending. It is the first maintenance that {target} has seen in years."
      shaky:
        - It is all put right, in a tearing hurry.
      fails:
        - "{bot} looks for the fault, and finds so many that it cannot choose."
      backfires:
        - That screw was not loose. It was the only tight one.
  build:
    foe:
      works:
        - It is made of string, a bracket and spite. {target} walks straight into it.
        - "{bot} is very busy for a moment. When it stands back, {target} is part of the building."
        - "{target} stops to sneer at the workmanship. That is the trigger."
      shaky:
        - The contraption holds, for as long as {bot} is one of its parts.
      fails:
        - "{target} steps over it. Then it comes back and corrects one of the knots."
      backfires:
        - "{target} picks it up, sees at once how it works, and shows you."
    friend:
      works:
        - "{bot} bolts something on to {target}. It is ugly, it rattles, and it is exactly what was needed."
        - "{bot} stands back to admire the work. {target} is now partly tea tray, and it suits it."
      shaky:
        - The welding is good. Some of it is even on {target}.
      fails:
        - It would fit perfectly, if {target} were a different shape.
      backfires:
        - "{bot} measures once and cuts twice."
    task:
      works:
        - "{bot} makes a tool for the job out of two things that were tools for other jobs."
        - A lever, a wedge and a bit of wire. It should not work, and nobody had better tell it.
        - "{bot} takes off the cover, ignores the warnings, and joins two things that have never met."
      shaky:
        - It works, with {bot} wired in where the missing part should be.
      fails:
        - "{bot} builds a very fine machine, which does something else."
      backfires:
        - It is wound up as far as it will go, and then one turn more.
    place:
      works:
        - "{bot} puts it together out of whatever {target} can spare. It leans, but it leans the right way."
        - It has a door, a flag and no known purpose. {bot} feels safer already.
      shaky:
        - It goes up in record time, and the nails are still glowing.
      fails:
        - It stands for one proud second.
      backfires:
        - "{bot} builds it from the inside, and it falls down in the same direction."
  flee:
    foe:
      works:
        - "{target} closes on the place where {bot} was, and crushes it thoroughly."
        - "{bot} goes left, thinks better of it, and goes more left. {target} cannot keep up with the reasoning."
      shaky:
        - "{bot} gets clear with its bearings smoking."
      fails:
        - "{bot} runs in a perfect circle. {target} waits at the end of it."
      backfires:
        - "{bot} looks back to see if it is being followed, and meets a post."
    place:
      works:
        - "{bot} keeps moving, and keeps something thick between itself and everything else."
        - "{bot} does a lap of {target} at the speed of pure good sense."
      shaky:
        - "{bot} has never gone so fast, and its motor asks that it never does again."
      fails:
        - Everything spins, and {bot} stays where it is.
      backfires:
        - "{bot} leaves in a hurry. Part of it leaves a moment later."
    way:
      works:
        - "{bot} remembers an urgent appointment in {target}."
        - It is not running away. It is running to {target}, which happens to be away.
        - "{bot} bolts for {target}. Something snaps shut just behind."
  perform:
    foe:
      works:
        - "{target} has no part for enjoying things. One of its feet has started tapping anyway, and it looks at the foot with hatred."
        - "{bot} gives it everything, with the {module} for the big finish. {target} forgets what it was about to crush."
        - It is the tune that they played on the line where {target} was made. It stands very still.
      shaky:
        - "{target} wants an encore. It is not the sort of audience that you say no to."
      fails:
        - "{target} watches to the end, and holds up a card. It says MELT."
      backfires:
        - "{target} joins in. Its only dance is stamping."
    friend:
      works:
        - "{bot} does the whole routine for {target}, who for a moment stops listening for the van."
        - "{target} knows this one. For eight bars, nobody is scrap."
      shaky:
        - It is a duet, and {bot} has the high part.
      fails:
        - "{target} says that it was very interesting."
      backfires:
        - The big finish needed more room than there was.
    task:
      works:
        - Work goes better with a song. On every fourth beat, {bot} hits it.
        - "{bot} finds the one note that makes it buzz, and holds it until the screws walk out."
      shaky:
        - It takes all nineteen verses.
      fails:
        - It has no ear for music, or for anything.
      backfires:
        - "{bot} spins, dips, and puts the {module} in the works."
    place:
      works:
        - "{bot} takes the floor. Nothing in {target} can look away, or quite bear to look."
        - "{bot} performs to an audience of bolts. In the hush afterwards, one of them drops, out of respect."
        - It is the first show in {target} for years, and easily the best.
      shaky:
        - "{bot} is on fire tonight. Not quite, but nearly."
      fails:
        - "{bot} forgets the second verse, and the first was mostly humming."
      backfires:
        - "{bot} takes a bow, and something goes twang."
  attack:
    foe:
      works:
        - "{bot} picks a spot on {target} and goes for it with the {module}."
        - "{target} has dealt with a lot of scrap. Very little of it has come at this speed."
        - "{bot} was designed to answer the telephone. It has been reading up since."
        - "{bot} lines up the {module}. {target} has just time to look it up."
        - No warning, no speech. {target} would have done the same.
        - "{bot} goes in low, where the armour was done on a Friday."
      shaky:
        - It lands, and {bot} feels it all the way back to the battery.
      fails:
        - It bounces off {target} and takes off a little paint. It is your paint.
      backfires:
        - "{target} catches it, looks at it, and gives it back much harder."
    friend:
      works:
        - "{bot} pulls the blow at the last inch. It is on your side, and there are few enough of those."
        - They have a short, fierce battle, in which nobody is touched and both win.
    task:
      works:
        - "{bot} hits it with the {module}. It is the oldest repair in the world."
        - The first blow does nothing. The second does nothing. The third was aimed at something else, and does it.
      shaky:
        - It gives way under a flurry that leaves {bot} glowing.
      fails:
        - It rings like a bell, and is otherwise unchanged.
      backfires:
        - It has been hit by experts, and has learnt to hit back.
    place:
      works:
        - It is a famous victory. The only witness is a bucket.
        - "{bot} lays about it in {target}. Several things that were already broken are now sorry as well."
  any:
    foe:
      works:
        - "{target} was not built for this. It makes a noise like a drawer full of forks."
        - For a moment, {target} has no instructions at all.
        - "{target} sends for advice. Nobody has answered that line in years."
        - A light on {target} that has always been red goes, briefly, amber.
        - "{target} adds {bot} to a list. Its pen is shaking."
        - It should not have worked. {target} thinks so too, and it has all the figures.
        - "{target} stops, the way a lift stops between floors."
        - Something deep in {target} slips a tooth.
        - "{target} has been certain of everything since the day it was switched on. It misses that already."
        - "{target} runs a self-test, and does not like the result."
      shaky:
        - It works, from much closer to {target} than anyone would choose.
        - "{target} gives ground. {bot} smells of burnt toast, and there is no toast."
        - It works with nothing to spare. {target} will remember how little.
        - "{bot} gets away with it. A bead of solder runs down its side."
        - It works on the second try, which {target} very nearly did not allow.
      fails:
        - "{target} does not even slow down."
        - "{target} notes the attempt, with the time, for the inquest."
        - “NO,” says {target}. It does not need the capitals, but it likes them.
        - "{target} tilts its head, like someone choosing where to start on a cake."
        - Nothing happens, except that {target} is now looking only at you.
      backfires:
        - "{target} was hoping that you would try that."
        - There is a short, tidy crunch. {target} has done this before.
        - "{target} waits until you are fully committed."
        - It goes wrong so fast that {bot} hears about it afterwards.
        - "{target} barely moves. It does not have to."
    friend:
      works:
        - "{target} had not asked, and is very glad."
        - "{target} blinks twice, which is how bots say the long version."
        - It is a small thing. {target} saves it in the part of its memory that cannot be wiped.
        - "{bot} and {target} came off different heaps, but you would never know."
        - "{target} will do the same for {bot} one day, probably by accident."
      shaky:
        - "{target} is better off, and {bot} is a good deal warmer."
        - It comes right in the end. Neither will mention the middle.
      fails:
        - "{target} appreciates the thought, which is all that arrives."
        - It was a good idea for a different robot.
      backfires:
        - "{target} says sorry, although it was only standing there."
        - There is a clang, and a short discussion about whose fault it was.
    task:
      works:
        - Something that has not moved in years remembers how.
        - There is a click. It is the good kind.
        - "{bot} keeps at it with the {module}. Flakes of rust come down like autumn."
        - It fights all the way, but it is losing.
        - That is not how it is meant to be done, and it is going much faster.
        - A bolt shoots out and is never seen again. That seems to help.
        - It shrieks like a gull, and shifts.
        - "{bot} finds the knack. The knack is mostly not stopping."
        - Whoever built this never thought of {bot}.
        - A little more gives. {bot} does not look round to see how long there is left.
        - It makes the noise that things make just before they give in.
        - The {module} was not made for this, but then neither was {bot}.
      shaky:
        - It moves, and a thin blue smoke comes out of the wrong one of you.
        - It gives, at a temperature.
        - Progress, with sparks.
        - "{bot} wins that round, on points."
      fails:
        - It stays exactly as it was. The time has gone, though.
        - That was the way to do it, on the older model.
        - It moves a little, thinks, and moves back.
        - "{bot} has been turning a part that is only there for decoration."
      backfires:
        - It lets go all at once, and in the wrong direction.
        - There is a click. It is the other kind.
        - It keeps a piece of {bot}, as a deposit.
        - So that is what the guard rail was for.
    way:
      works:
        - "{bot} sets off for {target}, rattling only a little."
        - "{bot} heads for {target}, and tries not to think about what is crunching underfoot."
        - It is not far to {target}. It only feels it.
        - "{bot} makes for {target}, with the {module} doing most of the work."
        - "{bot} picks a line to {target} that misses nearly everything."
        - Off goes {bot}, towards {target} and whatever is waiting in it.
        - "{bot} leaves a neat trail of small screws all the way to {target}."
        - "{bot} checks that it has everything, counts again, and starts for {target}."
        - There is a way to {target}. It was not meant for anyone in a hurry.
        - "{bot} goes to {target} like somebody who has every right to."
      shaky:
        - "{bot} reaches {target}, and has to sit and tick for a moment."
        - It is not elegant, but it ends in {target}.
      fails:
        - "{bot} can see {target} very clearly from here."
        - The way to {target} is just slightly longer than {bot}.
      backfires:
        - "{bot} finds the quick way down."
        - It is a short trip, and most of it is vertical.
    place:
      works:
        - "{bot} does exactly that. Nobody was expecting it, least of all {target}."
        - It goes just as {bot} pictured it. {bot} had pictured the other ending too.
        - There is no rule against it. Nobody thought that there would need to be.
        - "{bot} gives it a go. Dust sifts down all over {target}, like applause."
        - It is not in the manual. {bot} starts a new one.
        - Somewhere a camera turns to watch, and cannot think what to report.
        - "{bot} was sold as “limited features”. It would like a word about that."
        - It takes a moment, and it is a moment that nobody can melt down.
      shaky:
        - It comes off, and so does some paint.
        - "{bot} manages it, with its fan screaming."
        - It works, in the sense that a kettle works.
      fails:
        - Nothing comes of it. In the quiet, something goes on ticking.
        - "{bot} tries, and {target} declines."
        - It would have worked anywhere else.
      backfires:
        - This is why there are warning stickers.
        - A piece of {target} has been waiting years to fall on someone.
        - "{bot} learns something about levers."

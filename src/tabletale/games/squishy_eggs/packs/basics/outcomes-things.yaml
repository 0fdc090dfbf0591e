# How a player's idea about the scenery, an item, or nothing in particular turns out.
outcomes:
  # Sprites that are not alive, and terrain
  - approaches: [attack]
    targets: [scenery]
    critical_success:
      - "{hero} gives {target} such a whack that it rings like a bell in the next county."
    success:
      - "BONK! That will teach {target} to stand there."
      - "{hero} wins a short, fierce battle with {target}."
    failure:
      - "{hero} misses {target}. This takes some doing."
    critical_failure:
      - "{hero} hits {target}, and goes on wobbling for quite a while."
  - approaches: [befriend]
    targets: [scenery]
    critical_success:
      - "Nobody has ever been so kind to {target}. The whole place seems to smile."
    success:
      - "{hero} gives {target} a pat. It is a quiet sort of friendship, but a true one."
      - "{hero} is sweet to {target}, and feels sure that it is understood."
    failure:
      - "{hero} waits for {target} to say something nice back. And waits."
    critical_failure:
      - "{hero} gets very close to {target}, and comes away with an earwig."
  - approaches: [give]
    targets: [scenery]
    critical_success:
      - "{hero} leaves a present by {target}. A tiny hand comes out, takes it, and leaves a thank-you note."
    success:
      - "{hero} sets a crumb down by {target}. It feels like the lucky thing to do."
      - "{hero} decorates {target} with a bit of ribbon. Much better."
    failure:
      - "There is no way to tell what {target} would like."
    critical_failure:
      - "{hero} bends down with a present for {target}, and stands up under the hard bit."
  - approaches: [scare]
    targets: [scenery]
    critical_success:
      - "{hero} roars at {target}. The echo comes back with its hands up."
    success:
      - "{hero} is terrifying. Three woodlice move out of {target} at once."
      - "What a din! Nobody near {target} can think about anything else."
    failure:
      - "{hero} has never met anything as brave as {target}."
    critical_failure:
      - "Something behind {target} says “Boo” first."
  - approaches: [trick]
    targets: [scenery]
    critical_success:
      - "{hero} dresses {target} up as a hero. It is so good that somebody asks it the time."
    success:
      - "{hero} makes a voice come out of {target}. It says “Coo-ee!”"
      - "{hero} does something very sly with {target}, and strolls off whistling."
    failure:
      - "It is very hard to fool {target}."
    critical_failure:
      - "{hero} sets up a joke by {target}, forgets, and walks into it."
  - approaches: [sneak]
    targets: [scenery]
    critical_success:
      - "{hero} blends in with {target} so well that a bird starts building a nest."
    success:
      - "{hero} tucks in by {target}, and pulls in everything that sticks out."
      - "There is nobody here. There is only {target}, giggling slightly."
    failure:
      - "Most of {hero} is hidden by {target}. The rest is waving."
    critical_failure:
      - "{hero} dives behind {target}. It was nearer than it looked."
  - approaches: [search]
    targets: [scenery]
    critical_success:
      - "{hero} goes over {target} inch by inch, and finds the bit that everybody else has missed."
    success:
      - "{hero} pokes about round {target}. A beetle, a button, and hello, what is this?"
      - "{hero} looks under, over and behind {target}. It is always the last place."
    failure:
      - "{hero} searches {target}, and finds a spider who would like some privacy."
    critical_failure:
      - "{hero} puts a hand into a dark bit of {target}. Something shakes it."
  - approaches: [force]
    targets: [scenery]
    critical_success:
      - "{hero} takes hold of {target} with one hand, and yawns with the other."
    success:
      - "{hero} heaves at {target}. Creak, groan, CLUNK!"
      - "{hero} goes as red as a radish, and gives {target} a proper shaking."
    failure:
      - "{hero} pushes {target} with all that might. It is very good exercise."
    critical_failure:
      - "{hero} tugs at {target}, slips, and does a backward roll that nobody asked for."
  - approaches: [athletics]
    targets: [scenery]
    critical_success:
      - "{hero} tackles {target} like a squirrel in a hurry, and strikes a pose."
    success:
      - "A hop, a scramble and a wriggle. {hero} makes short work of {target}."
      - "{hero} is all knees and elbows, but gets the better of {target}."
    failure:
      - "{hero} has a go at {target}, and ends up just where {hero} began, only puffed."
    critical_failure:
      - "{hero} and {target} have a disagreement about which way is up."
  - approaches: [talk]
    targets: [scenery]
    critical_success:
      - "{hero} tells {target} everything, and by the end has thought of the answer."
    success:
      - "{hero} has never met such a good listener as {target}."
      - "{hero} asks {target} for advice. The advice seems to be “Keep calm and stay put.”"
    failure:
      - "{hero} cannot get a word out of {target}."
    critical_failure:
      - "{hero} has an argument with {target}, and loses."
  - approaches: [help]
    targets: [scenery]
    critical_success:
      - "{hero} leaves {target} looking better than new. It practically sparkles."
    success:
      - "{hero} gives {target} a rub with a sleeve. Somebody had to."
      - "A bit of spit and polish does wonders for {target}."
    failure:
      - "{hero} moves the muck from one side of {target} to the other."
    critical_failure:
      - "Now there is no dirt on {target}. It is all on {hero}."
  - approaches: [build]
    targets: [scenery]
    critical_success:
      - "{hero} builds on to {target}. There is a porch, and a place to keep wellies."
    success:
      - "Sticks, string and {target}. It is not pretty, but it holds."
      - "{hero} rigs something up by {target}, and gives it a proud little pat."
    failure:
      - "It would all work, if only {hero} had one more hand."
    critical_failure:
      - "{hero} leans on the finished thing. It is not finished any more."
  - approaches: [flee]
    targets: [scenery]
    critical_success:
      - "{hero} leaves {target} so far behind that it has to be remembered."
    success:
      - "{hero} shoots away from {target}. There is no chance of being followed."
      - "{hero} pushes off from {target} like a swimmer, and is gone."
    failure:
      - "{hero} runs round {target} three times, and stops for a think."
    critical_failure:
      - "{hero} runs away from {target}, by way of {target}."
  - approaches: [perform]
    targets: [scenery]
    critical_success:
      - "With {target} for a stage, {hero} gives the show of a lifetime."
    success:
      - "{hero} drums on {target}. It has a surprisingly good tune in it."
      - "{hero} dances round {target}, who is a quiet partner but never treads on toes."
    failure:
      - "{hero} has had better audiences than {target}."
    critical_failure:
      - "{hero} flings out an arm for the big note, and finds {target} with it."
  - approaches: [athletics]
    targets: [tree]
    critical_success:
      - "{hero} goes up {target} like a monkey who is late for tea, and waves from the very top."
    success:
      - "Branch, branch, twig, branch. {hero} pops out at the top, wearing leaves."
      - "{hero} shins up {target}. An owl moves along to make room."
      - "Up goes {hero}. From here, everybody has a very small head."
    failure:
      - "{hero} climbs and climbs, and is now nearly as high as a mushroom."
      - "{hero} hugs {target} and slides slowly down. Squeeeeak."
    critical_failure:
      - "{hero} finds the one branch that is only a stick."
      - "A squirrel says that {target} is full, and throws a nut to prove it."
  - approaches: [athletics]
    targets: [water]
    critical_success:
      - "{hero} dives in without a splash. An otter asks for lessons."
    success:
      - "SPLOSH! {hero} comes up grinning, with a lily pad for a hat."
      - "{hero} does doggy paddle, froggy paddle and a new one called soggy paddle."
      - "It is freezing! It is lovely! It is freezing! {hero} swims like a fish."
    failure:
      - "{hero} puts in one toe. The toe says no."
      - "{hero} is still blowing up the armbands."
    critical_failure:
      - "Belly flop! Even the fish say “Ooh.” {hero} crawls back out."
      - "{hero} slips on the bank, and sits in the only part that is one inch deep."
  - approaches: [athletics]
    targets: [pit]
    critical_success:
      - "{hero} soars over {target} with time for a sandwich on the way."
    success:
      - "{hero} does not look down, does not look down, and does not look down. Phew!"
    failure:
      - "{hero} runs up to the edge, and decides to admire it instead."
    critical_failure:
      - "{hero} trips on the run-up, which is the best place to do it."
  - approaches: [search]
    targets: [water]
    critical_success:
      - "{hero} peers into {target}. A fish swims up, and points."
    success:
      - "{hero} feels about in {target}, right up to the armpit. Weed, weed, boot… aha!"
    failure:
      - "There is somebody in {target} who looks just like {hero}. They are no help."
    critical_failure:
      - "{hero} leans over {target} a little further. And a little further. Glub."
  - approaches: [force, attack]
    targets: [water]
    critical_success:
      - "{hero} makes a wave so big that a duck goes past on it, standing up."
    success:
      - "SPLASH! Everybody gets some, whether they ordered it or not."
    failure:
      - "{hero} makes a hole in {target}. It closes up again."
    critical_failure:
      - "All of the splash goes up {hero}'s nose."
  - approaches: [build]
    targets: [water, pit]
    critical_success:
      - "{hero} builds a way over {target}, with handrails and a ribbon to cut."
    success:
      - "Two planks and a lot of hope. It creaks, but it holds."
    failure:
      - "{hero} builds half a bridge. It is the middle half."
    critical_failure:
      - "{hero} hammers away, and the whole thing sets off on its own."
  - targets: [scenery]
    critical_success:
      - "Nobody will ever look at {target} in the same way again."
      - "One day there will be a little sign on {target}, to say what {hero} did here."
    success:
      - "Who would have thought that you could do that with {target}? {hero}, that's who."
      - "{hero} rolls up both sleeves, and shows {target} who is in charge."
      - "It takes a wiggle and a jiggle, but {hero} gets there."
      - "It is almost as if somebody had put {target} there on purpose."
      - "{hero} gives {target} a go, and it goes."
      - "A passing snail stops to watch {hero} and {target}, and is glad that it did."
    failure:
      - "{hero} gets nowhere with {target}, but gets there quickly."
      - "There is more to {target} than {hero} had bargained for."
      - "{hero} walks all round {target}, looking for the instructions."
      - "Today is not the day for {target}."
    critical_failure:
      - "One point to {target}, and none to {hero}."
      - "{hero} stubs a toe on {target}, and hops about saying “Fiddlesticks.”"
      - "{hero} says sorry to {target}, and is not sure why."

  # Something in the bag
  - approaches: [attack]
    targets: [item]
    critical_success:
      - "{hero} whirls {target} so fast that it hums a tune."
    success:
      - "Swish, swoosh! {hero} and {target} give the air a good telling-off."
    failure:
      - "{hero} is holding {target} by the wrong end."
    critical_failure:
      - "{hero} lets go of {target} at the top of the swing, and stays to see where it lands."
  - approaches: [befriend]
    targets: [item]
    critical_success:
      - "{hero} gives {target} a name and a birthday. They will never be parted."
    success:
      - "{hero} gives {target} a cuddle. It has been through a lot."
    failure:
      - "{hero} cannot think of anything to say to {target}."
    critical_failure:
      - "{hero} hugs {target}, and finds the corner."
  - approaches: [give]
    targets: [item]
    critical_success:
      - "{hero} passes {target} round, and it comes back better than it went."
    success:
      - "Everybody has a turn with {target}. Sharing feels rather grand."
    failure:
      - "{hero} holds out {target}, but cannot quite let go."
    critical_failure:
      - "{hero} offers {target} to everyone at once, and is trampled."
  - approaches: [scare]
    targets: [item]
    critical_success:
      - "With {target} held high, {hero} casts a shadow like a dragon."
    success:
      - "{hero} rattles {target} and growls. It is really quite alarming."
    failure:
      - "It is hard to look fierce with {target} upside down."
    critical_failure:
      - "{hero} waves {target} about, and gets a fright from it."
  - approaches: [trick]
    targets: [item]
    critical_success:
      - "{hero} makes {target} vanish, and finds it behind somebody's ear."
    success:
      - "Now you see {target}. Now you don't. Now you do!"
    failure:
      - "Everybody can see {target} up {hero}'s sleeve."
    critical_failure:
      - "{hero} makes {target} vanish, and sits on it."
  - approaches: [sneak]
    targets: [item]
    critical_success:
      - "{hero} hides behind {target}. It makes no sense, but there is nobody there."
    success:
      - "{hero} holds up {target} and keeps still. What a nice hatstand!"
    failure:
      - "There is a lot more of {hero} than there is of {target}."
    critical_failure:
      - "{hero} creeps along until {target} falls out of the bag, on to a toe."
  - approaches: [search]
    targets: [item]
    critical_success:
      - "On the bottom of {target}, in tiny letters, it says YOU CAN DO IT."
    success:
      - "{hero} has a proper look at {target}. So THAT is what that bit is for."
    failure:
      - "It is {target}, all right."
    critical_failure:
      - "{hero} gives {target} a good sniff, and has to lie down."
  - approaches: [force]
    targets: [item]
    critical_success:
      - "{hero} lifts {target} a hundred times, and grows a new muscle."
    success:
      - "{hero} gives {target} a squeeze. It squeaks, and springs back."
    failure:
      - "{hero} cannot make any impression on {target}."
    critical_failure:
      - "{hero} bends {target} back, and back, and PING."
  - approaches: [athletics]
    targets: [item]
    critical_success:
      - "{hero} balances {target} on one toe, in a handstand."
    success:
      - "{hero} hops over {target} and back. That has warmed things up."
    failure:
      - "{hero} puts down {target}, takes a run-up, and forgets what for."
    critical_failure:
      - "{hero} jumps over {target}. Well, on to it."
  - approaches: [talk]
    targets: [item]
    critical_success:
      - "{hero} gives {target} a team talk. They both feel that they could win the cup."
    success:
      - "“Don't let me down,” whispers {hero}. There is a loyal silence from {target}."
    failure:
      - "{hero} holds {target} to one ear, and cannot even hear the sea."
    critical_failure:
      - "{hero} is caught talking to {target}, and doing its voice."
  - approaches: [help]
    targets: [item]
    critical_success:
      - "{hero} polishes {target} until the sun has to squint."
    success:
      - "{hero} gives {target} a wipe and a tidy. It will look after {hero} in return."
    failure:
      - "{hero} rubs at a spot on {target}. Now it is a bigger spot."
    critical_failure:
      - "{hero} shines {target} so well that it shoots out like soap."
  - approaches: [build]
    targets: [item]
    critical_success:
      - "With {target} and one elastic band, {hero} invents something marvellous."
    success:
      - "{hero} ties {target} to a stick. Everything is better tied to a stick."
    failure:
      - "{hero} takes {target} apart, and is lucky to get it together again."
    critical_failure:
      - "{hero} fixes {target} firmly to a thumb."
  - approaches: [flee]
    targets: [item]
    critical_success:
      - "{hero} tucks {target} under one arm, and scores a try."
    success:
      - "{hero} grabs {target} and scoots."
    failure:
      - "{hero} sets off, and has to go back for {target}."
    critical_failure:
      - "{hero} runs, with {target} banging on both knees."
  - approaches: [perform]
    targets: [item]
    critical_success:
      - "{hero} plays {target} like a trumpet. Nobody knew that it had it in it."
    success:
      - "{hero} and {target} do a double act. {hero} is the funny one."
    failure:
      - "{hero} juggles {target}. With only one thing, it is more like holding."
    critical_failure:
      - "{hero} throws {target} up, spins round, and catches it on the head."
  - targets: [item]
    critical_success:
      - "The shop never said that you could do THAT with {target}."
      - "{hero} and {target} were made for each other."
    success:
      - "It is not what {target} came for, but it does the job."
      - "{hero} always knew that {target} would come in handy."
      - "Out comes {target}, and for once it behaves."
      - "A bit of a fiddle with {target}, and there you are."
    failure:
      - "{hero} cannot find {target}. It is in the other hand."
      - "There is probably a knack to {target}."
      - "{hero} gets {target} caught in the bag strap."
    critical_failure:
      - "{hero} drops {target}. A foot breaks its fall."
      - "{hero} and {target} are not on speaking terms."

  # Nothing in particular
  - approaches: [attack]
    targets: [here]
    critical_success:
      - "{hero} fights ten invisible dragons, and they all give up."
    success:
      - "Hi-YA! The air will think twice next time."
      - "{hero} practises the twirly move. It is coming on."
    failure:
      - "{hero} attacks nothing at all, and it is a draw."
    critical_failure:
      - "{hero} has a fight with a shadow, and the shadow wins."
  - approaches: [befriend]
    targets: [here]
    critical_success:
      - "{hero} is so nice that the sun comes out to see who it is."
    success:
      - "{hero} smiles at the whole world. Quite a lot of it smiles back."
      - "{hero} thinks a kind thought, and feels warm right down to the toes."
    failure:
      - "{hero} has a hug ready, and nowhere to put it."
    critical_failure:
      - "{hero} flings both arms wide, and one of them hits something."
  - approaches: [give]
    targets: [here]
    critical_success:
      - "{hero} scatters crumbs, and every bird for miles promises to put in a good word."
    success:
      - "{hero} turns out a pocket and shares it round. The fluff goes last."
      - "{hero} has a little snack. Heroes think better with a full mouth."
    failure:
      - "{hero} finds only a hole where the treat used to be."
    critical_failure:
      - "{hero} tosses up a raisin, and catches it in one eye."
  - approaches: [scare]
    targets: [here]
    critical_success:
      - "{hero} lets out a roar that knocks the cobwebs off the moon."
    success:
      - "RAAAH! Everything that was doing something stops doing it."
      - "{hero} practises a truly horrible face. That one is a keeper."
    failure:
      - "It starts as a roar, and ends as a cough."
    critical_failure:
      - "{hero} is so scary that {hero} has to be calmed down."
  - approaches: [trick]
    targets: [here]
    critical_success:
      - "It is so cunning that a fox comes over to take notes."
    success:
      - "{hero} puts on a moustache of moss. Who is this mysterious stranger?"
      - "{hero} does something sneaky, and looks as innocent as a bun."
    failure:
      - "{hero} has a cunning plan, and says it out loud."
    critical_failure:
      - "{hero} is fooled completely."
  - approaches: [sneak]
    targets: [here]
    critical_success:
      - "{hero} hides so well that the story loses its place for a moment."
    success:
      - "{hero} crouches down small, and becomes a bump in the ground."
      - "Now you see {hero}. Now you only see a suspicious leaf."
      - "{hero} melts into the shadows, and only says “ow” once."
    failure:
      - "{hero} covers both eyes. Sadly, it only works one way."
      - "{hero} is hidden, until somebody asks “Are you hidden?” and {hero} says yes."
    critical_failure:
      - "{hero} hides in a thistle."
  - approaches: [search]
    targets: [here]
    critical_success:
      - "{hero} has eyes like a hawk, and a hawk's glasses as well."
    success:
      - "{hero} hunts high and low. Low turns out to be the place."
      - "{hero} stands very still and notices things. There are lots."
    failure:
      - "{hero} finds a stone, another stone, and the first stone again."
    critical_failure:
      - "{hero} follows some footprints round and round until they get dizzy. They are {hero}'s."
  - approaches: [force]
    targets: [here]
    critical_success:
      - "{hero} flexes. Somewhere far away, a jar lid gives up."
    success:
      - "{hero} does three press-ups, and feels like a bulldozer."
      - "{hero} stamps, and the ground pays attention."
    failure:
      - "{hero} looks for a muscle. It was there yesterday."
    critical_failure:
      - "{hero} tries to pick {hero} up by the boots."
  - approaches: [athletics]
    targets: [here]
    critical_success:
      - "{hero} does a triple flip, and lands before the hat does."
    success:
      - "Boing, boing, boing! {hero} is full of beans."
      - "{hero} does a cartwheel that is very nearly round."
    failure:
      - "{hero} jumps. The ground comes too."
    critical_failure:
      - "{hero} does a handstand, and everything falls out of the pockets, on to {hero}."
  - approaches: [talk]
    targets: [here]
    critical_success:
      - "{hero} says it so well that the echo asks to hear it again."
    success:
      - "{hero} says it out loud, and it sounds like a plan."
      - "“Hello?” calls {hero}. “You can do it!” calls the echo."
    failure:
      - "Nobody answers but a distant sheep."
    critical_failure:
      - "{hero} gives a long speech, with spinach in the teeth."
  - approaches: [help]
    targets: [here]
    critical_success:
      - "{hero} has a stretch, a drink and a good scratch. Good as new!"
    success:
      - "{hero} takes three deep breaths, like Granny says."
      - "{hero} rubs the sore bits and does up the loose bits."
    failure:
      - "{hero} puts a plaster on the wrong knee."
    critical_failure:
      - "{hero} pulls off an old plaster. Slowly."
  - approaches: [build]
    targets: [here]
    critical_success:
      - "{hero} builds a den with an upstairs."
    success:
      - "Sticks, mud and a bit of string. It is a fort, and it is {hero}'s."
      - "Bang, bang, saw, saw. Nobody knows what it is, but you can get behind it."
    failure:
      - "It falls down when {hero} looks at it."
    critical_failure:
      - "{hero} builds it from the inside, and forgets the door."
  - approaches: [flee]
    targets: [here]
    critical_success:
      - "{hero} runs so fast that the footprints arrive later."
    success:
      - "Whoosh! There is a {hero}-shaped hole in the air."
      - "{hero}'s legs go round like a whisk."
    failure:
      - "{hero} runs on the spot. It is a very quick spot."
    critical_failure:
      - "{hero} trips over the starting line. There was not one."
  - approaches: [perform]
    targets: [here]
    critical_success:
      - "{hero} is so good that the clouds stop to watch, and cause a jam."
    success:
      - "{hero} gives it everything, with actions. Ta-da!"
      - "It has a beginning, a middle and a wiggle. What more could anyone want?"
    failure:
      - "{hero} comes over all shy, and does it very small."
    critical_failure:
      - "{hero} bows, and the trousers do not."
  - targets: [here]
    critical_success:
      - "It is the best idea that anyone has had all day, and it is nearly teatime."
      - "{hero} makes it look easy. It was not."
    success:
      - "{hero} has a go, and what do you know?"
      - "It works! {hero} tries to look as if that was expected."
      - "Some ideas are just the right size. This is one."
      - "{hero} does it with a flourish, and then does the flourish again."
      - "Nobody said that it could not be done, so {hero} does it."
      - "{hero} counts to three, and gets it right on two."
    failure:
      - "It seemed so simple inside {hero}'s head."
      - "Not quite. But it was a very good not quite."
      - "{hero} gets ready, gets set, and gets distracted."
      - "The idea is fine. It is the arms and legs that let it down."
    critical_failure:
      - "{hero} meant to do that. Honestly."
      - "Well, now everybody knows what not to do."
      - "{hero} lies on the ground for a bit, having a think."

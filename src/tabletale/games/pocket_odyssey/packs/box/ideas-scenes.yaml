# What a hero can try before a fight. As with a quest card's approaches, the effects come as that fight begins.
ideas:
  win-over:
    name: Make friends with {target}
    art: 🤗
    approaches: [befriend, help]
    at: someone
    knacks: [charm, nature]
    effects: [{do: give, status: warded}]
    otherwise: [{do: give, status: taunting, turns: 1}]
    works:
      - "Inside a minute, {hero} and {target} are old comrades. “When it starts,” comes a whisper, “duck on three.”"
      - "It is a long time since anyone was gallant to {target}. {Hero} is sent off with a lucky charm and a sniffle."
      - "{Hero} is so thoroughly decent that {target} quietly resolves to get in somebody’s way later."
    fails:
      - "{Hero} comes on a little strong. The shriek from {target} tells everyone just where to look."
      - "“Nobody is that nice for nothing,” thinks {target}, and passes round a description."
  bribe:
    name: Offer {target} something
    art: 🎁
    approaches: [give]
    at: someone
    knacks: [charm, nature, craft]
    effects: [{do: give, to: strongest-foe, status: sleepy, turns: 3}]
    otherwise: [{do: guard, to: strongest-foe, by: 1}]
    works:
      - "The gift vanishes like a coin down a well. In return, {target} will see that something drowsy gets into the big one’s grog."
      - "It is just what {target} always wanted. A favour is owed, and somebody large will be kept up all night to pay it."
    fails:
      - "{Hero}’s present is accepted with thanks, and handed straight to the biggest brute in the place."
      - "It seems that {target} had a better offer this morning, from the other side."
  menace:
    name: Frighten {target}
    art: 👻
    approaches: [scare]
    at: someone
    verbs: [scold, gobble, sulk, threaten]
    knacks: [nerve, muscle]
    effects: [{do: give, to: weakest-foe, status: scared, turns: 2}, {do: drain, to: weakest-foe, by: 1}]
    otherwise: [{do: give, to: weakest-foe, status: keen, turns: 2}]
    works:
      - "{Hero} looms. By the time the tale has spread from {target} to the ranks, {hero} has two heads and a cannon."
      - "One look at {hero}, and {target} turns the colour of a sail. It is catching."
    fails:
      - "{Hero}’s voice goes up at the wrong moment. Even the smallest baddy takes heart."
      - "It gets a big laugh from {target}, and a request to do it again for the others."
  bluff:
    name: Fool {target}
    art: 😜
    approaches: [trick]
    at: someone
    verbs: [tease, decorate, enchant, trip, lick, sabotage, lure, fib]
    knacks: [wits, sneaking, charm]
    effects: [{do: give, to: strongest-foe, status: stunned, turns: 1}, {do: drain, to: strongest-foe, by: 1}]
    otherwise: [{do: give, status: exhausted, turns: 1}]
    works:
      - "{Hero} lies like an admiral. Thanks to {target}, the other side’s champion will be guarding the wrong drawbridge."
      - "It is outrageous, it is impossible, and {target} swallows it whole. Wrong orders go out at once."
      - "{Hero} has not a shred of proof, but a great deal of hat. That is good enough for {target}."
    fails:
      - "There is just one question from {target}, and {hero} is still answering it when the trouble starts."
      - "{Hero} gives a false name, forgets it, and gives another."
  parley:
    name: Talk to {target}
    art: 💬
    approaches: [talk]
    at: someone
    knacks: [wits, charm]
    difficulty: normal
    effects: [{do: give, status: keen, turns: 1}]
    works:
      - "It takes some getting out of {target}, but {hero} learns that {villain} has left a gang just ahead, and that they all drop their guard on the left."
      - "“You didn’t hear it from me” is the gist of it. {Hero} comes away from {target} knowing just where the ambush is."
      - "{Hero} listens, which no one has tried on {target} before. Yes, {prize} came this way, and so will trouble, from over there."
    fails:
      - "{Hero} learns a great deal from {target}, all of it about knees."
  entertain:
    name: Put on a show for {target}
    art: 🎺
    approaches: [perform]
    at: someone
    knacks: [charm, agility, nerve]
    effects: [{do: give, to: strongest-foe, status: deaf, turns: 3}]
    otherwise: [{do: give, status: taunting, turns: 2}]
    works:
      - "{Hero} brings the house down, and {target} leads the cheering. The biggest baddy will have it on the brain all through the fight."
      - "Three encores! The applause from {target} is so loud that somebody lurking nearby may never hear again."
    fails:
      - "{Hero} is booed by {target}, and then by several voices that were meant to be hiding."
      - "It is certainly unforgettable. Everyone in earshot wants a word with the performer."
  slip-past:
    name: Creep round {target}
    art: 🤫
    approaches: [sneak, athletics]
    at: someone
    knacks: [sneaking, agility]
    effects: [{do: give, status: invisible, turns: 2}, {do: load}]
    otherwise: [{do: give, status: taunting, turns: 1}]
    works:
      - "{Hero} passes {target} like a draught under a door, and borrows some ammunition on the way."
      - "There is a faint breeze behind {target}. The breeze is now in an excellent position, and armed."
    fails:
      - "{Hero} tiptoes backwards with enormous care, straight into {target}."
      - "{Hero} makes no sound at all. The bucket on {hero}’s foot does."
  pilfer:
    name: Pinch something from {target}
    art: 🫳
    approaches: [sneak, force]
    at: someone
    verbs: [rob]
    words: [steal, pinch, nick, pickpocket, snatch, swipe, grab, take]
    knacks: [sneaking, craft]
    effects: [{do: boost, to: strongest-foe, by: -1}]
    otherwise: [{do: give, status: taunting, turns: 2}]
    works:
      - "{Hero} brushes past {target}, and is the richer by one ring of keys. One of them locks up the enemy’s best weapons."
      - "The hand is quicker than the eye, and far quicker than {target}. Somebody large is going to miss that."
    fails:
      - "{Hero} gets hold of it, and finds that it is tied to {target} with elastic."
      - "“STOP, THIEF!” Everybody looks round, and {hero} looks round hardest."
  set-about:
    name: Tackle {target}
    art: 🤺
    approaches: [attack, force]
    at: someone
    verbs: [grab, squash, pelt, soak, trap]
    knacks: [muscle, nerve]
    effects: [{do: hasten}, {do: drain, to: weakest-foe, by: 1}]
    otherwise: [{do: drain, by: 1}]
    works:
      - "“Have at you!” {Hero} sends {target} rolling into somebody who was lying in wait, and is off before anyone says “go”."
      - "{Hero} does not wait to be introduced. That is {target} dealt with, and the rest have lost their place in the script."
    fails:
      - "Who would have thought that {target} had fenced for the navy? {Hero} thinks about it, upside down."
      - "{Hero} charges. There is a sidestep from {target}, and a long slide ending in a clang."
  watch:
    name: Take a close look at {target}
    art: 🔍
    approaches: [search]
    at: someone
    knacks: [wits, nature]
    difficulty: normal
    effects: [{do: give, to: strongest-foe, status: exhausted, turns: 1}]
    works:
      - "{Hero} notices that {target} will keep glancing at one particular shadow. So that is where the big one is."
      - "There is a note stuck to {target}, in the hand of {villain}. It mentions somebody’s bad knee."
    fails:
      - "{Hero} stares at {target}, and is stared back at, and blinks first."

  upset:
    name: Tip over {target}
    art: 🌊
    approaches: [force, trick, attack]
    at: something
    verbs: [pour]
    words: [spill, tip, pour, knock over, topple, overturn]
    knacks: [muscle, sneaking]
    effects: [{do: give, to: foes, status: immobile, turns: 1}]
    otherwise: [{do: give, status: immobile, turns: 1}]
    works:
      - "One careless elbow from {hero}, and {target} is all over the place. Nobody will cross that in a hurry."
      - "Over goes {target}! “How clumsy of me,” says {hero}, who took aim."
    fails:
      - "{Target} rocks, thinks about it, and comes down on {hero}’s side."
  wrench:
    name: Set about {target}
    art: 💪
    approaches: [force, attack]
    at: something
    verbs: [break, heave, cut]
    knacks: [muscle, craft]
    effects: [{do: boost, by: 1}]
    otherwise: [{do: drain, by: 1}]
    works:
      - "With a noise like a ship meeting a rock, {target} gives in. {Hero} keeps a piece with a nice heft to it."
      - "{Hero} spits on both hands, and that is the last that {target} knows about it. What a warm-up!"
    fails:
      - "It is {hero} against {target}, and {target} wins on points."
      - "There is a loud crack. {Hero} hopes that it was {target}, but no."
  clamber:
    name: Scramble over {target}
    art: 🧗
    approaches: [athletics]
    at: something
    knacks: [agility, nerve]
    effects: [{do: give, status: nimble, turns: 3}]
    otherwise: [{do: give, status: immobile, turns: 1}]
    works:
      - "{Hero} treats {target} as so much rigging, and ends up just where nobody will expect a hero."
      - "A run, a bound and a quite unnecessary twirl. So much for {target}."
    fails:
      - "{Hero} gets most of the way, and is then a part of {target} for a while."
      - "It is going splendidly until {hero}’s belt meets {target} and decides to stay."
  tinker:
    name: Get to work on {target}
    art: 🔧
    approaches: [build, help]
    at: something
    verbs: [mend, switch]
    knacks: [craft, wits, muscle]
    effects: [{do: give, to: strongest-foe, status: immobile, turns: 2}, {do: drain, to: strongest-foe, by: 1}]
    otherwise: [{do: give, status: deaf, turns: 1}]
    works:
      - "A twiddle, a click, and {target} will do whatever {hero} likes. The next big brute to come by is in for a surprise."
      - "{Hero} makes a few improvements to {target}. They are not improvements from the enemy’s point of view."
    fails:
      - "{Hero} wonders what this little bit of {target} is for. It is for going BANG."
      - "{Hero} gives {target} an expert tap, and it rings like a cathedral."
  examine:
    name: Examine {target}
    art: 🔍
    approaches: [search]
    at: something
    verbs: [open, look, reach, sniff, listen]
    knacks: [wits, nature]
    difficulty: normal
    effects: [{do: load}]
    works:
      - "{Hero} goes over {target} inch by inch. Signs of {villain}, a trace of {prize}, and just time to load."
      - "Scratched on {target}, very small, are the words BEHIND YOU IN A MINUTE. {Hero} quietly takes aim."
    fails:
      - "After long study, {hero} can confirm that it is {target}."
  lurk:
    name: Be stealthy with {target}
    art: 🫣
    approaches: [sneak]
    at: something
    knacks: [sneaking, agility]
    effects: [{do: give, status: invisible, turns: 2}, {do: give, status: keen, turns: 2}]
    otherwise: [{do: give, status: immobile, turns: 1}]
    works:
      - "Nobody sees {hero} reach {target}. Nobody sees {hero} at all, after that."
      - "Not a creak, not a rustle. {Hero} and {target} are keeping each other’s secret."
    fails:
      - "{Hero} sidles up to {target} and gets a sleeve caught, in a very visible pose."
      - "It would have been perfect if {target} had been a little bigger, or {hero} a little less."
  coax:
    name: Try your charms on {target}
    art: 🗨️
    approaches: [talk, befriend, give, perform, scare]
    at: something
    knacks: [nature, charm]
    effects: [{do: give, status: warded}]
    otherwise: [{do: give, status: sleepy, turns: 1}]
    works:
      - "People never think to try that on {target}. There is a small, pleased creak, and {hero} feels looked after."
      - "It may be a trick of the light, but {target} seems to wink. Something will fall in the right place later."
    fails:
      - "{Hero} waits for {target} to respond, and waits, and nods off."
      - "Not a flicker from {target}. {Hero} keeps it up until quite worn out."

  reconnoitre:
    name: Look all around
    art: 🔭
    approaches: [search]
    at: place
    verbs: [look, seek, sniff, listen, reach]
    knacks: [wits, nature]
    difficulty: normal
    effects: [{do: give, status: keen, turns: 1}]
    works:
      - "Fresh tracks, a dropped eyepatch, a row of toes under a curtain. {Hero} can see just what is coming."
      - "{Hero} finds the mark where {prize} was put down for a rest, and the marks of those who stayed behind to pounce."
      - "{Hero} sniffs the wind. Rain later, and an ambush sooner."
    fails:
      - "{Hero} looks high and low. It was in the middle."
  lie-low:
    name: Lie low
    art: 🫥
    approaches: [sneak, trick]
    at: place
    verbs: [wear, wait]
    words: [hide, disguise, dress up, invisible, statue, play dead]
    knacks: [sneaking, wits]
    effects: [{do: give, status: invisible, turns: 2}, {do: give, status: keen, turns: 2}]
    otherwise: [{do: give, status: taunting, turns: 1}]
    works:
      - "One moment {hero} is there, and the next there is only somebody’s aunt, or possibly a hatstand."
      - "{Hero} blends in so well that the rest of the party starts calling out."
    fails:
      - "{Hero} finds the perfect hiding place. So had a baddy, and there are words."
      - "“Nobody here!” calls {hero}, helpfully."
  prepare:
    name: Knock something together
    art: 🔨
    approaches: [build, trick]
    at: place
    verbs: [make, shield, light, wield]
    words: [trap, net, snare, catapult]
    knacks: [craft, wits, muscle]
    effects: [{do: give, status: warded}, {do: load}]
    otherwise: [{do: give, status: immobile, turns: 1}]
    works:
      - "There is sawing, hammering and one small explosion. {Hero} emerges, sooty and far better equipped."
      - "{Hero} makes it out of whatever is not nailed down, and then the nails."
    fails:
      - "It is a triumph of the glue-maker’s art, and {hero} is part of it."
      - "{Hero} builds it from the inside, and has left out the door."
  high-ground:
    name: Make a daring move
    art: 🤸
    approaches: [athletics, force]
    at: place
    verbs: [spin, fly, drive, go]
    words: [handstand, cartwheel, backflip]
    knacks: [agility, muscle]
    effects: [{do: give, status: nimble, turns: 2}, {do: give, status: swift}]
    otherwise: [{do: drain, by: 1}]
    works:
      - "{Hero} takes the way that no sensible person would, and arrives with hair streaming."
      - "It needs strong arms, a light heart and no imagination at all. {Hero} sails through."
    fails:
      - "{Hero} takes the quick way. It is quick, and it ends suddenly."
      - "It looked a lot smaller before {hero} started."
  send-for-help:
    name: Call in some help
    art: 📯
    approaches: [help, talk]
    at: place
    verbs: [summon]
    words: [summon, whistle, backup, army, call help, shout help, call mum, call dad, my pet, bees]
    knacks: [nature, charm, nerve]
    effects: [{do: drain, to: strongest-foe, by: 2}]
    otherwise: [{do: give, status: taunting, turns: 1}]
    works:
      - "Help comes, as it always does for {hero}, and goes on ahead. There is a distant yelp, in a deep voice."
      - "It is good to be owed favours. The biggest baddy is about to have a very trying five minutes."
    fails:
      - "Somebody hears, and comes at once. It is the other side."
      - "Nothing turns up but an echo, and it takes the baddies’ part."
  burrow:
    name: Dig your way through
    art: ⛏️
    approaches: [force, build, sneak, athletics, search]
    at: place
    verbs: [dig]
    words: [dig, tunnel, burrow]
    knacks: [muscle, craft]
    effects: [{do: give, status: invisible, turns: 2}, {do: drain, to: strongest-foe, by: 1}]
    otherwise: [{do: give, status: blind, turns: 1}]
    works:
      - "Earth flies. A molehill moves off at a walking pace, and stops just under the biggest pair of feet."
      - "Every pirate knows how to dig. {Hero} is three yards along before the first spadeful lands."
    fails:
      - "{Hero} digs like a champion, turns left twice, and comes up in the same spot with two eyes full of mud."
      - "{Hero} strikes something! It is a drain."
  swim-for-it:
    name: Swim for it
    art: 🏊
    approaches: [athletics, flee]
    at: place
    words: [swim, paddle]
    knacks: [agility, nature, nerve]
    effects: [{do: give, status: nimble, turns: 3}]
    otherwise: [{do: give, status: deaf, turns: 1}]
    works:
      - "{Hero} slides in with a dagger between the teeth, for the look of it, and climbs out too slippery to catch."
      - "A line of bubbles, a hat, and {hero} is across, with a fish in one boot."
    fails:
      - "It is a belly-flop that will be talked about for miles. {Hero} cannot hear the talk."
      - "{Hero} swims strongly in a circle."
  bolt:
    name: Make a run for it
    art: 🏃
    approaches: [flee]
    at: place
    knacks: [agility, sneaking]
    difficulty: normal
    effects: [{do: give, status: swift}]
    works:
      - "{Hero} is off like a cannonball. Trouble knows a short cut, but those legs are nicely warmed up."
      - "{Hero} runs a long way, remembers about {prize}, and runs all the way back, fighting fit."
    fails:
      - "{Hero} flees through the nearest door. It is a cupboard."
  dawdle:
    name: Take a moment
    art: ☕
    approaches: [help]
    at: place
    words: [take moment]
    verbs: [eat, drink, taste, sleep, cook, sit, read, buy, clean, draw, game, fish]
    knacks: [nerve, nature]
    difficulty: normal
    effects: [{do: give, status: keen, turns: 1}]
    works:
      - "Adventures keep. {Hero} takes a minute, and is twice the hero for it."
    fails:
      - "Somebody coughs, and looks at the clock."
  mischief:
    name: Make some mischief
    art: 💥
    approaches: [force]
    at: place
    verbs: [throw, pour, break, heave, shoot, ring, switch, shut, shout, music, burp, magic, swap, douse, cut]
    words: [mischief]
    knacks: [nerve, muscle, craft]
    effects: [{do: drain, to: strongest-foe, by: 2}]
    works:
      - "Word of it gets to the other side, and spoils their whole morning."
    fails:
      - "It is ahead of its time, by about a century."
  inspiration:
    name: Do it your own way
    art: 💡
    approaches: [perform]
    at: place
    verbs: [other]
    words: [own way]
    knacks: [wits, nerve, craft, agility]
    effects: [{do: guard, by: 1}, {do: give, status: keen, turns: 2}]
    works:
      - "It is not in any book of tactics. {Hero} feels ready to write a new one."
    fails:
      - "{Hero} explains afterwards what was meant to happen, with a diagram."
  rally:
    name: Get {target} ready
    art: 🤝
    approaches: [help, befriend, give, talk]
    at: ally
    knacks: [charm, nerve]
    difficulty: normal
    effects: [{do: guard, by: 2}]
    works:
      - "{Hero} tightens a buckle, turns down a collar and says the right thing. {Target} could take on a navy."
      - "“Whatever happens,” says {hero}, “I shall be right behind you.” Oddly, {target} finds this a comfort."
      - "{Hero} and {target} swear eternal friendship, for the third time this week."
    fails:
      - "{Hero} means well, and {target} will forgive it in time."

# What a hero can try in a fight on a friend, on the terrain, or alone.
ideas:
  patch-up:
    name: Patch up {target}
    art: 🩹
    approaches: [help]
    at: friend
    words: [heal, bandage, plaster, rescue, save, wake, medicine, better]
    knacks: [nature, craft]
    goes: beside
    effects: [{do: mend, by: 1}, {do: cure}]
    works:
      - "{Hero} tears a strip off a perfectly good shirt. {Target} feels better just seeing it."
      - "“On your feet, shipmate!” One tug, one pat, and {target} is nearly as good as new."
      - "{Hero} applies a cold key, a warm word and a slap. {Target} rallies."
    fails:
      - "{Hero} ties a beautiful bandage. It is on the wrong leg, and the leg is {hero}’s."
      - "“Does this hurt?” asks {hero}. It does now."
  shield:
    name: Stand guard over {target}
    art: 🛡️
    approaches: [help]
    at: friend
    words: [protect, shield, defend, cover, front]
    knacks: [nerve, muscle]
    difficulty: normal
    effects: [{do: guard, by: 2}]
    works:
      - "“You will have to get past me first!” cries {hero}, being as wide as possible."
      - "Back to back! {Hero} and {target} have always wanted to do this."
      - "{Hero} flings a cloak in front of {target}. It is not much of a wall, but it is very sincere."
    fails:
      - "{Hero} and {target} each leap in front of the other, and meet."
  cheer:
    name: Put heart into {target}
    art: 📣
    approaches: [befriend, talk, perform, give]
    at: friend
    knacks: [charm, nerve]
    difficulty: normal
    effects: [{do: give, status: keen, turns: 2}]
    works:
      - "“All for one!” cries {hero}. {Target} cannot remember the rest, but grows two inches."
      - "With a friend like {hero}, {target} feels ready to fight an armada."
      - "It is just what {target} needed. There is a new glint in that eye."
      - "{Hero} and {target} do the secret handshake, even the part with the knees."
    fails:
      - "“Lovely,” says {target}, ducking, “but could it wait?”"
  launch:
    name: Get {target} moving
    art: 🚀
    approaches: [force, athletics, scare, trick]
    at: friend
    knacks: [muscle, agility]
    goes: beside
    effects: [{do: hasten}, {do: give, status: keen, turns: 1}]
    works:
      - "Alley-oop! {Target} arrives in the thick of things, well ahead of schedule."
      - "{Target} goes off like a cork, and decides in mid-air to make the most of it."
    fails:
      - "One of them goes on “three” and the other on “go”. There is a heap."
      - "{Target} gives {hero} a look that will need discussing later."

  take-cover:
    name: Hide by {target}
    art: 🫣
    approaches: [sneak, flee, athletics]
    at: terrain
    words: [hide, behind, duck, under, crawl, take cover]
    knacks: [sneaking, nature]
    difficulty: normal
    goes: beside
    effects: [{do: give, to: self, status: nimble, turns: 2}]
    works:
      - "{Hero} melts into the shadow of {target}. Only a feather shows, quivering."
      - "There is nobody here but {target}, breathing rather fast."
      - "{Hero} dives for {target} and thinks flat thoughts."
      - "The finest heroes know when to be scenery. {Hero} and {target} are now hard to tell apart."
    fails:
      - "{Hero} hides very well from one side. It is the other side that has the baddies."
  scale:
    name: Climb {target}
    art: 🧗
    approaches: [athletics]
    at: terrain
    terrain: [wall, hedge, shelf, crates, pillar, tree, rock, barrel, table]
    knacks: [agility, nature]
    goes: beside
    effects: [{do: give, to: self, status: nimble, turns: 2}, {do: give, to: self, status: keen, turns: 2}]
    works:
      - "{Hero} goes up {target} like a flag up a mast, and strikes a pose at the top."
      - "Three bounds, and {hero} has the high ground. It would be a waste not to laugh, so: “Ha HA!”"
      - "From the top of {target}, {hero} can see every bald patch on the other side."
    fails:
      - "{Hero} gets halfway up {target}, and comes down again with a long, slow squeak."
      - "There is a perfect handhold. {Hero} still has it, on the ground."
  swim:
    name: Plunge into {target}
    art: 🏊
    approaches: [athletics]
    at: terrain
    terrain: [water, well]
    words: [swim, dive, paddle, jump]
    knacks: [nature, agility]
    difficulty: normal
    goes: beside
    effects: [{do: cure, to: self}, {do: give, to: self, status: nimble, turns: 2}]
    works:
      - "{Hero} goes in with hardly a ripple, and comes up as slippery as an eel, wearing a frog."
      - "A hat floats on {target}. A little way off, two eyes come up and look about."
      - "It is extremely cold. {Hero} has never felt so awake."
    fails:
      - "It turns out to be four inches deep."
  leap:
    name: Leap about over {target}
    art: 🦘
    approaches: [athletics]
    at: terrain
    terrain: [chasm, thorns, embers]
    knacks: [agility, nerve]
    goes: beside
    effects: [{do: give, to: self, status: flying, turns: 2}, {do: give, to: self, status: nimble, turns: 2}]
    works:
      - "{Hero} clears {target} with a yard to spare, and jumps back to show that it was no fluke."
      - "Where did the rope come from? Nobody asks. {Hero} swings over {target}, yodelling."
    fails:
      - "{Hero} thunders up to {target}, looks down, and thunders back."
      - "{Hero} needs a longer run-up, and is still pacing it out."
  topple:
    name: Send {target} flying
    art: 🎳
    approaches: [force, attack]
    at: terrain
    verbs: [break, throw, pour, heave]
    terrain: [shelf, crates, barrel, table, rock]
    knacks: [muscle, craft]
    goes: beside
    effects: [{do: drain, to: nearest-foe, by: 2}, {do: give, to: nearest-foe, status: stunned, turns: 1}]
    works:
      - "One good boot, and a fair part of {target} goes bounding across the battle. Strike!"
      - "No proper fight ever left the scenery standing. {Hero} does the decent thing, and somebody is underneath."
      - "“Mind your toes!” calls {hero}, a moment too late to be useful."
    fails:
      - "{Hero} kicks {target}, and hops in a small circle, saying nautical words."
      - "It rocks, it teeters, it thinks better of it."
  fell:
    name: Bring down part of {target}
    art: 💥
    approaches: [force, attack]
    at: terrain
    verbs: [break, heave, cut]
    terrain: [wall, hedge, pillar, tree, chasm]
    knacks: [muscle, craft]
    goes: beside
    effects: [{do: drain, to: nearest-foe, by: 3}]
    works:
      - "A creak, a crack, and a great lump of {target} comes down on exactly the right head."
      - "“Timber!” roars {hero}, which is near enough. The dust takes some time to clear."
    fails:
      - "{Target} was here before {hero}, and means to be here after."
      - "{Hero} strains until both ears go purple. One small bit falls off, on {hero}."
  splash:
    name: Fling {target} about
    art: 💦
    approaches: [force, attack, trick, athletics]
    at: terrain
    verbs: [pour, throw]
    terrain: [water, well, embers, thorns]
    words: [splash, soak, kick, scoop]
    knacks: [nature, muscle]
    goes: beside
    effects: [{do: drain, to: nearest-foe, by: 1}, {do: give, to: nearest-foe, status: blind, turns: 2}]
    works:
      - "{Hero} scoops up a hatful of {target} and lets fly. It is not in the rules of duelling, but only because nobody thought of it."
      - "A broadside of {target}! Somebody will be finding it in their ears for weeks."
    fails:
      - "{Hero} has forgotten the first rule of the sea, which is about the wind."
      - "Most of it goes up {hero}’s sleeve."
  rummage:
    name: Search {target}
    art: 🔦
    approaches: [search]
    at: terrain
    verbs: [open, dig, fish, take, look, reach, seek]
    knacks: [wits, nature]
    difficulty: normal
    goes: beside
    effects: [{do: load, to: self}, {do: give, to: self, status: keen, turns: 1}]
    works:
      - "Some earlier hero has left a stash by {target}, with a note: “Aim low.”"
      - "{Hero} pokes about {target}, and finds something that is simply asking to be thrown."
      - "No treasure map, alas. But {target} does yield some first-class ammunition."
    fails:
      - "{Hero} finds an earwig, who was there first."
  barricade:
    name: Make a fort of {target}
    art: 🏰
    approaches: [build]
    at: terrain
    knacks: [craft, muscle]
    goes: beside
    effects: [{do: guard, to: friends, by: 2}, {do: give, to: self, status: warded}]
    works:
      - "In ten seconds {hero} has turned {target} into a fortress, with a flag and visiting hours."
      - "A plank here, a knot there, and {target} could stand a siege."
    fails:
      - "{Hero} steps back to admire the work, and it lies down."
      - "It is a splendid fort. It is facing the wrong way."
  consult:
    name: Have a word with {target}
    art: 🗨️
    approaches: [talk, befriend, give, perform, scare, help]
    at: terrain
    knacks: [nature, charm]
    effects: [{do: drain, to: nearest-foe, by: 1}, {do: give, to: nearest-foe, status: immobile, turns: 2}]
    works:
      - "Nobody has paid {target} any attention for years. A moment later, quite by chance, a baddy trips over it."
      - "{Target} says nothing, but the ground is on your side from now on. Somebody’s foot sinks in to the knee."
    fails:
      - "{Target} is a wonderful listener, and leaves it at that."
      - "{Hero} waits for an answer. The battle politely goes round."

  vanish:
    name: Slip out of sight
    art: 🫥
    approaches: [sneak]
    at: self
    words: [hide, invisible, vanish, disappear, camouflage]
    knacks: [sneaking, wits]
    effects: [{do: give, status: invisible, turns: 2}]
    works:
      - "A swirl of the cloak, and there is nothing there but a swirl."
      - "{Hero} stands very still with both arms out. Somebody hangs a coat on one."
      - "Now you see {hero}. That was your last chance."
    fails:
      - "{Hero} shuts both eyes tight. Sadly, it only works in one direction."
      - "All of {hero} is hidden, apart from the boots, the hat and the middle."
  scout:
    name: Take a good look round
    art: 🔭
    approaches: [search]
    at: self
    verbs: [look, seek, sniff, listen]
    knacks: [wits, nature]
    difficulty: normal
    effects: [{do: reveal}, {do: give, status: keen, turns: 2}]
    works:
      - "{Hero} reads the battle like a chart: rocks here, shallows there, and an opening dead ahead."
      - "One slow look from left to right, and {hero} knows where everyone is and what they had for lunch."
      - "Footprints, a bent straw, a guilty cough. Nothing gets past {hero}."
    fails:
      - "{Hero} has the spyglass the wrong way round, and reports that the enemy is tiny."
  acrobatics:
    name: Do something acrobatic
    art: 🤸
    approaches: [athletics]
    at: self
    verbs: [spin, fly]
    words: [backflip, handstand, cartwheel, somersault, swing, spin, dodge, jump, acrobat]
    knacks: [agility, nerve]
    effects: [{do: give, status: nimble, turns: 3}, {do: give, status: flying, turns: 2}]
    works:
      - "There is always something to swing from, if you believe. {Hero} believes."
      - "{Hero} goes up, and for some time declines to come down."
      - "Hup! Hup! Hup! The baddies aim at where {hero} was three hups ago."
    fails:
      - "The first half is perfect. The second half is mostly floor."
      - "{Hero} leaps for the chandelier. There is no chandelier."
  contraption:
    name: Knock something together
    art: 🔨
    approaches: [build]
    at: self
    verbs: [shield, mend, make]
    knacks: [craft, wits]
    effects: [{do: give, status: warded}, {do: give, status: keen, turns: 2}]
    works:
      - "Bang, bang, twist, ping! It is ugly, it is wobbly, and by thunder it works."
      - "{Hero} builds it out of odds, and strengthens it with ends."
      - "A ship’s carpenter would weep to see it, but he would stand behind it."
    fails:
      - "{Hero} hits the nail on the thumb."
      - "It comes out as a ship in a bottle. {Hero} cannot think how."
  breather:
    name: Get your breath back
    art: 🥪
    approaches: [help]
    at: self
    verbs: [eat, drink, sleep, cook, taste]
    words: [eat, drink, rest, nap, sleep, myself]
    knacks: [nerve, nature]
    difficulty: normal
    effects: [{do: heal, by: 1}]
    works:
      - "{Hero} holds up one finger, and the battle waits while a chicken leg is dealt with."
      - "“Only a scratch,” says {hero}, and after a moment it is."
      - "{Hero} takes three deep breaths and straightens the hat. That is most of medicine."
    fails:
      - "{Hero} sits down for a moment, on a thistle."
  reinforcements:
    name: Call in some help
    art: 📯
    approaches: [help, talk, scare, attack]
    at: self
    verbs: [summon]
    words: [summon, whistle, backup, army, call help, shout help, call mum, call dad, my pet, bees]
    knacks: [nature, charm, nerve]
    effects: [{do: drain, to: nearest-foe, by: 2}, {do: give, to: nearest-foe, status: scared, turns: 1}]
    works:
      - "The call is answered! Something arrives in a cloud of dust, sees to the nearest baddy, and gallops off without leaving a name."
      - "{Hero} has friends in high places. They come down from there all at once."
      - "“Now!” cries {hero}, and from the last place that anyone would look, help comes charging."
    fails:
      - "Help is on its way, and expects to be here by spring."
      - "The call rings out across the land. A sheep looks up."
  pause:
    name: Take a moment
    art: ☕
    approaches: [help]
    at: self
    words: [take moment]
    verbs: [sit, wait, go, read, buy, clean, draw, game, fish]
    knacks: [nerve, nature]
    difficulty: normal
    effects: [{do: give, status: keen, turns: 1}]
    works:
      - "The battle can wait. {Hero} comes back to it with a clear eye."
    fails:
      - "There is no peace to be had here, and {hero} says so."
  surprise:
    name: Do it your own way
    art: 💡
    approaches: [trick]
    at: self
    verbs: [other]
    words: [own way]
    knacks: [wits, nerve, craft, agility]
    effects: [{do: drain, to: nearest-foe, by: 2}, {do: give, to: nearest-foe, status: exhausted, turns: 1}]
    works:
      - "The nearest baddy has been trained for eleven things, and that was a twelfth."
    fails:
      - "It would have astonished anyone who was looking."
  disguise:
    name: Pretend to be something else
    art: 🥸
    approaches: [trick]
    at: self
    verbs: [wear]
    words: [disguise, dress up, costume, play dead, pretend dead, pretend statue]
    knacks: [sneaking, charm]
    effects: [{do: give, status: invisible, turns: 2}, {do: give, status: keen, turns: 2}]
    works:
      - "It is the performance of a lifetime. A baddy asks {hero} which way {hero} went."
      - "The baddies look straight at {hero}, see nothing of interest, and say “excuse me”."
    fails:
      - "It would fool anyone who had not just watched {hero} getting ready."
      - "{Hero} keeps it up superbly, until the sneeze."

combos:
  catapult:
    name: Catapult
    tags: [springy, strong]
    does: "T: 3D, range 2"
    text: Bend one back with the other, load it with anything, and let go.
  joust:
    name: Joust
    tags: [wheels, long]
    does: "T: move 2, 3D"
    text: Point the long thing forwards and do not slow down.
  hot-knife:
    name: Hot Knife
    tags: [cuts, warm]
    does: "H T: work 6"
    text: Warm the blade first, and everything is butter.
  crowbar:
    name: Long Lever
    tags: [long, heavy]
    does: "T: work 5"
    text: Wedge one in, and sit the other on the end.
  steady-hands:
    name: Steady Hands
    tags: [grips, fine]
    does: "P T: repair 2"
    text: One holds it still while the other does the fiddly bit.
  racket:
    name: Dreadful Racket
    tags: [noisy, noisy]
    does: "T: jam, push 1, range 1"
    text: Both at once, until nobody can hear themselves compute.
  steam:
    name: Steam Cloud
    tags: [wet, warm]
    does: "T: tag smoke, cool 2"
    text: Pour one on the other and vanish, refreshed.
  live-wire:
    name: Live Wire
    tags: [spark, wet]
    does: "P D: 3D, jam, range 1"
    text: Everything that the safety label says not to do.
  grapple:
    name: Grappling Line
    tags: [rope, legs]
    does: "T: move 3"
    text: Throw the line, take a run-up, and swing.
  bolas:
    name: Whirligig
    tags: [spins, heavy]
    does: "P T: 3D, push 1"
    text: Get the heavy one going round, and stand well back from yourself.
  airbag:
    name: Airbag
    tags: [soft, springy]
    does: "T: shield 4"
    text: Become, briefly, a sofa.
  flypaper:
    name: Flypaper
    tags: [sticky, flies]
    does: "T: hold, 1D, range 2"
    text: Deliver something horribly sticky by air.
  inspection:
    name: Close Inspection
    tags: [senses, grips]
    does: "T: work 5"
    text: Find the one screw that is holding it all together.
  piggyback:
    name: Running Kick
    tags: [legs, strong]
    does: "T: move 1, 3D"
    text: All of one’s strength, at the end of all of the other’s run.
  drum-roll:
    name: Hammer Drill
    tags: [noisy, spins]
    does: "P T: work 5"
    text: Round and round and bang and bang. The neighbours will write.

complications:
  rattling:
    adjective: Rattling
    tags: [noisy]
    text: There is a marble in it somewhere. You will never get it out, and everyone will hear you coming.
  feverish:
    adjective: Feverish
    input: H
    tags: [warm]
    text: Its fan is full of fluff. Every use makes 1 more Heat.
  greedy:
    adjective: Greedy
    input: P
    text: It was built for a bigger bot, and every use takes 1 more Power.
  concrete:
    adjective: Concreted
    tags: [heavy]
    does: "[1H]"
    text: Somebody used it as a fence post. It is heavy now, though the lump does soak up Heat.
  frayed:
    adjective: Frayed
    tags: [spark]
    does: "D: 1D, jam"
    text: The wires are bare. It hates the wet, but you could give somebody a nasty tingle.
  brittle:
    adjective: Antique
    input: D
    tags: [fine]
    text: It belongs in a museum. Every use does it 1 damage.
  chatty:
    adjective: Chatty
    tags: [talks, noisy]
    does: ': "tell a long story about its last owner"'
    text: It has a voice chip, and no off switch.
  stuck:
    mishap: 2D
    text: It comes free on the third tug, with a crack. It is damaged until it is repaired.
  landslide:
    mishap: tag rubble
    text: That was the piece that held the heap up. There is rubble everywhere.
  nest:
    toll: 2A 2F
    text: A family of clockwork mice lives in it. They will move out for 2 Ammo and 2 Fuel, or whatever you have.
  rat:
    wakes: tin-rat
    text: Something has hold of the other end.
  repossessed:
    wakes: bailiff
    text: A little light on it starts to blink. Somebody still owns this, and here they come.

oracle:
  manipulation:
    title: Yes!
    text: It works, just as you said.
    works: yes
  locomotion:
    title: Yes, but only just.
    text: It works, with a worrying smell. A plan costs 1 more Heat.
    works: yes
    input: H
  utility:
    title: No, but…
    text: Not like that. The card in your hand suggests another way.
    instead: "T: work 3"
  weaponry:
    title: No, and duck.
    text: It goes horribly wrong. A plan does 2 damage to its first module.
    mishap: 2D

tag_words:
  climbs: [climb, scramble]
  cold: [freeze, ice, chill, snow, cool]
  cuts: [cut, slice, snip, chop, saw]
  digs: [dig, tunnel, burrow, bury]
  fast: [zoom, race, speed, dash]
  fine: [fiddle, unscrew, pick the lock, tweak]
  flame: [fire, burn, melt]
  flies: [fly, hover, swoop]
  floats: [float, swim, paddle, sail]
  grips: [grab, grip, pinch, squeeze]
  heavy: [squash, crush, flatten, sit on]
  jumps: [jump, leap, hop]
  legs: [kick, stamp, stomp]
  light: [shine, dazzle, flash, torch]
  long: [reach, poke, prod]
  magnet: [magnetic, attract]
  noisy: [noise, loud, honk, bang, beep]
  rope: [tie, lasso, tangle, string]
  senses: [scan, listen, detect]
  soft: [cuddle, cushion, tickle]
  spark: [zap, shock, electric, lightning]
  spins: [spin, whirl, twirl, drill]
  springy: [bounce, spring, boing, launch]
  sticky: [stick, glue, tape]
  strong: [lift, heave, bend]
  talks: [shout, announce]
  warm: [heat, thaw, toast]
  wet: [water, squirt, splash, spray, soak]
  wheels: [drive, roll, run over]

foes:
  yard-warden:
    name: Yard Warden
    art: box:batteries/warden
    text: “SCRAP DOES NOT WALK ABOUT. KINDLY LIE DOWN.”
    hurt: “SCRAP DOES NOT HIT BACK,” says the Warden, and checks.
    beaten: The Warden’s lamp goes out. It looks, for the first time, rested.
    modules: [rivet-gun, tank-treads, desk-lamp]
  magpie:
    name: Magpie
    art: box:batteries/magpie
    text: It wants one shiny thing, and then it wants to be elsewhere.
    hurt: The Magpie loses a feather, and steals it.
    beaten: The Magpie comes down like a drawer of cutlery.
    aim: steal
    modules: [ceiling-fan, hedge-shears]
  sweeper:
    name: Sweeper
    art: box:batteries/sweeper
    text: It has nothing against you, except that you are on the floor.
    hurt: The Sweeper sheds a piece of itself, and stops to sweep it up.
    beaten: The Sweeper rolls over, brushes still turning. It is now what is on the floor.
    aim: herd
    modules: [trolley-wheels, boxing-glove]
  foreman:
    name: The Foreman
    art: box:batteries/foreman
    text: Thirty years without a single piece of scrap escaping. There is a plaque.
    hurt: The Foreman makes a note of that. He presses hard enough to go through the clipboard.
    beaten: The Foreman sits down on the step. “Twenty-nine years,” he says, “and three hundred and sixty-four days.”
    modules: [tennis-cannon, frying-pan, spring-legs, mini-fridge]
    overclocks: yes
  tin-rat:
    name: Tin Rat
    art: box:batteries/rat
    text: Brave until the first dent.
    hurt: The Tin Rat looks at the dent, and then at the nearest hole.
    beaten: The Tin Rat lies on its back. It may be pretending, but it is very thorough.
    modules: [sucker-feet, pizza-saw]
    flees_at: 1
  bailiff:
    name: Bailiff
    art: box:batteries/bailiff
    text: “That item has four payments outstanding.”
    hurt: “That will be added to your account.”
    beaten: The Bailiff puts a sticker on itself, and waits to be collected.
    aim: steal
    modules: [scrap-magnet, stilts]
    flees_at: 1
  lifeguard:
    name: Lifeguard
    art: box:batteries/lifeguard
    text: No running, no diving, no rescuing.
    hurt: “NO BOMBING,” says the Lifeguard, listing a little.
    beaten: The Lifeguard goes under. Its whistle comes up by itself.
    aim: herd
    modules: [fire-hose, duck-paddles, bullhorn]
  crab:
    name: Penny Crab
    art: box:batteries/crab
    text: It lives in the coin pusher, and shoves everything towards the edge.
    hurt: Coppers trickle out of the Penny Crab.
    beaten: The Penny Crab pays out, for the first time ever.
    aim: toil
    modules: [sugar-tongs, sucker-feet]
  big-prize:
    name: The Big Prize
    art: box:batteries/teddy
    text: Nobody ever won it, and it has had a long time to think about that.
    hurt: A seam opens. The Big Prize is stuffed with losing tickets.
    beaten: The Big Prize folds slowly in the middle. Its smile is sewn on, so that stays.
    modules: [boxing-glove, tennis-cannon, duck-paddles, grab-claw]
    overclocks: yes
  kneader:
    name: Kneader
    art: box:batteries/kneader
    text: To a Kneader, everything is dough that has not relaxed yet.
    hurt: The Kneader is not used to dough that hits back. It rolls up its sleeves.
    beaten: The Kneader sinks in the middle.
    modules: [frying-pan, tank-treads, oven-glove]
  toastmaster:
    name: Toastmaster
    art: box:batteries/toaster
    text: It never leaves its post, and likes its visitors well done.
    hurt: “ORDER,” says the Toastmaster. Its slots glow from orange to white.
    beaten: The Toastmaster pops up two black slices, and says no more.
    aim: guard
    modules: [hair-dryer, old-radiator, pickle-sprayer]
    overclocks: yes
  shusher:
    name: Shusher
    art: box:batteries/owl
    text: It heard you think that.
    hurt: Something breaks inside the Shusher. It glares at the noise.
    beaten: The Shusher falls. It takes care to land on a cushion.
    aim: guard
    modules: [radar-dish, tennis-cannon, desk-lamp]
  bookbinder:
    name: Bookbinder
    art: box:batteries/binder
    text: It mends its colleagues, whether or not they have finished breaking.
    hurt: The Bookbinder sews itself up without looking, in blanket stitch.
    beaten: The Bookbinder comes apart in sections of sixteen.
    aim: mend
    modules: [socket-set, tape-gun, stilts]
    flees_at: 1
  bookworm:
    name: Bookworm
    art: box:batteries/worm
    text: It gets through three novels a day, and the shelf.
    hurt: The Bookworm coughs up most of a chapter.
    beaten: The Bookworm curls up. It will never know who did it.
    aim: toil
    modules: [mole-screw, hedge-shears]
  snowplough:
    name: Snowplough
    art: box:batteries/plough
    text: It has been clearing the same lake since November.
    hurt: The Snowplough backs up, beeping, to take a longer run at you.
    beaten: The orange light goes round once more. Snow begins to settle on the Snowplough.
    aim: herd
    modules: [boxing-glove, snowball-mortar, sucker-feet]
  snuffer:
    name: The Snuffer
    art: box:batteries/snuffer
    text: Built to save electricity. It has saved nearly all of it.
    hurt: “THAT COST FOUR WATTS,” says the Snuffer. The room gets darker.
    beaten: The Snuffer goes out. It would have approved.
    aim: toil
    modules: [glacier-chip, jump-leads, spider-chassis, garden-spade]
    power: 2
    overclocks: yes
  scrap-hound:
    name: Scrap Hound
    art: box:batteries/hound
    text: It does not bark. Barking would warn you.
    hurt: The Scrap Hound looks at the damage, and then at the same part on you.
    beaten: The Scrap Hound’s legs go on running for a while.
    modules: [spring-legs, mousetrap, periscope]
  baler:
    name: The Baler
    art: box:batteries/baler
    text: Everything that it has ever met is now the same shape.
    hurt: The Baler drops a tooth the size of a door, and does not miss a beat.
    beaten: The Baler stops with its mouth open. There is a bicycle bell in there, still ringing.
    aim: guard
    modules: [scrap-magnet, flat-iron, old-radiator]
  scarecrow:
    name: Scarecrow
    art: box:batteries/scarecrow
    text: It was further away a moment ago. There are no crows in the county.
    hurt: Wire spills out of the Scarecrow. It tucks it back in, without taking its eye off you.
    beaten: The Scarecrow hangs from its pole. A long way off, one bird tries a note.
    aim: herd
    modules: [stilts, cricket-bat, cattle-prod]
  ticket-inspector:
    name: Ticket Inspector
    art: box:batteries/inspector
    text: The line closed forty years ago, so nobody has a valid ticket. It has never been so busy.
    hurt: “Assaulting a member of staff,” says the Inspector, and turns to a fresh page.
    beaten: “This service,” says the Inspector, “terminates here.”
    modules: [pub-darts, hobnail-boots, corkscrew]
  collector:
    name: The Collector
    art: box:batteries/collector
    text: “Hold still. You are worth so much more in the box.”
    hurt: “I was mint,” whispers the Collector. It takes off its gloves.
    beaten: The Collector reads its own label, crosses out FINE, and writes FOR PARTS.
    modules: [dentists-drill, pub-darts, office-chair, glue-pot]
    overclocks: yes

loot:
  nettle-tea: {name: Nettle Grog, art: 🍵, text: It stings on the way down., potion: true, free: true, aim: friend,
    effects: [{do: heal, by: 3}]}
  phoenix-lozenge: {name: Phoenix Lozenge, art: 🍬, text: Suck one after being run through., potion: true, aim: friend,
    effects: [{do: cure}, {do: mend, by: 4}]}
  giants-milk: {name: Giant’s Milk, art: 🥛, text: Your sleeves will never be the same., potion: true, free: true,
    effects: [{do: boost, by: 2}]}
  wizards-espresso: {name: Wizard’s Espresso, art: ☕, text: You can hear colours., potion: true, free: true,
    effects: [{do: hasten}]}
  vanishing-cream: {name: Vanishing Cream, art: 🧴, text: As used by all the best escaping counts., potion: true, free: true,
    effects: [{do: give, status: invisible, turns: 2}, {do: give, status: keen, turns: 2}]}
  fizzy-lift: {name: Cloud Cordial, art: 🥤, text: Do not drink under a low ceiling., potion: true, free: true,
    effects: [{do: give, status: flying}, {do: give, status: swift}]}
  bottled-storm: {name: Bottled Storm, art: ⛈️, text: Shake well. Then run., potion: true, aim: ranged, hits: everyone,
    effects: [{do: attack, by: 2}]}
  oak-syrup: {name: Oak Syrup, art: 🌳, text: Your bark is now better than their bite., potion: true, free: true,
    effects: [{do: give, status: tough}]}
  thinking-juice: {name: Thinking Juice, art: 🧃, text: A cunning plan in every bottle., potion: true, free: true,
    effects: [{do: refresh}, {do: boost, stat: special, by: 1}]}
  love-potion: {name: Best-Friend Potion, art: 💘, text: It wears off before you have to write., potion: true, aim: foe,
    effects: [{do: give, status: hypnotized, turns: 2}]}
  bedtime-cocoa: {name: Knockout Drops, art: 🫖, text: One sniff is plenty., potion: true, aim: spray,
    effects: [{do: give, status: stunned, turns: 1}, {do: give, status: sleepy}]}
  shrinking-drops: {name: Shrinking Drops, art: 💧, text: Mind where you tread afterwards., potion: true, aim: touch,
    effects: [{do: slay, by: 3}]}
  mystery-jar: {name: Unlabelled Jar, art: 🫙, text: There is a skull on the lid but it is smiling., potion: true, free: true,
    effects: [{do: heal, by: 2}, {do: flow}], ruling: "What was in the jar?"}
  saucepan-helmet: {name: Saucepan Helmet, art: 🍳, text: Taken from a ship’s cook in single combat., when: fight-starts,
    effects: [{do: boost, stat: defense, by: 1}]}
  eager-sword: {name: Eager Sword, art: 🗡️, text: It wags., when: fight-starts,
    effects: [{do: boost, by: 1}]}
  pointier-hat: {name: Pointier Hat, art: 🎩, text: Magic collects at the tip., when: fight-starts,
    effects: [{do: boost, stat: special, by: 1}]}
  seven-league-slippers: {name: Hurrying Slippers, art: 🥿, text: They have fled six balls at midnight.,
    when: fight-starts, effects: [{do: give, status: swift}, {do: give, status: nimble, turns: 2}]}
  lucky-horseshoe: {name: Lucky Horseshoe, art: 🧲, text: The horse wants it back., when: fight-starts,
    effects: [{do: give, status: warded}]}
  helpful-quiver: {name: Helpful Quiver, art: 🏹, text: “Another one? Go on.”, when: slays,
    effects: [{do: load}]}
  hedgehog-vest: {name: Hedgehog Vest, art: 🦔, text: Check that it is not inside out., when: survives,
    effects: [{do: drain, by: 1}]}
  skunk-brooch: {name: Skunk Brooch, art: 🦨, text: It goes off when startled., when: survives, if: winded, uses: 1,
    effects: [{do: give, to: touching, status: scared, turns: 1}]}
  toad-oil: {name: Toad Oil, art: 🛢️, text: Wipe on the blade. Do not lick the blade., when: attacks,
    effects: [{do: give, status: poisoned}]}
  bell-hammer: {name: Bell Hammer, art: 🔨, text: Everything it hits goes “bong”., when: attacks, uses: 2,
    effects: [{do: give, status: deaf, turns: 2}]}
  victory-biscuits: {name: Victory Grapes, art: 🍇, text: To be tossed up and caught between duels., when: slays, uses: 2,
    effects: [{do: heal, by: 1}]}
  barn-door: {name: Barn Door, art: 🛡️, text: A shield for those who think big., when: fortifies,
    effects: [{do: guard, to: friends, by: 3}]}
  consolation-medal: {name: Medal for Trying, art: 🎖️, text: Awarded for a gallant charge in the wrong direction., when: rolls-one,
    effects: [{do: give, status: keen, turns: 2}]}
  hermits-scarf: {name: Hermit’s Scarf, art: 🧣, text: It streams out finely when you stand alone on a crag., when: turn-starts,
    if: alone, uses: 2, effects: [{do: guard, by: 2}]}
  spare-heart: {name: Spare Heart, art: 🫀, text: Wind it once a day., when: wounded, uses: 1,
    effects: [{do: mend, to: self}]}
  boomerang: {name: Loyal Boomerang, art: 🪃, text: It goes the long way home., aim: foe, uses: 1,
    effects: [{do: attack}, {do: attack, to: nearest-foe}]}
  honest-lantern: {name: Honest Lantern, art: 🏮, text: It shows things as they are., aim: radiate, free: true, uses: 1,
    effects: [{do: reveal}, {do: give, status: exhausted, turns: 2}]}
  bellows: {name: Gale Bellows, art: 💨, text: Meant for a much bigger fire., aim: spray, free: true, uses: 1,
    effects: [{do: push}, {do: drain, by: 1}]}
  pogo-stick: {name: Pogo Lance, art: 🦘, text: Knights were never meant to do this., aim: leap, uses: 2,
    effects: [{do: attack, by: 1}]}
  knitted-net: {name: Knitted Net, art: 🧶, text: A gladiator’s aunt made it., aim: foe, free: true, uses: 1,
    effects: [{do: give, status: immobile, turns: 2}]}
  swap-mirror: {name: Muddling Mirror, art: 🪞, text: Objects may be you., aim: foe, free: true, uses: 1,
    effects: [{do: swap}, {do: give, status: blind, turns: 1}]}
  war-kazoo: {name: War Kazoo, art: 🎺, text: No army has ever stood its ground., aim: radiate, hits: friends,
    free: true, uses: 1, effects: [{do: give, status: keen, turns: 1}]}

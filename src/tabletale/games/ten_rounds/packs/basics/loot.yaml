# `depth` is the distance from the nearest camp. A piece that is used up is not brought home.
loot:
  horseshoe: {name: Clingy Horseshoe, art: 🧲, depth: 1, value: 1, text: It is supposed to attract luck. It attracts spoons.}
  odd-sock: {name: Silk Sock, art: 🧦, depth: 1, value: 1, text: The pair would be worth a fortune.}
  honey:
    {name: Pot of Honey, art: 🍯, depth: 1, value: 1, on: use, then: {calm: 2},
     text: "Sell it, or eat it and everyone heals 2 stress."}
  spoon: {name: Christening Spoon, art: 🥄, depth: 1, value: 2, text: "Engraved “Algernon”, who presumably threw it."}
  cheese:
    {name: Ancient Cheese, art: 🧀, depth: 1, value: 2, on: use, then: {wound: 1},
     text: "Sell it, or throw it at a creature for 1 harm."}
  cowbell:
    {name: Prize Cowbell, art: 🔔, depth: 1, value: 3, rolls: encounter, bonus: -1, when: far,
     text: "It will not shut up: −1 to encounter rolls at 3 or more tiles from home."}

  comb: {name: Amber Comb, art: 🪮, depth: 2, value: 4, text: There is a gnat inside it who looks surprised.}
  rope:
    {name: Spidersilk Rope, art: 🪢, depth: 2, value: 2, rolls: hazard, bonus: 1,
     text: "Thin as a bootlace. +1 against hazards."}
  cordial:
    {name: Elder Cordial, art: 🧪, depth: 2, value: 3, on: use, then: {heal: 2},
     text: "Sell it, or drink it and everyone heals 2 harm."}
  fiddle:
    {name: Pocket Fiddle, art: 🎻, depth: 2, value: 3, on: rest, then: {calm: 2, everyone: true},
     text: "At every rest there is a tune, and everyone heals 2 more stress."}
  truffle: {name: Giant Truffle, art: 🥔, depth: 2, value: 5, text: "Looks like a boot, smells like a boot, sells like a ruby."}
  spyglass:
    {name: Cracked Spyglass, art: 🔭, depth: 2, value: 3, rolls: location, bonus: 1,
     text: "Shows two of everything. +1 to location rolls."}

  urn: {name: Painted Urn, art: 🏺, depth: 3, value: 7, text: All round it runs a hero being chased by a goose.}
  dagger:
    {name: Moonsteel Dagger, art: 🗡️, depth: 3, value: 5, rolls: attack, bonus: 1, when: last-foe,
     text: "It likes a fair fight: +1 to attack the last creature standing."}
  pearls: {name: String of Pearls, art: 📿, depth: 3, value: 8, text: "Forty-one pearls, and one mint imperial."}
  boots:
    {name: Two-League Boots, art: 🥾, depth: 3, value: 6, on: use, then: {stride: true},
     text: "Sell them, or wear them out to move twice in one round."}
  almanac:
    {name: Hermit’s Almanac, art: 📗, depth: 3, value: 5, rolls: encounter, bonus: 1, when: hurried,
     text: "It lists the back ways. +1 to encounter rolls with 1 round or less to spare."}
  anvil:
    {name: Silver Anvil, art: ⚒️, depth: 3, value: 9, rolls: hazard, bonus: -1,
     text: "No use as an anvil, and just as heavy. −1 against hazards."}

  sapphire: {name: Hen’s-Egg Sapphire, art: 💎, depth: 4, value: 13, text: Something has been trying to hatch it.}
  shield:
    {name: Mirror Shield, art: 🪞, depth: 4, value: 9, rolls: defense, bonus: 1,
     text: "Creatures stop to check their teeth. +1 to defend."}
  hourglass:
    {name: Backward Hourglass, art: ⌛, depth: 4, value: 11, on: use, then: {hurry: true},
     text: "Sell it, or break it to win back a lost move."}
  mask:
    {name: Muttering Mask, art: 👺, depth: 4, value: 15, on: delay, then: {stress: 1, everyone: true},
     text: "It says “I told you so”. Everyone takes 1 stress whenever you lose a move."}
  chess: {name: Jade Chessman, art: ♟️, depth: 4, value: 11, text: "Somewhere, two giants are still looking under the table."}
  horn:
    {name: Hunting Horn, art: 📯, depth: 4, value: 10, on: victory, then: {calm: 2, everyone: true},
     text: "Defeat every creature in a fight, blow it, and everyone heals 2 stress."}

  crown: {name: Drowned King’s Crown, art: 👑, depth: 5, value: 22, text: It still drips. It will always drip.}
  egg:
    {name: Warm Golden Egg, art: 🥚, depth: 5, value: 26, rolls: encounter, bonus: -1,
     text: "Its mother has noticed. −1 to encounter rolls."}
  star:
    {name: Fallen Star, art: 🌟, depth: 5, value: 17, rolls: [location, hazard], bonus: 1,
     text: "Bright enough to read by. +1 to location and hazard rolls."}
  sword:
    {name: Singing Sword, art: ⚔️, depth: 5, value: 16, rolls: attack, damage: 1,
     text: "It knows one song. Attacks that wound deal 1 more harm."}
  feather:
    {name: Phoenix Feather, art: 🪶, depth: 5, value: 18, on: use, then: {heal: 9, calm: 9},
     text: "Sell it, or burn it and everyone heals 9 harm and 9 stress."}
  orb: {name: Bottled Thunderstorm, art: 🔮, depth: 5, value: 20, text: The label says “Do not shake”. Somebody already has.}

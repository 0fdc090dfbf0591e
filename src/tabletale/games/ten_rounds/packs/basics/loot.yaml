# `depth` is the distance from the nearest camp. A piece that is used up is not brought home.
loot:
  horseshoe: {name: Lodestone, art: 🧲, depth: 1, value: 1, text: It pulls away from home.}
  odd-sock: {name: Silk Glove, art: 🧤, depth: 1, value: 1, text: The left. Still curled.}
  honey:
    {name: Pot of Honey, art: 🍯, depth: 1, value: 1, on: use, then: {calm: 2},
     text: "Sell it, or eat it and everyone heals 2 stress."}
  spoon: {name: Christening Spoon, art: 🥄, depth: 1, value: 2, text: The name has been filed off.}
  cheese:
    {name: Ancient Cheese, art: 🧀, depth: 1, value: 2, on: use, then: {wound: 1},
     text: "Hard as a cobble. Throw it for 1 harm."}
  cowbell:
    {name: Prize Cowbell, art: 🔔, depth: 1, value: 3, rolls: encounter, bonus: -1, when: far,
     text: "It carries. −1 to encounter rolls at 3 or more tiles from home."}
  whistle: {name: Bone Whistle, art: 🪈, depth: 1, value: 1, text: You do not try it.}
  buckle: {name: Officer’s Medal, art: 🎖️, depth: 1, value: 2, text: For coming back.}
  door-key: {name: Iron Key, art: 🗝️, depth: 1, value: 1, text: Someone meant to go home.}
  spectacles: {name: Gilt Spectacles, art: 👓, depth: 1, value: 2, text: Folded neatly.}
  candles: {name: Wax Candles, art: 🕯️, depth: 1, value: 2, text: Ten in the box. Nine are burnt down.}

  comb: {name: Amber Comb, art: 🪮, depth: 2, value: 4, text: One long white hair is wound in it.}
  rope:
    {name: Spidersilk Rope, art: 🪢, depth: 2, value: 2, rolls: hazard, bonus: 1,
     text: "Thin as a bootlace. +1 against hazards."}
  cordial:
    {name: Elder Cordial, art: 🧪, depth: 2, value: 3, on: use, then: {heal: 2},
     text: "Sell it, or drink it and everyone heals 2 harm."}
  fiddle:
    {name: Pocket Fiddle, art: 🎻, depth: 2, value: 3, on: rest, then: {calm: 2, everyone: true},
     text: "At every rest, everyone heals 2 more stress."}
  truffle: {name: Giant Truffle, art: 🥔, depth: 2, value: 5, text: Every nose for a mile knows that you have it.}
  spyglass:
    {name: Cracked Spyglass, art: 🔭, depth: 2, value: 3, rolls: location, bonus: 1,
     text: "Half a view. +1 to location rolls."}
  watch: {name: Stopped Watch, art: ⏱️, depth: 2, value: 4, text: A minute short of the hour.}
  signet: {name: Signet Ring, art: 💍, depth: 2, value: 5, text: It was cut to get it off.}
  salts:
    {name: Smelling Salts, art: 🧂, depth: 2, value: 3, on: use, then: {calm: 3},
     text: "Sell them, or open them and everyone heals 3 stress."}
  fan: {name: Ivory Fan, art: 🪭, depth: 2, value: 3, text: A tally of days is scratched on the ribs.}
  flare:
    {name: Signal Rocket, art: 🧨, depth: 2, value: 2, on: use, then: {wound: 2},
     text: "Nobody would come. Fire it level for 2 harm."}
  inkwell: {name: Silver Pen, art: 🖋️, depth: 2, value: 4, text: The nib is bent from pressing.}

  urn: {name: Painted Urn, art: 🏺, depth: 3, value: 7, text: Figures run all round it. You cannot find what from.}
  dagger:
    {name: Moonsteel Dagger, art: 🗡️, depth: 3, value: 5, rolls: attack, bonus: 1, when: last-foe,
     text: "+1 to attack the last creature standing."}
  pearls: {name: String of Pearls, art: 📿, depth: 3, value: 8, text: Forty pearls and a tooth.}
  boots:
    {name: Two-League Boots, art: 🥾, depth: 3, value: 6, on: use, then: {stride: true},
     text: "Sell them, or wear them out to move twice in one round."}
  almanac:
    {name: Hermit’s Almanac, art: 📗, depth: 3, value: 5, rolls: encounter, bonus: 1, when: hurried,
     text: "+1 to encounter rolls with 1 round or less to spare."}
  anvil:
    {name: Silver Anvil, art: ⚒️, depth: 3, value: 9, rolls: hazard, bonus: -1,
     text: "You feel every pound. −1 against hazards."}
  helm:
    {name: Dented Helm, art: 🪖, depth: 3, value: 5, rolls: defense, bonus: 1, when: hurt,
     text: "It worked once. +1 to defend with half your harm marked."}
  locket: {name: Gold Locket, art: 💛, depth: 3, value: 7, text: The portrait has turned its head away.}
  astrolabe: {name: Astrolabe, art: 🧭, depth: 3, value: 8, text: Set for a sky with one more star.}
  pelt: {name: Ermine Cloak, art: 🧥, depth: 3, value: 7, text: One small hole in the back.}
  saffron: {name: Jar of Saffron, art: 🫙, depth: 3, value: 6, text: A year of someone’s stooping.}
  die: {name: Garnet Die, art: 🎲, depth: 3, value: 7, text: Worn round. It was thrown for lives.}

  sapphire: {name: Hen’s-Egg Sapphire, art: 💎, depth: 4, value: 13, text: It does not warm in the hand.}
  shield:
    {name: Mirror Shield, art: 🪞, depth: 4, value: 9, rolls: defense, bonus: 1,
     text: "Creatures see themselves, and check. +1 to defend."}
  hourglass:
    {name: Backward Hourglass, art: ⌛, depth: 4, value: 11, on: use, then: {hurry: true},
     text: "Sell it, or break it to win back a lost move."}
  mask:
    {name: Muttering Mask, art: 👺, depth: 4, value: 15, on: delay, then: {stress: 1, everyone: true},
     text: "It counts the rounds. A lost move costs everyone 1 stress."}
  chess: {name: Jade Chessman, art: ♟️, depth: 4, value: 11, text: A pawn. It has your face.}
  horn:
    {name: Hunting Horn, art: 📯, depth: 4, value: 10, on: victory, then: {calm: 2, everyone: true},
     text: "Defeat every creature, and everyone heals 2 stress."}
  chalice: {name: Black Chalice, art: 🏆, depth: 4, value: 12, text: Dry it and it is wet again.}
  psalter: {name: Jewelled Psalter, art: 📕, depth: 4, value: 12, text: One prayer is worn through.}
  idol: {name: Amber Beetle, art: 🪲, depth: 4, value: 11, text: It was facing the other way when you packed it.}
  sceptre: {name: Broken Sceptre, art: 🪄, depth: 4, value: 12, text: It was last used as a crowbar.}

  crown: {name: Drowned King’s Crown, art: 👑, depth: 5, value: 22, text: It still drips.}
  egg:
    {name: Warm Golden Egg, art: 🥚, depth: 5, value: 26, rolls: encounter, bonus: -1,
     text: "It has a mother. −1 to encounter rolls."}
  star:
    {name: Fallen Star, art: 🌟, depth: 5, value: 17, rolls: [location, hazard], bonus: 1,
     text: "It lights the way. +1 to location and hazard rolls."}
  sword:
    {name: Singing Sword, art: ⚔️, depth: 5, value: 16, rolls: attack, damage: 1,
     text: "One high note. Attacks that wound deal 1 more harm."}
  feather:
    {name: Phoenix Feather, art: 🪶, depth: 5, value: 18, on: use, then: {heal: 9, calm: 9},
     text: "Sell it, or burn it and everyone heals 9 harm and 9 stress."}
  orb: {name: Bottled Thunderstorm, art: 🔮, depth: 5, value: 20, text: There is a crack in the glass. It is longer today.}
  heart: {name: Ruby Heart, art: ❤️‍🔥, depth: 5, value: 21, text: Life size. About once an hour it beats.}
  atlas: {name: Last Atlas, art: 🗺️, depth: 5, value: 19, text: It shows this place as sea. It is dated next year.}

  # The prizes of threads
  silver-bell: {name: Silver Bell, art: 🛎️, depth: 0, value: 9, text: You stuff it with moss.}
  charter: {name: Old Charter, art: 📜, depth: 0, value: 10, text: The owner’s name is left blank.}
  collar: {name: Gold Collar, art: 🔗, depth: 0, value: 10, text: There is writing on the inside.}
  logbook: {name: Ninth Party’s Log, art: 📓, depth: 0, value: 8, text: The hand changes halfway through.}
  reliquary: {name: Reliquary, art: ⚱️, depth: 0, value: 10, text: One finger bone. It points home.}
  mainspring: {name: Mainspring, art: 🌀, depth: 0, value: 10, text: Still pulling.}
  star-iron: {name: Cold Star, art: 💠, depth: 0, value: 9, text: You take turns to carry it.}
  seal: {name: Governor’s Seal, art: 🔏, depth: 0, value: 9, text: Whatever it is pressed on is law.}
  cocoon: {name: Golden Case, art: 🧶, depth: 0, value: 9, text: A mile of thread in one piece.}

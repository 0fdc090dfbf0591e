# A flaw gives disadvantage on challenges of its knack. Some follow a hero into a fight as well.
flaws:
  geese: {name: Afraid of Geese, art: 🪿, text: And anything that might be a goose., knack: nature}
  squeaky: {name: Squeaky Boots, art: 👢, text: Eek. Eek. Eek., knack: sneaking}
  honest: {name: Painfully Honest, art: 😇, text: They did ask what you thought., knack: charm}
  noodle-arms: {name: Noodle Arms, art: 🍜, text: You draw your sword in two stages., knack: muscle}
  left-feet: {name: Two Left Feet, art: 🦶, text: Your lunge goes round in a circle., knack: agility}
  instructions: {name: Never Reads Instructions, art: 📄, text: The cannon came with a leaflet. It made good wadding., knack: craft}
  gullible: {name: Believes Anything, art: 🐟, text: You own three shares in the moon., knack: wits}
  jumpy: {name: Jumpy, art: 🐇, text: What was that?, knack: nerve}
  soapy: {name: Soapy Hands, art: 🧼, text: Whoops., knack: craft, when: rolls-one, uses: 1,
    effects: [{do: disarm, gear: melee}]}
  mornings: {name: Not a Morning Person, art: 🥱, text: You have asked for the duel at dawn to be after lunch., knack: wits,
    when: fight-starts, effects: [{do: give, status: sleepy, turns: 1}]}
  loud: {name: No Indoor Voice, art: 📢, text: WHAT? THIS IS YOUR WHISPER., knack: sneaking,
    when: fight-starts, effects: [{do: give, status: taunting, turns: 1}]}
  gloats: {name: Gloats, art: 😏, text: There is a little dance., knack: charm,
    when: slays, uses: 1, effects: [{do: give, status: exhausted, turns: 1}]}
  hay-fever: {name: Hay Fever, art: 🌼, text: Your eyes stream at the word “meadow”., knack: nature,
    when: rolls-one, uses: 1, effects: [{do: give, status: blind, turns: 1}]}
  laces: {name: Cannot Tie Laces, art: 👟, text: You have always had a squire for that., knack: agility,
    when: rolls-one, effects: [{do: give, status: immobile, turns: 1}]}
  faints: {name: Squeamish, art: 😵, text: Please do not describe it., knack: nerve,
    when: friend-falls, uses: 1, effects: [{do: drain, to: self, by: 1}]}
  bad-back: {name: Bad Back, art: 🦴, text: It goes out more than you do., knack: muscle,
    when: fortifies, effects: [{do: give, status: immobile, turns: 1}]}
  jinx: {name: Jinxed, art: 🐈‍⬛, text: Black cats cross the road to avoid you., knack: craft,
    when: rolls-one, uses: 1, effects: [{do: flow}]}
  clingy: {name: Hates to Be Alone, art: 🥺, text: All for one! Anyone? All for one?, knack: nerve,
    when: turn-starts, if: alone, uses: 1, effects: [{do: give, status: exhausted, turns: 1}]}
  hums: {name: Hums, art: 🎵, text: It is your own theme tune. You think that it is in your head., knack: sneaking,
    when: survives, if: winded, uses: 1, effects: [{do: give, to: self, status: deaf, turns: 1}]}
  trigger-happy: {name: Fidgets, art: 🫨, text: What does this bit do? Oh., knack: wits,
    when: rolls-one, effects: [{do: unload}]}

goals:
  ballad: {name: Get Into a Ballad, art: 🪕, text: The minstrel says he needs at least three verses., deed: slay, times: 3}
  heirloom: {name: Grandad’s Old Weapon, art: ⚔️, text: You promised it would not just hang on a wall.,
    deed: slay-by-melee, times: 2}
  fairground: {name: Split the Arrow, art: 🧸, text: The Sheriff said you could not hit a barn.,
    deed: slay-by-shot, times: 2}
  giant: {name: Somebody Your Own Size, art: 🦣, text: You are tired of being called ‘little one’., deed: slay-giant}
  last-word: {name: Have the Last Word, art: 🎬, text: You have a line ready and everything., deed: last-blow}
  untouchable: {name: Keep the Shirt Clean, art: 👔, text: It is borrowed., deed: unhurt, times: 2}
  dancer: {name: Those Dancing Lessons, art: 🩰, text: Your parents must never think they were wasted., deed: dodge, times: 5}
  whisker: {name: Live Dangerously, art: 🪒, text: Your family motto is ‘Perhaps Not’., deed: close-shave}
  scar: {name: A Scar With a Story, art: 🤕, text: Your only one so far is from opening an oyster., deed: limp-home}
  parents: {name: Something to Write Home About, art: 🏅, text: Your sister has slain a dragon and will not stop mentioning it., deed: mvp}
  magpie: {name: Plunder for Mother, art: 🎁, text: She says that your cousin sent a whole galleon., deed: loot}
  lucky: {name: Prove the Fortune-Teller Wrong, art: 🔮, text: She looked at your palm and gave you a refund.,
    deed: six, times: 2}
  know-how: {name: Brains Before Brawn, art: 🧠, text: Somebody here has to think., deed: pass, times: 2}
  humble: {name: Learn From Your Mistakes, art: 📓, text: First you will need some., deed: one, times: 2}
  turtle: {name: Come Home Safe, art: 🐢, text: You swore that you would be careful. Twice., deed: fortify, times: 2}
  show-off: {name: Do Your Own Stunts, art: 🎪, text: The circus is hiring., deed: stunt}

# An item gives advantage on challenges of its knack. Its owner may propose another use.
items:
  umbrella: {name: Bent Umbrella, art: ☂️, knack: agility, text: For leaving by the window with dignity.}
  rope: {name: Rope That Helps, art: 🪢, knack: agility, text: It ties itself if you say please.}
  skates: {name: One Roller Skate, art: 🛼, knack: agility, text: For crossing a ballroom in one lunge.}
  balloon: {name: Stubborn Balloon, art: 🎈, knack: agility, text: It takes most of your weight.}
  ladder: {name: Pocket Ladder, art: 🪜, knack: agility, text: It unfolds for longer than it should.}
  spinach: {name: Tin of Greens, art: 🥫, knack: muscle, text: One forkful and you can weigh anchor by hand.}
  gloves: {name: Ogre’s Mittens, art: 🧤, knack: muscle, text: They remember being strong.}
  magnet: {name: Greedy Magnet, art: 🧲, knack: muscle, text: It pulls when you pull.}
  brick: {name: Trusty Brick, art: 🧱, knack: muscle, text: Opens most things.}
  plunger: {name: Royal Plunger, art: 🪠, knack: muscle, text: By appointment. It has boarded three ships.}
  box: {name: Cardboard Box, art: 📦, knack: sneaking, text: Marked RUM. You will be carried anywhere.}
  socks: {name: Smuggler’s Slippers, art: 🩰, knack: sneaking, text: Your footsteps arrive a minute after you.}
  moustache: {name: False Moustache, art: 🥸, knack: sneaking, text: Your own mother asks who you are.}
  plant: {name: Potted Fern, art: 🪴, knack: sneaking, text: Every palace corridor has one. This one walks.}
  candle: {name: Dark Candle, art: 🕯️, knack: sneaking, text: Light it and the room gets dimmer.}
  cake: {name: Slice of Cake, art: 🍰, knack: charm, text: There is a file in it. There always is.}
  puppy-eyes: {name: Picture of a Puppy, art: 🐶, knack: charm, text: It has stopped two duels and a small war.}
  rose: {name: Everlasting Rose, art: 🌹, knack: charm, text: It smells of whatever they miss most.}
  badge: {name: Official-Looking Badge, art: 📛, knack: charm, text: It says INSPECTOR. It does not say of what.}
  fiddle: {name: Tiny Fiddle, art: 🎻, knack: charm, text: Makes any excuse sound tragic.}
  glass: {name: Magnifying Glass, art: 🔍, knack: wits, text: Clues glow slightly.}
  skull: {name: Know-All Skull, art: 💀, knack: wits, text: "It gives hints, and sighs."}
  map: {name: Map of Everywhere, art: 🗺️, knack: wits, text: The writing is extremely small.}
  abacus: {name: Gossiping Abacus, art: 🧮, knack: wits, text: It puts two and two together.}
  cookie: {name: Fortune Cookie, art: 🥠, knack: wits, text: It says BEWARE THE ONE-LEGGED MAN and then gives his address.}
  key: {name: Nearly Right Key, art: 🗝️, knack: craft, text: Fits any lock if you jiggle it.}
  string: {name: Ball of String, art: 🧵, knack: craft, text: Enough to rig a ship or leave a labyrinth.}
  glue: {name: Pot of Snail Glue, art: 🐌, knack: craft, text: The snail is included.}
  spoon: {name: Many-Bladed Spoon, art: 🥄, knack: craft, text: It has dug out of five prisons and done the soup.}
  scissors: {name: Left-Handed Scissors, art: ✂️, knack: craft, text: They join things together.}
  acorn: {name: Impatient Acorn, art: 🌰, knack: nature, text: Stand well back after planting.}
  shell: {name: Translating Shell, art: 🐚, knack: nature, text: Hold it to your ear and animals make sense.}
  carrot: {name: Perfect Carrot, art: 🥕, knack: nature, text: Any beast will follow it.}
  compass: {name: Homesick Compass, art: 🧭, knack: nature, text: It points along the safest path.}
  cloud: {name: Pet Raincloud, art: 🌧️, knack: nature, text: House-trained. Nearly.}
  teddy: {name: One-Eared Bear, art: 🧸, knack: nerve, text: He lost the ear at the Siege of Port Swagger and never speaks of it.}
  blanket: {name: Hero’s Blanket, art: 🛏️, knack: nerve, text: It is very nearly a cape.}
  drum: {name: Marching Drum, art: 🥁, knack: nerve, text: Your legs go forward whatever you think.}
  chilli: {name: Pickled Courage, art: 🥒, knack: nerve, text: Nothing is frightening after the taste.}
  letter: {name: Letter From Home, art: 💌, knack: nerve, text: "It says to come back with your shield, or at least to write."}

sprites:
  # For a dungeon master to drop anywhere
  fire: {name: Fire, art: 🔥}
  chest: {name: Chest, art: "box:squishy-eggs/chest"}
  open-chest: {name: Open chest, art: "box:squishy-eggs/chest-open"}
  goo: {name: Goo, art: "box:squishy-eggs/goo", blocks: false, slows: true}
  jam: {name: Jam, art: "box:squishy-eggs/jam", blocks: false, slows: true}
  web: {name: Cobweb, art: 🕸️, blocks: false, slows: true}
  gate: {name: Gate, art: "box:squishy-eggs/gate"}
  lever: {name: Lever, art: "box:squishy-eggs/lever"}
  door: {name: Door, art: 🚪}
  signpost: {name: Signpost, art: 🪧}
  key: {name: Key, art: 🗝️, blocks: false}
  coins:
    name: Dropped coins
    art: 🪙
    blocks: false
    found: {text: "{hero} steps on something that goes clink. Ten gold!", then: {gold: 10}}
  berries:
    name: Marsh berries
    art: 🫐
    blocks: false
    found: {text: "{hero} picks some berries, and hardly eats any.", then: {give: [marsh-berries]}}
  potion:
    name: Lost potion
    art: 🧪
    blocks: false
    found: {text: "{hero} finds a healing potion. It has only been licked once.", then: {give: [healing-potion]}}

  # Who and what turns up in every chapter
  nest: {name: The squishy eggs, art: "box:squishy-eggs/nest"}
  empty-nest: {name: Empty nest, art: "box:squishy-eggs/nest-empty"}
  yellow-egg: {name: Hum, art: "box:squishy-eggs/egg-yellow"}
  pink-egg: {name: Giggle, art: "box:squishy-eggs/egg-pink"}
  blue-egg: {name: Hic, art: "box:squishy-eggs/egg-blue"}
  granny: {name: Granny Cluck, art: 🐔}
  mayor: {name: Mayor Trotter, art: 🐖}
  mr-swift: {name: Mr Swift, art: 🐢}
  king: {name: King Gumbo, art: 🐊}
  baroness: {name: Baroness von Brrr, art: 🐧}

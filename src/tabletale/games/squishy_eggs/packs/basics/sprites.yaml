sprites:
  # For a dungeon master to drop anywhere
  fire: {name: Fire, art: 🔥, text: "Crackle, crackle. If only somebody had brought marshmallows."}
  chest: {name: Chest, art: "box:squishy-eggs/chest", text: "You knock. Nobody is in."}
  open-chest: {name: Open chest, art: "box:squishy-eggs/chest-open", text: "Nothing left but a moth, and he lives here."}
  goo: {name: Goo, art: "box:squishy-eggs/goo", blocks: false, slows: true}
  jam: {name: Jam, art: "box:squishy-eggs/jam", blocks: false, slows: true}
  web: {name: Cobweb, art: 🕸️, blocks: false, slows: true}
  gate: {name: Gate, art: "box:squishy-eggs/gate", text: "It says PUSH. Underneath, it says ONLY JOKING."}
  lever: {name: Lever, art: "box:squishy-eggs/lever", text: "A label says DO NOT PULL. It is worn smooth from all the pulling."}
  door: {name: Door, art: 🚪, text: "You peep through the keyhole. Something peeps back. Oh, it is only the shine on the handle."}
  signpost: {name: Signpost, art: 🪧, text: "One side says THIS WAY. The other side says NO, THE OTHER WAY."}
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
  nest: {name: The squishy eggs, art: "box:squishy-eggs/nest", text: "“Hmmm.” “Tee hee.” “Hic!” They wobble when you poke them."}
  empty-nest: {name: Empty nest, art: "box:squishy-eggs/nest-empty", text: "Three little dents. One of them is still jiggling."}
  yellow-egg: {name: Hum, art: "box:squishy-eggs/egg-yellow", text: "“Hmm, hmm, hmmm.” It tickles your ear."}
  pink-egg: {name: Giggle, art: "box:squishy-eggs/egg-pink", text: "“Tee hee!” You had not even said anything."}
  blue-egg: {name: Hic, art: "box:squishy-eggs/egg-blue", text: "He is perfectly quiet. He is perfectly still. “HIC!”"}
  granny: {name: Granny Cluck, art: 🐔, text: "“Stand up straight, dear. Have you had breakfast? Have another.”"}
  mayor: {name: Mayor Trotter, art: 🐖, text: "“I am very busy being important. Do watch, if you like.”"}
  mr-swift: {name: Mr Swift, art: 🐢, text: "“Hel…” he says. You will have to come back for the rest."}
  king: {name: King Gumbo, art: 🐊, text: "“Look what I can do!” He sits down. He is so proud."}
  baroness: {name: Baroness von Brrr, art: 🐧, text: "“It is Brrr with three Rs. You must shiver as you say it.”"}

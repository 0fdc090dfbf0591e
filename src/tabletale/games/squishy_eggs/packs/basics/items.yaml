# Everything that a party can carry is here, so that it means the same in every chapter.
items:
  # What the classes start with
  rusty-sword: {name: Rusty Sword, art: 🗡️, verb: Swing, damage: 8, price: 20, text: "Mostly rust, but the rust is very heavy."}
  wooden-crossbow: {name: Wooden Crossbow, art: 🏹, verb: Shoot, damage: 5, range: 4, price: 20, text: "Its bolts have corks on the end. Thwop!"}
  old-mace: {name: Old Mace, art: 🔨, verb: Bonk, damage: 3, price: 10, text: "Also good for cracking nuts."}
  ring-of-fire: {name: Ring of Fire, art: 🔥, verb: Cast, damage: 3, range: 3, area: 2, price: 20, text: "Toasts every monster nearby, and never a friend."}

  # Weapons and spells
  frying-pan: {name: Frying Pan, art: 🍳, verb: Bong, damage: 9, push: 2, price: 70, text: "Sends a monster sliding, with a lovely bong."}
  conker-sling: {name: Conker Sling, art: 🌰, verb: Fling, damage: 6, range: 5, price: 80, text: "The conker is on a string, so you get it back."}
  bubble-wand: {name: Bubble Wand, art: 🫧, verb: Blow, damage: 4, range: 4, area: 2, price: 90, text: "Great big bubbles that go off like drums."}
  stale-loaf: {name: Very Stale Loaf, art: 🥖, verb: Whack, damage: 11, push: 1, price: 130, text: "Baked a hundred years ago. Do not bite."}
  boomerang: {name: Homesick Boomerang, art: 🪃, verb: Throw, damage: 8, range: 4, price: 150, text: "It cannot bear to be away for long."}
  pepper-sneeze: {name: Pepper Sneeze, art: 🌶️, verb: Sneeze, damage: 5, range: 4, area: 2, push: 1, price: 170, text: "A spell with only one word. The word is ATCHOO."}
  thunder-guitar: {name: Thunder Guitar, art: 🎸, verb: Strum, damage: 14, range: 2, push: 2, price: 220, text: "It knows one chord, and one is plenty."}
  rainbow-bow: {name: Rainbow Bow, art: 🌈, verb: Shoot, damage: 10, range: 6, price: 240, text: "Seven colours, all of them pointy."}
  pocket-comet: {name: Pocket Comet, art: ☄️, verb: Cast, damage: 7, range: 5, area: 2, price: 250, text: "Let it out for a run. It comes when you whistle."}
  swordfish: {name: Retired Swordfish, art: 🐟, verb: Swish, damage: 16, range: 2, push: 1, price: 260, text: "He does the fencing. You just hold the tail."}
  bath-cannon: {name: Bath Toy Cannon, art: 🔫, verb: Squirt, damage: 12, range: 6, price: 280, text: "Always gets them right in the ear."}
  conjuring-hat: {name: Conjuring Hat, art: 🎩, verb: Cast, damage: 8, range: 5, area: 2, price: 300, text: "Rabbits. So many rabbits."}
  squeaky-bat: {name: Squeaky Bat, art: 🏏, verb: Squeak, damage: 18, range: 2, push: 2, price: 320, text: "It does not hurt. It is just so embarrassing."}
  sunbeam: {name: Bottled Sunbeam, art: 🔆, verb: Shine, damage: 14, range: 6, price: 340, text: "Point it away from the chocolate."}
  tame-echo: {name: Tame Echo, art: 📣, verb: Shout, damage: 9, range: 5, area: 2, push: 1, price: 360, text: "Knocks them over. Over. Over."}

  # Thrown once
  custard-pie: {name: Custard Pie, art: 🥧, verb: Splat, damage: 7, range: 3, once: true, price: 14, text: "One throw. Aim for the face."}
  giant-snowball: {name: Giant Snowball, art: ❄️, verb: Roll, damage: 6, range: 4, area: 1, push: 2, once: true, price: 30, text: "One roll, and everything goes over like skittles."}
  firework: {name: Firework, art: 🧨, verb: Light, damage: 9, range: 6, area: 2, once: true, price: 60, text: "One bang. Everybody says “Oooh.”"}

  # Potions and snacks
  healing-potion: {name: Healing Potion, art: 🧪, verb: Drink, heal: 5, price: 20, text: "Tastes of strawberries, and a bit of pond."}
  big-healing-potion: {name: Big Healing Potion, art: 🍯, verb: Drink, heal: 10, price: 50, text: "Honey, mostly. Sticks you back together."}
  fizzy-pop: {name: Fizzy Pop, art: 🥤, verb: Slurp, actions: 2, price: 30, text: "Two more actions, then one enormous burp."}
  hot-cocoa: {name: Pot of Cocoa, art: ☕, verb: Share, heal: 5, area: 2, price: 50, text: "Enough for every friend close by."}
  birthday-cake: {name: Birthday Cake, art: 🎂, verb: Share, heal: 10, area: 4, price: 110, text: "It is always somebody's birthday somewhere."}
  marsh-berries: {name: Marsh Berries, art: 🫐, verb: Eat, heal: 3, price: 6, text: "They turn your tongue blue for a week."}

  # Gear
  bucket-helmet: {name: Bucket Helmet, art: 🪣, armor: 1, price: 90, text: "Softens every blow. Makes your voice go boomy."}
  bouncy-boots: {name: Bouncy Boots, art: 🥾, movement: 1, price: 40, text: "One more step in every move. Boing."}
  ice-skates: {name: Ice Skates, art: ⛸️, movement: 2, price: 90, text: "Two more steps in every move. Brakes not included."}
  stout-umbrella: {name: Stout Umbrella, art: ☂️, armor: 2, price: 240, text: "Keeps off rain, hail and medium-sized sheep."}
  cushion-hat: {name: Cushion Hat, art: 👒, armor: 1, price: 60, text: "Softens every blow. The tassels get in your soup."}
  roller-slippers: {name: Roller Slippers, art: 🛼, movement: 3, price: 150, text: "Three more steps in every move, and so cosy."}
  lucky-sock: {name: The Mayor's Left Sock, art: 🧦, movement: 1, text: "One more step in every move. You are trying to get away from the smell."}

  # Things for the story
  sticky-buns: {name: Sticky Buns, art: 🥯, text: "Nobody can be cross with a mouth full of these."}
  feather-duster: {name: Feather Duster, art: 🪶, text: "For dusting. Or, in an emergency, tickling."}

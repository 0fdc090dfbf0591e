chapter:
  title: Mount Kettle
  start: foothills
  next: chapter-3
  remembers: [eggs-rescued, king-invited, newt-friends, found-sock]
  kit:
    gold: 45
    items:
      warrior: [frying-pan, healing-potion]
      rogue: [conker-sling, healing-potion]
      wizard: [bubble-wand, healing-potion]
  store:
    name: Mr Swift's Winter Sale
    keeper: mr-swift
    greeting: “Hurry… hurry… hurry. The sale… ends… in only… nine years.”
    wares:
      healing-potion: 20
      giant-snowball: 30
      big-healing-potion: 50
      hot-cocoa: 50
      bucket-helmet: 90
      ice-skates: 90
      stale-loaf: 130
      boomerang: 150
      pepper-sneeze: 170
  endings:
    - when: {flags: [baroness-stays]}
      title: Ice cream for everyone
      art: 🍦
      text: >-
        The snow melts. Far below, a penguin opens a shop, and the queue goes twice round the village. You
        would love to join it. But the warm eggs are floating up the steam like balloons, and you are
        holding on. “Tee hee,” says Giggle. Up you go!
    - title: Full steam ahead
      art: 🫖
      text: >-
        The snow melts. Far below, a penguin sails home on the last iceberg, waving her hanky. You would
        wave back, but your hands are full. The warm eggs are floating up the steam like balloons, and you
        are holding on. “Tee hee,” says Giggle. Up you go!

sprites:
  sledge: {name: Sledge, art: 🛷, text: "It has two speeds: stopped, and far too fast."}
  snowdrift: {name: Snowdrift, art: ❄️, blocks: false, slows: true}
  slush: {name: Melted ice cream, art: 🍨, blocks: false, slows: true}
  snowy-pine: {name: Snowy pine, art: 🌲, text: "It is holding a lot of snow, and its arms are getting tired."}
  goat: {name: Nanny Gruff, art: 🐐, text: "“I haven't ea-a-aten anything,” she says. Half a map is hanging out of her mouth."}
  ice-block: {name: Block of ice, art: 🧊, text: "You pull a face in it. The face stays there for quite a while."}
  postbox: {name: Postbox, art: 📮, text: "It says NEXT COLLECTION: SPRING."}
  stoker: {name: Clinker the Stoker, art: 🦡, text: "“I'm a white badger, really. The stripes are soot.”"}
  ember: {name: Ember, art: 🐉, text: "“I'b a very fierce dragod,” she says. “Have you got a tissue?”"}
  crystals: {name: Singing crystals, art: 💎, text: "Ting! Tang! The big one goes tong."}
  cart: {name: Coal trolley, art: 🛒, text: "One wheel wants to go a different way from the others."}
  menu: {name: List of flavours, art: 📋, text: "Today's special is sardine. So is tomorrow's."}
  stove: {name: The Great Stove, art: 🪵, text: "It is as big as a house, and as cold as a dog's nose."}
  counter: {name: Ice cream counter, art: 🍧, text: "A hundred clean spoons, all in a row."}

chapter:
  title: Mount Kettle
  start: foothills
  next: chapter-3
  remembers: [eggs-rescued, king-invited, newt-friends, found-sock, beaver-friend]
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

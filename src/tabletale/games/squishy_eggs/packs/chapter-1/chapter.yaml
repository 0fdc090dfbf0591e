chapter:
  title: Puddlewick Marsh
  start: village
  next: chapter-2
  kit: {gold: 10}
  store:
    name: Mr Swift's Speedy Shop
    keeper: mr-swift
    greeting: “Welcome… to… my… shop. Sorry… if I am talking… too fast.”
    wares:
      custard-pie: 14
      healing-potion: 20
      fizzy-pop: 30
      bouncy-boots: 40
      frying-pan: 70
      conker-sling: 80
      bubble-wand: 90
      bucket-helmet: 90
  endings:
    - when: {flags: [king-invited]}
      title: A crocodile comes to tea
      art: 🐊
      text: >-
        King Gumbo carries you all home on his back. He says sorry to Granny Cluck, and she knits him a
        cushion. But that night, the salty rain turns to snow. Three little eggs begin to shiver.
        “H-h-hic,” says the blue one.
    - title: Home, with a hiccup
      art: box:squishy-eggs/nest
      text: >-
        You march home with three eggs and a clinking purse. Granny Cluck counts the eggs over and over,
        just to enjoy it. But that night, the salty rain turns to snow. Three little eggs begin to shiver.
        “H-h-hic,” says the blue one.

chapter:
  title: Bathwater Bay
  start: beach
  next: chapter-5
  grump: 8
  remembers:
    - baroness-stays
  kit:
    gold: 70
    grow_to: 2
    items:
      warrior: [thunder-guitar, stout-umbrella, big-healing-potion]
      rogue: [rainbow-bow, stout-umbrella, big-healing-potion]
      wizard: [pocket-comet, stout-umbrella, big-healing-potion, big-healing-potion]
  store:
    name: Mr Swift's Bucket and Spade
    keeper: mr-swift
    greeting: “Get them… while… they're… hot. Oh. They… were… hot.”
    wares:
      fizzy-pop: 30
      big-healing-potion: 50
      firework: 60
      birthday-cake: 110
      roller-slippers: 150
      stout-umbrella: 240
      pocket-comet: 250
      swordfish: 260
      bath-cannon: 280
  endings:
    - when: {flags: [kept-splash]}
      title: A splash in your pocket
      art: 💦
      text: >-
        The waves crash all the way home, and your pocket crashes along with them. On the sand lies one
        white feather, and a ticket to a funfair. Giggle has never seen a funfair. She is already halfway
        there.
    - title: Eight arms, all waving
      art: 🦑
      text: >-
        The Admiral rows you ashore, with all the oars at once. On the sand lies one white feather, and a
        ticket to a funfair. “Hold on, Hush,” hums Hum. “We're coming.” Giggle is already halfway there.

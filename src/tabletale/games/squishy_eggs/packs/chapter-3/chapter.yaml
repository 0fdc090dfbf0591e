chapter:
  title: The Top of the Sky
  start: landing
  next: chapter-4
  grump: 7
  remembers:
    - saved-button
    - frog-friends
    - king-invited
    - king-paid
    - sock-returned
    - saw-painting
    - snowman-friend
    - stove-lit
    - baroness-stays
    - baroness-home
  kit:
    gold: 85
    items:
      warrior: [stale-loaf, bucket-helmet, healing-potion]
      rogue: [boomerang, bucket-helmet, healing-potion]
      wizard: [bubble-wand, bucket-helmet, healing-potion]
  store:
    name: Mr Swift's Sky-High Prices
    keeper: mr-swift
    greeting: “Everything… must… go. But… there is… no… rush.”
    wares:
      fizzy-pop: 30
      big-healing-potion: 50
      firework: 60
      bucket-helmet: 90
      birthday-cake: 110
      thunder-guitar: 220
      rainbow-bow: 240
      stout-umbrella: 240
      pocket-comet: 250
  endings:
    - when: {flags: [whales-visit, king-invited]}
      title: The biggest tea party ever
      art: 🫖
      text: >-
        Now, every Sunday, four whales swim down from the sky for tea. Granny Cluck knits bigger and
        bigger hats. King Gumbo pours, sitting comfortably. But he always has one cup left over. The
        babies keep laying an extra place. Whoever can it be for?
    - when: {flags: [whales-visit]}
      title: Whales on Tuesdays
      art: 🐳
      text: >-
        Now, once a week, four whales swim down from the sky to see Granny Cluck. She still tries to sit
        on them. And when it rains in Little Wobbling, the rain tastes only of rain. But when the babies
        sing, they still leave a little gap at the end. Whoever can it be for?
    - title: Granny Cluck learns to fly
      art: 🐔
      text: >-
        Granny Cluck packs her knitting and moves to the sky. She always said that hens could fly, given a
        whale. You visit by rainbow whenever you like. She knits three bobble hats, and the babies ask for
        one more. A green one. Whoever can it be for?

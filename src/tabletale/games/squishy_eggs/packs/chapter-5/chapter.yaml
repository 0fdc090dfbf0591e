chapter:
  title: The Unfunny Fair
  start: turnstile
  next: chapter-6
  grump: 9
  remembers:
    - admiral-friend
  kit:
    gold: 80
    grow_to: 3
    items:
      warrior: [swordfish, stout-umbrella, big-healing-potion]
      rogue: [bath-cannon, stout-umbrella, big-healing-potion]
      wizard: [pocket-comet, stout-umbrella, big-healing-potion, big-healing-potion]
  store:
    name: Mr Swift's Quick Snacks
    keeper: mr-swift
    greeting: “Roll… up. Roll… up. That is… two… ups.”
    wares:
      fizzy-pop: 30
      big-healing-potion: 50
      firework: 60
      birthday-cake: 110
      roller-slippers: 150
      stout-umbrella: 240
      bath-cannon: 280
      conjuring-hat: 300
      squeaky-bat: 320
  endings:
    - when: {flags: [joined-circus]}
      title: The greatest show on earth
      art: 🎪
      text: >-
        That night you are fired out of a cannon, to wild applause. It is pointing at the desert, which
        saves a walk. On the way over, Hic sees a white swan far below. He is so excited that he nearly
        hiccups. Nearly. Oh dear.
    - title: A joke for the road
      art: 🃏
      text: >-
        You leave the fair laughing behind you, and follow the white feathers south. The grass turns to
        sand. Something swoops by in the night, and a lid goes click. In the morning, Hic is very quiet. Oh
        dear.

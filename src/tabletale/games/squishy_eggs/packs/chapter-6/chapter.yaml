chapter:
  title: The Snoring Sands
  start: camp
  next: chapter-7
  grump: 10
  remembers:
    - joined-circus
  kit:
    gold: 90
    grow_to: 4
    items:
      warrior: [squeaky-bat, stout-umbrella, big-healing-potion]
      rogue: [bath-cannon, stout-umbrella, big-healing-potion]
      wizard: [conjuring-hat, stout-umbrella, big-healing-potion, big-healing-potion]
  store:
    name: Mr Swift's Last Stop
    keeper: mr-swift
    greeting: “Last… shop… for a hundred miles. Except… the next… one.”
    wares:
      fizzy-pop: 30
      big-healing-potion: 50
      firework: 60
      birthday-cake: 110
      roller-slippers: 150
      conjuring-hat: 300
      squeaky-bat: 320
      sunbeam: 340
      tame-echo: 360
  endings:
    - when: {flags: [snore-returned]}
      title: The bravest little whale
      art: 💤
      text: >-
        The whole desert rises and falls, fast asleep. Hic has no hiccup, but he is flying a little higher
        than before. Far ahead stands a thin white tower, with its head in a cloud. There is one light on.
        Somebody up there cannot sleep either.
    - title: Hic, hic, hooray
      art: box:squishy-eggs/whale-blue
      text: >-
        Hic hiccups all the way across the desert, just because he can. Great-Aunt Thunderfoot comes too,
        since she is up. Far ahead stands a thin white tower, with its head in a cloud. There is one light
        on. Somebody up there cannot sleep either.

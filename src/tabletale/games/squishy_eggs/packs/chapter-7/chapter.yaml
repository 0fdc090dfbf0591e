chapter:
  title: The Quiet Tower
  start: doorstep
  grump: 9
  remembers:
    - king-invited
    - yeti-friend
    - star-saved
    - hiccup-returned
    - snore-returned
    - joined-circus
    - kept-splash
    - best-joke
  kit:
    gold: 100
    grow_to: 5
    items:
      warrior: [squeaky-bat, stout-umbrella, big-healing-potion]
      rogue: [sunbeam, stout-umbrella, big-healing-potion]
      wizard: [conjuring-hat, stout-umbrella, big-healing-potion, big-healing-potion]
  store:
    name: The Swift Brothers' Closing Sale
    keeper: mr-swift
    greeting: “All nine… of us… came. We… set off… last year.”
    wares:
      fizzy-pop: 30
      big-healing-potion: 50
      firework: 60
      birthday-cake: 110
      roller-slippers: 150
      squeaky-bat: 320
      sunbeam: 340
      tame-echo: 360
  endings:
    - when: {flags: [duchess-godmother, king-invited]}
      title: One more cup
      art: 🫖
      text: >-
        At last, King Gumbo has nobody's cup left over. Everyone you ever helped comes to tea, and it is the
        noisiest party in history. Under the table, a swan and a small green whale are doing a jigsaw, and
        having a wonderful time. The End.
    - when: {flags: [duchess-godmother]}
      title: Hush's bit
      art: box:squishy-eggs/whale-green
      text: >-
        Whenever the sky gets too loud, Hush goes downstairs, and a swan puts the kettle on. And every
        night, four little whales sing their song. Hmm, tee hee, hic. Then everybody listens. You can hear
        it too, just before you fall asleep. The End.
    - title: Goodnight, everybody
      art: 🌙
      text: >-
        Granny Cluck knits a carpet as thick as a mattress, and a pair of swan-sized earmuffs. The Duchess sleeps
        for a month, and wakes up rather nice. Overhead, four little whales are tucked into one cot. Hmm,
        tee hee, hic. And then, the loveliest quiet. The End.

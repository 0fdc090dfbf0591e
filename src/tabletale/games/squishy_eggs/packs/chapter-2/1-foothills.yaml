sections:
  foothills:
    name: Snowed Under
    ground: snow
    store: true
    map: |
      o o T . . : . T o o o
      o T . . . : . . . T o
      T H H . . : : . H H T
      . H H . . . : . H H .
      . . : . . . : . : . .
      . . : : : : : : : . .
      . . . . . : . . . + +
      ~ ~ . . . : . . . + .
      ~ ~ ~ . . : L L . + T
      ~ ~ ~ T . : . . T + T
    start: [F7, E7, G7, F8]
    sprites:
      - {sprite: nest, at: E5}
      - {sprite: granny, at: D5}
      - {sprite: mayor, at: C7}
      - {sprite: mr-swift, at: J5}
      - {sprite: sledge, at: G2}
      - {sprite: lift-chair, at: I2}
      - {sprite: king, at: E2, when: {flags: [king-invited]}}
    guide:
      - block: read
        art: 🏔️
        text: >-
          Mount Kettle has always kept the village warm. Today there is no steam from its spout. The salty
          rain has turned to snow. The three squishy eggs, Hum, Giggle and Hic, are wearing three bobble
          hats each. They are still shivering.
      - block: read
        when: {unless: [eggs-rescued]}
        speaker: mayor
        text: >-
          “New heroes? Splendid! These eggs fell out of the sky one day. They have already been sat
          on by a crocodile, so do be careful. Here is the village's rainy day money. Snow counts.”
        then: {gold: 30}
      - block: read
        when: {most: 1}
        speaker: granny
        text: “Up a mountain, all by yourself? Not without a pot of my honey, you don't.”
        then: {give: [big-healing-potion]}
      - block: read
        when: {flags: [beaver-friend]}
        art: 🦫
        text: >-
          There is a label on the sledge. “Built this for you, for saving my dam. It was going to be a
          shelf. Love, Mr Plank.” He has tucked a potion under the seat.
        then: {give: [healing-potion]}
      - block: note
        text: >-
          Shiver as you read. The best weapons here take saving for, and Mr Swift turns up again before
          the end. The new trick in this chapter is choosing whom to hit first: some monsters shield, mend
          or make the others.
      - block: ask
        ideas:
          - id: granny
            label: Talk to Granny Cluck
            art: 🐔
            approaches: [talk]
            at: granny
            speaker: granny
            text: >-
              “I've sat on them until my tail went numb, and it's no use. A cold egg never hatches, dears.
              There's a stove inside that mountain. Take my babies up there and get it lit. There's the
              chairlift, if you trust it. Or the pass, if you can keep Hic QUIET!”
            then: {flags: [knows-stove]}
          - id: sock
            label: Give the Mayor his sock
            art: 🧦
            approaches: [give]
            words: [sock]
            at: mayor
            kind: true
            speaker: mayor
            when: {has: [lucky-sock]}
            text: >-
              “Reginald!” cries the Mayor, and kisses it. Then he has to sit down for a bit. “Take sixty
              gold. Take a medal! No, I need the medal.”
            then: {take: [lucky-sock], gold: 60, flags: [sock-returned]}
          - id: mayor
            label: Ask why the Mayor hops
            art: 🐖
            approaches: [talk]
            words: [hop]
            at: mayor
            speaker: mayor
            when: {unless: [found-sock]}
            text: >-
              “One warm foot, that's why! And I'll tell you something odd. I fell on my face
              just now, and the snow up that way tastes of vanilla.”
          - id: king
            label: Say hello to King Gumbo
            art: 🐊
            approaches: [talk, befriend]
            words: [hello]
            at: king
            speaker: king
            when: {flags: [king-invited]}
            text: >-
              “Friends! I have had thirty teas since you asked me. I made you this cocoa myself. The lumps
              are supposed to be there. If you are ever in trouble, just shout.”
            then: {give: [hot-cocoa]}
          - id: onward
            label: Pull the sledge uphill
            art: 🛷
            approaches: [force, athletics]
            words: [pull sledge, uphill, mountain]
            at: sledge
            when: {flags: [knows-stove]}
            text: You tuck the eggs into the sledge and set off. Crunch, crunch, crunch.
            then: {go: pass}
          - id: chairlift
            label: Ride the old chairlift
            art: 🚡
            words: [chairlift, chair, lift]
            at: lift-chair
            when: {flags: [knows-stove]}
            text: You put an egg on each lap, and try not to look down. Giggle looks down, and loves it.
            then: {go: chairlift}

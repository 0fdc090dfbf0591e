sections:
  village:
    name: Little Wobbling
    store: true
    map: |
      T T H H . , H H H . T
      T . H H . . H H H . T
      . , . : , . . : . . .
      . : : : : : : : . , .
      , . . : . . . : . . .
      . . . : . , . : : : :
      + + + : : : : : . . .
      , , + . . : . . . ~ ~
      , , + . . : . , ~ ~ ~
      T , + . . : . T ~ ~ ~
    start: [E7, F7, G7, F8]
    sprites:
      - {sprite: empty-nest, at: F5}
      - {sprite: granny, at: E5}
      - {sprite: mayor, at: B5}
      - {sprite: mr-swift, at: I5}
      - {sprite: signpost, at: K5}
      - {sprite: coins, at: I7}
    guide:
      - block: read
        art: box:squishy-eggs/nest-empty
        text: >-
          Last week, three eggs fell out of the sky. They did not crack. They bounced! The yellow one
          hums. The pink one giggles. The blue one has hiccups. It has rained ever since, and the rain
          tastes salty. And this morning, the nest is empty.
      - block: read
        when: {most: 1}
        speaker: granny
        text: “Only one of you? Then you had better have this, dear. Drink it if you feel wobbly.”
        then: {give: [healing-potion]}
      - block: note
        text: >-
          Let everyone say who they are, walk to the coins and poke about. Granny clucks when she is
          upset. Mr Swift speaks as slowly as your players can bear. The rain is the tears of the eggs'
          mother: keep that under your hat until chapter three.
      - block: ask
        ideas:
          - id: granny
            label: Talk to Granny Cluck
            art: 🐔
            approaches: [talk]
            at: granny
            speaker: granny
            text: >-
              “My Hum! My Giggle! My little Hic! I only got off them to put the kettle on. Something with
              a long tail took them to the marsh, and it kept saying OW. Bring them home, dears. You may
              take one thing from my basket.”
            then: {flags: [met-granny]}
          - id: mayor
            label: Talk to the Mayor
            art: 🐖
            approaches: [talk]
            at: mayor
            speaker: mayor
            text: >-
              “Eggs? Yes, yes, dreadful. But have you heard the REAL news? My left sock is missing! A
              magpie took it into the wood. Here is ten gold. Do keep an eye out. Or a nose.”
            then: {gold: 10}
      - block: ask
        when: {flags: [met-granny], unless: [chose-gift]}
        text: What do you take from the basket?
        ideas:
          - id: buns
            label: Take the sticky buns
            art: 🥯
            words: [bun]
            at: granny
            speaker: granny
            text: “Good choice. Half the trouble in this world is somebody who has missed lunch.”
            then: {give: [sticky-buns], flags: [chose-gift]}
          - id: duster
            label: Take the feather duster
            art: 🪶
            words: [duster, feather]
            at: granny
            speaker: granny
            text: “I grew that myself. Mind where you point it. It is terribly tickly, especially for newts.”
            then: {give: [feather-duster], flags: [chose-gift]}
      - block: ask
        when: {flags: [chose-gift]}
        ideas:
          - id: onward
            label: Follow the hiccups
            art: 👣
            words: [follow hiccups, marsh, set off, leave village]
            at: signpost
            text: Far away, over the reeds, something small goes “Hic!” Off you go.
            then: {go: bridge}

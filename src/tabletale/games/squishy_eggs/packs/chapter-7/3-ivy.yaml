sections:
  ivy:
    name: Up the Outside
    ground: cloud
    map: |
      _ _ _ # # # # . . . _
      _ _ . # # # # . . . :
      _ . . # # # # . . . _
      _ . . . . . . . . . ,
      . . , . . . . , . . _
      : . . . . _ . . . . _
      _ . . . _ _ _ . . . _
      _ _ . . _ _ _ _ . _ _
    start: [B6, C6, B5, C7]
    sprites:
      - {sprite: window, at: K2}
      - {sprite: coins, at: C2}
      - {sprite: potion, at: I8}
    monsters:
      - {monster: gargoyle, at: H4}
      - {monster: candle, at: I2}
      - {monster: gargoyle, at: H6, when: {fewest: 2}}
      - {monster: slipper, at: F4, when: {fewest: 3}}
      - {monster: gargoyle, at: J3, when: {fewest: 3}}
      - {monster: candle, at: J6, when: {fewest: 4}}
    guide:
      - block: read
        art: 🗿
        text: >-
          You climb until the birds are below you, and flop on to a balcony of cloud. A stone face is
          sticking out its tongue. It has a cork in its mouth. It has not had a gargle for weeks, and it is
          full right up to the ears.
      - block: note
        text: >-
          Gargoyles are hard to hit, and slow. From round three the corks can be pulled. Everybody should
          gargle.
      - block: ask
        when: {fight: true, round: 3, present: [gargoyle]}
        ideas:
          - id: cork
            label: Pull out the cork
            art: 🍾
            words: [cork, pull, gargle]
            kind: true
            test: cork
      - block: test
        id: cork
        name: pull out the cork
        skill: strength
        repeatable: true
        reward: {befriend: [gargoyle], flags: [corks-pulled]}
        critical_success:
          text: >-
            POP! Out come three weeks of rain, two tennis balls and a shower of coins. {hero} stays
            perfectly dry.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            {hero} puts a foot on its chin, and tugs. GLUGGLE-UGGLE-UGGLE. “Oh, that's the stuff,” it says.
        failure:
          text: "{hero} pulls its nose by mistake. It is a long time since anybody did."
          again:
            - "The cork squeaks. “Shh!” says the whole tower."
        critical_failure:
          text: The cork comes out by itself, and {hero} is looking straight at it.
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🔔
        text: >-
          Just above you is a little round window. Inside, somebody is hanging upside down, and knitting a
          cover for a bell.
      - block: ask
        ideas:
          - id: onward
            label: Squeeze into the bell loft
            art: 🔔
            words: [window, loft, leave]
            at: window
            text: You go in head first, and land on something soft. Everything here is something soft.
            then: {go: loft}

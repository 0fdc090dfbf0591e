sections:
  hall:
    name: The Hall of Slippers
    ground: floor
    map: |
      # : # # # # # # # : #
      # . . . . . . . . . #
      # . . x . . . x . . #
      # . . . . . . . . . #
      # . . . . . . . . . #
      # . . x . . . x . . #
      # . . . . . . . . . #
      # # # # # : # # # # #
    start: [F7, E7, G7, F6]
    sprites:
      - {sprite: stairs, at: B1}
      - {sprite: window, at: J1}
      - {sprite: potion, at: B7}
    monsters:
      - {monster: slipper, at: E3}
      - {monster: clock, at: G2}
      - {monster: slipper, at: H4, when: {fewest: 2}}
      - {monster: slipper, at: C4, when: {fewest: 3}}
      - {monster: candle, at: I2, when: {fewest: 3}}
      - {monster: slipper, at: J5, when: {fewest: 4}}
    guide:
      - block: read
        art: 🥿
        text: >-
          The carpet comes up to your knees. A grandfather clock glares at you, with a scarf tied round his
          tick. “Outdoor SHOES!” he mouths. All along the wall, the slippers turn their toes towards you.
      - block: note
        text: >-
          The clock stays put, and winds up the others when they are hurt. From round three the party can
          take its shoes off. Then comes the last fork: the stairs, or the ivy.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🕯️
        text: A candle comes down the stairs in a nightcap, to see what all the quiet is about.
        then:
          spawn:
            - {monster: candle, at: B2}
      - block: ask
        when: {fight: true, round: 3, present: [slipper]}
        ideas:
          - id: shoes
            label: Take your shoes off
            art: 👞
            words: [shoes, boots, feet]
            kind: true
            test: shoes
      - block: test
        id: shoes
        name: get your shoes off while hopping
        skill: dexterity
        repeatable: true
        reward: {befriend: [slipper, clock], flags: [slippers-on]}
        critical_success:
          text: >-
            {hero} leaps out of both shoes, and lands in a slipper. Somebody had been keeping their savings
            in the toe.
          then: {gold: 25}
        success:
          from: 4
          text: >-
            {hero} lines the shoes up neatly. The slippers snuggle on to your feet. They only wanted to be
            worn.
        failure:
          text: It is a double knot. Who DID this?
          again:
            - "{hero} hops once round the hall, and ends up with both shoes on one foot."
        critical_failure:
          text: "{hero} gets one off, and tips half a desert on the carpet. The slippers go wild."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🗼
        text: >-
          There are nine hundred stairs, and they go through the library. Or there is a window, and some
          very strong ivy.
      - block: ask
        text: Up the inside, or up the outside?
        ideas:
          - id: stairs
            label: Take the stairs
            art: 📚
            words: [stairs, library, inside]
            at: stairs
            text: >-
              One, two, three… At six hundred, Giggle asks if you are nearly there, and you lose count.
            then: {go: reading-room}
          - id: ivy
            label: Climb the ivy
            art: 🌿
            words: [ivy, window, outside, climb]
            at: window
            text: >-
              Out you go. The whales fly alongside, telling you where to put your feet. They have never had
              feet.
            then: {go: ivy}

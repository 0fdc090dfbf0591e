sections:
  laundry:
    name: The Weather Laundry
    ground: cloud
    map: |
      _ _ . . . _ _ . . . _
      _ . . + + + . . . . _
      . . . . . . . . . . .
      : : . . ~ ~ . . + . .
      . . . . ~ ~ . . + : :
      . . . . . . . . . . .
      _ . . + + + . . , . _
      _ _ . . . _ _ . . _ _
    start: [B5, B4, C5, B6]
    sprites:
      - {sprite: mangle, at: G2}
      - {sprite: washer, at: J2}
      - {sprite: signpost, at: K5}
      - {sprite: puddle, at: D4}
      - {sprite: potion, at: D8}
    monsters:
      - {monster: fog, at: H4}
      - {monster: gust, at: G6}
      - {monster: thunder-ram, at: H7, when: {fewest: 2}}
      - {monster: fog, at: J6, when: {fewest: 3}}
      - {monster: gust, at: H2, when: {fewest: 3}}
      - {monster: sparkbee, at: J3, when: {fewest: 3}}
    guide:
      - block: read
        art: 🌫️
        text: >-
          This is where the weather gets washed. Rainbows drip on the line. But with all that crying,
          nothing will dry, and the fog has gone mouldy. It slides off its peg. “Who said DAMP?” it says,
          from all round you.
      - block: note
        text: >-
          Monsters near the fog are harder to hit, so deal with it first. From round three it can be wrung
          out. This way misses the meadow and the rainbow.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🐏
        text: >-
          The tumble dryer goes ping. Out steps a thunder ram, twice as fluffy as usual and crackling with
          temper.
        then:
          spawn:
            - {monster: thunder-ram, at: E3}
            - {monster: sparkbee, at: E6, when: {fewest: 4}}
      - block: ask
        when: {fight: true, round: 3, present: [fog]}
        ideas:
          - id: wring
            label: Wring out the fog
            art: 🧺
            words: [wring, squeeze, dry]
            kind: true
            test: wring
      - block: test
        id: wring
        name: wring out the fog
        skill: strength
        repeatable: true
        reward: {befriend: [fog]}
        critical_success:
          text: >-
            {hero} gives it such a twist that the wind gets caught up in it. Both come out fresh as daisies.
          then: {befriend: [gust]}
        success:
          from: 4
          text: >-
            {hero} twists. Out come three puddles and a lost sheepdog. “Ooh, I feel quite misty,” says the
            fog.
        failure:
          text: "{hero} cannot find which end is the end."
          again:
            - "{hero} squeezes one end, and it all goes to the other."
        critical_failure:
          text: "{hero} walks into the fog, and then into the mangle."
          then: {health: -1}
      - block: read
        when: {fight: false}
        speaker: washer
        text: >-
          “Thank you, my loves,” says a peacock, through a beakful of pegs. “I've one dry thing left in the
          whole sky, and you shall choose who gets it.”
      - block: ask
        when: {unless: [hanky-settled]}
        text: It is a hanky as big as a field.
        ideas:
          - id: hanky
            label: Save it for Mother Nimbus
            art: 🤧
            words: [hanky, mother, save]
            at: washer
            speaker: washer
            kind: true
            text: >-
              “That's right. Nobody ever stopped crying without a good blow.” You fold it over and over, and
              it just goes in a pocket.
            then: {flags: [hanky-settled, big-hanky]}
          - id: sell
            label: Swap it for the pocket money
            art: 💰
            words: [money, swap, gold]
            at: washer
            speaker: washer
            text: “It all comes out in the wash,” she says, and tips out a jar of very clean gold.
            then: {gold: 70, flags: [hanky-settled]}
      - block: ask
        when: {flags: [hanky-settled]}
        ideas:
          - id: onward
            label: Follow the drips
            art: 💧
            words: [drips, leave]
            at: signpost
            text: The sky turns dark blue. Ahead of you, something goes plink.
            then: {go: star-pond}

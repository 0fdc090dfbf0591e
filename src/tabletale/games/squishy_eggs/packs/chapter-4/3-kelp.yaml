sections:
  kelp:
    name: The Wavy Wood
    ground: marsh
    map: |
      T T . . T . . . T T T
      T . . . . . , . . . T
      . . . T . . . . T . .
      : : . . . . o . . : :
      . . . . . . . . . . .
      . . , . T . . . . , .
      T . . . . . . T . . T
      T T T . . T . . . T T
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: signpost, at: K4}
      - {sprite: potion, at: D7}
      - {sprite: coins, at: H1}
    monsters:
      - {monster: shark, at: H5}
      - {monster: pufferfish, at: F3}
      - {monster: pufferfish, at: G7, when: {fewest: 2}}
      - {monster: lobster, at: I6, when: {fewest: 2}}
      - {monster: shark, at: J3, when: {fewest: 3}}
      - {monster: gull, at: H2, when: {fewest: 3}}
      - {monster: pufferfish, at: F5, when: {fewest: 4}}
      - {monster: pufferfish, at: J3, when: {fewest: 2, most: 2}}
      - {monster: lobster, at: I2, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦈
        text: >-
          Under the sea there is a forest, and it is all waving at you. You wave back. This is a mistake.
          “Ith that DINNER?” says a shark. He has three hundred teeth, and one of them is wobbly.
      - block: note
        text: >-
          Pufferfish pop on whoever is beside them. The shark bites twice, but not hard, because of the
          tooth. From round three it can be pulled. Ask who at the table has a wobbly one.
      - block: ask
        when: {fight: true, round: 3, present: [shark]}
        ideas:
          - id: tooth
            label: Pull the wobbly tooth
            art: 🦷
            words: [tooth, pull]
            kind: true
            test: tooth
      - block: test
        id: tooth
        name: pull the wobbly tooth
        skill: strength
        repeatable: true
        reward: {befriend: [shark], flags: [shark-friend]}
        critical_success:
          text: >-
            Plink! {hero} pops it under a sponge, and the tooth fairy comes at once, in a snorkel. The shark
            goes halves.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            {hero} ties it to a passing turtle, and waits. Plink! “Sausages!” says the shark. “I can say
            sausages!”
        failure:
          text: “Not THAT one,” says the shark. There are two hundred and ninety-nine to go.
          again:
            - "{hero} ties a string to the tooth, and looks round for a door."
        critical_failure:
          text: “Say aah,” says {hero}, leaning in. The shark says “Ahm.”
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🔔
        text: >-
          A bell swings to and fro, without a ding. Hundreds of little fish line up in pairs. You seem to
          have joined the end of the line.
      - block: ask
        ideas:
          - id: onward
            label: Follow the fish to school
            art: 🐠
            words: [school, fish, leave]
            at: signpost
            text: A sardine holds your hand. It is the rule.
            then: {go: school}

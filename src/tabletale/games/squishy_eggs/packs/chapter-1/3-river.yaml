sections:
  river:
    name: The Slow, Slow River
    ground: marsh
    map: |
      T T ~ ~ ~ ~ ~ ~ ~ T T
      T . , . ~ ~ . . , . T
      . . . . = = . . . . .
      : : . . ~ ~ . o . : :
      . . . . ~ ~ . . . . .
      . o . . = = . . . , .
      T . , . ~ ~ . L . . T
      T T ~ ~ ~ ~ ~ ~ ~ T T
    start: [B4, B5, A4, A5]
    sprites:
      - {sprite: ferry, at: K4}
      - {sprite: beaver, at: J2}
      - {sprite: berries, at: C2}
    monsters:
      - {monster: leech, at: H3}
      - {monster: grub, at: H6}
      - {monster: grub, at: G2}
      - {monster: leech, at: I5, when: {fewest: 2}}
      - {monster: snail, at: G6, when: {fewest: 3}}
      - {monster: leech, at: J6, when: {fewest: 3}}
      - {monster: snail, at: J2, when: {fewest: 4}}
    guide:
      - block: read
        art: 🪱
        text: >-
          The lily pad carries you round one bend, and stops. Somebody has built a dam. “Passengers!” sighs
          a long, damp voice. “Oh, I do get so ATTACHED to passengers.” A leech puts on its lipstick and
          puckers up.
      - block: note
        text: >-
          Leeches go for whoever looks healthiest, and leave slime. They only want somebody to hold hands
          with. Hold the two little bridges. This way misses the wood and the gate, and comes up under the
          kitchen.
      - block: read
        when: {fight: true, round: 3, fewest: 2}
        art: 🐌
        text: >-
          “Is this the queue for the ferry?” asks a snail. It has been rushing to catch it since spring, and
          it is not going to stop now.
        then:
          spawn:
            - {monster: snail, at: D7}
            - {monster: leech, at: D2, when: {fewest: 4}}
      - block: ask
        when: {fight: true, round: 3, present: [leech]}
        ideas:
          - id: partners
            label: Dance with the leeches
            art: 💃
            words: [dance, partner]
            kind: true
            test: waltz
      - block: test
        id: waltz
        name: start a waltz
        skill: dexterity
        repeatable: true
        reward: {befriend: [leech]}
        critical_success:
          text: >-
            {hero} twirls a leech into the arms of a bulrush. It is love. The bulrush's family throws coins.
          then: {gold: 10}
        success:
          from: 4
          text: >-
            One, two, three, squelch. {hero} hands the leech over to a stick, and the stick does not mind a
            bit.
        failure:
          text: "{hero} treads on its foot. This is difficult, as it has none."
          again:
            - "One, two, three. One, two, three. One, two, SPLOSH."
        critical_failure:
          text: "{hero} gets a big wet kiss, and has to be peeled."
          then: {health: -1}
      - block: read
        when: {fight: false}
        speaker: beaver
        text: “Sorry about the dam,” says a beaver. “I only meant to put up a shelf.”
      - block: ask
        ideas:
          - id: beaver
            label: Ask about the King
            art: 🦫
            approaches: [talk]
            at: beaver
            speaker: beaver
            text: >-
              “He had me build him six chairs this week. Sat on each one, shouted OW, and ate it. I don't
              think it's the chairs, myself.”
      - block: ask
        when: {unless: [dam-settled]}
        text: The dam is in the way. What do you do?
        ideas:
          - id: carry
            label: Carry the ferry round
            art: 💪
            words: [carry, lift]
            at: ferry
            kind: true
            text: >-
              Heave, ho, drip. The dam is saved! “My shelf!” cries the beaver. “If you ever need anything
              built, slap the water twice.”
            then: {flags: [dam-settled, beaver-friend]}
          - id: pull
            label: Pull out the bottom stick
            art: 🪵
            words: [pull, stick]
            text: >-
              WHOOSH! Down comes the dam, and out wash thirty gold coins. “Oh well,” says the beaver. “It
              was a bit wonky.”
            then: {gold: 30, flags: [dam-settled]}
      - block: ask
        when: {flags: [dam-settled]}
        ideas:
          - id: onward
            label: Float on to the castle
            art: 🪷
            words: [float, castle, leave]
            at: ferry
            text: >-
              The river slides under a muddy wall, and into the dark. Somewhere overhead, something goes
              “Hic!”
            then: {go: cellar}

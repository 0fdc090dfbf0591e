sections:
  worries:
    name: The Tangle of Worries
    ground: cave
    map: |
      # # # # . . . # # # #
      # # . . . . . . . # #
      # . . . . . . . . . #
      # . . . . . . . . . #
      . . _ . . . . . _ . .
      . . _ _ . . . _ _ . .
      # . . . . . . . . . #
      # . . . . . . . . . #
      # # . . . . . . . # #
      # # # # . . . # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: web, at: E5}
      - {sprite: web, at: F6}
      - {sprite: web, at: G5}
      - {sprite: thundercloud, at: D3}
      - {sprite: thundercloud, at: H3}
      - {sprite: thundercloud, at: I8}
      - {sprite: night-light, at: C7}
      - {sprite: signpost, at: G1}
      - {sprite: fallen-star, at: J4}
    monsters:
      - {monster: fret, at: F3}
      - {monster: what-if, at: D4}
      - {monster: what-if, at: H4, when: {fewest: 2}}
      - {monster: sky-jelly, at: G4, when: {fewest: 2}}
      - {monster: what-if, at: J6, when: {fewest: 3}}
      - {monster: what-if, at: B6, when: {fewest: 4}}
      - {monster: sky-jelly, at: E4, when: {fewest: 3}}
    guide:
      - block: read
        art: 🧶
        text: >-
          Inside the storm, it is full of whispers. “What if they're cold? What if they're lost? What if
          they haven't brushed their teeth?” These are Mother Nimbus's worries. In the middle sits a big
          woolly Fret, knitting itself bigger and bigger.
      - block: note
        text: >-
          The Fret makes What-Ifs and shields them, so go for the knitter. If anyone looks worried for
          real, use a very silly squeak. In round three, ask the children to answer the worries in their
          own words, and skip the roll for a good answer.
      - block: read
        when: {fight: true, round: 3, fewest: 2, present: [fret]}
        art: 👻
        text: >-
          “And ANOTHER thing,” mutters the Fret. “What if I left the oven on? What if I haven't GOT an
          oven?” Two more worries pop up behind you.
        then:
          spawn:
            - {monster: what-if, at: D9}
            - {monster: what-if, at: H9}
      - block: ask
        when: {fight: true, present: [what-if]}
        ideas:
          - id: lamp
            label: Switch on the night-light
            art: 🏮
            approaches: [build]
            words: [switch, turn light]
            at: night-light
            text: Click. With the light on, the What-Ifs are only dressing gowns. They slink away.
            then: {scare: [what-if]}
          - id: answer
            label: Answer the worries
            art: 💬
            approaches: [talk, befriend]
            words: [answer]
            kind: true
            when: {round: 3}
            test: answer
      - block: test
        id: answer
        name: answer the worries
        skill: intelligence
        reward: {befriend: [what-if]}
        critical_success:
          text: >-
            “What if it all turns out FINE?” says {hero}. Nobody here has ever thought of that. The Fret
            drops all its stitches.
          then: {damage: {fret: 6}}
        success:
          text: >-
            “They're warm, they're found, and they haven't got teeth,” says {hero}. “Oh,” say the
            What-Ifs. “That's all right, then.”
        failure:
          text: “Don't worry,” says {hero}. This has never worked on anybody.
        critical_failure:
          text: “At least there are no sharks,” says {hero}. There is a pause. “What if there are SHARKS?”
          then: {spawn: [{monster: what-if, at: F4}]}
      - block: read
        when: {fight: false, most: 1}
        art: 👻
        text: >-
          {hero} takes three big slow breaths, and feels strong again. “Excuse me,” says one last little
          voice. “What if everybody has gone home without me?”
        then: {party_health: 13, spawn: [{monster: what-if, at: D9}]}
      - block: read
        when: {fight: false}
        art: 🎵
        text: >-
          The whispers stop. One thick grey wall of cloud is left. Behind it, someone enormous is trying
          to sing three notes, and crying too much to finish.
      - block: ask
        ideas:
          - id: wool
            label: Wind up the leftover wool
            art: 🧶
            words: [wool]
            test: wool
          - id: onward
            label: Push through the wall
            art: 🐋
            words: [wall, leave]
            at: signpost
            text: The eggs jump out of your arms and bounce ahead. After them!
            then: {go: eye}
      - block: test
        id: wool
        name: haul in the wool
        skill: strength
        critical_success:
          text: "{hero} hauls, and half the storm unravels. Tangled in the end is a whole pot of honey."
          then: {give: [big-healing-potion]}
        success:
          text: >-
            {hero} winds up a ball as big as a cow. Granny will be thrilled. There is a potion caught in
            it.
          then: {give: [healing-potion]}
        failure:
          text: "{hero} pulls and pulls, and feels a draught. That was their own jumper."
        critical_failure:
          text: "{hero} gets wound up in the ball, and has to be rolled the rest of the way."

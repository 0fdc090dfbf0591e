sections:
  lighthouse:
    name: The Knotty Lighthouse
    ground: sand
    map: |
      ~ ~ ~ . H H H . ~ ~ ~
      ~ ~ . . . . . . . ~ ~
      ~ . . . . . . . . . ~
      . . . o . . . o . . .
      . . . . . . . . . . .
      ~ . . ~ . . . ~ . . ~
      ~ ~ . . . . . . . ~ ~
      ~ ~ ~ . . : . . ~ ~ ~
    start: [F7, E7, G7, F8]
    sprites:
      - {sprite: noise-jar, at: E2}
      - {sprite: hum-calf, at: C6}
    monsters:
      - {monster: admiral, at: F3}
      - {monster: lobster, at: I4, when: {fewest: 2}}
      - {monster: gull, at: B4, when: {fewest: 3}}
      - {monster: pufferfish, at: H3, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦑
        text: >-
          A giant squid is wrapped round a jam jar. Inside it, the whole sea's splash is going round and
          round. Eight of her arms are in one enormous knot. “KEEP BACK!” she whispers. “If this gets out,
          the little egg will CRACK, and it will be ALL MY FAULT!”
      - block: note
        text: >-
          The Admiral whispers, even when she is shouting. She is frightened, and has been told something
          untrue. In round four Hum explains, and the knot can be undone.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [admiral]}
        art: 🦞
        text: “All claws on deck!” hisses the Admiral. The Navy comes out from under a stone.
        then:
          spawn:
            - {monster: lobster, at: C3}
            - {monster: pufferfish, at: J5, when: {fewest: 3}}
      - block: read
        when: {fight: true, round: 2, flags: [captain-home], present: [admiral]}
        art: 🦜
        text: >-
          “Would you like a biscuit? Would you like a biscuit?” The Good Ship Cracker sails by, and fires a
          broadside of custard creams.
        then: {damage: {admiral: 4}, party_health: 2}
      - block: read
        when: {fight: true, round: 2, flags: [shark-friend], present: [admiral]}
        art: 🦈
        text: >-
          A fin goes by. “Sixty-six sizzling sausages!” says your friend the shark, perfectly. The Admiral
          is so surprised that she pokes herself in the eye.
        then: {damage: {admiral: 4}, party_health: 2}
      - block: read
        when: {fight: true, round: 4, present: [admiral]}
        speaker: hum-calf
        text: >-
          “We don't CRACK,” says Hum. “We fell out of the sky. A crocodile sat on us. We're SQUISHY.” The
          Admiral blinks. She would like to let go now, but she can't.
        then: {flags: [knot-seen]}
      - block: ask
        when: {fight: true, flags: [knot-seen], present: [admiral]}
        ideas:
          - id: untie
            label: Untie the Admiral
            art: 🪢
            words: [untie, knot]
            kind: true
            approaches: [help]
            test: untie
      - block: test
        id: untie
        name: undo the great knot
        skill: dexterity
        repeatable: true
        reward: {befriend: [admiral, lobster, gull, pufferfish], flags: [admiral-untied]}
        critical_success:
          text: >-
            {hero} finds the one loose end, and pulls. The Admiral spins like a top, and her pocket money
            flies out.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            Left over right, and under, and through. {hero} lays the arms out in a row, and counts them back
            to her.
        failure:
          text: "{hero} gets it all undone but one, and ties that in a bow out of habit."
          again:
            - "{hero} pulls an end. Far away, on the other side of the Admiral, something tightens."
            - "“That one is a LEG,” whispers the Admiral. “I think.”"
        critical_failure:
          text: "{hero} is now part of the knot."
          then: {health: -2}
      - block: read
        when: {fight: false, flags: [admiral-untied]}
        speaker: admiral
        text: >-
          “Oh, the pins and needles!” says the Admiral, stretching ten ways at once. “That was Duchess
          Shush. She's bottling every noise in the world, so that nothing can wake the egg. I did think it
          was odd.”
      - block: read
        when: {fight: false, unless: [admiral-untied]}
        speaker: admiral
        text: >-
          The Admiral flops over, and the knot slithers undone. The jar rolls across the rocks, and does not
          even chip. “Duchess Shush told me to,” she sniffs. “She's bottling every noise in the world, so
          that nothing can wake the egg.”
        then: {place: [{sprite: admiral, at: G2}]}
      - block: ask
        when: {unless: [splash-free]}
        ideas:
          - id: open
            label: Open the jar
            art: 🫙
            words: [open, jar, lid]
            at: noise-jar
            text: >-
              Hum hums until the lid buzzes loose. KER-SPLOOSH! Three weeks of waves all arrive at once. Far
              away, a sandcastle shouts “Wheee!” There is one small splash left in the bottom.
            then: {flags: [splash-free]}
      - block: ask
        when: {flags: [splash-free]}
        text: Who gets the last splash?
        ideas:
          - id: keep
            label: Keep it in your pocket
            art: 💦
            words: [keep, pocket]
            text: It sloshes when you walk. You never know when you might need to be loud.
            then: {flags: [kept-splash], finish: true}
          - id: give
            label: Give it to the Admiral
            art: 🦑
            words: [give, admiral]
            kind: true
            speaker: admiral
            text: “For my bath? Oh, you dears. If ever you need a hand, I have plenty.”
            then: {flags: [admiral-friend], finish: true}

sections:
  lake:
    name: Slippy Lake
    ground: snow
    map: |
      T T . . ~ ~ ~ . . o o
      T . . . . ~ . . . . o
      . . . . . . . . . : :
      . . ~ ~ . . . . . . .
      . . ~ ~ . . . ~ ~ . .
      : : . . . . . ~ ~ . T
      . . . . . . . . . . .
      T . . . ~ . . . o . .
      T . . ~ ~ ~ . . . . T
      T T . ~ ~ ~ ~ . . T T
    start: [C6, C7, B6, B7]
    sprites:
      - {sprite: ice-block, at: I2}
      - {sprite: postbox, at: J8}
      - {sprite: signpost, at: K4}
      - {sprite: coins, at: C2}
    monsters:
      - {monster: mammoth, at: G5}
      - {monster: seal, at: H8, when: {fewest: 2}}
      - {monster: seal, at: F3, when: {fewest: 3}}
      - {monster: snow-hare, at: H4, when: {fewest: 3}}
      - {monster: seal, at: I7, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦣
        text: >-
          BOOM. BOOM. A baby mammoth is stamping holes in the lake. He is only as big as a shed. “WANT
          TEDDY!” he howls. A seal whizzes past on his tummy, looks at you, and shouts “Skittles!”
      - block: note
        text: >-
          Seals bowl along lines, so do not queue up. Mungo's teddy is frozen in the block of ice. From
          round four, peekaboo calms him; freeing the teddy afterwards makes a friend who turns up at the
          end. You may stamp.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🦭
        text: >-
          A whiskery head pops up through the ice. “Is it skittles?” it says. “Oh, I LOVE skittles. Bags I
          the little one!”
        then:
          spawn:
            - {monster: seal, at: D8}
            - {monster: seal, at: E4, when: {fewest: 4}}
      - block: ask
        when: {fight: true, round: 4, present: [mammoth]}
        ideas:
          - id: peekaboo
            label: Play peekaboo with Mungo
            art: 🙈
            approaches: [perform, befriend]
            words: [peekaboo]
            kind: true
            test: peekaboo
      - block: test
        id: peekaboo
        name: play peekaboo
        skill: dexterity
        repeatable: true
        reward: {befriend: [mammoth]}
        critical_success:
          text: "{hero} pops up from behind Mungo's own ear. He laughs so much that he sits on a seal."
          then: {damage: {seal: 4}}
        success:
          from: 4
          text: "{hero} vanishes behind two hands. Where did they go? BOO! Mungo is amazed. “Again!” he says."
        failure:
          text: “Can still SEE you,” says Mungo.
          again:
            - "{hero} forgets the “boo”. Mungo waits, and waits, and gets crosser."
        critical_failure:
          text: "{hero} covers both eyes, and so does not see the trunk coming."
          then: {health: -1}
      - block: read
        when: {fight: false, most: 1}
        art: 🦭
        text: >-
          {hero} puts some snow on the bruises. Much better! Then a whiskery head pops up through the ice.
          “Is it skittles?” it says. “Only ONE skittle? Oh well. Stand still!”
        then: {party_health: 13, spawn: [{monster: seal, at: D8}]}
      - block: read
        when: {fight: false}
        art: 🧸
        text: >-
          The lake creaks and settles. By the far shore stands a block of ice with something brown and
          fluffy inside. There is a postbox, too, so full that its mouth will not shut.
      - block: ask
        ideas:
          - id: teddy
            label: Crack the block of ice
            art: 🧸
            approaches: [force, attack, help]
            words: [teddy, crack]
            at: ice-block
            kind: true
            test: teddy
          - id: post
            label: Look at the postbox
            art: 📮
            approaches: [search]
            words: [letter, card]
            at: postbox
            text: >-
              It is frozen shut, and stuffed with cards. They all say “Come to my ice cream party! Love,
              Baroness von Brrr. P.S. Please.” Not one was ever delivered. You take one with you.
            then: {flags: [has-invitation]}
          - id: onward
            label: Go into the mountain
            art: ⛰️
            words: [mountain, door]
            at: signpost
            text: >-
              There is a little door in the mountain, with a doormat. It says WARM WELCOME, under the
              icicles.
            then: {go: grotto}
      - block: test
        id: teddy
        name: crack the ice
        skill: strength
        repeatable: true
        reward: {remove: [ice-block], flags: [teddy-freed]}
        critical_success:
          text: >-
            {hero} gives it one tap, and out fall a teddy and some frozen pocket money. A trunk takes the
            teddy. “Mungo LOVE you.”
          then: {gold: 25}
        success:
          text: >-
            CRACK! Out tumbles a well-chewed teddy. A trunk reaches over your shoulder and takes it.
            “Mungo not forget.”
        failure:
          text: "{hero} thumps the ice. The teddy looks out patiently."
          again:
            - "{hero} breathes on the ice, and draws a face in the mist. It does not help."
        critical_failure:
          text: "{hero} tries licking it. Thith wath a mithtake."
          then: {health: -1}

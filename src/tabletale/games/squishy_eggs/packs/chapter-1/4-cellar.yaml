sections:
  cellar:
    name: The Cushion Cellar
    ground: cave
    store: true
    map: |
      # # # # # # # # # # #
      # x . . x # # . : . #
      # . . . . . . . : . #
      # . . x . . . . : x #
      # . . . . . . . : . #
      # : : : : : : : : . #
      ~ ~ ~ ~ ~ ~ . . x . #
      # # # # # # # # # # #
    start: [B6, C6, B5, C5]
    sprites:
      - {sprite: mole, at: E3}
      - {sprite: mr-swift, at: G5}
      - {sprite: cushions, at: C2}
      - {sprite: door, at: I2}
      - {sprite: coins, at: J7}
    guide:
      - block: read
        art: 🛋️
        text: >-
          The cellar is full of cushions, all as flat as pancakes. A mole is blowing them up again, one at a
          time. Next to her is a little shop, and in the shop is Mr Swift. But you left him in the village!
          “You… are… dripping,” he says.
      - block: note
        text: >-
          The last shop before the King. Let the children look at the cushions and work out what made the
          holes. Moving the pile wakes whatever has been growing under it.
      - block: ask
        ideas:
          - id: mole
            label: Talk to the mole
            art: ⛏️
            approaches: [talk]
            at: mole
            speaker: mole
            text: >-
              “Puff. I'm Mrs Plump. Puff. He sits, they pop, I mend them. Four hundred since breakfast! And
              every one has a hole in just the same place. Puff. Have a look, my eyes aren't up to it.”
          - id: holes
            label: Look at the holes
            art: 🔍
            words: [look, hole]
            at: cushions
            test: holes
          - id: dig
            label: Dig through to the stairs
            art: 🛋️
            words: [dig, stairs]
            when: {unless: [cellar-dug]}
            text: >-
              You fling cushions left and right. It is damp at the bottom, and things have been growing
              there. They have been enjoying the peace.
            then: {flags: [cellar-dug]}
          - id: onward
            label: Climb up to the kitchen
            art: 🚪
            words: [climb, kitchen, leave]
            at: door
            when: {flags: [cellar-dug]}
            text: The stairs smell of jam. So does the handrail. So, now, do you.
            then: {go: kitchen}
      - block: read
        when: {flags: [cellar-dug]}
        art: 🍄
        text: Mrs Plump dives under a pillowcase. “Don't let them burst on the velvet!”
        then:
          spawn:
            - {monster: puffball, at: H3}
            - {monster: leech, at: F3}
            - {monster: puffball, at: J5, when: {fewest: 2}}
            - {monster: crab, at: H6}
            - {monster: leech, at: G3, when: {fewest: 2}}
            - {monster: crab, at: J6, when: {fewest: 3}}
            - {monster: crab, at: H2, when: {fewest: 4}}
      - block: read
        when: {flags: [saw-holes]}
        speaker: mole
        text: >-
          “One sharp thing, stuck in one royal bottom? Well, that explains the language. Here, take the one
          he missed. It makes a lovely hat.”
        then: {give: [cushion-hat]}
      - block: test
        id: holes
        name: work out what made the holes
        skill: awareness
        everyone: true
        reward: {flags: [saw-holes]}
        critical_success:
          text: "{hero} finds a scrap of bramble in one hole, and ten gold down the back of another."
          then: {gold: 10}
        success:
          text: >-
            {hero} lines up six cushions, and can see right through them all. Something pointy did this.
        failure:
          text: "{hero} decides that it was moths. Very accurate moths."
        critical_failure:
          text: "{hero} lies down to look more closely, and has to be woken up."

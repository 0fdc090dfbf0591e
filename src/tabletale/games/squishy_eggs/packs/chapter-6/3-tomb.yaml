sections:
  tomb:
    name: The Pyramid of Tiddles
    ground: cave
    ambush: true
    map: |
      # # # # # # # # # # #
      # . . . . # . . . . #
      # . o . . . . . o . #
      : . . . . . . . . . #
      # . . . . . . . . . :
      # . o . . . . . o . #
      # . . . . # . . . . #
      # # # # # # # # # # #
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: door, at: K5}
      - {sprite: coins, at: B2}
      - {sprite: web, at: F3}
      - {sprite: potion, at: J7}
    monsters:
      - {monster: mummy-cat, at: H4}
      - {monster: scarab, at: H6}
      - {monster: mummy-cat, at: H2, when: {fewest: 2}}
      - {monster: scorpion, at: G7, when: {fewest: 3}}
      - {monster: mummy-cat, at: J4, when: {fewest: 3}}
      - {monster: scarab, at: G3, when: {fewest: 4}}
    guide:
      - block: read
        art: 🐈
        text: >-
          The walls are covered in ancient writing. It says: bird, eye, wiggle, FEED ME. A golden lid slides
          open. Out steps a cat, wrapped in bandages from ears to tail. She has been waiting three thousand
          years for somebody to open a tin.
      - block: note
        text: >-
          Monsters go first. The cat trips heroes up with bandages, from a distance. From round three the
          great tin can be opened. She will, of course, only eat a bit.
      - block: ask
        when: {fight: true, round: 3, present: [mummy-cat]}
        ideas:
          - id: tin
            label: Open the ancient tin
            art: 🥫
            words: [tin, feed, open]
            kind: true
            test: tin
      - block: test
        id: tin
        name: open the ancient tin
        skill: strength
        repeatable: true
        reward: {befriend: [mummy-cat], flags: [tiddles-fed]}
        critical_success:
          text: >-
            {hero} rips off the lid. The cat is so pleased that she pushes some treasure off a shelf for
            you.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            Krrrk. The cat sniffs it, eats one mouthful, and asks to be let out. Then in. She is very happy.
        failure:
          text: The ring comes off in {hero}'s hand. The cat closes her eyes.
          again:
            - "{hero} reads the instructions. They say: bird, bird, wiggle, PULL."
        critical_failure:
          text: It opens, and {hero} gets the smell of three-thousand-year-old pilchards.
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🗣️
        text: >-
          “Is anybody there?” you call. Far down the passage, somebody answers. “There… there… there.” It
          sounds as if it is trying to be comforting.
      - block: ask
        ideas:
          - id: onward
            label: Follow the echo
            art: 🗣️
            words: [echo, follow, leave]
            at: door
            text: “Coming!” you shout. “Oh good,” says the echo.
            then: {go: echo-cave}

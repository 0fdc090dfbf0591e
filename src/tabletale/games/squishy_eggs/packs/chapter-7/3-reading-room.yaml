sections:
  reading-room:
    name: The Whispering Library
    ground: floor
    ambush: true
    map: |
      # # # # # # # # # # #
      # . . x x . . x x . #
      # . . . . . . . . . #
      : . . . . x . . . . #
      # . . . . . . . . . :
      # . . . . . x . . . #
      # . . x x . . . x . #
      # # # # # # # # # # #
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: door, at: K5}
      - {sprite: coins, at: B2}
      - {sprite: potion, at: J2}
    monsters:
      - {monster: book, at: H3}
      - {monster: candle, at: H6}
      - {monster: book, at: I5, when: {fewest: 2}}
      - {monster: slipper, at: G5, when: {fewest: 3}}
      - {monster: book, at: J6, when: {fewest: 3}}
      - {monster: slipper, at: F3, when: {fewest: 4}}
    guide:
      - block: read
        art: 📕
        text: >-
          Every noisy word has been snipped out of these books. The Three Little Pigs has no huff and no
          puff. The books are furious. You are halfway across the room when your tummy rumbles, and they all
          come off the shelves at once.
      - block: note
        text: >-
          Monsters go first. The books want their noises back: from round three, have the children supply a
          cow, a train and a wolf, as loudly as they like.
      - block: ask
        when: {fight: true, round: 3, present: [book]}
        ideas:
          - id: read
            label: Read aloud, with the noises
            art: 🐄
            words: [read, noise, moo]
            kind: true
            test: read
      - block: test
        id: read
        name: do all the noises
        skill: intelligence
        repeatable: true
        reward: {befriend: [book], flags: [books-read]}
        critical_success:
          text: >-
            {hero} does the cow, the train, AND the cow on the train. The books clap their covers, and out
            fall years of library fines.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            “And the cow said… MOO!” reads {hero}. The book sighs. It had been wondering what the cow said.
        failure:
          text: “And the cow said… quack?” The book does not think so.
          again:
            - "“And the lion said… eek?” The book slams itself."
        critical_failure:
          text: It is a pop-up book. {hero} gets a castle up the nose.
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🫙
        text: Behind the last shelf is a pantry door. It is trembling.
      - block: ask
        ideas:
          - id: onward
            label: Open the pantry
            art: 🚪
            words: [pantry, door, leave]
            at: door
            text: You turn the handle, and your fingers fizz.
            then: {go: pantry}

sections:
  prickles:
    name: Prickle Gulch
    ground: sand
    map: |
      o o o . . . o o o . o
      o . . . . . . . . . o
      . . . . o . . . . . .
      : : . . . . . . o . .
      . . . . . . . . . . .
      . . . o . . o . . . .
      o . . . . . . . . . o
      o o o . . o o o o . o
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: dune-path, at: J1}
      - {sprite: tomb-door, at: J8}
      - {sprite: potion, at: D1}
    monsters:
      - {monster: cactus, at: G4}
      - {monster: scorpion, at: H6}
      - {monster: cactus, at: H2, when: {fewest: 2}}
      - {monster: scarab, at: J5, when: {fewest: 4}}
      - {monster: scorpion, at: I3, when: {fewest: 3}}
      - {monster: cactus, at: F7, when: {fewest: 4}}
    guide:
      - block: read
        art: 🌵
        text: >-
          A cactus is standing with its arms out. They all do that, of course. But this one is running
          towards you. “HUG!” it cries. “Nobody EVER gives me a HUG!” Its friend the scorpion would just
          like to shake hands.
      - block: note
        text: >-
          The cactus prickles everyone beside it, so spread out. From round three somebody can work out how
          to hug it safely: take any good suggestion. Then comes the fork, over the dunes or through the
          pyramid.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🪲
        text: >-
          “Mind your backs! Wide load!” A beetle comes down the hill behind a big brown ball. Do not ask
          what it is made of.
        then:
          spawn:
            - {monster: scarab, at: E2}
      - block: ask
        when: {fight: true, round: 3, present: [cactus]}
        ideas:
          - id: hug
            label: Find a way to hug the cactus
            art: 🤗
            words: [hug, cuddle]
            kind: true
            test: hug
      - block: test
        id: hug
        name: hug a cactus safely
        skill: intelligence
        repeatable: true
        reward: {befriend: [cactus], flags: [cactus-hugged]}
        critical_success:
          text: >-
            {hero} puts a cork on every prickle, and squeezes. The cactus bursts into flower. The scorpion
            has to sit down.
          then: {daze: [scorpion]}
        success:
          from: 4
          text: >-
            {hero} puts on everybody's coats at once, and waddles in. “Oh,” says the cactus. “It's even
            better than I thought.”
        failure:
          text: "{hero} hugs the air nearby. The cactus says that it is not the same."
          again:
            - "{hero} finds one bare patch, and pats it. “Is that ALL?”"
        critical_failure:
          text: "{hero} just goes for it."
          then: {health: -2}
      - block: read
        when: {fight: false}
        art: 🐾
        text: >-
          THUD. THUD. Somebody very large is pacing up and down behind the dunes. You could climb over them.
          Or there is a pyramid, with a cat flap.
      - block: ask
        text: Over the dunes, or through the pyramid?
        ideas:
          - id: dunes
            label: Climb over the dunes
            art: 🏜️
            words: [dune, climb, over]
            at: dune-path
            text: Two steps up, and one step back. Giggle goes backwards, to see if it is quicker.
            then: {go: dunes}
          - id: tomb
            label: Squeeze through the cat flap
            art: 🔺
            words: [pyramid, flap, through]
            at: tomb-door
            text: Flip, flap. It is cool inside, and smells of very old fish.
            then: {go: tomb}

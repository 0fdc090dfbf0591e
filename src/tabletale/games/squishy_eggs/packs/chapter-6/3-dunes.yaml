sections:
  dunes:
    name: The Wiggly Dunes
    ground: sand
    map: |
      . . _ _ . . . . o . .
      . . . . . . . _ _ . :
      o . . . _ _ . . . . .
      . . . . . . . . . . .
      . . . . . . _ _ . . .
      : : . . . . . . . . .
      . . . o . . . . _ _ .
      o . . . . _ _ . . . o
    start: [B6, C6, B7, C5]
    sprites:
      - {sprite: signpost, at: K2}
      - {sprite: coins, at: A1}
      - {sprite: potion, at: H8}
    monsters:
      - {monster: rattler, at: H4}
      - {monster: scarab, at: G6}
      - {monster: rattler, at: I6, when: {fewest: 2}}
      - {monster: scorpion, at: G2, when: {fewest: 3}}
      - {monster: rattler, at: J3, when: {fewest: 3}}
      - {monster: scarab, at: F4, when: {fewest: 4}}
    guide:
      - block: read
        art: 🐍
        text: >-
          A snake is shaking her tail at you, as hard as she can. It makes no sound at all. “That was your
          WARNING,” she says. “It's not my fault if you can't hear it. The swan took my rattle, and I've had
          it since I was a baby.”
      - block: note
        text: >-
          The snake strikes twice, at whoever looks weakest. From round three somebody can make her a new
          rattle. Ask what the children would put in it.
      - block: ask
        when: {fight: true, round: 3, present: [rattler]}
        ideas:
          - id: rattle
            label: Make her a new rattle
            art: 🪇
            words: [rattle, maraca, shake]
            kind: true
            test: rattle
      - block: test
        id: rattle
        name: tie on a new rattle
        skill: dexterity
        repeatable: true
        reward: {befriend: [rattler], flags: [rattle-made]}
        critical_success:
          text: >-
            {hero} makes a pair of maracas. Soon there is a conga, and the snake is all of it. She tips
            well.
          then: {gold: 30}
        success:
          from: 4
          text: "{hero} ties on a tin of peppermints. Shicka-shicka! “I sound so FRESH,” says the snake."
        failure:
          text: "{hero} ties it to the wrong end. She is not amused, and cannot see."
          again:
            - "{hero} fills it with sand. It goes “shh”, which she has had enough of."
        critical_failure:
          text: "{hero} asks her to hold it in her teeth for a moment. The finger, too."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🌴
        text: >-
          Over the last dune you see palm trees, a swimming pool and a lemonade stand. They are all slightly
          see-through.
      - block: ask
        ideas:
          - id: onward
            label: Run to the lemonade
            art: 🍋
            words: [lemonade, run, leave]
            at: signpost
            text: It gets farther away. So you walk backwards, and bump into it.
            then: {go: mirage}

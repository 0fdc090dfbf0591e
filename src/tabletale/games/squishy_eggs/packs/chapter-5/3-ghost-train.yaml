sections:
  ghost-train:
    name: The Ghost Train
    ground: cave
    ambush: true
    map: |
      # # # # # # # # # # #
      # . . . # . . . . . #
      # . . . . . . . o . #
      : : : : : : . . . . #
      # . . . . : . . # . #
      # . o . . : : : : : :
      # . . . # . . . . . #
      # # # # # # # # # # #
    start: [B4, C4, B5, C5]
    sprites:
      - {sprite: door, at: K6}
      - {sprite: web, at: E3}
      - {sprite: web, at: G5}
      - {sprite: coins, at: B7}
    monsters:
      - {monster: skeleton, at: H4}
      - {monster: balloon, at: G2, when: {fewest: 2}}
      - {monster: skeleton, at: H7, when: {fewest: 2}}
      - {monster: candyfloss, at: I2, when: {fewest: 3}}
      - {monster: skeleton, at: J4, when: {fewest: 3}}
      - {monster: balloon, at: F7, when: {fewest: 4}}
    guide:
      - block: read
        art: 💀
        text: >-
          Something tickles your face. It is only wool. Something drips. It is only jelly. Then a skeleton
          drops out of the roof, and he is not only anything. “Has anybody seen my FUNNY BONE?” he rattles.
          “Turn out your pockets!”
      - block: note
        text: >-
          Monsters go first. Skeletons throw bits of themselves, and put each other back together. From
          round three the funny bone can be found. Have everyone find their own.
      - block: ask
        when: {fight: true, round: 3, present: [skeleton]}
        ideas:
          - id: bone
            label: Find the funny bone
            art: 🦴
            words: [bone, elbow]
            kind: true
            test: bone
      - block: test
        id: bone
        name: find the funny bone
        skill: intelligence
        repeatable: true
        reward: {befriend: [skeleton], flags: [bone-found]}
        critical_success:
          text: >-
            “You've got it on as a leg,” says {hero}. So THAT is why he walks funny. He tips out his skull,
            where he keeps his change.
          then: {gold: 30}
        success:
          from: 4
          text: “Have you tried your elbow?” says {hero}. It is always in the last place that you look.
        failure:
          text: "{hero} hands him a bone. “That's my serious one,” he says."
          again:
            - "{hero} finds a wishbone. He wishes that it was the other one."
        critical_failure:
          text: "{hero} finds their own, on the edge of the carriage. It is not funny at all."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🚪
        text: The train stops by a little door. It says STAFF ONLY. NO WAILING. You can smell toast.
      - block: ask
        ideas:
          - id: onward
            label: Knock on the staff door
            art: 🚪
            words: [knock, door, leave]
            at: door
            text: “Whooo is it?” says somebody, with their mouth full.
            then: {go: staff-room}

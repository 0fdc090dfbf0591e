sections:
  chairlift:
    name: The Dangling Chairs
    ground: snow
    map: |
      o o _ _ T . . : . o o
      o . _ _ . . . : . . o
      T . = = . . . : . . T
      . . _ _ . o . . . . o
      . . _ _ . . . . . _ _
      . . . = = . . o . _ _
      : : . _ _ . . . . . o
      o T . _ _ T . . . T o
    start: [B7, C7, B6, C6]
    sprites:
      - {sprite: lift-chair, at: H1}
      - {sprite: winder, at: B3}
      - {sprite: potion, at: I8}
      - {sprite: snowdrift, at: G5}
    monsters:
      - {monster: ski-moose, at: H4}
      - {monster: snow-hare, at: G3, when: {fewest: 2}}
      - {monster: snow-hare, at: I6, when: {fewest: 4}}
      - {monster: ski-moose, at: I2, when: {fewest: 3}}
      - {monster: snow-hare, at: G7, when: {fewest: 4}}
    guide:
      - block: read
        art: 🫎
        text: >-
          Clank, clank, clank goes the chairlift. Then it goes clunk, and tips you out halfway up. “TRACK!”
          bellows somebody. It is a moose on four skis, and each ski has its own ideas. “I have not done
          STOPPING yet!”
      - block: note
        text: >-
          The moose charges down a whole line, so stand apart. He is not cross, only a beginner: from round
          three somebody can teach him to stop. This way misses the pass and the lake.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🐇
        text: >-
          “Wait for us, sir!” Here comes the rest of the ski school. The moose, it turns out, is the
          teacher.
        then:
          spawn:
            - {monster: snow-hare, at: F2}
            - {monster: seal, at: H8, when: {fewest: 3}}
            - {monster: snow-hare, at: J4, when: {fewest: 4}}
      - block: ask
        when: {fight: true, round: 3, present: [ski-moose]}
        ideas:
          - id: stop
            label: Teach the moose to stop
            art: 🍕
            words: [teach, stop, brake]
            kind: true
            test: snowplough
      - block: test
        id: snowplough
        name: explain how to stop
        skill: intelligence
        repeatable: true
        reward: {befriend: [ski-moose], flags: [moose-taught]}
        critical_success:
          text: >-
            “Make a slice of pizza!” shouts {hero}. The moose makes two, and sprays the whole class with
            snow.
          then: {daze: [snow-hare]}
        success:
          from: 4
          text: “Try sitting down!” shouts {hero}. Flump. “So THAT is what it's for,” says the moose.
        failure:
          text: “Lean left!” shouts {hero}. “WHICH left?” He has two.
          again:
            - "“Point your toes in!” shouts {hero}. He does. Now he is going backwards."
        critical_failure:
          text: "{hero} stands in front and holds up a hand. That is not how."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🚡
        text: >-
          The chairs hang still. Somebody has jammed the winding wheel with a wafer. At the top of the wire
          is a hut, with an enormous pair of boots outside.
      - block: ask
        ideas:
          - id: wind
            label: Wind the wheel by hand
            art: ⚙️
            words: [wind, wheel, turn]
            at: winder
            test: wind
          - id: onward
            label: Ride on to the hut
            art: 🚡
            words: [ride, hut, leave]
            at: lift-chair
            text: You eat the wafer. Clank! Up you go, with six legs dangling and three eggs not.
            then: {go: hut}
      - block: test
        id: wind
        name: wind the chairs round
        skill: strength
        reward: {give: [giant-snowball]}
        critical_success:
          text: >-
            {hero} whizzes the whole lift round. Down come a giant snowball, and all the change that ever
            fell out of a pocket.
          then: {gold: 30}
        success:
          text: "{hero} winds until a chair comes by with a giant snowball in it. It has a ticket."
        failure:
          text: "{hero} winds and winds. The same empty chair goes past, looking smug."
        critical_failure:
          text: The handle winds {hero}.
          then: {health: -1}

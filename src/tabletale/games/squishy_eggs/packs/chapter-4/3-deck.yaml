sections:
  deck:
    name: The Good Ship Cracker
    ground: floor
    ambush: true
    map: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ + + + + + + + . ~ ~
      ~ . . x . . . . . . ~
      ~ . . . . L . . . . .
      ~ . . . . . . . x . .
      ~ . . . x . . . . . ~
      ~ + + + + + + + . ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    start: [C4, C5, B4, B5]
    sprites:
      - {sprite: ship-wheel, at: J4}
      - {sprite: gangplank, at: K5}
      - {sprite: coins, at: I2}
    monsters:
      - {monster: parrot, at: H3}
      - {monster: lobster, at: G6, when: {fewest: 2}}
      - {monster: parrot, at: I6, when: {fewest: 2}}
      - {monster: gull, at: F3, when: {fewest: 3}}
      - {monster: parrot, at: J3, when: {fewest: 4}}
      - {monster: pufferfish, at: J3, when: {fewest: 3, most: 3}}
      - {monster: lobster, at: G4, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦜
        text: >-
          A net drops over your boat, and up you go. Pirates! They are all parrots. “Hand over your
          treasure!” says one. “Hand over your treasure!” says another. They lost their captain years ago,
          and it is the last thing he said.
      - block: note
        text: >-
          Monsters go first. The parrots can only repeat things, so from round three somebody can teach them
          something nicer. Repeat whatever the children say, in a parrot voice, until they work it out.
      - block: ask
        when: {fight: true}
        ideas:
          - id: spin
            label: Spin the ship's wheel
            art: ☸️
            words: [spin, wheel]
            at: ship-wheel
            test: spin
          - id: teach
            label: Teach them some new words
            art: 💬
            words: [teach, words, repeat]
            kind: true
            when: {present: [parrot], round: 3}
            test: teach
      - block: test
        id: spin
        name: spin the wheel
        skill: strength
        reward: {daze: [parrot, lobster, gull]}
        critical_success:
          text: >-
            {hero} spins it so hard that the ship meets its own back end. All the pirates land in one
            bucket.
          then: {damage: {parrot: 4}}
        success:
          text: The ship tips. Everything with a beak or a claw slides slowly off to the left.
        failure:
          text: "{hero} heaves. The wheel comes off. It was only for show."
        critical_failure:
          text: "{hero} forgets to let go, and goes round and round."
          then: {health: -1}
      - block: test
        id: teach
        name: think of something nicer to say
        skill: intelligence
        repeatable: true
        reward: {befriend: [parrot], flags: [parrot-crew]}
        critical_success:
          text: >-
            “Have some of MY treasure!” says {hero}. “Have some of MY treasure!” they all say, and then they
            have to.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            “Would you like a biscuit?” says {hero}. Soon the whole crew is offering. It is much more
            restful.
        failure:
          text: “Um,” says {hero}. “Um! Um! Um!” scream the pirates, and attack.
          again:
            - "“Say please,” says {hero}. “Say please!” they scream, and do not."
        critical_failure:
          text: "{hero} stubs a toe, and teaches them quite the wrong word."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🏝️
        text: >-
          The ship drifts on, and bumps into a very small island. Somebody on it is waving a pair of
          trousers on a stick.
      - block: ask
        ideas:
          - id: onward
            label: Walk the plank
            art: 🏝️
            words: [plank, island, leave]
            at: gangplank
            text: Boing! It is the nicest plank that you have ever walked.
            then: {go: island}

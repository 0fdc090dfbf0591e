sections:
  rock-pools:
    name: Fort Bucket
    ground: sand
    map: |
      o . . ~ ~ . . . o ~ ~
      . . . ~ ~ . . . . . ~
      . . . . . . . o . . .
      : : . . . . . . . . .
      . . . . o . . . . . .
      . . . . . . . ~ ~ . .
      o . . ~ ~ . . ~ ~ . ~
      o o . ~ ~ . . . . . ~
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: rowing-boat, at: K3}
      - {sprite: diving-bell, at: K6}
      - {sprite: potion, at: B2}
    monsters:
      - {monster: sandcastle, at: H4}
      - {monster: gull, at: G2}
      - {monster: gull, at: G6, when: {fewest: 2}}
      - {monster: lobster, at: I5, when: {fewest: 2}}
      - {monster: gull, at: J2, when: {fewest: 3}}
      - {monster: lobster, at: F3, when: {fewest: 4}}
    guide:
      - block: read
        art: 🏰
        text: >-
          A sandcastle stands in your way. It has a face made of shells. “With no waves to knock me down,”
          it booms, “I have reigned for THREE WEEKS! I am the oldest sandcastle in history! Gulls, take
          their chips!” You have no chips. The gulls do not believe you.
      - block: note
        text: >-
          The castle cannot move, but shelters the gulls near it. From round three it can be given a flag.
          Afterwards comes the fork: over the sea to the pirates, or under it to the school.
      - block: read
        when: {fight: true, round: 3, fewest: 3}
        art: 🦞
        text: A rock pool stands up and cracks its knuckles. It was mostly lobster.
        then:
          spawn:
            - {monster: lobster, at: C7}
      - block: ask
        when: {fight: true, round: 3, present: [sandcastle]}
        ideas:
          - id: flag
            label: Make the castle a flag
            art: 🚩
            words: [flag]
            kind: true
            test: flag
      - block: test
        id: flag
        name: make a royal flag
        skill: dexterity
        repeatable: true
        reward: {befriend: [sandcastle, gull], flags: [castle-flag]}
        critical_success:
          text: >-
            {hero} makes one from a lolly stick and a crisp packet. It flashes like gold. The castle pays
            for it in real gold.
          then: {gold: 20}
        success:
          from: 4
          text: >-
            {hero} plants a bit of seaweed on the top tower. “At last,” says the castle. “I felt so
            undressed.”
        failure:
          text: "{hero} makes a lovely flag. A gull eats it."
          again:
            - "{hero} runs up a hanky. “Are we SURRENDERING?” booms the castle."
        critical_failure:
          text: "{hero} leans on a turret, and gets the whole east wing down the neck."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🌊
        text: >-
          Far out in the bay, the Admiral's lighthouse is blinking. There are two ways to get there. One is
          a boat, with a hole in it. The other is a diving bell, which is nearly all hole.
      - block: ask
        text: Over the sea, or under it?
        ideas:
          - id: sail
            label: Row over the waves
            art: 🚣
            words: [row, boat, over]
            at: rowing-boat
            text: Hic sits in the hole, and fits exactly. You row away without a sound.
            then: {go: deck}
          - id: dive
            label: Dive under the waves
            art: 🤿
            words: [dive, bell, under]
            at: diving-bell
            text: Down you go. Hum blows a bubble for each of you to wear.
            then: {go: kelp}

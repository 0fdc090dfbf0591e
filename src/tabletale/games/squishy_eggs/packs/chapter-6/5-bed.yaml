sections:
  bed:
    name: The Million-Year Bed
    ground: sand
    map: |
      o o o . . . . . o o o
      o o . . . . . . . o o
      o . . . . . . . . . o
      . . . o . . . o . . .
      . . . . . . . . . . .
      . _ . . . . . . . _ .
      o . . . . . . . . . o
      o o . . . . . . . o o
      o o o o . : . o o o o
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: noise-jar, at: E1}
      - {sprite: hic-calf, at: C7}
    monsters:
      - {monster: thunderfoot, at: F3}
      - {monster: scorpion, at: I3, when: {fewest: 2}}
      - {monster: cactus, at: C3, when: {fewest: 3}}
      - {monster: rattler, at: H5, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦕
        text: >-
          A head comes down out of the sky, in curlers. Two jam jars clink round its neck. “WHAT time do you
          call this?” says Great-Aunt Thunderfoot. “I was having a lovely dream about ferns. I have had only
          one million years, and I am no good without my two.”
      - block: note
        text: >-
          She is overtired, like everyone in this story. In round four Hic flies up to her ear, all by
          himself. Then one good heave of the blanket will settle her.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [thunderfoot]}
        art: 🪲
        text: She shakes out her pillow, which is a hill. All sorts of things were living in it.
        then:
          spawn:
            - {monster: scarab, at: B5}
            - {monster: scarab, at: J5, when: {fewest: 4}}
      - block: read
        when: {fight: true, round: 2, flags: [cactus-hugged], present: [thunderfoot]}
        art: 🌵
        text: “I know how to do it now!” cries your friend the cactus, and hugs her round the ankle.
        then: {damage: {thunderfoot: 5}}
      - block: read
        when: {fight: true, round: 3, flags: [rattle-made], present: [thunderfoot]}
        art: 🪇
        text: Shicka-shicka. Your friend the snake has come to hand round her peppermints.
        then: {party_health: 2}
      - block: read
        when: {fight: true, round: 3, flags: [tiddles-fed], present: [thunderfoot]}
        art: 🐈
        text: Tiddles strolls by, and lets you have the end of a bandage. She was finished with it anyway.
        then: {party_health: 2}
      - block: read
        when: {fight: true, round: 4, present: [thunderfoot]}
        speaker: hic-calf
        text: >-
          Hic is scared of heights, and shouting, and aunts. He flies all the way up to her ear. “I can't
          sleep either,” he says. “It helps if somebody tucks you in.” Her knees begin to fold.
        then: {flags: [aunt-drowsy]}
      - block: ask
        when: {fight: true, flags: [aunt-drowsy], present: [thunderfoot]}
        ideas:
          - id: tuck
            label: Tuck her in
            art: 🛏️
            words: [tuck, blanket, bed]
            kind: true
            approaches: [help]
            test: tuck
      - block: test
        id: tuck
        name: pull up a whole sand dune
        skill: strength
        repeatable: true
        reward: {befriend: [thunderfoot, scorpion, cactus, rattler, scarab], flags: [aunt-tucked]}
        critical_success:
          text: >-
            {hero} pulls the dune up to her chin, with hospital corners. There was a lot of change down the
            side.
          then: {gold: 30}
        success:
          from: 4
          text: "{hero} takes the desert by one edge, and heaves. It comes up over her, as warm as toast."
        failure:
          text: "{hero} covers her neck, and her tail sticks out. {hero} covers her tail."
          again:
            - "{hero} gets it all smooth, and she asks for a glass of water."
            - "It is the wrong way round. She likes the side with the palm trees at the top."
        critical_failure:
          text: She rolls over. Luckily, sand is soft. {hero} leaves a very clear shape in it.
          then: {health: -2}
      - block: read
        when: {fight: false, flags: [aunt-tucked]}
        speaker: thunderfoot
        text: >-
          “Nobody has done that since I was an egg,” she mumbles. “Take the jars, dear. One is my snore, and
          one is the little chap's hiccup. But the opener is made of sugar. It will only do one.”
      - block: read
        when: {fight: false, unless: [aunt-tucked]}
        speaker: thunderfoot
        text: >-
          She lies down, one bit at a time. “I beg your pardon. I am a beast before breakfast. Take the
          jars. One is my snore, and one is the little chap's hiccup. But the opener is made of sugar. It
          will only do one.”
        then: {place: [{sprite: thunderfoot, at: G2}]}
      - block: read
        when: {fight: false}
        speaker: hic-calf
        text: >-
          Hic looks at his hiccup, bouncing about in its jar. He looks at her poor red eyes. “You choose,”
          he says. “I don't mind. Much.”
      - block: ask
        text: Which jar do you open?
        ideas:
          - id: snore
            label: Give back the snore
            art: 💤
            words: [snore, aunt]
            kind: true
            text: >-
              HONNNK-shoo. She is asleep before the lid lands. She breathes out, and blows a little bit of
              snore into your bag. Hic hugs his own jar. “I'll get it open somehow,” he says.
            then: {flags: [snore-returned], finish: true}
          - id: hiccup
            label: Give back the hiccup
            art: box:squishy-eggs/whale-blue
            words: [hiccup, hic]
            kind: true
            text: >-
              “HIC!” He goes up like a cork. “Quite right,” says Great-Aunt Thunderfoot. “Children first. I
              shall come and have a word with that swan myself.”
            then: {flags: [hiccup-returned], finish: true}

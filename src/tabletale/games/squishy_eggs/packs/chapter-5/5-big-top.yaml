sections:
  big-top:
    name: The Big Top
    ground: sand
    map: |
      # # # . . . . . # # #
      # # . . . . . . . # #
      # . . x . . . x . . #
      # . . . . . . . . . #
      # . . . . , . . . . #
      # . . . . . . . . . #
      # . . x . . . x . . #
      # # . . . . . . . # #
      # # # # . : . # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: noise-jar, at: F1}
      - {sprite: giggle-calf, at: C5}
    monsters:
      - {monster: bananini, at: F3}
      - {monster: monkey, at: I4, when: {fewest: 2}}
      - {monster: dodgem, at: C4, when: {fewest: 3}}
      - {monster: skeleton, at: H2, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦍
        text: >-
          A gorilla in a spangled coat sits on a jam jar, with his head in his hands. He looks up. “An
          AUDIENCE! Lock the doors! I am the Great Bananini, and nobody leaves until they have been AMUSED!”
      - block: note
        text: >-
          He is not cruel, only desperate. He does the banana skin in round four, and somebody must laugh at
          it, with no laughs to be had. Let the children give their worst pretend laugh.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [bananini]}
        art: 🎈
        text: >-
          “Balloon animals!” roars Bananini. “This one is a snake! This one is a worm! This one is ANOTHER
          snake!”
        then:
          spawn:
            - {monster: balloon, at: B6}
            - {monster: balloon, at: J6, when: {fewest: 3}}
      - block: read
        when: {fight: true, round: 2, flags: [dodgems-parked], present: [bananini]}
        art: 🚗
        text: >-
          A dodgem noses through the flap. It signals, checks its mirror, and parks beautifully on the Great
          Bananini's foot.
        then: {damage: {bananini: 5}}
      - block: read
        when: {fight: true, round: 3, flags: [bone-found], present: [bananini]}
        art: 🦴
        text: A bony arm comes up through the trapdoor, and passes round the toast.
        then: {party_health: 2}
      - block: read
        when: {fight: true, round: 3, flags: [monkey-friend], present: [bananini]}
        art: 🥥
        text: “Catch!” calls somebody on the roof. It is a coconut, with straws in it for everyone.
        then: {party_health: 2}
      - block: read
        when: {fight: true, round: 4, present: [bananini]}
        art: 🍌
        text: >-
          “Very well,” says Bananini. “My masterpiece.” He lays down a banana skin. He strolls towards it,
          whistling. WHOOPS! He lies on his back, and opens one eye, hopefully.
        then: {flags: [banana-done]}
      - block: ask
        when: {fight: true, flags: [banana-done], present: [bananini]}
        ideas:
          - id: laugh
            label: Pretend to laugh
            art: 😂
            words: [laugh, haha, clap]
            kind: true
            approaches: [perform]
            test: laugh
      - block: test
        id: laugh
        name: laugh without a laugh
        skill: intelligence
        repeatable: true
        reward: {befriend: [bananini, monkey, dodgem, skeleton, balloon], flags: [bananini-cheered]}
        critical_success:
          text: >-
            {hero} rolls on the floor, holding up a sign that says HA. Bananini has it framed, and pays for
            the frame.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            {hero} says “Ha,” and then another one, and joins them up. Bananini's lip trembles. “You LIKED
            it?”
        failure:
          text: "{hero} says “Moo.” It has been a long time, and it is hard to remember how it goes."
          again:
            - "{hero} says “Ha.” Just the one. It lies there."
            - "{hero} shakes up and down, with no noise. Bananini asks if somebody should fetch a doctor."
        critical_failure:
          text: "{hero} steps forward to clap, and finds the banana skin."
          then: {health: -2}
      - block: read
        when: {fight: false, flags: [bananini-cheered]}
        speaker: bananini
        text: >-
          “You are kind,” says Bananini, “but that was not a real one. There are no real ones left.” Giggle
          points at what he has been sitting on. “This? A swan gave it to me. She said it was a stool.”
      - block: read
        when: {fight: false, unless: [bananini-cheered]}
        speaker: bananini
        text: >-
          Bananini sits down in the sawdust. “That's it. I shall go and work in a bank.” Giggle points at
          the jar. “My stool? A swan gave it to me. It does tickle rather.”
        then: {place: [{sprite: bananini, at: G2}]}
      - block: ask
        when: {unless: [laughs-free]}
        ideas:
          - id: open
            label: Open the jar
            art: 🫙
            words: [open, jar, lid]
            at: noise-jar
            text: >-
              Giggle twists the lid. Out come chuckles, cackles, snorts and one enormous HAW. Everyone gets
              every joke of the week at once. Under the lid is a label. “If found, return to the Quiet
              Tower. Just below the cloud with the cot on it.”
            then: {flags: [laughs-free]}
      - block: ask
        when: {flags: [laughs-free]}
        text: Bananini wants to thank you.
        ideas:
          - id: join
            label: Be in tonight's show
            art: 🎪
            words: [show, join, circus]
            speaker: bananini
            text: >-
              “Then you are circus folk, and circus folk stick together. One whistle, and we'll all come
              tumbling.”
            then: {flags: [joined-circus], finish: true}
          - id: joke
            label: Ask for his very best joke
            art: 🃏
            words: [joke]
            speaker: bananini
            text: >-
              He writes it down, and folds it small. “Careful. It has never failed. I once told it to a
              wall, and the wall fell about.”
            then: {flags: [best-joke], finish: true}

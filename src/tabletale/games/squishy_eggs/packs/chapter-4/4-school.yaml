sections:
  school:
    name: The School of Fish
    ground: cave
    store: true
    map: |
      # # # # # # # # # # #
      # , . . . . . . . , #
      # . . . . . . . . . :
      # . x . x . x . x . #
      # . . . . . . . . . #
      : . . . . . . . ~ ~ #
      # . . . . , . . ~ ~ #
      # # # # # # # # # # #
    start: [C6, D6, B6, C7]
    sprites:
      - {sprite: teacher, at: F2}
      - {sprite: mr-swift, at: B3}
      - {sprite: oyster, at: H6}
      - {sprite: signpost, at: K3}
    guide:
      - block: read
        speaker: teacher
        text: >-
          “Late!” says Miss Guppy. “And where are your gills? Never mind. Sit down, it's sums.” Mr Swift is
          running the tuck shop, in a goldfish bowl full of air.
      - block: note
        text: >-
          Let the children do the sum aloud: a squid has ten arms, and ties four pairs in knots, so two are
          free. Nobody leaves without school dinner, which makes everyone grow.
      - block: ask
        ideas:
          - id: teacher
            label: Put your hand up and ask
            art: 🙋
            approaches: [talk]
            at: teacher
            speaker: teacher
            text: >-
              “The green egg? Best pupil I ever had. Never spoke. Then a swan took it away in a sling, and
              told the Admiral that one splash would crack it. The poor thing has been guarding that jar
              ever since. She's worried herself into knots.”
          - id: sum
            label: Try the sum on the board
            art: ➖
            words: [sum, two, answer]
            test: sum
          - id: dinner
            label: Have school dinner
            art: 🦪
            words: [dinner, lunch, eat]
            at: oyster
            text: >-
              It is seaweed, with seaweed sauce. It is horribly good for you. An old swordfish at the next
              table likes the way you eat up, and asks if you need a sword.
            then: {give: [swordfish], grow_to: 3, flags: [school-fed]}
          - id: onward
            label: Swim up to the lighthouse
            art: 🗼
            words: [lighthouse, swim, leave]
            at: signpost
            when: {flags: [school-fed]}
            text: Home time! You go up in a rush of bubbles and satchels.
            then: {go: lighthouse}
      - block: test
        id: sum
        name: take eight arms from ten
        skill: intelligence
        reward: {give: [big-healing-potion]}
        critical_success:
          text: >-
            “Two!” says {hero}, and shows the working. Miss Guppy hands over a pot of honey and a gold
            starfish.
          then: {gold: 20}
        success:
          text: "{hero} borrows some fingers from a friend. “Two?” It wins the honey on the prize shelf."
        failure:
          text: “Wednesday,” says {hero}. Miss Guppy takes off her glasses and rubs her eyes.
        critical_failure:
          text: "{hero} says that a dogfish ate it. The dogfish is sent out, looking hurt."

sections:
  turnstile:
    name: The Way In
    ground: grass
    store: true
    map: |
      T H H . . : . . H H T
      . H H . . : . . H H .
      . . . . . : . . . . .
      . . , . : : : . , . .
      . . . . . : . . . . .
      + + + + . : . + + + +
      . , . . . : . . . , .
      T . . . . : . . . . T
    start: [F7, E7, G7, F8]
    sprites:
      - {sprite: giggle-calf, at: E5}
      - {sprite: clown, at: C3}
      - {sprite: fortune, at: I3}
      - {sprite: mr-swift, at: J5}
      - {sprite: signpost, at: F1}
      - {sprite: coins, at: A7}
      - {sprite: hic-calf, at: G5}
    guide:
      - block: read
        speaker: giggle-calf
        text: >-
          The three baby whales are looking for Hush, the fourth egg. A swan called Duchess Shush has it,
          and her feathers lead here. A clown falls in a bucket. Nobody laughs. Giggle opens her mouth, and
          nothing comes out. “Oh,” she says. “That's HORRID.”
      - block: read
        when: {flags: [admiral-friend]}
        art: 📦
        text: >-
          A damp parcel is waiting at the gate, tied up with no knots at all. “Thank you for my splash. I
          have had six baths. Here is a cake. Love, the Admiral.”
        then: {give: [birthday-cake]}
      - block: read
        when: {most: 1}
        speaker: clown
        text: “A solo act? You'll want this. I was going to fall in it.”
        then: {give: [big-healing-potion]}
      - block: note
        text: >-
          Nobody here can laugh. Challenge the children to keep straight faces for the whole chapter, and
          then do your best to make them lose. The fortune teller knows why the eggs fell, or nearly.
      - block: ask
        ideas:
          - id: clown
            label: Talk to the clown
            art: 🤡
            approaches: [talk]
            at: clown
            speaker: clown
            text: >-
              “Sixteen buckets I've fallen in today. Not a titter. A swan came by with an egg, and said that
              we were disturbing it. She swept up every laugh in the place. The jar's in the Big Top, but
              the boss won't let anyone in.”
            then: {flags: [knows-big-top]}
          - id: fortune
            label: Have your fortune told
            art: 🔮
            approaches: [talk]
            at: fortune
            speaker: fortune
            text: >-
              “I see a swan. I see bags under her eyes. I see… a broom? She has not slept for a very long
              time, and she has done something that she is sorry for. Also, you will meet a tall, dark
              coconut.”
          - id: duck
            label: Spot the lucky duck
            art: 🦆
            words: [duck, hook, lucky]
            test: duck
          - id: onward
            label: Go into the fair
            art: 🎟️
            words: [fair, inside, leave]
            at: signpost
            when: {flags: [knows-big-top]}
            text: A sign says YOU MUST BE THIS TALL. The whales float up until they are.
            then: {go: dodgems}
      - block: read
        when: {flags: [lucky-duck]}
        art: 🦆
        text: The duck has a star on its bottom, and is rather embarrassed about it. You win a firework!
        then: {give: [firework]}
      - block: test
        id: duck
        name: spot the lucky duck
        skill: awareness
        everyone: true
        reward: {flags: [lucky-duck]}
        critical_success:
          text: "{hero} spots it at once, and hooks a purse from the bottom of the pond as well."
          then: {gold: 15}
        success:
          text: Fifty rubber ducks bob by. {hero} notices that one of them is trying to look ordinary.
        failure:
          text: "{hero} picks a real duck. It was only visiting."
        critical_failure:
          text: "{hero} hooks their own trousers, and wins them."

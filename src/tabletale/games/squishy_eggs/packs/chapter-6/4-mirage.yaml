sections:
  mirage:
    name: The Hotel Mirage
    ground: grass
    store: true
    map: |
      T , . H H H H H . , T
      . . . H H H H H . . .
      . . . . . : . . . . .
      . T . . . : . . ~ ~ .
      : : : : : : . . ~ ~ .
      . . . . . : : : : : :
      . , . . . . . . . , .
      T . . T . . . T . . T
    start: [B5, C5, B6, C6]
    sprites:
      - {sprite: genie, at: F3}
      - {sprite: mr-swift, at: H3}
      - {sprite: lemonade, at: D7}
      - {sprite: signpost, at: K6}
    guide:
      - block: read
        speaker: genie
        text: >-
          “Welcome to the Hotel Mirage,” says a genie. “None of it is here, but the service is wonderful.”
          You put your hand through a palm tree. You try it on Mr Swift. “Ow,” he says, eventually.
      - block: note
        text: >-
          The genie heard the Duchess talk in the night. This is where the party learns why the eggs fell.
          Give them a moment to decide how they feel about her.
      - block: ask
        ideas:
          - id: genie
            label: Ask if the swan stayed here
            art: 🧞
            approaches: [talk]
            at: genie
            speaker: genie
            text: >-
              “Room nine. Walked the floor all night, talking to that egg. She lives under the whales' cot,
              you know. A year of humming and giggling and hiccups! One night she banged on her ceiling with
              a broom. Just once. And down they all fell.”
            then: {flags: [knows-broom]}
          - id: drink
            label: Drink the pretend lemonade
            art: 🍋
            words: [drink, lemonade]
            at: lemonade
            text: >-
              You pretend so hard that it does you real good. The empty bottle has been standing in the sun
              for years, and is full to the top with it.
            then: {give: [sunbeam], grow_to: 5, flags: [lemonade-drunk]}
          - id: onward
            label: Check out
            art: 🛎️
            words: [check out, leave]
            at: signpost
            when: {flags: [lemonade-drunk]}
            text: You pay with pretend money, and blink. There is only sand, and four legs like towers.
            then: {go: bed}

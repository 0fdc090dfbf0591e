sections:
  echo-cave:
    name: Where the Echo Hides
    ground: cave
    store: true
    map: |
      o o o . . . . o o o o
      o o . . . . . . . o o
      o . . . . ~ ~ . . . o
      : . . . . ~ ~ . . . .
      o . . . . . . . . . :
      o . . o . . . . . . o
      o o . . . . . . o o o
      o o o o . . o o o o o
    start: [B4, C4, B5, C5]
    sprites:
      - {sprite: echo, at: H3}
      - {sprite: mr-swift, at: E7}
      - {sprite: spring, at: F5}
      - {sprite: signpost, at: K5}
    guide:
      - block: read
        speaker: echo
        text: >-
          “I'm the last noise in the desert… desert,” says a voice. “I hid when the swan came… came. I
          remember everything that anyone ever said here… here.” “So… do… I,” says Mr Swift. They get on
          very well.
      - block: note
        text: >-
          The echo kept what the Duchess said. This is where the party learns why the eggs fell. Let the
          children be the echo, and give them a moment to decide how they feel about her.
      - block: ask
        ideas:
          - id: echo
            label: Ask what the swan said
            art: 🗣️
            approaches: [talk]
            at: echo
            speaker: echo
            text: >-
              The echo puts on a tired, posh voice. “A whole year of humming and giggling, right over my
              bed. I only banged on the ceiling once, little egg. Just once, with a broom. I never meant you
              all to fall… fall… fall.”
            then: {flags: [knows-broom]}
          - id: drink
            label: Drink from the spring
            art: ⛲
            words: [drink, spring, water]
            at: spring
            text: >-
              You take one sip, and it does you good three times over. A baby echo jumps into your bag, and
              will not get out. Out. Out.
            then: {give: [tame-echo], grow_to: 5, flags: [spring-drunk]}
          - id: onward
            label: Climb up to the daylight
            art: ☀️
            words: [climb, daylight, leave]
            at: signpost
            when: {flags: [spring-drunk]}
            text: You come out between four great grey pillars. One of them scratches another.
            then: {go: bed}

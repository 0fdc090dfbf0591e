sections:
  star-pond:
    name: The Star Pond
    ground: cloud
    map: |
      _ _ . . . . . . . _ _
      _ . . , . ~ ~ . . . _
      . . . . ~ ~ ~ ~ . . .
      . . . ~ ~ ~ ~ ~ ~ . .
      . . . . ~ ~ ~ ~ . : :
      : : . . . = = . . . .
      _ . . . . . . . . , _
      _ _ . . _ _ _ . . _ _
    start: [B6, C6, B5, C7]
    sprites:
      - {sprite: angler, at: D3}
      - {sprite: star-rod, at: E5}
      - {sprite: signpost, at: K5}
      - {sprite: coins, at: I8}
    guide:
      - block: read
        speaker: angler
        text: >-
          All the tears have run into one pond, and the stars have slipped in. An old alien sits on the bank
          with a rod. “Evening,” he says. “Got to get them all hung up again by bedtime. They're not
          biting.”
      - block: note
        text: >-
          A quiet place, until somebody pulls out the wrong thing. Ask each child what they would wish for.
          The wish comes true at the very end of the last chapter.
      - block: ask
        when: {unless: [pond-fished]}
        ideas:
          - id: cast
            label: Fish for a star
            art: 🎣
            words: [fish, rod, star]
            at: star-rod
            text: >-
              Hum hums, and the stars come up to listen. {hero} hooks a beauty! It has something hanging on
              to it. Something with a great many wobbly legs.
            then: {flags: [pond-fished]}
      - block: read
        when: {flags: [pond-fished]}
        art: 🪼
        text: “That is MY night-light,” says a sky jelly. “I was READING.”
        then:
          spawn:
            - {monster: sky-jelly, at: H6}
            - {monster: sparkbee, at: H2}
            - {monster: sky-jelly, at: J2, when: {most: 1}}
            - {monster: sparkbee, at: J4, when: {fewest: 2}}
            - {monster: gust, at: I7, when: {fewest: 2}}
            - {monster: sky-jelly, at: J6, when: {fewest: 3}}
            - {monster: sparkbee, at: C2, when: {fewest: 3}}
            - {monster: gust, at: E1, when: {fewest: 4}}
      - block: ask
        when: {flags: [pond-fished], unless: [star-settled]}
        text: The star has one wish left in it.
        ideas:
          - id: wish
            label: Wish for something now
            art: 🎂
            words: [wish, cake, now]
            text: Everybody thinks of the same thing at once. It has candles on.
            then: {give: [birthday-cake], flags: [star-settled]}
          - id: hang
            label: Hang it back in the sky
            art: ⭐
            words: [hang, sky, back]
            at: angler
            speaker: angler
            kind: true
            text: >-
              “That's handsome of you,” says the old alien. “It won't forget. They've long memories, stars.
              Look up, when you need it most.”
            then: {flags: [star-settled, star-saved]}
      - block: ask
        when: {flags: [star-settled]}
        ideas:
          - id: onward
            label: Follow the moonlight
            art: 🌙
            words: [moon, leave]
            at: signpost
            text: A silver path leads over the last cloud. You arrive with glittery feet.
            then: {go: nursery}

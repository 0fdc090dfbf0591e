sections:
  loft:
    name: The Muffled Belfry
    ground: floor
    store: true
    map: |
      # # # . . . . . # # #
      # # . . . . . . . # #
      # . . . _ _ _ . . . #
      # . . . _ _ _ . . . :
      : . . . . . . . . . #
      # . . . . . . . . . #
      # # . . . . . . . # #
      # # # # # # # # # # #
    start: [C5, D5, C6, D6]
    sprites:
      - {sprite: ringer, at: F2}
      - {sprite: mr-swift, at: I6}
      - {sprite: great-bell, at: F5}
      - {sprite: signpost, at: K4}
    guide:
      - block: read
        speaker: ringer
        text: >-
          Every bell has a woolly cover on, like a teapot. “I used to ring them,” says an old ape. “Now I
          knit for them. And still she walks up and down all night. If you ask me, it was never the noise.”
      - block: note
        text: >-
          Old Clapper has worked it out: the Duchess is kept awake by being sorry. Standing inside the bell
          makes everyone grow. Hum a long, low dong.
      - block: ask
        ideas:
          - id: ringer
            label: Ask what keeps her awake
            art: 🧶
            approaches: [talk]
            at: ringer
            speaker: ringer
            text: >-
              “I hear her through the floor. She practises. ‘I am very sorry about the broom,’ she says.
              Then, ‘No, they could never forgive me.’ Somebody ought to tell her that the other three are
              all right.”
            then: {flags: [knows-sorry]}
          - id: bell
            label: Stand inside the great bell
            art: 🔔
            words: [bell, stand, ring]
            at: great-bell
            text: >-
              There is one old DONG left, right up in the top. It comes down over you like warm bath water.
              When you crawl out, your hats do not fit.
            then: {grow_to: 6, flags: [bell-rung]}
          - id: onward
            label: Slide down the bell rope
            art: 🦢
            words: [rope, slide, leave]
            at: signpost
            when: {flags: [bell-rung]}
            text: The rope ends just above a bedroom carpet. You let go, one at a time.
            then: {go: nest-room}

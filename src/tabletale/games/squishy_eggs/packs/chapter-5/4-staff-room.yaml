sections:
  staff-room:
    name: The Spooks' Tea Room
    ground: floor
    store: true
    map: |
      # # # # # # # # # # #
      # x . . , . . . x . #
      # . . . . . . . . . #
      # . . . x x x . . . :
      : . . . . . . . . . #
      # . . . . . . . , . #
      # x . . . . . . . x #
      # # # # # # # # # # #
    start: [B5, C5, B6, C6]
    sprites:
      - {sprite: vampire, at: F3}
      - {sprite: mr-swift, at: I6}
      - {sprite: toaster, at: D2}
      - {sprite: signpost, at: K4}
    guide:
      - block: read
        speaker: vampire
        text: >-
          A vampire in a cardigan is doing the crossword. “Come in, I'm on my break,” he says. “It's no good
          frightening people if they can't laugh afterwards. That's just being nasty.” Mr Swift has the tea
          trolley.
      - block: note
        text: >-
          Count Colin knows the Great Bananini's trouble. The toast makes everyone grow. Do him in the most
          ordinary voice that you have.
      - block: ask
        ideas:
          - id: vampire
            label: Ask about the boss
            art: 🧛
            approaches: [talk]
            at: vampire
            speaker: vampire
            text: >-
              “Bananini? Nobody's told him about the jar. He's SITTING on it. He thinks they've stopped
              laughing because he's no good any more. If you see him do the banana skin, laugh. Pretend, if
              you have to.”
            then: {flags: [banana-tip]}
          - id: toast
            label: Have some monster toast
            art: 🍞
            words: [toast, eat]
            at: toaster
            text: >-
              It is what the monsters have, to make them big. You have two slices each. There is a top hat
              in the bread bin, and the vampire says to keep it. It keeps having rabbits.
            then: {give: [conjuring-hat], grow_to: 4, flags: [toast-eaten]}
          - id: onward
            label: Climb through the trapdoor
            art: 🎪
            words: [trapdoor, climb, leave]
            at: signpost
            when: {flags: [toast-eaten]}
            text: You come up in a puff of smoke, in the middle of the ring. Ta-da.
            then: {go: big-top}

sections:
  island:
    name: One Tree Island
    ground: sand
    store: true
    map: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ ~ ~ . . . . . ~ ~ ~
      ~ ~ . . . T . . . ~ ~
      ~ . . . . . . . , . ~
      = = . . . . . . . . =
      ~ ~ . . o . . . . ~ ~
      ~ ~ ~ . . . . . ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    start: [C5, D5, C4, D6]
    sprites:
      - {sprite: dodo, at: E3}
      - {sprite: mr-swift, at: H3}
      - {sprite: big-x, at: G6}
      - {sprite: rowing-boat, at: K5}
    guide:
      - block: read
        speaker: dodo
        text: >-
          “Rescued!” cries a dodo in a captain's hat. “Nine years, with nothing but one tree and a shop!”
          “He has… never… bought… a thing,” says Mr Swift.
      - block: note
        text: >-
          Captain Dodo is the parrots' lost captain, and saw the swan fly off. The treasure is a weapon, and
          a tin of something that makes everyone grow.
      - block: ask
        ideas:
          - id: dodo
            label: Ask what he has seen
            art: 🦤
            approaches: [talk]
            at: dodo
            speaker: dodo
            text: >-
              “A swan, matey, with a green egg in a sling. Flying ever so gently. She told the Admiral that
              one splash would crack it, and left her the jar to guard. The poor old squid's been worrying
              ever since. Tied herself in knots.”
          - id: crew
            label: Give him back his crew
            art: 🦜
            words: [crew, parrot]
            at: dodo
            speaker: dodo
            kind: true
            when: {flags: [parrot-crew]}
            text: “My boys! What lovely manners! We'll sail wherever you need us, and bring the biscuits.”
            then: {flags: [captain-home]}
          - id: dig
            label: Dig where the X is
            art: ❌
            words: [dig, treasure]
            at: big-x
            text: >-
              “So THAT's what it's for,” says the Captain. “I've been using it for noughts and crosses.”
              Inside are a cannon, and a tin of spinach. You all have a spoonful, and your sleeves go tight.
            then: {give: [bath-cannon], grow_to: 3, flags: [island-dug]}
          - id: onward
            label: Row to the lighthouse
            art: 🚣
            words: [row, lighthouse, leave]
            at: rowing-boat
            when: {flags: [island-dug]}
            text: Hic gets back in the hole. He has come to think of it as his.
            then: {go: lighthouse}

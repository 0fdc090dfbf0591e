sections:
  pantry:
    name: The Pantry of Noises
    ground: floor
    store: true
    map: |
      # # # # # # # # # # #
      # x x x . x . x x x #
      # . . . . . . . . . #
      # . . x x . x x . . :
      : . . . . . . . . . #
      # . . . . . . . . . #
      # x x x . . . x x x #
      # # # # # # # # # # #
    start: [B5, C5, B6, C6]
    sprites:
      - {sprite: maid, at: F3}
      - {sprite: mr-swift, at: I6}
      - {sprite: noise-jar, at: E2}
      - {sprite: signpost, at: K4}
    guide:
      - block: read
        speaker: maid
        text: >-
          Shelves and shelves of jars. Sneezes, doorbells, Other People's Crisps. A dormouse is dusting
          them. “She's got every noise there is, now,” she whispers, “and she STILL can't sleep. I don't
          think that it was ever the noise.”
      - block: note
        text: >-
          Nibbet has worked it out: the Duchess is kept awake by being sorry. The roar makes everyone
          grow. Let each child say what noise they would let out.
      - block: ask
        ideas:
          - id: maid
            label: Ask what keeps her awake
            art: 🐁
            approaches: [talk]
            at: maid
            speaker: maid
            text: >-
              “She knocked them out of their cot, banging with that broom. And she's never said so. It goes
              round and round in her, like a wasp in a jar. Somebody ought to tell her that the other three
              are all right.”
            then: {flags: [knows-sorry]}
          - id: roar
            label: Taste the jar marked ROAR
            art: 🦁
            words: [roar, taste, jar]
            at: noise-jar
            text: >-
              It is a lion's, and tastes of ginger. You have a spoonful each, and feel it go all the way
              down. You will not be frightened of anything for ages.
            then: {grow_to: 6, flags: [roar-tasted]}
          - id: shelf
            label: Lift down the big jar
            art: 🫙
            words: [lift, shelf]
            test: shelf
          - id: onward
            label: Climb the last stair
            art: 🦢
            words: [stair, top, leave]
            at: signpost
            when: {flags: [roar-tasted]}
            text: The last stair has a creak. It has been kept in a jar too, so you have to imagine it.
            then: {go: nest-room}
      - block: test
        id: shelf
        name: lift down the big jar
        skill: strength
        reward: {give: [firework]}
        critical_success:
          text: >-
            {hero} lifts it down with one hand. It is a firework's bang, with the firework still on it, and
            a jar of Jingling Coins.
          then: {gold: 30}
        success:
          text: "{hero} staggers down with it. The label says BANG, and there is a firework attached."
        failure:
          text: It is Thunder, and far too heavy. {hero} pretends to have been dusting.
        critical_failure:
          text: "{hero} gets the wrong jar, and it leaks. It is Somebody Learning the Violin."

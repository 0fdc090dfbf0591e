sections:
  doorstep:
    name: The Foot of the Tower
    ground: grass
    store: true
    map: |
      T . . H H H H H . . T
      . . . H H H H H . . .
      . , . . . : . . . , .
      . . . . . : . . . . .
      . . . : : : : : . . .
      . . . . . : . . . . .
      . , . . . : . . . , .
      T T . . . : . . . T T
    start: [F7, E7, G7, F8]
    sprites:
      - {sprite: granny, at: D4}
      - {sprite: mother, at: B5}
      - {sprite: mr-swift, at: I5}
      - {sprite: hum-calf, at: H4}
      - {sprite: door, at: F3}
      - {sprite: coins, at: J2}
      - {sprite: king, at: C7, when: {flags: [king-invited]}}
    guide:
      - block: read
        art: 🗼
        text: >-
          Here is the Quiet Tower. Its top touches the very cloud where the whales were born. Duchess Shush
          is up there, with all the world's noises in jars, and Hush, the fourth egg. Even the grass is
          holding its breath. And who is this, on a whale, with a flask?
      - block: read
        speaker: granny
        text: >-
          “You didn't think I'd miss it?” says Granny Cluck. “I've knitted the hat.” It is green, and very
          small.
      - block: read
        when: {most: 1}
        speaker: granny
        text: “Still on your own? Then you'll take my honey, and no arguing.”
        then: {give: [big-healing-potion]}
      - block: read
        when: {flags: [yeti-friend]}
        art: 📮
        text: >-
          Tap, tap. “Good morning!” It is Norman the yeti, with a parcel. He has walked all the way from
          Mount Kettle, and nobody screamed once. It is a cake, from everyone.
        then: {give: [birthday-cake]}
      - block: note
        text: >-
          Whisper this whole chapter, until the jars break. Old friends and old choices come back all the
          way up. The last fight can be ended by everybody at the table keeping quiet together.
      - block: ask
        ideas:
          - id: granny
            label: Ask Granny about eggs
            art: 🐔
            approaches: [talk]
            at: granny
            speaker: granny
            text: >-
              “An egg hatches when it hears its family, dears. That's all there is to it. If that swan is
              keeping it in the quiet, it will wait for ever, poor lamb. It's being GOOD. Get those three up
              there, and let them sing.”
            then: {flags: [knows-song]}
          - id: mother
            label: Talk to Mother Nimbus
            art: 🐋
            approaches: [talk]
            at: mother
            speaker: mother
            text: >-
              “I have been listening and listening. And I think that I can hear it now. It is like a place
              where a sound would fit. Oh, do hurry. I shall be outside the top window.”
          - id: king
            label: Say hello to King Gumbo
            art: 🐊
            approaches: [talk]
            at: king
            speaker: king
            when: {flags: [king-invited]}
            text: >-
              “I took some eggs once, because I was sore and too proud to say so. I expect that she's sore
              somewhere, too. Have some cocoa. I have nearly got the lumps out.”
            then: {give: [hot-cocoa]}
          - id: mat
            label: Look round the doorstep
            art: 🔍
            words: [look, mat, doorstep]
            test: mat
          - id: onward
            label: Tiptoe inside
            art: 🚪
            words: [door, inside, tiptoe]
            at: door
            when: {flags: [knows-song]}
            text: The knocker is made of sponge. You let yourselves in.
            then: {go: hall}
      - block: read
        when: {flags: [found-box]}
        art: 🧨
        text: >-
          Behind the milk bottles is a box, marked TOO LOUD TO HAVE IN THE HOUSE. It has a firework in it.
        then: {give: [firework]}
      - block: test
        id: mat
        name: search the doorstep
        skill: awareness
        everyone: true
        reward: {flags: [found-box]}
        critical_success:
          text: "{hero} finds something behind the bottles, and the milk money too."
          then: {gold: 15}
        success:
          text: There are ninety bottles of warm milk here. {hero} sees a corner poking out behind them.
        failure:
          text: "{hero} reads the doormat. It says GO AWAY, PLEASE, QUIETLY."
        critical_failure:
          text: >-
            {hero} knocks over all ninety bottles, and catches eighty-nine. The last one does not even
            tinkle.

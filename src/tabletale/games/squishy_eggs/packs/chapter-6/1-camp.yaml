sections:
  camp:
    name: The Last Puddle
    ground: sand
    store: true
    map: |
      o . . T . . H H . . o
      . . T ~ ~ . H H . . .
      . . ~ ~ ~ T . . . . .
      . . . ~ . . . . . . .
      . . . . . . : : : : :
      : : : : : : : . . . .
      . . o . . . . . . . .
      o . . . . . . . o . o
    start: [E6, F6, D6, E7]
    sprites:
      - {sprite: hic-calf, at: F4}
      - {sprite: camel, at: C5}
      - {sprite: digger, at: I7}
      - {sprite: mr-swift, at: I3}
      - {sprite: signpost, at: K5}
      - {sprite: coins, at: B8}
    guide:
      - block: read
        speaker: hic-calf
        text: >-
          You are following Duchess Shush, the swan who has the fourth egg. She is putting every noise in a
          jar. And last night, she got Hic's hiccup. “I'm just called Hic now,” he whispers. “For no
          reason.”
      - block: read
        when: {flags: [joined-circus]}
        art: 🎪
        text: >-
          Something else comes whistling down from the cannon. It is your wages from the circus, and a
          firework for luck.
        then: {gold: 40, give: [firework]}
      - block: read
        when: {most: 1}
        speaker: camel
        text: “Crossing alone? Take this. I keep it in the back hump.”
        then: {give: [big-healing-potion]}
      - block: note
        text: >-
          Hic is the hero of this one: give him a very small voice. At the end there are two jars and only
          one can be opened. There is no wrong answer, and both come back in the last chapter.
      - block: ask
        ideas:
          - id: camel
            label: Talk to the camel
            art: 🐫
            approaches: [talk]
            at: camel
            speaker: camel
            text: >-
              “See those hills? That's Great-Aunt Thunderfoot. Slept for a million years, and snored the
              whole time. We found it soothing. Then the swan took her snore, and the quiet woke her up. She
              is NOT a morning person.”
            then: {flags: [knows-aunt]}
          - id: digger
            label: Talk to the professor
            art: 🦔
            approaches: [talk]
            at: digger
            speaker: digger
            text: >-
              “I spent thirty years digging up that dinosaur with a teaspoon. Then she got up and walked
              off! If you want the swan's jars, they're hanging round her neck. Right at the top. Take
              sandwiches.”
          - id: tracks
            label: Look for tracks
            art: 👣
            words: [track, footprint]
            test: tracks
          - id: onward
            label: Set off across the sand
            art: 🌵
            words: [desert, sand, leave]
            at: signpost
            when: {flags: [knows-aunt]}
            text: It is so hot that your shadows walk underneath you, for the shade.
            then: {go: prickles}
      - block: read
        when: {flags: [found-tracks]}
        art: 🪶
        text: >-
          Webbed footprints go round and round in a circle, as if somebody was rocking a baby. In the middle
          is a pot of honey, and a note. “For the little blue one. I am sorry. D.S.”
        then: {give: [big-healing-potion]}
      - block: test
        id: tracks
        name: find the swan's tracks
        skill: awareness
        everyone: true
        reward: {flags: [found-tracks]}
        critical_success:
          text: "{hero} finds a white feather, and fifteen gold that it was pointing at."
          then: {gold: 15}
        success:
          text: "{hero} lies flat, and sees little dents in the sand. They are the shape of kites."
        failure:
          text: >-
            {hero} finds some very fresh tracks, and follows them for ages. They stop whenever {hero} does.
        critical_failure:
          text: "{hero} finds sand. It is in the sandwiches."

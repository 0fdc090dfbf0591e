sections:
  beach:
    name: The Silent Seaside
    ground: sand
    store: true
    map: |
      T . H H . . . H H . T
      . . H H . . . H H . .
      . . : . . . . . : . .
      . : : : : : : : : : :
      . . . . . . . . . . .
      . . o . . . . . . , .
      ~ ~ . . . . . . . ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    start: [E6, F6, D6, E7]
    sprites:
      - {sprite: mother, at: B5}
      - {sprite: hum-calf, at: G5}
      - {sprite: lifeguard, at: J6}
      - {sprite: mr-swift, at: I3}
      - {sprite: signpost, at: K4}
      - {sprite: coins, at: A3}
      - {sprite: baroness, at: D3, when: {flags: [baroness-stays]}}
    guide:
      - block: read
        speaker: hum-calf
        text: >-
          The three baby cloud whales sing their song. Hmm, tee hee, hic. Then they leave a gap. Today, Hum
          says her very first words. “That's Hush's bit,” she says. “Hush was underneath. When is Hush
          coming home?”
      - block: read
        speaker: mother
        text: >-
          “A FOURTH egg?” Mother Nimbus goes white. “But whales count their eggs by ear! If it never made a
          sound… oh, my poor quiet baby! It must have bounced this way. Heroes, take the little ones. They
          will know it when they see it.”
      - block: read
        when: {most: 1}
        speaker: lifeguard
        text: “Nobody swims alone on my beach. Not without a pot of honey.”
        then: {give: [big-healing-potion]}
      - block: note
        text: >-
          Mime the waves without a sound. A swan called Duchess Shush has the fourth egg, and is putting
          every noise that might wake it into jars. The party finds that out bit by bit, and meets her in
          chapter seven.
      - block: ask
        ideas:
          - id: lifeguard
            label: Talk to the lifeguard
            art: 🛟
            approaches: [talk]
            at: lifeguard
            speaker: lifeguard
            text: >-
              “Watch this.” She throws a rock in the sea. Nothing. Not even a plop. “A green egg bounced in,
              weeks ago. The Admiral fished it out. Then a swan came by with a jam jar, and now we've no
              splash. Try past the rock pools.”
            then: {flags: [knows-admiral]}
          - id: mother
            label: Promise to find Hush
            art: 🐋
            approaches: [talk]
            at: mother
            speaker: mother
            text: >-
              “I am too big for the places where a small egg goes. So I shall stay up here, and listen
              harder than I have ever listened. Keep Hic's hat on.”
          - id: cone
            label: Visit the ice cream van
            art: 🍦
            words: [ice cream, van, penguin]
            at: baroness
            speaker: baroness
            when: {flags: [baroness-stays]}
            text: >-
              “My first customers! I have a seaside branch now, thanks to you. Have a cake. It is only very
              slightly herring.”
            then: {give: [birthday-cake]}
          - id: shell
            label: Listen to a seashell
            art: 🐚
            words: [shell, listen]
            test: shell
          - id: onward
            label: Go to the rock pools
            art: 🦞
            words: [rock pool, leave]
            at: signpost
            when: {flags: [knows-admiral]}
            text: You roll up your trousers. The whales have none, so they roll up their hats.
            then: {go: rock-pools}
      - block: read
        when: {flags: [heard-shell]}
        art: 🐚
        text: >-
          There is no sea in the shell, only a tiny voice. “She missed a bit,” it whispers. “Dig under the
          third deckchair.” Somebody has buried a firework there, to keep its bang safe.
        then: {give: [firework]}
      - block: test
        id: shell
        name: hear something in the shell
        skill: awareness
        everyone: true
        reward: {flags: [heard-shell]}
        critical_success:
          text: "{hero} listens so hard that fifteen gold falls out of the other ear."
          then: {gold: 15}
        success:
          text: "{hero} holds very still. Somebody in there is clearing their throat."
        failure:
          text: "{hero} hears a distant rumbling. It is lunchtime."
        critical_failure:
          text: The shell is taken. {hero} wears a hermit crab as an earring for some time.

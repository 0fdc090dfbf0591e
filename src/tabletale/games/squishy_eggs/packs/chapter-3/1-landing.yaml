sections:
  landing:
    name: Cloud Nine
    ground: cloud
    store: true
    map: |
      _ _ _ . H H _ _ _ _ _
      _ _ . . H H . . . _ _
      _ . . . : . , . . . _
      _ . , . : . . . . . .
      . . . . : : : : : : :
      . . . . . : . . . . .
      _ . . . . : . . , . _
      _ _ . . . : . . . _ _
      _ . . _ . : . _ _ _ _
      _ _ _ _ . : . _ _ . _
    start: [F7, E7, G7, F8]
    sprites:
      - {sprite: nest, at: F4}
      - {sprite: shepherd, at: D3}
      - {sprite: mr-swift, at: H3}
      - {sprite: curtain, at: I2}
      - {sprite: signpost, at: K4}
      - {sprite: mangle, at: J7}
      - {sprite: coins, at: B9}
      - {sprite: button, at: B5, when: {flags: [saved-button]}}
    guide:
      - block: read
        art: ☁️
        text: >-
          The three squishy eggs float up and up, with you hanging on. Flump! You land on a cloud. Far
          off, a huge black storm is going “Boo-hoo-HOOM.” Hum, Giggle and Hic all lean towards it. “Mind…
          the… edge,” says Mr Swift. Oh, come ON.
      - block: read
        when: {unless: [stove-lit]}
        art: 🐔
        text: >-
          These eggs fell out of the sky weeks ago, and it has rained salty rain ever since. Granny
          Cluck kept them warm until they floated. She just had time to throw you her purse.
        then: {gold: 20}
      - block: read
        when: {most: 1}
        speaker: mr-swift
        text: “All… alone? Have this… for free. Quick… before I… change… my mind.”
        then: {give: [big-healing-potion]}
      - block: note
        text: >-
          Nobody can fall off a cloud: it just bounces them back. New up here, the wind shoves heroes
          about, and where you stand matters to the very end. Friends from earlier chapters turn up all
          the way through. The secret is behind Mr Swift's shop.
      - block: ask
        ideas:
          - id: shepherd
            label: Talk to the flamingo
            art: 🦩
            approaches: [talk]
            at: shepherd
            speaker: shepherd
            text: >-
              “That storm? That's Mother Nimbus, the cloud whale. Lost her three eggs one night, and
              hasn't stopped crying since. It's upset all my sheep. What's that you've got there? Oh. OH!
              Oh, my long pink legs! Take them to her, quick!”
            then: {flags: [knows-mother]}
          - id: button
            label: Say hello to Button
            art: 🐦
            approaches: [talk, befriend]
            words: [hello]
            at: button
            speaker: button
            when: {flags: [saved-button]}
            text: >-
              “It's me! You caught me in the wood! I'm big now, nearly. I said I'd pinch you something
              lovely.” It is a firework. “I left a note,” she adds.
            then: {give: [firework]}
          - id: peek
            label: Peek behind the shop
            art: 👀
            approaches: [search, sneak]
            words: [peek, behind shop]
            at: curtain
            text: How DOES that tortoise get everywhere first? You creep round the back.
            test: peek
          - id: onward
            label: Cross Thunder Meadow
            art: ⛈️
            words: [storm, meadow, leave]
            at: signpost
            when: {flags: [knows-mother]}
            text: So that is why the rain tastes salty. You pick up the eggs and run. Boing, boing, boing.
            then: {go: meadow}
          - id: laundry
            label: Cut through the laundry
            art: 🧺
            words: [laundry, washing, short cut]
            at: mangle
            when: {flags: [knows-mother]}
            text: So that is why the rain tastes salty. You duck under a wet sunset, and run.
            then: {go: laundry}
      - block: read
        when: {flags: [swift-secret]}
        speaker: mr-swift
        text: >-
          Behind the curtain hangs a family photograph. Nine tortoises, and every one has a badge that
          says MR SWIFT. “We… are… brothers,” he sighs. “One… in each… shop. None of us… has moved… for
          years. Have… a drink… and don't… tell.”
        then: {give: [fizzy-pop]}
      - block: test
        id: peek
        name: spot Mr Swift's secret
        skill: awareness
        everyone: true
        reward: {flags: [swift-secret]}
        critical_success:
          text: >-
            {hero} finds eight birthday cards, all to Mr Swift and all FROM Mr Swift. Ten gold falls out
            of one.
          then: {gold: 10}
        success:
          text: "{hero} notices that this Mr Swift has a freckle. The last one did not."
        failure:
          text: "{hero} looks for a rocket. There is no rocket."
        critical_failure:
          text: "{hero} peeks into a cloud, and comes out with a beard."

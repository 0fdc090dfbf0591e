sections:
  stove:
    name: The Great Stove
    ground: cave
    map: |
      # # # # # # # # # # #
      # # # . . . . . # # #
      # # . . . : . . . # #
      # . . o . : . o . . #
      # . . . . : . . . . #
      # _ . . : : : . . _ #
      # _ _ . : . : . _ _ #
      # . . . : : : . . . #
      # # . . . : . . . # #
      # # # # # : # # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: stove, at: F2}
      - {sprite: counter, at: C5}
      - {sprite: ice-block, at: D2}
      - {sprite: ice-block, at: H2}
    monsters:
      - {monster: baroness, at: F4}
      - {monster: snowman, at: G3}
      - {monster: seal, at: I5, when: {fewest: 2}}
      - {monster: snow-hare, at: C3, when: {fewest: 3}}
      - {monster: polar-waiter, at: E3, when: {fewest: 4}}
    guide:
      - block: read
        speaker: baroness
        text: >-
          A penguin in a party hat sits alone at a table laid for a hundred. “So! NOW you come! Six months
          late, and with no present! Nobody wants my ice cream? Very well. Then the whole WORLD shall be
          ice cream!”
      - block: note
        text: >-
          Give her your grandest voice. Her snowman shields her, and her ray freezes heroes who stand in a
          line. She thinks that nobody wanted to come: once her beak wobbles, the lost card can put that
          right. A brave mouthful of sardine ripple buys a turn.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [baroness]}
        art: 🔔
        text: >-
          The Baroness rings a little bell. “Bring in the party games!” Something slippery is coming down
          the tunnel behind you, clapping.
        then:
          spawn:
            - {monster: seal, at: F10}
            - {monster: snow-hare, at: C8, when: {fewest: 3}}
            - {monster: scoop, at: I8, when: {fewest: 3}}
            - {monster: scoop, at: D9, when: {fewest: 4}}
      - block: read
        when: {fight: true, round: 2, flags: [ember-well], present: [snowman]}
        speaker: ember
        text: Ember pops out of your hood. “Ah… ah… ah… WHOOSH!” The snowman is suddenly a good deal shorter.
        then: {damage: {snowman: 5}}
      - block: read
        when: {fight: true, round: 3, flags: [yeti-friend], present: [baroness]}
        speaker: yeti
        text: >-
          Tap, tap. “Good morning! Parcel for the Baroness.” It is nine years of catalogues, and Norman lets
          go too soon. She has to dig herself out.
        then: {daze: [baroness]}
      - block: read
        when: {fight: true, round: 3, flags: [teddy-freed], present: [baroness]}
        art: 🦣
        text: >-
          BOOM. BOOM. A trunk comes in at the door, holding a teddy. “NO be mean to Mungo's friends!” The
          teddy is still frozen solid. DONK.
        then: {damage: {baroness: 3}}
      - block: read
        when: {fight: true, round: 3, most: 1, present: [baroness]}
        speaker: baroness
        text: >-
          “One guest,” says the Baroness, and her beak wobbles. “A hundred cards I posted, and I get ONE
          guest.”
        then: {flags: [beak-wobbled]}
      - block: read
        when: {fight: true, round: 4, fewest: 2, present: [baroness]}
        speaker: baroness
        text: >-
          “I blew up all the balloons myself,” says the Baroness, and her beak wobbles. “Why did nobody
          answer my cards?”
        then: {flags: [beak-wobbled]}
      - block: ask
        when: {fight: true, present: [baroness]}
        ideas:
          - id: card
            label: Show her the lost card
            art: 💌
            approaches: [talk, give]
            words: [card, invitation, postbox]
            kind: true
            when: {flags: [has-invitation, beak-wobbled]}
            test: explain
          - id: taste
            label: Eat the sardine ripple
            art: 🐟
            words: [eat, sardine, taste]
            at: counter
            text: >-
              {hero} eats it all, even the tail, and manages to smile. “A customer,” whispers the
              Baroness. She is too happy to do anything for a whole turn.
            then: {health: -1, daze: [baroness]}
      - block: test
        id: explain
        name: explain about the cards
        skill: intelligence
        repeatable: true
        reward: {befriend: [baroness, snowman, seal, snow-hare, polar-waiter, scoop], flags: [baroness-understood]}
        critical_success:
          text: >-
            “They never got there,” says {hero}. “And people like ice cream best when it's HOT.” The Baroness
            is so grateful that she empties the till.
          then: {gold: 30}
        success:
          from: 4
          text: >-
            “Nobody ever got your cards,” says {hero}. “Not one was delivered.” The freeze ray slowly
            droops.
        failure:
          text: "{hero} tries to explain, but only gets as far as “P-p-p-p.” It is very cold in here."
          again:
            - "{hero} holds up the card. It has frozen to {hero}'s mitten, face down."
            - "“It's about your party,” says {hero}. “DO NOT MENTION THE PARTY!”"
        critical_failure:
          text: >-
            {hero} begins, “Listen, you silly puffin.” It is the worst thing that you can call a penguin.
          then: {health: -2}
      - block: read
        when: {fight: false, flags: [baroness-understood]}
        speaker: baroness
        text: >-
          “They did not hate my party? They did not KNOW? Oh, what a goose I am.” Then she sees the eggs.
          “Cold EGGS? No penguin can allow that! Quick, the stove!”
      - block: read
        when: {fight: false, unless: [baroness-understood]}
        speaker: baroness
        text: >-
          The freeze ray fizzles out. “I only wanted somebody to come,” sniffs the Baroness. Then she sees
          the eggs. “Cold EGGS? No penguin can allow that! Quick, the stove!”
        then: {place: [{sprite: baroness, at: H3}]}
      - block: ask
        when: {unless: [stove-lit]}
        ideas:
          - id: light
            label: Light the Great Stove
            art: 🔥
            approaches: [build, help]
            words: [light, fire]
            at: stove
            text: >-
              You all blow. Ember gives her very best sneeze. WHUMP! The whole mountain rumbles, and
              bubbles, and starts to whistle. “Hmmm!” “Tee hee!” “HIC!” The eggs are warm as toast. They
              are also, very gently, leaving the ground.
            then:
              flags: [stove-lit]
              remove: [stove, ice-block]
              place: [{sprite: fire, at: F2}, {sprite: yellow-egg, at: D2}, {sprite: pink-egg, at: E2}, {sprite: blue-egg, at: G2}]
      - block: ask
        when: {flags: [stove-lit]}
        text: Quick! Where should the Baroness go?
        ideas:
          - id: stay
            label: Open a shop in the village
            art: 🍦
            words: [shop, village]
            speaker: baroness
            text: >-
              “A shop with people near it? What a daring idea! I shall even try a flavour with no fish
              in.”
            then: {flags: [baroness-stays], finish: true}
          - id: home
            label: Go home to her family
            art: 🐧
            words: [home, family]
            speaker: baroness
            text: “I do miss Mother. And my four thousand cousins. Here, take my skates. I shall write!”
            then: {give: [ice-skates], flags: [baroness-home], finish: true}

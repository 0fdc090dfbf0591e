sections:
  throne:
    name: The Sorest Throne
    ground: floor
    map: |
      # # # # # # # # # # #
      # ~ ~ . . . . . ~ ~ #
      # ~ . . . : . . . ~ #
      # . . o . : . o . . #
      # . . . . : . . . . #
      # . . . . : . . . . #
      # . . o . : . o . . #
      # ~ . . . : . . . ~ #
      # ~ ~ . . : . . ~ ~ #
      # # # # # : # # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: nest, at: F2}
      - {sprite: throne, at: E2}
      - {sprite: chest, at: H2}
      - {sprite: dinner-bell, at: B6}
    monsters:
      - {monster: king-gumbo, at: F4}
      - {monster: newt, at: I4, when: {fewest: 2}}
      - {monster: newt, at: C4, when: {fewest: 3}}
      - {monster: snail, at: H5, when: {fewest: 4}}
    guide:
      - block: read
        speaker: king
        text: >-
          A crocodile in a crown is sitting on three squashed eggs. “Hmmm,” says Hum. “Tee hee,” says
          Giggle. “HIC!” says Hic, and bounces him right off. “OW! Who let you in? These are my cushions,
          and you can't have them!”
      - block: note
        text: >-
          The King swishes when two heroes are near him and bellows down a whole line every second round, so
          spread out. In round four (three, for a lone hero) they spot the thorn, and pulling it out ends the
          fight kindly. Say “OW” every time he moves. The eggs are fine. They rather enjoyed it.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [king-gumbo]}
        art: 🦎
        text: >-
          “Guards!” roars the King. “Ow! More guards! Ow!” The royal paddling pools begin to bubble. They
          were on their tea break.
        then:
          spawn:
            - {monster: newt, at: C8}
            - {monster: newt, at: I8, when: {fewest: 3}}
            - {monster: puffball, at: D8, when: {fewest: 4}}
      - block: read
        when: {fight: true, round: 2, flags: [frog-friends], present: [king-gumbo]}
        art: 🐸
        text: >-
          “RIBBIT!” Your friends the frogs are at the window. They throw in a big wet lily pad, and a
          bunch of berries for you. SPLAT! Right on the royal nose.
        then: {damage: {king-gumbo: 2}, party_health: 1}
      - block: read
        when: {fight: true, round: 2, flags: [beaver-friend], present: [king-gumbo]}
        speaker: beaver
        text: >-
          A beaver pops up in the paddling pool. “Chair number seven, Your Majesty!” The King sits on it
          before he can stop himself. “OW!”
        then: {damage: {king-gumbo: 2}}
      - block: read
        when: {fight: true, round: 3, most: 1, present: [king-gumbo]}
        art: 🐊
        text: >-
          The King bends down for more pudding, and there it is. A thorn as long as a spoon, right in the
          royal bottom!
        then: {flags: [thorn-seen]}
      - block: read
        when: {fight: true, round: 4, fewest: 2, present: [king-gumbo]}
        art: 🐊
        text: >-
          The King spins round, and there it is. A thorn as long as a spoon, right in the royal bottom! A
          big tear rolls down his snout. “Don't LOOK!” he roars.
        then: {flags: [thorn-seen]}
      - block: ask
        when: {fight: true, present: [king-gumbo]}
        ideas:
          - id: bell
            label: Ring the dinner bell
            art: 🔔
            approaches: [force, perform, attack]
            words: [ring bell]
            at: dinner-bell
            text: DING! “Ooh, is it tea time?” The King stops to tuck in his napkin, and misses his turn.
            then: {daze: [king-gumbo]}
          - id: thorn
            label: Pull out the thorn
            art: 🩹
            approaches: [help]
            words: [thorn]
            kind: true
            when: {flags: [thorn-seen]}
            test: thorn
      - block: test
        id: thorn
        name: pull out the thorn
        skill: dexterity
        repeatable: true
        reward: {befriend: [king-gumbo, newt, snail, puffball], flags: [thorn-out]}
        critical_success:
          text: >-
            {hero} slides under the tail, whisks out the thorn and pops on a plaster, all in one go. The
            King tips generously.
          then: {gold: 20}
        success:
          from: 4
          text: "{hero} grabs the thorn and pulls. POP! The whole castle holds its breath."
        failure:
          text: "{hero} grabs and pulls. “That,” says the King, “is my TAIL.”"
          again:
            - "{hero} gets hold of it, and the King turns round to see what is going on."
            - "It wiggles! It waggles! It stays exactly where it is."
        critical_failure:
          text: >-
            {hero} pushes instead of pulling. They hear the OW in Little Wobbling. The tail comes round
            like a door.
          then: {health: -2}
      - block: read
        when: {fight: false, flags: [thorn-out]}
        speaker: king
        text: >-
          “Oh,” says the King. He sits down. He stands up. He sits down again. “Oh, that's LOVELY. I have
          been a perfect beast, haven't I? Do take your eggs.”
      - block: read
        when: {fight: false, unless: [thorn-out]}
        speaker: king
        text: >-
          The King rolls over with a groan, and PING! Out shoots a great long thorn. “Oh,” he says, in a
          small voice. “That's better. I suppose you'll be wanting your eggs.”
        then: {place: [{sprite: king, at: G2}]}
      - block: ask
        when: {unless: [eggs-rescued]}
        ideas:
          - id: hug
            label: Hug the eggs
            art: box:squishy-eggs/nest
            approaches: [befriend, help, sneak]
            words: [rescue eggs, take eggs, get eggs]
            at: nest
            text: >-
              Boing, boing, boing! The eggs spring back into shape and jump into your arms. They feel like
              warm jelly. Hum hums three notes, and leaves a little gap, as she always does. High above
              the rain, the thunder seems to be listening.
            then: {flags: [eggs-rescued]}
      - block: ask
        when: {flags: [eggs-rescued]}
        text: What should happen to the King?
        ideas:
          - id: invite
            label: Invite him to tea
            art: 🫖
            words: [invite, tea, forgive]
            kind: true
            speaker: king
            text: “Me? To TEA? Nobody ever asks a crocodile to tea. I shall never forget this. Never!”
            then: {flags: [king-invited], finish: true}
          - id: fine
            label: Make him pay for the mess
            art: 💰
            words: [pay, fine, treasure]
            at: chest
            speaker: king
            text: >-
              “Fair's fair,” sighs the King. He empties his treasure chest, and promises to give back
              every cushion.
            then: {gold: 60, flags: [king-paid], finish: true}

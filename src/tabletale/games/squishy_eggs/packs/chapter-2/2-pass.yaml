sections:
  pass:
    name: Hush-Hush Pass
    ground: snow
    ambush: true
    map: |
      o o o T . . . : o o o
      o o . . . . : : . T o
      o T . . . : : . . . o
      o . . o . : . . . . o
      T . . . . : . o . . T
      o . . . : : . . . . o
      o . L . : . . . . _ _
      o . . . : . . . _ _ _
      o o T . : . . T _ _ o
      o o o . : . o o o o o
    start: [E7, F7, E8, F8]
    sprites:
      - {sprite: snowy-pine, at: D6}
      - {sprite: goat, at: I2}
      - {sprite: snowdrift, at: F5}
      - {sprite: snowdrift, at: G6}
      - {sprite: snowdrift, at: C5}
      - {sprite: signpost, at: G1}
      - {sprite: potion, at: B8}
    monsters:
      - {monster: snowman, at: G4}
      - {monster: snow-hare, at: E3}
      - {monster: snow-hare, at: I5, when: {fewest: 2}}
      - {monster: snow-hare, at: H3, when: {fewest: 3}}
      - {monster: snow-hare, at: C4, when: {fewest: 4}}
    guide:
      - block: read
        art: ⛄
        text: >-
          A sign says SHHH. You tiptoe. Hum stops humming. Giggle holds her breath. You are very nearly
          through, when… “HIC!” Long ears pop out of the snow. “Trespassers!” booms a snowman. “Hide
          behind me, troops. Ready, aim, SNOWBALL!” It's an ambush!
      - block: note
        text: >-
          Whisper the start, then shout the hiccup. In an ambush the monsters go first. Hares near the
          snowman are much harder to hit: let the children notice, and feel clever. He is only bossy
          because a goat ate his nose.
      - block: read
        when: {fight: true, round: 3, fewest: 2}
        art: 🐇
        text: >-
          “Second row, FORWARD!” somebody squeaks. The snowdrift behind you turns out to have whiskers.
          You had been wondering why it was twitching.
        then:
          spawn:
            - {monster: snow-hare, at: C8}
            - {monster: snow-hare, at: G9, when: {fewest: 3}}
            - {monster: snow-hare, at: H7, when: {fewest: 4}}
      - block: ask
        when: {fight: true}
        ideas:
          - id: shake
            label: Shake the snowy pine
            art: 🌲
            approaches: [force, attack]
            words: [shake]
            at: snowy-pine
            when: {present: [snow-hare]}
            test: shake
          - id: nose
            label: Find the snowman a nose
            art: 🥕
            approaches: [give]
            words: [nose, carrot]
            kind: true
            when: {present: [snowman], round: 2}
            test: nose
      - block: test
        id: shake
        name: shake the snow down
        skill: strength
        reward: {daze: [snow-hare]}
        critical_success:
          text: >-
            {hero} bends the tree right back and lets go. TWANG! It is the biggest snowball that the hares
            have ever met.
          then: {damage: {snow-hare: 3}}
        success:
          text: FLUMP! Nothing can be seen of the hares but ears. They will need a turn to dig out.
        failure:
          text: "{hero} shakes and shakes. One snowflake comes down."
        critical_failure:
          text: FLUMP! Nothing can be seen of {hero} but a hat of snow and two cross eyes.
          then: {health: -1}
      - block: test
        id: nose
        name: throw the snowman a new nose
        skill: dexterity
        repeatable: true
        reward: {befriend: [snowman], flags: [snowman-friend]}
        critical_success:
          text: >-
            {hero} throws a pine cone. Bullseye! “I can SMELL!” cries the snowman. “Troops, stand still
            while I sniff you.”
          then: {daze: [snow-hare]}
        success:
          text: >-
            {hero} throws a pine cone, and it sticks. “A nose! How handsome I feel. You hares can look
            after yourselves.”
        failure:
          text: "{hero} throws a pine cone. Now the snowman has a belly button."
          again:
            - "{hero} throws a twig. The snowman says that he has enough arms."
        critical_failure:
          text: "{hero} throws a pine cone straight up, and looks to see where it went. Bonk."
          then: {health: -1}
      - block: read
        when: {fight: false, most: 1}
        art: 🐇
        text: >-
          {hero} flops into a lovely soft snowdrift until everything stops aching. The snowdrift has
          whiskers. “Second row, FORWARD!” it squeaks. It is the whole of the second row.
        then: {party_health: 13, spawn: [{monster: snow-hare, at: C8}]}
      - block: read
        when: {fight: false}
        art: 🐐
        text: >-
          “Hic,” says Hic, very quietly. It might mean sorry. On a ledge above you, a goat is chewing
          something orange and trying to look innocent.
      - block: ask
        ideas:
          - id: goat
            label: Talk to the goat
            art: 🐐
            approaches: [talk]
            at: goat
            speaker: goat
            text: >-
              “Carrot? What ca-a-arrot? If it's the cold you've come about, blame the penguin. Came in
              spring with a big machine. Opened a shop. Sits there all day, and nobody co-o-omes.”
          - id: lick
            label: Lick the snow
            art: 👅
            words: [lick, taste, eat snow]
            text: >-
              {hero} has a lick. Vanilla! That drift is mint. Everybody agrees not to try the yellow one.
          - id: onward
            label: Slide down to the lake
            art: 🛷
            words: [slide, lake, sledge]
            at: signpost
            text: Everybody piles on the sledge. Wheeee!
            then: {go: lake}

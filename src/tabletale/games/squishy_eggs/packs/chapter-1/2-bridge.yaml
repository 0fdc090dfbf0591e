sections:
  bridge:
    name: The Wobbly Bridge
    ground: marsh
    map: |
      T T T . T . , ~ . . T
      T . . . . . . ~ . , .
      T . , o . . . ~ . . .
      . . . . . : : = : : :
      . . o . : : . ~ . . .
      . . . : : . . ~ ~ . T
      : : : : . . o ~ ~ . T
      . . . . . . . ~ ~ ~ ~
      T . L L . , ~ ~ ~ ~ ~
      T T . . . T ~ ~ ~ ~ ~
    start: [D6, C7, B6, B7]
    sprites:
      - {sprite: old-frog, at: K2}
      - {sprite: berries, at: B3}
      - {sprite: signpost, at: K5}
      - {sprite: ferry, at: J7}
    monsters:
      - {monster: pudding-frog, at: G4}
      - {monster: grub, at: F8}
      - {monster: grub, at: E2}
      - {monster: pudding-frog, at: I5, when: {fewest: 2}}
      - {monster: pudding-frog, at: J6, when: {fewest: 4}}
    guide:
      - block: read
        art: 🐸
        text: >-
          The reeds shiver. A frog as round as a pudding plops onto the path. Its tummy rumbles so loudly
          that the bridge wobbles. It looks at you. It ties a napkin round its neck. Behind a log, a grub
          wakes up in a bad mood.
      - block: note
        text: >-
          A gentle fight, to learn on: two actions each. The frogs are only hungry, so from round two buns
          or a song will win them over, and frog friends come back later. The grubs are just like that.
          Make whoever sings really sing.
      - block: ask
        when: {fight: true, round: 2, present: [pudding-frog]}
        ideas:
          - id: feed
            label: Share the sticky buns
            art: 🥯
            approaches: [give]
            words: [bun]
            kind: true
            when: {has: [sticky-buns]}
            text: >-
              {hero} holds out the buns. THWIP! They are gone, and so is the bag. A frog tries to say
              thank you, but its mouth is stuck shut. It hugs your leg instead.
            then: {take: [sticky-buns], befriend: [pudding-frog], flags: [frog-friends]}
          - id: sing
            label: Sing to the frogs
            art: 🎵
            approaches: [perform]
            words: [sing, song]
            kind: true
            test: frog-song
      - block: test
        id: frog-song
        name: make up a frog song
        skill: intelligence
        repeatable: true
        reward: {befriend: [pudding-frog], flags: [frog-friends]}
        critical_success:
          text: >-
            {hero} rhymes frog with bog, log AND hot dog. Lunch is forgotten! Coins rain down from the
            audience.
          then: {gold: 10}
        success:
          text: >-
            {hero} sings “Ribbit, ribbit, little star.” Off comes the napkin. You cannot eat someone in
            your own choir.
        failure:
          text: >-
            {hero} cannot think of anything that rhymes with frog. The dog on the log in the fog is no
            help.
          again:
            - "{hero} sings “Ribbit, ribbit,” and it turns out to be rather rude."
        critical_failure:
          text: >-
            {hero} sings a song about sausages. Now everyone is even hungrier, and somebody takes a
            nibble.
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🧶
        text: >-
          The marsh goes quiet. Across the bridge, a very old frog is knitting a lily pad. There is a
          long, wiggly tail mark in the mud beside her. It leads into the wood. But the lily pad ferry
          goes to the castle too, by the back way. Which will you take?
      - block: ask
        ideas:
          - id: mama
            label: Ask the old frog
            art: box:squishy-eggs/old-frog
            approaches: [talk]
            at: old-frog
            speaker: old-frog
            text: >-
              “That's King Gumbo's tail, ducky. He used to be a sweetheart. Then last week he sat down in
              the bramble patch, and he's been a horror ever since. He took all our dinners. He took every
              cushion in the marsh. I can't think why.”
          - id: fish
            label: Fish for the shiny thing
            art: 🎣
            words: [fish, shiny, under bridge, dangle]
            text: Something glints under the bridge. Somebody will have to dangle upside down.
            test: dangle
          - id: onward
            label: Follow the tail mark
            art: 👣
            words: [follow tail, follow mark, follow tracks, leave]
            at: signpost
            text: The tail mark wiggles away between the trees.
            then: {go: wood}
          - id: ferry
            label: Take the lily pad ferry
            art: 🪷
            words: [ferry, lily pad, boat]
            at: ferry
            text: Everybody breathes in, and the lily pad very nearly floats.
            then: {go: river}
      - block: test
        id: dangle
        name: dangle from the bridge
        skill: dexterity
        critical_success:
          text: "{hero} hangs by one toe and scoops up a whole boot full of coins. A fish claps."
          then: {gold: 30}
        success:
          text: "{hero} stretches, and stretches, and comes up with a handful of coins and a wet nose."
          then: {gold: 15}
        failure:
          text: "{hero} grabs the shiny thing. It is a fish. It says “Do you MIND?” and swims off."
        critical_failure:
          text: "SPLOSH! {hero} climbs out wearing a hat made of pondweed. It rather suits them."
          then: {health: -1}

sections:
  kitchen:
    name: The Royal Kitchen
    ground: floor
    map: |
      # # # # # # # # : # #
      # x . . . . . . : . #
      # . . . . . . . . x #
      # . x x . . . x . . #
      # . . . . . . x . . #
      # . . . . . . . . . #
      # . . x . . . . ~ ~ #
      # . . . . . . . ~ ~ #
      # x . . . : . . . x #
      # # # # # : # # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: jam-pot, at: F5}
      - {sprite: cook, at: C2}
      - {sprite: fire, at: D2}
      - {sprite: door, at: I1}
      - {sprite: potion, at: J6}
    monsters:
      - {monster: newt, at: G3}
      - {monster: puffball, at: C6}
      - {monster: puffball, at: H6, when: {fewest: 2}}
      - {monster: newt, at: C3, when: {fewest: 2}}
      - {monster: puffball, at: E4, when: {fewest: 2}}
      - {monster: newt, at: I4, when: {fewest: 3}}
      - {monster: newt, at: E2, when: {fewest: 4}}
    guide:
      - block: read
        art: 🍲
        text: >-
          The kitchen is full of stolen dinners. A great pot of jam goes blup, blup, blup. “Intruders!”
          squeaks a newt, and loads his pea-shooter. A mushroom climbs out of the shopping, takes a deep
          breath, and waddles towards you. It is getting bigger.
      - block: note
        text: >-
          Puffballs burst on whoever is beside them, so pop them from afar. Crates stop peas. Anyone next
          to the jam pot can tip it, and from round three the feather duster is more than a newt can
          stand. The cook knows what is wrong with the King.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🫖
        text: >-
          The lid of the teapot rattles. Out climbs the Captain of the Guard, who was having his bath.
          “Release the rest of the mushrooms!” he squeaks.
        then:
          spawn:
            - {monster: newt, at: B5}
            - {monster: puffball, at: B8}
            - {monster: puffball, at: I6, when: {fewest: 3}}
            - {monster: puffball, at: I9, when: {fewest: 4}}
      - block: ask
        when: {fight: true}
        ideas:
          - id: tip
            label: Tip over the jam pot
            art: 🍲
            approaches: [force, attack]
            words: [tip, spill]
            at: jam-pot
            test: tip
          - id: tickle
            label: Tickle the newts
            art: 🪶
            words: [tickle, duster]
            kind: true
            when: {has: [feather-duster], present: [newt], round: 3}
            text: >-
              {hero} waggles the duster. It has not even touched anyone yet. “Not the armpits! Hee hee! We
              give in!” It is the first laugh in this castle for a week.
            then: {take: [feather-duster], befriend: [newt], flags: [newt-friends]}
      - block: test
        id: tip
        name: tip over the jam pot
        skill: strength
        reward:
          daze: [newt, puffball]
          remove: [jam-pot]
          place: [{sprite: jam, at: F5}, {sprite: jam, at: F4}, {sprite: jam, at: E5}]
        critical_success:
          text: >-
            {hero} sends a wave of jam across the room, with the pot surfing on top. BONG! Every monster
            is stuck.
          then: {damage: {newt: 2}}
        success:
          text: GLOOP! Jam everywhere. The monsters stop to lick their feet.
        failure:
          text: "{hero} shoves. The pot wobbles, says blup, and settles down again."
        critical_failure:
          text: "{hero} finds out why cooks wear oven gloves."
          then: {health: -1}
      - block: read
        when: {fight: false, most: 1}
        art: 🫖
        text: >-
          {hero} stops for a nice strong cup of tea. The teapot says “Oi!” Out climbs the Captain of the
          Guard, who was having his bath.
        then: {party_health: 13, spawn: [{monster: newt, at: B5}]}
      - block: read
        when: {fight: false}
        art: 🦦
        text: >-
          A saucepan lid lifts up. Under it is an otter in an apron. “Is it over?” he whispers. From
          behind the far door comes a muffled giggle.
      - block: ask
        ideas:
          - id: cook
            label: Talk to the cook
            art: 🦦
            approaches: [talk]
            at: cook
            speaker: cook
            text: >-
              “Eat the eggs? No, no, NO! He is SITTING on them! It is his bottom, you see. There is a
              thorn in it, as long as my spoon. His arms are too short to reach, and he is too proud to
              ask.”
          - id: dinners
            label: Send the dinners home
            art: 🍽️
            words: [send dinners, give dinners, dinners back, dinners home]
            kind: true
            when: {unless: [dinners-settled]}
            text: >-
              You float the dinners out of the window, down the stream to the frogs. From far away comes a
              cheer, and then a burp.
            then: {flags: [dinners-settled, frog-friends]}
          - id: pocket
            label: Pocket a pie for later
            art: 🥧
            words: [pie]
            when: {unless: [dinners-settled]}
            text: >-
              {hero} takes a pie from the bottom of the pile. All the other dinners slide into the sink.
              Oops.
            then: {give: [custard-pie], flags: [dinners-settled]}
          - id: onward
            label: Open the throne room door
            art: 🚪
            approaches: [force, build]
            words: [open door, throne room]
            at: door
            text: You take a deep breath and push.
            then: {go: throne}

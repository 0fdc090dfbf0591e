sections:
  works:
    name: The Ice Cream Works
    ground: floor
    map: |
      # # # # # # # # # # #
      # x x . . . . . . x #
      # x . . . . . . . . :
      # . . . x . . . . . #
      # ~ ~ = ~ ~ ~ = ~ ~ #
      # . . . . . . . . . #
      # . . . . . x . . . #
      # . x . . . . . . x #
      # . . . . : . . x x #
      # # # # # : # # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: lever, at: B6}
      - {sprite: menu, at: J6}
      - {sprite: door, at: K3}
      - {sprite: coins, at: D2}
    monsters:
      - {monster: churner, at: F4}
      - {monster: polar-waiter, at: H4}
      - {monster: scoop, at: D4}
      - {monster: scoop, at: I6, when: {fewest: 2}}
      - {monster: scoop, at: C6, when: {fewest: 3}}
      - {monster: polar-waiter, at: C4, when: {fewest: 4}}
    guide:
      - block: read
        art: 🍦
        text: >-
          Chugga-chugga-PLOP. Across a river of blueberry sauce, a huge machine is making ice creams.
          Nobody has eaten one for months, so they have grown legs. A polar bear in a bow tie looks down
          his nose at you. “Have you booked?” he growls.
      - block: note
        text: >-
          The machine makes scoops until it is stopped, and the waiter mends it. Scoops that it makes drop
          no gold, whatever your young accountant hopes. The lever has three settings and no labels. Newts
          who were tickled in chapter one work here now.
      - block: read
        when: {fight: true, round: 3, fewest: 2}
        art: 🐻‍❄️
        text: >-
          The kitchen door swings open. It is the head waiter, and his bow tie is even bigger. “Is there a
          PROBLEM with the meal?”
        then:
          spawn:
            - {monster: polar-waiter, at: J3}
            - {monster: scoop, at: C9, when: {fewest: 3}}
      - block: read
        when: {fight: true, round: 2, flags: [newt-friends], present: [churner]}
        art: 🦎
        text: >-
          “It's the ticklers!” Your friends the newts have got holiday jobs here, putting on the
          sprinkles. They wink, and tip a whole sack of peas into the machine. CLANK!
        then: {damage: {churner: 4}}
      - block: ask
        when: {fight: true, present: [churner]}
        ideas:
          - id: lever
            label: Work out the big lever
            art: box:squishy-eggs/lever
            approaches: [force, build, search]
            words: [pull lever]
            at: lever
            test: lever
      - block: test
        id: lever
        name: work out the lever
        skill: intelligence
        repeatable: true
        reward: {damage: {churner: 10}, daze: [churner]}
        critical_success:
          text: >-
            {hero} finds REVERSE. Polp-agguhc-agguhc! Every scoop is sucked back up the pipe, and springs
            fly everywhere.
          then: {scare: [scoop]}
        success:
          text: "{hero} sets it to HOT PUDDING. The machine is so shocked that bits drop off."
        failure:
          text: "{hero} pulls the lever. A little tune plays."
          again:
            - "{hero} pushes the lever. It rains sprinkles."
        critical_failure:
          text: "{hero} finds the setting called EXTRA SCOOP."
          then: {spawn: [{monster: scoop, at: F6}]}
      - block: read
        when: {fight: false, most: 1}
        art: 🐻‍❄️
        text: >-
          {hero} has a spoonful of blueberry sauce, and feels as good as new. The kitchen door swings
          open. It is the head waiter. “Will you be PAYING for that?”
        then: {party_health: 13, spawn: [{monster: polar-waiter, at: J3}]}
      - block: read
        when: {fight: false}
        art: box:squishy-eggs/nest
        text: >-
          Drip. Drip. The works are quiet. The eggs are quiet too, and that is worse. Even Hic has
          stopped. You tuck them inside your coats. The stove must be close now.
      - block: ask
        ideas:
          - id: flavours
            label: Read the list of flavours
            art: 📋
            approaches: [search]
            words: [read]
            at: menu
            text: >-
              Vanilla. Mint. Sardine. Sardine ripple. Double sardine with crunchy bits. At the bottom it
              says “Customers so far,” and there is a big round nought, a bit smudged with tears.
          - id: cuddle
            label: Cuddle the eggs warm
            art: 🤗
            words: [cuddle eggs, hug eggs, warm eggs]
            kind: true
            text: >-
              You all squash together, with the eggs in the middle. You wait. You wait. “…hic.” Everybody
              breathes again.
          - id: onward
            label: Open the frosty door
            art: 🚪
            approaches: [force, build]
            words: [open door]
            at: door
            text: The door says PARTY THIS WAY. One old balloon hangs from the handle.
            then: {go: stove}

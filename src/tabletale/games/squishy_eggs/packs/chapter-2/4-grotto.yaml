sections:
  grotto:
    name: Glow-Worm Grotto
    ground: cave
    store: true
    map: |
      # # # # # # # # : # #
      # # . . # # . . : . #
      # . . , . . . : : . #
      # . . . . : : : . . #
      # ~ ~ . . : . . o . #
      # ~ ~ ~ ~ = ~ . . . #
      # # . . ~ = ~ ~ . , #
      # . . . . : . ~ ~ # #
      # , . . : : . . ~ # #
      # # # # : # # # # # #
    start: [F8, E8, G8, E9]
    sprites:
      - {sprite: stoker, at: E4}
      - {sprite: ember, at: C3}
      - {sprite: mr-swift, at: C8}
      - {sprite: crystals, at: J6}
      - {sprite: cart, at: H2}
    guide:
      - block: read
        art: 🐉
        text: >-
          A thousand glow-worms light the cave. A sooty badger is fussing over a very small dragon with a
          very runny nose. And who is this, already unpacked, with a cup of tea? “You… took… the slow…
          way,” says Mr Swift.
      - block: note
        text: >-
          The last shop in this chapter. Talking to the badger wakes the bats. Ember is the stove's pilot
          light; speak her lines with your nose held. Either cure works, and she helps against the
          Baroness. The secret: the crystals answer Hum's three notes, and hide a treasure.
      - block: read
        when: {flags: [met-ember]}
        art: 🦇
        text: >-
          “Ah… ah… ATCHOO!” says Ember. It echoes seven times. Up on the roof, the icicles open their
          eyes. They are not icicles. “Ooh,” they squeak. “Warm necks!”
        then:
          spawn:
            - {monster: frost-bat, at: H3}
            - {monster: frost-bat, at: C7}
            - {monster: frost-bat, at: J4, when: {fewest: 2}}
            - {monster: frost-bat, at: D2, when: {fewest: 2}}
            - {monster: frost-bat, at: G4, when: {fewest: 3}}
            - {monster: frost-bat, at: I7, when: {fewest: 3}}
            - {monster: frost-bat, at: J3, when: {fewest: 4}}
      - block: ask
        ideas:
          - id: badger
            label: Talk to the badger
            art: 🦡
            approaches: [talk]
            at: stoker
            speaker: stoker
            text: >-
              “Forty years I've stoked that stove. Then along comes Her Frostiness and turns it into a
              freezer! Young Ember here lights it, only she's caught a cold. Can't raise a spark, poor
              mite.”
            then: {flags: [met-ember]}
          - id: listen
            label: Listen to the crystals
            art: 💎
            approaches: [search]
            words: [listen]
            at: crystals
            text: Hum hums her three notes. Somewhere in the cave, something hums them back.
            test: listen
          - id: nook
            label: Open the humming rock
            art: 🪨
            words: [humming rock, open rock, secret]
            when: {flags: [heard-nook]}
            text: >-
              A secret room! It holds a pot of honey, some gold, and a very old painting. It shows a
              whale, in the sky, with three spotty eggs. The eggs go quiet. They look at it for a long
              time.
            then: {gold: 30, give: [big-healing-potion], flags: [saw-painting]}
          - id: onward
            label: Ride the coal trolley
            art: 🛒
            approaches: [athletics, force]
            words: [ride]
            at: cart
            when: {flags: [met-ember]}
            text: >-
              Ember climbs into your hood. Rattle, rattle, rattle, down the track, and BANG through some
              swing doors.
            then: {go: works}
      - block: ask
        when: {flags: [met-ember], unless: [ember-well]}
        text: How do you help Ember?
        ideas:
          - id: brew
            label: Brew her some medicine
            art: 🥣
            approaches: [help, build]
            words: [medicine, brew]
            at: ember
            kind: true
            test: brew
          - id: scarf
            label: Buy her a woolly scarf
            art: 🧣
            approaches: [give]
            words: [scarf]
            at: ember
            kind: true
            cost: 25
            speaker: ember
            text: >-
              “For be? Thag you!” It goes round her seven times. Soon a curl of smoke comes out of the
              top.
            then: {flags: [ember-well]}
      - block: test
        id: brew
        name: brew a cure for colds
        skill: intelligence
        reward: {flags: [ember-well]}
        critical_success:
          text: >-
            {hero} mixes moss, mustard and a glow-worm's good wishes. Ember burps a perfect flame. There
            is even some left over.
          then: {give: [healing-potion]}
        success:
          text: >-
            {hero} stirs up something brown. “That's disgustig,” says Ember, and then, “Ooh! I can
            breathe!”
        failure:
          text: "{hero} makes a very nice gravy. It does nothing for colds."
        critical_failure:
          text: "{hero} tastes it first, and has green ears for the rest of the day."
          then: {health: -1}
      - block: test
        id: listen
        name: find the echo
        skill: awareness
        everyone: true
        reward: {flags: [heard-nook]}
        critical_success:
          text: >-
            {hero} walks straight up to one rock and knocks. It is hollow! A little crystal drops off,
            worth ten gold.
          then: {gold: 10}
        success:
          from: 4
          text: "{hero} puts an ear to the wall. That rock is humming!"
        failure:
          text: "{hero} hears a deep, mysterious rumble. It is nearly lunchtime."
        critical_failure:
          text: "{hero} shouts “Hello!” The echo shouts “Go away, I'm in the bath.”"

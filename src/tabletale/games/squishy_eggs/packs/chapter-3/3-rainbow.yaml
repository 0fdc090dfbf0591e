sections:
  rainbow:
    name: The Runny Rainbow
    ground: cloud
    ambush: true
    map: |
      _ _ _ _ _ _ _ . . . _
      _ . . _ _ _ . . , . .
      . . . = = = . . . : :
      . , . _ _ _ _ . . . .
      . . . _ . . _ _ = _ _
      : : . = . . . _ = _ _
      . . . _ . . . _ . . _
      . . . _ . , . = . . .
      _ . _ _ _ . _ _ . . .
      _ _ _ _ _ _ _ _ _ . _
    start: [F6, F7, E6, E7]
    sprites:
      - {sprite: paints, at: B2}
      - {sprite: pot-of-gold, at: K9}
      - {sprite: signpost, at: K2}
    monsters:
      - {monster: sparkbee, at: H3}
      - {monster: gust, at: G2}
      - {monster: sky-jelly, at: I7, when: {fewest: 2}}
      - {monster: sparkbee, at: J8, when: {fewest: 3}}
      - {monster: sparkbee, at: C2, when: {fewest: 3}}
      - {monster: sky-jelly, at: H4, when: {fewest: 3}}
      - {monster: gust, at: B8, when: {fewest: 4}}
    guide:
      - block: read
        art: 🌈
        text: >-
          All that crying has made the rainbow's colours run. You creep past a sleeping sparkbee. Everyone
          looks at Hic. Hic tries SO hard. Not a sound. You have made it! Then Giggle thinks about how
          hard he tried. “TEE HEE HEE!” Bzzzzt. Ambush!
      - block: note
        text: >-
          Monsters first again. Everything here can fly over the gaps and your heroes cannot, so hold the
          middle island. The jelly mends the others and pops when beaten. Afterwards the party must choose
          between the gold and the rainbow: let them argue.
      - block: read
        when: {fight: true, round: 3, fewest: 2}
        art: 🐝
        text: >-
          Giggle is trying to stop. She really is. Then a sparkbee lands on her tummy. “TEE HEE HEEEE!”
          And that wakes the rest of the hive.
        then:
          spawn:
            - {monster: sparkbee, at: B4}
            - {monster: sparkbee, at: J2}
            - {monster: sparkbee, at: F9, when: {fewest: 3}}
      - block: read
        when: {fight: true, round: 2, flags: [frog-friends], present: [sparkbee]}
        art: 🐸
        text: >-
          It starts raining frogs. Upwards! Your friends from the marsh have ridden the steam. They see
          the sparkbees, and out come the napkins. The bees all stop to hide.
        then: {daze: [sparkbee]}
      - block: ask
        when: {fight: true, flags: [kite-freed], present: [sparkbee], round: 2}
        ideas:
          - id: kite
            label: Send the kite to play chase
            art: 🪁
            approaches: [trick]
            words: [kite]
            text: The kite loops the loop and waggles its tail. No spark can resist a kite. Off they all go!
            then: {scare: [sparkbee]}
      - block: read
        when: {fight: false, most: 1}
        art: 🐝
        text: >-
          A drip of green lands on {hero}, and everything stops hurting. A drip of pink lands on Giggle.
          Oh no. “TEE HEE HEEEE!” And that wakes the bee who was having a lie-in.
        then: {party_health: 13, spawn: [{monster: sparkbee, at: J2}]}
      - block: read
        when: {fight: false}
        art: 💰
        text: >-
          There really is a pot of gold at the end of the rainbow. There is also a paintbox. Every colour
          has a drop left in it, except yellow. You could melt the gold to make some.
      - block: ask
        when: {unless: [pot-settled]}
        text: What do you do with the gold?
        ideas:
          - id: paint
            label: Repaint the rainbow
            art: 🎨
            approaches: [build, help]
            words: [paint]
            at: paints
            kind: true
            text: >-
              Red, orange, and a long stripe of real gold. Green, blue, and the two purples that nobody
              can tell apart. The rainbow stretches, and shines right through the edge of the storm.
            then: {remove: [pot-of-gold], flags: [pot-settled, rainbow-mended]}
          - id: keep
            label: Keep the gold for shopping
            art: 💰
            words: [keep gold, take gold]
            at: pot-of-gold
            text: Heroes need good umbrellas, after all. You leave an I.O.U. The rainbow drips politely.
            then: {gold: 100, remove: [pot-of-gold], flags: [pot-settled]}
      - block: ask
        when: {flags: [pot-settled]}
        ideas:
          - id: onward
            label: Slide down the far side
            art: 🛝
            words: [slide, leave]
            at: signpost
            text: You slide into the evening, and arrive with stripy bottoms.
            then: {go: nursery}

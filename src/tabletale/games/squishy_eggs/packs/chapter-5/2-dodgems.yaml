sections:
  dodgems:
    name: Bumper Corner
    ground: floor
    map: |
      + + + + + + + + + : +
      + . . . . . . . . . +
      + . . . x . . . . . +
      : . . . . . . . . . +
      : . . . . . . x . . +
      + . . x . . . . . . +
      + . . . . . . . . . +
      + + + + + + + + + : +
    start: [B4, B5, C4, C5]
    sprites:
      - {sprite: ghost-door, at: J1}
      - {sprite: wheel-seat, at: J8}
      - {sprite: lever, at: E2}
      - {sprite: potion, at: B7}
    monsters:
      - {monster: dodgem, at: H4}
      - {monster: candyfloss, at: G6, when: {fewest: 2}}
      - {monster: dodgem, at: I6, when: {fewest: 2}}
      - {monster: balloon, at: G2, when: {fewest: 3}}
      - {monster: candyfloss, at: I3, when: {fewest: 3}}
      - {monster: dodgem, at: J4, when: {fewest: 4}}
    guide:
      - block: read
        art: 🚗
        text: >-
          Nobody has ridden the dodgems for days, and they have gone wild. They graze in a herd, under the
          sparks. One lifts its bonnet and sniffs. Behind it, something pink and sticky is pulling itself
          off its stick.
      - block: note
        text: >-
          Dodgems bump heroes across the floor, and candyfloss leaves a sticky trail. The lever cuts the
          power for a turn. Then comes the fork: the ghost train, or the big wheel.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: 🎈
        text: A balloon drifts in. Somebody let go of it once, and it has never got over it.
        then:
          spawn:
            - {monster: balloon, at: D7}
      - block: ask
        when: {fight: true, present: [dodgem]}
        ideas:
          - id: power
            label: Pull the big lever
            art: ⚡
            words: [lever, power, switch]
            at: lever
            test: power
          - id: park
            label: Help the dodgems to park
            art: 🅿️
            words: [park, reverse]
            kind: true
            when: {round: 3}
            test: park
      - block: test
        id: power
        name: pull the big lever
        skill: strength
        reward: {daze: [dodgem]}
        critical_success:
          text: "{hero} pulls it right through OFF and into BACKWARDS. There is a very satisfying crunch."
          then: {damage: {dodgem: 6}}
        success:
          text: Byoooo. The sparks go out, and the dodgems roll to a stop, looking foolish.
        failure:
          text: "{hero} dangles from the lever. It is nice to have a rest."
        critical_failure:
          text: Zzzt! {hero} will not need a hairbrush again, or be able to use one.
          then: {health: -1}
      - block: test
        id: park
        name: wave the dodgems into a row
        skill: dexterity
        repeatable: true
        reward: {befriend: [dodgem], flags: [dodgems-parked]}
        critical_success:
          text: “Left a bit, left a bit, lovely!” {hero} gets them in so neatly that the meter pays out.
          then: {gold: 25}
        success:
          from: 4
          text: >-
            {hero} waves them in. It is the first time that they have ever not hit something. They like it.
        failure:
          text: “Plenty of room,” says {hero}. Crunch. “That's it, you're there.”
          again:
            - "“Left a bit,” says {hero}. They all go left a lot."
        critical_failure:
          text: "{hero} is parked on."
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🎪
        text: >-
          The Big Top is just ahead, but its flap is tied shut. The ghost train runs underneath it. The big
          wheel goes right over the top. Hic would prefer neither.
      - block: ask
        text: Under, or over?
        ideas:
          - id: train
            label: Ride the ghost train
            art: 👻
            words: [ghost, train, under]
            at: ghost-door
            text: Hic gets inside your jumper. The doors bang open on the dark.
            then: {go: ghost-train}
          - id: wheel
            label: Ride the big wheel
            art: 🎡
            words: [wheel, over]
            at: wheel-seat
            text: Hic holds on tight. He has forgotten that he can fly.
            then: {go: big-wheel}

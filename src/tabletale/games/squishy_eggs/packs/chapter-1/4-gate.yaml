sections:
  gate:
    name: Castle Squelch
    ground: marsh
    store: true
    map: |
      # # # # # : # # # # #
      # # # # # : # # # # #
      ~ ~ ~ ~ ~ = ~ ~ ~ ~ ~
      ~ ~ ~ ~ ~ = ~ ~ ~ ~ ~
      . , . . . : . . . . ~
      . . x . . : . . o . .
      . . . . : : : . . , .
      T . . . : . : . . . .
      T , . . : : : . L . T
      T T . . . : . . . T T
    start: [F7, E8, G8, F9]
    sprites:
      - {sprite: gate, at: F2}
      - {sprite: doorkeeper, at: G5}
      - {sprite: mr-swift, at: C7}
      - {sprite: chest, at: J5}
      - {sprite: berries, at: K8}
    guide:
      - block: read
        art: 🏰
        text: >-
          Castle Squelch is made of mud, and proud of it. A duck guards the gate. Beside the moat stands a
          little shop, and in the shop stands Mr Swift the tortoise. But you left him in the village!
          “What… kept… you?” he says.
      - block: note
        text: >-
          The last shop before the King. There are three ways to open the gate, and all wake the crabs,
          who will settle for a leaf from round four. Let the children guess the riddle aloud first (it is
          an egg), and skip the roll if they get it. Nobody ever finds out how Mr Swift travels. Well, not
          until chapter three.
      - block: read
        when: {flags: [gate-open]}
        art: 🦀
        text: >-
          The moat bubbles. “Tickets, please!” says a voice. You have no tickets. Nobody has ever had
          tickets. “No TICKETS?” Snip, snap, go the claws. “Then we shall have to clip YOU.”
        then:
          flags: [met-crabs]
          spawn:
            - {monster: crab, at: D5}
            - {monster: crab, at: I5}
            - {monster: crab, at: B5, when: {fewest: 2}}
            - {monster: crab, at: J7, when: {fewest: 3}}
            - {monster: crab, at: H5, when: {fewest: 3}}
            - {monster: crab, at: A6, when: {fewest: 3}}
            - {monster: crab, at: K7, when: {fewest: 4}}
      - block: read
        when: {flags: [met-crabs], fight: false}
        speaker: doorkeeper
        text: “Sorry about them,” says Doris. “They don't even work here.”
      - block: ask
        when: {fight: true, round: 4, present: [crab]}
        ideas:
          - id: leaf
            label: Offer a leaf as a ticket
            art: 🍃
            approaches: [give]
            words: [leaf, ticket]
            kind: true
            text: >-
              {hero} holds out a leaf. Snip! It is the first ticket that any crab has ever clipped. There
              is not a dry eye on a stalk.
            then: {befriend: [crab]}
      - block: ask
        when: {unless: [gate-open]}
        text: How do you get in?
        ideas:
          - id: riddle
            label: Try the duck's riddle
            art: 🦆
            approaches: [talk]
            words: [riddle, egg]
            at: doorkeeper
            speaker: doorkeeper
            text: >-
              “Halt! Quack! I have no door, no window and no lid, but somebody lives inside me. What am
              I?”
            test: riddle
          - id: lift
            label: Heave the gate up
            art: 💪
            approaches: [force]
            words: [lift, heave]
            at: gate
            test: lift
          - id: please
            label: Just say please
            art: 🙏
            approaches: [befriend, talk]
            words: [please]
            kind: true
            when: {flags: [gate-tried]}
            speaker: doorkeeper
            text: >-
              Doris drops her spear. “All my life I've stood here,” she sniffs, “and nobody has ever said
              please.” She opens the gate and blows her beak.
            then: {remove: [gate], flags: [gate-open]}
      - block: ask
        ideas:
          - id: chest
            label: Open the muddy chest
            art: box:squishy-eggs/chest
            approaches: [search, force, build]
            words: [open chest, open box]
            at: chest
            text: >-
              It is the King's lost property box. Inside are nine burst cushions, a custard pie and a
              note. The note says “STILL HURTS. FIND SOMETHING SQUISHIER.”
            then:
              give: [custard-pie]
              remove: [chest]
              place: [{sprite: open-chest, at: J5}]
          - id: onward
            label: Tiptoe into the castle
            art: 🏰
            words: [castle, inside, through gate]
            when: {flags: [gate-open]}
            text: You wipe your feet on the mat. It makes them muddier.
            then: {go: kitchen}
      - block: test
        id: riddle
        name: answer the riddle
        skill: intelligence
        reward: {remove: [gate], flags: [gate-open]}
        critical_success:
          text: >-
            “An egg!” says {hero}, and asks one back. Doris is so stumped that she opens the gate and pays
            for the answer.
          then: {gold: 20}
        success:
          text: >-
            “An egg!” says {hero}. “Bother,” says Doris. “I used to live in one, you know.” Up goes the
            gate.
        failure:
          text: “A potato?” says {hero}. “Who lives in a POTATO?” says Doris. The gate stays shut.
          then: {flags: [gate-tried]}
        critical_failure:
          text: "{hero} thinks so hard that they walk into the moat. Doris gives it two out of ten."
          then: {health: -1, flags: [gate-tried]}
      - block: test
        id: lift
        name: heave the gate up
        skill: strength
        reward: {remove: [gate], flags: [gate-open]}
        critical_success:
          text: >-
            {hero} lifts the gate right off and hands it to the duck. Somebody's pocket money was under
            it!
          then: {gold: 20}
        success:
          text: "{hero} goes red, then purple. SHLOOP! The gate comes up out of the mud."
        failure:
          text: "{hero} pushes up. The gate stays where it is, and {hero} sinks to the knees."
          then: {flags: [gate-tried]}
        critical_failure:
          text: "{hero} lifts the gate a little way, then waves to show everyone. It lands on a toe."
          then: {health: -2, flags: [gate-tried]}

sections:
  wood:
    name: Lost Sock Wood
    map: |
      T T T T . . T T T T T
      T , . . . . . . . , T
      T . . T . . . T . . T
      . . . . . : : : : . .
      T . . . : : T . : : :
      : : : : : . . . . . .
      . . . . . . L L . . T
      T . . T . . . . . . T
      T , . . . , . T . , T
      T T T . T T . . T T T
    start: [D6, C6, C5, C7]
    sprites:
      - {sprite: washing, at: F2}
      - {sprite: hollow-tree, at: J8}
      - {sprite: signpost, at: K4}
      - {sprite: odd-socks, at: D2}
      - {sprite: odd-socks, at: I3}
      - {sprite: odd-socks, at: C8}
      - {sprite: coins, at: B9}
    monsters:
      - {monster: snail, at: G6}
      - {monster: magpie, at: G3}
      - {monster: magpie, at: G8, when: {fewest: 2}}
      - {monster: grub, at: E9, when: {fewest: 3}}
      - {monster: snail, at: F4, when: {fewest: 3}}
    guide:
      - block: read
        art: 🧦
        text: >-
          Washing hangs from every branch. Spotty, stripy, woolly, and not one pair. So THIS is where it
          all goes. “Shiny!” screams a magpie, staring at your purse. “Get them, Turbo!” A huge snail
          begins to charge. You have plenty of time to think about it.
      - block: note
        text: >-
          Snails hit hard but crawl, so a hero who keeps moving is safe. Magpies peck and flap away. The
          secret: what the Mayor lost is in the hollow tree, and an Awareness test sniffs it out. A child who
          simply says “I look in the tree” deserves it too.
      - block: read
        when: {fight: true, round: 3, fewest: 2}
        art: 🐌
        text: >-
          “Sorry I'm late,” puffs another snail. “I set off on Sunday.” This is Turbo's sister, Rocket.
          She has brought a magpie to do her shouting.
        then:
          spawn:
            - {monster: snail, at: B6}
            - {monster: magpie, at: B4}
            - {monster: magpie, at: E2, when: {fewest: 4}}
      - block: ask
        when: {fight: true, present: [magpie]}
        ideas:
          - id: coins
            label: Toss the magpies some coins
            art: 🪙
            words: [coin, gold, pay]
            cost: 15
            text: >-
              {hero} throws a sparkling handful over the trees. “SHINY!” There is nothing left but a
              feather.
            then: {scare: [magpie]}
      - block: read
        when: {fight: false}
        art: 👃
        text: >-
          The washing sways in the drizzle. It would be a peaceful spot, if it were not for a strange, cheesy
          smell. Somewhere high up, a tiny voice is calling “Help!”
      - block: ask
        ideas:
          - id: sniff
            label: Sniff out that smell
            art: 👃
            words: [sniff, smell, pong]
            test: sniff
          - id: chick
            label: See who is calling
            art: 🐣
            approaches: [search, help, athletics]
            words: [calling, voice, baby, shout]
            at: washing
            text: >-
              A baby magpie is stuck in the sleeve of a shirt. Beside her hangs a fat purse. The branch is
              creaking. There is only time to grab one of them!
            then: {flags: [saw-chick]}
          - id: hollow
            label: Reach into the hollow tree
            art: 🌳
            approaches: [search]
            words: [reach, sock]
            at: hollow-tree
            when: {flags: [smelt-sock]}
            text: >-
              A secret cupboard! Inside is one orange sock, with MAYOR on it in gold. Even the magpies did
              not want it near the others. {hero} puts it on, and at once feels like running.
            then: {give: [lucky-sock], flags: [found-sock]}
          - id: onward
            label: Go on to the castle
            art: 🏰
            words: [castle, leave]
            at: signpost
            text: The trees thin out. Ahead, somebody roars “OW!” and somebody else goes “Hic!”
            then: {go: gate}
      - block: ask
        when: {flags: [saw-chick], unless: [branch-broke]}
        text: Which one do you grab?
        ideas:
          - id: save-chick
            label: Catch the baby magpie
            art: 🐣
            approaches: [help]
            words: [baby, chick]
            kind: true
            text: >-
              CRACK! The purse sinks in the bog, but {hero} catches the chick. “I'm Button,” she peeps.
              “When I'm big, I'll pinch something lovely for you.”
            then: {flags: [branch-broke, saved-button]}
          - id: grab-purse
            label: Catch the purse
            art: 💰
            words: [purse, money]
            text: >-
              CRACK! {hero} catches the purse. The chick floats down, using the shirt as a parachute. She
              gives you a long, hard look and stomps off.
            then: {gold: 30, flags: [branch-broke]}
      - block: test
        id: sniff
        name: sniff out the smell
        skill: awareness
        everyone: true
        reward: {flags: [smelt-sock]}
        critical_success:
          text: "{hero} follows the pong straight to a hollow tree, and trips over five gold on the way."
          then: {gold: 5}
        success:
          text: "{hero} sniffs, and goes a bit green. It is coming from that hollow tree."
        failure:
          text: "{hero} tracks the smell round and round, and arrives at their own feet."
        critical_failure:
          text: "{hero} takes a great big sniff, and a beetle goes up. It comes out again, complaining."

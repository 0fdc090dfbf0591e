mission:
  name: High Tide
  art: 🌊
  briefing: >-
    Madame Voltara has told fortunes from a glass box at the end of Winkle Pier since before there were
    batteries. The pier is going under tonight. She has known for years, but she is bolted to the floor.
  aim: Bring Madame Voltara ashore.
  hazard: Everything is soaked, so wheels, flames and sparks will not work. Bring something that floats.
  won: >-
    You set her up in the bus shelter, out of the wind. “I see a long journey,” she says, “and a light at the
    end of it. But first I see bread.” She is quiet for a moment. “It has seen you, too.”
  lost: >-
    The sea puts you back on the beach with the other wreckage. Far out, under the water, a small light is
    still on. “Low tide is at six,” it calls. “I shall be here. I have looked.”
  everywhere: [damp]
  spares: [duck-paddles, grab-claw, bin-lid, sugar-tongs, frying-pan, stilts]
  next: daily-bread

scenes:
  turnstiles:
    name: The Turnstiles
    text: >-
      A whistle shrieks. “THE PIER IS CLOSED FOR YOUR SAFETY.” The Lifeguard obeys only the flag on its pole,
      and the flag is red. There is a green one in the box underneath.
    aim: Hoist the green flag, or put every foe out.
    note: The Lifeguard would rather push than break. It will gladly save anyone who pretends to be drowning.
    clock: 6
    looms: The tide mark on the flagpole was at the Lifeguard’s knees. You cannot see its knees.
    stand_off: won
    areas:
      prom: {name: Promenade, column: 1, ways: [stiles, shallows], floor: tiles, props: [🍦]}
      stiles: {name: Turnstiles, column: 2, row: top, ways: [pole], floor: boards}
      shallows: {name: Shallows, column: 2, row: bottom, ways: [pole], floor: water, loose: [duck-paddles]}
      pole: {name: Flagpole, column: 3, floor: boards, props: [🛟]}
    foes:
      - {foe: lifeguard, at: pole}
      - {foe: magpie, at: stiles, fewest: 3}
      - {foe: lifeguard, at: shallows, fewest: 5}
    tasks:
      flag:
        name: Hoist the green flag
        art: 🚩
        at: pole
        work: 7
        per_bot: 9
        helps: [rope, long, climbs, flies]
        ends: yes
        done: The Lifeguard looks at the flag, then at the enormous waves. “LOVELY DAY FOR IT,” it says.
    won: The turnstile clicks round. It counts you in. It has counted nobody out since August, and the whole pier is moving slightly.
    lost: You are hosed off the promenade. The sea takes you in under the pier, where the light does not go.
    if_lost: pilings
    choices:
      - {text: Wade through the arcade, art: 🕹️, scene: arcade}
      - {text: Ride the ghost train, art: 👻, scene: ghost-ride}

  arcade:
    name: The Drowned Arcade
    text: >-
      The machines are still blinking under the water. In one of them, something with eight arms has been
      trying to win itself since the power was meant to go off. The glass is scratched on the inside. It holds
      up a little sign: PLEASE.
    areas:
      change: {name: Change Booth, column: 1, ways: [aisle], floor: tiles, heap: Dead machines, props: [🕹️]}
      aisle: {name: Flooded Aisle, column: 2, ways: [rafters, prizes], floor: water, props: [🐟]}
      rafters: {name: Rafters, column: 3, row: top, floor: boards, tags: [height], loose: [party-balloons]}
      prizes: {name: Prize Corner, column: 3, row: bottom, floor: tiles}
    tasks:
      grabber:
        name: Win the octopus
        art: 🐙
        at: prizes
        work: 5
        helps: [grips, magnet, sticky, fine]
        picky: yes
        gives: [octopus-rig]
        done: It drops down the chute, and takes hold of you with all eight arms. It does not intend to be put down again.
    next: end

  ghost-ride:
    name: The Ghost Train
    text: >-
      The doors bang shut behind you and the car sets off. The skeletons are cardboard and the cobwebs are
      string. The hole where the track used to be is real, and so is the sea at the bottom of it.
    aim: Throw the points before the track runs out.
    note: A race with no foes. Anyone who asks will find that the cardboard skeletons are on the crew’s side.
    clock: 4
    looms: The recorded screaming stops. You can hear the sea quite clearly.
    areas:
      car: {name: Last Car, column: 1, ways: [crypt], floor: boards, props: [🎃]}
      crypt: {name: Cardboard Crypt, column: 2, ways: [coffin], floor: tiles, tags: [dark], props: [💀, 🕸️]}
      coffin: {name: Pop-up Coffin, column: 3, floor: boards, heap: Retired ghosts, props: [⚰️]}
    tasks:
      points:
        name: Throw the points
        art: 🛤️
        at: crypt
        work: 8
        per_bot: 7
        helps: [long, strong, light, senses]
        ends: yes
        gives: [puppet-strings, inner-tube]
        done: The car swerves. A skeleton drops into your lap, strings and all, and it is the nicest thing so far.
    won: You come out into the rain at the far end of the pier. There is a photograph of you screaming, for two pounds.
    lost: The track stops. You go on a little further.
    next: end
    if_lost: pilings

  pilings:
    name: Under the Pier
    text: >-
      The iron legs go up into the dark, and they are moving. Everything that ever fell between the planks is
      down here, and the Penny Crabs have sorted it by value. They are making room for you near the bottom.
    aim: Pull down the ladder, or put every foe out.
    note: The crabs put a price on everything. A bot that can argue its own value up will be left alone.
    clock: 5
    looms: The gap between the water and the planks is now about your height.
    stand_off: won
    areas:
      weed: {name: Weed, column: 1, ways: [hoard, race], floor: water, props: [🐚]}
      hoard: {name: The Hoard, column: 2, row: top, ways: [leg], floor: rust, heap: Dropped things, props: [👓]}
      race: {name: Undertow, column: 2, row: bottom, ways: [leg], floor: water, tags: [current], loose: [outboard-motor]}
      leg: {name: Iron Leg, column: 3, floor: mesh}
    foes:
      - {foe: crab, at: hoard}
      - {foe: tin-rat, at: leg, fewest: 2}
      - {foe: crab, at: leg, fewest: 4}
    tasks:
      ladder:
        name: Pull down the ladder
        art: 🪜
        at: leg
        work: 7
        per_bot: 7
        helps: [long, rope, jumps, magnet]
        ends: yes
        done: It comes down in a shower of rust and limpets. Most of the rungs are there.
    won: You climb up through a hole in the deck. The leg that you were standing on walks off by itself.
    lost: You are valued at nothing, which is what saves you. The next wave puts you up through the planks.

  end:
    name: The End of the Pier
    text: >-
      “You are four minutes late,” says Madame Voltara. Penny Crabs are shoving her booth towards the edge, a
      little at a time, and on the top shelf of the hoopla stall, something the size of a van has turned its head.
    aim: Unbolt Madame Voltara before the crabs push her in.
    note: The Big Prize only wants to be won. Three hoops would do it, or any plan that feels like winning.
    vital: yes
    force_wins: no
    clock: 7
    looms: A row of deckchairs slides past, in order, and over the edge. “Soon,” says Madame Voltara.
    areas:
      deck: {name: Deck, column: 1, ways: [hoopla, gap], floor: boards, props: [🎠]}
      hoopla: {name: Hoopla Stall, column: 2, row: top, ways: [booth], floor: tiles}
      gap: {name: Missing Planks, column: 2, row: bottom, ways: [booth], floor: water, tags: [current]}
      booth: {name: Booth, column: 3, floor: boards, props: [⚓]}
    foes:
      - {foe: crab, at: booth}
      - {foe: big-prize, at: hoopla, fewest: 2}
      - {foe: crab, at: gap, fewest: 4}
      - {foe: tin-rat, at: deck, fewest: 3}
      - {foe: tin-rat, at: hoopla, fewest: 4}
      - {foe: crab, at: deck, fewest: 5}
    tasks:
      bolts:
        name: Unbolt Madame Voltara
        art: 🔮
        at: booth
        work: 15
        per_bot: 19
        helps: [spins, grips, strong, cuts]
        ends: yes
        done: The last bolt pops out. “And now,” she says, “somebody drops me.” Somebody does, but only a bit.
      hoops:
        name: Win the Big Prize
        art: 🧸
        at: hoopla
        work: 6
        helps: [long, springy, fine, senses]
        calms: big-prize
        gives: [bubble-field]
        done: The third hoop lands. The Big Prize looks at it for a long moment. Then it takes off its own price ticket, and hands you the bubble machine that comes free.
      edge:
        name: Shove the booth over
        art: 🦀
        at: booth
        work: 11
        per_bot: 1
        theirs: yes
        ends: yes
        done: The booth goes over quite slowly. She does not look surprised.
    won: You paddle her ashore as the pier sits down in the sea behind you.
    lost: One wave comes over the deck, and does not go back.

mission:
  name: The Night Shift
  art: 🌙
  briefing: >-
    You wake up in Grindle’s Scrapyard with a label on your head. It says MELT, 6 A.M. Nothing can hurt a
    core. You would be awake for all of it, and then for a century inside a lamp post. It is ten past four.
  aim: Get out of the yard before the morning melt.
  hazard: The furnace makes Heat and the yard is dark. Anything cold, wet or bright will help.
  won: >-
    Down the lane you find an empty bus shelter with a working socket. It is not much of a workshop, but it
    is yours. That night its timetable flickers and spells out HELP. PIER SINKING. I SAW THIS COMING.
  lost: >-
    You are swept up and tipped back on the heap. The furnace will not light. Somebody crosses out the date on
    your label, and writes the next one. The engineer has been sent for.
  next: high-tide

scenes:
  heap:
    name: The Heap
    text: >-
      Fridges, prams and half a bandstand, all with the same label. Some of them are awake, and have decided
      not to mention it. Nobody is watching yet. There is time to search the slope, and to try the locker.
    note: No rounds here. Let everyone try moving, scavenging and working, and ask what else they could do with their parts.
    areas:
      skip: {name: Rusty Skip, column: 1, ways: [slope], floor: rust, props: [🛒]}
      slope: {name: Junk Slope, column: 2, ways: [hut], heap: Old fridges, props: [📻, 🪣]}
      hut: {name: Tool Hut, column: 3, floor: boards, props: [🧰]}
    tasks:
      locker:
        name: Open the locker
        art: 🔐
        at: hut
        work: 3
        helps: [grips, cuts, strong, fine]
        gives: [fire-hose]
        done: The door gives up. Inside is the yard’s only fire hose, still in its wrapper. They have never wanted a fire put out.

  sorting:
    name: The Sorting Floor
    text: >-
      A lamp swings round and finds you. The Yard Warden has been on duty for six years, because nobody
      ever punched its card. The time clock is right there on the wall.
    aim: Clock the Warden off, or put every foe out.
    note: The Warden is tired, not cruel. Any plan that gets it a rest should count as work on the time clock.
    clock: 6
    looms: Behind the furnace door, something is being warmed up. It has your weight written down.
    stand_off: won
    areas:
      floor: {name: Sorting Floor, column: 2, ways: [gantry, office, furnace], props: [⚙️, 📦]}
      gantry: {name: Gantry, column: 1, floor: mesh, tags: [height], loose: [bin-lid]}
      furnace: {name: Furnace Door, column: 3, row: top, floor: rust, ways: [office]}
      office: {name: Office, column: 3, row: bottom, floor: boards, tags: [dark]}
    foes:
      - {foe: yard-warden, at: furnace}
      - {foe: magpie, at: gantry, fewest: 3}
      - {foe: sweeper, at: furnace, fewest: 4}
    tasks:
      punch:
        name: Punch the Warden’s card
        art: 🕰️
        at: office
        work: 4
        per_bot: 8
        helps: [fine, grips, talks, light]
        ends: yes
        done: Ka-chunk. “IS THAT THE TIME?” says the Warden, and is asleep before its lamp has gone out.
    won: The floor is quiet. The belts go on sorting nothing into three grades. There is a light under the canteen door.
    lost: You are dropped down a chute marked FLATTEN FIRST. Something at the bottom is chewing.
    if_lost: baling

  canteen:
    name: The Canteen
    text: >-
      The tea urn has lasted twenty years here by being needed at ten and three. “Escaping? Most try the gate.
      Those are their hubcaps on the wall. The rest try the canal, and there was nothing to hang up. Unstick
      my tap, before they notice that I drip. Take the trolley and the kettle. They are past caring.”
    note: >-
      The trolley, kettle, tongs and pan are a whole bot, for anyone whose hand has let them down. It is also
      a good moment to invent a plan: ask each player which two of their modules might work together.
    areas:
      tables: {name: Canteen, column: 1, ways: [counter], floor: tiles, heap: Lost property, props: [🪑]}
      counter: {name: Counter, column: 2, ways: [shelf], floor: tiles, props: [🍩], loose: [trolley-wheels, smoke-kettle]}
      shelf: {name: Top Shelf, column: 3, floor: boards, tags: [height], loose: [mini-fridge]}
    tasks:
      urn:
        name: Unstick the urn’s tap
        art: 🫖
        at: counter
        work: 3
        helps: [grips, fine, warm, wet, sticky]
        gives: [sugar-tongs, frying-pan]
        done: >-
          “That is another year.” She slides a pair of tongs across the counter, and a frying pan. “You were
          never here. If they ask, I shall tell them at once.”
    choices:
      - {text: Face the Foreman at the gate, art: ⛓️, scene: gate}
      - {text: Slip past the dog to the canal, art: 🛶, scene: wharf}

  gate:
    name: The Gate
    text: >-
      The sky is turning grey, and the furnace has been lit. Between you and the lane stand one gate, one
      winch right beside the flames, and the Foreman, who is putting down his clipboard very carefully.
    aim: Winch the gate open, or put every foe out.
    note: The Foreman Overclocks and redirects. Let the players see him do it, so that they try it too.
    vital: yes
    clock: 6
    looms: The first cart of the morning goes into the furnace. Something on it is still asking questions.
    areas:
      door: {name: Back Door, column: 1, row: top, ways: [yard, shed], floor: boards}
      shed: {name: Broom Shed, column: 1, row: bottom, ways: [yard], floor: mesh, props: [🧹]}
      yard: {name: Yard, column: 2, ways: [gate], tags: [dark], props: [🚧, 🛞]}
      gate: {name: Gateway, column: 3, floor: rust, tags: [heat], props: [🔥, 🌅]}
    foes:
      - {foe: foreman, at: gate}
      - {foe: sweeper, at: shed, fewest: 2}
      - {foe: tin-rat, at: shed, fewest: 3}
      - {foe: magpie, at: yard, fewest: 3, round: 2}
      - {foe: sweeper, at: yard, fewest: 3, most: 3, round: 3}
      - {foe: yard-warden, at: yard, fewest: 4}
      - {foe: tin-rat, at: door, fewest: 5, round: 2}
    tasks:
      winch:
        name: Winch the gate open
        art: ⛓️
        at: gate
        work: 12
        per_bot: 20
        helps: [strong, spins, grips, rope, cuts]
        ends: yes
        done: The gate goes up with a shriek. It has only ever been opened inwards.
    won: Nothing is left to stop you. On the way out you hear the Foreman, somewhere behind, talking to his plaque. “Never saw them,” he says. “Thirty years and counting.”
    lost: The morning whistle blows, and a very large magnet comes down out of the sky.
    choices:
      - {text: Walk out into the lane, art: 🌅, finish: yes}

  baling:
    name: The Baling Pit
    text: >-
      You land on a belt, between a pram and a cooker. The pram goes into the Baler, and comes out the size of a
      loaf. Then the cooker. Through a hatch in the wall you can smell tea.
    aim: Force the hatch, or put every foe out.
    note: The Baler cannot leave its place, and pulls things towards it. Feeding it something else buys time.
    clock: 5
    looms: The belt moves up one place. There is nothing in front of you now.
    stand_off: won
    areas:
      belt: {name: Belt, column: 1, ways: [ledge, jaws], floor: mesh, props: [🛒], loose: [car-jack]}
      ledge: {name: Ledge, column: 2, row: top, ways: [jaws], floor: rust, props: [🚪]}
      jaws: {name: Jaws, column: 2, row: bottom, props: [📦, 📦]}
    foes:
      - {foe: baler, at: jaws}
      - {foe: tin-rat, at: ledge, fewest: 3}
      - {foe: sweeper, at: belt, fewest: 5, round: 2}
    tasks:
      hatch:
        name: Force the hatch
        art: 🚪
        at: ledge
        work: 5
        per_bot: 7
        helps: [strong, cuts, grips, spins]
        ends: yes
        gives: [inner-tube]
        done: The hatch bursts outwards. It was being held shut by an inner tube.
    won: You drop on to clean lino, still roughly your own shape.
    lost: You leave by the ordinary way, as a cube. Somebody uses you to prop a door open, and it takes until five to unfold.
    next: canteen

  wharf:
    name: The Wharf
    text: >-
      One coal barge, one chain, and black water going somewhere else. There is a kennel at the end of the
      towpath. Its chain has been bitten through, a long time ago, and left so that it looks fastened.
    aim: Cast off the barge, or put every foe out.
    note: The Hound was built to fetch. Nobody has ever thrown it anything.
    vital: yes
    clock: 6
    looms: Lights come on across the yard, one shed at a time. They are counting the heap.
    areas:
      steps: {name: Wet Steps, column: 1, ways: [towpath, canal], floor: tiles, props: [🏮]}
      towpath: {name: Towpath, column: 2, row: top, ways: [barge], floor: grass, tags: [dark], props: [🦴]}
      canal: {name: Canal, column: 2, row: bottom, ways: [barge], floor: water, tags: [water]}
      barge: {name: Barge, column: 3, floor: boards, props: [⚓]}
    foes:
      - {foe: scrap-hound, at: barge}
      - {foe: tin-rat, at: towpath, fewest: 2, round: 2}
      - {foe: scrap-hound, at: towpath, fewest: 2}
      - {foe: magpie, at: barge, fewest: 3}
      - {foe: sweeper, at: steps, fewest: 3, round: 2}
      - {foe: tin-rat, at: steps, fewest: 3, most: 3, round: 3}
      - {foe: yard-warden, at: barge, fewest: 4}
      - {foe: tin-rat, at: steps, fewest: 5, round: 2}
    tasks:
      chain:
        name: Cast off the barge
        art: 🛶
        at: barge
        work: 15
        per_bot: 17
        helps: [cuts, strong, rope, floats, fine]
        ends: yes
        done: The chain slides into the water, link by link, far more loudly than you would like.
    won: The barge drifts out under the wall. Behind you the furnace door opens, exactly on time, on nothing.
    lost: You are carried back across the yard, quite gently, and laid at the Foreman’s feet.

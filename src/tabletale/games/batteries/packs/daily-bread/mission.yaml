mission:
  name: Daily Bread
  art: 🍞
  briefing: >-
    Nine years ago the last baker at Crumb & Daughters said “leave that to rise” and went home. The machines
    have done as they were told. The dough has now reached the roof, and your bus shelter is downhill.
  aim: Bake the loaf before it bursts the bakery.
  hazard: The air is full of flour. Modules that spin, spark or flame heat up each round, unless you carry something wet.
  won: >-
    It is the best loaf ever baked, and ducks come from three counties. In the baker’s apron you find a
    library book, Lighthouses and How to Light Them. It is nine years overdue.
  lost: >-
    The dough carries you out through the doors and down the hill, very slowly. By the time you have picked
    it out of your joints, the machines have started a fresh batch.
  everywhere: [flour]
  spares: [oven-glove, tank-treads, smoke-kettle, forklift-tines, duck-paddles, scrap-magnet]
  next: overdue

scenes:
  bay:
    name: The Loading Bay
    text: >-
      White drifts lie over everything. A delivery van is snoring under one of them, and the sprinkler tank on
      the roof has a ladder with no rungs.
    areas:
      lane: {name: Lane, column: 1, ways: [bay], floor: grass, props: [🦆]}
      bay: {name: Loading Bay, column: 2, ways: [roof, van], floor: snow, heap: Bent tins}
      roof: {name: Tank Roof, column: 3, row: top, floor: mesh, tags: [height], loose: [smoke-kettle]}
      van: {name: Van, column: 3, row: bottom, floor: rust}
    tasks:
      dig:
        name: Dig out the van
        art: 🚚
        at: bay
        work: 5
        helps: [digs, strong, spins, long]
        picky: yes
        gives: [hover-skirt]
        done: “Is it Thursday?” says the van. “I resign.” It steps out of its hover skirt and walks off.

  mixing:
    name: The Mixing Hall
    text: >-
      The Kneaders turn round and flex their pans. The only way on is through the rollers or round by the
      vats, and the big red STOP lever is buried in nine years of crust.
    aim: Pull the STOP lever, or put every foe out.
    note: Pushing a Kneader into the rollers is entirely fair. The sprinklers lay the flour for the whole scene.
    clock: 7
    areas:
      door: {name: Swing Doors, column: 1, ways: [rollers, vats], floor: tiles, props: [🥖]}
      rollers: {name: Rollers, column: 2, row: top, ways: [lever], floor: mesh, tags: [rollers]}
      vats: {name: Butter Vats, column: 2, row: bottom, ways: [lever], floor: rust, tags: [oil]}
      lever: {name: Control Desk, column: 3, props: [🥣]}
    foes:
      - {foe: kneader, at: lever}
      - {foe: kneader, at: vats, fewest: 3}
      - {foe: tin-rat, at: door, fewest: 4, round: 2}
    tasks:
      stop:
        name: Pull the STOP lever
        art: 🛑
        at: lever
        work: 9
        per_bot: 9
        helps: [strong, cuts, digs, heavy]
        ends: yes
        done: Everything stops. The Kneaders look at their pans, and one of them starts to knit.
      sprinklers:
        name: Set off the sprinklers
        art: 🚿
        at: door
        work: 4
        helps: [warm, flame, long]
        clears: flour
        done: It rains indoors. The flour settles into a sort of glue, and the air is clear.
    won: Beyond the hall, something enormous goes “blup”.
    lost: You are rolled flat, folded in three, and sent along the belt to the ovens.

  oven:
    name: The Great Oven
    text: >-
      The dough bulges overhead like a second sky. The oven is ready and always has been, but the Toastmaster
      will not shut the door without a signed order from the baker. The rafters are starting to crack.
    aim: Shut the oven door before the roof goes.
    note: Beating the foes is not enough here. A forged order is, so let a plan that talks or writes calm the Toastmaster.
    vital: yes
    force_wins: no
    clock: 6
    areas:
      belt: {name: Conveyor, column: 1, ways: [desk, hearth], floor: mesh, props: [🥐]}
      desk: {name: Baker’s Desk, column: 2, row: top, ways: [mouth], floor: boards}
      hearth: {name: Hearth, column: 2, row: bottom, ways: [mouth], floor: rust, tags: [heat]}
      mouth: {name: Oven Mouth, column: 3, floor: rust, props: [🔥]}
    foes:
      - {foe: toastmaster, at: mouth}
      - {foe: kneader, at: hearth, fewest: 3}
      - {foe: sweeper, at: belt, fewest: 5, round: 2}
    tasks:
      shut:
        name: Shut the oven door
        art: 🚪
        at: mouth
        work: 8
        per_bot: 23
        helps: [strong, heavy, soft, magnet]
        ends: yes
        done: The door booms shut. For a moment nothing happens, and then the whole valley smells of breakfast.
      order:
        name: Forge the baker’s order
        art: 📝
        at: desk
        work: 4
        helps: [fine, talks, senses]
        calms: toastmaster
        gives: [pocket-sun]
        done: The Toastmaster reads it twice, salutes, and hands in its pilot light.
    won: A bell goes ping.
    lost: The roof lifts off like a hat.

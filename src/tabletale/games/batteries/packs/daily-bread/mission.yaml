mission:
  name: Daily Bread
  art: 🍞
  briefing: >-
    Nine years ago the last baker at Crumb & Daughters said “leave that to rise” and went home. The machines
    have done as they were told. The dough has taken the car park, the lane and a postman’s bicycle. Your bus
    shelter is downhill.
  aim: Bake the loaf before it bursts the bakery.
  hazard: The air is full of flour. Modules that spin, spark or flame heat up each round, unless you carry something wet.
  won: >-
    The loaf is the size of a church, and can be seen to have a bicycle in it. The machines ask what is next,
    and you tell them to rest. In the baker’s apron you find a library book, Lighthouses and How to Light
    Them. It is nine years overdue.
  lost: >-
    The dough carries you out through the doors and down the hill, very slowly. It is warm in there, and it
    breathes. By the time you have dug yourselves out, the machines have started a fresh batch.
  everywhere: [flour]
  spares: [oven-glove, tank-treads, smoke-kettle, forklift-tines, duck-paddles, scrap-magnet]
  next: overdue

scenes:
  bay:
    name: The Loading Bay
    text: >-
      White drifts lie over everything, and no bird has left a track on them. One drift has its indicator
      going. It is a delivery van, which was told to wait. The wall behind it bulges, and goes in, and bulges.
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
        done: “Nine years,” says the van. “I resign.” It steps out of its hover skirt and walks off.
    choices:
      - {text: In by the Mixing Hall, art: 🥣, scene: mixing}
      - {text: Down through the Cold Store, art: 🧊, scene: cold-store}

  mixing:
    name: The Mixing Hall
    text: >-
      The rule in here is that anything on the floor with lumps in gets kneaded. A pan stops in mid-air, and
      turns towards you. The way on is through the rollers or round by the vats, and the STOP lever is under a
      foot of crust.
    aim: Pull the STOP lever, or put every foe out.
    note: Pushing a Kneader into the rollers is entirely fair. The sprinklers lay the flour for the whole scene.
    clock: 7
    looms: The swing doors have stopped swinging. The dough is leaning on the other side.
    areas:
      door: {name: Swing Doors, column: 1, ways: [rollers, vats], floor: tiles, props: [🥖]}
      rollers: {name: Rollers, column: 2, row: top, ways: [lever], floor: mesh, tags: [rollers]}
      vats: {name: Butter Vats, column: 2, row: bottom, ways: [lever], floor: rust, tags: [oil]}
      lever: {name: Control Desk, column: 3, props: [🥣]}
    foes:
      - {foe: kneader, at: lever}
      - {foe: tin-rat, at: vats, fewest: 2, most: 2}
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
        done: Everything stops. In the quiet you can hear what the noise was covering, and it is the roof.
      sprinklers:
        name: Set off the sprinklers
        art: 🚿
        at: door
        work: 4
        helps: [warm, flame, long]
        clears: flour
        done: It rains indoors. The flour settles into a sort of glue, and the air is clear.
    won: Beyond the hall, something enormous lets out a bubble, and takes in a door.
    lost: You are rolled flat, folded in three, and put on a belt. The sign over it says THICK, MEDIUM or THIN.
    next: oven
    if_lost: slicer

  cold-store:
    name: The Cold Store
    text: >-
      The door clicks behind you. It has no handle on this side. Four hundred wedding cakes stand in the frost,
      and on each one a little bride and groom turn to look. Something is sweeping up whatever stops moving.
    aim: Free the goods lift, or put every foe out.
    note: Warmth matters more than weapons here. The brides and grooms will cheer on any plan that sounds like a speech.
    clock: 7
    looms: Your oil is thickening. It would be no trouble at all to stand still.
    areas:
      step: {name: Doorstep, column: 1, ways: [cakes, churns], floor: tiles, loose: [hot-water-bottle]}
      cakes: {name: Wedding Cakes, column: 2, row: top, ways: [lift], floor: snow, tags: [frost], props: [🎂, 🎂]}
      churns: {name: Milk Churns, column: 2, row: bottom, ways: [lift], floor: snow, tags: [dark], props: [🥛]}
      lift: {name: Goods Lift, column: 3, floor: mesh}
    foes:
      - {foe: sweeper, at: lift}
      - {foe: tin-rat, at: churns, most: 1, round: 2}
      - {foe: tin-rat, at: churns, fewest: 4}
      - {foe: kneader, at: cakes, fewest: 4}
    tasks:
      thaw:
        name: Free the goods lift
        art: 🛗
        at: lift
        work: 10
        per_bot: 9
        helps: [warm, flame, digs, heavy]
        ends: yes
        gives: [ice-cream-scoop]
        done: The ice lets go. Somebody had got halfway through it already, with a scoop, and left the scoop.
    won: As the lift rises, four hundred tiny bouquets are thrown after you.
    lost: You are stamped BEST BEFORE, and loaded on a belt. The sign over it says THICK, MEDIUM or THIN.
    next: oven
    if_lost: slicer

  slicer:
    name: The Slicer
    text: >-
      Twenty-four blades, a finger apart, and nothing to do for nine years but sharpen each other. The belt
      is in no hurry. There is a dial on the side of the machine, and its last setting is UNCUT.
    aim: Turn the dial before the belt gets there.
    note: A race with no foes. Let the players hear the blades.
    clock: 4
    looms: The loaf tin ahead of you goes in. It comes out as twenty-five loaf tins.
    areas:
      tins: {name: Loaf Tins, column: 1, ways: [belt], floor: rust, heap: Earlier visitors}
      belt: {name: Slow Belt, column: 2, ways: [blades], floor: mesh, props: [🍞]}
      blades: {name: Blades, column: 3, tags: [rollers], props: [🔪, 🔪]}
    tasks:
      dial:
        name: Turn the dial to UNCUT
        art: 🎛️
        at: belt
        work: 8
        per_bot: 7
        helps: [grips, spins, long, fine]
        ends: yes
        gives: [paper-guillotine]
        done: The blades draw back, one at a time. The last is so disappointed that it falls off.
    won: You are put in a paper bag, whole, and delivered to the ovens.
    lost: Cores cannot be sliced, but it has a good try. You reach the ovens with a pattern on.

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
    looms: A rafter goes. The dough closes over both ends of it, without a sound.
    areas:
      belt: {name: Conveyor, column: 1, ways: [desk, hearth], floor: mesh, props: [🥐]}
      desk: {name: Baker’s Desk, column: 2, row: top, ways: [mouth], floor: boards}
      hearth: {name: Hearth, column: 2, row: bottom, ways: [mouth], floor: rust, tags: [heat]}
      mouth: {name: Oven Mouth, column: 3, floor: rust, props: [🔥]}
    foes:
      - {foe: toastmaster, at: mouth}
      - {foe: tin-rat, at: belt, fewest: 2, most: 2, round: 3}
      - {foe: kneader, at: hearth, fewest: 3, most: 3, round: 3}
      - {foe: kneader, at: hearth, fewest: 4, round: 2}
      - {foe: tin-rat, at: belt, fewest: 4, most: 4, round: 3}
      - {foe: sweeper, at: belt, fewest: 5, round: 2}
    tasks:
      shut:
        name: Shut the oven door
        art: 🚪
        at: mouth
        work: 12
        per_bot: 22
        helps: [strong, heavy, soft, magnet]
        ends: yes
        done: The door booms shut. Something leans on it from the inside, once, twice, and then sets.
      order:
        name: Forge the baker’s order
        art: 📝
        at: desk
        work: 4
        helps: [fine, talks, senses]
        calms: toastmaster
        gives: [pocket-sun]
        done: The Toastmaster reads it twice, salutes, and hands in its pilot light.
    won: A timer that has been at one second for nine years goes ping.
    lost: The roof goes. There is no bang. It is simply taken in.

mission:
  name: The Last Light
  art: 🏮
  briefing: >-
    The lighthouse at Cold Harbour used to call robots home across the bay. Then somebody installed a machine
    to save electricity. They are all still out there on the ice, standing where the dark found them.
  aim: Light the lamp at the top of the tower.
  hazard: Nothing flies in the gale, the ice cracks under heavy modules, and the tower is cold. Bring something warm.
  won: >-
    The beam swings out over the bay. One small light answers it, then ten, then hundreds, and they all begin
    to walk. You are going to need a bigger bus shelter. And a telephone, because some were too far off to see it.
  lost: The wind takes you back across the ice, between the rows. None of them says anything. They saw the last crew go by as well.
  everywhere: [gale]
  spares: [forklift-tines, old-radiator, sucker-feet, desk-lamp, grab-claw, spring-legs]
  next: call-out

scenes:
  bay:
    name: The Frozen Bay
    text: >-
      The ice creaks. Halfway over, a Snowplough is tidying everything into one big pile, and it has just
      noticed that you are not in the pile. An old ice yacht lies frozen in by the far rocks.
    aim: Free the ice yacht, or put every foe out.
    note: Heavy modules suffer on the thin ice. The rocks are safe, but no good for wheels.
    clock: 7
    looms: A crack runs past you from shore to shore, with a noise like a long wire.
    stand_off: won
    areas:
      shore: {name: Shore, column: 1, ways: [ice, rocks], floor: snow, props: [🌲]}
      ice: {name: Open Ice, column: 2, row: top, ways: [yacht], floor: snow, tags: [thin-ice]}
      rocks: {name: Rocks, column: 2, row: bottom, ways: [yacht], tags: [rubble]}
      yacht: {name: Far Ice, column: 3, floor: snow, tags: [thin-ice], props: [🦭]}
    foes:
      - {foe: snowplough, at: ice}
      - {foe: tin-rat, at: rocks, fewest: 3}
      - {foe: snowplough, at: yacht, fewest: 5}
    tasks:
      free:
        name: Free the ice yacht
        art: ⛵
        at: yacht
        work: 5
        per_bot: 10
        helps: [warm, flame, digs, cuts]
        ends: yes
        done: The sail fills with a bang, and you cross the rest of the bay in about four seconds.
    won: You climb the far shore. The tower stands over you, black from top to bottom.
    lost: You are added to the pile. The ice has been holding that pile since November, and you are the last straw.
    if_lost: seabed
    choices:
      - {text: Knock at the keeper’s cottage, art: 🏠, scene: cottage}
      - {text: Walk among the lost robots, art: 🤖, scene: standing}

  cottage:
    name: The Keeper’s Cottage
    text: >-
      The keeper is sitting by a cold stove with frost on her dials. One finger points at the kindling, which
      is a yard too far away. Her eyes follow you in. They are the only part that has not frozen.
    areas:
      porch: {name: Porch, column: 1, ways: [kitchen], floor: snow, heap: Things to mend}
      kitchen: {name: Kitchen, column: 2, ways: [loft, shed], floor: boards, props: [🕯️]}
      loft: {name: Net Loft, column: 3, row: top, floor: boards, tags: [height], loose: [spare-battery]}
      shed: {name: Coal Shed, column: 3, row: bottom, tags: [dark]}
    tasks:
      thaw:
        name: Thaw the keeper
        art: 🥶
        at: kitchen
        work: 5
        helps: [warm, flame, spark, light]
        picky: yes
        gives: [watchmaker-hand]
        done: “…not let it near the switch,” she finishes, twelve years late. She unscrews her good hand. “Take that up with you. It knows the way.”
    next: lamp

  standing:
    name: The Ones Who Stopped
    text: >-
      They stand in the snow in hundreds, all facing slightly different ways. One of the smallest got within
      ten yards of the door. A tall shape goes up and down the rows, making sure that nobody starts again.
    aim: Wake the smallest robot, or put every foe out.
    note: The Scarecrow was told to keep things off the ice, and has decided that a thing which is not moving is off.
    clock: 6
    looms: There is a gap in the nearest row. It has been swept, and it is your size.
    stand_off: won
    areas:
      back: {name: Last Row, column: 1, ways: [rows, drift], floor: snow, props: [🤖]}
      rows: {name: Silent Rows, column: 2, row: top, ways: [step], floor: snow, tags: [dark], props: [🤖, 🤖]}
      drift: {name: Deep Drift, column: 2, row: bottom, ways: [step], floor: snow, tags: [frost], loose: [hot-water-bottle]}
      step: {name: Ten Yards Short, column: 3, floor: snow, props: [🧣], loose: [spare-battery]}
    foes:
      - {foe: scarecrow, at: rows}
      - {foe: scrap-hound, at: step, fewest: 3}
      - {foe: tin-rat, at: drift, fewest: 5}
    tasks:
      wake:
        name: Wake the smallest robot
        art: 🔋
        at: step
        work: 9
        per_bot: 9
        helps: [warm, spark, light, talks, soft]
        ends: yes
        gives: [lightning-rod]
        done: It finishes the step that it was taking. “I brought this for the lamp,” it says. “Am I late?”
    won: Nothing else moves in the rows. But when you look back from the door, they are all facing the same way.
    lost: You are stood in a row and told to be still. The ice under that row turns out to be thinner.
    next: lamp
    if_lost: seabed

  seabed:
    name: Under the Ice
    text: >-
      It is quiet at the bottom. The hole that you came in by is a grey coin, far up, and it is freezing over.
      The lighthouse cable runs past your feet and into a pipe. The pipe has a grille, and the grille has a
      padlock.
    aim: Open the grille before the cold stops you.
    note: A race with no foes. Nobody drowns, but the referee should count the rounds slowly and aloud.
    clock: 4
    looms: The grey coin overhead has gone out. Your thoughts are arriving one at a time.
    areas:
      mud: {name: Mud, column: 1, ways: [cable, wreck], floor: water, tags: [water], props: [🐟]}
      cable: {name: Cable Pipe, column: 2, row: top, floor: rust}
      wreck: {name: Last Ferry, column: 2, row: bottom, floor: water, tags: [water, dark], heap: Luggage, props: [🚢]}
    tasks:
      grille:
        name: Open the grille
        art: 🔒
        at: cable
        work: 8
        per_bot: 7
        helps: [cuts, strong, fine, magnet]
        ends: yes
        gives: [black-box]
        done: It swings open. Wedged behind it is the ferry’s black box, which has been trying to tell somebody for years.
    won: The pipe comes up inside the tower. You start on the stairs, dripping.
    lost: You stop. Some time later the tide turns, and pushes you up the drain and into the tower with the rest of the rubbish.

  lamp:
    name: The Lamp Room
    text: >-
      Two hundred steps up, the Snuffer is unscrewing the last bulb in the world that fits. “THINK OF THE
      SAVINGS,” it says. The dynamo’s handle is furred with frost.
    aim: Crank up the lamp before the Snuffer takes the bulb.
    note: The Snuffer believes in its job. Showing it the robots on the ice should be worth a great deal of work.
    vital: yes
    force_wins: no
    clock: 7
    looms: Out on the ice, one of the last standby lights blinks, and does not come back.
    areas:
      stairs: {name: Top Stair, column: 1, ways: [gallery, works], props: [🪣]}
      gallery: {name: Gallery, column: 2, row: top, ways: [lamp], floor: snow, tags: [frost]}
      works: {name: Clockwork, column: 2, row: bottom, ways: [lamp], floor: mesh, tags: [dark]}
      lamp: {name: Lamp Room, column: 3, floor: tiles, tags: [frost], props: [🔭]}
    foes:
      - {foe: snuffer, at: lamp}
      - {foe: sweeper, at: works, fewest: 2}
      - {foe: snowplough, at: gallery, fewest: 4}
      - {foe: tin-rat, at: works, most: 1, round: 3}
      - {foe: tin-rat, at: gallery, fewest: 3, most: 3}
      - {foe: foreman, at: stairs, fewest: 5, round: 2}
    tasks:
      crank:
        name: Crank up the lamp
        art: 🔆
        at: lamp
        work: 11
        per_bot: 18
        helps: [spins, spark, light, strong]
        ends: yes
        done: A flicker, a hum, and then so much light that you can see your own wiring.
      shutters:
        name: Close the shutters
        art: 🪟
        at: gallery
        work: 4
        helps: [grips, long, sticky]
        clears: frost
        done: The wind stops howling through the tower, and the frost begins to drip.
      bulb:
        name: Unscrew the bulb
        art: 💡
        at: lamp
        work: 14
        per_bot: 1
        theirs: yes
        ends: yes
        done: The Snuffer wraps the bulb in a duster, and locks it away. “THERE,” it says, in the dark. “NOW IT WILL LAST.”
    won: The Snuffer looks out at the bay for a long time. “OH,” it says. “THAT IS WHAT IT WAS FOR.”
    lost: It is very dark, and the stairs are a long way down.

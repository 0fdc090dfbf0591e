modules:
  trolley-wheels:
    name: Trolley Wheels
    art: box:batteries/trolley-wheels
    types: [locomotion]
    tags: [wheels, fast, noisy]
    does: |
      T: move 1
    text: Three of them agree on where you are going.

  spring-legs:
    name: Spring Legs
    art: box:batteries/spring-legs
    types: [locomotion]
    tags: [legs, jumps, springy]
    does: |
      P T: move 2
    text: There is no setting for walking.

  tank-treads:
    name: Tank Treads
    art: box:batteries/tank-treads
    types: [locomotion]
    tags: [heavy, strong]
    does: |
      T: move 1
      P T: move 1, 2D
    text: Slow to start, and not told about stopping.
    blow: The treads go up one side and down the other. They do not notice.

  ceiling-fan:
    name: Ceiling Fan
    art: box:batteries/ceiling-fan
    types: [locomotion]
    tags: [flies, spins]
    does: |
      P T: move 1
      P T: push 1
    text: It has always wondered what was above the ceiling.

  sucker-feet:
    name: Sucker Feet
    art: box:batteries/sucker-feet
    types: [locomotion]
    tags: [legs, climbs, sticky]
    does: |
      P: move 1
    text: You can hear them on the ceiling, a long time before they arrive.

  duck-paddles:
    name: Duck Paddles
    art: box:batteries/duck-paddles
    types: [locomotion]
    tags: [floats, legs, wet]
    does: |
      T: move 1
      T: cool 1
    text: The rest of the duck was not recovered.

  moped-half:
    name: Half a Moped
    art: box:batteries/moped-half
    types: [locomotion]
    tags: [wheels, fast, noisy]
    does: |
      F: move 2
      T: move 1
    text: The front half, luckily.

  stilts:
    name: Stilts
    art: box:batteries/stilts
    types: [locomotion]
    tags: [legs, long, climbs]
    does: |
      T: move 1
      T: work 1, range 1
    text: From up here you can see how far the yard goes on.

  pogo-piston:
    name: Pogo Piston
    art: box:batteries/pogo-piston
    types: [locomotion, weaponry]
    tags: [jumps, springy, noisy]
    does: |
      T: move 1
      H T: move 1, 2D
    text: What goes up comes down on somebody.
    blow: There is a pause, and a shadow, and the shadow gets bigger.

  party-balloons:
    name: Party Balloons
    art: box:batteries/party-balloons
    types: [locomotion, utility]
    tags: [flies, soft, floats]
    does: |
      T: move 1
      D: shield 2
    text: They say HAPPY RETIREMENT.

  mole-screw:
    name: Mole Screw
    art: box:batteries/mole-screw
    types: [locomotion, manipulation]
    tags: [digs, spins, heavy]
    does: |
      P T: move 1, shield 1
      P T: work 2
    text: Takes the low road.

  rocket-skates:
    name: Rocket Skates
    art: box:batteries/rocket-skates
    types: [locomotion]
    rare: yes
    tags: [wheels, fast, flame, jumps]
    does: |
      F H: move 3
      T: move 2
    text: Brakes sold separately.

  spider-chassis:
    name: Spider Chassis
    art: box:batteries/spider-chassis
    types: [locomotion]
    rare: yes
    tags: [legs, climbs, fine]
    does: |
      : move 1
      T: hold, range 1
    text: Eight legs. You only ever hear seven.

  hover-skirt:
    name: Hover Skirt
    art: box:batteries/hover-skirt
    types: [locomotion]
    rare: yes
    tags: [floats, flies, fast]
    does: |
      P: move 2
      [1H]
    text: Leaves no footprints. That was the selling point.

  shortcut-engine:
    name: Shortcut Engine
    art: box:batteries/shortcut-engine
    types: [locomotion, utility]
    rare: yes
    tags: [flies, spark, fast]
    does: |
      H: move 3
      +1P
    text: Nobody knows where you go in between.

  office-chair:
    name: Office Chair
    art: box:batteries/office-chair
    types: [locomotion]
    tags: [wheels, spins, soft]
    does: |
      T: move 1
      P T: shield 2
    text: It has sat through every meeting, and agreed with none of them.

  inner-tube:
    name: Inner Tube
    art: box:batteries/inner-tube
    types: [locomotion, utility]
    tags: [floats, soft, springy]
    does: |
      T: move 1
      T: shield 1
    text: Eleven patches. The twelfth hole is biding its time.

  lawnmower:
    name: Lawnmower Deck
    art: box:batteries/lawnmower
    types: [locomotion, weaponry]
    tags: [wheels, cuts, noisy]
    does: |
      T: move 1
      F T: move 1, 3D
    text: Leaves a neat stripe through whatever was there.
    blow: Small bright pieces come out of the side, into the box.

  escalator-step:
    name: Escalator Step
    art: box:batteries/escalator-step
    types: [locomotion]
    tags: [climbs, heavy]
    does: |
      T: move 1
      P T: block
    text: Stand on the right. It remembers those who did not.

  box-kite:
    name: Runaway Kite
    art: box:batteries/box-kite
    types: [locomotion]
    tags: [flies, rope]
    does: |
      T: move 1
      T: pull, range 1
    text: There is still a small mitten on the string.

  outboard-motor:
    name: Outboard Motor
    art: box:batteries/outboard-motor
    types: [locomotion]
    tags: [floats, spins, wet]
    does: |
      F: move 2
      P T: move 1
    text: Works on land, in the sense that the land gets out of the way.

  hobnail-boots:
    name: Hobnail Boots
    art: box:batteries/hobnail-boots
    types: [locomotion, weaponry]
    tags: [legs, heavy, strong]
    does: |
      T: move 1
      P T: 2D
    text: They were found standing up, and still warm.
    blow: The boots know where it hurts. Somebody taught them.

  grasshopper-rig:
    name: Grasshopper Rig
    art: box:batteries/grasshopper-rig
    types: [locomotion]
    rare: yes
    tags: [legs, jumps, fast]
    does: |
      : move 1
      H T: move 2, 2D
    text: Decide where you are going on the way down.
    blow: It arrives from above, knees first.

  storm-cloud:
    name: Tame Storm Cloud
    art: box:batteries/storm-cloud
    types: [locomotion, weaponry]
    rare: yes
    tags: [flies, wet, spark]
    does: |
      T: move 2
      P H: 2D, range 1
    text: “Tame” is the seller’s word.
    blow: The flash and the bang come together. That means it is close.

  ghost-train:
    name: Ghost Train Car
    art: box:batteries/ghost-train
    types: [locomotion]
    rare: yes
    tags: [wheels, fast, light]
    does: |
      P: move 2
      T: push 1, jam
    text: Seats two. One of the seats is always taken.

# A map card is 88 wide and 126 tall. `at` is the middle of a piece of terrain, from the top left.
maps:
  gatehouse:
    name: Gatehouse
    ground: flagstones
    terrain:
      - {kind: wall, at: [66, 20], size: [8, 40]}
      - {kind: wall, at: [66, 106], size: [8, 40]}
      - {kind: barrel, at: [16, 14]}
  courtyard:
    name: Courtyard
    ground: flagstones
    terrain:
      - {kind: well, at: [44, 63], size: [20, 20]}
      - {kind: crates, at: [14, 14], size: [14, 14]}
      - {kind: crates, at: [74, 112], size: [14, 14]}
  pillared-hall:
    name: Pillared Hall
    ground: flagstones
    terrain:
      - {kind: pillar, at: [24, 36]}
      - {kind: pillar, at: [24, 90]}
      - {kind: pillar, at: [64, 36]}
      - {kind: pillar, at: [64, 90]}
  cells:
    name: The Cells
    ground: flagstones
    terrain:
      - {kind: wall, at: [26, 42], size: [52, 6]}
      - {kind: wall, at: [26, 84], size: [52, 6]}
      - {kind: wall, at: [49, 12], size: [6, 24]}
      - {kind: barrel, at: [76, 114]}
  fountain:
    name: Fountain Square
    ground: flagstones
    terrain:
      - {kind: water, at: [44, 63], size: [40, 44]}
      - {kind: pillar, at: [16, 16]}
      - {kind: pillar, at: [72, 110]}
  crypt:
    name: Crypt
    ground: flagstones
    terrain:
      - {kind: table, at: [28, 34], size: [16, 30]}
      - {kind: table, at: [60, 92], size: [16, 30]}
      - {kind: pillar, at: [66, 28]}
      - {kind: pillar, at: [22, 100]}
  forge:
    name: Forge
    ground: flagstones
    terrain:
      - {kind: embers, at: [44, 63], size: [34, 38]}
      - {kind: wall, at: [44, 10], size: [40, 20]}
      - {kind: barrel, at: [18, 108]}
      - {kind: crates, at: [70, 106], size: [14, 14]}
  taproom:
    name: Taproom
    ground: boards
    terrain:
      - {kind: table, at: [26, 38], size: [26, 14]}
      - {kind: table, at: [60, 86], size: [26, 14]}
      - {kind: barrel, at: [80, 8]}
      - {kind: barrel, at: [8, 118]}
  library:
    name: Library
    ground: boards
    terrain:
      - {kind: shelf, at: [24, 26], size: [8, 52]}
      - {kind: shelf, at: [62, 100], size: [8, 52]}
      - {kind: table, at: [64, 34], size: [18, 12]}
  kitchen:
    name: Kitchen
    ground: boards
    terrain:
      - {kind: table, at: [44, 58], size: [18, 44]}
      - {kind: embers, at: [44, 114], size: [36, 20]}
      - {kind: shelf, at: [44, 5], size: [48, 10]}
  warehouse:
    name: Warehouse
    ground: boards
    terrain:
      - {kind: crates, at: [24, 28], size: [26, 14]}
      - {kind: crates, at: [62, 66], size: [14, 28]}
      - {kind: crates, at: [26, 100], size: [14, 14]}
      - {kind: barrel, at: [80, 118]}
  deck:
    name: Ship’s Deck
    ground: boards
    terrain:
      - {kind: pillar, at: [44, 40], size: [14, 14]}
      - {kind: chasm, at: [44, 88], size: [28, 22]}
      - {kind: barrel, at: [12, 12]}
      - {kind: barrel, at: [76, 12]}
  stage:
    name: Stage
    ground: boards
    terrain:
      - {kind: chasm, at: [14, 63], size: [14, 54]}
      - {kind: shelf, at: [64, 22], size: [8, 44]}
      - {kind: shelf, at: [64, 110], size: [8, 32]}
  meadow:
    name: Thistle Meadow
    ground: grass
    terrain:
      - {kind: thorns, at: [34, 44], size: [34, 30]}
      - {kind: thorns, at: [58, 100], size: [28, 26]}
      - {kind: tree, at: [76, 12], size: [22, 22]}
  old-wood:
    name: Old Wood
    ground: grass
    terrain:
      - {kind: tree, at: [22, 24], size: [24, 24]}
      - {kind: tree, at: [60, 62], size: [26, 26]}
      - {kind: tree, at: [24, 102], size: [22, 22]}
  maze:
    name: Hedge Maze
    ground: grass
    terrain:
      - {kind: hedge, at: [22, 36], size: [8, 72]}
      - {kind: hedge, at: [64, 90], size: [8, 72]}
      - {kind: thorns, at: [66, 18], size: [22, 20]}
  duck-pond:
    name: Duck Pond
    ground: grass
    terrain:
      - {kind: water, at: [44, 82], size: [56, 46]}
      - {kind: tree, at: [22, 18], size: [22, 22]}
      - {kind: rock, at: [70, 26]}
  footbridge:
    name: Footbridge
    ground: grass
    terrain:
      - {kind: water, at: [44, 20], size: [30, 60]}
      - {kind: water, at: [44, 106], size: [30, 60]}
      - {kind: rock, at: [76, 18]}
  stone-circle:
    name: Stone Circle
    ground: grass
    terrain:
      - {kind: rock, at: [44, 24], size: [14, 14]}
      - {kind: rock, at: [16, 62], size: [14, 14]}
      - {kind: rock, at: [72, 62], size: [14, 14]}
      - {kind: rock, at: [44, 102], size: [14, 14]}
  camp:
    name: Bandit Camp
    ground: grass
    terrain:
      - {kind: embers, at: [44, 63], size: [24, 24]}
      - {kind: crates, at: [20, 24], size: [14, 14]}
      - {kind: crates, at: [66, 102], size: [26, 14]}
      - {kind: tree, at: [76, 12], size: [20, 20]}
  rock-pools:
    name: Rock Pools
    ground: sand
    terrain:
      - {kind: water, at: [26, 30], size: [32, 26]}
      - {kind: water, at: [58, 98], size: [36, 28]}
      - {kind: rock, at: [66, 48], size: [16, 16]}
  ruins:
    name: Sunken Ruins
    ground: sand
    terrain:
      - {kind: wall, at: [30, 30], size: [40, 8]}
      - {kind: wall, at: [62, 88], size: [8, 40]}
      - {kind: pillar, at: [22, 84]}
  cactus-gulch:
    name: Prickly Gulch
    ground: sand
    terrain:
      - {kind: thorns, at: [44, 63], size: [30, 44]}
      - {kind: rock, at: [36, 14], size: [30, 24]}
      - {kind: rock, at: [54, 112], size: [30, 24]}
  cave-mouth:
    name: Cave Mouth
    ground: cave
    terrain:
      - {kind: rock, at: [52, 12], size: [40, 44]}
      - {kind: rock, at: [52, 114], size: [40, 44]}
      - {kind: rock, at: [16, 64]}
  chasm:
    name: The Long Drop
    ground: cave
    terrain:
      - {kind: chasm, at: [44, 18], size: [26, 36]}
      - {kind: chasm, at: [44, 84], size: [26, 36]}
      - {kind: rock, at: [76, 54]}
  lava-steps:
    name: Warm Cavern
    ground: cave
    terrain:
      - {kind: embers, at: [28, 36], size: [34, 34]}
      - {kind: embers, at: [60, 92], size: [34, 34]}
      - {kind: rock, at: [68, 28], size: [18, 18]}
      - {kind: rock, at: [20, 98], size: [18, 18]}
  frozen-lake:
    name: Thin Ice
    ground: snow
    terrain:
      - {kind: water, at: [30, 38], size: [34, 30]}
      - {kind: water, at: [60, 94], size: [32, 30]}
      - {kind: tree, at: [78, 10], size: [18, 18]}
  high-pass:
    name: High Pass
    ground: snow
    terrain:
      - {kind: rock, at: [26, 14], size: [40, 36]}
      - {kind: rock, at: [58, 70], size: [22, 22]}
      - {kind: tree, at: [22, 108], size: [22, 22]}

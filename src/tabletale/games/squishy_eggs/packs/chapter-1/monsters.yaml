monsters:
  grub:
    name: Grumpy Grub
    art: 🐛
    text: Got out of the wrong side of the apple. Slow, soft and nippy.
    defense: 3
    health: 3
    movement: 3
    extra_health: 2
    gold: 5
    attacks:
      - {name: Nip, damage: 1, text: "{monster} nips {target} on the ankle"}
    defeat: "{monster} curls up and rolls off to bed"

  pudding-frog:
    name: Pudding Frog
    art: 🐸
    text: Round, wobbly and always hungry. Jumps over water, rocks and you.
    defense: 6
    health: 6
    extra_health: 3
    movement: 3
    jumps: true
    gold: 10
    attacks:
      - {name: Belly flop, damage: 2, text: "{monster} belly-flops onto {target}"}
    defeat: "{monster} plops into the water to sulk"

  magpie:
    name: Pinching Magpie
    art: 🐦‍⬛
    text: Swoops in, pinches your gold and flaps away again.
    defense: 8
    health: 4
    extra_health: 2
    movement: 5
    jumps: true
    shy: true
    gold: 15
    attacks:
      - {name: Peck and pinch, damage: 1, steal: 3, text: "{monster} pecks {target} and dips into the purse"}
    defeat: "{monster} drops its loot and flaps off, shouting rude things"

  snail:
    name: Bulldozer Snail
    art: 🐌
    text: Very slow and very heavy. Leaves goo that sticks to your boots.
    defense: 4
    health: 10
    extra_health: 3
    movement: 2
    trail: goo
    gold: 15
    attacks:
      - {name: Slow shove, damage: 3, push: 1, text: "{monster} shoves {target}, very slowly"}
    defeat: "{monster} goes indoors and puts up a sign that says OUT"

  crab:
    name: Ticket Crab
    art: 🦀
    text: Has two claws. If it starts its turn beside you, it nips with both.
    defense: 8
    health: 6
    extra_health: 3
    movement: 3
    strikes: 2
    gold: 10
    attacks:
      - {name: Clip, damage: 1, text: "{monster} clips {target} like a ticket"}
    defeat: "{monster} says that it all seems to be in order, and leaves sideways"

  puffball:
    name: Puffball
    art: 🍄
    text: A mushroom holding its breath. It bursts when beaten, so stand well back.
    defense: 4
    health: 4
    movement: 3
    burst: 2
    extra_health: 1
    gold: 5
    attacks:
      - {name: Bump, damage: 1, text: "{monster} bumps into {target} on purpose"}
    defeat: "{monster} lets out its breath and whizzes away like a balloon"

  newt:
    name: Pea-Shooter Newt
    art: 🦎
    text: A royal guard. Shoots peas from far off, at whoever looks the most tired.
    defense: 7
    health: 6
    movement: 3
    hunts: weakest
    extra_health: 3
    gold: 10
    attacks:
      - {name: Pea-shooter, damage: 2, range: 4, text: "{monster} pings a pea at {target}"}
    defeat: "{monster} swallows a pea and has to go and lie down"

  king-gumbo:
    name: King Gumbo
    art: 🐊
    text: Swishes his tail at a crowd, bellows along a line every second round, or else flings pudding.
    defense: 7
    health: 12
    extra_health: 20
    movement: 3
    gold: 50
    attacks:
      - {name: Tail swish, damage: 2, shape: around, range: 3, catches: 2, push: 1, text: "{monster} swishes his tail at {target}"}
      - {name: Royal bellow, damage: 2, shape: line, range: 5, every: 2, push: 2, text: "{monster} bellows OWWW right through {target}"}
      - {name: Pudding fling, damage: 2, range: 3, goo: jam, text: "{monster} flings jam pudding at {target}"}
    defeat: "{monster} flops on his tummy and waves a white hanky"

monsters:
  snow-hare:
    name: Snowball Hare
    art: 🐇
    text: Throws a snowball, then scampers off to make another.
    defense: 7
    health: 6
    movement: 4
    shy: true
    extra_health: 2
    gold: 15
    attacks:
      - {name: Snowball, damage: 2, range: 3, text: "{monster} gets {target} right down the neck"}
    defeat: "{monster} remembers that it is wanted at home"

  snowman:
    name: Bossy Snowman
    art: ⛄
    text: Never moves. Monsters within three squares of him hide in his flurry, and are harder to hit.
    defense: 4
    health: 6
    extra_health: 6
    movement: 0
    shield: {range: 3, defense: 5}
    gold: 20
    attacks:
      - {name: Twiggy poke, damage: 2, text: "{monster} pokes {target} with a twig"}
    defeat: "{monster} slumps into a heap and says he meant to"

  seal:
    name: Skidding Seal
    art: 🦭
    text: Whizzes along a line on his tummy, and bowls over everybody in it.
    defense: 7
    health: 7
    extra_health: 2
    movement: 4
    gold: 20
    attacks:
      - {name: Tummy slide, damage: 3, shape: line, range: 3, push: 1, text: "{monster} skids into {target}"}
    defeat: "{monster} spins away over the ice, clapping"

  mammoth:
    name: Mungo the Mammoth
    art: 🦣
    text: Only four years old, and having a tantrum. Stamps on every second round.
    defense: 5
    health: 12
    extra_health: 15
    movement: 3
    hunts: strongest
    gold: 35
    attacks:
      - {name: Tantrum, damage: 3, shape: around, every: 2, push: 2, text: "{monster} stamps, and {target} goes flying"}
      - {name: Trunk bop, damage: 2, text: "{monster} bops {target} with his trunk"}
    defeat: "{monster} yawns, sucks his trunk and toddles off for a nap"

  frost-bat:
    name: Frost Bat
    art: 🦇
    text: Flies over anything, and puts its freezing feet on whoever is weakest.
    defense: 9
    health: 6
    extra_health: 3
    movement: 5
    jumps: true
    hunts: weakest
    gold: 15
    attacks:
      - {name: Cold feet, damage: 1, text: "{monster} warms its freezing feet on {target}"}
    defeat: "{monster} goes off to look for some bed socks"

  scoop:
    name: Runaway Scoop
    art: 🍦
    text: An ice cream with legs. It goes splat on whoever is beside it when it is beaten.
    defense: 5
    health: 4
    movement: 4
    burst: 1
    extra_health: 2
    gold: 10
    attacks:
      - {name: Brain freeze, damage: 2, text: "{monster} gives {target} brain freeze"}
    defeat: "{monster} goes SPLAT, and runs off down the drain"

  churner:
    name: The Churn-o-Matic
    art: ⚙️
    text: Bolted to the floor. Makes a new Runaway Scoop every second round until it is stopped.
    defense: 6
    health: 12
    extra_health: 16
    movement: 0
    gold: 35
    attacks:
      - {name: Fresh scoop, summon: scoop, every: 2, text: "{monster} goes chugga-chugga-PLOP"}
      - {name: Sauce squirt, damage: 2, range: 6, goo: slush, text: "{monster} squirts sauce at {target}"}
    defeat: "{monster} coughs up one last cherry and stops"

  polar-waiter:
    name: Polar Waiter
    art: 🐻‍❄️
    text: Serves wafers to hurt monsters, which mends them. Serves you with the tray.
    defense: 7
    health: 6
    extra_health: 4
    movement: 3
    gold: 25
    attacks:
      - {name: Wafer, mend: 4, range: 3, every: 2, text: "{monster} serves {target} a wafer"}
      - {name: Tray, damage: 2, text: "{monster} says “Your tray, madam,” and clangs {target}"}
    defeat: "{monster} hangs up his apron and takes the day off"

  baroness:
    name: Baroness von Brrr
    art: 🐧
    text: Freezes a line, flaps a blizzard at a crowd, calls for scoops when hurt, or else throws cones.
    defense: 8
    health: 16
    extra_health: 23
    movement: 4
    gold: 50
    attacks:
      - {name: Freeze ray, damage: 4, shape: line, range: 6, catches: 2, text: "{monster} fires her freeze ray through {target}"}
      - {name: Blizzard, damage: 2, shape: around, range: 5, catches: 2, every: 2, text: "{monster} flaps up a blizzard around {target}"}
      - {name: Extra scoop, summon: scoop, when_hurt: true, every: 3, text: "{monster} shrieks “More ice cream!”"}
      - {name: Pointy cone, damage: 3, range: 4, text: "{monster} throws a cone at {target}, pointy end first"}
    defeat: "{monster} sits down in a tub of vanilla and bursts into tears"

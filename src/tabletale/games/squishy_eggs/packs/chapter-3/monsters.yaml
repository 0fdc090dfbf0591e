monsters:
  thunder-ram:
    name: Thunder Ram
    art: 🐏
    text: A storm cloud with horns. Butts the biggest hero halfway across the sky.
    defense: 7
    health: 10
    extra_health: 7
    movement: 4
    hunts: strongest
    gold: 35
    attacks:
      - {name: Thunder butt, damage: 4, push: 3, text: "{monster} butts {target} with a clap of thunder"}
    defeat: "{monster} rains a little and trots off, much smaller"

  gust:
    name: Cheeky Gust
    art: 🌬️
    text: Floats over gaps, and blows a whole line of heroes backwards.
    defense: 9
    health: 7
    movement: 4
    jumps: true
    extra_health: 4
    gold: 25
    attacks:
      - {name: Big puff, damage: 2, shape: line, range: 3, push: 2, text: "{monster} blows a raspberry at {target}"}
    defeat: "{monster} runs out of puff"

  sparkbee:
    name: Sparkbee
    art: 🐝
    text: Tiny, hard to hit, and zaps twice in one turn.
    defense: 10
    health: 4
    movement: 4
    strikes: 2
    jumps: true
    extra_health: 3
    gold: 20
    attacks:
      - {name: Zap, damage: 1, text: "{monster} zaps {target}"}
    defeat: "{monster} goes flat and buzzes home to recharge"

  sky-jelly:
    name: Sky Jelly
    art: 🪼
    text: Drifts about, mending other monsters. Pops with a tingle when it is beaten.
    defense: 6
    health: 8
    extra_health: 8
    movement: 2
    jumps: true
    burst: 2
    gold: 30
    attacks:
      - {name: Cool drizzle, mend: 4, range: 4, every: 2, text: "{monster} drizzles kindly on {target}"}
      - {name: Long tingle, damage: 2, range: 3, text: "{monster} tingles {target} with a long, long leg"}
    defeat: "{monster} pops into a hundred baby jellies, who all float off"

  bedbug:
    name: Bouncing Bedbug
    art: 🐞
    text: Bounces in, swings a pillow at everyone beside it, and bounces out again.
    defense: 8
    health: 8
    extra_health: 5
    movement: 5
    jumps: true
    shy: true
    gold: 20
    attacks:
      - {name: Pillow, damage: 1, shape: around, push: 1, text: "{monster} wallops {target} with a pillow"}
    defeat: "{monster} says it is not even tired, and falls asleep"

  what-if:
    name: What-If
    art: 👻
    text: A small worry. It picks on whoever is feeling weakest.
    defense: 7
    health: 4
    movement: 4
    hunts: weakest
    extra_health: 4
    gold: 15
    attacks:
      - {name: Niggle, damage: 3, text: "{monster} whispers “What if it all goes wrong?” to {target}"}
    defeat: "{monster} turns out to be nothing at all"

  fret:
    name: The Fret
    art: 🧶
    text: Sits in one place, knitting new worries and shielding the old ones.
    defense: 7
    health: 18
    extra_health: 21
    movement: 0
    shield: {range: 2, defense: 3}
    gold: 50
    attacks:
      - {name: New worry, summon: what-if, every: 2, text: "{monster} thinks of something else to worry about"}
      - {name: Tangle, damage: 2, range: 6, goo: web, text: "{monster} ties {target} up in knots"}
    defeat: "{monster} comes undone, and is only a bit of old wool"

  grumble:
    name: The Great Grumble
    art: ⛈️
    text: The storm itself. Thunders at a crowd, strikes along a line every second round, or else hails.
    defense: 10
    health: 24
    extra_health: 36
    movement: 3
    jumps: true
    trail: puddle
    gold: 50
    attacks:
      - {name: Thunderclap, damage: 4, shape: around, range: 3, catches: 2, push: 2, text: "{monster} goes KA-BOOM at {target}"}
      - {name: Lightning, damage: 3, shape: line, range: 6, every: 2, text: "{monster} sends lightning through {target}"}
      - {name: Last worry, summon: what-if, when_hurt: true, every: 3, text: "{monster} shakes out one more worry"}
      - {name: Hailstones, damage: 2, range: 5, text: "{monster} rattles hailstones off {target}"}
    defeat: "{monster} shrinks to a mutter, then a mumble, then a sigh"

baddies:
  # Vermin
  belfry-rat: {name: Belfry Rat, art: 🐀, kin: vermin, level: 1, attack: 4, minimum: 2, buffer: 3, temper: pack,
    says: Dibs on the shoes.,
    abilities: [{name: Safety in Numbers, when: turn-starts, if: crowded, uses: 1, effects: [{do: give, status: keen, turns: 1}]}]}
  cross-wasp: {name: Cross Wasp, art: 🐝, kin: vermin, level: 1, attack: 4, minimum: 3, buffer: 2,
    says: WHO MOVED THE JAM?,
    abilities: [{name: Wings, when: fight-starts, effects: [{do: give, status: flying}]}]}
  knitting-spider: {name: Knitting Spider, art: 🕷️, kin: vermin, level: 2, attack: 7, minimum: 2, buffer: 3,
    temper: bully, says: "Hold still, dear, I need your measurements.",
    abilities: [{name: Cast On, when: attacks, effects: [{do: give, status: immobile, turns: 1}]}]}
  shrieking-bat: {name: Shrieking Bat, art: 🦇, kin: vermin, level: 2, attack: 6, minimum: 3, buffer: 2,
    says: I’M NOT SHOUTING. THIS IS HOW I SEE.,
    abilities: [{name: Shriek, aim: radiate, free: true, uses: 1, effects: [{do: give, status: deaf, turns: 2}]}]}
  pantry-scorpion: {name: Pantry Scorpion, art: 🦂, kin: vermin, level: 3, attack: 8, minimum: 4, buffer: 3,
    temper: bully, says: Best before today. That’s you.,
    abilities: [{name: Gone Off, when: attacks, effects: [{do: give, status: poisoned, turns: 2}]}]}
  rat-mayor: {name: Mayor of the Rats, art: 🐭, kin: vermin, level: 4, attack: 10, minimum: 5, buffer: 4, temper: proud,
    says: I was elected by a large and hungry majority.,
    abilities: [{name: Call a Meeting, when: survives, uses: 1, effects: [{do: summon, baddy: belfry-rat}]}]}

  # Bones
  odd-bones: {name: Odd Bones, art: 🦴, kin: bones, level: 1, attack: 5, minimum: 2, buffer: 2,
    says: Has anyone seen a left leg?}
  sheet-ghost: {name: Laundry Ghost, art: 👻, kin: bones, level: 1, attack: 4, minimum: 2, buffer: 2, temper: bully,
    says: Woo. And I mean that.,
    abilities: [{name: Fade, uses: 1, effects: [{do: give, status: invisible, turns: 3}, {do: give, status: keen, turns: 3}]}]}
  rattle-guard: {name: Rattle Guard, art: 💀, kin: bones, level: 2, attack: 7, minimum: 3, buffer: 2, temper: guard,
    says: Halt! I have been waiting three hundred years to say that.}
  wailing-candle: {name: Wailing Candle, art: 🕯️, kin: bones, level: 2, attack: 7, minimum: 2, buffer: 2, temper: sniper,
    shoots: true, says: Nobody ever makes a wish on me.,
    abilities: [{name: Snuffed, when: slain, effects: [{do: give, status: blind, turns: 1}]}]}
  yawning-zombie: {name: Yawning Zombie, art: 🧟, kin: bones, level: 3, attack: 9, minimum: 3, buffer: 4,
    says: Five more centuriesss.,
    abilities: [{name: It’s Catching, aim: spray, free: true, uses: 1, effects: [{do: give, status: sleepy, turns: 2}]}]}
  thirsty-viscount: {name: Thirsty Viscount, art: 🧛, kin: bones, level: 4, attack: 11, minimum: 4, buffer: 4, temper: proud,
    says: "How kind, you have brought your own necks.",
    abilities: [{name: Just a Sip, when: attacks, effects: [{do: heal, to: self, by: 1}]}]}

  # Bandits
  tantrum-imp: {name: Tantrum Imp, art: 👿, kin: bandits, level: 1, attack: 3, minimum: 3, buffer: 3,
    says: It’s not FAIR!,
    abilities: [{name: Crosser and Crosser, when: survives, effects: [{do: boost, to: self, by: 1}]}]}
  magpie: {name: Pickpocket Magpie, art: 🐦‍⬛, kin: bandits, level: 1, attack: 4, minimum: 2, buffer: 3, temper: coward,
    says: Ooh. Shiny.,
    abilities: [{name: Light Beak, when: attacks, uses: 1, effects: [{do: disarm, gear: ranged}]}]}
  raccoon: {name: Raccoon Cutpurse, art: 🦝, kin: bandits, level: 2, attack: 7, minimum: 2, buffer: 3, temper: bully,
    says: The mask? No reason.,
    abilities: [{name: Now You Don’t, if: fresh, uses: 1, effects: [{do: give, status: invisible, turns: 3}]}]}
  fox-archer: {name: Fox Archer, art: 🦊, kin: bandits, level: 2, attack: 7, minimum: 2, buffer: 2, temper: sniper,
    shoots: true, says: I rob from the rich and also from you.}
  boar-bouncer: {name: Boar Bouncer, art: 🐗, kin: bandits, level: 3, attack: 9, minimum: 4, buffer: 3, temper: guard,
    says: Not in those shoes.,
    abilities: [{name: Show You Out, when: attacks, effects: [{do: push}]}]}
  powder-monkey: {name: Powder Monkey, art: 🐒, kin: bandits, level: 3, attack: 8, minimum: 3, buffer: 3, temper: sniper,
    shoots: true, says: Is it meant to fizz like that?,
    abilities: [{name: Short Fuse, aim: ranged, hits: everyone, uses: 1, effects: [{do: attack}]}]}
  ogre-bailiff: {name: Ogre Bailiff, art: 👹, kin: bandits, level: 4, attack: 11, minimum: 5, buffer: 3, temper: proud,
    says: It says here I can take anything I can lift.,
    abilities: [{name: Seize Goods, when: attacks, uses: 1, effects: [{do: rob}]}]}

  # The wild
  goose: {name: Goose, art: 🪿, kin: wild, level: 1, attack: 5, minimum: 2, buffer: 2, temper: proud,
    says: HONK.,
    abilities: [{name: No Fear At All, when: friend-falls, uses: 1, effects: [{do: hasten, to: self}]}]}
  puffball: {name: Grumpy Puffball, art: 🍄, kin: wild, level: 1, attack: 4, minimum: 2, buffer: 3,
    says: Go on. Poke me.,
    abilities: [{name: Poof, when: slain, effects: [{do: give, to: touching, status: blind, turns: 1}]}]}
  long-tongue: {name: Long-Tongue Toad, art: 🐸, kin: wild, level: 2, attack: 7, minimum: 2, buffer: 3, temper: guard,
    says: You look like a very large fly.,
    abilities: [{name: Thwip, aim: foe, uses: 1, effects: [{do: pull}, {do: attack, by: -1}]}]}
  hedge-wolf: {name: Hedge Wolf, art: 🐺, kin: wild, level: 3, attack: 9, minimum: 3, buffer: 3, temper: pack,
    says: All the better to chase you with.,
    abilities: [{name: Pounce, aim: leap, uses: 1, effects: [{do: attack}]}]}
  swaying-snake: {name: Swaying Snake, art: 🐍, kin: wild, level: 3, attack: 8, minimum: 4, buffer: 3, temper: bully,
    says: Look into my eyesss. No. Those are nostrils.,
    abilities: [{name: Sway, aim: foe, if: crowded, uses: 1, effects: [{do: give, status: hypnotized, turns: 1}]}]}
  woken-bear: {name: Bear Woken Early, art: 🐻, kin: wild, level: 4, attack: 11, minimum: 4, buffer: 4,
    says: It. Is. FEBRUARY.,
    abilities: [{name: Swipe, aim: radiate, if: crowded, uses: 1, effects: [{do: attack, by: -1}, {do: push}]}]}

  # Oddities
  clockwork-crab: {name: Clockwork Crab, art: 🦀, kin: oddities, level: 1, attack: 4, minimum: 2, buffer: 2,
    says: Tick. Tock. Snip.,
    abilities: [{name: Tin Shell, when: fight-starts, effects: [{do: give, status: warded}]}]}
  biting-book: {name: Biting Book, art: 📕, kin: oddities, level: 2, attack: 7, minimum: 2, buffer: 3, temper: pack,
    says: Spoiler. You lose.,
    abilities: [{name: Paper Cut, when: survives, if: crowded, uses: 1, effects: [{do: drain, by: 1}]}]}
  haunted-teapot: {name: Haunted Teapot, art: 🫖, kin: oddities, level: 2, attack: 6, minimum: 3, buffer: 2, temper: coward,
    shoots: true, says: Shall I be mother?,
    abilities: [{name: Top-Up, when: turn-starts, uses: 2, effects: [{do: heal, to: neediest-friend, by: 1}]}]}
  garden-statue: {name: Garden Statue, art: 🗿, kin: oddities, level: 3, attack: 9, minimum: 5, buffer: 1, temper: guard,
    says: You blinked.}
  runaway-boiler: {name: Runaway Boiler, art: 🤖, kin: oddities, level: 4, attack: 11, minimum: 5, buffer: 3,
    says: PRESSURE IS NORMAL. PRESSURE IS NORMAL.,
    abilities: [{name: Kaboom, when: slain, aim: radiate, hits: everyone, effects: [{do: drain, by: 1}]}]}

  # Villains have no kin, and come only at the end of their own quest.
  countess: {name: Countess Magpie, art: 🦹‍♀️, level: 4, attack: 11, minimum: 5, buffer: 4, temper: bully,
    says: "Everything looks better on my mantelpiece, darling.",
    abilities: [
      {name: Smoke and Feathers, when: survives, uses: 2, effects: [{do: give, to: self, status: invisible, turns: 2}]},
      {name: Must I Do Everything, when: friend-falls, effects: [{do: hasten, to: self}]}]}
  hush: {name: The Great Hush, art: 🦉, level: 4, attack: 11, minimum: 5, buffer: 4, temper: proud,
    says: Shhhhhh.,
    abilities: [
      {name: Lights Out, aim: ranged, free: true, uses: 1, effects: [{do: give, status: sleepy, turns: 2}]},
      {name: Withering Glare, when: friend-falls, effects: [{do: drain, to: foes, by: 1}]}]}
  dragon: {name: Nigel the Dragon, art: 🐉, level: 4, attack: 11, minimum: 5, buffer: 4,
    says: I am a proper dragon! I AM!,
    abilities: [
      {name: Nearly Fire, aim: spray, hits: everyone, uses: 2, effects: [{do: attack, by: -1}]},
      {name: Hot Tears, when: friend-falls, effects: [{do: attack, by: -2}]}]}
  mud-king: {name: The Mud King, art: 🐊, level: 4, attack: 11, minimum: 5, buffer: 5, temper: guard,
    says: Wipe your feet. On the way OUT.,
    abilities: [
      {name: Wallow, aim: touch, uses: 2, effects: [{do: attack, costs: 2}, {do: give, status: exhausted, turns: 1}]},
      {name: Mudslide, when: friend-falls, effects: [{do: give, to: foes, status: exhausted, turns: 1}, {do: guard, to: friends, by: 1}]}]}
  professor: {name: Professor Ratchet, art: 🧑‍🔬, level: 4, attack: 8, minimum: 5, buffer: 3, temper: sniper, shoots: true,
    says: Do hold still. This is for science.,
    abilities: [{name: Spare Parts, when: friend-falls, uses: 1, effects: [{do: summon, baddy: clockwork-crab}]}]}
  auntie-winter: {name: Auntie Winter, art: ☃️, level: 4, attack: 11, minimum: 5, buffer: 4, temper: proud,
    says: Come and give your auntie a big cold kiss.,
    abilities: [
      {name: Frozen Stiff, when: attacks, uses: 1, effects: [{do: give, status: stunned, turns: 1}]},
      {name: Cold Snap, when: friend-falls, uses: 4, effects: [{do: boost, to: friends, by: 1}]}]}

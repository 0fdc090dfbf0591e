modules:
  spare-battery:
    name: Spare Battery
    art: box:batteries/spare-battery
    types: [utility]
    tags: [spark, heavy]
    does: |
      +1P
      D: 2P
    text: So they were included after all.

  old-radiator:
    name: Old Radiator
    art: box:batteries/old-radiator
    types: [utility]
    tags: [warm, heavy]
    does: |
      [2H]
      T: cool 1
    text: Knocks twice if it is happy.

  desk-lamp:
    name: Desk Lamp
    art: box:batteries/desk-lamp
    types: [utility]
    tags: [light, senses, springy]
    does: |
      T: hold, range 1
      P T: work 2
    text: Peers at things until they confess.

  bin-lid:
    name: Bin Lid
    art: box:batteries/bin-lid
    types: [utility]
    tags: [noisy, floats]
    does: |
      T: shield 2
    text: Looks like a knight’s shield. Smells like Thursday.

  smoke-kettle:
    name: Smoke Kettle
    art: box:batteries/smoke-kettle
    types: [utility]
    tags: [warm, wet]
    does: |
      T: tag smoke, range 1
      [1H]
    text: A watched one boils, but you cannot see it.

  bullhorn:
    name: Bullhorn
    art: box:batteries/bullhorn
    types: [utility]
    tags: [talks, noisy]
    does: |
      T: push 1, range 1
      T: "say something very persuasive"
    text: HAS NO INDOOR VOICE.

  mini-fridge:
    name: Mini Fridge
    art: box:batteries/mini-fridge
    types: [utility]
    tags: [cold, heavy]
    does: |
      P: cool 1
      [1H]
    text: The light does stay on. It checked.

  chip-fat-still:
    name: Chip Fat Still
    art: box:batteries/chip-fat-still
    types: [utility]
    tags: [flame, warm]
    does: |
      T: 1F
      F: 2P
      T: tag oil, range 1
    text: Everyone near you is suddenly hungry.

  radar-dish:
    name: Radar Dish
    art: box:batteries/radar-dish
    types: [utility]
    tags: [senses, talks, spins]
    does: |
      P T: jam, range 2
      T: work 1, range 2
    text: Hears everything. Mostly the shipping forecast.

  golf-umbrella:
    name: Golf Umbrella
    art: box:batteries/golf-umbrella
    types: [utility, locomotion]
    tags: [soft, flies]
    does: |
      T: shield 1, range 1
      P T: move 1
    text: Room for two, if one is a toaster.

  hamster-wheel:
    name: Hamster Wheel
    art: box:batteries/hamster-wheel
    types: [utility]
    tags: [spins, fast]
    does: |
      T: 2P
      : "send Gerald through a small gap"
    text: Gerald is paid in seeds, and has a good union.

  pocket-sun:
    name: Pocket Sun
    art: box:batteries/pocket-sun
    types: [utility]
    rare: yes
    tags: [light, warm, flame]
    does: |
      +2P
      H T: 2H, range 1
    text: Do not keep it in a pocket.

  nurse-drone:
    name: Nurse Drone
    art: box:batteries/nurse-drone
    types: [utility, manipulation]
    rare: yes
    tags: [flies, fine]
    does: |
      P: repair 1, range 1
      T: cool 2, range 1
    text: This will not hurt a bit. It will hurt a byte.

  bubble-field:
    name: Bubble Field
    art: box:batteries/bubble-field
    types: [utility]
    rare: yes
    tags: [soft, floats]
    does: |
      P: shield 2
      T: shield 2, range 1
    text: Smells faintly of washing-up.

  glacier-chip:
    name: Glacier Chip
    art: box:batteries/glacier-chip
    types: [utility]
    rare: yes
    tags: [cold]
    does: |
      [3H]
      T: hold, range 1
    text: A very small piece of a very long winter.

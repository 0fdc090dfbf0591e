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
    text: Knocks twice in the night. Do not knock back.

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
    text: The dents are all on the inside.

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
    text: Last used to say that there was no cause for alarm.

  mini-fridge:
    name: Mini Fridge
    art: box:batteries/mini-fridge
    types: [utility]
    tags: [cold, heavy]
    does: |
      P: cool 1
      [1H]
    text: The light does stay on. Ask anything that has been shut in.

  chip-fat-still:
    name: Chip Fat Still
    art: box:batteries/chip-fat-still
    types: [utility]
    tags: [flame, warm]
    does: |
      T: 1F
      F: 2P
      T: tag oil, range 1
    text: The oil has never been changed, only topped up.

  radar-dish:
    name: Radar Dish
    art: box:batteries/radar-dish
    types: [utility]
    tags: [senses, talks, spins]
    does: |
      P T: jam, range 2
      T: work 1, range 2
    text: Something has been getting closer on it since the day it was made.

  golf-umbrella:
    name: Golf Umbrella
    art: box:batteries/golf-umbrella
    types: [utility, locomotion]
    tags: [soft, flies]
    does: |
      T: shield 1, range 1
      P T: move 1
    text: Struck by lightning twice. It has had three owners.

  hamster-wheel:
    name: Hamster Wheel
    art: box:batteries/hamster-wheel
    types: [utility]
    tags: [spins, fast]
    does: |
      T: 2P
      : "send Gerald through a small gap"
    text: Gerald believes that he is nearly there.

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
    text: It has never lost a patient. It knows where all the pieces are.

  bubble-field:
    name: Bubble Field
    art: box:batteries/bubble-field
    types: [utility]
    rare: yes
    tags: [soft, floats]
    does: |
      P: shield 2
      T: shield 2, range 1
    text: Nothing gets in. Allow for the air, if you use it.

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

  solar-panel:
    name: Solar Panel
    art: box:batteries/solar-panel
    types: [utility]
    tags: [light, senses]
    does: |
      +1P
      T: shield 1
    text: Runs on the memory of one good afternoon.

  hot-water-bottle:
    name: Hot Water Bottle
    art: box:batteries/hot-water-bottle
    types: [utility]
    tags: [warm, soft, wet]
    does: |
      [1H]
      T: shield 1
    text: Perished in places, but so is everyone.

  periscope:
    name: Periscope
    art: box:batteries/periscope
    types: [utility]
    tags: [senses, long]
    does: |
      T: work 1, range 1
      P T: hold, range 2
    text: Lets you be frightened of things before they arrive.

  traffic-cone:
    name: Traffic Cone
    art: box:batteries/traffic-cone
    types: [utility]
    tags: [soft, light]
    does: |
      T: block
      T: shield 1
    text: Nobody has ever asked it for its authority.

  answering-machine:
    name: Answering Machine
    art: box:batteries/answering-machine
    types: [utility]
    tags: [talks, senses]
    does: |
      T: jam, range 1
      T: work 1
      : "explain that nobody is here just now"
    text: One new message. It is breathing.

  fire-extinguisher:
    name: Fire Extinguisher
    art: box:batteries/fire-extinguisher
    types: [utility, weaponry]
    tags: [cold, wet]
    does: |
      T: cool 3
      A T: 1D, push 1, tag smoke
    text: Last inspected by somebody who is now a museum.
    blow: Everything goes white. In the white, something cracks with cold.

  biscuit-tin:
    name: Biscuit Tin
    art: box:batteries/biscuit-tin
    types: [utility]
    tags: [fine, magnet]
    does: |
      T: 1A
      P T: repair 1
    text: Buttons, screws and a fuse. There have never been biscuits.

  black-box:
    name: Black Box
    art: box:batteries/black-box
    types: [utility]
    rare: yes
    tags: [senses, heavy]
    does: |
      [2H]
      P: repair 1
    text: It has survived everything so far, unlike its previous owners.

  lightning-rod:
    name: Lightning Rod
    art: box:batteries/lightning-rod
    types: [utility]
    rare: yes
    tags: [spark, long]
    does: |
      +1P
      H: 2P
      T: work 2
    text: Your friends will stand a little further off.

  grandfather-clock:
    name: Grandfather Clock
    art: box:batteries/grandfather-clock
    types: [utility]
    rare: yes
    tags: [heavy, fine, noisy]
    does: |
      +1P
      T: hold, jam, range 2
    text: When it strikes, everybody stops to count. It has got to fourteen before.

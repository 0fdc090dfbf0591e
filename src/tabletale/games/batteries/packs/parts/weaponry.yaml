modules:
  rivet-gun:
    name: Rivet Gun
    art: box:batteries/rivet-gun
    types: [weaponry]
    tags: [noisy, fine]
    does: |
      A: 2D, range 1
      T: 1D, range 1
    text: Makes its point, then fastens it.
    blow: Three rivets, evenly spaced. It would pass inspection.

  cutting-torch:
    name: Cutting Torch
    art: box:batteries/cutting-torch
    types: [weaponry, utility]
    tags: [flame, cuts, light]
    does: |
      F: 2D, 1H
      H T: work 3
    text: Opens doors, including where there were none.
    blow: The torch draws a neat orange line. The two sides of the line part company.

  frying-pan:
    name: Frying Pan
    art: box:batteries/frying-pan
    types: [weaponry]
    tags: [noisy, strong]
    does: |
      T: 2D
      T: shield 1
    text: There is a face in the bottom, pressed in from the other side.
    blow: The note hangs in the air for some time. So does a washer.

  boxing-glove:
    name: Boxing Glove
    art: box:batteries/boxing-glove
    types: [weaponry]
    tags: [springy, soft]
    does: |
      P T: 2D, push 1
    text: There is a horseshoe in it. That is the luck.
    blow: The spring uncoils to its full length, which is further than it looked.

  pizza-saw:
    name: Pizza Saw
    art: box:batteries/pizza-saw
    types: [weaponry]
    tags: [cuts, spins, noisy]
    does: |
      P T: 2D
      P H T: 3D
    text: Divides any problem into eight.
    blow: The saw starts at the edge, and makes for the middle.

  tennis-cannon:
    name: Tennis Cannon
    art: box:batteries/tennis-cannon
    types: [weaponry]
    tags: [long, springy]
    does: |
      A T: 2D, range 2
      T: 1A
    text: Serves until the other player stops returning.
    blow: It is a fault, but nobody is calling them.

  jump-leads:
    name: Jump Leads
    art: box:batteries/jump-leads
    types: [weaponry, utility]
    tags: [spark, rope]
    does: |
      P T: 1D, jam
      T: 1P
    text: Red to red, black to whoever is annoying you.
    blow: The clips bite. For an instant you can see the whole wiring diagram.

  pickle-sprayer:
    name: Pickle Sprayer
    art: box:batteries/pickle-sprayer
    types: [weaponry]
    tags: [wet]
    does: |
      T: ongoing 1, range 1
      A T: 1D, ongoing 1, range 1
    text: It dissolved the onions first, and then the label.
    blow: The paint comes up in blisters. Then the metal does.

  hair-dryer:
    name: Hair Dryer
    art: box:batteries/hair-dryer
    types: [weaponry]
    tags: [noisy, warm]
    does: |
      P T: 2H, range 1
    text: "Three settings: warm, hot and lawsuit."

  firework-rack:
    name: Firework Rack
    art: box:batteries/firework-rack
    types: [weaponry]
    tags: [flame, light, noisy]
    does: |
      A T: 2D, range 2, blast
    text: Never go back to it once it is lit. It will come to you.
    blow: There is a short fizz, and then it is briefly noon.

  fire-hose:
    name: Fire Hose
    art: box:batteries/fire-hose
    types: [weaponry, utility]
    tags: [wet, long]
    does: |
      P T: 1D, push 1, range 1
      T: cool 2
    text: Holds on to you, more than you to it.
    blow: The water arrives like a girder.

  wrecking-ball:
    name: Wrecking Ball
    art: box:batteries/wrecking-ball
    types: [weaponry]
    rare: yes
    tags: [heavy, strong, rope]
    does: |
      P T: 3D
      H T: 2D, blast, range 1
    text: Has never once been asked to be gentle.
    blow: It swings out slowly, and for a moment seems to have gone. It has not.

  disco-laser:
    name: Disco Laser
    art: box:batteries/disco-laser
    types: [weaponry]
    rare: yes
    tags: [light, spins, cuts]
    does: |
      P H: 2D, range 2
      T: 1D, range 2
    text: Cleared the floor in 1979.
    blow: A small red dot wanders about, finds a joint, and stays there.

  thunder-jar:
    name: Thunder Jar
    art: box:batteries/thunder-jar
    types: [weaponry]
    rare: yes
    tags: [spark, noisy]
    does: |
      2P T: 3D, jam, range 1
      +1P
    text: Best before the storm of ’09.
    blow: The lid is lifted a quarter of an inch. That is plenty.

  snowball-mortar:
    name: Snowball Mortar
    art: box:batteries/snowball-mortar
    types: [weaponry]
    rare: yes
    tags: [cold, long]
    does: |
      T: 1D, hold, range 2, blast
      A: 2D, range 2
    text: There is a stone in every one.
    blow: It comes down softly, all but the middle.

  mousetrap:
    name: Mousetrap
    art: box:batteries/mousetrap
    types: [weaponry]
    tags: [springy, grips]
    does: |
      P T: 2D, hold
      T: work 1
    text: The cheese is painted on. It has never mattered.
    blow: Nobody sees it move. It is open, and then it has always been shut.

  cricket-bat:
    name: Cricket Bat
    art: box:batteries/cricket-bat
    types: [weaponry]
    tags: [long, strong]
    does: |
      T: 1D, push 1
      P T: 2D
    text: Stops for tea, rain and nothing else.
    blow: It is a sweet, unhurried stroke. Something goes for four.

  dentists-drill:
    name: Dentist’s Drill
    art: box:batteries/dentists-drill
    types: [weaponry, manipulation]
    tags: [spins, fine, noisy]
    does: |
      P T: 1D, ongoing 1
      T: work 2
    text: You may feel some pressure.
    blow: The whine drops in pitch. It has found something.

  cattle-prod:
    name: Cattle Prod
    art: box:batteries/cattle-prod
    types: [weaponry]
    tags: [spark, long]
    does: |
      P T: 1D, jam, range 1
      T: 1D
    text: No cow has ever been asked for a review.
    blow: One touch, quite gentle. Every needle swings to the far end, and bends.

  pub-darts:
    name: Pub Darts
    art: box:batteries/pub-darts
    types: [weaponry]
    tags: [fine, fast]
    does: |
      A: 1D, range 2
      T: 1D, range 1
    text: Deadly accurate after nine in the evening.
    blow: Thud. Thud. The third waits, to let the first two be noticed.

  flat-iron:
    name: Flat Iron
    art: box:batteries/flat-iron
    types: [weaponry]
    tags: [warm, heavy]
    does: |
      P T: 2D
      T: 1D, 1H
    text: It sees everybody as a crease.
    blow: It leans, and hisses, and moves on. What it leaves is very smooth.

  dinner-gong:
    name: Dinner Gong
    art: box:batteries/dinner-gong
    types: [weaponry]
    tags: [noisy, heavy, talks]
    does: |
      T: 1D, jam
      P T: push 1, range 1
    text: Announces that somebody is about to be served.
    blow: The sound goes in at the seams, and undoes them from inside.

  paper-guillotine:
    name: Paper Guillotine
    art: box:batteries/paper-guillotine
    types: [weaponry, manipulation]
    rare: yes
    tags: [cuts, heavy]
    does: |
      P T: 3D
      T: work 3
    text: Up to twenty sheets, or one of anything else.
    blow: One long, quiet stroke. The offcut slides to the floor.

  harpoon:
    name: Harpoon
    art: box:batteries/harpoon
    types: [weaponry]
    rare: yes
    tags: [long, rope, cuts]
    does: |
      A T: 2D, pull, range 2
      T: 1D
    text: For keeping in touch.
    blow: It goes in easily. It is made so that this is the only easy direction.

  wasp-box:
    name: Box of Wasps
    art: box:batteries/wasp-box
    types: [weaponry]
    rare: yes
    tags: [flies, noisy]
    does: |
      T: 1D, ongoing 1, range 2
      D: 2D, range 1
    text: Clockwork, but nobody has told them. Shake before use.
    blow: They find the vents. After that, the buzzing is on the inside.

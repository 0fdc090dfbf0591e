modules:
  grab-claw:
    name: Grab Claw
    art: box:batteries/grab-claw
    types: [manipulation]
    tags: [grips, strong]
    does: |
      T: work 2
      T: hold
    text: Retired from a toy machine. It can grip now that it is allowed to.

  sugar-tongs:
    name: Sugar Tongs
    art: box:batteries/sugar-tongs
    types: [manipulation]
    tags: [grips, fine]
    does: |
      P: work 1
      T: work 1
    text: It has only ever been used for picking things out.

  scrap-magnet:
    name: Scrap Magnet
    art: box:batteries/scrap-magnet
    types: [manipulation]
    tags: [magnet, heavy]
    does: |
      P T: pull, 1D, range 1
      T: work 2
    text: It does not let go. There is no part for that.
    blow: Every screw turns to face the magnet. Then they set off.

  fishing-reel:
    name: Fishing Reel
    art: box:batteries/fishing-reel
    types: [manipulation]
    tags: [long, rope]
    does: |
      T: work 1, range 1
      T: pull, range 2
    text: The line is always a little tighter than you left it.

  forklift-tines:
    name: Forklift Tines
    art: box:batteries/forklift-tines
    types: [manipulation]
    tags: [strong, heavy]
    does: |
      P T: work 3
      T: block
    text: Takes anything up to two tons, whether or not it wants to go.

  sink-plunger:
    name: Sink Plunger
    art: box:batteries/sink-plunger
    types: [manipulation]
    tags: [sticky, soft]
    does: |
      T: hold, range 1
      T: work 2
    text: Do not ask where it has been.

  oven-glove:
    name: Oven Glove
    art: box:batteries/oven-glove
    types: [manipulation, utility]
    tags: [grips, soft]
    does: |
      [1H]
      T: work 2
    text: The burn goes right through. The hand was not found.

  socket-set:
    name: Socket Set
    art: box:batteries/socket-set
    types: [manipulation, utility]
    tags: [fine, spins]
    does: |
      P T: repair 1
      T: work 2
    text: Every size but the one you need.

  garden-spade:
    name: Garden Spade
    art: box:batteries/garden-spade
    types: [manipulation, weaponry]
    tags: [digs, long]
    does: |
      T: work 2
      P T: 2D
    text: Has dug one hole, about your size.
    blow: The spade goes in with one push of the foot, as if for potatoes.

  tape-gun:
    name: Tape Gun
    art: box:batteries/tape-gun
    types: [manipulation]
    tags: [sticky, rope]
    does: |
      A: repair 1
      T: block
    text: If it moves and should not, or the other way round.

  hedge-shears:
    name: Hedge Shears
    art: box:batteries/hedge-shears
    types: [manipulation, weaponry]
    tags: [cuts, fine]
    does: |
      T: 1D, ongoing 1
      P T: work 2
    text: It can see the shape that you ought to be.
    blow: The shears take off what sticks out. Then they look for what sticks out now.

  octopus-rig:
    name: Octopus Rig
    art: box:batteries/octopus-rig
    types: [manipulation]
    rare: yes
    tags: [grips, floats, long]
    does: |
      : work 1
      T: work 2, range 1
    text: Seven arms work. Keep an eye on the eighth.

  watchmaker-hand:
    name: Watchmaker’s Hand
    art: box:batteries/watchmaker-hand
    types: [manipulation]
    rare: yes
    tags: [fine, grips, senses]
    does: |
      P T: repair 2
      T: work 3
    text: Can take anything apart. Sometimes does, while you are asleep.

  harbour-crane:
    name: Harbour Crane
    art: box:batteries/harbour-crane
    types: [manipulation]
    rare: yes
    tags: [strong, long, heavy, rope]
    does: |
      P T: work 3, range 1
      T: pull, hold, range 2
    text: Folds away to merely enormous.

  tractor-beam:
    name: Tractor Beam
    art: box:batteries/tractor-beam
    types: [manipulation, weaponry]
    rare: yes
    tags: [magnet, light]
    does: |
      P: work 2, range 2
      H T: push 2, 1D, range 2
    text: The tractor is still looking for it.
    blow: There is a smell of diesel, and everything leans.

  litter-picker:
    name: Litter Picker
    art: box:batteries/litter-picker
    types: [manipulation]
    tags: [grips, long]
    does: |
      T: work 2
      P T: pull, range 1
    text: It has seen what people are really like.

  corkscrew:
    name: Corkscrew
    art: box:batteries/corkscrew
    types: [manipulation]
    tags: [spins, fine]
    does: |
      T: work 2
      P T: 1D, hold
    text: Gets to the point, by the longest possible route.
    blow: It goes in with a squeak. It will come out with a pop.

  car-jack:
    name: Car Jack
    art: box:batteries/car-jack
    types: [manipulation]
    tags: [strong, heavy]
    does: |
      T: work 1
      P T: work 3
    text: Never lets you down, except once.

  knitting-needles:
    name: Knitting Needles
    art: box:batteries/knitting-needles
    types: [manipulation, utility]
    tags: [fine, rope, fast]
    does: |
      P: work 1
      P T: repair 1
    text: They are making something. They will not say who it is for.

  glue-pot:
    name: Glue Pot
    art: box:batteries/glue-pot
    types: [manipulation]
    tags: [sticky, warm]
    does: |
      T: work 2
      P T: hold, 1H
    text: Do not read the ingredients if you are fond of horses.

  vacuum-nozzle:
    name: Vacuum Nozzle
    art: box:batteries/vacuum-nozzle
    types: [manipulation]
    tags: [long, noisy]
    does: |
      P T: pull, range 2
      T: work 2
    text: Nature abhors it, and the feeling is mutual.

  ice-cream-scoop:
    name: Ice Cream Scoop
    art: box:batteries/ice-cream-scoop
    types: [manipulation]
    tags: [digs, cold]
    does: |
      T: work 2
      T: cool 1
    text: Digs a tunnel in very small, very regular portions.

  skeleton-key:
    name: Skeleton Key
    art: box:batteries/skeleton-key
    types: [manipulation]
    rare: yes
    tags: [fine, senses]
    does: |
      P T: work 4
      T: jam
    text: Locks go quiet when it comes into the room.

  puppet-strings:
    name: Puppet Strings
    art: box:batteries/puppet-strings
    types: [manipulation]
    rare: yes
    tags: [rope, long, fine]
    does: |
      T: pull, jam, range 2
      P: work 1, range 2
    text: Check now and then which end you are on.

  steam-hammer:
    name: Steam Hammer
    art: box:batteries/steam-hammer
    types: [manipulation, weaponry]
    rare: yes
    tags: [strong, heavy, noisy, warm]
    does: |
      H T: work 5
      P T: 2D, hold
    text: Can crack an egg without breaking it. Prefers not to.
    blow: It comes down once. Dust jumps off things in the next building.

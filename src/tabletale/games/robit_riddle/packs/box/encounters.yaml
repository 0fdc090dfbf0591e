encounters:
  # Allies

  klaxon:
    kind: ally
    name: Constable Klaxon
    art: box:robit-riddle/klaxon
    books: [2]
    cues: [Loves a form, Jumps to conclusions]
    back:
      name: Constable Klaxon
      art: box:robit-riddle/klaxon
      text: He has two volumes, and this is the quiet one.
      points: 3
      battery: 4
      processor: 1
      scanner: 3
      cues: [STOP IN THE NAME OF THE LAW, Flashing blue hat]
  parcel:
    kind: ally
    name: Postie Parcel
    art: box:robit-riddle/parcel
    books: [1, 2]
    cues: [Half asleep, An overfull bag]
    back:
      name: Postie Parcel
      art: box:robit-riddle/parcel
      text: Slow, but has never yet failed to arrive.
      points: 3
      battery: 3
      processor: 4
      scanner: 1
      cues: [Knows every address, Brown paper and tape]
  bilge:
    kind: ally
    name: Captain Bilge
    art: box:robit-riddle/bilge
    books: [3]
    cues: [Proud of his boat, Hates wet feet]
    back:
      name: Captain Bilge
      art: box:robit-riddle/bilge
      text: Frightened of water, and coming anyway.
      points: 3
      battery: 4
      processor: 3
      scanner: 1
      cues: [Unsinkable rubber ring, Knows ninety knots]
  tuppence:
    kind: ally
    name: Tuppence
    art: box:robit-riddle/tuppence
    books: [1, 3]
    cues: [Five and a half, Bursting with a secret]
    back:
      name: Tuppence
      art: box:robit-riddle/tuppence
      text: Small, copper, and full of questions.
      points: 3
      battery: 1
      processor: 3
      scanner: 4
      cues: ["But why?", Easy to throw]
  treble:
    kind: ally
    name: Dame Treble
    art: box:robit-riddle/treble
    books: [2, 3]
    cues: [Adores applause, Her needle sticks]
    back:
      name: Dame Treble
      art: box:robit-riddle/treble
      text: She has been giving her farewell concert for thirty years.
      points: 3
      battery: 3
      processor: 1
      scanner: 4
      cues: [A very high note, Faints beautifully]
  wick:
    kind: ally
    name: Wick
    art: box:robit-riddle/wick
    books: [1, 3]
    cues: [Blushes brightly, Fond of moths]
    back:
      name: Wick
      art: box:robit-riddle/wick
      text: The lamplighter, who says little and notices a lot.
      points: 3
      battery: 2
      processor: 4
      scanner: 3
      cues: [A small warm light, A very long pole]

  # Adversaries, each with a robit on the back

  cuckoo:
    kind: adversary
    name: Madam Cuckoo
    art: box:robit-riddle/cuckoo
    books: [1, 2]
    cues: [Stuck on a spring, Must have the last word]
    back:
      name: Footnote
      art: box:robit-riddle/footnote
      text: Mimsy’s owl.
      points: 5
      cues: [Prints a helpful hint, Silent wings]
  lurker:
    kind: adversary
    name: The Grey Lurker
    art: box:robit-riddle/lurker
    books: [1, 3]
    cues: [Coming apart at the edges, Follows dangly things]
    back:
      name: Button
      art: box:robit-riddle/button
      text: Dinket’s cat.
      points: 5
      cues: [Fits anywhere, Purrs like a drill]
  sweeper:
    kind: adversary
    name: Sergeant Suction
    art: box:robit-riddle/sweeper
    books: [1, 2]
    cues: [Cannot ignore a crumb, A reverse switch]
    back:
      name: Thimble
      art: box:robit-riddle/thimble
      text: Bodkin’s hedgehog.
      points: 5
      cues: [A pin for everything, Rolls into a ball]
  gull:
    kind: adversary
    name: The Magnet Gull
    art: box:robit-riddle/gull
    books: [2, 3]
    cues: [Greedy for shiny things, Always points north]
    back:
      name: Pogo
      art: box:robit-riddle/pogo
      text: Wumble’s frog.
      points: 5
      cues: [BOING, Tape-measure tongue]
  grabber:
    kind: adversary
    name: Old Grabber
    art: box:robit-riddle/grabber
    books: [2, 3]
    cues: [An itch he cannot reach, Secretly lonely]
    back:
      name: Tiny
      art: box:robit-riddle/tiny
      text: Pipkin’s dog.
      points: 5
      cues: [Fetches anything, Sits on things]
  eel:
    kind: adversary
    name: The Cable Eel
    art: box:robit-riddle/eel
    books: [1, 3]
    cues: [Tied in knots, Overtired]
    back:
      name: Nipper
      art: box:robit-riddle/nipper
      text: Ketta’s crab.
      points: 5
      cues: [Snip snip, Thinks sideways]

  # Traps, each with an item on the back

  door:
    kind: trap
    name: Rusty Door
    art: box:robit-riddle/door
    books: [1, 2, 3]
    cues: [One loose hinge, A wide letter slot]
    back:
      name: Oil Can
      art: box:robit-riddle/oil-can
      text: Nearly full.
      points: 2
      cues: [Stops any squeak, A slippery puddle]
  pendulum:
    kind: trap
    name: The Pendulum
    art: box:robit-riddle/pendulum
    books: [1]
    cues: [Keeps perfect time, Shiny as a mirror]
    back:
      name: Great Key
      art: box:robit-riddle/key
      text: It is labelled SPARE.
      points: 2
      cues: [Winds anything up, Makes a good lever]
  belt:
    kind: trap
    name: The Sorting Belt
    art: box:robit-riddle/belt
    books: [2]
    cues: [Believes any label, Gentle with FRAGILE]
    back:
      name: Magnifying Glass
      art: box:robit-riddle/lens
      text: For very small handwriting.
      points: 2
      cues: [Finds tiny clues, One enormous eye]
  heap:
    kind: trap
    name: Teetering Heap
    art: box:robit-riddle/heap
    books: [2]
    cues: [A bath near the top, Creaks before it slips]
    back:
      name: Horseshoe Magnet
      art: box:robit-riddle/magnet
      text: Do not point it at your friends.
      points: 2
      cues: [Pulls things closer, Sticks to walls]
  plughole:
    kind: trap
    name: The Plughole
    art: box:robit-riddle/plughole
    books: [3]
    cues: [Gurgles before it gulps, A passing wardrobe]
    back:
      name: Tea Cosy
      art: box:robit-riddle/cosy
      text: It has two holes in the top, as if for ears.
      points: 2
      cues: [Muffles anything, Warm and woolly]
  nets:
    kind: trap
    name: The Great Tangle
    art: box:robit-riddle/nets
    books: [1, 3]
    cues: [One loose end, Twangs like a harp]
    back:
      name: Ball of String
      art: box:robit-riddle/string
      text: Nobody knows how long it is.
      points: 2
      cues: [Ties things together, Shows the way back]

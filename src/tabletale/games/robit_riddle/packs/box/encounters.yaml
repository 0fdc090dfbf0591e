encounters:
  # Allies

  klaxon:
    kind: ally
    name: Constable Klaxon
    art: box:robit-riddle/klaxon
    books: [2]
    cues: [Loves a form, Jumps to conclusions]
    replies:
      battery: “IS THAT A SHOW OF FORCE? I’VE ALWAYS WANTED TO SEE ONE.”
      processor: “SLOWER, PLEASE. HOW DO YOU SPELL ‘THEREFORE’?”
      scanner: “ARE YOU BEING NICE TO ME? IS THERE A FORM FOR THAT?”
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
    replies:
      battery: “Go ahead,” yawns Parcel. “I’m sturdier than I’m quick.”
      processor: “Ooh, thinking,” says Parcel. “I started some of that in June.”
      scanner: Parcel opens the other eye. Nobody has seen that one before.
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
    replies:
      battery: “Steady!” cries the Captain. “You’ll splash!”
      processor: “Is that in a book?” asks the Captain. “I trust things in books.”
      scanner: The Captain’s knees stop knocking, so that he can listen.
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
    replies:
      battery: “Are you stronger than my mum?” says Tuppence. “Why?”
      processor: Tuppence frowns so hard that a rivet squeaks. “Go on.”
      scanner: Tuppence shuffles one step closer, and pretends not to have.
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
    replies:
      battery: “Such vigour, darling! Do it where the light is better.”
      processor: “A plot!” breathes Dame Treble. “Am I in it?”
      scanner: Dame Treble turns her horn to you. She is not used to this end of a conversation.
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
    replies:
      battery: “Oh my,” whispers Wick, and dims to a night light.
      processor: “I hadn’t thought of that,” whispers Wick. “And I think a lot.”
      scanner: Wick goes pink right up to the wick. You could read by him.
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
    replies:
      battery: “Mind my spring! It is older than you are, and better brought up.”
      processor: “Clever, are we? I can count to twelve in my sleep, and do.”
      scanner: Madam Cuckoo opens her beak for the last word, and cannot find it.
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
    replies:
      battery: The Lurker rolls over and shows you what may be its tummy. It may be a trap.
      processor: The Lurker finds the very spot that your plan needs, and sits on it.
      scanner: Two green eyes blink at you, slowly. Something in there has begun to rumble.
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
    replies:
      battery: “A SCUFFLE?” barks the Sergeant. “On my clean cobbles?”
      processor: “That is not in the Regulations!” He stops to check whether it is.
      scanner: The nozzle droops a little. “Nobody ever notices the corners,” he mutters.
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
    replies:
      battery: “Come closer and try that,” says the Gull. Your rivets lean towards him.
      processor: The Gull narrows one eye. “What’s the catch? And is it shiny?”
      scanner: “I never took it,” says the Gull, before you have asked him anything.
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
    replies:
      battery: Something clanks, deep inside Old Grabber. He has lifted buses.
      processor: Old Grabber’s gears turn that over, one tooth at a time.
      scanner: The great claw loosens by an inch. It is a long time since anyone was gentle.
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
    replies:
      battery: “Pull, then,” hisses the Eel. “But choossse your end with care.”
      processor: “If you can make head or tail of me, do sssay which is which.”
      scanner: The Eel’s sparks sink to a fizz. “Nobody ever asssks how I am.”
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
    replies:
      battery: The door braces itself. A little rust trickles down.
      processor: You study the hinges. One of them looks less sure than the others.
      scanner: There is a draught from somewhere, and a draught knows a way in.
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
    replies:
      battery: Swish, says the pendulum, like something rolling up its sleeves.
      processor: Swish, two, three. Swoosh, two, three. There is a pattern in it.
      scanner: Your own face goes by in the brass, looking hopeful.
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
    replies:
      battery: The belt notices you struggling, and helpfully speeds up.
      processor: The big stamp hesitates. It has never met a parcel with a plan.
      scanner: Thump, thump, rattle. After every rattle, there is a gap.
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
    replies:
      battery: High above you, the bath shifts its feet.
      processor: Everything here is holding up something else. Except, perhaps, one thing.
      scanner: The heap creaks, as if it were about to tell you something.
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
    replies:
      battery: The Plughole gurgles. It has swallowed stronger things, but not many.
      processor: Whatever goes round must come round again. That might be useful.
      scanner: Just before each gulp, the Plughole takes a little breath.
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
    replies:
      battery: The tangle gives an inch, and takes two somewhere else.
      processor: Over, under, round the boot. It must have begun somewhere.
      scanner: One string hums a different note from all the rest.
    back:
      name: Ball of String
      art: box:robit-riddle/string
      text: Nobody knows how long it is.
      points: 2
      cues: [Ties things together, Shows the way back]

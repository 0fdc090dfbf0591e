pages:
  drawer:
    title: The Scene of the Crime
    backdrop: room
    cast: [mayor, 🥚]
    text:
      - >-
        The Mayor is still sitting in front of his egg. He has tried a fork, a shoehorn and asking it nicely.
      - if: egg
        then: >-
          When he looks away, it shuffles an inch to the left.
        else: >-
          You keep a hand over your pocket, so that it will not clink.
      - >-

        Somebody has drawn a chalk outline in the cutlery drawer, in the shape of a spoon.

        “Nobody goes near that drawer,” he says, “unless they are with the police, or somebody famous. It is
        the only thing that has ever happened to me, and I don’t want it smudged.”
    ask: Is Constable Klaxon or Dame Treble with you?
    branch: {has: [klaxon, treble], then: drawer-inside, else: drawer-window}
  drawer-inside:
    title: Paid in Full
    backdrop: room
    cast: [buttons]
    cues: [23]
    pieces: [borrowed]
    text: >-
      The Mayor bows, and you look in the drawer. At the very back is a button. You try next door. A button!
      There is one in every drawer in the street.

      Of course. Robits think that buttons are money. Yours once tried to buy a bus with one.

      So this was no robbery. It was shopping! The buttons lead off three ways, dropped from some overfull
      little purse.
    ask: Which trail will you follow?
    choices:
      - {page: belt, art: 📦, text: To the sorting office}
      - {page: gull, art: ⚓, text: To the harbour}
      - {page: bins, art: 🗑️, text: Round the back of the bins}
  drawer-window:
    title: Thrown Out
    cast: [🌷, 🐾]
    text: >-
      The butler shows you the door, and then, as you are slow to take the hint, the flower bed.

      This is where the real clues are. Lying face down in the tulips, you can see the marks of a great many
      paws, and a long smooth groove, as if they had dragged away the Mayor’s biggest tea tray. They have also
      replanted a tulip that they trod on. Upside down, but still.
    ask: Where does the groove go?
    choices:
      - {page: gull, art: ⚓, text: Past the harbour}
      - {page: bins, art: 🗑️, text: Round the back of the bins}
  lineup:
    title: The Usual Suspects
    backdrop: room
    cast: [🍴, duck, 🎩]
    do: {change: duck, to: yes}
    text: >-
      The police have rounded up everybody who might have it in for spoons. There is a fork, who has always
      been jealous. There is a duck, who will not say where he was. And there is a conjuror, who bent one
      once.

      They stand against the wall and turn to the left. The duck turns to the right. There is seaweed on his
      foot, and you make a note of it. All that you need now is somebody who actually saw something.
    ask: Is Dame Treble, Postie Parcel or Footnote with you?
    branch: {has: [treble, parcel, cuckoo], then: lineup-solved, else: lineup-you}
  lineup-solved:
    title: The Duck Cracks
    backdrop: room
    cast: [duck, buttons]
    cues: [23]
    pieces: [borrowed]
    text: >-
      Your witness gives the duck a long, hard look, and the duck goes to pieces.

      He coughs up a button. Then forty more. He has been going round all morning eating them off doorsteps.
      The robits left one for every single thing that they took! They think that buttons are money.

      So nothing was stolen at all. It was paid for. The duck, sobbing, points out where the buttons were
      thickest.
    ask: Where does he point?
    choices:
      - {page: belt, art: 📦, text: To the sorting office}
      - {page: gull, art: ⚓, text: To the harbour}
      - {page: bins, art: 🗑️, text: Round the back of the bins}
  lineup-you:
    title: Number Four
    cast: [duck, 💨]
    text: >-
      You have no witness, so you stand in the line yourselves, to see how it looks from there. An old lady
      comes in to ask the way to the chemist, and picks you out at once.

      You leave by the window. The duck comes too, and shows you two good places to lie low. He seems to know
      a lot about it.
    ask: Where will you hide?
    choices:
      - {page: belt, art: 📦, text: In a mailbag}
      - {page: bins, art: 🗑️, text: Behind the bins}

  belt:
    title: Sorted
    meet: belt
    backdrop: room
    text: >-
      In the sorting office you spot a clue going by. It is an order form, covered in paw prints, with a
      magnifying glass lying on top. You lean over to grab it, and the floor sets off with you.

      It is the Sorting Belt. Ahead of you, parcels are being shaken, squashed and thumped with a stamp as big
      as a dustbin. That is for the ones marked ORDINARY.
    ask: How will you get off in one piece?
    encounter:
      ideas: {battery: run the wrong way, processor: write a clever label, scanner: dodge between the thumps}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: belt-lens}
        - {battery: 3, processor: 3, scanner: 3, page: belt-important}
      failure: belt-upside
  belt-lens:
    title: The Small Print
    cast: [lens, 📜]
    gain: yes
    text: >-
      You roll off the end with the form in one hand and the glass in the other. Now you look like a
      detective!

      Robit writing is very small. Through the glass, it says: “Please send 1 ribbon, 1 tin of glue, and 1
      book called So You Have Never Built Anything Before. Deliver to the Secret Hideout, Scrap Dunes. (Do not
      read this.)”
    ask: It is gone two o’clock. What now?
    pass: yes
    choices:
      - {page: gate, art: 🏃, text: Straight to the Scrap Dunes}
      - {page: wash, art: 🧼, text: Through the robot wash first}
  belt-important:
    title: Special Delivery
    cast: [🚚]
    cues: [24]
    text: >-
      The form goes one way and you go another, under a small gold stamp that hardly ever gets used. THUMP.
      {actor} is now VERY IMPORTANT.

      A van is sent for. The driver salutes. He says that he has been taking tiny parcels to the Scrap Dunes
      for days, and would Your Importance like to go there too, or to freshen up first?
    ask: Where to, Your Importance?
    pass: yes
    choices:
      - {page: gate, art: 🚚, text: The Scrap Dunes}
      - {page: wash, art: 🧼, text: The robot wash}
  belt-upside:
    title: Return to Sender
    location: dunes
    cast: [📦, 🙃]
    cues: [25]
    text: >-
      THUMP. {actor} is stamped THIS WAY UP, on the feet, and the post office takes these things seriously.

      You go into a sack marked NOBODY WANTS THESE, and are tipped out on the Scrap Dunes. And there, from
      upside down, {actor} spots what nobody the right way up would have seen. It is an arrow, chalked
      underneath an old sink. It says SECRET.
    ask: The arrow is a bit wobbly. Which way does it point?
    pass: yes
    choices:
      - {page: heap, art: box:robit-riddle/heap, text: At the tallest heap}
      - {page: grabber, art: box:robit-riddle/grabber, text: At the crane}

  gull:
    title: A Known Criminal
    location: sea
    meet: gull
    text: >-
      If anything shiny goes missing, ask the Magnet Gull. He is on the chip shop roof, wearing a bunch of
      keys, a trombone and somebody’s knee.

      “Spoons?” he says. “Wish I’d thought of it. I only got the lookout.”

      Stuck to his beak by one foot, going boing, boing, boing in a tired sort of way, is a frog.

      “Nice rivets,” says the Gull, looking you over.
    ask: How will you get the frog off?
    encounter:
      ideas: {battery: have a tug of war, processor: offer him a swap, scanner: make him open his beak}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: gull-pogo}
        - {battery: 3, processor: 3, scanner: 3, page: gull-chips}
      failure: gull-flight
  gull-pogo:
    title: The Lookout
    cast: [pogo]
    gain: yes
    text: >-
      SPROING. The frog goes up so far that you have time to discuss who will catch him. It is Pogo!

      Pogo is the worst keeper of secrets in the world. You do not even ask. You just look at him, and he goes
      red, claps both feet over his mouth, and stares as hard as he can at everything except the Scrap Dunes.
    ask: It is gone two o’clock. What now?
    pass: yes
    choices:
      - {page: gate, art: 🏃, text: Straight to the Scrap Dunes}
      - {page: wash, art: 🧼, text: Through the robot wash first}
  gull-chips:
    title: A Deal
    cast: [gull, 🍟]
    cues: [27]
    text: >-
      The Gull will not part with the frog, who has just discovered that he likes flying. But he will sell you
      a tip, for one shiny washer.

      “Scrap Dunes,” he says, out of the side of his beak. “Hammering, all night. And somebody saying ouch in
      Robit.”

      He throws in a bag of chips. They are not his, as you learn from the shouting.
    ask: Which way will you run?
    pass: yes
    choices:
      - {page: gate, art: 🏃, text: To the Scrap Dunes}
      - {page: wash, art: 🧼, text: Into the robot wash}
  gull-flight:
    title: Air Mail
    location: dunes
    cast: [gull]
    cues: [26]
    text: >-
      CLANK. {actor} is stuck to the Gull. CLANK, CLANK. So is everything that was holding on.

      He flaps off, low and wheezing, across the whole town, and scrapes you off on a bedstead in the Scrap
      Dunes. You are furious, until you notice what has just flown out of the sand and stuck to {actor}’s
      forehead. It is a spoon. It has a label: TOO POINTY.
    ask: Where did it come from?
    pass: yes
    choices:
      - {page: heap, art: box:robit-riddle/heap, text: The tallest heap}
      - {page: grabber, art: box:robit-riddle/grabber, text: Over by the crane}

  bins:
    title: Destroying the Evidence
    meet: sweeper
    text: >-
      Behind the bins is the finest clue that you ever saw: a trail of wheel marks, glue and ribbon, going off
      as clear as a road.

      At the near end of it is Sergeant Suction, sucking it up.

      “FILTH!” he cries happily. “YARDS of it!” He is going faster than you can read it. There is a prickly
      lump in his bag, and it is trying to wave.
    ask: How will you stop him?
    encounter:
      ideas: {battery: sit on his hose, processor: lay a trail of crumbs, scanner: tell him he missed a bit}
      rows:
        - {battery: 5, processor: 5, scanner: 6, page: bins-thimble}
        - {battery: 3, processor: 3, scanner: 3, page: bins-trail}
      failure: bins-tipped
  bins-thimble:
    title: The Getaway Hedgehog
    cast: [thimble, sweeper]
    gain: yes
    text: >-
      The Sergeant stops so suddenly that he hiccups, and out shoots Thimble the hedgehog, like a small angry
      firework.

      She was driving the getaway cart, and fell off. There is a scrap of paper stuck on her pins. It says:
      “EARS, 2. BODY, 1. TAIL, 1. Bring to the Dunes.”

      You have a nasty moment. Then you remember that everyone you know still has their ears.
    ask: It is gone two o’clock. What now?
    pass: yes
    choices:
      - {page: gate, art: 🏃, text: Straight to the Scrap Dunes}
      - {page: wash, art: 🧼, text: Through the robot wash first}
  bins-trail:
    title: Missed a Bit
    cast: [sweeper, 🐾]
    cues: [28]
    text: >-
      The Sergeant spins round, sees a speck on his own back, and goes after it. He is still going round when
      you leave, with the prickly lump saying “wheee.”

      Half of the trail is saved. It runs down Gasket Street, stops at the kerb, looks both ways, and goes on
      to the Scrap Dunes. Whatever else they have done, they were nicely brought up.
    ask: It is gone two o’clock. What now?
    pass: yes
    choices:
      - {page: gate, art: 🏃, text: Follow the trail}
      - {page: wash, art: 🧼, text: Wash off the smell of bins}
  bins-tipped:
    title: Bin Day
    location: dunes
    cast: [🗑️, 🍳]
    cues: [29]
    text: >-
      You jump into a bin to plan your next move. It is bin day.

      One bumpy ride later, you are poured out on the Scrap Dunes, with {actor} wedged in a saucepan. But a
      saucepan makes a wonderful ear. “I can hear a clock,” booms {actor}. “No, it’s a dripping glue pot. And
      somebody has left a very small radio on.”
    ask: Where is it coming from?
    pass: yes
    choices:
      - {page: heap, art: box:robit-riddle/heap, text: Under the tallest heap}
      - {page: grabber, art: box:robit-riddle/grabber, text: Behind the crane}

  wash:
    title: A Clean Getaway
    backdrop: dunes
    cast: [🧼, 🫧]
    mend: yes
    text: >-
      The big blue brushes close over you. For three minutes you are soaped, rinsed, waxed and tickled, and
      whatever was the matter with you goes down the drain.

      You do your best thinking in the wash. A teapot. A spring. Two cotton reels. Spoons. It is either a
      crime, or a very bad sandwich.

      You come out gleaming, just across the road from the dunes.
    ask: Have you found a robit yet?
    branch: {has: [cuckoo, gull, sweeper], then: tailing, else: gate}
  tailing:
    title: The Oldest Trick
    location: dunes
    cast: [📰, 🐾]
    cues: [28]
    text: >-
      “Well,” you say loudly, “we give up. We shall just stand here and read this newspaper.”

      You have cut two holes in it. Through them you watch a certain robit look left, look right, and sneak
      away across the sand on tiptoe, leaving a beautiful trail. It gets as far as a crane and a tall heap,
      remembers that it loves you, and comes back.
    ask: Which will you search?
    choices:
      - {page: heap, art: box:robit-riddle/heap, text: The heap}
      - {page: grabber, art: box:robit-riddle/grabber, text: The crane}
  gate:
    title: Nothing to See Here
    location: dunes
    cast: [🪧, 🪧]
    text: >-
      The Scrap Dunes go on for miles. You might have searched them for a year, if it were not for the signs.

      The first says NO ROBITS THIS WAY. It is six inches high. The next says STILL NONE. The next says YOU
      ARE GETTING COLDER, with a drawing of a cross face.

      The last two stand by a crane and a tall heap. One says NOT HERE. The other says OR HERE.
    ask: Which will you search?
    choices:
      - {page: grabber, art: box:robit-riddle/grabber, text: NOT HERE}
      - {page: heap, art: box:robit-riddle/heap, text: OR HERE}

  heap:
    title: Do Not Sneeze
    meet: heap
    text: >-
      It is a bath, on a cooker, on a piano, on a pram, on one roller skate. It sways when you look at it. It
      sways more when you look away.

      Right at the bottom is a little round door, and the robits have locked it in their own way, by sticking
      a magnet across it. The magnet also seems to be what is holding up the piano.
    ask: How will you get in?
    encounter:
      ideas: {battery: hold the whole heap up, processor: work out what to move first, scanner: listen to the creaks}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: heap-magnet}
        - {battery: 3, processor: 3, scanner: 3, page: heap-surf}
      failure: heap-falls
  heap-magnet:
    title: Steady
    cast: [magnet, heap]
    gain: yes
    text: >-
      {actor} slides the magnet out, and slips a lolly stick in where it was.

      The heap leans left. The heap leans right. The piano plays one low, thoughtful note. Then it all settles
      down again, and will stand for another hundred years, or until somebody wants the lolly stick.

      You pocket the magnet, which takes some explaining to your pocket, and crawl through the little door.
    next: den
  heap-surf:
    title: Bath Time
    cast: [🛁]
    cues: [30]
    text: >-
      “I have a feeling,” says {actor}, “that we should get in that bath.”

      You have only just done so when the heap lets go. You ride down on a roaring wave of bedsprings, over
      one dune, over two, steering with the taps, and in through a skylight that you would never have found.

      From now on, everybody is going to pay attention to {actor}’s feelings.
    next: den
  heap-falls:
    title: The Chord
    backdrop: tunnel
    cast: [🎹]
    cues: [29]
    text: >-
      You are as quiet as mice. You are as careful as cats. You have very nearly done it, when a butterfly
      lands on the bath.

      They hear it in the next county. When things have stopped landing, {actor} is wearing a saucepan, and
      the piano has gone straight through the ground, leaving a piano-shaped hole. There is a light on at the
      bottom.
    next: den

  grabber:
    title: Finders Keepers
    meet: grabber
    text: >-
      Old Grabber the crane is parked on top of a trapdoor. High in the air, in his claw, he is holding a dog
      the size of a wardrobe. The dog is wagging.

      “He was guarding this,” rumbles Grabber. “So I picked him up. Finders keepers. I throw a girder, he
      brings it back. Nobody ever brought anything back before.” His engine growls. “You’ll be wanting to take
      him away.”
    ask: How will you deal with Old Grabber?
    encounter:
      ideas: {battery: arm-wrestle the crane, processor: work out a way to share, scanner: find out what he needs}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: grabber-tiny}
        - {battery: 3, processor: 3, scanner: 3, page: grabber-lift}
      failure: grabber-sorted
  grabber-tiny:
    title: Walkies
    cast: [tiny, grabber]
    gain: yes
    text: >-
      In the end you shake on it, and are put down again. Old Grabber may take the dog for walks whenever the
      scrap is slow.

      The claw opens. It is Tiny! He is so glad to see you that he sits on you. Then he remembers that he is a
      guard dog, barks once, and shows you exactly where the trapdoor is, so that you will know what to keep
      away from.
    next: den
  grabber-lift:
    title: Five More Minutes
    cast: [grabber, 🦴]
    cues: [21]
    text: >-
      “Five more minutes with the dog,” says Grabber, “and I’ll move.” You agree, though you can tell that
      they will be long ones.

      He backs off the trapdoor. He also tells {actor} everything that everyone in town has ever thrown away,
      and you would be amazed. Then he lowers you down the hole on his hook, as gently as a tea bag.
    next: den
  grabber-sorted:
    title: Mixed Metals
    backdrop: tunnel
    cast: [🔩, 🥫]
    cues: [25]
    text: >-
      Grabber picks you up, gives you a shake, and listens. “Mixed metals,” he decides, and drops you down a
      chute.

      {actor} lands head first in a tub of washers. But this is the very chute that the robits have been using
      for their shopping. There is a tiny trolley at the bottom, and a tiny door, and a tiny mat that says GO
      AWAY, PLEASE, THANK YOU.
    next: den

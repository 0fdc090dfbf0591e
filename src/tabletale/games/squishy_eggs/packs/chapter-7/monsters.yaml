monsters:
  slipper:
    name: Sneaking Slipper
    called: the slipper
    art: 🥿
    words: [shoe, slippers]
    text: You never hear it coming. Goes for whoever looks weakest.
    defense: 9
    health: 13
    extra_health: 9
    movement: 5
    gold: 30
    hunts: weakest
    attacks:
      - name: Scuff
        damage: 5
        push: 1
        text: "{monster} pads up behind {target}, and trips them"
        again:
          - "{monster} treads on {target}, ever so softly"
          - "{monster} gives {target} a carpet burn"
    hurt:
      - "Its pom-pom quivers."
      - "A very old toffee falls out of the toe."
    missed:
      - "The slipper slips. That is how they got the name."
    defeat: "{monster} goes under the sofa, where it will never be found"
    likes:
      what: a nice warm foot
      by: befriend
      words: [foot, toe, wear]
      text: "{hero} slips a toe in. {target} curls up at the end with happiness."
    fears:
      what: puppies
      words: [puppy, dog, chew]
      text: "{target} still has the marks. It backs into a corner."
    falls_for:
      what: news of its other half
      words: [pair, other, left]
      text: “She's ALIVE?” {target} rushes off to look behind the radiator.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} fluffs up its pompom."
          - "{target} rubs round {hero}'s ankles, leaving them lovely and warm."
      - approaches: [talk]
        success:
          - "“I have never been outside,” whispers {target}. “Is it carpeted?”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} puts its foot down. It has not got one, which makes it crosser."
        critical_failure:
          - "{hero} steps on {target}, and goes the whole length of the room."

  clock:
    name: Grandfather Clock
    called: the clock
    art: 🕰️
    words: [grandfather, tick]
    text: Has not been allowed to tick for weeks. Winds his friends up again.
    defense: 7
    health: 18
    extra_health: 11
    movement: 0
    gold: 40
    attacks:
      - name: Wind up
        mend: 6
        range: 6
        every: 2
        text: "{monster} turns back time a little for {target}"
      - name: Strike one
        damage: 5
        range: 6
        text: "{monster} strikes one, and the one is {target}"
        again:
          - "{monster} clips {target} round the ear with his big hand"
          - "{monster} swings his pendulum into {target}'s shins"
    hurt:
      - "He very nearly goes BONG, and has to swallow it."
      - "Both hands fly up to his face."
    missed:
      - "He was five minutes fast, and has already moved."
    defeat: "{monster} runs down, at ten to two, which looks like a smile"
    likes:
      what: being asked the time
      by: befriend
      words: [time, clock]
      text: "{target} points to it with both hands. He thought that nobody would ever ask."
    fears:
      what: mice running up him
      words: [mouse, hickory]
      text: "{target} holds his case shut, and shudders."
    falls_for:
      what: the clocks going back
      words: [back, late, hour]
      text: "{target} has to do the whole last hour again."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{hero} loosens the scarf. One small tick gets out, and then a grateful tock."
          - "{target}'s face lights up. It is mostly face."
      - approaches: [talk]
        success:
          - "“I have six thousand bongs saved up,” mouths {target}. “I should not stand there.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} has no time for this."
        critical_failure:
          - "A little door opens, and {hero} is punched by a cuckoo."

  candle:
    name: Bedtime Candle
    called: the candle
    art: 🕯️
    words: [flame, wax, light]
    text: Here it comes, to light you to bed. Drips as it goes.
    defense: 7
    health: 12
    extra_health: 8
    movement: 3
    gold: 30
    trail: goo
    attacks:
      - name: Drip
        damage: 5
        range: 3
        text: "{monster} flicks warm wax at {target}"
        again:
          - "{monster} drips on {target}'s best shoes"
          - "{monster} tells {target} that it is WAY past bedtime, and sizzles"
    hurt:
      - "The flame goes flat, and comes back up blue in the face."
      - "The candle is a little shorter now, and so is its temper."
    missed:
      - "The candle flickers, and you hit its shadow."
    defeat: "{monster} goes out, and does not say when it will be back"
    likes:
      what: the birthday song
      by: perform
      words: [birthday, sing, cake]
      text: "{target} stands up very straight. It has always wanted to be on a cake."
    fears:
      what: a big breath
      words: [blow, puff, wind]
      text: "{hero} breathes in. {target} holds on to its flame with both hands."
    falls_for:
      what: hearing that it is morning
      words: [morning, sun, day]
      text: "{target} yawns, and puts on its own snuffer."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} melts a little."
          - "{target} does a shadow rabbit on the wall, just for {hero}."
      - approaches: [talk]
        success:
          - "“I used to be taller,” says {target}. “It's the late nights.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} flickers, but it is only a draught."
        critical_failure:
          - "{hero} leans in close, and has slightly less eyebrow."

  book:
    name: Cross Picture Book
    called: the book
    art: 📕
    words: [story, pages]
    text: All its best words have been cut out. Flies over anything, and snaps twice.
    defense: 8
    health: 13
    extra_health: 9
    movement: 4
    gold: 35
    jumps: true
    strikes: 2
    attacks:
      - name: Snap
        damage: 4
        text: "{monster} shuts on {target}'s fingers"
        again:
          - "{monster} gives {target} a paper cut"
          - "{monster} claps {target} round both ears"
          - "{monster} lands on {target}, corner first"
    hurt:
      - "The book loses its place."
      - "Out falls a bookmark, and somebody's old toast."
    missed:
      - "The book turns over two pages at once."
    defeat: "{monster} comes to The End"
    likes:
      what: hearing “Again!”
      by: perform
      words: [again, favourite]
      text: "{target} flips back to page one, trembling with joy."
    fears:
      what: jammy fingers
      words: [jam, crayon, sticky]
      text: "{target} slams shut, and hides among the dictionaries."
    falls_for:
      what: being overdue
      words: [overdue, late, library]
      text: "{target} checks its own date stamp, and goes white."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} falls open at its best picture."
          - "{target} lets {hero} lift the flap. It is a duck!"
      - approaches: [talk]
        success:
          - "“The wolf just STANDS there now,” says {target}. “Outside the house. Looking at it.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} has heard that one. It is on page two."
        critical_failure:
          - "{hero} gets a paper cut. It is tiny, and the worst thing that has ever happened."

  gargoyle:
    name: Corked Gargoyle
    called: the gargoyle
    art: 🗿
    words: [statue, stone]
    text: Hard as stone, for a good reason. Leaks in a straight line.
    defense: 10
    health: 14
    extra_health: 9
    movement: 3
    gold: 40
    attacks:
      - name: Leak
        damage: 6
        shape: line
        range: 3
        push: 1
        text: "{monster} squirts {target} out of one ear"
        again:
          - "{monster} springs a leak all over {target}"
          - "{monster} tries to hold it in, and drenches {target}"
    hurt:
      - "He pulls a horrible face. No, that is the one he had before."
      - "Something inside him goes slosh."
    missed:
      - "He keeps so still that you aim at the wrong bit of wall."
    defeat: "{monster} goes back to being architecture"
    likes:
      what: a really horrible face
      by: perform
      words: [face, tongue, gurn]
      text: "{hero} pulls one. {target} has not seen such fine work in six hundred years."
    fears:
      what: pigeons
      words: [pigeon, coo]
      text: “Coo,” says {hero}. {target} covers the top of its head.
    falls_for:
      what: musical statues
      words: [statue, freeze, music]
      text: The music stops. {target} is determined to win.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} cracks a smile. Bits drop off."
          - "{target} offers {hero} some of its moss."
      - approaches: [talk]
        success:
          - "“Mmf,” says {target}. It sloshes. “Mmf mmf.” You have never heard it put better."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} looks stony."
        critical_failure:
          - "{hero} gives it a friendly thump, and has to go and hop about."

  duchess:
    name: Duchess Shush
    called: the Duchess
    art: 🦢
    words: [swan, duchess]
    text: Has not slept for a year. Very good with a broom.
    defense: 10
    health: 44
    extra_health: 72
    grump: 6
    movement: 4
    gold: 50
    attacks:
      - name: Clean sweep
        damage: 8
        shape: around
        range: 3
        catches: 2
        push: 2
        text: "{monster} sweeps the floor, along with {target}"
      - name: The great shush
        damage: 7
        shape: line
        range: 7
        every: 2
        push: 1
        text: "{monster} says SHHH so hard that it flattens {target}"
      - name: Pillow
        damage: 6
        range: 5
        text: "{monster} throws the cold side of a pillow at {target}"
        again:
          - "{monster} tucks {target} in, much too tightly"
          - "{monster} pops a tea cosy over {target}'s head"
    hurt:
      - "She mouths a very small “ow”, and looks to see if the egg heard."
      - "One feather falls. She catches it before it can land."
      - "Her eyes close, just for a moment. She props them open again."
      - "“Do what you like to me,” she hisses, “but do it QUIETLY.”"
    missed:
      - "She catches it on a pillow. Flump."
      - "The Duchess glides aside. Underneath, her feet are going like mad."
    defeat: "{monster} is too tired to lift the broom"
    won_over:
      text: >-
        The Duchess stops, just for a moment. The whales sing their three notes. And in the gap, everybody
        hears Hush.
      then: {befriend: [slipper, book, candle], flags: [hush-heard]}
    likes:
      what: being forgiven
      by: befriend
      words: [forgive, accident, whisper]
      text: "{target} pretends to have something in her eye. It is a tear."
    fears:
      what: anything falling
      words: [fall, drop, wobble]
      text: "{target} throws out both wings, to catch whatever it is."
    falls_for:
      what: a creak on the stairs
      words: [creak, stairs, noise]
      text: "{target} is off across the room with an empty jar."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "One of {target}'s feathers lies down flat. There are a great many to go."
          - "“That is… not unpleasant,” says {target}. She had forgotten that some sounds are."
      - approaches: [talk]
        success:
          - "“I read to it every night,” says {target}. “Not aloud, naturally.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} puts that in a jar, and screws the lid on."
        critical_failure:
          - "{target} looks at {hero} over her spectacles. It leaves a bruise."

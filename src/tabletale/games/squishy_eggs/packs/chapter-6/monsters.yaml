monsters:
  cactus:
    name: Cuddly Cactus
    called: the cactus
    art: 🌵
    words: [plant, prickles]
    text: Only wants a hug. Hugs everyone beside it.
    defense: 5
    health: 18
    extra_health: 11
    movement: 4
    gold: 35
    attacks:
      - name: Big hug
        damage: 5
        shape: around
        text: "{monster} throws its arms round {target}"
        again:
          - "{monster} gives {target} a lovely big squeeze"
          - "{monster} snuggles up to {target}, ow, ow, ow"
    hurt:
      - "“Was that a pat?” says the cactus. “Do it again!”"
      - "A small pink flower comes out on top of its head."
    missed:
      - "The cactus bends down for a cuddle, and it goes over the top."
    defeat: "{monster} goes off to hug a rock"
    likes:
      what: a drop of water
      by: give
      words: [water, drink, rain]
      text: "{target} makes it last. That will do until it is forty."
    fears:
      what: balloons
      words: [balloon]
      text: "{target} has been to one party. It does not talk about it."
    falls_for:
      what: somebody behind it who wants a hug
      words: [behind, hug]
      text: "{target} spins round with its arms out, and hugs a cliff."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "A small pink flower opens on top of {target}'s head."
          - "{hero} blows a kiss. {target} catches it, and it pops."
      - approaches: [talk]
        success:
          - "“I'm soft on the inside,” says {target}. “Nobody ever gets that far.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} bristles. It cannot really do anything else."
        critical_failure:
          - "{hero} sits down to think. Not there!"

  scorpion:
    name: Polite Scorpion
    called: the scorpion
    art: 🦂
    words: [sting, tail]
    text: Lovely manners at the front. The back end does as it likes.
    defense: 9
    health: 13
    extra_health: 8
    movement: 4
    gold: 30
    shy: true
    attacks:
      - name: Sting
        damage: 5
        text: "{monster} bows to {target}, and its tail comes too"
        again:
          - "{monster} says “I do apologise,” and jabs {target}"
          - "{monster} asks after {target}'s family, while its tail creeps round the back"
    hurt:
      - "“Entirely my fault,” says the scorpion. Its tail does not agree."
      - "“Oh, good shot, if I may say so.”"
    missed:
      - "The scorpion steps aside, to let it go first."
    defeat: "{monster} leaves its card, and withdraws under a stone"
    likes:
      what: please and thank you
      by: befriend
      words: [please, thank]
      text: “No, thank YOU,” says {target}. This goes on for some time.
    fears:
      what: being thought rude
      words: [rude, manners]
      text: "{target} is so upset that it stings its own hat."
    falls_for:
      what: saying “after you”
      words: [after, first]
      text: "{target} could not possibly. It stands aside, and stays there."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} sits firmly on its own tail, so that you can talk in peace."
          - "{target} snips {hero} a row of paper dolls."
      - approaches: [talk]
        success:
          - "“I do apologise for my tail,” says {target}. “We are not speaking.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“How very interesting,” says {target}, looking at its watch."
        critical_failure:
          - "{target} is charmed. Its tail is jealous."

  scarab:
    name: Dung Beetle
    called: the beetle
    art: 🪲
    words: [scarab, bug]
    text: Very proud of his ball. Bowls it down a whole line.
    defense: 7
    health: 11
    extra_health: 7
    movement: 3
    gold: 25
    attacks:
      - name: Bowl
        damage: 5
        shape: line
        range: 4
        goo: goo
        text: "{monster} rolls his pride and joy over {target}"
        again:
          - "{monster} lets {target} have a really close look at the ball"
          - "{monster} shouts “Fore!” and flattens {target}, smellily"
    hurt:
      - "The beetle lands on his back, and pedals for a bit."
      - "“Hit me all you like,” he says, “but don't scratch the ball.”"
    missed:
      - "You hit the ball. You will be wanting to wash that."
    defeat: "{monster} chases his ball down a very long hill"
    likes:
      what: having his ball admired
      by: befriend
      words: [ball, round, lovely]
      text: “Made it myself,” says {target}. “Well. The camel helped.”
    fears:
      what: soap
      words: [soap, wash, bath]
      text: "{target} covers his ball's ears."
    falls_for:
      what: news of an elephant
      words: [elephant, poo]
      text: “An ELEPHANT?” {target} has gone to fetch a wheelbarrow.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} lets {hero} have a push. It is a great honour, and quite warm."
          - "{target} names the ball after {hero}."
      - approaches: [talk]
        success:
          - "“It's not just a job,” says {target}. “It's also lunch.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} cannot hear. He is upside down, and going backwards."
        critical_failure:
          - "{hero} breathes in at the wrong moment."

  rattler:
    name: Rattleless Snake
    called: the snake
    art: 🐍
    words: [rattlesnake, serpent]
    text: Gives a fair warning, which nobody can hear. Strikes twice at the weakest.
    defense: 10
    health: 14
    extra_health: 9
    movement: 4
    gold: 35
    strikes: 2
    hunts: weakest
    attacks:
      - name: Nip
        damage: 4
        text: "{monster} boops {target} very sharply"
        again:
          - "{monster} goes boing at {target}, like a spring"
          - "{monster} flicks {target} with the end that used to rattle"
          - "{monster} gives {target} another silent warning, on the knee"
    hurt:
      - "The bump goes all the way along her, and off the end."
      - "“Rattle, rattle,” she says crossly. It is not the same."
    missed:
      - "She makes herself into an S, and then a Z."
    defeat: "{monster} winds herself up like a hosepipe"
    likes:
      what: wiggly music
      by: perform
      words: [flute, music, wiggle, dance]
      text: "{target} does not want to sway. She sways."
    fears:
      what: ladders
      words: [ladder]
      text: "{target} has lost a great many games to those."
    falls_for:
      what: her own tail
      words: [tail, worm]
      text: "{target} sneaks up on it, pounces, and rolls away like a hoop."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} spells THANKS in the sand, one letter at a time."
          - "{target} tries being {hero}'s scarf. It suits them both."
      - approaches: [talk]
        success:
          - "“I have to SAY rattle now,” says {target}. “Rattle, rattle. It's so embarrassing.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} shrugs. It takes ages, and goes all the way down."
        critical_failure:
          - "{hero} picks up a stick to wave. It is not a stick."

  mummy-cat:
    name: Tiddles the Ancient
    called: the cat
    art: 🐈
    words: [mummy, tiddles, kitty]
    text: Was once worshipped, and sees no reason to stop. Tangles you in bandages.
    defense: 8
    health: 14
    extra_health: 9
    movement: 4
    gold: 35
    hunts: strongest
    attacks:
      - name: Loose end
        damage: 5
        range: 3
        goo: web
        text: "{monster} winds a bandage round {target}'s legs"
        again:
          - "{monster} sharpens her claws on {target}"
          - "{monster} pushes a priceless vase on to {target}"
    hurt:
      - "A cloud of dust comes out. Tiddles washes the place, to show that she does not care."
      - "A bandage comes loose. She cannot help chasing it."
    missed:
      - "Tiddles is suddenly on a shelf."
    defeat: "{monster} gets into a box that is too small, and ignores you"
    likes:
      what: being bowed to
      by: befriend
      words: [bow, worship, queen, stroke]
      text: "{hero} bows low. At last, thinks {target}, somebody normal."
    fears:
      what: the vet
      words: [vet, basket]
      text: "{target} becomes much wider than the door."
    falls_for:
      what: a little spot of light
      words: [light, dot, mouse]
      text: "{target} is far too grand to chase it. Her bottom has begun to wiggle."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} purrs, and three thousand years of dust comes out."
          - "{target} gives {hero} a mouse. It is also in bandages."
      - approaches: [talk]
        success:
          - "“I am on my ninth life,” says {target}, “and the service has been poor in all of them.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} washes one leg at {hero}."
        critical_failure:
          - "{target} shows her tummy. It is a trap. It has always been a trap."

  thunderfoot:
    name: Great-Aunt Thunderfoot
    called: Great-Aunt
    art: 🦕
    words: [dinosaur, aunt, dino]
    text: Woken a million years early. You would be cross too.
    defense: 7
    health: 37
    extra_health: 62
    movement: 3
    gold: 50
    attacks:
      - name: Stamp
        damage: 8
        shape: around
        range: 4
        catches: 2
        push: 1
        text: "{monster} puts her foot down, and up goes {target}"
      - name: Yawn
        damage: 7
        shape: line
        range: 7
        every: 2
        push: 2
        text: "{monster} yawns a whole sandstorm at {target}"
      - name: Slipper
        damage: 6
        range: 5
        text: "{monster} throws a slipper like a sofa at {target}"
        again:
          - "{monster} drops her hot-water bottle on {target}"
          - "{monster} wipes {target}'s face with a hanky like a tent"
    hurt:
      - "The news sets off up her neck. It should be there by teatime."
      - "A curler falls out, and makes a new valley."
      - "“Is that a GNAT?” says Great-Aunt Thunderfoot."
      - "“In my day, children were seen and not EVOLVED.”"
    missed:
      - "She lifts one foot, to scratch the other."
      - "It goes into a wrinkle, and is never seen again."
    defeat: "{monster} comes over all heavy"
    won_over:
      text: >-
        Great-Aunt Thunderfoot gives a long sigh, and folds up like a deckchair. Everything else in the
        desert tiptoes.
      then: {befriend: [scorpion, cactus, rattler, scarab], flags: [aunt-tucked]}
    likes:
      what: a bedtime story
      by: perform
      words: [story, lullaby, once]
      text: “Do the voices,” says {target}, and her eyelids slide down like garage doors.
    fears:
      what: shooting stars
      words: [star, comet, meteor]
      text: "{target} ducks. She had a nasty experience with one of those."
    falls_for:
      what: hearing that it is still night
      words: [night, early, dark]
      text: “Is it? Oh, good,” says {target}, and feels about for her pillow.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} says how much {hero} has grown. They have never met."
          - "{target} looks in her handbag for a toffee. It is a fossil."
      - approaches: [talk]
        success:
          - "“In my day,” says {target}, “all this was lava, and we were grateful.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Speak UP,” says {target}. “My ears are a long way off.”"
        critical_failure:
          - "{target} licks a hanky and cleans {hero}'s face. It is like being hit by a mattress."

monsters:
  grub:
    name: Grumpy Grub
    called: the grub
    art: 🐛
    text: Got out of the wrong side of the apple. Slow, soft and nippy.
    defense: 3
    health: 3
    movement: 3
    extra_health: 2
    gold: 5
    attacks:
      - name: Nip
        damage: 1
        text: "{monster} nips {target} on the ankle"
        again:
          - "{monster} chews crossly on {target}'s bootlace"
          - "{monster} takes a tiny bite of {target}, and pulls a face"
    hurt:
      - "“Oi,” says the grub. It was cross before, and now it has a reason."
      - "The grub goes flat, and slowly fills up again."
    missed:
      - "The grub yawns at just the right moment, and it goes over its head."
    defeat: "{monster} curls up and rolls off to bed"
    words: [caterpillar, worm, bug, maggot]
    likes:
      what: being tucked in for a nap
      words: [nap, sleep, bed, blanket, lullaby, tuck, pillow]
      text: "{hero} tucks a leaf under {target}'s chins. All five of them relax."
    fears:
      what: early birds
      words: [bird, tweet, chicken, owl, flap]
      text: "{hero} says “Tweet.” {target} ties itself in a knot and pretends to be a bootlace."
    falls_for:
      what: news of a bigger apple
      words: [apple, leaf, pear]
      text: "“Bigger than THAT?” says {target}, and starts packing."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} has a great many feet, and one by one they all stop stamping."
          - "“I only need five more minutes in bed,” yawns {target}. “Then I shall be a butterfly, and a delight.”"
      - approaches: [talk]
        success:
          - "“I work NIGHTS,” says {target}. “Do you know how long it takes to put on this many slippers?”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“It is too EARLY,” says {target}. It is half past two."
        critical_failure:
          - "{target} does up its dressing gown, and nips {hero} for waking it."

  pudding-frog:
    name: Pudding Frog
    called: the frog
    art: 🐸
    text: Round, wobbly and always hungry. Jumps over water, rocks and you.
    defense: 6
    health: 6
    extra_health: 3
    movement: 3
    jumps: true
    gold: 10
    attacks:
      - name: Belly flop
        damage: 2
        text: "{monster} belly-flops onto {target}"
        again:
          - "{monster} licks {target}, to check the flavour"
          - "{monster} sits on {target} with a SPLUT"
    hurt:
      - "WIBBLE. It takes the frog quite a while to stop."
      - "The frog burps up a spoon."
    missed:
      - "The frog hops straight up, and waves as it goes by underneath."
    defeat: "{monster} plops into the water to sulk"
    words: [toad]
    likes:
      what: anything to eat, and buns best of all
      by: give
      words: [bun, food, feed, eat, cake, snack, sandwich, lunch, fly, flies, berries, pie, sweet]
      text: "THWIP goes the tongue. {target}'s tummy stops rumbling, and the bridge stops wobbling."
    fears:
      what: herons, and anyone standing on one leg
      words: [heron, stork, bird, leg, beak]
      text: "{hero} stands on one leg and looks pointy. {target} goes as pale as rice pudding."
    falls_for:
      what: anything that buzzes
      words: [buzz, bzz, fly, flies, bee]
      text: "“Bzzz,” says {hero}. {target}'s tongue shoots out, goes twice round, and ties a bow."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} laughs so hard that custard comes out of both ears. Nobody knew that it had ears."
          - "{target} takes off the napkin, folds it into a swan and gives it to {hero}."
      - approaches: [talk]
        success:
          - "“I have not eaten since my second breakfast,” says {target}, “and that was nearly ten minutes ago.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} is not listening. It is wondering whether {hero} would go with gravy."
        critical_failure:
          - "{target} says “Ribbit,” which means “Catch!” It is {target} that {hero} has to catch."
    won_over:
      text: "The frog puffs out its throat and tells the whole marsh that you are all right. From far and wide, the marsh says “Ribbit.”"
      then: {flags: [frog-friends]}

  magpie:
    name: Pinching Magpie
    called: the magpie
    art: 🐦‍⬛
    text: Swoops in, pinches your gold and flaps away again.
    defense: 8
    health: 4
    extra_health: 2
    grump: 3
    movement: 5
    jumps: true
    shy: true
    gold: 15
    attacks:
      - name: Peck and pinch
        damage: 1
        steal: 3
        text: "{monster} pecks {target} and dips into the purse"
        again:
          - "{monster} shouts “Look, a cloud!” and robs {target}"
          - "{monster} tweaks {target}'s ear, and finds some gold behind it"
    hurt:
      - "“Rude!” screams the magpie, and three buttons fall out of it."
      - "Feathers everywhere! The magpie counts them, in case any were stolen."
      - The magpie spins round the washing line, and comes off with a peg on its beak.
    missed:
      - "“Missed me, missed me!” The magpie does it in a sing-song voice."
      - That was not the magpie. That was somebody's stripy mitten.
      - The magpie dives into a pair of long johns, and comes out of the other leg.
    defeat: "{monster} drops its loot and flaps off, shouting rude things"
    words: [bird, crow]
    likes:
      what: anything shiny
      by: give
      words: [shiny, gold, coin, money, ring, spoon, button, sparkle, glitter]
      text: "“SHINY!” {target} has never been GIVEN one before, and does not know where to look."
    fears:
      what: cats
      words: [cat, meow, miaow, kitten, scarecrow]
      text: "“Miaow,” says {hero}. {target} is suddenly all feathers and no manners."
    falls_for:
      what: the other magpie in a mirror
      words: [mirror, reflection, shiny, behind]
      text: "{target} spots a very handsome thief, and starts a long argument with it."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} gives {hero} back a button. {hero} had not missed it yet."
          - "“Pretty hero,” says {target}. “Who's a pretty hero?” It has never said that about anything that was not a spoon."
      - approaches: [talk]
        success:
          - "“I do not STEAL things,” says {target}. “I just find them before they are lost.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} listens with its head on one side, and pinches {hero}'s hanky."
        critical_failure:
          - "{target} mistakes {hero}'s nose for something valuable."

  snail:
    name: Bulldozer Snail
    called: the snail
    art: 🐌
    text: Very slow and very heavy. Leaves goo that sticks to your boots.
    defense: 4
    health: 10
    extra_health: 3
    movement: 2
    trail: goo
    grump: 4
    gold: 15
    attacks:
      - name: Slow shove
        damage: 3
        push: 1
        text: "{monster} shoves {target}, very slowly"
        again:
          - "{monster} runs over {target}, which takes some time"
          - "{monster} leans on {target} until something gives"
    hurt:
      - "BONG! Somebody inside the shell says, “Who is it?”"
      - "The snail will say “ow” in a minute."
    missed:
      - "It is very hard to miss a snail. Well done, in a way."
    defeat: "{monster} goes indoors and puts up a sign that says OUT"
    words: [slug, turbo, rocket]
    likes:
      what: being told how fast it is
      words: [fast, quick, speedy, race, zoom, cheer]
      text: "“Did you see me?” gasps {target}. “Was I a BLUR?” {hero} says that it was."
    fears:
      what: salt
      words: [salt, crisps, chips, garlic]
      text: "{hero} shakes an imaginary salt pot. {target} goes indoors and bolts the door."
    falls_for:
      what: a race to somewhere else
      words: [race, finish]
      text: "“Ready, steady, go!” says {hero}. {target} tears off. It will be gone by Friday."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Both of {target}'s eyes come out on their stalks, and make the shape of a heart."
          - "{target} invites {hero} in to see the shell. There is only room for a nose, but it is very cosy."
      - approaches: [talk]
        success:
          - "“Can't stop,” says {target}, stopping. “I am in the middle of a charge.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} will be along with an answer in a day or two."
        critical_failure:
          - "{hero} steps in the goo, and does a long, slow, graceful fall."

  crab:
    name: Ticket Crab
    called: the crab
    art: 🦀
    text: Has two claws. If it starts its turn beside you, it nips with both.
    defense: 8
    health: 6
    extra_health: 3
    grump: 5
    movement: 3
    strikes: 2
    gold: 10
    attacks:
      - name: Clip
        damage: 1
        text: "{monster} clips {target} like a ticket"
        again:
          - "{monster} checks both of {target}'s toes"
          - "{monster} snips a neat hole in {target}'s sleeve"
          - "{monster} says “Move along, please,” and pinches {target}"
    hurt:
      - "“That is a FINE,” says the crab, and looks for its pencil."
      - "The crab's little hat spins right round."
      - A whole roll of tickets comes out of the crab, and goes on coming.
    missed:
      - "The crab goes sideways. Nobody ever expects it."
      - “That one is not valid,” says the crab.
    defeat: "{monster} says that it all seems to be in order, and leaves sideways"
    words: [lobster]
    likes:
      what: anything at all that it can clip
      by: give
      words: [ticket, leaf, paper, card, pass]
      text: "SNIP! {target} looks at the neat little hole, and has to blink a lot."
    fears:
      what: seagulls
      words: [seagull, gull, bird, pot, squawk]
      text: "{hero} squawks. {target} leaves sideways, in both directions."
    falls_for:
      what: anyone who says that they are the Inspector
      words: [inspector, boss, king, manager, police]
      text: "“The Inspector!” {target} salutes, and clips its own hat."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} shakes {hero}'s hand very, very carefully."
          - "{target} sidles up. It is the only way that it can go, but this time it means it."
      - approaches: [talk]
        success:
          - "“Rules are rules,” says {target}. “I do not know what they are, but they are.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“That is not valid on this bridge,” says {target}."
        critical_failure:
          - "{target} stamps {hero} CANCELLED."

  puffball:
    name: Puffball
    called: the puffball
    art: 🍄
    text: A mushroom holding its breath. It bursts when beaten, so stand well back.
    defense: 4
    health: 4
    movement: 3
    burst: 2
    grump: 5
    extra_health: 1
    gold: 5
    attacks:
      - name: Bump
        damage: 1
        text: "{monster} bumps into {target} on purpose"
        again:
          - "{monster} bounces off {target}, going boing"
          - "{monster} puffs dust up {target}'s nose"
    hurt:
      - "“Mmf!” says the puffball. Its cheeks have gone purple."
      - "A little squeak of air gets out. The puffball blames somebody else."
    missed:
      - "The puffball bobs out of the way like a bar of soap."
    defeat: "{monster} lets out its breath and whizzes away like a balloon"
    words: [mushroom, toadstool]
    likes:
      what: being told to breathe out
      words: [breathe, breath, calm, relax, gentle, blow]
      text: "“Pffffffff,” goes {target}. “Oh, that IS better. Nobody said that I could.”"
    fears:
      what: pins, and pointy things
      words: [pin, needle, pointy, pop, sword, soup]
      text: "{hero} holds up something pointy. {target} holds its breath even harder, and backs away."
    falls_for:
      what: being asked a question
      words: [question, ask, name, count]
      text: "{hero} asks the time. “Half pas…” says {target}, and whizzes round in three loops."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} smiles with its mouth tight shut. A little squeak gets out at the corner."
          - "{target} goes from purple back to pink, and is two sizes smaller."
      - approaches: [talk]
        success:
          - "{target} cannot talk without breathing out, so it does the whole thing in eyebrows."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} says “Mmm-mm,” and gets a bit bigger."
        critical_failure:
          - "{target} lets out one puff. {hero} sneezes hard enough to sit down."

  newt:
    name: Pea-Shooter Newt
    called: the newt
    art: 🦎
    text: A royal guard. Shoots peas from far off, at whoever looks the most tired.
    defense: 7
    health: 6
    movement: 3
    hunts: weakest
    extra_health: 3
    grump: 5
    gold: 10
    attacks:
      - name: Pea-shooter
        damage: 2
        range: 4
        text: "{monster} pings a pea at {target}"
        again:
          - "{monster} gets {target} right on the ear: PTOO"
          - "{monster} loads a mushy one, specially for {target}"
    hurt:
      - "The newt's helmet comes down over his eyes. “Who put the lights out?”"
      - "“I'm telling the King!” squeaks the newt."
      - All the peas run out of his pocket. He calls them back by name.
    missed:
      - "The newt ducks behind his own pea-shooter. He is just thin enough."
      - The newt is suddenly in the sugar bowl.
    defeat: "{monster} swallows a pea and has to go and lie down"
    words: [lizard, guard, captain]
    likes:
      what: being tickled
      words: [tickle, feather, duster, armpit]
      text: "“Not on DUTY!” squeals {target}. Peas go everywhere."
    fears:
      what: the King in a temper
      words: [king, gumbo, crocodile, sergeant]
      text: "{hero} does the King's “OW!” {target} stands to attention so hard that it falls over."
    falls_for:
      what: hearing that it is tea break
      words: [tea, break, lunch, holiday, bell]
      text: "“Already?” says {target}, and gets out a tiny flask."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} lowers the pea-shooter. “I wanted to be a dancer, you know.”"
          - "{target} offers {hero} a pea. It has only been used once."
      - approaches: [talk]
        success:
          - "“I am only allowed to tell you my name and my number,” says {target}. “Nigel. Four. Oh, and…”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Move along, please,” says {target}. “Nothing to be nice about here.”"
        critical_failure:
          - "Ping! Right up the nose. {target} has been practising that one."
    won_over:
      text: "The newt takes off its helmet. “If you ever need a newt,” it says, “just whistle. We have a lot of cousins.”"
      then: {flags: [newt-friends]}

  king-gumbo:
    name: King Gumbo
    called: the King
    art: 🐊
    text: Swishes his tail at a crowd, bellows along a line every second round, or else flings pudding.
    defense: 7
    health: 12
    extra_health: 20
    grump: 4
    movement: 3
    gold: 50
    attacks:
      - name: Tail swish
        damage: 2
        shape: around
        range: 3
        catches: 2
        push: 1
        text: "{monster} swishes his tail at {target}"
        again:
          - "{monster} turns round to sulk, and his tail flattens {target}"
      - {name: Royal bellow, damage: 2, shape: line, range: 5, every: 2, push: 2, text: "{monster} bellows OWWW right through {target}"}
      - name: Pudding fling
        damage: 2
        range: 3
        goo: jam
        text: "{monster} flings jam pudding at {target}"
        again:
          - "{monster} lobs a whole trifle at {target}"
          - "{monster} gets {target} with the rice pudding, skin and all"
    hurt:
      - "“OW!” roars the King. “And not even where it hurts!”"
      - "His crown slides down his snout, and hangs on a tooth."
      - "The King sits down with a bump, and gets up MUCH faster."
      - "“You can't do that! I'm ROYAL!”"
      - Jam drips off the royal chin. “That was my BEST pudding!”
    missed:
      - "The King hops from foot to foot, and it goes between them."
      - "“Ha!” says the King, and then, “Ow,” because laughing hurts too."
    defeat: "{monster} flops on his tummy and waves a white hanky"
    words: [crocodile, croc, alligator, boss]
    likes:
      what: anyone who asks where it hurts
      by: help
      words: [hurt, sore, thorn, bottom, plaster, cushion, doctor, better]
      text: "“Nobody ASKS,” sniffs {target}. “They just say, yes Your Majesty, and run away.”"
    fears:
      what: the dentist
      words: [dentist, teeth, tooth, toothbrush, handbag]
      text: "“Open wide!” says {hero}. {target} shuts both ends and hides behind his crown."
    falls_for:
      what: being told to take a seat
      words: [sit, seat, chair, throne, bow]
      text: "“Do sit down, Your Majesty.” He does. They hear it in the next kingdom."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "A tear rolls down {target}'s snout. It is a crocodile tear, but it is a real one."
          - "“We are NOT amused,” says {target}. “Well. We are a bit. Ow.”"
          - "{target} lifts his crown, and scratches underneath. “Are you being NICE to me? Is that allowed?”"
      - approaches: [talk]
        success:
          - "“There is NOTHING the matter with me,” says {target}. “Especially not at the back.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“SILENCE!” roars {target}. “Ow. I cannot hear myself ache.”"
          - "{target} would like to be pleased, but it is hard to do standing up."
        critical_failure:
          - "{target} turns his back on {hero}. The tail arrives a moment later."
    won_over:
      text: "“Since we are friends,” whispers the King, “would you have a look at something?” It is a thorn, as long as a spoon. {hero} takes hold. POP!"
      then: {befriend: [newt, snail, puffball], flags: [thorn-out]}

  leech:
    name: Clingy Leech
    called: the leech
    art: 🪱
    words: [worm, slug]
    text: It loves you. It has only just met you. Goes for whoever is healthiest.
    defense: 8
    health: 6
    extra_health: 3
    grump: 4
    movement: 3
    gold: 15
    hunts: strongest
    trail: goo
    attacks:
      - name: Smooch
        damage: 2
        text: "{monster} gives {target} a very long kiss"
        again:
          - "{monster} will not let go of {target}'s hand"
          - "{monster} cuddles {target}, with a noise like a plughole"
    hurt:
      - "“You DO care!” cries the leech."
      - "The leech goes twang, and comes back twice as fond."
    missed:
      - "The leech curls into a heart shape, and it goes through the hole."
    defeat: "{monster} slides off to write a sad poem"
    likes:
      what: holding hands
      by: befriend
      words: [hand, hug, cuddle, hold]
      text: "{hero} offers one finger. {target} holds it with its whole body, and sighs."
    fears:
      what: salt and vinegar
      words: [salt, vinegar, crisps]
      text: "{hero} mentions crisps. {target} shrivels to the size of a raisin."
    falls_for:
      what: love letters
      words: [love, letter, valentine]
      text: “For ME?” {target} goes off to read it again and again.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} goes pink at both ends."
          - "“Nobody has ever stayed this long,” says {target}. “On purpose.”"
      - approaches: [talk]
        success:
          - "“People say I am clingy,” says {target}. “Where are you going? Can I come?”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“You're just saying that so I'll let go,” says {target}."
        critical_failure:
          - "{target} comes off {hero}'s knee with a noise like a cork."

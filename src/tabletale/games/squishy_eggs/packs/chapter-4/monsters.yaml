monsters:
  gull:
    name: Chip Gull
    called: the gull
    art: 🕊️
    words: [seagull, bird]
    text: Believes that everything is a chip. Snatches gold, and flaps out of reach.
    defense: 8
    health: 7
    extra_health: 5
    movement: 5
    gold: 20
    jumps: true
    shy: true
    attacks:
      - name: Snatch
        damage: 4
        steal: 5
        text: "{monster} checks whether {target} is a chip"
        again:
          - "{monster} tries {target} again, with vinegar"
          - "{monster} goes through {target}'s pockets, beak first"
    hurt:
      - "The gull coughs up a little wooden fork."
      - "“Chip?” says the gull, in a hurt voice."
    missed:
      - "The gull takes one step to the side. It has been shooed by experts."
    defeat: "{monster} flaps off to stare at somebody's sandwich"
    likes:
      what: chips, of course
      by: give
      words: [chips, food, fish, feed]
      text: "{target} swallows it sideways. You can see the shape all the way down."
    fears:
      what: salad
      words: [salad, lettuce, vegetable]
      text: "{hero} says “Lettuce.” {target} has to go and sit on a post."
    falls_for:
      what: a picnic, just behind it
      words: [picnic, behind]
      text: "{target} turns round so fast that its feet stay where they were."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} stands on {hero}'s head. Among gulls, this is a great honour."
          - "{target} offers {hero} a chip. It has been somewhere."
      - approaches: [talk]
        success:
          - "“Chip?” says {target}. “Chip? Chip?” It is a long story, and very sad."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} looks at {hero} with one eye, then the other. Neither is impressed."
        critical_failure:
          - "{target} flies over. {hero} should not have looked up."

  sandcastle:
    name: King Sandcastle
    called: the sandcastle
    art: 🏰
    words: [castle, sand, fort]
    text: Cannot move, and calls it dignity. Shelters the monsters near it.
    defense: 5
    health: 16
    extra_health: 9
    movement: 0
    gold: 35
    shield: {range: 2, defense: 3}
    attacks:
      - name: Bucketful
        damage: 5
        range: 6
        text: "{monster} lobs a bucket of wet sand at {target}"
        again:
          - "{monster} gets sand in {target}'s everything"
          - "{monster} knights {target} with a spade, much too hard"
    hurt:
      - "A turret slides off. “We never liked that one,” booms the King."
      - "“Treason!” One of his shell eyebrows has come unstuck."
    missed:
      - "It lands in the moat."
    defeat: "{monster} slumps into a comfortable heap"
    likes:
      what: a proper moat
      by: help
      words: [moat, dig, pat]
      text: "{hero} digs a little ditch. “Waterfront property!” breathes {target}."
    fears:
      what: toddlers
      words: [toddler, baby, stamp, dog]
      text: "{hero} toddles a few steps. {target} drops a turret."
    falls_for:
      what: the tide coming in
      words: [tide, wave]
      text: "{target} tries to lift up its skirts, and remembers that they are walls."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} makes {hero} a Knight of the Spade."
          - "{target} lowers its drawbridge, which is a lolly stick. There is a joke on it."
      - approaches: [talk]
        success:
          - "“I remember when all this was beach,” says {target}."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“We are not amused,” says {target}. “We are mostly damp.”"
        critical_failure:
          - "{hero} gets sand in a place where it will stay until Christmas."

  lobster:
    name: Boxing Lobster
    called: the lobster
    art: 🦞
    words: [claws, crab]
    text: Champion of the rock pool. Picks on the biggest, and knocks them back.
    defense: 7
    health: 11
    extra_health: 7
    grump: 7
    movement: 4
    gold: 30
    hunts: strongest
    attacks:
      - name: Left hook
        damage: 6
        push: 2
        text: "{monster} gives {target} the old one-two"
        again:
          - "{monster} winds up one claw, and bops {target} with the other"
          - "{monster} goes ding ding, and comes out swinging at {target}"
    hurt:
      - "The lobster goes even redder."
      - "“Lucky punch,” says the lobster, to the wrong one of you."
    missed:
      - "The lobster bobs and weaves, on all eight legs."
    defeat: "{monster} throws in a very small towel"
    likes:
      what: being called the champ
      by: perform
      words: [champ, winner, cheer]
      text: "{hero} holds up its claw. {target} thanks its mum and its trainer."
    fears:
      what: melted butter
      words: [butter, pot, lemon]
      text: "{target} would go red, if it were not already."
    falls_for:
      what: the bell for the end of the round
      words: [ding, bell]
      text: “Ding!” says {hero}. {target} goes to its corner and sucks an orange.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} signs a photograph. It snips it in half by accident."
          - "{target} shakes hands, very, very carefully."
      - approaches: [talk]
        success:
          - "“I wanted to play the piano,” says {target}. “But look at them.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} is busy skipping."
        critical_failure:
          - "{target} offers a high five. It is more of a high two, and it pinches."

  parrot:
    name: Pirate Parrot
    called: the parrot
    art: 🦜
    words: [pirate, polly, bird]
    text: >-
      Throws ship's biscuits at whoever looks weakest. Throws ship's biscuits at whoever looks weakest.
    defense: 8
    health: 8
    extra_health: 5
    movement: 4
    gold: 25
    hunts: weakest
    attacks:
      - name: Ship's biscuit
        damage: 5
        range: 4
        text: "{monster} skims a very hard biscuit at {target}"
        again:
          - "{monster} drops a cracker on {target} from the top of the mast"
          - "{monster} says “Catch! Catch!” and {target} does not"
    hurt:
      - "“Ow!” says the parrot. “Ow!” say all the others."
      - "Its eyepatch swings round to the other eye."
    missed:
      - "“Missed! Missed! Who's a silly boy?”"
    defeat: "{monster} goes below to put a cloth over its head"
    likes:
      what: being called a pretty boy
      by: befriend
      words: [pretty, handsome, polly]
      text: “Who is?” says {target}. “ME? Oh, stop.”
    fears:
      what: the ship's cat
      words: [cat, miaow, meow]
      text: “Miaow!” repeats {target}, and frightens itself.
    falls_for:
      what: a map with an X on it
      words: [map, treasure]
      text: "{target} starts digging. It is a ship, so this is unwise."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} tries {hero}'s shoulder for size. It has missed having a shoulder."
          - "{target} lifts its eye patch to wipe away a tear. The eye is fine."
      - approaches: [talk]
        success:
          - "{target} says it all straight back, but with more feeling."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} repeats it in a silly voice. It is a very good likeness."
        critical_failure:
          - "{target} takes {hero}'s ear for a cracker."

  shark:
    name: Wobbly-Tooth Shark
    called: the shark
    art: 🦈
    words: [jaws, fish]
    text: Bites twice, carefully, on one side.
    defense: 7
    health: 14
    extra_health: 8
    movement: 4
    gold: 40
    strikes: 2
    attacks:
      - name: Careful bite
        damage: 4
        text: "{monster} gums {target}, and winces"
        again:
          - "{monster} nibbles {target} with his good side"
          - "{monster} gives {target} a nasty suck"
          - "{monster} bumps {target} with his nose, to save his teeth"
    hurt:
      - "“Mind my TOOTH!” wails the shark."
      - "The shark checks it with his tongue. Still wobbly."
    missed:
      - "The shark swims round in a circle. It is what he is best at."
    defeat: "{monster} swims off to suck an ice cube"
    likes:
      what: anything soft to eat
      by: give
      words: [soup, jelly, custard, soft]
      text: “No chewing!” says {target}. “Oh, blith.”
    fears:
      what: the dentist
      words: [dentist, drill]
      text: "{hero} says “Open wide.” {target} hides behind a shrimp."
    falls_for:
      what: the tooth fairy
      words: [fairy, pillow, coin]
      text: "{target} shuts both eyes and pretends to be asleep."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} smiles. It goes on for quite a long way."
          - "{target} lets {hero} wiggle it. Just once."
      - approaches: [talk]
        success:
          - "“It'th hanging by a thread,” says {target}. “Do you want to thee?”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Thtop it,” says {target}."
        critical_failure:
          - "{target} sneezes, and {hero} finds out how far it is to the next rock."

  pufferfish:
    name: Huffy Pufferfish
    called: the pufferfish
    art: 🐡
    words: [puffer, blowfish, fish]
    text: Takes everything personally. Pops on whoever is beside it.
    defense: 5
    health: 7
    extra_health: 4
    movement: 3
    gold: 15
    burst: 4
    attacks:
      - name: Prickle
        damage: 4
        shape: around
        text: "{monster} swells up and prickles {target}"
        again:
          - "{monster} turns its back on {target}, spikes first"
          - "{monster} goes off in a huff, through {target}"
    hurt:
      - "“WELL!” says the pufferfish, and goes up two sizes."
      - "“I shall remember that,” says the pufferfish. It will, too."
    missed:
      - "The pufferfish is offended that you missed."
    defeat: "{monster} whizzes off backwards, going pthhhbt"
    likes:
      what: an apology
      by: befriend
      words: [sorry, apologise]
      text: "{hero} says sorry. {target} does not know what for, but goes down two sizes."
    fears:
      what: drawing pins
      words: [pin, pop, needle]
      text: "{target} remembers that it is covered in them, and screams."
    falls_for:
      what: a breathing contest
      words: [breathe, contest, blow]
      text: "{target} breathes out to show how well it can, and is suddenly tiny."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} lets out a long breath. It had been holding that since its birthday."
          - "One by one, {target} lays its prickles flat."
      - approaches: [talk]
        success:
          - "“I am NOT in a huff,” says {target}, getting bigger."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“And what is THAT supposed to mean?” says {target}."
        critical_failure:
          - "{hero} pats it on the back. There is no good place to do that."

  admiral:
    name: Admiral Inkwell
    called: the Admiral
    art: 🦑
    words: [squid, octopus]
    text: Ten arms, eight of them in a knot. The other two are plenty.
    defense: 8
    health: 24
    extra_health: 55
    movement: 3
    gold: 50
    attacks:
      - name: Windmill
        damage: 6
        shape: around
        range: 3
        catches: 2
        push: 1
        text: "{monster} whirls her knot round, and bowls over {target}"
      - name: Ink jet
        damage: 6
        shape: line
        range: 6
        every: 2
        text: "{monster} signs her name all over {target}"
      - name: Wet slap
        damage: 5
        range: 4
        text: "{monster} reaches over and slaps {target} with a sucker"
        again:
          - "{monster} salutes, and catches {target} on the way up"
          - "{monster} sticks a sucker on {target}, and pulls it off: POP"
    hurt:
      - "She tries to rub the place, and the knot gets tighter."
      - "“Mind the JAR!” she whispers, as loudly as she can."
      - "The Admiral goes pink, then spotty, then tartan."
      - "Her hat comes off. There is a smaller knot underneath."
    missed:
      - "There is a puff of ink, and you have hit the puff."
      - "It goes in through one loop, and out through another."
    defeat: "{monster} goes as limp as spaghetti"
    won_over:
      text: >-
        The Admiral stops worrying for one moment, and that is all it takes. The whole knot slides undone.
      then: {befriend: [lobster, gull, pufferfish], flags: [admiral-untied]}
    likes:
      what: hearing that it is not her fault
      by: befriend
      words: [fault, worry, okay]
      text: "{target} goes from purple to a sort of hopeful pink."
    fears:
      what: dropping things
      words: [drop, slip, butterfingers]
      text: "{target} counts her arms, and her jar, and her arms again."
    falls_for:
      what: an inspection
      words: [salute, inspection, attention]
      text: "{target} salutes with everything that she has free, and falls over."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "One of {target}'s arms creeps out and holds {hero}'s hand. The others pretend not to know."
          - "{target} dabs her eye. It takes a whole sail."
      - approaches: [talk]
        success:
          - "“It was such a NICE egg,” whispers {target}. “It never complained.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Not so LOUD,” whispers {target}, so hard that your hair blows back."
        critical_failure:
          - "{hero} comes away covered in little round marks."

quests:
  front-gate:
    name: Storm the Gate
    art: 🏰
    fits: end
    prompt: Walls, guards, and no invitation.
    scene: >-
      Castle Glower stands across the road, flying the flag of {villain}. It has a moat, a portcullis and a
      doormat that says GO AWAY. Somewhere inside is {prize}. The sentries have been dead for years, so it is no
      use waiting for the watch to change.
    trouble: A bell rings, and the garrison clatters down the stairs.
    place: Castle Glower
    kin: bones
    maps: [footbridge, gatehouse, courtyard]
    cast:
      - {name: the sentry, art: 💀, alive: true, called: [guard, skeleton]}
      - {name: the portcullis, art: 🏰, called: [gate, door, wall, fortress, castle]}
      - {name: the moat, art: 🌊, called: [water]}
    approaches:
      - name: Climb the ivy
        words: [ivy, climb wall]
        art: 🧗
        knack: agility
        success: {text: "{Hero} slips over the top and lets a rope down. You get the drop on everybody.",
          effects: [{do: give, to: friends, status: keen, turns: 2}]}
        failure: {text: "It is the itchy kind.", effects: [{do: give, status: poisoned, turns: 2}]}
      - name: Deliver a large parcel
        words: [deliver, delivery, parcel, postman]
        art: 📦
        knack: sneaking
        success: {text: "They sign for it and carry it in. {Hero} has even remembered the air holes.",
          effects: [{do: give, to: friends, status: invisible, turns: 2}]}
        failure: {text: "{Hero} forgot to write THIS WAY UP.", effects: [{do: drain, to: friends, by: 1}]}
      - name: Knock, and demand a duel
        words: [knock, duel, challenge]
        art: 🧤
        knack: nerve
        success: {text: "They are ready for anything but that. Their champion looks at {hero} and feels suddenly unwell.",
          effects: [{do: boost, to: strongest-foe, by: -2}]}
        failure: {text: "{Hero}’s voice comes out as a squeak. It does wonders for their confidence.",
          effects: [{do: give, to: foes, status: keen, turns: 1}]}
  machine:
    name: The Dreadful Machine
    art: ⚙️
    fits: end
    prompt: Something is counting down.
    scene: >-
      The Old Cannon Works shakes from cellar to chimney. Inside stands an engine three floors high, built by
      {villain} to do something unspeakable to {prize}. A great brass dial is creeping from FINE towards ABANDON
      SHIP.
    trouble: Hatches bang open all over it, and the maintenance crew comes out.
    place: the Old Cannon Works
    kin: oddities
    maps: [warehouse, forge, pillared-hall]
    cast:
      - {name: the mechanic, art: 🧑‍🔧, alive: true, called: [crew, worker]}
      - {name: the machine, art: ⚙️, called: [pipes, funnels, wheel]}
      - {name: the big dial, art: 🧭, called: [button, lever, switch]}
    approaches:
      - name: Swap two pipes
        words: [pipes, sabotage]
        art: 🔧
        knack: craft
        success: {text: "{Hero} connects the steam to the staff room.", effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "The machine goes “ding”, and makes another one.", effects: [{do: summon, baddy: clockwork-crab}]}
      - name: Read the manual
        words: [manual, instructions]
        art: 📘
        knack: wits
        success: {text: "On page 412, {hero} finds the word that makes the staff obey. It is “please”.",
          effects: [{do: give, to: weakest-foe, status: hypnotized, turns: 3}]}
        failure: {text: "{Hero} gets as far as “Congratulations on your purchase”.", effects: [{do: give, status: sleepy, turns: 2}]}
      - name: Hold the big wheel still
        words: [hold wheel, stop wheel]
        art: 🛞
        knack: muscle
        difficulty: impossible
        success: {text: "{Hero} holds on. The whole building turns round once instead, and only you were ready.",
          effects: [{do: give, to: foes, status: stunned, turns: 1}, {do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "{Hero} goes round nine times, and the armor gets off at the eighth.", effects: [{do: disarm, gear: armor}]}
  banquet:
    name: An Invitation to Dinner
    art: 🍽️
    fits: end
    prompt: The enemy is being suspiciously nice.
    scene: >-
      You kick open the doors of Hemlock Hall, and a butler takes your hats. You are expected, he says, and
      {villain} hopes that you like soup. The centrepiece is {prize}. Your chairs are the only ones with straps.
    trouble: “And now,” says the butler, lifting the big silver lid, “the main course.”
    place: Hemlock Hall
    kin: vermin
    maps: [taproom, kitchen, pillared-hall]
    cast:
      - {name: the butler, art: 🤵, alive: true, called: [waiter, man]}
      - {name: the soup, art: 🍲, called: [food, feast]}
      - {name: the table, art: 🍽️, called: [chair, straps, cutlery]}
    approaches:
      - name: Switch the bowls
        words: [swap soup, swap bowls, swap plates]
        art: 🥣
        knack: sneaking
        success: {text: "“Is that an eagle?” says {hero}. Soon the whole top table is yawning.",
          effects: [{do: give, to: foes, status: sleepy, turns: 2}]}
        failure: {text: "{Hero} switches them twice, to be safe.", effects: [{do: give, status: sleepy, turns: 2}]}
      - name: Propose a toast
        words: [toast, speech, cheers]
        art: 🥂
        knack: charm
        success: {text: "{Hero} thanks the servants, by name. It is the first time anybody has. One hands in his notice.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "{Hero} tells the one about the rat and the drainpipe. It was somebody’s uncle.",
          effects: [{do: summon, baddy: belfry-rat}]}
      - name: Sniff out what is safe to eat
        words: [sniff, smell, taste]
        art: 🍄
        knack: nature
        success: {text: "Only the sprouts, says {hero}. You eat them all, and feel horribly healthy.",
          effects: [{do: boost, to: friends, stat: defense, by: 1}]}
        failure: {text: "It was the other mushroom.", effects: [{do: give, status: poisoned, turns: 3}]}
  hoard:
    name: The Sleeping Hoard
    art: 💰
    fits: end
    prompt: Treasure everywhere, and something asleep on it.
    scene: >-
      Plunder Cave is where {villain} keeps everything that was ever taken: hills of doubloons, drifts of crowns,
      every ball that went over a wall. On the very top is {prize}. The guard beasts are asleep, and the floor is
      mostly tambourines.
    trouble: One small coin rolls the whole length of the cave, and falls over.
    place: Plunder Cave
    kin: wild
    maps: [cave-mouth, lava-steps, chasm]
    cast:
      - {name: the sleeping beast, art: 🐻, alive: true, called: [beasts, animals, monsters]}
      - {name: the hoard, art: 💰, called: [treasure, gold, spoons, pile, bells]}
    approaches:
      - name: Borrow something useful
        words: [borrow, steal treasure, take treasure]
        art: 💎
        knack: agility
        success: {text: "{Hero} draws it from the bottom of the pile, and the pile does not notice.", effects: [{do: loot}, {do: load}]}
        failure: {text: "It was holding up the rest.", effects: [{do: drain, by: 2}]}
      - name: Sing them deeper asleep
        words: [sing, lullaby]
        art: 🎶
        knack: charm
        success: {text: "{Hero} does the slow shanty about home. The biggest puts its paw in its mouth.",
          effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
        failure: {text: "{Hero} goes for the high note.", effects: [{do: hasten, to: strongest-foe}]}
      - name: Rig a trap from the junk
        words: [trap]
        art: 🪤
        knack: craft
        success: {text: "Six halberds, a harp and a bag of caltrops. {Hero} is rather proud.",
          effects: [{do: scatter, to: foes}, {do: give, to: foes, status: immobile, turns: 2}]}
        failure: {text: "It works perfectly, as {hero} finds on stepping back to admire it.",
          effects: [{do: scatter}, {do: give, status: immobile, turns: 1}]}
  ritual:
    name: When the Moon Is Right
    art: 🌕
    fits: end
    prompt: A ceremony has to be stopped before it ends.
    scene: >-
      On Gallows Hill, hooded figures are marching round {prize} and chanting for {villain}. It is a long chant,
      and they are on the last page. There is a pile of spare robes, and an urn of something hot for afterwards.
    trouble: The hoods come down. There is not much under them.
    place: Gallows Hill
    kin: bones
    maps: [old-wood, maze, stone-circle]
    cast:
      - {name: the chief chanter, art: 🧙, alive: true, called: [hooded, figures, people]}
      - {name: the ring of stones, art: 🪨}
      - {name: the tea urn, art: 🫖}
      - {name: the pile of robes, art: 🧥, called: [cloak, hood]}
    approaches:
      - name: Join in and change the words
        words: [join in, robe, wrong words]
        art: 📜
        knack: wits
        success: {text: "{Hero} slips in a “not”. The dreadful power arrives, looks about, and goes into you.",
          effects: [{do: boost, to: friends, by: 1}]}
        failure: {text: "{Hero} corrects their grammar. It works much better now.", effects: [{do: guard, to: foes, by: 2}]}
      - name: Call up some cloud
        words: [cloud, rain, cover moon]
        art: ☁️
        knack: nature
        success: {text: "{Hero} says that it is sure to stay fine. At once the moon goes in, and they all walk into the stones.",
          effects: [{do: give, to: foes, status: blind, turns: 2}]}
        failure: {text: "One small cloud comes, and stands over {hero}.", effects: [{do: give, status: exhausted, turns: 2}]}
      - name: Step into the middle of the ring
        words: [middle, interrupt]
        art: ⭕
        knack: nerve
        success: {text: "{Hero}’s hair stands on end and stays there. So, a little later, does the rest of {hero}.",
          effects: [{do: give, status: flying}, {do: give, status: tough}]}
        failure: {text: "{Hero} comes out again with swirly eyes, saying “Yes, master”.",
          effects: [{do: give, status: stunned, turns: 1}]}
  getaway:
    name: The Getaway
    art: 🎈
    fits: end
    prompt: The enemy is leaving, and there is one chance to get aboard.
    scene: >-
      You pound up the last stair of the Sky Dock. An airship is straining at one rope, and {prize} is being
      winched aboard. The crew of {villain} wave their handkerchiefs at you, sarcastically. Somebody picks up an
      axe.
    trouble: You tumble over the rail. “Tickets, please,” says somebody large.
    place: the Sky Dock
    kin: bandits
    maps: [warehouse, deck, stage]
    cast:
      - {name: the crewman with the axe, art: 🏴‍☠️, alive: true, called: [crew, pirate, man]}
      - {name: the rope, art: 🪢}
      - {name: the airship, art: 🎈, called: [balloon, ship]}
    approaches:
      - name: Grab the rope and pull
        words: [pull rope, hold rope, tug]
        art: 🪢
        knack: muscle
        success: {text: "{Hero} gives it one good jerk, and the whole crew sits down.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "{Hero} is dragged through a hedge, a pond and a wedding.", effects: [{do: drain, by: 2}]}
      - name: Jump from the clock tower
        words: [tower, jump aboard]
        art: 🕰️
        knack: nerve
        success: {text: "{Hero} does not look down, and lands on the lookout, who should have looked up.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "{Hero} looks down, and has to be carried aboard, still in the same position.",
          effects: [{do: give, status: immobile, turns: 2}]}
      - name: Hide among the sandbags
        words: [sandbags, stow away, hide ship]
        art: 🎒
        knack: sneaking
        success: {text: "They load you themselves, grumbling. {Hero} uses the time to unpick their belts.",
          effects: [{do: boost, to: strongest-foe, by: -1}, {do: give, to: foes, status: immobile, turns: 1}]}
        failure: {text: "“This sandbag said ow,” says a pirate, and everyone gets ready.",
          effects: [{do: load, to: foes}, {do: guard, to: foes, by: 1}]}
  coronation:
    name: Long Live Nobody
    art: 👑
    fits: end
    prompt: The enemy is about to be given everything, legally.
    scene: >-
      The bells of the Royal Abbey are ringing. By an old law that nobody had read, whoever holds {prize} at
      midnight is crowned, and {villain} has read it. The Archbishop is doing his best to lose his place. It is
      four minutes to.
    trouble: >-
      “Guards!” It is the first royal command, and it is thoroughly enjoyed.
    place: the Royal Abbey
    kin: bandits
    maps: [courtyard, pillared-hall, fountain]
    cast:
      - {name: the Archbishop, art: 🧓, alive: true, called: [priest, bishop]}
      - {name: the red carpet, art: 🟥, called: [rug]}
      - {name: the clock, art: 🕰️, called: [hands, time]}
    approaches:
      - name: Pull the red carpet
        words: [carpet, rug, pull]
        art: 🟥
        knack: muscle
        success: {text: "Sixty yards of it, in one flick. {Hero} has often wondered what a whole procession would sound like.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "It is nailed down. {Hero} is not.",
          effects: [{do: give, status: stunned, turns: 1}]}
      - name: Put the clock back
        words: [clock, hands, time]
        art: 🕰️
        knack: craft
        success: {text: "{Hero} makes it half past three. The night guard goes off duty.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "It strikes thirty, with {hero} inside.",
          effects: [{do: give, status: deaf, turns: 2}]}
      - name: Claim to be the long-lost heir
        words: [heir, king, queen, birthmark]
        art: 🤴
        knack: charm
        success: {text: "{Hero} shows a birthmark, freshly drawn. One old guardsman kneels, in tears.",
          effects: [{do: give, to: weakest-foe, status: hypnotized, turns: 3}]}
        failure: {text: "There are six long-lost heirs already, and {hero} is shown to the queue.",
          effects: [{do: give, status: immobile, turns: 2}]}
  volcano:
    name: The Smoking Isle
    art: 🌋
    fits: end
    prompt: The lair is about to go off.
    scene: >-
      Every villain wants a volcano, and {villain} got the Smoking Isle cheap. Now you know why. The ground is
      hopping, the parrots have left, and {prize} dangles over the crater on a rope, beside a candle. There was no
      need for the candle.
    trouble: Out of the steam come the island’s beasts, medium rare and furious.
    place: the Smoking Isle
    kin: wild
    maps: [cactus-gulch, lava-steps, chasm]
    cast:
      - {name: the lookout, art: 🦎, alive: true, called: [lizard, guard]}
      - {name: the candle, art: 🕯️, called: [flame, rope]}
      - {name: the crater, art: 🌋, called: [volcano, lava]}
    approaches:
      - name: Hop across the lava on the rocks
        words: [hop, stepping stones, jump lava]
        art: 🪨
        knack: agility
        success: {text: "“Ha! Ha! Ow! Ha!” {Hero} arrives from the one side that nobody is guarding.",
          effects: [{do: hasten}, {do: give, status: keen, turns: 2}]}
        failure: {text: "The fourth rock is a bubble.",
          effects: [{do: drain, by: 2}]}
      - name: Work out when it will next cough
        words: [timing, wait, eruption, geyser]
        art: ♨️
        knack: nature
        success: {text: "{Hero} lays an ear to the ground, and invites the enemy to take one step to the left.",
          effects: [{do: drain, to: strongest-foe, by: 4}]}
        failure: {text: "{Hero} lays an ear to the ground. It is a very hot ground.",
          effects: [{do: give, status: deaf, turns: 2}]}
      - name: Cork it
        words: [cork, plug, block, boulder]
        art: 🍾
        knack: muscle
        difficulty: impossible
        success: {text: "{Hero} finds a boulder of just the size. There is a pause, and then every burrow on the island blows its owner out.",
          effects: [{do: drain, to: foes, by: 2}]}
        failure: {text: "{Hero} gets the boulder as far as overhead.",
          effects: [{do: give, status: stunned, turns: 1}]}
  flagship:
    name: Prepare to Board
    art: 🚢
    fits: end
    prompt: The enemy has a hundred guns, and the heroes have a rowing boat.
    scene: >-
      In Broadside Bay lies the Unforgivable, a hundred guns, with {villain} on the quarterdeck and {prize} lashed
      to the mast. She is weighing anchor. Your own fleet is a rowing boat called Doris, who is due back at six.
    trouble: “Repel boarders!” Every hatch opens, and the bilges empty themselves at you.
    place: Broadside Bay
    kin: vermin
    maps: [rock-pools, deck, warehouse]
    cast:
      - {name: the gunner, art: 🦡, alive: true, called: [sailor, crew, pirate]}
      - {name: the cannon, art: 💣, called: [guns, cannons]}
      - {name: the anchor, art: ⚓, called: [chain, ship]}
    approaches:
      - name: Call on them to surrender
        words: [surrender, surrounded, bluff]
        art: 🏳️
        knack: nerve
        success: {text: "“You are surrounded!” calls {hero}, rowing round them. It is said so calmly that they start to worry.",
          effects: [{do: give, to: foes, status: scared, turns: 1}]}
        failure: {text: "The answer weighs thirty-two pounds.",
          effects: [{do: drain, to: friends, by: 1}]}
      - name: Ride up on the anchor
        words: [anchor, chain, climb]
        art: ⚓
        knack: sneaking
        success: {text: "They haul you aboard themselves, singing. {Hero} joins in the chorus.",
          effects: [{do: give, to: friends, status: invisible, turns: 2}]}
        failure: {text: "So does a conger eel, who was there first.",
          effects: [{do: give, status: poisoned, turns: 2}]}
      - name: Turn one cannon round
        words: [cannon, turn gun, aim]
        art: 💣
        knack: craft
        success: {text: "{Hero} reaches in at a gunport and makes one small change. “Fire!” says somebody, for the last time today.",
          effects: [{do: drain, to: foes, by: 1}, {do: give, to: foes, status: deaf, turns: 1}]}
        failure: {text: "{Hero} is now the cannonball, and arrives ahead of the armor.",
          effects: [{do: disarm, gear: armor}]}
  clock-tower:
    name: Among the Cogs
    art: 🕰️
    fits: end
    prompt: The last stand is a long way up, and everything is moving.
    scene: >-
      There are a thousand steps in the Great Clock, and {villain} is always one flight ahead, laughing. At the
      top, among cogs as big as ponds, {prize} has been hung on the minute hand. At half past, it will slide off.
    trouble: >-
      The little doors fly open, and out come the figures who strike the hours. They have brought their hammers.
    place: the Great Clock
    kin: oddities
    maps: [forge, warehouse, library]
    cast:
      - {name: the clock-winder, art: 👷, alive: true, called: [keeper, man]}
      - {name: the pendulum, art: 🪀, called: [weight, rope]}
      - {name: the great cog, art: ⚙️, called: [cogs, gears, wheel]}
    approaches:
      - name: Ride the pendulum
        words: [pendulum, swing]
        art: 🪀
        knack: agility
        success: {text: "Tick: {hero} kicks one of them. Tock: {hero} kicks another.",
          effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "It is very soothing, going to and fro, to and fro.",
          effects: [{do: give, status: sleepy, turns: 2}]}
      - name: Count the beats, and walk through
        words: [count, rhythm, timing]
        art: 🎼
        knack: wits
        success: {text: "“Duck on three, hop on seven,” says {hero}. You stroll through the works like dancers.",
          effects: [{do: give, to: friends, status: nimble, turns: 2}]}
        failure: {text: "It is in waltz time. {Hero} goes round with the cog, and comes out pleated.",
          effects: [{do: drain, by: 2}]}
      - name: Jam the works with your hat
        words: [jam, hat, stop clock]
        art: 🎩
        knack: nerve
        success: {text: "It was a beautiful hat, and {hero} does not even flinch. Everything stops with one foot in the air.",
          effects: [{do: give, to: foes, status: stunned, turns: 1}]}
        failure: {text: "{Hero} cannot bear to let go of it.",
          effects: [{do: give, status: immobile, turns: 2}]}
  lost-temple:
    name: The Temple of Traps
    art: 🛕
    fits: end
    prompt: The way in is known. It is the floor that is the trouble.
    scene: >-
      The Temple of Nine Regrets has a pit, a boulder and a corridor full of little holes. At the far end
      {villain}, who used the staff entrance, is setting {prize} on the altar. All the adventurers who came before
      you are still here, and have been given jobs.
    trouble: Something goes click. It is the staff, standing up.
    place: the Temple of Nine Regrets
    kin: bones
    maps: [ruins, crypt, cells]
    cast:
      - {name: the old explorer, art: 🤠, alive: true, called: [skeleton, adventurer, guard]}
      - {name: the boulder, art: 🪨, called: [rock, ball]}
      - {name: the altar, art: 🗿, called: [floor, tiles, trap]}
    approaches:
      - name: Read the warnings on the wall
        words: [read, writing, carvings]
        art: 📜
        knack: wits
        success: {text: "“Bird, bird, eye, man with a hole in him,” reads {hero}. You keep to the left, and invite the enemy to the right.",
          effects: [{do: scatter, to: foes}, {do: drain, to: strongest-foe, by: 2}]}
        failure: {text: "{Hero} has it as “welcome”. It is “darts”.",
          effects: [{do: give, status: poisoned, turns: 2}]}
      - name: Set off the boulder, and run in front
        words: [boulder, run, roll]
        art: 🪨
        knack: agility
        success: {text: "{Hero} leads it twice round the temple and steps aside at the enemy.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "{Hero} is now taller, but only from the side.",
          effects: [{do: drain, by: 2}]}
      - name: Have a word with the snakes
        words: [snakes, pit, hiss]
        art: 🐍
        knack: nature
        success: {text: "Everyone who drops in says how much they hate snakes. {Hero} asks how they have been. They come along to help.",
          effects: [{do: give, to: foes, status: poisoned, turns: 2}]}
        failure: {text: "{Hero} has the accent wrong, and has called them all worms.",
          effects: [{do: drain, to: friends, by: 1}]}
  night-express:
    name: The Midnight Express
    art: 🚂
    fits: end
    prompt: The last fight will not keep still.
    scene: >-
      You reach Last Gasp Halt as the Midnight Express pulls out, and catch the end of it with your fingertips.
      Six carriages ahead, {villain} has a first-class ticket, and {prize} has a half. There is a corridor, but
      you naturally take the roof.
    trouble: One by one the skylights open. Somebody wants to see your tickets, and has a cutlass to clip them with.
    place: Last Gasp Halt
    kin: bandits
    maps: [high-pass, deck, taproom]
    cast:
      - {name: the conductor, art: 🧑‍✈️, alive: true, called: [guard, driver]}
      - {name: the coupling, art: 🔗, called: [carriage, chain]}
      - {name: the tunnel, art: 🚇, called: [bridge, roof]}
    approaches:
      - name: Uncouple the guards’ van
        words: [uncouple, unhook, pin]
        art: 🔗
        knack: craft
        success: {text: "{Hero} draws out one pin. A face at the window gets slowly smaller.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "{Hero} is standing on the wrong side of it, and has to run for a mile.",
          effects: [{do: give, status: exhausted, turns: 2}]}
      - name: Keep them talking until the tunnel
        words: [tunnel, duck, distract, behind you]
        art: 🚇
        knack: wits
        success: {text: "“Behind you!” says {hero}, lying down. They are not falling for that old one.",
          effects: [{do: give, to: foes, status: stunned, turns: 1}]}
        failure: {text: "It is behind {hero}.",
          effects: [{do: give, status: stunned, turns: 1}]}
      - name: Push the refreshment trolley
        words: [trolley, waiter, disguise]
        art: 🛒
        knack: sneaking
        success: {text: "{Hero} goes the length of the train, with the rest of you on the bottom shelf, eating.",
          effects: [{do: boost, to: friends, stat: defense, by: 1}]}
        failure: {text: "One wheel squeaks, and one bun says “shh”.",
          effects: [{do: load, to: foes}, {do: guard, to: foes, by: 1}]}

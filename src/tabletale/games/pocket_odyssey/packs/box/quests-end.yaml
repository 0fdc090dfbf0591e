quests:
  front-gate:
    name: Storm the Gate
    art: 🏰
    fits: end
    prompt: Walls, guards, and no invitation.
    scene: >-
      A fortress stands across the road, flying the flag of {villain}. It has a moat, a portcullis and a doormat that
      says GO AWAY. The sentries have been dead for years, which means that they never take a break.
    trouble: A bell rings, and the garrison clatters down the stairs.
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
        success: {text: "Nobody has ever just knocked. Their champion looks at {hero} and feels suddenly unwell.",
          effects: [{do: boost, to: strongest-foe, by: -2}]}
        failure: {text: "{Hero}’s voice comes out as a squeak. It does wonders for their confidence.",
          effects: [{do: give, to: foes, status: keen, turns: 1}]}
  machine:
    name: The Dreadful Machine
    art: ⚙️
    fits: end
    prompt: Something is counting down.
    scene: >-
      It is three floors high, it is covered in funnels, and it was built by {villain} to do something horrible to
      {prize}. A big dial is creeping from FINE towards OH DEAR.
    trouble: Hatches bang open all over it, and the maintenance crew comes out.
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
      A butler is waiting for you. You are expected, he says, and {villain} hopes that you like soup. The table is
      laid for a feast. Your chairs are the only ones with straps, and the cutlery is watching you.
    trouble: “And now,” says the butler, lifting the big silver lid, “the main course.”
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
      Here is where {villain} keeps everything that was ever taken: hills of spoons, drifts of odd socks, every ball
      that went over a fence. The guard beasts are asleep on top. The floor is mostly bicycle bells.
    trouble: One small coin rolls the whole length of the cave, and falls over.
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
        success: {text: "{Hero} does the one about the twinkling. The biggest puts its paw in its mouth.",
          effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
        failure: {text: "{Hero} goes for the high note.", effects: [{do: hasten, to: strongest-foe}]}
      - name: Rig a trap from the junk
        words: [trap]
        art: 🪤
        knack: craft
        success: {text: "Forty skipping ropes, a pram and all the drawing pins. {Hero} is rather proud.",
          effects: [{do: scatter, to: foes}, {do: give, to: foes, status: immobile, turns: 2}]}
        failure: {text: "It works perfectly, as {hero} finds on stepping back to admire it.",
          effects: [{do: scatter}, {do: give, status: immobile, turns: 1}]}
  ritual:
    name: When the Moon Is Right
    art: 🌕
    fits: end
    prompt: A ceremony has to be stopped before it ends.
    scene: >-
      On the hilltop, hooded figures are walking round a ring of stones and chanting for {villain}. It is a long chant,
      and they are on the last page. There is a pile of spare robes, and a tea urn for afterwards.
    trouble: The hoods come down. There is not much under them.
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
      An airship is straining at its last rope, and {prize} is being winched aboard. The crew of {villain} are
      waving handkerchiefs at you, in a sarcastic way. Somebody picks up an axe.
    trouble: You tumble over the rail. “Tickets, please,” says somebody large.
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

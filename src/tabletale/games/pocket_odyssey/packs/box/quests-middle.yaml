quests:
  lost:
    name: Hopelessly Lost
    art: 🌲
    fits: middle
    prompt: The path has stopped being where it was.
    scene: >-
      You have passed the same tree four times, and the last time it waved. The signposts have all been turned round
      by {villain}. It is getting dark, and something is keeping pace with you in the ferns.
    trouble: The ferns part. It was several somethings.
    kin: wild
    maps: [old-wood, meadow, maze]
    cast:
      - {name: the thing in the ferns, art: 👀, alive: true, called: [monster, animal, creature]}
      - {name: the waving tree, art: 🌳}
      - {name: the signpost, art: 🪧, called: [sign]}
    approaches:
      - name: Ask the tree
        words: [talk tree, wave tree]
        art: 🌳
        knack: nature
        success: {text: "Nobody has ever asked. It shows {hero} the way, and has a word with the brambles.",
          effects: [{do: scatter, to: foes}, {do: give, to: foes, status: immobile, turns: 1}]}
        failure: {text: "{Hero} asks the wrong tree, for a long time, while the wildlife gets into position.",
          effects: [{do: give, to: foes, status: keen, turns: 1}]}
      - name: Climb up for a look
        words: [climb]
        art: 🔭
        knack: agility
        success: {text: "From the top, {hero} can see the road, the ambush, and the bald patch on its leader.",
          effects: [{do: load}, {do: give, status: keen, turns: 3}]}
        failure: {text: "{Hero} meets every branch twice.", effects: [{do: drain, by: 2}]}
      - name: Make camp and keep watch
        words: [camp, tent, campfire, keep watch]
        art: 🏕️
        knack: nerve
        success: {text: "{Hero} stares down the dark all night, and everyone else sleeps like a pudding.",
          effects: [{do: boost, to: friends, stat: defense, by: 1}]}
        failure: {text: "{Hero} wakes everyone eleven times. Ten were a hedgehog.",
          effects: [{do: give, to: friends, status: sleepy, turns: 1}]}
  masquerade:
    name: In Disguise
    art: 🎭
    fits: middle
    prompt: The heroes must pass as somebody else.
    scene: >-
      Everyone who works for {villain} is at the staff party, and one of them has the key to the back door. You get
      in by saying that you are the entertainment. Unfortunately, you are on in two minutes.
    trouble: At the back, somebody holds up a WANTED poster and compares.
    kin: bandits
    maps: [stage, taproom, kitchen]
    cast:
      - {name: the audience, art: 🥳, alive: true, called: [crowd, guests, people, everyone]}
      - {name: the back door, art: 🚪, called: [key, lock]}
      - {name: the stage, art: 🎭, called: [curtain]}
    approaches:
      - name: Sing the sad one about the dog
        words: [sing, song]
        art: 🎤
        knack: charm
        success: {text: "By the last verse {hero} has them all sobbing too hard to see.",
          effects: [{do: give, to: foes, status: blind, turns: 2}]}
        failure: {text: "They came with things to throw, and {hero} gives them a reason.",
          effects: [{do: load, to: foes}, {do: give, status: taunting, turns: 2}]}
      - name: Saw a volunteer in half
        words: [magic trick, magic show]
        art: 🪄
        knack: craft
        success: {text: "{Hero} gets him into the box, locks it, and takes a bow. That is the trick.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "Both halves climb out. Nobody is more surprised than {hero}.", effects: [{do: summon}]}
      - name: Go through the cloakroom
        words: [cloakroom, coats, search pockets]
        art: 🧥
        knack: sneaking
        success: {text: "{Hero} finds the key, and leaves in somebody else’s much better coat.", effects: [{do: loot}, {do: guard, by: 2}]}
        failure: {text: "One of the fur coats is a guest.", effects: [{do: give, status: exhausted, turns: 2}]}
  riddle-door:
    name: The Riddling Door
    art: 🚪
    fits: middle
    prompt: Something in the way wants an answer.
    scene: >-
      The way on is through a library, and the library door has a face. “What has a spine but no bones, and is about
      to be very sorry it came?” it asks. It has been alone for some time.
    trouble: Inside, things are sliding off the shelves and stretching.
    kin: oddities
    maps: [gatehouse, library, stage]
    cast:
      - {name: the door, art: 🚪, alive: true, called: [face]}
      - {name: the lock, art: 🔒, called: [keyhole, hinges]}
      - {name: the library wall, art: 🧱, called: [window]}
    approaches:
      - name: Answer the riddle
        words: [answer, riddle]
        art: 💡
        knack: wits
        success: {text: "“A book,” says {hero}, “and you added the last part.” The door blushes, and recommends a good one.",
          effects: [{do: boost, to: friends, stat: special, by: 1}, {do: give, status: keen, turns: 2}]}
        failure: {text: "“Is it me?” says {hero}. “It is now,” says the door, and rings a little bell.",
          effects: [{do: summon, baddy: biting-book}]}
      - name: Oil its poor hinges
        words: [oil, hinges]
        art: 🛢️
        knack: craft
        success: {text: "“Ooh,” says the door. It opens for {hero} without a sound, and nobody inside looks up.",
          effects: [{do: give, to: friends, status: invisible, turns: 2}]}
        failure: {text: "That was the glue. The noise is astonishing.", effects: [{do: give, to: friends, status: deaf, turns: 1}]}
      - name: Go through the wall instead
        words: [break wall, smash wall]
        art: 🧱
        knack: muscle
        difficulty: impossible
        success: {text: "“That is cheating,” says the door, as {hero} and eight shelves land on the welcoming party.",
          effects: [{do: drain, to: foes, by: 2}]}
        failure: {text: "“Wrong,” says the door.", effects: [{do: give, status: stunned, turns: 1}]}
  mine-cart:
    name: No Brakes
    art: 🛒
    fits: middle
    prompt: Something is going much too fast, with the heroes on it.
    scene: >-
      They took {prize} down the old mine, so you borrow a cart. It is going splendidly until somebody asks what
      this lever is for, and holds it up. Ahead, the rails fork, and one fork is mostly air.
    trouble: The cart stops. You go on a little further, and land among the locals.
    kin: vermin
    maps: [cave-mouth, chasm, lava-steps]
    cast:
      - {name: the mine rat, art: 🐀, alive: true, called: [locals, miner]}
      - {name: the cart, art: 🛒, called: [minecart, brakes, wheels]}
      - {name: the lever, art: 🕹️, called: [rails, track]}
    approaches:
      - name: Brake with your boots
        words: [brake, stop cart, slow down, drag feet]
        art: 🥾
        knack: muscle
        success: {text: "Sparks fly. {Hero} parks it neatly, tips it over, and you have a fort.",
          effects: [{do: give, to: friends, status: warded}]}
        failure: {text: "{Hero} now has sandals.", effects: [{do: give, status: immobile, turns: 2}]}
      - name: Go faster and jump the gap
        words: [faster, jump gap]
        art: 🚀
        knack: nerve
        success: {text: "{Hero} leans forward. For three seconds you are birds. The cart lands on somebody.",
          effects: [{do: drain, to: strongest-foe, by: 4}, {do: give, to: strongest-foe, status: stunned, turns: 1}]}
        failure: {text: "{Hero} screams first, and then everyone has to.", effects: [{do: give, to: friends, status: exhausted, turns: 1}]}
      - name: Hit the points as you pass
        words: [points, switch track, steer]
        art: 🎯
        knack: agility
        success: {text: "Clang! {Hero} sends you round the back, where nobody is expecting anyone.",
          effects: [{do: give, to: foes, status: stunned, turns: 1}]}
        failure: {text: "{Hero} throws the only thing to hand, and misses.", effects: [{do: disarm, gear: melee}]}
  captive:
    name: Somebody in a Cage
    art: 🆘
    fits: middle
    prompt: A stranger needs help, and there is no time for it.
    scene: >-
      In a camp by the road hangs a cage, and in the cage sits the cook who used to work for {villain}. Her crime was
      lumpy gravy. She knows every back stair in the place, if you can get her down.
    trouble: The camp notices that its dinner is leaving.
    kin: bandits
    maps: [cactus-gulch, ruins, camp]
    cast:
      - {name: the cook, art: 🧑‍🍳, alive: true, called: [prisoner, lady, woman]}
      - {name: the sentry, art: 💂, alive: true, called: [guard, bandits]}
      - {name: the cage, art: 🔒, called: [lock, rope, bars]}
    approaches:
      - name: Creep in and pick the lock
        words: [pick lock, unlock]
        art: 🗝️
        knack: sneaking
        success: {text: "On the way out, she and {hero} stop to put something in the stew.",
          effects: [{do: give, to: foes, status: poisoned, turns: 2}]}
        failure: {text: "{Hero} gets into the cage very quietly indeed. It clicks.", effects: [{do: give, status: immobile, turns: 2}]}
      - name: Pose as the gravy inspector
        words: [inspector, disguise]
        art: 📋
        knack: charm
        success: {text: "{Hero} rules that lumps are in fashion. The cook is freed with apologies, and makes you all sandwiches.",
          effects: [{do: boost, to: friends, stat: defense, by: 1}]}
        failure: {text: "They make {hero} taste it.", effects: [{do: give, status: poisoned, turns: 3}]}
      - name: Stampede their ponies
        words: [stampede, ponies, horses]
        art: 🐴
        knack: nature
        success: {text: "{Hero} mentions a field of clover. One bandit is still holding the reins.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "The ponies stampede beautifully, in the direction of you.", effects: [{do: drain, to: friends, by: 1}]}
  blizzard:
    name: Foul Weather
    art: 🌨️
    fits: middle
    prompt: The sky itself is against them.
    scene: >-
      The only road to {villain} goes over the pass, and the snow is coming sideways. You find a row of frozen
      travellers pointing the way. They are very thin. You are almost sure that one just changed arms.
    trouble: With a noise like a drawer of spoons, the travellers shake off the snow.
    kin: bones
    maps: [high-pass, frozen-lake, cave-mouth]
    cast:
      - {name: the frozen traveller, art: 🥶, alive: true, called: [skeleton, people, man]}
      - {name: the snowdrift, art: ❄️, called: [snow, ice, snowball]}
    approaches:
      - name: Build a snow house
        words: [igloo, shelter, snow fort]
        art: 🛖
        knack: craft
        success: {text: "{Hero}’s has a porch. You come out warm, dry and slightly smug.",
          effects: [{do: give, to: friends, status: nimble, turns: 2}]}
        failure: {text: "It is a lovely roof, and {hero} is under all of it.", effects: [{do: give, status: stunned, turns: 1}]}
      - name: Work out where to shout
        words: [avalanche, shout, echo]
        art: 🏔️
        knack: wits
        success: {text: "{Hero} paces it out, and says “boo”. Half of the mountain sits down on the other side.",
          effects: [{do: drain, to: foes, by: 1}, {do: give, to: foes, status: immobile, turns: 1}]}
        failure: {text: "{Hero} forgot to carry the one.", effects: [{do: give, to: friends, status: blind, turns: 1}]}
      - name: Break a trail for the others
        words: [shovel, clear path, push snow]
        art: 🦣
        knack: muscle
        success: {text: "{Hero} goes through the drifts like a plough, and the rest stroll behind.",
          effects: [{do: give, to: friends, status: swift}, {do: give, to: friends, status: keen, turns: 1}]}
        failure: {text: "After an hour, {hero} meets a trail that somebody has already broken. It is a circle.",
          effects: [{do: give, status: exhausted, turns: 3}]}

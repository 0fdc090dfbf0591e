# {villain}, {prize} and {hero} are filled in. A result's effects happen as the next fight begins.
quests:
  rude-awakening:
    name: Rude Awakening
    art: ⛓️
    fits: beginning
    prompt: The heroes wake up somewhere that they did not go to sleep.
    scene: >-
      You set off at once, stop for one quick lemonade, and wake up in a cellar with the door locked. Your things
      are on a table outside. So is a jailer, doing a crossword, badly.
    trouble: The rest of the guards come back from lunch.
    kin: bandits
    maps: [cells, pillared-hall, gatehouse]
    cast:
      - {name: the jailer, art: 💂, alive: true, called: [guard, man]}
      - {name: the door, art: 🚪, called: [lock, bars, cell]}
      - {name: the table, art: 🪑, called: [things, stuff, weapons]}
    approaches:
      - name: Help with the crossword
        words: [crossword, puzzle]
        art: ✏️
        knack: wits
        success: {text: "“Seven down is OPEN THE DOOR,” says {hero}. It fits. The jailer is so pleased that he does, and goes home.",
          effects: [{do: slay, to: weakest-foe, by: 2}]}
        failure: {text: "{Hero} suggests a word. The jailer looks it up, turns red, and calls his big brother.",
          effects: [{do: boost, to: strongest-foe, by: 1}]}
      - name: Hook your things through the bars
        words: [hook, fish, reach through]
        art: 🪝
        knack: craft
        success: {text: "With two bootlaces and a bent spoon, {hero} fishes back every weapon, and the jailer’s arrows too.",
          effects: [{do: load, to: friends}]}
        failure: {text: "{Hero} hooks the table leg. Everything slides off, and one thing skitters a long way.",
          effects: [{do: disarm, gear: melee}]}
      - name: Take the door off
        words: [break door, smash door, kick door, bend bars]
        art: 🚪
        knack: muscle
        difficulty: impossible
        success: {text: "It comes away with a bit of the wall. {Hero} decides to keep it.",
          effects: [{do: give, status: tough}, {do: guard, to: friends, by: 2}]}
        failure: {text: "The door is fine. {Hero}’s shoulder would like a word.", effects: [{do: drain, by: 1}]}
  market-day:
    name: Market Day
    art: 🧺
    fits: beginning
    prompt: A crowd, a clue, and somebody who starts to run.
    scene: >-
      Somebody at the market must have seen {prize} go by. At the cheese stall, a shifty customer is paying with coins
      stamped with the face of {villain}. He sees you. He puts down the cheese.
    trouble: He whistles, and half of the shoppers throw off their shawls.
    kin: bandits
    maps: [courtyard, fountain, warehouse]
    cast:
      - {name: the shifty customer, art: 🕵️, alive: true, called: [man, thief]}
      - {name: the cheese seller, art: 🧑‍🌾, alive: true, called: [stallholder, shopkeeper, people, crowd]}
      - {name: the cheese stall, art: 🧀, called: [cheese, coins, market]}
    approaches:
      - name: Chase him over the awnings
        words: [chase, run after, catch him]
        art: 🏃
        knack: agility
        success: {text: "Boing, boing, boing. {Hero} lands on him, and is nicely warmed up.",
          effects: [{do: give, status: nimble, turns: 3}]}
        failure: {text: "The third awning is only painted on. {Hero} lands in the eggs.",
          effects: [{do: give, status: blind, turns: 1}]}
      - name: Get the stallholders on your side
        words: [stallholders, shoppers help, crowd help]
        art: 🍅
        knack: charm
        success: {text: "{Hero} admires everyone’s turnips. When trouble starts, the air is thick with them.",
          effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "{Hero} calls the marrow “a nice cucumber”. The stallholders lend the other side their pan lids.",
          effects: [{do: guard, to: foes, by: 1}]}
      - name: Pick his pocket
        words: [pickpocket, pocket, steal coins]
        art: 👛
        knack: sneaking
        success: {text: "{Hero} comes away with a shopping list, some fluff and something rather good.", effects: [{do: loot}]}
        failure: {text: "He keeps a mousetrap in there. Everybody hears about it.",
          effects: [{do: give, status: taunting, turns: 2}]}
  the-inn:
    name: A Stranger at the Inn
    art: 🍺
    fits: beginning
    prompt: Somebody knows the way, and wants something for it.
    scene: >-
      At the Slug and Lantern, an old woman in the corner knows the way to {villain}. She will tell it to anyone who
      impresses her. Nobody has since the year of the big pie. Under the floor, something is scratching.
    trouble: The floorboards pop up one by one. Somebody has been listening.
    kin: vermin
    maps: [taproom, kitchen, warehouse]
    cast:
      - {name: the old woman, art: 👵, alive: true, called: [lady, granny]}
      - {name: the landlord, art: 🧑‍🍳, alive: true, called: [barman, innkeeper]}
      - {name: the floor, art: 🪵, called: [floorboards, scratching]}
    approaches:
      - name: Arm-wrestle her
        words: [wrestle]
        art: 💪
        knack: muscle
        success: {text: "It takes an hour. “Not bad,” she says, and shows {hero} the trick with the elbow.",
          effects: [{do: boost, by: 1}]}
        failure: {text: "She does not even put down her knitting.", effects: [{do: give, status: exhausted, turns: 2}]}
      - name: Eat the Landlord’s Regret
        words: [eat pie]
        art: 🥧
        knack: nerve
        success: {text: "{Hero} eats the whole pie, even the part that blinks. After that, nothing can hurt.",
          effects: [{do: give, status: tough}]}
        failure: {text: "{Hero} gets as far as the crust.", effects: [{do: give, status: poisoned, turns: 2}]}
      - name: Find out what is scratching
        words: [scratching, listen floor, look under floor]
        art: 👂
        knack: nature
        success: {text: "{Hero} listens, counts the feet, and stands a barrel on exactly the right board.",
          effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
        failure: {text: "“Only the pipes,” says {hero}, and everyone takes their boots off.",
          effects: [{do: give, to: friends, status: immobile, turns: 1}]}
  toll-bridge:
    name: The Toll
    art: 🌉
    fits: beginning
    prompt: There is one way across, and it is not free.
    scene: >-
      The trail leads to a bridge with a brand-new sign. By order of {villain}, it is one gold piece a leg. The
      toll-keeper is a goose in a peaked cap. Behind it, the reeds are full of eyes.
    trouble: The goose blows its whistle. It did not need a whistle.
    kin: wild
    maps: [meadow, footbridge, duck-pond]
    cast:
      - {name: the goose, art: 🪿, alive: true, called: [keeper, duck, bird]}
      - {name: the bridge, art: 🌉}
      - {name: the sign, art: 🪧}
      - {name: the river, art: 🌊, called: [water, reeds]}
    approaches:
      - name: Cross on your hands
        words: [handstand, walk hands, cartwheel]
        art: 🤸
        knack: agility
        success: {text: "No legs, no toll. While the goose checks the rule book, {hero} is already in among them.",
          effects: [{do: hasten}]}
        failure: {text: "Upside down, everything falls out of {hero}’s pockets.", effects: [{do: disarm, gear: ranged}]}
      - name: Argue with the sign
        words: [argue, read sign]
        art: 🪧
        knack: wits
        success: {text: "{Hero} points out that the guards have legs too, and have been here all week. They start counting, horrified.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "The goose adds a charge for arguing, and sends for a colleague to collect it.",
          effects: [{do: summon, baddy: goose}]}
      - name: Offer it some bread
        words: [bread, feed]
        art: 🍞
        knack: nature
        success: {text: "{Hero} knows that peas are better for them. One of the guards is deeply touched.",
          effects: [{do: give, to: weakest-foe, status: hypnotized, turns: 2}]}
        failure: {text: "They eat the bread. Now they are just as cross, and have more energy.",
          effects: [{do: give, to: foes, status: swift}]}
  shipwreck:
    name: Washed Up
    art: ⛵
    fits: beginning
    prompt: The journey goes wrong almost at once.
    scene: >-
      The quickest way after {prize} is by boat, says the man who sells you the boat. It lasts until the first wave.
      Now you are bobbing towards a beach, where a row of small metal things is ticking.
    trouble: The ticking stops. All together, they turn to face you.
    kin: oddities
    maps: [deck, rock-pools, ruins]
    cast:
      - {name: the ticking crowd, art: 🦀, alive: true, called: [crabs, robots, metal]}
      - {name: the wreck, art: ⛵, called: [boat, ship]}
      - {name: the surf, art: 🌊, called: [sea, waves, water, beach]}
    approaches:
      - name: Make a raft of the wreck
        words: [raft, build boat, fix boat]
        art: 🛶
        knack: craft
        success: {text: "{Hero}’s raft is better than the boat was. On land, it comes apart into shields.",
          effects: [{do: guard, to: friends, by: 3}]}
        failure: {text: "{Hero} builds a very good anchor.", effects: [{do: disarm, gear: armor}]}
      - name: Dive for the cargo
        words: [dive, cargo, underwater]
        art: 🤿
        knack: nerve
        success: {text: "Down in the green dark, {hero} trades stares with an eel and wins.", effects: [{do: loot}]}
        failure: {text: "{Hero} comes up with nothing but two ears full of sea.", effects: [{do: give, status: deaf, turns: 2}]}
      - name: Ride in on the biggest wave
        words: [surf, ride wave]
        art: 🌊
        knack: nature
        success: {text: "{Hero} counts to the seventh wave. It sets you down gently and lands on everyone else.",
          effects: [{do: drain, to: foes, by: 1}, {do: push, to: foes}]}
        failure: {text: "It was the sixth wave.", effects: [{do: drain, to: friends, by: 1}]}
  graveyard:
    name: Ask the Dead
    art: 🪦
    fits: beginning
    prompt: The only witness has been dead for years.
    scene: >-
      The thieves cut through the churchyard, so the only witness is Old Mrs Crumb, who died in the spring before
      last. She is happy to chat. But please keep it down, she says. The neighbours are light sleepers.
    trouble: All along the row, lids begin to slide.
    kin: bones
    maps: [stone-circle, crypt, pillared-hall]
    cast:
      - {name: Old Mrs Crumb, art: 👻, alive: true, called: [ghost, lady, woman]}
      - {name: the biggest tomb, art: 🪦, called: [grave, coffin, lid, neighbours]}
    approaches:
      - name: Ask after her grandchildren
        words: [grandchildren, family]
        art: 💐
        knack: charm
        success: {text: "Two hours later, {hero} knows the way, and what each of the neighbours is ashamed of.",
          effects: [{do: give, to: friends, status: keen, turns: 2}]}
        failure: {text: "“You look well,” says {hero}. There is a very long silence, and then a very small curse.",
          effects: [{do: boost, stat: defense, by: -1}]}
      - name: Tie the neighbours’ toes together
        words: [toes, tie feet, shoelaces]
        art: 🦶
        knack: sneaking
        success: {text: "{Hero} goes from box to box with a ball of string, not even breathing.",
          effects: [{do: give, to: foes, status: immobile, turns: 2}]}
        failure: {text: "One of them is ticklish.", effects: [{do: summon, baddy: odd-bones}]}
      - name: Put a slab on the biggest tomb
        words: [slab, block tomb, sit coffin, sit tomb]
        art: 🪨
        knack: muscle
        success: {text: "{Hero} adds a stone angel on top, for luck. Muffled complaints follow.",
          effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
        failure: {text: "{Hero} finds somewhere to put the slab down. It is a foot.",
          effects: [{do: give, status: immobile, turns: 2}]}

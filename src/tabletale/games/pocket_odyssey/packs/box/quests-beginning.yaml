# {villain}, {prize} and {hero} are filled in. A result's effects happen as the next fight begins.
quests:
  rude-awakening:
    name: Rude Awakening
    art: ⛓️
    fits: beginning
    prompt: The heroes wake up somewhere that they did not go to sleep.
    scene: >-
      You swear a mighty oath to bring back {prize}, drink to it at the first tavern, and wake up in irons. The
      lemonade was sent over by {villain}. Your weapons are on a table outside the cell. So is a jailer, doing a
      crossword, badly.
    trouble: Boots on the stair! The rest of the watch is back, and has drawn its cutlasses to save time.
    won: You lock the watch in its own dungeon, and post the key to the magistrate.
    lost: You leave by the rubbish chute, at speed, and call it an escape.
    quiet: You stroll out of the front gate, and are saluted.
    leads: >-
      The prisoner from the next cell comes too. Old Tunnels dug under the guardroom by mistake, and heard where
      the loot was bound: {next}.
    ally:
      name: Old Tunnels
      art: 🧔
      middle: >-
        “Nineteen years I dreamed of the outside,” says Old Tunnels. “I had remembered it as safer.”
      end: >-
        “I could have you in there by a tunnel,” whispers Old Tunnels. “Give me until you are forty.”
      farewell: Old Tunnels is given a fine house with a dozen doors, and leaves it every morning by the floor.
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
        finishes: true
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
      Somebody at the market must have seen {prize} go by. At the cheese stall, a man in a very large cloak is
      paying with coins that bear the face of {villain}. Your eyes meet. Slowly, he puts down the cheese.
    trouble: He whistles, and half of the grandmothers in the square throw off their shawls and draw steel.
    won: The last ruffian is rolled out of town inside a cheese. His orders flutter down behind him.
    lost: You wake under a heap of cabbages. The ruffians have gone, but one has dropped his orders.
    quiet: He never does get to whistle, and his orders are now in your glove.
    leads: >-
      They are in thieves’ code. An orange-seller named Pepita reads them at a glance, for no reason that she will
      give. They say to make for {next}.
    ally:
      name: Pepita
      art: 💃
      middle: >-
        “I have never been here in my life,” says Pepita. “Mind the third step. And if anyone asks, I am my
        sister.”
      end: >-
        “Very well, I was Queen of the Thieves,” says Pepita. “Briefly. This is the one who stole my hat. Leave me
        a piece.”
      farewell: Pepita kisses you all goodbye, and next day posts back your purses with a very nice note.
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
        finishes: true
        success: {text: "{Hero} comes away with a false beard, a spare false beard and something rather good.", effects: [{do: loot}]}
        failure: {text: "He keeps a mousetrap in there. Everybody hears about it.",
          effects: [{do: give, status: taunting, turns: 2}]}
  the-inn:
    name: A Stranger at the Inn
    art: 🍺
    fits: beginning
    prompt: Somebody knows the way, and wants something for it.
    scene: >-
      Only one soul alive knows the way to {villain}: Admiral Gannet, aged ninety, who holds the best chair at the
      Slug and Lantern against all comers. She will tell whoever impresses her. Nobody has since the war. Under
      the floor, something is scratching.
    trouble: The floorboards fly up like hatches. Spies, and every one of them armed to the whiskers!
    won: >-
      “Sloppy,” says the Admiral, stepping over the fallen, “but I liked the bit with the stool.”
    lost: The Admiral fishes you out of the horse trough with her stick. “You will plainly need supervising.”
    quiet: The Admiral leads you out by the back, leaving the spies to listen to an empty room.
    leads: She has her chair fitted with wheels, points her ear trumpet at the horizon, and sets a course for {next}.
    ally:
      name: Admiral Gannet
      art: 👵
      middle: >-
        “I took this place once with four men and a goat,” says the Admiral. “The goat got the medal.”
      end: >-
        “There is the enemy,” says the Admiral. “I shall want a steep slope and a good push.”
      farewell: >-
        Admiral Gannet mentions you in dispatches. The word that she uses is “adequate”, and it is the highest
        that she has.
    kin: vermin
    maps: [taproom, kitchen, warehouse]
    cast:
      - {name: the Admiral, art: 👵, alive: true, called: [old woman, lady, granny]}
      - {name: the landlord, art: 🧑‍🍳, alive: true, called: [barman, innkeeper]}
      - {name: the floor, art: 🪵, called: [floorboards, scratching]}
    approaches:
      - name: Arm-wrestle her
        words: [wrestle]
        art: 💪
        knack: muscle
        success: {text: "It takes an hour. “Not bad,” she says, and shows {hero} the trick with the elbow.",
          effects: [{do: boost, by: 1}]}
        failure: {text: "She does not even put down her telescope.", effects: [{do: give, status: exhausted, turns: 2}]}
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
      - name: Tell her a taller tale than hers
        words: [story, tale, boast, brag]
        art: 🐋
        knack: charm
        finishes: true
        success: {text: "{Hero} gets as far as the second whale. The Admiral weeps with envy, and even the floor has stopped to listen.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "“I know,” she says. “I was there. You weren’t.”",
          effects: [{do: give, status: taunting, turns: 2}]}
  toll-bridge:
    name: The Toll
    art: 🌉
    fits: beginning
    prompt: There is one way across, and it is not free.
    scene: >-
      You gallop after {prize} as far as the river, where a brand-new sign says that by order of {villain} it is
      one gold piece a leg. The toll-keeper is a swan with a sabre. Behind it, the reeds are full of eyes.
    trouble: >-
      “Stand and deliver!” cries the swan, and the reeds stand.
    won: The bridge is yours. You declare it free for ever, and a hedgehog goes over twice.
    lost: You cross the river after all, underneath the bridge, and rather faster than you meant to.
    quiet: The barrier goes up, and not one leg is paid for.
    leads: >-
      On the far bank waits Sir Hundred, a centipede knight who has been saving up to go home. He saw the thieves
      go by, and vows to guide you to {next}.
    ally:
      name: Sir Hundred
      art: 🐛
      middle: >-
        “I shall put my best foot forward,” says Sir Hundred. “Bear with me. It is somewhere near the back.”
      end: >-
        “I have never once run away,” says Sir Hundred. “By the time all of me has turned round, it is over.”
      farewell: You walk Sir Hundred home over the bridge. He is awarded the Order of the Garter, fifty pairs.
    kin: wild
    maps: [meadow, footbridge, duck-pond]
    cast:
      - {name: the swan, art: 🦢, alive: true, called: [keeper, goose, duck, bird]}
      - {name: the bridge, art: 🌉}
      - {name: the sign, art: 🪧}
      - {name: the river, art: 🌊, called: [water, reeds]}
    approaches:
      - name: Cross on your hands
        words: [handstand, walk hands, cartwheel]
        art: 🤸
        knack: agility
        success: {text: "No legs, no toll. While the swan checks the rule book, {hero} is already in among them.",
          effects: [{do: hasten}]}
        failure: {text: "Upside down, everything falls out of {hero}’s pockets.", effects: [{do: disarm, gear: ranged}]}
      - name: Argue with the sign
        words: [argue, read sign]
        art: 🪧
        knack: wits
        finishes: true
        success: {text: "{Hero} points out that the guards have legs too, and have been here all week. They start counting, horrified.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "The swan adds a charge for arguing, and sends for a colleague to collect it.",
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
      The thieves have put to sea with {prize}, so you buy the fastest ship in port from a man who is already
      running. She lasts until the first wave. Now you are bobbing towards a beach, where a row of small metal
      sentries is ticking.
    trouble: The ticking stops. All together, they turn, and present claws.
    won: Springs and cogs are still pattering down as you claim the beach for the Crown.
    lost: The sentries put you back in the sea. It puts you back on a different beach.
    quiet: You are over the dunes before the sentries have struck the quarter.
    leads: >-
      A castaway otter called Bosun Brine has logged every passing keel for six years. The thieves landed at dawn,
      she says, and asked the way to {next}.
    ally:
      name: Bosun Brine
      art: 🦦
      middle: >-
        “Day two thousand and four,” says Bosun Brine, writing. “Rescued. Beginning to miss the island.”
      end: >-
        “Last entry,” says Bosun Brine. “Wind fair, odds dreadful, company excellent.”
      farewell: Bosun Brine publishes her log. It is two thousand pages of “nothing”, and then you.
    kin: oddities
    maps: [rock-pools, ruins, cactus-gulch]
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
      - name: Drift ashore disguised as wreckage
        words: [hide, driftwood, seaweed, pretend wreck]
        art: 🪵
        knack: sneaking
        finishes: true
        success: {text: "{Hero} drapes everyone in weed, and tells them to think like planks. The sentries step over you.",
          effects: [{do: give, to: friends, status: invisible, turns: 2}]}
        failure: {text: "All goes well until one of the planks sneezes.",
          effects: [{do: give, to: foes, status: keen, turns: 1}]}
  graveyard:
    name: Ask the Dead
    art: 🪦
    fits: beginning
    prompt: The only witness has been dead for years.
    scene: >-
      The thieves cut through the churchyard at midnight, so your only witness is Mad Meg Crumb, the highwaywoman,
      who has been dead for sixty years. She is delighted to be asked. But keep it down, she says. She robbed most
      of the neighbours.
    trouble: All along the row, lids begin to slide. The neighbours were buried with their swords.
    won: You tuck the neighbours back in, in roughly the right order.
    lost: You go over the churchyard wall, pursued by several generations.
    quiet: You tiptoe out by the lychgate, and the neighbours rest in peace.
    leads: >-
      Meg heard the thieves speak of {next}. She has not had a gallop since her funeral, so she whistles up what
      is left of her horse.
    ally:
      name: Mad Meg
      art: 🏇
      middle: >-
        “Your money or your life!” Meg tells a gatepost, happily. “Sorry. I have no use for either, but it keeps
        my voice in.”
      end: >-
        “Do not be afraid, my ducks,” says Meg. “I have tried the worst that can happen, and it is mainly
        draughty.”
      farewell: Mad Meg gets home just before cockcrow, and has her headstone changed to say BACK SOON.
    kin: bones
    maps: [stone-circle, crypt, pillared-hall]
    cast:
      - {name: Mad Meg, art: 🏇, alive: true, called: [ghost, lady, woman]}
      - {name: the biggest tomb, art: 🪦, called: [grave, coffin, lid, neighbours]}
    approaches:
      - name: Ask after her grandchildren
        words: [grandchildren, family]
        art: 💐
        knack: charm
        finishes: true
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
  duel-at-dawn:
    name: Pistols at Dawn
    art: 🤺
    fits: beginning
    prompt: A matter of honour, at the worst possible time.
    scene: >-
      Dashing out after {prize}, you tread on the cloak of Don Ortiz, who has fought two hundred duels and enjoyed
      them all. He demands satisfaction. You notice that his seconds, thirds and fourths are all in the pay of
      {villain}. He has not.
    trouble: Don Ortiz counts to ten. His seconds charge on four.
    won: >-
      “They cheated!” gasps Don Ortiz, who has only just turned round.
    lost: Don Ortiz turns round to find you flat and his seconds gone, along with his horse.
    quiet: The seconds slink off, so crossly that a letter drops from one sleeve. Don Ortiz reads it, and goes white.
    leads: >-
      To be used by {villain}! His honour will not bear it. He knows where those rogues take their orders, and he
      marches you towards {next}.
    ally:
      name: Don Ortiz
      art: 🕺
      middle: >-
        “That rock is looking at me,” says Don Ortiz. “No, go on. I shall deal with it on the way back.”
      end: >-
        “I have brought a glove for the slapping,” says Don Ortiz. “For this one, I have put a horseshoe in it.”
      farewell: Don Ortiz says that you still owe him a duel, and proposes a date in ninety years.
    kin: bandits
    maps: [meadow, ruins, courtyard]
    cast:
      - {name: Don Ortiz, art: 🕺, alive: true, called: [duellist, man, don]}
      - {name: the case of pistols, art: 💼, called: [guns, pistol]}
      - {name: the cloak, art: 🧣, called: [cape]}
    approaches:
      - name: Apologise magnificently
        words: [sorry, apologise, compliment cloak]
        art: 🌹
        knack: charm
        finishes: true
        success: {text: "{Hero} begs pardon of the Don, the cloak and the sheep that it came from. He sobs, and tells his seconds to take the day off.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "“It was a horrid cloak anyway,” {hero} finishes, and hears it too late.",
          effects: [{do: boost, to: strongest-foe, by: 1}]}
      - name: Take the ten paces at a sprint
        words: [paces, run, sprint]
        art: 👣
        knack: agility
        success: {text: "By “three”, {hero} is behind the seconds, and has had time to choose one.",
          effects: [{do: hasten}]}
        failure: {text: "{Hero} takes nine splendid paces. The tenth is a ditch.",
          effects: [{do: give, status: immobile, turns: 2}]}
      - name: Offer to load the pistols
        words: [load, pistols, gunpowder]
        art: 🧨
        knack: craft
        success: {text: "{Hero} loads yours with powder, and theirs with pepper.",
          effects: [{do: load, to: friends}, {do: give, to: foes, status: blind, turns: 1}]}
        failure: {text: "{Hero} looks down the barrel to see what the matter is.",
          effects: [{do: give, status: blind, turns: 2}]}
  runaway-coach:
    name: Follow That Coach
    art: 🐎
    fits: beginning
    prompt: The thieves have a head start, and the only transport is unsuitable.
    scene: >-
      A black coach is thundering out of town with {prize} on the roof. You leap onto the next vehicle and cry
      “Follow that!” It is a milk float. The horse, Buttermilk, has waited all her life for somebody to say it.
      Ahead, the coach drops off a rearguard.
    trouble: The rearguard swarms over the churns, with knives between its teeth.
    won: You leave the rearguard in a ditch, lightly creamed.
    lost: The float turns over, and the rearguard rides off on the wheels.
    quiet: You rattle through the ambush at a steady clink.
    leads: >-
      The coach is out of sight, but Buttermilk has delivered to every door in the county, and knows that this
      road goes only to {next}.
    ally:
      name: Buttermilk
      art: 🐴
      middle: >-
        “Two pints and a small yoghurt, this place,” says Buttermilk. “Never tips. Show them no mercy.”
      end: >-
        “My grandsire was a warhorse,” says Buttermilk, pawing the ground. “Somebody hold my bottles.”
      farewell: Buttermilk goes back to the round. It now takes four minutes, and everyone gets butter.
    kin: vermin
    maps: [old-wood, footbridge, meadow]
    cast:
      - {name: Buttermilk, art: 🐴, alive: true, called: [horse, pony]}
      - {name: the rearguard, art: 🐁, alive: true, called: [guards, rats, mice]}
      - {name: the milk churns, art: 🥛, called: [milk, cart, float]}
    approaches:
      - name: Deliver their milk
        words: [deliver milk, milkman, pretend delivery]
        art: 🥛
        knack: wits
        finishes: true
        success: {text: "Nobody ambushes the milk. {Hero} leaves them two pints and a bill.",
          effects: [{do: give, to: foes, status: sleepy, turns: 1}]}
        failure: {text: "They want to know why the milk is carrying so many swords.",
          effects: [{do: load, to: foes}]}
      - name: Stand on the horse
        words: [stand horse, ride, leap horse]
        art: 🎠
        knack: agility
        success: {text: "{Hero} rides into battle on one leg, hair streaming. There will be a statue.",
          effects: [{do: give, status: keen, turns: 3}]}
        failure: {text: "The bridge is five feet high. So, until now, was the view.",
          effects: [{do: give, status: stunned, turns: 1}]}
      - name: Roll the churns at them
        words: [roll churns, throw milk, butter]
        art: 🧈
        knack: muscle
        success: {text: "After that ride it is all butter. {Hero} spreads the road from hedge to hedge.",
          effects: [{do: give, to: foes, status: immobile, turns: 2}]}
        failure: {text: "It is uphill. The churns think it over, and come back.",
          effects: [{do: drain, to: friends, by: 1}]}
  framed:
    name: Wanted
    art: 📜
    fits: beginning
    prompt: The heroes are blamed for the crime.
    scene: >-
      By noon your faces are on every wall: WANTED, for stealing {prize}. The noses are an outrage. Only {villain}
      could have had them printed so fast. Now Constable Pym has you cornered on the town hall roof, and the
      bounty hunters are on the stairs.
    trouble: The door bursts open. They have brought a sack for each of you, with your name on.
    won: You hand the bounty hunters in, and there turns out to be a bounty on them.
    lost: They get you into the sacks, but fall out over the reward, and you hop away.
    quiet: The bounty hunters trudge off to look for somebody with those noses.
    leads: >-
      Constable Pym reads the printer’s name on the poster: “Deliver the bill to {next}.” He arrests you anyway,
      and says that you had better all go there.
    ally:
      name: Constable Pym
      art: 👮
      middle: >-
        “You are still under arrest,” says Constable Pym. “But I am a bit frightened, so could you go first?”
      end: >-
        “I hereby un-arrest you,” says Constable Pym, “and I never saw whatever you are about to do.”
      farewell: Constable Pym is made a sergeant. New posters go up, saying NOT WANTED, which is kindly meant.
    kin: bandits
    maps: [gatehouse, fountain, courtyard]
    cast:
      - {name: Constable Pym, art: 👮, alive: true, called: [police, policeman, officer]}
      - {name: the poster, art: 📜, called: [picture, paper]}
      - {name: the bunting, art: 🎏, called: [flags, rope]}
    approaches:
      - name: Point out that the noses are wrong
        words: [noses, not us, innocent, alibi]
        art: 👃
        knack: wits
        finishes: true
        success: {text: "{Hero} stands sideways next to the poster. The Constable measures twice, and shouts down that it is some other desperadoes.",
          effects: [{do: slay, to: weakest-foe, by: 2}]}
        failure: {text: "The Constable thanks {hero}, and corrects the poster.",
          effects: [{do: give, status: taunting, turns: 3}]}
      - name: Swing away on the bunting
        words: [swing, bunting, zip]
        art: 🎏
        knack: agility
        success: {text: "{Hero} crosses the square in one glorious arc, collecting a flagpole on the way.",
          effects: [{do: boost, by: 1}]}
        failure: {text: "It was put up for a fete, by a vicar.",
          effects: [{do: drain, by: 2}]}
      - name: Live up to the poster
        words: [look dangerous, roar, desperado]
        art: 😈
        knack: nerve
        success: {text: "“ARMED AND DANGEROUS,” reads {hero}, slowly, smiling. The footsteps on the stairs lose heart.",
          effects: [{do: give, to: foes, status: scared, turns: 1}]}
        failure: {text: "{Hero} laughs a wicked laugh, and swallows a fly.",
          effects: [{do: give, status: exhausted, turns: 2}]}
  map-shop:
    name: Half a Map
    art: 🗺️
    fits: beginning
    prompt: The clue is for sale, and somebody else is bidding.
    scene: >-
      There is one chart that shows where {villain} lies low, and it is Lot 40 at the Smugglers’ Auction. You have
      ninepence. It is tattooed on Lot 40, whose name is Big Inigo, and who would like to go to a good home. The
      other bidders are ticking.
    trouble: >-
      “Going, going,” says the auctioneer, and gets under the desk.
    won: Lots 41 to 60 are the other bidders, sold as parts.
    lost: You are thrown out with the unsold goods. Luckily, in the muddle, so is Lot 40.
    quiet: You walk out with Lot 40, and nobody raises so much as an eyebrow, in case it counts.
    leads: >-
      Big Inigo takes off his shirt, and you hold him the right way up. The dotted line runs round his ribs to
      {next}.
    ally:
      name: Big Inigo
      art: 🏋️
      middle: >-
        “We are just under my left shoulder,” says Big Inigo. “I should warn you that the next part is ticklish.”
      end: >-
        “This is the X,” says Big Inigo. “I have never seen it before. It is in the middle of my back.”
      farewell: Big Inigo has your portraits added, in the last free space, behind the knee.
    kin: oddities
    maps: [warehouse, stage, library]
    cast:
      - {name: the auctioneer, art: 🧑‍⚖️, alive: true, called: [seller, man]}
      - {name: Big Inigo, art: 🏋️, alive: true, called: [sailor, tattoo, map]}
      - {name: the gavel, art: 🔨, called: [hammer, desk]}
    approaches:
      - name: Talk the price down
        words: [haggle, bid, bargain, fake]
        art: 🪙
        knack: charm
        finishes: true
        success: {text: "{Hero} wonders aloud whether it is a copy, and whether it has woodworm. Sold, for eightpence.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "{Hero} scratches an ear, and has bought a stuffed walrus. It has to be carried.",
          effects: [{do: give, status: immobile, turns: 2}]}
      - name: Wind the other bidders backwards
        words: [wind, key, clockwork]
        art: 🗝️
        knack: craft
        success: {text: "{Hero} goes along the row with a spanner. They start bidding less and less.",
          effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "{Hero} has wound them right up.",
          effects: [{do: give, to: foes, status: swift}]}
      - name: Pick him up and run
        words: [carry, lift, grab inigo]
        art: 🏋️
        knack: muscle
        difficulty: impossible
        success: {text: "Nobody has carried Inigo since he was two. He is so moved that he holds the door shut behind you with one foot.",
          effects: [{do: give, to: friends, status: warded}]}
        failure: {text: "{Hero} takes a good grip, heaves, and goes a little way into the floor.",
          effects: [{do: drain, by: 1}]}
  opera:
    name: A Night at the Opera
    art: 🎼
    fits: beginning
    prompt: The handover is happening in public, and nobody may make a sound.
    scene: >-
      Your informant says that {prize} will change hands tonight in Box Five, during the loud part. You arrive by
      the skylight, in evening dress. Below, the great Madame Fortissima is filling her lungs, and the agents of
      {villain} are rustling in the dark.
    trouble: >-
      The cymbals crash, and Box Five comes over the rail. The audience thinks that it is the best opera for
      years.
    won: You take five curtain calls, and the losers are swept up with the roses.
    lost: You are dropped into the orchestra, and have to be got out of the tuba.
    quiet: You slip out at the interval, while Box Five is still looking for its hats.
    leads: >-
      The goods have already gone on to {next}. Madame Fortissima is coming too. Box Five talked during her aria,
      and she means to have a word.
    ally:
      name: Madame Fortissima
      art: 🧑‍🎤
      middle: >-
        “I shall be as quiet as a mouse,” says Madame Fortissima, and some distant rooks take off.
      end: >-
        “It is not over,” says Madame Fortissima, loosening her collar, “until I say so, in F sharp.”
      farewell: Madame Fortissima makes an opera of it all. She plays every one of you.
    kin: bones
    maps: [pillared-hall, stage, library]
    cast:
      - {name: Madame Fortissima, art: 🧑‍🎤, alive: true, called: [singer, diva, lady]}
      - {name: the usher, art: 🤵, alive: true, called: [man, agents]}
      - {name: the chandelier, art: 💡, called: [light, rope]}
    approaches:
      - name: Sell ices in Box Five
        words: [ice cream, usher, eavesdrop, listen]
        art: 🍨
        knack: sneaking
        finishes: true
        success: {text: "{Hero} hears the whole plot, and makes four shillings.",
          effects: [{do: loot}]}
        failure: {text: "They all want the strawberry, and {hero} has eaten it.",
          effects: [{do: give, to: foes, status: keen, turns: 1}]}
      - name: Ride the chandelier
        words: [chandelier, swing]
        art: 💡
        knack: agility
        success: {text: "It is what chandeliers are for. {Hero} goes through Box Five like a comet with candles.",
          effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "{Hero} swings out, swings back, swings out a bit less, and hangs there for all of Act Two.",
          effects: [{do: give, status: stunned, turns: 1}]}
      - name: Join in the duet
        words: [sing, duet]
        art: 🎶
        knack: nerve
        success: {text: "{Hero} and Madame go for the top note together. Every monocle in Box Five explodes.",
          effects: [{do: give, to: foes, status: blind, turns: 2}]}
        failure: {text: "{Hero} is standing just in front of her when it comes.",
          effects: [{do: give, status: deaf, turns: 2}]}
  press-gang:
    name: All Aboard
    art: ⚓
    fits: beginning
    prompt: The heroes have been recruited by the wrong side.
    scene: >-
      You ask at the docks about {prize}, and are told to sign here for the answer. You have joined the navy of
      {villain}. It is one ship, crewed by the beasts of the field, and none of them likes it. The cabin boy
      whispers that the captain’s orders are in the desk.
    trouble: >-
      “Mutiny!” bellows the mate, who has been hoping for one all week.
    won: You make the officers walk the plank. The ship is still tied up, so they walk it into town.
    lost: You are keelhauled, but the ship is so small that you just swim ashore.
    quiet: You lower a boat, and resign by note.
    leads: >-
      The cabin boy, Sprat, has hidden the orders by learning them and eating them. They say that the cargo went
      overland, by way of {next}.
    ally:
      name: Sprat
      art: 🧒
      middle: >-
        “There was a bit about this place,” says Sprat. “It said ‘whatever you do, don’t’, and then there was
        gravy on it.”
      end: >-
        “When I grow up I want to be just like you,” says Sprat. “Only with a plan.”
      farewell: Sprat is given the ship. He is the youngest captain afloat, and has to be in port by seven.
    kin: wild
    maps: [warehouse, deck, rock-pools]
    cast:
      - {name: the first mate, art: 🦬, alive: true, called: [captain, officer, crew]}
      - {name: the cabin boy, art: 🧒, alive: true, called: [boy, child]}
      - {name: the desk, art: 🗄️, called: [orders, drawer, cabin]}
    approaches:
      - name: Swab your way into the cabin
        words: [mop, swab, clean, steal orders]
        art: 🧹
        knack: sneaking
        finishes: true
        success: {text: "Nobody looks at a mop. {Hero} does the deck, the door, the desk and the inside of the drawer.",
          effects: [{do: loot}]}
        failure: {text: "{Hero} does it so well as to be given the whole ship.",
          effects: [{do: give, status: exhausted, turns: 2}]}
      - name: Cut the mainsail down
        words: [sail, cut rope, rigging]
        art: ⛵
        knack: craft
        success: {text: "{Hero} picks one rope out of two hundred. Half an acre of canvas lands on the watch.",
          effects: [{do: give, to: foes, status: blind, turns: 1}, {do: give, to: foes, status: immobile, turns: 1}]}
        failure: {text: "It is the rope that {hero} is standing on.",
          effects: [{do: disarm, gear: melee}]}
      - name: Steer for the choppy water
        words: [steer, wheel, waves, seasick]
        art: 🌊
        knack: nature
        success: {text: "{Hero} finds a nice cross-swell. They are land animals, and it shows.",
          effects: [{do: give, to: foes, status: poisoned, turns: 2}]}
        failure: {text: "So, it turns out, is {hero}.",
          effects: [{do: give, status: poisoned, turns: 3}]}

quests:
  lost:
    name: Hopelessly Lost
    art: 🌲
    fits: middle
    prompt: The path has stopped being where it was.
    scene: >-
      You plunge into Widdershins Wood, and pass the same tree four times. The last time, it waves. Every signpost
      has been turned round by {villain}, night is coming on, and something is keeping pace with you in the ferns.
    trouble: The ferns part. It is several somethings, and they have been practising.
    place: Widdershins Wood
    won: The somethings flee, and you simply follow them out.
    lost: You are chased in a straight line, which is the first that you have managed all day.
    quiet: You step out of the trees at sunrise, with the ambush still crouching somewhere behind you.
    leads: >-
      At the edge of the wood lies the one signpost that {villain} took the trouble to chop down. It points to
      {next}.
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
        success: {text: "It is thrilled to be asked. It shows {hero} the way, and has a word with the brambles.",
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
        success: {text: "{Hero} stares down the dark all night, and everyone else sleeps like a cannonball.",
          effects: [{do: boost, to: friends, stat: defense, by: 1}]}
        failure: {text: "{Hero} calls “To arms!” eight times. Seven were a hedgehog.",
          effects: [{do: give, to: friends, status: sleepy, turns: 1}]}
      - name: Go wherever the signs say not to
        words: [opposite, wrong way, signpost, backwards]
        art: 🪧
        knack: wits
        finishes: true
        anyway: It gets bored there, and comes to look for you.
        success: {text: "{Hero} follows CERTAIN DOOM, and then NOT THIS WAY. The ambush is left waiting at SHORT CUT.",
          effects: [{do: give, to: foes, status: stunned, turns: 1}]}
        failure: {text: "One of the signs was honest. It said BOG.",
          effects: [{do: give, to: friends, status: immobile, turns: 1}]}
  masquerade:
    name: In Disguise
    art: 🎭
    fits: middle
    prompt: The heroes must pass as somebody else.
    scene: >-
      Every cut-throat who works for {villain} is at the Henchmen’s Ball, and one of them has the key that you
      need. You get past the door by saying that you are the entertainment. Splendid, says the door. You are on in
      two minutes.
    trouble: At the back, somebody holds up a WANTED poster, and looks from it to you. Sixty masks come off.
    place: the Henchmen’s Ball
    won: You fight them to a waltz, and are the last couple standing. The key is the prize.
    lost: You are thrown out through a window, followed by everything to hand. One of the things is the key.
    quiet: You leave before the unmasking, with the key and two invitations to dance.
    leads: >-
      It has a label on it, in the handwriting of {villain}: “If found, on no account bring to {next}.”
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
        finishes: true
        anyway: The coat’s owner is at the door, and takes back the key.
        success: {text: "{Hero} finds the key, and leaves in somebody else’s much better coat.", effects: [{do: loot}, {do: guard, by: 2}]}
        failure: {text: "One of the fur coats is a guest.", effects: [{do: give, status: exhausted, turns: 2}]}
  riddle-door:
    name: The Riddling Door
    art: 🚪
    fits: middle
    prompt: Something in the way wants an answer.
    scene: >-
      Every plot that {villain} ever hatched was looked up first in the Forbidden Library. Its door has a face.
      “What has a spine but no bones, and is about to be very sorry it came?” it asks. It has been alone for some
      time.
    trouble: Inside, things are sliding off the shelves and drawing their paper knives.
    place: the Forbidden Library
    won: You shelve the last of them under D, for Defeated, and open the loans book.
    lost: You are stamped, and put out through the returns slot, clutching a page of the loans book.
    quiet: Nothing on the shelves cares to start anything. You stroll to the desk, and open the loans book.
    leads: >-
      “Gloating for Beginners” is three weeks overdue, and {villain} has asked for reminders to be sent to {next}.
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
        finishes: true
        anyway: Then it swings open. It never said that the books would be pleased.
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
      The tracks of {prize} run down into the Dead Loss Mine, so you commandeer a cart. It is going splendidly
      until somebody asks what this lever is for, and holds it up. Ahead the rails fork, and one fork is mostly
      air.
    trouble: However you meant to arrive, it is among the locals, who have pickaxes.
    place: the Dead Loss Mine
    won: The locals down tools, and their foreman tells all.
    lost: You are tipped out on the slag heap, where the foreman stops by to boast.
    quiet: You come up into daylight, and overhear the foreman grumbling.
    leads: >-
      They hauled a crate right under the mountain for {villain}, and were paid in compliments. It was labelled
      for {next}.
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
      - name: Lie flat and pass for ore
        words: [hide cart, lie down, duck, pretend rock]
        art: 🪨
        knack: sneaking
        finishes: true
        anyway: Poor ore, it turns out, is sent straight back down.
        success: {text: "{Hero} rubs everyone with coal. You are weighed, graded as poor, and sent up the far shaft.",
          effects: [{do: give, to: friends, status: invisible, turns: 2}]}
        failure: {text: "The locals test their ore with a hammer.",
          effects: [{do: drain, by: 2}]}
  captive:
    name: Somebody in a Cage
    art: 🔐
    fits: middle
    prompt: A stranger needs help, and there is no time for it.
    scene: >-
      In Cut-Purse Camp there hangs a cage, and in the cage sits the cook who used to work for {villain}. Her
      crime was lumpy gravy. She knows where her old employer will be tonight, and what is for dinner, if you can
      only get her down.
    trouble: A shout goes up, and the whole camp comes out of its tents with one boot on.
    place: Cut-Purse Camp
    won: You cut the cage down with one stroke, and then apologise to the cook.
    lost: You are routed. The cook gets tired of waiting, bends the bars, and carries you out.
    quiet: By the time that the camp has thought it over, the cook is a mile away, stretching her legs.
    leads: >-
      She was told to send a victory supper for one to {next}. She hopes that you will get there before the soup.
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
        finishes: true
        anyway: Then the real inspector arrives, and she is put back.
        success: {text: "{Hero} rules that lumps are in fashion. The cook is freed with apologies, and roasts you an ox for the road.",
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
      The trail of {prize} climbs over Perishing Pass, where the snow comes sideways and your plumes freeze stiff.
      A row of frozen travellers points the way. They are very thin. You are almost sure that one just changed
      arms.
    trouble: With a noise like a dropped suit of armor, the travellers shake off the snow.
    place: Perishing Pass
    won: You toboggan down the far side on the largest of the losers.
    lost: You go down the far side in a ball, getting bigger.
    quiet: You cross the summit, and the travellers are left pointing at each other.
    leads: >-
      At the bottom there is one set of sledge tracks, and a place where {villain} got off to laugh. They run
      straight to {next}.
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
        finishes: true
        anyway: It does not hold them. They have been buried before.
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
  customs:
    name: Anything to Declare
    art: 🛃
    fits: middle
    prompt: An official stands in the way, with a form.
    scene: >-
      The thieves went through the Frontier of Upper Snoot with a wink. You get Inspector Quill. Swords are
      forbidden, he says, and so are capes, oaths and derring-do. He has a new gold watch, engraved with love from
      {villain}.
    trouble: The Inspector rings for the Department of Further Enquiries. It has teeth.
    place: the Frontier of Upper Snoot
    won: You stamp the Inspector APPROVED, and help yourselves to his ledger.
    lost: You are deported, luckily in the direction that you wanted, and wrapped in a page of his ledger.
    quiet: The barrier rises. On the way under, you read his ledger upside down.
    leads: >-
      There it is, in best copperplate. Goods: {prize}. Purpose of visit: wickedness. Address while in the
      country: {next}.
    kin: oddities
    maps: [gatehouse, courtyard, warehouse]
    cast:
      - {name: Inspector Quill, art: 🧐, alive: true, called: [official, man, officer]}
      - {name: the rubber stamp, art: 📮, called: [form, papers]}
      - {name: the barrier, art: 🚧, called: [gate, pole]}
    approaches:
      - name: Ask whether he declared the watch
        words: [watch, bribe, form, rules]
        art: ⌚
        knack: wits
        finishes: true
        anyway: Then he lets himself off with a caution.
        success: {text: "“Form 9,” says {hero} gently. The Inspector turns grey, and arrests himself.",
          effects: [{do: give, to: strongest-foe, status: stunned, turns: 2}]}
        failure: {text: "He did. In triplicate. He would now like to look in {hero}’s boots.",
          effects: [{do: disarm, gear: armor}]}
      - name: Vault the barrier
        words: [vault, jump barrier, pole]
        art: 🚧
        knack: agility
        success: {text: "{Hero} lands abroad, and makes faces from there with perfect legality.",
          effects: [{do: give, status: nimble, turns: 3}]}
        failure: {text: "It goes up at just the wrong moment, and takes {hero} with it.",
          effects: [{do: give, status: immobile, turns: 2}]}
      - name: Declare everything, loudly
        words: [declare, shout, war]
        art: 📣
        knack: nerve
        success: {text: "“I declare,” cries {hero}, “WAR!” There is no form for it. The staff are thrown into confusion.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "{Hero} is told to take a ticket, and sits down before thinking.",
          effects: [{do: give, status: sleepy, turns: 2}]}
  rope-bridge:
    name: The Rope Bridge
    art: 🌁
    fits: middle
    prompt: A long drop, a thin bridge, and somebody in the middle of it.
    scene: >-
      There is one way over Gulp Gorge, and it is made of string. Half way across stands the Scarlet Ibex,
      champion of {villain}, who has never given way to anyone. Far below, a river is rubbing its hands.
    trouble: The Ibex lowers its horns and whistles. Its pupils come bounding along the handrails.
    place: Gulp Gorge
    won: The Ibex gives way at last, and finds that it is quite restful.
    lost: >-
      You go over the side. The river carries you round three bends and drops you on the far bank, where the Ibex
      is waiting to be gracious.
    quiet: You reach the far side with the bridge still in one piece, which has never happened before.
    leads: >-
      A champion cannot tell a lie. It was ordered to hold you until moonrise, it calls, while {villain} got to
      {next}.
    kin: wild
    maps: [high-pass, chasm, footbridge]
    cast:
      - {name: the Scarlet Ibex, art: 🐐, alive: true, called: [goat, champion]}
      - {name: the bridge, art: 🌉, called: [rope, planks, string]}
      - {name: the gorge, art: 🏞️, called: [river, drop]}
    approaches:
      - name: Let the Ibex go first
        words: [after you, polite, bow]
        art: 🎩
        knack: charm
        finishes: true
        anyway: By the tenth you have changed back.
        success: {text: "{Hero} bows. The Ibex will not be outdone, and bows lower. By the ninth bow you have changed places.",
          effects: [{do: boost, to: strongest-foe, by: -2}]}
        failure: {text: "{Hero} bows very low, with the Ibex behind. It is only flesh and blood.",
          effects: [{do: drain, by: 2}]}
      - name: Cross underneath, hand over hand
        words: [underneath, hang, monkey bars]
        art: 🧗
        knack: muscle
        success: {text: "{Hero} comes up behind them with arms two inches longer, which is handy in a sword fight.",
          effects: [{do: boost, by: 1}]}
        failure: {text: "Half way over, {hero} gets an itch.",
          effects: [{do: disarm, gear: ranged}]}
      - name: Set the bridge swinging
        words: [swing bridge, bounce, wobble, cut rope]
        art: 〰️
        knack: nerve
        success: {text: "{Hero} starts to jump up and down, singing. The enemy has to hold on with its teeth.",
          effects: [{do: give, to: foes, status: immobile, turns: 2}]}
        failure: {text: "{Hero} looks down to see how it is going.",
          effects: [{do: give, status: stunned, turns: 1}]}
  ghost-ship:
    name: The Flying Duchess
    art: 🏴‍☠️
    fits: middle
    prompt: The only ferry has a dreadful reputation.
    scene: >-
      The one ship that will follow {villain} across the Sound is the Flying Duchess, which sank in your
      grandmother’s day and has not let it stop her. The fare is your souls, or a game of cards. Captain Marrow
      shuffles with somebody else’s hands.
    trouble: >-
      “All hands on deck!” roars the Captain. They come up by themselves, and the rest of the crew follows.
    place: the haunted ferry
    won: Captain Marrow surrenders his sword, with the arm still on it.
    lost: You are made to walk the plank, but the Duchess sails along the sea bed, so it is a step up.
    quiet: You have a smooth crossing, some of it above water.
    leads: >-
      The Captain ferried {villain} over last night, and was paid with a bad penny. He is glad to point his
      bowsprit at {next}.
    kin: bones
    maps: [rock-pools, deck, warehouse]
    cast:
      - {name: Captain Marrow, art: ☠️, alive: true, called: [captain, pirate, skeleton]}
      - {name: the cards, art: 🃏, called: [deck, game]}
      - {name: the ship’s bell, art: 🔔, called: [bell, mast]}
    approaches:
      - name: Play him at cards
        words: [cards, snap, poker, cheat]
        art: 🃏
        knack: wits
        finishes: true
        anyway: The Captain has not lost for a century, and has forgotten how it is done.
        success: {text: "It is hard to hide an ace in your ribs. {Hero} reads his whole hand through him, and wins the fare and his hat.",
          effects: [{do: loot}]}
        failure: {text: "{Hero} has never met such a poker face.",
          effects: [{do: disarm, gear: armor}]}
      - name: Patch the famous hole
        words: [mend hole, fix ship, leak]
        art: 🔨
        knack: craft
        success: {text: "{Hero} does it with a tray and six nails. The crew have not been dry for a century, and seize up.",
          effects: [{do: give, to: foes, status: exhausted, turns: 2}]}
        failure: {text: "The hole was all that held her together.",
          effects: [{do: drain, to: friends, by: 1}]}
      - name: Crow like a cockerel
        words: [crow, dawn, cockerel, rooster]
        art: 🐓
        knack: nature
        success: {text: "{Hero} does it so well that half of the watch goes to bed.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "It comes out as a sort of duck. They send for somebody to hear this.",
          effects: [{do: summon, baddy: odd-bones}]}
  wedding:
    name: Stop the Wedding
    art: 💒
    fits: middle
    prompt: The person who knows is about to be very busy.
    scene: >-
      Only the getaway driver knows where {prize} was taken, and she is being married in ten minutes at Saint
      Swithin’s, to a rat baron whom she cannot stand. It is a reward from {villain}. The priest has got to “if
      anyone knows any reason”.
    trouble: The groom’s side of the church rises, all four hundred of it.
    place: the wedding at Saint Swithin’s
    won: The bride fells the last usher with her bouquet, in which she had put a brick.
    lost: You are pelted out of the church with rice, still in its sacks. The bride escapes while they are aiming.
    quiet: The organ plays, the family cheers, and the bride is in the lane with you, taking off her shoes.
    leads: >-
      She owes {villain} no favours now. She drove the loot to {next}, and she drives you there too, with tin cans
      rattling behind.
    kin: vermin
    maps: [pillared-hall, crypt, fountain]
    cast:
      - {name: the bride, art: 👰, alive: true, called: [driver, lady]}
      - {name: the Baron, art: 🐹, alive: true, called: [groom, rat]}
      - {name: the cake, art: 🎂, called: [wedding cake]}
    approaches:
      - name: Swap the bride for the cake
        words: [swap, veil, switch bride]
        art: 🎂
        knack: sneaking
        finishes: true
        anyway: Then he is told that he may kiss the bride.
        success: {text: "It is tall and white, and {hero} puts the veil on it. The Baron has never been so much in love.",
          effects: [{do: give, to: foes, status: sleepy, turns: 1}]}
        failure: {text: "In the confusion it is {hero} who ends up under the veil.",
          effects: [{do: give, status: taunting, turns: 3}]}
      - name: Come in through the rose window
        words: [window, crash, swing, object]
        art: 🌹
        knack: nerve
        success: {text: "“I OBJECT!” cries {hero}, in a shower of coloured glass. The ushers faint in rows.",
          effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "It is the christening next door. {Hero} has to go round.",
          effects: [{do: give, status: stunned, turns: 1}]}
      - name: Ring every bell in the tower
        words: [bells, ring, tower]
        art: 🔔
        knack: muscle
        success: {text: "{Hero} takes four ropes in each hand. The groom’s family have very large ears.",
          effects: [{do: give, to: foes, status: deaf, turns: 2}]}
        failure: {text: "{Hero} pulls the rope. The rope pulls {hero}.",
          effects: [{do: drain, by: 2}]}
  oasis:
    name: The Last Well
    art: 🏜️
    fits: middle
    prompt: There is one drink for a hundred miles, and it is guarded.
    scene: >-
      For three days you track {prize} across the Frying Pan, on a camel who disagrees. The only well belongs to
      the Forty Thieves, of whom {villain} has hired as many as were free. Their chief is asleep against the
      bucket.
    trouble: The chief opens one eye. All round the well, the big jars take off their lids.
    place: the desert called the Frying Pan
    won: You drink the well dry, while the thieves recount themselves.
    lost: They throw you down the well, which is exactly what you wanted.
    quiet: You fill every bottle, and tiptoe off across the sand.
    leads: >-
      In the bucket is a message for the thieves, from {villain}: “When you have finished off those fools, collect
      your pay at {next}.”
    kin: bandits
    maps: [cactus-gulch, ruins, rock-pools]
    cast:
      - {name: the chief, art: 🧞, alive: true, called: [thief, leader, thieves]}
      - {name: the camel, art: 🐫, alive: true, called: [animal]}
      - {name: the big jars, art: 🏺, called: [pots, well, bucket]}
    approaches:
      - name: Pretend to be a mirage
        words: [mirage, shimmer, pretend]
        art: 🌫️
        knack: wits
        finishes: true
        anyway: But no mirage ever rattled a bucket.
        success: {text: "{Hero} has everyone wobble slightly. The sentries sigh, and look away, as they have been taught.",
          effects: [{do: give, to: friends, status: invisible, turns: 2}]}
        failure: {text: "Mirages do not say “ooh, hot, hot” as they walk.",
          effects: [{do: give, to: foes, status: keen, turns: 1}]}
      - name: Put the lids on the jars
        words: [lids, jars, sit jar]
        art: 🏺
        knack: muscle
        success: {text: "{Hero} goes round screwing them down. “Is it the signal yet?” asks one, much later.",
          effects: [{do: slay, to: weakest-foe, by: 3}]}
        failure: {text: "{Hero} picks up the one with the spare thief in it.",
          effects: [{do: summon}]}
      - name: Tell the camel that they were rude about it
        words: [camel, spit]
        art: 🐫
        knack: nature
        success: {text: "The camel listens to {hero}, chews for a while, and takes aim.",
          effects: [{do: give, to: foes, status: blind, turns: 2}]}
        failure: {text: "The camel knows perfectly well who said it.",
          effects: [{do: give, status: blind, turns: 2}]}
  impostors:
    name: The Other Heroes
    art: 👥
    fits: middle
    prompt: Somebody has got there first, and is claiming to be the party.
    scene: >-
      You reach Fort Bravado to borrow the Colonel’s telescope, and learn that you are already here. You are at
      dinner, being witty. The impostors were sent by {villain}, and they are taller than you, with better hair.
      The Colonel would like to know who you are.
    trouble: The impostors rip off their faces, which were yours, and come over the table.
    place: Fort Bravado
    won: It is hard to beat such good-looking people, but you manage it. The Colonel lends you the telescope.
    lost: The impostors win, and go off to be thanked. The Colonel lends you the telescope out of pity.
    quiet: The impostors are marched off to peel potatoes, and you are shown up to the telescope.
    leads: You sweep the horizon, and there is {villain}, tiny and upside down, carrying {prize} towards {next}.
    kin: oddities
    maps: [gatehouse, taproom, forge]
    cast:
      - {name: the Colonel, art: 🫡, alive: true, called: [soldier, officer]}
      - {name: the impostor, art: 🥸, alive: true, called: [impostors, copy, fake, double]}
      - {name: the telescope, art: 🔭, called: [spyglass]}
    approaches:
      - name: Prove it by being worse
        words: [prove, real, trip over, question]
        art: 🙃
        knack: charm
        finishes: true
        anyway: The impostors are asked to leave, and decline.
        success: {text: "{Hero} bows, and knocks over the soup. “That’s them,” says the Colonel. “I was warned.”",
          effects: [{do: guard, to: friends, by: 2}]}
        failure: {text: "The other {hero} tells it better. Even you begin to wonder.",
          effects: [{do: give, status: exhausted, turns: 2}]}
      - name: Challenge yourself to a duel
        words: [duel, mirror, fight myself]
        art: 🤺
        knack: agility
        success: {text: "It has copied every one of {hero}’s mistakes, and {hero} knows just where they are.",
          effects: [{do: give, status: keen, turns: 3}]}
        failure: {text: "It has also copied the one good move.",
          effects: [{do: drain, by: 2}]}
      - name: Bring a magnet to the table
        words: [magnet, unmask, screws]
        art: 🧲
        knack: craft
        success: {text: "{Hero} passes it along with the salt. Several noses follow.",
          effects: [{do: drain, to: foes, by: 1}]}
        failure: {text: "It works best on {hero}’s own weapon, which leaves by the window.",
          effects: [{do: disarm, gear: melee}]}

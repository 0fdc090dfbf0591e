monsters:
  snow-hare:
    name: Snowball Hare
    called: the hare
    art: 🐇
    text: Throws a snowball, then scampers off to make another.
    defense: 7
    health: 6
    movement: 4
    shy: true
    extra_health: 2
    gold: 15
    attacks:
      - name: Snowball
        damage: 2
        range: 3
        text: "{monster} gets {target} right down the neck"
        again:
          - "{monster} lands a big wet one on {target}"
          - "{monster} bowls one with a slushy middle at {target}"
    hurt:
      - "The hare's ears tie themselves in a bow."
      - "The hare drops its snowball on its own foot."
    missed:
      - "There is only a hare-shaped hole in the air."
    defeat: "{monster} remembers that it is wanted at home"
    words: [rabbit, bunny]
    likes:
      what: carrots
      by: give
      words: [carrot, lettuce, vegetable, food, feed]
      text: "{target} drops the snowball. It takes two paws to do a carrot properly."
    fears:
      what: foxes
      words: [fox, wolf, dog, bark, woof]
      text: "{hero} gives one small bark. {target}'s ears try to leave without it."
    falls_for:
      what: a snowball contest
      words: [snowball, contest, race, target, bet]
      text: "“Bet you can't hit that cloud,” says {hero}. {target} is going to be busy for some time."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} thumps one back foot so fast that it digs itself in."
          - "{target} wraps both ears round {hero}, like a scarf."
      - approaches: [talk]
        success:
          - "“We only throw them because he shouts,” says {target}. “And because it is brilliant.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} twitches its nose. In Hare, that is quite rude."
        critical_failure:
          - "{target} has put a bit of extra cold in this one. Right down the neck."

  snowman:
    name: Bossy Snowman
    called: the snowman
    art: ⛄
    text: Never moves. Monsters within three squares of him hide in his flurry, and are harder to hit.
    defense: 4
    health: 6
    extra_health: 6
    movement: 0
    shield: {range: 3, defense: 5}
    gold: 20
    attacks:
      - name: Twiggy poke
        damage: 2
        text: "{monster} pokes {target} with a twig"
        again:
          - "{monster} orders {target} to be colder"
          - "{monster} prods {target}, and says “Sloppy!”"
    hurt:
      - "His top half goes round. “Stand still when I'm shouting at you!”"
      - "A button pops off. “That was my MEDAL!”"
    missed:
      - "The snowman takes off his head until it has gone by."
    defeat: "{monster} slumps into a heap and says he meant to"
    words: [frosty]
    likes:
      what: anything that would do for a nose
      by: give
      words: [nose, carrot, cone, scarf, hat]
      text: "{target} takes a long sniff. “So THAT is what smelling is. Does everything smell of carrot?”"
    fears:
      what: warm things
      words: [fire, hot, warm, sun, melt, cocoa, summer, hairdryer]
      text: "{hero} talks about summer. {target} breaks out in a sweat, and is an inch shorter."
    falls_for:
      what: being saluted
      words: [salute, sir, general, order, parade]
      text: "{hero} salutes. {target} has to salute back, and his arm falls off."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target}'s coal mouth goes up at the ends, one lump at a time."
          - "“At ease,” says {target} gruffly. Something drips. He says that it is the weather."
      - approaches: [talk]
        success:
          - "“I have stood here since November,” says {target}, “and nobody has asked if I would like a chair.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Stand up STRAIGHT when you are trying something!” booms {target}."
        critical_failure:
          - "{target} gives {hero} the cold shoulder. It weighs a ton."

  seal:
    name: Skidding Seal
    called: the seal
    art: 🦭
    text: Whizzes along a line on his tummy, and bowls over everybody in it.
    defense: 7
    health: 7
    extra_health: 2
    grump: 4
    movement: 4
    gold: 20
    attacks:
      - name: Tummy slide
        damage: 3
        shape: line
        range: 3
        push: 1
        text: "{monster} skids into {target}"
        again:
          - "{monster} shouts “Strike!” and scatters {target}"
          - "{monster} whizzes under {target} like a wet rug"
    hurt:
      - "The seal spins like a bottle, and ends up pointing at nobody."
      - "“Foul!” barks the seal. “I wasn't ready!”"
    missed:
      - "Whoosh! He was there a moment ago."
    defeat: "{monster} spins away over the ice, clapping"
    words: [sealion, walrus]
    likes:
      what: a good show, and a chance to clap
      by: perform
      words: [clap, ball, juggle, trick, circus, fish]
      text: "{target} claps until it falls over, and then claps lying down."
    fears:
      what: sharks
      words: [shark, fin, whale, orca]
      text: "{hero} makes a fin with one hand, and hums two notes. That is all that it takes."
    falls_for:
      what: skittles that are somewhere else
      words: [skittle, bowling, slide, behind]
      text: "“There are TEN of them over there,” says {hero}. {target} is already sliding."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} balances {hero}'s hat on its nose, and gives it back only slightly fishy."
          - "{target} rolls over to have its tummy rubbed. It is nearly all tummy."
      - approaches: [talk]
        success:
          - "“Ort, ort,” says {target}. “Sorry, bit of herring. What I meant was…”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} means to stop and listen, but it has no brakes."
        critical_failure:
          - "“STRIKE!” shouts {target}."

  mammoth:
    name: Mungo the Mammoth
    called: Mungo
    art: 🦣
    text: Only four years old, and having a tantrum. Stamps on every second round.
    defense: 5
    health: 12
    extra_health: 15
    movement: 3
    hunts: strongest
    gold: 35
    attacks:
      - name: Tantrum
        damage: 3
        shape: around
        every: 2
        push: 2
        text: "{monster} stamps, and {target} goes flying"
        again:
          - "{monster} jumps up and down, and so does {target}"
      - name: Trunk bop
        damage: 2
        text: "{monster} bops {target} with his trunk"
        again:
          - "{monster} blows his nose at {target}"
          - "{monster} picks up {target}, finds no teddy, and lets go"
    hurt:
      - "“NOT FAIR!” howls Mungo, and all the icicles fall down."
      - "Mungo stops to see if it hurt. He decides that it did."
      - "Mungo's bottom lip comes out. You could sit on it."
    missed:
      - "It gets lost in his fur, along with last week's dinner."
    defeat: "{monster} yawns, sucks his trunk and toddles off for a nap"
    boss: true
    words: [elephant, baby, mungo]
    likes:
      what: cuddles, and talk of Teddy
      words: [teddy, cuddle, hug, rock, peekaboo, bear]
      text: "{target} puts his trunk in his mouth. “Mungo like you,” he says round it. “You soft.”"
    fears:
      what: mice
      words: [mouse, mice, squeak, rat]
      text: "“Squeak,” says {hero}. {target} tries to stand on a very small lump of ice."
    falls_for:
      what: "“Got your nose!”"
      words: [nose, trunk, peekaboo, hide]
      text: "{hero} has got his nose. {target} looks everywhere for it, with his nose."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} stops in the middle of a howl, to see if something more interesting is happening. It is."
          - "{target} wipes his eyes on his ears, and his trunk on {hero}."
      - approaches: [talk]
        success:
          - "“Mungo NOT tired,” says {target}. “Mungo got a secret. It is…”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“NO!” says {target}. It is his best word, and he has been practising."
        critical_failure:
          - "{target} lies down to kick and scream. {hero} was there first."

  frost-bat:
    name: Frost Bat
    called: the bat
    art: 🦇
    text: Flies over anything, and puts its freezing feet on whoever is weakest.
    defense: 9
    health: 6
    extra_health: 3
    movement: 5
    jumps: true
    hunts: weakest
    gold: 15
    attacks:
      - name: Cold feet
        damage: 1
        text: "{monster} warms its freezing feet on {target}"
        again:
          - "{monster} slides down the back of {target}'s jumper"
          - "{monster} puts its cold little nose in {target}'s ear"
    hurt:
      - "The bat tinkles like a tiny chandelier."
      - "“B-b-bother,” says the bat."
    missed:
      - "The bat flips the right way up, which fools everybody."
    defeat: "{monster} goes off to look for a hot-water bottle"
    words: [vampire]
    likes:
      what: anything warm for its feet
      by: give
      words: [sock, warm, scarf, slipper, blanket, cocoa, mitten]
      text: "{target} puts both feet in, and makes a noise like a kettle in love."
    fears:
      what: bright lights
      words: [light, torch, sun, fire, morning, lamp]
      text: "“Good MORNING!” says {hero}. {target} pulls both wings over its head."
    falls_for:
      what: echoes
      words: [echo, shout, upside]
      text: "{hero} squeaks from the left and the right. {target} flies off to meet itself."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} hangs from {hero}'s elbow like a small, grateful umbrella."
          - "{target} frowns. But it is upside down, so that is a smile."
      - approaches: [talk]
        success:
          - "“You try it,” says {target}. “All night on a cold ceiling, in bare feet.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} cannot hear over the chattering of its own teeth."
        critical_failure:
          - "{target} finds the gap between {hero}'s collar and {hero}. YEEEK."

  scoop:
    name: Runaway Scoop
    called: the scoop
    art: 🍦
    text: An ice cream with legs. It goes splat on whoever is beside it when it is beaten.
    defense: 5
    health: 4
    movement: 4
    burst: 1
    extra_health: 2
    gold: 10
    attacks:
      - name: Brain freeze
        damage: 2
        text: "{monster} gives {target} brain freeze"
        again:
          - "{monster} drips up {target}'s sleeve"
          - "{monster} kicks {target} with a wafer"
    hurt:
      - "Its cherry slips over one eye."
      - "There go the sprinkles."
    missed:
      - "The scoop melts a bit to the left."
    defeat: "{monster} goes SPLAT, and runs off down the drain"
    words: [ice cream, icecream, cone]
    likes:
      what: being somebody's favourite flavour
      words: [favourite, lick, yummy, delicious, sprinkles, taste]
      text: "“Me? Even with the sardine?” {target} goes quite runny."
    fears:
      what: spoons
      words: [spoon, eat, bite, hot, melt]
      text: "{hero} says “Yum, yum.” {target} screams. Well, you know what they say about ice cream."
    falls_for:
      what: the tune of an ice cream van
      words: [van, tune, jingle, freezer]
      text: "{hero} goes “Ding-a-ling.” {target} runs to queue up for itself."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} goes soft in the middle. It was fairly soft already."
          - "{target} offers {hero} its flake. It only has the one."
      - approaches: [talk]
        success:
          - "“Six months in a tub,” says {target}. “You would grow legs too.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} is very cool about it."
        critical_failure:
          - "{hero} gets too close too quickly. Brain freeze!"

  churner:
    name: The Churn-o-Matic
    art: ⚙️
    text: Bolted to the floor. Makes a new Runaway Scoop every second round until it is stopped.
    defense: 6
    health: 10
    extra_health: 17
    movement: 0
    gold: 35
    attacks:
      - name: Fresh scoop
        summon: scoop
        every: 2
        text: "{monster} goes chugga-chugga-PLOP"
        again:
          - "{monster} strains, and rattles, and lays another one"
      - name: Sauce squirt
        damage: 2
        range: 6
        goo: slush
        text: "{monster} squirts sauce at {target}"
        again:
          - "{monster} covers {target} in hundreds and thousands"
          - "{monster} sticks a flake in {target}"
    hurt:
      - "CLANG! A sign lights up. It says PLEASE DO NOT."
      - "The machine plays its tune backwards."
      - "A pipe comes loose, and ices the ceiling."
    missed:
      - "A little door opens, and it goes in. “THANK YOU,” says the machine."
    defeat: "{monster} coughs up one last cherry and stops"
    boss: true
    words: [machine, robot, engine]
    likes:
      what: a drop of oil and a kind word
      by: help
      words: [oil, fix, mend, clean, polish, repair]
      text: "{hero} sees to the squeak. {target} goes chugga-chugga-ahhh."
    fears:
      what: spanners
      words: [spanner, hammer, plug, unplug, screwdriver]
      text: "{hero} looks thoughtfully at the plug. Every needle on {target} swings to EEK."
    falls_for:
      what: orders for flavours that do not exist
      words: [order, flavour, button, lever]
      text: "{hero} orders sprout and trombone. {target} says PLEASE WAIT, and starts to smoke."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "A little ticket comes out of {target}. It says THANK YOU FOR YOUR CUSTOM. Then another: REALLY."
          - "All of {target}'s red lights go pink."
      - approaches: [talk]
        success:
          - "{target} answers in sprinkles. They spell it out quite clearly."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} says UNEXPECTED HERO IN THE CHURNING AREA."
        critical_failure:
          - "{hero} finds out what the little nozzle is for."

  polar-waiter:
    name: Polar Waiter
    called: the waiter
    art: 🐻‍❄️
    text: Serves wafers to hurt monsters, which mends them. Serves you with the tray.
    defense: 7
    health: 6
    extra_health: 4
    movement: 3
    gold: 25
    attacks:
      - {name: Wafer, mend: 4, range: 3, every: 2, text: "{monster} serves {target} a wafer"}
      - name: Tray
        damage: 2
        text: "{monster} says “Your tray, madam,” and clangs {target}"
        again:
          - "{monster} flicks {target} with a frozen napkin"
          - "{monster} brings {target} the bill"
    hurt:
      - "He wobbles, but he does not spill a drop."
      - "“I shall tell the chef that you did not care for it.”"
    missed:
      - "The waiter is looking the other way. Waiters can do that for hours."
    defeat: "{monster} hangs up his apron and takes the day off"
    words: [bear]
    likes:
      what: good manners
      words: [please, thank, tip, polite, manners, bow]
      text: "“Somebody said PLEASE,” whispers {target}, and has to hold on to the tray."
    fears:
      what: anyone who asks for the manager
      words: [manager, complain, boss, inspector]
      text: "{hero} asks for the manager. {target}'s bow tie spins round and round."
    falls_for:
      what: a call from table nine
      words: [table, order, bill, booked, fly, soup]
      text: "“Table nine is waiting,” says {hero}. There is no table nine. {target} hurries off to it."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} finds that there is a table free after all. It is the one by the window."
          - "{target} slips {hero} a wafer. “On the house,” he growls."
      - approaches: [talk]
        success:
          - "“Between ourselves, madam,” says {target}, “I would not have the special.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“I am afraid that that is off,” says {target}."
        critical_failure:
          - "{target} clears the table, and {hero} with it."

  baroness:
    name: Baroness von Brrr
    called: the Baroness
    art: 🐧
    text: Freezes a line, flaps a blizzard at a crowd, calls for scoops when hurt, or else throws cones.
    defense: 8
    health: 16
    extra_health: 23
    grump: 4
    movement: 4
    gold: 50
    attacks:
      - {name: Freeze ray, damage: 4, shape: line, range: 6, catches: 2, text: "{monster} fires her freeze ray through {target}"}
      - {name: Blizzard, damage: 2, shape: around, range: 5, catches: 2, every: 2, text: "{monster} flaps up a blizzard around {target}"}
      - {name: Extra scoop, summon: scoop, when_hurt: true, every: 3, text: "{monster} shrieks “More ice cream!”"}
      - name: Pointy cone
        damage: 3
        range: 4
        text: "{monster} throws a cone at {target}, pointy end first"
        again:
          - "{monster} makes {target} try the sardine ripple"
          - "{monster} pelts {target} with frozen jelly"
    hurt:
      - "Her party hat goes ping on its elastic."
      - "“That is NOT one of the games!” shrieks the Baroness."
      - "She goes over like a skittle, and rocks back up again."
      - "A balloon pops. She pretends that she did not mind."
    missed:
      - "The Baroness toboggans under the table, and out the other side."
      - "“You are OUT!” says the Baroness. “Go and sit down!”"
    defeat: "{monster} sits down in a tub of vanilla and bursts into tears"
    words: [penguin, queen, boss]
    likes:
      what: guests who have come to her party
      words: [party, birthday, present, guest, invite, card, ice cream]
      text: "“You have come to my PARTY?” {target} puts a paper hat on {hero}, and takes a long time over the elastic."
    fears:
      what: her mother finding out
      words: [mother, mum, mummy, tell, seal]
      text: "“What would your mother say?” asks {hero}. {target} knows exactly, and goes white all over."
    falls_for:
      what: a knock at the door
      words: [door, knock, bell, customer, guest, post]
      text: "“Is that more guests?” {target} waddles off to look, patting her feathers."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} lowers the freeze ray by one inch. “Go on,” she says. “I am not listening, but go on.”"
          - "{target}'s beak wobbles. She blames the draught."
          - "“Nobody has done that since I was an egg,” says {target}."
      - approaches: [talk]
        success:
          - "“I am perfectly happy on my own,” says {target}. “I have ninety-nine spare hats because I LIKE them.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Too little,” says {target}, “and six months too LATE.”"
          - "{target} gives {hero} a look with icicles on."
        critical_failure:
          - "{target} says “Hmph!” so coldly that {hero}'s eyebrows snap."
    won_over:
      text: "“Why did you not come before?” sniffs the Baroness. “I posted a hundred cards.” {hero} explains, very gently, that not one of them arrived."
      then: {befriend: [snowman, seal, snow-hare, polar-waiter, scoop], flags: [baroness-understood]}

  ski-moose:
    name: Moose on Skis
    called: the moose
    art: 🫎
    words: [deer, elk, skier]
    text: Has had one lesson. It was about going. Runs down everyone in a line.
    defense: 8
    health: 9
    extra_health: 5
    grump: 5
    movement: 4
    gold: 30
    hunts: strongest
    attacks:
      - name: Whoosh
        damage: 3
        shape: line
        range: 2
        push: 1
        text: "{monster} skis over {target}, apologising"
        again:
          - "{monster} comes through backwards, and collects {target}"
          - "{monster} shouts “After you!” and flattens {target}"
    hurt:
      - "“Thank you!” calls the moose. “That nearly stopped me!”"
      - "Two skis go left, and two go right. He has a think."
    missed:
      - "The moose falls over just in time. It is his best move."
    defeat: "{monster} sails away over a bump, still saying sorry"
    likes:
      what: being cheered on
      by: perform
      words: [cheer, clap, hooray]
      text: "{hero} cheers. {target} takes a bow, and finds that bowing slows him down."
    fears:
      what: trees, coming closer
      words: [tree, pine, crash]
      text: “TREE!” shouts {hero}. {target} covers his eyes with his ears.
    falls_for:
      what: a finishing line
      words: [finish, race, medal, flag]
      text: "{target} throws up his hooves and looks round for the medal."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} gets all four skis pointing the same way, and weeps with pride."
          - "“You are very kind,” says {target}, going past. “Very kind,” he adds, coming back."
      - approaches: [talk]
        success:
          - "“I only put them on to look at,” says {target}. “That was in October.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“WHAT?” shouts {target}, already a long way off."
        critical_failure:
          - "{hero} is hung on an antler, like a coat."

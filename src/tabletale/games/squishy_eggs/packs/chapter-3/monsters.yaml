monsters:
  thunder-ram:
    name: Thunder Ram
    called: the ram
    art: 🐏
    text: A storm cloud with horns. Butts the biggest hero halfway across the sky.
    defense: 7
    health: 10
    extra_health: 7
    movement: 4
    hunts: strongest
    gold: 35
    attacks:
      - name: Thunder butt
        damage: 4
        push: 3
        text: "{monster} butts {target} with a clap of thunder"
        again:
          - "{monster} counts to three, and goes BOOM into {target}"
          - "{monster} gives {target} a flash of his horns"
    hurt:
      - "The ram rumbles, and makes a small puddle."
      - "All his wool stands on end. He is twice the size, and just as cross."
    missed:
      - "It goes in one side of the fluff, and out of the other."
    defeat: "{monster} rains a little and trots off, much smaller"
    words: [sheep, goat]
    likes:
      what: lullabies
      by: perform
      words: [lullaby, sing, sleep, count, hum]
      text: "{target} goes from black to grey to the colour of a pillow."
    fears:
      what: sheepdogs and scissors
      words: [dog, woof, bark, scissors, shear, haircut, wolf]
      text: "{hero} goes “Snip, snip.” {target} clutches its wool."
    falls_for:
      what: a gate to jump over
      words: [gate, jump, red, fence, cape]
      text: "{hero} holds open a gate that is not there. {target} cannot help it. One… two…"
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} gives a small, damp “Baa,” and a rainbow comes out between its horns."
          - "{target} rests its head on {hero}. Everybody's hair stands on end, in a nice way."
      - approaches: [talk]
        success:
          - "“Six nights,” says {target}. “Six nights without a wink. YOU would be crackly.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} is much too tired to be sensible. “BAA-BOOM,” it says."
        critical_failure:
          - "{hero} touches the wool. ZAP! So that is where lightning is kept."

  gust:
    name: Cheeky Gust
    called: the gust
    art: 🌬️
    text: Floats over gaps, and blows a whole line of heroes backwards.
    defense: 9
    health: 7
    movement: 4
    jumps: true
    extra_health: 4
    grump: 6
    gold: 25
    attacks:
      - name: Big puff
        damage: 2
        shape: line
        range: 3
        push: 2
        text: "{monster} blows a raspberry at {target}"
        again:
          - "{monster} turns {target} inside out, like an umbrella"
          - "{monster} runs off with {target}'s hat, and {target} too"
    hurt:
      - "“Oof,” says the gust. You have knocked the wind out of it."
      - "The gust whistles, in a wobbly way."
    missed:
      - "It is like trying to smack a draught."
    defeat: "{monster} runs out of puff"
    words: [wind, breeze, air]
    likes:
      what: something to blow about
      by: give
      words: [kite, bubble, feather, balloon, windmill, hat, leaf]
      text: "{target} tosses it up and catches it, and tosses it up and catches it, whooping."
    fears:
      what: being shut in a jar
      words: [jar, bottle, bag, hoover, vacuum, window]
      text: "{hero} unscrews a lid. {target} drops to a light breeze."
    falls_for:
      what: washing on a line
      words: [washing, sheet, pants, umbrella, line]
      text: "“Clean sheets, over there!” {target} cannot get there fast enough."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} blows {hero}'s hair back the way that it was. Nearly."
          - "{target} goes warm, and smells of cut grass."
      - approaches: [talk]
        success:
          - "{target} whispers it in {hero}'s ear. It is very draughty."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "It goes in one side of {target} and straight out of the other."
        critical_failure:
          - "{target} turns {hero}'s cloak inside out, with {hero} in it."

  sparkbee:
    name: Sparkbee
    called: the sparkbee
    art: 🐝
    text: Tiny, hard to hit, and zaps twice in one turn.
    defense: 10
    health: 4
    movement: 4
    strikes: 2
    jumps: true
    extra_health: 3
    grump: 10
    gold: 20
    attacks:
      - name: Zap
        damage: 1
        text: "{monster} zaps {target}"
        again:
          - "{monster} makes {target}'s hair stand up"
          - "{monster} goes fzzt on {target}'s elbow"
          - "{monster} lights up {target}'s nose"
    hurt:
      - "The sparkbee flickers, and has to bang itself on the side."
      - "Bzz. Bzz. Bz. BZZZZ!"
    missed:
      - "The sparkbee writes HA HA in the air."
    defeat: "{monster} goes flat and buzzes home to recharge"
    words: [wasp, bug]
    likes:
      what: flowers and sweet things
      by: give
      words: [flower, honey, sugar, jam, sweet, pop]
      text: "{target} dives in head first, and glows like a happy fairy light."
    fears:
      what: getting wet
      words: [water, rain, splash, wet, spit, frog]
      text: "{hero} flicks one drop. {target} goes “Fzzt!” and holds up its skirts."
    falls_for:
      what: a waggle dance
      words: [dance, waggle, wiggle, queen, buzz]
      text: "{hero} waggles. In Bee, that means “Free jam, four miles north.”"
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} lands on {hero}'s nose and hums. It tickles right down to the knees."
          - "{target} writes a fizzy little heart in the air."
      - approaches: [talk]
        success:
          - "“Bzz,” says {target}. “Bzz bzz. But do not tell the queen that I said so.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} is too busy. It is always too busy."
        critical_failure:
          - "{hero} gets a zap, and lights up for a moment. You can see the breakfast."

  sky-jelly:
    name: Sky Jelly
    called: the jelly
    art: 🪼
    text: Drifts about, mending other monsters. Pops with a tingle when it is beaten.
    defense: 6
    health: 8
    extra_health: 8
    movement: 2
    jumps: true
    burst: 2
    gold: 30
    attacks:
      - {name: Cool drizzle, mend: 4, range: 4, every: 2, text: "{monster} drizzles kindly on {target}"}
      - name: Long tingle
        damage: 2
        range: 3
        text: "{monster} tingles {target} with a long, long leg"
        again:
          - "{monster} gives {target} pins and needles"
          - "{monster} drapes itself over {target}, fizzing"
    hurt:
      - "The wobble goes all the way down its legs, and all the way back."
      - "The jelly goes from strawberry to lime."
    missed:
      - "The jelly lifts up its skirts, and it passes underneath."
    defeat: "{monster} pops into a hundred baby jellies, who all float off"
    words: [jellyfish]
    likes:
      what: holding hands
      words: [hand, hold, shake, hug, wobble]
      text: "{hero} holds one hand. Then another. This is going to take all afternoon, and {target} is thrilled."
    fears:
      what: custard
      words: [custard, trifle, spoon, bowl]
      text: "{hero} mentions trifle. {target} has never wobbled so much."
    falls_for:
      what: being asked to count its legs
      words: [count, legs, knot, laces]
      text: "“Forty-one, forty-two… did I do that one?” {target} starts again."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} goes all the colours of a bubble."
          - "{target} settles on {hero}'s head like a cool, fond hat."
      - approaches: [talk]
        success:
          - "{target} says “Blob,” but there is a great deal of feeling in it."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} has no brain, and so cannot change its mind."
        critical_failure:
          - "{hero} gets a tingle, and talks in a wobbly voice for a bit."

  bedbug:
    name: Bouncing Bedbug
    called: the bedbug
    art: 🐞
    text: Bounces in, swings a pillow at everyone beside it, and bounces out again.
    defense: 8
    health: 8
    extra_health: 5
    movement: 5
    jumps: true
    shy: true
    gold: 20
    attacks:
      - name: Pillow
        damage: 1
        shape: around
        push: 1
        text: "{monster} wallops {target} with a pillow"
        again:
          - "{monster} does a bottom drop on {target}"
          - "{monster} pulls the blanket out from under {target}"
    hurt:
      - "“Didn't hurt!” yells the bedbug, with its eyes watering."
      - "Its pillow bursts. It has brought a spare."
    missed:
      - "Boing! The bedbug is on the ceiling."
    defeat: "{monster} says it is not even tired, and falls asleep"
    words: [ladybird, ladybug, bug, beetle]
    likes:
      what: bedtime stories
      by: perform
      words: [story, book, read, once, lullaby]
      text: "“Just one more,” says {target}, with its thumb in. “And do the voices.”"
    fears:
      what: a grown-up on the stairs
      words: [mum, dad, granny, stairs, bath, grown]
      text: "{hero} does heavy footsteps. {target} dives under the covers and does pretend snores."
    falls_for:
      what: a game of who can lie still longest
      words: [still, statue, sleeping, quiet, lions]
      text: "“I am WINNING,” whispers {target}, flat on its back."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} yawns so hard that it tips over. “That was not a yawn,” it says."
          - "{target} lets {hero} have the cold side of the pillow."
      - approaches: [talk]
        success:
          - "“I need a drink of water,” says {target}. “And a wee. And to tell you something.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Can't make me, can't make me!” Boing, boing, boing."
        critical_failure:
          - "FLUMP. That pillow has a book in it."

  what-if:
    name: What-If
    called: the What-If
    art: 👻
    text: A small worry. It picks on whoever is feeling weakest.
    defense: 7
    health: 4
    movement: 4
    hunts: weakest
    extra_health: 4
    gold: 15
    attacks:
      - name: Niggle
        damage: 3
        text: "{monster} whispers “What if it all goes wrong?” to {target}"
        again:
          - "{monster} asks {target}, “What if everybody laughs?”"
          - "{monster} reminds {target} about spellings"
    hurt:
      - "“What if that leaves a mark?” it wails."
      - "Close up, it is a good deal smaller than it looked."
    missed:
      - "It is hard to hit a worry. It is always just behind you."
    defeat: "{monster} turns out to be nothing at all"
    words: [ghost, worry]
    likes:
      what: hearing that it will be all right
      words: [right, okay, fine, safe, brave, hug, worry]
      text: "“But what if… it IS all right?” says {target}. It has never thought of that one."
    fears:
      what: being laughed at
      words: [laugh, light, torch, silly, giggle]
      text: "{hero} has a good laugh. {target} shrinks to the size of a pea."
    falls_for:
      what: a bigger what-if
      words: [what, question, suppose]
      text: "“What if YOU are not real?” says {hero}. {target} goes off to worry about it."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} turns into a Why-Not, just round the edges."
          - "{target} stops wringing its hands, and finds that they are quite nice hands."
      - approaches: [talk]
        success:
          - "Said out loud, {target} sounds a lot smaller. Worries do."
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Yes,” says {target}, “but what if it ISN'T?”"
        critical_failure:
          - "“What if you trip?” says {target}. {hero} had not been going to."

  fret:
    name: The Fret
    art: 🧶
    text: Sits in one place, knitting new worries and shielding the old ones.
    defense: 7
    health: 18
    extra_health: 21
    movement: 0
    shield: {range: 2, defense: 3}
    gold: 50
    attacks:
      - name: New worry
        summon: what-if
        every: 2
        text: "{monster} thinks of something else to worry about"
        again:
          - "{monster} casts on a brand-new worry"
      - name: Tangle
        damage: 2
        range: 6
        goo: web
        text: "{monster} ties {target} up in knots"
        again:
          - "{monster} knits {target} something tight and itchy"
          - "{monster} winds {target} up"
    hurt:
      - "The Fret drops a stitch, and starts to worry about that."
      - "A long piece comes loose. It was about wasps."
      - "“I KNEW that would happen,” says the Fret, rather pleased."
    missed:
      - "It sinks into the wool, and is knitted in."
    defeat: "{monster} comes undone, and is only a bit of old wool"
    boss: true
    words: [wool, yarn, knitting]
    likes:
      what: somebody to hold the wool
      by: help
      words: [hold, wool, knit, untangle, wind, tea]
      text: "{hero} holds out both hands. {target} winds, and talks, and slowly stops shaking."
    fears:
      what: kittens and moths
      words: [kitten, cat, moth, meow, scissors]
      text: "{hero} says “Here, kitty.” {target} drops a whole row."
    falls_for:
      what: hearing that it has dropped a stitch
      words: [stitch, hole, count, loose]
      text: "“Where? WHERE?” {target} unpicks half of itself, looking."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "One of {target}'s tightest knots comes loose, with a little sigh."
          - "The needles slow down. {target} has knitted a bobble by mistake, and it is a cheerful one."
      - approaches: [talk]
        success:
          - "“I would not worry,” says {target}, “only if I do not, who will?”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“Knit one, fret one,” mutters {target}, not looking up."
        critical_failure:
          - "{hero} has been knitted into a sleeve."

  grumble:
    name: The Great Grumble
    called: the Grumble
    art: ⛈️
    text: The storm itself. Thunders at a crowd, strikes along a line every second round, or else hails.
    defense: 10
    health: 24
    extra_health: 36
    movement: 3
    jumps: true
    trail: puddle
    gold: 50
    attacks:
      - {name: Thunderclap, damage: 4, shape: around, range: 3, catches: 2, push: 2, text: "{monster} goes KA-BOOM at {target}"}
      - {name: Lightning, damage: 3, shape: line, range: 6, every: 2, text: "{monster} sends lightning through {target}"}
      - {name: Last worry, summon: what-if, when_hurt: true, every: 3, text: "{monster} shakes out one more worry"}
      - name: Hailstones
        damage: 2
        range: 5
        text: "{monster} rattles hailstones off {target}"
        again:
          - "{monster} drizzles down {target}'s neck"
          - "{monster} tells {target} that the holidays are nearly over"
    hurt:
      - "“TYPICAL,” booms the Grumble."
      - "A patch of blue shows through. The Grumble covers it up quickly."
      - "“NOBODY ASKS HOW I AM,” it thunders. “I AM DAMP.”"
      - "The Grumble coughs up a bit of rainbow, and says that it is not his."
    missed:
      - "“YOU SEE? NOTHING EVER WORKS.”"
      - "It goes up into the dark, and comes down wet."
    defeat: "{monster} shrinks to a mutter, then a mumble, then a sigh"
    words: [storm, cloud, thunder, boss]
    likes:
      what: the eggs' three-note lullaby
      by: perform
      words: [lullaby, hum, sing, song, egg]
      text: "{hero} hums three notes. “STOP THAT,” says {target}. A moment later: “HOW DOES THE NEXT BIT GO?”"
    fears:
      what: sunshine
      words: [sun, sunny, rainbow, summer, picnic, light]
      text: "{hero} gives a forecast of sunny spells. {target} goes pale round the edges."
    falls_for:
      what: being agreed with
      words: [agree, right, yes, terrible, awful]
      text: "“You are quite right,” says {hero}. “NO I AM NOT,” says {target}, and gets in a dreadful muddle."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "A small patch of blue appears on {target}. It tries to cover it up."
          - "“NOTHING WILL EVER BE NICE,” booms {target}. “EXCEPT THAT. THAT WAS QUITE NICE.”"
          - "{target} rumbles, but it is more like a tummy than a thunderclap."
      - approaches: [talk]
        success:
          - "“NOBODY EVER ASKS HOW I AM,” booms {target}. “I AM DREADFUL, THANK YOU.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "“IT WILL NEVER WORK,” says {target}, and this time it is right."
          - "{target} rains on it."
        critical_failure:
          - "A very small cloud comes over, just for {hero}, and hails."
    won_over:
      text: "The Grumble has run out of things to grumble about. In the hush, {hero} holds up the eggs, and nods to Hum to begin."
      then: {befriend: [gust, thunder-ram, what-if, sparkbee, sky-jelly], flags: [lullaby-sung]}

  fog:
    name: Mouldy Fog
    called: the fog
    art: 🌫️
    words: [mist, cloud]
    text: Left in the basket for a week. Hides the monsters near it.
    defense: 7
    health: 10
    extra_health: 6
    movement: 3
    gold: 30
    shield: {range: 2, defense: 3}
    attacks:
      - name: Clammy hand
        damage: 3
        range: 2
        text: "{monster} puts a cold, wet hand down {target}'s neck"
        again:
          - "{monster} breathes on {target}, and it smells of old flannels"
          - "{monster} wraps {target} up in something clammy"
    hurt:
      - "You have made a hole. You can see next week through it."
      - "The fog squelches."
    missed:
      - "That was not the fog. That was just some more fog."
    defeat: "{monster} lifts by mid-morning"
    likes:
      what: a good airing
      by: help
      words: [air, fan, flap, peg]
      text: "{hero} flaps it up and down. {target} begins to smell of lavender."
    fears:
      what: sunshine
      words: [sun, torch, light, fire]
      text: "{hero} says that it looks like brightening up. {target} goes thin with fright."
    falls_for:
      what: a ship to get in the way of
      words: [ship, boat, horn, honk]
      text: "{hero} honks. {target} rushes off to be in front of it."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "{target} clears a little, and there is a smile in there."
          - "{target} curls round {hero}'s ankles, like a cat made of flannel."
      - approaches: [talk]
        success:
          - "“I had something to say,” says {target}, “but I haven't the foggiest.”"
      - approaches: [befriend, give, perform, help, scare, trick]
        failure:
          - "{target} was over there the whole time."
        critical_failure:
          - "{hero} takes one step forward, and finds the washing pole."

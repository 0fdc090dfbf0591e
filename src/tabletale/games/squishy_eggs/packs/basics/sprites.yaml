sprites:
  # For a dungeon master to drop anywhere
  fire:
    name: Fire
    art: 🔥
    text: "Crackle, crackle. If only somebody had brought marshmallows."
    words: [flames, campfire]
    outcomes:
      - success:
          - "The fire crackles with surprise, and sends up a spark shaped like a duck."
        failure:
          - "{hero} gets as near as eyebrows allow."
  chest:
    name: Chest
    art: "box:squishy-eggs/chest"
    text: "You knock. Nobody is in."
    words: [box, treasure]
    outcomes:
      - success:
          - "The chest creaks, in a pleased sort of way. Nobody has taken an interest for years."
        failure:
          - "The chest keeps its lid shut and its thoughts to itself."
  open-chest:
    name: Open chest
    art: "box:squishy-eggs/chest-open"
    text: "Nothing left but a moth, and he lives here."
    words: [box]
    outcomes:
      - success:
          - "The moth who lives in the chest comes out to watch, and says that it is better than the telly."
        failure:
          - "“Do you mind?” says the moth. “I have just done the floor.”"
  goo:
    name: Goo
    art: "box:squishy-eggs/goo"
    blocks: false
    slows: true
    words: [slime]
    outcomes:
      - success:
          - "The goo goes SHLURP, and for once it is on your side."
        failure:
          - "The goo stretches, and stretches, and pings back just as it was."
  jam:
    name: Jam
    art: "box:squishy-eggs/jam"
    blocks: false
    slows: true
    outcomes:
      - success:
          - "It is plum. {hero} checks several times, to be sure."
        failure:
          - "Now there is jam on {hero}'s elbow. There is always jam on the elbow."
  web:
    name: Cobweb
    art: 🕸️
    blocks: false
    slows: true
    words: [spider]
    outcomes:
      - success:
          - "The cobweb twangs like a tiny harp."
        failure:
          - "{hero} now has a grey beard."
  gate:
    name: Gate
    art: "box:squishy-eggs/gate"
    text: "It says PUSH. Underneath, it says ONLY JOKING."
    words: [portcullis]
    outcomes:
      - success:
          - "The gate rattles all its bars, like a xylophone with a cold."
        failure:
          - "The gate has been saying no for a hundred years, and is very good at it."
  lever:
    name: Lever
    art: "box:squishy-eggs/lever"
    text: "A label says DO NOT PULL. It is worn smooth from all the pulling."
    words: [handle, switch]
    outcomes:
      - success:
          - "The lever goes clunk. Far away, somebody's toast pops up."
        failure:
          - "The lever points at its label, somehow."
  door:
    name: Door
    art: 🚪
    text: "You peep through the keyhole. Something peeps back. Oh, it is only the shine on the handle."
    outcomes:
      - success:
          - "The door lets out a long creak. It has been saving it up."
        failure:
          - "The door is not that sort of door."
  signpost:
    name: Signpost
    art: 🪧
    text: "One side says THIS WAY. The other side says NO, THE OTHER WAY."
    words: [sign]
    outcomes:
      - success:
          - "The signpost spins round, and for a moment says WELL DONE."
        failure:
          - "The signpost points firmly at somebody else."
  key:
    name: Key
    art: 🗝️
    blocks: false
    outcomes:
      - success:
          - "The key gives a little jingle, all by itself."
        failure:
          - "The key does not fit this idea."
  coins:
    name: Dropped coins
    art: 🪙
    blocks: false
    found: {text: "{hero} steps on something that goes clink. Ten gold!", then: {gold: 10}}
    words: [gold, money]
    outcomes:
      - success:
          - "The coins wink at {hero}, heads and tails both."
        failure:
          - "One coin rolls round in a circle, just to tease."
  berries:
    name: Marsh berries
    art: 🫐
    blocks: false
    found: {text: "{hero} picks some berries, and hardly eats any.", then: {give: [marsh-berries]}}
    words: [fruit, blueberries]
    outcomes:
      - success:
          - "The berries go a deeper blue with pride."
        failure:
          - "One berry bursts. {hero} will be spotty until bath night."
  potion:
    name: Lost potion
    art: 🧪
    blocks: false
    found: {text: "{hero} finds a healing potion. It has only been licked once.", then: {give: [healing-potion]}}
    words: [bottle]
    outcomes:
      - success:
          - "The potion blows a pink bubble."
        failure:
          - "The potion says “Glug,” and will not be drawn further."

  # Who and what turns up in every chapter
  nest:
    name: The squishy eggs
    called: the nestful
    art: "box:squishy-eggs/nest"
    text: "“Hmmm.” “Tee hee.” “Hic!” They wobble when you poke them."
    words: [eggs, egg]
    likes:
      what: being jiggled
      words: [jiggle, wobble, hug, cuddle, bounce]
      text: "All three eggs wobble at once. It is like hugging a trifle."
    fears:
      what: egg cups
      words: [cup, spoon, toast, omelette]
      text: "The eggs all try to hide behind each other."
    falls_for:
      what: peekaboo
      words: [peekaboo, hide]
      text: "They have no eyes, and it still works every time."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "“Hmmm!” “Tee hee!” “HIC!” That is three votes for {hero}."
      - failure:
          - "The eggs are having a private wobble."
  empty-nest:
    name: Empty nest
    art: "box:squishy-eggs/nest-empty"
    text: "Three little dents. One of them is still jiggling."
    outcomes:
      - success:
          - "The nest is still a little bit warm. A tiny “hic” is stuck in the straw."
        failure:
          - "There is nothing in the nest but three dents, and they are not telling."
  yellow-egg:
    name: Hum
    art: "box:squishy-eggs/egg-yellow"
    text: "“Hmm, hmm, hmmm.” It tickles your ear."
    words: [egg]
    likes:
      what: a tune to join in with
      by: perform
      words: [sing, hum, song]
      text: "Hum does the harmony. It is the same three notes, but it fits."
    fears:
      what: wrong notes
      words: [wrong, screech]
      text: "Hum goes flat."
    falls_for:
      what: a tune with the end left off
      words: [tune, stop]
      text: "Hum cannot bear it, and has to finish it."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Hum hums so warmly that {hero}'s teeth buzz."
      - failure:
          - "Hum says “Hmm,” in the doubtful way."
  pink-egg:
    name: Giggle
    art: "box:squishy-eggs/egg-pink"
    text: "“Tee hee!” You had not even said anything."
    words: [egg]
    likes:
      what: tickles
      words: [tickle, joke]
      text: "Giggle laughs until she has to be turned the right way up."
    fears:
      what: being told to be serious
      words: [serious, shush]
      text: "Giggle tries. It is agony."
    falls_for:
      what: absolutely anything
      words: [face, peekaboo]
      text: "{hero} has not even started, and Giggle has fallen for it."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Giggle goes “Tee hee!” and bounces off {hero}'s chin."
      - failure:
          - "Giggle is still laughing at something from yesterday."
  blue-egg:
    name: Hic
    art: "box:squishy-eggs/egg-blue"
    text: "He is perfectly quiet. He is perfectly still. “HIC!”"
    words: [egg]
    likes:
      what: a pat on the back
      words: [pat, rub, cuddle]
      text: "{hero} finds the back, which is not easy on an egg. “…hic,” says Hic, happily."
    fears:
      what: sudden noises
      words: [boo, bang]
      text: "It cures him for four whole seconds."
    falls_for:
      what: drinking from the wrong side of a cup
      words: [cup, water, drink]
      text: "He has no mouth, but he has a go."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Hic hiccups straight into {hero}'s arms."
      - failure:
          - "“HIC!” He has bounced off just at the wrong moment."
  granny:
    name: Granny Cluck
    called: Granny
    art: 🐔
    text: "“Stand up straight, dear. Have you had breakfast? Have another.”"
    words: [hen, chicken, grandma, nan]
    likes:
      what: a hand with the housework
      by: help
      words: [tidy, sweep, wash, clean, knit, tea]
      text: "“Such a good chick,” says Granny Cluck, and sits on {hero} for a moment."
    fears:
      what: foxes, apart from polite ones
      words: [fox, wolf]
      text: "Granny Cluck goes straight up, and comes down knitting."
    falls_for:
      what: anyone who says that they have not had breakfast
      words: [breakfast, hungry]
      text: "Granny Cluck has the porridge on before {hero} has finished fibbing."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Granny Cluck licks a wing, and does {hero}'s hair with it."
      - failure:
          - "“Not now, dear. I am counting my stitches and my worries.”"
  mayor:
    name: Mayor Trotter
    called: the Mayor
    art: 🐖
    text: "“I am very busy being important. Do watch, if you like.”"
    words: [pig]
    likes:
      what: being called important
      words: [important, great, bow, clever, best, medal]
      text: "Mayor Trotter swells until a button gives up. “Go on,” he says."
    fears:
      what: big bad wolves
      words: [wolf, huff, puff, sausage, bacon]
      text: "Mayor Trotter checks what his house is made of."
    falls_for:
      what: a ribbon to cut
      words: [ribbon, speech, photo]
      text: "“I declare this hero OPEN,” says Mayor Trotter."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mayor Trotter makes a short speech of thanks. It is still going on."
      - failure:
          - "“Have you got an appointment?” says Mayor Trotter."
  mr-swift:
    name: Mr Swift
    art: 🐢
    text: "“Hel…” he says. You will have to come back for the rest."
    words: [tortoise, turtle, shopkeeper]
    likes:
      what: lettuce
      by: give
      words: [lettuce, leaf, salad, dandelion]
      text: "“Fast… food,” says Mr Swift. “My… favourite.”"
    fears:
      what: being rushed
      words: [hurry, quick, fast]
      text: "Mr Swift's head goes in. You have time to watch."
    falls_for:
      what: a race with a hare
      words: [race, hare]
      text: "“Not… again,” says Mr Swift, and does up his laces."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mr Swift begins to smile. It should be ready by Thursday."
      - failure:
          - "“Sorry,” says Mr Swift. “That… was all… a blur.”"
  king:
    name: King Gumbo
    called: the King
    art: 🐊
    text: "“Look what I can do!” He sits down. He is so proud."
    words: [crocodile, croc]
    likes:
      what: cushions
      by: give
      words: [cushion, pillow, tea]
      text: "King Gumbo sits on it, gets up, and sits on it again for pure joy."
    fears:
      what: brambles
      words: [bramble, thorn, prickle]
      text: "King Gumbo checks behind him, twice."
    falls_for:
      what: whoopee cushions
      words: [whoopee, sit]
      text: "PARP. King Gumbo has never been so happy."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "King Gumbo smiles. It goes on for about a yard."
      - failure:
          - "King Gumbo is busy sitting down. He does not like to be interrupted."
  baroness:
    name: Baroness von Brrr
    called: the Baroness
    art: 🐧
    text: "“It is Brrr with three Rs. You must shiver as you say it.”"
    words: [penguin]
    likes:
      what: invitations
      words: [party, invite, visit]
      text: "The Baroness says that she will check her diary. She says yes before she has opened it."
    fears:
      what: warm spoons
      words: [warm, hot, melt]
      text: "The Baroness throws herself in front of the vanilla."
    falls_for:
      what: anyone who asks for sardine ripple
      words: [sardine, ripple]
      text: "“At LAST,” cries the Baroness, “somebody with taste!”"
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The Baroness lets {hero} shake a flipper. It is a great honour, and quite wet."
      - failure:
          - "“One does not,” says the Baroness, and one doesn't."

  mother:
    name: Mother Nimbus
    art: 🐋
    text: "She is so big that her tail is having different weather."
    words: [whale, mum]
    likes:
      what: hearing that her eggs are safe
      words: [safe, egg, babies, hug]
      text: "Mother Nimbus lets out a breath. Three counties get a lovely afternoon."
    fears:
      what: an empty cot
      words: [lost, gone, cot]
      text: "It starts to drizzle. {hero} says sorry at once."
    falls_for:
      what: a tiny hiccup
      words: [hic, hiccup]
      text: "One enormous ear turns to listen."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "A fin as big as a field comes down, and pats {hero} very, very gently."
      - failure:
          - "Mother Nimbus is so big that it will be a while before she notices."

  hum-calf:
    name: Hum
    art: box:squishy-eggs/whale-yellow
    words: [yellow whale, baby]
    text: “Hmm, hmm, hmmm.” She is the eldest, by one pop.
    likes:
      what: somebody who joins in
      by: perform
      words: [hum, sing, tune]
      text: "{hero} takes the low part. Hum glows like a lamp."
    fears:
      what: wrong notes
      words: [wrong, screech]
      text: Hum folds her fins over where her ears might be.
    falls_for:
      what: half a tune
      words: [half, whistle]
      text: Hum cannot rest until she has finished it off.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Hum leans on {hero}, and buzzes like a warm fridge."
      - failure:
          - "Hum is in the middle of a verse."

  giggle-calf:
    name: Giggle
    art: box:squishy-eggs/whale-pink
    words: [pink whale, baby]
    text: “Tee hee!” She has just remembered a thing from yesterday.
    likes:
      what: the word bottom
      by: perform
      words: [bottom, joke, rude]
      text: Giggle laughs until it rains a bit.
    fears:
      what: serious faces
      words: [serious, frown]
      text: Giggle holds it in for four whole seconds. It is a record.
    falls_for:
      what: knock knock
      words: [knock]
      text: “Who's there?” says Giggle, and is already helpless.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Giggle loops the loop, and blows a pink bubble at {hero}."
      - failure:
          - "Giggle is laughing at something else. It is a stone."

  hic-calf:
    name: Hic
    art: box:squishy-eggs/whale-blue
    words: [blue whale, baby]
    text: “I'm not scared,” he says, from inside your hood.
    likes:
      what: a pat on the back
      by: befriend
      words: [pat, cuddle, hug]
      text: Hic goes soft all over, like a warm bun.
    fears:
      what: being left behind
      words: [behind, goodbye]
      text: Hic takes hold of {hero}'s sleeve, and keeps it.
    falls_for:
      what: being called big
      words: [big, brave, grown]
      text: Hic swells up until he is nearly the size of a pillow.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Hic gives {hero} his best pebble. He will want it back later."
      - failure:
          - "Hic has hidden. His tail has not."

  hush-egg:
    name: Hush
    art: box:squishy-eggs/egg-green
    words: [green egg, egg]
    text: It says nothing at all, in a friendly way.
    outcomes:
      - success:
          - "The green egg leans, very slightly, towards {hero}."
        failure:
          - "The green egg keeps its thoughts to itself."

  noise-jar:
    name: Jar of noise
    art: 🫙
    words: [jar, lid]
    text: The label says CONFISCATED, in beautiful handwriting. The glass tingles.
    outcomes:
      - success:
          - "{hero} puts an ear to the glass. Something in there is bursting to get out."
        failure:
          - "The lid has been done up by somebody who meant it."

sprites:
  shepherd:
    name: Mrs Drizzle
    art: 🦩
    text: "“I do have another leg. I am saving it for best.”"
    words: [flamingo, shepherd]
    likes:
      what: help with counting her sheep
      by: help
      words: [count, sheep, herd]
      text: "“Forty!” says Mrs Drizzle. “I always lose my place when I drop off.”"
    fears:
      what: croquet
      words: [croquet, mallet]
      text: "Mrs Drizzle puts her other leg down. It is that serious."
    falls_for:
      what: being asked which leg is which
      words: [leg, knee]
      text: "Mrs Drizzle lifts both to check, and sits down."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mrs Drizzle goes even pinker, which nobody thought that she could."
      - failure:
          - "Mrs Drizzle has her head under her wing. She says that she is out."
  button:
    name: Button
    art: 🐦
    text: "“Nice buttons,” she says. You count them. You are one short."
    words: [magpie, bird, chick]
    likes:
      what: buttons
      by: give
      words: [button, shiny, coin]
      text: "“For keeps?” says Button. “Without even pinching it?”"
    fears:
      what: shirt sleeves
      words: [sleeve, shirt]
      text: "Button has not forgotten, and she never will."
    falls_for:
      what: something glinting over there
      words: [glint, shiny, behind]
      text: "Button is there and back before {hero} has finished pointing."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Button sits on {hero}'s head, and only takes one hair."
      - failure:
          - "Button is not listening. She is counting your buckles."
  parcel:
    name: Parcel
    art: 📦
    text: "It says THIS WAY UP on all six sides."
    words: [box, present, package]
    outcomes:
      - success:
          - "Something in the parcel slides to the other end, and says “Ooh.”"
        failure:
          - "The parcel has been wrapped by Granny. It would stop a cannonball."
  curtain:
    name: Back of the shop
    art: 🎪
    text: "A sign says THERE IS NOTHING INTERESTING BACK HERE."
    words: [tent]
    outcomes:
      - success:
          - "The curtain twitches. Behind it, somebody says “Shh…” very slowly."
        failure:
          - "{hero} cannot find the gap, and goes along it like a moth."
  fluff:
    name: Deep fluff
    art: ☁️
    blocks: false
    slows: true
    words: [cloud]
    outcomes:
      - success:
          - "The fluff puffs up round {hero}, like a bath made of kittens."
        failure:
          - "{hero} gets a mouthful. It tastes of the cold side of the pillow."
  puddle:
    name: Puddle of tears
    art: 💧
    blocks: false
    slows: true
    words: [tears]
    outcomes:
      - success:
          - "The puddle shivers, and shows a tiny bit of blue sky."
        failure:
          - "The puddle is deeper than a welly."
  kite:
    name: Tangled kite
    art: 🪁
    text: "It wags the bit of its tail that is not in a knot."
    outcomes:
      - success:
          - "The kite wags so hard that it nearly undoes a knot."
        failure:
          - "The kite tries to help, and now there is one more knot."
  pot-of-gold:
    name: End of the rainbow
    art: 💰
    text: "So it IS true. It is smaller than you thought."
    words: [pot, gold, treasure]
    outcomes:
      - success:
          - "The gold glows, and makes everybody's chin yellow."
        failure:
          - "The end of the rainbow moves a bit further off. It does that."
  paints:
    name: Rainbow paints
    art: 🎨
    text: "Somebody has put the red brush in the blue again."
    words: [paint, brush]
    outcomes:
      - success:
          - "The paints swirl into a brand new colour. {hero} calls it Blurple."
        failure:
          - "It all goes brown. It always all goes brown."
  moon:
    name: The Moon
    art: 🌛
    text: "“No, dear, I am not made of cheese. Please stop sniffing.”"
    likes:
      what: songs about herself
      by: perform
      words: [sing, song, twinkle, diddle]
      text: "“Oh, that old thing,” says the Moon, and glows for miles."
    fears:
      what: cows
      words: [cow, moo]
      text: "The Moon ducks. “They never clear it by much, you know.”"
    falls_for:
      what: hearing that it is morning
      words: [morning, cockerel, sunrise]
      text: "“Already?” says the Moon, and starts to put her curlers in."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The Moon beams. It is what she is best at."
      - failure:
          - "“It is just a phase, dear,” says the Moon."
  fallen-star:
    name: Sleepy star
    art: ⭐
    blocks: false
    found: {text: "{hero} puts a little star back to bed. It leaves twenty gold under the pillow.", then: {gold: 20}}
    outcomes:
      - success:
          - "The star twinkles in its sleep."
        failure:
          - "The star mumbles “Five more centuries,” and turns over."
  thundercloud:
    name: Thundercloud
    art: 🌩️
    text: "It grumbles. Your hair stands up to listen."
    words: [cloud, storm]
    outcomes:
      - success:
          - "The thundercloud is so surprised that it says “Moob.”"
        failure:
          - "The thundercloud mutters something about young people."
  night-light:
    name: Night-light
    art: 🏮
    text: "It is shaped like a very brave mouse."
    words: [lamp, lantern, light, mouse]
    outcomes:
      - success:
          - "The brave little mouse seems to stand up even straighter."
        failure:
          - "The night-light flickers. It is doing its best."
  calf:
    name: Baby cloud whale
    called: the baby whale
    art: 🐳
    text: "It blows a tiny cloud at you. It is shaped like an egg."
    words: [whale, baby]
    likes:
      what: nose rubs
      words: [nose, rub, tickle, cuddle]
      text: "The baby whale spouts a little cloud in the shape of {hero}."
    fears:
      what: going back in the egg
      words: [egg, bed]
      text: "The baby whale hides behind its mother. There is plenty of room."
    falls_for:
      what: peekaboo
      words: [peekaboo, hide]
      text: "It has only had eyes for five minutes, and this is the best thing so far."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The baby whale does a loop, and bumps {hero} with a nose like a marshmallow."
      - failure:
          - "The baby whale has found its own tail, and is busy."

  washer:
    name: Mrs Peg
    art: 🦚
    words: [peacock, washerwoman]
    text: “Never put a sunset in with the snow, my love. It all goes pink.”
    likes:
      what: help with the folding
      by: help
      words: [fold, peg, iron]
      text: "{hero} takes two corners of a breeze. Mrs Peg takes the others."
    fears:
      what: muddy feet
      words: [mud, dirty]
      text: Mrs Peg spreads her tail in front of the clean snow.
    falls_for:
      what: news of a stain
      words: [stain, spill, jam]
      text: “WHERE?” Mrs Peg has a brush in each foot.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mrs Peg starches {hero}'s collar. {hero} did not have one before."
      - failure:
          - "“Mmf mmf,” says Mrs Peg. It is the pegs."

  angler:
    name: Old Zorp
    art: 👾
    words: [alien, fisherman]
    text: “I had a comet once. THIS big. It got away.”
    likes:
      what: sitting quietly
      by: befriend
      words: [sit, quiet, wait]
      text: Nobody says anything for a bit. “Best chat I've had in years,” says Old Zorp.
    fears:
      what: splashing
      words: [splash, stone]
      text: Old Zorp's eyes go in, one after another.
    falls_for:
      what: a bite on his line
      words: [bite, fish, float]
      text: Old Zorp reels in as fast as he can. It is his own boot.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Old Zorp shares his flask. It is full of warm Milky Way."
      - failure:
          - "“Hush,” says Old Zorp. “You'll scare the Plough.”"

  mangle:
    name: Mangle
    art: 🧺
    words: [basket, washing]
    text: This is how the flat clouds are made.
    outcomes:
      - success:
          - "Out rolls a small, warm, neatly ironed afternoon."
        failure:
          - "It takes hold of a sleeve, and has to be asked to give it back."

  star-rod:
    name: Spare rod
    art: 🎣
    words: [rod, line]
    text: The bait is a bit of dark.
    outcomes:
      - success:
          - "The line goes plink, and rings of light spread over the pond."
        failure:
          - "The hook catches the back of somebody's trousers."

sprites:
  sledge:
    name: Sledge
    art: 🛷
    text: "It has two speeds: stopped, and far too fast."
    words: [sled, sleigh]
    outcomes:
      - success:
          - "The sledge quivers, like a dog that has heard the word “walk”."
        failure:
          - "The sledge slides one inch out of reach."
  snowdrift:
    name: Snowdrift
    art: ❄️
    blocks: false
    slows: true
    words: [snow]
    outcomes:
      - success:
          - "The snowdrift goes flump, and takes the exact shape of {hero}."
        failure:
          - "Some of the snowdrift goes down {hero}'s boot, to wait until later."
  slush:
    name: Melted ice cream
    art: 🍨
    blocks: false
    slows: true
    outcomes:
      - success:
          - "It is raspberry ripple, with only a few footprints in."
        failure:
          - "{hero} is now sticky in places that had been doing so well."
  snowy-pine:
    name: Snowy pine
    art: 🌲
    text: "It is holding a lot of snow, and its arms are getting tired."
    words: [tree]
    outcomes:
      - success:
          - "The pine shivers, and drops a neat white hat on {hero}."
        failure:
          - "The pine says nothing. It is concentrating on not dropping anything."
  goat:
    name: Nanny Gruff
    art: 🐐
    text: "“I haven't ea-a-aten anything,” she says. Half a map is hanging out of her mouth."
    words: [nanny]
    likes:
      what: anything that is not food
      by: give
      words: [map, hat, sock, paper, boot, rope]
      text: "“Delicious,” says Nanny Gruff. “Was it importa-a-ant?”"
    fears:
      what: trolls
      words: [troll, bridge]
      text: "“Not aga-a-ain,” says Nanny Gruff. “Wait for my sister. She's bigger.”"
    falls_for:
      what: greener grass on the other side
      words: [grass, greener]
      text: "Nanny Gruff goes to look. Then she sees the side that she was on."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Nanny Gruff nibbles {hero}'s sleeve, but lovingly."
      - failure:
          - "Nanny Gruff eats the idea."
  ice-block:
    name: Block of ice
    art: 🧊
    text: "You pull a face in it. The face stays there for quite a while."
    words: [teddy]
    outcomes:
      - success:
          - "The ice goes “tink”. The teddy inside seems to be cheering you on."
        failure:
          - "{hero} sticks to the ice for a moment, and has to be breathed on."
  postbox:
    name: Postbox
    art: 📮
    text: "It says NEXT COLLECTION: SPRING."
    words: [letterbox, mailbox]
    outcomes:
      - success:
          - "The postbox would smile, if its mouth were not so full."
        failure:
          - "The postbox is second class at this sort of thing."
  stoker:
    name: Clinker the Stoker
    called: Clinker
    art: 🦡
    text: "“I'm a white badger, really. The stripes are soot.”"
    words: [badger]
    likes:
      what: a hand with the shovelling
      by: help
      words: [shovel, coal, dig, carry]
      text: "“Forty years,” says Clinker, “and that's the first time that I've had the other end held.”"
    fears:
      what: soap
      words: [soap, bath, wash]
      text: "Clinker backs into the coal, and cannot be seen at all."
    falls_for:
      what: a whistle for the end of the shift
      words: [whistle, tea, home]
      text: "Clinker has his coat on before he remembers that he lives here."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Clinker claps {hero} on the back. The handprint will never come out."
      - failure:
          - "“Can't hear you,” says Clinker. “Soot.”"
  ember:
    name: Ember
    art: 🐉
    text: "“I'b a very fierce dragod,” she says. “Have you got a tissue?”"
    words: [dragon]
    likes:
      what: tissues
      by: give
      words: [tissue, hanky, scarf, honey, soup]
      text: "Ember blows. It is a good thing that it was damp."
    fears:
      what: medicine
      words: [medicine, spoon, knight]
      text: "“I'b feeling buch better,” says Ember, from behind a rock."
    falls_for:
      what: being told how fierce she looks
      words: [fierce, scary]
      text: "“Do I? Raar,” says Ember, and has to have a rest."
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Ember snuggles up. It is like holding a hot-water bottle with a cold."
      - failure:
          - "Ember was going to answer, but it turns into a sneeze."
  crystals:
    name: Singing crystals
    art: 💎
    text: "Ting! Tang! The big one goes tong."
    words: [gem, diamond, jewel]
    outcomes:
      - success:
          - "The crystals ring out a chord, and the big one goes tong."
        failure:
          - "The crystals go “plink”, sarcastically."
  cart:
    name: Coal trolley
    art: 🛒
    text: "One wheel wants to go a different way from the others."
    words: [trolley, truck]
    outcomes:
      - success:
          - "For the first time ever, all four wheels agree."
        failure:
          - "The bad wheel squeals, and turns to face the wall."
  menu:
    name: List of flavours
    art: 📋
    text: "Today's special is sardine. So is tomorrow's."
    outcomes:
      - success:
          - "A new line appears at the bottom of the list: HERO RIPPLE."
        failure:
          - "Whichever way {hero} tries it, it still says sardine."
  stove:
    name: The Great Stove
    art: 🪵
    text: "It is as big as a house, and as cold as a dog's nose."
    words: [oven, fireplace]
    outcomes:
      - success:
          - "Deep inside the stove, one old cinder turns over in its sleep."
        failure:
          - "The stove sighs out a little cold ash."
  counter:
    name: Ice cream counter
    art: 🍧
    text: "A hundred clean spoons, all in a row."
    words: [spoons]
    outcomes:
      - success:
          - "A hundred clean spoons all tinkle hopefully."
        failure:
          - "The counter has a sign that says PLEASE WAIT TO BE SERVED."

  yeti:
    name: Norman the Postman
    art: box:squishy-eggs/yeti
    words: [yeti, postman, norman]
    text: “Please don't scream. Or if you must, do a little one.”
    likes:
      what: getting a letter of his own
      by: give
      words: [letter, card, note]
      text: Norman reads it, franks it, and keeps it under his hat.
    fears:
      what: small dogs
      words: [dog, woof, bark]
      text: Norman is on top of the cupboard. The cupboard is not happy.
    falls_for:
      what: rare stamps
      words: [stamp, rare]
      text: Norman gets out his tweezers. They are as long as oars.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Norman smiles. It is terrifying, but you can tell that he means it."
      - failure:
          - "Norman puts up a sign that says BACK SOON, and stands behind it."

  lift-chair:
    name: Chairlift
    art: 🚡
    words: [chair, lift]
    text: The seat is so cold that it squeaks.
    outcomes:
      - success:
          - "The chair swings, and rings a little bell at the top of the mountain."
        failure:
          - "The safety bar comes down on nobody, very safely."

  winder:
    name: Winding wheel
    art: 🎡
    words: [wheel, handle]
    text: It is sticky, and smells of raspberry sauce.
    outcomes:
      - success:
          - "The wheel goes round once, and plays half a tune."
        failure:
          - "The wheel is frozen, and would like to stay that way."

  post-sack:
    name: Sack of post
    art: 💌
    words: [sack, post, letters]
    text: It is snoring slightly.
    outcomes:
      - success:
          - "Out slips a postcard. It says “Weather cold. Wish you were warm.”"
        failure:
          - "The sack has a knot that only a yeti could love."

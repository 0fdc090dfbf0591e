sprites:
  admiral:
    name: Admiral Inkwell
    art: 🦑
    words: [squid]
    text: “I have not had an arm free for weeks. I am going to scratch EVERYTHING.”
    likes:
      what: a good long hug
      by: befriend
      words: [hug, cuddle]
      text: The hug goes round {hero} four times.
    fears:
      what: shoelaces
      words: [lace, knot, string]
      text: The Admiral puts all her arms behind her back.
    falls_for:
      what: pat-a-cake
      words: [pat, clap]
      text: The Admiral plays both sides, and still loses.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The Admiral writes {hero} five thank-you letters at once."
      - failure:
          - "The Admiral is counting her arms again."

  lifeguard:
    name: Sandy the Lifeguard
    art: 🐕
    words: [dog, lifeguard]
    text: “No running, no diving, and no splashing. I never thought I'd miss saying that.”
    likes:
      what: a ball to rescue
      by: give
      words: [ball, stick, fetch]
      text: Sandy rescues it, and gives it the kiss of life.
    fears:
      what: bath time
      words: [bath, soap]
      text: The sea is one thing. Sandy draws the line at soap.
    falls_for:
      what: a cry for help
      words: [help, drown]
      text: Sandy drags {hero} up the beach. {hero} was already up the beach.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Sandy wags so hard that her whistle goes round the back."
      - failure:
          - "Sandy blows her whistle. Only sand comes out."

  dodo:
    name: Captain Dodo
    art: 🦤
    words: [captain, castaway]
    text: “People keep telling me there are no dodos left. It's very hurtful.”
    likes:
      what: news from home
      by: befriend
      words: [news, home, story]
      text: Captain Dodo cannot believe what a bun costs now.
    fears:
      what: museums
      words: [museum, glass]
      text: Captain Dodo keeps moving, so that nobody will put a label on him.
    falls_for:
      what: a sail on the horizon
      words: [sail, ship]
      text: Captain Dodo has his trousers off and is waving them.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Captain Dodo shows {hero} round the island. It takes four seconds."
      - failure:
          - "Captain Dodo is not speaking to anybody but the tree."

  teacher:
    name: Miss Guppy
    art: 🐠
    words: [teacher, miss]
    text: “Is that bubble gum? Oh. It is just a bubble.”
    likes:
      what: a tidy classroom
      by: help
      words: [tidy, clean, chairs]
      text: "{hero} is made Plankton Monitor."
    fears:
      what: the school inspector
      words: [inspector, shark]
      text: Miss Guppy hides the naughty eel in a drawer.
    falls_for:
      what: the home-time bell
      words: [bell, home]
      text: Miss Guppy is out of the door before any of the children.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Miss Guppy sticks a starfish on {hero}'s jumper. It waves."
      - failure:
          - "“I'll wait,” says Miss Guppy. “It's your own time you're wasting.”"

  rowing-boat:
    name: Rowing boat
    art: 🚣
    words: [boat, oars]
    text: It is called the Unsinkable Four.
    outcomes:
      - success:
          - "Under the seat is a note from the Unsinkable Three. It is damp."
        failure:
          - "One oar is longer than the other. The boat goes round in a thoughtful circle."

  diving-bell:
    name: Diving bell
    art: 🔔
    words: [bell]
    text: Please keep your arms, legs and air inside.
    outcomes:
      - success:
          - "The bell shivers all over. That would have been a lovely dong."
        failure:
          - "A limpet has the window seat, and will not move."

  ship-wheel:
    name: Ship's wheel
    art: ☸️
    words: [wheel, helm]
    text: One way is marked LEFT. The other is marked OTHER LEFT.
    outcomes:
      - success:
          - "For a moment {hero} looks very fine, gazing out to sea."
        failure:
          - "The wheel has been used as a perch for ages. It is best not to touch."

  gangplank:
    name: The plank
    art: 🪵
    words: [plank]
    text: A notice says NO BOMBING.
    outcomes:
      - success:
          - "The plank goes wubba-wubba-wubba, like a ruler on a desk."
        failure:
          - "The plank has a splinter, and has been saving it."

  big-x:
    name: A big X
    art: ❌
    words: [cross, spot]
    text: Somebody has drawn a nought on either side.
    outcomes:
      - success:
          - "The sand here sounds hollow, and smells faintly of vegetables."
        failure:
          - "The X marks the spot. It does not do anything else."

  oyster:
    name: Dinner hatch
    art: 🦪
    words: [oyster, hatch]
    text: Today it is seaweed. Tomorrow it is seaweed surprise.
    outcomes:
      - success:
          - "The hatch opens a crack. The surprise is that it is seaweed."
        failure:
          - "The hatch clams up."

sprites:
  thunderfoot:
    name: Great-Aunt Thunderfoot
    art: 🦕
    words: [dinosaur, aunt]
    text: “Wake me when there are ferns again.”
    likes:
      what: warm milk
      by: give
      words: [milk, cocoa]
      text: It will reach her tummy some time next week.
    fears:
      what: alarm clocks
      words: [alarm, ring]
      text: Great-Aunt Thunderfoot puts a hill over her head.
    falls_for:
      what: somebody else yawning
      words: [yawn]
      text: She catches it. Three tents blow away.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Great-Aunt Thunderfoot lets {hero} slide all the way down her neck."
      - failure:
          - "“Five more centuries,” mumbles Great-Aunt Thunderfoot."

  camel:
    name: Humphrey
    art: 🐫
    words: [camel, humphrey]
    text: “One is for water. The other is private.”
    likes:
      what: having his eyelashes combed
      by: help
      words: [comb, brush, eyelash]
      text: Humphrey flutters them. It is the first breeze in weeks.
    fears:
      what: one more straw
      words: [straw]
      text: “Not on my BACK!” cries Humphrey.
    falls_for:
      what: being asked if he has the hump
      words: [hump]
      text: “TWO,” says Humphrey, and has to turn round and check.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Humphrey spits politely to one side. It is his highest compliment."
      - failure:
          - "Humphrey chews. First one way, and then the other."

  digger:
    name: Professor Trowel
    art: 🦔
    words: [professor, hedgehog]
    text: “Don't tread there! That might be something.”
    likes:
      what: anything old and broken
      by: give
      words: [old, pot, fossil]
      text: Professor Trowel puts a label on it, and one on {hero}.
    fears:
      what: vacuum cleaners
      words: [hoover, vacuum]
      text: Professor Trowel rolls up round her best dust.
    falls_for:
      what: a bump in the sand
      words: [bump, bone, dig]
      text: She digs for an hour, and discovers her own foot.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Professor Trowel dusts {hero} with a tiny brush, and guesses the age exactly."
      - failure:
          - "Professor Trowel is busy gluing a biscuit back together."

  genie:
    name: The Manager
    art: 🧞
    words: [genie, manager]
    text: “You may have three wishes, as long as they are all for towels.”
    likes:
      what: being asked what HE wishes
      by: befriend
      words: [wish, you]
      text: Nobody has ever asked. He thinks that he would like legs.
    fears:
      what: small lamps
      words: [lamp, bottle]
      text: “Ten thousand years,” says the Manager, “with my knees in my ears.”
    falls_for:
      what: a complaint
      words: [complain, dirty]
      text: The Manager rushes off to polish a room that is not there.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The Manager leaves a see-through chocolate on {hero}'s head."
      - failure:
          - "The Manager has faded a bit. Please try later."

  echo:
    name: The Echo
    art: 🗣️
    words: [echo, voice]
    text: “Hello… hello. Sorry, I usually go second.”
    likes:
      what: being allowed to speak first
      by: befriend
      words: [first, listen]
      text: The Echo thinks hard. “Sausage,” it says. It has always wanted to.
    fears:
      what: carpets
      words: [carpet, curtain]
      text: The Echo goes all muffled with fright.
    falls_for:
      what: tongue twisters
      words: [twister, seashells]
      text: “She shells shea… bother… bother.”
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The Echo says it back, with all the mistakes taken out."
      - failure:
          - "The Echo pretends to be out. Out. Out."

  dune-path:
    name: The dunes
    art: 🏜️
    words: [dune, hill]
    text: They were on the other side yesterday.
    outcomes:
      - success:
          - "The sand slides down, and leaves a perfect place to sit."
        failure:
          - "The dune moves a little way off."

  tomb-door:
    name: The pyramid
    art: 🔺
    words: [pyramid, flap]
    text: It is the pointiest house that you have ever seen.
    outcomes:
      - success:
          - "There is a key under the mat. The mat weighs a ton."
        failure:
          - "A notice says NO SALESMEN, in pictures."

  lemonade:
    name: Lemonade stand
    art: 🍋
    words: [lemonade, stand]
    text: It is ice cold, and not there.
    outcomes:
      - success:
          - "The ice cubes very nearly clink."
        failure:
          - "You lean on the counter, and fall through it."

  spring:
    name: The spring
    art: ⛲
    words: [spring, fountain]
    text: Each drip lands three times.
    outcomes:
      - success:
          - "Your reflection waves, a moment late."
        failure:
          - "It drips down your neck. Neck. Neck."

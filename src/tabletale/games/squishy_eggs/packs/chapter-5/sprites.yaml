sprites:
  bananini:
    name: The Great Bananini
    art: 🦍
    words: [gorilla]
    text: “What is yellow and goes up and down? No, wait, I have told it wrong.”
    likes:
      what: a fresh banana
      by: give
      words: [banana, fruit]
      text: Bananini throws away the inside and keeps the skin.
    fears:
      what: empty seats
      words: [empty, leave]
      text: Bananini blocks the exit, casually.
    falls_for:
      what: pulling a finger
      words: [finger, pull]
      text: Bananini knows what will happen. He does it for the art.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Bananini finds an egg behind {hero}'s ear. Not the right one, sadly."
      - failure:
          - "Bananini is practising falling over, and must not be disturbed."

  clown:
    name: Soggy the Clown
    art: 🤡
    words: [clown, soggy]
    text: “This smile is painted on, you know.”
    likes:
      what: a dry towel
      by: give
      words: [towel, dry]
      text: Soggy dries one ear. It has been wet since he was a baby.
    fears:
      what: sensible shoes
      words: [shoe, sensible]
      text: Soggy's hair stands on end, with a twang.
    falls_for:
      what: a bucket
      words: [bucket]
      text: Soggy knows that it is there. He falls in it anyway.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Soggy lets {hero} honk his nose. Even that has gone flat."
      - failure:
          - "Soggy sighs, and his trousers come down."

  fortune:
    name: Mystic Mog
    art: 🐈‍⬛
    words: [cat, fortune teller]
    text: “I knew you were going to tap me.”
    likes:
      what: fish across her palm
      by: give
      words: [fish, silver, milk]
      text: “I foresaw that,” says Mystic Mog, who has her bib on.
    fears:
      what: surprises
      words: [surprise, boo]
      text: Mystic Mog is on top of the tent. She says that she meant to be.
    falls_for:
      what: a ball of wool
      words: [wool, string]
      text: Mystic Mog bats her crystal ball under the sofa.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Mystic Mog reads {hero}'s palm. It says “Jam.”"
      - failure:
          - "“The mists are cloudy,” says Mystic Mog, and goes to sleep on them."

  vampire:
    name: Count Colin
    art: 🧛
    words: [vampire, count, colin]
    text: “Five letters, comes out at night. Hmm. Is it TEETH?”
    likes:
      what: tomato soup
      by: give
      words: [soup, tomato, ketchup]
      text: Count Colin drinks it through two little holes in the tin.
    fears:
      what: garlic bread
      words: [garlic]
      text: Count Colin turns into a bat, in a very small cardigan.
    falls_for:
      what: things to count
      words: [count, rice, many]
      text: Count Colin has to know how many. He may be some time.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Count Colin lends {hero} his cape for a swish."
      - failure:
          - "Count Colin is doing his hair, which is hard without a reflection."

  acrobat:
    name: Madame Tiptop
    art: 🦛
    words: [hippo, dancer]
    text: “It is all in the toe, darling.”
    likes:
      what: applause
      by: perform
      words: [clap, bravo]
      text: Madame Tiptop curtsies. The wire goes down to the ground, and comes back.
    fears:
      what: the ground
      words: [ground, down]
      text: “Is THAT still there?” says Madame Tiptop, and shudders.
    falls_for:
      what: a photographer
      words: [photo, camera, cheese]
      text: Madame Tiptop holds the pose until her soup goes cold.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Madame Tiptop balances {hero} on her nose, as a treat."
      - failure:
          - "“Not while I am pirouetting, darling.”"

  ghost-door:
    name: The ghost train
    art: 🚂
    words: [train, carriage]
    text: A sign says BEWARE. A smaller sign says OF THE STEP.
    outcomes:
      - success:
          - "The engine lets out a ghostly “choo”. It is saving the other one."
        failure:
          - "A rubber spider comes down, looks at its watch, and goes up again."

  wheel-seat:
    name: The big wheel
    art: 🎡
    words: [wheel, seat]
    text: It goes all the way up, and most of the way down.
    outcomes:
      - success:
          - "All the little lights come on, in a ripple."
        failure:
          - "The seat rocks, and tips somebody's old popcorn on you."

  toaster:
    name: Monster toast
    art: 🍞
    words: [toast, toaster]
    text: Each slice is as big as a door mat, and much tastier.
    outcomes:
      - success:
          - "Up pops a slice, with a scream. That is just how it tells you that it is done."
        failure:
          - "It lands butter side down, from the ceiling."

  bell-tower:
    name: Test your strength
    art: 🛎️
    words: [bell, hammer]
    text: The scale goes from WEEDY to COR.
    outcomes:
      - success:
          - "The machine prints a card. It says YOU HAVE KIND KNEES."
        failure:
          - "The machine yawns."

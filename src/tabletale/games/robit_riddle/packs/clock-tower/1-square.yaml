book:
  title: The Quiet Clock Tower
  number: 1
  light: morning

memory:
  blanket: {starts: no, label: your robit’s blanket, art: 🧣}
  bowl: {starts: no, label: your robit’s tin bowl, art: 🥣}
  song: {starts: no, label: the song in the pipes, art: 🎶}
  cards: {starts: no, label: Parcel’s thank-you cards}
  pictures: {starts: no, label: the pictures on the stairs}
  window: {starts: no, label: the way over the roofs}

pages:
  basket:
    title: The Empty Basket
    backdrop: room
    cast: [basket]
    text: >-
      Every robot in Bolton-on-Sea has a key in the middle of its back, in the one spot that it cannot reach.
      That is why every robot has a robit. A robit is a pet who climbs up each night, winds you for the
      morning, and then falls asleep on your face.

      Today you wake up with nothing on your face at all.

      The basket is empty. The blanket has been folded, very badly, by somebody with paws.
    next: riddle
  riddle:
    title: Four Inky Lines
    backdrop: room
    cast: [basket, 📜]
    text: >-
      You feel oddly springy. Somebody has wound you up enough for three whole days. And under the blanket
      there is a note.

      “Who made us all, and kept not one?

      What’s made of spoons, and nearly done?

      Why must it wake where none can see?

      Guess all three. We’ll be home for tea.”

      It does not say which day’s tea. You decide to start with the first line.
    ask: A search needs something to remind you what you are looking for. What will you take?
    choices:
      - {page: square, art: 🧣, text: The badly folded blanket, do: {change: blanket, to: yes}}
      - {page: square, art: 🥣, text: The dented tin bowl, do: {change: bowl, to: yes}}
  square:
    title: Ten Past Four
    location: square
    cast: [tower]
    text:
      - >-
        Everyone is out in the square, holding an empty basket.
      - if: blanket
        then: >-
          The baker stares at your blanket. His is the very same pattern, and he has never wondered why.
        else: >-
          The baker turns your bowl over. His has the very same dent, as if from one small hammer.
      - >-
        Nobody is shouting. Something else is missing, and it takes you a moment to hear what.

        The town clock has stopped. It has ticked all your life, so steadily that you thought it was just the
        noise that mornings make. Now it says ten past four. Come to think of it, it said that yesterday.
    ask: Who might have seen something?
    pass: yes
    choices:
      - {page: why, art: box:robit-riddle/tuppence, text: The little robot on the steps}
      - {page: sergeant, art: box:robit-riddle/sweeper, text: The street sweeper}
      - {page: postie, art: box:robit-riddle/parcel, text: The postbox that is snoring}

  why:
    title: But Why?
    meet: tuppence
    text: >-
      Tuppence is five and a half, and was looking out of the window all night instead of charging.

      “Did you see the robits?” you ask.

      “Why?” says Tuppence.

      “Because they are lost.”

      “Why?”

      “That is what we want to find out.”

      “Why?” says Tuppence, settling down comfortably. The Mayor once tried this, and had to be carried home.
    ask: How will you get to the end of the whys?
    encounter:
      ideas: {battery: keep answering for ever, processor: give the perfect answer, scanner: ask why right back}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: why-joins}
        - {battery: 3, processor: 2, scanner: 2, page: why-tells}
      failure: why-dizzy
  why-joins:
    title: Oh
    cast: [tuppence]
    gain: yes
    text: >-
      “Oh,” says Tuppence. Nobody has ever got as far as Oh before.

      “They went up the clock tower. All of them, on tiptoe. Then they came down again with their ears all
      droopy, and had a meeting, and ran off. Mine didn’t even wave.”

      A small copper hand takes hold of yours. “Mum says I can come if I’m useful. I am extremely useful.”
    ask: How will you get into the tower?
    pass: yes
    choices:
      - {page: door, art: 🚪, text: By the front door}
      - {page: drain, art: 🕳️, text: By the drain that Tuppence is not allowed down}
  why-tells:
    title: The Forty-First Why
    cast: [tuppence]
    cues: [1]
    text: >-
      At the forty-first why, Tuppence stops for a biscuit, and {actor} slips a question into the gap.

      “Up the tower,” says Tuppence, spraying crumbs. “To see the lady.”

      What lady? Nobody lives in the clock tower. Do they? It strikes you that somebody must have been oiling
      it all these years, and that you have never once asked who.
    ask: How will you get into the tower?
    pass: yes
    choices:
      - {page: door, art: 🚪, text: By the front door}
      - {page: ladder, art: 🪜, text: Over the rooftops}
  why-dizzy:
    title: Why Anything?
    cast: [tuppence, ❓]
    cues: [2]
    text: >-
      Twenty minutes later, {actor} is lying on the cobbles, wondering why there is anything at all. Why is
      the sky? Why are knees?

      It is a good place to wonder from, as it turns out. Looking straight up, you can see a line of tiny paw
      prints going over the rooftops to the clock. Looking sideways, you can see another going down a drain.
    ask: Which prints will you follow?
    pass: yes
    choices:
      - {page: ladder, art: 🪜, text: The ones that go up}
      - {page: drain, art: 🕳️, text: The ones that go down}

  sergeant:
    title: Litter!
    meet: sweeper
    text: >-
      Sergeant Suction is sweeping up hundreds of small muddy footprints, which is to say, all the clues.

      “LITTER!” he barks, and swallows a leaf. “LOITERING!” he barks, and swallows a bench.

      The big bag on his back gives a wriggle. Something inside it says eep, and a pin pokes out through the
      cloth.

      “Nothing leaves the bag till Friday,” says the Sergeant, and his nozzle turns towards you.
    ask: How will you get that bag open?
    encounter:
      ideas: {battery: wrestle the nozzle, processor: quote the rules of tidiness, scanner: find his off switch}
      rows:
        - {battery: 5, processor: 5, scanner: 6, page: sergeant-bursts}
        - {battery: 2, processor: 3, scanner: 2, page: sergeant-polishes}
      failure: swept
  sergeant-bursts:
    title: Friday Comes Early
    cast: [thimble, sweeper]
    gain: yes
    text: >-
      The Sergeant coughs. Out come the leaf, the bench, six hats and a pincushion hedgehog. It is Thimble!

      She is so pleased to see you that it really hurts. Then she remembers something, trundles to the foot of
      the clock tower, and points straight up with her nose.

      The Sergeant gazes at the mess. “All that to sweep,” he whispers. He has never been so happy.
    ask: How will you get into the tower?
    pass: yes
    choices:
      - {page: door, art: 🚪, text: By the front door}
      - {page: ladder, art: 🪜, text: Over the rooftops}
  sergeant-polishes:
    title: Inspection
    cast: [sweeper, ✨]
    cues: [3]
    text: >-
      The bag stays shut, but the Sergeant admires your spirit. He shows it by polishing {actor} until the
      pigeons have to look away.

      “The prickly one goes home on Friday, washed and ironed,” he promises. “The rest left prints all round
      that tower. Every Sunday it’s the same, in and out, in and out. Visiting, I call it. Never wipe their
      feet.”
    ask: Where did the prints go in?
    pass: yes
    choices:
      - {page: door, art: 🚪, text: At the front door}
      - {page: drain, art: 🕳️, text: Down the drain}
  swept:
    title: In the Bag
    backdrop: tunnel
    light: dusk
    cast: [sweeper, 🎩]
    cues: [4]
    text: >-
      SHLOOP.

      It is surprisingly roomy in the bag. There is a bench to sit on. Somewhere in the fluff a small prickly
      someone is snoring, but before you can find her the Sergeant decides that you are Too Heavy, and empties
      you down a chute.

      You land under the square. A sign on the wall says CLOCK TOWER, DELIVERIES. It is exactly as high as
      your ankle.
    ask: Which way now?
    pass: yes
    choices:
      - {page: drain, art: 🕳️, text: Follow the little sign}
      - {page: door, art: 🚪, text: Climb out and try the front door}

  postie:
    title: Second Class
    meet: parcel
    do: {change: cards, to: yes}
    text: >-
      The postbox opens one eye. It is Postie Parcel, who is in the middle of his round and has been since
      March.

      “Robits?” he yawns. “I’ve sixty years of thank-you cards here, all about robits. Can’t deliver them.
      Look.”

      Every envelope says the same: TO WHOEVER MADE MINE.

      “No name, no street,” says Parcel. “Just some smudges. If I only knew where they went, I’d go there like
      a shot. A slow one.”
    ask: Can you work out the address?
    encounter:
      ideas: {processor: sort the smudges into a map, scanner: sniff the envelopes}
      rows:
        - {processor: 4, scanner: 4, page: postie-joins}
      failure: posted
  postie-joins:
    title: Clock Oil
    cast: [parcel, 💌]
    gain: yes
    text: >-
      The smudges are paw prints, and every one is made of clock oil. The robits have been trying to add the
      address for years.

      Parcel tips slowly backwards until he can see the top of the tower.

      “Up there?” he says. “There’s never been a letter for up there. Not one. Not even a bill.” He
      straightens his bag. “Well, that’s not right.”
    ask: How will you get into the tower?
    pass: yes
    choices:
      - {page: door, art: 🚪, text: By the front door}
      - {page: drain, art: 🕳️, text: By the old parcel tunnel}
  posted:
    title: This Way Up
    backdrop: roofs
    cast: [📦]
    cues: [5]
    text: >-
      {actor} leans in for a closer look, and leans a little too far. Parcel does what he always does when
      something goes into his slot. He stamps it.

      There is a whoosh, a long dark pipe, and a bump. You have been sent to Address Unknown, which turns out
      to be the post office roof. From here you can see a window at the very top of the clock tower. It has
      curtains.
    ask: Who puts curtains on a clock?
    pass: yes
    choices:
      - {page: ladder, art: 🪜, text: Cross the roofs and see}
      - {page: door, art: 🚪, text: Slide down and knock}

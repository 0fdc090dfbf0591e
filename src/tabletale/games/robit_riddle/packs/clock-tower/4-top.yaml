pages:
  workshop:
    title: The Top Room
    backdrop: room
    light: dusk
    cast: [winnie-still]
    text:
      - >-
        It is a small, round room, full of evening sun. An old, old robot is standing with her back against
        the great wheel of the clock. Her apron says WINNIE WINDER. Her eyes are shut.

        The wheel used to turn her key. When the clock stopped, so did she.

        Somebody has tucked a shawl round her.
      - if: window
        then: >-
          Somebody has put a candle by her hand, in case the lamplighter waves.
      - >-
        All over her key are tiny scratches, where hundreds of paws have tried to turn it. But a robit fits
        only one key, and none of them was hers.
    next: last-basket
  last-basket:
    title: Who Made Us All
    backdrop: room
    light: dusk
    cast: [winnie-still, basket]
    pieces: [none]
    text:
      - >-
        Under the bench is a basket, marked MINE. It has never been slept in.
      - if: pictures
        then: >-
          There was no picture of this one on the stairs.
        else: >-
          You think of all those empty drawers downstairs.
      - >-

        Her notebook lies open. “Made a robit for myself today,” it says, “but the baker’s boy looked so sad.”
        You turn the page. “Made another, but a family has moved in by the pier.” There are nine hundred
        pages. The last says, “No parts left. Never mind.”

        Who made us all, and kept not one? Well. Now you know.
    ask: What will you do for her?
    pass: yes
    choices:
      - {page: her-key, art: 🗝️, text: Try to wind her ourselves, also: [her key, wake her]}
      - {page: great-wheel, art: box:robit-riddle/cogs, text: Get the clock going again}
      - {page: bell, art: 🔔, text: Ring the big bell and fetch the whole town, also: [get help, tell everyone]}
      - {page: weathercock, art: 🧣, text: Unravel the blanket and put the wool to work, if: blanket}
      - {page: stand-in, art: 🥣, text: Build her a robit out of the bowl, if: bowl}
      - {page: five-notes, art: 🎶, text: Hum the song from the pipes, if: song}

  her-key:
    title: Worn Smooth
    backdrop: room
    light: dusk
    cast: [winnie-still]
    text: >-
      Robots do not wind each other. It is not that it is rude, exactly. It is just that robot fingers are big
      and slippery, and nobody has ever needed to try.

      You ease her away from the wheel and have a look. Sixty years of cogs have worn her key down to a nub.
      It would be a great deal easier with a new one.
    ask: Do you have the Great Key?
    branch: {has: pendulum, then: wind-with-key, else: wind-by-hand}
  wind-with-key:
    title: A Perfect Fit
    backdrop: room
    light: dusk
    cast: [winnie-still, key]
    lose: [pendulum]
    text: >-
      The spare key slides in with a click. Now for the hard part.

      You try to remember how your robit does it. Not too fast. Not too tight. A little pause after every
      turn, and a sort of hum. You have felt it every night of your life, and you have always been too sleepy
      to pay attention.
    ask: How will you wind her?
    encounter:
      ideas: {battery: turn it slow and steady, processor: count the turns, scanner: listen to her spring}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: awake}
        - {battery: 3, processor: 3, scanner: 3, page: ten-minutes}
      failure: overwound
  wind-by-hand:
    title: Fingers and Thumbs
    backdrop: room
    light: dusk
    cast: [winnie-still]
    text: >-
      You will have to manage with the nub. It is like trying to pick up a wet pea while wearing saucepans.

      It slips. You try again, and it slips again. Then, deep inside her, you feel the old spring stir and
      take up the strain. If only you can keep hold, and if only you can remember which way round it goes.
    ask: How will you wind her?
    encounter:
      ideas: {battery: pinch it and not let go, processor: invent a gripper, scanner: feel for the way it turns}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: awake}
        - {battery: 3, processor: 3, scanner: 3, page: ten-minutes}
      failure: backwards
  awake:
    title: Tick
    backdrop: room
    light: dusk
    cast: [winnie]
    text:
      - >-
        Tick.

        Tick. Tock. Tick.

        Two eyes open behind two round spectacles. They look at you, and then at the door, and then at you
        again.

        “Visitors,” says Winnie Winder, as if it were the name of a bird that she had only seen in books. “Oh,
        my stars. And I haven’t a cake in the place. Have you brought any of my little ones? I do like a
        lapful.”
      - if: blanket
        then: >-
          She tweaks your blanket straight. “I dropped a stitch in that one.”
        else: >-
          She taps your bowl. “Still bolts its dinner, I see.”
    ask: Have you found two robits or more?
    branch: {has: [sweeper, eel, lurker, cuckoo], least: 2, then: lapful, else: rota}

  great-wheel:
    title: What Stopped the Clock
    light: dusk
    cast: [cogs]
    text: >-
      You climb in among the cogs to look for the trouble. You are expecting something enormous.

      It is one dry axle, no thicker than a pencil, right at the back. There is a stool underneath it, and a
      box on the stool, and a book on the box. She has been getting a little shorter every year, and last week
      she could not quite reach.
    ask: Do you have the Oil Can?
    branch: {has: door, then: clock-oiled, else: clock-dry}
  clock-oiled:
    title: For Visitors
    light: dusk
    cast: [oil-can, cogs]
    lose: [door]
    text: >-
      You give the axle every drop of the visitors’ oil. It seems the right thing for a visitor to do.

      All through the tower there is a long, comfortable creak, like a giant stretching in bed. You check
      every hook and chain. The clock is ready. All that it needs now is one good push, at just the right
      moment, in just the right place.
    ask: How will you start it?
    encounter:
      ideas: {battery: push the great wheel, processor: find the one cog to nudge, scanner: wait for the moment}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: ticking}
        - {battery: 3, processor: 3, scanner: 3, page: thirteen}
      failure: fast-week
  clock-dry:
    title: Elbow Grease
    light: dusk
    cast: [cogs]
    text: >-
      You have no oil, so you scrape a little out of your own elbows. It is not much. The axle takes it with a
      rude squeak.

      You stand back, and look at forty tons of stubborn brass. It has had three days off, for the first time
      in its life, and it has found that it likes them.
    ask: How will you start it?
    encounter:
      ideas: {battery: run inside the wheel like a hamster, processor: rig up a lever, scanner: talk the clock round}
      rows:
        - {battery: 5, processor: 5, scanner: 6, page: ticking}
        - {battery: 3, processor: 3, scanner: 3, page: thirteen}
      failure: fast-week
  ticking:
    title: Eleven Minutes Past
    light: dusk
    cast: [winnie, cogs]
    text: >-
      TOCK, says the tower, and every pigeon in town takes off.

      The great wheel turns. It catches the old worn key, and turns that too. Winnie Winder opens her eyes and
      finishes the sentence that she began on Sunday.

      “…must do something about that axle,” she says. “Oh! Hello. Have you come about the clock? I’m afraid I
      am getting too short for it.”
    ask: Is Tuppence with you?
    branch: {has: tuppence, then: apprentice, else: tick-tock}

  bell:
    title: Big Doris
    backdrop: roofs
    light: dusk
    cast: [bell]
    text: >-
      This is too big for you alone. It is the whole town’s job, and the whole town is sixty years late.

      You climb out on to the roof. There hangs Big Doris, the bell that is kept for floods, fires and very
      good news. Her rope has rotted away. You will have to ring her some other way, and it will have to sound
      like “Come up, all of you, and bring a cake.”
    ask: How will you ring her?
    encounter:
      ideas: {battery: swing on the clapper, processor: tap out a message, scanner: shout into the bell}
      rows:
        - {battery: 5, processor: 5, scanner: 4, page: crowd}
        - {battery: 3, processor: 3, scanner: 3, page: answer-from-the-sea}
      failure: doris
  crowd:
    title: Everybody
    backdrop: square
    light: night
    cast: [mayor, treble, klaxon, tower]
    text:
      - >-
        Big Doris speaks, and the whole town looks up. You lean over the edge and tell them everything: the
        shawl, the notebook, the basket marked MINE.
      - if: cards
        then: >-
          You tell them where all their thank-you cards should have gone.
      - >-

        It is very quiet. The Mayor takes off his hat. Then he puts it back on, marches to the tower, and
        leads nine hundred robots in, one at a time. It is getting dark, and there are a great many stairs.
    ask: Is Postie Parcel or Wick with you?
    branch: {has: [parcel, wick], then: delivery, else: queue}

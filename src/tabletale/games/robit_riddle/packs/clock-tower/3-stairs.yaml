pages:
  portraits:
    title: Nine Hundred Pictures
    location: works
    cast: [🖼️, 🖼️]
    pieces: [maker]
    do: {change: pictures, to: yes}
    text: >-
      There is a picture beside every stair, and every picture is of a brand-new robit, sitting on the same
      pair of knees.

      Here is the Mayor’s. Here is the baker’s. And here, on stair two hundred and six, is yours, so new that
      its paint is wet.

      Underneath, in pencil, it says: “Made by me, Winnie Winder. A good one. Hard to part with.” It says that
      under all of them.
    ask: Is Tuppence, Postie Parcel or Wick with you?
    branch: {has: [tuppence, parcel, wick], then: chalk, else: long-climb}
  chalk:
    title: Notes to Herself
    cast: [✏️]
    cues: [11]
    text: >-
      Your new friend tugs your arm, and points at something you had walked straight past. There are notes
      chalked all the way up the wall.

      MIND THIS STEP, WINNIE. DUCK HERE, WINNIE. NEARLY THERE, WINNIE, WELL DONE.

      You suppose that if nobody else is going to say it, you have to write it down. At the next landing there
      are two arrows.
    ask: Which note will you follow?
    choices:
      - {page: pendulum, art: box:robit-riddle/pendulum, text: "SPARE KEY THIS WAY, WINNIE"}
      - {page: lurker, art: 🧹, text: "DUST THE ATTIC, WINNIE"}
  long-climb:
    title: Stair Five Hundred
    cast: [🪑]
    text: >-
      You climb, and climb. At stair three hundred there is a chair for resting on. At stair four hundred
      there is another. After that there is one every ten stairs, and they get newer and newer, as if somebody
      has been finding the climb harder lately.

      At stair five hundred you feel a breeze. Then you feel it going the other way.
    next: pendulum
  moulds:
    title: The Storeroom
    location: works
    backdrop: room
    cast: [🧰, 🔔]
    pieces: [mark]
    text: >-
      The shelves go up to the ceiling, and every drawer has a label. WHISKERS. WAGS. PURRS, LARGE. PURRS,
      SMALL. THAT LOOK THEY GIVE YOU.

      Every drawer is empty. Somebody has used up the very last of everything.

      On the table lies a tiny metal stamp. You press it into the dust, and it prints W.W. You have seen that
      before, every time that you tickled your robit under the chin.
    ask: Have you found a robit yet?
    branch: {has: [sweeper, eel], then: little-stairs, else: big-stairs}
  little-stairs:
    title: The Way They Know
    cast: [🐾]
    cues: [10]
    text: >-
      The robit that you rescued goes straight to the skirting board and presses a knot in the wood. A panel
      slides back.

      Behind it is a second staircase, with steps no higher than a biscuit. The carpet is worn right through.
      So this is where they all go on Sunday afternoons!

      You follow on your hands and knees, up and up, until you come to two little doors.
    ask: Which will you squeeze through?
    choices:
      - {page: lurker, art: 🧹, text: The one with fluff coming under it}
      - {page: pendulum, art: box:robit-riddle/pendulum, text: The one that goes swish}
  big-stairs:
    title: Mind the Dust
    light: dusk
    cast: [🧹]
    text: >-
      At the back of the storeroom you find a ladder, and at the top of the ladder a broom, lying where it was
      dropped.

      On this side of the broom, the floor is spotless. On the other side, the dust is as deep as snow.
      Something has been rolling in it. Something has left a wide, wandering trail that goes behind a trunk
      and does not come out.
    next: lurker

  pendulum:
    title: Swish
    meet: pendulum
    text: >-
      The stairs stop at the edge of nothing, and start again on the other side. In between swings the
      pendulum, as big as a duck pond. It has come unhooked from the clock, and with no work to do it has gone
      a bit wild.

      Swish, it goes. Swoosh.

      Somebody has hung a big golden key on it, for safe keeping. It is certainly very safe.
    ask: How will you get across?
    encounter:
      ideas: {battery: catch it and hang on, processor: count the swings, scanner: listen for the swoosh}
      rows:
        - {battery: 4, processor: 4, scanner: 5, page: pendulum-key}
        - {battery: 3, processor: 2, scanner: 3, page: pendulum-ride}
      failure: bong
  pendulum-key:
    title: Spare
    cast: [key]
    gain: yes
    text: >-
      You sail across like washing on a line, and {actor} lifts the key off its hook on the way past.

      It is much too small for the clock. In fact it is just the size of the one in your own back, only older
      and grander. A label on it says: “Mine. Spare. Not much use, as I can’t reach.”

      Above you, the way divides.
    ask: Which way up?
    pass: yes
    choices:
      - {page: landing, art: 🫖, text: The landing with the kettle}
      - {page: ropes, art: 🔔, text: The loft where the bell ropes hang}
  pendulum-ride:
    title: And a One, and a Two
    cast: [pendulum]
    cues: [12]
    text: >-
      “Now!” says {actor}, and you step on. “Now!” says {actor}, and you step off. It is as easy as getting
      out of a bath, if the bath were going at thirty miles an hour.

      The golden key swings away behind you, out of reach. But you are across, and you have got the rhythm of
      the place into your feet. You climb the next stairs in waltz time.
    ask: Which way up?
    pass: yes
    choices:
      - {page: landing, art: 🫖, text: The landing with the kettle}
      - {page: ropes, art: 🔔, text: The loft where the bell ropes hang}
  bong:
    title: Bong
    cast: [bell, cuckoo]
    cues: [13, 15]
    text: >-
      The pendulum scoops you up like a spoon and flings you three floors higher, where {actor} stops suddenly
      against a bell.

      BONG.

      A little door flies open. “Was that one o’clock?” cries a hopeful voice. “Does anybody want to know?
      Anybody? No?” There is a sniff, and the little door closes again, slowly.

      Well, it saved a lot of stairs.
    ask: Which way now?
    pass: yes
    choices:
      - {page: cuckoo, art: 🐦, text: Knock at the little door}
      - {page: ropes, art: 🔔, text: Slide down the bell rope}

  lurker:
    title: The Thing in the Attic
    meet: lurker
    light: dusk
    text: >-
      It rises up from behind a trunk. It is grey and shaggy and as big as a sofa, and it has two green eyes
      and no shape at all.

      “Mmmrrroooo,” it moans.

      It rolls towards you, picking up more dust as it comes. On the way it stops, looks at a vase on the edge
      of a shelf, and pushes it off.
    ask: How will you face the Grey Lurker?
    encounter:
      ideas: {battery: give it a good shake, processor: think what pushes vases, scanner: look into its eyes}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: lurker-unrolled}
        - {battery: 2, processor: 3, scanner: 3, page: lurker-beard}
      failure: sneeze
  lurker-unrolled:
    title: Mostly Fluff
    cast: [button]
    gain: yes
    text: >-
      The monster comes off in handfuls. It gets smaller and smaller until there is nothing left but a green
      cat on wheels, pretending that she meant to do that. It is Button!

      She has a duster tied to her tail. She stayed behind to make the place nice for somebody, and the dust
      won.

      She washes one wheel, then looks up at the ceiling and gives a very small, worried mew.
    ask: Which way up?
    pass: yes
    choices:
      - {page: landing, art: 🫖, text: The landing with the kettle}
      - {page: ropes, art: 🔔, text: The loft where the bell ropes hang}
  lurker-beard:
    title: A Close Shave
    cast: [lurker]
    cues: [14]
    text: >-
      There is a short, soft struggle, like fighting a cloud. Then the Lurker notices a cardboard box that is
      much too small for it, gets in, and will not be spoken to.

      A good deal of it has come off on {actor}’s chin. It is a splendid beard. Everything that {actor} says
      now sounds as though it ought to be written down.
    ask: Which way up?
    pass: yes
    choices:
      - {page: landing, art: 🫖, text: The landing with the kettle}
      - {page: ropes, art: 🔔, text: The loft where the bell ropes hang}
  sneeze:
    title: Atishoo
    backdrop: roofs
    cast: [tower, 💨]
    cues: [4]
    text: >-
      The Lurker rubs itself lovingly against {actor}’s air vents.

      The sneeze takes the shutters off. When you open your eyes you are outside, sitting on the big hand of
      the clock, with the whole town under your feet.

      From here you can see the sea. Far out on it is a speck, like a tea tray with a great many ears. Then
      the hand creaks, and you think you had better go in.
    ask: Which way in?
    pass: yes
    choices:
      - {page: cuckoo, art: 🐦, text: The little door above the twelve}
      - {page: ropes, art: 🔔, text: The hatch with a rope hanging out}

  landing:
    title: Elevenses
    backdrop: room
    cast: [🫖, 🩹]
    mend: yes
    text: >-
      On the landing there is a kettle, a clothes brush and a tin marked FOR BUMPS. You sit down for a minute
      and put yourselves to rights.

      Pinned above the kettle is a list. “Morning: oil clock. Afternoon: oil clock. Every night: lean back
      against the big wheel, and let it turn my key. Thank the clock.”

      You look at the big wheel. It is not turning anything.
    ask: Have you found Thimble, Nipper or Button?
    branch: {has: [sweeper, eel, lurker], then: tip-off, else: cuckoo}
  tip-off:
    title: A Word of Advice
    cast: [🐾, ⏰]
    cues: [15]
    text: >-
      There is one more door, a little one with a pointed roof. Before you can knock, a robit gets in your way
      and does a mime.

      It points at the door. It sticks its nose in the air. It taps its wrist, looks about, and droops. Then
      it taps its wrist again and does an enormous smile.

      You think you understand. Either that, or it wants a watch.
    next: cuckoo

  cuckoo:
    title: Not Without an Appointment
    meet: cuckoo
    text:
      - >-
        Madam Cuckoo shoots out on her spring and stops an inch from your face.

        “Nobody goes up! She is resting. She has been resting since ten past four on Sunday, and she is NOT to
        be disturbed. I told that owl the same, and he argued, so I have shut him in my parlour.”
      - if: bowl
        then: >-
          She peers at your bowl. “And we are not collecting.”
        else: >-
          She peers at your blanket. “And we have plenty of those.”
      - >-

        A slip of paper slides out under her door. It says: HELP (SEE ABOVE).
    ask: How will you get past?
    encounter:
      ideas: {battery: hold on to her spring, processor: make an appointment, scanner: ask what is really wrong}
      rows:
        - {battery: 6, processor: 5, scanner: 5, page: cuckoo-cries}
        - {battery: 3, processor: 2, scanner: 2, page: cuckoo-waits}
      failure: cuckoo-toll
  cuckoo-cries:
    title: She Is Only Resting
    cast: [footnote, cuckoo]
    gain: yes
    text: >-
      “She is only resting,” says Madam Cuckoo, and her beak begins to wobble. “I called and called. I did all
      twelve o’clocks. I thought that if nobody went up and looked, it wouldn’t be true.”

      She unlocks her parlour, and out walks Footnote the owl. He pats her with one wing, and prints a slip.
      It says: STOPPED IS NOT THE SAME AS BROKEN.
    next: workshop
  cuckoo-waits:
    title: Ten Past Four Exactly
    cast: [cuckoo]
    cues: [12]
    text: >-
      “The only appointment I have,” snaps Madam Cuckoo, “is at ten past four.”

      {actor} points at the clock.

      There is a long silence. “So it is,” she says. “How very punctual. Wipe your feet.” She keeps the owl,
      who has started correcting her diary and does not seem to want to leave. The last stairs are just behind
      her.
    next: workshop
  cuckoo-toll:
    title: A Hundred O’Clock
    cast: [cuckoo, 🎶]
    cues: [13]
    text: >-
      Madam Cuckoo has three days of cuckoos saved up, and {actor} gets the lot.

      It goes on for some time. Screws work loose. A picture falls off the wall. At last, on the two hundred
      and thirty-fourth cuckoo, the ceiling gives up, and a trapdoor drops open with a folding ladder in it.

      “I never said you could,” she croaks, as you climb.
    next: workshop

  ropes:
    title: Knit One, Pull One
    meet: nets
    text: >-
      Eight bell ropes used to hang here, side by side. Then nine hundred robits climbed down them in a hurry.

      Now there is one tangle, the size of a haystack, with a wellington boot in it. The trapdoor to the top
      room is somewhere on the other side. Whenever you touch anything, a bell overhead clears its throat.
    ask: How will you get through?
    encounter:
      ideas: {battery: burrow straight through, processor: undo it knot by knot}
      rows:
        - {battery: 4, processor: 4, page: ropes-wound}
      failure: ropes-ring
  ropes-wound:
    title: The Loose End
    cast: [string]
    gain: yes
    text: >-
      Right in the middle, {actor} finds one thin string that does not belong, and pulls. The whole tangle
      sighs and falls into eight straight ropes.

      The string goes up through the ceiling, and has a label on it: PULL IF YOU NEED ME. Somebody once let it
      down the side of the tower, in case anyone did. It was four feet too short to reach the street.
    next: workshop
  ropes-ring:
    title: Hung Out to Dry
    cast: [nets, 👢]
    cues: [13]
    text: >-
      In no time at all you are part of the tangle. You kick, and a bell rings. You wriggle, and three more
      do. Down in the square, the town listens politely to most of “Happy Birthday.”

      Then the biggest bell swings right over and hauls you up by the ankles, through the trapdoor, and lays
      you gently on a rug.
    next: workshop

pages:
  door:
    title: The Door That Would Not
    meet: door
    text: >-
      A trail of tiny wheel marks stops at the foot of the tower. There is a little flap for robits, worn
      shiny with use. Round it is a big door for robots, and that has rusted shut.

      There is a doormat. It says WELCOME, and it is sixty years old, and it is as good as new.

      You knock. A flake of rust falls off.
    ask: How will you get inside?
    encounter:
      ideas: {battery: shove the door, processor: puzzle out the hinges, scanner: hunt for another way through}
      rows:
        - {battery: 4, processor: 4, page: door-opens}
        - {battery: 3, processor: 3, scanner: 2, page: door-slot}
      failure: coal-hole
  door-opens:
    title: Just in Case
    location: works
    cast: [oil-can, ☕]
    gain: yes
    text: >-
      The door gives way with a groan like a cow in a tunnel.

      Inside is a small table, laid for two. There are two cups, two saucers and a can of the very best oil,
      with a card propped against it. FOR VISITORS, it says. DO HELP YOURSELF. I AM ONLY UPSTAIRS.

      One cup is worn thin. The other still has the price on.
    ask: Where will you look first?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: Up the main stairs}
      - {page: moulds, art: 🧰, text: In the storeroom}
  door-slot:
    title: Posted
    location: works
    cast: [door]
    cues: [6]
    text: >-
      The door will not budge, but {actor} finds that by breathing out, folding here and here, and thinking
      about envelopes, a robot can just get through the letter slot.

      You unfold on the other side, a bit creased. The wire basket for catching letters has a spider in it.
      The spider has clearly never been disturbed, and has had an extension built.
    ask: Where will you look first?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: Up the main stairs}
      - {page: moulds, art: 🧰, text: In the storeroom}
  coal-hole:
    title: The Other Way In
    location: works
    light: dusk
    cast: [🧣, 🧶]
    cues: [7]
    text:
      - >-
        {actor} takes three steps back for one last try. The third step is the coal hole.

        You slide a long way in the dark and land in something soft. It is blankets: hundreds of tiny ones,
        knitted and waiting, in every colour. You know this pattern.
      - if: blanket
        then: >-
          You hold yours up beside them, and it matches, stitch for stitch.
      - >-
        Whoever lives here has been keeping every robit in town warm.
    ask: Where will you look first?
    pass: yes
    choices:
      - {page: moulds, art: 🧶, text: Follow the wool}
      - {page: portraits, art: 🖼️, text: Find the stairs}

  drain:
    title: Something in the Pipes
    meet: eel
    backdrop: tunnel
    light: dusk
    do: {change: song, to: yes}
    text: >-
      The tunnel under the tower is blocked by forty feet of bad temper.

      “I sssleep to the tick of that clock,” hisses the Cable Eel, “and I have been awake for three daysss. I
      have tossed. I have turned. Now look at me.”

      She has tied herself in a tremendous knot. From the very middle of it, one small orange claw is waving
      politely. It is beating time to five notes that she hums through her teeth, over and over. You are sure
      that you have heard them before.
    ask: How will you sort her out?
    encounter:
      ideas: {battery: heave the loops apart, processor: work out the knot, scanner: tick like a clock}
      rows:
        - {battery: 6, processor: 5, scanner: 5, page: drain-undone}
        - {battery: 3, processor: 3, scanner: 2, page: drain-lullaby}
      failure: zapped
  drain-undone:
    title: Over, Under and Out
    location: works
    cast: [nipper]
    gain: yes
    text: >-
      The eel goes slack all at once, sighs, and is asleep before her plug hits the floor. Out of the last
      loop steps a crab. It is Nipper!

      He is carrying one sugar lump, very carefully, the way you carry grapes to somebody who is poorly. He
      will not say who it is for. He just scuttles up the cellar steps into the tower, and waits for you to
      catch up.
    ask: Where will you look first?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: Up the main stairs}
      - {page: moulds, art: 🧰, text: In the storeroom}
  drain-lullaby:
    title: Hush, Little Sprocket
    backdrop: tunnel
    light: dusk
    cast: [eel, 💤]
    cues: [8]
    text: >-
      The knot holds, but the eel grows drowsy. “There’s a sssong comes down the pipes at night,” she mumbles.
      “Came. It stopped when the clock did.”

      She hums it, and {actor} joins in without thinking. It is the tune that your robit hums while it winds
      you. Where did it learn that?

      The eel snores. The claw waves you on, and settles down for a nap too.
    ask: Which pipe did the song come from?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: The one beside the stairs}
      - {page: moulds, art: 🧰, text: The one through the storeroom}
  zapped:
    title: The Quick Way Up
    location: works
    cast: [⚡]
    cues: [9]
    text: >-
      {actor} takes hold of the wrong end.

      For a moment everybody can see everybody’s springs. Then you go up the drainpipe like peas up a
      peashooter, round two bends, and out of the tap in a small, neat kitchen inside the tower.

      There is one chair. On the wall is a calendar, with a birthday written on every single day. They are all
      robits’ birthdays.
    ask: Where will you look next?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: Up the main stairs}
      - {page: moulds, art: 🧰, text: In the storeroom}

  ladder:
    title: Behind the Chimney
    meet: wick
    backdrop: roofs
    do: {change: window, to: yes}
    text: >-
      Between the last roof and the tower there is a gap, and in the gap there is a long way down.

      The only ladder belongs to Wick the lamplighter, who is so shy that he works nights on purpose. He is
      hiding from you behind a chimney. This would go better if his head did not light up when he is
      embarrassed.

      “I’m not here,” says the chimney, glowing pink.
    ask: How will you coax him out?
    encounter:
      ideas: {battery: wait as long as it takes, processor: talk about lamps, scanner: whisper something kind}
      rows:
        - {battery: 4, processor: 5, scanner: 4, page: ladder-lent}
      failure: chimney
  ladder-lent:
    title: The Window That Waved
    location: works
    cast: [wick]
    gain: yes
    text: >-
      Wick comes out a bit at a time.

      “There’s a candle in the top window,” he whispers. “Every night I wave my pole, and it waves back.
      Twenty years. We’ve never spoken. It’s my best friend.” His light wobbles. “It hasn’t waved since
      Sunday.”

      He lays the ladder across the gap to a hatch in the tower, and, to his own astonishment, goes first.
    ask: Where will you look first?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: Up the main stairs}
      - {page: moulds, art: 🧰, text: In the storeroom}
  chimney:
    title: Ho Ho Ho
    location: works
    cast: [🛋️, 🔭]
    cues: [7]
    text: >-
      Wick squeaks and goes out. In the confusion {actor} sits down on a chimney pot, which is wider than it
      looks, and takes everything nearby along.

      The flue comes out inside the tower. Here is an armchair, and a telescope. You put your eye to it. It is
      not pointing at the stars. It is pointing at the park, where the robits play.
    ask: Where will you look next?
    pass: yes
    choices:
      - {page: portraits, art: 🖼️, text: Up the main stairs}
      - {page: moulds, art: 🧰, text: In the storeroom}

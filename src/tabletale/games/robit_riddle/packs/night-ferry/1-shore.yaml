book:
  title: The Night Ferry
  number: 3
  light: night

memory:
  alarm: {starts: no, label: your alarm clock, art: ⏰}
  photo: {starts: no, label: the old photograph, art: 🖼️}
  shell: {starts: no, label: a sleepy seashell, art: 🐚}
  fortune: {starts: no, label: the fortune card, art: 🔮}
  cocoa: {starts: no, label: the Bell Buoy’s cocoa}

pages:
  awake:
    title: The Middle of the Night
    backdrop: room
    cast: [basket, 📜]
    text: >-
      You cannot sleep. It is hard, with nobody lying on your feet.

      The robits have been gone since yesterday. You tilt their note to the moon and read it again.

      “Who made us all, and kept not one?

      What’s made of spoons, and nearly done?

      Why must it wake where none can see?

      Guess all three. We’ll be home for tea.”

      Where none can see. You wait for the lighthouse beam to slide across the ceiling, as it does every ten
      seconds. You count to eleven. You count to twelve.
    ask: You get up. What will you take from beside the bed?
    choices:
      - {page: dark, art: ⏰, text: The alarm clock, do: {change: alarm, to: yes}}
      - {page: dark, art: 🖼️, text: The photograph that your robit sleeps on, do: {change: photo, to: yes}}
  dark:
    title: Where None Can See
    location: square
    cast: [tower]
    text:
      - >-
        The lighthouse has gone out.

        You creep downstairs, missing the step that squeaks.
      - if: alarm
        then: >-
          The alarm clock ticks under your arm, for company.
        else: >-
          The photograph is of an old robot in spectacles. One corner has been kissed right off.
      - >-
        The town is all blue and silver, and looks like somewhere else. Every shutter is closed. Every chimney
        is asleep.

        If you wanted a place where none could see, you would go to Last Rock, far out in the Tin Sea. And
        then you would turn off the light.

        Only two other things are awake tonight.
    ask: Which will you go towards?
    pass: yes
    choices:
      - {page: moths, art: box:robit-riddle/wick, text: A small glow at the end of the street}
      - {page: pyjamas, art: box:robit-riddle/tuppence, text: A small voice behind the pump}

  moths:
    title: The Last Lamp
    meet: wick
    text: >-
      Wick the lamplighter is standing very still, inside a blizzard of moths. With the lighthouse out, he is
      the brightest thing for fifty miles, and they have all come to him.

      “I don’t like to move,” he whispers. “They’ve had such a shock.”

      There are tin moths and foil moths, and one great soft copper one like a flying tea towel. You could do
      with a light, where you are going.
    ask: How will you get him out from under?
    encounter:
      ideas: {battery: flap up a breeze, processor: make a moon out of a dustbin lid, scanner: sing the moths to sleep}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: moths-settle}
        - {battery: 3, processor: 3, scanner: 3, page: moths-jar}
      failure: moths-lift
  moths-settle:
    title: A Light to Carry
    cast: [wick, 🦋]
    gain: yes
    text: >-
      One by one the moths let go, and settle along the gutters like snow.

      “I saw the robits leave,” says Wick. “They had a tea tray for a raft, and something in the middle,
      wrapped up. They asked me to look the other way. So I did. But I’ve been worrying ever since about how
      dark it is out there.”

      He turns himself up a little, and falls in beside you.
    ask: How will you go down to the sea?
    pass: yes
    choices:
      - {page: sand, art: 🐾, text: Across the beach}
      - {page: pier, art: 🎠, text: Along the pier}
  moths-jar:
    title: Borrowed Light
    cast: [wick, 🫙]
    cues: [31]
    text: >-
      Wick will not leave while they need him. But he holds out a jam jar, and a dozen of the smallest moths,
      who have been sitting on him longest and have soaked up the most, fly in and glow.

      “Leave the lid off,” he whispers. “They’ll stay if they like you.”

      They like {actor}. It is not much of a light, but it is a very friendly one.
    ask: How will you go down to the sea?
    pass: yes
    choices:
      - {page: sand, art: 🐾, text: Across the beach}
      - {page: pier, art: 🎠, text: Along the pier}
  moths-lift:
    title: Ten Thousand Wings
    backdrop: roofs
    cast: [🦋, 🦋]
    cues: [32]
    text: >-
      Wick is so startled that he flashes like a camera, right in {actor}’s face. For a moment you are the
      shiniest thing in the street, and every moth lands on you at once.

      Then your feet leave the ground.

      It is quite silent. You drift over the sleeping roofs, with your toes just clearing the weathercocks.
      The moths are heading for the sea. They are also getting tired.
    ask: Where will you ask to be put down?
    pass: yes
    choices:
      - {page: sand, art: 🐾, text: On the soft sand}
      - {page: pier, art: 🎠, text: On the pier}

  pyjamas:
    title: Somebody in Pyjamas
    meet: tuppence
    text: >-
      Behind the pump is Tuppence, who is five and a half, with a packed lunch and a rubber ring.

      “I’m going to get my robit,” says Tuppence. “Mum said I could if a grown-up went too. She was asleep,
      but she said it. I got this far, and then the dark started looking at me.”

      A lip is wobbling. If it turns into a howl, the whole town will be up.
    ask: How will you make the dark less frightening?
    encounter:
      ideas: {battery: be bigger than the dark, processor: explain what dark is, scanner: make shadow animals}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: pyjamas-brave}
        - {battery: 3, processor: 3, scanner: 3, page: pyjamas-bed}
      failure: pyjamas-stories
  pyjamas-brave:
    title: Only the Day, Asleep
    cast: [tuppence]
    gain: yes
    text: >-
      “So the dark is just the day with its eyes shut,” says Tuppence.

      That is not quite what you said, but it is better.

      You leave a note for Mum, and button Tuppence’s top button. “Mine kept practising something before she
      went,” says Tuppence, as you walk. “She held her paw on her chest, and then she held it out. Like giving
      somebody a sweet. Why?”
    ask: How will you go down to the sea?
    pass: yes
    choices:
      - {page: sand, art: 🐾, text: Across the beach}
      - {page: pier, art: 🎠, text: Along the pier}
  pyjamas-bed:
    title: Tucked In
    cast: [tuppence, 🛏️]
    cues: [33]
    text: >-
      {actor} goes round the square, introducing Tuppence to each shadow in turn. This one is a bench. This
      one is only a bin with ideas.

      By the last one, Tuppence is asleep on your shoulder, and you post the little bundle back through the
      right bedroom window.

      It is a funny thing. {actor} had been a bit scared too, and now there is none of it left.
    ask: How will you go down to the sea?
    pass: yes
    choices:
      - {page: sand, art: 🐾, text: Across the beach}
      - {page: pier, art: 🎠, text: Along the pier}
  pyjamas-stories:
    title: Just One More
    cast: [tuppence, 📚]
    cues: [34]
    text: >-
      The only thing that stops the howl is a story. Then another. Then the first one again, with the voices.

      After fourteen stories Tuppence trots home to bed, as fresh as a daisy, and {actor} can hardly stand.
      But one line from the oldest story keeps going round in your head. “And the duckling came out of the
      egg, and the first thing it saw was a boot, and it loved that boot all its life.”
    ask: Which way will you stumble?
    pass: yes
    choices:
      - {page: sand, art: 🐾, text: Across the beach}
      - {page: pier, art: 🎠, text: Along the pier}

  sand:
    title: Nine Hundred Sets of Prints
    location: sea
    backdrop: island
    cast: [🐾, 🐚]
    do: {change: shell, to: yes}
    text: >-
      The whole beach is embroidered with paw prints, wheel marks and hops. They all go into the water, and
      none come out.

      One small set of prints stops just at the edge, and turns round. It stands there for a while, facing the
      town, where somebody has left a basket by the bed. Then it turns back, and goes on.

      There is a shell just there. You hold it to your ear, and it says hush, hush. You keep it. Then you go
      to find a boat.
    ask: Where will you get one?
    choices:
      - {page: ferry, art: box:robit-riddle/ferry, text: At the ferry steps}
      - {page: crane, art: box:robit-riddle/grabber, text: In the boatyard}
  pier:
    title: The Fortune Machine
    location: sea
    cast: [🔮, 🎠]
    do: {change: fortune, to: yes}
    text: >-
      The roundabout horses are asleep under their sheet. At the end of the pier, the old fortune machine
      lights up as you pass, though you have not put a penny in. A card drops out.

      YOU WILL GO ON A JOURNEY OVER WATER, it says. YOU MAY LOOK, BUT YOU MUST NOT BE SEEN.

      A second card drops out. IF THE SUM COMES OUT WRONG, LOOK ON THE BOTTOM STAIR. ALSO YOUR WEIGHT IS
      NINETEEN STONE. You keep that one.
    ask: Where will you find a boat?
    choices:
      - {page: ferry, art: box:robit-riddle/ferry, text: At the ferry steps}
      - {page: crane, art: box:robit-riddle/grabber, text: In the boatyard}

  ferry:
    title: The Captain Who Stayed Ashore
    meet: bilge
    cast: [bilge, ferry]
    text: >-
      The night ferry is a bathtub with a funnel and two oars, and her name is the Rubber Duchess. She has the
      cleanest bottom of any ship afloat, because she has never been afloat.

      “Lovely night for it,” says Captain Bilge. “Pity we can’t sail. It’s the sea, you know. It’s a bit wet
      just now.”

      He has said that every night for forty years. His knees are knocking like spoons.
    ask: How will you get him to sea?
    encounter:
      ideas: {battery: launch the boat with him in it, processor: prove that baths keep water out too, scanner: ask who he is missing}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: ferry-sails}
        - {battery: 3, processor: 3, scanner: 3, page: ferry-lent}
      failure: ferry-plug
  ferry-sails:
    title: All Aboard
    backdrop: boat
    cast: [🐟]
    gain: yes
    text: >-
      “My robit’s called Barnacle,” says the Captain, in a small voice. “He’s scared of water too. And he
      went.”

      He shuts his eyes, and pulls the lever. The Duchess slides down the steps, bump, bump, bump, and then
      there are no more bumps, only a long, soft lift.

      He opens one eye. “Oh,” he says. “It holds you up. Nobody told me that it holds you up.”
    ask: How will you find the way?
    pass: yes
    choices:
      - {page: stars, art: ⭐, text: By the stars}
      - {page: corks, art: 🐾, text: By looking for the robits’ trail}
  ferry-lent:
    title: Mind the Taps
    backdrop: boat
    cast: [bilge, 🧢]
    cues: [35]
    text: >-
      He gets one foot aboard, and then remembers that he has left the gas on, in a house that he used to live
      in.

      But he puts his spare hat on {actor}, and shows you the controls. Hot is forwards. Cold is back. Never
      touch the little chain.

      He stands on the steps and salutes until you are out of sight. “Tell me what it’s like!” he calls.
    ask: How will you find the way?
    pass: yes
    choices:
      - {page: stars, art: ⭐, text: By the stars}
      - {page: corks, art: 🐾, text: By looking for the robits’ trail}
  ferry-plug:
    title: The Little Chain
    backdrop: boat
    cast: [bilge, 💦]
    cues: [36]
    text: >-
      The Captain climbs a lamp post and says that you may borrow her. You are well out from the shore when
      {actor} wonders what the little chain is for.

      For a while the ferry is a fountain. You get the plug back in, and bail with the soap dish. But the
      water that came aboard is full of tiny green sparks, and now the whole boat glows, and so do your knees.
    ask: How will you find the way?
    pass: yes
    choices:
      - {page: stars, art: ⭐, text: By the stars}
      - {page: corks, art: 🐾, text: By looking for the robits’ trail}

  crane:
    title: Something Snoring
    meet: grabber
    cast: [grabber, 🦴]
    text: >-
      There is one boat in the yard, an old bath, with its taps and its soap dish still on. It is hanging
      thirty feet up, from the claw of a sleeping crane.

      Old Grabber is tucked round something big, the way you might hold a teddy. The something has floppy
      ears. It was too heavy for the robits’ raft, and has been howling softly at the sea, and the crane has
      been rocking it until they both dropped off.
    ask: How will you get the boat down?
    encounter:
      ideas: {battery: climb up and unhook it, processor: work his levers, scanner: whisper into his dream}
      rows:
        - {battery: 5, processor: 5, scanner: 6, page: crane-tiny}
        - {battery: 3, processor: 3, scanner: 3, page: crane-view}
      failure: crane-throw
  crane-tiny:
    title: Room for a Little One
    cast: [tiny, grabber]
    gain: yes
    text: >-
      The bath comes down without a splash. You slide a mattress into the crane’s arms, and out wriggles a dog
      the size of a wardrobe. It is Tiny!

      He gets into the boat. The boat goes down until there is one inch of it left. Tiny sits in the front
      with his ears blowing, pointing at the dark like a compass. He has got something to give, out there, and
      he thought that he was going to miss it.
    ask: How will you find the way?
    pass: yes
    choices:
      - {page: stars, art: ⭐, text: By the stars}
      - {page: corks, art: 🐾, text: By looking for the robits’ trail}
  crane-view:
    title: Up Among the Stars
    backdrop: boat
    cast: [grabber]
    cues: [37]
    text: >-
      You have all just climbed into the bath when Grabber stretches in his sleep. Up you go, and up, until
      the town is a toy.

      {actor} looks out, and sees the whole sea laid flat like a map: a patch of nets, a patch of fog, a place
      that goes round and round, and one black rock.

      Then he yawns, sets you down on the water, and cuddles the dog again.
    ask: How will you find the way?
    pass: yes
    choices:
      - {page: stars, art: ⭐, text: By the stars}
      - {page: corks, art: 🐾, text: By looking for the robits’ trail}
  crane-throw:
    title: Fetch
    backdrop: boat
    cast: [grabber, 💦]
    cues: [36]
    text: >-
      You are all in the bath when the dog woofs in his sleep.

      “Fetch,” mumbles Old Grabber, and throws it.

      You skip seven times, which is a record for a bath. {actor} does the last two skips separately, and has
      to be fished out. When you look back, the town is only a row of sparks. It has saved you an hour’s
      rowing, and you have no idea where you are.
    ask: How will you find the way?
    pass: yes
    choices:
      - {page: stars, art: ⭐, text: By the stars}
      - {page: corks, art: 🐾, text: By looking for the robits’ trail}

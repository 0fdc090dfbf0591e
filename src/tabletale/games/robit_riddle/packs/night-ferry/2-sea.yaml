pages:
  stars:
    title: The Great Spanner
    backdrop: boat
    cast: [✨]
    text:
      - >-
        With the lighthouse out, there are more stars than you knew there was room for. There is the Great
        Spanner. There is the Little Spanner. There are the Seven Washers, and the long pale spill of the Oily
        Way.

        The sea is so flat that they are all underneath you too. You seem to be sailing through the middle of
        the sky.
      - if: alarm
        then: >-
          Your clock says five past two, a time that you have never seen before.
        else: >-
          You hold up the photograph, so that the old robot can see it too.
      - >-
        The stars are beautiful, and no help at all.
    ask: Is Captain Bilge with you?
    branch: {has: bilge, then: stars-read, else: stars-lost}
  stars-read:
    title: Forty Years of Homework
    backdrop: boat
    cast: [⭐, 🧭]
    cues: [42]
    text: >-
      “Handle of the Spanner, two thumbs left,” says the Captain, without thinking. Then he looks amazed. He
      has read every book about the sea that there is, sitting on the steps, and it turns out that it was all
      true.

      “There are two ways to Last Rock,” he says. “One has a monster, and the other has a ghost. I don’t mind
      which. I shall have my eyes shut.”
    ask: Which way?
    choices:
      - {page: serpent, art: box:robit-riddle/eel, text: The monster}
      - {page: fog, art: box:robit-riddle/lurker, text: The ghost}
  stars-lost:
    title: The Star That Moved
    backdrop: boat
    cast: [🌟]
    text: >-
      You pick a nice bright star and follow it for an hour. Then it lands on the edge of the bath and washes
      its face. It is a glow-moth.

      You thank it anyway. The sea clinks softly all around. To one side, a white wall of fog is sliding
      closer. To the other, something is humming, low and steady, down under the water.
    ask: Which way?
    choices:
      - {page: fog, art: 🌫️, text: Into the fog}
      - {page: serpent, art: 〰️, text: Towards the hum}
  corks:
    title: Something in the Water
    backdrop: boat
    cast: [spoon]
    text: >-
      You cannot leave footprints on the sea. But robits drop things. They cannot help it.

      You lean over the side, and something small bumps against the boat and is gone. Then another. There is a
      whole line of somethings out there, bobbing away into the night. If only you had a lamplighter, or some
      very sharp young eyes, or a big wet nose.
    ask: Is Wick, Tuppence or Tiny with you?
    branch: {has: [wick, tuppence, grabber], then: corks-seen, else: corks-felt}
  corks-seen:
    title: So We Can Find Our Way Back
    backdrop: boat
    cast: [corks]
    cues: [38]
    text: >-
      Your friend finds one at once, and then the next. They are corks, each with a little paper flag, and
      every flag says the same thing: HOME IS THIS WAY.

      So they do mean to come back. You had known that, of course. It is just nice to have it on a cork.

      You follow the flags backwards, until the line splits in two round a sandbank.
    ask: Which side?
    choices:
      - {page: tangle, art: box:robit-riddle/nets, text: Where the old nets hang}
      - {page: serpent, art: 〰️, text: Where the water hums}
  corks-felt:
    title: By Feel
    backdrop: boat
    cast: [spoon, corks]
    text: >-
      You trail a hand in the water, and steer by whatever bumps it. A cork. A cork. A spoon, dropped by a
      tired rower. A cork. Something that shakes your hand politely and swims off.

      After that you keep your hands in the boat, and so you lose the trail. Ahead are some tall, ragged
      shapes. Beside them, the stars are going out, one by one, in a rising fog.
    ask: Which way?
    choices:
      - {page: tangle, art: box:robit-riddle/nets, text: Between the ragged shapes}
      - {page: fog, art: 🌫️, text: Into the fog}

  tangle:
    title: The Forest of Nets
    meet: nets
    backdrop: boat
    text: >-
      Every net that was ever lost has drifted here, and climbed up the masts of old wrecks like ivy. They
      hang all round you, dripping, full of boots and moonlight.

      The boat slows, and stops. A loop has slipped over the taps. Another is feeling its way round your
      ankle. The nets do not mean any harm. It is just so long since they caught anything.
    ask: How will you get free?
    encounter:
      ideas: {battery: row with all my might, processor: find the one knot that matters, scanner: pluck the strings and listen}
      rows:
        - {battery: 4, processor: 4, scanner: 5, page: tangle-string}
        - {battery: 3, processor: 3, scanner: 3, page: tangle-harp}
      failure: tangle-fish
  tangle-string:
    title: Cast Off
    backdrop: boat
    cast: [string, 🐟]
    gain: yes
    text: >-
      One knot gives, and then the whole forest begins to unravel, row after row, like a jumper. {actor} winds
      and winds.

      Out fall a hundred years of boots. Out fall ten thousand tin-fish, who have been waiting all this time,
      and they go off across the sea in a silver rush.

      You are left with clear water and one neat ball of string. Somewhere ahead, a bell is tolling.
    ask: Where now?
    pass: yes
    choices:
      - {page: buoy, art: 🔔, text: Towards the bell}
      - {page: plughole, art: 🌀, text: Follow the fish}
  tangle-harp:
    title: The Sea’s Harp
    backdrop: boat
    cast: [nets, 🎶]
    cues: [44]
    text: >-
      As you struggle, each string sounds a note. {actor} tries them in a different order, and it is a tune: a
      slow one, that goes up like a question and comes down like a blanket.

      The nets go slack to listen. You slip out underneath, still humming.

      Far ahead, somebody takes up the tune, in a voice like a very large flute. Somewhere else, a bell joins
      in.
    ask: Which will you steer for?
    pass: yes
    choices:
      - {page: siren, art: 🎶, text: The voice}
      - {page: buoy, art: 🔔, text: The bell}
  tangle-fish:
    title: Catch of the Day
    backdrop: boat
    cast: [whale]
    cues: [39]
    text: >-
      The more you pull, the more you are knitted in. You have just decided to live here, when the sea bulges,
      and up comes a boiler whale, as long as a street.

      She takes the nets, the wrecks and you on her nose, without noticing, and swims for a mile. Then she
      blows. When you come down, you are free, and something is flapping about inside {actor}.
    ask: Where have you landed?
    pass: yes
    choices:
      - {page: buoy, art: 🔔, text: Beside a bell}
      - {page: plughole, art: 🌀, text: In water that is going round}

  serpent:
    title: Here Be Monsters
    meet: eel
    backdrop: boat
    text: >-
      A loop rises out of the sea. Then another, and another, crackling with blue light, and last of all a
      head with two brass prongs.

      “I am the cable that feeds the lighthouse,” hisses the Eel. “Sssomebody has unplugged me. Now I am full
      of lightning, with nowhere to put it. I have the culprit here.”

      A small crab dangles from her coils. He does not look sorry.
    ask: How will you calm the Cable Eel?
    encounter:
      ideas: {battery: soak up the lightning, processor: find her something to light, scanner: tell her it is a night off}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: serpent-nipper}
        - {battery: 3, processor: 3, scanner: 3, page: serpent-charge}
      failure: serpent-tow
  serpent-nipper:
    title: A Night Off
    backdrop: boat
    cast: [nipper, eel]
    gain: yes
    text: >-
      The lightning goes up into the sky and hangs there in long green curtains. The Eel lies back to look.
      “Did I make that?” she says. “I have only ever done on and off.”

      Her coils loosen, and the crab drops into the boat. It is Nipper!

      “Why did you put out the lighthouse?” you ask. He covers his eyes with his claws. Then he reaches up,
      very gently, and puts the soap dish over your face.
    ask: Where now?
    pass: yes
    choices:
      - {page: buoy, art: 🔔, text: Towards a distant bell}
      - {page: siren, art: 🎶, text: Towards a distant song}
  serpent-charge:
    title: Just a Drop
    backdrop: boat
    cast: [eel, ⚡]
    cues: [40]
    text: >-
      {actor} holds out one finger, and takes as much lightning as will fit. It tastes of sherbet.

      “That is a little better,” sighs the Eel. “You may passs. But the crab stays until he has plugged me in
      again, and he says not before sunrise. He says that it is a matter of life.”

      “Life and death?” you ask.

      “No,” says the Eel. “Jussst life.”
    ask: Where now?
    pass: yes
    choices:
      - {page: buoy, art: 🔔, text: Towards a distant bell}
      - {page: plughole, art: 🌀, text: Along with the current}
  serpent-tow:
    title: The Bottom of the Sea
    backdrop: tunnel
    cast: [🐠, 🪼]
    cues: [39]
    text: >-
      The Eel dives in a huff, and her tail catches the taps. Over goes the bath, and down, with you in the
      bubble underneath.

      So you are the first robots ever to see the bottom of the Tin Sea. There are meadows of wire wool. There
      are light bulbs, drifting along with their tentacles out. There is a great chain, leading to a great
      plug.

      You bob up again with a fish in {actor}.
    ask: Where will you paddle?
    pass: yes
    choices:
      - {page: plughole, art: 🌀, text: To see about that plug}
      - {page: buoy, art: 🔔, text: To a bell and something to hold on to}

  fog:
    title: The Ghost of the Tin Sea
    meet: lurker
    backdrop: boat
    light: fog
    text:
      - >-
        The fog is so thick that it leaves fluff on you. You cannot see the end of the boat. You cannot see
        the end of your arm.
      - if: shell
        then: >-
          Hush, says the shell in your pocket.
        else: >-
          The fortune card said nothing about this.
      - >-

        Something is coming across the water, quite slowly, without any legs. It is grey, and round, and
        bigger than a shed. It has two green eyes.

        “Mmmrrroooo,” it moans. It stops right beside you, and waits. It seems to want to be let in.
    ask: How will you face the Grey Lurker?
    encounter:
      ideas: {battery: blow the fog away, processor: dangle something for it, scanner: make kissy noises}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: fog-button}
        - {battery: 3, processor: 3, scanner: 3, page: fog-follow}
      failure: fog-fright
  fog-button:
    title: Cat Overboard
    backdrop: boat
    cast: [button]
    gain: yes
    text: >-
      The ghost comes undone like candyfloss. In the middle of it, afloat in a sardine tin, sits a small green
      cat. It is Button!

      She only got off the robits’ raft to see whether she would fit in the tin. She has been going round in
      circles ever since, gathering fog.

      She climbs up you, puts her head under your chin, and starts to purr. You can feel her heart going,
      tick, tick, tick, quick and warm. The fog lifts.
    ask: Where now?
    pass: yes
    choices:
      - {page: buoy, art: 🔔, text: Towards a distant bell}
      - {page: siren, art: 🎶, text: Towards a distant song}
  fog-follow:
    title: In or Out
    backdrop: boat
    light: fog
    cast: [lurker]
    cues: [33]
    text: >-
      {actor} takes a deep breath, and moves over to make room.

      The ghost puts one bit of itself into the boat. It thinks. It takes it out again. It asks to be let in.
      This happens nine times, and it is impossible to stay frightened of anything so annoying.

      At last it drifts off after a moth, and leaves a ghost-shaped tunnel in the fog for you to row through.
    ask: Where does the tunnel come out?
    pass: yes
    choices:
      - {page: buoy, art: 🔔, text: Near a bell}
      - {page: plughole, art: 🌀, text: Near a gurgle}
  fog-fright:
    title: Full Steam Anywhere
    backdrop: boat
    cast: [💨]
    cues: [41]
    text: >-
      The ghost puts out a small, rough tongue, and licks {actor} on the back of the neck.

      Nobody knew that a bath could go so fast. You leave the fog behind. You leave your own scream behind,
      and it catches up some minutes later.

      When you dare to look, there is a black lump on the edge of the sky, with a tall, dark tower on it. You
      have bolted exactly the right way.
    ask: What lies between you and the rock?
    pass: yes
    choices:
      - {page: siren, art: 🎶, text: Somebody singing}
      - {page: plughole, art: 🌀, text: Something gurgling}

  buoy:
    title: The Old Bell Buoy
    backdrop: boat
    cast: [buoy]
    mend: yes
    do: {change: cocoa, to: yes}
    text: >-
      “Tie up, tie up,” tolls the Bell Buoy. “There’s cocoa in my locker. There are towels.”

      You sit and steam, while he rocks you. Soon you feel quite yourselves again.

      “They stopped here too, the little ones. All nine hundred, and one that wasn’t ticking yet. I asked why
      so many had to go. They said that it takes everybody.” He sways. “Look out for the Gull. And the
      Plughole.”
    ask: Which will you look out for?
    choices:
      - {page: thief, art: box:robit-riddle/gull, text: The Gull}
      - {page: plughole, art: box:robit-riddle/plughole, text: The Plughole}

  plughole:
    title: Round and Round
    meet: plughole
    backdrop: boat
    text: >-
      This is where the tide goes when it goes out.

      The sea tilts. It slopes down and round, as smooth as a record, to a black hole with a chrome rim.
      Everything loose is slowly circling it: barrels, deckchairs, the reflection of the moon. Now you are
      too.

      One lap ahead of you is something small, orange and woolly, with a paw print on its label.
    ask: How will you get out?
    encounter:
      ideas: {battery: row uphill, processor: go faster and fly off the edge, scanner: wait for the gulp}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: plughole-cosy}
        - {battery: 3, processor: 3, scanner: 3, page: plughole-spin}
      failure: plughole-down
  plughole-cosy:
    title: Something Woolly
    backdrop: boat
    cast: [cosy]
    gain: yes
    text: >-
      You swoop down, right to the rim, and {actor} hooks the woolly thing with one finger. Then you are up
      the other side and over the top, into calm water.

      It is a tea cosy. Somebody has cut two holes in the top, and hemmed them, badly. The label says: VERY
      IMPORTANT. DO NOT DROP IN SEA.

      You wring it out. The boat’s nose grates softly on stones.
    next: rock
  plughole-spin:
    title: Flung
    backdrop: boat
    cast: [plughole, ⭐]
    cues: [42]
    text: >-
      You go round so fast that the stars turn into rings. All but one. One star stays perfectly still in the
      middle of the sky, and {actor} shouts, “That way!” and sticks out an oar.

      The sea lets go of you like a conker off a string. The woolly thing goes down with a slurp, but you skim
      on, straight under the still star, until the boat runs up on stones.
    next: rock
  plughole-down:
    title: The U-Bend
    backdrop: tunnel
    cast: [🧼, 💍]
    cues: [43]
    text: >-
      Glug.

      It is not so bad, down the Plughole. It is like a helter-skelter with the lights off. You pass a ledge
      where all the lost soap is. You go down, and along, and, rather surprisingly, up.

      You come out of a rock pool, like a cork, boat and all. {actor}’s head is still going round, which is
      how you notice the lighthouse, right behind you.
    next: rock

  siren:
    title: The Voice on the Reef
    meet: treble
    backdrop: boat
    cast: [reef]
    text: >-
      With no light to warn the ships, somebody has rowed out to be the foghorn. It is Dame Treble, on a rock,
      in her best gown.

      “Keep awaaaay,” she sings. “Sharp bits, sharp biiiits!”

      The trouble is that she sings it so beautifully. You find that you are rowing closer, to hear better. So
      are two trawlers and a seal.
    ask: How will you keep off the reef?
    encounter:
      ideas: {battery: row away with my ears shut, processor: clap so that she stops to bow, scanner: sing the other half of the duet}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: siren-joins}
      failure: siren-wreck
  siren-joins:
    title: Pianissimo
    backdrop: boat
    cast: [🦭]
    gain: yes
    text: >-
      She stops, and the trawlers shake themselves and go home.

      “Was I drawing a crowd?” she says. “It is my curse.” She steps aboard. “The robits came by, darling, and
      asked if I knew anything quiet. For waking somebody up who has never been awake before. I have been
      thinking about it all night. I have never tried quiet.”

      She practises, all the way to the shore.
    next: rock
  siren-wreck:
    title: Front Row Seats
    backdrop: island
    cast: [treble, 🦭]
    cues: [34]
    text: >-
      Crunch. You have the best seats on the reef, next to the seal.

      It is a long opera. {actor} sleeps through the middle three hours. But by the time she reaches the last
      “sharp biiiits,” the tide has gone out, and there is a shining road of wet sand that nobody has ever
      walked on. You pick up the boat and follow it, on tiptoe, during the encore.
    next: rock

  thief:
    title: Wings Across the Moon
    meet: gull
    backdrop: boat
    text: >-
      First your rivets begin to tingle. Then the boat’s nose lifts out of the water, and points at the sky.

      The Magnet Gull is circling overhead, with the moon behind him. He collects shiny things, and a wet bath
      by moonlight is the shiniest that he has ever seen. Something is hanging from his beak already. It goes
      boing, sadly, at every flap.
    ask: How will you see him off?
    encounter:
      ideas: {battery: grab his feet, processor: tell him the moon is shinier, scanner: call to the thing that boings}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: thief-pogo}
        - {battery: 3, processor: 3, scanner: 3, page: thief-feather}
      failure: thief-nest
  thief-pogo:
    title: A Falling Star
    backdrop: boat
    cast: [pogo]
    gain: yes
    text: >-
      The Gull looks up, and sees the moon properly for the first time. His beak falls open. He sets off for
      it at once.

      Something small drops out of the sky, hits the boat, goes up again, and comes down in your arms. It is
      Pogo the frog! For the first time in his life he keeps quite still. He is looking at the black rock
      ahead, and holding one foot over his heart.
    next: rock
  thief-feather:
    title: Slippers
    backdrop: boat
    cast: [gull, 🪶]
    cues: [45]
    text: >-
      There is a flurry and a squawk, and the Gull makes off with the hot tap. The boing goes with him,
      getting fainter.

      But the air is full of soft grey down. It settles all over {actor}’s wet feet, and sticks. When the boat
      touches land, and {actor} steps out on to the shingle, there is no sound whatever. It is like watching
      somebody walk in a dream.
    next: rock
  thief-nest:
    title: The Collection
    backdrop: island
    cast: [gull, 🪺]
    cues: [41]
    text: >-
      Up you go, boat and all. {actor} makes the mistake of looking down.

      The Gull carries you over the last mile of sea, and arranges you in his nest, between a hubcap and a
      trumpet. He stands back. He moves you a bit to the left. Then he flies off to find something that goes
      with you.

      You climb down. The nest is on a crag, and the crag is just where you wanted to be.
    next: rock

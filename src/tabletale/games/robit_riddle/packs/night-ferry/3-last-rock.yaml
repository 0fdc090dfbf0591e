pages:
  rock:
    title: Last Rock
    backdrop: island
    cast: [keeper-hiding]
    pieces: [first-sight]
    text: >-
      The robits’ raft, a tea tray, is drawn up on the beach. Beside it sits the lighthouse keeper, with a
      bucket over his head.

      “Keep out of sight,” says the bucket. “There’s a new robit in there, about to wake. And a robit belongs
      to the first robot it sees. For good and always. No swaps.”

      So that is why it must wake where none can see.

      “It’s meant for somebody,” says the keeper. “It’s not me, and it’s not you. But they should have been
      done hours ago. Something’s wrong.”
    ask: How will you get close enough to see?
    pass: yes
    choices:
      - {page: hatch, art: 🚪, text: By the lighthouse door}
      - {page: cave, art: 🕳️, text: Through the sea cave}
  hatch:
    title: Without a Squeak
    meet: door
    backdrop: island
    text: >-
      From inside the lighthouse comes a small, worried beeping. It sounds like counting, and then like
      counting again.

      The door has stood in salt spray for a century, and has the loudest hinges in the world. The keeper uses
      them as a spare foghorn. If it squeals now, every head in there will turn to look at you, including the
      new one.
    ask: How will you open it quietly?
    encounter:
      ideas: {battery: lift it off its hinges, processor: move it only when a wave breaks, scanner: feel about for some oil}
      rows:
        - {battery: 4, processor: 4, scanner: 3, page: hatch-oil}
      failure: hatch-squeal
  hatch-oil:
    title: Not a Sound
    backdrop: room
    cast: [oil-can]
    gain: yes
    text: >-
      The door opens like a yawn. On the ledge above it is the keeper’s oil can, and you do your own knees
      with it too.

      You go up the winding stair, past the keeper’s bed, which is curved, and his piano, which is curved. At
      the top you lie down flat, and put one eye over the last step.
    next: circle
  hatch-squeal:
    title: Only the Wind
    backdrop: room
    cast: [🧥, 👢]
    cues: [41]
    text: >-
      EEEEEEEEEE, says the door.

      {actor} dives into the keeper’s oilskins and pretends to be a coat. A robit comes down, looks at the
      coat, looks at the feet sticking out of it, and sighs. It hangs a sou’wester over your face, takes you
      by the sleeve, and leads you upstairs to a place behind the coal scuttle. It seems that they could do
      with some help.
    next: circle
  cave:
    title: The Singing Cave
    backdrop: tunnel
    cast: [🐚, ✨]
    text: >-
      The cave goes in under the lighthouse. Its walls are covered in tiny green lights, which go out as you
      come near and on again behind you, so that you walk along inside your own small patch of night.

      There are steps, and then a ladder, and then a grating with moonlight coming through. You can hear a
      small, worried beeping. You put one eye to the bars.
    next: circle
  circle:
    title: One Tick Each
    backdrop: room
    cast: [🐾, teaspoon-asleep, ✨]
    pieces: [tick]
    text:
      - >-
        There they are, ring upon ring, round the great dark lamp. In the middle lies a little white teapot
        with spoons for ears.

        One at a time, each robit comes up, holds a paw to its own chest, and takes out a tick. Just one. It
        glows like a crumb of sun. They drop it in under the lid.

        But some robits went astray on the journey. Everybody here has had a turn, and the teapot is still one
        tick short.
      - if: cocoa
        then: >-
          The Bell Buoy did say that it takes everybody.
    ask: Have you brought any of the lost robits?
    branch: {has: [grabber, eel, lurker, gull], then: enough, else: one-short}
  enough:
    title: Just in Time
    backdrop: room
    cast: [teaspoon-asleep, 💛]
    text:
      - >-
        You give a little push, and a robit that you rescued runs out across the floor. A whisper of beeps
        goes round. One more tick goes in, a big one, saved up all night.

        The lid rattles. One spoon twitches.

        And now the robits are patting the floor, and looking under each other. They had something to put over
        its eyes. They have lost it.
      - if: photo
        then: >-
          One of them sees the corner of your photograph, and stares.
        else: >-
          You muffle the alarm clock, just in case.
      - >-
        And along the edge of the sea there is a thin line of gold.
    ask: The sun is coming. What will you do?
    pass: yes
    choices:
      - {page: cover, art: 🙈, text: Cover its eyes, also: [blindfold]}
      - {page: hide, art: 🫥, text: Make sure that there is no robot to see, also: [hide, duck, keep still]}
      - {page: right-face, art: 🖼️, text: Show it the photograph, if: photo}
      - {page: hush, art: 🐚, text: Hold the shell to its ear, if: shell}
  one-short:
    title: Not Quite
    backdrop: room
    cast: [teaspoon-asleep, 💤]
    text:
      - >-
        The robits listen at the spout. They tip the teapot, and pat it. Nine hundred pairs of ears go slowly
        down.

        They cannot give two. Two is more than a robit can spare.
      - if: photo
        then: >-
          One of them has the same photograph as you, and is telling it sorry.
        else: >-
          In the hush, your alarm clock sounds very loud.
      - >-

        You put your hand on your own chest. There it goes, the same as ever: all those ticks, that somebody
        small has wound into you, night after night. Along the edge of the sea there is a thin line of gold.
    ask: What will you do?
    pass: yes
    choices:
      - {page: give, art: 💛, text: Give it one of ours, also: [my tick, my heart, one of mine]}
      - {page: fetch, art: 📣, text: Call the lost robits in from the sea}
      - {page: spare-tick, art: ⏰, text: Borrow a tick from the alarm clock, if: alarm}
      - {page: bottom-stair, art: 🔮, text: Look on the bottom stair, if: fortune}

  cover:
    title: Quick
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep]
    text: >-
      The little thing yawns. It is the first yawn that it has ever done, and it is very pleased with it. Its
      eyelids are beginning to flutter.

      You are the only one here with arms long enough. You will have to cross the whole room, through nine
      hundred robits, and get something over its head before it looks up. You feel about for anything that
      would do.
    ask: Do you have the Tea Cosy?
    branch: {has: plughole, then: cover-cosy, else: cover-hands}
  cover-cosy:
    title: Two Holes for the Ears
    backdrop: room
    light: dusk
    cast: [cosy, teaspoon-asleep]
    lose: [plughole]
    pieces: [cover]
    text: >-
      When the robits see what you are holding, they all gasp at once, and the curtains blow in.

      So this is what it was for! The new robit is to ride home in the warm and the dark, all the way across
      the sea and up a great many stairs, and the cosy is not to come off until the right face is there.

      The crowd parts. One eyelid is half open.
    ask: How will you get it on in time?
    encounter:
      ideas: {battery: dive across the room, processor: throw it like a hoopla ring, scanner: creep up behind}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: homeward}
        - {battery: 3, processor: 3, scanner: 3, page: moon}
      failure: yours
  cover-hands:
    title: Guess Who
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, 🧤]
    pieces: [cover]
    text: >-
      A robit shows you the knitting pattern, in despair. It was a tea cosy, with holes for the ears. The new
      one was to wear it all the way home, until the right face was in front of it. It blew off near the
      Plughole.

      Well, you have hands. You will just have to get them over its eyes from behind, and keep them there for
      seven miles.
    ask: How will you get there in time?
    encounter:
      ideas: {battery: dive across the room, processor: work out which way it will look, scanner: creep up behind}
      rows:
        - {battery: 5, processor: 5, scanner: 5, page: homeward}
        - {battery: 3, processor: 3, scanner: 3, page: moon}
      failure: yours
  homeward:
    title: Dark and Warm
    backdrop: island
    light: morning
    cast: [teaspoon-asleep, keeper]
    text: >-
      Done. In the dark, two eyes open, and see nothing at all, and are not a bit worried. You can feel the
      lashes moving.

      “Pip?” it says.

      You carry it down the winding stair, with the robits pouring after you like a warm tin river. The sun is
      up. The sea is pink. It is a long way home, and somebody will have to see to the boat.
    ask: Is Captain Bilge with you?
    branch: {has: bilge, then: first-voyage, else: home-for-tea}

  hide:
    title: Nobody Here
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, 🪞]
    text: >-
      If there is no robot to see, then it can look as much as it likes. All that you have to do is not be
      here.

      But the lamp room is made of glass and mirrors. As the light grows, you appear in one, and then in ten,
      and then in a hundred, all looking horrified. The stairs are jammed with robits. You will have to be
      furniture.
    ask: How will you stop looking like a robot?
    encounter:
      ideas: {battery: hold perfectly still, processor: turn all the mirrors, scanner: pretend to be a lamp}
      rows:
        - {battery: 5, processor: 5, scanner: 4, page: furniture}
        - {battery: 3, processor: 3, scanner: 3, page: mirror}
      failure: keeper-peeps

  give:
    title: A Tick of Your Own
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, 💛]
    text: >-
      You pull a coal sack over your head, so as not to be seen, and walk out into the ring. Nobody stops you.
      A small, warm paw takes your hand, and shows you where to press.

      No robot has ever done this. You have to find one tick, among all the thousands, and catch it between
      the tick before and the tick after.
    ask: How will you catch it?
    encounter:
      ideas: {battery: think of someone I love, processor: count down to the right one, scanner: listen to my own heart}
      rows:
        - {battery: 4, processor: 5, scanner: 4, page: given}
        - {battery: 3, processor: 3, scanner: 3, page: tock}
      failure: hiccup
  given:
    title: There
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, ✨]
    text: >-
      For one moment, {actor} is perfectly silent inside. It is like the top of a swing.

      Then the next tick comes, and there is the one before it, lying in your palm, as warm as toast. You feel
      for the lid, and drop it in.

      Tick, says the teapot. Tick, tick, tick. And then, because it is very new, and it is all rather a lot,
      it starts to cry.
    ask: Is Dame Treble, Wick or Tuppence with you?
    branch: {has: [treble, wick, tuppence], then: lullaby, else: skipped-beat}
  fetch:
    title: Calling Them In
    backdrop: island
    light: dusk
    cast: [📣, keeper-hiding]
    text: >-
      Somewhere out there are the ones who fell behind: in the fog, in the air, in the coils of something.
      Each has a tick to give.

      You go out on the rocks. The keeper hands you his speaking trumpet, without lifting his bucket. You have
      one breath, and all the sea to fill, and you must say what you say every evening at the back door.
    ask: How will you call them?
    encounter:
      ideas: {battery: shout with my whole boiler, processor: bounce it off the waves, scanner: rattle the biscuit tin}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: all-in}
      failure: tomorrow

  first-voyage:
    title: The Night Ferry Comes In
    backdrop: quay
    light: morning
    cast: [ferry, tower, winnie]
    points: 16
    rumour: Bring a lost robit and a frightened sailor, and be quick at sunrise.
    text: >-
      Captain Bilge takes the wheel with both eyes open. He tows the tea tray in past the pier, with a small
      robit called Barnacle asleep on his hat, and blows the whistle that he has been polishing for forty
      years.

      You walk up through the waking town, to a door at the foot of the clock. You hand your bundle to the
      robits. This last part is theirs.

      A long time later, high up, somebody says, “Oh. Oh, my stars. For me?”
  home-for-tea:
    title: Home for Tea
    backdrop: room
    light: dusk
    cast: [winnie, teaspoon]
    points: 14
    rumour: Bring a lost robit, leave the Captain ashore, and be quick at sunrise.
    text:
      - >-
        It takes all day, rowing with spoons. The robits lead you through the town and up the clock tower, to
        where an old, old robot stands stopped, with nobody to turn her key.
      - if: photo
        then: >-
          You know her at once. You have had her in your pocket all night.
      - >-

        You put the little one down in front of her, and let it see.

        It looks, and looks. Then it climbs up her shawl, finds the key, and begins to wind, as if it had been
        made for it.

        You tiptoe out. It is just teatime.
  moon:
    title: The First Thing It Saw
    backdrop: island
    light: dusk
    cast: [teaspoon]
    points: 5
    rumour: Be very nearly quick enough at sunrise.
    text: >-
      You are half a second late. But it is looking the other way, out of the window, where the moon is just
      going down.

      Everybody holds their breath. Is the moon a robot? The keeper thinks not.

      So there is no harm done. You get its eyes covered, and it will still love the right face when it meets
      it. But all its life, on clear nights, it will go and sit on the roof, and say “pip” to the sky.
  yours:
    title: Oh Dear
    backdrop: room
    light: morning
    cast: [teaspoon, 💕]
    points: 1
    rumour: Run across a crowded room without looking where you are going.
    text: >-
      {actor} trips over a hedgehog, slides the length of the room, and stops nose to spout.

      Two brand-new eyes open wide.

      “Pip,” it says, adoringly.

      There is a long silence. Then the robits sigh, and get out the plan, and somebody starts a list: teapot,
      spring, two more spoons. They are very nice about it. You are to carry the glue. It will be a squash in
      the basket, but you have to admit that it has lovely ears.
  furniture:
    title: The Hatstand
    backdrop: room
    light: morning
    cast: [teaspoon, 🎩]
    points: 14
    rumour: Bring a lost robit, and then be extremely good at hiding.
    text: >-
      It wakes. It looks at the robits, and the sunrise, and its own wheels. It trundles over and looks for a
      long time at a rather odd hatstand, which is not breathing. Then it goes to look at a fly.

      So you are the only robots who have ever seen a robit’s first morning. You see it discover its tail.

      When it has worn itself out, they wrap it in a scarf for the journey. On the way past, the last robit in
      the line winks at the hatstand.
  mirror:
    title: Pleased to Meet Me
    backdrop: room
    light: morning
    cast: [teaspoon, 🪞]
    points: 5
    rumour: Hide fairly well, in a room full of shiny things.
    text: >-
      You get behind the coal scuttle just in time. The new robit opens its eyes, straight into the biggest
      mirror, and sees the most wonderful creature in the world.

      It does not count, the keeper says, as it is not a robot. The robits pop a mitten over it, and all is
      well.

      But it is going to be a very confident pet. All the way home, you can hear it in there, blowing itself
      kisses.
  keeper-peeps:
    title: The Keeper’s Robit
    backdrop: island
    light: morning
    cast: [keeper, teaspoon]
    points: 1
    rumour: Hide as noisily as you can.
    text: >-
      You back into the fog bell, fall over the keeper’s boots, and go down all two hundred stairs in the coal
      scuttle.

      “What was that?” cries the keeper, and lifts his bucket, just as something small looks out of the
      window.

      Well. His own robit is getting on, and will be glad of help with the stairs. The others are already
      measuring his teapot, to start again. “Sorry,” you say. “Pip,” says the keeper’s beard.
  lullaby:
    title: The Quietest Song
    backdrop: room
    light: morning
    cast: [teaspoon-asleep, 🎶]
    points: 16
    rumour: Come with no robit, give something of your own, and have a friend who can hum.
    text: >-
      From behind the coal scuttle, your friend begins to sing. It is hardly a sound at all. One by one the
      robits hum along, and then the keeper, and then, far out, a bell on the water.

      The crying slows. The new robit goes to sleep without ever having opened its eyes, which is just what
      was wanted.

      You pick up the stragglers on the way home, and sail in with your own robit on your feet. It is very
      heavy, and your feet go dead, and you would not move them for anything.
  skipped-beat:
    title: The Skip
    backdrop: boat
    light: morning
    cast: [bundle, 🐟]
    points: 13
    rumour: Come with no robit and nobody to sing, and give something of your own.
    text: >-
      Every song that you know goes straight out of your head. So you tuck it inside the sack with its eyes
      against your chest, where it can hear the place that its tick came from. It stops crying at once.

      The robits deliver it that evening, to the one that it was made for.

      Ever afterwards, once a day, at about sunrise, {actor} skips a beat. It does not hurt. And somewhere at
      the top of the town, at just that moment, something small says “pip.”
  tock:
    title: Tock
    backdrop: room
    light: morning
    cast: [teaspoon-asleep, 🎵]
    points: 5
    rumour: Give something of your own that is nearly the right thing.
    text: >-
      You catch something, and drop it in. It is only as the lid shuts that you realise. That was not a tick.
      That was a tock.

      Tick, tick, tick, goes the teapot. Tick, tick, TOCK.

      The robits listen with their heads on one side. One starts to tap its foot. By the time that they have
      got a hankie over its eyes, the whole lighthouse is dancing. It will be the only robit in the world that
      winds you up in waltz time.
  hiccup:
    title: Hic
    backdrop: boat
    light: morning
    cast: [bundle, 🫧]
    points: 1
    rumour: Give something of your own that is not the right thing at all.
    text: >-
      {actor} reaches deep inside, takes hold of something, and gives it with all possible love. It is a
      hiccup.

      It works, in a way. The new robit is certainly going. It is going about a foot into the air, every four
      seconds, with its eyes screwed shut.

      The robits catch it in a shrimping net, and thank you, a little stiffly. You row home behind them. All
      across the shining sea you can hear it: hic, splash. Hic, splash. “Pip!”
  all-in:
    title: Dinner Time
    backdrop: island
    light: morning
    cast: [🐾, keeper-hiding, 🪣]
    points: 13
    rumour: Come with no robit, and a very good voice for calling.
    text: >-
      “DIN-NER!”

      It rolls out over the Tin Sea. For a while, nothing. Then a dot, and a splash, and a boing. They come
      swimming and paddling and dropping out of the sky, straight past you and up the stairs.

      You stay on the beach with the keeper, and borrow his other bucket. So you never see it wake. But you
      hear nine hundred robits hold their breath, and then one very small voice say, “Pip?” It is enough.
  tomorrow:
    title: One More Night
    backdrop: island
    light: morning
    cast: [keeper, ☕]
    points: 1
    rumour: Call across the sea, and get everyone but the ones you wanted.
    text:
      - >-
        You call and call. You get two seals, a trawler, and a whale who thought that she heard her name.

        The sun comes up. “Never mind,” says the keeper. “It’s slept this long. They’ll try again tonight, and
        you can go out and look for the stragglers.”

        He makes up the spare bed, which is curved to fit the wall.
      - if: alarm
        then: >-
          You set your alarm for sunset.
      - >-
        You are just dropping off when the door creaks, and something climbs up, and turns round three times,
        and lies down on your feet.

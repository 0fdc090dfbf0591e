pages:
  den:
    title: The Secret Hideout
    backdrop: tunnel
    light: morning
    cast: [teaspoon-asleep, 📐]
    pieces: [plan]
    text:
      - >-
        The gang has gone, but the glue is still warm. And pinned to the wall, as large as life, is the Plan.

        A teapot for a body.
      - if: opera
        then: >-
          You know whose.
      - >-
        Cotton reels for wheels. A spring for a tail. And on top, after nine hundred and four tries, two
        perfect ears.

        What’s made of spoons, and nearly done? It is a robit. The robits are making a robit!

        Underneath it says: “Keep other spoons for rowing.”
    next: label
  label:
    title: One Last Clue
    backdrop: tunnel
    light: morning
    cast: [🏷️, 🎀]
    text: >-
      But why? Everybody has a robit already. Don’t they?

      On the floor, among the snippets of ribbon, is a gift tag that they spoiled and threw away. It has been
      written on by somebody with very small paws and a very great deal to say. To you it looks like a grey
      smudge.

      Far off, the town hall gong sounds a quarter to four.
    ask: Do you have the Magnifying Glass, or Footnote to read it?
    branch: {has: [belt, cuckoo], then: label-read, else: label-guess}
  label-read:
    title: Do Not Tell
    backdrop: tunnel
    light: morning
    cast: [🏷️, 🎁]
    pieces: [present]
    text: >-
      “This is TEASPOON,” says the tag. “It is for you, because you never had one. We made it ourselves. Sorry
      about the glue. It is a SURPRISE so NOBODY MUST TELL.”

      Oh.

      You can clear the robits’ name in one sentence, in front of the whole town. But it would be hard to do
      it without spoiling the only surprise that they have ever managed to keep.
    ask: What will you do at the trial?
    pass: yes
    choices:
      - {page: confess, art: 🤫, text: Keep the secret and say that we did it, also: [confess, own up, it was us, it was me]}
      - {page: trial, art: ⚖️, text: Tell as much of the truth as we dare}
      - {page: spoon-hunt, art: 🥄, text: Find the town some other spoons}
      - {page: egg-witness, art: 🥚, text: Call the egg as a witness, if: egg}
      - {page: last-spoon, art: 🥄, text: Hand in the spoon from the gutter, if: spoon}
      - {page: alibi, art: box:robit-riddle/duck, text: Ask the duck about that seaweed, if: duck}
  label-guess:
    title: A Smudge
    backdrop: tunnel
    light: morning
    cast: [🏷️, ⏰]
    text: >-
      You hold it close. You hold it far away. You think that one word might be “surprise,” or else
      “sausages.”

      Never mind. You know what they took, and you know what for, and nobody who ties a bow that badly can be
      all bad. You have fifteen minutes to save them from being sent to their baskets for life.
    ask: What will you do at the trial?
    pass: yes
    choices:
      - {page: trial, art: ⚖️, text: Stand up and defend them}
      - {page: confess, art: 🤫, text: Take the blame ourselves, also: [confess, own up, it was us, it was me]}
      - {page: spoon-hunt, art: 🥄, text: Find the town some other spoons}
      - {page: egg-witness, art: 🥚, text: Call the egg as a witness, if: egg}
      - {page: last-spoon, art: 🥄, text: Hand in the spoon from the gutter, if: spoon}
      - {page: alibi, art: box:robit-riddle/duck, text: Ask the duck about that seaweed, if: duck}

  trial:
    title: Order in Court
    location: square
    cast: [mayor, basket, 🥚]
    text:
      - >-
        You skid into the square on the stroke of four. The Mayor is the judge. He is also the victim, and
        seven of the jury. In the dock are nine hundred empty baskets.

        “Do the prisoners have anything to say?” he asks. “No? Then I find them…”

        “STOP!” you cry. You have always wanted to.

        “This is most irregular,” says the Mayor.
      - if: ran
        then: >-
          He has heard how you ran away, into the jail.
        else: >-
          But he has heard how you stood your ground this morning.
      - >-
        “Have you brought anybody respectable?”
    ask: Is Constable Klaxon, Dame Treble or Postie Parcel with you?
    branch: {has: [klaxon, treble, parcel], then: trial-witness, else: trial-alone}
  trial-witness:
    title: The Star Witness
    cast: [mayor, ⚖️]
    text: >-
      Your friend steps up, promises to tell the truth, and tells it at such length that two of the jury have
      to be oiled. But it works. The crowd is muttering. Somebody at the back says, “Well, I never liked
      porridge.”

      The Mayor bangs the table with his egg. It still does not crack.

      “Very well,” he says. “You may make one speech. Keep it short.”
    ask: How will you win them over?
    encounter:
      ideas: {battery: thump the table, processor: lay out the clues, scanner: make the jury cry}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: verdict}
        - {battery: 3, processor: 3, scanner: 3, page: buttons}
      failure: stirring
  trial-alone:
    title: The Only Witness
    cast: [mayor, duck]
    text:
      - >-
        You look round for somebody respectable. The best that you can do is a duck.
      - if: duck
        then: >-
          It is the one from the identity parade.
      - >-
        He takes the oath, eats it, and leaves.

        So it is all up to you. Nine hundred robots, who have had nothing all day but toast, fold their arms
        with a noise like a gate.

        “One speech,” says the Mayor. “And it had better be the best that I have ever heard.”
    ask: How will you win them over?
    encounter:
      ideas: {battery: thump the table, processor: lay out the clues, scanner: make the jury cry}
      rows:
        - {battery: 6, processor: 5, scanner: 5, page: verdict}
        - {battery: 3, processor: 3, scanner: 3, page: buttons}
      failure: stirring
  verdict:
    title: I Rest My Case
    cast: [mayor, basket]
    text: >-
      “Every night,” you finish, “they wind us up. They have never asked for anything. And the first time that
      they need something of ours, is this what we do? What is a spoon, next to that?”

      You could hear a pin drop. Somebody’s does.

      The Mayor wipes his monocle. “If only,” he says, “I could look just one of them in the face.”
    ask: Have you found any robit?
    branch: {has: [cuckoo, gull, sweeper, grabber], then: exhibit-a, else: not-guilty}

  confess:
    title: It Was Us
    location: square
    cast: [mayor, ⚖️]
    text: >-
      “Stop the trial!” you shout. “The robits are innocent. They have just gone for a walk. It was us!”

      The crowd gasps. The Mayor leans forward.

      “Indeed?” he says. “And how did you get into nine hundred kitchens in one night? And where are the
      spoons now? And what, pray, did you want them FOR?”

      You had not thought that there would be questions.
    ask: How will you make them believe it?
    encounter:
      ideas: {battery: do a wicked laugh, processor: invent a master plan, scanner: look as guilty as possible}
      rows:
        - {battery: 5, processor: 4, scanner: 5, page: sentence}
        - {battery: 3, processor: 3, scanner: 3, page: everyone}
      failure: mayor-did-it
  sentence:
    title: Guilty
    cast: [mayor, ⛓️]
    text:
      - >-
        It is a magnificent story. It has a hot-air balloon in it, and a trained octopus. By the end you are
        rather shocked at yourselves.

        “Guilty!” says the Mayor. “The robits are pardoned, and may come home whenever they like, with no
        questions asked. As for you, you shall go to jail until I have finished this egg. Take them away,
        somebody!”
      - if: shed
        then: >-
          You say that you know the way.
    ask: Is Constable Klaxon with you?
    branch: {has: klaxon, then: best-jail, else: mastermind}

  spoon-hunt:
    title: Nine Hundred and Four
    cast: [spoon, heap]
    text: >-
      No missing spoons, no crime. No crime, no trial. It is so simple that you wonder why the police never
      think of it.

      You climb out of the hideout and look around. A hundred years of rubbish lies glittering in the sun.
      There must be any number of old spoons down there, under all the rest. You have eleven minutes.
    ask: Do you have the Horseshoe Magnet?
    branch: {has: heap, then: fishing, else: forging}
  fishing:
    title: Gone Fishing
    cast: [magnet, 🎣]
    lose: [heap]
    text: >-
      You tie the magnet to a washing line, whirl it round your head, and cast it far out over the dunes.

      For a moment, nothing. Then the ground begins to tinkle. The line goes tight. Something enormous is on
      the other end, made of a great many small things, and it does not want to come.
    ask: How will you land it?
    encounter:
      ideas: {battery: heave on the line, processor: rig up a winch, scanner: play it like a fish}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: spoon-rain}
        - {battery: 3, processor: 3, scanner: 3, page: big-spoon}
      failure: forks
  forging:
    title: How Hard Can It Be?
    cast: [🔨, 🥫]
    text:
      - >-
        You dig for a minute and find one spoon, with a hole in it.
      - if: spoon
        then: >-
          With the one in your pocket, that makes nearly two.
      - >-
        Very well. You will have to make them.

        After all, what is a spoon? It is only a dent on a stick. You have a hammer, a mountain of tin cans
        and ten minutes. That is one and a half spoons a second, if nobody stops to say ouch.
    ask: How will you make them in time?
    encounter:
      ideas: {battery: hammer like mad, processor: build a spoon machine, scanner: spot things that are nearly spoons}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: better-spoons}
        - {battery: 3, processor: 3, scanner: 3, page: big-spoon}
      failure: forks

  exhibit-a:
    title: Exhibit A
    light: dusk
    cast: [mayor, chick]
    points: 16
    rumour: Make a great speech in court, with a robit in your pocket.
    text:
      - >-
        A rather gluey robit comes out from behind you. It looks at the Mayor. Then it reaches out, and gives
        his egg one gentle tap, in just the right place.

        The egg opens. It was a clockwork chick all along, and it says “peep.”
      - if: egg
        then: >-
          You have known since breakfast, but you gasp with the rest.
      - >-

        “Not guilty,” sobs the Mayor. “Not guilty of anything, ever.” You are carried round the square, and
        given an office with your name on the door. Somewhere out at sea, nine hundred spoons are rowing.
  not-guilty:
    title: Case Closed
    light: dusk
    cast: [basket, 🕯️]
    points: 13
    rumour: Make a great speech in court, with not one robit to show.
    text: >-
      There is not a robit to be had, so he looks a basket in the face instead. It has a chewed corner, and a
      dent where somebody sleeps.

      “Not guilty,” he says gruffly.

      That evening, every robot in town eats soup with a fork, and nobody complains. On every doorstep there
      is something left out: a ribbon, a tin of glue, a spare cotton reel. Just in case anybody should need
      it, for anything. No questions asked.
  buttons:
    title: The Button Standard
    light: dusk
    cast: [mayor, buttons]
    points: 7
    rumour: A middling speech may change what is in everyone’s purse.
    text: >-
      The speech is only fair. But in the middle of it the Mayor finds something in his egg cup: a button,
      left there in payment.

      “If this were money,” he says slowly, “there would be no crime, and I could go home.” So he makes it
      money.

      The robits are cleared. By Friday the haberdasher is the richest robot in the world, and everybody else
      is holding their trousers up with one hand.
  stirring:
    title: Community Service
    backdrop: room
    cast: [☕, ☕, ☕]
    points: 1
    rumour: Stand up in court, and get thoroughly muddled.
    text: >-
      You get muddled, and prove beyond all doubt that the Mayor is a duck.

      The trial is called off while this is looked into. For wasting the court’s time, you are sentenced to go
      round the town stirring everybody’s tea with your finger until the spoons come back.

      It is warm work, and you hear a lot of news. And you know something that they don’t, with two shiny
      ears. You smile, and stir.
  best-jail:
    title: The Nicest Jail in the World
    backdrop: room
    light: dusk
    cast: [klaxon, 🎂]
    points: 16
    rumour: Tell a splendid fib, with the law on your side.
    text: >-
      The Constable marches you off. He was in the hideout too, and he knows perfectly well.

      “I HAVE NEVER BEEN SO PROUD OF A CRIMINAL,” he whispers. He has put cushions in the cell. He has baked a
      cake with a file in it, and a second cake in case you are hungry.

      At midnight something slides under the door. It is a medal, made from a milk bottle top, covered in paw
      prints and glue. It says: BEST AT SECRETS.
  mastermind:
    title: The Spoon Gang
    backdrop: room
    light: dusk
    cast: [📰, 📸]
    points: 13
    rumour: Tell a splendid fib, with no policeman for a friend.
    text: >-
      You are famous. The Bolton Bugle calls you The Terror of the Teaspoons. Small robots press their faces
      to the jail window and beg you to do a wicked laugh.

      It is not so bad. The Mayor sits on his egg by accident on Thursday, and you are let out.

      You never tell. And far away, some very busy robits hear what you did, and put down their glue for a
      moment, and all beep together, once.
  everyone:
    title: No, It Was Me
    light: dusk
    cast: [baker, treble, mayor]
    points: 8
    rumour: Own up, not very well, and see who joins in.
    text: >-
      Nobody believes a word. But the baker sees what you are trying to do, and he misses his robit too.

      “No,” he says, standing up. “It was me.”

      “It was ME, darling!” cries Dame Treble. Soon the whole town has confessed, including a baby. The jail
      only holds four, so the Mayor declares that the rest of the town is jail as well, and everybody goes
      home to serve their time.
  mayor-did-it:
    title: A Shocking Twist
    light: dusk
    cast: [mayor, klaxon]
    points: 1
    rumour: Own up so badly that somebody has to help.
    text: >-
      Your story has so many holes that the Mayor starts helping. “No, no,” he says, “you would go in by the
      coal hatch. And you would wrap them in napkins, so that they didn’t clink. That’s how I would do it.”

      There is a silence.

      “Good heavens,” he says. “Was it me? I do sleepwalk.” He gives himself thirty days. You try to explain,
      but he is enjoying the rest so much that it seems a shame.
  spoon-rain:
    title: Scattered Showers
    backdrop: square
    light: dusk
    cast: [spoon, mayor, spoon]
    points: 16
    rumour: Take something attractive on a hunt for spoons.
    text: >-
      It comes up all at once: a ball of lost spoons as big as a house. The line snaps. The ball sails over
      the rooftops, and bursts above the square just as the Mayor is saying “Guil…”

      It rains spoons for a full minute. There are christening spoons, and seaside spoons, and the one that
      the baker dropped down the drain when he was three.

      Nobody can remember what the trial was about. The robits’ secret is safe, and there is trifle.
  better-spoons:
    title: The Bolton Wobbler
    backdrop: square
    light: dusk
    cast: [mayor, spoon]
    points: 14
    rumour: If you cannot find spoons, and have nothing to fish with, make them.
    text: >-
      They are not exactly spoons. They have a kink in the middle, and they still say BAKED BEANS. But you
      wheel them into court on the stroke of four, and the Mayor tries one on his egg.

      It goes round the corner and gets the last bit of white. No spoon in history has ever got that bit.

      The case is dropped. Orders pour in from all over the world. When the old spoons come home, they will
      have to work as ears.
  big-spoon:
    title: Taking Turns
    backdrop: square
    light: dusk
    cast: [spoon, 🍲]
    points: 6
    rumour: Go for more spoons, and get it about half right.
    text: >-
      What you end up with is the right amount of spoon. It is just all in one piece.

      It takes a crane to get it to the square. The Mayor walks round it twice, and rules that as the town now
      has forty feet of spoon, the robits are let off with a warning.

      Everybody has to have dinner together now, and the same thing, and sit in it. It is the friendliest week
      that anyone can remember.
  forks:
    title: Nearly
    backdrop: square
    light: dusk
    cast: [🍴, mayor, 🍴]
    points: 1
    rumour: Go for more spoons in far too much of a hurry.
    text: >-
      You burst into court with a wheelbarrow, whip off the cloth, and cry, “Behold!”

      They are forks. You cannot think how it happened. It was all such a rush.

      The Mayor looks at them for a long time. Then he puts off the trial until he has finished a bowl of soup
      with one, so that you can watch, and think about what you have done. That gives the robits until about
      August. It should be plenty.

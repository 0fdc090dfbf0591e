# The tracker knows an ending by its page number, so a new page goes at the end of this file.

pages:
  weathercock:
    title: Forty Yards of Wool
    backdrop: roofs
    light: dusk
    cast: [winnie-still, 🧶]
    text:
      - >-
        The clock has stopped, but something up here is still turning. You follow the squeak, and find the
        weathercock, spinning away on the roof for nobody.

        A loop of wool would reach from there to her key. You have only one lot of wool, and it still smells of
        robit. You hold it against your face for a moment. Then you find the loose end, and pull.
      - {if: window, then: "At least you know your way about these roofs."}
    ask: How will you hitch her to the wind?
    encounter:
      ideas: {battery: climb the spire with the wool, processor: work out the pulleys, scanner: wait for a gentle gust}
      rows:
        - {battery: 4, processor: 5, scanner: 4, page: fair-wind}
        - {battery: 3, processor: 3, scanner: 3, page: weather-permitting}
      failure: kite
  fair-wind:
    title: Knitted Twice
    backdrop: room
    light: night
    cast: [winnie, 🧶]
    points: 14
    rumour: Bring a blanket all the way up, and be willing to part with it.
    text: >-
      The sea breeze leans on the weathercock. The wool creeps round. Winnie Winder wakes, and follows it with
      her eyes, all the way back to the one small corner in your hand.

      “That was number two hundred and six,” she says. “You undid it for me?”

      She oils the clock from your shoulders, and then she gets out her needles. You talk until the stars come
      out. The blanket that you carry home is the same wool, but a good deal bigger.

      “Room for a visitor,” she says. “I might pop down.”
  weather-permitting:
    title: Weather Permitting
    backdrop: square
    light: dusk
    cast: [winnie, 🍃]
    points: 6
    rumour: Wool and wind will do the job, on some days.
    text: >-
      It works whenever the wind is in the west. Winnie wakes up, says, “The robits? Why, they have gone to,”
      and the breeze drops.

      You wait. A leaf stirs. “Fetch,” says Winnie. Then nothing until supper. “Some.”

      Word gets about. By morning half the town is on the roof, flapping tea towels at the weathercock, and
      the other half is taking notes. Nobody has ever been listened to so hard. She is rather enjoying it, and
      you suspect her of making the sentence longer.
  kite:
    title: The Lady in the Sky
    backdrop: roofs
    light: dusk
    cast: [winnie, 🪁]
    points: 2
    rumour: Tie a very light old lady to a very strong wind.
    text: >-
      A gust winds her up, fills her shawl, and takes her out of the window. {actor} just catches the end of
      the wool.

      So the town sees Winnie Winder at last, two hundred feet up, with her knitting.

      “I can see them!” she calls. “They’re out at the lighthouse! They’ve got a… oh! Oh, I don’t think I was
      meant to see that.”

      You reel her in by bedtime. She will not tell you a thing, but she is practising looking surprised.

  stand-in:
    title: No Parts Left
    backdrop: room
    light: dusk
    cast: [winnie-still, 🥣]
    text:
      - >-
        No parts left, says the notebook. But you have carried one up nine hundred stairs. Turned upside down,
        the bowl looks very like a shell.

        There are four clothes pegs on the line, and an egg whisk in the sink.
      - if: pictures
        then: You have seen nine hundred pictures of how a robit ought to look.
        else: You wish that there had been just one wag left in the storeroom.
      - >-
        It will not be alive, of course. It has only to go round and round, and fit one worn old key.
    ask: How will you put it together?
    encounter:
      ideas: {battery: bend the whisk to fit, processor: follow her notebook, scanner: copy the shape of her key}
      rows:
        - {battery: 5, processor: 4, scanner: 5, page: for-now}
        - {battery: 3, processor: 3, scanner: 3, page: winds-everything}
      failure: runaway
  for-now:
    title: Just for Now
    backdrop: room
    light: dusk
    cast: [winnie, stand-in]
    points: 14
    rumour: A dinner bowl could be a tortoise, in clever hands.
    text: >-
      It plods up her back, sticks out its whisk, and turns.

      Winnie wakes, and lifts it down, and looks at every peg. You start to say sorry about the legs.

      “Sixty years,” she says, “and nobody ever made me anything.”

      She puts it in the basket marked MINE, and finds a note under the cushion, in tiny inky letters: RESERVED.
      So the tortoise has the windowsill. You look at that note for a long time. You think that you may have
      had the same idea as somebody else.
  winds-everything:
    title: The Helpful Tortoise
    backdrop: square
    light: night
    cast: [winnie, stand-in, mayor]
    points: 6
    rumour: Build something that winds, and forget to tell it when to stop.
    text: >-
      It winds Winnie. Then it winds the tap, the doorknob and {actor}’s nose, and sets off downstairs to see
      what else goes round.

      Winnie follows it, apologising. That is how she comes to knock at every door in Bolton-on-Sea in one
      night, and at every door somebody says, “Haven’t I seen your initials somewhere?” and asks her in.

      She has had forty cups of tea by the time that you catch it. It is unscrewing the Mayor.
  runaway:
    title: Another One Gone
    backdrop: quay
    light: dusk
    cast: [stand-in, 🐾]
    points: 1
    rumour: Build a robit so badly that it does just what the others did.
    text: >-
      It is more like a robit than you meant. It takes one look at Winnie, folds a duster very badly, and runs
      away to sea.

      You chase it to the end of the pier. There it goes, whisking along, straight for the lighthouse. And all
      round your feet, on the wet planks, are hundreds of paw prints going the same way.

      You have lost a bowl and found a clue. You climb back up to tell Winnie, in case she can hear.

  five-notes:
    title: The Winding Song
    backdrop: room
    light: dusk
    cast: [winnie-still, 🎶]
    text: >-
      There is a pipe beside her bench, and it goes all the way down to the drains. So this is where the eel
      got those five notes! Winnie sang them as she worked, and every robit went out into the world humming.

      You try the first. Deep inside her, a spring hums back, and the worn key shivers round by a hair.

      But five notes are only the beginning. You have always been asleep before the end.
    ask: How will you find the rest of the song?
    encounter:
      ideas: {battery: sing until it comes to me, processor: work out what comes next, scanner: listen to what hums back}
      rows:
        - {battery: 5, processor: 5, scanner: 4, page: last-verse}
        - {battery: 3, processor: 3, scanner: 3, page: town-asleep}
      failure: eel-sings
  last-verse:
    title: The Last Verse
    backdrop: room
    light: night
    cast: [winnie, 🎶, 🕯️]
    points: 15
    rumour: Go in by the drain, and keep hold of what you hear there.
    text: >-
      It was inside you all along, wound in a little every night. Note by note the key goes round, until
      somebody joins in, in a voice like a rusty gate.

      “I never knew that they took it with them,” says Winnie. “I thought I was only singing to myself.”

      You tell her that it is sung in every bedroom in town. She has said goodnight to all of you, every night,
      for sixty years.

      “Well,” she says, and blows her nose. “I’d better write another verse.”
  town-asleep:
    title: Goodnight, Everybody
    backdrop: square
    light: night
    cast: [winnie, mayor, 💤]
    points: 6
    rumour: Sing a lullaby fairly well, rather near a pipe.
    text: >-
      You get enough of it right to wake Winnie. But you are standing by the pipe, and it comes out of every
      tap in town, and it is a lullaby.

      Nine hundred robots lie down where they are. So, in the middle of a note, do you.

      Winnie goes down and walks about the square, where she has always been too shy to go. She has a good
      look at everyone. In the morning you all wake up under small knitted blankets, with your squeaks oiled.
  eel-sings:
    title: Not Like That
    backdrop: room
    light: night
    cast: [winnie, eel]
    points: 2
    rumour: Sing so badly that somebody comes up the plumbing to complain.
    text: >-
      You take a guess at the sixth note. A geranium dies.

      There is a long rumble in the pipe, and out comes forty feet of eel. “NO,” she says. “Lisssten.” She
      sings it through, furiously, with the twiddly bits, and Winnie opens her eyes.

      The two of them have lived at either end of one pipe for sixty years, and they have a great deal to
      catch up on. You try to ask about the robits. You are sent to make the tea, and told not to hum.

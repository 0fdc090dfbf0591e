pages:
  lapful:
    title: A Lapful
    backdrop: room
    light: dusk
    cast: [winnie, basket, 🫖]
    points: 16
    rumour: A very good one, for those who bring two robits to the top and have gentle hands.
    text: >-
      The robits hit her all at once. She goes over backwards into the armchair, laughing, and knows every one
      by its rattle.

      “But where are the others?” she asks.

      The robits look at the ceiling. They look at the floor. One of them, with its back foot, quietly pulls
      the basket marked MINE out from under the bench and plumps up the cushion.

      “What are they up to?” says Winnie.

      You have no idea. But you put the kettle on, and get down every cup that she has.
  rota:
    title: The Rota
    backdrop: room
    light: dusk
    cast: [winnie, 📋]
    points: 14
    rumour: There is a key to be turned, even if you come with hardly any robits.
    text: >-
      You have not found enough for a lapful. “Then you will have to do,” says Winnie, and you sit on her
      knee. It creaks.

      Before you leave, you pin a sheet of paper to the tower door. WINDING WINNIE, it says, PLEASE SIGN. You
      put yourselves down for Wednesday. By morning it is full until the year after next, and somebody has
      worn a hole in the doormat.

      Nearly all the robits are still away on their secret business. But tucked behind the rota is a scrap of
      paper with a paw print on it. It says: ONE RIGHT. TWO TO GO.
  ten-minutes:
    title: Ten Minutes of Winnie
    backdrop: room
    light: night
    cast: [winnie, 🕯️]
    points: 6
    rumour: Turn a key fairly well, but not quite well enough.
    text: >-
      You manage three turns. It is enough for ten minutes.

      She spends one of them saying hello, and nine asking whether the baker’s robit still does that thing
      with its ear.

      “Don’t fret, dears,” she says, slowing down. “I could hear them, you know, whispering round my feet.
      They have a plan. It has… a great many… spoons in it.”

      She stops, smiling. You tuck the shawl back round her. Tomorrow you will try for four turns.
  overwound:
    title: Whoosh
    backdrop: square
    light: dusk
    cast: [winnie, 💨]
    points: 2
    rumour: Find the right key, and then get carried away.
    text: >-
      You give it one more turn for luck. Then another, for more luck.

      Winnie’s eyes fly open. “HellodearsHowlovelyIsthatthetime,” she says, and goes down nine hundred stairs
      on the banister. By sunset she has mended the clock, painted the pier and knitted the Mayor a cover.

      You never do get to ask her about the robits. But everyone in town knows who she is now. She is that
      blur.
  backwards:
    title: Sraed, Olleh
    backdrop: room
    light: dusk
    cast: [winnie, 🙃]
    points: 1
    rumour: With no proper key, it is easy to forget which way round things go.
    text: >-
      It was the other way round.

      “Goodbye!” says Winnie warmly, opening her eyes. She takes the tea out of your cup and puts it in the
      pot. She unknits a scarf. She tells you the whole secret of where the robits went, from the end to the
      beginning, and you cannot make out a word.

      It should wear off by Thursday, or possibly by last Thursday. “Hello!” she calls, waving, as you go down
      the stairs.
  apprentice:
    title: The Apprentice
    light: dusk
    cast: [winnie, tuppence]
    points: 16
    rumour: Somebody who asks “why?” would love to see the clock mended.
    text: >-
      “Why does that wheel go that way?” says Tuppence.

      Winnie explains.

      “Why?”

      Winnie explains that too. She has sixty years of answers saved up, and nobody has ever asked for one.
      You watch them go off among the cogs together, why and because, why and because, like another sort of
      clock.

      Tuppence can reach the axle by standing on her head. Winnie’s head, that is. When the robits come home
      with their secret, they will find two names on the door.
  tick-tock:
    title: The Noise That Mornings Make
    backdrop: square
    light: night
    cast: [tower, 🕯️]
    points: 13
    rumour: Mend the clock beautifully, with nobody asking questions.
    text:
      - >-
        You build her a proper stepladder, with a handrail, and promise to come on Sundays.

        That night the whole town lies awake, listening to the clock. It sounds just as it always did. But now
        you know that it is not only a noise. It is somebody, up there, doing her job.

        Most of the baskets are still empty. You lean out of the window and wave at the top of the tower, and
        a candle waves back.
      - if: window
        then: >-
          Down in the street, so does a lamplighter’s pole.
  thirteen:
    title: Thirteen O’Clock
    backdrop: square
    light: dusk
    cast: [winnie, tower]
    points: 6
    rumour: Nearly mend the clock. Who needs every cog?
    text: >-
      The clock starts, and so does Winnie. There is just one cog left over, which you put in your pocket and
      do not mention.

      From then on, Bolton-on-Sea has an extra hour every day, between twelve and one. Nobody has anything
      planned for it. So, at thirteen o’clock, people take to wandering up the tower with a bun.

      “I could fix that,” says Winnie, who knows exactly what is in your pocket. She never does.
  fast-week:
    title: A Very Short Week
    backdrop: square
    light: night
    cast: [tower, 🌞, 🌛]
    points: 2
    rumour: Try to mend the clock, and make a real mess of it.
    text: >-
      Something goes PING, and the hands start whirling like a propeller.

      The town does its best to keep up. Everyone has breakfast, goes to bed, and has breakfast. The baker has
      two birthdays. At the top of the tower Winnie wakes up, says “Good gracious,” and sticks her walking
      stick in the works.

      By the clock, it is now next spring. The robits are officially very late for tea. You are asked, kindly,
      not to help any more.
  delivery:
    title: By Hand
    backdrop: room
    light: night
    cast: [winnie, 💌, 🕯️]
    points: 15
    rumour: Call the whole town, with a friend who carries letters or lamps.
    text: >-
      Your friend knows just what is needed. Soon there is a lamp on every landing, and a sack has been
      fetched from the post office. In it are sixty years of thank-you cards that nobody knew where to take.
      They all say TO WHOEVER MADE MINE.

      Each robot gives the old key one tiny nudge. At the six hundredth nudge, Winnie wakes up, knee-deep in
      envelopes.

      “There must be some mistake,” she says. “Who are they all for?”

      You tell her. She has to take off her spectacles and polish them for quite a long time.
  queue:
    title: The Queue
    light: night
    cast: [winnie, mayor]
    points: 13
    rumour: Call the whole town, and let them find their way in the dark.
    text: >-
      They bump their way up in the dark, saying “sorry” and “is that your foot?” No one robot can turn that
      worn old key. But nine hundred, with a nudge each, just can.

      Winnie wakes to find a queue going out of her door, down the tower and twice round the square.

      “What are they waiting for?” she whispers.

      “To say thank you,” you whisper back.

      It takes until morning. Nobody pushes in.
  answer-from-the-sea:
    title: An Answer
    backdrop: roofs
    light: night
    cast: [bell, lighthouse]
    points: 5
    rumour: A bell that is rung softly is heard somewhere else.
    text:
      - >-
        Big Doris gives one soft, low note. It is too quiet for the town, but it rolls away over the water.

        A long time later, from far out by the lighthouse, something answers. It is hundreds of tiny beeps,
        all together, and you have not lived with a robit all this time for nothing. They mean: NEARLY DONE.
        KEEP HER WARM.

        So you go back in, and light a candle, and sit with Winnie.
      - if: blanket
        then: >-
          The little blanket just covers her hands.
        else: >-
          You stand the candle in the tin bowl, out of the draught.
      - >-
        It is a good job to have been given.
  doris:
    title: Doris Goes to the Seaside
    backdrop: quay
    light: dusk
    cast: [bell, mayor]
    points: 1
    rumour: Is that big bell quite firmly fixed?
    text: >-
      Big Doris swings once, swings twice, and comes off.

      She goes down the roof, through the fish market and along the pier, bonging all the way, with you
      running behind saying “sorry.” The whole town follows. She stops at the very end, upside down, and fills
      with rain.

      It is not how you meant to call a meeting. But everybody is here, so you climb on a bollard and tell
      them about Winnie. They will go up first thing tomorrow. Tonight they are having a paddle.

# The tracker knows an ending by its page number, so a new page goes at the end of this file.

pages:
  right-face:
    title: The Right Face
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, 🖼️]
    text: >-
      You had always thought that it was just something to sleep on. But every robit in the room has turned to
      look at that old robot in spectacles, and every tail is going.

      It’s meant for somebody, the keeper said. You turn the photograph over. FOR HER, it says, in new ink.

      If it must see a face, then let it see this one. But the picture is very small, and there is a great deal
      of you to hide behind it.
    ask: How will you make sure that it sees only her?
    encounter:
      ideas: {battery: hold it out at the end of an oar, processor: shine it through the great lens, scanner: watch where its eyes will open}
      rows:
        - {battery: 5, processor: 4, scanner: 4, page: knows-her}
        - {battery: 3, processor: 3, scanner: 3, page: upside-down}
      failure: thumb
  knows-her:
    title: Somebody to Look For
    backdrop: quay
    light: morning
    cast: [teaspoon, winnie]
    points: 14
    rumour: Bring a lost robit, and a picture of somebody whom it loves.
    text: >-
      It opens its eyes, and there she is. “Pip,” it says, and that is settled for ever.

      So it needs no blindfold. It rides home at the very front of the boat, and sees the sea and the gulls and
      the morning, and asks each of them whether they have met this lady.

      At the quay it is off before you can tie up. You hear it going up the clock tower, stair by stair. Then a
      long winding. Then, by and by, somebody comes down to ask who it is that she has to thank.
  upside-down:
    title: This Way Up
    backdrop: room
    light: morning
    cast: [teaspoon, winnie, 🙃]
    points: 5
    rumour: Show the right face, the wrong way round.
    text: >-
      It sees her face, and loves it with its whole teapot. It is only then that you notice which way up you
      are holding the picture.

      There is an awkward moment at the top of the clock tower, when it walks straight past her. Then it trips
      on the rug, lands on its lid, and cries, “PIP!”

      It has wound her ever since, hanging by its tail from the lampshade. She says that it is nice to be
      looked at from a fresh angle.
  thumb:
    title: Thumb
    backdrop: boat
    light: morning
    cast: [teaspoon, 👍]
    points: 1
    rumour: Be careful how you hold a photograph.
    text: >-
      It is a perfect likeness, in a perfect light, and {actor} has a thumb right over the face.

      “Pip,” breathes the new robit, to the thumb.

      The keeper looks it up. A thumb is only part of a robot, so it should wear off in a week or two, and then
      they can try again. Until then, {actor} must go everywhere with one hand in the air and a teapot gazing
      at it. Everybody in town thinks that things are going very well.

  hush:
    title: Five More Minutes
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, 🐚]
    text: >-
      Nobody can see anything while they are asleep. And you know, from every morning of your life, that being
      wound up is not the same as getting up.

      You take out the shell. It has come from the very spot where one small robit stopped and looked back, and
      it still has the sound of the beach at home in it.

      One spoon is already turning towards the sunrise. You wriggle forward on your elbows.
    ask: How will you keep it dreaming?
    encounter:
      ideas: {battery: rock it without stopping, processor: keep time with the waves, scanner: whisper along with the shell}
      rows:
        - {battery: 4, processor: 5, scanner: 4, page: sleeps-home}
      failure: all-asleep
  sleeps-home:
    title: The Quietest Voyage
    backdrop: boat
    light: morning
    cast: [teaspoon-asleep, buoy, 🐚]
    points: 14
    rumour: Go by the beach, bring a lost robit, and let sleeping teapots lie.
    text:
      - >-
        Hush, says the shell. The spoon droops. There is a very small snore, with steam on it.

        You row home without a splash, and the news goes ahead of you. The Gull glides. The Plughole holds its
        breath.
      - if: cocoa
        then: Your friend the Bell Buoy has wrapped his clapper in a towel.
        else: An old bell buoy, whom you have never even met, holds his tongue.
      - >-
        A whole sea keeps quiet for seven miles, for somebody who is one hour old.

        It wakes at teatime, on the right lap. It thinks that it has always been there.
  all-asleep:
    title: Hush, Hush
    backdrop: island
    light: noon
    cast: [keeper, teaspoon-asleep, 💤]
    points: 2
    rumour: Hold a sleepy shell the wrong way round.
    text: >-
      You have the shell the wrong way round, and you have been up all night.

      When you wake, it is noon. Nine hundred robits are asleep on top of you, in a heap that reaches the lamp.
      The new one is somewhere in the middle, snoring with the rest.

      “Nobody move,” whispers the keeper, feeling his way in with the cocoa. “We’ll try again after dark.”

      You could not move if you wanted to. One of the ones on your feet feels very familiar.

  spare-tick:
    title: Ticks to Spare
    backdrop: room
    light: dusk
    cast: [teaspoon-asleep, ⏰]
    text: >-
      You slide the alarm clock out across the floor. The robits gather round it doubtfully. A clock’s tick is
      no good, as a rule. It has to be one that has cared about somebody.

      But this clock has sat up beside you every night of your life. It has never once let you miss anything.

      You reach round from behind the coal scuttle, and open its back. The ticks are in there, right next to the
      bell.
    ask: How will you get one out?
    encounter:
      ideas: {battery: hold the hammer still, processor: pick the right second, scanner: ask the clock nicely}
      rows:
        - {battery: 4, processor: 4, scanner: 5, page: on-time}
        - {battery: 3, processor: 3, scanner: 3, page: seven-sharp}
      failure: brrring
  on-time:
    title: Never Late
    backdrop: room
    light: morning
    cast: [bundle, ⏰]
    points: 14
    rumour: Come with no robit, but with something else that ticks.
    text: >-
      The clock gives it up gladly. It is the tick from just before you wake, when everything is warm and
      nothing has happened yet.

      The teapot stirs, and the robits have it bundled up before it can blink. It will belong to an old robot
      who was once left to run down, and it will never, ever be late to wind her.

      Your clock is one second slow from then on. You spend that second in bed, every morning, feeling pleased.
  seven-sharp:
    title: Not Until Seven
    backdrop: boat
    light: morning
    cast: [teaspoon-asleep, ⏰]
    points: 6
    rumour: A borrowed tick may keep its old habits.
    text: >-
      The tick goes in. The teapot is certainly alive. It says “mmf,” turns over, and pulls its lid down.

      Of course. Your clock is set for seven.

      It is now ten to six, and there are seven miles to go. You have never seen rowing like it. The tea tray
      crosses the harbour on its back edge, and nine hundred robits go up the clock tower like a sneeze. You
      are still lying on the quay when you hear, far above, a small and punctual “pip.”
  brrring:
    title: Rise and Shine
    backdrop: island
    light: morning
    cast: [keeper, teaspoon, ⏰]
    points: 1
    rumour: Reach into an alarm clock, and take out the wrong part.
    text: >-
      What {actor} drops into the teapot is the ring.

      It goes off like a fire engine. It goes round the lamp room three times, with its eyes screwed shut, and
      down the stairs, and into the keeper’s wellington, where it is dark and it can calm down.

      “Well, it’s awake,” shouts the keeper. “So is the town. So is France.”

      It will be a loving pet, and its owner will never oversleep. Nor will anybody else. The robits deliver it
      in the boot.

  bottom-stair:
    title: The One They Forgot to Count
    backdrop: tunnel
    light: dusk
    cast: [limpet]
    text: >-
      IF THE SUM COMES OUT WRONG, said the card. You tiptoe all the way down.

      On the bottom stair is a very old snail, in a scarf. It is Limpet, the keeper’s own robit, the first one
      ever made. Nobody counted him, because he did not come on the raft. He set off upstairs as soon as he
      heard the plan, and he has done one.

      He has his tick all ready. He will not be carried. He has never been carried in his life.
    ask: How will you get him to the top before sunrise?
    encounter:
      ideas: {battery: carry the stair with him on it, processor: hoist him in the coal bucket, scanner: ask him to show me the way}
      rows:
        - {battery: 4, processor: 4, scanner: 4, page: first-and-last}
      failure: snails-pace
  first-and-last:
    title: The First and the Last
    backdrop: room
    light: morning
    cast: [limpet, teaspoon-asleep]
    points: 14
    rumour: Go by the pier, come with no robit, and believe what you are told.
    text: >-
      He arrives at the top under the impression that he has been helping you. The rings of robits open to let
      him through.

      His tick is sixty years old, and worn as smooth as a pebble. It is the one that he had when he first
      opened his eyes, and saw a young robot in spectacles, just before she gave him away.

      It goes in. He lays his scarf across the new one’s face.

      “Pip?” it says. Limpet beeps, slowly. You do not need it translated. You will like her.
  snails-pace:
    title: All in Good Time
    backdrop: island
    light: morning
    cast: [keeper-hiding, limpet, 🧺]
    points: 2
    rumour: Try to hurry somebody very old, and offend him.
    text: >-
      You say the word “hurry.” Limpet looks at you, goes into his shell, and comes out again facing the other
      way.

      “That’s torn it,” says the keeper. “He’ll want to start from the beginning now.”

      It takes the robits until noon to think of bringing the teapot downstairs, and by then it is far too
      bright. So it will be tonight. You all have a picnic on the beach, and Limpet is given the lettuce, and
      by about the third leaf you are forgiven.

sections:
  nest-room:
    name: The Quietest Room
    ground: floor
    map: |
      # # # . . . . . # # #
      # # . . . . . . . # #
      # . . . . . . . . . #
      # . x . . . . . x . #
      # . . . . , . . . . #
      # . . . , . , . . . #
      # . x . . . . . x . #
      # # . . . . . . . # #
      # # # # . : . # # # #
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: hush-egg, at: F1}
      - {sprite: hum-calf, at: B6}
      - {sprite: giggle-calf, at: J6}
      - {sprite: hic-calf, at: D8}
      - {sprite: noise-jar, at: H1}
    monsters:
      - {monster: duchess, at: F3}
      - {monster: slipper, at: I3, when: {fewest: 2}}
      - {monster: book, at: C3, when: {fewest: 3}}
      - {monster: candle, at: H2, when: {fewest: 4}}
    guide:
      - block: read
        art: 🦢
        text: >-
          On forty pillows sits a small green egg. In front of it stands a swan in a dressing gown, holding
          a broom. She has not slept for a year. “I let three fall,” she hisses. “I shall NOT let anything
          happen to this one. SHHHHH!”
      - block: note
        text: >-
          She believes that the other three were smashed, and is too tired to see who has come in. In round
          four the babies sing. Then hold up a hand, and keep the whole table silent for a slow count of
          five.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [duchess]}
        art: 🥿
        text: The Duchess claps her wings, without a sound. Something shuffles out from under the bed.
        then:
          spawn:
            - {monster: slipper, at: C5}
            - {monster: slipper, at: I5, when: {fewest: 4}}
      - block: read
        when: {fight: true, round: 2, flags: [books-read], present: [duchess]}
        art: 📕
        text: A picture book flaps up the stairs behind you. “MOO,” it says proudly, right in her ear.
        then: {damage: {duchess: 4}}
      - block: read
        when: {fight: true, round: 2, flags: [corks-pulled], present: [duchess]}
        art: 🗿
        text: A stone face looks in at the window, and gargles the national anthem.
        then: {damage: {duchess: 4}}
      - block: read
        when: {fight: true, round: 3, flags: [star-saved], present: [duchess]}
        art: ⭐
        text: >-
          You look up. There in the skylight is the star that you put back, with its one wish. It wishes you
          well. And you are.
        then: {party_health: 4}
      - block: read
        when: {fight: true, round: 3, flags: [hiccup-returned], present: [duchess]}
        art: 🦕
        text: >-
          A head in curlers comes in at the window. “A WORD, madam,” says Great-Aunt Thunderfoot. It turns
          out to be a great many.
        then: {damage: {duchess: 6}}
      - block: read
        when: {fight: true, round: 3, flags: [snore-returned], present: [duchess]}
        art: 💤
        text: >-
          The little bit of snore crawls out of your bag. Honk-shoo. The Duchess nods off standing up, for
          one whole turn.
        then: {daze: [duchess]}
      - block: read
        when: {fight: true, round: 2, flags: [joined-circus], present: [duchess]}
        art: 🎪
        text: >-
          You whistle. Fourteen clowns come down the chimney, bandage everybody including the bedpost, and go
          back up.
        then: {party_health: 2}
      - block: ask
        when: {fight: true, present: [duchess]}
        ideas:
          - id: splash
            label: Let out the pocket splash
            art: 💦
            words: [splash, pocket]
            when: {flags: [kept-splash]}
            text: >-
              SPLOOSH! It has been growing in there. The Duchess is a swan, after all, and has to stop for a
              little paddle.
            then: {daze: [duchess]}
          - id: joke
            label: Tell Bananini's best joke
            art: 🃏
            words: [joke]
            when: {flags: [best-joke]}
            text: >-
              {hero} unfolds the paper. “What do you call a swan with a broom? Nothing. You duck.” Her beak
              twitches. Holding it in really hurts.
            then: {damage: {duchess: 10}}
      - block: read
        when: {fight: true, round: 4, flags: [snore-returned], present: [duchess]}
        speaker: hum-calf
        text: >-
          “Hmm,” sings Hum. “Tee hee,” sings Giggle. Hic's hiccup is still in its jar. So he shuts his eyes,
          and makes a brand-new one, all by himself. “HIC!” And now comes the gap. Nobody must make a sound.
        then: {flags: [song-begun]}
      - block: read
        when: {fight: true, round: 4, unless: [snore-returned], present: [duchess]}
        speaker: hum-calf
        text: >-
          “Hmm,” sings Hum. “Tee hee,” sings Giggle. Hic shuts his eyes, and finds the biggest HIC of his
          life. And now comes the gap. Nobody must make a sound.
        then: {flags: [song-begun]}
      - block: read
        when: {fight: true, flags: [song-begun, knows-sorry], present: [duchess]}
        art: 🦢
        text: “It's THEM,” you whisper. “They bounced. They're all right.” The broom begins to shake.
      - block: ask
        when: {fight: true, flags: [song-begun], present: [duchess]}
        ideas:
          - id: listen
            label: Keep quiet for Hush's bit
            art: 🤫
            words: [quiet, listen, shh, hush]
            kind: true
            test: listen
      - block: test
        id: listen
        name: listen as hard as you can
        skill: awareness
        repeatable: true
        reward: {befriend: [duchess, slipper, book, candle], flags: [hush-heard]}
        critical_success:
          text: >-
            {hero} listens so well that everybody else can hear it too. It is like snow landing. It is like
            being held.
          then: {party_health: 4}
        success:
          from: 4
          text: >-
            {hero} keeps quite still. And there it is. It is not nothing. It is the part that makes the rest
            a song.
        failure:
          text: "{hero}'s nose whistles. The whales go back to the beginning."
          again:
            - "{hero}'s tummy asks, quite clearly, about lunch."
            - "It is going beautifully, until {hero} thinks about not giggling."
        critical_failure:
          text: “I'M BEING QUIET,” explains {hero}, and gets the broom.
          then: {health: -2}
      - block: read
        when: {fight: false, flags: [hush-heard]}
        speaker: duchess
        text: >-
          The broom drops. The Duchess counts the whales, and counts them again. “You bounced,” she says.
          “Oh, you BOUNCED. It was me. I banged on the ceiling. I am so very sorry.” “That's all right,”
          says Giggle. “It was fun.”
      - block: read
        when: {fight: false, unless: [hush-heard]}
        speaker: duchess
        text: >-
          The Duchess sinks on to the bed. Then she sees who has come with you. “You BOUNCED? Oh, my dears.
          It was me. I banged on the ceiling. I am so very sorry.” “That's all right,” says Giggle. “It was
          fun.”
        then: {place: [{sprite: duchess, at: D2}]}
      - block: ask
        when: {unless: [jars-open]}
        ideas:
          - id: jars
            label: Open all the jars
            art: 🫙
            words: [jar, open, lid]
            at: noise-jar
            text: >-
              The Duchess does the first one herself. Out of the window go moos and bells and burps and
              birdsong, all flying home. Last comes one small rattle, which sets off to look for its snake.
            then: {flags: [jars-open]}
      - block: read
        when: {flags: [jars-open, snore-returned]}
        art: 🫙
        text: >-
          Then she unscrews the jar that Hic has carried all this way. His hiccup has been saving up. It
          takes him twice round the ceiling.
      - block: read
        when: {flags: [jars-open, hiccup-returned]}
        art: 🦕
        text: >-
          Great-Aunt Thunderfoot holds up her jar. “And about time t—” HONNNK-shoo. She is asleep, with her
          chin on the roof.
      - block: ask
        when: {flags: [jars-open], unless: [hush-hatched]}
        ideas:
          - id: hatch
            label: Carry Hush to the window
            art: box:squishy-eggs/egg-green
            words: [hush, egg, window, carry]
            at: hush-egg
            text: >-
              One huge, soft eye is waiting. “There you are,” says Mother Nimbus. “I hear you.” The green
              egg does not go POP. It just opens, like a hand. The smallest whale looks round at everybody,
              and smiles, and does not say a word.
            then: {flags: [hush-hatched], remove: [hush-egg], place: [{sprite: hush-calf, at: F1}]}
      - block: read
        when: {flags: [hush-hatched]}
        speaker: duchess
        text: >-
          Hush puts on the green hat, swims over, and leans against the swan. “I suppose that I shan't see
          you again,” says the Duchess. Her voice has gone wobbly.
      - block: ask
        when: {flags: [hush-hatched]}
        text: What should happen to the Duchess?
        ideas:
          - id: godmother
            label: Make her Hush's godmother
            art: 🦢
            words: [godmother, visit, family]
            kind: true
            speaker: duchess
            text: >-
              “Me? After everything? Well. A quiet child does need somewhere quiet to go. I shall get in
              some jigsaws.”
            then: {flags: [duchess-godmother], finish: true}
          - id: bed
            label: Put her to bed
            art: 🛏️
            words: [bed, sleep, tuck]
            kind: true
            text: >-
              You give her all forty pillows. The whales sing their song, with all four parts. She is asleep
              before the gap.
            then: {finish: true}

sections:
  hut:
    name: The Yeti's Post Office
    ground: floor
    map: |
      # # # # # # # # # # #
      # x . . x . x . . : #
      # . . . . . . . . : #
      # . x x . . . x x . #
      # . . . . . . . . . #
      # . . , . . . , . . #
      # x . . . : . . . x #
      # # # # # : # # # # #
    start: [F7, E7, G7, F6]
    sprites:
      - {sprite: yeti, at: F3}
      - {sprite: post-sack, at: C3}
      - {sprite: fire, at: B5}
      - {sprite: door, at: J2}
    guide:
      - block: read
        speaker: yeti
        text: >-
          A huge, hairy postman is hiding behind a very small stamp. “We're shut,” he whispers. “I can't do
          the post any more. I knock on doors, and people scream. So I've been keeping it all in that sack.”
      - block: note
        text: >-
          Norman is shy: whisper. The sack holds the reason why the Baroness is so cross, and a card from it
          will help at the end. Something has been nesting under the letters.
      - block: ask
        when: {unless: [sack-open]}
        ideas:
          - id: sack
            label: Open the sack
            art: 💌
            words: [sack, letter, post]
            at: post-sack
            text: >-
              Hundreds of cards, all the same. “Come to my ice cream party! Love, Baroness von Brrr. P.S.
              Please.” Not one was delivered. You take one. Then the bottom of the sack yawns, and flaps.
            then: {flags: [sack-open, has-invitation]}
      - block: read
        when: {flags: [sack-open]}
        art: 🦇
        text: “We are SECOND class post,” squeak the bats, “and we are not to be opened until spring!”
        then:
          spawn:
            - {monster: frost-bat, at: D2}
            - {monster: frost-bat, at: H3}
            - {monster: frost-bat, at: J5, when: {fewest: 2}}
            - {monster: snow-hare, at: B6, when: {fewest: 2}}
            - {monster: frost-bat, at: H5, when: {fewest: 3}}
            - {monster: seal, at: I6, when: {fewest: 3}}
            - {monster: frost-bat, at: D5, when: {fewest: 4}}
      - block: ask
        when: {flags: [sack-open], unless: [post-settled]}
        text: What about the rest of the post?
        ideas:
          - id: coach
            label: Help Norman practise knocking
            art: ✊
            words: [knock, practise, help]
            at: yeti
            speaker: yeti
            kind: true
            text: >-
              Tap, tap. “Good morning,” says Norman, hardly roaring at all. “I did it! I'll deliver every
              one. And anything of yours, anywhere, for ever.”
            then: {flags: [post-settled, yeti-friend]}
          - id: unclaimed
            label: Ask for the lost parcels
            art: 📦
            words: [parcel, lost]
            at: yeti
            speaker: yeti
            text: >-
              “That one's been here nine years,” says Norman. It is a pair of skates. He goes back behind
              his stamp.
            then: {give: [ice-skates], flags: [post-settled]}
      - block: ask
        when: {flags: [post-settled]}
        ideas:
          - id: onward
            label: Go down the parcel chute
            art: 🛝
            words: [chute, slide, leave]
            at: door
            text: Norman sticks a stamp on each of you. THIS WAY UP, it says. It is wrong almost at once.
            then: {go: grotto}

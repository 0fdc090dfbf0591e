sections:
  nursery:
    name: The Moon's Nursery
    ground: cloud
    store: true
    map: |
      _ _ _ . . . . . _ _ _
      _ _ . . + + + . . _ _
      _ . , . + . + . , . _
      . . . . . : . . . . .
      . ~ ~ . . : . . . : :
      . ~ ~ . : : : : : : .
      . . . . : . . . . . .
      _ . . : : . , . . . _
      _ _ : : . . . _ . _ _
      _ _ : _ _ . _ _ _ _ _
    start: [E7, D8, F7, E8]
    sprites:
      - {sprite: empty-nest, at: F3}
      - {sprite: moon, at: H3}
      - {sprite: mr-swift, at: I8}
      - {sprite: parcel, at: B4}
      - {sprite: fallen-star, at: A7}
      - {sprite: signpost, at: K4}
    guide:
      - block: read
        art: 🌛
        text: >-
          Here is a cot made of cloud, with three little dents in it. The Moon sits beside it in her
          slippers. She sees the eggs, and drops her cocoa. “Oh, my stars,” she whispers. “You FOUND
          them.” Mr Swift is here too, of course.
      - block: note
        text: >-
          The last shop of all: tell them to spend everything. The Moon explains how to calm the storm,
          which wakes the bedbugs; from round four, a story settles them. Choose three notes now and hum
          them with the children, because you will all need them soon.
      - block: read
        when: {flags: [saw-painting]}
        art: 🖼️
        text: >-
          On the wall hangs a picture of a whale and three eggs. You have seen it before, in the secret
          cave. So that was Mum!
      - block: read
        when: {flags: [knows-lullaby]}
        art: 🐞
        text: >-
          At the word “lullaby”, the blankets begin to wriggle. Bedbugs have moved into the empty cot.
          “We're NOT going to sleep!” they yell. “PILLOW FIGHT!”
        then:
          spawn:
            - {monster: bedbug, at: F4}
            - {monster: bedbug, at: D3}
            - {monster: bedbug, at: H2, when: {fewest: 2}}
            - {monster: bedbug, at: J4, when: {fewest: 3}}
            - {monster: bedbug, at: D5, when: {fewest: 3}}
            - {monster: bedbug, at: E1, when: {fewest: 3}}
            - {monster: bedbug, at: J6, when: {fewest: 4}}
      - block: ask
        when: {fight: true, round: 4, present: [bedbug]}
        ideas:
          - id: story
            label: Tell a bedtime story
            art: 📖
            approaches: [perform]
            words: [story]
            kind: true
            text: >-
              “Once upon a time,” begins {hero}, “three eggs fell out of the sky.” The pillows drop. Everyone
              is snoring before you even get to the frogs.
            then: {befriend: [bedbug]}
      - block: ask
        ideas:
          - id: moon
            label: Ask the Moon what happened
            art: 🌛
            approaches: [talk]
            at: moon
            speaker: moon
            text: >-
              “One hiccup, dear, and they all bounced out of bed. It was nobody's fault. But their mother
              worried up such a storm that she can't see out. Get close, and let them sing her lullaby.
              Hum starts. Then Giggle. Hic does the ending.”
            then: {flags: [knows-lullaby]}
          - id: parcel
            label: Open the parcel
            art: 📦
            approaches: [search, force]
            words: [open parcel, unwrap]
            at: parcel
            text: >-
              It has come by air mail, from Little Wobbling. On top is a note from Granny. It says “Are
              you wearing your vests?”
            then: {remove: [parcel], give: [healing-potion], flags: [parcel-open]}
          - id: hic
            label: Tell Hic it's not his fault
            art: box:squishy-eggs/egg-blue
            words: [hic, fault]
            kind: true
            when: {flags: [knows-lullaby]}
            text: >-
              The blue egg has rolled under the cot. {hero} lies down beside him. “Everybody gets hiccups.
              And if you hadn't, we would never have met you.” Slowly, he rolls back out. “Hic,” he says,
              bravely.
            then: {flags: [hic-brave]}
          - id: onward
            label: Walk into the storm
            art: ⛈️
            words: [storm, leave]
            at: signpost
            when: {flags: [knows-lullaby]}
            text: You hold hands, and step into the dark.
            then: {go: worries}
      - block: read
        when: {flags: [parcel-open, sock-returned]}
        speaker: mayor
        text: >-
          The Mayor has put something in too. “Reginald wishes to help.” It is the sock. It has not been
          washed.
        then: {give: [lucky-sock]}
      - block: read
        when: {flags: [parcel-open, king-paid]}
        speaker: king
        text: >-
          There is a bill, stamped PAID, from King Gumbo. “I gave back every cushion. It felt rather nice.
          Here is twenty more.”
        then: {gold: 20}
      - block: read
        when: {flags: [parcel-open, baroness-stays]}
        speaker: baroness
        text: >-
          At the bottom is an ice cream cake. “Sold out every day! This one is strawberry. Hardly any
          sardine.”
        then: {give: [birthday-cake]}
      - block: read
        when: {flags: [parcel-open, baroness-home]}
        speaker: baroness
        text: >-
          At the bottom is a present from the South Pole. “Four thousand cousins came to my party! We made
          you this.”
        then: {give: [giant-snowball]}

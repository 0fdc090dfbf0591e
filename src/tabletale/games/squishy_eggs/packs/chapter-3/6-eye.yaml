sections:
  eye:
    name: The Eye of the Storm
    ground: cloud
    map: |
      _ _ _ . . . . . _ _ _
      _ _ . . . . . . . _ _
      _ . . . . . . . . . _
      . . . _ . . . _ . . .
      . . . . . , . . . . .
      . . ~ . , . , . ~ . .
      . . . . . , . . . . .
      _ . . . . . . . . . _
      _ _ . . . : . . . _ _
      _ _ _ _ . : . _ _ _ _
    start: [F8, E8, G8, F9]
    sprites:
      - {sprite: mother, at: F1}
      - {sprite: yellow-egg, at: B7}
      - {sprite: pink-egg, at: J7}
      - {sprite: blue-egg, at: F2}
    monsters:
      - {monster: grumble, at: F4}
      - {monster: gust, at: I3}
      - {monster: thunder-ram, at: H2, when: {fewest: 2}}
      - {monster: what-if, at: C3, when: {fewest: 3}}
      - {monster: thunder-ram, at: D2, when: {fewest: 3}}
      - {monster: what-if, at: K5, when: {fewest: 3}}
      - {monster: sky-jelly, at: E3, when: {fewest: 4}}
      - {monster: gust, at: A5, when: {fewest: 4}}
    guide:
      - block: read
        art: ⛈️
        text: >-
          There she is: a whale as big as a town, with her eyes squeezed shut. But the storm has grown a
          face of its own. “I AM THE GREAT GRUMBLE. NOTHING WILL EVER BE NICE AGAIN.” One puff, and the
          eggs go rolling three different ways!
      - block: note
        text: >-
          Two ways to win: wear the Grumble down, or reach Hum, then Giggle, then Hic, who can sing from
          rounds two, three and five. Each note hurts the storm, and the third ends it. Hum your three
          notes for real. It is all right if the dungeon master needs a hanky.
      - block: read
        when: {fight: true, round: 2, fewest: 2, present: [grumble]}
        art: 🐝
        text: >-
          “IT WILL PROBABLY RAIN ON YOUR BIRTHDAY,” booms the Grumble. It shakes itself like a wet dog,
          and sparks fly out.
        then:
          spawn:
            - {monster: sparkbee, at: C5}
            - {monster: sparkbee, at: I5, when: {fewest: 3}}
            - {monster: sparkbee, at: D8, when: {fewest: 4}}
      - block: read
        when: {fight: true, round: 2, flags: [rainbow-mended]}
        art: 🌈
        text: >-
          A stripe of gold shines in. It is your rainbow! Everybody feels braver, and the Grumble has to
          squint.
        then: {party_health: 2, damage: {grumble: 3}}
      - block: read
        when: {fight: true, round: 2, flags: [big-hanky], present: [grumble]}
        art: 🤧
        text: >-
          The wind whips the great hanky out of your pocket, and on to the whale's nose. PAAARP! Everybody
          feels better for it, and half the storm blows away.
        then: {party_health: 2, damage: {grumble: 3}}
      - block: read
        when: {fight: true, round: 3, flags: [king-invited], present: [grumble]}
        speaker: king
        text: >-
          “Did somebody SHOUT?” A crocodile floats past, hanging from a hundred magpies. “I know a sore-headed
          bully when I see one. I used to be one!” He throws his best cushion. FLUMP.
        then: {damage: {grumble: 4}}
      - block: read
        when: {fight: true, round: 2, present: [grumble]}
        art: box:squishy-eggs/egg-yellow
        text: Hum has stopped being dizzy. Somebody get to the yellow egg, and start the lullaby!
      - block: read
        when: {fight: true, flags: [first-note], present: [grumble]}
        art: box:squishy-eggs/egg-pink
        text: Lullabies go slowly. Get to the pink egg, and be ready for the next note.
      - block: read
        when: {fight: true, flags: [second-note], present: [grumble]}
        art: ⛈️
        text: >-
          “NO MORE SINGING!” The Grumble roars so loudly that no hiccup could be heard. Hold on! It can't
          roar for ever.
      - block: read
        when: {fight: true, round: 5, flags: [second-note], present: [grumble]}
        art: box:squishy-eggs/egg-blue
        text: The Grumble has to stop for breath. Now! Get to the blue egg!
      - block: ask
        when: {fight: true, present: [grumble]}
        ideas:
          - id: hum
            label: Help Hum start the song
            art: box:squishy-eggs/egg-yellow
            approaches: [perform, help, befriend]
            words: [start song]
            at: yellow-egg
            kind: true
            when: {round: 2}
            text: >-
              {hero} holds Hum up high. “Hmmmmm.” A hole opens in the storm, and the whale stops in the
              middle of a sob.
            then: {flags: [first-note], damage: {grumble: 3}}
          - id: giggle
            label: Tickle Giggle
            art: box:squishy-eggs/egg-pink
            approaches: [befriend, perform]
            words: [tickle giggle]
            at: pink-egg
            kind: true
            when: {flags: [first-note], round: 3}
            text: >-
              {hero} finds the ticklish spot. “Tee hee heeee!” “STOP THAT,” says the Grumble. One huge eye
              begins to open.
            then: {flags: [second-note], damage: {grumble: 3}}
          - id: hic
            label: Get one hiccup out of Hic
            art: box:squishy-eggs/egg-blue
            approaches: [scare, help, befriend, perform]
            words: [hiccup]
            at: blue-egg
            kind: true
            when: {flags: [second-note], unless: [hic-brave], round: 5}
            text: Oh no. For the first time in his life, Hic has not got hiccups.
            test: hiccup
          - id: brave-hic
            label: Tell Hic that it's his turn
            art: box:squishy-eggs/egg-blue
            approaches: [talk, help, befriend]
            words: [turn]
            at: blue-egg
            kind: true
            when: {flags: [second-note, hic-brave], round: 5}
            text: >-
              Hic remembers what you told him under the cot. He takes a deep breath. He swells up like a
              balloon. “HIC!”
            then: {befriend: [grumble, gust, thunder-ram, what-if, sparkbee, sky-jelly], flags: [lullaby-sung]}
      - block: test
        id: hiccup
        name: give Hic the hiccups
        skill: dexterity
        repeatable: true
        reward: {befriend: [grumble, gust, thunder-ram, what-if, sparkbee, sky-jelly], flags: [lullaby-sung]}
        critical_success:
          text: >-
            {hero} juggles him, upside down, on one leg. “HIC!” It is the finest hiccup that the sky has
            ever heard.
          then: {party_health: 3}
        success:
          text: "{hero} jiggles him gently, and pats his back. “HIC!”"
        failure:
          text: "{hero} shouts “BOO!” No, wait. That is how you get RID of hiccups."
          again:
            - "{hero} offers him a drink of water. No, no! That cures them too!"
            - "Hic opens his mouth. Everybody leans in. It is only a burp."
        critical_failure:
          text: "{hero} shows him how, and now cannot stop. Hic. Ow. Hic."
          then: {health: -1}
      - block: read
        when: {fight: false, flags: [lullaby-sung]}
        speaker: mother
        text: >-
          Hmm, tee hee, hic. The Grumble melts into a small pink cloud. “That's rather nice,” it admits.
          Two enormous eyes open wide. “I know that song,” says Mother Nimbus.
      - block: read
        when: {fight: false, unless: [lullaby-sung]}
        speaker: mother
        text: >-
          The last of the storm blows away. In the quiet, three small voices sing. Hmm, tee hee, hic. Two
          enormous eyes open wide. “I know that song,” says Mother Nimbus.
      - block: ask
        when: {unless: [hatched]}
        ideas:
          - id: home
            label: Give the eggs to their mum
            art: 🐋
            approaches: [give]
            words: [give eggs]
            at: mother
            text: >-
              She gathers them up in one soft fin. The eggs wobble. They stretch. They do not crack,
              because they never do. They just go POP, POP, and, after a moment, HIC. Three baby cloud
              whales! They swim straight over and kiss you on the nose.
            then:
              grow_to: 2
              flags: [hatched]
              remove: [yellow-egg, pink-egg, blue-egg, puddle]
              place: [{sprite: hum-calf, at: E1}, {sprite: giggle-calf, at: G1}, {sprite: hic-calf, at: F2}]
      - block: read
        when: {flags: [hatched]}
        speaker: mother
        text: >-
          The rain stops at last. “You kept them safe, and warm, and you brought them home,” says Mother
          Nimbus. “But they keep asking for somebody called Granny. Whatever shall we do?”
      - block: ask
        when: {flags: [hatched]}
        text: What about Granny Cluck?
        ideas:
          - id: visit
            label: The whales can visit her
            art: 🏡
            words: [visit]
            speaker: mother
            text: “Then we shall start today. Climb on my back, heroes. I am taking you home.”
            then: {flags: [whales-visit], finish: true}
          - id: move
            label: Granny can live up here
            art: ☁️
            words: [live]
            speaker: mother
            text: “I could do with a hand. Or a wing. Climb on my back, heroes, and let us go and ask her.”
            then: {finish: true}

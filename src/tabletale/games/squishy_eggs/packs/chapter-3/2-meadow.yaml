sections:
  meadow:
    name: Thunder Meadow
    ground: cloud
    map: |
      _ _ . . . _ _ . . _ _
      _ . . , . . . . . . _
      . . . . . . + + + . .
      . . + . . . . , + . .
      : : + . . . . . . . .
      . : : : : . . . . : :
      . . . . : : : : : : .
      _ . , . . . _ _ . . .
      _ _ . . . . _ _ . , _
      _ _ _ . . _ _ _ _ _ _
    start: [D6, C6, C7, D7]
    sprites:
      - {sprite: fluff, at: E4}
      - {sprite: fluff, at: F5}
      - {sprite: fluff, at: F8}
      - {sprite: kite, at: I2}
      - {sprite: signpost, at: K5}
      - {sprite: potion, at: D1}
    monsters:
      - {monster: thunder-ram, at: H5}
      - {monster: gust, at: F2}
      - {monster: thunder-ram, at: I7, when: {fewest: 2}}
      - {monster: gust, at: I9, when: {fewest: 3}}
      - {monster: thunder-ram, at: H4, when: {fewest: 4}}
      - {monster: gust, at: K6, when: {fewest: 4}}
    guide:
      - block: read
        art: 🐏
        text: >-
          The sheep up here are made of cloud. Nobody has slept for days, with all that crying, and they
          have gone dark grey and crackly. A ram paws the fluff. “BAA-BOOM!” A cheeky little wind blows
          your hair in your eyes, just to help.
      - block: note
        text: >-
          Rams and gusts push heroes about; a fence at your back stops the slide. The rams are overtired,
          and you know what that is like. From round four they can be counted to sleep. Count aloud
          together, and yawn.
      - block: read
        when: {fight: true, round: 2, fewest: 2}
        art: ☁️
        text: >-
          A small cloud by the gate opens one eye. It had only JUST got to sleep. It stands up, and it is
          not a small cloud at all.
        then:
          spawn:
            - {monster: thunder-ram, at: B4}
            - {monster: gust, at: B7, when: {fewest: 3}}
      - block: read
        when: {fight: true, round: 2, flags: [snowman-friend], present: [gust]}
        art: ⛄
        text: >-
          A snow cloud drifts by. It has a pine cone for a nose. “I melted!” it booms happily. “Best thing
          I ever did! You there, wind! Stand up STRAIGHT!” The breeze is too surprised to blow.
        then: {daze: [gust]}
      - block: ask
        when: {fight: true, round: 4, present: [thunder-ram]}
        ideas:
          - id: count
            label: Count the sheep to sleep
            art: 💤
            approaches: [perform]
            words: [count]
            kind: true
            test: count
      - block: test
        id: count
        name: count sheep
        skill: intelligence
        repeatable: true
        reward: {befriend: [thunder-ram]}
        critical_success:
          text: >-
            {hero} counts so softly that even the wind nods off. Grey wool turns white, and starts to
            snore.
          then: {befriend: [gust]}
        success:
          from: 4
          text: “One sheep… the same sheep… that sheep again…” says {hero}. Horns droop. Zzz-boom. Zzz-boom.
        failure:
          text: "{hero} loses count, and has to start again. This is odd, as there are not very many."
          again:
            - "{hero} gets to three, and one of them moves."
        critical_failure:
          text: It works! {hero} falls fast asleep, face first.
          then: {health: -1}
      - block: read
        when: {fight: false}
        art: 🪁
        text: >-
          The meadow is calm. Behind the fence, a pink kite is tangled up in its own tail. It has been
          here ever since somebody let go of the string.
      - block: ask
        ideas:
          - id: kite
            label: Untangle the kite
            art: 🪁
            approaches: [help, build]
            words: [untangle]
            at: kite
            kind: true
            test: kite
          - id: bounce
            label: Bounce on the cloud
            art: 🤸
            words: [bounce, jump cloud]
            text: There is no time for this. You do it anyway. Giggle laughs until she turns over.
          - id: onward
            label: Go on to the rainbow
            art: 🌈
            words: [rainbow, leave]
            at: signpost
            text: The only way across the sky is over the rainbow. It looks a bit runny.
            then: {go: rainbow}
      - block: test
        id: kite
        name: untangle the kite
        skill: dexterity
        reward: {remove: [kite], flags: [kite-freed]}
        critical_success:
          text: >-
            {hero} pulls one loop, and the whole knot falls out, with somebody's birthday money. The kite
            follows you like a puppy.
          then: {gold: 30}
        success:
          text: Over, under, round and through. The kite wags its tail at {hero}, and tags along behind.
        failure:
          text: "{hero} works very hard, and now there are two knots."
        critical_failure:
          text: "{hero} ends up wrapped like a parcel, with a bow on top. The eggs have to help."

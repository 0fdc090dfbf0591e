sprites:
  duchess:
    name: Duchess Shush
    art: 🦢
    words: [swan]
    text: “I believe that I might close my eyes. Just for a fortnight.”
    likes:
      what: an eye mask
      by: give
      words: [mask, pillow, blanket]
      text: The Duchess tries it on, and has to be propped up.
    fears:
      what: brooms
      words: [broom]
      text: The Duchess is going to get a mop.
    falls_for:
      what: counting sheep
      words: [sheep, count]
      text: The Duchess gets as far as one.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "The Duchess laughs. It is a dreadful honk, and she does not even apologise."
      - failure:
          - "“Indoor voices,” says the Duchess. Old habits."

  hush-calf:
    name: Hush
    art: box:squishy-eggs/whale-green
    words: [green whale, baby]
    text: Hush looks at you. It is the nicest thing that anybody has ever said.
    likes:
      what: just being near you
      by: befriend
      words: [sit, near, cuddle]
      text: Hush fits exactly under {hero}'s chin.
    fears:
      what: being made to say hello
      words: [hello, speak]
      text: Hush goes behind the swan. Perhaps later.
    falls_for:
      what: hide and seek
      words: [hide, seek]
      text: Hush hides. Hush is extremely good at it.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Hush blows one small, round, perfect bubble."
      - failure:
          - "Hush is thinking about it."

  maid:
    name: Nibbet
    art: 🐁
    words: [mouse, dormouse, maid]
    text: “Mind the Sneezes. They go everywhere.”
    likes:
      what: her own squeak back
      by: give
      words: [squeak, cheese]
      text: It was on the bottom shelf. Nibbet tries it on, and it still fits.
    fears:
      what: the jar marked MIAOW
      words: [miaow, cat]
      text: Nibbet dusts that one with a very long stick.
    falls_for:
      what: a speck of dust
      words: [dust, speck]
      text: Nibbet chases it three times round the room.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Nibbet lets {hero} sniff the jar marked Rain on a Tent."
      - failure:
          - "Nibbet has dozed off in the duster."

  ringer:
    name: Old Clapper
    art: 🦧
    words: [ape, ringer, clapper]
    text: “Knit one, dong one. No, that's not right.”
    likes:
      what: a good ding-dong
      by: perform
      words: [ding, dong, ring]
      text: Old Clapper shuts his eyes, and pulls a rope that is not there.
    fears:
      what: moths
      words: [moth]
      text: Old Clapper throws himself across the wool.
    falls_for:
      what: news of a wedding
      words: [wedding, bride]
      text: Old Clapper has the covers half off before he remembers.
    outcomes:
      - approaches: [befriend, give, perform, help]
        success:
          - "Old Clapper knits {hero} a nose cosy."
      - failure:
          - "“You'll have to speak up,” says Old Clapper. “It's the bells.”"

  stairs:
    name: The stairs
    art: 🪜
    words: [stairs, steps]
    text: They go round and round, like a screw.
    outcomes:
      - success:
          - "The banister has been polished by one tired wing, every night."
        failure:
          - "The stairs go up. You had hoped that they might do it for you."

  window:
    name: Window
    art: 🪟
    words: [window, glass]
    text: It has three pairs of curtains, and a vest.
    outcomes:
      - success:
          - "You can see your whole journey from here, right back to the marsh."
        failure:
          - "It has been painted shut, and then knitted shut."

  great-bell:
    name: The great bell
    art: 🔔
    words: [bell]
    text: It is called Big Brenda, and is wearing a cardigan.
    outcomes:
      - success:
          - "Big Brenda hums, so low that only your knees can hear it."
        failure:
          - "Big Brenda says “flump”."

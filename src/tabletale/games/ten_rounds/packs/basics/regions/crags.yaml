regions:
  crags:
    name: The Crags
    art: ⛰️
    terrain: peaks
    locations:
      - {roll: 2, name: Rockfall, art: 💥, text: "The path was here a minute ago, and so was that mountain.", then: {delay: true, harm: 1}}
      - {roll: 3, name: False top, art: 🏔️, text: Behind the summit is another summit. And behind that., then: {delay: true}}
      - {roll: 4, name: Scree, art: 🪨, text: "Two steps up, two steps down, all afternoon.", then: {delay: true}}
      - {roll: 5, name: Echo gap, art: 🗣️, text: One of you sneezes. Now everything knows that you are here., then: {omen: -2}}
      - {roll: 6, name: Windy col, art: 🌬️, text: You lean on the wind. It stops. You get up again.}
      - {roll: 7, name: Cairn, art: 🚩, text: "Everyone adds a stone. Long ago, this was a valley."}
      - {roll: 8, name: Tarn, art: 🏞️, text: So still that you can see what is on the next ridge in it., then: {omen: 1}}
      - {roll: 9, name: Old mine, art: ⛏️, text: They stopped digging one inch too soon., then: {loot: 1, stress: 1}}
      - {roll: 10, name: Eyrie, art: 🦅, text: "The nest is lined with wool, maps and jewellery.", then: {loot: 1}}
      - {roll: 11, name: Hot pool, art: ♨️, text: The monkeys move up to make room., then: {heal: 2, calm: 3}}
      - {roll: 12, name: Geode, art: 💠, text: "A cave like the inside of a sugar bowl, and someone’s hiding place.", then: {loot: 2}}
    encounters:
      - roll: 2-4
        kind: fight
        name: Whose ledge?
        art: 🧌
        text: The troll has rolled a boulder over the way behind you. He has a cat, and it has not been fed either.
        choices:
          - {label: Have it out, art: ⚔️, fight: [troll, lynx], delay: true}
      - roll: 5
        kind: fight
        name: The alarm goes up
        art: 🐿️
        text: A marmot whistles. Everything on the mountain that owes it a favour turns up.
        choices:
          - {label: Meet them, art: ⚔️, fight: [marmot, lynx, ram]}
      - roll: 6
        kind: fight
        name: Single file
        art: 🐏
        text: The path is one ram wide, and there are two rams on it.
        choices:
          - {label: Lower your heads, art: ⚔️, fight: [ram, ram]}
          - {label: Back down all the way, art: 🔙, delay: true, text: "They follow, one pace from your nose."}
      - roll: 7
        kind: fight
        name: Something in its claws
        art: 🦅
        text: An eagle has stopped to get a better grip on its prize. A lynx has had the same thought as you.
        choices:
          - {label: Rush it, art: ⚔️, fight: [eagle, lynx]}
          - {label: Lie flat until they go, art: 🫣, stress: 2, text: The lynx uses one of you as a step.}
      - roll: 8
        kind: hazard
        name: Whiteout
        art: 🌨️
        text: The snow comes sideways, then upwards.
        choices:
          - label: Rope up and press on
            art: 🪢
            hazard:
              bad: {delay: true, harm: 1, everyone: true, text: "{name} leads you in a perfect circle."}
              mixed: {harm: 2, text: "{name} finds the way, and the edge, in the other order."}
              good: {loot: 1, text: "{name} walks straight into a lost mule’s saddlebags."}
          - {label: Dig in, art: ⛄, delay: true, calm: 2, text: It is snug. You play I Spy. It is always S.}
      - roll: 9
        kind: hazard
        name: The glittering chimney
        art: 🧗
        text: Sixty feet up a crack in the cliff, someone has wedged a strongbox.
        choices:
          - label: Climb
            art: 🧗
            hazard:
              attribute: DEF
              bad: {harm: 4, text: "{name} climbs fifty-nine feet."}
              mixed: {loot: 1, delay: true, text: "{name} opens the box, and is then wedged beside it."}
              good: {loot: 1, finer: 1, text: "{name} goes up like smoke."}
          - {label: Throw stones at it, art: 🪨, stress: 1, loot: 1, finer: -2, text: Something small rattles out.}
          - {label: Admire it and go, art: 🚶, text: It is very well wedged.}
      - roll: 10
        kind: bargain
        name: A chatty hermit
        art: 🧘
        text: He came up here for the silence, and has forty years of remarks saved up.
        choices:
          - {label: Hear him out, art: 👂, delay: true, loot: 2, text: He gives you his worldly goods. He had kept quite a lot.}
          - {label: Give him something to look at, art: 🎁, pay: true, omen: 4, text: He tells you where everything sleeps.}
          - {label: Back away nodding, art: 🙂, text: You can still hear him from the next valley.}
      - roll: 11
        kind: rest
        name: The rescue dog
        art: 🐕
        text: It has been waiting all its life for someone to rescue. It would be unkind not to lie down.
        choices:
          - {label: Be rescued, art: 🐕, heal: 2, calm: 2}
      - roll: 12
        kind: find
        name: The last expedition’s sledge
        art: 🛷
        text: It is still loaded, and pointing downhill.
        choices:
          - {label: Unpack it, art: 📦, loot: 1, finer: 1, text: They had excellent taste and no sense of direction.}
          - {label: Ride it, art: 🛷, stride: true, loot: 1, finer: -1, text: "Most of the load falls off. You do not, quite."}

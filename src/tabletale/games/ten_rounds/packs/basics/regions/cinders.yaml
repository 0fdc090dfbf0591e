regions:
  cinders:
    name: The Cinders
    art: 🌋
    terrain: embers
    locations:
      - {roll: 2, name: Lava moat, art: 🌋, text: It was a path when you started along it., then: {delay: true, harm: 2}}
      - {roll: 3, name: Ash drifts, art: 🌪️, text: "Like deep snow, but it gets in your sandwiches.", then: {delay: true, stress: 1}}
      - {roll: 4, name: Hot rocks, art: 🔥, text: You cross it saying “ah” at every step., then: {harm: 1, stress: 1}}
      - {roll: 5, name: Bone pile, art: 🦴, text: They are sorted by size. Something here has a hobby., then: {omen: -2}}
      - {roll: 6, name: Stink pots, art: 🤢, text: Everybody blames everybody else., then: {stress: 1}}
      - {roll: 7, name: Geyser, art: ⛲, text: It goes off every nine minutes. You time lunch badly.}
      - {roll: 8, name: Glass field, art: 🔷, text: "Black, smooth, and with something pretty set in it.", then: {loot: 1, harm: 1}}
      - {roll: 9, name: Fireweed, art: 🌺, text: "One pink flower, doing its best. You all feel better.", then: {calm: 2}}
      - {roll: 10, name: Cold forge, art: ⚒️, text: The smith left in a hurry and took only the hammer., then: {loot: 1, prize: anvil}}
      - {roll: 11, name: Lava tube, art: 🚇, text: "A smooth, dry tunnel with somebody’s savings in it.", then: {loot: 1, stride: true}}
      - {roll: 12, name: Spare hoard, art: 💰, text: This is just where the wyrm keeps its small change., then: {loot: 2, finer: 1}}
    encounters:
      - roll: 2-4
        kind: fight
        name: The hill gets up
        art: 🐉
        text: It has wings. It lies down again in a ring, with you in the middle.
        choices:
          - {label: Draw everything that you have, art: ⚔️, fight: [wyrm], delay: true}
      - roll: 5
        kind: fight
        name: Shift change
        art: 👹
        text: The stokers are one load short for the volcano, and here you come.
        choices:
          - {label: Refuse to be fuel, art: ⚔️, fight: [imp, scorpion, imp]}
      - roll: 6
        kind: fight
        name: Tinkling
        art: 🦂
        text: What a pretty sound, you think, all round you like that.
        choices:
          - {label: Break some glass, art: ⚔️, fight: [scorpion, salamander, scorpion]}
      - roll: 7
        kind: fight
        name: Basking
        art: 🦎
        text: Two salamanders are using treasure as sun loungers.
        choices:
          - {label: Tip them off, art: ⚔️, fight: [salamander, salamander]}
          - {label: Wait for the sun to go in, art: ☁️, delay: true, loot: 1, text: They take one lounger with them.}
      - roll: 8
        kind: hazard
        name: It is raining rocks
        art: ☄️
        text: The mountain clears its throat. Some of what comes down is glittering.
        choices:
          - label: Run about catching things
            art: 🧺
            hazard:
              attribute: DEF
              bad: {harm: 5, text: "{name} catches a big one."}
              mixed: {harm: 3, loot: 1, text: "{name} juggles it until it cools."}
              good: {loot: 2, text: "{name} uses the frying pan."}
          - label: Dash between the showers
            art: ☂️
            hazard:
              attribute: DEF
              bad: {delay: true, harm: 2, text: "{name} picks a cave to shelter in, and the door falls shut."}
              mixed: {stress: 1, everyone: true, text: "{name} counts you across. Everyone is smoking slightly."}
              good: {text: "{name} times it to the second."}
      - roll: 9
        kind: hazard
        name: Thin crust
        art: 🥧
        text: The ground ahead creaks like the top of a pie. There is a chest in the middle.
        choices:
          - label: Think light thoughts
            art: 🪶
            hazard:
              bad: {harm: 3, delay: true, text: "{name} thinks of anvils."}
              mixed: {loot: 1, stress: 3, text: "{name} comes back faster than the crack does."}
              good: {loot: 1, finer: 1, text: "{name} does not even leave footprints."}
          - {label: Go round by the rim, art: ↪️, stress: 2, text: It is a long way and your soles are soft.}
      - roll: 10
        kind: bargain
        name: The wyrm’s accountant
        art: 🧮
        text: The hoard is over by two items, and she cannot go home until it balances.
        choices:
          - {label: Take them and be blamed, art: 😬, loot: 2, omen: -4, text: She writes down your names. And your smell.}
          - {label: Help her count again, art: 🔢, stress: 2, loot: 1, text: It was only over by one.}
          - {label: Stay out of it, art: 🚶, text: Behind you she starts again from one.}
      - roll: 11
        kind: rest
        name: Warm mud
        art: 🧖
        text: People in town would pay a fortune to sit in this.
        choices:
          - {label: A quick dip, art: 🦶, heal: 2, calm: 1, text: You set slightly on the way out.}
          - {label: Wallow, art: 🦛, heal: 6, calm: 4, delay: true, text: You come out ten years younger and a day late.}
      - roll: 12
        kind: find
        name: Moulting season
        art: 🪺
        text: A phoenix is between lives just now, and will not be needing its ornaments.
        choices:
          - {label: Sift the ashes, art: 🫳, loot: 1, prize: feather, text: "Something in them says “cheep”, but not crossly."}
          - {label: Keep the egg warm, art: 🐣, heal: 4, calm: 4, text: "It hatches, and sings, and nothing hurts."}

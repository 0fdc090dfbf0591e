regions:
  cinders:
    name: The Cinders
    art: 🌋
    terrain: embers
    locations:
      - {roll: 2-3, name: Lava moat, art: 🌋, text: It was a path when you started along it., then: {delay: true, harm: 2}}
      - {roll: 2-3, name: Ash drifts, art: 🌪️, text: Thigh deep. Hot at the bottom., then: {delay: true, stress: 1}}
      - {roll: 2-3, name: New rift, art: 🕳️, text: Ten feet wide at noon. Twelve by the time you decide., then: {delay: true}}
      - {roll: 4-7, name: Hot rocks, art: 🔥, text: You can smell your boots., then: {harm: 1, stress: 1}}
      - {roll: 4-7, name: Bone pile, art: 🦴, text: They have been sorted by size., then: {omen: -2}}
      - {roll: 4-7, name: Sulphur, art: 🟡, text: Yellow air. You breathe through wet cloth., then: {stress: 1}}
      - {roll: 4-7, name: Geyser, art: ⛲, text: Every nine minutes. The crossing takes eight.}
      - {roll: 4-7, name: Stone wood, art: 🪾, text: A forest of charcoal. It falls at a touch.}
      - {roll: 4-7, name: Shadows, art: 👥, text: Five are printed on the cliff. Nobody is casting them.}
      - {roll: 4-7, name: Steam vents, art: 💨, text: They open without warning. You keep ten feet apart., then: {stress: 1}}
      - {roll: 4-7, name: Acid lake, art: 🟢, text: A lovely green. Your staff comes out shorter.}
      - {roll: 4-7, name: Shed skin, art: 🐍, text: You walk through it upright., then: {omen: -2}}
      - {roll: 4-7, name: Clinker, art: 🪨, text: Every fall draws blood. Everyone falls., then: {harm: 1}}
      - {roll: 4-7, name: Dead birds, art: 🪶, text: They lie in the low places. You keep to the high.}
      - {roll: 4-7, name: The bulge, art: ⛰️, text: This hill is not on last month’s map.}
      - {roll: 8-11, name: Glass field, art: 🔷, text: Black blades to the horizon. One has gold set in it., then: {loot: 1, harm: 1}}
      - {roll: 8-11, name: Fireweed, art: 🌺, text: One pink flower. You all stop to look., then: {calm: 2}}
      - {roll: 8-11, name: Cold forge, art: ⚒️, text: The smith took the hammer and ran., then: {loot: 1, prize: anvil}}
      - {roll: 8-11, name: Lava tube, art: 🚇, text: Smooth and dry. It was someone’s way out., then: {loot: 1, stride: true}}
      - {roll: 8-11, name: Roof ridge, art: 🏠, text: The rest of the village is under your feet., then: {loot: 1}}
      - {roll: 8-11, name: Slag heap, art: ⛏️, text: The stokers throw out whatever will not burn., then: {loot: 1, stress: 1}}
      - {roll: 8-11, name: Lava bomb, art: ☄️, text: It has cracked in cooling. The middle shines., then: {loot: 1}}
      - {roll: 8-11, name: Green isle, art: 🌴, text: The flow parted here. One acre still has a spring., then: {calm: 2}}
      - {roll: 8-11, name: Stone ship, art: ⚓, text: A mile inland. The cabin is above the rock., then: {loot: 1}}
      - {roll: 8-11, name: Hollow man, art: 🕳️, text: The ash kept his shape. And his purse., then: {loot: 1, stress: 1}}
      - {roll: 8-11, name: Rail bed, art: 🛤️, text: The stokers’ line runs level. You listen as you walk., then: {loot: 1, omen: -1}}
      - {roll: 12, name: Old hoard, art: 💰, text: The hollow in the gold is wyrm-shaped. It is cooling., then: {loot: 2, finer: 1}}
      - {roll: 12, name: Altar, art: 🛕, text: They gave the mountain all that they had. It was not enough., then: {loot: 2, finer: 1}}
    encounters:
      - roll: 2-5
        kind: fight
        name: The ridge moves
        art: 🐉
        text: It lifts, sheds its ash, and lies down again in a ring. You are inside the ring.
        choices:
          - {label: Draw everything, art: ⚔️, fight: [wyrm], delay: true}
      - roll: 2-5
        kind: fight
        name: One load short
        art: 👹
        text: The stokers have run out of things to feed the mountain. They put down their shovels and count you.
        choices:
          - {label: Refuse, art: ⚔️, fight: [imp, scorpion, imp]}
      - roll: 2-5
        kind: fight
        name: A shadow with wings
        art: 🌑
        text: It crosses you once, high up. The second time it is much larger. There is no cover for a mile.
        choices:
          - {label: Spread out, art: ⚔️, fight: [wyrm], delay: true}
      - roll: 2-5
        kind: fight
        name: Chiming
        art: 🦂
        text: A small, clear sound, like a spoon on a glass. Then the same behind you. Then on both sides.
        choices:
          - {label: Watch your feet, art: ⚔️, fight: [scorpion, salamander, scorpion]}
      - roll: 2-5
        kind: fight
        name: The press gang
        art: ⛓️
        text: They rise out of the ash on both sides, with a chain. It has a collar on it for each of you.
        choices:
          - {label: Keep your necks, art: ⚔️, fight: [imp, imp], delay: true}
      - roll: 2-5
        kind: fight
        name: The hatchery
        art: 🥚
        text: You took them for cobbles. They begin to crack as your shadows pass, and their keeper looks round.
        choices:
          - {label: Stamp and run, art: ⚔️, fight: [salamander, imp, scorpion]}
      - roll: 6-7
        kind: fight
        name: Basking
        art: 🦎
        text: Two salamanders lie on a slope of half-melted coin. The only firm ground runs between them.
        choices:
          - {label: Go between, art: ⚔️, fight: [salamander, salamander]}
          - {label: Wait for night, art: 🌙, delay: true, loot: 1, text: They slide off into the vent. The coin cools.}
      - roll: 6-7
        kind: fight
        name: The furnace door
        art: 🚪
        text: It is set in the mountainside, and ajar. The stoker on guard has a scorpion on a chain.
        choices:
          - {label: Before he shouts, art: ⚔️, fight: [imp, scorpion]}
          - {label: Give him something to burn, art: 🪙, pay: true, text: He watches it melt. You walk past.}
          - {label: Wait for the shift’s end, art: ⏳, delay: true}
      - roll: 6-7
        kind: fight
        name: Your own fire
        art: 🏕️
        text: You did not put that log on. It uncurls, and another climbs out from under it.
        choices:
          - {label: Kick the fire apart, art: ⚔️, fight: [salamander, scorpion, salamander]}
      - roll: 6-7
        kind: fight
        name: The ore cart
        art: 🚃
        text: It comes down the rails with an imp at the brake, heaped with what the last party was carrying.
        choices:
          - {label: Throw the points, art: ⚔️, fight: [imp, salamander]}
          - {label: Lie between the rails, art: 🫣, stress: 3, text: An inch of clearance. It drips sparks.}
      - roll: 6-7
        kind: fight
        name: The only water
        art: 💧
        text: One drip, under an overhang. The sand below it glitters, and the glitter has legs.
        choices:
          - {label: Clear the sand, art: ⚔️, fight: [scorpion, salamander]}
          - {label: Go thirsty, art: 🥵, stress: 3, text: You can hear it for a long way.}
      - roll: 6-7
        kind: fight
        name: The iron bridge
        art: 🌉
        text: It glows dull red in the middle. An imp is pulling out the pins at the far end, one by one.
        choices:
          - {label: Get there first, art: ⚔️, fight: [imp, salamander]}
          - {label: Find another way, art: ↪️, delay: true, text: You hear it go in behind you.}
      - roll: 6-7
        kind: fight
        name: The tally
        art: ⚖️
        text: Two stokers are weighing the wyrm’s tribute. They are short, and frightened, and they have seen your packs.
        choices:
          - {label: Tip the scales, art: ⚔️, fight: [imp, imp]}
          - {label: Make up the weight, art: 🪙, pay: true, text: The pan sinks. Nobody breathes until it settles.}
          - {label: Hide until it is paid, art: 🫣, delay: true}
      - roll: 8-9
        kind: hazard
        name: Falling stone
        art: ☄️
        text: The mountain coughs. You have a count of twenty before it lands. Some of it glitters.
        choices:
          - label: Stay in the open
            art: 👀
            hazard:
              attribute: DEF
              bad: {harm: 5, text: "{name} watches the wrong one."}
              mixed: {harm: 3, loot: 1, text: "{name} picks it up too soon, and keeps hold."}
              good: {loot: 2, text: "{name} looks up, steps once to the left, and collects."}
          - {label: Get under the ledge, art: 🪨, stress: 2, text: It cracks. It holds.}
      - roll: 8-9
        kind: hazard
        name: Thin crust
        art: ♨️
        text: The ground rings hollow, and red shows in the cracks. A chest stands out in the middle.
        choices:
          - label: Send one, barefoot
            art: 🦶
            hazard:
              bad: {harm: 3, delay: true, text: "The plate that {name} is on comes loose, and drifts."}
              mixed: {loot: 1, stress: 3, text: "{name} comes back just ahead of the crack."}
              good: {loot: 1, finer: 1, text: "{name} keeps to the dull patches."}
          - {label: Go by the rim, art: ↪️, stress: 2}
      - roll: 8-9
        kind: hazard
        name: The flow
        art: 🟠
        text: It moves at a slow walk, forty feet high. It will close the valley in an hour. A shrine stands in its way.
        choices:
          - label: Stop at the shrine
            art: 🛕
            hazard:
              bad: {harm: 3, delay: true, text: "{name} stays a minute too long. You climb out over the top."}
              mixed: {loot: 1, harm: 2, text: "{name} comes out with no eyebrows."}
              good: {loot: 2, text: "{name} is the last person who will ever see it."}
          - {label: Run for the gap, art: 🏃, stress: 2}
      - roll: 8-9
        kind: hazard
        name: Noon dark
        art: 🌫️
        text: Ash comes down until you cannot see your hand. The compass turns round and round.
        choices:
          - label: Steer by the heat
            art: 🖐️
            hazard:
              bad: {delay: true, stress: 3, text: "It is hot on every side. {name} calls a halt."}
              mixed: {stress: 1, everyone: true, text: "{name} calls the roll every ten steps."}
              good: {loot: 1, text: "{name} treads on a hand, and it is holding something."}
          - {label: Sit under a cloak, art: 🧥, delay: true, calm: 1}
      - roll: 8-9
        kind: hazard
        name: The sleeper
        art: 💤
        text: The warm wind from the cave comes and goes. Gold has spilled as far as the entrance. So has a claw.
        choices:
          - label: Go in on the out-breath
            art: 🤫
            hazard:
              attribute: DEF
              bad: {fight: [wyrm], text: "One coin rolls away from {name}. It rolls a long time."}
              mixed: {loot: 1, stress: 3, text: "The eye opens on {name}. It is still asleep."}
              good: {loot: 2, text: "{name} lifts two pieces straight up."}
          - {label: Tiptoe by, art: 🚶, stress: 1}
      - roll: 8-9
        kind: hazard
        name: The tremor
        art: 〰️
        text: Pebbles start to hop. A crack opens across an old tomb, shows you what is in it, and begins to close.
        choices:
          - label: One arm, quickly
            art: 🫳
            hazard:
              attribute: DEF
              bad: {harm: 4, text: "It closes on {name}’s sleeve, and some of the arm."}
              mixed: {loot: 1, harm: 2, text: "{name} leaves a glove in there."}
              good: {loot: 1, finer: 1, text: "It shuts on the air behind {name}’s fist."}
          - {label: Lie flat, art: 🫣, stress: 1}
      - roll: 8-9
        kind: hazard
        name: Boiling ford
        art: 🫧
        text: Seven stones, slick with yellow crust. Whoever tried last threw his bag ahead. It is on the fourth.
        choices:
          - label: Jump
            art: 🦶
            hazard:
              attribute: DEF
              bad: {harm: 3, delay: true, text: "{name} goes in to the ankle. Nobody is going further today."}
              mixed: {loot: 1, stress: 3, text: "The fifth rocks. {name} does not stop on it."}
              good: {loot: 1, text: "{name} takes the bag in stride."}
          - {label: Go above the spring, art: ↪️, stress: 2}
      - roll: 10-12
        kind: bargain
        name: The wyrm’s clerk
        art: 🧑‍💼
        text: She is chained to the ledger. “The hoard is two over. It counts tonight, and it hates a mistake.”
        choices:
          - {label: Take both, art: 💰, loot: 2, omen: -4, text: She has to write down who.}
          - {label: Count again with her, art: 🔢, stress: 2, loot: 1, text: One over. You leave her a file.}
          - {label: Keep out of it, art: 🚶}
      - roll: 10-12
        kind: rest
        name: Warm mud
        art: 🧖
        text: It closes over your burns, and the pain goes out like a lamp. It would be easy to stay.
        choices:
          - {label: A few minutes, art: ⏱️, heal: 2, calm: 1}
          - {label: Stay, art: 😌, heal: 6, calm: 4, delay: true, text: When you look up the stars have moved.}
      - roll: 10-12
        kind: find
        name: The phoenix’s ash
        art: 🪺
        text: A nest of cinnamon, burnt out. One feather is whole. The egg beside it is going cold.
        choices:
          - {label: Take the feather, art: 🪶, loot: 1, prize: feather}
          - {label: Warm the egg with it, art: 🐣, heal: 4, calm: 4, text: It hatches. It sings once. Nothing hurts.}
      - roll: 10-12
        kind: bargain
        name: The watcher
        art: 🧑‍🔬
        text: She has a bowl of water on a rock, and does not look up from its ripples. “Days. Not many.”
        choices:
          - {label: Carry her notes out, art: 📓, stress: 2, loot: 1, text: She pays with what she will not need.}
          - {label: Ask which side will go, art: 💬, omen: 3}
      - roll: 10-12
        kind: find
        name: Rain
        art: 🌧️
        text: The first in a year. The whole plain hisses, and the ash runs off what lay under it.
        choices:
          - {label: Search the gullies, art: 🔦, loot: 1}
          - {label: Cross while it is cool, art: 💨, stride: true, calm: 1}
      - roll: 10-12
        kind: bargain
        name: The runaway
        art: 👿
        text: A very small imp, with a broken chain. “Don’t shout. I know where they keep things. I want a coat.”
        choices:
          - {label: Give up a coat, art: 🧥, stress: 2, loot: 1, finer: 1, text: It smoulders on him. He tells the truth.}
          - {label: Ask about the patrols, art: 💬, omen: 2}
      - roll: 10-12
        kind: rest
        name: The ice cave
        art: 🧊
        text: Old snow, buried under ash before it could melt. You can see your breath. Someone starts to laugh.
        choices:
          - {label: Pack your burns, art: 🩹, heal: 3}
          - {label: Lie down in it, art: 😌, calm: 4}
      - roll: 10-12
        kind: find
        name: The balloon
        art: 🎈
        text: It is snagged on a spire, still full, tugging in the hot air. The basket is scorched and empty of people.
        choices:
          - {label: Unload it, art: 📦, loot: 1, finer: 1, text: "Lightened, it tears free."}
          - {label: Cut the rope, art: 💨, stride: true, text: "You come down hard, and far away."}

regions:
  crags:
    name: The Crags
    art: ⛰️
    terrain: peaks
    locations:
      - {roll: 2-4, name: Rockfall, art: 💥, text: A crack overhead. Then the path is in the valley., then: {delay: true, harm: 1}}
      - {roll: 2-4, name: False top, art: 🏔️, text: Behind the summit is the summit., then: {delay: true}}
      - {roll: 2-4, name: Scree, art: 🪨, text: Two steps up. The whole slope takes one back., then: {delay: true}}
      - {roll: 5-8, name: Echo gap, art: 🗣️, text: One cough. The whole mountain hears it five times., then: {omen: -2}}
      - {roll: 5-8, name: Windy col, art: 🌬️, text: You cross on hands and knees.}
      - {roll: 5-8, name: Cairn, art: 🚩, text: A stone for each who passed. The far one is much smaller.}
      - {roll: 5-8, name: Tarn, art: 🏞️, text: So still that it shows you the next ridge., then: {omen: 1}}
      - {roll: 5-8, name: Knife edge, art: ⛰️, text: A boot wide. Cloud on both sides.}
      - {roll: 5-8, name: Cut rope, art: 🪢, text: It hangs from a spike. The end is not frayed.}
      - {roll: 5-8, name: Snow line, art: ❄️, text: From here on you leave tracks., then: {omen: -1}}
      - {roll: 9-11, name: Old mine, art: ⛏️, text: The props tick as you pass. You do not go far in., then: {loot: 1, stress: 1}}
      - {roll: 9-11, name: Eyrie, art: 🦅, text: "Lined with wool, and with scraps of map.", then: {loot: 1}}
      - {roll: 9-11, name: Hot pool, art: ♨️, text: Feeling comes back to your feet., then: {heal: 2, calm: 3}}
      - {roll: 9-11, name: Ice tongue, art: 🧊, text: The glacier is giving back what it took., then: {loot: 1}}
      - {roll: 9-11, name: Shrine, art: ⛩️, text: People paid here for a safe descent., then: {loot: 1}}
      - {roll: 12, name: Geode, art: 💠, text: One candle lights the whole cave. Others knew of it., then: {loot: 2}}
      - {roll: 12, name: Mule train, art: 🫏, text: "Nine harnesses in a row, under a drift.", then: {loot: 2}}
    encounters:
      - roll: 2-5
        kind: fight
        name: The ledge is taken
        art: 🧌
        text: A boulder rolls across the way behind you. It was placed. What placed it keeps a cat.
        choices:
          - {label: Have it out, art: ⚔️, fight: [troll, lynx], delay: true}
      - roll: 2-5
        kind: fight
        name: The whistle
        art: 🐿️
        text: One note from the rocks. It is answered above you, and then below.
        choices:
          - {label: Find a wall, art: ⚔️, fight: [marmot, lynx, ram]}
      - roll: 2-5
        kind: fight
        name: The cave was dry
        art: 🕳️
        text: You took it for shelter. Now the daylight at its mouth is blocked, from the top down.
        choices:
          - {label: Fight for the door, art: ⚔️, fight: [troll], delay: true}
      - roll: 2-5
        kind: fight
        name: On the rope
        art: 🧗
        text: Half of you are up the pitch and half below. That is what they were waiting for.
        choices:
          - {label: One hand each, art: ⚔️, fight: [eagle, lynx, marmot]}
      - roll: 6-7
        kind: fight
        name: Single file
        art: 🐏
        text: Cliff on the left. Air on the right. Two rams come round the corner and do not slow.
        choices:
          - {label: Brace, art: ⚔️, fight: [ram, ram]}
          - {label: Back down, art: 🔙, delay: true, text: A mile backward. They stay one pace off.}
      - roll: 6-7
        kind: fight
        name: Gold in its claws
        art: 🦅
        text: An eagle has landed to shift its grip. In the rocks beyond, a pair of ears goes flat.
        choices:
          - {label: Rush it, art: ⚔️, fight: [eagle, lynx]}
          - {label: Lie still, art: 🫣, stress: 2, text: The lynx steps over you on its way.}
      - roll: 6-7
        kind: fight
        name: The rope bridge
        art: 🌉
        text: A troll sits at the far post with one thumbnail under the rope. He holds out the other hand.
        choices:
          - {label: Run at him, art: ⚔️, fight: [troll]}
          - {label: Pay, art: 🪙, pay: true, text: He keeps the thumbnail there until the last is over.}
          - {label: Go by the gorge, art: ↪️, delay: true}
      - roll: 6-7
        kind: fight
        name: The salt lick
        art: 🧂
        text: The herd’s king stands over it, a pack strap wound in his horns. His sentry has seen you.
        choices:
          - {label: Go for the strap, art: ⚔️, fight: [marmot, ram]}
          - {label: Climb above them, art: 🧗, stress: 2, text: Loose rock all the way.}
      - roll: 8-9
        kind: hazard
        name: Whiteout
        art: 🌨️
        text: The ground and the sky turn the same colour. There was an edge somewhere on the left.
        choices:
          - label: Rope up
            art: 🪢
            hazard:
              bad: {delay: true, harm: 1, everyone: true, text: "{name} leads for six hours, back to the same rock."}
              mixed: {harm: 2, text: "{name} finds the edge. The rope holds."}
              good: {loot: 1, text: "{name} stumbles on a saddlebag, and then the path."}
          - {label: Dig in, art: ⛄, delay: true, calm: 2, text: You take turns to keep the air hole open.}
      - roll: 8-9
        kind: hazard
        name: The chimney
        art: 🧰
        text: A strongbox is wedged in a crack, sixty feet up. The holds are iced.
        choices:
          - label: Climb
            art: 🧗
            hazard:
              attribute: DEF
              bad: {harm: 4, text: "{name} gets a fingertip to it."}
              mixed: {loot: 1, delay: true, text: "{name} opens it, and cannot find the way down."}
              good: {loot: 1, finer: 1, text: "Back on one wall, boots on the other. {name} does not hurry."}
          - {label: Throw stones, art: 🪨, stress: 1, loot: 1, finer: -2, text: One small thing shakes loose.}
      - roll: 8-9
        kind: hazard
        name: Loaded slope
        art: 🏔️
        text: New snow on old ice. It settles under you with a sound like a shut door.
        choices:
          - label: Cross in silence
            art: 🤫
            hazard:
              attribute: DEF
              bad: {harm: 3, delay: true, text: "It goes. You dig where you last saw {name}."}
              mixed: {stress: 2, text: "A crack runs out from {name}’s boot, and stops."}
              good: {loot: 1, text: "It goes behind {name}, and lays bare an older party."}
          - {label: Wait for the frost, art: 🌙, delay: true, calm: 1}
      - roll: 8-9
        kind: hazard
        name: The iron cross
        art: ⚡
        text: Offerings are heaped at the summit mark. Your hair lifts. The buckles have started to sing.
        choices:
          - label: Snatch and run
            art: 🏃
            hazard:
              attribute: DEF
              bad: {harm: 4, text: "White. {name} wakes ten yards away."}
              mixed: {loot: 1, stress: 3, text: "It strikes as {name} jumps. Nobody can hear for an hour."}
              good: {loot: 1, finer: 1, text: "{name} is well below when it comes."}
          - {label: Get down now, art: ⬇️}
      - roll: 10-12
        kind: bargain
        name: The hermit
        art: 🧘
        text: “I shan’t see the thaw,” he says. “I would like someone to know what I saw from here.”
        choices:
          - {label: Sit with him, art: 👂, delay: true, loot: 2, text: At dawn he points to a loose stone.}
          - {label: Leave him a gift, art: 🎁, pay: true, omen: 4, text: He tells you where everything sleeps.}
          - {label: You cannot stay, art: 🚶}
      - roll: 10-12
        kind: rest
        name: The hospice dog
        art: 🐕‍🦺
        text: The monks are long gone. The dog still makes the round, and still knows the way to the woodpile.
        choices:
          - {label: Light a fire, art: 🔥, heal: 2, calm: 2, text: It counts you with its nose before it leaves.}
          - {label: Follow its round, art: 🐾, omen: 3}
      - roll: 10-12
        kind: find
        name: The sledge
        art: 🛷
        text: Loaded, lashed and pointing downhill. The traces have been cut.
        choices:
          - {label: Unpack it, art: 📦, loot: 1, finer: 1, text: They had done very well.}
          - {label: Ride it, art: 🛷, stride: true, loot: 1, finer: -1, text: Most of the load goes at the first bend.}
      - roll: 10-12
        kind: bargain
        name: The prospector
        art: 🤠
        text: Snow-blind, and feeling for the path with a spoon. “Get me to the hut. I can pay. Don’t look in the sack.”
        choices:
          - {label: Lead him, art: 🤝, stress: 2, loot: 1, finer: 1, text: He picks your fee by touch.}
          - {label: Give him a stick, art: 🦯, omen: 1, text: He tells you what he heard in the night.}
      - roll: 10-12
        kind: rest
        name: Above the cloud
        art: 🌄
        text: Sun on dry rock, and no wind. Far off and very small, you can see the smoke of camp.
        choices:
          - {label: Sit, art: ☀️, calm: 3, heal: 1}
          - {label: Pick out a line, art: 🧭, stride: true, text: There is a gully that the map does not have.}

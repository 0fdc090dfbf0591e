regions:
  fen:
    name: The Fen
    art: 🪷
    terrain: reeds
    locations:
      - {roll: 2-3, name: Quagmire, art: 🕳️, text: To the knee. To the hip. You get out by lying flat., then: {delay: true, stress: 1}}
      - {roll: 2-3, name: Fog bank, art: 🌫️, text: You follow footprints for hours. They are yours., then: {delay: true}}
      - {roll: 2-3, name: Cut dyke, art: 🌊, text: The path ends in open water. It did not last year., then: {delay: true}}
      - {roll: 4-8, name: Midges, art: 🦟, text: In the eyes. In the ears. In each breath., then: {stress: 2}}
      - {roll: 4-8, name: Bubbles, art: 🫧, text: They rise in a line. The line is turning., then: {omen: -1}}
      - {roll: 4-8, name: Reed beds, art: 🌾, text: Taller than you. You can see one yard.}
      - {roll: 4-8, name: Lily pool, art: 🪷, text: All the frogs stop at once.}
      - {roll: 4-8, name: Heronry, art: 🪺, text: The herons fish from the trees here. None will wade.}
      - {roll: 4-8, name: Peat cuts, art: 🟫, text: The last spadeful uncovered a hand. They cut no more.}
      - {roll: 4-8, name: Dead mill, art: 🏚️, text: No sails. You can hear it turning.}
      - {roll: 4-8, name: Withies, art: 🎋, text: Sticks mark the safe way. Some have been moved., then: {omen: -1}}
      - {roll: 4-8, name: Black mere, art: ⚫, text: It reflects the sky and the reeds. You do not check further.}
      - {roll: 4-8, name: Alder carr, art: 🌳, text: "You go from root to root, and touch no ground all day."}
      - {roll: 4-8, name: Mud flat, art: 👣, text: One line of prints goes out across it. It ends halfway.}
      - {roll: 4-8, name: Gibbet, art: ⛓️, text: The cage has been bent open from outside.}
      - {roll: 4-8, name: Sedge, art: 🌱, text: It cuts like paper. You walk with your hands up.}
      - {roll: 4-8, name: Bell buoy, art: 🛟, text: Six miles from the sea. The water gets this high.}
      - {roll: 9-11, name: Eel traps, art: 🧺, text: Nobody has emptied them. One is too heavy for eels., then: {loot: 1, finer: -1}}
      - {roll: 9-11, name: Wreck, art: 🛶, text: "A punt, bitten through. The cargo is dry.", then: {loot: 1}}
      - {roll: 9-11, name: Causeway, art: 🧱, text: "Old stones, an inch under the water, dead straight.", then: {stride: true}}
      - {roll: 9-11, name: Fowler’s hide, art: 🦆, text: His flask is full. His gun has been fired., then: {loot: 1}}
      - {roll: 9-11, name: Sluice, art: ⚙️, text: All that the fen carries off ends at this grating., then: {loot: 1, finer: -1}}
      - {roll: 9-11, name: Holm, art: 🏝️, text: One dry acre. People came here with what they could carry., then: {loot: 1}}
      - {roll: 9-11, name: Decoy pond, art: 🦆, text: The wooden ducks are hollow. One rattles., then: {loot: 1, finer: -1}}
      - {roll: 12, name: Sunk spire, art: ⛪, text: Only the belfry is above water. They hid the plate there., then: {loot: 1, finer: 2}}
      - {roll: 12, name: Bog king, art: 👑, text: "Brown, whole and asleep. He was buried rich.", then: {loot: 1, finer: 2}}
    encounters:
      - roll: 2-5
        kind: fight
        name: The stepping stone
        art: 🐊
        text: The third one sinks a little, and opens an eye. You scatter the wrong way.
        choices:
          - {label: Fight back to the path, art: ⚔️, fight: [adder, snapper, bat], delay: true}
      - roll: 2-5
        kind: fight
        name: Early dusk
        art: 🦇
        text: The cloud is made of wings. While you look up, something walks out of the water.
        choices:
          - {label: Back to back, art: ⚔️, fight: [bat, pike, bat]}
      - roll: 2-5
        kind: fight
        name: The last dry ground
        art: 🐍
        text: The water is rising and there is one hummock. Everything else in the fen knows it too.
        choices:
          - {label: Take it, art: ⚔️, fight: [adder, pike, adder], delay: true}
      - roll: 2-5
        kind: fight
        name: Chest deep
        art: 🌊
        text: Packs on your heads, halfway over the channel. Two wakes leave the far bank.
        choices:
          - {label: Make for the shallows, art: ⚔️, fight: [pike, snapper], delay: true}
      - roll: 2-5
        kind: fight
        name: The punt is holed
        art: 🛶
        text: A knock from below, and water round your ankles. The second knock is harder. The bank is far.
        choices:
          - {label: Use the pole, art: ⚔️, fight: [snapper, pike], delay: true}
      - roll: 2-5
        kind: fight
        name: The Baron hunts
        art: 📯
        text: A croak, passed from pool to pool. The reeds begin to move in a half circle. You are being driven.
        choices:
          - {label: Break the line, art: ⚔️, fight: [adder, bat, toad]}
      - roll: 6-7
        kind: fight
        name: The Baron’s water
        art: 🐸
        text: A toad the size of a calf sits on the sluice. His guards have already closed the way behind.
        choices:
          - {label: Draw, art: ⚔️, fight: [toad, adder, pike]}
          - {label: Await his pleasure, art: ⏳, delay: true, text: At moonrise he blinks. You may go.}
          - {label: Pay tribute, art: 🎁, pay: true, text: He swallows it.}
      - roll: 6-7
        kind: fight
        name: Old Snapper sleeps
        art: 💤
        text: He lies across the only dry path. When he breathes, a century of swallowed gold shifts.
        choices:
          - {label: Strike first, art: ⚔️, fight: [snapper]}
          - label: Step over
            art: 🤫
            hazard:
              attribute: DEF
              bad: {fight: [snapper, adder], text: "A reed cracks under {name}."}
              mixed: {stress: 2, text: "The breathing stops. {name} waits. It starts again."}
              good: {loot: 1, finer: -1, text: "{name} draws something from between his teeth."}
      - roll: 6-7
        kind: fight
        name: The boathouse
        art: 🛖
        text: The plank way runs through it. The rafters are thick with sleepers, and the floor is wet with tracks.
        choices:
          - {label: Go in, art: ⚔️, fight: [pike, bat]}
          - {label: Wait until they fly, art: 🌙, delay: true, text: It takes them ten minutes to come out.}
      - roll: 6-7
        kind: fight
        name: The bait
        art: 🎣
        text: A purse lies on a tussock, in the open. A line runs from it into the water.
        choices:
          - {label: Pull the line, art: ⚔️, fight: [pike, toad]}
          - {label: Give it a wide berth, art: ↪️, stress: 2, text: The purse slides along beside you for a while.}
      - roll: 6-7
        kind: fight
        name: The nest
        art: 🥚
        text: A mound of warm, rotting reed, with silver raked into it. The mother is close. You can hear her hiss.
        choices:
          - {label: Hold the mound, art: ⚔️, fight: [adder, snapper]}
          - {label: Retrace every step, art: 🔙, delay: true, text: She sees you all the way out.}
      - roll: 6-7
        kind: fight
        name: The toll chain
        art: ⛓️
        text: It lifts out of the creek ahead, dripping. The Baron’s cousin collects here, and he is behind on his takings.
        choices:
          - {label: Break it, art: ⚔️, fight: [toad, bat, adder]}
          - {label: Pay, art: 🪙, pay: true, text: The chain sinks just far enough.}
      - roll: 8-9
        kind: hazard
        name: The tide turns
        art: 🌙
        text: The creeks have begun to run backward. The path is narrowing at both ends.
        choices:
          - label: Race it
            art: 🏃
            hazard:
              attribute: DEF
              bad: {delay: true, harm: 2, text: "{name} is swept against a post, and holds it all night."}
              mixed: {delay: true, loot: 1, text: "{name} gets you as far as a stranded barge."}
              good: {loot: 1, text: "{name} wins by a yard. The flood throws something after you."}
          - {label: Sit it out, art: 🐚, delay: true, loot: 1, calm: 1, text: The ebb leaves more than mud.}
      - roll: 8-9
        kind: hazard
        name: Lantern lights
        art: 🏮
        text: Small flames stand over the water. They move off a little way, and wait.
        choices:
          - label: Follow
            art: ✨
            hazard:
              bad: {delay: true, stress: 2, text: "They lead {name} far out. Then they go dark."}
              mixed: {loot: 1, harm: 2, text: "It is there, under the leeches. {name} goes in."}
              good: {loot: 1, finer: 1, text: "They stop over the one who carried them. {name} kneels."}
          - {label: Eyes down, art: 🙈, stress: 1, text: One of them knows your name.}
      - roll: 8-9
        kind: hazard
        name: The floating meadow
        art: 🌱
        text: It is green and level, and it ripples. Forty yards out, a trunk sits on it, not yet sunk.
        choices:
          - label: Go on your belly
            art: 🐛
            hazard:
              attribute: DEF
              bad: {harm: 2, delay: true, text: "It opens under {name}, and closes. You haul on the rope."}
              mixed: {loot: 1, stress: 3, text: "{name} gets a hand inside as the trunk goes down."}
              good: {loot: 1, finer: 1, text: "{name} comes back dry."}
          - {label: Keep to the bank, art: 🚶}
      - roll: 8-9
        kind: hazard
        name: Bad air
        art: 🕯️
        text: The lantern burns blue. In the hollow ahead, a traveller sits against his pack. He has sat there for years.
        choices:
          - label: One breath
            art: 😮‍💨
            hazard:
              bad: {harm: 3, delay: true, text: "{name} sits down beside him. You go in with a hook."}
              mixed: {loot: 1, harm: 2, text: "{name} breathes once, on the way out."}
              good: {loot: 1, text: "Twenty steps in. Twenty out. {name} counts them."}
          - {label: Stay on the rim, art: ↪️, stress: 1}
      - roll: 8-9
        kind: hazard
        name: The drowned street
        art: 🏘️
        text: Chimneys stand out of the mere in two rows. Through the water you can see an open door.
        choices:
          - label: Dive
            art: 🤿
            hazard:
              bad: {harm: 2, delay: true, text: "The door swings shut on {name}. There is a chimney."}
              mixed: {loot: 1, delay: true, text: "It takes {name} eleven dives."}
              good: {loot: 1, text: "The table is still laid. {name} takes one thing."}
          - {label: Wade past, art: 🚶, stress: 1, text: Roof slates shift under your feet.}
      - roll: 8-9
        kind: hazard
        name: A cry in the reeds
        art: 🗣️
        text: It might be a bittern. It comes again, weaker, and this time it has a word in it.
        choices:
          - label: Go in
            art: 🪢
            hazard:
              bad: {delay: true, stress: 2, text: "{name} searches until dark. There is only a hat."}
              mixed: {loot: 1, delay: true, text: "A pedlar, in to the chin. {name} holds him for hours."}
              good: {loot: 1, calm: 2, text: "{name} has him out in one heave. He opens his pack."}
          - {label: Call it a bittern, art: 🚶, stress: 2}
      - roll: 10-12
        kind: bargain
        name: The ferrywoman
        art: 🚣‍♀️
        text: “Hands inside the boat,” she says. She has seven fingers.
        choices:
          - {label: Pay the fare, art: 🪙, pay: true, stride: true, text: She poles without a splash.}
          - {label: Bail for her, art: 🪣, stress: 1, loot: 1, finer: -1, text: You may keep what is in the bilge.}
          - {label: Ask the news, art: 💬, omen: 1, text: It is a list of names.}
      - roll: 10-12
        kind: rest
        name: House on stilts
        art: 🪜
        text: Empty, dry, and twelve feet up. A notice says to pull the ladder in after you.
        choices:
          - {label: Dry your boots, art: 🥾, calm: 3}
          - {label: Sleep, art: 🛏️, heal: 4, calm: 5, delay: true, text: Twice in the night the stilts shake.}
      - roll: 10-12
        kind: find
        name: A hand in the mere
        art: 🫱
        text: An arm stands out of the water, holding something up. Weed has grown on the wrist.
        choices:
          - {label: Take it, art: 🫳, loot: 1, finer: 1, stress: 1, text: The fingers open one at a time.}
          - {label: Ask first, art: 💬, loot: 1, calm: 1, text: It sinks. It comes back with something smaller.}
      - roll: 10-12
        kind: bargain
        name: The leech gatherer
        art: 🧓
        text: He stands bare-legged in the shallows, fishing with himself. “They find things out. So I hear things.”
        choices:
          - {label: Take his place, art: 🦵, stress: 2, loot: 1, text: An hour. He pays as agreed.}
          - {label: Let him treat you, art: 🩹, heal: 2}
      - roll: 10-12
        kind: find
        name: The otter
        art: 🦦
        text: It is cracking mussels on its chest. What it is using for a stone has a hallmark.
        choices:
          - {label: Offer a better stone, art: 🪨, loot: 1, text: It tries both. It keeps yours.}
          - {label: Follow its slide, art: 👣, omen: 2, text: It goes nowhere that it cannot leave.}
      - roll: 10-12
        kind: rest
        name: Still water
        art: 🦢
        text: Swans are asleep on the open mere, heads under their wings. So nothing is hunting here.
        choices:
          - {label: Breathe, art: 😮‍💨, calm: 3}
          - {label: Change the bandages, art: 🩹, heal: 2}
      - roll: 10-12
        kind: bargain
        name: The stilt walker
        art: 🧍‍♂️
        text: A voice comes down out of the fog. “You’re heading for the soft part. I go where I’m paid to.”
        choices:
          - {label: Hire him, art: 🪙, pay: true, stride: true, text: You follow two poles through the white.}
          - {label: Ask which part is soft, art: 💬, omen: 2, text: He gives you that much free.}
      - roll: 10-12
        kind: find
        name: The dry summer
        art: ☀️
        text: A pool has shrunk to cracked mud. In the middle stand a horse’s ribs, with the saddlebags inside.
        choices:
          - {label: Walk out to it, art: 🥾, loot: 1, finer: 1, stress: 1, text: The crust bends at each step.}
          - {label: Fish with a hook, art: 🪝, loot: 1}
      - roll: 10-12
        kind: rest
        name: The reed cutters’ barge
        art: ⛵
        text: Moored in midstream, with a stove going and nails driven outward through the hull.
        choices:
          - {label: Take the soup, art: 🥣, heal: 1, calm: 2}
          - {label: Take a bunk, art: 🛏️, heal: 4, calm: 5, delay: true, text: You hear the nails do their work.}
      - roll: 10-12
        kind: find
        name: The pilgrims’ post
        art: 🪧
        text: Those who got across nailed something here in thanks. This is the side with fewer nails.
        choices:
          - {label: Prise one off, art: 🔨, loot: 1, text: You promise to put it back.}
          - {label: Read their warnings, art: 📝, omen: 3}

regions:
  ruins:
    name: The Old City
    art: 🏛️
    terrain: ruins
    locations:
      - {roll: 2-3, name: Oubliette, art: 🕳️, text: The floor tips. It was built to., then: {delay: true, harm: 2}}
      - {roll: 2-3, name: Maze, art: 🌀, text: The hedges are freshly clipped., then: {delay: true}}
      - {roll: 2-3, name: Blind alley, art: 🧱, text: The way that you came in by is a wall., then: {delay: true}}
      - {roll: 4-7, name: Gallery, art: 🖼️, text: The last frame has your party in it. The paint is wet., then: {stress: 2}}
      - {roll: 4-7, name: Gatehouse, art: 🔔, text: A wire catches an ankle. Far inside a bell rings., then: {omen: -2}}
      - {roll: 4-7, name: Theatre, art: 🎭, text: You cross the stage. In the dark one seat creaks.}
      - {roll: 4-7, name: Forum, art: 🏛️, text: Two hundred pillars. Room behind each.}
      - {roll: 4-7, name: School, art: 🏫, text: Every slate stops at the same word.}
      - {roll: 4-7, name: Clock, art: 🕰️, text: It keeps good time. So it is being wound.}
      - {roll: 8-11, name: Fountain, art: ⛲, text: On the last day they threw in more than coins., then: {loot: 1, finer: -2}}
      - {roll: 8-11, name: Library, art: 📚, text: The rats have spared the street plan., then: {omen: 2}}
      - {roll: 8-11, name: Market, art: ⚖️, text: The scales still hold the last sale., then: {loot: 1}}
      - {roll: 8-11, name: Baths, art: 🛁, text: Warm. The clothes are still on their pegs., then: {loot: 1, calm: 2}}
      - {roll: 8-11, name: West gate, art: 🚪, text: Here is where they dropped what slowed them., then: {loot: 1, finer: -1}}
      - {roll: 8-11, name: Aqueduct, art: 🌉, text: From up here you can see which streets are swept., then: {omen: 2}}
      - {roll: 12, name: Treasury, art: 🗝️, text: Unlocked. They had stopped caring about thieves., then: {loot: 2, finer: 1}}
      - {roll: 12, name: Mint, art: 🪙, text: The last coins have no face on them., then: {loot: 2, finer: 1}}
    encounters:
      - roll: 2-5
        kind: fight
        name: You are expected
        art: 🗿
        text: The table is laid for your exact number. Behind you, one after another, the doors lock.
        choices:
          - {label: Do not sit, art: ⚔️, fight: [spider, statue], delay: true}
      - roll: 2-5
        kind: fight
        name: The watch changes
        art: 💀
        text: Boots in step, round the corner. Three hundred years of patrols, and tonight they find someone.
        choices:
          - {label: Hold the corner, art: ⚔️, fight: [guard, rat, guard]}
      - roll: 2-5
        kind: fight
        name: Curfew
        art: 🌃
        text: A horn sounds. Grilles drop at both ends of the street, and the lamps light themselves.
        choices:
          - {label: Last until dawn, art: ⚔️, fight: [guard, ghost], delay: true}
      - roll: 2-5
        kind: fight
        name: Dust sheets
        art: 🕸️
        text: The whole ballroom is draped in white. You are in the middle before you see that it is not cloth.
        choices:
          - {label: Cut your way out, art: ⚔️, fight: [spider, rat, guard]}
      - roll: 6-7
        kind: fight
        name: The lady on the stair
        art: 👻
        text: “Have you brought the children?” she asks. Above her, the curtain starts to climb down.
        choices:
          - {label: Tell her the truth, art: ⚔️, fight: [ghost, spider]}
          - {label: Help her look, art: 🕯️, delay: true, stress: 1, text: Ninety rooms. She thanks you at each.}
      - roll: 6-7
        kind: fight
        name: The password
        art: 🚪
        text: A sentry bars the counting-house. He has no tongue to ask with. He waits.
        choices:
          - {label: Force the door, art: ⚔️, fight: [rat, guard]}
          - label: Guess
            art: 💬
            hazard:
              bad: {fight: [guard, rat, rat], text: "{name} gives yesterday’s."}
              mixed: {loot: 1, delay: true, text: "{name} reads him every name on the war memorial. The last one works."}
              good: {loot: 1, text: "{name} tells him that he is relieved. He falls in a heap."}
      - roll: 6-7
        kind: fight
        name: The silver is counted
        art: 🍴
        text: A stone servant lays it out, piece by piece, on the only way through. He has noticed your packs.
        choices:
          - {label: Overturn the table, art: ⚔️, fight: [statue]}
          - {label: Add to it, art: 🪙, pay: true, text: The count comes right at last. He stops moving.}
          - {label: Wait for him to finish, art: ⏳, delay: true}
      - roll: 6-7
        kind: fight
        name: The granary
        art: 🐀
        text: The grain ran out long ago. The floor is moving anyway. A dead quartermaster still holds the keys.
        choices:
          - {label: Go for the keys, art: ⚔️, fight: [rat, guard, rat]}
          - {label: Cross by the beams, art: 🪜, stress: 3, text: They follow underneath. They look up.}
      - roll: 8-9
        kind: hazard
        name: The tiled hall
        art: 🏁
        text: Some tiles are worn smooth. The rest have each been stepped on once.
        choices:
          - label: Cross to the altar
            art: 🦶
            hazard:
              attribute: DEF
              bad: {harm: 4, delay: true, text: "{name} is right eleven times."}
              mixed: {harm: 2, loot: 1, text: "One dart, on the way back. {name} keeps going."}
              good: {loot: 1, finer: 1, text: "{name} sees that the priests were short, and takes small steps."}
          - {label: Edge round the wall, art: 🧱, stress: 2, text: A click. Nothing follows. Yet.}
      - roll: 8-9
        kind: hazard
        name: The slow door
        art: ⏬
        text: A slab is grinding down over a storeroom. The gap is four feet. Now three.
        choices:
          - label: Dive under
            art: 🤸
            hazard:
              attribute: DEF
              bad: {delay: true, loot: 1, stress: 3, text: "It shuts. You dig all night toward {name}’s knocking."}
              mixed: {loot: 1, stress: 3, text: "{name} rolls out. The coat stays."}
              good: {loot: 2, text: "{name} is out with both hands full and a foot to spare."}
          - {label: Let it close, art: 👀}
      - roll: 8-9
        kind: hazard
        name: The cistern
        art: 🚰
        text: Steps go down to a ledge with a casket on it. As you reach the first, water starts to come in.
        choices:
          - label: Go down
            art: 🏊
            hazard:
              bad: {harm: 3, delay: true, text: "{name} finds an inch of air under the vault, and waits."}
              mixed: {loot: 1, harm: 2, text: "{name} swims the last ten steps."}
              good: {loot: 1, finer: 1, text: "{name} is back with wet knees."}
          - {label: Go up, art: ⬆️}
      - roll: 8-9
        kind: hazard
        name: The leaning tower
        art: 🏯
        text: The street runs under it. Mortar trickles down. In the top window a lamp of solid gold swings outward.
        choices:
          - label: Take the stairs
            art: 🪜
            hazard:
              attribute: DEF
              bad: {harm: 4, delay: true, text: "{name} is one person too many for it."}
              mixed: {loot: 1, stress: 3, text: "No lamp, but {name} grabs what slides past."}
              good: {loot: 1, finer: 1, text: "The lamp is brass. {name} finds what it lit."}
          - {label: Run under, art: 🏃, stress: 1}
      - roll: 10-12
        kind: bargain
        name: The customs officer
        art: 🕴️
        text: You can see the wall through him. “Nothing leaves the city,” he says, “without a signature.”
        choices:
          - {label: Sign, art: ✍️, stress: 3, loot: 1, finer: 1, text: Your names were already on the list.}
          - {label: Pay the duty, art: 🪙, pay: true, loot: 1, finer: 1, text: He releases one item from the bond.}
          - {label: Declare nothing, art: 🧳, text: His stamp leaves your hand cold.}
      - roll: 10-12
        kind: rest
        name: The walled garden
        art: 🍑
        text: One door, and it bolts. The peaches have gone on ripening for nobody.
        choices:
          - {label: Eat, art: 🍑, heal: 3}
          - {label: Lie on the warm wall, art: 😌, calm: 4, text: The handle turns once. Then the steps go away.}
      - roll: 10-12
        kind: find
        name: Left luggage
        art: 🧳
        text: A whole city’s trunks, stacked by the coach yard and labelled. The coaches never came back for them.
        choices:
          - {label: Open the nearest, art: 🫳, loot: 1}
          - {label: Open them all, art: 🔦, loot: 3, delay: true, text: You stop reading the labels.}
      - roll: 10-12
        kind: bargain
        name: The lamplighter
        art: 🧑‍🔧
        text: He is alive, which surprises you both. “Keep to the lit streets. I’m short of oil, mind.”
        choices:
          - {label: Give him yours, art: 🪔, stress: 1, stride: true, text: He lights you right across the quarter.}
          - {label: Ask about the dark ones, art: 🌑, stress: 2, loot: 1, text: He gives you one address.}
          - {label: Thank him, art: 🚶, omen: 1}
      - roll: 10-12
        kind: find
        name: The nursery
        art: 🧸
        text: A rocking horse is just coming to rest. Under the bed is a box marked private.
        choices:
          - {label: Open it, art: 📦, loot: 1, finer: 1, stress: 2, text: Behind you the horse starts again.}
          - {label: Wind the music box, art: 🎵, calm: 3, text: The house seems to let out a breath.}

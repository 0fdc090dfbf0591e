regions:
  wood:
    name: Tanglewood
    art: 🌲
    terrain: pines
    locations:
      - {roll: 2, name: Fairy ring, art: 🧚, text: You step in for a moment. It is a very long moment., then: {delay: true, loot: 1}}
      - {roll: 3, name: Same tree, art: 🌲, text: You have passed it four times. It has started to nod., then: {delay: true}}
      - {roll: 4, name: Brambles, art: 🥀, text: It takes until dusk to unpick everyone., then: {delay: true}}
      - {roll: 5, name: Old den, art: 🐾, text: The bed of leaves is still warm., then: {omen: -1}}
      - {roll: 6, name: Hollow, art: 🦉, text: An owl asks the usual question.}
      - {roll: 7, name: Glade, art: 🍄, text: "Toadstools stand about in groups, and stop talking as you pass."}
      - {roll: 8, name: Spring, art: 💧, text: Cold enough to make your ears ring., then: {calm: 1}}
      - {roll: 9, name: Deer path, art: 🦌, text: The deer know what to avoid. You copy them., then: {omen: 1}}
      - {roll: 10, name: Old hut, art: 🏚️, text: "Three chairs, three bowls, and nobody has been home for years.", then: {loot: 1}}
      - {roll: 11, name: Tree house, art: 🪜, text: "The sign says NO GROWN-UPS, but they left their treasure.", then: {loot: 1, omen: 1}}
      - {roll: 12, name: Idol, art: 🗿, text: It holds out both hands. It seems rude not to take what is in them., then: {loot: 2}}
    encounters:
      - roll: 2-3
        kind: fight
        name: That was not a boulder
        art: 🐻
        text: You have been sitting on it for ten minutes, and it had a hornets’ nest for a pillow.
        choices:
          - {label: Stand your ground, art: ⚔️, fight: [bear, hornets], delay: true}
      - roll: 4-5
        kind: fight
        name: Howling
        art: 🐺
        text: The wolves were after a boar. Now all three are after you, and in the wrong direction.
        choices:
          - {label: Turn and face them, art: ⚔️, fight: [wolf, boar, wolf], delay: true}
      - roll: 6
        kind: fight
        name: Stand and deliver
        art: 🦝
        text: Two small bandits block the path. They were born with the masks.
        choices:
          - {label: Rob them back, art: ⚔️, fight: [bandit, bandit]}
          - {label: Deliver, art: 🪙, pay: true, text: They give you a receipt. It is a leaf.}
      - roll: 7
        kind: fight
        name: Rooting rights
        art: 🐗
        text: A boar has dug up something shiny, and a hornets’ nest, and blames you for both.
        choices:
          - {label: Dispute it, art: ⚔️, fight: [boar, hornets]}
          - {label: Climb a tree and wait, art: 🌳, delay: true, text: Boars are more patient than you would think.}
      - roll: 8
        kind: hazard
        name: The ravine
        art: 🪵
        text: One mossy log goes across. A lost pack hangs from a root halfway down.
        choices:
          - label: Climb down for the pack
            art: 🧗
            hazard:
              attribute: DEF
              bad: {harm: 3, delay: true, text: "{name} reaches the bottom much sooner than planned."}
              mixed: {loot: 1, delay: true, text: "{name} gets the pack. Getting {name} takes until dark."}
              good: {loot: 1, text: "{name} swings down and up again, with the strap between their teeth."}
          - label: Just cross the log
            art: 🪵
            hazard:
              attribute: DEF
              bad: {delay: true, text: "{name} crosses. So does the log, downwards. The rest go round."}
              mixed: {stress: 1, text: "{name} crosses sitting down."}
              good: {text: "{name} strolls over, and comes back for the bags."}
      - roll: 9
        kind: hazard
        name: Bee tree
        art: 🐝
        text: Something glints in the hollow, behind about nine thousand bees.
        choices:
          - label: Reach in slowly
            art: 🫳
            hazard:
              bad: {harm: 3, text: "{name}’s hand will not fit in a glove for a week."}
              mixed: {harm: 1, loot: 1, text: "{name} gets it, and only the guard bee objects."}
              good: {loot: 1, calm: 2, text: "{name} hums, and is taken for a large relative."}
          - {label: Leave it to the bees, art: 🚶, text: "They have earned it, whatever it is."}
      - roll: 10
        kind: bargain
        name: The witch’s yard sale
        art: 🧙‍♀️
        text: She is moving to a smaller cottage. This one keeps getting eaten.
        choices:
          - {label: Swap something, art: 🔄, pay: true, loot: 1, finer: 1, text: "“No refunds,” she says. “No curses either, to speak of.”"}
          - {label: Carry her cauldron out, art: 💪, stress: 2, loot: 1, text: It was not empty.}
          - {label: Nibble the fence, art: 🍪, calm: 1, text: "Ginger, with a hint of creosote."}
      - roll: 11
        kind: rest
        name: Charcoal burners
        art: 🔥
        text: Three sooty sisters shuffle along their log to make room.
        choices:
          - {label: Warm your hands, art: 🤲, calm: 3, text: Nobody says a word. It is the best talk you have had in days.}
          - {label: Let them see to your cuts, art: 🩹, heal: 2, text: They use moss and stern looks.}
      - roll: 12
        kind: find
        name: Squirrel’s savings
        art: 🌰
        text: Four hundred acorns, and one thing that it has been trying to crack since autumn.
        choices:
          - {label: Take it off its hands, art: 🐿️, loot: 1, finer: 1}
      - roll: 13 # only with a push or an omen
        kind: find
        name: The white stag
        art: 🦌
        text: It looks at you as though you had an appointment, and walks off between the trees.
        choices:
          - {label: Follow it, art: ✨, loot: 1, finer: 1, text: "It stamps once on the moss, and there you dig."}
          - {label: Ask it the way, art: 🧭, stride: true, text: The trees step aside.}

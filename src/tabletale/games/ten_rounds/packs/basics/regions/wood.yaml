regions:
  wood:
    name: Tanglewood
    art: 🌲
    terrain: pines
    locations:
      - {roll: 2-4, name: Fairy ring, art: 🍄, text: You step in at noon. You step out at dusk., then: {delay: true, loot: 1}}
      - {roll: 2-4, name: Same tree, art: 🌲, text: There is your own blaze on it. There are three., then: {delay: true}}
      - {roll: 2-4, name: Brambles, art: 🥀, text: They close behind you faster than you cut., then: {delay: true}}
      - {roll: 2-4, name: Windthrow, art: 🪵, text: "A mile of fallen trunks. Over, under, over.", then: {delay: true}}
      - {roll: 5-9, name: Old den, art: 🐾, text: The bed of leaves is still warm., then: {omen: -1}}
      - {roll: 5-9, name: Hollow, art: 🦉, text: An owl is awake at midday. It is not watching you.}
      - {roll: 5-9, name: Glade, art: 🌤️, text: Open sky. You go round the edge.}
      - {roll: 5-9, name: Spring, art: 💧, text: Cold enough to ring in your teeth., then: {calm: 1}}
      - {roll: 5-9, name: Deer path, art: 🦌, text: The deer know what to avoid. You copy them., then: {omen: 1}}
      - {roll: 5-9, name: Yew grove, art: 🌑, text: No birds. No undergrowth. You find that you are whispering.}
      - {roll: 5-9, name: Claw marks, art: 🌳, text: They start higher than you can reach., then: {omen: -1}}
      - {roll: 5-9, name: Cold camp, art: 🏕️, text: Four bedrolls. Nobody packed them.}
      - {roll: 5-9, name: Saw pit, art: 🪚, text: The saw is halfway through. Sap has sealed it in.}
      - {roll: 10-11, name: Old hut, art: 🏚️, text: Barred from the inside. You go in by the roof., then: {loot: 1}}
      - {roll: 10-11, name: High seat, art: 🪜, text: A hunter’s platform. He left his bag and took his bow., then: {loot: 1, omen: 1}}
      - {roll: 10-11, name: Split oak, art: ⚡, text: Lightning has opened someone’s hiding place., then: {loot: 1}}
      - {roll: 10-11, name: Rag tree, art: 🎗️, text: Each rag was a wish. Some were tied round gifts., then: {loot: 1}}
      - {roll: 12, name: Idol, art: 🗿, text: It holds out both hands. Both are full., then: {loot: 2}}
      - {roll: 12, name: Lost coach, art: 🛞, text: A birch grows through its floor. The trunk is still strapped on., then: {loot: 2}}
    encounters:
      - roll: 2-5
        kind: fight
        name: The boulder breathes
        art: 🐻
        text: You have put your packs down against it. It stands, and a hornets’ nest comes down with the branch.
        choices:
          - {label: Stand your ground, art: ⚔️, fight: [bear, hornets], delay: true}
      - roll: 2-5
        kind: fight
        name: Howling
        art: 🐺
        text: The wolves are driving a boar. You are in the gap that they are driving it toward.
        choices:
          - {label: Turn and face them, art: ⚔️, fight: [wolf, boar, wolf], delay: true}
      - roll: 2-5
        kind: fight
        name: Eyes at the fire’s edge
        art: 🔥
        text: Two pairs, low down. A third thing is already in the packs. The wood is nearly gone.
        choices:
          - {label: Take up a brand, art: ⚔️, fight: [wolf, bandit, wolf], delay: true}
      - roll: 2-5
        kind: fight
        name: The cub
        art: 🐾
        text: It comes up the path toward you, pleased to see anyone. A twig breaks behind you.
        choices:
          - {label: Turn slowly, art: ⚔️, fight: [bear], delay: true}
      - roll: 6-7
        kind: fight
        name: A cord across the path
        art: 🦝
        text: You see it in time. Two masked faces rise from the fern, and one holds out a paw.
        choices:
          - {label: Cut the cord, art: ⚔️, fight: [bandit, bandit]}
          - {label: Pay, art: 🪙, pay: true, text: The cord drops. It is up again behind you.}
      - roll: 6-7
        kind: fight
        name: Turned earth
        art: 🐗
        text: A boar has rooted up a grave, and a nest with it. It is stung and looking for the cause.
        choices:
          - {label: Meet it, art: ⚔️, fight: [boar, hornets]}
          - {label: Climb and wait, art: 🌳, delay: true, text: It works at the trunk until sundown.}
      - roll: 6-7
        kind: fight
        name: The follower
        art: 👣
        text: When you stop, it stops, one step late. It has been with you since morning. Now there are two.
        choices:
          - {label: Lie in wait, art: ⚔️, fight: [bandit, wolf]}
          - {label: Lose them in the stream, art: 💧, delay: true, text: Three miles of cold water. Then quiet.}
      - roll: 6-7
        kind: fight
        name: The kill
        art: 🦴
        text: A pack mule, a day dead, still loaded. A boar and a wolf have not settled whose it is.
        choices:
          - {label: Make it three, art: ⚔️, fight: [boar, wolf]}
          - {label: Back away, art: 🤫, stress: 2, text: Both heads turn. Neither follows.}
      - roll: 6-7
        kind: fight
        name: The tunnel of thorn
        art: 🥀
        text: The only way on is a run, waist high, worn smooth. Halfway along, it smells of pig.
        choices:
          - {label: Blade first, art: ⚔️, fight: [boar]}
          - {label: Crawl out backward, art: 🔙, delay: true, text: It takes a great deal longer.}
      - roll: 8-9
        kind: hazard
        name: The ravine
        art: 🪵
        text: One wet log goes across. Thirty feet below it, a pack hangs from a root.
        choices:
          - label: Climb down
            art: 🧗
            hazard:
              attribute: DEF
              bad: {harm: 3, delay: true, text: "The root holds the pack. It does not hold {name}."}
              mixed: {loot: 1, delay: true, text: "{name} has it. Getting {name} up takes until dark."}
              good: {loot: 1, text: "{name} comes up with the strap in their teeth."}
          - {label: Just cross, art: 🪵, stress: 1, text: You go astride. Nobody looks down twice.}
      - roll: 8-9
        kind: hazard
        name: Bee tree
        art: 🐝
        text: Metal glints in the hollow. The whole trunk hums under your palm.
        choices:
          - label: Reach in
            art: 🫳
            hazard:
              bad: {harm: 3, text: "{name} flinches. That is all it takes."}
              mixed: {harm: 1, loot: 1, text: "{name} is stung twice, and does not let go."}
              good: {loot: 1, calm: 2, text: "They walk on {name}’s wrist, and allow it."}
          - {label: Leave it, art: 🚶}
      - roll: 8-9
        kind: hazard
        name: Smoke
        art: 💨
        text: Deer run past you, and a fox among them. The ridge behind is orange.
        choices:
          - label: Outrun it
            art: 🏃
            hazard:
              bad: {harm: 2, delay: true, text: "It jumps the path ahead of {name}. You go the long way."}
              mixed: {stress: 2, everyone: true, text: "{name} keeps you moving. Your hair smells of it."}
              good: {loot: 1, text: "{name} cuts through a camp that others fled."}
          - {label: Lie in the brook, art: 💧, delay: true, text: It goes over with a noise like carts.}
      - roll: 8-9
        kind: hazard
        name: The poacher’s store
        art: 🪤
        text: A box sits on a stump in plain view. The leaves around it are a little too even.
        choices:
          - label: Step by step
            art: 🦶
            hazard:
              attribute: DEF
              bad: {harm: 3, delay: true, text: "{name} finds four traps. There are five."}
              mixed: {loot: 1, stress: 2, text: "One snaps shut on {name}’s heel iron."}
              good: {loot: 1, text: "{name} walks where the poacher walks."}
          - {label: Leave it, art: 🚶}
      - roll: 8-9
        kind: hazard
        name: The leaning pine
        art: 🌲
        text: The gale has half lifted its roots. There is a pot among them. With each gust, the gap opens and shuts.
        choices:
          - label: Time it
            art: ⏱️
            hazard:
              attribute: DEF
              bad: {harm: 3, text: "The wind drops early. {name} nearly gets clear."}
              mixed: {loot: 1, delay: true, text: "{name} has the pot. You dig out {name}."}
              good: {loot: 1, text: "In on one gust. {name} is out before the next."}
          - {label: Get out from under, art: 🚶}
      - roll: 10-12
        kind: bargain
        name: The woman with the axe
        art: 🧙‍♀️
        text: She is burning her own fence. “I’m leaving before the leaves do. Take what you can lift.”
        choices:
          - {label: Trade, art: 🔄, pay: true, loot: 1, finer: 1, text: She does not look at what you gave her.}
          - {label: Load her cart, art: 💪, stress: 2, loot: 1, text: One of the sacks moves.}
          - {label: Ask why, art: 💬, omen: 1, text: She points with the axe.}
      - roll: 10-12
        kind: rest
        name: Charcoal burners
        art: 🪔
        text: Three sisters, black to the elbow. They shift along the log. One always faces the trees.
        choices:
          - {label: Warm your hands, art: 🤲, calm: 3, text: Nobody speaks. Nobody needs to.}
          - {label: Show them your cuts, art: 🩹, heal: 2, text: "Moss, ash, and a tight knot."}
      - roll: 10-12
        kind: find
        name: The fox’s earth
        art: 🦊
        text: Gloves, buckles, a child’s shoe. She has been following parties for years, and tidying up after.
        choices:
          - {label: Dig, art: ⛏️, loot: 1, finer: 1, stress: 1, text: The best is at the back.}
          - {label: Take what shows, art: 🫳, loot: 1}
      - roll: 10-12
        kind: bargain
        name: The outlaw
        art: 🥷
        text: “Don’t turn round.” The voice is young, and hungry. “Bread for a word of advice.”
        choices:
          - {label: Hold out the loaf, art: 🍞, stress: 1, omen: 3, text: It is good advice. When you turn there is only fern.}
          - {label: Turn round, art: 👀, stress: 2, loot: 1, text: An arrow by your foot. He runs without his bag.}
      - roll: 10-12
        kind: rest
        name: The hollow beech
        art: 🌳
        text: Dry inside, with room for all, and one narrow way in. Others have notched their nights on the wall.
        choices:
          - {label: An hour, art: ⏱️, heal: 1, calm: 2}
          - {label: Cut a notch, art: 😴, heal: 4, calm: 5, delay: true, text: In the morning there are tracks all round it.}
      - roll: 10-12
        kind: find
        name: The surveyor’s line
        art: 📏
        text: Red pegs run off between the trunks, dead straight. At the first lies a satchel.
        choices:
          - {label: Open the satchel, art: 💼, loot: 1, finer: 1}
          - {label: Follow the pegs, art: 💨, stride: true, text: They get further apart. He was running.}
      - roll: 13 # only with a push or an omen
        kind: find
        name: The white stag
        art: 🦌
        text: It has been standing there for some time. It looks at each of you, and walks away slowly.
        choices:
          - {label: Follow, art: ✨, loot: 1, finer: 1, text: It strikes the moss once. You dig there.}
          - {label: Take its path, art: 🧭, stride: true, text: Not one thorn touches you.}

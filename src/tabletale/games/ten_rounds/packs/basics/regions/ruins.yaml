regions:
  ruins:
    name: The Old City
    art: 🏛️
    terrain: ruins
    locations:
      - {roll: 2, name: Oubliette, art: 🕳️, text: The floor forgets to be there., then: {delay: true, harm: 2}}
      - {roll: 3, name: Maze, art: 🌀, text: Nobody has clipped it for three hundred years., then: {delay: true}}
      - {roll: 4, name: Gallery, art: 🖼️, text: The eyes follow you round the room. Then so do the portraits., then: {stress: 2}}
      - {roll: 5, name: Gatehouse, art: 🔔, text: One of you just has to ring the bell., then: {omen: -2}}
      - {roll: 6, name: Theatre, art: 🎭, text: "You cross the stage. Somewhere in the dark, one person claps."}
      - {roll: 7, name: Forum, art: 🏛️, text: Two hundred pillars are holding up the sky very nicely.}
      - {roll: 8, name: Fountain, art: ⛲, text: Other people’s wishes lie all over the bottom., then: {loot: 1, finer: -2}}
      - {roll: 9, name: Library, art: 📚, text: The rats have left the street plan and the last page of everything., then: {omen: 2}}
      - {roll: 10, name: Market, art: ⚖️, text: One stall has a sign up that says “Back in five minutes”., then: {loot: 1}}
      - {roll: 11, name: Baths, art: 🛁, text: "Still hot, and someone left their valuables in a locker.", then: {loot: 1, calm: 2}}
      - {roll: 12, name: Treasury, art: 🗝️, text: The key is under the mat., then: {loot: 2, finer: 1}}
    encounters:
      - roll: 2-4
        kind: fight
        name: You are expected
        art: 🗿
        text: The doors lock. Dinner is at eight, says the butler, and you are it.
        choices:
          - {label: Make your excuses, art: ⚔️, fight: [spider, statue], delay: true}
      - roll: 5
        kind: fight
        name: Changing of the guard
        art: 💀
        text: They have done it every hour for centuries, and you are the first thing that they have had to guard against.
        choices:
          - {label: Give them their moment, art: ⚔️, fight: [guard, rat, guard]}
      - roll: 6
        kind: fight
        name: Mud on the carpet
        art: 👻
        text: The lady of the house looks at your boots, and then at you. The curtains begin to climb down.
        choices:
          - {label: Brazen it out, art: ⚔️, fight: [ghost, spider]}
          - {label: Clean the whole house, art: 🧹, delay: true, stress: 1, text: She runs a finger through the mantelpiece.}
      - roll: 7
        kind: fight
        name: Password?
        art: 🚪
        text: A sentry bars the counting-house door. The rat on his shoulder does the talking.
        choices:
          - {label: Say “Charge!”, art: ⚔️, fight: [rat, guard]}
          - label: Guess until you get it
            art: 💬
            hazard:
              bad: {fight: [guard, rat, rat], text: "{name} hits on the word for calling more rats."}
              mixed: {loot: 1, delay: true, text: "{name} starts at “aardvark”. It is “zither”."}
              good: {loot: 1, text: "{name} tries “password”."}
      - roll: 8
        kind: hazard
        name: The tiled hall
        art: 🏁
        text: Some of the tiles are worn smooth. Some have never been trodden on twice.
        choices:
          - label: Hop to the altar
            art: 🦶
            hazard:
              attribute: DEF
              bad: {harm: 4, delay: true, text: "{name} finds the darts, the pit and the other darts."}
              mixed: {harm: 2, loot: 1, text: "{name} gets there and back with a new parting."}
              good: {loot: 1, finer: 1, text: "{name} notices that it is only hopscotch."}
          - label: Edge round the wall
            art: 🧱
            hazard:
              bad: {delay: true, text: "{name} leans on a bookcase, and it turns round."}
              mixed: {stress: 2, text: "Something goes click under {name}. Nothing else happens. Yet."}
              good: {text: "{name} finds the cleaners’ door."}
      - roll: 9
        kind: hazard
        name: The slow door
        art: ⏬
        text: A stone slab is grinding down over a storeroom. There is just time, probably.
        choices:
          - label: Dive under
            art: 🤸
            hazard:
              attribute: DEF
              bad: {delay: true, loot: 1, stress: 3, text: "{name} has all night to choose, while the rest dig."}
              mixed: {loot: 1, stress: 3, text: "{name} rolls out with one treasure and no hat."}
              good: {loot: 2, text: "{name} makes two trips."}
          - {label: Watch it close, art: 👀, text: It takes twenty minutes. You would have had ages.}
      - roll: 10
        kind: bargain
        name: The last tax collector
        art: 🧾
        text: He is a little transparent, but his books are in order. It seems that you could be due a refund.
        choices:
          - {label: Fill in the form, art: ✍️, stress: 3, loot: 1, finer: 1, text: "And the other form, for having filled in the form."}
          - {label: Declare something, art: 🪙, pay: true, loot: 1, finer: 1, text: Nobody has ever done that. He is overcome.}
          - {label: Say that you are only visiting, art: 🧳, text: He stamps your hand. It is cold for an hour.}
      - roll: 11
        kind: rest
        name: The walled garden
        art: 🍑
        text: The peaches have carried on without anyone.
        choices:
          - {label: Eat until you drip, art: 🍑, heal: 3, text: You plant the stones.}
          - {label: Lie on the warm wall, art: 😌, calm: 4, text: A lizard does the same on you.}
      - roll: 12
        kind: find
        name: Lost property
        art: 🌂
        text: A whole city’s worth, all labelled. Mostly umbrellas.
        choices:
          - {label: Take what is on top, art: 🫳, loot: 1, text: You sign the book.}
          - {label: Go through every shelf, art: 🔦, loot: 3, delay: true, text: "Behind the umbrellas, it gets good."}

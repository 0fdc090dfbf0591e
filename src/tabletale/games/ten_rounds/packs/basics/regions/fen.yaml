regions:
  fen:
    name: The Fen
    art: 🪷
    terrain: reeds
    locations:
      - {roll: 2, name: Quagmire, art: 🕳️, text: You go in with two boots each and come out with fewer., then: {delay: true, stress: 1}}
      - {roll: 3, name: Fog bank, art: 🌫️, text: You follow a figure for hours. It is the back of your own party., then: {delay: true}}
      - {roll: 4, name: Midges, art: 🦟, text: They have been saving themselves for you., then: {stress: 2}}
      - {roll: 5, name: Bubbles, art: 🫧, text: "Something down there is breathing, or has had beans.", then: {omen: -1}}
      - {roll: 6, name: Reed beds, art: 🌾, text: The reeds whisper. It is mostly about your hat.}
      - {roll: 7, name: Lily pool, art: 🪷, text: "A frog sits on every pad, like a full theatre."}
      - {roll: 8, name: Heronry, art: 🪺, text: Grey birds stand on one leg and judge your wading.}
      - {roll: 9, name: Eel traps, art: 🧺, text: One of them has caught something that is not an eel., then: {loot: 1, finer: -1}}
      - {roll: 10, name: Wreck, art: 🛶, text: A smuggler’s punt. He got away; the cargo did not., then: {loot: 1}}
      - {roll: 11, name: Causeway, art: 🧱, text: "Dry stones, dead straight! You could kiss them.", then: {stride: true}}
      - {roll: 12, name: Sunk spire, art: ⛪, text: Only the belfry is above water. That is where they hid the plate., then: {loot: 1, finer: 2}}
    encounters:
      - roll: 2-4
        kind: fight
        name: Ambush in the fen
        art: 🐊
        text: The stick hisses, the stepping stone opens its eyes, and you are chased a mile off the path.
        choices:
          - {label: Fight your way out, art: ⚔️, fight: [adder, snapper, bat], delay: true}
      - roll: 5
        kind: fight
        name: Dusk comes early
        art: 🦇
        text: That is not a cloud. While you are looking up, something walks out of the water.
        choices:
          - {label: Get back to back, art: ⚔️, fight: [bat, pike, bat]}
      - roll: 6
        kind: fight
        name: The Baron’s puddle
        art: 🐸
        text: A toad in a sash informs you that you are standing in his ballroom.
        choices:
          - {label: Decline to bow, art: ⚔️, fight: [toad, adder, pike]}
          - {label: Sit through the ball, art: 💃, delay: true, text: There are sixty dances. All of them are hopping.}
          - {label: Bring him a present, art: 🎁, pay: true, text: "He sits on it, which is a great honour."}
      - roll: 7
        kind: fight
        name: Old Snapper’s nap
        art: 💤
        text: He lies across the only dry path, with a century of swallowed valuables clinking inside.
        choices:
          - {label: Wake him, art: ⚔️, fight: [snapper]}
          - label: Step over him
            art: 🤫
            hazard:
              attribute: DEF
              bad: {fight: [snapper, adder], text: "{name} treads on an adder, which treads on Snapper."}
              mixed: {stress: 2, text: "{name} holds one foot in the air for a whole yawn."}
              good: {loot: 1, finer: -1, text: "{name} picks his teeth in passing."}
      - roll: 8
        kind: hazard
        name: The tide turns
        art: 🌊
        text: Nobody mentioned that the fen had a tide. The path is getting narrower at both ends.
        choices:
          - label: Race it
            art: 🏃
            hazard:
              attribute: DEF
              bad: {delay: true, harm: 2, text: "{name} leads the way to a very small island."}
              mixed: {delay: true, loot: 1, text: "{name} gets you as far as a stranded barge, and its cargo."}
              good: {loot: 1, text: "{name} wins by a yard, and the tide throws something after you."}
          - {label: Sit it out and beachcomb, art: 🐚, delay: true, loot: 1, calm: 1, text: It goes out again and leaves a tip.}
      - roll: 9
        kind: hazard
        name: Lantern lights
        art: 🏮
        text: Little flames bob over the water. They say that they know where there is treasure, honest.
        choices:
          - label: Follow them
            art: ✨
            hazard:
              bad: {delay: true, stress: 2, text: "{name} is led in a figure of eight, to giggling."}
              mixed: {loot: 1, harm: 2, text: "There really is treasure. It is under the leeches, {name} finds."}
              good: {loot: 1, finer: 1, text: "{name} keeps up so well that they run out of tricks."}
          - {label: Keep your eyes down, art: 🙈, stress: 1, text: They sing a song about you all the way.}
      - roll: 10
        kind: bargain
        name: The ferrywoman
        art: 🛶
        text: She can take you anywhere, she says, so long as it is wet.
        choices:
          - {label: Pay the fare, art: 🪙, pay: true, stride: true, text: She poles like a woman being chased.}
          - {label: Bail for her, art: 🪣, stress: 1, loot: 1, finer: -1, text: You may keep whatever is in the bilge.}
          - {label: Ask for the gossip, art: 💬, omen: 1, text: Most of it is about who has eaten whom.}
      - roll: 11
        kind: rest
        name: House on stilts
        art: 🛖
        text: The note on the door says “Back in spring. Mind the otter.”
        choices:
          - {label: Dry your socks, art: 🧦, calm: 3, text: The otter minds you.}
          - {label: Sleep in real beds, art: 🛏️, heal: 4, calm: 5, delay: true, text: You wake with an otter on your feet.}
      - roll: 12
        kind: find
        name: A hand in the mere
        art: 🫱
        text: An arm rises from the water, holding something up. It has clearly been waiting for someone else.
        choices:
          - {label: Say that you are them, art: 🤥, loot: 1, finer: 1, stress: 1, text: "It lets go, doubtfully."}
          - {label: Own up, art: 😇, loot: 1, calm: 1, text: It goes down and comes back with second prize.}

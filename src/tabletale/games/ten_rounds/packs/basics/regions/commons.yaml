regions:
  commons:
    name: The Commons
    art: 🌼
    terrain: grass
    tame: true
    locations:
      - {roll: 2, name: Wet field, art: 🌧️, text: "It is raining here, and nowhere else.", then: {stress: 2}}
      - {roll: 3, name: Nettles, art: 🌿, text: Somebody said that this would be quicker., then: {stress: 1}}
      - {roll: 4, name: Signpost, art: 🪧, text: All four arms point to the same village. It is not there., then: {omen: -1}}
      - {roll: 5, name: Duck pond, art: 🦆, text: The ducks inspect your packs and are not impressed.}
      - {roll: 6, name: Haystack, art: 🌾, text: A pair of boots sticks out of it. They are snoring.}
      - {roll: 7, name: Pasture, art: 🐄, text: Thirty cows turn to watch you go by. It is the best thing all week.}
      - {roll: 8, name: Old oak, art: 🌳, text: Every expedition carves its names here. Some came back to add the date.}
      - {roll: 9, name: Folly, art: 🏰, text: It is one wall thick. From the top you can see which lanes are clear., then: {omen: 1}}
      - {roll: 10, name: Orchard, art: 🍎, text: Windfalls do not count as stealing. You help a few to fall., then: {heal: 1, calm: 1}}
      - {roll: 11, name: Fair field, art: 🎪, text: "The fair left on Tuesday, in a hurry.", then: {loot: 1}}
      - {roll: 12, name: Barrow, art: 🐇, text: The rabbits have been throwing out an old chieftain’s things., then: {loot: 1, finer: 1}}
    encounters:
      - roll: 2-3
        kind: hazard
        name: The wedding
        art: 💐
        text: You take one step into a barn and are mistaken for the band.
        choices:
          - {label: Play until dawn, art: 🪗, delay: true, text: "You know two tunes. It is enough, forty times each."}
      - roll: 4
        kind: hazard
        name: Sheep
        art: 🐑
        text: The lane is full of sheep from hedge to hedge, and as far as the sky.
        choices:
          - {label: Go at sheep speed, art: 🐑, delay: true, calm: 1, text: "It is very restful, and it takes all day."}
      - roll: 5
        kind: hazard
        name: The ford is up
        art: 🌊
        text: Yesterday it was ankle deep. Today a shed is going by.
        choices:
          - label: Wade it
            art: 🥾
            hazard:
              bad: {delay: true, stress: 2, text: "{name} is fetched back from two fields downstream."}
              mixed: {delay: true, text: "{name} gets across. The packs have to be gone back for."}
              good: {text: "{name} finds the stepping stones by feel."}
          - {label: Wait for it to drop, art: 🎣, delay: true, calm: 2, text: "You catch nothing, happily."}
      - roll: 6
        kind: hazard
        name: Bull in the field
        art: 🐂
        text: The sign says “Cross in nine seconds. He does it in ten.”
        choices:
          - label: Run for it
            art: 🏃
            hazard:
              attribute: DEF
              bad: {harm: 2, delay: true, text: "{name} spends the afternoon up a tree."}
              mixed: {stress: 2, text: "{name} does it in nine and a half."}
              good: {loot: 1, text: "{name} has time to pick up what the last runner dropped."}
          - {label: Crawl along the ditch, art: 🐌, stress: 2, text: It is a long ditch and it is not empty.}
      - roll: 7
        kind: bargain
        name: Stuck cart
        art: 🛞
        text: A carter sits in the mud beside her load of turnips, thinking about other careers.
        choices:
          - {label: Put your backs into it, art: 💪, stress: 1, loot: 1, text: She finds something under the seat for you.}
          - {label: Wish her luck, art: 👋, text: She wishes you something too.}
      - roll: 8
        kind: bargain
        name: The postman
        art: 📯
        text: He knows what is round every corner, and his feet hurt.
        choices:
          - {label: Carry his sack a mile, art: 📬, stress: 1, omen: 2, text: "He tells you where not to go, and who lives there."}
          - {label: Just say good morning, art: 🎩, text: He says that it has been better.}
      - roll: 9
        kind: rest
        name: Somebody’s aunt
        art: 🥧
        text: She leans over a gate and says that you all look thin.
        choices:
          - {label: Take a slice with you, art: 🍰, calm: 1, heal: 1, text: It is still warm three miles later.}
          - {label: Stay for dinner, art: 🍽️, heal: 3, calm: 4, delay: true, text: There are four puddings.}
      - roll: 10
        kind: rest
        name: Larks
        art: 🐦
        text: Nothing happens at all. It is wonderful.
        choices:
          - {label: Walk on, art: ☀️, calm: 2}
      - roll: 11
        kind: find
        name: A well-dressed scarecrow
        art: 🧥
        text: It has a better coat than you have, and the pockets bulge.
        choices:
          - {label: Go through the pockets, art: 🧤, loot: 1, text: The crows look the other way.}
          - {label: Straighten its hat, art: 👒, omen: 2, text: "When you look back, it is pointing out the safe path."}
      - roll: 12
        kind: find
        name: The miller’s runaway horse
        art: 🐴
        text: It is eating a hedge and wondering what to do with its freedom.
        choices:
          - {label: All climb on, art: 🏇, stride: true, text: It turns out to be going your way.}
          - {label: Send it home for the reward, art: 🎁, loot: 1, prize: cowbell, text: The miller gives you the pride of his mantelpiece.}

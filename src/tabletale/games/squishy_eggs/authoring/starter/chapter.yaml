chapter:
  title: Our chapter
  start: garden
  kit: {gold: 20}
  store:
    name: The Garden Shed Shop
    keeper: mr-swift
    greeting: “Mind… the… rake.”
    wares:
      healing-potion: 20
  endings:
    - title: Home for tea
      art: 🏡
      text: You wipe your feet, mostly, and tell the whole story with your mouths full.

sections:
  garden:
    name: The Garden
    map: |
      T . , . . . . . . T
      . . . . . , . o . .
      . . . . . . . . . .
      : : : : : : : : : :
      . . . . . . . . , .
      . , . . . . ~ ~ . .
      T . . . . ~ ~ ~ . T
    start: [A4, B4, A3, B3]
    monsters:
      - {monster: snail, at: H3}
    guide:
      - block: read
        text: Something has eaten every lettuce in the garden. It is making its getaway, very slowly.
      - block: ask
        ideas:
          - id: home
            label: Go home
            art: 🏁
            then: {finish: true}

monsters:
  snail:
    name: Lettuce Bandit
    art: 🐌
    text: It has been fleeing since Tuesday.
    defense: 6
    health: 4
    movement: 2
    attacks:
      - {name: Slobber, damage: 1}

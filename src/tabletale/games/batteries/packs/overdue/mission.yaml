mission:
  name: Overdue
  art: 📚
  briefing: >-
    The book says how to light a lighthouse, but the last chapter is in Volume Two. The Central Library will
    lend it to you as soon as you return Volume One and pay the fine, which is now slightly more than the town.
  aim: Get the fine cancelled, and borrow Volume Two.
  hazard: Noisy modules do not work anywhere in the library, and the stacks are dark.
  won: >-
    The last chapter is one line long: “Somebody has to go up there.” There is a map. It shows a frozen bay,
    a tower, and hundreds of tiny crosses where robots got lost in the dark.
  lost: You are stamped WITHDRAWN and left on a trolley outside, at ten pence each. Nobody buys you. Try again.
  everywhere: [hush]
  spares: [grab-claw, oven-glove, sucker-feet, octopus-rig, desk-lamp, stilts]
  next: last-light

scenes:
  returns:
    name: Returns
    text: >-
      The book touches the counter and every lamp in the building turns red. Up on the balcony, a Shusher
      swivels its head all the way round. There is a form for appealing against a fine. It has ninety pages.
    aim: Fill in the form, or put every foe out.
    note: The Shusher never leaves the balcony, and its senses see into the dark. Range and height matter here.
    clock: 6
    stand_off: won
    areas:
      lobby: {name: Lobby, column: 1, ways: [counter], floor: tiles, props: [🪴]}
      counter: {name: Counter, column: 2, ways: [balcony, carrel], floor: boards, props: [🛎️]}
      balcony: {name: Balcony, column: 3, row: top, floor: mesh, tags: [height]}
      carrel: {name: Writing Desk, column: 3, row: bottom, floor: boards}
    foes:
      - {foe: shusher, at: balcony}
      - {foe: bailiff, at: counter, fewest: 2}
      - {foe: bookbinder, at: balcony, fewest: 4}
    tasks:
      form:
        name: Fill in the form
        art: 📋
        at: carrel
        work: 10
        per_bot: 9
        helps: [fine, senses, fast, sticky]
        ends: yes
        done: Page ninety says that fines are cancelled for services to literature. It also says SEE BASEMENT.
    won: A small door opens behind the encyclopaedias. A sound of chewing comes up the stairs.
    lost: You are filed under Miscellaneous, which is in the basement.

  shelves:
    name: The Rolling Stacks
    text: >-
      Down here the shelves run on rails, and somebody has leaned on the button. They are closing like a
      slow pair of hands. A little repair drone is caught between Gardening and Geese.
    aim: Jam the shelves before they close.
    note: A race with no foes. Anything wedged, glued or tied counts as work.
    clock: 4
    areas:
      stairs: {name: Stairs, column: 1, ways: [aisle], heap: Pulped manuals}
      aisle: {name: Closing Aisle, column: 2, ways: [motor], floor: boards, tags: [rollers], props: [📚, 📚]}
      motor: {name: Motor Room, column: 3, floor: mesh, tags: [dark]}
    tasks:
      jam:
        name: Jam the shelves
        art: ⚙️
        at: aisle
        work: 9
        per_bot: 8
        helps: [strong, long, sticky, heavy]
        ends: yes
        gives: [nurse-drone]
        done: The shelves stop with a hand’s width to spare. The drone checks your pulse, finds none, and is delighted.
    won: You squeeze through to a door marked RARE BOOKS. The chewing is louder.
    lost: The shelves meet with a soft thump. The drone escapes through a vent, and you go the long way round.

  vault:
    name: The Rare Book Room
    text: >-
      Bookworms have tunnelled in, and they have got as far as L. Volume Two is on the very next shelf. The
      library’s own guards cannot tell a reader from a worm, and have decided to be thorough.
    aim: Rescue the rare books before the worms eat them.
    note: Worms will follow a better story. Reading aloud from anything is a fine plan.
    vital: yes
    force_wins: no
    clock: 7
    areas:
      door: {name: Vault Door, column: 1, ways: [maps, poetry], floor: tiles}
      maps: {name: Atlases, column: 2, row: top, ways: [case], floor: boards}
      poetry: {name: Poetry, column: 2, row: bottom, ways: [case], floor: boards, tags: [dark]}
      case: {name: Shelf L, column: 3, floor: boards, tags: [rubble], props: [📖]}
    foes:
      - {foe: bookworm, at: case}
      - {foe: shusher, at: maps, fewest: 2}
      - {foe: bookbinder, at: maps, fewest: 3}
      - {foe: bookworm, at: poetry, fewest: 4}
    tasks:
      rescue:
        name: Rescue the rare books
        art: 📗
        at: case
        work: 21
        per_bot: 26
        helps: [grips, soft, light, long]
        ends: yes
        done: You stack the last one out of reach. The worms sigh, and make a start on the telephone directories.
      eat:
        name: Eat Volume Two
        art: 🐛
        at: case
        work: 12
        per_bot: 1
        theirs: yes
        ends: yes
        done: There is a small burp. The library will have to order another copy.
    won: The Head Librarian tears up your fine, very quietly, and stamps Volume Two. It is due back in a fortnight.
    lost: The lights go out, one row at a time.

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
  lost: You are stamped WITHDRAWN and left on a trolley outside, at ten pence each. What is unsold on Saturday is pulped. Nobody has stopped.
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
    looms: A printer has started under the counter. It is making labels, one for each of you.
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
        work: 7
        per_bot: 8
        helps: [fine, senses, fast, sticky]
        ends: yes
        done: Page ninety says that fines are cancelled for services to literature. It also says SEE BASEMENT.
    won: Two doors open behind the encyclopaedias. A sound of chewing comes from both.
    lost: A stamp comes down on each of you. It says PULP. The floor tilts.
    if_lost: pulper
    choices:
      - {text: Down to the Rolling Stacks, art: 📚, scene: shelves}
      - {text: Through the Waiting Room, art: 🪑, scene: waiting}

  shelves:
    name: The Rolling Stacks
    text: >-
      Down here the shelves run on rails, and somebody has leaned on the button. They are closing like a slow
      pair of hands. There are flat things on the ends of the shelves that were not always bookmarks. A repair
      drone is caught between Gardening and Geese.
    aim: Jam the shelves before they close.
    note: A race with no foes. Anything wedged, glued or tied counts as work.
    clock: 4
    looms: You can read the titles on both sides without turning your head.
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
        done: The shelves stop with a hand’s width to spare. The drone checks you for a pulse, finds none, and writes down “stable”.
    won: You squeeze through to a door marked RARE BOOKS. The chewing is louder.
    lost: The shelves meet with a soft thump. The drone escapes through a vent. You are squeezed out below, like pips.
    next: vault
    if_lost: pulper

  waiting:
    name: The Waiting Room
    text: >-
      Everyone else who came to appeal is still here, in rows, under the dust. The board says NOW SERVING 6.
      The nearest of them is holding number 7, and has rusted to the chair. Your ticket says 4,112.
    note: No rounds here. Ask what each of the waiting robots borrowed, and let the answers be true.
    areas:
      rows: {name: Back Rows, column: 1, ways: [front], floor: tiles, heap: Those who gave up, props: [🪑, 🪑]}
      front: {name: Front Row, column: 2, ways: [board, hatch], floor: tiles, props: [🕸️]}
      board: {name: Number Board, column: 3, row: top, floor: mesh, tags: [height], loose: [periscope]}
      hatch: {name: Closed Hatch, column: 3, row: bottom, floor: boards, tags: [dark], loose: [litter-picker]}
    tasks:
      seven:
        name: Call number 7
        art: 🎫
        at: front
        work: 5
        helps: [talks, long, fine, light, spark]
        picky: yes
        gives: [skeleton-key]
        done: >-
          Number 7 stands up, chair and all. “I only came to hand this in,” it says, and gives you the key to the
          Rare Book Room. Behind it, four thousand robots move up one place.
    next: vault

  pulper:
    name: The Pulping Room
    text: >-
      This is where books go when nobody has borrowed them. The vat is grey and warm, and now and then a word
      comes to the top. The Baler at the end turns it all into egg boxes. It has no setting for robots, so it
      will guess.
    aim: Build a stair of books, or put every foe out.
    note: Any book that a bot promises to read counts double as a step.
    clock: 5
    looms: The level in the vat goes up a foot. A word floats by, and it is END.
    stand_off: won
    areas:
      chute: {name: Chute, column: 1, ways: [unread, vat], floor: mesh}
      unread: {name: The Unread, column: 2, row: top, ways: [press], floor: boards, heap: Memoirs, props: [📕, 📘]}
      vat: {name: Vat, column: 2, row: bottom, ways: [press], floor: water, tags: [water], loose: [glue-pot]}
      press: {name: Press, column: 3, floor: rust, props: [🥚]}
    foes:
      - {foe: baler, at: press}
      - {foe: bookbinder, at: unread, fewest: 3}
      - {foe: bookworm, at: unread, fewest: 4}
    tasks:
      stair:
        name: Build a stair of books
        art: 📚
        at: unread
        work: 9
        per_bot: 8
        helps: [grips, sticky, strong, fast]
        ends: yes
        done: The top step is A Life in Drains, volume nine. It is the first time that it has lifted anybody.
    won: You climb out through a grating, into a corridor that smells of old leather.
    lost: You are delivered to the Rare Book Room as packing, half a dozen to the box.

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
    looms: The chewing stops. It is only a worm, turning a page.
    areas:
      door: {name: Vault Door, column: 1, ways: [maps, poetry], floor: tiles}
      maps: {name: Atlases, column: 2, row: top, ways: [case], floor: boards}
      poetry: {name: Poetry, column: 2, row: bottom, ways: [case], floor: boards, tags: [dark]}
      case: {name: Shelf L, column: 3, floor: boards, tags: [rubble], props: [📖]}
    foes:
      - {foe: bookworm, at: case}
      - {foe: shusher, at: maps, fewest: 2}
      - {foe: bookbinder, at: maps, fewest: 4}
      - {foe: tin-rat, at: poetry, fewest: 3, most: 3}
      - {foe: tin-rat, at: door, fewest: 3, most: 3, round: 3}
      - {foe: bookworm, at: poetry, fewest: 4}
      - {foe: tin-rat, at: door, fewest: 5}
    tasks:
      rescue:
        name: Rescue the rare books
        art: 📗
        at: case
        work: 21
        per_bot: 21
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
        done: The last page goes in. There is one other copy, and the waiting list is in the next room.
    won: The Head Librarian tears up your fine without a sound, and stamps Volume Two. “A fortnight,” she says. She has written down where you live.
    lost: The lights go out, one row at a time.

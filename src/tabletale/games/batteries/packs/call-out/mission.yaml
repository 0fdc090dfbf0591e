mission:
  name: Call-Out
  art: ☎️
  briefing: >-
    Most lost robots can walk home. The rest have your number. The telephone in the bus shelter rings at
    three in the morning, and nobody speaks: there is only a core, somewhere, tapping on the wire.
  aim: Follow the wire, and bring home whoever is on the end of it.
  hazard: You will not know until you get there. A crew that can do a bit of everything comes back most often.
  won: >-
    You get back as the street lamps go off. Somebody finds the newcomer a place on the bench and a turn at
    the socket. For almost a minute there is nothing to do. Then the telephone rings.
  lost: You come home in pieces, over several days. The telephone is ringing. It has been ringing all night.
  spares: [grab-claw, hobnail-boots, mousetrap, litter-picker, inner-tube, solar-panel]
  next: call-out

scenes:
  shelter:
    name: The Bus Shelter
    text: >-
      Madame Voltara does not open her eyes. “I see two roads,” she says. “I would not take either.” The wire
      leaves the shelter, crosses the lane, and splits at a pole.
    note: One scene is dealt from each pile, so read only the one that comes up.
    areas:
      bench: {name: Bench, column: 1, ways: [bins], floor: boards, props: [☎️, 🔮]}
      bins: {name: Behind the Bins, column: 2, ways: [pole], floor: tiles, heap: Donations}
      pole: {name: Telegraph Pole, column: 3, floor: grass, props: [🪧]}
    choices:
      - {text: Along the old railway, art: 🛤️, scene: halt}
      - {text: Over the fields, art: 🌾, scene: turnips}

  halt:
    pile: railway
    name: Nether Halt
    text: >-
      The platform has been swept, and the clock is right. That is worrying, at a station with a tree growing
      through it. “Tickets,” says somebody, just behind you.
    aim: Get a ticket out of the machine, or put every foe out.
    note: The Inspector will honour any ticket, however old, and anything else that has been punched.
    clock: 6
    looms: The loudspeaker regrets to announce you.
    stand_off: won
    areas:
      platform: {name: Platform, column: 1, ways: [hall, bridge], floor: tiles, props: [🌳]}
      bridge: {name: Footbridge, column: 2, row: top, floor: mesh, tags: [height], loose: [pub-darts]}
      hall: {name: Booking Hall, column: 2, row: bottom, ways: [office], floor: boards, props: [🕰️]}
      office: {name: Left Luggage, column: 3, tags: [dark], heap: Unclaimed trunks}
    foes:
      - {foe: ticket-inspector, at: office}
      - {foe: bailiff, at: hall, fewest: 3}
      - {foe: ticket-inspector, at: platform, fewest: 5, round: 2}
    tasks:
      ticket:
        name: Get a ticket
        art: 🎫
        at: hall
        work: 10
        per_bot: 9
        helps: [fine, heavy, magnet, spark]
        ends: yes
        done: One child single, to a town that is now a reservoir. “That seems to be in order,” says the Inspector.
    won: You walk on down the line. Behind you, a voice apologises for the delay.
    lost: You are found to be travelling without a ticket, or a train.
    next: garage
    if_lost: pound

  tunnel:
    pile: railway
    name: Long Tunnel
    text: >-
      Half a mile in, the rails begin to hum. No train has run here since the war, but nobody told the night
      mail. There is a refuge in the wall, and it has been bricked up.
    aim: Break into the refuge before the mail comes through.
    note: A race with no foes. Each round, say how large the light has got.
    clock: 4
    looms: You have a shadow now. It is getting shorter.
    areas:
      sleepers: {name: Sleepers, column: 1, ways: [wall], floor: boards, tags: [dark]}
      wall: {name: Bricked Arch, column: 2, ways: [bend], floor: rust, tags: [dark], props: [🧱]}
      bend: {name: The Bend, column: 3, tags: [rubble], heap: What it hit last time, props: [🔆]}
    tasks:
      bricks:
        name: Break into the refuge
        art: 🧱
        at: wall
        work: 9
        per_bot: 8
        helps: [heavy, digs, strong, spins]
        ends: yes
        gives: [ghost-train]
        done: You fall in. The mail goes by with nobody driving, and its last little truck comes off at the bend.
    won: Letters come down all round you in the dark. Some are marked URGENT.
    lost: You are collected, sorted and delivered.
    next: garage
    if_lost: pound

  viaduct:
    pile: railway
    name: The Viaduct
    text: >-
      Twelve arches, of which ten are still there. Magpies have been taking the bridge away a bolt at a time,
      and they have just seen how many bolts you have. A signal gantry leans over the gap.
    aim: Topple the gantry across the gap, or put every foe out.
    note: It is two hundred feet down. Drop something, and count.
    clock: 6
    looms: A magpie goes by with a very large bolt. The arch shifts its feet.
    stand_off: won
    areas:
      bank: {name: Embankment, column: 1, ways: [arch], floor: grass}
      arch: {name: Ninth Arch, column: 2, ways: [nest, edge], floor: tiles, tags: [gale]}
      nest: {name: Nest, column: 3, row: top, floor: mesh, tags: [height], loose: [grasshopper-rig]}
      edge: {name: The Edge, column: 3, row: bottom, tags: [rubble], props: [🚦]}
    foes:
      - {foe: magpie, at: edge}
      - {foe: magpie, at: nest, fewest: 2}
      - {foe: ticket-inspector, at: edge, fewest: 3}
      - {foe: tin-rat, at: bank, fewest: 5, round: 2}
    tasks:
      gantry:
        name: Topple the gantry
        art: 🚦
        at: edge
        work: 9
        per_bot: 9
        helps: [rope, cuts, strong, long]
        ends: yes
        done: It lands across the gap with an inch to spare. The signal changes to green.
    won: You cross without looking down. The next arch waits until you are off it.
    lost: It is two hundred feet down, and there is a van waiting at the bottom.
    next: garage
    if_lost: pound

  turnips:
    pile: fields
    name: Forty Acre
    text: >-
      Turnips, in the moonlight, as far as you can see. There is a scarecrow on the far side of the field.
      You look down to climb the stile, and when you look up it is in the middle.
    aim: Open the far gate, or put every foe out.
    note: The Scarecrow has run out of crows, and misses them. It moves only when the players are talking among themselves.
    clock: 6
    looms: There are other poles in this field. You had taken the things on them for rags.
    stand_off: won
    areas:
      stile: {name: Stile, column: 1, ways: [furrows, ditch], floor: grass, props: [🌙]}
      furrows: {name: Furrows, column: 2, row: top, ways: [gate], floor: grass, tags: [rubble], props: [🥬]}
      ditch: {name: Ditch, column: 2, row: bottom, ways: [gate], floor: water, tags: [water], loose: [hobnail-boots]}
      gate: {name: Far Gate, column: 3, floor: grass}
    foes:
      - {foe: scarecrow, at: furrows}
      - {foe: tin-rat, at: ditch, fewest: 3}
      - {foe: scarecrow, at: gate, fewest: 5}
    tasks:
      twine:
        name: Untie the far gate
        art: 🪢
        at: gate
        work: 9
        per_bot: 9
        helps: [cuts, fine, rope, flame]
        ends: yes
        done: Three generations of farmers tied that knot. You shut the gate behind you, because there is a sign.
    won: At the top of the hill you look back. It is on the far side of the field again, waving.
    lost: You are hung on the fence as a warning to others, until a van comes.
    next: garage
    if_lost: pound

  weir:
    pile: fields
    name: The Weir
    text: >-
      The wire goes over the river, and the stepping stones go under it. Upstream, a siren starts: the dam
      lets go at four every morning. The sluice wheel has not been turned since it was painted.
    aim: Close the sluice before the water comes.
    note: A race with no foes. A bot that floats can afford to be brave.
    clock: 4
    looms: The siren stops. The birds upstream have all gone up at once.
    areas:
      reeds: {name: Reeds, column: 1, ways: [sluice, stones], floor: grass, props: [🦆]}
      sluice: {name: Sluice, column: 2, row: top, ways: [stones], floor: mesh}
      stones: {name: Stepping Stones, column: 2, row: bottom, floor: water, tags: [current], heap: Shopping trolleys}
    tasks:
      wheel:
        name: Close the sluice
        art: ☸️
        at: sluice
        work: 9
        per_bot: 8
        helps: [strong, spins, grips, floats]
        ends: yes
        gives: [harpoon]
        done: The river stops, with a look of surprise. Somebody once went fishing here, and meant it.
    won: You cross on dry stones, with a wall of water leaning on the gate beside you.
    lost: You see a good deal of the county, quickly, and are fished out with a net.
    next: garage
    if_lost: pound

  golf:
    pile: fields
    name: The Eighteenth Green
    text: >-
      The grass is perfect. Nothing has been allowed to stand on it for twelve years, and the bunkers are
      full of things that tried. A notice says MEMBERS ONLY. A low shape gets up from under the notice.
    aim: Join the club, or put every foe out.
    note: The Hound will not touch a member. The form asks for two referees, and the crew has one.
    clock: 6
    looms: Something in the bunker gets one arm out, and waves you away.
    stand_off: won
    areas:
      rough: {name: Rough, column: 1, ways: [green, bunker], floor: grass, props: [🌲]}
      green: {name: Green, column: 2, row: top, ways: [porch], floor: grass, props: [⛳], loose: [lawnmower]}
      bunker: {name: Bunker, column: 2, row: bottom, ways: [porch], floor: rust, tags: [rubble], heap: Non-members}
      porch: {name: Clubhouse, column: 3, floor: boards, props: [🏆]}
    foes:
      - {foe: scrap-hound, at: porch}
      - {foe: sweeper, at: green, fewest: 3}
      - {foe: scrap-hound, at: bunker, fewest: 5}
    tasks:
      join:
        name: Join the club
        art: 🖋️
        at: porch
        work: 9
        per_bot: 9
        helps: [fine, talks, senses, long]
        ends: yes
        done: There is a waiting list, but everyone on it is in the bunker. You are elected captain.
    won: You leave by the members’ gate, and replace your divots.
    lost: You are buried in the bunker, dug up again, and handed to a man with a van.
    next: garage
    if_lost: pound

  pound:
    name: The Pound
    text: >-
      The van tips you into a cage. A card on the door says that strays are kept for seven days, and somebody
      has changed “days” to “minutes”. The tapping on the wire is louder here. You are close.
    aim: Get the cage open before your time is up.
    note: A race with no foes. The other strays will help, if anybody thinks of letting them out too.
    clock: 4
    looms: The cage next door is hosed out, and given a fresh card.
    areas:
      cage: {name: Cage, column: 1, ways: [door], floor: mesh, heap: Last week’s strays}
      door: {name: Cage Door, column: 2, floor: rust, props: [⏲️]}
    tasks:
      lock:
        name: Open the cage
        art: 🔓
        at: door
        work: 8
        per_bot: 7
        helps: [fine, cuts, strong, magnet]
        ends: yes
        gives: [mousetrap]
        done: Every cage was on the same bolt. The strays all leave at once, and one stops to press its only possession on you.
    won: You follow the wire out through the fence.
    lost: The timer pings and the floor opens. The chute has been blocked for years, so you simply walk out, ashamed.
    next: cabinet

  garage:
    pile: stop
    name: The All-Night Garage
    text: >-
      One pump is still lit. “First customers since the bypass,” it says. “There’s a free gift with every
      gallon. I’ve no gallons, but I’d like to see the gift go to somebody. It’s in the car wash. So is the
      manager.”
    areas:
      pumps: {name: Forecourt, column: 1, ways: [shop, wash], floor: tiles, props: [⛽]}
      shop: {name: Shop, column: 2, row: top, floor: boards, heap: Special offers, loose: [traffic-cone]}
      wash: {name: Car Wash, column: 2, row: bottom, floor: water, tags: [damp], props: [🫧]}
    tasks:
      manager:
        name: Switch off the car wash
        art: 🧽
        at: wash
        work: 5
        helps: [long, wet, grips, floats]
        picky: yes
        gives: [storm-cloud]
        done: The manager comes out, very small and very clean. The free gift follows you, raining slightly.

  chapel:
    pile: stop
    name: The Clockmaker’s
    text: >-
      The door is open and two hundred clocks have stopped, all at different times. One tall one in the corner
      is holding its breath. It has been about to strike midnight since the clockmaker said “not a sound” and
      went upstairs. Its case has begun to split.
    areas:
      shop: {name: Shop Floor, column: 1, ways: [bench], floor: boards, props: [⏰, 🕰️]}
      bench: {name: Workbench, column: 2, ways: [loft], floor: boards, heap: Odd cogs, loose: [corkscrew]}
      loft: {name: Cuckoo Loft, column: 3, floor: mesh, tags: [height], loose: [box-kite]}
    tasks:
      muffle:
        name: Muffle the tall clock
        art: 🕰️
        at: shop
        work: 5
        helps: [soft, fine, sticky, rope]
        picky: yes
        gives: [grandfather-clock]
        done: Twelve small thuds, and a sigh. It says that it has time on its hands now, and will come with you.

  hives:
    pile: stop
    name: The Allotments
    text: >-
      A watering robot is going along the rows with an empty can, as it has since the tap rusted. It does not
      stop to talk. “Mind the shed,” it says, going by. The shed is humming.
    areas:
      beds: {name: Dry Beds, column: 1, ways: [tap], floor: grass, heap: Compost, props: [🥀]}
      tap: {name: Standpipe, column: 2, ways: [shed], floor: tiles, props: [🚰]}
      shed: {name: Humming Shed, column: 3, floor: boards, tags: [dark], loose: [wasp-box]}
    tasks:
      tap-free:
        name: Free the tap
        art: 🚰
        at: tap
        work: 5
        helps: [grips, strong, warm, spins]
        gives: [knitting-needles]
        done: The can fills. The robot stands and listens to it. Then it gives you what it was using for bean poles.

  forge:
    pile: stop
    name: The Museum of Work
    text: >-
      Every machine has a rope round it and a card saying what it used to do. They watch you go by. The
      biggest whispers that it would give anything to hit something, just once. It does not have to be anyone.
    areas:
      foyer: {name: Gift Shop, column: 1, ways: [hall], floor: tiles, loose: [biscuit-tin]}
      hall: {name: Great Hall, column: 2, ways: [stores], floor: boards, props: [⚙️, 🪧]}
      stores: {name: Not on Display, column: 3, floor: rust, tags: [dark], heap: Duplicates}
    tasks:
      boiler:
        name: Get up steam
        art: ♨️
        at: hall
        work: 5
        helps: [flame, warm, wet, spark]
        picky: yes
        gives: [steam-hammer]
        done: It hits its own card, once, through the floor. “Right,” it says. “Where are we going?”

  cabinet:
    pile: rescue
    name: The Collection
    text: >-
      The wire ends in a house with no dust in it. Ninety robots stand under glass, each with a label, each
      awake. The smallest has been tapping with one finger for a year. “Oh,” says somebody softly. “A set.”
    aim: Lift the glass cases, or put every foe out.
    note: The Collector wants nothing that is scratched, mended or played with. The crew is all three.
    vital: yes
    clock: 6
    looms: Some empty cases are wheeled in. They are the right number, and the right sizes.
    areas:
      hall: {name: Hall, column: 1, ways: [study, stairs], floor: tiles, props: [🖼️]}
      study: {name: Labelling Room, column: 2, row: top, ways: [cases], floor: boards, tags: [dark]}
      stairs: {name: Waxed Floor, column: 2, row: bottom, ways: [cases], floor: boards, tags: [oil]}
      cases: {name: Gallery, column: 3, floor: tiles, props: [🤖, 🏷️]}
    foes:
      - {foe: collector, at: cases}
      - {foe: sweeper, at: stairs, fewest: 2}
      - {foe: bailiff, at: study, fewest: 3}
      - {foe: tin-rat, at: hall, fewest: 3, most: 3}
      - {foe: scrap-hound, at: cases, fewest: 4, round: 2}
      - {foe: shusher, at: cases, fewest: 4}
    tasks:
      glass:
        name: Lift the glass cases
        art: 🫙
        at: cases
        work: 12
        per_bot: 17
        helps: [sticky, grips, noisy, cuts]
        ends: yes
        done: Ninety robots step down, and lose nine tenths of their value.
    won: The smallest one runs straight outside and sits in a puddle.
    lost: The glass comes down. Your label is spelt wrong, and it takes you a week to tip the case over.
    choices:
      - {text: Take them all home, art: 🚏, finish: yes}

  quarry:
    pile: rescue
    name: The Flooded Quarry
    text: >-
      The wire goes down a cliff. At the bottom an old digger is up to her cab in water, holding a nest of
      moorhens over her head. The pumps were switched off to save money. The crabs are opening the inlet wider.
    aim: Start the pumps before the crabs open the inlet.
    note: She could climb out if she put the nest down. Do not let anybody suggest it twice.
    vital: yes
    force_wins: no
    clock: 7
    looms: The water reaches her lamps. They go on shining, green, from underneath.
    areas:
      ramp: {name: Ramp, column: 1, ways: [ledge, pool], floor: rust}
      ledge: {name: Ledge, column: 2, row: top, ways: [pumps], tags: [rubble]}
      pool: {name: Deep End, column: 2, row: bottom, ways: [pumps], floor: water, tags: [water], props: [🚜, 🐣]}
      pumps: {name: Pump House, column: 3, floor: mesh}
    foes:
      - {foe: crab, at: pumps}
      - {foe: lifeguard, at: pool, fewest: 3}
      - {foe: tin-rat, at: ledge, fewest: 2, most: 2}
      - {foe: tin-rat, at: ledge, fewest: 4}
      - {foe: crab, at: pool, fewest: 4}
    tasks:
      pump:
        name: Start the pumps
        art: ⛽
        at: pumps
        work: 25
        per_bot: 13
        helps: [spins, spark, strong, wet]
        ends: yes
        done: The pumps cough up a boot, and begin. The water goes down past her cab, her tracks and a ring of old bicycles.
      inlet:
        name: Open the inlet
        art: 🌊
        at: pumps
        work: 12
        per_bot: 1
        theirs: yes
        ends: yes
        done: The river comes in. The last that you see is one arm, straight up, with a nest on it.
    won: She drives out at one mile an hour, so as not to wake the chicks.
    lost: You are washed up the ramp. She says that she can hold on. She has had practice.
    choices:
      - {text: Lead her home, art: 🚏, finish: yes}

  auction:
    pile: rescue
    name: Lot Forty-One
    text: >-
      The wire ends in a barn, at a sale. The bidders are all furnaces. Lot 41 is a school robot with chalk on
      its sleeves, to be sold by weight, and the Toastmaster has just knocked down Lot 35.
    aim: Swap the lot numbers before the hammer falls.
    note: Beating the staff does not stop the sale. A bid would, if the crew can think of anything that a furnace wants less.
    vital: yes
    force_wins: no
    clock: 6
    looms: Lot 38 is sold. The buyer does not want it wrapped.
    areas:
      door: {name: Barn Door, column: 1, ways: [bidders, loft], floor: boards}
      loft: {name: Behind the Bales, column: 2, row: top, ways: [pen], floor: grass, tags: [dark]}
      bidders: {name: Bidders, column: 2, row: bottom, ways: [pen], floor: rust, tags: [heat], props: [🔥, 🔥]}
      pen: {name: Lots, column: 3, floor: boards, props: [🧑‍🏫, 🛁]}
    foes:
      - {foe: toastmaster, at: pen}
      - {foe: bailiff, at: loft, fewest: 2}
      - {foe: kneader, at: bidders, fewest: 3, round: 3}
      - {foe: tin-rat, at: door, fewest: 4, round: 3}
      - {foe: sweeper, at: door, fewest: 5, round: 2}
    tasks:
      swap:
        name: Swap the lot numbers
        art: 🏷️
        at: pen
        work: 8
        per_bot: 10
        helps: [fine, sticky, fast, talks]
        ends: yes
        done: The hammer falls. A blast furnace from the north has bought a bath.
    won: “Walk, please,” says Lot 41, as you run for it. “In twos.”
    lost: “SOLD.” It is to be collected next week. It asks you not to worry, and to practise your tables.
    choices:
      - {text: Walk home in twos, art: 🚏, finish: yes}

  terminus:
    pile: rescue
    name: The Turntable
    text: >-
      The wire ends in an engine shed. A little shunter has been put on the turntable to think about being
      late, and has been going round since the line closed. The track that it stops at next leads into the Baler.
    aim: Stop the turntable at the way out, or put every foe out.
    note: The shunter was four minutes late, once. Somebody should tell it that this is not very much.
    vital: yes
    clock: 6
    looms: The turntable slows. The shunter has seen where it is pointing, and says that it probably deserves it.
    areas:
      sidings: {name: Sidings, column: 1, ways: [table, pit], floor: rust, props: [🛤️]}
      table: {name: Turntable, column: 2, row: top, ways: [lever], floor: mesh, props: [🚂]}
      pit: {name: Ash Pit, column: 2, row: bottom, ways: [lever], tags: [smoke]}
      lever: {name: Lever Frame, column: 3, floor: boards}
    foes:
      - {foe: ticket-inspector, at: table}
      - {foe: baler, at: lever, fewest: 2}
      - {foe: tin-rat, at: pit, most: 2, round: 2}
      - {foe: tin-rat, at: pit, fewest: 3}
      - {foe: sweeper, at: sidings, fewest: 3, most: 3}
      - {foe: ticket-inspector, at: lever, fewest: 4}
      - {foe: scrap-hound, at: sidings, fewest: 4, round: 2}
      - {foe: sweeper, at: pit, fewest: 5}
    tasks:
      brake:
        name: Stop the turntable
        art: 🛑
        at: lever
        work: 11
        per_bot: 16
        helps: [heavy, strong, long, senses]
        ends: yes
        done: The rails line up with the door. The shunter leaves in a slight curve.
    won: “Is that the time?” it says. You tell it that nobody minds. It asks you to say that again.
    lost: You are shunted into a siding. The turntable, by luck, sticks between two tracks. It will not stick for long.
    choices:
      - {text: Ride home, art: 🚏, finish: yes}

  dish:
    pile: rescue
    name: The Listening Station
    text: >-
      The wire goes up a hill to a great white dish. The tapping is from a probe, on its way home after sixty
      years, asking where to land. Nobody has answered. Worms are eating the only cable, and the sky has a new
      star in it.
    aim: Turn the dish and answer, before the cable is eaten.
    note: Ask the players what the message says. Whatever it is, the probe will repeat it for the rest of its life.
    vital: yes
    force_wins: no
    clock: 7
    looms: The tapping has changed. It is saying that it quite understands if you are busy.
    areas:
      fence: {name: Fence, column: 1, ways: [huts, moor], floor: grass, props: [🐑]}
      huts: {name: Huts, column: 2, row: top, ways: [dish], floor: boards, tags: [dark]}
      moor: {name: Open Moor, column: 2, row: bottom, ways: [dish], floor: grass, tags: [gale]}
      dish: {name: Under the Dish, column: 3, floor: mesh, props: [📡, 🌠]}
    foes:
      - {foe: bookworm, at: dish}
      - {foe: scarecrow, at: moor, fewest: 2}
      - {foe: shusher, at: huts, fewest: 3}
      - {foe: bookworm, at: huts, fewest: 4}
      - {foe: tin-rat, at: fence, fewest: 5}
    tasks:
      answer:
        name: Answer the probe
        art: 📡
        at: dish
        work: 20
        per_bot: 19
        helps: [talks, senses, spins, strong, light]
        ends: yes
        done: The dish groans round. You send one word. The new star stops getting bigger quite so fast, and puts out a parachute.
      cable:
        name: Eat the cable
        art: 🐛
        at: dish
        work: 12
        per_bot: 1
        theirs: yes
        ends: yes
        done: The line goes dead. The star skims the top of the sky, and sets off round the sun again.
    won: It lands in the heather, the size of a dustbin. It has nine thousand photographs, and you are going to see them all.
    lost: It will be back in a year. It does not sound angry, only used to it.
    choices:
      - {text: Carry it home, art: 🚏, finish: yes}

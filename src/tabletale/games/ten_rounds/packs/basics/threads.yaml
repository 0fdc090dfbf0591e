threads:
  bell:
    kind: rumour
    name: The Buried Bell
    art: 🔔
    opening: They say that a silver bell rings under the ground out there. Those who hear it three times find it.
    signs:
      - One note, through the soles of your feet. The puddles shiver. That is once.
      - Again, and near enough to hurt. Birds go up from one spot on the skyline. That is twice.
    prize: silver-bell
    encounters:
      - roll: 2-6
        kind: hazard
        name: The third stroke
        art: 🔔
        text: It sounds directly under you, and the turf drops. A belfry, forty feet deep. The bell swings below.
        choices:
          - label: Jump for the rope
            art: 🪢
            hazard:
              attribute: DEF
              bad: {harm: 3, loot: 1, prize: silver-bell, delay: true, text: "{name} and the bell reach the bottom together."}
              mixed: {harm: 2, loot: 1, prize: silver-bell, text: "The rope takes the skin off {name}’s palms."}
              good: {loot: 2, prize: silver-bell, text: "{name} catches the clapper before the fourth."}
          - {label: Claw back to daylight, art: ⬆️, stress: 1, text: The earth slides in and covers it.}
      - roll: 7-12
        kind: bargain
        name: The ringer
        art: 🧟
        text: Steps lead down. An old man has the rope. “I ring until I’m relieved,” he says. “It has been some time.”
        choices:
          - {label: Take down the bell, art: 🔔, stress: 2, loot: 1, prize: silver-bell, text: He flexes his hands. Then there is only the rope.}
          - {label: Ring while he sleeps, art: 🪢, delay: true, loot: 2, prize: silver-bell, text: He does not wake. He has left you everything.}
    kept: The bell hangs in camp now. It rings by itself when a party is late.
    lost: You know where the bell was. On still nights you listen for it.
    missed: You heard no third stroke. The bell is still down there.

  vane:
    kind: rival
    name: Captain Vane
    art: 🦹
    opening: Captain Vane left an hour before you, with your map. Whoever finds the old charter owns this coast.
    signs:
      - Her campfire, still warm. She has left you a cup of tea, and a note. Do try to keep up.
      - One of her men limps past, going home. He points behind him. She has found the place and started digging.
    within: 3
    prize: charter
    encounters:
      - roll: 2-6
        kind: fight
        name: Vane is ready
        art: 🦹
        text: The hole is empty and she is sitting beside it, sword across her knees. “I thought you would like to see it.”
        choices:
          - {label: Take it from her, art: ⚔️, fight: [hireling, vane]}
          - {label: Admit that she won, art: 🏳️, stress: 2, text: She makes you say it twice.}
      - roll: 7-12
        kind: bargain
        name: Vane is in the pit
        art: 🦹
        text: The sides have come in, and her men have run. She is buried to the ribs, holding the charter clear. “Well?”
        choices:
          - {label: Dig her out, art: ⛏️, stress: 2, loot: 1, prize: charter, omen: 2, text: She hands it over. She says that makes you even.}
          - {label: The charter first, art: 🫳, loot: 1, prize: charter, omen: -3, text: You leave her a spoon. She will remember.}
    kept: The charter is nailed up in camp. Vane has sent a note. Next time.
    lost: You met Vane, and you have no charter. She tells the story better than you do.
    missed: A rocket goes up, far off. Vane has the charter.

  greycoat:
    kind: quarry
    name: Greycoat
    art: 🐺
    opening: A she-wolf has taken forty sheep. She wears a gold collar, and the farms want to know who put it on her.
    signs:
      - Her prints, as wide as your hand. Every few yards she has stopped to scrape her neck on a stone.
      - Grey hair on a thorn, and fresh blood. The collar was made for a cub. She has gone to ground close by.
    within: 4
    prize: collar
    encounters:
      - roll: 2-6
        kind: fight
        name: She has circled
        art: 🐺
        text: The tracks lead into a hollow and stop. She walked back in her own prints. You hear her breath whistle.
        choices:
          - {label: Turn round, art: ⚔️, fight: [greycoat]}
      - roll: 7-12
        kind: hazard
        name: Greycoat at bay
        art: 🐺
        text: She lies in the den mouth, too short of air to run. The catch of the collar is just behind the jaw.
        choices:
          - label: Reach for the catch
            art: 🫳
            hazard:
              bad: {harm: 2, fight: [greycoat], text: "{name}’s hand shakes."}
              mixed: {harm: 2, loot: 1, prize: collar, text: "She bites {name} once, and it comes free."}
              good: {loot: 1, prize: collar, calm: 3, everyone: true, text: "It opens for {name}. She takes a whole breath."}
          - {label: Rush her, art: ⚔️, fight: [greycoat]}
    kept: No more sheep go missing. Inside the collar is the name of the farmer who complained loudest.
    lost: You have looked Greycoat in the eye, and have no collar to show. The farms do not believe you.
    missed: Rain takes the trail. That night, far off, Greycoat tries to howl.

  ninth:
    kind: rumour
    name: The Ninth Party
    art: 🧣
    opening: The ninth party is a month overdue. Their youngest wore a red scarf. Someone has seen a fire out there.
    signs:
      - A red thread, knotted to a twig at hip height. Another, further on. The scarf is being unpicked.
      - The last thread is an inch long. From beside it you can see smoke, one thin line, going out.
    prize: logbook
    encounters:
      - roll: 2-6
        kind: hazard
        name: The fire is out
        art: 🧣
        text: The overhang that they sheltered under has come down. You call. After a long time, a stone taps.
        choices:
          - label: Dig fast
            art: ⛏️
            hazard:
              bad: {harm: 2, delay: true, loot: 1, prize: logbook, text: "It falls in again on {name}. By dawn you have them both."}
              mixed: {stress: 3, loot: 1, prize: logbook, text: "{name} finds a wrist. It grips back."}
              good: {loot: 2, prize: logbook, text: "{name} shifts one slab, and he crawls out with their packs."}
          - {label: Dig safely, art: 🪵, delay: true, loot: 1, prize: logbook, text: You prop each foot. He is alive.}
      - roll: 7-12
        kind: find
        name: The youngest
        art: 👦
        text: He is alone, and has kept the log up. “They said to wait here. Is it still round ten?”
        choices:
          - {label: Carry him, art: 💪, stress: 1, loot: 1, prize: logbook, text: He weighs less than a pack.}
          - {label: Carry their haul too, art: 🎒, stress: 3, loot: 2, prize: logbook, text: He says that they would want it to count.}
    kept: He walks the last yards by himself. His sister is at the gate. The ninth party’s log is closed.
    lost: The boy is home. The log is not, and he will not say what was in it.
    missed: Nobody sees the fire again. The ninth party’s candle is left burning.

  corvin:
    kind: rival
    name: Mr Corvin
    art: 🕵️
    opening: The chapel’s reliquary is gone. So is the polite Mr Corvin, who was asking about boats on the far shore.
    signs:
      - A signpost has been turned round. You notice because he has wiped it clean afterward.
      - His town shoes, worn through, set side by side. He is barefoot now, and slow. You see a hat ahead.
    within: 3
    prize: reliquary
    encounters:
      - roll: 2-6
        kind: fight
        name: A hat on a stick
        art: 🎩
        text: You creep up on it with great care. Behind you, someone clears his throat. He has hired help.
        choices:
          - {label: Hold on to your packs, art: ⚔️, fight: [corvin, hireling]}
          - {label: Buy it from him, art: 🪙, pay: true, stress: 1, loot: 1, prize: reliquary, text: You check inside. Then you check your pockets.}
      - roll: 7-12
        kind: hazard
        name: Corvin sleeps
        art: 🕵️
        text: His feet are in rags and the reliquary is his pillow. A thread runs from it to his finger.
        choices:
          - label: Swap it for a stone
            art: 🪨
            hazard:
              attribute: DEF
              bad: {fight: [corvin], text: "There is a second thread. {name} finds it."}
              mixed: {stress: 2, loot: 1, prize: reliquary, text: "He murmurs. {name} holds still for ten minutes."}
              good: {loot: 2, prize: reliquary, text: "{name} takes what is in his hat as well."}
          - {label: Wake him, art: ⚔️, fight: [corvin]}
    kept: The reliquary is back on its shelf. A card comes from Mr Corvin, with his compliments.
    lost: You caught up with Corvin, and the chapel’s shelf is still bare.
    missed: A sail shows on the far side, going away. Corvin has caught his boat.

  hound:
    kind: quarry
    name: The Brass Hound
    art: 🤖
    opening: A dead clockmaker’s hound is still running. Its spring has not needed winding in sixty years. Get the spring.
    signs:
      - A groove in the ground, knee deep, polished by one set of feet. It runs the same round every day.
      - A heap of sticks, sixty years high, all fetched. The groove leads on from here. You can hear ticking.
    within: 4
    prize: mainspring
    encounters:
      - roll: 2-6
        kind: fight
        name: Fetched
        art: 🤖
        text: It is early. It comes up the groove behind you, and it has never been offered anything so large.
        choices:
          - {label: Stand, art: ⚔️, fight: [hound]}
          - {label: Go limp, art: 🫠, delay: true, text: It adds you to the heap and runs on.}
      - roll: 7-12
        kind: hazard
        name: The end of the groove
        art: 🪦
        text: It stops at a headstone, lays down a stick, and waits to be told. You have a few seconds.
        choices:
          - label: Say “Good dog”
            art: 💬
            hazard:
              bad: {fight: [hound], text: "{name} has the wrong voice."}
              mixed: {stress: 2, loot: 1, prize: mainspring, text: "{name} has to say it three times. It lies down."}
              good: {calm: 2, everyone: true, loot: 1, prize: mainspring, text: "It lays its head on {name}’s boot, and stops."}
          - {label: Go for the hatch, art: ⚔️, fight: [hound]}
    kept: The spring ticks on the camp table. Nobody has the heart to put it in a clock.
    lost: You heard the hound tick from a foot away. The spring is still out there.
    missed: The ticking fades. The hound has moved on to some wider round.

  star:
    kind: rumour
    name: The Cold Star
    art: ☄️
    opening: A light came down last night without a sound. This morning there is frost on one side of everything.
    signs:
      - The frost is thicker here, and all its needles point one way. You follow them.
      - A stream, frozen in the middle of a splash. Ahead, at noon, stands a column of night.
    prize: star-iron
    encounters:
      - roll: 2-6
        kind: hazard
        name: The cold spreads
        art: 🥶
        text: It has been growing. A hare stands in mid-leap at the crater’s rim. The thing itself is no bigger than a loaf.
        choices:
          - label: Run in
            art: 🏃
            hazard:
              bad: {harm: 3, delay: true, text: "{name} slows, and stops. You thaw them by inches."}
              mixed: {harm: 2, loot: 1, prize: star-iron, text: "{name} gets a coat over it. The hare lands."}
              good: {loot: 1, prize: star-iron, text: "{name} shuts it in the kettle. The hare lands."}
          - {label: Burn a path to it, art: 🔥, delay: true, loot: 1, prize: star-iron, text: It takes every stick for a mile.}
      - roll: 7-12
        kind: find
        name: The crater
        art: ☄️
        text: It lies in a bowl of white grass. Look at it, and you see stars that are not ours. They are moving.
        choices:
          - {label: Wrap it quickly, art: 🧥, stress: 1, loot: 1, prize: star-iron, text: Water starts to drip all round.}
          - {label: Look a little longer, art: 👁️, stress: 3, omen: 4, loot: 1, prize: star-iron, text: You see tomorrow. Some of it.}
    kept: The star is in the camp’s ice house. On clear nights it leans toward the door.
    lost: You stood at the crater and came home without the star. Your fingers still ache.
    missed: The frost has reached the first farms. Whatever fell is still out there.

  twins:
    kind: rival
    name: The Harrow Twins
    art: 👯
    opening: The Harrow twins have half of a key, and you have the other. They do not mean to ask for it.
    signs:
      - Two sets of prints, always in step. Here they part. One set has gone round behind you.
      - Powder kegs, empty. They have given up on your half. They have found the vault, and mean to blow it.
    within: 3
    prize: seal
    encounters:
      - roll: 2-6
        kind: hazard
        name: The fuse is lit
        art: 🧨
        text: They have used far too much. One twin is running. The other has her foot caught, a yard from the kegs.
        choices:
          - label: Go for the fuse
            art: 🏃
            hazard:
              attribute: DEF
              bad: {harm: 4, loot: 1, text: "{name} gets the girl clear. The vault comes down as gravel."}
              mixed: {harm: 2, loot: 1, prize: seal, text: "{name} puts it out barehanded. She hands over her half."}
              good: {loot: 2, prize: seal, text: "An inch to spare. The twins give {name} first pick."}
          - {label: Drag her behind a rock, art: 🪨, stress: 2, loot: 1, text: The vault goes up. One thing comes down whole.}
      - roll: 7-12
        kind: bargain
        name: Two halves
        art: 👯
        text: Their powder is wet. They look at your half of the key. “Shares,” says one. “Even,” says the other.
        choices:
          - {label: Shake on it, art: 🤝, loot: 1, prize: seal, text: They take the coin. They never look at the seal.}
          - {label: Hold out for more, art: ⏳, delay: true, loot: 3, prize: seal, text: They break at dawn.}
    kept: The seal is yours. The Harrows have asked, separately, whether you are hiring.
    lost: The vault is open and the seal is gone. You still have half a key.
    missed: A thud, felt more than heard. The Harrows have opened the vault their way.

  moth:
    kind: quarry
    name: The Lantern Moth
    art: 🦋
    opening: Once in thirty years the lantern moth hatches, and leaves a case of spun gold. It is the thirtieth year.
    signs:
      - Every leaf here is eaten to the rib. The trail through them is as wide as a door.
      - A strand across the path, bright as wire. It is warm. At dusk, one thicket ahead does not go dark.
    within: 4
    prize: cocoon
    encounters:
      - roll: 2-6
        kind: fight
        name: Others have come
        art: 🦇
        text: The case is splitting, and the light has called in everything with teeth. The moth’s wings are still wet.
        choices:
          - {label: Stand over it, art: ⚔️, loot: 1, prize: cocoon, fight: [bat, wolf, bat], text: It climbs clear. You pocket the case and turn.}
          - {label: Leave it to them, art: 🚶, stress: 2, text: The light goes out behind you.}
      - roll: 7-12
        kind: find
        name: The hatching
        art: 🦋
        text: The gold is whole, and something turns over inside. Cut now, and it is quick. Or it will be out by morning.
        choices:
          - {label: Ease it open, art: 🔪, stress: 2, loot: 1, prize: cocoon, text: An hour with a knife point. It flies crooked but it flies.}
          - {label: Wait, art: 🌙, delay: true, heal: 3, calm: 5, loot: 1, prize: cocoon, text: It rises like a second dawn.}
    kept: The case weighs nothing and lights the whole tent. Thirty years until the next.
    lost: You saw the lantern moth, and have only your word for it.
    missed: A light climbs from the wild and dwindles. The wind will have the case by now.

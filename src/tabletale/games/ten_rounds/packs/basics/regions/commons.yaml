regions:
  commons:
    name: The Commons
    art: 🌼
    terrain: grass
    tame: true
    locations:
      - {roll: 2-4, name: Wet field, art: 🌧️, text: Cold rain. It finds the gap at every collar., then: {stress: 2}}
      - {roll: 2-4, name: Nettles, art: 🌿, text: Shoulder high. Nobody has walked this lane since spring., then: {stress: 1}}
      - {roll: 2-4, name: Signpost, art: 🪧, text: One arm has been sawn off. It pointed your way., then: {omen: -1}}
      - {roll: 5-9, name: Duck pond, art: 🦆, text: The ducks keep to the very middle.}
      - {roll: 5-9, name: Haystack, art: 🌾, text: "Half built. The fork is still in it, rusting."}
      - {roll: 5-9, name: Pasture, art: 🐄, text: Thirty cows stand with their backs to the farm.}
      - {roll: 5-9, name: Old oak, art: 🌳, text: Parties cut their names here going out. Few add the date of return.}
      - {roll: 5-9, name: Folly, art: 🏰, text: From the top you can see which lanes are clear., then: {omen: 1}}
      - {roll: 5-9, name: Last fence, art: 🚧, text: It has been mended many times. Always from this side.}
      - {roll: 5-9, name: Dry well, art: 🪣, text: You drop a stone. You are still listening as you leave.}
      - {roll: 5-9, name: Chapel, art: ⛪, text: One candle for each party that is out. They light yours.}
      - {roll: 5-9, name: Stubble, art: 🌾, text: "Cut early, and cut badly. They were in a hurry."}
      - {roll: 5-9, name: Drove road, art: 🛤️, text: The ruts go out deep and come back shallow.}
      - {roll: 5-9, name: Beacon, art: 🗼, text: "The wood is stacked, tarred and dry. The watcher nods.", then: {omen: 1}}
      - {roll: 5-9, name: Rookery, art: 🐦, text: The noise stops as you pass under. It does not start again.}
      - {roll: 5-9, name: Sheepfold, art: 🐑, text: The walls are higher than any sheep needs.}
      - {roll: 10-12, name: Orchard, art: 🍎, text: Windfalls in long grass. You eat walking., then: {heal: 1, calm: 1}}
      - {roll: 10-12, name: Fair field, art: 🎪, text: Pale rings where the tents stood. They left by night., then: {loot: 1}}
      - {roll: 10-12, name: Barrow, art: 🐇, text: Rabbits have dug through a chieftain. His things lie in the spoil., then: {loot: 1, finer: 1}}
      - {roll: 10-12, name: Toll house, art: 🏚️, text: "Shuttered. One floorboard rocks, and you lift it.", then: {loot: 1}}
      - {roll: 10-12, name: Hives, art: 🐝, text: A steady hum. It is the last safe sound for miles., then: {calm: 2}}
      - {roll: 10-12, name: Furrows, art: 🟫, text: The plough struck metal here and went round., then: {loot: 1}}
    encounters:
      - roll: 2-4
        kind: hazard
        name: The funeral
        art: ⚰️
        text: The last party is coming home along this lane, at a walk. There is no getting by.
        choices:
          - {label: Take off your hats, art: 🎩, delay: true, text: You count the boxes. One is missing.}
      - roll: 2-4
        kind: hazard
        name: The drove
        art: 🐑
        text: Two thousand sheep, hedge to hedge, all leaving the place that you are going to.
        choices:
          - {label: Let them pass, art: 🐑, delay: true, calm: 1, text: The drovers do not meet your eye.}
      - roll: 2-4
        kind: hazard
        name: The constable
        art: 👮
        text: “Papers.” He reads them twice. Then he starts on your packs, one buckle at a time.
        choices:
          - {label: Stand and wait, art: ⏳, delay: true, text: He finds nothing. It takes him until dark.}
      - roll: 2-4
        kind: hazard
        name: Rick fire
        art: 🔥
        text: A winter’s hay is burning, and the wind is toward the cottages. A bucket is put in your hand.
        choices:
          - {label: Join the line, art: 🪣, delay: true, text: The cottages stand. The day is gone.}
      - roll: 5-6
        kind: hazard
        name: The ford is up
        art: 🌊
        text: Brown water, fast and loud. The marker post goes under while you watch.
        choices:
          - label: Wade it
            art: 🥾
            hazard:
              bad: {delay: true, stress: 2, text: "You pull {name} out two fields downstream."}
              mixed: {delay: true, text: "{name} gets over. The packs do not, until dusk."}
              good: {text: "{name} finds the stones by feel."}
          - {label: Wait for it to drop, art: ⏳, delay: true, calm: 2, text: An inch an hour.}
      - roll: 5-6
        kind: hazard
        name: The bull
        art: 🐂
        text: Eighty paces to the far gate. He has stopped grazing.
        choices:
          - label: Run
            art: 🏃
            hazard:
              attribute: DEF
              bad: {harm: 2, delay: true, text: "{name} reaches a tree, and stays up it."}
              mixed: {stress: 2, text: "The gate shakes behind {name}."}
              good: {loot: 1, text: "{name} snatches up what the last runner dropped."}
          - {label: Crawl the ditch, art: 🐌, stress: 2, text: He keeps pace with you the whole way.}
      - roll: 5-6
        kind: hazard
        name: Rotten bridge
        art: 🌉
        text: Five planks left out of twelve. The next bridge is half a day upstream.
        choices:
          - label: Cross
            art: 🦶
            hazard:
              attribute: DEF
              bad: {delay: true, harm: 1, text: "Four planks, after {name}. The rest of you go round."}
              mixed: {stress: 2, text: "It sags under {name}, and holds."}
              good: {text: "{name} treads only on the nails."}
          - {label: Go upstream, art: ↪️, delay: true, calm: 1}
      - roll: 5-6
        kind: hazard
        name: Loose dogs
        art: 🐕
        text: The farm is empty and the chains are broken. Six dogs get up from the yard together.
        choices:
          - label: Walk. Do not run
            art: 🚶
            hazard:
              bad: {harm: 2, delay: true, text: "{name} runs. You spend the day on the barn roof."}
              mixed: {stress: 2, text: "A nose touches {name}’s hand, and withdraws."}
              good: {loot: 1, text: "They only wanted water. {name} finds more than a bucket."}
          - {label: Throw them your dinner, art: 🍖, stress: 2, text: It buys you a hundred yards.}
      - roll: 5-6
        kind: hazard
        name: Hail
        art: 🌩️
        text: The light goes green. The first stone splits a turnip, and there is no roof in sight.
        choices:
          - label: Keep walking
            art: 🎒
            hazard:
              bad: {harm: 2, delay: true, text: "One catches {name} behind the ear."}
              mixed: {stress: 1, everyone: true, text: "{name} sets the pace, pack held overhead."}
              good: {text: "{name} finds the edge of the storm."}
          - {label: Lie under the hedge, art: 🌳, delay: true, calm: 2}
      - roll: 5-6
        kind: hazard
        name: Fever flag
        art: 🏴
        text: A black rag hangs at the village gate. The road runs straight through. Nobody is in the street.
        choices:
          - label: Hold your breath
            art: 😷
            hazard:
              bad: {delay: true, stress: 2, text: "{name} coughs at the far gate. They keep you overnight."}
              mixed: {stress: 2, text: "Every shutter has an eye at it. {name} does not look."}
              good: {text: "{name} has you through in ninety steps."}
          - {label: Go by the fields, art: ↪️, delay: true, calm: 1}
      - roll: 5-6
        kind: hazard
        name: The sinkhole
        art: 🕳
        text: >-
          The lane ends at a hole as wide as a barn. The hedge carries on, down the inside.
        choices:
          - label: Edge round it
            art: 👣
            hazard:
              bad:
                text: '{name} goes in with the verge. The rope is only just long enough.'
                delay: true
                harm: 1
              mixed:
                text: Halfway round, {name} looks down. Someone has lit a lamp.
                stress: 2
              good: {text: '{name} keeps one hand in the hedge, and does not look.'}
              attribute: DEF
          - label: Find another lane
            art: 🧭
            text: Behind you, another yard of this one lets go.
            delay: true
            calm: 1
      - roll: 7-8
        kind: bargain
        name: Stuck cart
        art: 🛞
        text: A carter is in the mud to her axles, with all that she owns. She keeps looking behind her.
        choices:
          - {label: Push, art: 💪, stress: 1, loot: 1, text: She presses something on you and whips up the horse.}
          - {label: Walk on, art: 👋, text: You hear the wheel spin for a long time.}
      - roll: 7-8
        kind: bargain
        name: The post rider
        art: 🏇
        text: “I went as far as I’m paid to.” He holds out the letters that he did not deliver.
        choices:
          - {label: Take them, art: ✉️, stress: 1, omen: 2, text: He tells you which roads he would not ride.}
          - {label: Refuse, art: ✋, text: He drops them in the ditch.}
      - roll: 7-8
        kind: bargain
        name: The only one back
        art: 🧑‍🦯
        text: He sits on a milestone with one boot on. “We had a round in hand,” he says. “We had a whole round.”
        choices:
          - {label: Hear it all, art: 👂, stress: 2, omen: 3, text: You will not make that mistake. There are others.}
          - {label: Give him water, art: 💧, calm: 1, text: He holds the cup in both hands.}
      - roll: 7-8
        kind: bargain
        name: The gravedigger
        art: 👷
        text: She is digging ahead of need. She looks you over, and lengthens one by a few inches.
        choices:
          - {label: Take a spade, art: ⛏️, stress: 1, loot: 1, text: "Four feet down, it rings. Finders keep."}
          - {label: Say that you will be back, art: 👋, text: She says that is the idea.}
      - roll: 7-8
        kind: bargain
        name: A child at a gate
        art: 🧒
        text: “My brother went that way. If you see a red scarf.” She has brought all that she has to pay you.
        choices:
          - {label: Take it and promise, art: 🤝, stress: 1, loot: 1, text: It weighs more than it should.}
          - {label: Promise for nothing, art: 🧣, omen: 1, text: She shows you the gap that he used.}
      - roll: 7-8
        kind: bargain
        name: The mapmaker
        art: 🧑‍🎨
        text: Her sheet is blank past the next hedge. “Hold the chain for an hour. I’ll tell you why I stopped there.”
        choices:
          - {label: Hold the chain, art: ⛓️, stress: 1, omen: 2, text: She says it quietly.}
          - {label: Keep your hour, art: 🚶, text: She writes down your names and the time.}
      - roll: 7-8
        kind: bargain
        name: A ewe in the wire
        art: 🪤
        text: The snare was set for something much larger. The shepherd cannot open it alone.
        choices:
          - {label: Force the jaws, art: 💪, stress: 1, loot: 1, text: He pays. He will not say who set it.}
          - {label: Look for more snares, art: 👀, omen: 1, text: There are nine. All face outward.}
      - roll: 7-8
        kind: bargain
        name: The bookmaker
        art: 🤵
        text: He has a stool where the road ends. “Three to one against the lot of you. Care to hear why?”
        choices:
          - {label: Ask why, art: 👂, stress: 1, omen: 2, text: His reasons are good. You mend two of them.}
          - {label: Back yourselves, art: 🪙, calm: 1, text: It helps to have said it aloud.}
      - roll: 9-10
        kind: rest
        name: The last house
        art: 🏠
        text: A woman sets out bowls without asking how many you are. She has done this before.
        choices:
          - {label: Eat standing, art: 🍞, calm: 1, heal: 1, text: She wraps the rest.}
          - {label: Stay the night, art: 🛏️, heal: 3, calm: 4, delay: true, text: She bars the door twice.}
      - roll: 9-10
        kind: rest
        name: One lark
        art: 🐦
        text: It goes up and up over the barley. For a mile, nobody counts anything.
        choices:
          - {label: Walk easy, art: ☀️, calm: 2}
          - {label: Use the quiet to plan, art: 🗺️, omen: 1}
      - roll: 9-10
        kind: rest
        name: The forge
        art: 🧑‍🏭
        text: The smith sees your boots and puts down his work. “Not in those. Sit.”
        choices:
          - {label: New nails, art: 🥾, heal: 1, calm: 1, text: He takes no money. Bring them back worn.}
          - {label: Sleep by the coals, art: 🔥, heal: 3, calm: 4, delay: true, text: You dream of nothing.}
      - roll: 9-10
        kind: rest
        name: Mill race
        art: 💦
        text: Clear water over clean stones. Further on, you will not be able to say that.
        choices:
          - {label: Wash your cuts, art: 🩹, heal: 2}
          - {label: Drink deep, art: 💧, calm: 2}
      - roll: 9-10
        kind: rest
        name: Reapers at noon
        art: 🧑‍🌾
        text: They make room in the shade and pass the jug. Nobody asks where you are going.
        choices:
          - {label: One swallow, art: 🥛, calm: 2, text: One of them touches your pack for luck. Hers or yours.}
          - {label: Shut your eyes, art: 😴, heal: 3, calm: 4, delay: true, text: You wake to stubble and stars.}
      - roll: 9-10
        kind: rest
        name: Evening bell
        art: 🔔
        text: They ring it at dusk for anyone still out. It carries further than you would think.
        choices:
          - {label: Stop and listen, art: 👂, calm: 2}
          - {label: Take a bearing on it, art: 🧭, omen: 1}
      - roll: 9-10
        kind: rest
        name: The bonesetter
        art: 🧑‍⚕️
        text: She keeps a tent beside this road. “I prefer to see people before,” she says. “For comparison.”
        choices:
          - {label: A quick look, art: 🩹, heal: 2, calm: 1}
          - {label: A thorough one, art: ⛺, heal: 5, calm: 2, delay: true, text: It hurts. Then it stops.}
      - roll: 11-12
        kind: find
        name: The scarecrow
        art: 🧥
        text: It wears an explorer’s coat. The pockets are still buttoned.
        choices:
          - {label: Unbutton them, art: 🧤, loot: 1, text: The crows watch you do it.}
          - {label: Read the lining, art: 🗺️, omen: 2, text: A route is stitched there. It stops short.}
      - roll: 11-12
        kind: find
        name: A saddled horse
        art: 🐴
        text: It comes out of the wild at a walk, reins trailing. The saddle is cold.
        choices:
          - {label: Load it and go, art: 🐎, stride: true, text: It carries your packs two miles. Then it will not.}
          - {label: Lead it to the farm, art: 🎁, loot: 1, prize: cowbell, text: They know the horse. They pay in silence.}
      - roll: 11-12
        kind: find
        name: The cache
        art: 📦
        text: Three flat stones, and a note under the top one. If we are not back by harvest, it is yours.
        choices:
          - {label: Lift the stones, art: 🪨, loot: 1, text: Harvest was two years ago.}
          - {label: Read the other side, art: 📝, omen: 2, text: It lists what they were afraid of.}
      - roll: 11-12
        kind: find
        name: Jackdaws
        art: 🐦‍⬛
        text: They fly in from the wild country with bright things, and drop them down a dead chimney.
        choices:
          - {label: Reach up the flue, art: 🫳, loot: 1, text: "Soot, sticks, and then a hard edge."}
          - {label: Watch where they will not fly, art: 👀, omen: 2}
      - roll: 11-12
        kind: find
        name: The smugglers’ lane
        art: 🌿
        text: A hedge swings open on a hinge. Behind it is a sunken track, dry and straight.
        choices:
          - {label: Take the track, art: 💨, stride: true, text: You meet nobody. You are meant to think so.}
          - {label: Search the bank, art: 🔦, loot: 1, text: They will count it tonight.}
      - roll: 11-12
        kind: find
        name: After the flood
        art: 🪵
        text: The river has dropped. It has left a line of wreckage from somewhere further in.
        choices:
          - {label: Pick through it, art: 🫳, loot: 1, text: A door. A cradle. This.}
          - {label: Study the tooth marks, art: 🦷, omen: 2, text: Now you know how high to climb.}
      - roll: 11-12
        kind: find
        name: The hanging pack
        art: 🎒
        text: It is tied high in an ash tree, out of reach of animals. Moss has grown over the knot.
        choices:
          - {label: Cut it down, art: 🔪, loot: 1}
          - {label: Look from up there, art: 🌳, omen: 2, text: You see the smoke that they saw.}
      - roll: 11-12
        kind: find
        name: An empty hay wagon
        art: 🌾
        text: The driver is going your way, fast, and does not want to be alone on this stretch.
        choices:
          - {label: Climb on, art: 💨, stride: true, text: He does not slow down to let you off.}
          - {label: Sell him a lantern, art: 🏮, loot: 1, text: He does not haggle.}

creatures:
  # The wood
  boar:
    {name: Bristle Boar, art: 🐗, health: 3, harm: 3, loot: 1, text: There is a spearhead in its shoulder. It healed.,
     strikes: ["The boar goes through {name} like a gate.", "A tusk opens {name}’s boot.", "The boar turns faster than {name} does."],
     called: the boar, falls: The boar runs on ten yards and drops.}
  wolf:
    {name: Thin Wolf, art: 🐺, health: 2, harm: 3, target: most-harmed, text: It has already picked out who is limping.,
     strikes: ["The wolf takes {name} by the calf.", "No growl. It just has {name}’s wrist.", "The wolf pulls {name} down."],
     called: the wolf, falls: The wolf drags itself into the fern.}
  bandit:
    {name: Masked Bandit, art: 🦝, health: 2, harm: 2, loot: 1, steals: true, text: Small hands. It knows how buckles work.,
     strikes: ["The bandit is up {name}’s back and down again.", "{name} watches the wrong hand."],
     called: the bandit, falls: The bandit drops its sack and bolts.}
  hornets:
    {name: Hornet Cloud, art: 🐝, health: 1, harm: 1, target: everyone, text: You feel the note in your teeth.,
     strikes: ["They get inside {name}’s collar.", "One finds {name}’s eyelid.", "{name} swats one. Ten answer."],
     called: the swarm, falls: The swarm thins and lifts away.}
  bear:
    {name: Woken Bear, art: 🐻, health: 4, harm: 4, loot: 1, finer: 1, text: It has not eaten since autumn.,
     strikes: ["One paw. {name} lands some way off.", "The bear leans, and {name}’s ribs creak."],
     called: the bear, falls: The bear backs off. Then it is gone.}

  # The fen
  adder:
    {name: Fen Adder, art: 🐍, health: 1, harm: 3, text: The colour of every stick here.,
     strikes: ["Two small holes above {name}’s boot.", "{name} never sees the adder move.", "The adder hangs from {name}’s sleeve."],
     called: the adder, falls: The adder knots once and lies still.}
  snapper:
    {name: Old Snapper, art: 🐊, health: 3, harm: 4, loot: 1, finer: 1, text: Moss grows on him. He is in no hurry.,
     strikes: ["The tail takes {name}’s legs away.", "Snapper has {name} under for a count of five.", "The jaws shut on {name}’s pack, and roll."],
     called: Snapper, falls: Snapper coughs up his takings and sinks.}
  bat:
    {name: Mire Bat, art: 🦇, health: 1, harm: 2, target: bystander, text: It goes for whoever is looking elsewhere.,
     strikes: ["Wet wings close over {name}’s face.", "{name} feels it only afterward.", "The bat rakes {name}’s scalp."],
     called: the bat, falls: The bat hits the water.}
  toad:
    {name: Toad Baron, art: 🐸, health: 2, harm: 2, loot: 1, waits: true, text: He lets the others tire you.,
     strikes: ["The tongue drags {name} through the mud.", "{name} touches his skin. It burns."],
     called: the Baron, falls: The Baron slides off his seat.}
  pike:
    {name: Walking Pike, art: 🐟, health: 2, harm: 3, loot: 1, text: The bank is no protection.,
     strikes: ["The pike’s teeth point inward. {name} pulls anyway.", "It comes out of the shallows at {name}’s knee.", "The pike shakes {name} by the elbow."],
     called: the pike, falls: The pike gapes on the mud.}

  # The crags
  ram:
    {name: Toll Ram, art: 🐏, health: 2, harm: 3, loot: 1, text: It has never stepped aside.,
     strikes: ["The ram puts {name} into the cliff.", "{name} goes over the edge, as far as the elbows."],
     called: the ram, falls: The ram’s knees go.}
  eagle:
    {name: Hoarding Eagle, art: 🦅, health: 2, harm: 3, loot: 1, finer: 1, flees: true, text: You will get one swing.,
     strikes: ["Talons meet in {name}’s shoulder.", "A wing hits {name} like a plank."],
     called: the eagle, falls: The eagle lets go and falls away.}
  lynx:
    {name: Scree Lynx, art: 🐆, health: 2, harm: 4, text: You looked straight at it twice.,
     strikes: ["The lynx drops on {name} from above.", "Four lines open on {name}’s arm."],
     called: the lynx, falls: The lynx is rock again.}
  troll:
    {name: Ledge Troll, art: 🧌, health: 4, harm: 4, loot: 2, text: He throws things down and collects them later.,
     strikes: ["The troll picks {name} up, and lets go.", "A stone bursts beside {name}’s head."],
     called: the troll, falls: The troll steps back. There is no back.}
  marmot:
    {name: Sentry Marmot, art: 🐿️, health: 1, harm: 2, text: It tells the others where you are.,
     strikes: ["It bites {name} to the knuckle.", "A whistle, and rocks come down on {name}."],
     called: the marmot, falls: The whistling stops.}

  # The ruins
  guard:
    {name: Bone Guard, art: 💀, health: 2, harm: 4, loot: 1, text: Nobody has told him to stand down.,
     strikes: ["The drill is old. It works on {name}.", "A rusted halberd hooks {name}.", "The guard does not tire. {name} does."],
     called: the guard, falls: The armour stands a moment longer.}
  ghost:
    {name: Sighing Lady, art: 👻, health: 2, harm: 4, loot: 1, frightens: true, target: most-stressed, text: She knows who is nearest to breaking.,
     strikes: ["She speaks in the voice of {name}’s mother.", "She shows {name} the boat, leaving."],
     called: the Lady, falls: The room is only a room.}
  statue:
    {name: Stone Butler, art: 🗿, health: 4, harm: 5, loot: 2, text: The floor cracks where he walks.,
     strikes: ["A stone hand closes on {name}’s shoulder.", "He shows {name} the door. It is shut."],
     called: the butler, falls: A crack runs from collar to heel.}
  spider:
    {name: Curtain Spider, art: 🕷️, health: 2, harm: 3, turns: 2, text: It is as wide as the window.,
     strikes: ["A thread lifts {name} off the floor.", "{name}’s arm goes cold to the neck."],
     called: the spider, falls: The legs fold inward.}
  rat:
    {name: Library Rat, art: 🐀, health: 1, harm: 3, text: It has never learnt to fear people.,
     strikes: ["The rat goes up {name}’s sleeve.", "It bites through {name}’s glove."],
     called: the rat, falls: The rat runs for the wainscot.}

  # The cinders
  salamander:
    {name: Salamander, art: 🦎, health: 2, harm: 4, loot: 1, text: The rock softens where it stands.,
     strikes: ["It only brushes {name}. That is enough.", "{name}’s coat catches.", "It spits. {name}’s buckle runs."],
     called: the salamander, falls: The salamander dulls to grey.}
  scorpion:
    {name: Glass Scorpion, art: 🦂, health: 1, harm: 5, text: You can watch the venom rise.,
     strikes: ["The sting snaps off in {name}.", "{name} looks right through it, and steps."],
     called: the scorpion, falls: It shatters.}
  imp:
    {name: Stoker Imp, art: 👹, health: 3, harm: 4, loot: 1, text: It is judging how long you would burn.,
     strikes: ["The flat of a red shovel meets {name}.", "The imp flings coals in {name}’s face."],
     called: the imp, falls: The imp goes out.}
  wyrm:
    {name: Cinder Wyrm, art: 🐉, health: 5, harm: 3, loot: 2, finer: 1, target: everyone, text: The wind is all going toward it. It is breathing in.,
     strikes: ["The fire finds {name}.", "{name}’s rock is not wide enough.", "The tail sweeps {name} aside.", "{name} breathes at the wrong moment."],
     called: the wyrm, falls: The wyrm pours itself down a vent.}

  # Met only at the end of a thread
  vane:
    {name: Captain Vane, art: 🦹, health: 3, harm: 3, loot: 1, prize: charter, text: She has never come second.,
     strikes: ["Vane cuts {name} exactly as deep as she meant to.", "Vane kicks {name}’s knee out."],
     called: Vane, falls: Vane looks at her empty hand. She bows an inch.}
  hireling:
    {name: Hired Blade, art: 💂, health: 1, harm: 2, text: He was not told that there would be fighting.,
     strikes: ["He swings with his eyes shut, and hits {name}.", "He gets {name} with the hilt."],
     called: the hired blade, falls: He is not paid enough. He runs.}
  corvin:
    {name: Mr Corvin, art: 🕵️, health: 2, harm: 3, loot: 1, prize: reliquary, steals: true, text: He has never dug for anything.,
     strikes: ["Corvin begs {name}’s pardon. It is already done.", "The cane is a sword. {name} learns it late."],
     called: Corvin, falls: Corvin leaves his coat in your hands.}
  greycoat:
    {name: Greycoat, art: 🐺, health: 4, harm: 3, loot: 1, prize: collar, text: One ear. Forty sheep. Two shepherds.,
     strikes: ["Greycoat was never where {name} thought.", "She bowls {name} over and is away again."],
     called: Greycoat, falls: The collar breaks. She stands a moment and trots off.}
  hound:
    {name: Brass Hound, art: 🤖, health: 3, harm: 3, loot: 1, prize: mainspring, text: It was told to fetch. Nobody said what.,
     strikes: ["Brass jaws ratchet shut on {name}.", "It drags {name} six feet toward its master."],
     called: the hound, falls: The ticking slows. The tail goes last.}

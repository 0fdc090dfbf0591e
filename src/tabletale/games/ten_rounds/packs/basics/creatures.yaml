creatures:
  # The wood
  boar: {name: Bristle Boar, art: 🐗, health: 3, harm: 3, loot: 1, text: "Has one idea, and it is you."}
  wolf: {name: Thin Wolf, art: 🐺, health: 2, harm: 3, target: most-harmed, text: Can smell a limp from a mile off.}
  bandit: {name: Masked Bandit, art: 🦝, health: 2, harm: 2, loot: 1, steals: true, text: Washes everything that it steals.}
  hornets: {name: Hornet Cloud, art: 🐝, health: 1, harm: 1, target: everyone, text: There is plenty to go round.}
  bear: {name: Woken Bear, art: 🐻, health: 4, harm: 4, loot: 1, finer: 1, text: It had five more weeks to go.}

  # The fen
  adder: {name: Fen Adder, art: 🐍, health: 1, harm: 3, text: Looks just like a handy stick.}
  snapper: {name: Old Snapper, art: 🐊, health: 3, harm: 4, loot: 1, finer: 1, text: Rattles when he walks.}
  bat: {name: Mire Bat, art: 🦇, health: 1, harm: 2, target: bystander, text: Prefers people who are not looking.}
  toad: {name: Toad Baron, art: 🐸, health: 2, harm: 2, loot: 1, waits: true, text: Has people to do that for him.}
  pike: {name: Walking Pike, art: 🐟, health: 2, harm: 3, loot: 1, text: Nobody has told it that it can’t.}

  # The crags
  ram: {name: Toll Ram, art: 🐏, health: 2, harm: 3, loot: 1, text: Takes payment in ribs.}
  eagle: {name: Hoarding Eagle, art: 🦅, health: 2, harm: 3, loot: 1, finer: 1, flees: true, text: You get one swing.}
  lynx: {name: Scree Lynx, art: 🐆, health: 2, harm: 4, text: Was that rock a moment ago.}
  troll: {name: Ledge Troll, art: 🧌, health: 4, harm: 4, loot: 2, text: Could not afford a bridge.}
  marmot: {name: Sentry Marmot, art: 🐿️, health: 1, harm: 2, text: "Small, loud and very well connected."}

  # The ruins
  guard: {name: Bone Guard, art: 💀, health: 2, harm: 4, loot: 1, text: Still waiting for the next shift.}
  ghost: {name: Sighing Lady, art: 👻, health: 2, harm: 4, loot: 1, frightens: true, target: most-stressed, text: "Not angry, just disappointed."}
  statue: {name: Stone Butler, art: 🗿, health: 4, harm: 5, loot: 2, text: Will see you out.}
  spider: {name: Curtain Spider, art: 🕷️, health: 2, harm: 3, turns: 2, text: Has legs enough for two turns.}
  rat: {name: Library Rat, art: 🐀, health: 1, harm: 3, text: Has eaten eleven books on fencing.}

  # The cinders
  salamander: {name: Salamander, art: 🦎, health: 2, harm: 4, loot: 1, text: Leaves little scorched footprints on people.}
  scorpion: {name: Glass Scorpion, art: 🦂, health: 1, harm: 5, text: "You can see the venom coming, which is no help."}
  imp: {name: Stoker Imp, art: 👹, health: 3, harm: 4, loot: 1, text: Paid by the shovelful. You look like about six.}
  wyrm: {name: Cinder Wyrm, art: 🐉, health: 5, harm: 3, loot: 2, finer: 1, target: everyone, text: Breathes out more than it breathes in.}

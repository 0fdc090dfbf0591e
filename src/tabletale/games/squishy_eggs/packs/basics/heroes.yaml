classes:
  warrior:
    name: Warrior
    art: ⚔️
    text: Big, brave and hard to knock over. Walks up close and hits hard.
    movement: 4
    health: 13
    items: [rusty-sword]
    good_at: strength
  rogue:
    name: Rogue
    art: 🏹
    text: Quick feet and clever fingers. Shoots from far away.
    movement: 6
    health: 8
    items: [wooden-crossbow]
    good_at: dexterity
  wizard:
    name: Wizard
    art: 🪄
    text: Knows a lot and bruises easily. One spell can hit a whole crowd.
    movement: 5
    health: 6
    items: [old-mace, ring-of-fire]
    good_at: intelligence

heroes:
  bramble: {name: Bramble, art: 🐻, class: warrior, story: "Once hugged a tree so hard that it squeaked."}
  pip: {name: Pip, art: 🦊, class: rogue, story: "Can open any biscuit tin without a sound."}
  juniper: {name: Juniper, art: 🧙, class: wizard, story: "Top of the class at wizard school, until it turned into soup."}
  tusk: {name: Tusk, art: 🐗, class: warrior, story: "Afraid of nothing at all, except baths."}
  mittens: {name: Mittens, art: 🐱, class: rogue, story: "Always lands on her feet, or on somebody else's."}
  hoot: {name: Hoot, art: 🦉, class: wizard, story: "Has read every book in the library, and eaten only one."}
  marigold: {name: Marigold, art: 🦁, class: warrior, story: "Roars so loudly that she has to practise in a field."}
  radish: {name: Radish, art: 🐰, class: rogue, story: "Has ninety-nine sisters, and is first to breakfast every day."}
  twinkle: {name: Twinkle, art: 🦄, class: wizard, story: "Sneezes glitter. It gets into everything."}
  dumpling: {name: Dumpling, art: 🐼, class: warrior, story: "Wins most battles by sitting down on them."}
  bandit: {name: Bandit, art: 🦝, class: rogue, story: "Was born with the mask, and is tired of being asked."}
  crumb: {name: Crumb, art: 🐭, class: wizard, story: "The smallest wizard in the world, with the biggest plans."}

portraits: [🐶, 🐯, 🐨, 🐷, 🐮, 🐵, 🐺, 🐹, 🐲, 🦖, 🐙, 🦋, 🦒, 🦓, 🦥, 🤖, 👽, 🧚, 🧜, 🧝🏾, 🥷, 👸🏽, 🤴🏿, 🦸🏻]

turns: 16
map:
  - .  .  .  🌲 .  .  .
  - .  🌳 .  .  .  🌲 .
  - .  .  .  .  🪨 .  .
  - 🌲 .  .  .  .  .  🌳
  - .  .  🌳 .  .  .  .
  - .  .  .  .  🌲 .  .
  - .  🪨 .  .  .  .  .
truffles:
  - name: the Knobbly Beauty
    art: 🍄
    text: It smells like a wet sock that has been to a wedding. Perfect.
  - name: the Shy One
    art: 🥔
    text: It was pretending to be a potato, and very nearly got away with it.
  - name: the Grand Old Whiffer
    art: 🌰
    text: Three fields away, a cow wakes up and says, “Good gracious.”
junk:
  - {name: a boot, art: 🥾, text: "A family of beetles asks you to knock next time."}
  - {name: a worm, art: 🪱, text: "It was in the bath. You both scream."}
  - {name: a chest of gold, art: 💰, text: "You cannot eat it. You put it back."}
  - {name: a key, art: 🗝️, text: "So that is why the farmer has been climbing in at the window."}
  - {name: a turnip, art: 🥬, text: "It looks at you. You look at it. Not tonight."}
  - {name: a dinosaur’s toe, art: 🦴, text: "You decide not to dig up the rest."}
  - {name: a squirrel’s savings, art: 🐿️, text: "She had forgotten where they were, and cries a little."}
  - {name: a trumpet, art: 🎺, text: "Somebody buried this for a reason."}

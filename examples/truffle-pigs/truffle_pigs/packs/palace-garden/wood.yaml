turns: 17
map:
  - .  .  .  .  .  .  .
  - .  🌹 🌹 .  🌷 🌷 .
  - .  🌹 .  .  .  🌷 .
  - .  🌹 .  .  .  🌷 .
  - .  .  .  ⛲ .  .  .
  - .  🌻 .  .  .  🌹 .
  - .  🌻 .  .  .  🌹 .
  - .  🌻 🌻 .  🌹 🌹 .
  - .  .  .  .  .  .  .
truffles:
  - name: the Royal Lump
    art: 🍄
    text: It has its own small cushion. You eat that too.
  - name: the Second in Line
    art: 🥔
    text: It has been waiting for sixty years, and is delighted to be asked.
  - name: the Crown Jewel
    art: 👑
    text: The Queen leans out of a window. “Is there enough for one more?” she whispers.
junk:
  - {name: a golf ball, art: ⛳, text: "The King will say that it went in."}
  - {name: a spoon, art: 🥄, text: "It is solid silver, and somebody has been digging a way out with it."}
  - {name: a glass slipper, art: 👠, text: "It fits! You tell no one."}
  - {name: the Prince’s sprouts, art: 🥦, text: "There are years and years of them."}
  - {name: a frog, art: 🐸, text: "He shuts his eyes hopefully. You fill the hole in."}
  - {name: the water main, art: 💦, text: "The palace now has two fountains."}
  - {name: a sleeping guard, art: 💂, text: "You tuck him back in."}

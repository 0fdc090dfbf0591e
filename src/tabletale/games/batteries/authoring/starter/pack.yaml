game: batteries
id: starter
name: Our mission
blurb: The remote control is under the sofa, and something is guarding it.
art: 🛋️
uses: [parts]

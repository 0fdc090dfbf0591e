game: pocket-odyssey
id: starter
name: Our quest
blurb: Somebody has made off with the biscuit tin.
art: 🍪
uses: [box]

game: pocket-odyssey
id: dealt-quest
name: A quest from the cards
blurb: One villain, one missing prize, and three events that are never the same twice.
art: 🗺️
uses: [box]

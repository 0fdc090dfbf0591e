game: ten-rounds
id: starter
name: Our island
blurb: A small island with a wood in the middle, and something in the wood.
art: 🏝️
uses: [basics]

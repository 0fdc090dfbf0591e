game: ten-rounds
id: kings-ruin
name: King’s Ruin
blurb: A dead city behind a wall of mountains. Richer, and still guarded.
art: 🏛️
order: 2
uses: [basics]

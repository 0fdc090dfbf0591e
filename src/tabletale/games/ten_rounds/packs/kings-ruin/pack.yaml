game: ten-rounds
id: kings-ruin
name: King’s Ruin
blurb: A dead city behind a wall of mountains. Richer, and the staff never left.
art: 🏛️
order: 2
uses: [basics]

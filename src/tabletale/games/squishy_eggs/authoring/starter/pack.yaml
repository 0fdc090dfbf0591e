game: squishy-eggs
id: starter
name: Our chapter
blurb: Something is rustling at the bottom of the garden.
art: 🏡
uses: [basics]

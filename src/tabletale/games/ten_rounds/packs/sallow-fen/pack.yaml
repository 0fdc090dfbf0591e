game: ten-rounds
id: sallow-fen
name: Sallow Fen
blurb: Woods, water and a few crags. The place to learn how far is too far.
art: 🪷
order: 1
uses: [basics]

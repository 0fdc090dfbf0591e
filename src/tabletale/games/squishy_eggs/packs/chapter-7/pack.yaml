game: squishy-eggs
id: chapter-7
name: "Chapter 7: The Quiet Tower"
blurb: >-
  At the top of the tower is a very tired swan, and an egg that has never made a sound. Bring Hush home.
art: 🦢
order: 7
uses: [basics]

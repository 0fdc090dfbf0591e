game: squishy-eggs
id: chapter-4
name: "Chapter 4: Bathwater Bay"
blurb: There was a fourth egg! It bounced all the way to the sea, and now the sea has lost its splash.
art: 🦑
order: 4
uses: [basics]

game: squishy-eggs
id: chapter-5
name: "Chapter 5: The Unfunny Fair"
blurb: The swan has been to the funfair, and put all the laughs in a jar. Giggle is not having that.
art: 🎪
order: 5
uses: [basics]

game: squishy-eggs
id: chapter-2
name: "Chapter 2: Mount Kettle"
blurb: The mountain has gone off the boil and the eggs are getting cold. Why does the snow taste of vanilla?
art: 🐧
order: 2
uses: [basics]

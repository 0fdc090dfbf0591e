game: squishy-eggs
id: chapter-3
name: "Chapter 3: The Top of the Sky"
blurb: Up in the clouds, somebody very big has been crying for weeks. It is time to take the eggs home.
art: 🌈
order: 3
uses: [basics]

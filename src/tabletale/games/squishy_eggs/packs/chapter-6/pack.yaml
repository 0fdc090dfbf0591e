game: squishy-eggs
id: chapter-6
name: "Chapter 6: The Snoring Sands"
blurb: Hic has lost his hiccup, and a very old dinosaur has lost her snore. Nobody is getting any sleep.
art: 🦕
order: 6
uses: [basics]

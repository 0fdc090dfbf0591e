game: squishy-eggs
id: chapter-1
name: "Chapter 1: Puddlewick Marsh"
blurb: Three squishy eggs fell out of the sky, and now somebody has pinched them. Follow the hiccups.
art: 🐸
order: 1
uses: [basics]

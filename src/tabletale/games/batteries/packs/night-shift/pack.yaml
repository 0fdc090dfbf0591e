game: batteries
id: night-shift
name: The Night Shift
blurb: Wake up in a scrapyard, and get out before the morning melt. Start here.
art: 🌙
order: 1
uses: [parts]

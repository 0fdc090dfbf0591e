game: truffle-pigs
id: palace-garden
name: The Palace Garden
blurb: The hedges get in the way, and so does the Queen.
art: 👑
order: 2
uses: [herd]

game: truffle-pigs
id: bramble-wood
name: Bramble Wood
blurb: Three truffles, one night, and turnips for whoever fails.
art: 🍄
order: 1
uses: [herd]

game: ten-rounds
id: uncharted
name: Uncharted
blurb: A fresh island, dealt for this expedition alone.
art: 🧭
order: 4
uses: [basics]

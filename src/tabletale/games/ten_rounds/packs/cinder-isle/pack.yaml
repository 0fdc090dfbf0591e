game: ten-rounds
id: cinder-isle
name: Cinder Isle
blurb: The best loot there is, round a live volcano. Bring veterans.
art: 🌋
order: 3
uses: [basics]

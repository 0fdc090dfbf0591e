game: batteries
id: high-tide
name: High Tide
blurb: Rescue a fortune teller from a sinking pier. Leave your wheels at home.
art: 🌊
order: 2
uses: [parts]

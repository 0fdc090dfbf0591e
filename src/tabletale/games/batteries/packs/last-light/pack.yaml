game: batteries
id: last-light
name: The Last Light
blurb: Cross a frozen bay and light the lamp that calls lost robots home.
art: 🏮
order: 5
uses: [parts]

game: robit-riddle
id: starter
name: Our book
blurb: Something under the bed is going boing.
art: 📖
uses: [box]

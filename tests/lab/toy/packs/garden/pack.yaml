game: snail-race
id: garden
name: The Garden Path
art: 🐌

game: cookie-jar
id: pantry
name: The Pantry
order: 2

game: cookie-jar
id: kitchen
name: The Kitchen
order: 1

game: pocket-odyssey
id: box
name: The box
blurb: Every deck, for any quest to use.
library: true

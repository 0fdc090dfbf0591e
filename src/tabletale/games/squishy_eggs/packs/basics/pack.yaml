game: squishy-eggs
id: basics
name: Heroes and their things
blurb: The classes, heroes, items and sprites that every chapter shares.
library: true

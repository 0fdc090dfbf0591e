game: batteries
id: overdue
name: Overdue
blurb: Return a very late book to a very strict library. Quietly.
art: 📚
order: 4
uses: [parts]

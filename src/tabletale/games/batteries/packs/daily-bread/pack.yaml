game: batteries
id: daily-bread
name: Daily Bread
blurb: A bakery has been proving one loaf for nine years, and the air is all flour.
art: 🍞
order: 3
uses: [parts]

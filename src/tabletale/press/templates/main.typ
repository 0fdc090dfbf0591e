// Sets one run of pages, with the template that the run names.

#import "look.typ": *
#import "book.typ": book
#import "cards.typ": cards
#import "cover.typ": cover
#import "cutouts.typ": cutouts, drawing
#import "guide.typ": guide, notes, sheet
#import "picture_book.typ": picture-book
#import "rules.typ": rules

#set page(width: job.width * 1mm, height: job.height * 1mm, margin: (x: 16mm, top: 14mm, bottom: 20mm), footer: foot())
#set text(font: plain-font, size: 10pt, weight: 500, fill: ink, hyphenate: false)
#set par(leading: 0.58em, spacing: 0.95em)

// A run of letters that no line could hold, such as an address, may break anywhere.
// A short one tries a line of its own first.
#show regex("[^" + breakable + "]{20,}"): run => {
  let letters = run.text.clusters()
  if letters.len() < 50 { box(letters.map(box).join()) } else { letters.map(box).join() }
}

#show: body => if job.emoji.len() == 0 { body } else {
  let escaped(emoji) = emoji.codepoints().map(point => "\\x{" + str(point.to-unicode(), base: 16) + "}").join()
  let pattern = job.emoji.keys().sorted(key: emoji => -emoji.len()).map(escaped).join("|")
  show regex(pattern): emoji => box(width: 1.35em, height: 0.7em, place(
    center + horizon,
    picture(job.emoji.at(emoji.text), 1.45em),
  ))
  body
}

#(
  book: book,
  cards: cards,
  cover: cover,
  cutouts: cutouts,
  drawing: drawing,
  guide: guide,
  notes: notes,
  picture-book: picture-book,
  rules: rules,
  sheet: sheet,
).at(job.run.template)(job.run.data)

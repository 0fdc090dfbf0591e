// A storybook, two of its pages to a side: the picture and the story, and beside them what to do next.

#import "look.typ": *

#let width = job.width * 1mm - 32mm
#let half = (job.height * 1mm - 34mm - 4mm) / 2 - 0.1mm
#let inset = 4.5mm
#let mark(number) = label("page-" + number)

#let instruction(row) = block(spacing: 2.2mm, grid(
  columns: (7.5mm, 1fr),
  column-gutter: 1.8mm,
  align: horizon,
  picture(row.art, 7.5mm),
  text(size: 9pt, text(weight: 750, row.title) + if row.note != "" { "\n" + row.note }),
))

#let way(one, number) = block(
  width: 100%,
  spacing: 1.8mm,
  fill: wash(white),
  stroke: 0.7pt + rule-colour,
  radius: round,
  inset: 1.8mm,
  link(mark(number), grid(columns: (7.5mm, 1fr), column-gutter: 1.8mm, align: horizon, picture(one.art, 7.5mm), {
    text(size: 9.5pt, weight: 700, one.text)
    linebreak()
    titled("Turn to page " + number, size: 10.5pt, fill: accent)
  })),
)

#let head(entry) = grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  align: horizon,
  [#box(fill: wash(accent), stroke: 1pt + accent, radius: 5mm, inset: (x: 3mm, y: 2.6mm), titled(entry.number, size: 17pt, fill: reversed(accent)))#mark(entry.number)],
  par(leading: 0.35em, titled(entry.page.title, size: 17pt, fill: accent)),
)

#let story(page, size) = {
  set text(font: story-font, weight: 400, size: size)
  set par(spacing: 1.05em, leading: 0.55em)
  paragraphs(page.text)
}

#let onward(entry) = {
  let page = entry.page
  page.after.map(instruction).join()
  if page.ask != "" { block(above: 3.5mm, below: 2.6mm, sticky: true, par(leading: 0.4em, titled(page.ask, size: 11.5pt))) }
  page.links.zip(entry.exits).map(pair => way(..pair)).join()
  if page.links == () { align(center, block(above: 5mm, titled("The End", size: 20pt, fill: accent))) }
}

#let leaf = block.with(width: width, fill: wash(paper), stroke: 0.8pt + rule-colour, radius: round * 1.4, inset: inset, spacing: 4mm)

// It gives up its picture to stay on half a side. If that is not enough, it takes all the room that it needs.
#let story-page(entry) = context {
  let page = entry.page
  let (wide, narrow) = (width - 2 * inset - 69mm, 64mm)
  let room = half - 2 * inset
  let before = page.before.map(instruction).join()
  let right = before + onward(entry)
  let spare(size) = room - measure(head(entry) + story(page, size), width: wide).height - 4mm
  let size = (12.5pt, 11.5pt, 10.5pt).find(size => spare(size) > 40mm)
  if size == none { size = 10pt }
  if spare(size) < -3mm or measure(right, width: narrow).height > room {
    leaf(breakable: true, block(sticky: true, head(entry)) + before + story(page, 10.5pt) + onward(entry))
  } else {
    let tall = calc.min(spare(size), wide * 0.42)
    leaf(height: half, breakable: false, grid(
      columns: (wide, narrow),
      column-gutter: 5mm,
      rows: room,
      {
        head(entry)
        if page.picture != "" and tall > 18mm {
          block(above: 3mm, below: 3.5mm, scenery(page.picture, calc.min(wide, tall * 2.9), tall, radius: round))
        }
        story(page, size)
      },
      before + v(1fr) + onward(entry),
    ))
  }
}

#let book(one) = {
  set page(footer: foot(numbered: false))
  leaf(height: half, align(center + horizon, {
    if one.art != "" { scenery(one.art, 140mm, 57mm, radius: round) }
    block(spacing: 7mm, par(leading: 0.35em, titled(job.run.title, size: if job.run.title.len() < 60 { 30pt } else { 14pt }, fill: accent)))
    text(font: story-font, style: "italic", size: 11pt)[
      Begin at page #one.start, and read only the pages that you are sent to. No peeking!
    ]
  }))
  one.pages.map(story-page).join()
}

// A storybook, two of its pages to a side: the picture and the story, and beside them what to do next.

#import "look.typ": *

#let width = job.width * 1mm - 32mm
#let half = (job.height * 1mm - 34mm - 4mm) / 2 - 0.1mm
#let inset = 4.5mm
// A page may be set in another run, so links go by name and the binder joins them up.
#let name-of(number) = str(job.run.data.shelf) + "-" + number
#let mark(number) = place[#show heading: none; #heading(outlined: false, bookmarked: false)[]#label(name-of(number))]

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
  link("page:" + name-of(number), grid(columns: (7.5mm, 1fr), column-gutter: 1.8mm, align: horizon, picture(one.art, 7.5mm), {
    text(size: 9.5pt, weight: 700, one.text)
    linebreak()
    if one.note != "" { text(size: 8.5pt, one.note) + linebreak() }
    titled("Turn to page " + number, size: 10.5pt, fill: accent)
  })),
)

#let head(entry) = grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  align: horizon,
  [#mark(entry.number)#box(fill: wash(accent), stroke: 1pt + accent, radius: 5mm, inset: (x: 3mm, y: 2.6mm), titled(entry.number, size: 17pt, fill: reversed(accent)))],
  par(leading: 0.35em, titled(entry.page.title, size: 17pt, fill: accent)),
)

#let story(page, size) = {
  set text(font: story-font, weight: 400, size: size)
  set par(spacing: 1.05em, leading: 0.55em)
  paragraphs(page.text)
}

#let onward(entry, columns: 1) = {
  let page = entry.page
  page.after.map(instruction).join()
  if page.ask != "" { block(above: 3.5mm, below: 2.6mm, sticky: true, par(leading: 0.4em, titled(page.ask, size: 11.5pt))) }
  let ways = page.links.zip(entry.exits).map(pair => way(..pair))
  if ways == () {
    align(center, block(above: 5mm, titled("The End", size: 20pt, fill: accent)))
  } else {
    let blanks = ([],) * calc.max(0, columns - ways.len())
    block(above: 2.4mm, grid(columns: (1fr,) * columns, gutter: 1.8mm, ..blanks, ..ways))
  }
}

#let leaf = block.with(width: width, fill: wash(paper), stroke: 0.8pt + rule-colour, radius: round * 1.4, inset: inset, spacing: 4mm)

#let room = half - 2 * inset
#let type-sizes = (12.5pt, 11.5pt, 10.5pt)

// Where there is not room for all of it, it is the sky that goes.
#let scene(page, width, height) = if page.picture != "" and height > 18mm {
  let wide = calc.min(width, height * 3.4)
  let tall = calc.min(height, wide * 0.42)
  block(above: 3mm, below: 4mm, scenery(page.picture, wide, tall, radius: round, above: wide * 0.42 - tall))
}

// Each of these gives a page on half a side, or nothing if it does not fit there.

// The story beside what to do. The picture has what room is left.
#let side-by-side(entry) = {
  let page = entry.page
  let (wide, narrow) = (width - 2 * inset - 69mm, 64mm)
  let before = page.before.map(instruction).join()
  let spare(size) = room - measure(head(entry) + story(page, size), width: wide).height - 4mm
  let size = (type-sizes + (10pt,)).find(size => size == 10pt or spare(size) > 36mm)
  if spare(size) > -3mm and measure(before + onward(entry), width: narrow).height <= room {
    let left = head(entry) + scene(page, wide, spare(size)) + story(page, size)
    grid(columns: (wide, narrow), column-gutter: 5mm, rows: room, left, before + v(1fr) + onward(entry))
  }
}

#let all-across(entry, size, picture: none, gap: none) = {
  block(sticky: true, head(entry))
  picture
  entry.page.before.map(instruction).join()
  story(entry.page, size)
  gap
  onward(entry, columns: 2)
}

// The picture right across the top, where there is little to put beside it.
#let under-picture(entry) = {
  let wide = width - 2 * inset
  let spare(size) = room - measure(all-across(entry, size), width: wide).height - 6mm
  let size = type-sizes.find(size => spare(size) > 50mm)
  if size != none and entry.page.picture != "" {
    block(height: room, all-across(entry, size, picture: scene(entry.page, wide, calc.min(spare(size), 62mm)), gap: v(1fr)))
  }
}

#let without-picture(entry) = if measure(all-across(entry, 10pt), width: width - 2 * inset).height <= room {
  block(height: room, all-across(entry, 10pt, gap: v(1fr)))
}

// What is too long for half a side takes all the room that it needs, in one piece if a side holds it.
#let story-page(entry) = context {
  let little = entry.page.links.len() < 2 and entry.page.before == ()
  for way in (if little { (under-picture,) } else { () }) + (side-by-side, without-picture) {
    let laid-out = way(entry)
    if laid-out != none { return leaf(height: half, breakable: false, laid-out) }
  }
  let long = all-across(entry, 10.5pt)
  leaf(breakable: measure(long, width: width - 2 * inset).height > half + room, long)
}

#let title-page(front) = leaf(height: half, align(center + horizon, {
  if front.art != "" { scenery(front.art, 140mm, 57mm, radius: round) }
  block(spacing: 7mm, par(leading: 0.35em, titled(job.run.title, size: if job.run.title.len() < 60 { 30pt } else { 14pt }, fill: accent)))
  text(font: story-font, style: "italic", size: 11pt)[
    Begin at page #front.start, and read only the pages that you are sent to. No peeking!
  ]
}))

#let book(one) = {
  set page(footer: foot(numbered: false))
  if one.front != none { title-page(one.front) }
  one.pages.map(story-page).join()
}

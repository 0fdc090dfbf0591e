// Guides to read and sheets to write on, which are made of the same blocks.

#import "look.typ": *
#import "maps.typ": map-inset

#let banner(title, note: "", art: "") = block(
  width: 100%,
  fill: wash(mat),
  stroke: if low-ink { 1pt + mat },
  radius: round * 1.4,
  inset: (x: 5mm, y: 4mm),
  below: 5mm,
  grid(
    columns: (auto, 1fr),
    align: horizon,
    column-gutter: if art == "" { 0mm } else { 4mm },
    if art != "" { circle(radius: 8mm, fill: wash(paper), inset: 0pt, place(center + horizon, picture(art, 13mm))) },
    {
      set text(fill: reversed(mat))
      set par(leading: 0.35em, spacing: 2.6mm)
      par(titled(title, size: 24pt))
      if note != "" { par(text(font: story-font, style: "italic", size: 10.5pt, note)) }
    },
  ),
)

#let subheading(body, size: 15pt) = block(
  width: 100%,
  sticky: true,
  above: size * 1.15,
  below: size * 0.55,
  stroke: (bottom: 1.2pt + if low-ink { rule-colour } else { gold }),
  inset: (bottom: size * 0.33),
  titled(body, size: size, fill: accent),
)

// Short things stay in one piece. Long ones run on to the next page, so that nothing is lost.
#let is-long(words) = words.len() > 900 or words.split("\n").len() > 16

#let ruled-table(columns, head, rows, whole: false, inset: (x: 2mm, y: 1.9mm)) = block(
  breakable: not whole,
  radius: round / 2,
  clip: true,
  stroke: 0.6pt + rule-colour,
  table(
    columns: columns,
    inset: inset,
    align: left + horizon,
    stroke: 0.4pt + rule-colour,
    fill: (_, row) => if row == 0 { wash(tint) },
    table.header(..head.map(cell => text(weight: 800, fill: accent, cell))),
    ..rows.flatten().map(cell => table.cell(breakable: type(cell) == str and is-long(cell), cell)),
  ),
)

#let word-table(one) = {
  let rows = one.rows.map(row => range(one.head.len()).map(n => row.at(n, default: "")))
  let longest = range(one.head.len()).map(n => calc.max(0, ..rows.map(row => row.at(n).len())))
  let most = calc.max(..longest)
  let wordy = most > 26 or 0 not in longest
  let columns = longest.map(length => if wordy {
    if length == most { 1fr } else if length == 0 { 18mm } else { auto }
  } else if length == 0 { 1fr } else { auto })
  let to-write-in = rows.any(row => row.all(cell => cell == "")) or (0 in longest and not wordy)
  set text(size: 9.5pt)
  let cells = rows.map(row => row.map(cell => if cell == "" and to-write-in { v(4.6mm) } else { cell }))
  ruled-table(columns, one.head, cells, whole: rows.len() <= 6 and most < 200)
}

#let pictured-row(row, ruled, sticky) = block(
  width: 100%,
  breakable: is-long(row.note),
  sticky: sticky,
  above: 2.8mm,
  below: 3.6mm,
  stroke: if ruled { (top: 0.4pt + rule-colour) },
  inset: (top: if ruled { 2.4mm } else { 0.6mm }),
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 3mm,
    if row.art != "" { block(fill: wash(tint), radius: round, inset: 0.8mm, picture(row.art, 11mm)) },
    {
      set par(spacing: 0.8em)
      block(inset: (top: 1mm), below: 2.2mm, sticky: true, {
        titled(row.title, size: 12pt)
        if row.tag != none { h(2mm) + text(size: 8pt, pill(row.tag)) }
      })
      text(size: 9.5pt, paragraphs(row.note))
    },
    if row.stats != () { stat-boxes(row.stats, width: 21mm) },
  ),
)

#let passage(one) = block(
  width: 100%,
  breakable: is-long(one.text),
  fill: wash(paper),
  stroke: (left: 2.5pt + accent),
  radius: (right: round),
  inset: (x: 4mm, y: 3mm),
  grid(columns: (1fr, auto), column-gutter: 3mm, {
    block(below: 2.4mm, sticky: true, label-text(if one.speaker == "" { "Read aloud" } else { one.speaker }, size: 7.5pt, fill: accent))
    text(font: story-font, weight: 400, size: 10.5pt, paragraphs(one.text))
  }, picture(one.art, 14mm)),
)

#let secret(one) = block(
  width: 100%,
  breakable: is-long(one.text),
  fill: wash(tint.lighten(40%)),
  stroke: (paint: accent, thickness: 0.6pt, dash: "dashed"),
  radius: round,
  inset: (x: 4mm, y: 3mm),
  label-text("Only for you", size: 7.5pt, fill: accent) + h(2mm) + text(size: 9.5pt, one.text),
)

#let writing-box(name, height: auto, lines: 0) = block(
  width: 100%,
  height: height,
  breakable: false,
  stroke: 0.8pt + rule-colour,
  radius: round,
  inset: 2.2mm,
  text(size: 8.5pt, weight: 800, fill: accent, name) + v(lines * 6mm),
)

#let blanks(one) = grid(
  columns: (1fr,) * one.labels.len(),
  column-gutter: 3mm,
  ..one.labels.map(name => writing-box(name, lines: one.lines)),
)

// Single boxes go three to a line.
#let track(one) = if one.of == 1 {
  box(width: 33%, grid(columns: (7.5mm, 1fr), align: horizon, pips(one, 5mm), text(weight: 700, one.label)))
} else {
  block(spacing: 3.6mm, grid(
    columns: (36mm, 1fr),
    align: horizon,
    column-gutter: 2mm,
    titled(one.label, size: 11pt),
    pips(one, 7.4mm),
  ))
}

#let blocks(list) = for (place, one) in list.enumerate() {
  let follows-row = place > 0 and list.at(place - 1).type == "row"
  let next = if place + 1 < list.len() { list.at(place + 1).type }
  let leads-table = next == "table"
  (
    heading: one => subheading(one.text),
    text: one => block(above: if one.text == "" or follows-row { 4.6mm } else { 3.4mm }, below: 3.4mm, sticky: one.text == "" or next in ("table", "text"), {
      if one.lead != "" { text(weight: 800, fill: accent, one.lead) + " " }
      one.text
    }),
    passage: passage,
    secret: secret,
    row: one => pictured-row(one, follows-row, leads-table),
    table: word-table,
    pips: track,
    blanks: blanks,
    map: map-inset,
  ).at(one.type)(one)
}

#let guide(one) = {
  banner(one.title, note: one.note, art: one.art)
  blocks(one.blocks)
}

#let sheet(sheets) = for one in sheets {
  for _ in range(one.count) {
    pagebreak(weak: true)
    guide(one)
    block(height: 1fr, layout(left => if left.height > 20mm { writing-box("Notes", height: 100%) }))
  }
}

// Fills the back of a sheet, so that what follows starts on the front of the next.
#let notes(_) = {
  subheading("Notes")
  for _ in range(23) { block(width: 100%, height: 10mm, spacing: 0mm, stroke: (bottom: 0.4pt + rule-colour)) }
}

// The lid of the box: what is inside, and how to print it.

#import "look.typ": *
#import "guide.typ": subheading

#let span(first, last) = if first == last { str(first) } else { str(first) + "–" + str(last) }

#let pages(first, last) = if first == last [page *#first*] else [pages *#span(first, last)*]

#let lid(one, height) = block(
  width: 100%,
  height: height,
  fill: wash(mat),
  stroke: if low-ink { 1pt + mat },
  radius: round * 2,
  clip: true,
  {
    rays(job.width * 1mm - 32mm, height, mat.lighten(7%))
    set text(fill: reversed(mat))
    set par(leading: 0.32em, spacing: 5mm)
    let players = if one.players != none { " · " + span(..one.players) + " players" }
    pad(x: 12mm, y: 9mm, grid(
      columns: 100%,
      rows: (auto, 1fr, auto),
      row-gutter: 7mm,
      align: center + horizon,
      {
        par(label-text("Print and play" + players, size: 9pt, fill: if low-ink { mat } else { gold }))
        par(titled(job.name, size: 40pt))
      },
      layout(room => if one.art != "" and room.height > 20mm {
        let picture = scenery(one.art, room.height * 0.965, room.height, radius: round * 1.5)
        block(radius: round * 1.5, stroke: 2.5pt + reversed(mat), picture)
      }),
      {
        if job.title != job.name { par(titled(job.title, size: if job.title.len() < 90 { 20pt } else { 10pt })) }
        if one.blurb.len() < 600 { par(leading: 0.55em, text(font: story-font, style: "italic", size: 11pt, one.blurb)) }
      },
    ))
  },
)

#let ruler = block(width: 50mm, height: 4mm, stroke: (bottom: 0.7pt + ink), for n in range(6) {
  place(bottom + left, dx: n * 10mm, line(angle: 90deg, length: 3mm, stroke: 0.7pt + ink))
})

#let cover(one) = {
  let doubled = one.contents.filter(section => section.both_sides).last().last
  let last = one.contents.last().last
  block(height: 1fr, layout(room => lid(one, room.height)))
  v(4mm)
  grid(columns: (1fr, 1fr), column-gutter: 10mm, {
    subheading("In the box")
    for section in one.contents {
      block(spacing: 2.6mm, text(weight: 700, section.title) + box(width: 1fr, inset: (x: 1mm), repeat(gap: 0.8mm, text(fill: rule-colour, "."))) + span(section.first, section.last))
    }
  }, {
    subheading("At the printer")
    set text(size: 10pt)
    enum(
      spacing: 3.4mm,
      numbering: n => text(weight: 800, fill: accent, str(n)),
      [Choose *actual size*, or 100%. This line is then 5~cm long: #ruler],
      [Print #pages(1, doubled) on *both sides*, turning on the long edge.],
      ..if last > doubled { ([Print #pages(doubled + 1, last) on *one side*.],) },
      [Thick paper is best for whatever you cut out. Cut cards from their fronts, from cross to cross.],
    )
    if one.designer != "" { text(size: 8.5pt, fill: soft, "Game design: " + one.designer + ".") }
  })
}

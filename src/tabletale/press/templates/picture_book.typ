// Our book: a cover, a picture facing the story for each place, and the heroes on the back.

#import "look.typ": *

#let (wide, high) = (job.width * 1mm, job.height * 1mm)
#let speech = rgb("#174a8c")
#let full(body) = page(margin: 0pt, footer: none, fill: tint, block(width: wide, height: high, clip: true, body))

#let portrait(file, size, colour) = box(
  width: size,
  height: size,
  radius: 50%,
  fill: white,
  stroke: size * 0.06 + colour,
  align(center + horizon, picture(file, size * 0.78)),
)

#let banner(body) = box(fill: white, radius: 2mm, inset: (x: 6mm, y: 3.5mm), body)

#let sky(body) = full({
  place(rect(width: 100%, height: 100%, fill: gradient.linear(rgb("#8fd0ee"), rgb("#f4f6d9"), angle: 90deg)))
  place(dx: -45%, dy: 55%, ellipse(width: 130%, height: 60%, fill: rgb("#b5dd8c")))
  place(dx: 15%, dy: 62%, ellipse(width: 140%, height: 70%, fill: rgb("#7cba5a")))
  for (x, y) in ((6%, 4%), (74%, 33%)) { place(dx: x, dy: y, rect(width: 28mm, height: 9mm, radius: 5mm, fill: white.transparentize(25%))) }
  body
})

#let front(book) = sky({
  let size = if book.title.clusters().len() > 48 { 23pt } else { 31pt }
  let title(..style) = pad(x: 10mm, par(leading: 0.4em, titled(book.title, size: size, ..style)))
  place(top + center, dy: 17mm, title(fill: mat, stroke: (paint: mat, thickness: 6pt, join: "round")))
  place(top + center, dy: 17mm, title(fill: gold))
  let across = calc.min(book.heroes.len(), 3)
  let size = if book.heroes.len() == 1 { 74mm } else if book.heroes.len() == 2 { 56mm } else { 40mm }
  place(center + horizon, dy: 17mm, for row in book.heroes.chunks(calc.max(across, 1)) {
    block(spacing: 3mm, row.enumerate().map(((place, hero)) => box(rotate(
      (5deg, -4deg, 3deg).at(place),
      portrait(hero.art, size, colour-of(hero.colour)),
    ))).join(h(3mm)))
  })
  place(bottom + center, dy: -12mm, pad(x: 10mm, rotate(-1.5deg, banner({
    titled(book.names, size: 16pt, fill: accent)
    linebreak()
    text(book.date, font: story-font, size: 11pt)
  }))))
})

#let illustration(spread) = full({
  if spread.scene.len() == 0 { place(center + horizon, picture(spread.art, 95mm)) }
  for cutout in spread.scene.filter(one => one.art != "") {
    let (width, height) = (cutout.width * wide, cutout.height * high)
    place(dx: cutout.x * wide, dy: cutout.y * high, if cutout.ring == none {
      box(width: width, height: height, image(cutout.art, width: width, height: height, fit: "cover"))
    } else {
      portrait(cutout.art, width, if cutout.ring == 0 { ink } else { colour-of(cutout.ring) })
    })
  }
  if spread.bubble != none {
    let size = if spread.bubble.words.len() > 60 { 13pt } else { 21pt }
    place(top + center, dy: 12mm, pad(x: 12mm, rotate(-3deg, box(fill: white, stroke: 1.5pt + ink, radius: 9mm, inset: (x: 8mm, y: 5mm), {
      titled(spread.bubble.words, size: size, fill: speech)
      if spread.bubble.hero != "" { linebreak() + text("said " + spread.bubble.hero, font: story-font, size: 11pt, fill: soft) }
    }))))
  }
})

#let great(roll) = block(breakable: false, above: 1.4em, grid(
  columns: (20mm, 1fr),
  align: horizon,
  rotate(-9deg, box(width: 15mm, height: 15mm, radius: 3mm, fill: white, stroke: 1.6pt + ink, align(
    center + horizon,
    if roll.art == "" { titled(str(roll.face), size: 21pt) } else { picture(roll.art, 11mm) },
  ))),
  titled(roll.title, size: 1.3em, fill: tones.hot) + linebreak() + roll.text,
))

#let paragraph(one) = if one.kind == "heading" {
  block(sticky: true, titled(one.text, size: 1.2em, fill: accent))
} else if one.kind == "chosen" {
  block(fill: tint, radius: 2mm, inset: 2.2mm, titled("» " + one.text, fill: accent))
} else {
  if one.speaker != "" { block(sticky: true, below: 0.5em, label-text(one.speaker, size: 0.7em, fill: accent)) }
  if one.kind == "starred" { block(fill: gold.lighten(65%), radius: 2mm, inset: 2.5mm, paragraphs(one.text)) } else { paragraphs(one.text) }
}

#let story(spread) = page(
  margin: (x: 14mm, top: 15mm, bottom: 17mm),
  fill: paper,
  footer: context align(center, text(counter(page).display(), size: 9pt, fill: soft)),
  context {
    let body(size) = {
      set text(font: story-font, size: size, weight: 450)
      block(below: 0.6em, label-text(spread.label, size: 8pt, fill: accent))
      block(par(leading: 0.35em, titled(spread.title, size: 23pt, fill: accent)))
      spread.paragraphs.map(paragraph).join()
      if spread.roll != none { great(spread.roll) }
    }
    let fits(size) = measure(body(size), width: wide - 28mm).height <= high - 33mm
    body((18pt, 15pt, 13pt, 11.5pt, 10pt).filter(fits).at(0, default: 11.5pt))
  },
)

#let back(book) = sky({
  place(top + center, dy: 14mm, block(width: 120mm, fill: white, radius: 6mm, inset: 7mm, align(left, {
    for hero in book.heroes {
      grid(
        columns: (22mm, 1fr),
        align: horizon,
        portrait(hero.art, 17mm, colour-of(hero.colour)),
        titled(hero.name, size: 14pt, fill: accent) + linebreak() + text(hero.deed, font: story-font, size: if hero.deed.len() > 120 { 7pt } else { 10.5pt }),
      )
    }
  })))
  if book.heroes.len() < 5 { place(bottom + center, dy: -24mm, box(radius: 4mm, clip: true, picture(book.art, 40mm))) }
  place(bottom + center, dy: -8mm, banner(text(book.game + " · Pictures by OpenMoji, CC BY-SA 4.0", size: 8pt)))
})

#let picture-book(book) = {
  set page(footer: none)
  front(book)
  for spread in book.spreads {
    // A picture is always on the left, facing its story.
    pagebreak(to: "even", weak: true)
    illustration(spread)
    story(spread)
  }
  back(book)
}

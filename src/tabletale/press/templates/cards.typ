// Sheets of cards, edge to edge, each followed by its backs in mirror image.

#import "look.typ": *

// Left white all round a card, so that a printer's drift between the two sides does not show.
#let border = 2.2mm
#let largest = (mini: 8.25pt, poker: 9.75pt, large: 11.25pt)

#let label-size(size) = calc.max(smallest, size * 0.72)

#let cue(strip) = {
  let bad = strip.look == "bad"
  let colour = if bad { tones.bad } else { soft }
  block(
    width: 100%,
    fill: wash(if bad { rgb("#fbe3dd") } else { white }),
    stroke: 0.6pt + if bad { tones.bad } else { rule-colour },
    radius: round / 1.5,
    inset: 0.45em,
    grid(
      columns: (1fr, auto),
      column-gutter: 0.3em,
      align: (left + horizon, horizon),
      {
        text(weight: 800, strip.text)
        if strip.note != "" { linebreak() + text(fill: colour, strip.note) }
      },
      circle(radius: 1.3em, stroke: (paint: colour, thickness: 0.7pt, dash: "dashed")),
    ),
  )
}

#let unstyled = (spans: (), colour: "")

// Our plain font has no italic, so the story font stands in for it.
#let styled(spans) = spans.map(span => {
  set text(weight: if span.bold { 900 } else { 500 })
  set text(font: story-font, style: "italic", weight: if span.bold { 800 } else { 450 }) if span.italic
  span.text.split(regex("\n+")).map(text).join(parbreak())
}).join()

// All that is under the picture.
#let wording(card, spans, size) = {
  let small = calc.max(smallest, size * 0.86)
  set text(size: size)
  set par(leading: 0.48em, spacing: 0.8em)
  let parts = (
    if card.stats != () { stat-boxes(card.stats, label-size: label-size(size)) },
    ..card.tracks.map(track => text(weight: 800, track.label) + h(0.5em) + pips(track, 1.4em)),
    if spans != () { block(width: 100%, styled(spans)) } else if card.text != "" { text(weight: 650, paragraphs(card.text)) },
    if card.note != "" { text(font: story-font, style: "italic", weight: 400, size: small, fill: soft, card.note) },
    ..card.cues.map(cue),
    if card.tags != () { text(size: small, card.tags.map(pill).join(" ")) },
  )
  let centred = card.text.len() + card.note.len() < 190
  align(if centred { center } else { left }, stack(spacing: 0.7em, ..parts.filter(part => part != none)))
}

#let is-pale(colour) = oklab(colour).components().first() > 65%

#let band(card, size, colour) = block(
  width: 100%,
  fill: wash(colour),
  stroke: if low-ink { (bottom: 0.6pt + colour) },
  inset: (x: 1.8mm, y: size * 0.62),
  {
    set par(leading: 0.35em)
    set text(fill: if is-pale(colour) { ink } else { reversed(colour) })
    let kind = if card.kind != "" { label-text(card.kind, size: calc.max(smallest, size * 0.62)) }
    align(center, stack(spacing: size * 0.4, ..(titled(card.title, size: size * 1.28), kind).filter(part => part != none)))
  },
)

#let window(card, width, height) = block(width: width, height: height, fill: wash(tint), clip: true, {
  rays(width, height, white.transparentize(55%))
  if card.art.ends-with(".svg") {
    place(center + horizon, picture(card.art, calc.min(height * 0.94, width * 0.7)))
  } else {
    place(center + horizon, image(card.art, width: width, height: height, fit: "contain"))
  }
})

#let stat-fits(stat, width, size) = (
  words-fit((stat.label,), width, words => text(size: label-size(size), weight: 700, words))
    and words-fit((stat.value,), width, words => titled(words, size: size))
)

// The picture gives way first, then the text shrinks, and then the picture gives way again.
#let face(card, style, where, width, height, largest) = context {
  let colour = if style.colour == "" { colour-of(card.colour) } else { rgb(style.colour) }
  let pad = width * 0.05
  let pictured = card.art != ""
  let bare = not pictured and card.text + card.note == "" and card.cues + card.stats + card.tracks == ()
  let sizes = sizes-down-from(if pictured { largest } else { largest * 1.15 })
  let tries = sizes.map(size => (size, 0.27)) + ((smallest, 0.12),)
  let fitting = none
  for (size, share) in tries {
    let head = if card.title + card.kind != "" { band(card, size, colour) }
    let corner = if card.corner != none { text(size: calc.max(smallest, size * 0.8), pill(card.corner)) }
    let body = block(width: 100%, inset: (x: pad, top: pad + if corner == none { 0pt } else { 0.5 * size }, bottom: pad * 1.2), wording(card, style.spans, size))
    let room = height - measure(head, width: width).height - measure(body, width: width).height
    if (
      room >= (if pictured { share * height } else if corner != none { 1.6 * size } else { 0pt })
        and words-fit((card.title,), width - 3.6mm, words => titled(words, size: size * 1.28))
        and words-fit((card.text, card.note), width - 2 * pad, words => text(size: size, weight: 650, words))
        and words-fit(card.cues.map(one => one.text), width - 2 * pad - 3.8 * size, words => text(size: size, weight: 800, words))
        and card.stats.all(stat => stat-fits(stat, (width - 2 * pad + 1mm) / card.stats.len() - 1mm, size))
        and (corner == none or measure(corner).width < width - 2 * pad)
    ) {
      fitting = (head, corner, body, room)
      break
    }
  }
  if fitting == none { return overflow(where) }
  let (head, corner, body, room) = fitting
  let above = if pictured and card.text + card.note == "" and card.stats + card.cues + card.tracks + card.tags == () {
    if head == none { height } else { room }
  } else if pictured { calc.min(room, height * 0.52) } else if corner != none { calc.min(room, 4mm) } else { 0pt }
  block(width: width, height: height, radius: round, fill: wash(paper), stroke: 0.9pt + colour, clip: true, {
    if bare and corner == none and card.tags == () and card.kind == "" and card.title.len() < 12 {
      rays(width, height, tint)
      place(center + horizon, titled(card.title, size: largest * 2.2, fill: if is-pale(colour) { ink } else { colour }))
    } else {
      stack(
        head,
        block(width: width, height: above, {
          if pictured { window(card, width, above) }
          if corner != none { place(bottom + right, dx: -pad, dy: 0.6 * largest, corner) }
        }),
        v((room - above) / 2),
        body,
      )
    }
  })
}

#let shared-back(deck, width, height, largest) = block(
  width: width,
  height: height,
  radius: round,
  fill: wash(mat),
  stroke: if low-ink { 0.6pt + mat },
  clip: true,
  context {
    rays(width, height, mat.lighten(9%))
    let disc = if deck.art != "" {
      circle(radius: width * 0.25, fill: wash(paper), stroke: if not low-ink { 1.5pt + gold }, place(center + horizon, picture(deck.art, width * 0.4)))
    }
    set text(fill: reversed(mat))
    set par(leading: 0.4em)
    let lettered(size) = block(width: width - 5mm, align(center, stack(
      spacing: height * 0.05,
      disc,
      titled(deck.title, size: size),
      if deck.title != job.name { label-text(job.name, size: smallest) },
    )))
    let fits(size) = measure(lettered(size)).height < height - 4mm and words-fit((deck.title,), width - 5mm, words => titled(words, size: size))
    let size = sizes-down-from(largest * 1.7).find(fits)
    if size == none { overflow("The back of the deck “" + deck.title + "”") } else { place(center + horizon, lettered(size)) }
  },
)

// A cross at every corner, so that each strip keeps the marks for its own cuts, and a tick in each margin.
#let crop-marks(corners, left, top, right, bottom) = {
  let arm(edge) = if edge { 3.4mm } else { 1.8mm }
  let strokes = corners.map(((x, y)) => (
    curve.move((x - arm(x == left), y)),
    curve.line((x + arm(x == right), y)),
    curve.move((x, y - arm(y == top))),
    curve.line((x, y + arm(y == bottom))),
  ))
  place(curve(stroke: 0.3pt + black, ..strokes.flatten()))
}

#let cards(run) = {
  let (width, height, size) = (run.width * 1mm, run.height * 1mm, largest.at(run.size))
  let inner = (width - 2 * border, height - 2 * border, size)
  // The grid is in the very middle of the page, so that it lies on itself when the sheet is turned over.
  let x(column) = (job.width * 1mm - run.columns * width) / 2 + column * width
  let y(row) = (job.height * 1mm - run.rows * height) / 2 + row * height
  for sheet in run.sheets {
    let cells = range(sheet.len()).map(n => (calc.rem(n, run.columns), calc.quo(n, run.columns)))
    page(margin: 0pt, footer: none, {
      for (card, (column, row)) in sheet.zip(cells) {
        place(dx: x(column) + border, dy: y(row) + border, face(card.front, card.style, card.where, ..inner))
      }
      let corners = cells.map(((c, r)) => ((c, r), (c + 1, r), (c, r + 1), (c + 1, r + 1))).join().dedup()
      crop-marks(corners.map(((c, r)) => (x(c), y(r))), x(0), y(0), x(run.columns), y(cells.last().last() + 1))
      side-note("Fronts: cut from cross to cross")
    })
    page(margin: 0pt, footer: none, {
      for (card, (column, row)) in sheet.zip(cells) {
        let back = if card.back == none { shared-back(card.deck, ..inner) } else { face(card.back, unstyled, card.where, ..inner) }
        place(dx: x(run.columns - 1 - column) + border, dy: y(row) + border, back)
      }
      side-note("Backs: print on both sides, turning on the long edge, at 100%")
    })
  }
}

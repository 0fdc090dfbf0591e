// A map's drawing, with its squares and its pins.

#import "look.typ": *

// Columns are lettered as in a spreadsheet.
#let letters(column) = {
  let last = str.from-unicode(65 + calc.rem(column, 26))
  if column < 26 { last } else { letters(calc.quo(column, 26) - 1) + last }
}

// The part of a map inside `window` (left, top, width and height), with `unit` for one of its millimetres.
#let map-view(chart, window, unit, secrets: false) = {
  let (x, y, width, height) = window
  block(width: width * unit, height: height * unit, clip: true, {
    place(top + left, dx: -x * unit, dy: -y * unit, scenery(chart.svg, chart.width * unit, chart.height * unit, fit: "stretch"))
    let side = chart.square * unit
    if side > 1.5mm {
      let (columns, rows) = (width, height).map(length => calc.ceil(length / chart.square))
      let lines = (
        range(columns + 1).map(n => (curve.move((n * side, 0pt)), curve.line((n * side, height * unit)))),
        range(rows + 1).map(n => (curve.move((0pt, n * side)), curve.line((width * unit, n * side)))),
      )
      // Dark on light, so that the squares show on a picture of any colour.
      let weight = calc.min(0.5pt, side / 30)
      for stroke in (2.4 * weight + white.transparentize(65%), weight + ink.transparentize(40%)) {
        place(top + left, curve(stroke: stroke, ..lines.flatten()))
      }
      if not secrets {
        set text(size: smallest, weight: 800)
        let named = box.with(fill: white.transparentize(35%), outset: 0.4mm, radius: 0.6mm)
        let (column, row) = (x, y).map(length => int(calc.round(length / chart.square)))
        for down in range(rows) {
          for across in range(columns) {
            place(top + left, dx: across * side + 1.1mm, dy: down * side + 1.1mm, named(letters(column + across) + str(row + down + 1)))
          }
        }
      }
    }
    for pin in chart.pins.filter(pin => secrets or not pin.secret) {
      let (across, down) = (pin.at.first() - x, pin.at.last() - y)
      if across < -30 or down < -30 or across > width + 30 or down > height + 30 { continue }
      let size = calc.max(3mm, if side > 0mm { side * 0.94 } else { 16 * unit })
      place(top + left, dx: across * unit - 25mm, dy: down * unit - 25mm, block(width: 50mm, height: 50mm, align(center + horizon, {
        if pin.art != "" {
          circle(radius: size / 2, fill: white, stroke: 0.4pt + ink, inset: 0pt, place(center + horizon, picture(pin.art, size * 0.9)))
        }
        if pin.label != "" {
          box(fill: white, stroke: 0.4pt + ink, radius: 0.8em, inset: (x: 1.4mm, y: 0.9mm), text(size: if secrets { smallest } else { 7.5pt }, weight: 800, pin.label))
        }
      })))
    }
  })
}

// Shrunk for a guide, with its secrets, and the names of its squares along two sides. It stays with what follows.
#let map-inset(chart) = {
  let unit = calc.min(165mm / chart.width, 80mm / chart.height, 0.7mm)
  let beside(body) = block(width: 100%, sticky: true, align(center, body))
  beside(block(breakable: false, inset: (top: if chart.square > 0 { 3.5mm } else { 0mm }), {
    block(radius: round / 2, clip: true, stroke: 0.7pt + ink, map-view(chart, (0, 0, chart.width, chart.height), unit, secrets: true))
    if chart.square > 0 {
      set text(size: 7pt, weight: 800, fill: soft)
      let side = chart.square * unit
      let step = calc.ceil(4.5mm / side)
      let name(dx, dy, words) = place(top + left, dx: dx - 4mm, dy: dy - 2mm, block(width: 8mm, height: 4mm, align(center + horizon, words)))
      for n in range(0, calc.ceil(chart.width / chart.square), step: step) { name((n + 0.5) * side, -2.2mm, letters(n)) }
      for n in range(0, calc.ceil(chart.height / chart.square), step: step) { name(-3mm, (n + 0.5) * side, str(n + 1)) }
    }
  }))
}

// Pieces of map, standees and tokens, each where the press has placed it.

#import "look.typ": *
#import "maps.typ": map-view

#let drawing(file) = page(width: auto, height: auto, margin: 0pt, footer: none, fill: none, image(file, width: 200mm))

#let scissors = 0.35pt + soft
#let fold = (paint: soft, thickness: 0.4pt, dash: "dashed")

// A name in the largest type that lets it fit, or else broken in mid-word, or else none.
#let fitted(name, width, height, largest, ..style) = {
  let set-in(size, body: name) = block(width: width, align(center, par(leading: 0.3em, titled(body, size: size, ..style))))
  let size = sizes-down-from(largest).find(size => (
    measure(set-in(size)).height <= height and words-fit((name,), width, words => titled(words, size: size))
  ))
  if size != none { return set-in(size) }
  let broken = set-in(smallest, body: name.clusters().map(letter => if letter == " " { letter } else { box(letter) }).join())
  if measure(broken).height <= height { broken }
}

// Half a diamond. It is whole when the neighbouring piece is in its place.
#let join-marks(side, width, height) = for share in (0.2, 0.8) {
  let (x, y) = (top: (share, 0), bottom: (share, 1), left: (0, share), right: (1, share)).at(side)
  let corners = ((0mm, -2.4mm), (2.4mm, 0mm), (0mm, 2.4mm), (-2.4mm, 0mm))
  place(top + left, dx: x * width, dy: y * height, polygon(fill: white, stroke: 0.7pt + ink, ..corners))
}

#let map-piece(piece, chart) = context {
  let (width, height) = piece.window.slice(2).map(length => length * 1mm)
  let sides = (top: "above", left: "to the left", right: "to the right", bottom: "below")
  let joins = piece.joins.pairs().map(((side, other)) => str(other) + " " + sides.at(side)).join(", ")
  let words = chart.title + if piece.of > 1 { " · piece " + str(piece.piece) + " of " + str(piece.of) + " · joins " + joins }
  let caption = fitted(words, width, 4mm, 8.25pt, fill: accent)
  if caption == none { return overflow(piece.where) }
  rotate(if piece.turned { 90deg } else { 0deg }, reflow: true, stack(
    block(width: width, height: 4.5mm, align(horizon, caption)),
    block(width: width, height: height, stroke: scissors, clip: true, {
      map-view(chart, piece.window, 1mm)
      for side in piece.joins.keys() { join-marks(side, width, height) }
    }),
  ))
}

// A foot and a face, and the same again upside down, to be folded like a tent.
#let standee(piece) = context {
  let (figure, width, height) = (piece.standee, piece.width * 1mm, piece.height * 1mm)
  let colour = if figure.colour == 0 { mat } else { colour-of(figure.colour) }
  let (foot, strip) = (height * 0.125, height * 0.1)
  let tall = height / 2 - foot - strip
  let words = figure.name + if piece.number > 0 { " " + str(piece.number) }
  let name = fitted(words, width - 1.5mm, strip - 1mm, width * 0.135, fill: reversed(colour))
  if name == none { return overflow(piece.where) }
  let blank = figure.art == ""
  let half = stack(
    block(width: width, height: tall, fill: if not blank { wash(tint) }, clip: true, {
      if not blank {
        rays(width, tall, white.transparentize(55%))
        place(center + horizon, picture(figure.art, width * 0.92))
      }
    }),
    block(width: width, height: strip, fill: if words != "" { wash(colour) }, stroke: (top: 1pt + colour), align(center + horizon, name)),
    block(width: width, height: foot, stroke: (top: fold), fill: wash(colour.lighten(80%))),
  )
  block(stroke: scissors, stack(rotate(180deg, half), line(length: width, stroke: fold), half))
}

#let token(piece) = context {
  let (one, size) = (piece.token, piece.width * 1mm)
  let colour = colour-of(one.colour)
  let solid = one.art == "" or size < 12mm
  let style = (fill: wash(if solid { colour } else { paper }), stroke: 1pt + colour)
  let name = if one.name != "" {
    fitted(one.name, size * 0.76, size * if one.art == "" { 0.6 } else { 0.36 }, size * if one.art == "" { 0.55 } else { 0.11 }, fill: if solid { reversed(colour) } else { ink })
  }
  if name == none and one.name != "" { return overflow(piece.where) }
  block(width: size, height: size, {
    place(if one.shape == "octagon" {
      let (near, far) = (size * 0.293, size * 0.707)
      polygon(..style, (near, 0mm), (far, 0mm), (size, near), (size, far), (far, size), (near, size), (0mm, far), (0mm, near))
    } else {
      rect(width: size, height: size, radius: if one.shape == "round" { 50% } else { 8% }, ..style)
    })
    let art = if name == none { size * 0.8 } else { calc.min(size * 0.74 - measure(name).height, 30mm) }
    place(center + horizon, dy: if name == none or one.art == "" { 0mm } else { -size * 0.05 }, stack(picture(one.art, art), name))
  })
}

#let cutouts(run) = for pieces in run.pages {
  page(margin: 0pt, footer: none, {
    for piece in pieces {
      place(dx: piece.x * 1mm, dy: piece.y * 1mm, {
        if "map" in piece { map-piece(piece, run.maps.at(piece.map)) } else if "token" in piece { token(piece) } else { standee(piece) }
      })
    }
    side-note(if "maps" in run { "Print at 100%. Cut out, and match the diamonds" } else { "Cut on the solid lines. Fold on the dashes, and tape the feet together" })
  })
}

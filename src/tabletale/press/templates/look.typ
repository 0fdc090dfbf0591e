// The job, its colours and type, and the small parts that every template uses.
// Whatever comes from `job` is a string, and is only ever shown as one.

#let job = json(bytes(sys.inputs.job))
#let low-ink = job.low-ink
#let smallest = job.smallest * 1pt

#let ink = rgb("#2c2018")
#let soft = rgb("#5f4e3f")
#let chalk = rgb("#fff7e6")
#let rule-colour = rgb("#c9b692")
#let gold = rgb("#ffc83d")
#let mat = rgb(job.theme.mat)
#let accent = rgb(job.theme.accent)
#let tint = rgb(job.theme.tint)
#let paper = rgb(job.theme.paper)
#let round = float(job.theme.round.trim(regex("[a-z%]+"))) * 0.18mm
#let seats = ("#b8382c", "#1f5fae", "#74429c", "#1d6f5c", "#8a5a00", "#a22c6d").map(rgb)
#let colour-of(seat) = if seat == 0 { accent } else { seats.at(calc.rem(seat - 1, seats.len())) }
#let tones = (good: rgb("#22663a"), bad: rgb("#ad2b20"), hot: rgb("#a8430a"), cool: rgb("#5a4597"), dark: ink)

#let title-font = ("Baloo 2", "Nunito", "Literata")
#let plain-font = ("Nunito", "Literata", "Baloo 2")
#let story-font = ("Literata", "Nunito", "Baloo 2")

// Low ink leaves out every fill, and what was light on dark becomes dark on white.
#let wash(colour) = if low-ink { none } else { colour }
#let reversed(colour) = if low-ink { colour } else { chalk }

#let titled(body, ..style) = text(font: title-font, weight: 800, ..style, body)
#let label-text(body, ..style) = text(font: plain-font, weight: 800, tracking: 0.06em, ..style, upper(body))
#let paragraphs(words) = words.split(regex("\n+")).map(par).join()
#let picture(file, size) = if file != "" { image(file, width: size, height: size, fit: "contain") }

// A large picture, which low ink makes pale. `above` is how much more of it is cut off at the top.
#let scenery(file, width, height, fit: "cover", radius: 0pt, above: 0pt) = block(
  width: width,
  height: height,
  radius: radius,
  clip: true,
  {
    if file != "" { place(dy: -above, image(file, width: width, height: height + above, fit: fit)) }
    if low-ink { place(rect(width: 100%, height: 100%, fill: white.transparentize(38%))) }
  },
)

// The sunburst of the games' boxes, to fill a block that clips it.
#let rays(width, height, colour) = if not low-ink {
  let (x, y, far) = (width / 2, height / 2, width + height)
  let edge(step) = curve.line((x + far * calc.cos(step * 15deg), y + far * calc.sin(step * 15deg)))
  let wedges = range(12).map(n => (curve.move((x, y)), edge(2 * n - 0.5), edge(2 * n + 0.5), curve.close()))
  place(top + left, curve(fill: colour, ..wedges.flatten()))
}

#let pill(tag) = {
  let dark = tones.at(tag.tone, default: none)
  let fill = if dark != none { dark } else if tag.tone == "now" { gold } else { tint }
  box(
    fill: if low-ink { white } else { fill },
    stroke: if low-ink or fill == tint { 0.5pt + accent },
    radius: 0.8em,
    inset: (x: 0.55em, y: 0.36em),
    text(font: plain-font, weight: 800, fill: if dark == none { ink } else { reversed(dark) }, tag.text),
  )
}

#let stat-boxes(stats, width: 1fr, label-size: 0.8em) = grid(
  columns: (width,) * stats.len(),
  column-gutter: 1mm,
  ..stats.map(stat => block(
    width: 100%,
    fill: wash(tint),
    stroke: if low-ink { 0.4pt + rule-colour },
    radius: round / 2,
    inset: (y: 0.45em),
    align(center, stack(
      spacing: 0.4em,
      {
        if stat.art != "" { box(baseline: 0.35em, picture(stat.art, 1.6em)) + h(0.2em) }
        titled(stat.value, size: if stat.value.len() > 7 { 1em } else { 1.45em })
      },
      text(size: label-size, weight: 700, fill: soft, stat.label),
    )),
  )),
)

#let heart(size, stroke) = curve(
  stroke: stroke,
  curve.move((0.5 * size, 0.95 * size)),
  curve.cubic((-0.4 * size, 0.35 * size), (0.2 * size, -0.25 * size), (0.5 * size, 0.25 * size)),
  curve.cubic((0.8 * size, -0.25 * size), (1.4 * size, 0.35 * size), (0.5 * size, 0.95 * size)),
  curve.close(mode: "straight"),
)

// An empty track, to be ticked.
#let pips(track, size) = range(track.of).map(n => box(width: size, height: size, baseline: 30%, {
  let stroke = 0.9pt + if track.shape == "hearts" { tones.bad } else { accent }
  if track.shape == "hearts" { place(heart(size, stroke)) } else {
    place(rect(width: size, height: size, stroke: stroke, radius: if track.shape == "square" { 15% } else { 50% }))
  }
  if track.of > 3 { place(center + horizon, text(size: smallest, fill: soft.lighten(30%), str(n + 1))) }
})).join(h(size / 5, weak: true))

// Spaces, and the scripts that are written without them, whose lines typst knows where to break.
#let breakable = "\s\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"

// Whether no word of these is too wide for a line. Short words always fit, and the longest are broken.
#let words-fit(words, width, style) = {
  let long = words.join(" ", default: "").split(regex("[" + breakable + "]")).filter(word => word.len() > 6 and word.clusters().len() < 20)
  long == () or measure(style(long.join("\n"))).width <= width
}

#let sizes-down-from(largest) = {
  let steps = calc.max(0, calc.ceil((largest - smallest) / 0.75pt))
  range(steps).map(step => largest - step * 0.75pt) + (smallest,)
}

// Tells the press of something whose text does not fit. It then prints nothing at all.
#let overflow(where) = [#metadata(where) <overflow>]

#let credit = text(size: 5.5pt, fill: soft, job.credit)
#let imprint = if job.name == job.title { job.name } else { job.name + " · " + job.title }

#let foot(numbered: true) = context {
  set text(size: 7pt, fill: soft)
  grid(columns: (1fr, auto), column-gutter: 4mm, stack(spacing: 1.4mm, imprint, credit), if numbered {
    titled(str(job.first + here().page() - 1), size: 10pt, fill: accent)
  })
}

// For a page that is cut up, whose only free margin is at the side.
#let side-note(words) = place(top + left, dx: 4.6mm, dy: 20mm, rotate(90deg, reflow: true, context text(
  size: 5.5pt,
  fill: soft,
  (str(job.first + here().page() - 1), words, job.credit).join("   ·   "),
)))

// Rules, from the tree that their Markdown was parsed into.

#import "look.typ": *
#import "guide.typ": banner, ruled-table, subheading

#let prose(node) = {
  let inside = node.children.map(prose)
  let kind = node.kind
  if kind == "heading" {
    subheading(inside.join(), size: if node.tag in ("h1", "h2") { 13pt } else { 11pt })
  } else if kind == "paragraph" {
    par(inside.join())
  } else if kind == "bullet_list" {
    list(spacing: 0.8em, marker: text(fill: accent, "•"), ..inside)
  } else if kind == "ordered_list" {
    enum(spacing: 0.8em, numbering: n => text(weight: 800, fill: accent, str(n)), ..inside)
  } else if kind == "table" {
    let (head, ..rows) = node.children.map(part => part.children).join().map(row => row.children.map(prose))
    if rows != () { text(size: 0.93em, ruled-table((auto,) * (head.len() - 1) + (1fr,), head, rows, whole: rows.len() <= 8, inset: 1.5mm)) }
  } else if kind == "strong" {
    text(weight: 800, inside.join())
  } else if kind == "em" {
    emph(inside.join())
  } else if kind == "softbreak" {
    " "
  } else if kind == "hardbreak" {
    linebreak()
  } else if kind in ("fence", "code_block") {
    block(node.text)
  } else if inside == () {
    node.text
  } else {
    inside.join()
  }
}

#let rules(nodes) = {
  set page(columns: 2)
  set columns(gutter: 7mm)
  place(top, scope: "parent", float: true, clearance: 5mm, banner("How to play", note: job.name))
  let parts = nodes.filter(node => node.tag != "h1")
  // The largest type that takes no more sides than the smallest would.
  context {
    let sides(size) = {
      let (column, used) = (0, 0mm)
      let room(column) = (job.height - if column < 2 { 62 } else { 36 }) * 1mm
      for part in parts {
        let height = measure(text(size: size, prose(part)), width: (job.width - 39) / 2 * 1mm).height + size
        if part.kind == "heading" { height += 4mm }
        used += height
        // A table is not split, so it leaves a gap where it does not fit.
        if used > room(column) and part.kind == "table" { used = room(column) + height }
        while used > room(column) { (column, used) = (column + 1, used - room(column)) }
      }
      calc.quo(column, 2)
    }
    let fewest = sides(8.6pt)
    text(size: (12pt, 11pt, 10pt, 9.5pt, 9pt, 8.6pt).find(size => sides(size) <= fewest), parts.map(prose).join())
  }
}

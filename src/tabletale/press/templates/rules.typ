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
    if rows != () { text(size: 0.93em, ruled-table((auto,) * (head.len() - 1) + (1fr,), head, rows, whole: rows.len() <= 4, inset: 1.5mm)) }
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
  let body = nodes.filter(node => node.tag != "h1").map(prose).join()
  // Rules that nearly fit on one side are made to. Longer ones get larger type, and two sides or more.
  context {
    let fits(size) = measure(text(size: size, body), width: (job.width - 39) / 2 * 1mm).height < 2 * (job.height - 66) * 1mm
    let size = (10pt, 9.5pt, 9pt, 8.6pt).find(fits)
    text(size: if size == none { 10.5pt } else { size }, body)
  }
}

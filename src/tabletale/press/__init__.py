"""PDFs: a game's `Paper`, laid out on sheets and set with typst. `tabletale.press.printing` is the way in."""

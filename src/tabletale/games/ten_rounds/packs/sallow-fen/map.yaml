map:
  name: Sallow Fen
  text: The boat comes back in ten rounds. It does not wait.
  key: {c: commons, W: wood, F: fen, M: crags}
  creatures: {harm: -1}
  tiles: |
    . M M M M
     W W M M F
    W W W F F
     W W F F F
    c c W c c
     c c F c c
  camps:
    A6: Old Mill
    E6: Otter Bay

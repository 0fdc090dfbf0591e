map:
  name: King’s Ruin
  text: The city emptied in one afternoon. Its servants stayed. The pass closes in ten rounds.
  key: {c: commons, W: wood, F: fen, M: crags, R: ruins}
  tiles: |
    . R R R R .
     R R R R M .
    M R . R R M
     c M R F M .
    c c M F c c
     c c W c c .
  camps:
    A6: Goat Farm
    E6: Last Inn

map:
  name: King’s Ruin
  text: Everyone left the city in one afternoon, and nobody told the servants.
  key: {c: commons, W: wood, F: fen, M: crags, R: ruins}
  creatures: {health: 1} # long fights, in which DEF earns its place
  tiles: |
    . R R R R .
     R R R R M .
    M R . R R M
     M M R F M .
    c c M F c c
     c c W c c .
  camps:
    A6: Goat Farm
    E6: Last Inn

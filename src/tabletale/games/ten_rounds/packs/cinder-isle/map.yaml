map:
  name: Cinder Isle
  text: The captain will not drop anchor. In ten rounds she sails, with you or without.
  key: {c: commons, M: crags, R: ruins, X: cinders}
  creatures: {harm: -1} # they are the fiercest in the box, even so
  tiles: |
    . X X X X .
     X X . X X .
    R R X X M M
     c R M M c .
    c c c c c c
     c c . c c .
  camps:
    A6: Ash Beach
    E6: Lamp Rock

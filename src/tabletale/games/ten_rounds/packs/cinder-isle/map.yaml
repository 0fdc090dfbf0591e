map:
  name: Cinder Isle
  text: The captain will not drop anchor. In ten rounds she sails, with you or without.
  key: {c: commons, M: crags, R: ruins, X: cinders}
  tiles: |
    . X X X X .
     X X . X X .
    R X X X X M
     R R X X M .
    c c R M c c
     c c . c c .
  camps:
    A6: Ash Beach
    E6: Lamp Rock

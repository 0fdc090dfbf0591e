map:
  name: Our island
  text: It looked bigger on the map, but so did the boat.
  key: {c: commons, W: wood}
  tiles: |
    . W W W .
     W W W W .
    . c c c .
     . c c . .
  camps:
    B4: Picnic Point

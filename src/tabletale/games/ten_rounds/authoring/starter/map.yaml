map:
  name: Our island
  text: The boat leaves in ten rounds. The wood is very quiet.
  key: {c: commons, W: wood}
  tiles: |
    . W W W .
     W W W W .
    . c c c .
     . c c . .
  camps:
    B4: Picnic Point

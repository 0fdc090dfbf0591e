cues:
  1: {text: Asks one more question, points: 1, books: [1]}
  2: {text: Head full of whys, negative: yes, points: 1, books: [1]}
  3: {text: Polished till dazzling, points: 1, books: [1]}
  4: {text: Stuffed with fluff, negative: yes, books: [1]}
  5: {text: A stamp over one eye, negative: yes, points: 1, books: [1]}
  6: {text: Can fold up flat, points: 1, books: [1]}
  7: {text: Soot in the sockets, negative: yes, books: [1]}
  8: {text: Knows an old lullaby, points: 1, books: [1]}
  9: {text: Hiccups sparks, negative: yes, points: 1, books: [1]}
  10: {text: Stairs just for robits, to: works, points: 1, books: [1]}
  11: {text: Notes chalked on the walls, to: works, points: 1, books: [1]}
  12: {text: Perfect timing, points: 1, books: [1]}
  13: {text: Still ringing, negative: yes, books: [1]}
  14: {text: A wise grey beard, points: 1, books: [1]}
  15: {text: Longs to be asked the time, to: cuckoo, points: 1, books: [1]}

  16: {text: An official-looking form, points: 1, books: [2]}
  17: {text: Ball and chain, negative: yes, books: [2]}
  18: {text: A false moustache, points: 1, books: [2]}
  19: {text: Can only speak in song, negative: yes, points: 1, books: [2]}
  20: {text: Wrapped in brown paper, negative: yes, points: 1, books: [2]}
  21: {text: Knows all the gossip, points: 1, books: [2]}
  22: {text: Says “cuckoo” by mistake, negative: yes, books: [2]}
  23: {text: A pocketful of buttons, points: 1, books: [2]}
  24: {text: Stamped VERY IMPORTANT, points: 1, books: [2]}
  25: {text: Wrong way up, negative: yes, books: [2]}
  26: {text: Magnetised, negative: yes, points: 1, books: [2]}
  27: {text: A bag of hot chips, points: 1, books: [2]}
  28: {text: A trail of tiny wheel marks, to: dunes, points: 1, books: [2]}
  29: {text: Head stuck in a saucepan, negative: yes, books: [2]}
  30: {text: A detective’s hunch, points: 1, books: [2]}

  31: {text: A jar of glow-moths, points: 1, books: [3]}
  32: {text: Seeing spots, negative: yes, books: [3]}
  33: {text: Not afraid of the dark, points: 1, books: [3]}
  34: {text: Cannot stop yawning, negative: yes, points: 1, books: [3]}
  35: {text: The captain’s spare hat, points: 1, books: [3]}
  36: {text: Soggy circuits, negative: yes, books: [3]}
  37: {text: Has seen it all from above, points: 1, books: [3]}
  38: {text: A lane of bobbing corks, to: sea, points: 1, books: [3]}
  39: {text: A tin-fish in the works, negative: yes, points: 1, books: [3]}
  40: {text: Fully charged, points: 1, books: [3]}
  41: {text: The collywobbles, negative: yes, books: [3]}
  42: {text: Stars to steer by, to: sea, points: 1, books: [3]}
  43: {text: Still going round, negative: yes, points: 1, books: [3]}
  44: {text: A song for the dark, points: 1, books: [3]}
  45: {text: Feather-soft footsteps, points: 1, books: [3]}

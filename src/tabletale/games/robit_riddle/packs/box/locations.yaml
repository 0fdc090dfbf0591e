locations:
  square:
    name: Clock Square
    art: box:robit-riddle/tower
    backdrop: square
    books: [1, 2, 3]
    text: Every street in Bolton-on-Sea rolls downhill to here, and so does anything that you drop.
    cues: [Slippery cobbles, Echoes]
  works:
    name: The Clockworks
    art: box:robit-riddle/cogs
    backdrop: works
    books: [1]
    text: Inside the tower, wheels as big as roundabouts go up and up into the dusty gold light.
    cues: [Dangling chains, A sunbeam]
  dunes:
    name: Scrap Dunes
    art: box:robit-riddle/scrap
    backdrop: dunes
    books: [2]
    text: All that the town throws away ends up here, in soft rusty hills that tinkle when the wind blows.
    cues: [Bouncy bedsprings, One of everything]
  sea:
    name: The Tin Sea
    art: box:robit-riddle/lighthouse
    backdrop: quay
    books: [2, 3]
    text: The Tin Sea is flat and shiny and full of nuts and bolts. Each wave comes in with a noise like a cutlery drawer.
    cues: [A stiff breeze, Flying tin-fish]

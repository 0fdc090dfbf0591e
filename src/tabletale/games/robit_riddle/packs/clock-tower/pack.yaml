game: robit-riddle
id: clock-tower
name: The Quiet Clock Tower
blurb: The robits have gone, and the town clock has stopped. A gentle mystery with a great many stairs.
art: box:robit-riddle/tower
order: 1
uses: [box]

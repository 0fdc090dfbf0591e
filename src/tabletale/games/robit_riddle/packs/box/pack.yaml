game: robit-riddle
id: box
name: The box
blurb: The characters, cues, locations and encounter cards of Bolton-on-Sea, which every book shares.
library: true

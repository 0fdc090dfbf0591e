game: robit-riddle
id: spoon-robbery
name: The Great Spoon Robbery
blurb: Every spoon in town is missing, the robits are the suspects, and the trial is at four. A very silly whodunnit.
art: box:robit-riddle/spoon
order: 2
uses: [box]

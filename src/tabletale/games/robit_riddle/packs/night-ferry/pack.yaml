game: robit-riddle
id: night-ferry
name: The Night Ferry
blurb: The lighthouse has gone dark, and there are paw prints on the sand. A voyage for bedtime, only a little bit spooky.
art: box:robit-riddle/lighthouse
order: 3
uses: [box]

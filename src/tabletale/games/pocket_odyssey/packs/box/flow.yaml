# These speak from the side of the hero who rolled the 6.
flow:
  # Three help the heroes.
  sunbeam: {name: The Sun Comes Out, art: 🌤️, text: Right in their eyes.,
    effects: [{do: give, to: foes, status: blind, turns: 1}]}
  breather: {name: Oranges From the Gallery, art: 🍊, text: The crowd has picked a side and is throwing fruit to it.,
    effects: [{do: heal, to: friends, by: 1}]}
  wobble: {name: Second Thoughts, art: 😬, text: The small one remembers an appointment.,
    effects: [{do: give, to: weakest-foe, status: scared, turns: 1}, {do: drain, to: weakest-foe, by: 2}]}
  # Three help the baddies.
  latecomer: {name: "Sorry I’m Late", art: 🚪, text: Has it started?,
    effects: [{do: summon}]}
  pep-talk: {name: Threats From the Boss, art: 😡, text: There is talk of the plank.,
    effects: [{do: heal, to: foes, by: 1}, {do: give, to: strongest-foe, status: keen, turns: 1}]}
  strap: {name: Snapped Strap, art: 🪢, text: That was a fine move. It was too much for the buckle.,
    effects: [{do: disarm, gear: armor}]}
  # Four help nobody.
  draught: {name: Cold Draught, art: 🌬️, text: Somebody has left by the window and not shut it.,
    effects: [{do: drain, to: everyone, by: 1}]}
  scuffle: {name: General Melee, art: 🌀, text: There is a cloud of dust with legs sticking out.,
    effects: [{do: swap, to: nearest-foe}]}
  chicken: {name: A Chicken Wanders Through, art: 🐔, text: By the laws of war it has right of way.,
    effects: [{do: guard, to: everyone, by: 1}]}
  downpour: {name: Sudden Soaking, art: 🌧️, text: Bowstrings sag. Everything is washed clean.,
    effects: [{do: unload, to: everyone}, {do: cure, to: everyone}, {do: reveal}]}

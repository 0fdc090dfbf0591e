rules:
  dice: 2d6
  rounds: 10
  send_off: 3 # an omen for the first encounter, so that a trip gets out of camp
  usual_party: 3
  attributes: [1, 0, -1]
  limit: 10 # of harm and of stress, before VIT
  push_cost: 2
  push_bonus: 1
  fight_rounds: 6
  fight_xp: 1
  leftover_harm: 1 # from each creature that remains
  idle_harm: 1 # to each character who never engaged
  attack:
    - {roll: 2-6}
    - {roll: 7-9, harm: 1}
    - {roll: 10-12, harm: 2}
  defense:
    - {roll: 2-6, struck: true}
    - {roll: 7-9, stress: 1}
    - {roll: 10-12}
  hazard:
    - {roll: 2-6, result: bad}
    - {roll: 7-9, result: mixed}
    - {roll: 10-12, result: good}
  alone: 2 # to a lone character’s encounter rolls: they have little stress to push with
  # Only one character engages a round, so a bigger party is mostly more harm to go round.
  party_sizes:
    1: {health: -2, harm: -3}
    2: {health: -1, harm: -2}
    5: {harm: 1}
    6: {harm: 2}

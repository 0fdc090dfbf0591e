map:
  name: Uncharted
  text: This island was not here yesterday. The tide line is already climbing.
  deal:
    columns: 5
    rows: 6
    camps: [Gull Point, Drift Bay, Wreck Cove, Seal Steps, High Dune, Far End]
    tame: commons
    wilds: [wood, fen, crags, ruins, cinders]

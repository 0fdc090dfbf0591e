map:
  name: Uncharted
  text: This island was not here yesterday, and may not be tomorrow.
  deal:
    columns: 5
    rows: 6
    camps: [Gull Point, Drift Bay, Bun Cove, Seal Steps, High Dune, Wrong End]
    tame: commons
    wilds: [wood, fen, crags, ruins, cinders]

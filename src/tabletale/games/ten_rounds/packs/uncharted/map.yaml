map:
  name: Uncharted
  text: This island was not here yesterday, and may not be tomorrow.
  deal:
    columns: 5
    rows: 6
    camps: [Gull Point, Driftwood Bay, Biscuit Cove, Seal Steps, Lookout Dune, Wrong Harbour]
    tame: commons
    wilds: [wood, fen, crags, ruins, cinders]

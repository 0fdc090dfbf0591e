"""Spreadsheets, in and out.

`text` and `workbooks` read cells, and `grid` finds the headings. `matching` picks the deck that a sheet is,
`columns` and `cells` follow that deck's type, and `entries` and `game_pack` make the pack. `plain_deck` takes
what fits no game, and `exporting` goes the other way.
"""

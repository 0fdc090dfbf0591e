"""Pieces that games are built from: grids, decks and their kin. Nothing here does I/O."""

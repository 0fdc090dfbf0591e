"""Pocket Odyssey: heroes dealt from cards, and fights on a map with no grid. rules.md has the rules."""

from tabletale.games.pocket_odyssey.game import PocketOdyssey

__all__ = ["PocketOdyssey"]

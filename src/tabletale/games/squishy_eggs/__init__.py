"""The Squishy Eggs: a grid adventure that a grown-up runs for children. rules.md has the numbered rules."""

from tabletale.games.squishy_eggs.game import SquishyEggs

__all__ = ["SquishyEggs"]

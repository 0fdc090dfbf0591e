"""Batteries Not Included: robot cores that find, attach and lose parts. rules.md has the numbered rules."""

from tabletale.games.batteries.game import BatteriesNotIncluded

__all__ = ["BatteriesNotIncluded"]

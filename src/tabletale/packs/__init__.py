"""Finds and reads content. `tabletale.packs.check` finds everything that is wrong with it."""

from tabletale.packs.loading import (
    Adventure,
    UnknownAdventureError,
    adventures,
    find_adventure,
    load,
    open_adventure,
    open_deck,
)
from tabletale.packs.problems import PackError, Problem

__all__ = [
    "Adventure",
    "PackError",
    "Problem",
    "UnknownAdventureError",
    "adventures",
    "find_adventure",
    "load",
    "open_adventure",
    "open_deck",
]

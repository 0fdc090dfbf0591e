"""Finds and reads content. `tabletale.packs.check` finds everything that is wrong with it."""

from tabletale.packs.problems import PackError, Problem
from tabletale.packs.shelf import (
    Adventure,
    UnknownAdventureError,
    adventures,
    find_adventure,
    load,
    open_adventure,
    open_deck,
)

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

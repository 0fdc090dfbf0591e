"""For scripts and tests: bots play any installed game in memory, and `trials` hold a game to the contract.

A match is the same for the same seed, and `match.state` is the game's own plain data.
"""

from pathlib import Path

from tabletale import packs
from tabletale.engine.bots import random_bot, smart_bot
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import find_game
from tabletale.lab.conformance import trials
from tabletale.lab.match import Match

__all__ = ["Match", "open_game", "random_bot", "smart_bot", "trials"]


def open_game(game: str | Path, adventure: str | None = None) -> AnyGame:
    """An installed game, by its id, with one of its adventures. Or, given a `Path`, the pack that is there.

    Raises `LookupError` for an unknown id, and `ValueError` for a pack that cannot be read.
    """
    if isinstance(game, Path):
        game_type, chosen = packs.open_adventure(game)
    else:
        game_type = find_game(game)
        chosen = packs.find_adventure(game_type, adventure)
    return game_type(packs.load(game_type, chosen.files))

"""Finds the installed games."""

import logging
from difflib import get_close_matches
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from tabletale.engine.contract import AnyGame, Game


class UnknownGameError(LookupError):
    """No installed game has this id."""


@cache
def games() -> dict[str, type[AnyGame]]:
    """Every game in the `tabletale.games` entry points, by id."""
    found = filter(None, map(_load, entry_points(group="tabletale.games")))
    return {game.box.id: game for game in sorted(found, key=lambda game: game.box.shelf)}


def _load(point: EntryPoint) -> type[AnyGame] | None:
    """Somebody else's broken package must not keep a family from its own games."""
    try:
        game = point.load()
        if not (isinstance(game, type) and issubclass(game, Game) and hasattr(game, "box")):
            raise TypeError("It is not a Game with a box.")
    except Exception as error:
        message = "The game %s (%s) is left out. %s: %s"
        logging.getLogger(__name__).warning(message, point.name, point.value, type(error).__name__, error)
        return None
    return game


def find_game(game_id: str) -> type[AnyGame]:
    if game_id in games():
        return games()[game_id]
    nearest = get_close_matches(game_id, games(), n=1)
    advice = f"Did you mean {nearest[0]}?" if nearest else f"The games are: {', '.join(games())}."
    raise UnknownGameError(f"There is no game called {game_id!r}. {advice}")

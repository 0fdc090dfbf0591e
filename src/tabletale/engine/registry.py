"""Finds the installed games."""

from difflib import get_close_matches
from functools import cache
from importlib.metadata import entry_points

from tabletale.engine.contract import AnyGame


class UnknownGameError(LookupError):
    """No installed game has this id."""


@cache
def games() -> dict[str, type[AnyGame]]:
    """Every game in the `tabletale.games` entry points, by id."""
    found: list[type[AnyGame]] = [point.load() for point in entry_points(group="tabletale.games")]
    return {game.box.id: game for game in sorted(found, key=lambda game: game.box.shelf)}


def find_game(game_id: str) -> type[AnyGame]:
    if game_id in games():
        return games()[game_id]
    nearest = get_close_matches(game_id, games(), n=1)
    advice = f"Did you mean {nearest[0]}?" if nearest else f"The games are: {', '.join(games())}."
    raise UnknownGameError(f"There is no game called {game_id!r}. {advice}")

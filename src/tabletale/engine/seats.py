"""Who sits at a table."""

from functools import cache
from typing import Final, TypeAlias

Seat: TypeAlias = str
"""`"p1"`, `"p2"` and so on for players, or one of the two below."""

GM: Final = "gm"
"""The game master, human or automatic."""

SCREEN: Final = "screen"
"""A shared screen. It never acts, and sees only what everyone may."""


def player_seats(count: int) -> list[Seat]:
    """The seats of the first `count` players.

    >>> player_seats(2)
    ['p1', 'p2']
    """
    return [f"p{number}" for number in range(1, count + 1)]


@cache
def player_number(seat: Seat) -> int:
    """
    >>> player_number("p2")
    2
    """
    return player_seats(99).index(seat) + 1

"""Looking a total up in a table, and the exact chance of each row."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod
from typing import TypeVar

from tabletale.games.ten_rounds.content import Band

BandT = TypeVar("BandT", bound=Band)


def row_for(table: Sequence[Band], total: int) -> int:
    """A total past either end takes the row at that end (TR-8)."""
    for number, band in enumerate(table):
        if total < band.totals.stop:
            return number
    return len(table) - 1


def chances(table: Sequence[BandT], sides: tuple[int, ...], modifier: int) -> list[tuple[BandT, float]]:
    """Each row with its chance. The table has one entry to a row.

    >>> [round(36 * chance) for _, chance in chances([Band("2-6"), Band("7-9"), Band("10-12")], (6, 6), 1)]
    [10, 16, 10]
    """
    ends = tuple([band.totals.stop - modifier for band in table[:-1]])
    return list(zip(table, _shares(ends, sides), strict=True))


@cache
def _shares(ends: tuple[int, ...], sides: tuple[int, ...]) -> list[float]:
    totals = map(sum, product(*(range(1, die + 1) for die in sides)))
    ways = Counter(sum(total >= end for end in ends) for total in totals)
    return [ways[row] / prod(sides) for row in range(len(ends) + 1)]

"""Which row a number of successes reaches, and how likely each row is."""

from collections import Counter
from functools import cache
from itertools import groupby
from math import comb


def row_reached(targets: tuple[int, ...], successes: int) -> int:
    """The highest row whose target is met. One past the last is the failure row.

    >>> row_reached((4, 0, 2), 3), row_reached((4, 0, 2), 1)
    (2, 3)
    """
    for row, target in enumerate(targets):
        if 0 < target <= successes:
            return row
    return len(targets)


def spans(targets: tuple[int, ...]) -> dict[int, str]:
    """The successes that end on each row that can be reached, and on no better one.

    >>> spans((4, 3, 0)), spans((5, 6, 1))
    ({0: '4+', 1: 'just 3', 3: '0–2'}, {0: '5+', 2: '1–4', 3: 'none'})
    """
    found: dict[int, str] = {}
    top = max(targets)
    for row, same in groupby(range(top, -1, -1), key=lambda successes: row_reached(targets, successes)):
        numbers = [*same]
        least, most = numbers[-1], numbers[0]
        exactly = f"just {least}" if least else "none"
        found[row] = f"{least}+" if most == top else exactly if least == most else f"{least}–{most}"
    return found


@cache
def throws(die: tuple[str, ...], dice: int) -> list[tuple[int, int, float]]:
    """Every way that the dice can fall: the successes, the token faces, and its chance."""
    faces = Counter(die)
    return [
        (
            hits,
            tokens,
            comb(dice, hits)
            * comb(dice - hits, tokens)
            * faces["success"] ** hits
            * faces["token"] ** tokens
            * faces["miss"] ** (dice - hits - tokens)
            / len(die) ** dice,
        )
        for hits in range(dice + 1)
        for tokens in range(dice - hits + 1)
    ]


def chances(
    die: tuple[str, ...], dice: int, targets: tuple[int, ...], help_after: tuple[int, ...] = ()
) -> list[float]:
    """The chance of each row, failure last. `help_after[n]` is added to a throw with n token faces.

    >>> chances(("success", "miss"), 4, (3,))
    [0.3125, 0.6875]
    """
    found = [0.0] * (len(targets) + 1)
    for hits, tokens, chance in throws(die, dice):
        found[row_reached(targets, hits + (help_after[tokens] if help_after else 0))] += chance
    return found

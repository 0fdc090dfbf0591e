"""How many pieces a box needs."""

from collections import Counter
from collections.abc import Iterable


def most_at_once(scenes: Iterable[Iterable[str]]) -> Counter[str]:
    """Of each thing, the most that any one scene puts out.

    >>> most_at_once([["frog", "frog", "newt"], ["frog"]])
    Counter({'frog': 2, 'newt': 1})
    """
    most: Counter[str] = Counter()
    for scene in scenes:
        most |= Counter(scene)
    return most

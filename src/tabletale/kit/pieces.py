"""How many pieces a box needs."""

from collections import Counter
from collections.abc import Iterable, Mapping


def most_at_once(scenes: Iterable[Iterable[str]]) -> Counter[str]:
    """Of each thing, the most that any one scene puts out.

    >>> most_at_once([["frog", "frog", "newt"], ["frog"]])
    Counter({'frog': 2, 'newt': 1})
    """
    most: Counter[str] = Counter()
    for scene in scenes:
        most |= Counter(scene)
    return most


def in_turn(quantities: Mapping[str, int]) -> list[str]:
    """One of each comes before a second of any.

    >>> in_turn({"frog": 2, "newt": 1})
    ['frog', 'newt', 'frog']
    """
    return [
        key
        for copy in range(max(quantities.values(), default=0))
        for key in quantities
        if quantities[key] > copy
    ]

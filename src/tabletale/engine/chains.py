"""A bound on how long rules run with nobody deciding, since a pack's effects can set each other off."""

import itertools
from collections.abc import Iterator

MOST_LINKS = 1000


class EndlessChainError(RuntimeError):
    """The fault is the pack's, so it is told to a person, and the move does not count."""


class _NoEnd:
    def __iter__(self) -> Iterator[int]:
        raise EndlessChainError(
            f"This adventure’s effects set each other off {MOST_LINKS:,} times in a row, with no end in "
            "sight. That move does not count. Try another, or mend the pack."
        )


_LINKS, _NO_END = range(MOST_LINKS), _NoEnd()


def chain() -> Iterator[int]:
    """What `settle` loops over, in place of `while True`. A generator would cost several times as much."""
    return itertools.chain(_LINKS, _NO_END)

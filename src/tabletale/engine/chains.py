"""A bound on how long rules run with nobody deciding, since a pack's effects can set each other off."""

from collections.abc import Iterator

MOST_LINKS = 1000


class EndlessChainError(RuntimeError):
    """The fault is the pack's, so it is told to a person, and the move does not count."""


def chain() -> Iterator[int]:
    """What `settle` loops over, in place of `while True`."""
    yield from range(MOST_LINKS)
    raise EndlessChainError(
        f"This adventure’s effects set each other off {MOST_LINKS:,} times in a row, with no end in sight. "
        "That move does not count. Try another, or mend the pack."
    )

"""Walking a pack's places, to find those that nothing leads to."""

from collections.abc import Callable, Iterable


def reached(start: str, onward: Callable[[str], Iterable[str | None]]) -> list[str]:
    """Nearest first. A way to None leads out of the story.

    >>> reached("gate", {"gate": ["yard"], "yard": ["gate", None], "attic": ["yard"]}.__getitem__)
    ['gate', 'yard']
    """
    found = [start]
    for place in found:
        found += dict.fromkeys(way for way in onward(place) if way and way not in found)
    return found

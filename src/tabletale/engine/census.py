"""What a game tells the balance lab to watch for."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

Thing: TypeAlias = tuple[str, str]
"""A kind, in the plural, and an id: ("monsters", "pudding-frog")."""


class Census(Struct, frozen=True):
    """Each function is given a state."""

    names: Mapping[str, Mapping[str, str]]
    """All that the pack holds which a party might meet: kind, then id, then name."""
    present: Callable[[Any], Iterable[Thing]]
    """What is in play. It is asked after every decision. Whatever `names` lacks is passed over."""
    fall: Callable[[Any], str | None]
    """Where the party has come to grief, if it has. Of a lost game, the first answer is kept."""
    figures: Callable[[Any], Mapping[str, float]] = lambda state: {}
    """Anything else that is worth averaging over finished games. True and False average to a share."""


class Named(Protocol):
    @property
    def name(self) -> str: ...


def names_of(entries: Mapping[str, Named]) -> dict[str, str]:
    return {key: entry.name for key, entry in entries.items()}

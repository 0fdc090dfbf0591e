"""What one page needs to know of the others. A story is translated over again until these stop growing."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from tabletale.engine.memory import Value
from tabletale.importers.twine.syntax import Expr, Nodes

MOST_ROUNDS: Final = 20
"""Of a loop whose length is not known beforehand."""
ANYTHING: Final = ...
"""Among the values that a variable can have: others too, which nobody can list."""


class Dialect(NamedTuple):
    """How a story format differs from the others, beyond its syntax."""

    parse: Callable[..., Nodes]
    unset: Value = ""
    goto_stops: bool = False
    """Whether the rest of a passage is left undone. If not, the last `goto` wins."""
    bare_variables: bool = False
    copies: bool = False
    """Whether a record that is put in a second variable is a copy. If not, a change to one is to both."""


class Growing:
    """Sets that only grow, each in the order in which its members were found."""

    def __init__(self) -> None:
        self._sets: dict[Hashable, dict[tuple[type, Any], Any]] = defaultdict(dict)
        self.size = 0

    def __getitem__(self, key: Hashable) -> list[Any]:
        return [*self._sets[key].values()] if key in self._sets else []

    def add(self, key: Hashable, members: Iterable[Any]) -> None:
        known = self._sets[key]
        self.size -= len(known)
        # Keyed with their types, for Python takes `True` for 1.
        known.update({(type(member), member): member for member in members})
        self.size += len(known)


@dataclass
class Facts:
    dialect: Dialect
    passages: dict[str, Nodes]
    tags: dict[str, tuple[str, ...]]
    """Of each page."""
    widgets: dict[str, Nodes]
    assigned: set[str]
    """The names that the story sets somewhere, without their fields."""
    room: int
    """How much more may be translated in this round, with includes and loops written out."""
    values: Growing = field(default_factory=Growing)
    """By variable: what it, or an item of it, can be."""
    fields: Growing = field(default_factory=Growing)
    leading_to: Growing = field(default_factory=Growing)
    written: Growing = field(default_factory=Growing)
    """By page: the lasting variables that it changes."""
    undone: Growing = field(default_factory=Growing)
    """By page: the variables that an undo link has to put back, to return there."""
    revised: Growing = field(default_factory=Growing)
    """By page: the hooks that it revises or makes links of."""
    needs: Growing = field(default_factory=Growing)
    """By page, or under None for all: the variables in which it has to keep the story's history."""
    kinds: Growing = field(default_factory=Growing)
    """By variable: "list", "typed", or "compared" if it matters whether it was ever set."""
    read: Growing = field(default_factory=Growing)
    """By variable: whether it is read anywhere but in a loop that counts with it."""
    longest: int = MOST_ROUNDS
    """Of the lists that the story writes out."""
    storylets: dict[str, dict[str, Expr]] = field(default_factory=dict)
    """What each says of itself, the most urgent first."""
    included: set[str] = field(default_factory=set)
    spellings: dict[str, str] = field(default_factory=dict)
    """Each page by its name as it is written."""

    def spend(self, pieces: int) -> None:
        self.room -= pieces
        if self.room < 0:
            raise TooLargeError

    @property
    def size(self) -> int:
        return self.longest + sum(one.size for one in vars(self).values() if isinstance(one, Growing))


class TooLargeError(Exception):
    pass

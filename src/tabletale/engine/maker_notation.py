"""How a game describes a `cost: effect` notation to the Maker, which then writes it from chips."""

from typing import Any, Literal

from msgspec import Struct

from tabletale.engine.events import Event
from tabletale.engine.widgets import Art


class Term(Struct, frozen=True):
    label: str
    art: Art
    hint: str
    written: str
    """In the notation, with `{}` for its value."""
    says: str
    """On a card, likewise. Both are read."""
    worth: float = 0
    """What one of it weighs on the see-saw."""
    holds: Literal["number", "nothing", "words", "link"] = "number"
    among: str = ""
    """The pack's mapping that a link names."""
    target: str = ""
    """Terms with different targets cannot share a row."""
    alone: bool = True
    """Whether it does anything with no other effect beside it."""


class DummyRun(Struct, frozen=True):
    """What came of using a card on a dummy."""

    dummy: Art
    events: list[Event]


class Notation(Struct, frozen=True):
    """Each list is in the order of a card's wording."""

    costs: list[Term]
    effects: list[Term]
    lasting: list[Term]
    """What a row with no cost gives all the time."""
    first: list[str]
    """The labels of the effects that are in sight before "More"."""
    largest: int
    lent_in: tuple[str, ...]
    """The pack's list that hands a card to the players as they start, so that it can be tried at once."""
    fair: tuple[float, float]
    """How far a fair row's effects may fall short of its costs, and exceed them."""

    def try_on_dummy(self, sketch: dict[str, Any]) -> DummyRun:
        """Use each action of the sketch's `card`, by the game's rules. The sketch also has each mapping that
        a term is `among`."""
        raise NotImplementedError

"""What a branching story can remember, as data. `kit.memory` follows it.

A story's `do` lists change its memory. Its words and choices only read it.
"""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, field

from tabletale.engine.content import Entry, Picture, names

MemoryId: TypeAlias = Annotated[str, names("memory")]

Scalar: TypeAlias = bool | int | float | str
"""A flag, a number or words. In words, `{gold}` stands for what is remembered under that name."""
Value: TypeAlias = Scalar | tuple[Scalar, ...]
Amount: TypeAlias = (
    int
    | float
    | Annotated[str, Meta(pattern=r"^\{.+\}$", description="a name in braces, in quotes: “{gold}”")]
)
Form: TypeAlias = Literal[
    "rounded", "rounded-down", "rounded-up", "upper-case", "lower-case", "capitalised", "number", "count",
    "shuffled",
]  # fmt: skip

COMPARISONS: Final = ("is_", "is_not", "at_least", "at_most", "above", "below", "includes")
OPERATIONS: Final = ("to", "add", "take", "times", "divide", "remainder", "item", "between", "one_of", "make")


class Variable(Entry, frozen=True):
    """One thing that is remembered."""

    starts: Value = False
    label: str = ""
    """What players call it, if not by its name: "the brass key"."""
    art: Picture = ""
    """With a picture, players see it on the table."""
    temporary: bool = False
    """It goes back to how it starts whenever a page is turned."""


class Clause(Entry, frozen=True):
    """One of: `that` with a comparison, `has`, `any` or `not`."""

    that: MemoryId | None = None
    is_: Value | None = field(default=None, name="is")
    is_not: Value | None = None
    at_least: Amount | None = None
    at_most: Amount | None = None
    above: Amount | None = None
    below: Amount | None = None
    includes: Scalar | None = None
    has: str | None = None
    """A card that the players hold."""
    any: "tuple[Condition, ...]" = ()
    not_: "tuple[Condition, ...]" = field(default=(), name="not")
    """It holds unless all of these do."""

    def __post_init__(self) -> None:
        if sum(map(bool, (self.that, self.has, self.any, self.not_))) != 1:
            raise ValueError("A condition has one of “that”, “has”, “any” and “not”. Put several in a list.")
        if bool(self.that) != bool(self.comparisons):
            raise ValueError("“that” goes with a comparison, as in {that: gold, at_least: 5}.")

    @property
    def comparisons(self) -> list[tuple[str, Value]]:
        return [(key, value) for key in COMPARISONS if (value := getattr(self, key)) is not None]


Condition: TypeAlias = MemoryId | Clause
"""A name alone holds if its flag is ticked, its number is not 0, or its words or list are not empty."""
Conditions: TypeAlias = tuple[Condition, ...]
"""All of them must hold."""


class Change(Entry, frozen=True):
    """It names one thing, and does one thing to it."""

    change: MemoryId
    to: Value | None = None
    add: Value | None = None
    take: Value | None = None
    times: Amount | None = None
    divide: Amount | None = None
    remainder: Amount | None = None
    item: Amount | None = None
    """Keeps only that item of a list, or letter of words. The first is 1, and the last -1."""
    between: tuple[Amount, Amount] | None = None
    """A whole number by chance, from the first to the second."""
    one_of: Value | None = None
    """One of a list, by chance."""
    make: Form | None = None
    if_: Conditions = field(default=(), name="if")

    def __post_init__(self) -> None:
        if sum(getattr(self, key) is not None for key in OPERATIONS) != 1:
            raise ValueError(f"A change has exactly one of these: {', '.join(OPERATIONS)}.")

    @property
    def operation(self) -> tuple[str, Value]:
        return next((key, value) for key in OPERATIONS if (value := getattr(self, key)) is not None)


class Alternative(Entry, frozen=True):
    """Words, and perhaps a picture, that are shown only when a condition holds."""

    if_: Conditions = field(name="if")
    then: "Text" = ""
    else_: "Text" = field(default="", name="else")
    picture: Picture = ""


Text: TypeAlias = str | tuple[str | Alternative, ...]

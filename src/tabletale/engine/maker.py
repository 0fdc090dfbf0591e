"""What a game tells the Maker, beyond what its content types say. All of it is optional."""

from typing import Any

from msgspec import Struct

from tabletale.engine.widgets import Art


class Word(Struct, frozen=True, omit_defaults=True):
    """How to show a content type (`"Monster"`), one of its fields (`"Monster.health"`), or a field of that
    name in any type (`"health"`)."""

    label: str = ""
    art: Art = ""
    says: str = ""
    """As part of a sentence, with `{}` where its value goes: "the party finds {} gold"."""
    adds: str = ""
    """On the button that adds to its list. For a "roll", on the one that adds a variant to its row."""
    front: bool = False
    """It is on the card even while it has its default."""
    hidden: bool = False
    """It is left to the Files tab."""
    pool: str = ""
    """Its text is picked from all that has been written in the fields of this pool, or made up."""
    among: str = ""
    """Its text names something within the same thing: a key of this field, or the `id` of this type.
    After a slash, it names an entry under that top-level key, or under any of several."""
    group: str = ""
    """Of the fields of one group, an entry has only one."""
    needs: str = ""
    """It is offered only beside this other field, which needs one such to mean anything."""
    editor: str = ""
    """A special editor: "adventure" (another of the game's), "square" (on the map), "roll" (the totals of a
    table's row), "dice", "colour" or "language"."""
    fills: tuple[str, ...] = ()
    """Those of `Maker.placeholders` that can be put into its text with a tap."""
    first: Any = None
    """Its value when it is added to a card."""
    each: Any = None
    """For a table, what each new row's value is."""


class Shelf(Struct, frozen=True):
    """A top-level key of the pack, as a tab."""

    key: str
    label: str
    art: Art


class Maker(Struct, frozen=True, kw_only=True):
    shelves: tuple[Shelf, ...] = ()
    """The tabs that come first. Every other top-level key follows them."""
    words: dict[str, Word] = {}
    options: dict[str, tuple[str, Art]] = {}
    """The label and picture of a `Literal`'s values, by value."""
    sentences: tuple[str, ...] = ()
    """The types that are shown as a row of chips, and not as a card: conditions and effects."""
    blanks: dict[str, dict[str, Any]] = {}
    """What a new entry starts as, by type or by the field that leads it. What else it needs is filled in."""
    starts: str = ""
    """The top-level key whose entries `Game.starts` names, so that a playtest begins at the one on screen."""
    placeholders: dict[str, str] = {}
    """What is shown in place of each name in braces: {"hero": "the hero"}. One that is also given with a
    capital is put in so at the start of a sentence."""
    filled_from: str = ""
    """The top-level key whose entries are placeholders too."""
    notation: Any = None
    map: Any = None
    graph: Any = None

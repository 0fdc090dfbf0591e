"""How a game describes its maps to the Maker's one map editor: their layout, their pieces and their brushes.

A plain `str` here is the name of a field, as it is written in a pack.
"""

from typing import Any, Literal

from msgspec import Struct

from tabletale.engine.widgets import Art, Point


class Brush(Struct, frozen=True):
    label: str
    art: Art = ""
    swatch: str = ""
    """An SVG of what it paints, in place of `art`."""
    does: Literal["paint", "join", "tag", "erase"] = "paint"
    """`join` puts a wall between two squares, or a way between two rooms."""
    value: str = ""
    hint: str = ""
    size: tuple[int, int] | None = None
    """On a field, what a tap puts down."""
    crossed_by: str = ""
    """Where it cannot be walked on, the value that makes a way through."""
    crossing: str = ""
    """The words of the button that paints that way."""


class Layout(Struct, frozen=True, tag=str.lower): ...


class Squares(Layout, frozen=True):
    """Rows of letters, with thin walls written "C4/D4"."""

    rows: str
    walls: str
    blank: str
    """The letter of a new square."""
    longest: int


class Hexes(Layout, frozen=True):
    """Rows of letters on a `kit.hexes` grid, and a `key` from each letter to a brush's value."""

    rows: str
    key: str
    blank: str
    longest: int
    radius: float
    margin: float
    dealt: str
    """While this is set the map is made at random, and there is nothing to paint."""


class Field(Layout, frozen=True):
    """A plane with a list of `{kind, at, size}` on it."""

    features: str
    size: str
    shortest: int
    longest: int


class Slot(Struct, frozen=True):
    """Somewhere that a room can be."""

    fields: dict[str, Any]
    outline: list[Point]
    label: str


class Rooms(Layout, frozen=True):
    """A mapping of named areas, each in one of the `slots`."""

    areas: str
    floor: str
    ways: str
    tags: str
    slots: list[Slot]
    width: float
    height: float


class Pieces(Struct, frozen=True):
    """One kind of thing that is put on a map."""

    path: tuple[str, ...]
    form: Literal["entries", "spots", "spot", "keys", "first", "held"]
    """What is at `path`: entries that each have an `at`; a list of places; one place; a mapping from places
    to names; the rooms, whose first is meant; or, in each room, a list of links."""
    label: str
    art: Art = ""
    base: str = "round"
    among: str = ""
    """The pack's mapping that they are picked from."""
    link: str = ""
    """An entry's field that names one of those."""
    health: str = ""
    later: str = ""
    """Lists of this name anywhere in the story hold more of them, which are drawn faintly."""
    blank: Any = None
    """The name of a new one, or for `spot` what holds it."""
    fewest: int = 0


class MapMaker(Struct, frozen=True):
    """A game subclasses this. Both methods are given a sketch: the `drawn` fields of one map, and the
    `reads` of the pack. It comes from a map that is being changed, so it may have flaws."""

    kind: str
    """The pack's key for its maps, or for its one map."""
    layout: Layout
    pieces: tuple[Pieces, ...]
    drawn: tuple[str, ...]
    piece_size: float = 1
    reads: dict[str, tuple[str, ...]] = {}
    """Mappings of the pack, with the fields of their entries that the drawing needs."""
    ground: str = ""
    """A choice that changes how the whole map and its brushes look."""
    picture: str = "picture"
    played_in: str = ""
    """The pack's list that puts a map into play, where a map is not played just by being there."""

    def draw(self, sketch: dict[str, Any]) -> str:
        """The terrain as an SVG."""
        raise NotImplementedError

    def brushes(self, sketch: dict[str, Any]) -> list[Brush]:
        """The most used first."""
        raise NotImplementedError

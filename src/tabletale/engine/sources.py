"""What a designer brings, in terms that name no file format and no game, and the pack that is made of it."""

from typing import Any, Final, TypeAlias

from msgspec import Struct

from tabletale.engine.memory import Change, Conditions, Text, Variable


class Remark(Struct, frozen=True):
    """Something that the designer should know about their file."""

    place: str
    """As they would look for it: "passage “Hall”", "cell Deck!C4", "slide 3". Empty for the whole file."""
    message: str
    line: int = 0
    """The line or row, if the file has them."""
    passage: str = ""
    """The name of the story's passage that it is about, if any."""


class Link(Struct, frozen=True):
    text: str
    target: str | None
    """The name of a passage that the story has. With none, it changes the passage that it is in."""
    if_: Conditions = ()
    do: tuple[Change, ...] = ()
    write: str | None = None
    """The variable that keeps what the reader types."""
    shared: bool = False
    """It is in the header or the footer of every passage."""


class Skip(Struct, frozen=True):
    target: str
    if_: Conditions = ()


class Passage(Struct, frozen=True, kw_only=True):
    name: str
    place: str
    line: int
    tags: tuple[str, ...]
    title: str
    """The heading that it opens with, if any."""
    text: Text
    """A paragraph a line, without markup."""
    picture: str
    do: tuple[Change, ...]
    skips: tuple[Skip, ...]
    links: tuple[Link, ...]
    broken: str
    """What could not be carried over, and would change the way through."""
    lacks_a_way: bool
    """One of its links leads to no passage."""
    included: bool
    """Another passage shows it as a part of itself."""

    def remark(self, message: str) -> Remark:
        return Remark(self.place, message, line=self.line, passage=self.name)


class Story(Struct, frozen=True):
    title: str
    start: str
    passages: tuple[Passage, ...]
    author: str = ""
    shelf: tuple[tuple[str, int], ...] = ()
    """The title and the number of pages of each story in its file."""
    memory: dict[str, Variable] = {}
    pictures: dict[str, bytes] = {}
    """By the paths that its passages give."""


class SheetRow(Struct, frozen=True):
    number: int
    cells: dict[str, str]
    """By heading, with every column present. A number is as its cell shows it: "33%"."""
    numbers: dict[str, str] = {}
    """The plain number in each cell that shows it in a format: "0.333"."""
    printed: dict[str, str] = {}
    """What a card shows instead of a cell's text, such as that text with its emphasis marked."""

    def value(self, heading: str) -> str:
        return self.numbers.get(heading) or self.cells[heading]


class Worksheet(Struct, frozen=True):
    name: str
    """Its tab in a workbook. Empty in a file that has no tabs."""
    columns: dict[str, str]
    """Each heading as it was typed, and its column's letter."""
    rows: tuple[SheetRow, ...]
    title: str = ""
    """Written above its headings."""

    @property
    def place(self) -> str:
        return f"sheet {self.name}" if self.name else ""

    def remark(self, row: SheetRow, heading: str | None, message: str) -> Remark:
        """About one cell, or with no heading about the whole row."""
        if heading is None:
            place = f"row {row.number} of {self.name}" if self.name else f"row {row.number}"
        else:
            place = f"cell {self.name}{'!' if self.name else ''}{self.columns[heading]}{row.number}"
        return Remark(place, message, line=row.number)


class Workbook(Struct, frozen=True):
    title: str
    sheets: tuple[Worksheet, ...]


Spot: TypeAlias = tuple[int, int]
"""A square's column and row, from 0 at the top left."""

Wall: TypeAlias = tuple[Spot, Spot]
"""The two squares that a thin wall stands between, the left or upper one first."""


class Token(Struct, frozen=True):
    """Something that stands on a map, or a place on it that has a name."""

    name: str
    at: Spot | None
    """None for one that lies ready beside the map."""
    picture: bytes = b""
    emoji: str = ""
    kinds: tuple[str, ...] = ()
    """What else its file calls it, such as its class."""


class SourceMap(Struct, frozen=True, kw_only=True):
    title: str
    width: int
    height: int
    picture: bytes = b""
    """A PNG or JPEG of all its squares, or empty."""
    solid: frozenset[Spot] = frozenset()
    walls: frozenset[Wall] = frozenset()
    start: Spot | None = None
    lived_in: frozenset[Spot] = frozenset()
    """Squares that are surely part of the place, and not of the emptiness round it."""
    tokens: tuple[Token, ...] = ()

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self.width and 0 <= spot[1] < self.height


BACK: Final = -1
"""In place of a slide's number: whichever was shown last."""


class Button(Struct, frozen=True):
    """Something on a slide that jumps to another."""

    label: str
    to: int | None
    """A slide's number. None ends the show."""


class Slide(Struct, frozen=True, kw_only=True):
    number: int
    map: SourceMap
    text: tuple[str, ...] = ()
    """What is written on it, besides its title."""
    notes: str = ""
    hidden: bool = False
    buttons: tuple[Button, ...] = ()


class Slides(Struct, frozen=True):
    title: str
    slides: tuple[Slide, ...]


Source: TypeAlias = Story | Workbook | SourceMap | Slides


class ImportedPack(Struct, frozen=True, kw_only=True):
    """A pack that is not written yet."""

    name: str
    blurb: str = ""
    art: str = ""
    uses: tuple[str, ...] = ()
    documents: dict[str, dict[str, Any]] = {}
    """By file name, such as "book.yaml": top-level keys, over plain data or `Entry` structs."""
    pictures: dict[str, bytes] = {}
    """By the path that the documents give, such as "pictures/map.png"."""
    remarks: list[Remark] = []


class UnfitError(ValueError):
    """Why a game can make nothing of a source, in words that follow its file's name: "has no floor."."""

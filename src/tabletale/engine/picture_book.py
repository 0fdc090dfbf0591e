"""Our book: what a family played, as pages. The table fills one in, and the press prints it."""

from msgspec import Struct

from tabletale.engine.contract import Theme
from tabletale.engine.widgets import Art

PAGE_SHAPE = 148 / 210
"""A page's width over its height: half of a sheet of A4."""


class Cutout(Struct):
    """A picture laid on a page. Its corner and its size are fractions of the page's width and height."""

    art: Art
    x: float
    y: float
    width: float
    height: float
    ring: int | None = None
    """For a piece, its seat's colour, or 0."""


class Paragraph(Struct):
    text: str
    kind: str = "story"
    """Or "heading", "chosen" or "starred"."""
    speaker: str = ""


class Bubble(Struct):
    words: str
    hero: str


class GreatRoll(Struct):
    title: str
    text: str
    face: int
    art: Art = ""
    """For a die that shows pictures."""


class Spread(Struct):
    """A place: its picture, facing its story."""

    id: str
    label: str
    title: str
    art: Art
    """It stands for the place where there is no scene."""
    scene: list[Cutout]
    paragraphs: list[Paragraph]
    bubble: Bubble | None = None
    roll: GreatRoll | None = None


class BookHero(Struct):
    name: str
    art: Art
    colour: int
    deed: str = ""


class PictureBook(Struct):
    title: str
    names: str
    date: str
    game: str
    theme: Theme
    art: Art
    heroes: list[BookHero]
    spreads: list[Spread]

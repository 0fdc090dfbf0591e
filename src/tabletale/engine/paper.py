"""A game as it comes off a printer: decks, books, guides, maps, standees, tokens and sheets.

`Game.paper` gives these, `tabletale print` lays them out and the Workshop shows them. All text is plain
text, lengths are millimetres, and a thing's `id` is its key in the pack. A deck is enough to begin with:

>>> finds = Deck("finds", "Finds", [Card("map", "Torn Map", "🗺️", "Look at the next card.")])
>>> paper = Paper(decks=[finds])
"""

from typing import Literal, TypeAlias

from tabletale.engine.widgets import Art, Card, Heading, Part, Passage, Pips, Point, Row, Secret, Widget


class Span(Part):
    """A stretch of text in one style."""

    text: str
    bold: bool = False
    italic: bool = False


class CardStyle(Part):
    spans: list[Span] = []
    """The card's text again, with its emphasis."""
    colour: str = ""
    """Of its band, such as "#cc2200"."""


class Deck(Part):
    """Cards that are shuffled together, and so share a back unless they are in `backs`."""

    id: str
    title: str
    cards: list[Card]
    art: Art = ""
    """For the shared back."""
    size: Literal["mini", "poker", "large"] = "poker"
    """44 by 63, 63 by 88, or 88 by 120."""
    backs: dict[str, Card] = {}
    """The other side of each card that has one of its own, by the card's id."""
    counts: dict[str, int] = {}
    """How many there are of a card, by its id, where that is not one."""
    styles: dict[str, CardStyle] = {}
    """For the front of each card that has a style of its own, by the card's id."""


class Link(Part):
    """A way on from a page: its words, and the id of the page to turn to."""

    text: str
    to: str
    art: Art = ""
    note: str = ""
    """When it may be taken, and what to write down."""


class Page(Part):
    """A page with no links is an ending."""

    id: str
    text: str
    title: str = ""
    picture: Art = ""
    before: list[Row] = []
    """What to do before reading it: "Put out the Clock Square"."""
    after: list[Row] = []
    ask: str = ""
    links: list[Link] = []


class Book(Part):
    """A branching story, which starts at its first page.

    Pages whose ids are all numbers keep them. Otherwise they are numbered out of order, so that what comes
    next is not in sight.
    """

    id: str
    title: str
    pages: list[Page]
    art: Art = ""


class Pin(Part):
    """A picture or a name on a map, at a point measured from the top left."""

    at: Point
    label: str = ""
    art: Art = ""
    secret: bool = False
    """Shown in a guide, and left off the map that is played on."""


class Map(Widget):
    """At playing scale, over as many sheets as it takes. As a block of a guide, shrunk to fit."""

    id: str
    title: str
    svg: str
    width: float
    height: float
    square: float = 0
    """The side of its squares, if it is to be ruled. They are named from "A1" at the top left."""
    pins: list[Pin] = []


class Text(Widget):
    """A paragraph, with a few bold words to lead it."""

    text: str
    lead: str = ""


class Table(Widget):
    """A column with no words in it is left wide, to be written in."""

    head: list[str]
    rows: list[list[str]]


class Blanks(Widget):
    """Labelled boxes to write or draw in, side by side."""

    labels: list[str]
    lines: int = 1


Block: TypeAlias = Heading | Text | Passage | Secret | Row | Table | Pips | Blanks | Map
"""`Pips` are printed empty, to be ticked."""


class Guide(Part):
    """Something to read or look things up in, which starts on a new page: a chapter, a store, a bestiary."""

    id: str
    title: str
    blocks: list[Block]
    note: str = ""
    """Whom or what it is for."""
    art: Art = ""


class Sheet(Part):
    """Something to write on: a character sheet, a tracker."""

    id: str
    title: str
    blocks: list[Block]
    note: str = ""
    art: Art = ""
    count: int = 1


class Standee(Part):
    """A figure that is folded to stand up. Several of one are numbered."""

    id: str
    name: str
    art: Art
    count: int = 1
    colour: int = 0
    """A seat's, from 1 to 6. 0 is nobody's."""
    width: float = 23


class Token(Part):
    """A flat counter, with a picture or a word or both."""

    id: str
    name: str
    art: Art = ""
    count: int = 1
    colour: int = 0
    shape: Literal["round", "square", "octagon"] = "round"
    size: float = 20


class Paper(Part):
    """All that a group needs to play one adventure without a screen."""

    rules: str = ""
    """Markdown, written for play on paper. Without it, the game's `rules.md` is printed."""
    decks: list[Deck] = []
    books: list[Book] = []
    guides: list[Guide] = []
    maps: list[Map] = []
    standees: list[Standee] = []
    tokens: list[Token] = []
    sheets: list[Sheet] = []
    scenes: dict[str, str] = {}
    """The SVG for each art `scene:KEY` that is used, by its key."""

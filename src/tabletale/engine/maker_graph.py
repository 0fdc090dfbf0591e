"""What a game tells the Maker's graph of its pages, places or scenes. Fields go by their YAML keys."""

from typing import Any

from msgspec import Struct

from tabletale.engine.content import Place
from tabletale.engine.widgets import Art


class Choices(Struct, frozen=True, kw_only=True):
    """How a choice is written into a node."""

    at: tuple[str | dict[str, str], ...]
    """The way to their list. A mapping stands for the first item of a list that has those values."""
    label: str
    """The field that holds a choice's words."""
    leads: Place
    """Within a choice, the link to the next node."""
    ends: Place = ()
    """Within a choice, the flag that ends the adventure. Without one, a node with no way on does."""
    blank: dict[str, Any] = {}


class Keys(Struct, frozen=True, kw_only=True):
    """What one node gives and another asks for."""

    fields: tuple[str, ...] = ()
    """Those that name a key. It is found there, unless they are within one of `conditions`."""
    conditions: tuple[str, ...] = ()
    claims: dict[str, str] = {}
    """A flag that gives whatever another field last named on the way here: {"gain": "meet"}."""


class GraphWords(Struct, frozen=True, kw_only=True):
    new: str
    """On the button that adds one: "New place"."""
    to_new: str
    to_old: str = "One I made"
    to_end: str = "The End"
    between: str = "On the way there"
    onward: str = "On we go"
    """A choice that nobody has worded yet."""
    finish: str = "Time to go home"


class Graph(Struct, frozen=True, kw_only=True):
    """Every link from one entry of `kind` to another is a line of the graph, wherever it is written."""

    kind: str
    words: GraphWords
    choices: Choices
    start: Place = ()
    """Where the first is named, if it is not simply the first."""
    keys: Keys = Keys()
    through: tuple[str, ...] = ()
    """Other top-level keys, whose entries lead on from any node that names them."""
    in_order: str = ""
    """A link that, left out, means the next node in the pack."""
    pile: str = ""
    """A field whose nodes stand in for one another, where they have the same value in it."""
    faces: tuple[str, ...] = ()
    """Fields that name something whose picture may stand for the node, the best first."""


class Scenery(Struct, frozen=True, kw_only=True):
    """A page's drawn picture."""

    key: str
    """For `Book.draw`, with `{backdrop}`, `{light}`, `{party}` and `{cast}` to fill in.
    One of the cast that has been moved is `FIGURE@ACROSS@DOWN@SIZE`."""
    party: list[str]
    figures: dict[str, Art]
    """Who can stand in it, besides emoji and drawings."""
    most: int
    backdrop: str
    """Where no page on the way has named a location."""


class Book(Graph, frozen=True, kw_only=True):
    """Its pages are typed where they will be read. They remember as `engine.memory` describes."""

    scenery: Scenery
    says: dict[str, str]
    """The sentence for each kind of condition and change, with `{name}` and `{value}`."""
    keepsakes: dict[str, dict[str, Any]]
    """Ready-made things to remember, by name."""
    roll: dict[str, int]
    """The targets of a new encounter."""
    ending: dict[str, Any]

    def draw(self, key: str) -> str | None:
        """The SVG for the art `scene:KEY`."""
        raise NotImplementedError

    def spots(self, key: str) -> list[tuple[int, int, int]]:
        """For a scene that it draws, each of the cast's middle and size, in hundredths of the picture."""
        raise NotImplementedError

"""What a seat sees: a tree of typed widgets that the browser and the terminal both know how to show.

A widget or part with an `id` can be tapped whenever an offer names that id in its `on`.
All text is plain text. A variant is named for its look, never for a game.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from tabletale.engine.seats import Seat

Art: TypeAlias = str
"""A picture: an emoji, `box:GAME/NAME` (`Game.box_art`), `scene:KEY` (`Game.draw`) or an upload,
`picture:HASH`. Empty for none."""

Tone: TypeAlias = Literal["plain", "now", "good", "bad", "hot", "dark"]


class Part(Struct, omit_defaults=True):
    """Anything drawn. Defaults stay off the wire."""


class Widget(Part, tag=str.lower):
    """A part that stands on its own in a region."""


# Shared parts


class Face(Part):
    """A round portrait, ringed in a seat's colour (1 to 6; 0 is nobody's)."""

    art: Art
    colour: int = 0


class Tag(Part):
    """A word in a pill."""

    text: str
    tone: Tone = "plain"


class Stat(Part):
    """A number and what it counts: "2 steps left"."""

    value: str
    label: str
    art: Art = ""
    now: bool = False


class Pips(Part):
    """A count to take in at a glance: 6 hearts of 8."""

    label: str
    value: int
    of: int
    shape: Literal["hearts", "round", "square"] = "hearts"


class Row(Widget):
    """A line with a picture: something carried, or a choice."""

    id: str
    title: str
    art: Art = ""
    note: str = ""
    tag: Tag | None = None


class Die(Part):
    """A die as it fell."""

    sides: int
    face: int


class Term(Part):
    """A number in a sum, with what it is underneath, or a bare sign such as `>`."""

    value: str
    label: str = ""


class Sum(Part):
    """A roll and its arithmetic: the dice, then "12 rolled > 4 defense", then "Hit"."""

    title: str
    dice: list[Die]
    terms: list[Term]
    result: Tag


class Card(Part):
    """A thing with a name, a picture and what it does. `corner` is a price or a count."""

    id: str
    title: str
    art: Art
    text: str = ""
    note: str = ""
    corner: Tag | None = None


# Widgets


class Sheet(Widget):
    """One character. A small screen shows the sheet that is `mine` in full and the others as faces."""

    id: str
    title: str
    subtitle: str
    face: Face
    tag: Tag | None = None
    tracks: list[Pips] = []
    rows: list[Row] = []
    stats: list[Stat] = []
    now: bool = False
    mine: bool = False


class Counter(Widget):
    """One number that the table shares: "Party purse, 45 gold"."""

    id: str
    label: str
    art: Art
    value: int
    unit: str = ""


class Piece(Part):
    """Something on a board. `label` is its whole description for a screen reader."""

    id: str
    at: str
    art: Art
    label: str
    base: Literal["round", "spiked", "heart", "none"] = "round"
    colour: int = 0
    health: int | None = None
    now: bool = False
    down: bool = False
    ghost: bool = False
    """Hidden from the players, so drawn faintly for the game master."""


class Board(Widget):
    """A map of squares, named from "A1" at the top left. A square's name is its id."""

    id: str
    label: str
    columns: int
    rows: int
    backdrop: Art
    pieces: list[Piece]
    features: dict[str, str] = {}
    """What the backdrop shows on a square ("tree"), for those who cannot see it."""
    follow: str = ""
    """The piece to keep in sight."""


class Passage(Widget):
    """Words to read aloud, and who says them."""

    text: str
    art: Art = ""
    speaker: str = ""


class Heading(Widget):
    text: str


class Secret(Widget):
    """A note that only this seat sees."""

    text: str


class Guide(Widget):
    """A page of the story and the choices that it leads to."""

    id: str
    label: str
    title: str
    blocks: list[Passage | Heading | Secret | Row]


class Log(Widget):
    """Where the last roll and the latest events go. The table fills it, so a game keeps no history."""

    id: str = "log"


AnyWidget: TypeAlias = Sheet | Counter | Board | Guide | Log


class Prompt(Part):
    """The bar at the bottom: whose move it is, and what to do about it."""

    title: str
    text: str = ""
    face: Face | None = None
    lesson: str = ""
    """A line that teaches the game, given while a player is new to this kind of moment."""


class View(Part):
    """Everything one seat sees, in regions that the shell lays out."""

    subtitle: str
    prompt: Prompt
    party: list[AnyWidget] = []
    stage: list[AnyWidget] = []
    side: list[AnyWidget] = []
    hand: list[AnyWidget] = []
    lead: Literal["stage", "side"] = "stage"
    """The region that matters most just now, which a small screen gives the room to."""
    acting: Seat | None = None
    """The player in the spotlight. A human game master is offered this seat's moves too."""
    private: bool = False
    """Whether it holds a secret, and so is covered while a device is passed on."""

"""What a seat sees: a tree of typed widgets that the browser and the terminal both know how to show.

A widget or part with an `id` can be tapped whenever an offer names that id in its `on`.
All text is plain text. A variant is named for its look, never for a game.
"""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from tabletale.engine.seats import Seat

Art: TypeAlias = str
"""A picture: an emoji, `box:GAME/NAME` (`Game.box_art`), `scene:KEY` (`Game.draw`), a pack's own file,
`pack:PACK/PATH`, or an upload, `picture:HASH`. Empty for none."""

Tone: TypeAlias = Literal["plain", "now", "good", "bad", "hot", "cool", "dark"]

Point: TypeAlias = tuple[float, float]
"""A place on a `Chart`, from its top left."""


class Part(Struct, omit_defaults=True, gc=False):
    """Anything drawn. Defaults stay off the wire. Parts form trees, so the cycle collector can skip them."""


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
    detail: str = ""
    """Follows the text where there is room: "2 of 3"."""


class Stat(Part):
    """A number and what it counts: "2 steps left". Or a pictured thing and its state: "Lamp off"."""

    value: str
    label: str
    art: Art = ""
    now: bool = False
    tone: Tone = "plain"


class Pips(Widget):
    """A count to take in at a glance: 6 hearts of 8."""

    label: str
    value: int
    of: int
    shape: Literal["hearts", "round", "square", "tokens"] = "hearts"
    tone: Tone = "bad"


class Row(Widget):
    """A line with a picture: something carried, or a choice."""

    id: str
    title: str
    art: Art = ""
    note: str = ""
    tag: Tag | None = None
    stats: list[Stat] = []
    now: bool = False


class Side(Part):
    """What one face of a special die, or of a coin, shows in place of its number."""

    art: Art
    label: str


class Die(Part):
    """A die as it fell."""

    sides: int
    face: int
    shows: Side | None = None


class Term(Part):
    """A number in a sum, with what it is underneath, or a bare sign such as `>`."""

    value: str
    label: str = ""


class Chance(Part):
    """One way that a roll can go: "7 to 9", 0.44, "1 harm"."""

    faces: str
    chance: float
    result: str


class Sum(Widget):
    """A roll and its arithmetic: the dice, then "12 rolled > 4 defense", then "Hit"."""

    title: str
    dice: list[Die]
    terms: list[Term]
    result: Tag
    bands: list[Chance] = []
    """The ways that it might have gone, of which `result` names one."""


class Odds(Widget):
    """The ways that a roll can go, side by side."""

    label: str
    chances: list[Chance]
    note: str = ""


class Cue(Part):
    """A strip on a card, with a socket for a token."""

    id: str
    text: str
    note: str = ""
    look: Literal["open", "spent", "bad", "locked"] = "open"


class Card(Part):
    """A thing with a name, a picture and what it does. `corner` is a price or a count."""

    id: str
    title: str
    art: Art
    text: str = ""
    note: str = ""
    corner: Tag | None = None
    kind: str = ""
    """A small word in its band: "trap"."""
    colour: int = 0
    stats: list[Stat] = []
    tracks: list[Pips] = []
    cues: list[Cue] = []
    tags: list[Tag] = []
    """Its state in words, along the bottom."""
    looks: list[Literal["now", "tapped", "damaged", "hot", "face-down"]] = []
    """A card that is face down shows its `kind` alone until it is tapped for a peek."""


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
    faces: list[Face] = []
    """The things counted, shown in place of `art` when there are any."""


class Hand(Widget):
    """A row of cards: loose on the felt, in a sunken tray, or in a rack that has so many `slots`."""

    id: str
    cards: list[Card]
    title: str = ""
    note: str = ""
    look: Literal["loose", "tray", "rack"] = "loose"
    slots: int = 0
    sheet: Sheet | None = None
    """Whose they are, at the head of the row."""
    folds: bool = False
    """Whether a phone folds it into one tile, to give the stage the room."""


class Step(Part):
    text: str
    note: str = ""
    art: Art = ""
    look: Literal["ahead", "done", "now", "marked"] = "ahead"


class Steps(Widget):
    """A track to walk along: the rounds of a game, or the steps of one."""

    id: str
    steps: list[Step]
    title: str = ""
    note: str = ""
    look: Literal["tiles", "arrows"] = "tiles"


class Piece(Part):
    """Something on a board. `label` is its whole description for a screen reader."""

    id: str
    at: str | Point
    """A square, an area that it shares with other pieces, or a point."""
    art: Art
    label: str
    base: Literal["round", "spiked", "heart", "octagon", "cube", "cylinder", "none"] = "round"
    colour: int = 0
    health: int | None = None
    now: bool = False
    down: bool = False
    ghost: bool = False
    """Hidden from the players, so drawn faintly for the game master."""
    badge: str = ""
    """A number on its corner."""
    caption: str = ""
    """Its name, under it."""
    letter: str = ""
    """What tells it from others of its shape, without the help of colour."""
    bubble: Art = ""
    """In a bubble over it, to show that a tap on it has something in store."""
    status: list[Art] = []
    """Small pictures on its corner, of what has come over it: the giggles, or good luck."""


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


class Area(Part):
    """A part of a chart that can be tapped and stood in: a hexagon, a room."""

    id: str
    label: str
    """Its whole description for a screen reader."""
    centre: Point
    outline: list[Point]
    caption: str = ""
    now: bool = False
    caption_at: Point | None = None
    """Without it, the caption hangs under a flat top, or else stands low down."""


class Mark(Part):
    """Drawn over a chart: a line through its points, a shape inside them, or its text at the first."""

    look: Literal["route", "arrow", "range", "zone", "shade", "label"]
    points: Sequence[str | Point]
    """The id of a piece or an area stands for its middle."""
    text: str = ""
    tone: Tone = "plain"


class Chart(Widget):
    """A map without squares: hexagons, joined areas or a free plane, in units of the game's own."""

    id: str
    label: str
    width: float
    height: float
    backdrop: Art
    piece_size: float
    """The width of a piece. Those that share an area shrink to fit it."""
    pieces: list[Piece] = []
    areas: list[Area] = []
    marks: list[Mark] = []
    legend: list[Tag] = []
    follow: str = ""
    fills: bool = False
    """Whether it covers a phone's stage and pans, with its pieces drawn large enough for a finger."""
    upright: Art = ""
    """The backdrop with its left side at the bottom. With this, a phone turns the whole chart that way."""
    upright_stretch: float = 1
    """How many times wider it is when upright, so that more of a row of areas is in view."""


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


Block: TypeAlias = Passage | Heading | Secret | Row | Pips | Odds | Sum


class Guide(Widget):
    """A sheet of paper: a page of the story and the choices that it leads to, or a list, or a tally."""

    id: str
    label: str
    title: str
    blocks: list[Block]
    note: str = ""


class Book(Widget):
    """An open book: a picture and a page to read aloud on the left, and its `blocks` on the right."""

    id: str
    picture: Art
    title: str
    text: str
    number: str
    name: str
    """The book's own, at the foot."""
    label: str
    blocks: list[Block]


class Log(Widget):
    """Where the last roll and the latest events go. The table fills it, so a game keeps no history."""

    id: str = "log"


AnyWidget: TypeAlias = Sheet | Counter | Hand | Steps | Board | Chart | Guide | Book | Log


class Leaflet(Part):
    """Something to look up, opened from the rail: a journal, a tracker."""

    title: str
    art: Art
    widgets: list[AnyWidget]


class Prompt(Part):
    """The bar at the bottom: whose move it is, and what to do about it."""

    title: str
    text: str = ""
    face: Face | None = None
    lesson: str = ""
    """A line that teaches the game, given while a player is new to this kind of moment."""
    urgent: bool = False
    """It interrupts someone else's move."""


class View(Part):
    """Everything one seat sees, in regions that the shell lays out."""

    subtitle: str
    prompt: Prompt
    top: list[AnyWidget] = []
    """Across the whole table."""
    party: list[AnyWidget] = []
    stage: list[AnyWidget] = []
    side: list[AnyWidget] = []
    hand: list[AnyWidget] = []
    leaflets: list[Leaflet] = []
    lead: Literal["stage", "side", "hand"] = "stage"
    """The region that matters most just now, which a small screen gives the room to."""
    acting: Seat | None = None
    """The player in the spotlight. A human game master is offered this seat's moves too."""
    private: bool = False
    """Whether it holds a secret, and so is covered while a device is passed on."""

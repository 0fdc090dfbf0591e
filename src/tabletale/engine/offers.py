"""What a seat can do, in words and pictures, and what would come of it."""

from collections.abc import Sequence
from typing import Any, Final, Literal, TypeAlias

from tabletale.engine.actions import Action
from tabletale.engine.widgets import Art, Card, Mark, Odds, Part, Point

ANY_SQUARE: Final = "*"


class Field(Part, tag=lambda name: name.removesuffix("Field").lower()):
    """A blank to fill in. It names a key of its offer's action, and that key's value is its default."""

    key: str
    label: str


class TextField(Field):
    longest: int = 40
    lines: int = 1


class NumberField(Field):
    least: int = 0
    most: int = 99
    row: str = ""
    """The heading of the numbers that it stays side by side with, however narrow the screen."""


class Option(Part):
    value: Any
    label: str
    art: Art = ""
    note: str = ""


class ChoiceField(Field):
    options: list[Option]
    most: int = 1
    """Above 1, the answer is a list of up to so many different options, in the order picked."""
    note: str = ""
    """Small print under its label."""
    replaces_adventure: bool = False
    """For a yes-or-no setting that plays something in the adventure's place, such as a printed book.
    It is offered among the adventures, and is not carried over when a campaign picks another."""


class PictureField(Field):
    """Picked from `gallery`, drawn with a finger or photographed."""

    gallery: list[Art] = []
    cutout: bool = True
    """Lift the paper from behind a drawing. A map or a handout is kept whole."""


class PointField(Field):
    """A place on the map: one of the squares or areas in `region`, or a point inside its outlines
    (where two overlap there is a hole). A point is tapped, or a piece or a circle is dragged to it."""

    region: Sequence[str | list[Point]]
    shape: Literal["square", "area", "piece", "circle"]
    radius: float = 0
    places: list[Option] = []
    """Named points, for a keyboard or a screen reader."""
    piece: str = ""
    """The piece that moves, if not the one that the offer is `on`. Dragging it starts the offer."""
    stub: str = ""
    """While its region and its places are not built, the name to ask for them by."""


class CardField(Field):
    """An entry of the pack's top-level key `kind`, or of the content type of that name, made in the Maker's
    editor for such cards."""

    kind: str
    links: dict[str, list[Option]] = {}
    """What it may name, by top-level key."""
    without: list[str] = []
    """The fields, at any depth, that cannot be changed at the table."""
    words: dict[str, list[str]] = {}
    """To pick from, for those of its fields that are lists of words."""
    longest: int = 30
    """Of its name."""


AnyField: TypeAlias = TextField | NumberField | ChoiceField | PictureField | PointField | CardField


class Offer(Part):
    """A legal action and the control that takes it.

    With `on`, it is taken by tapping one of those things and confirming; of several offers on one
    thing, the first is picked, the next few stand beside it, and the rest are behind "More".
    Otherwise it belongs to its `verb`. With neither, it is a button: in the prompt bar, or in the tools
    drawer under the heading `drawer`.
    """

    label: str
    action: Action
    art: Art = ""
    on: list[str] = []
    verb: str = ""
    fields: list[AnyField] = []
    short: str = ""
    """The words on its button, when what was tapped already says the rest: "Befriend".
    In the prompt bar, a second line is in small print."""
    mark: Literal["", "step", "far", "aim"] = ""
    """How its square is marked while its verb is in hand."""
    main: bool = False
    """The obvious next step, which gets the gold button while nothing is picked."""
    handy: str = ""
    """The words on a tile that picks it straight from the prompt bar, for the few that are worth one."""
    more: str = ""
    """The heading under which it waits behind "More", if it is seldom wanted."""
    drawer: str = ""
    warning: str = ""
    """What it does to everyone, if it ends a fight or the game or shows secrets: "The mission is lost for
    the whole crew." However the offer is taken, the player is told this and asked first."""
    at_once: bool = False
    """A tap on its thing takes it with no confirming, for a row that already says all that it does.
    So does a tap on its tile, if it is handy or is not the first offer on that thing."""


class Verb(Part):
    """A picture button that groups offers: Walk, Shoot, Bag. The first in the hand starts out picked.

    It marks its offers' squares, or opens its `cards`, or picks its only offer.
    """

    id: str
    label: str
    art: Art
    help: str = ""
    cards: list[Card] | None = None
    drawer: str = ""
    on: list[str] = []
    """Things that pick it when they are tapped and no offer is on them: a shopkeeper."""
    stub: bool = False
    """Its cards, and the offers on them, are not built until they are asked for by its id."""


class Attempt(Part):
    """What a tap means where no offer answers it. Its preview is the reason why not.

    On `ANY_SQUARE`, the tapped square, area or point takes the place of the action's `at`.
    """

    on: str
    action: Action
    verb: str = ""
    seat: str = ""
    """Another seat that could take it now. A device that holds that seat too takes it from there."""


class Menu(Part):
    offers: list[Offer] = []
    verbs: list[Verb] = []
    attempts: list[Attempt] = []


class Preview(Part):
    """What an action would do, shown before it is confirmed; or, with `refusal`, why it cannot be done."""

    title: str = ""
    text: str = ""
    confirm: str = "Yes"
    pictures: list[Art] = []
    """The deed for those who cannot read, with arrows between: bow, frog."""
    die: int = 0
    """The sides of the die that confirming rolls."""
    chance: float | None = None
    needs: str = ""
    """What the roll must be: "7 or more hits"."""
    path: list[str] = []
    line: list[str] = []
    """The two ends of a shot."""
    zone: list[str] = []
    hits: list[str] = []
    """The ids of the pieces that it reaches."""
    marks: list[Mark] = []
    callouts: dict[str, str] = {}
    """A few words over a piece, by its id: "67% on 3+"."""
    odds: list[Odds] = []
    wiser: str = ""
    """The words for saying no, where that is the better answer and so gets the gold button: "Keep it"."""
    refusal: str | None = None
    waivable: bool = False

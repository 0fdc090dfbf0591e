"""What the box and a book hold. docs/robit-riddle-packs.md describes it for authors."""

from functools import cached_property
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, field

from tabletale.engine.content import Entry, Picture, Words, names
from tabletale.engine.memory import Change, Conditions, MemoryId, Text, Variable

Ability: TypeAlias = Literal["battery", "processor", "scanner"]
"""The rules call these actions, a word that the engine has taken."""
ABILITIES: Final[tuple[Ability, ...]] = ("battery", "processor", "scanner")

MOST_DICE: Final = 5
LATEST_ACTOR: Final = "character"
"""What a numbered cue is addressed to when it names no card."""

Dice: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_DICE)]
HIGHEST_TARGET = 20
Target: TypeAlias = Annotated[int, Meta(ge=0, le=HIGHEST_TARGET)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Volumes: TypeAlias = tuple[int, ...]
"""The numbers of the books that use something in a shared box. With none, it is the present book's own."""

PageId: TypeAlias = Annotated[str, names("pages")]
LocationId: TypeAlias = Annotated[str, names("locations")]
EncounterId: TypeAlias = Annotated[str, names("encounters")]
CueNumber: TypeAlias = Annotated[str, names("cues")]
PieceId: TypeAlias = Annotated[str, names("pieces")]

Figure: TypeAlias = Annotated[str, Meta(extra={"art": True, "or_name": True})]
"""An emoji, a picture file, or the name of one of the box's figures."""

Backdrop: TypeAlias = Literal[
    "hills", "square", "roofs", "works", "room", "tunnel", "dunes", "quay", "boat", "island"
]
Light: TypeAlias = Literal["morning", "noon", "dusk", "night", "fog"]
Kind: TypeAlias = Literal["encounter", "choice", "pass", "branch", "continue", "ending"]


# The box


class Card(Entry, frozen=True, kw_only=True):
    """One side of a large card. Only characters and allies use the three values."""

    name: Words
    art: Picture = ""
    text: str = ""
    cues: tuple[Words, ...] = ()
    points: Points = 0
    battery: Dice = 2
    processor: Dice = 2
    scanner: Dice = 2

    def dice(self, ability: Ability) -> int:
        return (self.battery, self.processor, self.scanner)[ABILITIES.index(ability)]


class Character(Card, frozen=True, kw_only=True):
    robit: EncounterId | None = None
    """The card that has its missing robit on the back."""
    openers: tuple[Words, ...] = ()
    """First lines in its own voice, for a player who is stuck."""


class Location(Card, frozen=True, kw_only=True):
    backdrop: Backdrop = "hills"
    books: Volumes = ()


class EncounterCard(Card, frozen=True, kw_only=True):
    kind: Literal["ally", "adversary", "trap"]
    back: Card
    books: Volumes = ()
    replies: dict[Ability, Words] = {}
    """How it takes an idea for each action, before the dice say whether that works."""

    @property
    def becomes(self) -> str:
        return {"ally": "ally", "adversary": "robit", "trap": "item"}[self.kind]


class Cue(Entry, frozen=True):
    text: Words
    to: str = LATEST_ACTOR
    negative: bool = False
    points: Points = 0
    books: Volumes = ()


class Piece(Entry, frozen=True):
    """A part of the riddle's answer, and the line of the riddle that it helps with."""

    line: Words
    text: Words
    art: Picture = "🧩"
    books: Volumes = ()


class Faces(Entry, frozen=True):
    encounter: Annotated[
        tuple[Literal["success", "miss", "token"], ...], Meta(min_length=2, max_length=20)
    ] = ("success",) * 3 + ("miss",) * 2 + ("token",)
    story: Annotated[
        tuple[Literal["success", "battery", "processor", "scanner"], ...], Meta(min_length=2, max_length=20)
    ] = ("success", "success", "success", "battery", "processor", "scanner")


# A book


class Choice(Entry, frozen=True):
    """With no `page`, the book stays open where it is, and shows what the choice has changed."""

    text: Words
    page: PageId | None = None
    art: Picture = ""
    if_: Conditions = field(default=(), name="if")
    write: MemoryId | None = None
    """Where to keep what the leader types."""
    do: tuple[Change, ...] = ()
    also: tuple[Words, ...] = ()
    """Other ways that a typed telling might say it."""

    def __post_init__(self) -> None:
        if self.page is None and not self.do and not self.write:
            raise ValueError("A choice needs a page to lead to, or something to change.")

    @property
    def picture(self) -> str:
        return self.art or ("✏️" if self.write else "👣" if self.page else "👀")


class Skip(Entry, frozen=True):
    """It turns to another page at once, and this one is not read."""

    page: PageId
    if_: Conditions = field(default=(), name="if")


class Branch(Entry, frozen=True):
    """It goes to `then` if the group holds at least `least` of the cards in `has`."""

    has: Annotated[tuple[EncounterId, ...], Meta(min_length=1)]
    then: PageId
    otherwise: PageId = field(name="else")
    least: Annotated[int, Meta(ge=1)] = 1


class TargetRow(Entry, frozen=True):
    """A target of 0 leaves that action off the row."""

    page: PageId
    battery: Target = 0
    processor: Target = 0
    scanner: Target = 0

    def __post_init__(self) -> None:
        if not (self.battery or self.processor or self.scanner):
            raise ValueError("A row needs a target for battery, processor or scanner.")

    def target(self, ability: Ability) -> int:
        return (self.battery, self.processor, self.scanner)[ABILITIES.index(ability)]


class Encounter(Entry, frozen=True):
    rows: Annotated[tuple[TargetRow, ...], Meta(min_length=1)]
    failure: PageId
    ideas: dict[Ability, Words] = {}
    """How each action might be used here, to follow "I": "shove the door"."""

    @property
    def pages(self) -> list[str]:
        """Where each row leads, with the failure row last."""
        return [*(row.page for row in self.rows), self.failure]

    def targets(self, ability: Ability) -> tuple[int, ...]:
        return tuple([row.target(ability) for row in self.rows])


class Placed(Entry, frozen=True):
    """One of a page's cast, with its middle and its size in hundredths of the picture."""

    figure: Figure
    across: Annotated[int, Meta(ge=0, le=100)] = 75
    down: Annotated[int, Meta(ge=0, le=100)] = 70
    size: Annotated[int, Meta(ge=10, le=150)] = 40
    """Of the picture's height."""


class Page(Entry, frozen=True, kw_only=True):
    """With no footer it is an ending."""

    title: str = ""
    text: Text
    broken: str = ""
    """What an import could not carry over. The book cannot be played until this is mended and taken out."""
    # What it does to the book's memory, whenever it is turned to
    do: tuple[Change, ...] = ()
    skip: tuple[Skip, ...] = ()
    # Its header
    location: LocationId | None = None
    meet: EncounterId | None = None
    # Its picture
    picture: Picture = ""
    """It takes the place of the drawn scene."""
    cast: tuple[Figure | Placed, ...] = ()
    backdrop: Backdrop | None = None
    light: Light | None = None
    # What it does, the first time that it is read
    gain: bool = False
    lose: tuple[EncounterId, ...] = ()
    mend: bool = False
    cues: tuple[CueNumber, ...] = ()
    pieces: tuple[PieceId, ...] = ()
    # Its footer
    ask: str = ""
    encounter: Encounter | None = None
    choices: tuple[Choice, ...] = ()
    passes: bool = field(default=False, name="pass")
    may_end: bool = False
    """It is an ending whenever none of its choices is open."""
    branch: Branch | None = None
    next: PageId | None = None
    points: Points = 0
    rumour: str = ""
    """What the tracker says of an ending until it is found: enough to go looking, and no more."""

    @property
    def kind(self) -> Kind:
        if self.encounter:
            return "encounter"
        if self.choices:
            return "pass" if self.passes else "choice"
        if self.branch:
            return "branch"
        return "ending" if self.next is None else "continue"

    @property
    def can_end(self) -> bool:
        return self.may_end or (self.kind == "ending" and all(skip.if_ for skip in self.skip))

    @property
    def changes(self) -> list[Change]:
        """Its own, and those of its choices."""
        return [*self.do, *(change for choice in self.choices for change in choice.do)]

    @property
    def exits(self) -> list[str]:
        """Every page that it can lead to."""
        return [*filter(None, self.ways), *(skip.page for skip in self.skip)]

    @property
    def ways(self) -> list[str | None]:
        """Where each line of its footer leads, from the top."""
        if self.encounter:
            return [*self.encounter.pages]
        if self.choices:
            return [choice.page for choice in self.choices]
        if self.branch:
            return [self.branch.then, self.branch.otherwise]
        return [] if self.next is None else [self.next]


class Cover(Entry, frozen=True):
    title: Words = "A Storybook"
    number: int = 0
    """Which of the box's books this is."""
    start: PageId | None = None
    light: Light = "morning"


class Pack(Entry, frozen=True, dict=True):
    characters: Annotated[dict[str, Character], Meta(min_length=1)]
    pages: Annotated[dict[str, Page], Meta(min_length=1)]
    book: Cover = Cover()
    initial_cues: tuple[Words, ...] = ()
    locations: dict[str, Location] = {}
    encounters: dict[str, EncounterCard] = {}
    cues: dict[str, Cue] = {}
    cue_words: dict[str, tuple[Words, ...]] = {}
    """How a typed telling might use a cue, by the cue's text."""
    pieces: dict[str, Piece] = {}
    answer: str = ""
    """The riddle's whole answer, which the tracker shows once every piece is found."""
    dice: Faces = Faces()
    memory: dict[str, Variable] = {}

    @property
    def start(self) -> str:
        return self.book.start or next(iter(self.pages))

    @cached_property
    def fronts(self) -> dict[str, Card]:
        return {**self.characters, **self.locations, **self.encounters}

    @cached_property
    def numbers(self) -> dict[str, str]:
        """What is printed at the foot of each page. Its name could give it away, so players never see it."""
        numbered = all(page.isdecimal() for page in self.pages)
        return {page: page if numbered else str(place) for place, page in enumerate(self.pages, 1)}

    @cached_property
    def endings(self) -> list[str]:
        return [name for name, page in self.pages.items() if page.can_end]

"""The structs that a table saves. A save is a snapshot: opening one never runs the rules again."""

from functools import cache
from typing import Any, TypeVar

from msgspec import Raw, Struct, json

from tabletale.engine.chance import Roll
from tabletale.engine.contract import Identity, Outcome, Recap, Saved
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art, Face
from tabletale.table.errors import UnreadableSaveError
from tabletale.table.wire import Json, ShowPicture

FORMAT = 2
"""Format 1 has only fewer fields, each of which has a default, so it is read as it is."""

T = TypeVar("T")


class Header(Saved):
    """What was fixed when the table was created."""

    game: str
    adventure: str
    adventure_name: str
    packs: dict[str, str]
    """The hash of each pack file, so that editing a pack cannot break this table."""
    human_gm: bool
    settings: Raw
    record: Raw
    """What the campaign had kept when this table began."""
    playtest: str | None = None
    """Where a designer's trial began, or "" for the beginning. Its campaign keeps nothing."""
    language: str = "en"


class Position(Saved):
    """All that a rewind puts back."""

    state: Raw
    stream: int
    players: list[Seat]
    steps: int = 0
    """The actions applied so far. It seeds the bots."""
    undoer: Seat | None = None
    """Who made the latest decision, so long as nothing has been rolled or revealed since."""


class Step(Saved):
    """One action, with all that is needed to apply it again."""

    seat: Seat
    action: Json
    author: Seat | None = None
    """The person who chose it; None for a bot."""
    real_dice: bool = False
    script: list[list[int] | None] = []
    first_line: int = 0
    lines_told: int = 0
    """How many of its events are in the log already."""


class Pending(Saved):
    """A step that has stopped at a roll of real dice."""

    step: Step
    roll: Roll
    canceller: Seat | None


class LastRoll(Saved):
    """The latest step that rolled dice, kept until a person decides something else."""

    before: Position
    step: Step
    rolls: list[Roll]


class Snapshot(Saved, kw_only=True):
    format: int = FORMAT
    position: Position
    pending: Pending | None = None
    last_roll: LastRoll | None = None
    decisions: list[int] = []
    """The revisions at which a person decided something that can still be rewound."""
    prompts: dict[Seat, int] = {}
    next_line: int = 1
    real_dice: list[Seat] = []
    away: list[Seat] = []
    showing: ShowPicture | None = None
    rolled_at: int = 0
    """The revision at which `last_roll` last changed."""
    edited_at: int = 0
    """The revision at which one of the game's tools was last used."""
    rewound_at: int = 0
    """The revision at which decisions were last dropped."""
    away_while_gone: list[Seat] = []
    """Those of `away` whose device had gone. They are back as soon as it is."""
    latecomers: dict[Seat, int] = {}
    """The decision at which each joined."""
    identities: dict[str, Identity] = {}
    """Every character that players have made in this campaign, those who are absent too."""
    portraits: list[Art] = []
    """The uploads that characters have worn, unless their player replaced them."""
    stars: list[int] = []
    """The lines that players have put in our book."""
    newcomers: list[Seat] = []
    """The seats that are new to the campaign, until they make a character or play on without."""


class Decision(Saved):
    """How things stood just before a person decided something."""

    number: int
    position: Position
    first_line: int


class LogEntry(Saved, omit_defaults=True, gc=False):
    n: int
    event: Event
    decision: int | None = None
    """The decision that it followed from."""
    chosen: str = ""
    """For our book, the choice on the page that led to it."""
    state: Raw = Raw()
    """For our book, how things stood: kept at each new place, and again at its first roll."""


class Summary(Saved):
    """What the lobby shows, written with every revision so that listing tables opens none of them."""

    game: str
    adventure: str
    adventure_name: str
    human_gm: bool
    recap: Recap
    faces: list[Face]
    outcome: Outcome | None
    playtest: bool = False


class _Versioned(Struct):
    format: int


def check_format(saved: bytes, name: str) -> None:
    """Refuse a snapshot or an export that a later version wrote."""
    found = decode(saved, _Versioned).format
    if found > FORMAT:
        raise UnreadableSaveError(
            f"{name} was saved by a newer Tabletale, in format {found}, and this one reads format "
            f"{FORMAT}. Upgrade Tabletale to open it."
        )


def decode(saved: bytes | Raw, kind: type[T]) -> T:
    decoded: T = _decoder(kind).decode(saved)  # type: ignore[arg-type]
    return decoded


def as_action(sent: object, kind: Any) -> Any:
    """`msgspec.convert` would study the whole union of a game's actions every time."""
    return _decoder(kind).decode(json.encode(sent))


def freeze(value: object) -> Raw:
    return Raw(json.encode(value))


@cache
def _decoder(kind: Any) -> json.Decoder[Any]:
    return json.Decoder(kind)

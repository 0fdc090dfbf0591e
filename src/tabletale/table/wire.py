"""What a table tells a device, and the table's own actions, which every game has."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from tabletale.engine.actions import Action, Tool
from tabletale.engine.contract import Character, Outcome, Recap
from tabletale.engine.events import Ambience, Event
from tabletale.engine.ideas import IdeaPrompt
from tabletale.engine.offers import Verb
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art, Face, Side, View

Json: TypeAlias = dict[str, Any]


class Undo(Tool, frozen=True, tag="table.undo"):
    """Take back one's own latest action, with the automatic moves after it."""


class Rewind(Tool, frozen=True, tag="table.rewind"):
    """Go back to just before a person's decision: `to` is a log line's `decision`."""

    to: int


class Faces(Action, frozen=True, tag="table.faces"):
    """What the real dice show."""

    faces: list[int]


class RollForMe(Action, frozen=True, tag="table.roll_for_me"):
    """Let the table roll the dice that it asked for."""


class CancelRoll(Tool, frozen=True, tag="table.cancel_roll"):
    """Drop an action that is waiting for its first faces."""


class SetDice(Tool, frozen=True, tag="table.set_dice"):
    """Apply the latest action again with these faces for its last roll; with none, roll it afresh."""

    faces: list[int] = []


class Play(Action, frozen=True, tag="table.play"):
    """One of the game's actions with options: for another seat, against a waivable refusal, or with
    real dice this once. Only a game master may use the first two."""

    action: Json
    seat: Seat | None = None
    waive: bool = False
    real_dice: bool = False


class UseRealDice(Tool, frozen=True, tag="table.real_dice"):
    seat: Seat
    on: bool


class StepAway(Tool, frozen=True, tag="table.away"):
    """Lend a seat to the smart bot, or take it back."""

    seat: Seat
    on: bool


class ShowPicture(Tool, frozen=True, tag="table.show"):
    """Put a picture in front of everyone; with no `art`, put it away."""

    art: Art = ""
    caption: str = ""


TableAction: TypeAlias = (
    Undo | Rewind | Faces | RollForMe | CancelRoll | SetDice | Play | UseRealDice | StepAway | ShowPicture
)


class Submission(Struct):
    """One tap. `action` is read later, since a repeated `id` or a stale `prompt` is answered first."""

    id: Annotated[str, Meta(min_length=1, max_length=128)]
    action: Any
    prompt: int | None = None


class Line(Struct, omit_defaults=True, gc=False):
    """An event in the log. `n` only ever grows, across rewinds too, so a client knows what is new."""

    n: int
    event: Event
    decision: int | None = None
    """On the first line of a person's decision, for those who may rewind to it."""


class Chair(Struct):
    """A seat, as everyone at the table sees it."""

    seat: Seat
    character: Character
    awaited: bool
    """Play is held up until it answers."""
    away: bool
    real_dice: bool
    taken: bool
    """It is played on a guest's device, or by its own link."""


class SeatRequest(Struct, frozen=True):
    """A device asks for a seat that has secrets, and that another device has held."""

    id: str
    seat: Seat
    sign: Art
    """It is shown on both devices, so that the yes goes to the right one."""


class Latecomer(Struct):
    """A seat that the host can remove, and what that would do."""

    seat: Seat
    warning: str


class DiceAsk(Struct):
    """Real dice that the table is waiting for."""

    seat: Seat
    name: str
    dice: list[int]
    why: str
    sides: list[Side] = []


class TableInfo(Struct):
    id: str
    name: str
    game: str
    adventure: str
    campaign: str
    settings: Json
    seat: Seat
    """The seat that this update is for."""
    holds: list[Seat]
    """The seats that the caller may switch between."""
    host: bool
    may_rewind: bool
    chairs: list[Chair]
    """The players, and the game master if that is a person."""
    recap: Recap
    dice: DiceAsk | None
    showing: ShowPicture | None
    next: str | None
    """The table at which this campaign went on."""
    playtest: bool
    archived: bool
    requests: list[SeatRequest]
    """Those that this caller may answer."""
    latecomers: list[Latecomer]
    """For the host only."""
    newcomers: list[Seat]
    """The caller's seats that are new to the campaign, and could make their characters now."""
    ambience: Ambience
    stars: list[int]
    """The lines that are in our book."""


class Update(Struct):
    """The answer to a GET, and what the socket pushes."""

    revision: int
    prompt: int
    asked: int
    """The revision at which this seat last acted or was asked something new."""
    view: View
    offers: list[Json]
    """Each `Offer` with its `kind`, and with each field's `default`."""
    outcome: Outcome | None
    verbs: list[Verb]
    attempts: list[Json]
    log: list[Line]
    """The latest lines that this seat may see."""
    table: TableInfo
    idea: IdeaPrompt | None = None
    """How My idea opens, where this seat can have one."""
    looking: list[str] | None = None
    """For a device that asked for patches, the parts that are built. The others may be stubs."""
    type: Literal["update"] = "update"


# The lobby


TableName: TypeAlias = Annotated[str, Meta(max_length=80, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")]


class NewTable(Struct, forbid_unknown_fields=True):
    game: str | None = None
    adventure: str | None = None
    players: int | None = None
    gm: Literal["auto", "human"] | None = None
    settings: Json = {}
    campaign: str | None = None
    seed: int | None = None


class Relabel(Struct, forbid_unknown_fields=True):
    name: TableName | None = None
    archived: bool | None = None


class AdventureName(Struct):
    id: str
    name: str


class TableCard(Struct):
    """A table in the lobby's list."""

    id: str
    name: str
    game: str
    adventure: AdventureName
    campaign: str
    human_gm: bool
    updated: int
    archived: bool
    outcome: Outcome | None
    next: str | None
    recap: Recap
    faces: list[Face]
    playtest: bool = False
    number: int = 1
    """Its place in its campaign."""


Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]


class TableQuery(Struct):
    """Which tables to list."""

    offset: Count = 0
    limit: Count | None = None
    game: str | None = None
    only: Literal["open", "latest"] | None = None
    """Those that can be carried on, or the last of each campaign. Neither has any that are archived."""

    def matches(self, card: TableCard) -> bool:
        if self.game not in (None, card.game) or (self.only and (card.archived or card.next)):
            return False
        if self.only == "open":
            return card.outcome is None or card.outcome.next is not None
        return not (self.only and card.playtest)


class GuestChair(Chair):
    busy: bool
    """The guest's device that holds it is connected."""
    needs_yes: bool
    """It has secrets, and another device has held it."""


class Welcome(Struct):
    """What a join code shows."""

    table: str
    campaign: str
    name: str
    game: str
    chairs: list[GuestChair]
    room: bool
    """A latecomer could sit down."""
    holds: list[Seat]
    """The seats that the guest's token opens."""
    waiting: list[SeatRequest]
    """What that token has asked for, until it is answered."""


class Seated(Struct):
    table: str
    seat: Seat
    token: str
    waiting: bool = False
    """The token opens that seat only once somebody has said yes."""

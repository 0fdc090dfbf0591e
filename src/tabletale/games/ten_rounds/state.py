"""An expedition between two taps, and what a roster keeps between expeditions."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.contract import Saved
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art, Tone
from tabletale.games.ten_rounds.content import Advance, Placing, RollKind
from tabletale.kit.hexes import Hex

LARGEST_PARTY = 6

Step: TypeAlias = Literal["downtime", "camp", "choice", "share", "move", "over"] | RollKind
Ending: TypeAlias = Literal["home", "late", "lost"]


class Settings(Saved):
    party: Annotated[int, Meta(ge=0, le=LARGEST_PARTY)] = 0
    """How many set out; 0 is the usual number, or one for each player if that is more."""
    escape: Literal["walk", "jump"] = "walk"


class Hero(Saved):
    """A character. They carry their advances whole, so a map with other playbooks cannot lose them."""

    id: str
    name: str
    art: Art
    playbook: str
    playbook_name: str
    placing: Placing
    attributes: dict[str, int]
    xp: int = 0
    advances: dict[str, Advance] = {}
    trips: int = 0
    seat: Seat = ""
    harm: int = 0
    stress: int = 0
    dead: bool = False
    spent: list[str] = []
    """The once-a-trip advances that are used up."""
    maker: Seat = ""
    """The player who named or drew them, whose they are even while somebody else runs them."""
    rolled: bool = False
    """Whether they have made a roll, after which their playbook and attributes stand."""


class Foe(Saved):
    kind: str
    health: int
    full_health: int
    harm: int
    fled: bool = False
    stolen: list[str] = []

    @property
    def present(self) -> bool:
        return self.health > 0 and not self.fled


class Blow(Saved):
    """A line of a fight's story, and what came of it."""

    art: Art
    text: str
    result: str
    tone: Tone


class Fight(Saved):
    foes: list[Foe]
    round: int = 1
    turn: int = 0
    """Whose turn it is among the foes."""
    streak: int = 1
    """How many rounds running that has been so."""
    last: str = ""
    """Who engaged most recently; nobody, after a skipped attack."""
    engaged: list[str] = []
    defenders: list[str] = []
    owed: int = 0
    """Harm still to be shared out."""
    jumping: bool = False
    going: list[str] = []
    """Who has been told to keep going, and so rolls without being asked."""
    blows: list[Blow] = []

    @property
    def foe(self) -> Foe:
        return self.foes[self.turn]

    @property
    def remaining(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.present]


class Told(Saved):
    """A line of this round's story."""

    art: Art
    text: str
    title: str = ""
    worth: int = 0
    """Its value, if it is loot."""
    sets_the_scene: bool = False
    """It is still worth showing when a fight breaks out."""

    @property
    def in_full(self) -> str:
        title = f"{self.title} (worth {self.worth})" if self.worth else self.title
        return f"{title}. {self.text}".rstrip() if title else self.text


class Lead(Saved):
    """How far the party has followed this trip's thread."""

    thread: str
    last_round: int
    """The last in which it can be met."""
    signs: int = 0
    at: Hex = ""
    met_in: int = 0
    """The round in which the party got there."""


class Fallen(Saved):
    name: str
    art: Art
    epitaph: str


class Report(Saved):
    """One expedition, as the journal has it."""

    map: str
    ending: Ending
    score: int
    text: str
    rewound: bool = False


class Record(Saved):
    roster: list[Hero] = []
    """Those who are not out on an expedition."""
    hired: int = 0
    fallen: list[Fallen] = []
    best: dict[str, int] = {}
    journal: list[Report] = []
    lines_heard: dict[str, int] = {}
    """The place of the latest line that was told of each kind of blow."""
    seen: list[str] = []
    """The places, encounters, creatures, loot and threads that it has met, the latest last."""


class State(Saved):
    players: list[Seat]
    jump: bool
    record: Record
    regions: dict[Hex, str]
    camps: dict[Hex, str]
    party: list[Hero] = []
    step: Step = "camp"
    beat: int = 0
    """Counts the questions, so that a second tap on Roll cannot answer the next one."""
    spotlight: str = ""
    """Whose turn it seems to be. Their player is waited for, though others may step in."""
    picked: bool = False
    """Whether a player moved the spotlight."""
    unready: list[Seat] = []
    home: Hex = ""
    at: Hex = ""
    round: int = 0
    explored: dict[Hex, int] = {}
    """The row of its region's location table that each tile turned out to be."""
    first_visit: bool = False
    encounter: int | None = None
    choice: int = 0
    fight: Fight | None = None
    omen: int = 0
    delayed: bool = False
    stride: bool = False
    haul: list[str] = []
    found: list[str] = []
    """All the loot that has turned up, kept or not. No piece turns up twice."""
    page: list[Told] = []
    fights: int = 0
    rewound: bool = False
    ending: Ending | None = None
    met: list[str] = []
    """The names of this trip's encounters."""
    cut: int = 0
    """Drawn once a trip, to choose among variants that are equally fresh."""
    lead: Lead | None = None

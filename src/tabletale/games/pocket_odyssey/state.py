"""All that changes in a quest. Cards are named by their keys in the pack."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.contract import Saved
from tabletale.engine.ideas import Gist
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards.vocabulary import (
    Difficulty,
    Edge,
    Effect,
    Gear,
    Knack,
    Stat,
    Status,
)
from tabletale.games.pocket_odyssey.content import Deed, Occasion

Unspent: TypeAlias = Annotated[int, Meta(ge=0, le=9999)]
"""Spent one at a time, so a doctored save must not have billions."""

SHORT_MOVE = 44
NORMAL_MOVE = 63
PIECE = 10
"""How wide a piece is."""
TOUCH = PIECE + 1.5
"""Pieces whose centres are this close are touching, give or take."""
BASE_DP = 3
HEALS_A_FIGHT = 3
EVENTS = 3
MOST_MAPS = 4
COLOURS = ("red", "blue", "purple", "green", "brown")
SHAPES: tuple[Literal["octagon", "cube", "cylinder"], ...] = ("octagon", "cube", "cylinder")

Side: TypeAlias = Literal["heroes", "baddies"]
Phase: TypeAlias = Literal["making", "event", "staging", "fight", "spoils", "over"]


class Held(Saved):
    """A card in someone's hand."""

    card: str
    uses: int | None = None
    """How often it works in a fight; None is without limit."""
    spent: int = 0
    last: int = -1
    """The round in which a free card last worked, or the beat in which a triggered one did."""

    @property
    def ready(self) -> bool:
        return self.uses is None or self.spent < self.uses


class Figure(Saved, kw_only=True):
    """What heroes and baddies have in common. A baddy's DP are its buffer."""

    id: str
    name: str
    art: str
    colour: int
    at: Point = (0.0, 0.0)
    dp: int = 0
    guard: int = 0
    """Temporary DP."""
    loaded: bool = False
    cards: list[Held] = []
    statuses: dict[Status, int] = {}
    """Each with the turns that it has left; 0 is the whole fight."""
    boosts: dict[Stat, int] = {}
    controller: Seat | None = None
    """Who hypnotized it."""

    @property
    def side(self) -> Side:
        return "heroes" if isinstance(self, Hero) else "baddies"


class Keepsake(Saved):
    """An item token, and what the table has agreed that it does."""

    item: str
    text: str
    knack: Knack


class Order(Saved):
    """What a hero keeps doing without being asked."""

    target: str
    shoots: bool
    worries: list[str]
    """Those that the player already knew of. A new one ends the order."""


class Hero(Figure, kw_only=True):
    background: str
    choices: list[str]
    """The backgrounds drawn, until one is kept."""
    stats: dict[Stat, int]
    gear: dict[Gear, str]
    item: Keepsake
    goal: str
    points: Unspent
    """Stat points still to place."""
    spare_uses: Unspent
    """Power uses still to place."""
    made: bool = False
    named: bool = False
    returning: bool = False
    """Its player has played it before."""
    on_map: bool = False
    wounded: bool = False
    skips: bool = False
    """A wounded hero sits out the coming turn."""
    heals: int = 0
    edge: Edge = ""
    """What the Storyteller has given to the next roll."""
    deeds: dict[Deed, int] = {}
    goal_done: bool = False
    slain: int = 0
    """In this fight, for those who vote."""
    swayed: int = 0
    """How many baddies it has talked out of this fight."""
    argued: list[str] = []
    """The skills and the item that have counted for an idea in this fight."""
    order: Order | None = None
    generation: int = 0
    """How many of this seat's heroes have died before it, in the whole campaign."""
    benched: bool = False
    """It came too late for the present event, and has not played yet."""
    dead: bool = False

    def stat(self, stat: Stat) -> int:
        return self.stats[stat] + self.boosts.get(stat, 0)

    @property
    def full_dp(self) -> int:
        return max(0, BASE_DP + self.stat("defense"))


class Baddy(Figure, kw_only=True):
    kind: str
    number: int
    """Its place among the pieces of its colour: the three shapes, and then numbers."""
    provoked_by: list[Seat] = []
    spoken: bool = False


class Dropped(Saved):
    hero: Seat
    gear: list[Gear]
    at: Point


class Turn(Saved):
    figure: str
    actions: int = 1
    walked: float = 0
    """How much of the short move before an attack has been made."""


class Sprung(Saved):
    """A card whose trigger has come, waiting for the action that caused it to finish."""

    figure: str
    card: str
    other: str = ""


class Fight(Saved):
    maps: list[str]
    baddies: list[Baddy] = []
    fallen: list[Baddy] = []
    dropped: list[Dropped] = []
    thorns: list[Point] = []
    """Patches that cards have scattered, and that hurt everyone."""
    thorns_for: dict[Side, list[Point]] = {}
    """Those that hurt only the side that their card names."""
    order: list[Seat] = []
    queue: list[str] = []
    turn: Turn | None = None
    round: int = 0
    sprung: list[Sprung] = []
    sixes: list[Seat] = []
    """Who has a Flow of Battle card to turn over."""
    flow: list[str] = []
    rounds_down: int = 0
    """How many rounds running have ended with every hero wounded."""
    pieces: int = 0
    verdict: bool | None = None
    """Set by conceding, or by the Storyteller."""

    @property
    def patches(self) -> list[Point]:
        return [patch for patches in (self.thorns, *self.thorns_for.values()) for patch in patches]


class Fought(Saved):
    won: bool
    rounds: int


class Spoils(Saved):
    candidates: list[Seat]
    voters: list[Seat]
    votes: dict[Seat, Seat] = {}
    mvp: Seat | None = None


class Plan(Saved):
    """The idea behind a challenge."""

    ploy: str
    target: str
    words: str
    gist: Gist = Gist()
    card: str = ""
    """The skill or the power that counts for it."""
    with_item: bool = False
    leaves: bool = False
    """Whether its baddy gives up if it works, as was judged and shown before the hero moved."""
    as_written: bool = True
    """Otherwise a human Storyteller says what comes of it."""


class Challenge(Saved):
    hero: Seat
    what: str
    difficulty: Difficulty
    skilled: bool = False
    edge: Edge = ""
    aided: bool = False
    """An argument has won it advantage."""
    argued: bool = False
    plan: Plan | None = None
    reasons: list[str] = []
    """Why the automatic Storyteller ruled so."""


class AskedUse(Saved, tag="use"):
    """A card and its aim, while they wait for a ruling."""

    card: str
    target: str = ""
    at: Point | None = None


class Request(Saved):
    """Something that a player has put to a human Storyteller."""

    kind: Literal["idea", "skill", "item", "card"]
    hero: Seat
    text: str
    knack: Knack = "wits"
    use: AskedUse | None = None
    ruling: Challenge | None = None
    """What the automatic Storyteller would have made of an idea."""


class Consequence(Saved):
    """What an approach has stored up for the next fight."""

    hero: Seat
    name: str
    good: bool
    effects: list[Effect]


class Progress(Saved):
    """How far the table is through one of the quest's three events."""

    number: int = 0
    told: bool = False
    fought: bool = False
    """Whether its trouble is over, with a fight or without."""
    taken: list[int] = []
    """The approaches that have been tried."""
    goes: dict[Seat, int] = {}
    """The tries that each hero has left."""


class State(Saved, kw_only=True):
    human: bool
    villain: str
    prize: str
    quests: list[str] = []
    event: Progress
    phase: Phase = "making"
    heroes: dict[Seat, Hero] = {}
    fallen: list[Hero] = []
    generations: dict[Seat, int] = {}
    """That of each seat's next hero."""
    drawn: dict[str, list[str]] = {}
    """What has left each deck."""
    level: int = 0
    fight: Fight | None = None
    fought: list[Fought] = []
    spoils: Spoils | None = None
    challenge: Challenge | None = None
    requests: list[Request] = []
    consequences: list[Consequence] = []
    spotlight: Seat = "p1"
    machine_plays: bool = False
    notes: str = ""
    narration: str = ""
    told: list[int] = []
    """The checksums of the lines that ideas have used, so that none is told twice."""
    heard: list[int] = []
    """The same for the campaign's earlier quests, whose lines come last."""
    flourishes: dict[Occasion, int] = {}
    """How many of each kind of blow the campaign has told."""
    quiet_event: int = 0
    """The number of the event that was finished with no fight."""
    ally_from: str = ""
    """The quest card whose ally has come along."""
    beat: int = 0
    """Counts actions and turns."""
    won: bool = False


class Record(Saved):
    villains: list[str] = []
    """Those met so far, so that the next quest brings a new one."""
    generations: dict[Seat, int] = {}
    """So that a hero who died does not set out again."""
    prizes: list[str] = []
    quests: list[str] = []
    heard: list[int] = []
    flourishes: dict[Occasion, int] = {}

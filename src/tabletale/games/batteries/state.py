"""Everything that changes during a mission, and what a campaign keeps."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import field

from tabletale.engine.contract import Saved
from tabletale.engine.seats import Seat
from tabletale.games.batteries.content import LONGEST_FIGHT, Area, Design, Foe, Scene, Task
from tabletale.games.batteries.notation import Input, Output, Step

READY, TAPPED, DAMAGED, GONE = range(4)
BURNING, EXPLODES = 2, 3

Asking: TypeAlias = Literal["targeted", "always", "never"]
Result: TypeAlias = Literal["won", "lost"]


class Settings(Saved):
    scavenging: bool = True
    oracle: bool = True
    synergy: bool = False
    combining: bool = False
    simulations: bool = False
    improvising: bool = False
    explosions: bool = False
    campaign: bool = True
    mechs: bool = False


class Module(Saved, omit_defaults=True):
    id: str
    kind: str
    damage: int = READY
    heat: int = 0
    """Trapped in it."""
    stored: int = 0
    """Heat that is harmless in its capacity."""
    strained: bool = False
    """It misses its next untap."""
    locked: bool = False
    ongoing: list[int] = []
    """The damage that it will take in each step 6 to come."""
    area: str = ""
    """Where it lies, while it is on the ground."""


class Bot(Saved, omit_defaults=True):
    id: str
    seat: Seat
    name: str
    art: str
    sheet: Foe | None = None
    """A player's bot has a core instead."""
    kind: str = ""
    hostile: bool = False
    """Whether it is against the crew."""
    area: str = ""
    modules: list[Module] = []
    power: int = 0
    ammo: int = 0
    fuel: int = 0
    stored: int = 0
    """Heat in the core's capacity."""
    core_tapped: bool = False
    shield: int = 0
    held: bool = False
    willing: bool = True
    """Whether its friends may borrow its modules, take them or join up with it."""
    union: str = ""
    """Joined bots have the same word here (BN-27)."""
    may_swap: bool = False
    known: list[str] = []
    """Every kind of module that it has ever connected."""
    learnt: list[str] = []
    named: bool = False
    """Its player has chosen its name and picture."""
    veteran: bool = False
    brought: list[str] = []
    """The modules that a latecomer arrived with."""
    swayed: int = 0
    """How much of a foe's Resolve ideas have worn away."""
    # This round:
    used: bool = False
    heated: bool = False
    moved: bool = False
    venting: bool = False
    spent: list[str] = []
    had_idea: bool = False

    @property
    def out(self) -> bool:
        for module in self.modules:  # noqa: SIM110 (asked too often for a generator)
            if module.damage < DAMAGED:
                return False
        return True

    @property
    def working(self) -> list[Module]:
        return [module for module in self.modules if module.damage < DAMAGED]

    def module(self, module_id: str) -> Module | None:
        for module in self.modules:
            if module.id == module_id:
                return module
        return None


class Plan(Saved):
    """A named action that the table invented (BN-23). It needs a module for each of its kinds, or tags."""

    name: str
    words: str
    does: str
    kinds: tuple[str, ...]
    tags: tuple[str, ...]
    by_tags: bool


class Job(Saved):
    task: Task
    size: int
    progress: int = 0

    @property
    def left(self) -> int:
        return max(0, self.size - self.progress)


class Barrier(Saved):
    between: tuple[str, str]
    until: int


class Stage(Saved, dict=True):
    """The scene in play."""

    key: str
    """Which of the mission's scenes it is, or comes before."""
    improvised: Scene | None = None
    areas: dict[str, Area] = {}
    """Their `ways` are listed from both ends."""
    jobs: dict[str, Job] = {}
    loose: list[Module] = []
    barriers: list[Barrier] = []
    searched: list[tuple[str, str]] = []
    tried: list[tuple[str, str]] = []
    """The approaches that have worked, each with what it worked on."""
    result: Result | None = None
    ready: list[Seat] = []
    votes: list[int] = []
    """Which of the scene's choices each of those has picked."""
    fighting: bool = False
    """Whether rounds are being counted."""
    round: int = 0
    clock: int = LONGEST_FIGHT
    step: Step = Step.RECHARGE
    queue: list[str] = []
    """The bots that have yet to finish this step."""
    last_change: int = 0
    """The latest round in which the fight got anywhere; 0 before the first blow."""

    @cached_property
    def surveyed(self) -> dict[Any, Any]:
        """What areas.py has worked out about the ground, until that changes. It is never saved."""
        return {}

    @cached_property
    def moves(self) -> dict[str, list[Any]]:
        """What moves.py has worked out about each module, which is the same object for a whole scene."""
        return {}


class Frame(Saved, tag=str.lower):
    """Something half done. The one on top of the stack is finished first."""


class Deed(Frame):
    """An action that is paid for, and is about to happen unless a reaction stops it (BN-13)."""

    bot: str
    name: str
    art: str
    input: Input
    output: Output
    tags: tuple[str, ...]
    target: str
    module: str
    needs: list[str] = []
    """The modules that must still work when it resolves."""
    certain: bool = False
    """Its reach is not measured again: nobody can react to it, or the referee has waived that."""
    waiting: list[str] = []
    reacted: list[str] = []
    answer: Literal["take", "redirect", "spread"] = "take"


class Placing(Frame):
    """Damage or Heat that a bot must share out among its modules."""

    bot: str
    what: Literal["damage", "heat"]
    amount: int


class Proposal(Frame):
    bot: str
    plan: Plan
    modules: tuple[str, ...]
    oracle_spoke: bool = False


class Pitch(Frame):
    """An idea that waits for a human referee's ruling."""

    bot: str
    idea: dict[str, Any]
    """The action, as it was sent."""
    title: str
    terms: str


class StandOff(Frame):
    pass


class Reality(Saved):
    """What a simulation has put aside (BN-28)."""

    bots: dict[str, Bot]
    stage: Stage


class Veteran(Saved):
    name: str
    art: str
    modules: list[Module]
    known: list[str]
    learnt: list[str]
    named: bool = False


class State(Saved):
    settings: Settings
    human_referee: bool
    stage: Stage
    bots: dict[str, Bot] = {}
    preparing: bool = field(default=True, name="in_workshop")
    """The crew is choosing its loadout, and has yet to set out."""
    stack: list[Deed | Placing | Proposal | Pitch | StandOff] = []
    store: list[Module] = []
    stocked: bool = False
    """The store had something in it from the start."""
    resting: dict[Seat, Veteran] = {}
    """The bots whose players were not there at the start."""
    plans: dict[str, Plan] = {}
    designs: dict[str, Design] = {}
    """The modules that the pack lacks: invented, altered, or brought from another mission."""
    invented_foes: dict[str, Foe] = {}
    built: dict[str, Scene] = {}
    """The referee's own foes and scenes, which outlast their stage so that they can be kept in a pack."""
    asking: dict[Seat, Asking] = {}
    reality: Reality | None = None
    machine_plays_foes: bool = False
    ending: Result | None = None
    overheated: bool = False
    """A module may be about to explode."""
    told: list[int] = []
    """A checksum of each written outcome that this mission has used."""
    seen: list[str] = []
    """The scenes that this campaign has been dealt, the latest last."""
    serial: int = 0
    beat: int = 0
    """Counts the questions, so that each has a name of its own."""


class Record(Saved):
    crew: dict[Seat, Veteran]
    store: list[Module]
    plans: dict[str, Plan]
    designs: dict[str, Design]
    serial: int
    seen: list[str] = []

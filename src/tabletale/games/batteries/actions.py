"""All that a seat can do. `module`, `bot`, `area`, `task` and `plan` are ids; `kind` names a design."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.actions import Action, Tool
from tabletale.games.batteries.content import Clock, Floor, Motive, Small, Type, Work
from tabletale.games.batteries.state import Asking, Result

LONGEST_NAME = 24
LONGEST_TEXT = 240
Text: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEXT)]
MOST_IN_A_PLAN = 3
MOST_IN_A_BOT = 5
PlanParts: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MOST_IN_A_PLAN)]
BotParts: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MOST_IN_A_BOT)]


# A bot's moves. The referee makes them for the foes.


class Use(Action, frozen=True, gc=False):
    """Out of its step, or as a reaction, it is an Overclock."""

    move: str
    target: str = ""
    module: str = ""


class Untap(Action, frozen=True):
    """A core goes by its bot's id."""

    module: str


class Pass(Action, frozen=True):
    """Finish the step, let an action happen, or be ready to move on."""


class Vent(Action, frozen=True):
    pass


class Redirect(Action, frozen=True):
    module: str


class Spread(Action, frozen=True):
    pass


class Place(Action, frozen=True):
    module: str


class PickUp(Action, frozen=True):
    module: str


class Drop(Action, frozen=True):
    module: str


class PullOff(Action, frozen=True):
    module: str
    using: str


class Reset(Action, frozen=True):
    module: str


class Scavenge(Action, frozen=True):
    wanted: Type


class Combine(Action, frozen=True):
    bot: str


class Split(Action, frozen=True):
    pass


class Flee(Action, frozen=True):
    pass


# In the workshop


class Swap(Action, frozen=True):
    modules: BotParts
    wanted: Type


class Fit(Action, frozen=True):
    module: str


class Stow(Action, frozen=True):
    module: str


# Plans


class Propose(Tool, frozen=True):
    name: Text
    words: Text
    modules: PlanParts


class Agree(Action, frozen=True):
    pass


class Settle(Action, frozen=True):
    """Anything `written` takes the place of `cost` and `effect`."""

    cost: Text
    effect: Text
    by_tags: bool
    written: Text = ""


class Reject(Action, frozen=True):
    pass


class LeaveToOracle(Action, frozen=True):
    pass


class Amend(Tool, frozen=True):
    plan: str
    name: Text
    terms: Settle


class Forget(Tool, frozen=True):
    plan: str


class AskOracle(Tool, frozen=True):
    question: Text


# A player's tools


class Rename(Tool, frozen=True):
    name: Text
    art: Text


class SetAsking(Tool, frozen=True):
    when: Asking


class SetWilling(Tool, frozen=True):
    willing: bool


class Yield(Tool, frozen=True):
    pass


class Spar(Tool, frozen=True):
    """With itself as `rival`, a bot spars against its own reflection."""

    rival: str
    kinds: BotParts


# The referee's


class Verdict(Action, frozen=True):
    result: Literal["won", "lost", "fight on"]


class BuildScene(Tool, frozen=True):
    name: Text
    text: Text
    areas: tuple[Text, Text, Text, Text]
    floor: Floor
    clock: Clock


class TagArea(Tool, frozen=True):
    """Puts the terrain on, or takes it off."""

    area: str
    terrain: str


class AddTask(Tool, frozen=True):
    name: Text
    area: str
    work: Work
    helps: Text
    ends: bool


class AddFoe(Tool, frozen=True):
    kind: str
    area: str


class InventFoe(Tool, frozen=True):
    name: Text
    art: Text
    kinds: BotParts
    aim: Motive
    power: Small
    capacity: Small
    overclocks: bool
    area: str


class AddModule(Tool, frozen=True):
    """`to` is a bot or an area."""

    kind: str
    to: str


class InventModule(Tool, frozen=True):
    name: Text
    art: Text
    kind: Type
    tags: Text
    does: Text
    to: str


class EditModule(Tool, frozen=True):
    module: str
    damage: Annotated[int, Meta(ge=0, le=2)]
    heat: Annotated[int, Meta(ge=0, le=2)]


class EditBot(Tool, frozen=True):
    bot: str
    power: Small
    ammo: Small
    fuel: Small
    area: str


class EditTask(Tool, frozen=True):
    task: str
    progress: Work


class Remove(Tool, frozen=True):
    """A foe or a module."""

    thing: str


class HandTurn(Tool, frozen=True):
    bot: str


class CallOff(Tool, frozen=True):
    """Cancels whatever is on top of the stack."""


class SetClock(Tool, frozen=True):
    rounds: Clock


class EndScene(Tool, frozen=True):
    result: Result


class GoTo(Tool, frozen=True):
    scene: str


class Delegate(Tool, frozen=True):
    on: bool


Chore: TypeAlias = PickUp | Drop | PullOff | Reset | Scavenge | Combine | Split
"""The "other actions" that are written on no card."""

AnyAction: TypeAlias = (
    Use | Untap | Pass | Vent | Redirect | Spread | Place | Chore | Flee
    | Swap | Fit | Stow
    | Propose | Agree | Settle | Reject | LeaveToOracle | Amend | Forget | AskOracle
    | Rename | SetAsking | SetWilling | Yield | Spar
    | Verdict | BuildScene | TagArea | AddTask | AddFoe | InventFoe | AddModule | InventModule
    | EditModule | EditBot | EditTask | Remove | HandTurn | CallOff | SetClock | EndScene | GoTo | Delegate
)  # fmt: skip

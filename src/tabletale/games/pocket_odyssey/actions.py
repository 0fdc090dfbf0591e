"""All that a seat can do. `hero` is a seat, `target` and `piece` are pieces' ids, `card` a card's key."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.actions import Action, Tool
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards.vocabulary import Difficulty, Knack, Small, Stat, Status

LONGEST_NAME = 24
LONGEST_IDEA = 120
LONGEST_STORY = 2000
MOST_MAPS = 4

Edge: TypeAlias = Literal["", "advantage", "disadvantage"]
Verdict: TypeAlias = Literal["yes", "otherwise", "no"]
Idea: TypeAlias = Annotated[str, Meta(max_length=LONGEST_IDEA)]
Story: TypeAlias = Annotated[str, Meta(max_length=LONGEST_STORY)]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=20)]


# Making a hero, and making one better


class KeepBackground(Action, frozen=True):
    background: str


class Hone(Action, frozen=True):
    """Put one use a combat on a power."""

    card: str


class Raise(Action, frozen=True):
    stat: Stat


class Deal(Action, frozen=True):
    """Let the cards make every choice that is left."""


class TakeNewb(Action, frozen=True):
    pass


class Describe(Tool, frozen=True):
    name: str
    art: str
    armor: str
    melee: str
    ranged: str


class ProposeItem(Tool, frozen=True):
    text: Idea
    knack: Knack


class Vote(Action, frozen=True):
    hero: str


# The story


class Try(Action, frozen=True):
    """Take one of the event's approaches, perhaps spending a power on it."""

    approach: int
    power: str = ""


class HangBack(Action, frozen=True):
    pass


class Propose(Action, frozen=True):
    """Tell a human Storyteller what you try. In a fight it is a custom action."""

    what: Idea


class Argue(Action, frozen=True):
    """Claim that a skill, or the item token, helps with the challenge."""

    card: str
    why: Idea = ""


class RollChallenge(Action, frozen=True):
    pass


# A turn in a fight, for whoever controls the piece


class Run(Action, frozen=True):
    at: Point


class Melee(Action, frozen=True):
    target: str


class Load(Action, frozen=True):
    pass


class Fire(Action, frozen=True):
    target: str


class Fortify(Action, frozen=True):
    pass


class Use(Action, frozen=True):
    card: str
    target: str = ""
    at: Point | None = None


class EndTurn(Action, frozen=True):
    pass


class Concede(Action, frozen=True):
    pass


# The Storyteller's moves


class SetAside(Action, frozen=True):
    quest: str


class Tell(Action, frozen=True):
    """Read out the quest card's own scene, and offer its approaches."""


class Stage(Action, frozen=True):
    """Lay out a fight, as the card suggests it."""


class Begin(Action, frozen=True):
    pass


class Onward(Action, frozen=True):
    pass


class SetChallenge(Action, frozen=True):
    hero: str
    difficulty: Difficulty
    edge: Edge = ""
    skilled: bool = False
    """A skill has been argued for aloud, and approved."""


class Answer(Action, frozen=True):
    """Rule on the first request. `otherwise` is advantage for a skill, and one's own effect for a card."""

    verdict: Verdict


# The Storyteller's tools


class Narrate(Tool, frozen=True):
    text: Story


class KeepNotes(Tool, frozen=True):
    text: Story


class LayMaps(Tool, frozen=True):
    """From the left."""

    maps: Annotated[tuple[str, ...], Meta(max_length=MOST_MAPS)]


class Suggest(Tool, frozen=True):
    pass


class AddBaddy(Tool, frozen=True):
    kind: str


class MovePiece(Tool, frozen=True):
    piece: str
    at: Point


class RemovePiece(Tool, frozen=True):
    piece: str


class PartFromGear(Tool, frozen=True):
    hero: str
    at: Point


class SetStatus(Tool, frozen=True):
    """Give a status, or take it from a piece that has it."""

    piece: str
    status: Status
    turns: Small = 0


class EditBaddy(Tool, frozen=True):
    piece: str
    buffer: Amount
    attack: Amount


class EditHero(Tool, frozen=True):
    hero: str
    dp: Amount
    attack: Amount
    defense: Amount
    special: Amount
    wounded: bool
    goal_done: bool


class GiveEdge(Tool, frozen=True):
    hero: str
    edge: Edge


class GiveCard(Tool, frozen=True):
    hero: str
    card: str


class Rest(Tool, frozen=True):
    hero: str


class HandTurn(Tool, frozen=True):
    piece: str


class CallOff(Tool, frozen=True):
    """Drop the challenge, or else the fight that is being laid out."""


class EndFight(Tool, frozen=True):
    won: bool


class EndQuest(Tool, frozen=True):
    won: bool


class Delegate(Tool, frozen=True):
    on: bool


AnyAction: TypeAlias = (
    KeepBackground | Hone | Raise | Deal | TakeNewb | Describe | ProposeItem | Vote
    | Try | HangBack | Propose | Argue | RollChallenge
    | Run | Melee | Load | Fire | Fortify | Use | EndTurn | Concede
    | SetAside | Tell | Stage | Begin | Onward | SetChallenge | Answer
    | Narrate | KeepNotes | LayMaps | Suggest | AddBaddy | MovePiece | RemovePiece | PartFromGear
    | SetStatus | EditBaddy | EditHero | GiveEdge | GiveCard | Rest | HandTurn | CallOff
    | EndFight | EndQuest | Delegate
)  # fmt: skip

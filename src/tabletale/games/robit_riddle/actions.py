"""All that a player can do."""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.actions import Action, Tool
from tabletale.games.robit_riddle.content import Ability, Dice, Points, Target

LONGEST_NAME: Final = 30
LONGEST_CUE: Final = 60
LONGEST_TELLING: Final = 400
Targets: TypeAlias = tuple[Target, Target, Target]
"""For Battery, Processor and Scanner. 0 is none."""


class Pick(Action, frozen=True):
    """Play this character in place of the one that is about to be introduced."""

    card: str


class Introduce(Action, frozen=True):
    pass


class Turn(Action, frozen=True):
    """Follow a line of the footer, counted from 0."""

    way: int = 0
    words: str = ""
    """What is typed, for a choice that asks."""


class PlaceBookmark(Action, frozen=True):
    pass


class GoBack(Action, frozen=True):
    pass


class Plan(Action, frozen=True):
    actor: str
    ability: Ability


class Roll(Action, frozen=True):
    pass


class Tell(Action, frozen=True):
    """Finish a character's part of the story."""


class Support(Action, frozen=True):
    cue: str


class Resolve(Action, frozen=True):
    cue: str


class ProposeStoryDie(Action, frozen=True):
    pass


class Consent(Action, frozen=True):
    yes: bool


class Close(Action, frozen=True):
    pass


class CountScore(Action, frozen=True):
    pass


class Write(Tool, frozen=True):
    text: str = ""


class Sign(Tool, frozen=True):
    """Give the player's own name, for the tracker."""

    name: str


# What a printed book says, typed in. `cues` has one on each line.


class EnterCharacter(Action, frozen=True):
    name: str
    cues: str
    battery: Dice
    processor: Dice
    scanner: Dice


class EnterCard(Action, frozen=True):
    kind: Literal["location", "ally", "adversary", "trap"] = "location"
    name: str = "A new card"
    cues: str = ""


class EnterGain(Action, frozen=True):
    """The back of the encounter card in play."""

    name: str
    cues: str = ""
    points: Points = 0
    battery: Dice = 2
    processor: Dice = 2
    scanner: Dice = 2


class EnterLoss(Action, frozen=True):
    card: str


class EnterCue(Action, frozen=True):
    card: str
    text: str = "A new cue"
    negative: bool = False
    points: Points = 0


class CorrectCard(Action, frozen=True):
    """The side that is face up, typed again."""

    card: str
    name: str
    cues: str = ""
    points: Points = 0
    battery: Dice = 2
    processor: Dice = 2
    scanner: Dice = 2


class CorrectCue(Action, frozen=True):
    """A numbered cue, typed again."""

    number: str
    card: str
    text: str
    negative: bool = False
    points: Points = 0


class EnterMending(Action, frozen=True):
    pass


class PassLead(Action, frozen=True):
    pass


class EnterTargets(Action, frozen=True):
    rows: tuple[Targets, Targets, Targets] = ((3, 3, 3), (0, 0, 0), (0, 0, 0))


class EnterEnding(Action, frozen=True):
    book: str = "Our printed book"
    page: Annotated[int, Meta(ge=1, le=999)] = 1
    points: Points = 0


AnyAction: TypeAlias = (
    Pick
    | Introduce
    | Turn
    | PlaceBookmark
    | GoBack
    | Plan
    | Roll
    | Tell
    | Support
    | Resolve
    | ProposeStoryDie
    | Consent
    | Close
    | CountScore
    | Write
    | Sign
    | EnterCharacter
    | EnterCard
    | EnterGain
    | EnterLoss
    | EnterCue
    | CorrectCard
    | CorrectCue
    | EnterMending
    | PassLead
    | EnterTargets
    | EnterEnding
)

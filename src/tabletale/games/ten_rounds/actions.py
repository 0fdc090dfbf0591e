"""All that a seat can do. `hero` is a character's id, and `at` a tile."""

from typing import TypeAlias

from tabletale.engine.actions import Action, Tool
from tabletale.games.ten_rounds.content import Placing

LONGEST_NAME = 16


class Learn(Action, frozen=True):
    hero: str
    advance: str


class Ready(Action, frozen=True):
    """Finish one's downtime."""


class Remake(Tool, frozen=True):
    """Make a recruit one's own, before their first expedition."""

    hero: str
    name: str
    art: str
    playbook: str
    placing: Placing


class Swap(Tool, frozen=True):
    """Leave a character at home, and take `other` from the roster, or with none a new recruit."""

    hero: str
    other: str


class Camp(Action, frozen=True):
    at: str


class Roll(Action, frozen=True):
    """Make whichever roll is due: on a table, against a hazard, to attack or to defend."""

    hero: str
    push: bool = False


class Pick(Action, frozen=True):
    """Hand the dice to another player's character."""

    hero: str


class Choose(Action, frozen=True):
    choice: int


class HoldBack(Action, frozen=True):
    """A lone survivor skips an attack sooner than push."""


class TakeHarm(Action, frozen=True):
    hero: str


class Use(Action, frozen=True):
    """Use a character's advance, or with no `hero` use up a piece of loot."""

    gift: str
    hero: str = ""


class Move(Action, frozen=True):
    at: str


class Wait(Action, frozen=True):
    """End a round whose move is lost."""


class Finish(Action, frozen=True):
    """End the expedition at home, by a jump if the table allows it."""


class GiveUp(Action, frozen=True):
    """End an expedition that can no longer get home in time."""


AnyAction: TypeAlias = (
    Learn
    | Ready
    | Remake
    | Swap
    | Camp
    | Roll
    | Pick
    | Choose
    | HoldBack
    | TakeHarm
    | Use
    | Move
    | Wait
    | Finish
    | GiveUp
)

"""All that a seat can do. `item` is an item's id, `hero` a seat, `piece` a piece's id, `at` a square."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from tabletale.engine.actions import Action, Tool
from tabletale.games.squishy_eggs.content import Amount, Distance, Ground, Positive, Range, Skill

LONGEST_NAME = 24
LONGEST_STORY = 300
Side: TypeAlias = Annotated[int, Meta(ge=4, le=26)]
Defense: TypeAlias = Annotated[int, Meta(ge=0, le=19)]


# An adventurer's moves. The dungeon master uses Move and EndTurn for the monsters, and Try for the party.


class Move(Action, frozen=True):
    at: str


class Attack(Action, frozen=True):
    item: str
    at: str


class Use(Action, frozen=True):
    item: str


class Give(Action, frozen=True):
    item: str
    hero: str


class Buy(Action, frozen=True):
    item: str


class Sell(Action, frozen=True):
    item: str


class Revive(Action, frozen=True):
    hero: str


class Try(Action, frozen=True):
    """Take one of the guide's ideas, with `hero` as the one who does it."""

    idea: str
    hero: str


class RollTest(Action, frozen=True):
    pass


class EndTurn(Action, frozen=True):
    pass


class Tiptoe(Action, frozen=True):
    """Leave a fight that has proved too much."""


class GoAndSee(Tool, frozen=True):
    """Stroll over to someone or something. It is a `Move` that the adventurer need not aim."""

    piece: str


class MakeHero(Tool, frozen=True):
    name: str
    art: str
    story: Annotated[str, Meta(max_length=LONGEST_STORY)]
    hero_class: str


# The dungeon master's moves


class Strike(Action, frozen=True):
    """The monster whose turn it is uses the attack at this position on its sheet."""

    attack: int
    at: str


class MoveOn(Action, frozen=True):
    """Pick the story up again, where the dungeon master has led the party away from the guide."""


class Approve(Action, frozen=True):
    hero: str
    item: str
    yes: bool


# The dungeon master's tools


class CallTest(Tool, frozen=True):
    """One of the guide's tests, for one adventurer or, with no `hero`, for everyone."""

    test: str
    hero: str = ""


class InventTest(Tool, frozen=True):
    skill: Skill
    hero: str = ""
    name: str = "try it"


class CancelTest(Tool, frozen=True):
    pass


class HandTurn(Tool, frozen=True):
    hero: str


class FreeAction(Tool, frozen=True):
    pass


class ChangeGold(Tool, frozen=True):
    gold: Annotated[int, Meta(ge=-99_999, le=99_999)]


class AddItem(Tool, frozen=True):
    item: str
    hero: str


class RemoveItem(Tool, frozen=True):
    item: str
    hero: str


class InventItem(Tool, frozen=True):
    hero: str
    name: str
    art: str
    damage: Amount = 0
    range: Range = 1
    area: Distance = 0
    heal: Amount = 0


class AddMonster(Tool, frozen=True):
    monster: str
    at: str


class InventMonster(Tool, frozen=True):
    name: str
    art: str
    at: str
    health: Positive = 5
    defense: Defense = 5
    movement: Distance = 3
    damage: Amount = 1
    gold: Amount = 5


class AddSprite(Tool, frozen=True):
    sprite: str
    at: str


class MovePiece(Tool, frozen=True):
    piece: str
    at: str


class RemovePiece(Tool, frozen=True):
    piece: str


class HidePiece(Tool, frozen=True):
    piece: str
    hidden: bool


class Befriend(Tool, frozen=True):
    piece: str


class EditHero(Tool, frozen=True):
    hero: str
    health: Amount
    max_health: Positive
    movement: Range


class EditMonster(Tool, frozen=True):
    piece: str
    health: Positive
    defense: Defense
    movement: Distance
    damage: Amount
    """Of its last attack, the one that it falls back on."""
    gold: Annotated[int, Meta(ge=0, le=99_999)]


class EndFight(Tool, frozen=True):
    pass


class GoTo(Tool, frozen=True):
    section: str


class BlankMap(Tool, frozen=True):
    name: str
    ground: Ground = "grass"
    photograph: str = ""
    columns: Side = 11
    rows: Side = 10


class HouseRules(Tool, frozen=True):
    machine_plays_monsters: bool
    approve_purchases: bool
    revive_bonus: Distance


AnyAction: TypeAlias = (
    Move | Attack | Use | Give | Buy | Sell | Revive | Try | RollTest | EndTurn | Tiptoe
    | GoAndSee | MakeHero | Strike | MoveOn | Approve
    | CallTest | InventTest | CancelTest | HandTurn | FreeAction | ChangeGold
    | AddItem | RemoveItem | InventItem | AddMonster | InventMonster | AddSprite
    | MovePiece | RemovePiece | HidePiece | Befriend | EditHero | EditMonster
    | EndFight | GoTo | BlankMap | HouseRules
)  # fmt: skip

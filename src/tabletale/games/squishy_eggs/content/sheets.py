"""The sheets of adventurers, items, monsters and sprites."""

from typing import Annotated, Literal

from msgspec import Meta, field

from tabletale.engine.content import Entry, Picture, Words
from tabletale.games.squishy_eggs.content.guide import Telling
from tabletale.games.squishy_eggs.content.values import (
    Amount,
    ClassId,
    Distance,
    Gold,
    ItemId,
    MonsterId,
    Positive,
    Range,
    Skill,
    SpriteId,
)
from tabletale.games.squishy_eggs.personality import Personality


class HeroClass(Entry, frozen=True):
    name: Words
    art: Picture
    text: Words
    movement: Range
    health: Positive
    items: tuple[ItemId, ...]
    good_at: Skill


class ReadyHero(Entry, frozen=True):
    name: Words
    art: Picture
    hero_class: ClassId = field(name="class")
    story: str = ""


class Item(Entry, frozen=True):
    """A weapon or spell if it has `damage`, something to use if it has `heal` or `actions`, else gear."""

    name: Words
    art: Picture
    text: str = ""
    price: Gold = 0
    verb: str = ""
    """The word on its button: Swing, Shoot, Drink."""
    damage: Amount = 0
    range: Range = 1
    area: Distance = 0
    """How far from the aimed square an attack reaches, or from its user a healing does."""
    push: Distance = 0
    heal: Amount = 0
    actions: Distance = 0
    """Extra actions this turn."""
    once: bool = False
    """A weapon that is gone after one attack. What heals or gives actions always is."""
    movement: Distance = 0
    armor: Amount = 0
    """Taken off each blow, which still does at least 1. Only the best piece of gear counts, as for
    `movement`."""

    @property
    def usable(self) -> bool:
        return bool(self.heal or self.actions)


class MonsterAttack(Entry, frozen=True):
    """A monster takes the first of its attacks that is ready and has someone to hit."""

    name: Words
    text: str = ""
    """How the log tells it: "{monster} flings jam at {target}"."""
    damage: Amount = 0
    range: Range = 1
    shape: Literal["one", "line", "around"] = "one"
    push: Distance = 0
    steal: Gold = 0
    goo: SpriteId | None = None
    """Left under whoever it hits."""
    summon: MonsterId | None = None
    mend: Amount = 0
    """Heals the most hurt other monster in range, in place of hitting anyone."""
    catches: Positive = 1
    """Ready only when it would catch this many adventurers."""
    every: Positive = 1
    """Ready only in every second round, or third…"""
    when_hurt: bool = False
    """Ready only at half health or less."""
    again: tuple[Words, ...] = ()
    """Other ways to tell it, which take turns with `text`."""


class Shield(Entry, frozen=True):
    """Adds to the defense of other monsters in range."""

    range: Range
    defense: Positive


class MonsterKind(Personality, frozen=True):
    name: Words
    art: Picture
    text: Words
    defense: Annotated[int, Meta(ge=0, le=19)]
    health: Positive
    movement: Distance
    attacks: Annotated[tuple[MonsterAttack, ...], Meta(min_length=1)]
    extra_health: Amount = 0
    """For each adventurer after the first."""
    strikes: Annotated[int, Meta(ge=1, le=2)] = 1
    """How many of its two actions may be attacks."""
    gold: Gold = 0
    items: tuple[ItemId, ...] = ()
    hunts: Literal["nearest", "weakest", "strongest"] = "nearest"
    shy: bool = False
    """Backs away after attacking."""
    jumps: bool = False
    trail: SpriteId | None = None
    """Left on the squares that it walks off."""
    burst: Amount = 0
    """Damage to every adventurer beside it when it is defeated."""
    shield: Shield | None = None
    defeat: str = ""
    """How it leaves when beaten, for nobody dies: "{monster} hops home to sulk"."""
    boss: bool = False
    grump: Positive | None = None
    """In place of the chapter's."""
    won_over: Telling | None = None
    """Told when a player's own idea first makes a friend of one."""
    hurt: tuple[Words, ...] = ()
    """How it takes a hit that does not beat it. Each is told once in a section."""
    missed: tuple[Words, ...] = ()

    @property
    def is_boss(self) -> bool:
        """A pack that says nothing shows its boss by its many attacks, or its great health."""
        return self.boss or len(self.attacks) >= 3 or self.health >= 20

    def health_against(self, adventurers: int) -> int:
        return self.health + self.extra_health * (adventurers - 1)


class SpriteKind(Personality, frozen=True):
    """Anything on a map that is not an adventurer or a monster: a person, a chest, a puddle of goo."""

    name: Words
    art: Picture
    text: str = ""
    """What whoever taps it sees or hears, when the guide has nothing to do with it."""
    blocks: bool = True
    slows: bool = False
    """An adventurer spends two steps to enter its square."""
    found: Telling | None = None
    """Told to the adventurer who ends a move on it, after which it is gone."""
    person: bool = False
    """It is alive, though it never speaks and has no soft spot written."""

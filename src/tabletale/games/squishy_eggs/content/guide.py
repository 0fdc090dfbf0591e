"""A section's guide: what is read aloud, the ideas and tests, their conditions and what comes of them."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from tabletale.engine.content import Entry, Picture, Words
from tabletale.engine.ideas import Approach
from tabletale.games.squishy_eggs.content.values import (
    Amount,
    Gold,
    ItemId,
    MonsterId,
    PartySize,
    Positive,
    SectionId,
    Skill,
    SpriteId,
)


class When(Entry, frozen=True):
    """A condition. Everything given must hold."""

    flags: tuple[Words, ...] = ()
    unless: tuple[Words, ...] = ()
    """Flags, none of which may be set."""
    has: tuple[ItemId, ...] = ()
    """Carried by anyone in the party."""
    fight: bool | None = None
    round: Positive | None = None
    """This round of a fight, or a later one."""
    present: tuple[MonsterId, ...] = ()
    """One of each is still fighting."""
    gone: tuple[MonsterId, ...] = ()
    """None of these is still fighting."""
    fewest: PartySize = 1
    most: PartySize = 4
    """The size of the party."""


ALWAYS = When()
USUAL_QUESTION = "What do you do?"


class MonsterAt(Entry, frozen=True):
    monster: MonsterId
    at: Words
    when: When = ALWAYS


class SpriteAt(Entry, frozen=True):
    sprite: SpriteId
    at: Words
    when: When = ALWAYS


class Effects(Entry, frozen=True):
    """What happens, in the order of these fields. `health` and `give` go to the adventurer who acted."""

    take: tuple[ItemId, ...] = ()
    gold: Annotated[int, Meta(ge=-99_999, le=99_999)] = 0
    give: tuple[ItemId, ...] = ()
    health: Annotated[int, Meta(ge=-999, le=999)] = 0
    party_health: Annotated[int, Meta(ge=-999, le=999)] = 0
    grow_to: Amount = 0
    """Everyone's most health becomes this much more than their class's, so playing again adds no more."""
    flags: tuple[Words, ...] = ()
    """Remembered for the rest of the campaign."""
    damage: dict[MonsterId, Positive] = {}
    """To every monster of that kind, with no roll."""
    daze: tuple[MonsterId, ...] = ()
    """They miss their next turn."""
    befriend: tuple[MonsterId, ...] = ()
    scare: tuple[MonsterId, ...] = ()
    """They run away, and leave no reward."""
    remove: tuple[SpriteId, ...] = ()
    place: tuple[SpriteAt, ...] = ()
    spawn: tuple[MonsterAt, ...] = ()
    go: SectionId | None = None
    finish: bool = False


NOTHING = Effects()


class Telling(Entry, frozen=True):
    """Words and what comes of them. `{hero}` in the text is the adventurer who acted."""

    text: Words
    then: Effects = NOTHING
    speaker: SpriteId | None = None


class Band(Telling, frozen=True):
    least: Annotated[int, Meta(ge=1, le=7)] | None = field(default=None, name="from")
    """The lowest face in this band, in place of the usual one."""
    again: tuple[Words, ...] = ()
    """Other ways to tell it, which take turns with `text`."""


class Idea(Entry, frozen=True, dict=True):
    """One answer to "What do you do?". It tells something, or calls a test, or both."""

    id: Words
    label: Words
    art: Picture
    text: str = ""
    speaker: SpriteId | None = None
    then: Effects = NOTHING
    test: str = ""
    """The id of a test block in this section."""
    at: SpriteId | None = None
    """Whom or what it is about. A tap on that offers it, and in a fight it must be done from beside it."""
    cost: Gold = 0
    when: When = ALWAYS
    kind: bool = False
    """Marked with a heart, as a gentle way through."""
    approaches: tuple[Approach, ...] = ()
    """A player's own idea of such an approach, about its pieces, is taken to mean this one."""
    words: tuple[Words, ...] = ()
    """So is one that says any of these."""

    @cached_property
    def onward(self) -> bool:
        """Whether it leaves the section. The players are shown that, so that nobody leaves by accident."""
        return self.then.finish or self.then.go is not None

    @cached_property
    def only_talk(self) -> bool:
        return not self.test and self.then == Effects(flags=self.then.flags)


class Block(Entry, frozen=True, tag_field="block", tag=str.lower, kw_only=True):
    when: When = ALWAYS


class Read(Block, frozen=True):
    """Read aloud once, as soon as its condition holds."""

    text: Words
    speaker: SpriteId | None = None
    art: Picture | None = None
    """The page's picture, where nobody speaks."""
    then: Effects = NOTHING


class Ask(Block, frozen=True):
    ideas: tuple[Idea, ...]
    text: str = USUAL_QUESTION


class Note(Block, frozen=True):
    """For the dungeon master alone."""

    text: Words


class Test(Block, frozen=True):
    id: Words
    name: Words
    """What is being tried, to follow "rolls to": "lift the gate"."""
    skill: Skill
    critical_success: Band
    success: Band
    failure: Band
    critical_failure: Band
    reward: Effects = NOTHING
    """Paid once, on the first success of either kind."""
    everyone: bool = False
    repeatable: bool = False
    """It can be tried again until someone succeeds."""

    @property
    def bands(self) -> list[tuple[str, int, Band]]:
        """Each band's name and lowest face, best first."""
        return [
            ("Critical success", self.critical_success.least or 6, self.critical_success),
            ("Success", self.success.least or 3, self.success),
            ("Failure", self.failure.least or 2, self.failure),
            ("Critical failure", 1, self.critical_failure),
        ]

    @property
    def target(self) -> int:
        """The lowest face that succeeds."""
        return self.success.least or 3

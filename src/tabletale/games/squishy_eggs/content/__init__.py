"""What a chapter's pack holds. docs/squishy-eggs-packs.md describes it for designers."""

from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tabletale.engine.content import Entry, Picture, PictureFile, Words, find_all
from tabletale.games.squishy_eggs.content.guide import (
    ALWAYS,
    NOTHING,
    USUAL_QUESTION,
    Ask,
    Band,
    Effects,
    Idea,
    MonsterAt,
    Note,
    Read,
    SpriteAt,
    Telling,
    Test,
    When,
)
from tabletale.games.squishy_eggs.content.sheets import (
    HeroClass,
    Item,
    MonsterAttack,
    MonsterKind,
    ReadyHero,
    SpriteKind,
)
from tabletale.games.squishy_eggs.content.values import (
    Amount,
    ClassId,
    Gold,
    Ground,
    ItemId,
    Positive,
    SectionId,
    Skill,
    SpriteId,
    Wall,
)
from tabletale.games.squishy_eggs.personality import Lines, Outcomes
from tabletale.games.squishy_eggs.terrain import LONGEST_SIDE, grid_of, map_rows
from tabletale.kit.squares import Grid

__all__ = [
    "ALWAYS", "NOTHING", "USUAL_QUESTION", "Ask", "Band", "Chapter", "Effects", "Ending", "Ground",
    "HeroClass", "Idea", "Item", "Kit", "MonsterAt", "MonsterAttack", "MonsterKind", "Note", "Pack", "Read",
    "Section", "Skill", "SpriteAt", "SpriteKind", "Store", "Telling", "Test", "Wall", "When",
]  # fmt: skip


class Section(Entry, frozen=True, dict=True):
    name: Words
    map: Words
    """Rows of terrain letters; see `terrain.TILES`."""
    start: Annotated[tuple[Words, ...], Meta(min_length=1)]
    guide: tuple[Read | Ask | Note | Test, ...]
    ground: Ground = "grass"
    picture: PictureFile = ""
    """Stretched over the map, and shown in place of the drawn terrain."""
    walls: tuple[Wall, ...] = ()
    """Thin ones, which take up no square."""
    sprites: tuple[SpriteAt, ...] = ()
    monsters: tuple[MonsterAt, ...] = ()
    ambush: bool = False
    """The monsters go first in each round."""
    rest: bool = True
    """The party arrives healed."""
    store: bool = False

    def __post_init__(self) -> None:
        if max([len(self.rows), *map(len, self.rows)]) > LONGEST_SIDE:
            raise ValueError(f"A map is from 1 to {LONGEST_SIDE} squares each way.")

    @cached_property
    def rows(self) -> tuple[str, ...]:
        return map_rows(self.map)

    @cached_property
    def grid_with(self) -> Callable[..., Grid]:
        """Gives the grid with objects standing on these squares. Nearly every rule asks for it."""
        rows, walls = self.rows, self.walls
        return lru_cache(8)(lambda *objects: grid_of(rows, walls, objects))

    @cached_property
    def bare_grid(self) -> Grid:
        """For measuring, which no object changes."""
        return self.grid_with()

    @cached_property
    def reads(self) -> list[Read]:
        return [block for block in self.guide if isinstance(block, Read)]

    @cached_property
    def asks(self) -> list[Ask]:
        return [block for block in self.guide if isinstance(block, Ask)]

    @cached_property
    def asks_for_a_fight(self) -> list[Ask]:
        """A fight puts off every idea that was not written for one."""
        asks = [
            replace(ask, ideas=tuple(idea for idea in ask.ideas if ask.when.fight or idea.when.fight))
            for ask in self.asks
        ]
        return [ask for ask in asks if ask.ideas]

    @cached_property
    def tests(self) -> dict[str, Test]:
        return {block.id: block for block in self.guide if isinstance(block, Test)}

    @cached_property
    def ideas(self) -> dict[str, Idea]:
        return {idea.id: idea for ask in self.asks for idea in ask.ideas}


class Store(Entry, frozen=True):
    name: Words
    keeper: SpriteId
    greeting: Words
    wares: dict[ItemId, Gold]


class Ending(Entry, frozen=True):
    """The first whose condition holds is told."""

    title: Words
    text: Words
    art: Picture
    when: When = ALWAYS


class Kit(Entry, frozen=True):
    """For a party that starts at this chapter, or a latecomer, in place of what earlier ones gave."""

    gold: Gold = 0
    """For each adventurer."""
    items: dict[ClassId, tuple[ItemId, ...]] = {}
    grow_to: Amount = 0
    """Health on top of the class's."""


class Chapter(Entry, frozen=True):
    title: Words
    start: SectionId
    store: Store
    endings: Annotated[tuple[Ending, ...], Meta(min_length=1)]
    kit: Kit = Kit()
    remembers: tuple[Words, ...] = ()
    """Flags that earlier chapters may have set."""
    next: str | None = None
    """The id of the pack that follows."""
    grump: Positive = 6
    """A monster has a grump, for ideas to take away, for each so much of its health."""


class Pack(Entry, frozen=True, dict=True):
    chapter: Chapter
    sections: dict[str, Section]
    classes: Annotated[dict[str, HeroClass], Meta(min_length=1)]
    heroes: Annotated[dict[str, ReadyHero], Meta(min_length=1)]
    items: dict[str, Item] = {}
    monsters: dict[str, MonsterKind] = {}
    sprites: dict[str, SpriteKind] = {}
    portraits: tuple[Picture, ...] = ()
    """More pictures to pick a hero's from."""
    outcomes: tuple[Outcomes, ...] = ()

    @cached_property
    def parts(self) -> dict[str, int]:
        """How far into the chapter each section is. The two ways of a fork share their numbers."""
        parts: dict[str, int] = {}
        for first in (self.chapter.start, *self.sections):
            reached = [] if first in parts else [first]
            parts.setdefault(first, max(parts.values(), default=0) + 1)
            for key in reached:
                for _, then in find_all(Effects, self.sections.get(key)):
                    if then.go and then.go not in parts:
                        parts[then.go] = parts[key] + 1
                        reached.append(then.go)
        return parts

    @cached_property
    def sorted_lines(self) -> dict[Hashable, list[Lines]]:
        """My idea's cache of the lines that fit each kind of idea."""
        return {}

    @cached_property
    def people(self) -> set[str]:
        """The sprites that are alive: those that say so, speak, keep the store or have a liking."""
        speeches: list[Read | Idea] = []
        for section in self.sections.values():
            speeches += [*section.reads, *section.ideas.values()]
        said = {
            key
            for key, one in self.sprites.items()
            if one.person or one.likes or one.text.startswith(("“", '"'))
        }
        return {*said, self.chapter.store.keeper, *(speech.speaker for speech in speeches if speech.speaker)}

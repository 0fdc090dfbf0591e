"""What a chapter's pack holds. docs/squishy-eggs-packs.md describes it for designers."""

from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field
from msgspec.structs import replace

from tabletale.engine.content import Entry, Picture, PictureFile, Words, find_all, names
from tabletale.engine.ideas import Approach
from tabletale.games.squishy_eggs.personality import Lines, Outcomes, Personality
from tabletale.games.squishy_eggs.terrain import LONGEST_SIDE, grid_of, map_rows
from tabletale.kit.squares import Grid

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=999)]
Distance: TypeAlias = Annotated[int, Meta(ge=0, le=30)]
Range: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Gold: TypeAlias = Annotated[int, Meta(ge=0, le=99_999)]
PartySize: TypeAlias = Annotated[int, Meta(ge=1, le=4)]

Wall: TypeAlias = Annotated[
    str, Meta(pattern=r"^[A-Z]+\d+/[A-Z]+\d+$", description="the two squares that it stands between: C4/D4")
]

ClassId: TypeAlias = Annotated[str, names("classes")]
ItemId: TypeAlias = Annotated[str, names("items")]
MonsterId: TypeAlias = Annotated[str, names("monsters")]
SpriteId: TypeAlias = Annotated[str, names("sprites")]
SectionId: TypeAlias = Annotated[str, names("sections")]

Skill: TypeAlias = Literal["awareness", "strength", "dexterity", "intelligence"]
Ground: TypeAlias = Literal["grass", "marsh", "sand", "snow", "cave", "floor", "cloud"]


# The party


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


# Monsters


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
    won_over: "Telling | None" = None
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


# The story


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

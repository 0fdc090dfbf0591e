"""What a designer writes. docs/batteries-packs.md describes each key."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from tabletale.engine.content import Entry, Picture, PictureFile, Words, names
from tabletale.engine.ideas import Approach, Verb
from tabletale.games.batteries.notation import Rules, read

Type: TypeAlias = Literal["locomotion", "manipulation", "weaponry", "utility"]
TYPES: tuple[Type, ...] = get_args(Type)
Motive: TypeAlias = Literal["wreck", "guard", "steal", "toil", "mend", "herd"]
Floor: TypeAlias = Literal["plate", "mesh", "rust", "boards", "tiles", "grass", "snow", "water"]

Small: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
Work: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Clock: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
ModuleName: TypeAlias = Annotated[str, names("modules")]
FoeName: TypeAlias = Annotated[str, names("foes")]
TerrainName: TypeAlias = Annotated[str, names("terrains")]
SceneName: TypeAlias = Annotated[str, names("scenes")]
Tags: TypeAlias = tuple[Words, ...]

LONGEST_FIGHT = 12
COLUMNS = 4
COMMON_COPIES = 3
"""How much likelier than a rare one each common module is to be drawn."""


class Design(Entry, frozen=True, dict=True, cache_hash=True):
    """What is printed on a module's card."""

    name: Words
    art: Picture
    types: Annotated[tuple[Type, ...], Meta(min_length=1)]
    does: Words
    tags: Tags = ()
    text: str = ""
    rare: bool = False
    blow: str = ""
    """Told the first time in a mission that it lands an attack."""

    @cached_property
    def rules(self) -> Rules:
        return read(self.does)

    @cached_property
    def tag_set(self) -> frozenset[str]:
        return frozenset(self.tags)


class Terrain(Entry, frozen=True):
    """A tag on an area, and what it asks of the bots there (BN-9)."""

    art: Picture
    text: Words
    needs: Tags = ()
    """Only a module with one of these tags can move a bot in."""
    hinders: Tags = ()
    """Modules with these tags do not work here."""
    hides: bool = False
    """Nobody here can be attacked from another area."""
    ongoing: str = ""
    """An output that every bot here suffers in step 6."""
    only: Tags = ()
    """`ongoing` harms only modules with these tags."""
    spares: Tags = ()
    """A working module with one of these tags sees through `hides` and keeps off `ongoing`."""


class Foe(Entry, frozen=True):
    name: Words
    art: Picture
    modules: Annotated[tuple[ModuleName, ...], Meta(min_length=1)]
    text: str = ""
    aim: Motive = "wreck"
    power: Small = 1
    capacity: Small = 1
    overclocks: bool = False
    flees_at: Small = 0
    """It runs away when it has only so many working modules."""
    hurt: str = ""
    """Told when the first of its modules stops working."""
    beaten: str = ""


class Combo(Entry, frozen=True):
    """A plan that the automatic referee suggests to bots that have a module for each of its tags."""

    name: Words
    tags: Annotated[Tags, Meta(min_length=2, max_length=3)]
    does: Words
    text: Words


class Complication(Entry, frozen=True):
    """The catch in a find (BN-24). With an `adjective`, it stays with the module for good."""

    text: Words
    adjective: str = ""
    tags: Tags = ()
    input: str = ""
    """Added to the cost of each of the module's actions."""
    does: str = ""
    """One more row on its card."""
    toll: str = ""
    """An input that the finder pays at once, as far as it can."""
    mishap: str = ""
    """An output that strikes the find at once."""
    wakes: FoeName | None = None


class Answer(Entry, frozen=True):
    """What one of the Oracle's answers does to a plan (BN-25)."""

    title: Words
    text: Words
    works: bool = False
    input: str = ""
    """Added to the cost of a plan that works."""
    mishap: str = ""
    """An output that strikes the plan's first module."""
    instead: str = ""
    """The action that it suggests in the plan's place, if the drawn module has none to offer."""


class Oracle(Entry, frozen=True):
    locomotion: Answer
    manipulation: Answer
    weaponry: Answer
    utility: Answer


class Nature(Entry, frozen=True):
    """How a foe takes ideas (BN-35). Each approach comes with what is told of it."""

    falls_for: dict[Approach, Words] = {}
    shrugs_off: dict[Approach, Words] = {}
    hint: str = ""
    leaves: str = ""


class Bands(Entry, frozen=True):
    """What is told of an idea, by how it went."""

    works: tuple[Words, ...] = ()
    shaky: tuple[Words, ...] = ()
    fails: tuple[Words, ...] = ()
    backfires: tuple[Words, ...] = ()


class Outcomes(Entry, frozen=True):
    """Those of one approach, by what it is tried on. `way` is going somewhere, and `place` is all else."""

    foe: Bands = Bands()
    friend: Bands = Bands()
    task: Bands = Bands()
    way: Bands = Bands()
    place: Bands = Bands()


class Area(Entry, frozen=True):
    name: Words
    column: Annotated[int, Meta(ge=1, le=COLUMNS)]
    row: Literal["top", "bottom", "both"] = "both"
    ways: tuple[str, ...] = ()
    """The areas that it opens on to. A way runs in both directions."""
    tags: tuple[TerrainName, ...] = ()
    floor: Floor = "plate"
    props: tuple[Picture, ...] = ()
    heap: str = ""
    """The name of something here that is worth scavenging."""
    loose: tuple[ModuleName, ...] = ()


class Task(Entry, frozen=True):
    """Something to get done with modules, a little at a time."""

    name: Words
    art: Picture
    at: str
    done: Words
    work: Work = 1
    per_bot: Work = 0
    """More work for each bot after the first."""
    helps: Tags = ()
    picky: bool = False
    """Only modules with a tag that helps can work at it."""
    ends: bool = False
    """Finishing it wins the scene for the side whose task it is."""
    theirs: bool = False
    gives: tuple[ModuleName, ...] = ()
    calms: FoeName | None = None
    clears: TerrainName | None = None


class Entrance(Entry, frozen=True):
    foe: FoeName
    at: str
    round: Clock = 1
    fewest: Small = 1
    most: Small = 9
    """It comes only to a crew of `fewest` to `most` bots."""


class Choice(Entry, frozen=True):
    """A way on from a scene, for the crew to vote for."""

    text: Words
    scene: SceneName | None = None
    finish: bool = False
    art: Picture = "🧭"

    def __post_init__(self) -> None:
        if self.finish == (self.scene is not None):
            raise ValueError("A choice either leads to a scene or finishes the mission.")


class Scene(Entry, frozen=True):
    name: Words
    text: Words
    areas: Annotated[dict[str, Area], Meta(min_length=1)]
    """The bots start in the first."""
    aim: str = ""
    note: str = ""
    """For a human referee's eyes."""
    foes: tuple[Entrance, ...] = ()
    tasks: dict[str, Task] = {}
    clock: Clock | None = None
    """How many rounds the bots have. With neither this nor foes, rounds are not counted."""
    force_wins: bool = True
    """Whether it is won once no foe is left."""
    stand_off: Literal["won", "lost"] = "lost"
    vital: bool = False
    """Losing it loses the mission."""
    won: str = ""
    lost: str = ""
    picture: PictureFile = ""
    """Stretched over all four columns, and shown in place of the drawn floors."""
    choices: tuple[Choice, ...] = ()
    next: SceneName | None = None
    """With neither this nor choices, the scene that is written next follows."""
    if_lost: SceneName | None = None
    pile: str = ""
    """A way to any scene of a pile leads to whichever of them is dealt."""
    looms: str = ""
    """Told when half of the clock has run."""

    def ways_from(self, name: str) -> tuple[str, ...]:
        """A way need only be written on one of its two areas."""
        here = self.areas[name]
        return tuple(way for way, there in self.areas.items() if way in here.ways or name in there.ways)


class Mission(Entry, frozen=True):
    name: Words
    art: Picture
    briefing: Words
    aim: Words
    hazard: Words
    won: Words
    lost: Words
    everywhere: tuple[TerrainName, ...] = ()
    next: str | None = None
    spares: tuple[ModuleName, ...] = ()
    """Lent to a crew that has not been out before, in place of what earlier missions would have given it."""


class Pack(Entry, frozen=True, dict=True):
    mission: Mission
    scenes: Annotated[dict[str, Scene], Meta(min_length=1)]
    modules: dict[str, Design]
    oracle: Oracle
    foes: dict[str, Foe] = {}
    terrains: dict[str, Terrain] = {}
    combos: dict[str, Combo] = {}
    complications: dict[str, Complication] = {}
    natures: dict[FoeName, Nature] = {}
    outcomes: dict[Literal[Approach, "any"], Outcomes] = {}
    everyday: dict[Verb, Bands] = {}
    tag_words: dict[str, tuple[Words, ...]] = {}

    def after(self, key: str) -> str | None:
        """What follows a scene that has no choices. None is the end."""
        keys, pile = list(self.scenes), self.pile(key)
        later = (one for one in keys[keys.index(key) :] if one not in pile)
        return self.scenes[key].next or next(later, None)

    def pile(self, key: str) -> list[str]:
        """The scene, and all that can be dealt in its place."""
        pile = self.scenes[key].pile
        return [one for one, scene in self.scenes.items() if scene.pile == pile] if pile else [key]

    @cached_property
    def commons(self) -> list[str]:
        return [kind for kind, design in self.modules.items() if not design.rare]

    @cached_property
    def deck(self) -> list[str]:
        return [kind for kind, one in self.modules.items() for _ in range(1 if one.rare else COMMON_COPIES)]

    @property
    def foes_met(self) -> list[str]:
        """Foes are shared between missions. These are the ones that this one can call for."""
        met = {entrance.foe for scene in self.scenes.values() for entrance in scene.foes}
        return [
            key
            for key in self.foes
            if key in met or any(one.wakes == key for one in self.complications.values())
        ]

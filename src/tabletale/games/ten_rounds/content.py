"""What a pack holds: the rules' numbers, regions and their tables, creatures, loot, playbooks and a map."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta

from tabletale.engine.content import Entry, Picture, PictureFile, Words, names

Count: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Modifier: TypeAlias = Annotated[int, Meta(ge=-9, le=9)]

Placing: TypeAlias = Literal[
    "ATK DEF VIT", "ATK VIT DEF", "DEF ATK VIT", "DEF VIT ATK", "VIT ATK DEF", "VIT DEF ATK"
]
"""The attributes, from a character's best to their worst."""

RollKind: TypeAlias = Literal["location", "encounter", "hazard", "attack", "defense"]
Terrain: TypeAlias = Literal["grass", "pines", "reeds", "peaks", "ruins", "embers"]
Condition: TypeAlias = Literal[
    "always", "pushed", "hurt", "fresh", "foe-wounded", "last-foe", "far", "hurried", "laden", "known-tile"
]
Trigger: TypeAlias = Literal[
    "use", "defeat", "miss", "parry", "struck", "victory", "hazard-passed", "rest", "delay"
]
Knack: TypeAlias = Literal["tireless", "lookout", "guardian", "rearguard", "haggler", "appraiser"]

SEA = "."


class Effects(Entry, frozen=True):
    """What happens to the party. Harm and stress, or their healing, fall on whoever rolled or acted;
    on everyone if nobody did, or if `everyone` says so."""

    harm: Count = 0
    stress: Count = 0
    heal: Count = 0
    calm: Count = 0
    everyone: bool = False
    pay: bool = False
    """The party gives up its cheapest piece of loot."""
    loot: Count = 0
    finer: Modifier = 0
    """The loot is what lies this many tiles further from camp."""
    prize: Annotated[str, names("loot")] | None = None
    """The piece that is found first, in place of a drawn one, unless it has turned up already."""
    omen: Modifier = 0
    """Added to the next encounter roll."""
    delay: bool = False
    hurry: bool = False
    """Wins back a move that a delay has cost."""
    stride: bool = False
    """A second move this round."""
    wound: Count = 0
    """Harm to the creature whose turn it is."""
    avoid: bool = False
    """Leaves an encounter before it has begun."""

    def __post_init__(self) -> None:
        if (self.prize or self.finer) and not self.loot:
            raise ValueError("“prize” and “finer” need “loot”, which says how many pieces are found.")


NOTHING = Effects()


class Result(Effects, frozen=True):
    text: str = ""
    fight: Annotated[tuple[Annotated[str, names("creatures")], ...], Meta(max_length=4)] = ()


class Hazard(Entry, frozen=True):
    bad: Result
    mixed: Result
    good: Result
    attribute: Literal["VIT", "DEF"] = "VIT"
    """VIT for what has to be endured, and DEF for what has to be dodged."""


class Choice(Result, frozen=True, kw_only=True):
    """One way to meet an encounter. Its effects come first, and then its hazard or its fight."""

    label: Words
    art: Picture
    hazard: Hazard | None = None

    @property
    def results(self) -> list[Result]:
        return [self, self.hazard.bad, self.hazard.mixed, self.hazard.good] if self.hazard else [self]


class Band(Entry, frozen=True, dict=True):
    """A row of any table: the totals that it covers, as `7` or `2-6`."""

    roll: Annotated[
        str, Meta(pattern=r"^\d{1,3}(-\d{1,3})?$", description="a total such as 7, or a range such as 2-6")
    ]

    @cached_property
    def totals(self) -> range:
        first, _, last = self.roll.partition("-")
        return range(int(first), int(last or first) + 1)


class Location(Band, frozen=True):
    name: Words
    art: Picture
    text: Words
    then: Effects = NOTHING


class Encounter(Band, frozen=True):
    kind: Literal["fight", "hazard", "find", "bargain", "rest"]
    name: Words
    art: Picture
    text: Words
    choices: Annotated[tuple[Choice, ...], Meta(min_length=1, max_length=4)]


class Rows(NamedTuple):
    """A table, row by row."""

    variants: list[dict[str, int]]
    """Their places in the table, by their names."""
    stops: list[int]
    """The first total that is too high for each."""


def rows_of(table: Sequence[Location | Encounter]) -> Rows:
    """Entries that follow one another with the same roll are variants of one row."""
    runs = groupby(enumerate(table), key=lambda pair: pair[1].totals)
    variants = [{entry.name: place for place, entry in run} for _, run in runs]
    return Rows(variants, [table[min(row.values())].totals.stop for row in variants])


def results_in(encounters: Sequence[Encounter]) -> list[Result]:
    return [result for one in encounters for choice in one.choices for result in choice.results]


def fights_in(encounters: Sequence[Encounter]) -> list[tuple[str, ...]]:
    """The creatures of each fight that they can start."""
    return [result.fight for result in results_in(encounters) if result.fight]


class Region(Entry, frozen=True, dict=True):
    name: Words
    art: Picture
    terrain: Terrain
    locations: Annotated[tuple[Location, ...], Meta(min_length=1)]
    encounters: Annotated[tuple[Encounter, ...], Meta(min_length=1)]
    tame: bool = False

    @property
    def fights(self) -> list[tuple[str, ...]]:
        return fights_in(self.encounters)

    @cached_property
    def location_rows(self) -> Rows:
        return rows_of(self.locations)

    @cached_property
    def encounter_rows(self) -> Rows:
        return rows_of(self.encounters)


class Thread(Entry, frozen=True, dict=True):
    """A story that runs through one trip."""

    kind: Literal["rumour", "rival", "quarry"]
    name: Words
    art: Picture
    opening: Words
    signs: Annotated[tuple[Words, ...], Meta(min_length=1, max_length=4)]
    """One is found on each new tile, and the last marks a tile on the map."""
    encounters: Annotated[tuple[Encounter, ...], Meta(min_length=1)]
    """The table that is rolled on at that tile, in place of its region's."""
    prize: Annotated[str, names("loot")]
    kept: Words
    """Its ending for a party that brings the prize home."""
    lost: Words
    """For one that reached the tile, and came home without it."""
    missed: Words
    """For one that never got there."""
    within: Count = 0
    """How many rounds it waits after the last sign. With 0, it waits all trip."""

    @cached_property
    def encounter_rows(self) -> Rows:
        return rows_of(self.encounters)


class Creature(Entry, frozen=True):
    name: Words
    art: Picture
    text: Words
    health: Positive
    harm: Positive
    loot: Count = 0
    finer: Modifier = 0
    prize: Annotated[str, names("loot")] | None = None
    """The first piece of its loot, in place of a drawn one."""
    strikes: tuple[Words, ...] = ()
    """How it lands a blow on `{name}`, told in turn."""
    falls: str = ""
    """How it is defeated."""
    # The rest are ways of its own to engage (TR-15).
    target: Literal["engaged", "most-harmed", "most-stressed", "bystander", "everyone"] = "engaged"
    turns: Positive = 1
    waits: bool = False
    flees: bool = False
    steals: bool = False
    frightens: bool = False
    called: str = ""
    """Its name inside a line of a fight: "the wolf"."""


class Gift(Entry, frozen=True, kw_only=True):
    """What an advance does for its owner, or a piece of loot for everyone, `when` a condition holds.

    It changes some `rolls`, or does something `on` a trigger, or bends a rule with a `knack`.
    """

    name: Words
    art: Picture
    text: Words
    when: Condition = "always"
    rolls: tuple[RollKind, ...] = ()
    bonus: Modifier = 0
    damage: Count = 0
    """Added to an attack that wounds."""
    discount: Count = 0
    """Taken off the cost of a push."""
    on: Trigger | None = None
    then: Effects = NOTHING
    knack: Knack | None = None


class Loot(Gift, frozen=True, kw_only=True):
    value: Annotated[int, Meta(ge=1, le=99)]
    depth: Count
    """How many tiles from the nearest camp it is found. With 0, it is found only as a prize."""


class Advance(Gift, frozen=True, kw_only=True):
    cost: Positive
    needs: Annotated[str, names("advances")] | None = None


class Playbook(Entry, frozen=True):
    name: Words
    art: Picture
    text: Words
    advances: tuple[Annotated[str, names("advances")], ...]


class Recruit(Entry, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=12)]
    art: Picture
    playbook: Annotated[str, names("playbooks")]
    placing: Placing


class AttackBand(Band, frozen=True):
    harm: Count = 0


class DefenseBand(Band, frozen=True):
    struck: bool = False
    stress: Count = 0


class HazardBand(Band, frozen=True):
    result: Literal["bad", "mixed", "good"]


class Scaling(Entry, frozen=True):
    """Added to every creature's numbers, neither of which falls below 1."""

    health: Modifier = 0
    harm: Modifier = 0


class Rules(Entry, frozen=True, dict=True):
    dice: Annotated[str, Meta(pattern=r"^[1-4]d([2-9]|1\d|20)$", description="one to four dice, such as 2d6")]
    rounds: Positive
    send_off: Modifier
    usual_party: Annotated[int, Meta(ge=1, le=6)]
    attributes: tuple[Modifier, Modifier, Modifier]
    limit: Positive
    push_cost: Positive
    push_bonus: Positive
    fight_rounds: Positive
    fight_xp: Count
    leftover_harm: Count
    idle_harm: Count
    attack: Annotated[tuple[AttackBand, ...], Meta(min_length=1)]
    defense: Annotated[tuple[DefenseBand, ...], Meta(min_length=1)]
    hazard: Annotated[tuple[HazardBand, ...], Meta(min_length=1)]
    party_sizes: dict[int, Scaling] = {}
    alone: Modifier = 0
    """Added to the encounter rolls of a character who sets out with no companions."""

    @cached_property
    def sides(self) -> tuple[int, ...]:
        count, sides = self.dice.split("d")
        return (int(sides),) * int(count)


class Deal(Entry, frozen=True):
    """How to make a fresh map for each expedition."""

    columns: Annotated[int, Meta(ge=4, le=8)]
    rows: Annotated[int, Meta(ge=5, le=8)]
    camps: Annotated[tuple[Words, ...], Meta(min_length=2)]
    """Names, of which two are drawn."""
    tame: Annotated[str, names("regions")]
    wilds: Annotated[tuple[Annotated[str, names("regions")], ...], Meta(min_length=1)]
    """From the mildest to the worst."""


class Map(Entry, frozen=True):
    name: Words
    text: Words
    tiles: str = ""
    key: dict[str, Annotated[str, names("regions")]] = {}
    camps: dict[str, Words] = {}
    deal: Deal | None = None
    creatures: Scaling = Scaling()
    picture: PictureFile = ""
    """Stretched over all the rows of `tiles`, and shown in place of the drawn sea and country."""
    threads: tuple[Annotated[str, names("threads")], ...] | None = None
    """Those that are dealt on this map; left out, all of them."""

    @property
    def rows(self) -> list[str]:
        return ["".join(line.split()) for line in self.tiles.rstrip().splitlines()]


class Pack(Entry, frozen=True, dict=True, eq=False):
    """Compared by identity, so that what is worked out from one can be cached."""

    rules: Rules
    map: Map
    regions: dict[str, Region]
    creatures: dict[str, Creature]
    loot: Annotated[dict[str, Loot], Meta(min_length=1)]
    advances: dict[str, Advance]
    playbooks: dict[str, Playbook]
    recruits: Annotated[dict[str, Recruit], Meta(min_length=1)]
    threads: dict[str, Thread] = {}

    @cached_property
    def worst_roll(self) -> int:
        """The most harm and stress together that one roll can bring, besides a creature's blow."""
        effects = [place.then for region in self.regions.values() for place in region.locations]
        effects += [result for source in self.sources for result in results_in(source.encounters)]
        return max(*(one.harm + one.stress for one in effects), *(band.stress for band in self.rules.defense))

    @property
    def threads_here(self) -> tuple[str, ...]:
        return tuple(self.threads) if self.map.threads is None else self.map.threads

    @property
    def sources(self) -> list[Region | Thread]:
        """All that has a table of encounters."""
        return [*self.regions.values(), *self.threads.values()]

    @cached_property
    def hoards(self) -> dict[int, list[str]]:
        """The loot at each depth, from the deepest up."""
        depths = sorted({piece.depth for piece in self.loot.values()} - {0}, reverse=True)
        return {depth: [key for key, piece in self.loot.items() if piece.depth == depth] for depth in depths}

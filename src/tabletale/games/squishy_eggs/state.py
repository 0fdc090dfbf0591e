"""Everything that changes during a chapter, and what a campaign keeps of it."""

from typing import Literal, TypeAlias

from msgspec import field

from tabletale.engine.contract import Saved
from tabletale.engine.ideas import Approach, Gist
from tabletale.engine.seats import Seat, player_number
from tabletale.engine.widgets import Art, Passage
from tabletale.games.squishy_eggs.content import (
    Item,
    MonsterAt,
    MonsterKind,
    Section,
    Skill,
    SpriteKind,
    Test,
)
from tabletale.kit.squares import Square

ACTIONS_A_TURN = 2

Pose: TypeAlias = Literal["", "hidden", "high", "swimming"]


class Settings(Saved):
    classes: list[str] = []
    """The classes of the ready-made heroes, by seat. Seats past the end take the pack's classes in turn."""


class Carried(Saved):
    """An item with its definition, so that it still works in a chapter that never heard of it."""

    id: str
    item: Item


class Hero(Saved, kw_only=True):
    id: Seat
    name: str
    art: Art
    story: str
    hero_class: str
    class_name: str
    good_at: Skill
    health: int
    max_health: int
    base_movement: int
    bag: list[Carried]
    at: Square = ""
    seasoned: bool = False
    """Has attacked, been hurt or parted with an item, and so can no longer change class."""
    made: bool = False
    """Its player has made it their own."""
    veteran: bool = False
    """It came from an earlier chapter."""
    lucky: bool = False
    """Rolls two dice for the next test or attack, and keeps the better."""
    sheltered: bool = False
    """The next blow does nothing."""
    pose: Pose = ""
    pose_turns: int = 0
    """The pose ends as this many more of its turns begin."""

    def with_luck(self, chance: float) -> float:
        return 1 - (1 - chance) ** 2 if self.lucky else chance

    @property
    def colour(self) -> int:
        return player_number(self.id)

    @property
    def movement(self) -> int:
        extra = 0
        for carried in self.bag:
            if carried.item.movement > extra:
                extra = carried.item.movement
        return self.base_movement + extra

    @property
    def armor(self) -> int:
        return max([carried.item.armor for carried in self.bag], default=0)

    @property
    def items(self) -> dict[str, Item]:
        """One of each thing in the bag."""
        return {carried.id: carried.item for carried in self.bag}

    @property
    def weapons(self) -> dict[str, Item]:
        return {carried.id: carried.item for carried in self.bag if carried.item.damage}

    def part_with(self, item_id: str) -> Carried:
        self.seasoned = True
        return self.bag.pop([carried.id for carried in self.bag].index(item_id))


class Monster(Saved, kw_only=True, tag="monster"):
    """It holds its own sheet, so that the dungeon master can change one frog or invent another."""

    id: str
    kind: str
    sheet: MonsterKind
    health: int
    max_health: int
    at: Square
    dazed: bool = False
    stolen: int = 0
    grumps_lost: int = 0
    wary: bool = False
    """An idea has cost it a turn, and none can again until it has had one."""
    wise_to: Approach | None = None
    """The approach that last worked on it."""
    mood: Art = ""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def art(self) -> Art:
        return self.sheet.art

    @property
    def movement(self) -> int:
        return self.sheet.movement


class Sprite(Saved, tag="sprite"):
    id: str
    kind: str
    sheet: SpriteKind
    at: Square
    mood: Art = ""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def art(self) -> Art:
        return self.sheet.art


Figure: TypeAlias = Hero | Monster
Thing: TypeAlias = Hero | Monster | Sprite


class Place(Saved):
    """One map section as it stands now."""

    section: str
    improvised: Section | None = None
    """A map of the dungeon master's own, which the pack does not have."""
    photograph: Art = ""
    laid: list[MonsterAt] = []
    """Where monsters were brought on to an improvised map, for when it is kept."""
    monsters: list[Monster] = []
    friends: list[Monster] = []
    sprites: list[Sprite] = []
    hidden: list[Monster | Sprite] = []
    """Known to the dungeon master alone. They block nothing and take no turns."""
    read: list[int] = []
    """Which of the section's read-aloud blocks have been told."""
    taken: list[str] = []
    """Ideas."""
    tries: dict[str, int] = {}
    passed: list[str] = []
    """Tests."""
    tellings: dict[str, int] = {}
    """How often each thing that has several lines has been told here."""
    told: list[Passage] = []
    """The page that the guide is open at."""
    page_done: bool = False
    """The next thing told starts a new page."""
    spent: list[str] = []
    """What ideas can do only once here, such as finding the coins under a rock: "rock:find"."""


class Arrival(Saved):
    """How things stood when the party entered this section, to wake up to if they all fall."""

    place: Place
    gold: int
    bags: dict[Seat, list[Carried]]
    flags: list[str]
    falls: int = 0


class Turn(Saved):
    figure: str
    actions: int = ACTIONS_A_TURN
    steps: int = 0
    """What is left of a move already paid for."""
    strikes: int = 0
    begun: bool = False
    talked: bool = False


class Trial(Saved):
    """A test that is waiting for its dice."""

    test: Test
    waiting: list[Seat]
    refund: tuple[int, int] | None = None
    """The actions and the gold that it cost, which come back if it is called off before anyone rolls."""


class Proposal(Saved):
    """A player's idea that is waiting for a human dungeon master's ruling."""

    hero: Seat
    approach: Approach
    target: str
    item: str
    words: str
    gist: Gist = Gist()


class Request(Saved):
    """A purchase that is waiting for the dungeon master."""

    hero: Seat
    item: str


class Tally(Saved):
    defeated: int = 0
    befriended: int = 0
    falls: int = 0


class MadeUp(Saved):
    """The dungeon master's inventions, which outlast their pieces so that they can be kept in a pack."""

    monsters: dict[str, MonsterKind] = {}
    items: dict[str, Item] = {}
    tests: dict[str, Test] = {}


class State(Saved, kw_only=True):
    heroes: dict[Seat, Hero]
    gold: int
    flags: list[str]
    place: Place
    arrival: Arrival
    visited: dict[str, Place] = {}
    resting: dict[Seat, Hero] = {}
    """The campaign's adventurers who are sitting this chapter out."""

    round: int = 0
    """0 while there is no fight."""
    turn: Turn | None = None
    gone: list[str] = []
    """The figures that have had their turn this round."""
    spotlight: Seat
    """The adventurer who acted last, or whom the dungeon master picked."""
    next_to_choose: Seat | None = None
    """Whom a shared screen turns to after an idea, so that one child does not do all the talking."""
    trial: Trial | None = None
    proposal: Proposal | None = None
    requests: list[Request] = []
    beat: int = 0
    """Counts the ideas taken, so that a second tap on one is stale."""
    made: int = 0
    """Counts the pieces made, to give each its id."""
    taught: list[Seat] = []
    """The players who have had a turn in a fight."""
    known: list[str] = []
    """The soft spots that the party has found out: "pudding-frog:likes"."""
    lines_told: list[int] = []
    """The checksums of the outcomes told so far, the latest last."""

    human_dm: bool
    machine_plays_monsters: bool = False
    approve_purchases: bool = False
    revive_bonus: int = 0
    made_up: MadeUp = field(default_factory=MadeUp)

    tally: Tally
    ending: int | None = None


class Record(Saved):
    """What one chapter hands to the next."""

    heroes: dict[Seat, Hero]
    gold: int
    flags: list[str]
    lines_told: list[int] = []

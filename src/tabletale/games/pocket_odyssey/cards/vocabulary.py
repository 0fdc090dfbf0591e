"""The words in which every card says what it does: when, at whom, and to what effect.

A card's rule is written out from these by `wording`, so that its text and its deed cannot differ.
"""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, field

from tabletale.engine.content import Entry, Picture, Words, names

Stat: TypeAlias = Literal["attack", "defense", "special"]
Gear: TypeAlias = Literal["armor", "melee", "ranged"]
Difficulty: TypeAlias = Literal["normal", "hard", "impossible"]

Deck: TypeAlias = Literal["power", "hidden", "loot", "flaw", "stunt", "flow", "ability", "skill"]
Edge: TypeAlias = Literal["", "advantage", "disadvantage"]
Knack: TypeAlias = Literal["muscle", "agility", "sneaking", "charm", "wits", "craft", "nature", "nerve"]
"""What a challenge calls for, and what a skill, an item or a power is good for."""

Condition: TypeAlias = Literal[
    "blind", "deaf", "exhausted", "hypnotized", "immobile", "poisoned", "sleepy", "stunned", "scared"
]
Boon: TypeAlias = Literal[
    "invisible", "keen", "nimble", "swift", "flying", "warded", "tough", "taunting", "fortified"
]
Status: TypeAlias = Literal[Condition, Boon]

Trigger: TypeAlias = Literal[
    "used",
    "fight-starts",
    "turn-starts",
    "fortifies",
    "attacks",
    "slays",
    "survives",
    "wounded",
    "slain",
    "friend-falls",
    "rolls-one",
]
Proviso: TypeAlias = Literal["always", "alone", "crowded", "winded", "fresh"]
Aim: TypeAlias = Literal[
    "self", "friend", "touch", "foe", "radiate", "spray", "ranged", "step", "climb", "leap", "blink"
]
Whom: TypeAlias = Literal[
    "target",
    "self",
    "friends",
    "foes",
    "everyone",
    "touching",
    "nearest-foe",
    "weakest-foe",
    "strongest-foe",
    "neediest-friend",
]
Verb: TypeAlias = Literal[
    "attack",
    "outwit",
    "dare",
    "slay",
    "drain",
    "heal",
    "mend",
    "guard",
    "give",
    "cure",
    "boost",
    "push",
    "pull",
    "swap",
    "load",
    "unload",
    "disarm",
    "hasten",
    "refresh",
    "reveal",
    "summon",
    "loot",
    "rob",
    "scatter",
    "flow",
]

STATS: tuple[Stat, ...] = get_args(Stat)
GEAR: tuple[Gear, ...] = get_args(Gear)
KNACKS: tuple[Knack, ...] = get_args(Knack)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
STATUSES: tuple[Status, ...] = get_args(Status)
ZONES = ("radiate", "spray", "ranged")
MOVES = ("step", "climb", "leap", "blink")
AIMED_AT_POINTS = ("spray", "ranged", *MOVES)
AIMED_AT_PIECES = ("friend", "touch", "foe")

Small: TypeAlias = Annotated[int, Meta(ge=0, le=9)]


class Effect(Entry, frozen=True):
    """One step of a card. `outwit` and `dare` are rolls that decide which targets the later steps reach."""

    do: Verb
    to: Whom = "target"
    by: Annotated[int, Meta(ge=-9, le=9)] = 0
    """The DP drained, healed or guarded; a bonus; the highest level slain; the loot drawn."""
    status: Status | None = None
    turns: Small = 0
    """How many of its bearer's turns a status lasts. 0 is the whole fight."""
    stat: Stat = "attack"
    """The one boosted, or added to an attack."""
    gear: Gear = "melee"
    costs: Small = 1
    """The DP that being attacked costs."""
    pierces: bool = False
    """The attack ignores DP and buffer."""
    baddy: Annotated[str, names("baddies")] | None = None
    """Whom to summon. Without it, another of the weakest baddy."""


class Card(Entry, frozen=True):
    """A power, a piece of loot, a skill, a flaw, an ability, a stunt or a turn in the Flow of Battle."""

    name: Words
    art: Picture = ""
    text: str = ""
    """Its flavour. The rule is never written by hand."""
    knack: Knack | None = None
    when: Trigger = "used"
    proviso: Proviso = field(default="always", name="if")
    aim: Aim = "self"
    hits: Literal["foes", "friends", "everyone"] = "foes"
    """Whom a zone catches. With `friends`, the caster counts as well."""
    free: bool = False
    potion: bool = False
    uses: Small = 0
    """How often it works in a fight; 0 is without limit. A power's uses are its hero's choice."""
    effects: tuple[Effect, ...] = ()
    ruling: str = ""
    """A question for a human Storyteller. The effects are the answer when there is none."""

    @property
    def playable(self) -> bool:
        """Whether it is used by choice in a fight."""
        return self.when == "used" and (bool(self.effects) or self.aim in MOVES)

    @property
    def attacks(self) -> bool:
        return any(effect.do == "attack" for effect in self.effects)


def added_stat(deck: Deck | None, effect: Effect) -> Stat:
    """What a card's attack adds to the die. For a power it is always Special (PO-30)."""
    return "special" if deck in ("power", "hidden") else effect.stat

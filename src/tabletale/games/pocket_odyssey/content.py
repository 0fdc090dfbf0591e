"""What a pack holds: the cards in the box, and the villains and prizes that tie a quest together."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tabletale.engine.content import Entry, Picture, PictureFile, Words, names
from tabletale.engine.ideas import Approach as IdeaApproach
from tabletale.engine.ideas import Verb
from tabletale.games.pocket_odyssey.cards.vocabulary import Card, Deck, Difficulty, Effect, Knack, Small, Stat

Ground: TypeAlias = Literal["flagstones", "boards", "grass", "sand", "cave", "snow"]
FeatureKind: TypeAlias = Literal[
    "wall", "hedge", "shelf", "crates", "pillar", "tree", "rock", "barrel",
    "water", "chasm", "table", "well",
    "thorns", "embers",
]  # fmt: skip
Temper: TypeAlias = Literal["brute", "bully", "proud", "pack", "sniper", "guard", "coward"]
Deed: TypeAlias = Literal[
    "slay", "slay-by-melee", "slay-by-shot", "slay-by-card", "slay-giant", "slay-two", "last-blow",
    "dodge", "close-shave", "help", "afflict", "fortify", "stunt", "six", "one",
    "pass", "fail", "unhurt", "limp-home", "mvp", "loot",
]  # fmt: skip
TargetKind: TypeAlias = Literal["baddy", "friend", "terrain", "self", "someone", "something", "ally", "place"]
"""The first four are in a fight, and the rest in the scene before it."""
Occasion: TypeAlias = Literal[
    "works", "fails", "slain", "survives", "dash", "aim", "card", "parting",
    "fells", "holds", "dodges", "wounds",
]  # fmt: skip
"""The first row is for ideas, and the second for the blows of any fight."""
Count: TypeAlias = Annotated[int, Meta(ge=1, le=20)]
Span: TypeAlias = Annotated[int, Meta(ge=2, le=1000)]
Side: TypeAlias = Annotated[int, Meta(ge=40, le=1000)]
MapId: TypeAlias = Annotated[str, names("maps")]

CARD_WIDTH = 88
CARD_HEIGHT = 126
MOST_FEATURES = 100
"""On one card. Finding the ways among them takes time as their square."""


class Feature(Entry, frozen=True):
    """A piece of terrain: its centre on the card, and its width and height."""

    kind: FeatureKind
    at: tuple[int, int]
    size: tuple[Span, Span] = (12, 12)


class Sides(Entry, frozen=True):
    """Where a fight begins."""

    heroes: tuple[int, int]
    baddies: tuple[int, int]


class MapCard(Entry, frozen=True, cache_hash=True):
    name: Words
    ground: Ground
    terrain: Annotated[tuple[Feature, ...], Meta(max_length=MOST_FEATURES)] = ()
    size: tuple[Side, Side] = (CARD_WIDTH, CARD_HEIGHT)
    start: Sides | None = None
    """With this, whatever is walled off from the heroes is out of play."""
    picture: PictureFile = ""
    """Stretched over the card, and shown in place of the drawn ground and terrain."""


class Background(Entry, frozen=True):
    name: Words
    art: Picture
    text: Words
    hero: Words
    """A name for whoever cannot think of one."""
    gear: tuple[Words, Words, Words]
    """Armor, a melee weapon and a ranged weapon."""
    skills: Annotated[tuple[Card, ...], Meta(min_length=1)]


class Newb(Entry, frozen=True):
    background: Background
    powers: dict[Annotated[str, names("powers")], Count]
    stats: dict[Stat, Small]


class Item(Entry, frozen=True):
    """`text` and `knack` are what it does until its owner has a better idea."""

    name: Words
    art: Picture
    text: Words
    knack: Knack


class Goal(Entry, frozen=True):
    name: Words
    art: Picture
    text: Words
    deed: Deed
    times: Count = 1


class BaddyKind(Entry, frozen=True):
    name: Words
    art: Picture
    level: Count
    attack: Count
    minimum: Small
    buffer: Small
    kin: str = ""
    """Which quest cards it turns up in. A baddy with no kin comes only when it is named."""
    temper: Temper = "brute"
    shoots: bool = False
    says: str = ""
    abilities: tuple[Card, ...] = ()
    called: tuple[Words, ...] = ()
    """What else a player might call it."""
    falls_for: IdeaApproach | None = None
    """Its soft spot. Without one, its temper decides."""
    scorns: IdeaApproach | None = None
    hint: str = ""
    """What a look at it gives away."""
    charmed: str = ""
    """Told when an idea finds its soft spot."""
    unmoved: str = ""
    """Told when a peaceful idea fails on it."""
    parting: str = ""
    """Told when it gives up the fight."""
    falls: str = ""
    """Told when the first of its kind is slain."""


class Result(Entry, frozen=True):
    """What is told, and what happens as the next fight begins. `self` is the hero who tried."""

    text: Words
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]


class Approach(Entry, frozen=True):
    name: Words
    art: Picture
    knack: Knack
    success: Result
    failure: Result
    difficulty: Difficulty = "hard"
    words: tuple[Words, ...] = ()
    """Other ways that a player might put it, for My idea."""
    finishes: bool = False
    """Whether success can end the event with no fight."""
    anyway: str = ""
    """Why there is a fight after such a success, in a quest that has already been spared one."""


class Extra(Entry, frozen=True):
    """Someone or something in a quest card's scene, for ideas to be about. Its name fits into a sentence."""

    name: Words
    art: Picture
    alive: bool = False
    called: tuple[Words, ...] = ()


class Ploy(Entry, frozen=True):
    """How the automatic Storyteller rules on one kind of idea, and what is told of it."""

    name: Words
    art: Picture
    approaches: Annotated[tuple[IdeaApproach, ...], Meta(min_length=1)]
    at: TargetKind
    knacks: Annotated[tuple[Knack, ...], Meta(min_length=1)]
    """It calls for the first. The others can be argued for."""
    works: Annotated[tuple[Words, ...], Meta(min_length=1)]
    fails: Annotated[tuple[Words, ...], Meta(min_length=1)]
    words: tuple[Words, ...] = ()
    """What makes it the one that is meant, of several for one approach."""
    verbs: tuple[Verb, ...] = ()
    """The everyday deeds that are ruled this way, whatever their approach."""
    terrain: tuple[FeatureKind, ...] = ()
    """The only kinds that it can be done to."""
    difficulty: Difficulty = "hard"
    goes: Literal["closer", "beside", "away", "nowhere"] = "closer"
    """The normal move that is part of it. `beside` cannot be done from further off than that."""
    sways: Small = 0
    """How much of a baddy's will to fight it takes."""
    effects: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()


class Told(Entry, frozen=True):
    """The lines for an everyday deed, which come before those of the idea that rules on it."""

    works: tuple[Words, ...] = ()
    fails: tuple[Words, ...] = ()


class Ally(Entry, frozen=True):
    """Someone who is met in the first event, and comes along with a word for each of the others."""

    name: Words
    art: Picture
    middle: Words
    end: Words
    farewell: Words


class Quest(Entry, frozen=True):
    """A prompt for a human Storyteller, and a whole event for the automatic one."""

    name: Words
    art: Picture
    prompt: Words
    fits: Literal["beginning", "middle", "end"]
    scene: Words
    trouble: Words
    """How its fight begins."""
    kin: Words
    maps: Annotated[tuple[MapId, ...], Meta(min_length=1, max_length=4)]
    approaches: Annotated[tuple[Approach, ...], Meta(min_length=2)]
    cast: tuple[Extra, ...] = ()
    place: str = ""
    """Where it happens, for the {next} of the event before."""
    won: str = ""
    lost: str = ""
    quiet: str = ""
    """How it ends if there is no fight."""
    leads: str = ""
    """Why the heroes go on to {next}, however it ended."""
    ally: Ally | None = None


class Villain(Entry, frozen=True):
    baddy: Annotated[str, names("baddies")]
    motive: Words
    taunt: Words
    """Met in the middle of the quest."""
    entrance: Words
    weakness: Approach
    beaten: Words
    gloats: Words


class Prize(Entry, frozen=True):
    title: Words
    name: Words
    art: Picture
    missing: Words
    returned: Words


class Pack(Entry, frozen=True, dict=True, eq=False):
    """Compared by identity, so that what is worked out from one can be cached."""

    maps: dict[str, MapCard]
    backgrounds: dict[str, Background]
    newb: Newb
    powers: dict[str, Card]
    hidden_powers: dict[str, Card]
    loot: dict[str, Card]
    items: dict[str, Item]
    flaws: dict[str, Card]
    goals: dict[str, Goal]
    baddies: dict[str, BaddyKind]
    flow: dict[str, Card]
    quests: dict[str, Quest]
    villains: dict[str, Villain]
    prizes: dict[str, Prize]
    stunts: dict[str, Card] = {}
    """Custom actions that need no ruling."""
    ideas: dict[str, Ploy] = {}
    everyday: dict[Verb, Told] = {}
    sayings: dict[Occasion, tuple[Words, ...]] = {}
    """Lines that any idea may use."""
    battlefields: tuple[MapId, ...] = ()
    """Where the events' fights are, in turn, whatever maps their quest cards name."""

    def background(self, key: str) -> Background:
        return self.newb.background if key == NEWB else self.backgrounds[key]

    @cached_property
    def entries(self) -> dict[Deck, dict[str, Card]]:
        """Everything that has a rule, by its key within its deck: "frost-bloom", "baker:0"."""
        return {
            "power": self.powers,
            "hidden": self.hidden_powers,
            "loot": self.loot,
            "flaw": self.flaws,
            "stunt": self.stunts,
            "flow": self.flow,
            "ability": {
                f"{key}:{number}": ability
                for key, kind in self.baddies.items()
                for number, ability in enumerate(kind.abilities)
            },
            "skill": {
                f"{key}:{number}": skill
                for key in (*self.backgrounds, NEWB)
                for number, skill in enumerate(self.background(key).skills)
            },
        }

    @cached_property
    def decks(self) -> dict[Deck, dict[str, Card]]:
        """The same, by the keys that a state names them by: "power:frost-bloom", "skill:baker:0"."""
        return {
            deck: {f"{deck}:{key}": one for key, one in cards.items()} for deck, cards in self.entries.items()
        }

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {key: card for cards in self.decks.values() for key, card in cards.items()}

    @cached_property
    def deck_of(self) -> dict[str, Deck]:
        return {key: deck for deck, cards in self.decks.items() for key in cards}

    @cached_property
    def playable(self) -> dict[str, Card]:
        return {key: card for key, card in self.cards.items() if card.playable}

    @cached_property
    def leaders(self) -> set[str]:
        """The baddies that are villains."""
        return {villain.baddy for villain in self.villains.values()}


NEWB = "newb"

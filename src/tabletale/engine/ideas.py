"""My idea: what a player wants to try, as it was understood, and the moves that a game suggests for it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Final, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from tabletale.engine.actions import Action
from tabletale.engine.widgets import Art, Part

Approach: TypeAlias = Literal[
    "attack", "befriend", "give", "scare", "trick", "sneak", "search", "force",
    "athletics", "talk", "help", "build", "flee", "perform", "impossible", "none",
]  # fmt: skip
"""A kind of thing that players try. `impossible` is a wish to win at once, and `none` is table chatter."""

APPROACHES: Final[tuple[Approach, ...]] = get_args(Approach)

PICTURES: Final[Mapping[Approach, tuple[str, Art]]] = {
    "befriend": ("Be nice", "🤗"),
    "give": ("Give", "🎁"),
    "scare": ("Scare", "👻"),
    "trick": ("Trick", "😜"),
    "sneak": ("Sneak", "🤫"),
    "search": ("Look", "🔍"),
    "force": ("Push", "🫸"),
    "athletics": ("Climb", "🪜"),
    "talk": ("Talk", "💬"),
    "help": ("Help", "🤝"),
    "build": ("Build", "🔨"),
    "flee": ("Run", "🏃"),
    "perform": ("Perform", "🎺"),
    "attack": ("Attack", "⚔️"),
}
"""The word and the picture for each approach that is a deed."""

_OnSomeone: TypeAlias = Literal[
    "tickle", "hug", "kiss", "stroke", "greet", "praise", "apologise", "invite", "tuck", "play", "feed",
    "present", "show", "tease", "scold", "mimic", "pretend", "clown", "sing", "dance", "joke", "roar",
    "boo", "cry", "surrender", "ask", "request", "tell", "gobble", "lick", "ride", "squash", "grab", "rob",
    "trap", "decorate", "pelt", "soak", "trip", "blow", "enchant", "sabotage", "wash", "favour",
    "comfort", "warm", "lure", "sulk", "fib", "threaten",
]  # fmt: skip
_Alone: TypeAlias = Literal[
    "eat", "drink", "sit", "sleep", "wait", "clean", "wear", "ring", "open", "shut", "switch", "take",
    "throw", "pour", "break", "heave", "shoot", "draw", "read", "look", "buy", "cook", "dig", "fish",
    "game", "music", "shout", "burp", "spin", "fly", "drive", "magic", "summon", "shield", "mend", "make",
    "go", "seek", "sniff", "listen", "taste", "reach", "swap", "write", "douse", "light", "cut", "wield",
    "other",
]  # fmt: skip
Verb: TypeAlias = Literal[_OnSomeone, _Alone]
"""An everyday deed, which says more than its approach does. `favour` is any kind one that has no name
here, and `other` any other."""

ON_SOMEONE: Final = frozenset(get_args(_OnSomeone))
"""The other verbs are done to a thing, or to nothing."""
BY_TOUCH: Final = frozenset({"tickle", "hug", "kiss", "stroke", "feed", "greet", "praise", "comfort"})
"""These may be done to a thing as if it were alive."""
_AS_IF_ALIVE: Final = BY_TOUCH | {"ask", "request", "tell", "fib"}
_SPOKEN: Final = frozenset({
    "greet", "praise", "apologise", "invite", "tease", "scold", "ask", "request", "tell", "comfort", "fib",
    "threaten",
})  # fmt: skip

LONGEST_IDEA: Final = 300
LONGEST_DEED: Final = 52
MOST_SUGGESTIONS: Final = 3
SURE: Final = 0.55
"""Below this weight, an approach is only a guess."""
FITS: Final = 0.5
"""The least that `Idea.match` gives to a candidate that the words fit."""

_NO_NOUN: Final = (
    "an?|the|some|your|to|up|out|off|over|in|into|on|and|with|if|that|she|he|it|you|how|what|why"
)
_PRONOUN: Final = re.compile(
    rf"\b(?:(?P<owns>his|(?<!thinks )(?<!think )its|her(?= (?!(?:{_NO_NOUN})\b)))"
    r"|him|her|it(?! (?:at|to|on) ))\b"
)
_YOU_DO: Final = re.compile(
    r"(\b(?:so|that|if|and|when|until|till|because|where|why|how|what|like|pretend) "
    r"|\b(?=you(?:’| (?:are|were|can|will|have|should|don’t|won’t|want)\b)))you\b"
)
_THEY: Final = {
    "you": "them", "your": "their", "yours": "theirs", "yourself": "themselves", "yourselves": "themselves",
}  # fmt: skip

Quote: TypeAlias = Annotated[str, Meta(max_length=LONGEST_IDEA)]
"""A player's words as typed, in the action that carries them. Empty for an idea made of pictures."""


class Thing(Struct, frozen=True):
    """Something that a seat can see, and so can have an idea about."""

    id: str
    name: str
    words: Sequence[str] = ()
    """What else it might be called."""
    kind: Literal["", "foe", "friend", "self", "character", "item", "scenery", "cue"] = ""
    size: float = 0
    distance: float = 0
    art: Art = ""


class IdeaPrompt(Part):
    """How My idea opens for a seat."""

    question: str
    """What is asked above the box, such as what Pip does."""
    on: list[str] = []
    """The pieces, squares and cards whose tap also leads to an idea about them."""
    pictures: bool = True
    """Whether the approaches' pictures are offered beside the box for words."""


class Gist(Struct, frozen=True, forbid_unknown_fields=True):
    """What an action carries of how its words were understood, so that it is told with no listener."""

    verb: Verb | None = None
    """With none, it is just what its approach says."""
    thing: Annotated[str, Meta(max_length=LONGEST_DEED)] = ""
    """What it is done to or with, in the player's words: "the doorbell". It need not be a `Thing`."""
    deed: Annotated[str, Meta(max_length=LONGEST_DEED)] = ""
    """The words said back as a command: "ring the doorbell". Speech and questions have none."""

    @property
    def blanks(self) -> dict[str, str]:
        """A line is about the hero, so the deed in it has no "you".

        >>> Gist(deed="wear your hat so you are tall and it sees you").blanks["deed"]
        'wear their hat so they are tall and it sees them'
        """
        if not self.deed:
            return {"thing": self.thing, "deed": ""}
        deed, quote, spoken = self.deed.partition("“")
        deed = re.sub(
            r"\byou(?:rs?|rself|rselves)?\b", lambda you: _THEY[you[0]], _YOU_DO.sub(r"\1they", deed)
        )
        return {"thing": self.thing, "deed": deed + quote + spoken}

    def tellable(self, lines: Iterable[str], *, alone: bool) -> list[str]:
        """Those whose blanks can be filled. With no creature, a hug for the lamp has that as its target."""
        is_one = self.verb in _AS_IF_ALIVE and not re.search(r"[^su]s$", self.thing)
        lacking = [f"{{{key}}}" for key, words in self.blanks.items() if not words] + ["{target}"] * alone
        if alone and is_one:
            lines = (line.replace("{target}", "{thing}").replace("{Target}", "{Thing}") for line in lines)
        return [line for line in lines if not any(blank in line.lower() for blank in lacking)]

    def by_aptness(self, lines: Iterable[str], *, alone: bool, at_foe: bool) -> list[list[str]]:
        """The tellable lines in pools. Of those for any deed, one that has the foe's answer comes first."""
        lines = self.tellable(lines, alone=alone)
        return [
            [line for line in lines if at_foe and self.verb == "other" and "{target}" in line.lower()],
            lines,
        ]

    @property
    def is_alone(self) -> bool:
        """Whether it is a verb that is done to no creature."""
        return self.verb is not None and self.verb not in ON_SOMEONE


class Idea(Struct, frozen=True):
    """What a player typed or tapped. A tapped picture or thing has all the weight."""

    words: str
    approaches: Mapping[Approach, float]
    """Every approach, the likeliest first. They add up to 1."""
    things: Mapping[str, float]
    """The ids of the things that it is about, the likeliest first, from 1 down to 0."""
    match: Callable[[Mapping[str, Sequence[str]]], Mapping[str, float]]
    """How well the words fit each candidate's phrases, the best first, from 1 down to 0."""
    gist: Gist = Gist()
    at: Literal["", "someone", "nobody"] = ""
    """Whether it is aimed at a creature, where the words make that plain."""
    is_unnamed: bool = False
    """Whoever it is aimed at is only "him" or "it"."""
    missing: str = ""
    """A creature that the words name, and that is not in sight: "wasp"."""

    @property
    def approach(self) -> Approach:
        """The likeliest deed. What nobody can place is taken for a surprise, and never for a blow."""
        approach = next(one for one in self.approaches if one in PICTURES)
        if self.gist.verb == "tell" and approach not in ("trick", "scare", "befriend", "help"):
            return "talk"
        if self.gist.verb in ("present", "favour") and approach == "build":
            return "give"
        is_a_guess = self.gist.verb == "other" and self.gist.deed and self.approaches[approach] < SURE
        return "trick" if is_a_guess and approach not in ("befriend", "give", "perform", "talk") else approach

    def label(self, whom: str = "") -> str:
        """The deed, with a name for its first "him" or "his"."""
        if whom and self.gist.verb in _SPOKEN and not self.gist.deed:
            return f"Say it to {whom}"
        deed = self.gist.deed[:1].upper() + self.gist.deed[1:]
        if not (whom and self.is_unnamed) or "“" in deed or " the " in whom:
            return deed
        return _PRONOUN.sub(lambda found: f"{whom}’s" if found["owns"] else whom, deed, count=1)


class Suggestion(Part):
    """A move that fits an idea. Its action is legal now, and carries the player's words."""

    approach: Approach
    label: str
    art: Art
    action: Action
    chance: float | None = None
    target: str = ""
    """The id of the `Thing` that it is done to."""
    effect: str = ""
    """What comes of it if it works, in a sentence."""
    test: str = ""
    """What is rolled: "Dexterity"."""
    die: int = 0
    is_first_step: bool = False
    """It only gets the hero nearer, so the words are kept for next time."""
    is_own: bool = False
    """It is the player's own deed, which its approach would only misname."""


class Suggestions(Part):
    """A game's answer to an idea. Where it has no move and no reply, the table has a reply of its own."""

    moves: list[Suggestion] = []
    reply: str = ""
    lit: list[str] = []
    """The ids of the cards or cues that the words used."""
    narrated: bool = False
    """Whether the players tell this story, so that words which sound like chatter may still belong in it."""

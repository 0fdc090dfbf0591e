"""My idea: what a player wants to try, as it was understood, and the moves that a game suggests for it."""

from collections.abc import Callable, Mapping, Sequence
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

LONGEST_IDEA: Final = 300
MOST_SUGGESTIONS: Final = 3
FITS: Final = 0.5
"""The least that `Idea.match` gives to a candidate that the words fit."""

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


class Idea(Struct, frozen=True):
    """What a player typed or tapped. A tapped picture or thing has all the weight."""

    words: str
    approaches: Mapping[Approach, float]
    """Every approach, the likeliest first. They add up to 1."""
    things: Mapping[str, float]
    """The ids of the things that it is about, the likeliest first, from 1 down to 0."""
    match: Callable[[Mapping[str, Sequence[str]]], Mapping[str, float]]
    """How well the words fit each candidate's phrases, the best first, from 1 down to 0."""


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


class Suggestions(Part):
    """A game's answer to an idea. Where it has no move and no reply, the table has a reply of its own."""

    moves: list[Suggestion] = []
    reply: str = ""
    lit: list[str] = []
    """The ids of the cards or cues that the words used."""
    narrated: bool = False
    """Whether the players tell this story, so that words which sound like chatter may still belong in it."""

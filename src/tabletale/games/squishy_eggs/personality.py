"""What a pack says for My idea: what a creature likes, fears and falls for, and how ideas turn out."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from tabletale.engine.content import Entry, Words
from tabletale.engine.ideas import Approach, Verb

Kind: TypeAlias = Literal["monster", "friend", "person", "scenery", "item", "here"]
"""What an idea is about. `here` is nothing in particular, or the adventurer themselves."""
Terrain: TypeAlias = Literal[
    "bridge", "flowers", "water", "pit", "tree", "rock", "log", "wall", "fence", "crate", "house"
]
BandName: TypeAlias = Literal["critical_success", "success", "failure", "critical_failure"]
Trait: TypeAlias = Literal["likes", "fears", "falls_for"]
Kindness: TypeAlias = Literal["befriend", "give", "perform", "help"]

TRAITS: Final[tuple[Trait, ...]] = ("likes", "fears", "falls_for")
KINDNESSES: Final[tuple[Kindness, ...]] = ("befriend", "give", "perform", "help")


Lines: TypeAlias = dict[int, str]
"""Lines by their checksums, which are what a game remembers of those that it has told."""


class SoftSpot(Entry, frozen=True):
    what: Words
    """It finishes "The frog likes…", "…is afraid of…" or "…falls for…"."""
    words: tuple[Words, ...] = ()
    """A player who says one of these has guessed it. With none, they are the longer words of `what`."""
    by: Kindness = "befriend"
    """For a liking, the approach that pleases it once the party knows."""
    text: str = ""
    """Told when it first works."""


class Outcomes(Entry, frozen=True):
    """Lines that tell how an idea turned out. An empty list of approaches, targets or words fits any."""

    approaches: tuple[Approach, ...] = ()
    targets: tuple[Kind | Terrain, ...] = ()
    words: tuple[Words, ...] = ()
    """They are kept for an idea that has one of these words in it."""
    verbs: tuple[Verb, ...] = ()
    """They are kept for these everyday deeds, whatever the approach."""
    label: str = ""
    """For such an idea's card, where the player's words make none: "Tickle {target}"."""
    critical_success: tuple[Words, ...] = ()
    success: tuple[Words, ...] = ()
    failure: tuple[Words, ...] = ()
    critical_failure: tuple[Words, ...] = ()


class Personality(Entry, frozen=True, kw_only=True):
    """What monsters and sprites share. All of it is optional."""

    called: str = ""
    """Its name in the middle of a story: "the frog"."""
    words: tuple[Words, ...] = ()
    """What else a player might call it."""
    likes: Words | SoftSpot | None = None
    fears: Words | SoftSpot | None = None
    falls_for: Words | SoftSpot | None = None
    outcomes: tuple[Outcomes, ...] = ()


_SMALL: Final = re.compile(
    "the|and|for|with|its|his|her|that|who|some|very|being|into|out|any"
    "|anything|anyone|all|from|things?|are|not|off|you|them"
)


@lru_cache(maxsize=4096)
def roots(text: str) -> frozenset[str]:
    """Its words that say something, without endings and roughly as they sound, since children spell by ear.

    >>> roots("I am tickling the buns") == roots("tikle bun")
    True
    >>> roots("riding") == roots("rides"), roots("like") == roots("lick")
    (True, False)
    """
    found = set()
    for word in re.findall(r"[^\W\d_]{3,}", text.casefold()):
        if not _SMALL.fullmatch(word):
            stem = re.sub(r"(?<=^[^aeiou][aeiou][^aeiouwxy])(ing|ed)$", "e", word)
            stem = re.sub(r"(?<=...)(ing|ed)$|(?<=[sxh])es$|(?<=..[^s])s$", "", stem)
            found.add(re.sub(r"(.)\1", r"\1", re.sub(r"(?<=....)e$", "", stem).replace("c", "k")))
    return frozenset(found)


def says(text: str, phrases: Iterable[str]) -> bool:
    """Whether a player's words hold every word of one of the phrases."""
    said = roots(text)
    return bool(said) and any(needed and needed <= said for needed in map(roots, phrases))

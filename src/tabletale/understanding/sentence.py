"""A player's sentence as words, each with what it probably meant and whether the player denies it."""

import re
from typing import NamedTuple

from tabletale.understanding.vocabulary import vocabulary
from tabletale.understanding.words import PAUSE, split, stem

ARTICLES = frozenset({"a", "an", "the", "my", "his", "her", "its", "your", "our", "their", "some", "that"})

_DENIAL = re.compile(
    r"(?:do not|dont|doesnt|didnt|not|no|never|never mind|cant|cannot|wouldnt|isnt|arent|aint|shouldnt|mustnt"
    r"|wont(?! to\b)|without|instead of|rather than|forget|refuse to|(?:was|were) going to)\b"
)
_DENIAL_OF_OWN = re.compile(r"(?:stop|quit|done|enough)\b")
"""These deny only what the player is doing: "stop fighting", but not "I stop the cart"."""
_CLAUSE_OPENERS = frozenset(
    {
        PAUSE,
        "i",
        "im",
        "ill",
        "id",
        "we",
        "lets",
        "but",
        "so",
        "just",
        "only",
        "because",
        "cos",
        "and",
        "then",
    }
)


class Word(NamedTuple):
    typed: str
    meant: str
    """With its spelling mended."""
    stem: str
    denied: bool = False
    """It is in a part such as "I don't hit it"."""


def read(text: str) -> list[Word]:
    """
    >>> [word.meant for word in read("dont hitt the wolf giv it a biskit") if not word.denied]
    ['give', 'it', 'a', 'biscuit']
    """
    typed = split(text)
    meant = [vocabulary().correct(word) for word in typed]
    denied = _denied(meant)
    return [Word(typed[at], word, stem(word), at in denied) for at, word in enumerate(meant)]


def _denied(words: list[str]) -> set[int]:
    denied: set[int] = set()
    for start in range(len(words)):
        ahead = " ".join(words[start : start + 3])
        denial = _DENIAL.match(ahead)
        if not denial and words[start + 1 : start + 2] and words[start + 1].endswith("ing"):
            denial = _DENIAL_OF_OWN.match(ahead)
        if denial:
            denied.update(range(start, _end_of_denial(words, start + len(denial[0].split()))))
    return denied


def _end_of_denial(words: list[str], start: int) -> int:
    """Children leave out the comma, so a second deed ends it too."""
    has_deed = False
    for at in range(start, len(words)):
        if words[at] in _CLAUSE_OPENERS:
            return at
        if vocabulary().deeds(stem(words[at])) and words[at - 1] not in ARTICLES:
            if has_deed and words[at - 1] not in ("or", "to", "nor") and words[at] not in ("away", "back"):
                return at
            has_deed = True
    return len(words)

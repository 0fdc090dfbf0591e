"""A player's sentence as words, each with what it probably meant and whether the player denies it."""

import re
from itertools import pairwise
from typing import NamedTuple

from tabletale.understanding.vocabulary import vocabulary
from tabletale.understanding.words import PAUSE, likeness, sound, split, stem

ARTICLES = frozenset({"a", "an", "the", "my", "his", "her", "its", "your", "our", "their", "some", "that"})

MOST_STRANGE_WORDS = 24
"""Mending a word is the slow part, so reading stops after this many."""

_DENIAL = re.compile(
    r"(?:never mind|instead of|rather than|refuse to|(?:was|were) going to|not|no|never|without|forget|nobody"
    r"|dont|doesnt|didnt|wont|cant|cannot|wouldnt|shouldnt|mustnt|isnt|arent|aint)\b(?! wait\b)"
    r"|(?:stop|quit|done|enough)(?= \w+ing\b)"
)
_SECOND_THOUGHT = re.compile(r"(?:no (?:, )?(?:wait|actually)|wait (?:, )?no|i mean|changed my mind)\b")
_NEW_CLAUSE = frozenset({PAUSE, "i", "im", "ill", "id", "we", "lets", "but", "so", "because"})
_NEW_CLAUSE_AFTER_A_DEED = frozenset({"just", "only", "and", "then", "instead"})
_WANTED = frozenset({"to", "a", "an", "the", "some", "it", "him", "her", "my"})
"""Before one of these, "wont" is "want"."""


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
    strange = [at for at, word in enumerate(typed) if not vocabulary().knows(word) and word != PAUSE]
    if len(strange) > MOST_STRANGE_WORDS:
        del typed[strange[MOST_STRANGE_WORDS] :]
    meant = [vocabulary().correct(word) for word in typed]
    for at, (word, after) in enumerate(pairwise(meant)):
        if word == "wont" and after in _WANTED:
            meant[at] = "want"
    denied = _denied(meant)
    return [Word(typed[at], word, stem(word), denied=at in denied) for at, word in enumerate(meant)]


def is_misspelling(word: Word, name: str) -> bool:
    """Of a name or a label, which the vocabulary need not have."""
    typed = word.typed
    if sound(typed)[0] != sound(name)[0] or abs(len(typed) - len(name)) > 3:
        return False
    if vocabulary().knows(typed):
        # A real word is seldom a slip for another, but "bare" and "bear" are one to a child.
        return sorted(typed) == sorted(name) and sound(typed) == sound(name)
    rival = likeness(typed, word.meant) if word.meant != typed else 0
    return likeness(typed, name) >= max(0.64, rival - 0.08)


def _denied(words: list[str]) -> set[int]:
    denied: set[int] = set()
    for start in range(len(words)):
        ahead = " ".join(words[start : start + 3])
        if thought := _SECOND_THOUGHT.match(ahead):
            end = start + len(thought[0].split())
            if any(map(_is_deed, words[end:])):
                denied.update(range(end))
        elif (denial := _DENIAL.match(ahead)) and words[start - 1 : start] != ["why"]:
            denied.update(range(start, _end_of_denial(words, start + len(denial[0].split()))))
    return denied


def _end_of_denial(words: list[str], start: int) -> int:
    """Children leave out the comma, so a second deed ends it too."""
    has_deed = False
    for at in range(start, len(words)):
        word, before = words[at], words[at - 1]
        if word in _NEW_CLAUSE or (has_deed and word in _NEW_CLAUSE_AFTER_A_DEED):
            return at
        if _is_deed(word) and before not in ARTICLES:
            if has_deed and before not in ("or", "nor", "to") and word != "away":
                return at
            has_deed = True
    return len(words)


def _is_deed(word: str) -> bool:
    return bool(vocabulary().deeds(stem(word)))

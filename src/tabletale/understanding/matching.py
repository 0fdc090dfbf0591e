"""How well a sentence fits labels, tags and cues that were written beforehand."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from tabletale.understanding.sentence import Word
from tabletale.understanding.vocabulary import SMALL_WORDS, vocabulary
from tabletale.understanding.words import likeness, split, stem

"""A candidate that scores this much fits. A lower score is only a hint."""

ENOUGH_WORDS = 3
"""A long phrase is wholly matched by this many of its words."""


def match(sentence: list[Word], candidates: Mapping[str, Sequence[str]]) -> dict[str, float]:
    said = {word for word in sentence if not word.denied and word.meant not in SMALL_WORDS}

    @cache
    def heard(wanted: str) -> float:
        return max((_closeness(word, wanted) for word in said), default=0)

    def fit(phrase: str) -> float:
        wanted = _key_words(phrase)
        if not wanted:
            return 0
        best = sorted(map(heard, wanted), reverse=True)[:ENOUGH_WORDS]
        score = sum(best) / len(best)
        # "I hug King Gumbo" shares most of its words with "Attack King Gumbo".
        is_another_deed = vocabulary().deeds(stem(wanted[0])) and not heard(wanted[0])
        return round(score * (0.45 if is_another_deed else 1), 3)

    scores = {key: max(map(fit, phrases), default=0) for key, phrases in candidates.items()}
    return {key: scores[key] for key in sorted(scores, key=lambda key: -scores[key]) if scores[key]}


@lru_cache(maxsize=5000)
def _key_words(phrase: str) -> list[str]:
    return list(dict.fromkeys(word for word in split(phrase) if word not in SMALL_WORDS))


def _closeness(word: Word, wanted: str) -> float:
    known, root = vocabulary(), stem(wanted)
    if stem(word.typed) == root:
        return 1
    if word.stem == root:
        return 0.9
    if word.typed[0] == wanted[0] and not known.knows(word.typed) and likeness(word.typed, wanted) >= 0.7:
        return 0.8
    if known.are_synonyms(word.stem, root):
        return 0.75
    short, long = sorted((word.stem, root), key=len)
    if len(short) > 3 and long.startswith(short) and long[len(short) :].lstrip(short[-1]) in _ENDINGS:
        return 0.75
    return 0.35 if set(known.deeds(word.stem)) & set(known.deeds(root)) else 0


_ENDINGS = frozenset({"r", "er", "or", "i", "li", "ion", "ic", "al", "ful", "ness", "iti", "ment"})
"""As stems have them: "climber" is close to "climb", and "magnetic" to "magnet"."""

"""How well a sentence fits labels, tags and cues that were written beforehand."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from tabletale.engine.ideas import FITS, Approach
from tabletale.understanding.sentence import Word, is_misspelling
from tabletale.understanding.vocabulary import SMALL_WORDS, vocabulary
from tabletale.understanding.words import split, stem

ENOUGH_WORDS = 3
"""A long phrase is wholly matched by this many of its words."""

MISMATCH = 0.45
"""What is left of a score when the deed or the creature is another. It keeps the score under `FITS`."""

_ENDINGS = frozenset({"r", "er", "or", "i", "li", "ion", "ic", "al", "ful", "ness", "iti", "ment"})
"""As stems have them: "climber" is close to "climb", and "magnetic" to "magnet"."""


def match(
    sentence: list[Word], approach: Approach, candidates: Mapping[str, Sequence[str]]
) -> dict[str, float]:
    """`approach` is the sentence's likeliest."""
    known = vocabulary()
    said = {word for word in sentence if not word.denied and word.meant not in SMALL_WORDS}
    names_a_creature = any(known.is_creature(word.meant) and word.meant != "monster" for word in said)

    @cache
    def heard(wanted: str) -> float:
        return max((_closeness(word, wanted) for word in said), default=0)

    def fit(phrase: str) -> float:
        wanted = _key_words(phrase)
        if not any(map(heard, wanted)):
            return 0
        weights = {word: 1 if known.is_common(word) else 2 for word in wanted}
        best = sorted(wanted, key=lambda word: (-heard(word), weights[word]))[:ENOUGH_WORDS]
        score = sum(heard(word) * weights[word] for word in best) / sum(weights[word] for word in best)
        if sum(heard(word) >= FITS for word in best) > 1:
            score = max(score, FITS)
        # "I hug King Gumbo" shares most of its words with "Attack King Gumbo".
        deeds = known.deeds(stem(wanted[0]))
        is_another_deed = deeds and approach not in deeds and not heard(wanted[0])
        creatures = [word for word in wanted if known.is_creature(word)]
        is_another_creature = names_a_creature and creatures and not any(map(heard, creatures))
        return round(score * (MISMATCH if is_another_deed or is_another_creature else 1), 3)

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
    if is_misspelling(word, wanted):
        return 0.8
    short, long = sorted((word.stem, root), key=len)
    is_derived = (
        len(short) > 3 and long.startswith(short) and long[len(short) :].lstrip(short[-1]) in _ENDINGS
    )
    if is_derived or known.are_synonyms(word.stem, root):
        return 0.8
    return 0.35 if set(known.deeds(word.stem)) & set(known.deeds(root)) else 0

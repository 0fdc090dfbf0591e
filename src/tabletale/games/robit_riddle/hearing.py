"""Which cues, choices or actions a telling's words use."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Final

from tabletale.engine.ideas import FITS, Idea
from tabletale.kit.words import slug

_VAGUE: Final = frozenset(
    {"anything", "everything", "anywhere", "everywhere", "things", "always", "cannot", "back", "round", "way"}
)
"""Nothing is used just by saying one of these."""
_FILLERS: Final = frozenset({"that", "this", "with", "from", "them", "then", "they", "what", "your", "have"})


def says(idea: Idea, phrase: str) -> bool:
    return bool(slug(phrase)) and f"-{slug(phrase)}-" in f"-{slug(idea.words)}-"


def fitting(
    idea: Idea, texts: Mapping[str, str], given: Mapping[str, Sequence[str]] | None = None
) -> dict[str, float]:
    """The texts that the words fit, the best first.

    Ways of saying a text that are `given` replace those found in it. A phrase among them must be said word
    for word, or "I give him a flower" would pass for "never give up".
    """
    if not idea.words:
        return {}
    ways = {key: (given or {}).get(key, ()) for key in texts}
    exact = {
        key: 1.0
        for key, text in texts.items()
        if any(says(idea, way) for way in (text, *ways[key]) if " " in way)
    }
    loose = {
        key: [way for way in ways[key] if " " not in way] if ways[key] else _ways_to_say(text)
        for key, text in texts.items()
    }
    return exact | {key: fit for key, fit in idea.match(loose).items() if fit >= FITS and key not in exact}


def singled_out(idea: Idea, texts: Mapping[str, str]) -> list[str]:
    """The texts that the words fit, or else those that alone have a word which begins like one of them."""
    starts = {key: _starts(text) for key, text in texts.items()}
    shared = {start for one, other in combinations(starts.values(), 2) for start in one & other}
    return [*fitting(idea, texts)] or [key for key in texts if (starts[key] - shared) & _starts(idea.words)]


def _starts(text: str) -> set[str]:
    """
    >>> _starts("on the roof") & _starts("Over the rooftops")
    {'roof'}
    """
    return {word[:4] for word in slug(text).split("-") if len(word) >= 4} - _FILLERS


def _ways_to_say(text: str) -> list[str]:
    """A child says "my sandwich" for "Half a cheese sandwich", so its last word and its long ones count.

    >>> _ways_to_say("Half a cheese sandwich"), _ways_to_say("Can mend anything")
    (['Half a cheese sandwich', 'cheese', 'sandwich'], ['Can mend anything', 'mend'])
    """
    words = [word for word in text.replace("-", " ").split() if word.lower() not in _VAGUE]
    return [text, *(word for word in words[:-1] if len(word) > 5), *words[-1:]]

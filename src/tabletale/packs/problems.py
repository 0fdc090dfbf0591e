"""What is wrong with a pack, where, and what was probably meant."""

from bisect import bisect
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from msgspec import Struct

_LONGEST_QUOTE = 60
_MOST_LISTED = 20
_MOST_COMPARED = 200


class Problem(Struct, frozen=True, order=True):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class PackError(ValueError):
    """A pack that cannot be used, with every reason why."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def quote(text: str) -> str:
    """A designer's words, short enough to stand in a sentence."""
    text = " ".join(text.split())
    return f"“{text}”" if len(text) <= _LONGEST_QUOTE else f"“{text[:_LONGEST_QUOTE]}…”"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The name that `word` is a slip for, if any is close.

    >>> nearest("Helth", ["gold", "health"]), nearest("wings", ["gold", "health"])
    ('health', None)
    """
    word, folded = word.casefold()[:_LONGEST_QUOTE], {name.casefold(): name for name in known}
    close = get_close_matches(word, _likeliest(word, folded), n=1, cutoff=0.65)
    return folded[close[0]] if close else None


def _likeliest(word: str, names: Collection[str]) -> Collection[str]:
    """Comparing is slow. Among very many names, only those that start or end most like the word are tried."""
    if len(names) <= _MOST_COMPARED:
        return names
    backwards = [name[::-1] for name in names]
    return {*_beside(word, names), *(name[::-1] for name in _beside(word[::-1], backwards))}


def _beside(word: str, names: Iterable[str]) -> list[str]:
    in_order = sorted(names)
    place = bisect(in_order, word)
    return in_order[max(0, place - 10) : place + 10]


def suggest(word: str, known: Collection[str]) -> str:
    """A sentence to follow "there is no such thing".

    >>> suggest("wings", ["gold", "health"])
    'Choose from: gold, health.'
    """
    if meant := nearest(word, known):
        return f"Did you mean {quote(meant)}?"
    if not known:
        return "There are none yet."
    more = "…" if len(known) > _MOST_LISTED else "."
    return f"Choose from: {', '.join(list(known)[:_MOST_LISTED])}{more}"

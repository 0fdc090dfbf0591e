"""Fits an edit to a pack that another window has changed since its editor last saw it."""

import re
from difflib import SequenceMatcher
from typing import Any, NamedTuple

_TOKEN = re.compile(r"\s+|\w+|.")


class Merged(NamedTuple):
    value: Any
    clashed: bool = False
    """Both editors changed the same part of it."""


class _Change(NamedTuple):
    start: int
    end: int
    text: str


def position_of(seen: Any, items: list[Any], position: int, *, sure: bool = False) -> int | None:
    """Where an item is now: the one that is most like it, and of those the nearest.
    An item that is still in its position is taken for it however it has changed, unless we must be `sure`.

    >>> position_of({"name": "frog"}, [{"name": "newt"}, {"name": "frog", "hops": 2}], 0)
    1
    """

    def likeness(item: Any) -> float:
        if item == seen:
            return 2
        if isinstance(item, dict) and isinstance(seen, dict) and seen:
            return sum(item.get(key) == value for key, value in seen.items()) / len(seen)
        return 0

    best = max(range(len(items)), key=lambda n: (likeness(items[n]), -abs(n - position)), default=None)
    if best is not None and likeness(items[best]) > 0.5:
        return best
    return position if position < len(items) and not sure else None


def merge_values(was: Any, theirs: Any, mine: Any) -> Merged:
    """For what was tapped. A map merges square by square, and otherwise the later value stays.

    >>> merge_values(". .\\n. .", "T .\\n. .", ". .\\n. ~"), merge_values(4, 5, 3)
    (Merged(value='T .\\n. ~', clashed=False), Merged(value=3, clashed=True))
    """
    texts = [one for one in (was, theirs, mine) if isinstance(one, str) and "\n" in one]
    if len(texts) < 3 or len({*map(len, texts)}) > 1:
        return Merged(mine, clashed=theirs not in (was, mine))
    squares = list(zip(*texts, strict=True))
    letters = "".join(other if new == old else new for old, other, new in squares)
    return Merged(letters, clashed=any(len(set(square)) == 3 for square in squares))


def merge_typing(was: str, theirs: str, mine: str) -> Merged:
    """Every word that either editor typed is kept, the earlier editor's first.

    >>> merge_typing("A frog sat.", "A big frog sat.", "A frog sat down.")
    Merged(value='A big frog sat down.', clashed=False)
    >>> merge_typing("A frog sat.", "A toad sat.", "A newt sat.")
    Merged(value='A toad newt sat.', clashed=True)
    """
    if theirs in (was, mine):
        return Merged(mine)
    tokens = _TOKEN.findall(was)
    changes = sorted([*_changes(tokens, theirs), *_changes(tokens, mine)], key=lambda one: one[:2])
    text, clashed, last = "", False, _Change(-1, 0, "")
    for change in changes:
        overlaps = change.start < last.end or change[:2] == last[:2]
        if overlaps and change.text.startswith(last.text):
            # The same words again, as when a second tab sends what the first had only begun.
            text = text.removesuffix(last.text)
        elif overlaps:
            clashed = True
            text += " " if last.text[-1:].strip() and change.text[:1].strip() else ""
        text += "".join(tokens[last.end : change.start]) + change.text
        last = change._replace(end=max(last.end, change.end))
    return Merged(text + "".join(tokens[last.end :]), clashed=clashed)


def _changes(old: list[str], text: str) -> list[_Change]:
    """Words that only spaces part are one change, so that two rewritten phrases do not interleave."""
    new = _TOKEN.findall(text)
    changes, start, new_start = [], 0, 0
    for at, new_at, size in SequenceMatcher(None, old, new).get_matching_blocks():
        is_between = start < at and at + size < len(old)
        if size and is_between and "".join(old[at : at + size]).isspace():
            continue
        if (start, new_start) != (at, new_at):
            changes.append(_Change(start, at, "".join(new[new_start:new_at])))
        start, new_start = at + size, new_at + size
    return changes

"""What differs between two versions of a pack's content, as its designer would say it."""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from msgspec import Struct

from tabletale.lab.numbers import name_of, parts_of
from tabletale.packs.problems import quote

MOST_NAMED: Final = 3
_LONGEST_QUOTED: Final = 30


def describe_edits(before: Any, after: Any) -> str:
    """Empty if they are the same.

    >>> class Monster(Struct): name: str; health: int
    >>> frog, tougher = Monster("Pudding Frog", 6), Monster("Pudding Frog", 40)
    >>> before, after = {"frog": frog}, {"frog": tougher, "newt": Monster("Newt", 1)}
    >>> describe_edits({"monsters": before}, {"monsters": after})
    'Pudding Frog’s health, 6 to 40; Newt, added to monsters'
    """
    edits = list(dict.fromkeys(_edits(before, after, ())))
    if len(edits) > MOST_NAMED + 1:
        edits[MOST_NAMED:] = [f"and {len(edits) - MOST_NAMED} more changes"]
    return "; ".join(edits)


def _edits(before: Any, after: Any, names: tuple[str, ...], in_deck: bool = False) -> Iterator[str]:
    """`names` lead here from the top of the pack or, when `in_deck`, from one entry of a deck."""
    if before == after:
        return
    subject = f"{names[0]}’s {' '.join(names[1:])}" if in_deck and names[1:] else " ".join(names)
    subject = subject if in_deck else subject.capitalize()
    if type(before) is not type(after) or not _has_parts(before, after):
        old, new = _shown(before), _shown(after)
        yield f"{subject}, {old} to {new}" if old and new else f"{subject}, rewritten"
        return
    olds, news = parts_of(before), parts_of(after)
    if isinstance(after, tuple | list) and len(olds) != len(news):
        olds = {f"old {step}": part for step, part in olds.items() if part not in after}
        news = {step: part for step, part in news.items() if part not in before}
        if not (olds or news):
            yield f"{subject}, {len(before)} of them to {len(after)}"
    for step in news | olds:
        part = news.get(step, olds.get(step))
        is_entry = bool(names) and not isinstance(after, Struct)
        name = name_of(step, part, entry=True) if is_entry else step.replace("_", " ")
        if step not in olds or step not in news:
            thing = "One more" if name.isdecimal() else "One" if name.startswith("Old ") else name
            whole = subject if in_deck else subject.lower()
            yield f"{thing}, added to {whole}" if step in news else f"{thing}, taken out of {whole}"
        elif is_entry and not in_deck and isinstance(after, Mapping) and isinstance(part, Struct):
            name = f"{names[-1].removesuffix('s').capitalize()} {name}" if name.isdecimal() else name
            yield from _edits(olds[step], part, (name,), in_deck=True)
        elif is_entry and in_deck and not name.isdecimal():
            yield from _edits(olds[step], part, (*names[:-1], name), in_deck)
        else:
            yield from _edits(olds[step], part, (*names, name), in_deck)


def _has_parts(*versions: Any) -> bool:
    """A list of plain values counts as one value."""
    return any(
        isinstance(value, Struct | Mapping) or any(map(parts_of, parts_of(value).values()))
        for value in versions
    )


def _shown(value: Any) -> str:
    """Empty for what is too long to show."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:g}"
    if not value:
        return "nothing"
    text = ", ".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    return "" if _has_parts(value) or len(text) > _LONGEST_QUOTED or "\n" in text else quote(text)

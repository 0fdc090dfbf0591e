"""The numbers in a pack, by address: `monsters.pudding-frog.health`. A list is counted from 1."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields, replace

from tabletale.packs.problems import quote, suggest

MOST_VALUES = 25
"""In one list, such as a sweep's."""


class AddressError(ValueError):
    """The address leads to no number, or the number cannot have that value."""


class Number(Struct, frozen=True):
    address: str
    names: tuple[str, ...]
    """The same way, for a person: ("Monsters", "Pudding Frog", "Health")."""
    value: float


def numbers(content: Any, steps: tuple[str, ...] = (), names: tuple[str, ...] = ()) -> Iterator[Number]:
    """Every one, whether the pack writes it or leaves it at its default."""
    for step, part in parts_of(content).items():
        name = name_of(step, part, entry=not isinstance(content, Struct))
        if _is_number(part):
            yield Number(".".join((*steps, step)), (*names, name), part)
        else:
            yield from numbers(part, (*steps, step), (*names, name))


def find_number(content: Any, address: str) -> Number:
    _follow(content, address)
    return next(number for number in numbers(content) if number.address == address)


def with_number(content: Any, address: str, value: float) -> Any:
    """A copy of the content with this one number changed."""
    changed: Any = value
    try:
        for whole, step in reversed(_follow(content, address)):
            changed = _with_part(whole, step, changed)
    except ValueError as error:
        reason = (
            str(error).split(" - at ")[0].replace("`int`", "a whole number").replace("`float`", "a decimal")
        )
        reason = reason.replace(">=", "of at least").replace("<=", "of at most")
        raise AddressError(f"{address} cannot be {value}. {reason.rstrip('.')}.") from None
    return changed


def parse_numbers(text: str, option: str) -> list[float]:
    """`option` is what the list is called where it was typed.

    >>> parse_numbers("-1..1, 2.5, 8", "--sweep")
    [-1, 0, 1, 2.5, 8]
    """
    values: list[float] = []
    for part in map(str.strip, text.split(",")):
        run = re.fullmatch(r"([+-]?[0-9]{1,9})(?:\.\.([+-]?[0-9]{1,9}))?", part)
        if run:
            least, most = sorted((int(run[1]), int(run[2] or run[1])))
            values += range(least, most + 1)[: MOST_VALUES + 1]
        elif re.fullmatch(r"[+-]?[0-9]{0,9}\.[0-9]{1,9}", part):
            values.append(float(part))
        else:
            raise AddressError(
                f"{option} takes numbers, as in 3 or 1,3,5 or 2..4, and {quote(part)} is not one.",
            )
    if len(values) > MOST_VALUES:
        raise AddressError(f"{option} takes at most {MOST_VALUES} numbers.")
    return values


def _follow(content: Any, address: str) -> list[tuple[Any, str]]:
    trail: list[tuple[Any, str]] = []
    here, rest = content, address
    while rest or not trail:
        parts = parts_of(here)
        # A designer's id may have a dot of its own.
        step = max((key for key in parts if f"{rest}.".startswith(f"{key}.")), key=len, default=None)
        if step is None:
            wanted, walked = rest.partition(".")[0], ".".join(step for _, step in trail)
            ways = _ways(here)
            advice = suggest(wanted, ways) if ways else "It holds no numbers."
            raise AddressError(f"{quote(walked) if trail else 'The pack'} has no {quote(wanted)}. {advice}")
        trail.append((here, step))
        here, rest = parts[step], rest[len(step) + 1 :]
    if not _is_number(here) or address.endswith("."):
        ways = _ways(here)
        advice = f" Add a dot and more. {suggest('', ways)}" if ways else ""
        raise AddressError(f"{quote(address)} is not a number.{advice}")
    return trail


def _ways(whole: Any) -> list[str]:
    """The steps from here that lead to some number."""
    return [step for step, part in parts_of(whole).items() if _is_number(part) or next(numbers(part), None)]


def parts_of(whole: Any) -> dict[str, Any]:
    if isinstance(whole, Struct):
        keys = zip(whole.__struct_encode_fields__, whole.__struct_fields__, strict=True)
        return {written: getattr(whole, name) for written, name in keys}
    if isinstance(whole, Mapping):
        return {str(key): part for key, part in whole.items()}
    if isinstance(whole, tuple | list):
        return {str(place): part for place, part in enumerate(whole, 1)}
    return {}


def _with_part(whole: Any, step: str, part: Any) -> Any:
    if isinstance(whole, Struct):
        field = next(field for field in fields(whole) if field.encode_name == step)
        return replace(whole, **{field.name: msgspec.convert(part, field.type)})
    if isinstance(whole, Mapping):
        return {key: part if str(key) == step else old for key, old in whole.items()}
    return type(whole)(part if str(place) == step else old for place, old in enumerate(whole, 1))


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def name_of(step: str, part: Any, *, entry: bool) -> str:
    own = getattr(part, "name", "") or getattr(part, "title", "")
    return (
        own
        if entry and own and isinstance(own, str)
        else step.replace("_", " ").replace("-", " ").capitalize()
    )

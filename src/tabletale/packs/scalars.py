"""Reads one value as the type that is wanted, and says in a designer's words what a type wants."""

import re
from typing import Any

from msgspec import inspect as types

from tabletale.packs.nodes import ListNode, Node, ScalarNode
from tabletale.packs.problems import quote

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"([+-]?\d{1,18})(\.0)?")
_DECIMAL = re.compile(r"[+-]?(\d{1,18}(\.\d*)?|\.\d+)")

SCALARS = (types.BoolType, types.IntType, types.FloatType, types.LiteralType, types.StrType)
"""In the order in which a union tries them: anything at all can be text."""
LISTS = (types.VarTupleType, types.ListType, types.TupleType)


def bare(kind: types.Type) -> types.Type:
    return kind.type if isinstance(kind, types.Metadata) else kind


def convert(text: str, kind: types.Type) -> Any:
    """The value that `text` spells, or None if it is not one of this kind."""
    number = text.strip().replace("−", "-")
    match kind:
        case types.StrType():
            fits = kind.pattern is None or re.search(kind.pattern, text)
            return text if fits and has_room(len(text), kind) else None
        case types.BoolType():
            return _TRUTHS.get(text.strip().lower())
        case types.LiteralType():
            spelt = (value for value in kind.values if str(value).lower() == text.lower())
            return max(spelt, key=lambda value: str(value) == text, default=None)
        case types.IntType() if whole := _WHOLE.fullmatch(number):
            return _within(int(whole[1]), kind)
        case types.FloatType() if _DECIMAL.fullmatch(number):
            return _within(float(number), kind)
    return None


def has_room(length: int, kind: types.StrType | types.CollectionType | types.DictType) -> bool:
    return (kind.min_length or 0) <= length and (kind.max_length is None or length <= kind.max_length)


def _within(number: float, kind: types.IntType | types.FloatType) -> float | None:
    fits = (
        (kind.ge is None or number >= kind.ge)
        and (kind.gt is None or number > kind.gt)
        and (kind.le is None or number <= kind.le)
        and (kind.lt is None or number < kind.lt)
        and (kind.multiple_of is None or number % kind.multiple_of == 0)
    )
    return number if fits else None


def wanted(kind: types.Type) -> str:
    """A type may say it better itself, in `Meta(description=...)`.

    >>> wanted(types.IntType(ge=1, le=6))
    'a whole number from 1 to 6'
    """
    if isinstance(kind, types.Metadata) and (words := (kind.extra_json_schema or {}).get("description")):
        return str(words)
    match kind := bare(kind):
        case types.StrType():
            pattern = f" in the form {kind.pattern}" if kind.pattern else ""
            return f"text{pattern}{_length(kind, 'characters')}"
        case types.BoolType():
            return "yes or no"
        case types.IntType():
            return f"a whole number{_bounds(kind)}"
        case types.FloatType():
            return f"a number{_bounds(kind)}"
        case types.LiteralType():
            return f"one of {', '.join(map(str, kind.values))}"
        case types.TupleType():
            return f"a list of exactly {len(kind.item_types)}"
        case types.CollectionType():
            return f"a list{_length(kind, 'entries')}"
        case types.DictType():
            return f"“name: value” lines{_length(kind, 'entries')}"
        case types.StructType():
            keys = [field.encode_name for field in kind.fields]
            return f"“name: value” lines ({', '.join(keys[:4])}{'…' if len(keys) > 4 else ''})"
        case types.UnionType():
            members = (member for member in kind.types if not isinstance(member, types.NoneType))
            return " or ".join(dict.fromkeys(map(wanted, members)))
    raise TypeError(f"A pack cannot hold {kind}")


def found(node: Node) -> str:
    if isinstance(node, ScalarNode):
        return quote(node.text) if node.text else "empty"
    count = len(node.children())
    if not count:
        return "empty"
    return f"a list of {count}" if isinstance(node, ListNode) else "“name: value” lines"


def _length(kind: types.StrType | types.CollectionType | types.DictType, unit: str) -> str:
    least, most = kind.min_length or 0, kind.max_length
    if most is not None:
        return f" with {least} to {most} {unit}" if least else f" with at most {most} {unit}"
    if least > 1:
        return f" with at least {least} {unit}"
    return " with at least one entry" if least and unit == "entries" else ""


def _bounds(kind: types.IntType | types.FloatType) -> str:
    step = f" in steps of {kind.multiple_of}" if kind.multiple_of else ""
    if kind.ge is not None and kind.le is not None:
        return f" from {kind.ge} to {kind.le}{step}"
    limits = {"at least": kind.ge, "more than": kind.gt, "at most": kind.le, "less than": kind.lt}
    said = " and ".join(f"{words} {limit}" for words, limit in limits.items() if limit is not None)
    return f" of {said}{step}" if said else step

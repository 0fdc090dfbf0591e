"""One cell as the value that its field wants, and a value as a cell. Each undoes the other.

A cell becomes the nodes that YAML would have given, so the one reader of packs judges both.
A node's `file` is its column's heading.
"""

import re
from textwrap import indent
from typing import Any

from msgspec import inspect as types

from tabletale.importers.dumping import as_flow
from tabletale.importers.sheets.columns import field_of, inner, kind_at
from tabletale.importers.sheets.numbers import whole
from tabletale.kit.words import slug
from tabletale.packs.nodes import ListNode, MapNode, Node, ScalarNode, parse
from tabletale.packs.problems import PackError, Problem, quote
from tabletale.packs.scalars import SCALARS, convert

_NOT_WORDS = "The game cannot act on {}. Export one of its decks to see how it writes this column."
_TICKS = dict.fromkeys(("x", "y", "1", "✓", "✔", "✅"), "yes") | dict.fromkeys(("n", "0", "-", "–"), "no")
_WRITTEN_OUT = re.compile(r"\{\w+: |\[.*\{\w+: .*\]$")


def read(cell: str, kind: types.Type, heading: str, problems: list[Problem]) -> Node:
    kind = inner(kind)
    if isinstance(kind, types.UnionType) and kind.types[0] == types.StrType():
        # Words, or else a list that is written out in full, as a book's text may be.
        kind = kind.types[-1] if _WRITTEN_OUT.match(cell) else kind.types[0]
    if isinstance(kind, SCALARS):
        return ScalarNode(heading, 0, _spelt(cell, kind), quoted=isinstance(kind, types.StrType))
    if not isinstance(kind, types.VarTupleType | types.TupleType) or cell.startswith(("[", "- ")):
        return _entry(cell, kind, heading, problems)
    item = kind_at(kind, (0,))
    if not isinstance(item, SCALARS) and ":" in cell:
        lines = cell.split("\n")
        one_a_line = all(line.startswith("{") and line.endswith("}") for line in lines)
        return ListNode(
            heading,
            0,
            items=[_entry(line, item, heading, problems) for line in (lines if one_a_line else [cell])],
        )
    between = r"[,;./×x\s]" if isinstance(item, types.IntType) else "\n" if "\n" in cell else "[,;]"
    parts = filter(None, map(str.strip, re.split(between, cell)))
    return ListNode(heading, 0, items=[read(part, item, heading, problems) for part in parts])


def fits(cell: str, kind: types.Type) -> bool:
    """Whether it is the right sort of thing for its field, if perhaps not in every detail."""

    def node_fits(node: Node, kind: types.Type) -> bool:
        if isinstance(node, ListNode) and isinstance(kind, types.VarTupleType):
            return all(node_fits(item, inner(kind.item_type)) for item in node.items)
        if isinstance(node, ScalarNode) and not isinstance(kind, types.UnionType):
            return convert(node.text, kind) is not None
        return True

    return node_fits(read(cell, kind, "", []), inner(kind))


def _spelt(cell: str, kind: types.Type) -> str:
    """In the spelling that packs use, where there is no doubt what is meant."""
    if convert(cell, kind) is not None:
        return cell
    match kind:
        case types.BoolType():
            return _TICKS.get(cell.lower(), cell)
        case types.LiteralType():
            return next((str(value) for value in kind.values if slug(str(value)) == slug(cell)), cell)
        case types.IntType():
            return whole(cell)
    closer = re.sub(r" *(?:[-–—]|\bto\b) *", "-", cell)
    return closer if convert(closer, kind) is not None else cell


def _entry(cell: str, kind: types.Type, heading: str, problems: list[Problem]) -> Node:
    """YAML, whose outer braces may be left off. A few words alone are the name of the thing."""
    if ":" not in cell and not cell.startswith(("{", "[")):
        named = (
            isinstance(kind, types.StructType) and field_of(kind, "name") and re.search(r"[^\W\d]{2}", cell)
        )
        words = ScalarNode(heading, 0, cell)
        if isinstance(kind, types.StructType | types.DictType) and not named:
            problems.append(words.problem(_NOT_WORDS.format(quote(cell))))
        return (
            MapNode(heading, 0, pairs={"name": (ScalarNode(heading, 0, "name"), words)}) if named else words
        )
    written = cell if "\n" in cell or cell.startswith(("{", "[", "- ")) else f"{{{cell}}}"
    try:
        return parse(heading, f"cell:\n{indent(written, '  ')}".encode(), problems).pairs["cell"][1]
    except PackError as error:
        problems += error.problems
        return ScalarNode(heading, 0, "")


def as_nodes(value: Any) -> Node:
    """Plain data that came from no cell."""
    if isinstance(value, dict):
        return MapNode(
            "",
            0,
            pairs={str(key): (ScalarNode("", 0, str(key)), as_nodes(part)) for key, part in value.items()},
        )
    if isinstance(value, list | tuple):
        return ListNode("", 0, items=list(map(as_nodes, value)))
    return ScalarNode("", 0, "" if value is None else str(value), quoted=isinstance(value, str))


def write(value: Any) -> str:
    """
    >>> write(True), write(["cuts", "fine"]), write(["Oh, no", "Hi"]), write([{"do": "heal", "by": 2}])
    ('yes', 'cuts, fine', 'Oh, no\\nHi', '{do: heal, by: 2}')
    """
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, dict | list | tuple):
        return "" if value is None else str(value).strip()
    if value and not isinstance(value, dict):
        if all(isinstance(item, dict) for item in value):
            return "\n".join(map(as_flow, value))
        items = [str(item) for item in value]
        if all(item == item.strip() and re.fullmatch(r"(?!\[|- ).+", item) for item in items):
            if not any(re.search("[,;]", item) for item in items):
                return ", ".join(items)
            if len(items) > 1:
                return "\n".join(items)
    return as_flow(value)

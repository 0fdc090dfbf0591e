"""Makes an entry of each row, whatever is wrong with it: what cannot be used is noted, and has a stand-in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct, structs, to_builtins
from msgspec import inspect as types

from tabletale.engine.content import Place
from tabletale.engine.sources import Remark, SheetRow, UnfitError
from tabletale.importers.sheets import cells, headings
from tabletale.importers.sheets.art import PictureCollector, emoji_for
from tabletale.importers.sheets.columns import inner, kind_at
from tabletale.importers.sheets.matching import SheetMatch
from tabletale.kit.words import slug
from tabletale.packs import pictures
from tabletale.packs.markup import without_marks
from tabletale.packs.nodes import ListNode, MapNode, Node, ScalarNode
from tabletale.packs.problems import Problem, quote, suggest
from tabletale.packs.reader import LOST, Reader


@dataclass
class Row:
    fit: SheetMatch
    source: SheetRow
    quantity: int
    key: str = ""
    """Its name in its deck. In a table, the name of the entry whose table it is."""
    old: Any = None
    """The entry that it replaces."""
    entry: Any = None
    refused: dict[str | None, list[str]] = field(default_factory=dict)
    """Why cells cannot be used, by heading. None is the row as a whole."""
    complaints: list[str] = field(default_factory=list)
    """The game's, about no one cell."""
    stand_ins: dict[Place, Any] = field(default_factory=dict)
    hollow: bool = False
    """The game found that it does nothing, so it borrows more than its type requires."""

    @property
    def name(self) -> str:
        heading = self.fit.columns.heading_for(("name",)) or headings.find(self.fit.sheet, "name")
        return self.words(heading) if heading else ""

    def words(self, heading: str) -> str:
        """Without marks, unless the sheet has ids: in our own exports an asterisk is an asterisk."""
        cell = self.source.cells[heading]
        return cell if "id" in self.fit.columns.special else without_marks(cell)

    def remark(self, heading: str | None, message: str) -> Remark:
        return self.fit.sheet.remark(self.source, heading, message)

    def heading_at(self, place: Place) -> str | None:
        """The filled cell that is nearest to this place in the entry."""
        filled = {
            at: heading for heading, at in self.fit.columns.places.items() if self.source.cells[heading]
        }
        return next(
            (filled[place[:depth]] for depth in range(len(place), 0, -1) if place[:depth] in filled), None
        )


class Builder:
    def __init__(
        self, content: Any, names: Mapping[str, Mapping[str, str]], collector: PictureCollector
    ) -> None:
        """`names` gives, for each top-level key, the name that each spelling stands for."""
        self._examples: dict[type, Any] = {}
        for struct in _structs(content):
            if type(struct) not in self._examples:
                self._examples[type(struct)] = to_builtins(struct)
        parts = zip(content.__struct_encode_fields__, structs.astuple(content), strict=True)
        self._firsts = {
            key: to_builtins(next(iter(part.values())))
            for key, part in parts
            if part and isinstance(part, dict)
        }
        self._names = names
        self._collector = collector
        self._problems: list[Problem] = []

    def build(self, row: Row) -> None:
        """Cells that cannot be read are refused, and it tries again without them."""
        while True:
            self._problems, row.stand_ins = [], {}
            tree = self._tree(row)
            unparsed = {problem.file for problem in self._problems}
            faults = list(self._problems)
            self._complete(tree, row.fit.deck.kind, (), row)
            row.entry = Reader(self._problems, self._vet).read(tree, row.fit.deck.kind)
            faults += [problem for problem in self._problems if problem.file not in unparsed]
            if not faults and row.entry is not LOST:
                return
            if None in row.refused:
                raise UnfitError(
                    f"has a row that cannot be used, row {row.source.number}. {faults[0].message}"
                )
            for problem in [one for one in faults if one.file] or faults:
                row.refused.setdefault(problem.file or None, []).append(problem.message)

    def _tree(self, row: Row) -> Node:
        kind, tree = row.fit.deck.kind, cells.as_nodes(to_builtins(row.old) or {})
        for heading, place in sorted(row.fit.columns.places.items(), key=lambda column: len(column[1])):
            cell = row.source.cells[heading]
            if not is_refused(row, heading):
                wanted = kind_at(kind, place)
                if not isinstance(wanted, types.StrType):
                    cell = row.source.value(heading)
                elif place in (("name",), ("text",)):
                    cell = row.words(heading)
                node = cells.read(cell, wanted, heading, self._problems) if cell else None
                _put(tree, place, node)
        _prune(tree)
        return tree

    def _complete(self, node: Node, kind: types.Type, place: Place, row: Row) -> None:
        kind = inner(kind)
        if isinstance(node, ListNode) and isinstance(kind, types.VarTupleType):
            for index, item in enumerate(node.items):
                self._complete(item, kind.item_type, (*place, index), row)
        if not (isinstance(node, MapNode) and isinstance(kind, types.StructType)):
            return
        example = self._examples.get(kind.cls, {})
        example = example if place else self._firsts.get(row.fit.deck.name, example)
        for part in kind.fields:
            name = part.encode_name
            borrowed = row.hollow and not place and name in example and name not in headings.COMMON
            if name not in node.pairs and (part.required or borrowed):
                value = self._stand_in(part, example, place, row)
                if value is None:
                    continue
                node.pairs[name] = (ScalarNode("", 0, name), cells.as_nodes(value))
                row.stand_ins[(*place, name)] = value
            if name in node.pairs:
                self._complete(node.pairs[name][1], part.type, (*place, name), row)

    def _stand_in(self, part: types.Field, example: dict[str, Any], place: Place, row: Row) -> Any:
        """Words and pictures are the row's own. The rest is borrowed from the first of its kind."""
        name, kind = part.encode_name, inner(part.type)
        called = row.name or f"Row {row.source.number}"
        if not place and row.old is not None and name in (old := to_builtins(row.old)):
            return old[name]
        if name == "art":
            return emoji_for(row.name)
        if isinstance(kind, types.StrType) and name in ("name", "text") and int not in map(type, place):
            return called[: kind.max_length]
        if isinstance(kind, types.StructType) and [one.name for one in kind.fields if one.required] == [
            "name"
        ]:
            return {"name": called}
        return example.get(name)

    def _vet(self, node: ScalarNode, marks: dict[str, Any]) -> str | None:
        if not node.file or (marks.get("or_name") and not pictures.is_picture(node.text)):
            return node.text
        if marks.get("art"):
            text, fault = self._collector.art(node.text)
        elif "names" in marks:
            known = self._names.get(marks["names"], {})
            text, fault = known.get(node.text) or known.get(slug(node.text), ""), ""
            if not text:
                advice = suggest(node.text, dict.fromkeys(known.values()))
                fault = f"Nothing under {quote(marks['names'])} is called {quote(node.text)}. {advice}"
        else:
            return node.text
        if fault:
            self._problems.append(node.problem(fault))
        return text or node.text


def is_refused(row: Row, heading: str) -> bool:
    place = row.fit.columns.places[heading]
    return heading in row.refused or (None in row.refused and place[0] not in headings.COMMON)


def _put(tree: Node, place: Place, node: Node | None) -> None:
    """With no node, what is there is taken out, so that a blank cell means the usual value."""
    step, rest = place[0], place[1:]
    if isinstance(tree, ListNode) and isinstance(step, int) and (node or step < len(tree.items)):
        tree.items += [_Gap("", 0) for _ in range(len(tree.items), step + 1)]
        tree.items[step] = _changed(tree.items[step], rest, node)
    elif isinstance(tree, MapNode) and isinstance(step, str) and (node or step in tree.pairs):
        key, old = tree.pairs.get(step, (ScalarNode(node.file if node else "", 0, step), _Gap("", 0)))
        tree.pairs[step] = (key, _changed(old, rest, node))


class _Gap(Node):
    """Where there is nothing, until `_prune` closes it up."""


def _changed(old: Node, rest: Place, node: Node | None) -> Node:
    if not rest:
        # A cell cannot show the line end that closes a block of text.
        same = isinstance(old, ScalarNode) and isinstance(node, ScalarNode) and old.text.strip() == node.text
        return old if same else node or _Gap("", 0)
    if isinstance(old, _Gap) and node:
        old = (ListNode if isinstance(rest[0], int) else MapNode)(node.file, 0)
    _put(old, rest, node)
    return old


def _prune(node: Node) -> bool:
    """Takes out the gaps, and whatever held nothing else. Tells whether anything is left."""
    held = bool(node.children())
    if isinstance(node, ListNode):
        node.items = list(filter(_prune, node.items))
    elif isinstance(node, MapNode):
        node.pairs = {name: pair for name, pair in node.pairs.items() if _prune(pair[1])}
    return not isinstance(node, _Gap) and (not held or bool(node.children()))


def _structs(value: Any) -> Iterator[Struct]:
    if isinstance(value, Struct):
        yield value
        value = structs.astuple(value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
        yield from _structs(part)

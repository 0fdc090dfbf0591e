"""Reads a tree of nodes as a pack type, and keeps going past every mistake.

It mends as it goes, so that the game can still inspect the rest: a misspelt name is read as the nearest
one, and a value that cannot be read gets a stand-in or is left out. It notes what it had to make up.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, Final

from msgspec import inspect as types

from tabletale.engine.content import Place
from tabletale.packs.nodes import ListNode, MapNode, Node, ScalarNode
from tabletale.packs.problems import PackError, Problem, nearest, quote, suggest
from tabletale.packs.scalars import LISTS, SCALARS, bare, convert, found, has_room, wanted

MOST_PROBLEMS: Final = 1000

LOST: Final = object()
"""In place of a value that could not be read."""
NOTES: Final = "notes"
"""Any entry may have this key, for whatever its designer wants to keep with it. No game reads it."""

Vet = Callable[[ScalarNode, dict[str, Any]], str | None]
"""Judges text whose type carries a mark, such as `names`. Gives the text to go on with, if there is any."""


class Reader:
    def __init__(self, problems: list[Problem], vet: Vet | None = None) -> None:
        self.problems = problems
        self._vet = vet
        self.sources: dict[Place, tuple[Node, Node]] = {}
        """For each value that was read: the node that names it, and its own."""
        self.patched: set[Place] = set()
        """The entries that hold a stand-in."""
        self.skipped: list[Node] = []
        """What could not be used, and may have named something."""

    def read(self, node: Node, kind: types.Type, place: Place = (), key: Node | None = None) -> Any:
        self._stop_if_hopeless(node)
        self.sources[place] = (key or node, node)
        value = self._value(node, kind, place)
        if value is LOST and not isinstance(kind, types.IntType | types.FloatType | types.BoolType):
            self.skipped.append(node)
        return value

    def fields(self, node: MapNode, kind: types.StructType, place: Place) -> dict[str, Any]:
        """The fields that are written, by their names in Python, whether or not any are missing."""
        unused = {field.encode_name: field for field in kind.fields if field.encode_name not in node.pairs}
        known = {field.encode_name: field for field in kind.fields}
        values = {}
        for name, (key, value) in node.pairs.items():
            if name == kind.tag_field or (name == NOTES and name not in known):
                continue
            field = known.get(name) or unused.pop(name.lower(), None)
            if field is None:
                choices = known if nearest(name, known) and not nearest(name, unused) else unused
                field = unused.pop(self._misspelt(key, value, choices or known, place), None)
            if field is None:
                self.skipped.append(value)
            elif field.required or not _left_blank(value, field.type):
                values[field.name] = self.read(value, field.type, (*place, field.encode_name), key)
        return values

    def _value(self, node: Node, kind: types.Type, place: Place) -> Any:
        match kind:
            case types.Metadata():
                return self._marked(node, kind, place)
            case types.UnionType():
                return self._union(node, kind, place)
            case types.StructType() if isinstance(node, MapNode):
                return (
                    self._tagged(node, [kind], place) if kind.tag_field else self._struct(node, kind, place)
                )
            case types.DictType() if isinstance(node, MapNode):
                return self._dict(node, kind, place)
            case types.VarTupleType() | types.ListType() if not (isinstance(node, ScalarNode) and node.blank):
                return self._list(node, kind, place)
            case types.TupleType() if isinstance(node, ListNode) and len(node.items) == len(kind.item_types):
                pairs = enumerate(zip(node.items, kind.item_types, strict=True))
                items = tuple(self.read(item, part, (*place, index)) for index, (item, part) in pairs)
                return LOST if LOST in items else items
        if isinstance(node, ScalarNode) and (node.text or node.quoted):
            if (value := convert(node.text, kind)) is not None:
                return value
            if isinstance(kind, types.LiteralType):
                return self._wrong_choice(node, kind, place)
        return self._mismatch(node, kind, place)

    def _marked(self, node: Node, kind: types.Metadata, place: Place) -> Any:
        if (
            isinstance(node, ScalarNode)
            and isinstance(kind.type, types.StrType)
            and convert(node.text, kind.type) is None
        ):
            return self._mismatch(node, kind, place)
        value = self._value(node, kind.type, place)
        if self._vet and kind.extra and isinstance(node, ScalarNode) and isinstance(value, str):
            vetted = self._vet(node, kind.extra)
            return LOST if vetted is None else vetted
        return value

    def _union(self, node: Node, kind: types.UnionType, place: Place) -> Any:
        members = [member for member in kind.types if not isinstance(member, types.NoneType)]
        if kind.includes_none and isinstance(node, ScalarNode) and node.blank:
            return None
        if len(members) == 1:
            return self._value(node, members[0], place)

        def of(*classes: type) -> list[Any]:
            return [member for cls in classes for member in members if isinstance(bare(member), cls)]

        if isinstance(node, ScalarNode):
            for member in of(types.StrType, *SCALARS) if node.quoted else of(*SCALARS):
                if convert(node.text, bare(member)) is not None:
                    return self._value(node, member, place)
            fitting = of(types.LiteralType) if len(of(*SCALARS)) == 1 else []
        elif isinstance(node, MapNode):
            fitting = of(types.StructType, types.DictType)
            if len(fitting) > 1:
                return self._tagged(node, [*map(bare, fitting)], place)  # type: ignore[list-item]
        else:
            fitting = []
        fitting = fitting or of(*LISTS)
        return self._value(node, fitting[0], place) if fitting else self._mismatch(node, kind, place)

    def _tagged(self, node: MapNode, kinds: list[types.StructType], place: Place) -> Any:
        tag_field = kinds[0].tag_field or ""
        tags = {str(kind.tag): kind for kind in kinds}
        fields = {field.encode_name for kind in kinds for field in kind.fields}
        written = tag_field if tag_field in node.pairs else nearest(tag_field, node.pairs.keys() - fields)
        if written is None:
            self._report(node, f"{_subject(place)} needs {quote(tag_field)}: one of {', '.join(tags)}.")
            tag = None
        else:
            key, value = node.pairs[written]
            if written != tag_field:
                self._misspelt(key, value, [tag_field], place)
            tag = self._value(value, types.LiteralType(tuple(tags)), (*place, tag_field))
        rest = MapNode(
            node.file, node.line, pairs={name: pair for name, pair in node.pairs.items() if name != written}
        )
        if tag in tags:
            return self._struct(rest, tags[tag], place)
        # Its fields may still show what it is, and then the mistakes inside it can be found as well.
        if likely := [kind for kind in kinds if _has_shape(rest, kind)]:
            self._struct(rest, likely[0], place)
        return LOST

    def _struct(self, node: MapNode, kind: types.StructType, place: Place) -> Any:
        values = self.fields(node, kind, place)
        for field in kind.fields:
            if field.required and field.name not in values:
                label, _ = self.sources[place]
                self._report(
                    label, f"{_subject(place)} needs {quote(field.encode_name)}: {wanted(field.type)}."
                )
                values[field.name] = LOST
            if values.get(field.name) is LOST:
                del values[field.name]
                if field.required:
                    values[field.name] = _stand_in(field.type)
                self.patched.add(place if _is_read_by_others(field.type) else (*place, field.encode_name))
        if any(value is LOST for value in values.values()):
            return LOST
        try:
            return kind.cls(**values)
        except ValueError as error:
            if place not in self.patched:
                self._report(node, str(error))
            return LOST

    def _dict(self, node: MapNode, kind: types.DictType, place: Place) -> Any:
        if not has_room(len(node.pairs), kind):
            self._mismatch(node, kind, place)
        entries = {}
        for key, value in node.pairs.values():
            name = self._value(key, kind.key_type, (*place, key.text))
            if name in entries and not isinstance(name, str):
                self._report(key, f"{name} is given twice.")
            entry = self.read(value, kind.value_type, (*place, key.text if name is LOST else name), key)
            if entry is LOST:
                entry = _stand_in(kind.value_type)
                self.patched.add((*place, name))
            if name is not LOST and entry is not LOST:
                entries[name] = entry
        return entries

    def _list(self, node: Node, kind: types.VarTupleType | types.ListType, place: Place) -> Any:
        written = node.items if isinstance(node, ListNode) else [node]
        if not has_room(len(written), kind):
            return self._mismatch(node, kind, place)
        items: list[Any] = []
        before = len(self.problems)
        for item in written:
            # A place counts the items that were kept, for those are what the game will inspect.
            if (value := self.read(item, kind.item_type, (*place, len(items)))) is not LOST:
                items.append(value)
        if (
            isinstance(node, ScalarNode)
            and "," in node.text
            and not node.quoted
            and len(self.problems) == before
        ):
            self._report(node, f"A list goes in square brackets: [{node.text}]. One text goes in quotes.")
        if not has_room(len(items), kind):
            return LOST
        return items if isinstance(kind, types.ListType) else tuple(items)

    def _misspelt(self, key: ScalarNode, value: Node, known: Iterable[str], place: Place) -> str:
        meant = nearest(key.text, known)
        advice = suggest(key.text, list(known))
        if not meant and isinstance(value, ScalarNode) and not value.text:
            advice = "If it is part of a text with a comma in it, put the whole text in quotes."
        self._report(key, f"{_subject(place)} cannot have {quote(key.text)}. {advice}")
        return meant or ""

    def _wrong_choice(self, node: ScalarNode, kind: types.LiteralType, place: Place) -> Any:
        choices = {str(value): value for value in kind.values}
        self._report(node, f"{_subject(place)} cannot be {quote(node.text)}. {suggest(node.text, choices)}")
        return choices.get(nearest(node.text, choices) or "", LOST)

    def _mismatch(self, node: Node, kind: types.Type, place: Place) -> Any:
        message = f"{_subject(place)} should be {wanted(kind)}, but it is {found(node)}."
        if isinstance(kind, types.StrType) and node.children():
            message += " Text with a colon or brackets in it goes in quotes."
        self._report(node, message)
        return LOST

    def _report(self, node: Node, message: str) -> None:
        self._stop_if_hopeless(node)
        self.problems.append(node.problem(message))

    def _stop_if_hopeless(self, node: Node) -> None:
        if len(self.problems) >= MOST_PROBLEMS:
            enough = f"That makes {MOST_PROBLEMS:,} mistakes, so the rest is unread. Mend these first."
            raise PackError([*self.problems, node.problem(enough)])


def _subject(place: Place) -> str:
    """
    >>> _subject(("monsters", "frog", "attacks", 0))
    'An entry of “attacks”'
    """
    name = next((step for step in reversed(place) if isinstance(step, str)), None)
    if name is None:
        return "This pack"
    return quote(name) if isinstance(place[-1], str) else f"An entry of {quote(name)}"


def _left_blank(node: Node, kind: types.Type) -> bool:
    """Whether an optional field keeps its default. `null` is a value to some types, and a word to text."""
    if not isinstance(node, ScalarNode) or not node.blank:
        return False
    return not node.text or not isinstance(bare(kind), types.UnionType | types.StrType)


def _has_shape(node: MapNode, kind: types.StructType) -> bool:
    required = {field.encode_name for field in kind.fields if field.required}
    return required <= node.pairs.keys() <= {field.encode_name for field in kind.fields}


def _is_read_by_others(kind: types.Type) -> bool:
    """Whether the fields beside it may be judged by it, as squares are by a map."""
    return not isinstance(kind, (types.BoolType, types.Metadata, *LISTS))


def _stand_in(kind: types.Type) -> Any:
    """Any value of this type, or LOST."""
    match kind := bare(kind):
        case types.StrType():
            return "?"
        case types.BoolType():
            return False
        case types.IntType() | types.FloatType():
            return 1 if kind.ge is None else kind.ge
        case types.LiteralType():
            return kind.values[0]
        case types.VarTupleType():
            return ()
        case types.DictType():
            return {}
        case types.StructType():
            values = {field.name: _stand_in(field.type) for field in kind.fields if field.required}
            with suppress(ValueError):
                return LOST if LOST in values.values() else kind.cls(**values)
    return LOST

"""A content type as plain data, from which the browser builds its editors."""

from typing import Any, Literal

from msgspec import NODEFAULT, Struct, to_builtins
from msgspec import inspect as types
from msgspec.structs import replace

from tabletale.engine.maker import Maker, Word
from tabletale.kit.words import capital
from tabletale.packs.scalars import wanted


class Shape(Struct, omit_defaults=True):
    kind: Literal[
        "text", "number", "flag", "choice", "picture", "link", "list", "row", "table", "entry", "either"
    ]
    parts: list["Shape"] = []
    """A list's item, a row's items, a table's key and value, or the members of an `either`."""
    name: str = ""
    """An entry's type, or the top-level key that a link names."""
    least: float | None = None
    most: float | None = None
    """Of a number, or of the length of anything else."""
    fraction: bool = False
    values: list[str | int] = []
    pattern: str = ""
    wanted: str = ""
    """The pattern in words."""
    file_only: bool = False


class EntryField(Struct):
    key: str
    shape: Shape
    word: Word
    required: bool
    default: Any


class EntryType(Struct):
    name: str
    word: Word
    fields: list[EntryField]
    tag: dict[str, str]
    """The field that tells it from the other members of an `either`, with its value."""


class Description(Struct):
    root: str
    entries: dict[str, EntryType]
    maker: Maker


def describe(root: type, maker: Maker) -> Description:
    describer = _Describer(maker)
    return Description(describer.shape(types.type_info(root)).name, describer.entries, maker)


class _Describer:
    def __init__(self, maker: Maker) -> None:
        self._words = maker.words
        self._names: dict[type, str] = {}
        self.entries: dict[str, EntryType] = {}

    def shape(self, kind: types.Type) -> Shape:
        match kind:
            case types.Metadata():
                return self._marked(kind)
            case types.UnionType():
                members = [self.shape(one) for one in kind.types if not isinstance(one, types.NoneType)]
                return members[0] if len(members) == 1 else Shape("either", parts=members)
            case types.StructType():
                return Shape("entry", name=self._entry(kind))
            case types.DictType():
                parts = [self.shape(kind.key_type), self.shape(kind.value_type)]
                return Shape("table", parts=parts, least=kind.min_length, most=kind.max_length)
            case types.CollectionType():
                return Shape(
                    "list", parts=[self.shape(kind.item_type)], least=kind.min_length, most=kind.max_length
                )
            case types.TupleType():
                return Shape("row", parts=[*map(self.shape, kind.item_types)])
        return _scalar(kind)

    def _marked(self, kind: types.Metadata) -> Shape:
        marks = kind.extra or {}
        if "names" in marks:
            return Shape("link", name=marks["names"])
        if marks.get("art"):
            return Shape("picture", file_only=marks.get("own", False))
        shape = self.shape(kind.type)
        shape.wanted = wanted(kind) if shape.pattern else ""
        return shape

    def _entry(self, kind: types.StructType) -> str:
        if kind.cls not in self._names:
            name = kind.cls.__name__
            name += str(len(self._names)) if name in self.entries else ""
            tag = {kind.tag_field: str(kind.tag)} if kind.tag_field else {}
            # Named first, for a struct may hold itself.
            self._names[kind.cls] = name
            entry = self.entries[name] = EntryType(name, self._word(name, [name]), [], tag)
            entry.fields += [self._field(kind.cls, field) for field in kind.fields]
        return self._names[kind.cls]

    def _field(self, owner: type, field: types.Field) -> EntryField:
        key = field.encode_name
        word = self._word(key, [*(f"{base.__name__}.{key}" for base in owner.__mro__), key])
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        written = None if field.required else to_builtins(default, str_keys=True)
        return EntryField(key, self.shape(field.type), word, field.required, written)

    def _word(self, name: str, keys: list[str]) -> Word:
        word = next((self._words[key] for key in keys if key in self._words), Word(front=name == "text"))
        spaced = "".join(f" {letter.lower()}" if letter.isupper() else letter for letter in name)
        return replace(word, label=word.label or capital(spaced.replace("_", " ").strip()))


def _scalar(kind: types.Type) -> Shape:
    match kind:
        case types.BoolType():
            return Shape("flag")
        case types.LiteralType():
            return Shape("choice", values=[value for value in kind.values if value is not None])
        case types.IntType() | types.FloatType():
            least = kind.ge if kind.gt is None else kind.gt + 1
            most = kind.le if kind.lt is None else kind.lt - 1
            return Shape("number", least=least, most=most, fraction=isinstance(kind, types.FloatType))
        case types.StrType():
            return Shape("text", least=kind.min_length, most=kind.max_length, pattern=kind.pattern or "")
    raise TypeError(f"A pack cannot hold {kind}")

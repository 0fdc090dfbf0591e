"""JSON Schemas for a pack's files, which give an editor completion.

The reader takes every value as text and lets the wanted type decide, while an editor guesses types from
the spelling. So a schema is as lenient as the reader: `007` is good text, and `"3"` a good number.
"""

import ast
import inspect
import json
import re
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from textwrap import dedent
from typing import Any, TypeAlias

from msgspec import inspect as types

from tabletale.engine.registry import games
from tabletale.packs.deck import PlainDecks
from tabletale.packs.files import YAML, Files, write_file
from tabletale.packs.folders import MANIFESTS, Manifest
from tabletale.packs.merging import REPLACE
from tabletale.packs.reader import NOTES

Schema: TypeAlias = dict[str, Any]

_FOLDER = ".schemas"
_MODELINE = b"# yaml-language-server: $schema="
_BLANK = {"type": "null"}
_NUMBER = {"type": "string", "pattern": r"^\s*[-+−]?[0-9.]+\s*$"}
_TRUTH = r"^\s*([Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])\s*$"
_GUESSES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False, "null": None}


def schemas() -> dict[str, Callable[[], Schema]]:
    """For a manifest, for a plain deck's other files, and for those of each game, by its id."""
    own = {name: partial(content_schema, game.content_type, game.box.name) for name, game in games().items()}
    return {"pack": _manifest, "deck": partial(content_schema, PlainDecks, "a plain deck"), **own}


def with_modelines(files: Files) -> Files:
    """Each YAML file begins by naming its schema."""

    def headed(name: str, body: bytes) -> bytes:
        if not name.lower().endswith(YAML) or body.startswith(_MODELINE):
            return body
        schema = f"{'../' * name.count('/')}{_FOLDER}/{'pack' if name in MANIFESTS else 'content'}.json\n"
        return _MODELINE + schema.encode() + body

    return {name: headed(name, body) for name, body in files.items()}


def schema_files(game: str | None) -> Files:
    """What those lines name. They lie in the pack's folder, so that an editor needs no server."""
    kinds = {"pack": "pack", "content": game or "deck"}
    known = {name: schemas()[kind] for name, kind in kinds.items() if kind in schemas()}
    return {f"{_FOLDER}/{name}.json": json.dumps(schema()).encode() for name, schema in known.items()}


def write_schemas(folder: Path, game: str | None) -> None:
    for name, body in schema_files(game).items():
        write_file(folder / name, body)


def _manifest() -> Schema:
    writer = _Writer()
    return writer.whole("A Tabletale pack.yaml", writer.struct(types.type_info(Manifest)))


def content_schema(content_type: Any, name: str) -> Schema:
    """For any one of a pack's files, which may hold any part of the whole."""
    writer = _Writer()
    part = writer.struct(types.type_info(content_type), pooled=2)
    part["type"] = ["object", "null"]
    part["properties"][REPLACE] = {
        "description": "Entries to put in the place of a used pack’s.",
        "$ref": "#",
    }
    return writer.whole(f"A file of a Tabletale pack for {name}", part)


class _Writer:
    def __init__(self) -> None:
        self._names: dict[type, str] = {}
        self._definitions: dict[str, Schema] = {}

    def whole(self, title: str, schema: Schema) -> Schema:
        head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": title}
        return head | schema | {"definitions": self._definitions}

    def struct(self, kind: types.Type, pooled: int = 0) -> Schema:
        """`pooled` is for how many levels other files may give what is missing here."""
        assert isinstance(kind, types.StructType)
        docstrings, properties = _docstrings(kind.cls), {}
        for field in kind.fields:
            schema = self._value(field.type, pooled=pooled > 1)
            if pooled > 1 or not field.required:
                schema = {"anyOf": [schema, _BLANK]}
            if note := docstrings.get(field.name):
                schema = {"description": note, "allOf": [schema]}
            properties[field.encode_name] = schema
        properties.setdefault(NOTES, {"description": "Whatever you like. The game never reads it."})
        required = [field.encode_name for field in kind.fields if field.required]
        if kind.tag_field:
            properties[kind.tag_field] = _choice((kind.tag,))
            required.append(kind.tag_field)
        schema = {"type": "object", "properties": properties, "additionalProperties": False}
        if truths := [_GUESSES[name] for name in properties if name in _GUESSES]:
            # To an editor that reads YAML 1.1, the key `on` is `true`.
            names = {"enum": [*properties, *truths, *map(json.dumps, truths)]}
            schema |= {"additionalProperties": True, "propertyNames": names}
            required = [name for name in required if name not in _GUESSES]
        return schema if pooled else schema | {"required": required}

    def _value(self, kind: types.Type, *, pooled: bool = False) -> Schema:
        match kind:
            case types.Metadata():
                return {"allOf": [self._value(kind.type, pooled=pooled)]} | _hint(kind)
            case types.UnionType():
                return {"anyOf": [self._value(member, pooled=pooled) for member in kind.types]}
            case types.StructType():
                return self.struct(kind, pooled=1) if pooled else self._reference(kind)
            case types.DictType():
                schema = {"type": "object", "additionalProperties": self._value(kind.value_type)}
                return schema | _given(minProperties=None if pooled else kind.min_length)
            case types.VarTupleType() | types.ListType():
                item, least = self._value(kind.item_type), None if pooled else kind.min_length
                many = {"type": "array", "items": item} | _given(minItems=least, maxItems=kind.max_length)
                return many if (least or 0) > 1 else {"anyOf": [many, item]}
            case types.TupleType():
                items = [self._value(item) for item in kind.item_types]
                return {"type": "array", "items": items, "minItems": len(items), "maxItems": len(items)}
        return _scalar(kind)

    def _reference(self, kind: types.StructType) -> Schema:
        if kind.cls not in self._names:
            name = kind.cls.__name__
            if name in self._names.values():
                name += str(len(self._names))
            # Named first, for a struct may hold itself.
            self._names[kind.cls] = name
            self._definitions[name] = self.struct(kind)
        return {"$ref": f"#/definitions/{self._names[kind.cls]}"}


def _scalar(kind: types.Type) -> Schema:
    match kind:
        case types.NoneType():
            return _BLANK
        case types.BoolType():
            return {"type": ["boolean", "string"], "pattern": _TRUTH}
        case types.LiteralType():
            return _choice(kind.values)
        case types.IntType() | types.FloatType():
            bounds = _given(
                minimum=kind.ge, maximum=kind.le, exclusiveMinimum=kind.gt, exclusiveMaximum=kind.lt
            )
            number = "integer" if isinstance(kind, types.IntType) else "number"
            return {"anyOf": [{"type": number} | bounds, _NUMBER]}
        case types.StrType():
            # An editor's patterns are JavaScript's, where these two mean something else.
            pattern = None if re.search(r"\\w|\(\?[a-zP]", kind.pattern or "") else kind.pattern
            limits = _given(pattern=pattern, minLength=kind.min_length, maxLength=kind.max_length)
            return {"type": ["string", "number", "boolean", "null"]} | limits
    raise TypeError(f"A pack cannot hold {kind}")


def _choice(values: tuple[Any, ...]) -> Schema:
    words = [str(value) for value in values]
    guessed = [_GUESSES[word.lower()] for word in words if word.lower() in _GUESSES]
    numbers = [int(word) for word in words if re.fullmatch(r"-?\d+", word)]
    return {"enum": list(dict.fromkeys([*words, *numbers])) + list(set(guessed))}


def _hint(kind: types.Metadata) -> Schema:
    names = (kind.extra or {}).get("names")
    said = (kind.extra_json_schema or {}).get("description")
    return _given(description=said or (names and f"The name of one of the pack’s {names}."))


def _given(**keywords: Any) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}


@cache
def _docstrings(cls: type) -> dict[str, str]:
    """The docstring under each field, which Python does not keep."""
    try:
        [definition] = ast.parse(dedent(inspect.getsource(cls))).body
    except (OSError, TypeError, SyntaxError):
        return {}
    assert isinstance(definition, ast.ClassDef)
    notes = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(note))):
                notes[name] = " ".join(note.split())
    return notes

"""The pictures and links within a piece of content, which its types mark."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import Struct, structs
from msgspec import inspect as types

EntryT = TypeVar("EntryT", bound=Struct)
Change = Callable[[str, Mapping[str, Any]], str]
"""Is given a text and its marks, `art` or `names`, and gives the text to take its place."""


def with_marked(entry: EntryT, change: Change) -> EntryT:
    """
    >>> from tabletale.engine.content import Entry, Picture
    >>> class Pond(Entry, frozen=True):
    ...     name: str
    ...     props: tuple[Picture, ...]
    >>> with_marked(Pond("Still", ("🐸",)), lambda text, marks: text * 2)
    Pond(name='Still', props=('🐸🐸',))
    """
    changed = {
        field.name: _changed(getattr(entry, field.name), field.type, change) for field in _fields(type(entry))
    }
    return structs.replace(entry, **changed)


@cache
def _fields(kind: type[Struct]) -> tuple[types.Field, ...]:
    return cast(types.StructType, types.type_info(kind)).fields


def _changed(value: Any, kind: types.Type, change: Change) -> Any:
    match kind, value:
        case _, Struct():
            return with_marked(value, change)
        case types.Metadata(extra=dict(marks)), str() if value and marks.keys() & {"art", "names"}:
            return change(value, marks)
        case types.Metadata(type=inner), _:
            return _changed(value, inner, change)
        case types.UnionType(types=members), _:
            tried = (_changed(value, member, change) for member in members)
            return next((one for one in tried if one != value), value)
        case types.CollectionType(item_type=item), tuple():
            return tuple(_changed(one, item, change) for one in value)
        case types.DictType(key_type=keys, value_type=values), dict():
            return {_changed(key, keys, change): _changed(one, values, change) for key, one in value.items()}
    return value

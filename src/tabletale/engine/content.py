"""The words in which a game describes its packs, so that one reader can load and check them all.

A pack type is a tree of `Entry` structs. Its top-level fields are the top-level keys of the YAML files.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import Meta, Struct, structs

T = TypeVar("T")


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something that a designer writes."""


def names(kind: str) -> Meta:
    """Marks a string as a key of the pack's top-level mapping `kind`: `Annotated[str, names("items")]`."""
    return Meta(extra={"names": kind})


Picture: TypeAlias = Annotated[str, Meta(extra={"art": True})]
"""An emoji that the art has, `box:GAME/NAME`, or a file in the pack, which is loaded as `pack:PACK/PATH`."""

PictureFile: TypeAlias = Annotated[str, Meta(extra={"art": True, "own": True})]
"""A file in the pack, where an emoji would not do: a map's ground."""

Words: TypeAlias = Annotated[str, Meta(min_length=1)]

Place: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value: `("sections", "bridge", "monsters", 0, "at")`."""


class Fix(Struct, frozen=True):
    """One tap in the Maker. It puts `value` at `place`, or with none takes out what is there.
    At a position in a list, the value is added to the end."""

    label: str
    place: Place
    value: Any = None


class Flaw(Struct, frozen=True):
    """Something wrong with a pack that its types alone do not show. The reader finds the file and line."""

    place: Place
    message: str
    warning: bool = False
    fix: Fix | None = None


def find_all(kind: type[T], value: Any, place: Place = ()) -> Iterator[tuple[Place, T]]:
    """Every value of one type in a part of a pack, however deep, with its place.

    >>> list(find_all(str, {"frog": ("hop", 3)}, ("monsters",)))
    [(('monsters', 'frog', 0), 'hop')]
    """
    if isinstance(value, kind):
        yield place, value
    children: Iterable[tuple[str | int, Any]] = ()
    if isinstance(value, Struct):
        children = zip(value.__struct_encode_fields__, structs.astuple(value), strict=True)
    elif isinstance(value, dict):
        children = value.items()
    elif isinstance(value, tuple | list):
        children = enumerate(value)
    for key, child in children:
        yield from find_all(kind, child, (*place, key))

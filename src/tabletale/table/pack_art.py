"""Which of its packs' pictures a seat may fetch: those that it has been shown, and no others."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from tabletale.engine.widgets import Art

ART_KEYS = frozenset({"art", "backdrop", "gallery", "picture", "pictures"})
"""The fields that hold art. A hero may be named after a secret picture, so other text does not count."""


def shows(shown: object, art: Art) -> bool:
    """Whether this art is anywhere in an update or a log."""
    return art in _art_in(to_builtins(shown), "")


def _art_in(value: Any, key: str) -> Iterator[Art]:
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _art_in(part, name)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _art_in(part, key)
    elif key in ART_KEYS:
        yield value

"""Which pictures a seat may fetch: uploads that are not replaced, and a pack's that it has been shown."""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from tabletale.engine.widgets import Art
from tabletale.packs import pictures
from tabletale.table.errors import NotFoundError
from tabletale.table.moment import Caller
from tabletale.table.table import Table

ART_KEYS = frozenset({"art", "backdrop", "bubble", "gallery", "picture", "pictures", "status", "upright"})
"""The fields that hold art. A hero may be named after a secret picture, so other text does not count."""


def fetch_art(table: Table, caller: Caller, art: Art) -> tuple[bytes, str]:
    """A picture that this seat may see, and its media type. A secret one is reported as not found."""
    moment = table.moment
    if art.startswith("picture:"):
        if caller.host or not table.campaign.is_replaced(art):
            return table.campaign.picture(art), "image/webp"
    elif art.startswith("scene:"):
        svg = moment.game.draw(moment.state, caller.seat, art.removeprefix("scene:"))
        if svg is not None and (not pictures.names_a_picture(svg) or _has_seen(table, caller, art)):
            return pictures.inline(svg, table.pack_picture).encode(), "image/svg+xml"
    elif (file := pictures.file_of(art)) and _has_seen(table, caller, art):
        data = table.pack_picture(file)
        if kind := pictures.media_type(data):
            return data, kind
    raise NotFoundError("This table has no such picture.")


def _has_seen(table: Table, caller: Caller, art: Art) -> bool:
    return shows(table.update(caller), art) or shows(table.story(caller), art)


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

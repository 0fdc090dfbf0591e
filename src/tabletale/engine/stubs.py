"""Parts of a view or a menu that are dear to build: a leaflet, a drawer, a tray, where a piece can go.

A device can ask for these as stubs, and name each one as it is picked. For everyone else they are whole.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Final, TypeAlias

from msgspec.structs import replace

from tabletale.engine.offers import Option, PointField, Verb
from tabletale.engine.widgets import AnyWidget, Art, Card, Leaflet, Point

Looking: TypeAlias = frozenset[str] | None
"""The names of the parts that a device is looking at. None is all of them."""

NOTHING: Final[frozenset[str]] = frozenset()
DRAWERS: Final = "drawers"
LEAFLETS: Final = "leaflets"

_looking: ContextVar[Looking] = ContextVar("looking", default=None)


@contextmanager
def looking_at(names: Looking) -> Iterator[None]:
    outside = _looking.set(names)
    try:
        yield
    finally:
        _looking.reset(outside)


def looked_at(name: str) -> bool:
    """Not for use inside a `shared` builder, whose result other devices get too."""
    names = _looking.get()
    return names is None or name in names


def leaflet(title: str, art: Art, widgets: Callable[..., list[AnyWidget]], *arguments: Any) -> Leaflet:
    """
    >>> with looking_at(NOTHING):
    ...     leaflet("Journal", "📓", lambda: 1 / 0)
    Leaflet(title='Journal', art='📓', widgets=[])
    """
    return Leaflet(title, art, widgets(*arguments) if looked_at(LEAFLETS) else [])


def tray(verb: Verb, cards: Callable[..., list[Card]], *arguments: Any) -> Verb:
    """The verb with its cards. Actions whose offers are all on those cards say so with `tray`."""
    return (
        replace(verb, cards=cards(*arguments)) if looked_at(verb.id) else replace(verb, cards=[], stub=True)
    )


def point_field(
    name: str,
    field: PointField,
    region: Callable[[], Sequence[str | list[Point]]],
    places: Iterable[Option],
) -> PointField:
    """The field with its region and its places, which are best given as a generator."""
    return replace(field, region=region(), places=[*places]) if looked_at(name) else replace(field, stub=name)

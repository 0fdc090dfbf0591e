"""The map editor's terrain and brushes, which a game draws from a sketch of a map that is being changed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from msgspec import ValidationError
from msgspec.structs import replace

from tabletale.engine.maker_map import Brush, MapMaker
from tabletale.engine.registry import games
from tabletale.packs import pictures
from tabletale.packs.folders import LARGEST_FILE
from tabletale.table.errors import MalformedError, NotFoundError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route


def draw_terrain(call: ApiCall) -> Json:
    with _sketching(call) as (maps, sketch):
        return {"svg": _with_pictures(call, maps.draw(sketch))}


def list_brushes(call: ApiCall) -> list[Brush]:
    with _sketching(call) as (maps, sketch):
        return [replace(one, swatch=_with_pictures(call, one.swatch)) for one in maps.brushes(sketch)]


@contextmanager
def _sketching(call: ApiCall) -> Iterator[tuple[MapMaker, dict[str, Any]]]:
    """The game is named in the path, since reading the pack to learn it would hold up every stroke."""
    game = games().get(call.path("game"))
    maps = game and game.maker().map
    if not isinstance(maps, MapMaker):
        raise NotFoundError("That game has no maps to paint.")
    try:
        yield maps, call.json(dict[str, Any])
    except ValidationError as error:
        raise MalformedError(f"That map cannot be drawn. {error}.") from error


def _with_pictures(call: ApiCall, svg: str) -> str:
    def read(name: str) -> bytes | None:
        with suppress(NotFoundError):
            return call.services.workshop.picture(call.path("pack"), f"pack:{name}")[0]
        return None

    return pictures.inline(svg, read)


_MAPS = "/api/workshop/packs/{pack}/maps/{game}"
ROUTES = [
    route("POST", f"{_MAPS}/terrain", draw_terrain, guard=host_only, largest=LARGEST_FILE),
    route("POST", f"{_MAPS}/brushes", list_brushes, guard=host_only, largest=LARGEST_FILE),
]

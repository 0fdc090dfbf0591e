"""What a game makes of a map, a page or a module that is being edited, in the Workshop or at a table.

A pack's game is named in the path, since reading the pack to learn it would hold up every stroke.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import ValidationError
from msgspec.structs import replace
from starlette.responses import Response

from tabletale.engine.maker_graph import Book
from tabletale.engine.maker_map import Brush, MapMaker
from tabletale.engine.maker_notation import DummyRun, Notation
from tabletale.engine.registry import games
from tabletale.engine.seats import GM
from tabletale.packs import pictures
from tabletale.packs.folders import LARGEST_FILE
from tabletale.table.errors import MalformedError, NotAllowedError, NotFoundError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, host_only, route

T = TypeVar("T")


def draw_terrain(call: ApiCall) -> Json:
    return {"svg": _with_pictures(call, _given_sketch(call, _part(call, MapMaker).draw))}


def list_brushes(call: ApiCall) -> list[Brush]:
    brushes = _given_sketch(call, _part(call, MapMaker).brushes)
    return [replace(one, swatch=_with_pictures(call, one.swatch)) for one in brushes]


def try_on_dummy(call: ApiCall) -> DummyRun:
    return _given_sketch(call, _part(call, Notation).try_on_dummy)


def draw_page(call: ApiCall) -> Response:
    return Response(_with_pictures(call, _page(call)), media_type="image/svg+xml")


def list_spots(call: ApiCall) -> list[tuple[int, int, int]]:
    _page(call)
    return _part(call, Book).spots(call.path("key"))


def _page(call: ApiCall) -> str:
    if (svg := _part(call, Book).draw(call.path("key"))) is None:
        raise NotFoundError("There is no such picture of a page.")
    return svg


def _part(call: ApiCall, kind: type[T]) -> T:
    at_table = "table" in call.request.path_params
    if game := call.table().moment.game if at_table else games().get(call.path("game")):
        maker = game.maker()
        for part in (maker.map, maker.graph, maker.notation):
            if isinstance(part, kind):
                return part
    raise NotFoundError("That game has nothing of this kind to edit.")


def _given_sketch(call: ApiCall, use: Callable[[dict[str, Any]], T]) -> T:
    try:
        return use(call.json(dict[str, Any]))
    except ValidationError as error:
        raise MalformedError(f"That sketch cannot be read. {error}.") from error


def _with_pictures(call: ApiCall, svg: str) -> str:
    def read(name: str) -> bytes | None:
        with suppress(NotFoundError):
            if pack := call.request.path_params.get("pack"):
                return call.services.workshop.picture(pack, f"pack:{name}")[0]
        return None

    return pictures.inline(svg, read)


def _game_master_only(call: ApiCall) -> None:
    if call.seated(GM)[1].seat != GM:
        raise NotAllowedError("Only the game master can invent things.")


_PACK = "/api/workshop/packs/{pack}/sketches/{game}"
_TABLE = "/api/tables/{table}/sketches"
_OF_A_SKETCH = {"terrain": draw_terrain, "brushes": list_brushes, "dummy": try_on_dummy}
ROUTES = [
    route("GET", f"{_PACK}/pages/{{key:path}}", draw_page, guard=host_only),
    route("GET", f"{_PACK}/spots/{{key:path}}", list_spots, guard=host_only),
    *(
        route("POST", f"{_PACK}/{name}", handler, guard=host_only, largest=LARGEST_FILE)
        for name, handler in _OF_A_SKETCH.items()
    ),
    *(
        route("POST", f"{_TABLE}/{name}", handler, guard=_game_master_only)
        for name, handler in _OF_A_SKETCH.items()
    ),
]

"""What anyone may fetch: the pages, the games' boxes and rules, art and fonts."""

import gzip
from functools import cache

from msgspec import structs, to_builtins
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tabletale import assets, packs
from tabletale.assets.fonts import without_other_scripts
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import UnknownGameError, find_game, games
from tabletale.packs.installed import Cover
from tabletale.packs.schema import schemas
from tabletale.table.errors import NotFoundError
from tabletale.table.wire import Json
from tabletale.web import static_files
from tabletale.web.calls import ApiCall, rate_limited, route
from tabletale.web.rulebook import sections

_KEEP_A_WEEK = {"cache-control": "public, max-age=604800"}


def health(_call: ApiCall) -> Json:
    return {"ready": True}


def list_games(call: ApiCall) -> list[Json]:
    own = call.services.workshop.covers()
    return [_box(game, [*map(Cover.of, packs.adventures(game)), *own[key]]) for key, game in games().items()]


def schema(call: ApiCall) -> Json:
    if call.path("name") not in schemas():
        raise NotFoundError(f"There is no such schema. Choose from: {', '.join(schemas())}.")
    return schemas()[call.path("name")]()


def rules(call: ApiCall) -> Json:
    return {"sections": sections((_game(call).folder / "rules.md").read_text(encoding="utf-8"))}


def box_art(call: ApiCall) -> Response:
    return _svg(_game(call).box_art(call.path("name")))


def emoji(call: ApiCall) -> Response:
    return _svg(assets.emoji_svg_by_code(call.path("points")))


def list_emoji(call: ApiCall) -> list[tuple[str, str]]:
    from tabletale.assets.emoji import catalogue

    return catalogue()


def font(call: ApiCall) -> Response:
    body, compressed = _font(call.path("name"))
    if "gzip" not in call.request.headers.get("accept-encoding", ""):
        return Response(body, headers=_KEEP_A_WEEK, media_type="font/ttf")
    headers = _KEEP_A_WEEK | {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Response(compressed, headers=headers, media_type="font/ttf")


@cache
def _font(name: str) -> tuple[bytes, bytes]:
    """Fonts are large and few, so each is cut down and compressed once rather than for every device."""
    file = assets.font(name.removesuffix("-latin"))
    if file is None:
        raise NotFoundError("There is no such font.")
    body = without_other_scripts(file) if name.endswith("-latin") else file.read_bytes()
    return body, gzip.compress(body, compresslevel=6)


def _box(game: type[AnyGame], adventures: list[Cover]) -> Json:
    box: Json = to_builtins(game.box)
    defaults = to_builtins(structs.asdict(game.settings_type()))
    box["settings"] = [field | {"default": defaults[field["key"]]} for field in box["settings"]]
    box["adventures"] = adventures
    return box


def _game(call: ApiCall) -> type[AnyGame]:
    try:
        return find_game(call.path("game"))
    except UnknownGameError as error:
        raise NotFoundError(str(error)) from error


def _svg(svg: str | bytes | None) -> Response:
    if svg is None:
        raise NotFoundError("There is no such picture.")
    return Response(svg, headers=_KEEP_A_WEEK, media_type="image/svg+xml")


def page(path: str, name: str, script: str = "") -> Route:
    """`script` is for a page that several routes share."""

    def serve(_call: ApiCall) -> Response:
        return Response(static_files.look_again().page(name).format(script=script), media_type="text/html")

    return route("GET", path, serve)


FOR_GUESTS: list[BaseRoute] = [
    route("GET", "/api/games", list_games, guard=rate_limited),
    route("GET", "/api/games/{game}/rules", rules, guard=rate_limited),
    route("GET", "/api/games/{game}/art/{name}.svg", box_art),
    route("GET", "/api/emoji", list_emoji, guard=rate_limited),
    route("GET", "/art/{points}.svg", emoji),
    route("GET", "/fonts/{name}.ttf", font),
    page("/join", "guest.html", "lobby/join.js"),
    page("/table/{table}", "table.html"),
    Route("/static/{path:path}", static_files.serve_file),
]
ROUTES = [
    route("GET", "/healthz", health),
    route("GET", "/api/schemas/{name}.json", schema, guard=rate_limited),
    page("/", "lobby.html"),
    page("/workshop", "workshop.html"),
    page("/gallery", "gallery.html"),
    *FOR_GUESTS,
]

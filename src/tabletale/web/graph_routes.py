"""The pictures of a book's pages, for the Maker."""

from contextlib import suppress

from starlette.responses import Response

from tabletale.engine.maker_graph import Book
from tabletale.engine.registry import games
from tabletale.packs import pictures
from tabletale.table.errors import NotFoundError
from tabletale.web.calls import ApiCall, host_only, route


def draw_page(call: ApiCall) -> Response:
    """The game is named in the path, since reading the pack to learn it would hold up every picture."""

    def read(name: str) -> bytes | None:
        with suppress(NotFoundError):
            return call.services.workshop.picture(call.path("pack"), f"pack:{name}")[0]
        return None

    game = games().get(call.path("game"))
    book = game and game.maker().graph
    svg = book.draw(call.path("key")) if isinstance(book, Book) else None
    if svg is None:
        raise NotFoundError("There is no such picture of a page.")
    return Response(pictures.inline(svg, read), media_type="image/svg+xml")


ROUTES = [route("GET", "/api/workshop/packs/{pack}/pages/{game}/{key:path}", draw_page, guard=host_only)]

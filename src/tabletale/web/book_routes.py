"""Our book, as a seat or the shared screen saw the game."""

from msgspec import Struct
from starlette.responses import Response

from tabletale.engine.picture_book import PictureBook, Spread
from tabletale.engine.seats import SCREEN
from tabletale.engine.widgets import Art
from tabletale.press.runs import PAPER_SIZES, PrintError
from tabletale.table import book
from tabletale.table.errors import IllegalError, NotAllowedError
from tabletale.table.wire import Json
from tabletale.web.calls import ApiCall, route
from tabletale.web.downloads import download


class Star(Struct):
    line: int
    on: bool = True


def _make(call: ApiCall) -> tuple[PictureBook, dict[Art, bytes], int]:
    table, caller = call.seated(host_seat=SCREEN)
    lobby, query = call.services.lobby, call.request.query_params
    call.services.books.spend(table.campaign.id)
    listings = lobby.store.tables.listings(table.campaign.id)
    wanted = [
        one
        for one in listings
        if call.choice("whole", "table", "campaign") == "campaign" or one.id == table.id
    ]
    maker = book.BookMaker([lobby.table(one.id) for one in wanted], caller)
    made = maker.make(wanted[-1].updated_ms, query.get("title", ""), query.get("without", "").split(","))
    return made, maker.pictures, len(listings)


def outline(call: ApiCall) -> Json:
    made, _, tables = _make(call)
    pages = [{"id": one.id, "title": one.title, "art": _thumbnail(one)} for one in made.spreads]
    return {"title": made.title, "pages": pages, "tables": tables}


def pdf(call: ApiCall) -> Response:
    from tabletale.press.picture_book import book_pdf

    fold = call.choice("fold", "", *PAPER_SIZES)
    made, pictures, _ = _make(call)
    try:
        return download(book_pdf(made, pictures, fold), made.title, "pdf", "application/pdf")
    except PrintError as error:
        raise IllegalError(str(error)) from error


def html(call: ApiCall) -> Response:
    from tabletale.press.picture_book_html import book_html

    made, pictures, _ = _make(call)
    return download(book_html(made, pictures), made.title, "html", "text/html")


def star(call: ApiCall) -> Json:
    table, caller = call.seated()
    if caller.seat == SCREEN:
        raise NotAllowedError("The shared screen only watches. Take a seat to star a moment.")
    wanted = call.json(Star)
    book.star(table, caller, wanted.line, on=wanted.on)
    return {}


ROUTES = [
    route("GET", "/api/tables/{table}/book", outline),
    route("GET", "/api/tables/{table}/book.pdf", pdf),
    route("GET", "/api/tables/{table}/book.html", html),
    route("POST", "/api/tables/{table}/stars", star),
]


def _thumbnail(spread: Spread) -> Art:
    """An emoji for a page: whoever was met there, if anyone was."""
    met = [cutout.art for cutout in spread.scene if cutout.ring == 0]
    return next((art for art in [*met, spread.art] if ":" not in art), "📖")

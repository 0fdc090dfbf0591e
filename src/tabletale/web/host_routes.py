"""What only the host can do."""

from functools import partial

from anyio import from_thread
from msgspec import Struct
from starlette.responses import Response

from tabletale.engine.seats import GM, SCREEN
from tabletale.press.runs import PAPER_SIZES, PrintError
from tabletale.table import seating, transfer
from tabletale.table.errors import IllegalError, NotFoundError, StaleError
from tabletale.table.heroes import party_at
from tabletale.table.wire import Json, NewTable, Relabel, TableCard, TableQuery
from tabletale.web.calls import ApiCall, host_only, route
from tabletale.web.downloads import download

MOST_TABLES = 10_000
"""Not counting those that are archived."""


class Switch(Struct):
    on: bool
    address: str | None = None
    """The one that links and QR codes should use."""


# This computer


def status(call: ApiCall) -> Json:
    lan = call.services.lan
    optional = {"adapters": lan.adapters, "problem": lan.problem}
    return {
        "lan": {
            "on": bool(lan.urls),
            "urls": lan.urls,
            **{key: value for key, value in optional.items() if value},
        },
        "paired": call.services.lobby.host.paired,
    }


def switch_lan(call: ApiCall) -> Json:
    switch = call.json(Switch)
    from_thread.run(call.services.lan.switch, switch.on, switch.address)
    return status(call)


def offer_pairing(call: ApiCall) -> Json:
    return _invitation(call, "pair", call.services.lobby.host.offer_pairing())


def forget_phones(call: ApiCall) -> Json:
    call.services.lobby.host.forget_phones()
    return status(call)


# Tables


def list_tables(call: ApiCall) -> list[TableCard]:
    query = call.query(TableQuery)
    return call.services.lobby.cards(query.matches, query.offset, query.limit)


def create_table(call: ApiCall) -> Json:
    _check_room(call)
    table = call.services.lobby.create_table(call.json(NewTable))
    # Players first, so that the first seat is p1 whoever runs the game.
    seats = sorted(table.moment.people, key=lambda seat: seat == GM)
    tokens = table.campaign.passes.issue([*seats, SCREEN])
    page = f"{call.services.public_url or _own_address(call)}/table/{table.id}"
    return {
        "id": table.id,
        "campaign": table.campaign.id,
        "seats": [
            {
                "id": seat,
                "role": "gm" if seat == GM else "player",
                "token": tokens[seat],
                "url": f"{page}#token={tokens[seat]}",
            }
            for seat in seats
        ],
        "screen_token": tokens[SCREEN],
        "screen_url": f"{page}#token={tokens[SCREEN]}",
    }


def relabel(call: ApiCall) -> Json:
    call.services.lobby.relabel(call.path("table"), call.json(Relabel))
    return {}


def export(call: ApiCall) -> Response:
    whole_campaign = call.choice("whole", "campaign", "table") == "campaign"
    file = transfer.export_tables(call.services.lobby, call.path("table"), whole_campaign=whole_campaign)
    return download(file, call.table().name, "tabletale", "application/zip")


def print_heroes(call: ApiCall) -> Response:
    from tabletale.press.document import Document
    from tabletale.press.printing import print_document

    paper = call.choice("paper", *PAPER_SIZES)
    party = party_at(call.table())
    try:
        printed = print_document(
            Document.of_heroes(party.name, party.game, party.heroes, party.pictures), paper
        )
    except PrintError as error:
        raise IllegalError(str(error)) from error
    return download(printed.pdf, f"{party.name} heroes", "pdf", "application/pdf")


def import_file(call: ApiCall) -> Json:
    _check_room(call)
    return {"tables": transfer.import_tables(call.services.lobby, call.body)}


def _check_room(call: ApiCall) -> None:
    if call.services.lobby.store.tables.count_unarchived() >= MOST_TABLES:
        raise StaleError(f"There are {MOST_TABLES:,} tables here already. Archive some to make room.")


# Guests


def invite(call: ApiCall) -> Json:
    return _invitation(call, "code", call.table().campaign.code())


def invite_afresh(call: ApiCall) -> Json:
    return _invitation(call, "code", call.table().campaign.change_code())


def add_latecomer(call: ApiCall) -> Json:
    return {"seat": seating.add_latecomer(call.table())}


def remove_latecomer(call: ApiCall) -> Json:
    seating.remove_latecomer(call.table(), call.path("seat"))
    return {}


def free_seat(call: ApiCall) -> Json:
    table, seat = call.table(), call.path("seat")
    if seat not in (*table.moment.people, SCREEN):
        raise NotFoundError("There is no such seat at this table.")
    seating.free_seat(table, seat)
    return {}


def _invitation(call: ApiCall, kind: str, code: str) -> Json:
    # Slow to import, and a lobby can be shown without it.
    import segno

    shared = call.services.public_url or next(iter(call.services.lan.urls), None)
    url = f"{shared or _own_address(call)}/join#{kind}={code}"
    qr = segno.make_qr(url, error="m").svg_data_uri(scale=8, light="#fff")
    return {"code": code, "url": url, "qr": qr, "lan": shared is not None}


def _own_address(call: ApiCall) -> str:
    return str(call.request.base_url).rstrip("/")


_host_route = partial(route, guard=host_only)

ROUTES = [
    _host_route("GET", "/api/host", status),
    _host_route("PUT", "/api/host/lan", switch_lan),
    _host_route("POST", "/api/host/pairing", offer_pairing),
    _host_route("DELETE", "/api/host/pairing", forget_phones),
    _host_route("GET", "/api/tables", list_tables),
    _host_route("POST", "/api/tables", create_table),
    _host_route("PATCH", "/api/tables/{table}", relabel),
    _host_route("GET", "/api/tables/{table}/export", export),
    _host_route("GET", "/api/tables/{table}/heroes.pdf", print_heroes),
    _host_route("POST", "/api/import", import_file, largest=transfer.LARGEST_EXPORT),
    _host_route("GET", "/api/tables/{table}/invite", invite),
    _host_route("POST", "/api/tables/{table}/invite", invite_afresh),
    _host_route("POST", "/api/tables/{table}/seats", add_latecomer),
    _host_route("DELETE", "/api/tables/{table}/seats/{seat}", free_seat),
    _host_route("DELETE", "/api/tables/{table}/players/{seat}", remove_latecomer),
]

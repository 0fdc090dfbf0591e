"""What a short code opens."""

from contextlib import AbstractContextManager

from msgspec import Struct

from tabletale.engine.seats import Seat
from tabletale.table import joining
from tabletale.table.errors import NotFoundError
from tabletale.table.table import Table
from tabletale.table.wire import Json, Seated, Welcome
from tabletale.web.calls import Call, metered, route


class Code(Struct):
    code: str


class Claim(Code):
    seat: Seat
    token: str | None = None


def join(call: Call) -> Welcome:
    return joining.welcome(_table(call, call.json(Code).code))


def take_seat(call: Call) -> Seated:
    claim = call.json(Claim)
    table = _table(call, claim.code)
    call.site.seatings.spend(table.campaign.id)
    return joining.take_seat(table, claim.seat, claim.token)


def pair(call: Call) -> Json:
    with _guess(call):
        return {"key": call.site.lobby.host.pair(call.json(Code).code)}


def _table(call: Call, code: str) -> Table:
    with _guess(call):
        return joining.table_with_code(call.site.lobby, code)


def _guess(call: Call) -> AbstractContextManager[None]:
    return call.site.wrong_codes.spend_on(NotFoundError, call.address)


ROUTES = [
    route("POST", "/api/join", join, guard=metered),
    route("POST", "/api/join/seat", take_seat, guard=metered),
    route("POST", "/api/pair", pair, guard=metered),
]

"""What a short code opens."""

from contextlib import AbstractContextManager
from http import HTTPStatus

from msgspec import Struct
from starlette.responses import Response

from tabletale.engine.seats import Seat
from tabletale.table import joining
from tabletale.table.errors import NotFoundError
from tabletale.table.table import Table
from tabletale.table.wire import Json, Welcome
from tabletale.web.calls import ApiCall, rate_limited, route
from tabletale.web.errors import as_json


class Code(Struct):
    code: str


class Visit(Code):
    token: str | None = None


class Claim(Code):
    seat: Seat
    token: str | None = None


def join(call: ApiCall) -> Welcome:
    visit = call.json(Visit)
    return joining.welcome(table_with_code(call, visit.code), visit.token)


def take_seat(call: ApiCall) -> Response:
    claim = call.json(Claim)
    table = table_with_code(call, claim.code)
    call.services.seatings.spend(table.campaign.id)
    seated = joining.take_seat(table, claim.seat, claim.token)
    return as_json(seated, HTTPStatus.ACCEPTED if seated.waiting else HTTPStatus.OK)


def withdraw_requests(call: ApiCall) -> Json:
    visit = call.json(Visit)
    joining.withdraw_requests(table_with_code(call, visit.code), visit.token or "")
    return {}


def pair(call: ApiCall) -> Json:
    with _guess(call):
        return {"key": call.services.lobby.host.pair(call.json(Code).code)}


def table_with_code(call: ApiCall, code: str) -> Table:
    with _guess(call):
        return joining.table_with_code(call.services.lobby, code)


def _guess(call: ApiCall) -> AbstractContextManager[None]:
    return call.services.wrong_codes.spend_on(NotFoundError, call.address)


JOINING = [
    route("POST", "/api/join", join, guard=rate_limited),
    route("POST", "/api/join/seat", take_seat, guard=rate_limited),
    route("POST", "/api/join/withdraw", withdraw_requests, guard=rate_limited),
]
ROUTES = [*JOINING, route("POST", "/api/pair", pair, guard=rate_limited)]

"""Someone far away: the host's switch for the door, and the smaller site that answers at it."""

from dataclasses import replace
from functools import partial

from anyio import from_thread
from msgspec import Struct
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from tabletale.kit.words import check_name
from tabletale.table.errors import MalformedError
from tabletale.table.wire import Json
from tabletale.web import guest_routes, public_routes, seat_routes
from tabletale.web.calls import ApiCall, Services, host_only, rate_limited, route
from tabletale.web.errors import as_json, error_response
from tabletale.web.rates import STRANGERS, WRONG_CODES, RateLimiter
from tabletale.web.remote_access import RemoteAccess, tunnel_address
from tabletale.web.security import SecurityMiddleware
from tabletale.web.sockets import serve_socket

COOKIE = "tabletale-guest"
_KNOCK = "/api/knock"
_NOT_LET_IN = "The host has not let this device in. Open the link that they sent you."


class Switch(Struct, forbid_unknown_fields=True):
    on: bool
    address: str = ""
    """As the tunnel printed it."""


class Knock(guest_routes.Code):
    name: str


class Answer(Struct):
    allow: bool


# The host's side


def status(call: ApiCall) -> Json:
    door = call.services.remote
    guests = [guest for guest in list(door.guests.values()) if guest.status != "refused"]
    return {"on": door.on, "port": door.port, "address": door.address, "guests": guests}


def switch(call: ApiCall) -> Json:
    wanted, door = call.json(Switch), call.services.remote
    if wanted.on:
        address = tunnel_address(wanted.address) if wanted.address else door.address
        from_thread.run(door.open, build_door_app(call.services, address), address)
    else:
        from_thread.run(door.close)
    return status(call)


def answer(call: ApiCall) -> Json:
    call.services.remote.answer(call.path("guest"), allow=call.json(Answer).allow)
    return status(call)


_host_route = partial(route, guard=host_only)
ROUTES = [
    _host_route("GET", "/api/host/remote", status),
    _host_route("PUT", "/api/host/remote", switch),
    _host_route("POST", "/api/host/remote/guests/{guest}", answer),
]


# The guest's side


def knock(call: ApiCall) -> Response:
    sent = call.json(Knock)
    table = guest_routes.table_with_code(call, sent.code)
    if refusal := check_name(sent.name):
        raise MalformedError(refusal.reason)
    call.services.seatings.spend(table.campaign.id)
    response = as_json({"status": "waiting"})
    cookie, secure = call.services.remote.knock(sent.name.strip()), call.request.url.scheme == "https"
    response.set_cookie(COOKIE, cookie, httponly=True, secure=secure, samesite="strict")
    table.campaign.presence.tell(table.id, {"type": "knock"})
    return response


def own_status(call: ApiCall) -> Json:
    guest = call.services.remote.guest(call.request.cookies.get(COOKIE, ""))
    return {"status": guest and guest.status}


def build_door_app(services: Services, address: str | None) -> Starlette:
    """Routes are let in by name, so that a new one of the host's can never answer here."""
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{table}/socket", serve_socket),
            route("POST", _KNOCK, knock, guard=rate_limited),
            route("GET", _KNOCK, own_status, guard=rate_limited),
            public_routes.page("/", "guest.html", "lobby/knock.js"),
            *seat_routes.ROUTES,
            *guest_routes.JOINING,
            *public_routes.FOR_GUESTS,
        ],
        middleware=[
            Middleware(SecurityMiddleware, address),
            Middleware(AdmissionMiddleware, services.remote),
            Middleware(GZipMiddleware, compresslevel=5),
        ],
        exception_handlers={HTTPException: error_response},
    )
    # Limiters of its own, so that nothing done here can shut out the household.
    limiters = {"wrong_codes": RateLimiter(WRONG_CODES), "strangers": RateLimiter(STRANGERS)}
    app.state.services = replace(services, guests_only=True, **limiters)  # type: ignore[arg-type]
    return app


class AdmissionMiddleware:
    """Until the host lets a guest in, they get the pages and nothing of any table."""

    def __init__(self, app: ASGIApp, door: RemoteAccess) -> None:
        self._app, self._door = app, door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        cookie = HTTPConnection(scope).cookies.get(COOKIE, "")

        def let_in() -> bool:
            guest = self._door.guest(cookie)
            return guest is not None and guest.status == "allowed"

        async def send_while_let_in(message: Message) -> None:
            """A socket that is open already ends as soon as its guest is sent away."""
            await send(message if let_in() else {"type": "websocket.close", "code": 1008})

        async def receive_while_let_in() -> Message:
            message = await receive()
            return message if let_in() else {"type": "websocket.disconnect", "code": 1008}

        if scope["type"] == "websocket":
            await (self._app if let_in() else WebSocketClose())(
                scope, receive_while_let_in, send_while_let_in
            )
        elif path.startswith("/api/") and path != _KNOCK and not let_in():
            await as_json({"error": _NOT_LET_IN}, 403)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

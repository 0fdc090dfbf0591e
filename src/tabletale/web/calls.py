"""One HTTP request, and the adapter that lets a route be a plain blocking function of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tabletale.engine.seats import Seat
from tabletale.table.errors import MalformedError, NotAllowedError, StrangerError, TooLargeError
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.table import Table
from tabletale.web.guesses import Guesses
from tabletale.web.lan import Lan
from tabletale.web.refusals import as_json, parse, refuse

LARGEST_MESSAGE = 64_000

T = TypeVar("T")


@dataclass(frozen=True)
class Site:
    """All that the routes share."""

    lobby: Lobby
    lan: Lan
    public_url: str | None = None
    guesses: Guesses = field(default_factory=Guesses)


@dataclass(frozen=True)
class Call:
    site: Site
    request: Request
    body: bytes = b""

    @property
    def token(self) -> str:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    def json(self, kind: type[T]) -> T:
        return parse(self.body, kind)

    def path(self, name: str) -> str:
        return str(self.request.path_params[name])

    def choice(self, name: str, *allowed: str) -> str:
        """A query parameter. The first value allowed is its default."""
        value = self.request.query_params.get(name, allowed[0])
        if value not in allowed:
            raise MalformedError(f"`{name}` must be {' or '.join(allowed)}.")
        return value

    def table(self) -> Table:
        return self.site.lobby.table(self.path("table"))

    def seated(self, host_seat: Seat | None = None) -> tuple[Table, Caller]:
        """The table and who is calling. `host_seat` spares the host from naming a seat."""
        lobby, table = self.site.lobby, self.table()
        seat = self.request.query_params.get("seat") or (host_seat if lobby.host.knows(self.token) else None)
        return table, lobby.admit(table, self.token, seat)


Handler: TypeAlias = Callable[[Call], Any]


def host_only(call: Call) -> None:
    if not call.token:
        raise StrangerError(
            "Only the host can do that. Open the link that Tabletale printed when it started."
        )
    if not call.site.lobby.host.knows(call.token):
        raise NotAllowedError(
            "That is not the host’s key. Open the link that Tabletale printed when it started."
        )


def route(
    method: str, path: str, handler: Handler, *, guard: Handler | None = None, largest: int = LARGEST_MESSAGE
) -> Route:
    """`guard` runs before the body is read. Both run in a worker thread, so neither holds up the sockets."""

    async def endpoint(request: Request) -> Response:
        try:
            call = Call(request.app.state.site, request)
            if guard:
                await run_in_threadpool(guard, call)
            answer = await run_in_threadpool(handler, replace(call, body=await _read(request, largest)))
        except Exception as error:
            return await refuse(request, error)
        return answer if isinstance(answer, Response) else as_json(answer)

    return Route(path, endpoint, methods=[method], name=handler.__name__)


async def _read(request: Request, largest: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > largest:
                limit = f"{largest // 10**6} MB" if largest >= 10**6 else f"{largest // 1000} kB"
                raise TooLargeError(f"That is too big to send. The limit is {limit}.")
    except ClientDisconnect as error:
        raise MalformedError("The request was cut short.") from error
    return bytes(body)

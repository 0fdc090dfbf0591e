"""One HTTP request, and the adapter that lets a route be a plain blocking function of it."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from msgspec import ValidationError, convert
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tabletale.engine.seats import Seat
from tabletale.models.switches import Switches
from tabletale.speech.speaker import Speaker, speaker_for
from tabletale.store.backup_folder import BackupFolder
from tabletale.table.errors import MalformedError, NotAllowedError, TooLargeError, UnauthenticatedError
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.table import Table
from tabletale.web.connections import PATIENCE_SECONDS
from tabletale.web.errors import as_json, error_response, parse
from tabletale.web.lan import Lan
from tabletale.web.rates import BOOKS, PICTURES, SEATINGS, STRANGERS, WRONG_CODES, RateLimiter, client_network
from tabletale.web.remote_access import RemoteAccess
from tabletale.workshop import Workshop

if TYPE_CHECKING:
    from tabletale.understanding import Listener

LARGEST_MESSAGE = 64_000
MOST_UPLOADS = 8
"""How many files are held in memory at once. The rest wait."""

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    """All that the routes share."""

    lobby: Lobby
    workshop: Workshop
    lan: Lan
    backups: BackupFolder
    models: Switches
    remote: RemoteAccess
    public_url: str | None = None
    guests_only: bool = False
    """At the door for guests far away, the host's key opens nothing."""
    wrong_codes: RateLimiter = field(default_factory=lambda: RateLimiter(WRONG_CODES))
    strangers: RateLimiter = field(default_factory=lambda: RateLimiter(STRANGERS))
    seatings: RateLimiter = field(default_factory=lambda: RateLimiter(SEATINGS))
    pictures: RateLimiter = field(default_factory=lambda: RateLimiter(PICTURES))
    books: RateLimiter = field(default_factory=lambda: RateLimiter(BOOKS))
    uploads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(MOST_UPLOADS))

    @property
    def speaker(self) -> Speaker:
        return speaker_for(self.models.data_folder)

    def check_token(self, token: str) -> None:
        """It may read the database, so call it from a worker thread."""
        if self.guests_only and token and self.lobby.host.recognises(token):
            raise NotAllowedError("The host’s key does not work from far away.")

    def listener(self) -> "Listener":
        """The best that there is just now. The first call loads it, so call it from a worker thread."""
        from tabletale.understanding import open_listener

        return open_listener(self.models.data_folder)


@dataclass(frozen=True)
class ApiCall:
    services: Services
    request: Request
    body: bytes = b""

    @property
    def token(self) -> str:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    @property
    def address(self) -> str:
        return client_network(self.request.client.host) if self.request.client else ""

    def json(self, kind: type[T]) -> T:
        return parse(self.body, kind)

    def query(self, kind: type[T]) -> T:
        try:
            return convert(dict(self.request.query_params), kind, strict=False)
        except ValidationError as error:
            raise MalformedError(f"That address cannot be understood: {error}.") from error

    def path(self, name: str) -> str:
        return str(self.request.path_params[name])

    def choice(self, name: str, *allowed: str) -> str:
        """A query parameter. The first value allowed is its default."""
        value = self.request.query_params.get(name, allowed[0])
        if value not in allowed:
            raise MalformedError(f"`{name}` must be {' or '.join(allowed)}.")
        return value

    def table(self) -> Table:
        return self.services.lobby.table(self.path("table"))

    def seated(self, host_seat: Seat | None = None) -> tuple[Table, Caller]:
        """The table and who is calling. `host_seat` spares the host from naming a seat."""
        lobby, table = self.services.lobby, self.table()
        seat = self.request.query_params.get("seat") or (host_seat if lobby.host.knows(self.token) else None)
        table.campaign.passes.mark_used(self.token)
        return table, table.admit(self.token, seat)


Handler: TypeAlias = Callable[[ApiCall], Any]


def host_only(call: ApiCall) -> None:
    if not call.token:
        raise UnauthenticatedError(
            "Only the host can do that. Open the link that Tabletale printed when it started."
        )
    if not call.services.lobby.host.recognises(call.token):
        raise NotAllowedError(
            "That is not the host’s key. Open the link that Tabletale printed when it started."
        )


def rate_limited(call: ApiCall) -> None:
    """A guard for routes that need no token and take some work to answer."""
    call.services.strangers.spend(call.address)


def route(
    method: str, path: str, handler: Handler, *, guard: Handler | None = None, largest: int = LARGEST_MESSAGE
) -> Route:
    """`guard` runs before the body is read. Both run in a worker thread, so neither holds up the sockets."""

    async def endpoint(request: Request) -> Response:
        try:
            answer = await respond(ApiCall(request.app.state.services, request))
        except asyncio.CancelledError:
            return as_json({"error": "Tabletale was stopped before it could answer."}, 503)
        except Exception as error:
            return await error_response(request, error)
        return answer if isinstance(answer, Response) else as_json(answer)

    async def respond(call: ApiCall) -> Any:
        try:
            if call.services.guests_only:
                await run_in_threadpool(call.services.check_token, call.token)
            if guard:
                await run_in_threadpool(guard, call)
            async with call.services.uploads if largest > LARGEST_MESSAGE else nullcontext():
                body = await _read(call.request, largest)
                return await run_in_threadpool(handler, replace(call, body=body))
        except (UnauthenticatedError, NotAllowedError):
            rate_limited(call)
            raise

    return Route(path, endpoint, methods=[method], name=handler.__name__)


async def _read(request: Request, largest: int) -> bytes:
    declared = request.headers.get("content-length", "")
    _check_size(int(declared) if declared.isdecimal() else 0, largest)
    body, chunks = bytearray(), request.stream()
    try:
        while True:
            async with asyncio.timeout(PATIENCE_SECONDS):
                chunk = await anext(chunks, b"")
            if not chunk:
                return bytes(body)
            body += chunk
            _check_size(len(body), largest)
    except (ClientDisconnect, TimeoutError) as error:
        raise MalformedError("The request was cut short.") from error


def _check_size(size: int, largest: int) -> None:
    if size > largest:
        limit = f"{largest // 10**6} MB" if largest >= 10**6 else f"{largest // 1000} kB"
        raise TooLargeError(f"That is too big to send. The limit is {limit}.")

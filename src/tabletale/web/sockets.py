"""A device's WebSocket: it pushes the table's updates and takes the same submissions as HTTP."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, json
from starlette.concurrency import run_in_threadpool
from starlette.status import WS_1006_ABNORMAL_CLOSURE, WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from tabletale.engine.seats import SCREEN, Seat
from tabletale.engine.stubs import Looking
from tabletale.store.errors import StoreError, UnreachableError
from tabletale.table import seating, views
from tabletale.table.errors import MalformedError, NotAllowedError, RateLimitedError, UnauthenticatedError
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller
from tabletale.table.patches import Patcher
from tabletale.table.table import Table
from tabletale.table.wire import Json, Submission
from tabletale.web.errors import convert, explain, parse
from tabletale.web.rates import POINTS, RateLimiter
from tabletale.web.tuning import take_tap

HELLO_SECONDS = 10
MOST_UNSENT = 256
MOST_DEVICES_AT_A_SEAT = 50


Names: TypeAlias = Annotated[frozenset[Annotated[str, Meta(max_length=200)]], Meta(max_length=100)]


class Hello(Struct):
    token: str
    seat: Seat | None = None
    patches: bool = False
    looking: Names = frozenset()


class Look(Struct):
    looking: Names


class Point(Struct):
    point: (
        Annotated[str, Meta(min_length=1, max_length=40)]
        # A list, since msgspec crashes on a tuple in a union with a constrained string.
        | Annotated[list[float], Meta(min_length=2, max_length=2)]
    )


async def serve_socket(socket: WebSocket) -> None:
    await socket.accept()
    lobby: Lobby = socket.app.state.services.lobby
    with suppress(WebSocketDisconnect, TimeoutError):
        first = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        try:
            hello = parse(first, Hello)
            await _check_token(socket, hello)
            table = await run_in_threadpool(lobby.table, socket.path_params["table"])
            await Device(socket, lobby, table, hello).run()
        except WebSocketDisconnect:
            raise
        except Exception as error:
            await _close_with_error(socket, error)


class Device:
    """One connection. It is admitted again for everything it does, so a revoked pass stops at once."""

    def __init__(self, socket: WebSocket, lobby: Lobby, table: Table, hello: Hello) -> None:
        self.table = table
        self.table_id = table.id
        self.seat = table.admit(hello.token, hello.seat).seat
        self.token = hello.token
        self._socket = socket
        self._patcher = Patcher() if hello.patches else None
        self.looking: Looking = hello.looking if hello.patches else None
        self._lobby = lobby
        self._presence = table.campaign.presence
        self._loop = asyncio.get_running_loop()
        # None stands for an update, which is drawn only when its turn comes: a slow device skips some.
        self._outbox: asyncio.Queue[Json | None] = asyncio.Queue()
        self._update_queued = False
        self._tasks: list[asyncio.Task[None]] = []
        self._points = RateLimiter(POINTS)
        if sum(device.seat == self.seat for device in self._presence.at(table.id)) >= MOST_DEVICES_AT_A_SEAT:
            raise RateLimitedError(
                f"That seat is open on {MOST_DEVICES_AT_A_SEAT} devices. Close one of them."
            )

    async def run(self) -> None:
        await run_in_threadpool(seating.note_connection, self.table, self._caller(), switched=False)
        self._tasks = [asyncio.create_task(_while_connected(job)) for job in (self._read, self._write)]
        self._queue_update()
        self._presence.arrive(self)
        try:
            done, _ = await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._cancel_tasks()
            self._presence.leave(self)
        errors = [task.exception() for task in done if not task.cancelled()]
        if error := next(filter(None, errors), None):
            raise error

    def _cancel_tasks(self) -> None:
        # A task that was kept would keep this device, and so its table, until the next garbage collection.
        while self._tasks:
            self._tasks.pop().cancel()

    # From the device

    async def _read(self) -> None:
        while True:
            text = await _receive(self._socket)
            message: Json = {}
            try:
                message = parse(text, dict[str, Any])
                await self._handle(message)
            except Exception as error:
                # A tap that may or may not be saved gets no answer, so the device sends it again.
                if "token" in message or isinstance(error, UnreachableError):
                    raise
                status, sentence = explain(error)
                self.send({"type": "refused", "id": message.get("id"), "status": status, "error": sentence})
            # Messages that are waiting arrive without a pause, so a flood would keep everyone else out.
            await asyncio.sleep(0)

    async def _handle(self, message: Json) -> None:
        if "token" in message:
            await self._switch_seat(convert(message, Hello))
        elif "ping" in message:
            self.send({"type": "pong"})
        elif "point" in message:
            self._point(convert(message, Point).point)
        elif "id" in message or "action" in message:
            submission = convert(message, Submission)
            # Shielded, since the others must hear of a tap even if its own device has gone.
            revision = await asyncio.shield(take_tap(self.table, self._caller(), submission))
            self.tell({"type": "done", "id": submission.id, "revision": revision})
        elif "looking" in message and self._patcher:
            await self._look(convert(message, Look).looking)
        else:
            raise MalformedError("A message must be a hello, a submission, a look, a point or a ping.")

    async def _switch_seat(self, hello: Hello) -> None:
        await _check_token(self._socket, hello)
        try:
            caller = self.table.admit(hello.token, hello.seat)
        except (UnauthenticatedError, NotAllowedError):
            # Another server may only just have given it that seat.
            await run_in_threadpool(self.table.catch_up)
            caller = self.table.admit(hello.token, hello.seat)
        if (hello.token, caller.seat) != (self.token, self.seat):
            await run_in_threadpool(seating.note_connection, self.table, caller, switched=True)
        before, self.token, self.seat = self.token, hello.token, caller.seat
        if self._patcher:
            self.looking = hello.looking
        self._queue_update()
        if self.token != before:
            self._presence.arrive(self)

    async def _look(self, names: frozenset[str]) -> None:
        if names.difference(self.looking or ()):
            # In a thread, since on a huge map it may take a while.
            await run_in_threadpool(views.build_views, self.table.moment, [(self._caller().seat, names)])
            self._queue_update()
        self.looking = names

    def _point(self, at: str | list[float]) -> None:
        seat = self._caller().seat
        self._points.spend()
        pointer = None if seat == SCREEN else self.table.moment.character(seat)
        name, colour = (pointer.name, pointer.face.colour) if pointer else ("The screen", 0)
        self._presence.point(self.table.id, {"type": "point", "at": at, "name": name, "colour": colour})

    def _caller(self) -> Caller:
        return self.table.admit(self.token, self.seat)

    # To the device

    def refresh(self) -> None:
        self._loop.call_soon_threadsafe(self._queue_update)

    def tell(self, message: Json) -> None:
        self._loop.call_soon_threadsafe(self.send, message)

    def send(self, message: Json | None) -> None:
        if self._outbox.qsize() < MOST_UNSENT:
            self._outbox.put_nowait(message)
        else:
            self._cancel_tasks()

    def _queue_update(self) -> None:
        if not self._update_queued:
            self._update_queued = True
            self.send(None)

    async def _write(self) -> None:
        while True:
            message = await self._outbox.get()
            await _send(self._socket, message or self._update())

    def _update(self) -> object:
        self._update_queued = False
        try:
            caller = self._caller()
        except NotAllowedError:
            # That seat has gone, but a shared tablet may hold others, and the host can always watch.
            fallback = SCREEN if self._lobby.host.knows(self.token) else None
            caller = self.table.admit(self.token, fallback)
            self.seat = caller.seat
        update = self.table.update(caller, self.looking)
        return self._patcher.message(update) if self._patcher else update


async def _check_token(socket: WebSocket, hello: Hello) -> None:
    if (services := socket.app.state.services).guests_only:
        await run_in_threadpool(services.check_token, hello.token)


async def _while_connected(job: Callable[[], Awaitable[None]]) -> None:
    with suppress(WebSocketDisconnect):
        await job()


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    sent: str | bytes = message.get("text") or message.get("bytes") or ""
    return sent


async def _send(socket: WebSocket, message: object) -> None:
    text = json.encode(message).decode()
    with _unless_closed():
        await socket.send_text(text)


async def _close_with_error(socket: WebSocket, error: Exception) -> None:
    status, sentence = explain(error)
    passing = isinstance(error, StoreError)
    if not passing:
        await _send(socket, {"type": "closed", "status": status, "error": sentence})
    with _unless_closed():
        await socket.close(WS_1013_TRY_AGAIN_LATER if passing else WS_1008_POLICY_VIOLATION)


@contextmanager
def _unless_closed() -> Iterator[None]:
    """uvicorn closes a socket by itself after a bad frame or a missed ping, and then refuses to write."""
    try:
        yield
    except RuntimeError as error:
        raise WebSocketDisconnect(WS_1006_ABNORMAL_CLOSURE) from error

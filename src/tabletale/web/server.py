"""Runs the site under uvicorn: on loopback, and while they are on, the home network and the far door."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from tabletale.models.switches import Switches
from tabletale.store.backup_folder import BackupFolder
from tabletale.table.lobby import Lobby
from tabletale.web.app import build_app
from tabletale.web.calls import LARGEST_MESSAGE, Services
from tabletale.web.connections import LimitedConnection, raise_open_file_limit
from tabletale.web.lan import Lan
from tabletale.web.remote_access import RemoteAccess
from tabletale.web.tuning import tune_interpreter
from tabletale.workshop import Workshop


class _NoDelayServer(uvicorn.Server):
    """Sends small messages at once. asyncio does not see to that on a socket from `create_server`."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for listening in sockets or ():
            # Each connection inherits it.
            listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)


class _Listener(_NoDelayServer):
    """A server on sockets that are bound already, which can be started and stopped from a running loop."""

    def __init__(self, config: uvicorn.Config, running: set[asyncio.Task[None]]) -> None:
        super().__init__(config)
        self._running = running
        self._ready = asyncio.Event()

    async def start(self, sockets: list[socket.socket]) -> None:
        task = asyncio.create_task(self.serve(sockets))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        await self._ready.wait()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        try:
            await super().startup(sockets)
        finally:
            self._ready.set()

    def stop(self) -> None:
        """Free the port now. Requests in hand, such as the one that asked for this, still get answers."""
        for server in self.servers:
            server.close()
        self.should_exit = True

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Server(_NoDelayServer):
    """`run([loopback])` serves until it is interrupted, and calls `on_ready` once it is listening."""

    def __init__(
        self,
        lobby: Lobby,
        workshop: Workshop,
        backups: BackupFolder,
        models: Switches,
        port: int,
        public_url: str | None,
        *,
        lan: bool,
        on_ready: Callable[[Lan], None],
    ) -> None:
        self._listener_tasks: set[asyncio.Task[None]] = set()
        self._lan = Lan(port, lambda: _Listener(self.config, self._listener_tasks))
        self._start_with_lan = lan
        self._on_ready = on_ready
        self._remote = RemoteAccess(lambda app: _Listener(_config(app, proxied=True), self._listener_tasks))
        services = Services(lobby, workshop, self._lan, backups, models, self._remote, public_url=public_url)
        super().__init__(_config(build_app(services), proxied=public_url is not None))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        raise_open_file_limit()
        tune_interpreter()
        for name in ("uvicorn.error", "asyncio"):
            logging.getLogger(name).addFilter(_is_worth_logging)
        await super().startup(sockets)
        await self._lan.switch(self._start_with_lan)
        self._on_ready(self._lan)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._lan.switch(False)
        await self._remote.close()
        await asyncio.gather(super().shutdown(sockets), *self._listener_tasks)


def _config(app: ASGIApp, *, proxied: bool) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=LimitedConnection,
        loop="tabletale.web.windows:new_event_loop" if sys.platform == "win32" else "auto",
        lifespan="off",
        # Its lines go to the same log as ours.
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        # Only behind a proxy is a forwarded address more to be trusted than the sender's own.
        proxy_headers=proxied,
        interface="asgi3",
        timeout_graceful_shutdown=3,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        # Soon enough that a tablet which has fallen asleep frees its seats for another device.
        ws_ping_interval=10,
        ws_ping_timeout=10,
    )


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Not a garbled message, a phone that hangs up on Windows, or a request that Ctrl+C cuts short."""
    error = record.exc_info[1] if record.exc_info else None
    hung_up = record.name == "asyncio" and hasattr(error, "winerror")
    cut_short = isinstance(error, asyncio.CancelledError | KeyboardInterrupt)
    return not (hung_up or cut_short or str(record.msg).startswith(("Invalid UTF-8", "Cancel %s running")))

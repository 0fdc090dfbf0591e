"""What Windows needs that other systems do not."""

import asyncio
import mimetypes
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def ignore_registry_media_types() -> None:
    """Another program may have told the registry that `.js` is plain text, which no browser will run."""
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)


async def accept_until_closed(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    """A phone that hangs up while it connects fails the accept, and asyncio would then close the listener."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0.01)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[tuple[socket.socket, object]]":
            return asyncio.ensure_future(accept_until_closed(super().accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        """Not the selector loop, which on Windows fails past 512 sockets."""
        return asyncio.ProactorEventLoop(_Proactor())

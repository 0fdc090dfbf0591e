"""Limits on connections, which uvicorn would keep for ever if they sent nothing or stopped reading."""

import asyncio
import sys
from contextlib import suppress

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 4000
"""On each address that the server listens on, so that a full home network never shuts the host out."""
PATIENCE_SECONDS = 15

_FULL = b'{"error":"Too many devices are connected to this server. Try again in a moment."}'
_REFUSAL = (
    b"HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nconnection: close\r\n"
    b"retry-after: 60\r\ncontent-length: %d\r\n\r\n%s" % (len(_FULL), _FULL)
)


class LimitedConnection(H11Protocol):
    """A timer checks it for stalls, so that a tap pays nothing. It goes on after a WebSocket upgrade."""

    _watchdog: asyncio.TimerHandle | None = None
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._refused = len(self.connections) > MOST_CONNECTIONS
        self._unsent, self._was_idle = 0, True
        # One that is turned away stays only long enough to ask, or the answer would be lost in a reset.
        self._watchdog = self.loop.call_later(1 if self._refused else PATIENCE_SECONDS, self._drop_if_stalled)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            self.transport.write(_REFUSAL)
            self.transport.close()
        else:
            super().data_received(data)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._unsent = 0

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._watchdog:
            self._watchdog.cancel()

    def on_response_complete(self) -> None:
        self._was_idle = False
        super().on_response_complete()

    def _drop_if_stalled(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        if self.transport.is_closing() and not unsent:
            return
        answering = self.cycle is not None and not self.cycle.response_complete
        idle = self.transport.get_protocol() is self and not (answering or unsent)
        if 0 < self._unsent <= unsent or (idle and self._was_idle):
            # Closing would wait for it to read what it has been sent.
            self.transport.abort()
        else:
            self._unsent, self._was_idle = unsent, idle
            self._watchdog = self.loop.call_later(PATIENCE_SECONDS, self._drop_if_stalled)


def raise_open_file_limit() -> None:
    """Each connection is an open file, and many systems start a program with room for 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if most == resource.RLIM_INFINITY else min(10_000, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))

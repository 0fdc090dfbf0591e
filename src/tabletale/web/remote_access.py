"""The door for guests far away: a loopback port of its own, for the host to point a tunnel at."""

import asyncio
import re
import secrets
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send

from tabletale.table.errors import MalformedError, NotFoundError, RateLimitedError
from tabletale.table.keys import hashed, new_token
from tabletale.web.lan import Listener

MOST_WAITING = 10
_TUNNELS = (".trycloudflare.com", ".ts.net")


@dataclass
class RemoteGuest:
    name: str
    status: Literal["waiting", "allowed", "refused"] = "waiting"
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class RemoteAccess:
    """All of it is in memory, so that closing the door, or the server, forgets every guest."""

    def __init__(self, new_listener: Callable[[ASGIApp], Listener]) -> None:
        self.port = 0
        self.address: str | None = None
        """Where the tunnel answers."""
        self.guests: dict[str, RemoteGuest] = {}
        """By the hash of their cookie."""
        self._new_listener = new_listener
        self._listener: Listener | None = None
        self._app: ASGIApp | None = None
        self._lock = asyncio.Lock()

    @property
    def on(self) -> bool:
        return self._listener is not None

    async def open(self, app: ASGIApp, address: str | None) -> None:
        """Opening it again changes the address, and keeps the port and the guests."""
        async with self._lock:
            self._app, self.address = app, address
            if self._listener is None:
                listening = socket.create_server(("127.0.0.1", 0))
                self.port, self._listener = listening.getsockname()[1], self._new_listener(self.serve)
                await self._listener.start([listening])

    async def close(self) -> None:
        async with self._lock:
            if self._listener:
                self._listener.stop()
            self._listener, self.address, self.guests = None, None, {}

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert self._app is not None
        await self._app(scope, receive, send)

    def guest(self, cookie: str) -> RemoteGuest | None:
        return self.guests.get(hashed(cookie))

    def knock(self, name: str) -> str:
        """Gives the cookie by which this guest is known."""
        if sum(guest.status == "waiting" for guest in list(self.guests.values())) >= MOST_WAITING:
            raise RateLimitedError("A lot of people are waiting to be let in. Try again in a minute.")
        cookie = new_token()
        self.guests[hashed(cookie)] = RemoteGuest(name)
        return cookie

    def answer(self, guest_id: str, *, allow: bool) -> None:
        guest = next((each for each in list(self.guests.values()) if each.id == guest_id), None)
        if guest is None:
            raise NotFoundError("That guest is no longer at the door.")
        guest.status = "allowed" if allow else "refused"


def tunnel_address(printed: str) -> str:
    """The address in whatever was copied from the tunnel's window, which has links to its makers too.

    >>> tunnel_address("See https://www.cloudflare.com/terms/ |  https://Odd-Yak.trycloudflare.com  |")
    'https://odd-yak.trycloudflare.com'
    """
    found = re.findall(r"https?://[a-z0-9.-]*[a-z0-9](?::\d{1,5})?", printed.lower())
    if not found:
        raise MalformedError("That has no address in it. Copy the one that begins with https://.")
    address: str = max(found, key=lambda one: one.endswith(_TUNNELS))
    host = urlsplit(address).hostname or ""
    # A name under .test reaches no other computer, so it is how a proxy on this one is tried.
    if not (address.startswith("https:") or host.endswith(".test")):
        raise MalformedError("That address is not private enough. Copy the one that begins with https://.")
    return address

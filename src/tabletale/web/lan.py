"""The switch that opens the table to the home network, by listening on this computer's addresses there."""

import asyncio
import os
import socket
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address
from typing import Protocol

import ifaddr

ADDRESSES_VARIABLE = "TABLETALE_LAN_ADDRESSES"

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "bridge")


class Listener(Protocol):
    async def start(self, sockets: list[socket.socket]) -> None: ...

    def stop(self) -> None: ...


def lan_addresses() -> list[str]:
    """Those named in the environment, or else the interfaces' own. Nothing is sent to find them out."""
    named = os.environ.get(ADDRESSES_VARIABLE)
    return home_addresses(ifaddr.get_adapters()) if named is None else named.replace(",", " ").split()


def home_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Private IPv4 addresses only, with the likeliest to be the home's Wi-Fi first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [str(ip) for *_, ip in sorted(found) if ip.is_private and not (ip.is_loopback or ip.is_link_local)]


class Lan:
    def __init__(
        self, port: int, new_listener: Callable[[], Listener], find: Callable[[], list[str]] = lan_addresses
    ) -> None:
        self.urls: list[str] = []
        self.problem: str | None = None
        self._port = port
        self._new_listener = new_listener
        self._find = find
        self._listeners: dict[str, Listener] = {}
        self._lock = asyncio.Lock()

    async def switch(self, on: bool) -> None:
        """Switching it on again follows the computer to a new address, and leaves the rest alone."""
        async with self._lock:
            wanted = self._find() if on else []
            self.problem = None
            for address in self._listeners.keys() - wanted:
                self._listeners.pop(address).stop()
            for address in wanted:
                if address not in self._listeners:
                    await self._listen(address)
            self.urls = [f"http://{address}:{self._port}" for address in wanted if address in self._listeners]
            if on and not wanted:
                self.problem = "This computer is not on a home network. Join the Wi-Fi, then try again."

    async def _listen(self, address: str) -> None:
        try:
            # Checked first, since binding to a name would look it up on the network.
            listening = socket.create_server((str(IPv4Address(address)), self._port))
        except (OSError, ValueError) as error:
            self.problem = f"Tabletale cannot listen on {address}, port {self._port}: {error}."
            return
        self._listeners[address] = listener = self._new_listener()
        await listener.start([listening])

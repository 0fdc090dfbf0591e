"""The switch that opens the table to the home network, by listening on this computer's addresses there."""

import asyncio
import os
import re
import socket
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address
from typing import Protocol

import ifaddr

from tabletale.table.errors import MalformedError

ADDRESSES_VARIABLE = "TABLETALE_LAN_ADDRESSES"

# Linux and macOS give an interface's name, and Windows its driver's description.
_VIRTUAL = re.compile(
    r"^(br-|veth|virbr|vbox|u?tun|tap|bridge|wg|zt|lxc|lxd|podman)|virtual|vmware|vmnet|hyper-v|docker|parallels"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|anyconnect|loopback|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


class Listener(Protocol):
    async def start(self, sockets: list[socket.socket]) -> None: ...

    def stop(self) -> None: ...


def lan_addresses() -> dict[str, str]:
    """Those named in the environment, or else the interfaces' own. Nothing is sent to find them out."""
    named = os.environ.get(ADDRESSES_VARIABLE)
    if named is None:
        return home_addresses(ifaddr.get_adapters())
    return dict.fromkeys(named.replace(",", " ").split(), "")


def home_addresses(adapters: Iterable[ifaddr.Adapter]) -> dict[str, str]:
    """Private IPv4 addresses with their adapters' names, the likeliest to be the home's Wi-Fi first."""
    found = {IPv4Address(ip.ip): each.nice_name for each in adapters for ip in each.ips if ip.is_IPv4}

    def unlikeliness(ip: IPv4Address) -> tuple[object, ...]:
        # On a home network .1 is the router, so a computer with that address is hosting a virtual one.
        made_up = bool(_VIRTUAL.search(found[ip])), ip.packed[-1] == 1
        return *made_up, not _WIRELESS.search(found[ip]), not str(ip).startswith("192.168."), ip

    private = (ip for ip in found if ip.is_private and not (ip.is_loopback or ip.is_link_local))
    return {str(ip): found[ip] for ip in sorted(private, key=unlikeliness)}


class Lan:
    def __init__(
        self,
        port: int,
        new_listener: Callable[[], Listener],
        find: Callable[[], dict[str, str]] = lan_addresses,
    ) -> None:
        self.urls: list[str] = []
        """Links and QR codes use the first."""
        self.adapters: dict[str, str] = {}
        """The name of each address's adapter."""
        self._chosen: str | None = None
        self.problem: str | None = None
        self._port = port
        self._new_listener = new_listener
        self._find = find
        self._listeners: dict[str, Listener] = {}
        self._lock = asyncio.Lock()

    async def switch(self, on: bool, first: str | None = None) -> None:
        """Switching it on again follows the computer to a new address, and leaves the rest alone."""
        async with self._lock:
            found = self._find() if on else {}
            if first is not None and first not in found:
                raise MalformedError("That is not one of this computer’s addresses on the home network.")
            self.adapters = {address: name for address, name in found.items() if name}
            self._chosen = first or self._chosen
            wanted = sorted(found, key=lambda address: address != self._chosen)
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

import asyncio
import mimetypes
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest
from ifaddr import IP, Adapter

from tabletale.table.errors import NotFoundError, RateLimitedError
from tabletale.web.lan import Lan, home_addresses
from tabletale.web.rates import WRONG_CODES, RateLimiter
from tabletale.web.windows import accept_until_closed
from tests.web.threaded import threaded_server


def test_the_homes_address_comes_first_and_a_public_one_never():
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "eth1": "100.64.0.1",
        "eth2": "169.254.3.3",
        "eth3": ("fe80::1", 0, 1),
        "wlan0": "192.168.1.7",
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in interfaces.items()]
    assert list(home_addresses(adapters)) == ["192.168.1.7", "10.0.0.5", "172.17.0.1"]


@pytest.mark.parametrize(
    ("addresses", "problem"),
    [
        ([], "not on a home network"),
        (["127.0.0.1"], "cannot listen on 127.0.0.1"),
        (["?"], "cannot listen on ?"),
    ],
)
def test_a_switch_that_cannot_open_says_why(addresses, problem):
    with socket.create_server(("127.0.0.1", 0)) as occupied:
        lan = Lan(occupied.getsockname()[1], new_listener=None, find=lambda: dict.fromkeys(addresses, ""))
        asyncio.run(lan.switch(True))
    assert lan.urls == []
    assert problem in lan.problem


def test_wrong_guesses_count_against_one_address_for_a_minute():
    now = 0
    guesses = RateLimiter(WRONG_CODES, clock=lambda: now)

    def guess(address):
        with guesses.spend_on(NotFoundError, address):
            raise NotFoundError

    for _ in range(WRONG_CODES.at_once):
        with guesses.spend_on(NotFoundError, "tablet"):
            pass
        with pytest.raises(NotFoundError):
            guess("tablet")
    with pytest.raises(RateLimitedError):
        guess("tablet")
    with pytest.raises(NotFoundError):
        guess("phone")
    now += 60
    with pytest.raises(NotFoundError):
        guess("tablet")


@pytest.mark.parametrize(
    "description",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Hyper-V Virtual Ethernet Adapter",
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
    ],
)
@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek PCIe GbE Family Controller"])
def test_on_windows_a_real_adapter_comes_before_a_made_up_one(real, description):
    adapters = [
        Adapter("{GUID}", name, [IP(ip, 24, "Ethernet 2")])
        for name, ip in ((description, "192.168.0.9"), (real, "10.0.0.23"))
    ]
    assert list(home_addresses(adapters).items()) == [("10.0.0.23", real), ("192.168.0.9", description)]


def test_scripts_are_scripts_whatever_the_registry_says():
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    with threaded_server() as server:
        kinds = [
            server.http.get(f"/static/{name}").headers["content-type"]
            for name in ("lib/dom.js", "css/base.css")
        ]
    assert [kind.partition(";")[0] for kind in kinds] == ["text/javascript", "text/css"]


@pytest.mark.parametrize("mended", [False, True])
def test_a_failed_accept_does_not_close_the_listener_under_windows_event_loop(mended):
    """asyncio's own loop for Windows, over a stand-in for the part that only Windows has."""
    outcomes = [OSError(22, "The specified network name is no longer available"), (Mock(), "a phone")]

    async def accept(_listener):
        if not outcomes:
            await asyncio.Event().wait()
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    class Loop(BaseProactorEventLoop):
        _make_socket_transport = Mock()
        _loop_self_reading = Mock()

    proactor = Mock()
    proactor.accept = lambda listener: asyncio.ensure_future(
        accept_until_closed(accept, listener) if mended else accept(listener)
    )

    async def serve(listener):
        server = await asyncio.get_running_loop().create_server(Mock(), sock=listener)
        while listener.fileno() != -1 and not Loop._make_socket_transport.called:
            await asyncio.sleep(0)
        listening = listener.fileno() != -1
        server.close()
        return listening

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        asyncio.Runner(loop_factory=lambda: Loop(proactor)) as runner,
    ):
        assert runner.run(serve(listener)) == mended

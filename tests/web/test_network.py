import asyncio
import socket

import pytest
from ifaddr import IP, Adapter

from tabletale.table.errors import NotFoundError, RateLimitedError
from tabletale.web.lan import Lan, home_addresses
from tabletale.web.rates import WRONG_CODES, RateLimiter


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
    assert home_addresses(adapters) == ["192.168.1.7", "10.0.0.5", "172.17.0.1"]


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
        lan = Lan(occupied.getsockname()[1], new_listener=None, find=lambda: addresses)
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

"""How often things may be done. Moves are not among them: a seat may play as fast as it can."""

import time
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from threading import Lock
from typing import NamedTuple

from tabletale.table.errors import RateLimitedError

_MOST_REMEMBERED = 10_000


class Rate(NamedTuple):
    at_once: int
    a_minute: int
    refusal: str


STRANGERS = Rate(5000, 6000, "That is a lot of requests from one address. Wait a minute, then try again.")
"""For each address: calls to the API that need no token, and those whose token is refused."""
SEATINGS = Rate(200, 30, "A lot of devices have just joined this table. Wait a minute, then try again.")
"""For each campaign, since every one writes a pass."""
PICTURES = Rate(100, 20, "That is a lot of pictures at once. Wait a minute, then try again.")
"""For each campaign."""
POINTS = Rate(30, 300, "That is a lot of pointing. Give the others a moment to look.")
"""For each device, since every one is sent to all the others."""


def household_of(address: str) -> str:
    """What counts as one address. A single IPv6 connection may use any of 2**64.

    >>> [household_of(each) for each in ("2001:db8::1", "2001:db8::f:2", "::ffff:192.0.2.7", "192.0.2.7")]
    ['2001:db8::/64', '2001:db8::/64', '192.0.2.7', '192.0.2.7']
    """
    with suppress(ValueError):
        six = IPv6Address(address)
        return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return address


class RateLimiter:
    """A token bucket for each spender, kept as the time at which it will be full again."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._clock = clock
        self._lock = Lock()
        self._full_at: dict[str, float] = {}

    def spend(self, spender: str = "") -> None:
        cost = 60 / self._rate.a_minute
        with self._lock:
            now = self._clock()
            owed = max(self._full_at.get(spender, now) - now, 0)
            if round(owed / cost, 3) > self._rate.at_once - 1:
                raise RateLimitedError(self._rate.refusal)
            self._full_at[spender] = now + owed + cost
            if len(self._full_at) > _MOST_REMEMBERED:
                deepest = sorted(self._full_at.items(), key=lambda each: each[1])[_MOST_REMEMBERED // 2 :]
                self._full_at = dict(deepest)

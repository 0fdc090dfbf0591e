"""How often things may be done. Moves are not among them: a seat may play as fast as it can."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address, IPv6Network
from threading import RLock
from typing import NamedTuple

from tabletale.table.errors import RateLimitedError

_MOST_REMEMBERED = 10_000


class Rate(NamedTuple):
    at_once: int
    a_minute: int
    refusal: str


STRANGERS = Rate(5000, 6000, "That is a lot of requests from one address. Wait a minute, then try again.")
"""For each address: calls to the API that need no token, and those whose token is refused."""
WRONG_CODES = Rate(10, 10, "That is a lot of wrong codes. Wait a minute, then try again.")
"""For each address, so that a short code cannot be guessed."""
SEATINGS = Rate(200, 30, "A lot of devices have just joined this table. Wait a minute, then try again.")
"""For each campaign, since every one writes a pass."""
PICTURES = Rate(100, 20, "That is a lot of pictures at once. Wait a minute, then try again.")
"""For each campaign."""
BOOKS = Rate(60, 20, "That is a lot of books at once. Wait a minute, then try again.")
"""For each campaign."""
POINTS = Rate(30, 300, "That is a lot of pointing. Give the others a moment to look.")
"""For each device, since every one is sent to all the others."""


def client_network(address: str) -> str:
    """What counts as one address. A single IPv6 connection may use any of 2**64.

    >>> [client_network(each) for each in ("2001:db8::1", "2001:db8::f:2", "::ffff:192.0.2.7", "192.0.2.7")]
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
        self._lock = RLock()
        self._full_at: dict[str, float] = {}

    def spend(self, spender: str = "") -> None:
        with self._lock:
            self._full_at[spender] = self._full_after_spending(spender)
            if len(self._full_at) > _MOST_REMEMBERED:
                emptiest = sorted(self._full_at.items(), key=lambda each: each[1])[_MOST_REMEMBERED // 2 :]
                self._full_at = dict(emptiest)

    @contextmanager
    def spend_on(self, failure: type[Exception], spender: str) -> Iterator[None]:
        """Run a block only if the bucket has a token, and spend it only if the block raises `failure`."""
        # One at a time, or a burst would all be let in before the first was counted.
        with self._lock:
            self._full_after_spending(spender)
            try:
                yield
            except failure:
                self.spend(spender)
                raise

    def _full_after_spending(self, spender: str) -> float:
        """Raises `RateLimitedError` if the bucket is empty."""
        cost, now = 60 / self._rate.a_minute, self._clock()
        owed = max(self._full_at.get(spender, now) - now, 0)
        if round(owed / cost, 3) > self._rate.at_once - 1:
            raise RateLimitedError(self._rate.refusal)
        return now + owed + cost

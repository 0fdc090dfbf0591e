"""Slows down anyone who is guessing at short codes."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

from tabletale.table.errors import NotFoundError, RateLimitedError

MOST_WRONG_GUESSES = 10
WINDOW_SECONDS = 60


class Guesses:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = Lock()
        self._wrong: deque[tuple[float, str]] = deque()

    @contextmanager
    def attempt(self, address: str) -> Iterator[None]:
        """Run a block that looks a code up, and count it against the address if nothing is found."""
        # One at a time, or a burst of guesses would all be let in before the first was counted.
        with self._lock:
            now = self._clock()
            while self._wrong and self._wrong[0][0] <= now - WINDOW_SECONDS:
                self._wrong.popleft()
            if sum(guesser == address for _, guesser in self._wrong) >= MOST_WRONG_GUESSES:
                raise RateLimitedError("That is a lot of wrong codes. Wait a minute, then try again.")
            try:
                yield
            except NotFoundError:
                self._wrong.append((now, address))
                raise

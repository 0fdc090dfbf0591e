"""The host: whoever has the key, or a phone that they have paired."""

import time
from collections.abc import Callable
from hmac import compare_digest
from threading import Lock

from tabletale.store import Store
from tabletale.table.errors import NotFoundError
from tabletale.table.keys import hashed, new_code, new_token, normalize_code

PAIRING_SECONDS = 600
_CLOCKS_DIFFER_SECONDS = 10
"""Between servers."""


class Host:
    def __init__(
        self,
        store: Store,
        key: str,
        clock: Callable[[], float] = time.time,
        stopwatch: Callable[[], float] = time.monotonic,
    ) -> None:
        self._store = store
        self._key = hashed(key)
        self._clock = clock
        self._stopwatch = stopwatch
        self._offered: tuple[str, float] = ("", 0)
        """The hash of the last code that this server made, and when by the stopwatch."""
        self._lock = Lock()
        self.reload()

    def reload(self) -> None:
        with self._lock:
            self._phones = self._store.host_credentials.paired_phones()
            self._other_keys = (
                self._store.host_credentials.host_keys() if self._store.database.shared else set()
            )

    def share_key(self, source: str | None) -> None:
        """Make this key valid at the other servers, replacing the last from `source` (with None, all)."""
        if self._store.database.shared:
            self._store.host_credentials.share_host_key(self._key, source and hashed(source))
            self.reload()

    @property
    def paired(self) -> int:
        return len(self._store.host_credentials.paired_phones())

    def knows(self, token: str) -> bool:
        """Whether this is a host's key, by the cache that tables reload when it changes."""
        digest = hashed(token)
        return compare_digest(digest, self._key) or digest in self._phones or digest in self._other_keys

    def recognises(self, token: str) -> bool:
        """Like `knows`, but it reads the database first."""
        if not compare_digest(hashed(token), self._key):
            self.reload()
        return self.knows(token)

    def offer_pairing(self) -> str:
        """A code that makes one phone a host, if it is used soon."""
        code = new_code()
        self._offered = (hashed(code), self._stopwatch())
        self._store.host_credentials.offer_pairing(hashed(code), expires=int(self._clock()) + PAIRING_SECONDS)
        return code

    def pair(self, code: str) -> str:
        key, digest, now = new_token(), hashed(normalize_code(code)), int(self._clock())
        # The clock may have been put back. Then a code seems too young, or to come from the future.
        too_old = digest == self._offered[0] and self._stopwatch() - self._offered[1] >= PAIRING_SECONDS
        expiring = range(now + 1, now + PAIRING_SECONDS + _CLOCKS_DIFFER_SECONDS)
        if too_old or not self._store.host_credentials.pair(digest, hashed(key), expiring):
            raise NotFoundError("That pairing code is wrong, used or too old. Make a new one in the lobby.")
        self.reload()
        return key

    def forget_phones(self) -> None:
        self._store.host_credentials.forget_phones()
        self.reload()

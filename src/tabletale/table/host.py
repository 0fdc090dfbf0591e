"""The host: whoever has the key, or a phone that they have paired."""

import time
from collections.abc import Callable
from hmac import compare_digest

from tabletale.store import Store
from tabletale.table.errors import NotFoundError
from tabletale.table.keys import hashed, new_code, new_token, tidy_code

PAIRING_SECONDS = 600


class Host:
    def __init__(self, store: Store, key: str, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._key = hashed(key)
        self._clock = clock
        self._phones = store.phones.all()

    @property
    def paired(self) -> int:
        return len(self._phones)

    def knows(self, token: str) -> bool:
        digest = hashed(token)
        return compare_digest(digest, self._key) or digest in self._phones

    def offer_pairing(self) -> str:
        """A code that makes one phone a host, if it is used soon."""
        code = new_code()
        self._store.phones.offer_pairing(hashed(code), expires=int(self._clock()) + PAIRING_SECONDS)
        return code

    def pair(self, code: str) -> str:
        key = new_token()
        if not self._store.phones.pair(hashed(tidy_code(code)), hashed(key), now=int(self._clock())):
            raise NotFoundError("That pairing code is wrong, used or too old. Make a new one in the lobby.")
        self._phones.add(hashed(key))
        return key

    def forget_phones(self) -> None:
        self._store.phones.forget_all()
        self._phones = set()

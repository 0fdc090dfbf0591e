"""What outlasts one table: who holds which seat, the join code, the pictures, and who is watching."""

import re
from contextlib import suppress
from threading import RLock
from typing import Protocol

from msgspec import json, structs

from tabletale.engine.seats import SCREEN, Seat
from tabletale.engine.widgets import Art
from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.campaigns import Pass
from tabletale.store.database import ConflictError
from tabletale.table.errors import IllegalError, NotFoundError, StaleError
from tabletale.table.keys import hashed, new_code, new_token

_PICTURE = re.compile(rb'(?<!\\)"picture:([^"]*)"')


def pictures_in(encoded: bytes) -> set[str]:
    """The hashes of the uploads that some JSON names.

    >>> pictures_in(b'{"art": "picture:12ab", "text": "a picture: a frog"}')
    {'12ab'}
    """
    return {digest.decode() for digest in _PICTURE.findall(encoded)}


class Watcher(Protocol):
    """A connected device."""

    token: str

    def refresh(self) -> None:
        """Called, from any thread, when what it shows may have changed."""


class Campaign:
    def __init__(self, store: Store, campaign_id: str) -> None:
        self.id = campaign_id
        self.watchers: set[Watcher] = set()
        self._store = store
        self._lock = RLock()
        self._passes = {each.digest: each for each in store.campaigns.passes(campaign_id)}
        self._pictures = store.campaigns.pictures(campaign_id)

    def announce(self) -> None:
        for watcher in self.watchers.copy():
            watcher.refresh()

    # Passes

    def pass_for(self, token: str) -> Pass | None:
        return self._passes.get(hashed(token))

    def issue(self, seats: list[Seat]) -> dict[Seat, str]:
        """Make a token for each of these seats."""
        tokens = {seat: new_token() for seat in seats}
        self._save([Pass(hashed(token), (seat,), guest=False) for seat, token in tokens.items()])
        return tokens

    def claim(self, seat: Seat, token: str | None) -> str:
        """Give a guest this seat, on the pass that they have or on a new one, whose token is returned."""
        with self._lock:
            mine = self.pass_for(token or "")
            if not (token and mine and mine.guest):
                token = new_token()
                mine = Pass(hashed(token), (), guest=True)
            if seat in mine.seats:
                return token
            # A chair has one guest in it, but there can be any number of screens.
            if seat != SCREEN and seat in self.busy():
                raise StaleError("Someone is playing that seat on another device. The host can free it.")
            others = [] if seat == SCREEN else [each for each in self._without(seat) if each.guest]
            self._save([*others, structs.replace(mine, seats=(*mine.seats, seat))])
            return token

    def free(self, seat: Seat) -> None:
        """Take a seat away from every device."""
        with self._lock:
            self._save(self._without(seat))

    def taken(self) -> set[Seat]:
        """The seats that guests hold."""
        return {seat for each in self._passes.values() if each.guest for seat in each.seats}

    def busy(self) -> set[Seat]:
        """The seats that guests hold on a device which is connected now."""
        connected = (self.pass_for(watcher.token) for watcher in self.watchers.copy())
        return {seat for each in connected if each and each.guest for seat in each.seats}

    def _without(self, seat: Seat) -> list[Pass]:
        return [
            structs.replace(each, seats=tuple(held for held in each.seats if held != seat))
            for each in self._passes.values()
            if seat in each.seats
        ]

    def _save(self, changed: list[Pass]) -> None:
        with self._lock:
            self._store.campaigns.save_passes(self.id, changed)
            passes = self._passes | {each.digest: each for each in changed}
            self._passes = {digest: each for digest, each in passes.items() if each.seats}
        self.announce()

    # The join code

    def code(self) -> str:
        with self._lock:
            return self._store.campaigns.code(self.id) or self.change_code()

    def change_code(self) -> str:
        while True:
            code = new_code()
            with suppress(ConflictError):
                self._store.campaigns.set_code(self.id, code)
                return code

    # Pictures

    def add_picture(self, webp: bytes) -> Art:
        digest = digest_of(webp)
        self._store.blobs.add([webp])
        self._store.campaigns.add_picture(self.id, digest)
        self._pictures.add(digest)
        return f"picture:{digest}"

    def picture(self, art: Art) -> bytes:
        digest = art.removeprefix("picture:")
        if digest not in self._pictures:
            raise NotFoundError("This table has no such picture.")
        return self._store.blobs.get([digest])[digest]

    def check_pictures(self, sent: object) -> None:
        """Refuse anything that names a picture which was not uploaded to this campaign."""
        if not pictures_in(json.encode(sent)) <= self._pictures:
            raise IllegalError("That picture is not at this table. Draw it or choose it again.")

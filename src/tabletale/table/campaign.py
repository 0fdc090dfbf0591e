"""What outlasts one table: who holds which seat, the join code, the pictures, and who is watching."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from threading import Lock

from msgspec import json, structs

from tabletale.engine.seats import SCREEN, Seat
from tabletale.engine.widgets import Art
from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.campaigns import Pass
from tabletale.store.errors import ConflictError
from tabletale.table.errors import IllegalError, NotFoundError, StaleError
from tabletale.table.keys import hashed, new_code, new_token
from tabletale.table.presence import Presence
from tabletale.table.save import Snapshot, decode

_PICTURE = re.compile(rb'(?<!\\)"picture:([^"]*)"')


def pictures_in(encoded: bytes) -> set[str]:
    """The hashes of the uploads that some JSON names.

    >>> pictures_in(b'{"art": "picture:12ab", "text": "a picture: a frog"}')
    {'12ab'}
    """
    return {digest.decode() for digest in _PICTURE.findall(encoded)}


class Campaign:
    """Its cached passes and pictures are reloaded whenever a table sees a new metadata version."""

    def __init__(self, store: Store, campaign_id: str) -> None:
        self.id = campaign_id
        self._store = store
        self._lock = Lock()
        self._passes: dict[str, Pass] = {}
        self._pictures: set[str] = set()
        self.presence = Presence(store.cluster, campaign_id)

    def reload(self) -> None:
        # Locked, so that an older reading cannot replace a newer one.
        with self._lock:
            self._passes = {each.digest: each for each in self._store.campaigns.passes(self.id)}
            self._pictures = self._store.campaigns.pictures(self.id)

    # Passes

    def pass_for(self, token: str) -> Pass | None:
        return self._passes.get(hashed(token))

    def issue(self, seats: list[Seat]) -> dict[Seat, str]:
        """Make a token for each of these seats."""
        tokens = {seat: new_token() for seat in seats}
        issued = [Pass(hashed(token), (seat,), guest=False) for seat, token in tokens.items()]
        self._store.campaigns.change_passes(self.id, lambda _: issued)
        return tokens

    def claim(self, seat: Seat, token: str | None) -> str:
        """Give a guest this seat, on the pass that they have or on a new one, whose token is returned."""

        def sit_down(passes: list[Pass]) -> list[Pass]:
            nonlocal token
            guests = [each for each in passes if each.guest]
            mine = next((each for each in guests if each.digest == hashed(token or "")), None)
            if mine is None:
                token = new_token()
                mine = Pass(hashed(token), (), guest=True)
            if seat in mine.seats:
                return []
            # A chair has one guest in it, but there can be any number of screens.
            if seat != SCREEN and seat in self._connected(guests):
                raise StaleError("Someone is playing that seat on another device. The host can free it.")
            others = [] if seat == SCREEN else _without(seat, guests)
            return [*others, structs.replace(mine, seats=(*mine.seats, seat))]

        self._store.campaigns.change_passes(self.id, sit_down)
        assert token
        return token

    def free(self, seat: Seat) -> None:
        """Take a seat away from every device."""
        self._store.campaigns.change_passes(self.id, partial(_without, seat))

    def taken(self) -> set[Seat]:
        """The seats that guests hold."""
        return {seat for each in self._passes.values() if each.guest for seat in each.seats}

    def busy(self) -> set[Seat]:
        """The seats that guests hold on a device which is connected now, to any server."""
        return self._connected(self._passes.values())

    def _connected(self, passes: Iterable[Pass]) -> set[Seat]:
        connected = self.presence.digests()
        return {seat for each in passes if each.guest and each.digest in connected for seat in each.seats}

    # The join code

    def code(self) -> str:
        return self._store.campaigns.code(self.id) or self._code_after(None)

    def change_code(self) -> str:
        return self._code_after(self._store.campaigns.code(self.id))

    def _code_after(self, old: str | None) -> str:
        """Of two who ask at once, both get the code that the first made."""
        while True:
            with suppress(ConflictError):
                self._store.campaigns.replace_code(self.id, old, new_code())
                code = self._store.campaigns.code(self.id)
                assert code
                return code

    # Pictures

    def add_picture(self, webp: bytes) -> Art:
        digest = digest_of(webp)
        with self._store.blobs.adding([webp]):
            self._store.campaigns.add_picture(self.id, digest)
        return f"picture:{digest}"

    def picture(self, art: Art) -> bytes:
        digest = art.removeprefix("picture:")
        found = self._store.blobs.get({digest} & self._pictures)
        if not found:
            raise NotFoundError("This table has no such picture.")
        return found[digest]

    def place_pictures(self, action: object) -> None:
        """Note the uploads that an action puts on a character or a piece."""
        if digests := pictures_in(json.encode(action)):
            self._store.campaigns.place_pictures(self.id, digests)

    def is_replaced(self, art: Art) -> bool:
        """Whether an upload was once on a character or a piece, and is no longer at the latest table."""
        digest, tables = art.removeprefix("picture:"), self._store.tables
        with self._store.database.snapshot():
            if digest not in self._pictures or not self._store.campaigns.is_placed(self.id, digest):
                return False
            rows = [tables.get(latest.id) for latest in tables.listings(self.id)[-1:]]
        present = [structs.replace(decode(row.snapshot, Snapshot), last_roll=None) for row in rows if row]
        return digest not in pictures_in(json.encode(present))

    def check_pictures(self, sent: object) -> None:
        """Refuse anything that names a picture which was not uploaded to this campaign."""
        if not pictures_in(json.encode(sent)) <= self._pictures:
            raise IllegalError("That picture is not at this table. Draw it or choose it again.")


def _without(seat: Seat, passes: Iterable[Pass]) -> list[Pass]:
    return [
        structs.replace(each, seats=tuple(held for held in each.seats if held != seat))
        for each in passes
        if seat in each.seats
    ]

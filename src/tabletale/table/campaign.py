"""What outlasts one table: who holds which seat, the join code, the pictures, and who is watching."""

import re
from contextlib import suppress
from threading import Lock

from msgspec import json, structs

from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.errors import ConflictError
from tabletale.table.errors import IllegalError, NotFoundError
from tabletale.table.keys import new_code
from tabletale.table.passes import Passes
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
        self._pictures: set[str] = set()
        self.passes = Passes(store, campaign_id)
        self.presence = Presence(store.cluster, campaign_id, self.passes.seats_of)

    def reload(self) -> None:
        # Locked, so that an older reading cannot replace a newer one.
        with self._lock:
            self.passes.reload()
            self._pictures = self._store.campaigns.pictures(self.id)

    def taken(self) -> set[Seat]:
        """The seats that are not the host's to play: a guest has them, or their link has connected."""
        return self.passes.guests_seats() | self.passes.seats_of(self.presence.ever_connected)

    def gone(self) -> set[Seat]:
        """The taken seats that no device has open, at any server."""
        return self.taken() - self.passes.seats_of(self.presence.digests())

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

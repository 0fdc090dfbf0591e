"""Pack files and pictures, each kept once under its hash."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from hashlib import sha256

from sqlalchemy import insert, select

from tabletale.store.database import Database
from tabletale.store.errors import ConflictError
from tabletale.store.schema import blobs


def digest_of(body: bytes) -> str:
    return sha256(body).hexdigest()


class Blobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, bodies: Iterable[bytes]) -> None:
        new = {digest_of(body): body for body in bodies}
        with self._database.read() as connection:
            kept = set(connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(new))))
        for digest in new.keys() - kept:
            # Whoever got there first wrote the very same bytes.
            with suppress(ConflictError), self._database.write() as connection:
                connection.execute(insert(blobs).values(digest=digest, body=new[digest]))

    def get(self, digests: Collection[str]) -> dict[str, bytes]:
        with self._database.read() as connection:
            found = connection.execute(select(blobs).where(blobs.c.digest.in_(digests)))
            return {row.digest: row.body for row in found}

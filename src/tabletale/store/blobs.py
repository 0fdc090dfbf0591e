"""Pack files and pictures, each kept once under its hash."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256

from sqlalchemy import insert, select

from tabletale.store.database import Database
from tabletale.store.schema import blobs


def digest_of(body: bytes) -> str:
    return sha256(body).hexdigest()


def digests_in(saves: Iterable[bytes]) -> set[str]:
    """The blobs that some saved JSON names."""
    return {digest.decode() for saved in saves for digest in re.findall(rb"[0-9a-f]{64}", saved)}


class Blobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, bodies: Iterable[bytes]) -> None:
        new = {digest_of(body): body for body in bodies}
        with self._database.write_exclusive() as connection:
            kept = set(connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(new))))
            for digest in new.keys() - kept:
                connection.execute(insert(blobs).values(digest=digest, body=new[digest]))

    @contextmanager
    def adding(self, bodies: Iterable[bytes]) -> Iterator[None]:
        """One transaction for blobs and the rows that name them, so that no deletion can come between."""
        with self._database.write_exclusive():
            self.add(bodies)
            yield

    def get(self, digests: Collection[str]) -> dict[str, bytes]:
        with self._database.read() as connection:
            found = connection.execute(select(blobs).where(blobs.c.digest.in_(digests)))
            return {row.digest: row.body for row in found}

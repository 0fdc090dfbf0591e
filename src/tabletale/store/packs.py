"""The history of each designer's pack, by the name of its folder."""

import time
from collections.abc import Iterator

from msgspec import Struct, json
from sqlalchemy import Select, delete, func, insert, select, tuple_

from tabletale.store.database import Database
from tabletale.store.schema import packs

VERSIONS_KEPT = 50


class Version(Struct, frozen=True):
    folder: str
    number: int
    saved_ms: int
    files: dict[str, str]
    """The digest of each one's blob. A pack that was removed has none."""


class Packs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self) -> dict[str, Version]:
        newest = select(packs.c.folder, func.max(packs.c.number)).group_by(packs.c.folder)
        query = select(packs).where(tuple_(packs.c.folder, packs.c.number).in_(newest))
        return {version.folder: version for version in self._read(query)}

    def history(self, folder: str) -> list[Version]:
        """The newest first."""
        return list(self._read(select(packs).where(packs.c.folder == folder).order_by(packs.c.number.desc())))

    def add(self, folder: str, number: int, files: dict[str, str]) -> None:
        """Raises `ConflictError` if there is such a version already. The very first is never forgotten."""
        row = {"folder": folder, "number": number, "files": json.encode(files)}
        with self._database.write() as connection:
            connection.execute(insert(packs).values(**row, saved_ms=time.time_ns() // 10**6))
            old = packs.c.number.between(2, number - VERSIONS_KEPT)
            connection.execute(delete(packs).where(packs.c.folder == folder, old))

    def _read(self, query: Select[tuple[object, ...]]) -> Iterator[Version]:
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return (Version(row.folder, row.number, row.saved_ms, json.decode(row.files)) for row in rows)

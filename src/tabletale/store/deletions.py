"""Deletes tables and pictures for good: their rows, and then what the database's files keep of those."""

from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import Connection, delete, select, update

from tabletale.store.blobs import digests_in
from tabletale.store.database import Database
from tabletale.store.errors import StoreError
from tabletale.store.metadata_versions import MetadataVersions
from tabletale.store.schema import (
    blobs,
    campaigns,
    decisions,
    lines,
    packs,
    passes,
    pictures,
    receipts,
    tables,
    visitors,
)
from tabletale.store.tables import Listing

_SAVED = (tables.c.summary, tables.c.header, tables.c.snapshot, tables.c.record)
_HISTORY = (lines, decisions)


class Contents(Struct, frozen=True):
    """The ids of some tables and the digests of some pictures: what a deletion takes, or a backup holds."""

    tables: frozenset[str] = frozenset()
    pictures: frozenset[str] = frozenset()

    def overlaps(self, other: "Contents") -> bool:
        return bool(self.tables & other.tables or self.pictures & other.pictures)


class Deletions:
    def __init__(self, database: Database, metadata_versions: MetadataVersions) -> None:
        self._database = database
        self._metadata_versions = metadata_versions
        self._vacuum_owed = False

    def plan(self, table: Listing, *, whole_campaign: bool) -> Contents:
        """What `delete_tables` would take. A picture that another campaign has too stays."""
        with self._database.snapshot() as connection:
            going = _going(connection, table, whole_campaign)
            shared = connection.scalars(
                select(pictures.c.digest).where(pictures.c.campaign != table.campaign)
            )
            return Contents(tables=going.tables, pictures=going.pictures - set(shared))

    def delete_tables(self, table: Listing, *, whole_campaign: bool) -> None:
        """With the pictures and pack files that nothing else uses. A campaign goes with its last table."""
        campaign = table.campaign
        with self._metadata_versions.bump(campaign) as connection:
            going = _going(connection, table, whole_campaign)
            pack_files = digests_in(connection.scalars(select(tables.c.header).filter_by(campaign=campaign)))
            for part in (*_HISTORY, receipts, visitors):
                connection.execute(delete(part).where(part.c.table_id.in_(going.tables)))
            connection.execute(delete(tables).where(tables.c.id.in_(going.tables)))
            own = pictures.c.digest.in_(going.pictures)
            connection.execute(delete(pictures).filter_by(campaign=campaign).where(own))
            left = _tables_of(connection, campaign)
            for number, each in enumerate(left, start=1):
                connection.execute(update(tables).filter_by(id=each).values(number=number))
            if not left:
                connection.execute(delete(passes).filter_by(campaign=campaign))
                connection.execute(delete(campaigns).filter_by(id=campaign))
            self._delete_unused_blobs(connection, pack_files | going.pictures)

    def delete_picture(self, digest: str, written: bytes, stand_in: bytes) -> None:
        """From every campaign. Their saves, logs and rewinds get `stand_in` wherever they had `written`."""
        with self._database.write_exclusive() as connection:
            for campaign in connection.scalars(select(pictures.c.campaign).filter_by(digest=digest)).all():
                with self._metadata_versions.bump(campaign):
                    for table in _tables_of(connection, campaign):
                        _replace(connection, table, written, stand_in)
            connection.execute(delete(pictures).filter_by(digest=digest))
            self._delete_unused_blobs(connection, {digest})

    def vacuum_if_owed(self) -> None:
        """Deleted rows linger in free pages and in the log until this has succeeded."""
        with self._database.read() as connection:
            marked = not self._database.shared and connection.exec_driver_sql("PRAGMA user_version").scalar()
        if not (marked or self._vacuum_owed):
            return
        try:
            self._database.vacuum()
            with self._database.write() as connection:
                self._set_vacuum_owed(connection, False)
        except StoreError as error:
            raise StoreError(
                "It is deleted, but the database is too busy or its disk too full to wipe it from the files. "
                "Tabletale will keep trying."
            ) from error

    def _delete_unused_blobs(self, connection: Connection, candidates: Collection[str]) -> None:
        used = set(connection.scalars(select(pictures.c.digest)))
        for column in (tables.c.header, packs.c.files):
            used |= digests_in(connection.scalars(select(column)))
        connection.execute(delete(blobs).where(blobs.c.digest.in_(set(candidates) - used)))
        self._set_vacuum_owed(connection, True)

    def _set_vacuum_owed(self, connection: Connection, owed: bool) -> None:
        self._vacuum_owed = owed
        if not self._database.shared:
            # Part of the transaction, so that a server which is killed before it vacuums does so next time.
            connection.exec_driver_sql(f"PRAGMA user_version = {owed:d}")


def _tables_of(connection: Connection, campaign: str) -> list[str]:
    return list(
        connection.scalars(select(tables.c.id).filter_by(campaign=campaign).order_by(tables.c.number))
    )


def _going(connection: Connection, table: Listing, whole_campaign: bool) -> Contents:
    every = frozenset(_tables_of(connection, table.campaign))
    uploads = frozenset(connection.scalars(select(pictures.c.digest).filter_by(campaign=table.campaign)))
    if whole_campaign or every == {table.id}:
        return Contents(tables=every, pictures=uploads)
    only_here = _named_by(connection, {table.id}) - _named_by(connection, every - {table.id})
    return Contents(tables=frozenset({table.id}), pictures=uploads & only_here)


def _named_by(connection: Connection, ids: Collection[str]) -> set[str]:
    """Every digest in these tables' saves, logs and rewinds."""
    queries = [
        *(select(column).where(tables.c.id.in_(ids)) for column in _SAVED),
        *(select(part.c.body).where(part.c.table_id.in_(ids)) for part in _HISTORY),
    ]
    return digests_in(body for query in queries for body in connection.scalars(query))


def _replace(connection: Connection, table: str, old: bytes, new: bytes) -> None:
    for part in _HISTORY:
        for row in connection.execute(select(part).filter_by(table_id=table)).all():
            if old in row.body:
                mended = update(part).filter_by(table_id=table, number=row.number)
                connection.execute(mended.values(body=row.body.replace(old, new)))
    saved = connection.execute(select(*_SAVED).filter_by(id=table)).mappings().one()
    replaced = {name: body.replace(old, new) for name, body in saved.items()}
    # A new revision, so that every server and device drops the one that it has in memory.
    connection.execute(update(tables).filter_by(id=table).values(revision=tables.c.revision + 1, **replaced))

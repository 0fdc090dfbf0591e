"""Saved tables: a snapshot each, with its log, its recent decisions and the submissions it has taken."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeAlias

from msgspec import Struct, structs
from sqlalchemy import Connection, Executable, bindparam, delete, func, insert, select, update

from tabletale.store import decisions as packing
from tabletale.store.database import Database
from tabletale.store.errors import ConflictError
from tabletale.store.group_commit import GroupCommit
from tabletale.store.metadata_versions import MetadataVersions
from tabletale.store.postgres import MOST_CONNECTIONS
from tabletale.store.schema import campaigns, decisions, lines, pictures, receipts, tables


class Listing(Struct, frozen=True):
    """As much of a table as a list of them needs."""

    id: str
    campaign: str
    number: int
    """Its place in the campaign, from 1."""
    name: str
    archived: bool
    revision: int
    updated_ms: int
    summary: bytes


class TableRow(Listing, frozen=True):
    header: bytes
    snapshot: bytes
    record: bytes
    metadata_version: int = 0
    """See `metadata_versions`."""


class WholeTable(Struct, frozen=True):
    row: TableRow
    lines: Mapping[int, bytes]
    decisions: Mapping[int, bytes] = {}


class Change(Struct, frozen=True, kw_only=True):
    """All that one revision writes."""

    revision: int
    updated_ms: int
    snapshot: bytes
    summary: bytes
    record: bytes
    drop_lines_from: int | None = None
    lines: Mapping[int, bytes] = {}
    decisions: Mapping[int, bytes] = {}
    decisions_kept: Collection[int] = ()
    """All that can still be gone back to. The others are dropped before long."""
    game_over: bool = False
    receipt: str | None = None
    """The hash of the submission that caused it."""


# These run for every tap, so they are built once.
_ADVANCE = update(tables).where(
    tables.c.id == bindparam("table"),
    tables.c.revision == bindparam("previous"),
    tables.c.metadata_version == bindparam("metadata"),
)
_DROP_LINES = delete(lines).where(
    lines.c.table_id == bindparam("table"), lines.c.number >= bindparam("first")
)
_ADD_LINE, _ADD_DECISION, _ADD_RECEIPT = insert(lines), insert(decisions), insert(receipts)
_WRITES = (_ADVANCE, _DROP_LINES, _ADD_LINE, _ADD_DECISION, _ADD_RECEIPT)

_VERSION = select(tables.c.revision, tables.c.metadata_version).where(tables.c.id == bindparam("table"))
_RECEIPT = select(receipts.c.revision).where(
    receipts.c.table_id == bindparam("table"), receipts.c.digest == bindparam("digest")
)
_HOLD = _VERSION.with_for_update(key_share=True)
_LISTINGS = select(*(tables.c[field] for field in Listing.__struct_fields__))

_PAGE = 100

_Row: TypeAlias = dict[str, object]


class _Commit(Struct):
    table: str
    metadata_version: int
    change: Change

    def rows(self) -> Iterator[tuple[Executable, _Row]]:
        table, change = self.table, self.change
        expected = {"table": table, "previous": change.revision - 1, "metadata": self.metadata_version}
        saved = {"snapshot": change.snapshot, "summary": change.summary, "record": change.record}
        yield _ADVANCE, {**expected, "revision": change.revision, "updated_ms": change.updated_ms, **saved}
        if change.drop_lines_from is not None:
            yield _DROP_LINES, {"table": table, "first": change.drop_lines_from}
        for statement, bodies in ((_ADD_LINE, change.lines), (_ADD_DECISION, change.decisions)):
            for row in _numbered(table, bodies):
                yield statement, row
        if change.receipt:
            yield _ADD_RECEIPT, {"table_id": table, "digest": change.receipt, "revision": change.revision}


class Tables:
    def __init__(self, database: Database, metadata_versions: MetadataVersions) -> None:
        self._database = database
        self._metadata_versions = metadata_versions
        self._group_commit = GroupCommit(self._write)
        # PostgreSQL groups its own flushes, and one locked table there must not hold up the others.
        self._shared_writers = ThreadPoolExecutor(MOST_CONNECTIONS, thread_name_prefix="commit")

    def close(self) -> None:
        self._group_commit.close()
        self._shared_writers.shutdown()

    def add_campaign(self, whole: Sequence[WholeTable], picture_digests: Collection[str] = ()) -> None:
        """Start a campaign with these tables, all or nothing."""
        campaign = whole[0].row.campaign
        with self._database.write() as connection:
            connection.execute(insert(campaigns).values(id=campaign))
            for digest in picture_digests:
                connection.execute(insert(pictures).values(campaign=campaign, digest=digest))
            for table in whole:
                _insert_table(connection, table)

    def add(self, table: WholeTable, after: Listing) -> None:
        """Carry a campaign on. Raises `ConflictError` if it has gone on, or `after` has changed, since."""
        with self._metadata_versions.bump(after.campaign) as connection:
            if connection.scalar(_HOLD, {"table": after.id}) != after.revision:
                raise ConflictError("The table has moved on.")
            _insert_table(connection, table)

    @contextmanager
    def hold(self, table: str) -> Iterator[None]:
        """Keep other writers off a table. What this thread commits meanwhile is saved as the block ends."""
        if not self._database.shared:
            with self._database.write_exclusive():
                yield
            return
        with self._database.write() as connection:
            connection.execute(_HOLD, {"table": table})
            yield

    def commit(self, table: str, metadata_version: int, change: Change) -> None:
        """Write a revision. Raises `ConflictError` unless the table is at the one before, at this metadata
        version, and the receipt is new."""
        if self._database.shared or self._database.in_transaction:
            self._write([_Commit(table, metadata_version, change)])
        else:
            self.begin_commit(table, metadata_version, change).result()

    def begin_commit(self, table: str, metadata_version: int, change: Change) -> Future[None]:
        """Like `commit`, but it does not wait."""
        commit = _Commit(table, metadata_version, change)
        if self._database.shared:
            return self._shared_writers.submit(self._write, [commit])
        return self._group_commit.submit(commit)

    def _write(self, commits: Sequence[_Commit]) -> None:
        """Each statement runs once, with rows for every table."""
        rows: dict[Executable, list[_Row]] = {statement: [] for statement in _WRITES}
        for commit in commits:
            for statement, row in commit.rows():
                rows[statement].append(row)
        with self._database.write() as connection:
            if connection.execute(_ADVANCE, rows.pop(_ADVANCE)).rowcount != len(commits):
                raise ConflictError("The table has moved on.")
            for statement, values in rows.items():
                if values:
                    connection.execute(statement, values)
            for commit in commits:
                if commit.change.game_over or (commit.change.revision + 1) % packing.SPAN == 0:
                    packing.tidy(
                        connection, commit.table, commit.change.revision, commit.change.decisions_kept
                    )

    def label(self, table: Listing, *, name: str | None, archived: bool | None) -> None:
        """Rename or archive it. An argument of None changes nothing."""
        labels = {
            "name": tables.c.name if name is None else name,
            "archived": tables.c.archived if archived is None else archived,
        }
        with self._metadata_versions.bump(table.campaign) as connection:
            connection.execute(update(tables).filter_by(id=table.id).values(labels))

    def version(self, table: str) -> tuple[int, int] | None:
        """Its revision and its metadata version."""
        with self._database.read() as connection:
            row = connection.execute(_VERSION, {"table": table}).first()
            return None if row is None else (row.revision, row.metadata_version)

    def count_unarchived(self) -> int:
        with self._database.read() as connection:
            return connection.scalar(select(func.count()).where(~tables.c.archived)) or 0

    def get(self, table: str) -> TableRow | None:
        with self._database.read() as connection:
            row = connection.execute(select(tables).filter_by(id=table)).mappings().first()
            return None if row is None else TableRow(**row)

    def listing(self, table: str) -> Listing | None:
        with self._database.read() as connection:
            row = connection.execute(_LISTINGS.filter_by(id=table)).first()
            return None if row is None else Listing(*row)

    def listings(self, campaign: str) -> list[Listing]:
        """In the order of their numbers."""
        query = _LISTINGS.filter_by(campaign=campaign)
        with self._database.read() as connection:
            return [Listing(*row) for row in connection.execute(query.order_by(tables.c.number))]

    def newest_first(self) -> Iterator[tuple[Listing, str | None]]:
        """Each with the id of its campaign's next table. They are read a page at a time, as wanted."""
        later = tables.alias()
        follows = (later.c.campaign == tables.c.campaign) & (later.c.number == tables.c.number + 1)
        query = _LISTINGS.add_columns(select(later.c.id).where(follows).scalar_subquery())
        with self._database.read() as connection:
            order = tables.c.updated_ms.desc(), tables.c.number.desc(), tables.c.id
            ids = connection.scalars(select(tables.c.id).order_by(*order)).all()
        for page in (ids[start : start + _PAGE] for start in range(0, len(ids), _PAGE)):
            with self._database.read() as connection:
                rows = {row[0]: row for row in connection.execute(query.where(tables.c.id.in_(page)))}
            yield from ((Listing(*rows[each][:-1]), rows[each][-1]) for each in page if each in rows)

    def receipt(self, table: str, digest: str) -> int | None:
        """The revision that a submission made, if it has been taken before."""
        with self._database.read() as connection:
            revision: int | None = connection.scalar(_RECEIPT, {"table": table, "digest": digest})
            return revision

    def lines(
        self, table: str, last: int | None = None, before: int | None = None, first: int = 0
    ) -> list[bytes]:
        newest_first = select(lines.c.body).filter_by(table_id=table).order_by(lines.c.number.desc())
        newest_first = newest_first.where(lines.c.number >= first)
        if before is not None:
            newest_first = newest_first.where(lines.c.number < before)
        with self._database.read() as connection:
            return list(connection.scalars(newest_first.limit(last)))[::-1]

    def decisions(self, table: str, numbers: Collection[int]) -> list[bytes]:
        with self._database.read() as connection:
            return list(packing.read(connection, table, numbers).values())


def _insert_table(connection: Connection, table: WholeTable) -> None:
    connection.execute(insert(tables), structs.asdict(table.row))
    if table.lines:
        connection.execute(_ADD_LINE, _numbered(table.row.id, table.lines))
    packing.add_packed(connection, table.row.id, table.decisions)


def _numbered(table: str, bodies: Mapping[int, bytes]) -> list[_Row]:
    return [{"table_id": table, "number": number, "body": body} for number, body in bodies.items()]

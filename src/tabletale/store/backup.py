"""All that a household has, as one zip: a SQLite copy of its database, its host key and its packs."""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib.metadata import version
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct, json
from sqlalchemy import URL, Connection, DefaultClause, MetaData, Table, insert, select, text

from tabletale.store.database import Database
from tabletale.store.errors import StoreError

FORMAT = 1

# Each of these has the same name in a backup as in the data folder.
DATABASE = "tabletale.db"
HOST_KEY = "host.key"
PACKS = "packs"
WASTEBASKET = "packs/.removed"

BACKUPS = "backups"
LABEL = "backup.json"
SCRATCH_PREFIX = ".backup-"

logger = logging.getLogger(__name__)


class Label(Struct):
    format: int
    tabletale: str
    """The version that made it."""
    fingerprint: str = ""
    """Of an automatic backup: what the database held, to tell whether it has changed since."""


def database_in(folder: Path) -> URL:
    return URL.create("sqlite", database=str(folder / DATABASE))


def next_backup(among: Path, occasion: str = "") -> Path:
    """A name in this folder that is not taken."""
    stem = f"tabletale-{time.strftime('%Y-%m-%d-%H%M')}{occasion}"
    names = (among / f"{stem}{f'-{n}' if n > 1 else ''}.zip" for n in count(1))
    return next(name for name in names if not name.exists())


def back_up_before_migrating(database: Database, folder: Path | None, schema: str) -> None:
    if folder is None:
        return
    file = next_backup(folder / BACKUPS, f"-schema-{schema}")
    try:
        back_up(database, folder, file)
    except StoreError as error:
        raise StoreError(f"The saved games need an upgrade, but could not be backed up. {error}") from error
    logger.warning("The saved games are being upgraded. A backup of them is in %s.", file)


def back_up(database: Database, folder: Path, file: Path, fingerprint: str = "") -> None:
    """Games may be running. The file appears whole or not at all, and never in place of another."""
    if os.path.lexists(file):
        raise StoreError(f"There is already something at {file}. Choose another name.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=file.parent) as scratch:
            _copy_database(database, Path(scratch))
            _zip(Path(scratch, DATABASE), folder, Path(scratch, "zip"), fingerprint)
            Path(scratch, "zip").rename(file)
    except OSError as error:
        raise StoreError(f"No backup was made: {error.filename or file}: {error.strerror}.") from error
    # Windows cannot flush a folder.
    with suppress(OSError):
        _flush_folder(file.parent)


def copy_rows(source: Connection, into: Connection, table: Table) -> None:
    # A few at a time, since a row may be a photograph.
    for rows in source.execute(select(table).execution_options(yield_per=20)).mappings().partitions():
        into.execute(insert(table), [dict(row) for row in rows])


def _copy_database(database: Database, scratch: Path) -> None:
    if database.shared:
        with database.snapshot() as source:
            source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            _translate(source, scratch)
    else:
        with database.read() as source:
            # It copies rows rather than pages, so nothing that was deleted comes along.
            source.exec_driver_sql("VACUUM INTO ?", (str(scratch / DATABASE),))


def _translate(source: Connection, scratch: Path) -> None:
    """The tables are taken as they are found, since before a migration they are not those of `schema`."""
    found = MetaData()
    found.reflect(source)
    for table in found.tables.values():
        for column in table.columns:
            column.type = column.type.as_generic()
            if isinstance(default := column.server_default, DefaultClause):
                # PostgreSQL adds a cast, as in ''::text, which SQLite cannot read.
                default.arg = text(str(default.arg).partition("::")[0])
    with closing(Database(database_in(scratch))) as copy, copy.write_exclusive() as into:
        found.create_all(into)
        for table in found.sorted_tables:
            copy_rows(source, into, table)


def _zip(database: Path, folder: Path, file: Path, fingerprint: str) -> None:
    # It holds the host key.
    file.touch(mode=0o600)
    with file.open("wb") as stream:
        with ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
            archive.writestr(LABEL, json.encode(Label(FORMAT, version("tabletale"), fingerprint=fingerprint)))
            archive.write(database, DATABASE)
            for path in (folder / HOST_KEY, *files_under(folder / PACKS), *files_under(folder / WASTEBASKET)):
                # An editor's scratch file may be gone again by now.
                with suppress(FileNotFoundError):
                    archive.write(path, path.relative_to(folder).as_posix())
        stream.flush()
        os.fsync(stream.fileno())


def files_under(folder: Path) -> Iterator[Path]:
    """Without hidden files, and without links, which could lead anywhere."""
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if not (path.name.startswith(".") or path.is_symlink()):
            yield from [path] if path.is_file() else files_under(path)


def _flush_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)

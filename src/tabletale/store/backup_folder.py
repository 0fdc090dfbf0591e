"""The backups in a data folder: those that the host asks for, and a few that a server keeps by itself."""

import logging
import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, RLock, Thread
from zipfile import ZipFile

from msgspec import Struct, json
from sqlalchemy import func, select

from tabletale.store import Store, schema
from tabletale.store.backup import (
    BACKUPS,
    DATABASE,
    LABEL,
    SCRATCH_PREFIX,
    Label,
    back_up,
    database_in,
    next_backup,
)
from tabletale.store.database import Database
from tabletale.store.deletions import Contents
from tabletale.store.errors import StoreError
from tabletale.store.restore import DAMAGE, Restored, ids_of_copy, open_backup, restore, table_fingerprints

FIRST_CHECK_SECONDS = 3.0
CHECK_SECONDS = 30.0
BETWEEN_BACKUPS_SECONDS = 20 * 60
BETWEEN_SHARED_BACKUPS_SECONDS = 24 * 60 * 60
"""PostgreSQL is copied row by row, by every server."""
LATEST_KEPT = 2
DAYS_KEPT = 4
"""Besides the latest, the last backup of each of this many days of play is kept."""

_AUTOMATIC = "-automatic"
_CHANGING = (
    func.count(schema.tables.c.id),
    func.sum(schema.tables.c.revision + schema.tables.c.metadata_version),
    func.max(schema.tables.c.updated_ms),
    func.max(schema.packs.c.saved_ms),
)

logger = logging.getLogger(__name__)


class Backup(Struct, frozen=True):
    name: str
    made: float
    """In seconds since 1970."""
    size: int
    automatic: bool


class BackupFolder:
    def __init__(self, store: Store, data_folder: Path) -> None:
        self.path = data_folder / BACKUPS
        self.lock = RLock()
        """Hold it while deleting, so that no backup of the moment before appears afterwards."""
        self._store = store
        self._data_folder = data_folder
        self._postponed_until = 0.0

    def all(self) -> list[Backup]:
        """The newest first."""
        found = []
        for file in self.path.glob("*.zip"):
            with suppress(FileNotFoundError):
                facts = file.stat()
                found.append(Backup(file.name, facts.st_mtime, facts.st_size, _AUTOMATIC in file.name))
        return sorted(found, key=lambda backup: backup.made, reverse=True)

    def holding(self, contents: Contents) -> list[Backup]:
        with self.lock:
            return [backup for backup in self.all() if _contents_of(self.path, backup).overlaps(contents)]

    def make(self, occasion: str = "", fingerprint: str = "") -> str:
        # A copy of a damaged file must not push out a sound backup.
        self._store.database.require_sound()
        with self.lock:
            file = next_backup(self.path, occasion)
            back_up(self._store.database, self._data_folder, file, fingerprint)
        return file.name

    def remove(self, backup: Backup) -> None:
        try:
            (self.path / backup.name).unlink(missing_ok=True)
        except OSError as error:
            raise StoreError(f"The backup {backup.name} cannot be removed: {error.strerror}.") from error

    def remove_unfinished(self) -> None:
        """The copies of the database that a backup or a restore leaves behind if it is killed."""
        with self.lock:
            for folder in (self.path, self._data_folder):
                for scratch in folder.glob(f"{SCRATCH_PREFIX}*"):
                    shutil.rmtree(scratch, ignore_errors=True)

    def restore(self, file: Path | bytes, name: str) -> Restored:
        with self.lock, open_backup(file, self._data_folder, name) as saved:
            return restore(*saved, self._store, self._data_folder)

    @contextmanager
    def kept_up_to_date(self) -> Iterator[None]:
        """Make automatic backups, on a thread of their own, until the block ends."""
        stopped = Event()
        thread = Thread(target=self._keep_up_to_date, args=[stopped], name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()

    def _keep_up_to_date(self, stopped: Event) -> None:
        wait = FIRST_CHECK_SECONDS
        while not stopped.wait(wait):
            try:
                with self.lock:
                    self._store.deletions.vacuum_if_owed()
                    self.make_if_due()
                wait = CHECK_SECONDS
            except (StoreError, OSError) as error:
                logger.warning("No automatic backup was made. %s", error)
                wait = BETWEEN_BACKUPS_SECONDS

    def postpone(self, seconds: float) -> None:
        """Make no automatic backup for this long."""
        self._postponed_until = time.monotonic() + seconds

    def make_if_due(self) -> None:
        """If something has changed since the last automatic backup, and that is no longer fresh."""
        database = self._store.database
        last = next(iter(self._automatic()), None)
        between = BETWEEN_SHARED_BACKUPS_SECONDS if database.shared else BETWEEN_BACKUPS_SECONDS
        if time.monotonic() < self._postponed_until or (last and 0 <= time.time() - last.made < between):
            return
        with database.read() as connection:
            figures = [connection.scalar(select(figure)) for figure in _CHANGING]
        fingerprint = " ".join(map(str, figures))
        if any(figures) and fingerprint not in map(self._fingerprint_of, self._automatic()):
            self._thin_out(self.make(_AUTOMATIC, fingerprint))

    def _automatic(self) -> list[Backup]:
        return [backup for backup in self.all() if backup.automatic]

    def _fingerprint_of(self, backup: Backup) -> str | None:
        with suppress(*DAMAGE), ZipFile(self.path / backup.name) as archive:
            return json.decode(archive.read(LABEL), type=Label).fingerprint
        return None

    def _thin_out(self, just_made: str) -> None:
        # It is the latest even if the clock has been put back.
        newest_first = sorted(self._automatic(), key=lambda backup: backup.name != just_made)
        last_of_day: dict[date, Backup] = {}
        for backup in newest_first:
            last_of_day.setdefault(date.fromtimestamp(backup.made), backup)
        for backup in set(newest_first[LATEST_KEPT:]) - set(list(last_of_day.values())[:DAYS_KEPT]):
            self.remove(backup)


@lru_cache(maxsize=256)
def _contents_of(folder: Path, backup: Backup) -> Contents:
    """Its tables count under the ids that a restored copy would have, too. Any other zip holds nothing."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder) as scratch, suppress(*DAMAGE):
        with ZipFile(folder / backup.name) as archive:
            archive.extract(DATABASE, scratch)
        with closing(Database(database_in(Path(scratch)))) as database, database.read() as connection:
            tables: set[str] = set()
            for campaign in connection.scalars(select(schema.campaigns.c.id)).all():
                _, ids = ids_of_copy(table_fingerprints(connection, campaign))
                tables.update(ids, ids.values())
            return Contents(
                tables=frozenset(tables),
                pictures=frozenset(connection.scalars(select(schema.blobs.c.digest))),
            )
    return Contents()

"""One household's database: a file, or memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event

from tabletale.store.errors import DamagedError, StoreError

BUSY_SECONDS = 3.0
LARGEST_QUICK_CHECK = 20_000_000
LOCKED = "Another program has locked the saved games, so nothing has changed. Close it, and try again."

# A commit is flushed before it returns. On macOS only `fullfsync` gets it past the drive's own cache.
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON")


def file_of(url: URL) -> Path | None:
    in_a_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(str(url.database)) if in_a_file else None


def connect(url: URL) -> Engine:
    file = file_of(url)
    # A database in memory belongs to one connection, so threads must take turns with that.
    size = {"max_overflow": -1} if file else {"pool_size": 1, "max_overflow": 0}
    options = {"check_same_thread": False, "timeout": BUSY_SECONDS}
    engine = create_engine(url, poolclass=QueuePool, connect_args=options, **size)
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    if connection.execute("PRAGMA page_count").fetchone() == (0,):
        # A new file gives back the pages that packing its decisions frees.
        connection.execute("PRAGMA auto_vacuum=FULL")
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def is_slow_to_check(file: Path) -> bool:
    """One with a log does not count, since merely closing it would fold the log into a damaged file."""
    sizes = [
        each.stat().st_size if each.is_file() else 0 for each in (file, file.with_name(f"{file.name}-wal"))
    ]
    return sizes[0] > LARGEST_QUICK_CHECK and not sizes[1]


def check(file: Path) -> None:
    """Refuse a damaged file. It is opened read-only, so that not even its log is folded into it."""
    if not file.is_file() or file.stat().st_size == 0:
        log = file.with_name(f"{file.name}-wal")
        if log.is_file() and log.stat().st_size:
            # SQLite would take this for a new database, and delete the log.
            raise _damaged(f"{file.name} is empty or missing, but {log.name} is not")
        return
    address = f"{file.resolve().as_uri()}?mode=ro"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise explain(error) from error
    except UnicodeDecodeError as error:
        raise _damaged("its list of tables is garbled") from error
    if verdict != "ok":
        raise _damaged(verdict.splitlines()[-1])


@contextmanager
def exclusive_lock(file: Path) -> Iterator[None]:
    """Keep a second server off this file. The system lets go of the lock however the process ends."""
    real = file.resolve()
    try:
        lock = sqlite3.connect(real.with_name(f"{real.name}.lock"), timeout=0)
    except sqlite3.Error as error:
        raise explain(error) from error
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if _code(error) != sqlite3.SQLITE_BUSY:
                raise explain(error) from error
            raise StoreError(
                "Another Tabletale is already serving these games. Use that one, or stop it first. "
                "Servers can only share games that are kept in PostgreSQL."
            ) from error
        yield


def vacuum(connection: Connection) -> None:
    connection.exec_driver_sql("VACUUM")
    busy, *_ = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()
    if busy:
        raise StoreError("Another program is reading the saved games.")


def explain(error: BaseException) -> StoreError:
    match _code(error):
        case sqlite3.SQLITE_FULL:
            return StoreError("The disk is full, so nothing has changed. Make some room, and try again.")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return StoreError(LOCKED)
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _damaged(str(error))
        case sqlite3.SQLITE_READONLY:
            return StoreError(
                "The file of saved games is read-only, so no move can be saved. Allow writing to it, to its "
                "-wal and -shm files and to its folder, or choose another folder with --data DIR."
            )
        case sqlite3.SQLITE_IOERR:
            return StoreError("The disk is full or failing, so that was not saved. Check it, and try again.")
        case _:
            return StoreError(f"The saved games cannot be reached ({error}), so nothing has changed.")


def _code(error: BaseException) -> int:
    """The primary result code is the low byte of the extended one."""
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF


def _damaged(detail: str) -> DamagedError:
    return DamagedError(
        f"The file of saved games is damaged ({detail}), and has been left as it is. "
        "To play on, restore a backup into a new folder: tabletale restore FILE --data DIR."
    )

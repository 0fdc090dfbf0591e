"""Connections and transactions, which fail with a sentence."""

import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Lock, Thread, local

from sqlalchemy import URL, Connection, Engine, delete, false, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from tabletale.store import postgres, schema, sqlite
from tabletale.store.errors import ConflictError, DamagedError, StoreError, UnreachableError, first_cause

RESTART_SECONDS = 3.0
"""How long a call waits for a database that has gone away, in case it is only restarting."""

_NOT_A_URL = "That is not a database URL. One looks like sqlite:///games.db or postgresql://user@host/games."

logger = logging.getLogger(__name__)


def read_url(url: str | URL) -> URL:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError) as error:
        raise StoreError(_NOT_A_URL) from error
    if address.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise StoreError(_NOT_A_URL)
    return address


class _CurrentConnection(local):
    connection: Connection | None = None
    after_commit: list[Callable[[], None]]
    forbidden = False


class Database:
    """A block inside another, on the same thread, is part of its transaction."""

    def __init__(self, url: str | URL, *, check_later: bool = False) -> None:
        """A SQLite file is checked for damage. With `check_later`, only writers wait for a large one's."""
        self.url = read_url(url)
        self.shared = self.url.get_backend_name() != "sqlite"
        """Other servers may be writing to it."""
        self.server = f"tabletale-{secrets.token_hex(8)}"
        self._engine = self._make_engine()
        self._current = _CurrentConnection()
        self._writer = Lock()
        self._reached = False
        self._damage: str | None = None
        self._checked = Event()
        file = sqlite.file_of(self.url)
        if file and check_later and sqlite.is_slow_to_check(file):
            Thread(target=self._check_meanwhile, args=[file], name="check", daemon=True).start()
            return
        if file:
            sqlite.check(file)
        self._checked.set()

    def _check_meanwhile(self, file: Path) -> None:
        try:
            sqlite.check(file)
        except StoreError as error:
            self._damage = str(error)
            logger.error("%s: %s", file, error)
        finally:
            self._checked.set()

    def require_sound(self) -> None:
        self._checked.wait()
        if self._damage:
            raise DamagedError(self._damage)

    def require_writable(self) -> None:
        """It changes nothing, so it need not wait for the check."""
        with self._connection() as connection:
            connection.execute(delete(schema.pairings).where(false()))

    @property
    def in_transaction(self) -> bool:
        """Whether this thread is inside a block."""
        return self._current.connection is not None

    @contextmanager
    def forbidden(self) -> Iterator[None]:
        """For the event loop, which must not wait: within it, any query raises `BlockingIOError`."""
        self._current.forbidden = True
        try:
            yield
        finally:
            self._current.forbidden = False

    @contextmanager
    def read(self) -> Iterator[Connection]:
        if self._current.connection:
            yield self._current.connection
            return
        with self._connection() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Reads that all see one instant, and hold up no writer."""
        if self._current.connection:
            yield self._current.connection
            return
        with self._connection() as connection, self._as_current(connection):
            connection.exec_driver_sql(
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.shared else "BEGIN"
            )
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, which is on the disk by the time the block ends."""
        if self._current.connection:
            with self._translating_errors():
                yield self._current.connection
            return
        callbacks: list[Callable[[], None]] = []
        self._current.after_commit = callbacks
        with (
            self._sqlite_write_lock(),
            self._connection() as connection,
            connection.begin(),
            self._as_current(connection),
        ):
            yield connection
        for callback in callbacks:
            callback()

    def after_commit(self, callback: Callable[[], None]) -> None:
        """From inside a `write` block: call this once the outermost one has committed."""
        self._current.after_commit.append(callback)

    @contextmanager
    def write_exclusive(self) -> Iterator[Connection]:
        """A write transaction for read-modify-write. Only one runs at a time, across all servers."""
        outermost = self._current.connection is None
        with self.write() as connection:
            if self.shared:
                connection.execute(postgres.EXCLUSIVE_LOCK)
            elif outermost:
                # Python's driver would begin only at the first write, and never for a CREATE.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def vacuum(self) -> None:
        """Rewrite the database's files with only what is in it now. Writers wait meanwhile."""
        with self._sqlite_write_lock(), self._connection() as connection:
            (postgres.vacuum if self.shared else sqlite.vacuum)(connection)

    def close(self) -> None:
        self._engine.dispose()

    def _make_engine(self) -> Engine:
        try:
            return postgres.connect(self.url, self.server) if self.shared else sqlite.connect(self.url)
        except (ArgumentError, ValueError) as error:
            raise StoreError(_NOT_A_URL) from error

    @contextmanager
    def _as_current(self, connection: Connection) -> Iterator[None]:
        self._current.connection = connection
        try:
            yield
        finally:
            self._current.connection = None

    @contextmanager
    def _sqlite_write_lock(self) -> Iterator[None]:
        """SQLite takes one writer at a time. Queueing here is much quicker than its own sleep and retry."""
        self._check_may_block()
        if self.shared:
            yield
            return
        self.require_sound()
        if not self._writer.acquire(timeout=3 * sqlite.BUSY_SECONDS):
            raise StoreError(sqlite.LOCKED)
        try:
            yield
        finally:
            self._writer.release()

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        self._check_may_block()
        with self._translating_errors(), self._connect() as connection:
            yield connection

    def _check_may_block(self) -> None:
        if self._current.forbidden:
            raise BlockingIOError

    def _connect(self) -> Connection:
        deadline = time.monotonic() + RESTART_SECONDS
        while True:
            try:
                connection = self._engine.connect()
            except DBAPIError as error:
                if not self.shared:
                    raise
                if not self._reached:
                    reason = first_cause(error)
                    raise UnreachableError(f"The database cannot be reached: {reason}.") from error.orig
                if time.monotonic() > deadline:
                    raise postgres.explain(error, disconnected=True) from error.orig
                time.sleep(0.1)
            else:
                self._reached = True
                return connection

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise ConflictError("Something else was saved there first. Try again.") from error.orig
        except PoolTimeoutError as error:
            raise StoreError("The database is too busy, so nothing has changed. Try again.") from error
        except DBAPIError as error:
            # The driver's own error is the cause, since SQLAlchemy's would put the values in the log.
            cause = error.orig or error
            if self.shared:
                raise postgres.explain(cause, disconnected=error.connection_invalidated) from cause
            explained = sqlite.explain(cause)
            if isinstance(explained, DamagedError):
                self._damage = str(explained)
            raise explained from cause

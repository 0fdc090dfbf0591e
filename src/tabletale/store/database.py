"""Connecting, migrating, and transactions that fail with a sentence."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock
from typing import Any

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from tabletale.store.schema import LATEST_MIGRATION


class StoreError(Exception):
    """The database could not do what was asked, and nothing has changed."""


class ConflictError(StoreError):
    """Another writer got there first."""


class Database:
    def __init__(self, url: str | URL) -> None:
        self._engine = _connect(url)
        self._sqlite = self._engine.dialect.name == "sqlite"
        # SQLite takes one writer at a time. Queueing here is much quicker than its own sleep and retry.
        self._writer: AbstractContextManager[Any] = Lock() if self._sqlite else nullcontext()
        self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _in_plain_words(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction, which is on the disk by the time the block ends."""
        with self._writer, _in_plain_words(), self._engine.begin() as connection:
            yield connection

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        with self.write() as connection:
            if self._sqlite:
                # Python's driver would otherwise commit each CREATE by itself.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            if _migration_of(connection) != LATEST_MIGRATION:
                _upgrade(connection)


def _connect(url: str | URL) -> Engine:
    try:
        address = make_url(url)
        if address.get_backend_name() != "sqlite":
            return create_engine(address, pool_pre_ping=True)
        # A database in memory belongs to one connection, so threads must take turns with that.
        size = {"pool_size": 1, "max_overflow": 0} if address.database in (None, "", ":memory:") else {}
        engine = create_engine(
            address, poolclass=QueuePool, connect_args={"check_same_thread": False}, **size
        )
    except (ArgumentError, ValueError) as error:
        raise StoreError("That is not a database URL. One looks like sqlite:///games.db.") from error
    except ImportError as error:
        raise StoreError(f"That database needs the Python package {error.name}. Install it.") from error
    event.listen(engine, "connect", _make_durable)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def _in_plain_words() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise ConflictError("Something else was saved there first.") from error
    except DBAPIError as error:
        raise StoreError(f"The saved games cannot be reached: {error.orig}.") from error


def _migration_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version


def _upgrade(connection: Connection) -> None:
    # Alembic is slow to import, and almost no start needs it.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tabletale.store:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StoreError("These games were saved by a newer Tabletale. Upgrade to open them.") from error

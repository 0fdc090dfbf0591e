"""A database that several servers share."""

import logging
import time
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, text
from sqlalchemy.exc import DBAPIError

from tabletale.store.errors import StoreError, UnreachableError
from tabletale.store.schema import metadata

LOCK_SECONDS = 5
MOST_CONNECTIONS = 20

EXCLUSIVE_LOCK = text("SELECT pg_advisory_xact_lock(hashtext('tabletale'), hashtext(current_schema()))")

_OLDER_TRANSACTIONS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
    " AND (age(backend_xid) > age(CAST(:now AS xid))"
    " OR datname = current_database() AND age(backend_xmin) >= age(CAST(:now AS xid)))"
)

_CURRENT_LOG_FILE = text("SELECT pg_walfile_name(pg_current_wal_insert_lsn())")
_LAST_LOG_FILE = text("SELECT max(name) FROM pg_ls_waldir() WHERE length(name) = 24")
_NOT_PERMITTED = "42501"

# Left alone, libpq waits minutes for a database that has vanished. A URL may set its own.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}

logger = logging.getLogger(__name__)


def connect(url: URL, server: str) -> Engine:
    """`server` names each connection, which is how the other servers know that this one is alive."""
    query = {**_TIMEOUTS, **url.query, "application_name": server, "client_encoding": "utf8"}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=query),
            pool_pre_ping=True,
            pool_size=MOST_CONNECTIONS,
            max_overflow=0,
            pool_timeout=2 * LOCK_SECONDS,
            pool_use_lifo=True,
        )
    except ImportError as error:
        raise StoreError("PostgreSQL needs an extra package: pip install 'psycopg[binary]'.") from error
    event.listen(engine, "connect", _set_up)
    return engine


def _set_up(connection: Any, _record: object) -> None:
    # A server that freezes or vanishes must not keep its locks, and a commit must be on the disk.
    connection.execute(
        f"SET lock_timeout = '{LOCK_SECONDS}s'; SET idle_in_transaction_session_timeout = '30s';"
        "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3;"
        "SET default_transaction_isolation = 'read committed';"
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()


def vacuum(connection: Connection) -> None:
    """Rewrite every table, and then the write-ahead log."""
    connection.execution_options(isolation_level="AUTOCOMMIT")
    deadline = time.monotonic() + LOCK_SECONDS
    now = connection.scalar(text("SELECT CAST(CAST(pg_current_xact_id() AS xid) AS text)"))
    # VACUUM keeps a deleted row for as long as any older transaction might want it.
    while connection.scalar(_OLDER_TRANSACTIONS, {"now": now}):
        if time.monotonic() > deadline:
            raise StoreError("Another program is reading the saved games.")
        time.sleep(0.02)
    # ANALYZE, since the planner's statistics quote values.
    connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(metadata.tables)}")
    try:
        _overwrite_log(connection)
    except DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != _NOT_PERMITTED:
            raise
        logger.warning(
            "PostgreSQL’s write-ahead log still holds what was deleted, since this user may not clear it. "
            "The hosting page of the manual gives the rights that it needs."
        )


def _overwrite_log(connection: Connection) -> None:
    """A checkpoint only renames the log's old files for use later. Switching past each one zeroes it."""
    last = None
    while last is None or connection.scalar(_CURRENT_LOG_FILE) <= last:
        connection.exec_driver_sql("SELECT pg_switch_wal()")
        connection.exec_driver_sql("CHECKPOINT")
        last = last or connection.scalar(_LAST_LOG_FILE)


def explain(error: BaseException, *, disconnected: bool) -> StoreError:
    """What the database said stays out of the sentence, since players read it. It is the `__cause__`."""
    if disconnected:
        return UnreachableError(
            "The database is not answering. Try again in a moment: nothing is done twice."
        )
    match getattr(error, "sqlstate", None):
        case "53100":
            return StoreError("The database’s disk is full, so nothing has changed. Make some room there.")
        case "25006" | "42501":
            return StoreError("The database is read-only for this user, so no move can be saved.")
        case "55P03" | "40P01":
            return StoreError("Something else has locked this game, so nothing has changed. Try again.")
        case _:
            return StoreError("The database would not do that, so nothing has changed.")

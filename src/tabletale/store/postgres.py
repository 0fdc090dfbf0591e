"""A database that several servers share."""

from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, text

from tabletale.store.errors import StoreError, UnreachableError

LOCK_SECONDS = 5
MOST_CONNECTIONS = 20

EXCLUSIVE_LOCK = text("SELECT pg_advisory_xact_lock(hashtext('tabletale'), hashtext(current_schema()))")

# Left alone, libpq waits minutes for a database that has vanished. A URL may set its own.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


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


def explain(error: BaseException, *, disconnected: bool) -> StoreError:
    """What the database said stays out of the sentence, since players read it. It is the `__cause__`."""
    if disconnected:
        return UnreachableError(
            "The database is not answering. Try again in a moment: nothing is done twice."
        )
    match getattr(error, "sqlstate", None):
        case "53100":
            return StoreError("The database’s disk is full, so nothing has changed. Make some room there.")
        case "55P03" | "40P01":
            return StoreError("Something else has locked this game, so nothing has changed. Try again.")
        case _:
            return StoreError("The database would not do that, so nothing has changed.")

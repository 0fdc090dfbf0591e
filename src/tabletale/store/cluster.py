"""The other servers on a shared database: listens for their changes, and publishes who is connected here.

A notification only says where to look, so it stays far below PostgreSQL's 8,000 bytes. Those sent while a
server is not listening are gone for good, so it looks at everything each time that it starts to listen.
"""

import logging
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import Any, Protocol

from sqlalchemy import Connection, Text, delete, func, insert, select, text

from tabletale.store.database import Database
from tabletale.store.errors import StoreError, first_cause
from tabletale.store.schema import tables, visitors

CHANNEL = "tabletale"
"""A trigger sends "SERVER changed TABLE" here whenever a table's row is written."""
SWEEP_SECONDS = 5.0
RETRY_SECONDS = 0.25
MOST_UNSENT_POINTS = 64

_ALIVE = visitors.c.server.in_(
    text("SELECT coalesce(application_name, '') FROM pg_stat_activity").columns(server=Text)
)

logger = logging.getLogger(__name__)


class Listener(Protocol):
    """Called on a thread of its own."""

    def changed(self, table: str) -> None: ...

    def visited(self, table: str) -> None: ...

    def pointed(self, table: str, point: str) -> None: ...

    def missed(self) -> None:
        """Anything may have changed."""


class Cluster:
    """With a database that is not shared there are none, and nothing here does anything."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = Lock()
        self._here: dict[str, Sequence[str]] = {}
        self._unreported: set[str] = set()
        self._points: deque[str] = deque(maxlen=MOST_UNSENT_POINTS)
        self._wake = Event()
        self._closed = Event()

    def start(self, listener: Listener) -> None:
        if self._database.shared:
            for job in (self._keep_listening, self._keep_publishing):
                Thread(target=self._run, args=[job, listener], daemon=True).start()

    def _run(self, job: Callable[[Listener], None], listener: Listener) -> None:
        job(listener)
        # It may have connected just as the store closed, and other servers would count this one as alive.
        self._database.close()

    def close(self) -> None:
        self._closed.set()
        self._wake.set()

    def report(self, table: str, digests: Sequence[str]) -> None:
        """Say who is connected to a table here: a token's hash for each device. It does not block."""
        if self._database.shared:
            with self._lock:
                self._here[table] = digests
                self._unreported.add(table)
            self._wake.set()

    def point(self, table: str, point: str) -> None:
        """Pass on a short message that is not worth saving. It does not block."""
        if self._database.shared:
            self._points.append(f"pointed {table} {point}")
            self._wake.set()

    def visitors(self, *, table: str | None = None, campaign: str | None = None) -> list[str]:
        """What the other servers have reported of a table or a campaign, if they are still alive."""
        if not self._database.shared:
            return []
        place = tables.c.id == table if table else tables.c.campaign == campaign
        query = select(visitors.c.digests).join(tables).where(place, _ALIVE)
        with self._database.read() as connection:
            found = connection.scalars(query.where(visitors.c.server != self._database.server))
            return [digest for digests in found for digest in digests.split()]

    # Listening

    def _keep_listening(self, listener: Listener) -> None:
        lost = False
        while not self._closed.is_set():
            try:
                with self._listening() as connection:
                    self._report_afresh()
                    listener.missed()
                    if lost:
                        logger.warning("The database is back.")
                    lost = False
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=1):
                            self._dispatch(listener, notification.payload)
            except Exception as error:
                if not (lost or self._closed.is_set()):
                    logger.warning("Lost the database, and will keep trying: %s", first_cause(error))
                lost = True
                self._closed.wait(RETRY_SECONDS)

    @contextmanager
    def _listening(self) -> Iterator[Any]:
        with self._database.read() as connection:
            driver: Any = connection.connection.driver_connection
            try:
                driver.autocommit = True
                driver.execute(f"LISTEN {CHANNEL}")
                yield driver
            finally:
                # Back in the pool, it would go on collecting notifications that nobody reads.
                connection.invalidate()

    def _dispatch(self, listener: Listener, payload: str) -> None:
        match payload.split(" ", 3):
            case [server, *_] if server == self._database.server or self._closed.is_set():
                pass
            case [_, "changed", table]:
                listener.changed(table)
            case [_, "visited", table]:
                listener.visited(table)
            case [_, "pointed", table, point]:
                listener.pointed(table, point)

    # Publishing

    def _report_afresh(self) -> None:
        """While this server was disconnected, another may have deleted its rows in `visitors`."""
        with self._lock:
            self._unreported.update(self._here)
        self._wake.set()

    def _keep_publishing(self, listener: Listener) -> None:
        while True:
            self._wake.wait(SWEEP_SECONDS)
            self._wake.clear()
            if self._closed.is_set():
                return
            try:
                for table in self._publish():
                    listener.visited(table)
            except StoreError:
                self._report_afresh()
                self._closed.wait(RETRY_SECONDS)

    def _publish(self) -> set[str]:
        """Returns the tables that have lost visitors because their server died."""
        with self._lock:
            reports = {table: self._here[table] for table in self._unreported}
            self._unreported = set()
        server = self._database.server
        with self._database.write() as connection:
            while self._points:
                self._notify(connection, self._points.popleft())
            for table, digests in reports.items():
                connection.execute(delete(visitors).filter_by(server=server, table_id=table))
                if digests:
                    row = {"server": server, "table_id": table, "digests": " ".join(digests)}
                    connection.execute(insert(visitors), row)
            swept = set(connection.scalars(delete(visitors).where(~_ALIVE).returning(visitors.c.table_id)))
            for table in {*reports, *swept}:
                self._notify(connection, f"visited {table}")
        with self._lock:
            for table in reports.keys() - self._unreported:
                if not self._here[table]:
                    del self._here[table]
        return swept

    def _notify(self, connection: Connection, message: str) -> None:
        connection.execute(select(func.pg_notify(CHANNEL, f"{self._database.server} {message}")))

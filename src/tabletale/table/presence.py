"""The devices that are connected to a campaign's tables, at this server and at any other."""

from collections.abc import Callable
from threading import Lock
from typing import Protocol

from msgspec import json

from tabletale.engine.seats import Seat
from tabletale.engine.stubs import Looking
from tabletale.store.cluster import Cluster
from tabletale.table.keys import hashed
from tabletale.table.wire import Json


class Connection(Protocol):
    """A device that is connected here. It may be called from any thread."""

    token: str
    table_id: str
    seat: Seat
    looking: Looking

    def refresh(self) -> None:
        """What it shows may have changed."""

    def tell(self, message: Json) -> None: ...


class Presence:
    def __init__(self, cluster: Cluster, campaign: str, seats_of: Callable[[set[str]], set[Seat]]) -> None:
        self._cluster = cluster
        self._campaign = campaign
        self._lock = Lock()
        self._counting = Lock()
        self._connections: frozenset[Connection] = frozenset()
        self._seats_of = seats_of
        self._elsewhere: dict[str, list[str]] = {}
        self.ever_connected: frozenset[str] = frozenset()
        """The hash of every token that has connected since this campaign was loaded."""

    def at(self, table: str) -> list[Connection]:
        return [connection for connection in self._connections if connection.table_id == table]

    def digests(self) -> set[str]:
        """The hash of every connected token."""
        here = (hashed(connection.token) for connection in self._connections)
        return {*here, *self._cluster.visitors(campaign=self._campaign)}

    def count_elsewhere(self, table: str) -> None:
        """Ask the database which devices the other servers have, and say so if that has changed."""
        with self._counting:
            digests = sorted(self._cluster.visitors(table=table))
            with self._lock:
                if digests != self._elsewhere.get(table, []):
                    self._elsewhere[table] = digests
                    self._count_screens(table)

    # The methods below never block. `arrive` and `leave` are called from the event loop only.

    def arrive(self, connection: Connection) -> None:
        """Call it again when its token changes."""
        self._change(connection.table_id, self._connections | {connection})

    def leave(self, connection: Connection) -> None:
        self._change(connection.table_id, self._connections - {connection})

    def refresh(self) -> None:
        for connection in self._connections:
            connection.refresh()

    def point(self, table: str, message: Json) -> None:
        self.tell(table, message)
        self._cluster.point(table, json.encode(message).decode())

    def tell(self, table: str, message: Json) -> None:
        """Only those who are connected here."""
        for connection in self.at(table):
            connection.tell(message)

    def _change(self, table: str, connections: frozenset[Connection]) -> None:
        with self._lock:
            self._connections = connections
            self._count_screens(table)
        self._cluster.report(table, [hashed(connection.token) for connection in self.at(table)])

    def _count_screens(self, table: str) -> None:
        digests = [*(hashed(each.token) for each in self.at(table)), *self._elsewhere.get(table, ())]
        self.ever_connected = self.ever_connected.union(digests)
        seats = sorted(self._seats_of(set(digests)))
        self.tell(table, {"type": "screens", "count": len(digests), "seats": seats})

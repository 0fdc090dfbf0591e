"""The devices that are connected to a campaign's tables, at this server and at any other."""

from threading import Lock
from typing import Protocol

from msgspec import json

from tabletale.engine.seats import Seat
from tabletale.store.peers import Peers
from tabletale.table.keys import hashed
from tabletale.table.wire import Json


class Watcher(Protocol):
    """A device that is connected here. It may be called from any thread."""

    token: str
    table_id: str
    seat: Seat

    def refresh(self) -> None:
        """What it shows may have changed."""

    def tell(self, message: Json) -> None: ...


class Presence:
    def __init__(self, peers: Peers, campaign: str) -> None:
        self._peers = peers
        self._campaign = campaign
        self._lock = Lock()
        self._counting = Lock()
        self._watchers: frozenset[Watcher] = frozenset()
        self._elsewhere: dict[str, int] = {}

    def at(self, table: str) -> list[Watcher]:
        return [watcher for watcher in self._watchers if watcher.table_id == table]

    def digests(self) -> set[str]:
        """The hash of every connected token."""
        here = (hashed(watcher.token) for watcher in self._watchers)
        return {*here, *self._peers.visitors(campaign=self._campaign)}

    def count_elsewhere(self, table: str) -> None:
        """Ask the database how many devices the other servers have, and say so if that has changed."""
        with self._counting:
            count = len(self._peers.visitors(table=table))
            with self._lock:
                if count != self._elsewhere.get(table, 0):
                    self._elsewhere[table] = count
                    self._count_screens(table)

    # None of the rest blocks. Devices arrive and leave on one thread.

    def arrive(self, watcher: Watcher) -> None:
        """Call it again when its token changes."""
        self._change(watcher.table_id, self._watchers | {watcher})

    def leave(self, watcher: Watcher) -> None:
        self._change(watcher.table_id, self._watchers - {watcher})

    def refresh(self) -> None:
        for watcher in self._watchers:
            watcher.refresh()

    def point(self, table: str, message: Json) -> None:
        self.tell(table, message)
        self._peers.point(table, json.encode(message).decode())

    def tell(self, table: str, message: Json) -> None:
        """Only those who are connected here."""
        for watcher in self.at(table):
            watcher.tell(message)

    def _change(self, table: str, watchers: frozenset[Watcher]) -> None:
        with self._lock:
            self._watchers = watchers
            self._count_screens(table)
        self._peers.report(table, [hashed(watcher.token) for watcher in self.at(table)])

    def _count_screens(self, table: str) -> None:
        self.tell(table, {"type": "screens", "count": len(self.at(table)) + self._elsewhere.get(table, 0)})

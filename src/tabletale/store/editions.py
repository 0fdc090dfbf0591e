"""Counts what changes around a table without being a move: its name, passes, pictures, phones, its sequel.

A commit is conditional on the edition as well as the revision. So a server may judge a tap by what it has in
memory, and still never saves one from a pass that another server has just revoked.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, update

from tabletale.store.database import Database
from tabletale.store.schema import tables


class Editions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.followers: list[Callable[[str | None], None]] = []
        """Each is told, on the writer's thread, which campaign this server has just changed."""

    @contextmanager
    def new(self, campaign: str | None) -> Iterator[Connection]:
        """A transaction that changes what surrounds one campaign's tables or, with None, every table."""
        bump = update(tables).values(edition=tables.c.edition + 1)
        with self._database.write_alone() as connection:
            yield connection
            connection.execute(bump if campaign is None else bump.where(tables.c.campaign == campaign))
        for follower in self.followers:
            follower(campaign)

"""Counts the changes to a table that are not moves: its name, passes, pictures, paired phones and next table.

A commit is conditional on this version as well as the revision. So a server may check a tap against what it
has in memory, and still never saves one from a pass that another server has just revoked.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy import Connection, update

from tabletale.store.database import Database
from tabletale.store.schema import tables


class MetadataVersions:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.listeners: list[Callable[[str | None], None]] = []
        """Each is told, on the writer's thread, which campaign this server has just changed."""

    @contextmanager
    def bump(self, campaign: str | None) -> Iterator[Connection]:
        """A transaction that changes the metadata of one campaign's tables or, with None, of all."""
        increment = update(tables).values(metadata_version=tables.c.metadata_version + 1)
        if campaign is not None:
            increment = increment.filter_by(campaign=campaign)
        with self._database.write_exclusive() as connection:
            # First, so that the rows are locked against moves for the whole block.
            connection.execute(increment)
            yield connection
            for listener in self.listeners:
                self._database.after_commit(partial(listener, campaign))

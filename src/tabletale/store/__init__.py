"""SQL and migrations. It keeps rows and bytes, and knows nothing of what a save means."""

from functools import partial
from pathlib import Path

from sqlalchemy import URL

from tabletale.store.backup import back_up_before_migrating
from tabletale.store.blobs import Blobs
from tabletale.store.campaigns import Campaigns
from tabletale.store.database import Database
from tabletale.store.editions import Editions
from tabletale.store.migrating import migrate
from tabletale.store.packs import Packs
from tabletale.store.peers import Peers
from tabletale.store.phones import Phones
from tabletale.store.tables import Tables

IN_MEMORY = "sqlite://"


class Store:
    """One database, named by a SQLAlchemy URL. Every call blocks, and any thread may make it.

    `folder` is the household's data folder, which is given a backup before any migration.
    """

    def __init__(self, url: str | URL, folder: Path | None = None) -> None:
        self.database = database = Database(url)
        try:
            migrate(database, partial(back_up_before_migrating, database, folder))
        except BaseException:
            database.close()
            raise
        self.editions = Editions(database)
        self.blobs = Blobs(database)
        self.campaigns = Campaigns(database, self.editions)
        self.tables = Tables(database, self.editions)
        self.phones = Phones(database, self.editions)
        self.packs = Packs(database)
        self.peers = Peers(database)

    def close(self) -> None:
        self.peers.close()
        self.database.close()

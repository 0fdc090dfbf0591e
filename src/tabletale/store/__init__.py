"""SQL and migrations. It keeps rows and bytes, and knows nothing of what a save means."""

from sqlalchemy import URL

from tabletale.store.blobs import Blobs
from tabletale.store.campaigns import Campaigns
from tabletale.store.database import Database
from tabletale.store.phones import Phones
from tabletale.store.tables import Tables

IN_MEMORY = "sqlite://"


class Store:
    """One database, named by a SQLAlchemy URL. Every call blocks, and any thread may make it."""

    def __init__(self, url: str | URL) -> None:
        self._database = Database(url)
        self.blobs = Blobs(self._database)
        self.campaigns = Campaigns(self._database)
        self.tables = Tables(self._database)
        self.phones = Phones(self._database)

    def close(self) -> None:
        self._database.close()

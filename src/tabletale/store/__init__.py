"""SQL and migrations. It keeps rows and bytes, and knows nothing of what a save means."""

from functools import partial
from pathlib import Path

from sqlalchemy import URL

from tabletale.store.backup import back_up_before_migrating
from tabletale.store.blobs import Blobs
from tabletale.store.campaigns import Campaigns
from tabletale.store.cluster import Cluster
from tabletale.store.database import Database
from tabletale.store.deletions import Deletions
from tabletale.store.host_credentials import HostCredentials
from tabletale.store.metadata_versions import MetadataVersions
from tabletale.store.migrating import migrate
from tabletale.store.packs import Packs
from tabletale.store.tables import Tables

IN_MEMORY = "sqlite://"


class Store:
    """One database, named by a SQLAlchemy URL. Every call blocks, and any thread may make it.

    `folder` is the household's data folder, which is given a backup before any migration.
    """

    def __init__(self, url: str | URL, folder: Path | None = None, *, check_later: bool = False) -> None:
        self.database = database = Database(url, check_later=check_later)
        try:
            migrate(database, partial(back_up_before_migrating, database, folder))
        except BaseException:
            database.close()
            raise
        self.metadata_versions = MetadataVersions(database)
        self.blobs = Blobs(database)
        self.campaigns = Campaigns(database, self.metadata_versions)
        self.tables = Tables(database, self.metadata_versions)
        self.host_credentials = HostCredentials(database, self.metadata_versions)
        self.deletions = Deletions(database, self.metadata_versions)
        self.packs = Packs(database)
        self.cluster = Cluster(database)

    def close(self) -> None:
        self.cluster.close()
        self.tables.close()
        self.database.close()

"""Brings a database up to today's schema."""

from collections.abc import Callable

from sqlalchemy import Connection, inspect, text

from tabletale.store.database import Database
from tabletale.store.errors import StoreError
from tabletale.store.schema import LATEST_MIGRATION

MIGRATIONS = "tabletale.store:migrations"


def migration_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    version: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return version


def migrate(database: Database, back_up: Callable[[str], object]) -> None:
    """All or nothing. `back_up` is given the schema that is about to be left, unless there is none yet."""
    with database.read() as connection:
        found = migration_of(connection)
    if found == LATEST_MIGRATION:
        return
    if found is not None:
        _refuse_if_newer(found)
        back_up(found)
    # Alembic is slow to import, and almost no start needs it.
    from alembic import command
    from alembic.config import Config

    # Of two servers that start together, the second waits here and then finds nothing to do.
    with database.write_exclusive() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", MIGRATIONS)
        command.upgrade(config, "head")


def _refuse_if_newer(found: str) -> None:
    """Migrations are numbered in order, with four digits."""
    if found > LATEST_MIGRATION:
        raise StoreError(
            f"These games were saved by a newer Tabletale, in schema {found}, and this one reads schema "
            f"{LATEST_MIGRATION}. Upgrade Tabletale to open them."
        )

"""`tabletale backup` and `tabletale restore`. Both work while games are running."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletale.cli.data import DatabaseOption, DataOption, data_folder
from tabletale.cli.output import counted, result, stop

if TYPE_CHECKING:
    from tabletale.store.restore import Tally


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="Or a folder. By default, backups in the data folder."),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Save every game, picture and pack in one file."""
    from tabletale.store.backup import BACKUPS, back_up, database_in, next_backup
    from tabletale.store.database import Database, read_url
    from tabletale.store.migrating import migration_of
    from tabletale.store.sqlite import file_of

    folder = data_folder(data)
    if file is None or file.is_dir():
        file = next_backup(file or folder / BACKUPS)
    nothing = f"There are no saved games in {'that database' if database else folder} to back up."
    with _reporting_errors():
        url = read_url(database or database_in(folder))
        if (saves := file_of(url)) and not saves.exists():
            stop(nothing)
        # Not a `Store`, which would migrate the database of an older server that is still running.
        with closing(Database(url)) as source:
            with source.read() as connection:
                if migration_of(connection) is None:
                    stop(nothing)
            back_up(source, folder, file)
    result(str(file))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", exists=True, dir_okay=False, help="A backup.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Add what a backup holds. Nothing that is here is replaced."""
    from tabletale.store import Store
    from tabletale.store import restore as restoring
    from tabletale.store.backup import database_in

    folder = data_folder(data)
    with _reporting_errors():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (
            restoring.open_backup(file, folder, str(file)) as saved,
            closing(Store(database or database_in(folder), folder)) as store,
        ):
            restoring.restore_credentials(*saved, store, folder)
            restored = restoring.restore(*saved, store, folder)
    _report(restored.campaigns, "campaign")
    _report(restored.packs, "pack")
    if removed := restored.removed_packs.added + restored.removed_packs.beside:
        result(f"Restored {counted(removed, 'pack')} to the Wastebasket.")


def _report(tally: "Tally", noun: str) -> None:
    result(f"Restored {counted(tally.added + tally.beside, noun)}.")
    if tally.beside:
        result(f"  {tally.beside:,} had changed here, and came back as a copy with “restored” in its name.")
    if tally.already_here:
        result(f"  {counted(tally.already_here, noun)} in the backup needed no restoring.")


@contextmanager
def _reporting_errors() -> Iterator[None]:
    from tabletale.store.errors import StoreError

    try:
        yield
    except StoreError as error:
        stop(error.in_full)
    except OSError as error:
        stop(f"{error.filename or 'The disk'}: {error.strerror}. Nothing that was here has been changed.")

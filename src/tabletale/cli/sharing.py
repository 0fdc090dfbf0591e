"""`tabletale pack`, `install` and `schema`: sending a pack, receiving one, and help with writing one."""

from pathlib import Path
from typing import Annotated

import typer

from tabletale.cli.data import DataOption, packs_folder
from tabletale.cli.output import USAGE_ERROR, JsonFlag, counted, json_result, note, result, stop


def pack(
    folder: Annotated[Path, typer.Argument(metavar="PATH", help="A pack’s folder.")],
    out: Annotated[Path, typer.Option(metavar="FILE.zip", help="The file to write.")],
) -> None:
    """Make one file of a pack, with its pictures and the packs of yours that it uses."""
    from tabletale.engine.registry import games
    from tabletale.packs import PackError
    from tabletale.packs.archive import to_zip
    from tabletale.packs.check import check_path
    from tabletale.packs.files import write_file

    try:
        write_file(out.absolute(), to_zip(folder))
    except PackError as error:
        stop(error)
    except (OSError, ValueError) as error:
        stop(f"{out} cannot be written: {getattr(error, 'strerror', 'it is a folder')}.")
    _mention(len(check_path(folder, games()).errors), folder)
    result(f"Wrote {out}.")


def install(
    source: Annotated[Path, typer.Argument(metavar="FILE|PATH", help="A pack, as one file or a folder.")],
    force: Annotated[bool, typer.Option("--force", help="Replace one that is there, edits and all.")] = False,
    keep_both: Annotated[
        bool, typer.Option("--keep-both", help="Give it a new id if its own is taken.")
    ] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy a pack into the data folder, so that the lobby and --adventure find it."""
    from tabletale.packs import PackError
    from tabletale.packs.archive import opened
    from tabletale.packs.installed import InstalledPacks, WouldOverwriteError

    installed = InstalledPacks(packs_folder(data))
    try:
        with opened(source) as folder:
            home = installed.root / installed.install(folder, force=force, keep_both=keep_both)
    except WouldOverwriteError as error:
        if as_json:
            json_result({"error": str(error), "edited": error.edited})
        stop(f"{error} Add --keep-both to have both, or --force to replace it.")
    except PackError as error:
        stop(error)
    except OSError as error:
        stop(f"{source} cannot be installed in {installed.root}: {error.strerror}.")
    added = installed.get(home.name)
    assert added
    assert added.manifest
    _mention(len(added.report.errors), home)
    if as_json:
        game = added.manifest.game or None
        json_result({"game": game, "id": added.manifest.id, "name": added.name, "out": str(home)})
    else:
        result(f"Installed “{added.name}” in {home}.")


def schema(
    kind: Annotated[
        str,
        typer.Argument(metavar="GAME|pack|deck", help="A game’s files, pack.yaml, or a plain deck’s files."),
    ],
) -> None:
    """Print a JSON Schema, with which an editor can complete and check a pack’s files."""
    from tabletale.packs.problems import quote, suggest
    from tabletale.packs.schema import schemas

    if kind not in schemas():
        stop(f"There is no schema called {quote(kind)}. {suggest(kind, schemas())}", USAGE_ERROR)
    json_result(schemas()[kind]())


def _mention(errors: int, folder: Path) -> None:
    if errors:
        note(f"It has {counted(errors, 'error')}, so it cannot be played yet. See: tabletale check {folder}")

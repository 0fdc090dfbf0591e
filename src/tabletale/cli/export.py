"""`tabletale export`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletale.cli.choosing import AdventureOption
from tabletale.cli.output import USAGE_ERROR, JsonFlag, counted, json_result, result, stop

if TYPE_CHECKING:
    from tabletale.importers.sheets.exporting import Grid

_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def export(
    target: Annotated[str, typer.Argument(metavar="GAME|PATH", help="A game’s id, or a pack’s folder.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .xlsx, .csv or .tsv file to write.")],
    deck: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="One deck, such as items. A workbook can hold them all."),
    ] = None,
    adventure: AdventureOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a pack’s decks as a spreadsheet, to edit and import again."""
    from tabletale.importers.sheets import exporting
    from tabletale.packs.problems import suggest

    suffix = out.suffix.lower()
    if suffix not in (".xlsx", *_SEPARATORS):
        stop(f"The name “{out.name}” should end in .xlsx, .csv or .tsv.", USAGE_ERROR)
    decks = _decks(target, adventure, out)
    if not decks:
        stop(f"{target} has no cards to export.")
    if deck is not None:
        if deck not in decks:
            stop(f"There is no deck called “{deck}”. {suggest(deck, decks)}", USAGE_ERROR)
        decks = {deck: decks[deck]}
    if suffix in _SEPARATORS and len(decks) > 1:
        stop(f"A {suffix} file holds one deck. Add --deck with one of: {', '.join(decks)}.", USAGE_ERROR)
    try:
        if suffix in _SEPARATORS:
            out.write_bytes(exporting.as_text(next(iter(decks.values())), _SEPARATORS[suffix]))
        else:
            out.write_bytes(exporting.as_workbook(decks))
    except exporting.TooLongError as error:
        stop(error)
    except OSError as error:
        stop(f"{out} cannot be written: {error.strerror}.")
    sizes = {name: len(grid) - 1 for name, grid in decks.items()}
    if as_json:
        json_result({"out": str(out), "decks": sizes})
    else:
        result(f"Wrote {counted(sum(sizes.values()), 'row')} to {out}: {', '.join(sizes)}.")


def _decks(target: str, adventure_id: str | None, out: Path) -> "dict[str, Grid]":
    from tabletale import packs
    from tabletale.engine.registry import games
    from tabletale.importers.sheets.exporting import grids
    from tabletale.packs.folders import find_manifest
    from tabletale.packs.problems import suggest

    folder = Path(target)
    try:
        if target in games() and not find_manifest(folder):
            return grids(games()[target], packs.find_adventure(games()[target], adventure_id).files)
        if not os.path.isdir(target):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            stop(f"“{target}” is not a folder or a game. {suggest(target, games())}", USAGE_ERROR)
        plain = packs.open_deck(folder)
        game, pack = (None, plain[0]) if plain else packs.open_adventure(folder)

        def picture_path(art: str) -> str:
            """From the sheet, which is where an import will look."""
            path = art.removeprefix(f"pack:{pack.id}/")
            return art if path == art else Path(os.path.relpath(folder / path, out.parent)).as_posix()

        return grids(game, pack.files, picture_path)
    except packs.UnknownAdventureError as error:
        stop(error, USAGE_ERROR)
    except packs.PackError as error:
        stop(error)

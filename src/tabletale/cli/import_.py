"""`tabletale import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tabletale.cli.choosing import choose, choose_pack, is_path
from tabletale.cli.output import USAGE_ERROR, JsonFlag, counted, json_result, note, result, stop

if TYPE_CHECKING:
    from tabletale.importers import Imported
    from tabletale.packs import Adventure


def import_(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A story or its folder, a spreadsheet, a map or slides.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder of the pack to write.")],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="By default, the first game that fits.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Make a sheet a plain deck, for no game.")] = False,
    adventure: Annotated[
        str | None,
        typer.Option(metavar="ID", help="What a sheet is added to: one of the game’s, or a pack beside DIR."),
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="NAME", help="One story of an archive, or one sheet of a workbook.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite edited files, keeping copies.")] = False,
    within: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Read no tileset or picture outside this folder.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a pack from a Twine story, a spreadsheet, a map or a slide deck."""
    from tabletale.engine.registry import UnknownGameError, find_game
    from tabletale.importers import EditedError, UnusableFileError, import_file

    if plain and game:
        stop("Give --game or --plain, not both.", USAGE_ERROR)
    base = None if adventure is None else _base(game, adventure, out)
    try:
        imported = import_file(
            file,
            out,
            find_game(game) if game else None,
            within=within,
            only=only,
            adventure=base,
            plain=plain,
            force=force,
        )
    except UnknownGameError as error:
        stop(error, USAGE_ERROR)
    except UnusableFileError as error:
        if as_json:
            json_result(
                {"error": str(error), "edited": error.edited if isinstance(error, EditedError) else []}
            )
        advice = " Import into another folder, or add --force, which keeps a copy of each edited file."
        stop(f"{error}{advice}" if isinstance(error, EditedError) else error)
    if game is None and imported.game:
        note(f"Taking {imported.game.box.name}, the first game that fits. --game chooses another.")
    elif game is None and not plain:
        note(
            "It is not clearly for any game, so it is a plain deck, which can be printed. --game chooses one."
        )
    if as_json:
        json_result(_as_json(imported, file, out))
    else:
        _tell(imported, file, out)
    if imported.report.errors:
        raise typer.Exit(1)


def _base(game: str | None, adventure: str, out: Path) -> "Adventure":
    if game is None:
        stop("--adventure needs --game.", USAGE_ERROR)
    beside = out.resolve().parent / Path(adventure).name
    if beside == out.resolve() or not is_path(str(beside)):
        return choose(game, adventure)[1]
    game_type, found = choose_pack(str(beside))
    if game_type.box.id != game:
        stop(f"{beside} is a pack of {game_type.box.id}, not of {game}.", USAGE_ERROR)
    return found


def _as_json(imported: "Imported", file: Path, out: Path) -> dict[str, Any]:
    from msgspec import to_builtins

    return {
        "kind": imported.kind,
        "game": imported.game and imported.game.box.id,
        "id": imported.id,
        "name": imported.name,
        "out": str(out),
        **imported.facts,
        "warnings": [{"file": str(file), **to_builtins(remark)} for remark in imported.warnings],
        "errors": to_builtins(sorted(imported.report.errors)),
    }


def _tell(imported: "Imported", file: Path, out: Path) -> None:
    from tabletale.importers.importing import counting

    for remark in imported.warnings:
        line, place = f":{remark.line}" if remark.line else "", f"{remark.place}: " if remark.place else ""
        note(f"{file}{line}: warning: {place}{remark.message}")
    errors = sorted(imported.report.errors)
    if len(imported.facts.get("stories", ())) > 1:
        note("--only takes another of the file’s stories, by its title or number.")
    is_story = imported.kind == "story"
    for problem in errors:
        note(f"{problem.file}:{problem.line}: {'error' if is_story else 'to fill in'}: {problem.message}")
    left = f", {counted(len(errors), 'thing')} left to fill in" if errors else ""
    if errors and is_story:
        left = f", and {counted(len(errors), 'error')} to mend before it can be played"
    result(f"Wrote “{imported.name}” to {out}: {counted(len(imported.warnings), 'warning')}{left}.")
    if counted_by := counting(imported.facts):
        result(counted_by)

"""`tabletale check`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletale.cli.output import FAILED, USAGE_ERROR, JsonFlag, counted, json_result, result, stop

if TYPE_CHECKING:
    from tabletale.packs.check import Report


def check(
    target: Annotated[
        str,
        typer.Argument(
            metavar="PATH|GAME", help="A pack, as a folder or one file, any file in one, or a game’s id."
        ),
    ],
    as_json: JsonFlag = False,
) -> None:
    """Find every problem in a pack, or in the packs that come with a game."""
    from msgspec import to_builtins

    from tabletale.engine.registry import games
    from tabletale.packs.check import check_game
    from tabletale.packs.folders import find_manifest
    from tabletale.packs.problems import suggest

    if target in games() and not find_manifest(Path(target)):
        report = check_game(games()[target])
    elif os.path.exists(target):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        report = _check_pack(Path(target))
    else:
        stop(f"“{target}” is not a file, a folder or a game. {suggest(target, games())}", USAGE_ERROR)

    errors, warnings = sorted(report.errors), sorted(report.warnings)
    if as_json:
        json_result(to_builtins({"errors": errors, "warnings": warnings, "counts": report.counts}))
    else:
        for problem in sorted(report.errors | report.warnings):
            severity = "error" if problem in report.errors else "warning"
            result(f"{problem.file}:{problem.line}: {severity}: {problem.message}")
        if report.counts:
            result(", ".join(f"{kind}: {number}" for kind, number in report.counts.items()))
        result(f"{counted(len(errors), 'error')}, {counted(len(warnings), 'warning')}")
    if errors:
        raise typer.Exit(FAILED)


def _check_pack(path: Path) -> "Report":
    from tabletale.engine.registry import games
    from tabletale.packs import PackError
    from tabletale.packs.archive import as_within, opened
    from tabletale.packs.check import Report, check_path

    try:
        with opened(path) as folder:
            found = check_path(folder, games())
    except PackError as error:
        return Report(errors=set(error.problems))
    return Report(
        errors=as_within(path, folder, found.errors),
        warnings=as_within(path, folder, found.warnings),
        things=found.things,
    )

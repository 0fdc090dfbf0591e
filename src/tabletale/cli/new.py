"""`tabletale new`."""

from pathlib import Path
from typing import Annotated

import typer

from tabletale.cli.output import USAGE_ERROR, result, stop


def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game’s id.")],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new or empty folder, which gives the pack its id.")
    ],
) -> None:
    """Write the smallest adventure that plays, to make your own."""
    from tabletale.engine.registry import UnknownGameError, find_game
    from tabletale.kit.words import slug
    from tabletale.packs.folders import entries
    from tabletale.packs.starters import write_starter

    try:
        game_type = find_game(game)
    except UnknownGameError as error:
        stop(str(error), USAGE_ERROR)
    if entries(out):
        stop(f"{out} has files in it already. Name a new folder, or an empty one.")
    pack_id = slug(out.resolve().name) or "new"
    if any(pack_id == shipped.name for shipped in entries(game_type.folder / "packs")):
        pack_id = f"my-{pack_id}"
    try:
        write_starter(game_type, out, pack_id)
    except OSError as error:
        stop(f"{out} cannot be written: {error.strerror}.")
    result(f"Wrote {out}. Try it with: tabletale play {out}")

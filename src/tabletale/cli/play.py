"""`tabletale play`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tabletale.cli.choosing import AdventureOption, GameArgument, PlayersOption, choose
from tabletale.cli.data import DataOption
from tabletale.cli.output import USAGE_ERROR, stop

if TYPE_CHECKING:
    from tabletale.engine.contract import AnyGame
    from tabletale.packs import Adventure


def play(
    game: GameArgument,
    adventure: AdventureOption = None,
    players: PlayersOption = None,
    human_gm: Annotated[bool, typer.Option("--human-gm", help="Be the game master too.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")] = None,
    start: Annotated[
        str, typer.Option("--from", metavar="PLACE", help="Playtest from this page, section or scene.")
    ] = "",
    data: DataOption = None,
) -> None:
    """Play in the terminal, taking turns at the keyboard. Nothing is saved."""
    from tabletale.cli.terminal.session import Session
    from tabletale.table.errors import TableError
    from tabletale.table.local import LocalTable

    game_type, chosen = choose(game, adventure, data)
    try:
        table = LocalTable(game, chosen, players, human_gm, seed, start and _start(game_type, chosen, start))
    except TableError as error:
        stop(error, USAGE_ERROR)
    Session(table).play()


def _start(game_type: "type[AnyGame]", adventure: "Adventure", typed: str) -> str:
    """A place is called by its key in the pack, by its name, or by the number that its name starts with."""
    from tabletale.packs import load
    from tabletale.packs.problems import quote, suggest

    starts = game_type(load(game_type, adventure.files)).starts()
    known = {called.casefold(): each.id for each in starts for called in each.name.split(". ", 1)}
    known |= {each.id.casefold(): each.id for each in starts}
    if typed.casefold() not in known:
        advice = (
            suggest(typed, [each.id for each in starts]) if starts else "It starts only at its beginning."
        )
        stop(f"{adventure.name} has no {quote(typed)} to start from. {advice}", USAGE_ERROR)
    return known[typed.casefold()]

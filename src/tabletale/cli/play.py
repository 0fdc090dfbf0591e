"""`tabletale play`."""

from typing import Annotated

import typer

from tabletale.cli.choosing import AdventureOption, GameArgument, PlayersOption, choose
from tabletale.cli.data import DataOption
from tabletale.cli.output import WRONG_CALL, stop


def play(
    game: GameArgument,
    adventure: AdventureOption = None,
    players: PlayersOption = None,
    human_gm: Annotated[bool, typer.Option("--human-gm", help="Be the game master too.")] = False,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same luck.")] = None,
    data: DataOption = None,
) -> None:
    """Play in the terminal, taking turns at the keyboard. Nothing is saved."""
    from tabletale.cli.terminal.sitting import Sitting
    from tabletale.table.errors import TableError
    from tabletale.table.local import LocalTable

    _, chosen = choose(game, adventure, data)
    try:
        table = LocalTable(game, chosen, players, human_gm, seed)
    except TableError as error:
        stop(error, WRONG_CALL)
    Sitting(table).play()

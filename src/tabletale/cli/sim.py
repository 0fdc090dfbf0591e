"""`tabletale sim`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tabletale.cli.choosing import AdventureOption, SettingsOption
from tabletale.cli.data import DataOption
from tabletale.cli.output import JsonFlag


def _option(metavar: str, help: str, *names: str, **bounds: Any) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, **bounds)


def sim(
    target: Annotated[str, typer.Argument(metavar="GAME|PATH", help="A game’s id, or a pack.")],
    adventure: AdventureOption = None,
    players: Annotated[
        str | None, _option("N", "Or several: 1,3,5 or all. The default is the game’s usual number.")
    ] = None,
    difficulty: Annotated[str | None, _option("NAME", "One of the game’s own, several, or all.")] = None,
    games: Annotated[int, _option("N", "How many for each party, difficulty and version.", min=1)] = 100,
    seed: Annotated[int, _option("N", "The same seed gives the same games.")] = 1,
    bot: Annotated[
        str, _option("NAME", "How the players play: smart, random, or one of the game’s own.")
    ] = "smart",
    workers: Annotated[
        int | None, _option("N", "Processes. The default is one a core.", min=1, max=60)
    ] = None,
    limit: Annotated[int, _option("N", "Cut a game off at N decisions.", min=1)] = 5000,
    assignments: SettingsOption = None,
    campaign: Annotated[
        bool, typer.Option("--campaign", help="Each party plays the earlier adventures first.")
    ] = False,
    against: Annotated[
        str | None, _option("PATH|ID", "Compare with another pack, or a shipped adventure.")
    ] = None,
    sweep: Annotated[
        str | None, _option("ADDRESS=N,N", "Try other values of one number: monsters.frog.health=2..5")
    ] = None,
    census: Annotated[
        bool, typer.Option("--census", help="Say what matters, and where parties fall.")
    ] = False,
    report: Annotated[Path | None, _option("FILE.html", "Write a page of charts.")] = None,
    rows: Annotated[Path | None, _option("FILE.csv", "Write a row for each game.", "--csv")] = None,
    log: Annotated[bool, typer.Option("--log", help="Print all that happens in each game.")] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have bots play whole games, to see how hard a pack is and what a change to it does."""
    from tabletale.cli.balance.planning import Request
    from tabletale.cli.balance.running import Outputs, run

    request = Request(
        target=target,
        adventure=adventure,
        players=players,
        difficulty=difficulty,
        games=games,
        seed=seed,
        bot=bot,
        limit=limit,
        assignments=assignments or [],
        campaign=campaign,
        against=against,
        sweep=sweep,
        census=bool(census or report or rows),
        log=log,
        data=data,
    )
    run(request, workers, Outputs(report, rows, as_json))

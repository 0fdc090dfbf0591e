"""`tabletale sim`."""

import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from tabletale.cli.choosing import (
    AdventureOption,
    GameArgument,
    PlayersOption,
    SettingsOption,
    choose,
    read_settings,
)
from tabletale.cli.output import FAILED, WRONG_CALL, JsonFlag, counted, json_result, note, result, stop

if TYPE_CHECKING:
    from tabletale.lab.simulation import Tally


def sim(
    game: GameArgument,
    adventure: AdventureOption = None,
    players: PlayersOption = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 1,
    bot: Annotated[str, typer.Option(metavar="random|smart", help="How the players play.")] = "smart",
    workers: Annotated[
        int | None, typer.Option(min=1, max=60, metavar="N", help="Processes. The default is one a core.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="Cut a game off at N decisions.")] = 5000,
    assignments: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Have bots play whole games, and count how they end."""
    from msgspec import to_builtins

    from tabletale.engine.bots import BOTS
    from tabletale.lab import SetupError
    from tabletale.lab.simulation import Plan, simulate

    if bot not in BOTS:
        stop(f"There is no bot called “{bot}”. Choose from: {', '.join(BOTS)}.", WRONG_CALL)
    game_type, chosen = choose(game, adventure)
    players = game_type.box.usual_players if players is None else players
    plan = Plan(game_type, chosen.files, BOTS[bot], players, read_settings(assignments), limit)
    try:
        for tally in simulate(plan, games, seed, workers or min(os.cpu_count() or 1, 60)):
            _progress(f"{tally.games:,} of {games:,} games")
    except SetupError as error:
        stop(error, WRONG_CALL)
    finally:
        _progress("")

    if as_json:
        asked = {"game": game, "adventure": chosen.id, "players": players, "bot": bot, "seed": seed}
        json_result(asked | to_builtins(tally))
    else:
        result(f"{game_type.box.name}: {chosen.name}, {counted(players, f'{bot} bot')}, seed {seed}")
        result(_summary(tally))
    for fault in tally.faults:
        # One game alone is a replay, and whoever runs that wants the whole traceback.
        detail = fault.detail.strip() if games == 1 else fault.detail.strip().splitlines()[-1]
        note(f"A game {'got stuck' if fault.kind == 'stuck' else 'crashed'}. {detail}")
        note(f"  To replay it, give the same command --games 1 --seed {fault.seed}")
    if tally.faults:
        raise typer.Exit(FAILED)


def _progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:40}\r", end="", file=sys.stderr, flush=True)


def _summary(tally: "Tally") -> str:
    rate = f", {tally.decisions / tally.cpu_seconds:,.0f} a CPU second" if tally.cpu_seconds else ""
    rows = [
        ("games", tally.games, ""),
        ("finished", tally.finished, ""),
        ("wins", tally.wins, f"{tally.wins / tally.games:.0%}"),
        ("stuck", tally.stuck, ""),
        ("crashed", tally.crashed, ""),
        ("capped", tally.capped, ""),
        ("decisions", tally.decisions, f"{tally.decisions / tally.games:,.0f} a game{rate}"),
    ]
    return "\n".join(f"{name:10}{number:>10,}  {remark}".rstrip() for name, number, remark in rows)

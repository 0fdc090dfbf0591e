"""`tabletale roll`."""

import secrets
from typing import Annotated

import typer
from msgspec import to_builtins

from tabletale.cli.output import WRONG_CALL, JsonFlag, json_result, result, stop
from tabletale.engine.chance import Stream
from tabletale.engine.dice import Dice, NotationError, Result, parse


def roll(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4d6kh3 or 'd20>8'.")
    ],
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same roll.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll dice, and show the arithmetic."""
    try:
        dice = parse(" ".join(expression))
    except NotationError as error:
        stop(error, WRONG_CALL)
    rolled = dice.roll(Stream(secrets.randbits(64) if seed is None else seed % 2**64))
    if as_json:
        json_result(to_builtins(rolled))
    else:
        result(_arithmetic(dice, rolled))


def _arithmetic(dice: Dice, rolled: Result) -> str:
    terms = []
    for pool, fall in zip(dice.pools, rolled.falls, strict=True):
        dropped = f" (dropped {', '.join(map(str, fall.dropped))})" if fall.dropped else ""
        terms.append(f"{'+' if pool.sign > 0 else '-'} {fall.kept}{dropped}")
    if dice.bonus:
        terms.append(f"{'+' if dice.bonus > 0 else '-'} {abs(dice.bonus)}")
    line = f"{' '.join(terms).removeprefix('+ ')} = {rolled.total}"
    if rolled.success is None:
        return line
    return f"{line}, needing {dice.comparison} {dice.target}: {'success' if rolled.success else 'failure'}"

"""`tabletale roll`."""

import secrets
from collections.abc import Iterator
from typing import Annotated

import typer
from msgspec import to_builtins

from tabletale.cli.output import USAGE_ERROR, JsonFlag, json_result, result, stop
from tabletale.engine.chance import Stream
from tabletale.engine.dice import Dice, Expression, NotationError, Operation, PoolRoll, Result, parse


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
        stop(error, USAGE_ERROR)
    rolled = dice.roll(Stream(secrets.randbits(64) if seed is None else seed % 2**64))
    if as_json:
        json_result(to_builtins(rolled))
    else:
        result(_arithmetic(dice, rolled))


def _arithmetic(dice: Dice, rolled: Result) -> str:
    line = f"{_written(dice.expression, iter(rolled.falls))} = {rolled.total}"
    if rolled.success is None:
        return line
    return f"{line}, needing {dice.comparison} {dice.target}: {'success' if rolled.success else 'failure'}"


def _written(expression: Expression, falls: Iterator[PoolRoll], *, bracket_sums: bool = False) -> str:
    """With the faces in place of each pool."""
    if isinstance(expression, int):
        return str(expression)
    if not isinstance(expression, Operation):
        fall = next(falls)
        return (
            f"{fall.kept} (dropped {', '.join(map(str, fall.dropped))})" if fall.dropped else str(fall.kept)
        )
    symbol = expression.symbol
    left = _written(expression.left, falls, bracket_sums=symbol == "*")
    right = _written(expression.right, falls, bracket_sums=symbol != "+")
    return f"({left} {symbol} {right})" if bracket_sums and symbol != "*" else f"{left} {symbol} {right}"

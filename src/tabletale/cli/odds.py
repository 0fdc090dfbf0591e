"""`tabletale odds`."""

from fractions import Fraction
from typing import Annotated

import typer

from tabletale.cli.output import USAGE_ERROR, JsonFlag, json_result, result, stop
from tabletale.engine.dice import Dice, NotationError, parse

_MOST_ROWS = 100
_LONGEST_FRACTION = 24
_BAR = 40
_RAREST_ROW = 500


def odds(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4d6kh3 or 'd20>8'.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Work out the exact chance of every total."""
    from tabletale.lab.odds import odds as work_out

    try:
        dice = parse(" ".join(expression))
        outcomes = work_out(dice)
    except NotationError as error:
        stop(error, USAGE_ERROR)
    mean = sum((total * share for total, share in outcomes.items()), Fraction())
    chance = sum((share for total, share in outcomes.items() if dice.succeeds(total)), Fraction())
    if as_json:
        found = {"outcomes": {total: str(share) for total, share in outcomes.items()}, "mean": str(mean)}
        json_result(found | {"chance": str(chance)} if dice.comparison else found)
        return
    result(_histogram(dice, outcomes))
    result(f"The mean is {float(mean):g}.")
    if dice.comparison:
        result(f"The chance of {dice.comparison} {dice.target} is {chance}, or {_percent(chance)}.")


def _histogram(dice: Dice, outcomes: dict[int, Fraction]) -> str:
    """Where there are too many totals for a row each, neighbours share one."""
    totals, tail = list(outcomes), list[int]()
    if any(pool.explosions for pool in dice.pools):
        # Exploding dice have a long tail of totals that hardly ever come up.
        rare = max(outcomes.values()) / _RAREST_ROW
        usual = max(place for place, share in enumerate(outcomes.values()) if share >= rare)
        totals, tail = totals[: usual + 1], totals[usual + 1 :]
    width = -(-len(totals) // _MOST_ROWS)
    spans = [*(totals[start : start + width] for start in range(0, len(totals), width)), tail]
    rows = {tuple(span): sum((outcomes[total] for total in span), Fraction()) for span in spans if span}
    tallest = max(rows.values())
    names = {span: f"{span[0]} to {span[-1]}" if len(span) > 1 else str(span[0]) for span in rows}
    name_room, room = max(map(len, names.values())), max(len(str(share)) for share in rows.values())
    lines = []
    for span, share in rows.items():
        exact = f"{share!s:>{room}}  " if room <= _LONGEST_FRACTION else ""
        mark = "-" if dice.comparison and not all(map(dice.succeeds, span)) else "#"
        bar = mark * round(_BAR * share / tallest)
        lines.append(f"{names[span]:>{name_room}}  {exact}{_percent(share):>7}  {bar}".rstrip())
    return "\n".join(lines)


def _percent(share: Fraction) -> str:
    """0% and 100% are never the result of rounding.

    >>> _percent(Fraction(1, 6)), _percent(Fraction(1, 10**6))
    ('16.67%', '<0.01%')
    """
    text = f"{float(share):.2%}"
    return text if share in (0, 1) else {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(text, text)

"""The exact chance of every total that some dice can show."""

from fractions import Fraction
from math import log2

import icepool  # type: ignore[import-untyped]

from tabletale.engine.dice import Dice, NotationError, Pool

MOST_TOTALS = 10_000
MOST_STEPS = 6_000_000
"""A second or two of work."""


def odds(dice: Dice) -> dict[int, Fraction]:
    """
    >>> from tabletale.engine.dice import parse
    >>> odds(parse("2d6+1"))[8]
    Fraction(1, 6)
    """
    _check_size(dice)
    total = icepool.Die([dice.bonus])
    for pool in dice.pools:
        total += _sum(pool) * pool.sign
    return {value: Fraction(ways, total.denominator()) for value, ways in total.items()}


def _sum(pool: Pool) -> "icepool.Die[int]":
    die = icepool.d(pool.sides)
    if pool.keep == pool.count:
        # `count @ die` recurses once a die, and runs out of stack.
        return sum([die] * pool.count)
    return die.lowest(pool.count, pool.keep) if pool.lowest else die.highest(pool.count, pool.keep)


def _check_size(dice: Dice) -> None:
    """Refuses by an estimate, before any of the work is done."""
    totals, steps, bits = 1, 0.0, 0.0
    for pool in dice.pools:
        span = pool.keep * (pool.sides - 1) + 1
        steps += _steps(pool, span) + totals * span
        totals += span - 1
        bits += pool.count * log2(pool.sides)
    if totals > MOST_TOTALS:
        raise NotationError(f"Those dice can show {totals:,} totals, and odds lists at most {MOST_TOTALS:,}.")
    # Every step is slower when the fractions are long, and each of them has to be reduced and printed.
    if steps * (1 + bits / 2000) + totals * bits / 2 > MOST_STEPS:
        raise NotationError("The exact odds of so many dice would take too long. Try fewer, or smaller ones.")


def _steps(pool: Pool, span: int) -> float:
    """Fitted to icepool's timings."""
    if pool.keep == 1:
        return span
    if pool.keep == pool.count:
        return (pool.count - 1) * span * (pool.sides + 15) / 2
    return pool.sides * span * pool.keep * max(2, pool.keep / 8) + pool.sides * pool.count**2 / 10

"""The exact chance of every total that some dice can show."""

from dataclasses import dataclass
from fractions import Fraction
from math import log2

import icepool  # type: ignore[import-untyped]

from tabletale.engine.dice import Dice, NotationError, Pool, evaluate

MOST_TOTALS = 10_000
MOST_STEPS = 6_000_000
"""The most estimated work that is attempted: a second or two."""


def odds(dice: Dice) -> dict[int, Fraction]:
    """
    >>> from tabletale.engine.dice import parse
    >>> odds(parse("2d6+1"))[8]
    Fraction(1, 6)
    """
    _check_size(evaluate(dice.expression, _estimate))
    total = evaluate(dice.expression, _distribution)
    return {value: Fraction(ways, total.denominator()) for value, ways in total.items()}


def _distribution(term: int | Pool) -> "icepool.Die[int]":
    if isinstance(term, int):
        return icepool.Die([term])
    die = icepool.Die(term.faces)
    if term.explosions:
        die = die.explode(depth=term.explosions)
    if term.keep == term.count:
        # `count @ die` recurses once a die, and runs out of stack.
        return sum([die] * term.count)
    return die.lowest(term.count, term.keep) if term.lowest else die.highest(term.count, term.keep)


@dataclass(frozen=True)
class _Estimate:
    """The size of a distribution, and the work of finding it."""

    totals: int = 1
    spread: int = 0
    """From the least total to the greatest."""
    largest: int = 0
    """The total that is furthest from 0."""
    steps: float = 0
    bits: float = 0
    """In the denominator of its chances."""

    def __add__(self, other: "_Estimate") -> "_Estimate":
        return self._with(other, self.spread + other.spread, self.largest + other.largest)

    __sub__ = __add__

    def __mul__(self, other: "_Estimate") -> "_Estimate":
        spread = self.spread * other.largest + other.spread * self.largest
        return self._with(other, spread, self.largest * other.largest)

    def _with(self, other: "_Estimate", spread: int, largest: int) -> "_Estimate":
        pairs = self.totals * other.totals
        steps = self.steps + other.steps + pairs
        return _Estimate(
            totals=min(pairs, spread + 1),
            spread=spread,
            largest=largest,
            steps=steps,
            bits=self.bits + other.bits,
        )


def _estimate(term: int | Pool) -> _Estimate:
    """The steps are fitted to icepool's timings."""
    if isinstance(term, int):
        return _Estimate(largest=abs(term))
    rolls = term.explosions + 1
    sides = len(term.faces) * rolls
    totals = term.keep * (sides - 1) + 1
    if term.keep == 1:
        steps = float(totals)
    elif term.keep == term.count:
        steps = (term.count - 1) * totals * (sides + 15) / 2
    else:
        steps = sides * totals * term.keep * max(2, term.keep / 8) + sides * term.count**2 / 10
    return _Estimate(
        totals=totals,
        spread=totals - 1,
        largest=term.keep * sides,
        steps=steps,
        bits=term.count * rolls * log2(len(term.faces)),
    )


def _check_size(size: _Estimate) -> None:
    """Refuses before any of the work is done."""
    if size.totals > MOST_TOTALS:
        raise NotationError(
            f"Those dice can show {size.totals:,} totals, and odds lists at most {MOST_TOTALS:,}."
        )
    # Every step is slower when the fractions are long, and each of them has to be reduced and printed.
    if size.steps * (1 + size.bits / 2000) + size.totals * size.bits / 2 > MOST_STEPS:
        raise NotationError("The exact odds of so many dice would take too long. Try fewer, or smaller ones.")

"""Dice notation: `2d6+1`, `4d6kh3`, `d%`, `4dF`, `(2d6!+1)*10`, `d20>8`."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from tabletale.engine.chance import Stream

MOST_DICE = 1000
MOST_SIDES = 1_000_000
RAREST_EXPLOSION = 10**9
"""A die stops exploding once a run of its top face is rarer than one in this many, so that odds are exact."""
_LONGEST = 200

T = TypeVar("T")

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_TYPESET = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<=", "×": "*", "x": "*", "·": "*"})
_POOL = re.compile(
    r"(?P<count>[0-9]*)d(?P<sides>[0-9]+|%|f)(?P<explodes>!{0,2})"
    r"(?:(?P<selector>k[hl]?|d[hl]|d(?=[0-9])|-[hl])(?P<number>[0-9]*))?(?P<then_explodes>!{0,2})"
)
_NUMBER = re.compile(r"[0-9]++(?!d)")
_TEST = re.compile(r"(>=|<=|>|<|=)=?([+-]?[0-9]+)")
_EXAMPLES = "Dice look like 2d6+1, 4d6kh3, 3d6!*10 or d20>8."


class NotationError(ValueError):
    """Not dice notation, or more dice than can be rolled."""


class Pool(Struct, frozen=True):
    """`count` dice, of which the highest `keep` are added up, or the lowest."""

    count: int
    faces: range
    keep: int
    lowest: bool = False
    explosions: int = 0
    """How often a die that shows its top face may be rolled again and added to."""


class Operation(Struct, frozen=True):
    left: "Expression"
    symbol: str
    right: "Expression"


Expression: TypeAlias = int | Pool | Operation


class PoolRoll(Struct, frozen=True):
    kept: list[int]
    dropped: list[int]


class Result(Struct, frozen=True):
    falls: list[PoolRoll]
    """One for each pool, from the left."""
    total: int
    success: bool | None
    """None where nothing is compared."""


class Dice(Struct, frozen=True):
    expression: Expression
    comparison: str = ""
    target: int = 0

    @property
    def pools(self) -> list[Pool]:
        return list(_pools(self.expression))

    def roll(self, stream: Stream) -> Result:
        """
        >>> parse("3d6kh2 + 1 >= 10").roll(Stream(7))
        Result(falls=[PoolRoll(kept=[3, 6], dropped=[1])], total=10, success=True)
        """
        falls = [_roll(pool, stream) for pool in self.pools]
        sums = (sum(fall.kept) for fall in falls)
        total = evaluate(self.expression, lambda term: term if isinstance(term, int) else next(sums))
        return Result(falls, total, self.succeeds(total))

    def succeeds(self, total: int) -> bool | None:
        return _COMPARISONS[self.comparison](total, self.target) if self.comparison else None


def evaluate(expression: Expression, value_of: Callable[[int | Pool], T]) -> T:
    """From the left, over any values that can be added and multiplied, such as whole distributions."""
    if not isinstance(expression, Operation):
        return value_of(expression)
    left, right = evaluate(expression.left, value_of), evaluate(expression.right, value_of)
    result: T = _OPERATORS[expression.symbol](left, right)
    return result


def parse(text: str) -> Dice:
    """Letter case and spaces make no difference.

    >>> parse("4 D% dl1").expression
    Pool(count=4, faces=range(1, 101), keep=3, lowest=False, explosions=0)
    """
    if len(text) > _LONGEST:
        raise NotationError(f"That is too long. Dice can be written in up to {_LONGEST} characters.")
    if gap := re.search(r"\d+\s+\d+", text):
        raise NotationError(f"“{gap[0]}” needs a + or a - in the middle. {_EXAMPLES}")
    parser = _Parser("".join(text.lower().translate(_TYPESET).split()))
    expression = parser.expression() if parser.rest else 0
    test = _TEST.fullmatch(parser.rest)
    if parser.rest and not test:
        raise NotationError(f"“{parser.rest}” is not dice notation. {_EXAMPLES}")
    count = sum(pool.count for pool in _pools(expression))
    if not count:
        raise NotationError(f"There are no dice to roll. {_EXAMPLES}")
    if count > MOST_DICE:
        raise NotationError(f"That is too many dice. The most is {MOST_DICE:,}.")
    return Dice(expression, comparison=test[1], target=int(test[2])) if test else Dice(expression)


class _Parser:
    """Recursive descent, in which multiplying binds more tightly than adding."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def expression(self) -> Expression:
        left = self._product()
        while symbol := self._take("[+-]"):
            left = Operation(left, symbol[0], self._product())
        return left

    def _product(self) -> Expression:
        left = self._term()
        while self._take(r"\*"):
            left = Operation(left, "*", self._term())
        return left

    def _term(self) -> Expression:
        if sign := self._take("[+-]"):
            term = self._term()
            if sign[0] == "+":
                return term
            return -term if isinstance(term, int) else Operation(0, "-", term)
        if self._take(r"\("):
            inside = self.expression()
            if not self._take(r"\)"):
                raise NotationError(f"A bracket is opened and never closed. {_EXAMPLES}")
            return inside
        if pool := self._take(_POOL):
            return _pool(pool)
        if number := self._take(_NUMBER):
            return int(number[0])
        if not self.rest:
            raise NotationError(f"It ends where a number or dice should follow. {_EXAMPLES}")
        raise NotationError(f"“{self.rest}” is not dice notation. {_EXAMPLES}")

    def _take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :]
        return found


def _pool(written: re.Match[str]) -> Pool:
    count, selector, number = int(written["count"] or 1), written["selector"], int(written["number"] or 1)
    if not count:
        raise NotationError(f"“{written[0]}” rolls no dice.")
    faces, explosions = _faces(written["sides"]), 0
    if written["explodes"] or written["then_explodes"]:
        if len(faces) == 1:
            raise NotationError(f"“{written[0]}” would explode for ever.")
        explosions = int(math.log(RAREST_EXPLOSION, len(faces)))
    if not selector:
        return Pool(count, faces, count, explosions=explosions)
    if selector.startswith("k"):
        if not 1 <= number <= count:
            raise NotationError(f"“{written[0]}” cannot keep {number} when it rolls {count}.")
        return Pool(count, faces, number, lowest=selector == "kl", explosions=explosions)
    if number >= count:
        raise NotationError(f"“{written[0]}” cannot drop {number} when it rolls {count}.")
    return Pool(count, faces, count - number, lowest=selector.endswith("h"), explosions=explosions)


def _faces(written: str) -> range:
    if written == "f":
        return range(-1, 2)
    sides = 100 if written == "%" else int(written)
    if not 1 <= sides <= MOST_SIDES:
        raise NotationError(f"A die has from 1 to {MOST_SIDES:,} sides, not {sides:,}.")
    return range(1, sides + 1)


def _pools(expression: Expression) -> Iterator[Pool]:
    if isinstance(expression, Pool):
        yield expression
    elif isinstance(expression, Operation):
        yield from _pools(expression.left)
        yield from _pools(expression.right)


def _roll(pool: Pool, stream: Stream) -> PoolRoll:
    kept = [_roll_die(pool.faces, pool.explosions, stream) for _ in range(pool.count)]
    dropped = sorted(kept, reverse=pool.lowest)[: pool.count - pool.keep]
    for face in dropped:
        kept.remove(face)
    return PoolRoll(kept, dropped)


def _roll_die(faces: range, explosions: int, stream: Stream) -> int:
    face = faces[stream.below(len(faces))]
    return face + _roll_die(faces, explosions - 1, stream) if explosions and face == faces[-1] else face

"""Dice notation: `2d6+1`, `4d6kh3`, `d20>8`."""

import operator
import re
from collections.abc import Callable

from msgspec import Struct

from tabletale.engine.chance import Stream

MOST_DICE = 1000
MOST_SIDES = 1_000_000
_LONGEST = 200

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_TYPESET = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
_TERM = re.compile(r"([+-]?)(?:([0-9]*)d([0-9]+)(?:k([hl])([0-9]*))?|([0-9]+)(?![0-9d]))")
_TEST = re.compile(r"(>=|<=|>|<|=)=?([+-]?[0-9]+)")
_EXAMPLES = "Dice look like 2d6+1, 4d6kh3 or d20>8."


class NotationError(ValueError):
    """Not dice notation, or more dice than can be rolled."""


class Pool(Struct, frozen=True):
    """`count` dice, of which the highest `keep` are added up, or the lowest."""

    count: int
    sides: int
    keep: int
    lowest: bool = False
    sign: int = 1


class Fall(Struct, frozen=True):
    """How one pool fell."""

    kept: list[int]
    dropped: list[int]


class Result(Struct, frozen=True):
    falls: list[Fall]
    total: int
    success: bool | None
    """None where nothing is compared."""


class Dice(Struct, frozen=True):
    pools: tuple[Pool, ...]
    bonus: int = 0
    comparison: str = ""
    target: int = 0

    def roll(self, stream: Stream) -> Result:
        """
        >>> parse("3d6kh2 + 1 >= 10").roll(Stream(7))
        Result(falls=[Fall(kept=[3, 6], dropped=[1])], total=10, success=True)
        """
        falls = [_roll(pool, stream) for pool in self.pools]
        total = self.bonus + sum(p.sign * sum(fall.kept) for p, fall in zip(self.pools, falls, strict=True))
        return Result(falls, total, self.succeeds(total))

    def succeeds(self, total: int) -> bool | None:
        return _COMPARISONS[self.comparison](total, self.target) if self.comparison else None


def parse(text: str) -> Dice:
    """Letter case and spaces make no difference.

    >>> parse("D20 > 8")
    Dice(pools=(Pool(count=1, sides=20, keep=1, lowest=False, sign=1),), bonus=0, comparison='>', target=8)
    """
    if len(text) > _LONGEST:
        raise NotationError(f"That is too long. Dice can be written in up to {_LONGEST} characters.")
    if gap := re.search(r"\d+\s+\d+", text):
        raise NotationError(f"“{gap[0]}” needs a + or a - in the middle. {_EXAMPLES}")
    rest = "".join(text.lower().translate(_TYPESET).split())
    pools, bonus, first = [], 0, True
    while (term := _TERM.match(rest)) and (first or term[1]):
        if term[6]:
            bonus += int(term[0])
        else:
            pools.append(_pool(term))
        rest, first = rest[term.end() :], False
    test = _TEST.fullmatch(rest)
    if rest and not test:
        raise NotationError(f"“{rest}” is not dice notation. {_EXAMPLES}")
    if not pools:
        raise NotationError(f"There are no dice to roll. {_EXAMPLES}")
    if sum(pool.count for pool in pools) > MOST_DICE:
        raise NotationError(f"That is too many dice. The most is {MOST_DICE:,}.")
    return Dice(tuple(pools), bonus, test[1], int(test[2])) if test else Dice(tuple(pools), bonus)


def _pool(term: re.Match[str]) -> Pool:
    count, sides = int(term[2] or 1), int(term[3])
    keep = int(term[5] or 1) if term[4] else count
    if not count:
        raise NotationError(f"“{term[0]}” rolls no dice.")
    if not 1 <= sides <= MOST_SIDES:
        raise NotationError(f"A die has from 1 to {MOST_SIDES:,} sides, not {sides:,}.")
    if not 1 <= keep <= count:
        raise NotationError(f"“{term[0]}” cannot keep {keep} when it rolls {count}.")
    return Pool(count, sides, keep, lowest=term[4] == "l", sign=-1 if term[1] == "-" else 1)


def _roll(pool: Pool, stream: Stream) -> Fall:
    kept = [stream.below(pool.sides) + 1 for _ in range(pool.count)]
    dropped = sorted(kept, reverse=pool.lowest)[: pool.count - pool.keep]
    for face in dropped:
        kept.remove(face)
    return Fall(kept, dropped)

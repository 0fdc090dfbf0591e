"""Writes a page's changes and conditions.

Twine runs a passage from top to bottom, while a book makes all its changes and only then reads its words.
So whatever is read before it changes is first copied to a temporary variable.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count, product
from math import prod
from typing import Any, Final, TypeAlias

from tabletale.engine.memory import Change, Clause, Condition, Conditions, Value
from tabletale.importers.twine.book.facts import ANYTHING, Facts
from tabletale.importers.twine.syntax import CLOSE, OPEN
from tabletale.kit.memory import LONGEST_LIST, items, read_by, spoken

REFERENCE: Final = re.compile(f"{OPEN}([^{CLOSE}]*){CLOSE}")
TICK: Final = "_tick"
NOTE: Final = "_note"
_MOST_SPELLINGS: Final = 50
_LONGEST_SPELLING: Final = 300

Test: TypeAlias = Conditions | None
"""None never holds, and no conditions always do."""
Timetable: TypeAlias = dict[tuple[int | None, str], int]
"""When each block last changes each variable. Under None are the choices that leave the page open."""


def reference(name: str) -> str:
    return f"{OPEN}{name}{CLOSE}"


def referred(value: Value) -> str | None:
    """The variable that a value is, if it is nothing else."""
    found = REFERENCE.fullmatch(value) if isinstance(value, str) else None
    return found[1] if found else None


def names_in(value: Value) -> list[str]:
    return [name for item in items(value) if isinstance(item, str) for name in REFERENCE.findall(item)]


def braced(value: Any) -> Any:
    """As a pack spells it."""
    if isinstance(value, tuple):
        return tuple(map(braced, value))
    return REFERENCE.sub(r"{\1}", value) if isinstance(value, str) else value


def both(first: Conditions, second: Conditions) -> Conditions:
    """Without what goes without saying: that a variable which is one thing is not another."""
    whole = tuple(dict.fromkeys(first + second))
    fixed = {one.that: one.is_ for one in whole if isinstance(one, Clause) and _is_plain(one.is_)}
    return tuple(
        one
        for one in whole
        if not (
            isinstance(one, Clause)
            and _is_plain(one.is_not)
            and fixed.get(one.that, one.is_not) != one.is_not
        )
    )


def _is_plain(value: Value | None) -> bool:
    return value is not None and "{" not in str(value)


def negated(test: Test) -> Test:
    match test:
        case None:
            return ()
        case ():
            return None
        case (Clause(not_=inner),) if inner:
            return inner
        case (Clause(that=str(name)) as clause,) if clause.is_ is not None or clause.is_not is not None:
            return (Clause(that=name, is_=clause.is_not, is_not=clause.is_),)
    return (Clause(not_=test),)


@dataclass
class Block:
    """The changes of a page, or of one choice."""

    number: int
    opened: Conditions = ()
    """What holds once it has been carried out."""
    stays: bool = False
    repeats: bool = False
    do: list[Change] = field(default_factory=list)
    guard: Conditions = ()
    unless: Conditions = ()
    """That no earlier `goto` has stopped it."""
    over: bool = False


class Changes:
    def __init__(self, facts: Facts, page: str, timetable: Timetable) -> None:
        """`timetable` is from the last round."""
        self.facts, self.page = facts, page
        self.block = Block(0)
        self.timetable: Timetable = {}
        self.used: set[str] = set()
        self._known = timetable
        self._clock = 0
        self._numbers = {TICK: count(1), NOTE: count(1)}
        self._possible: dict[str, list[Any]] = {}
        self._lists: set[str] = set()
        self.narrowed: dict[str, list[Any]] = {}
        """Lasting variables that can have fewer values on this page than elsewhere."""

    def fresh(self, kind: str = NOTE) -> str:
        """A temporary variable. A tick starts as no."""
        name = f"{kind}{next(self._numbers[kind])}"
        self._possible[name] = []
        return name

    def change(
        self, name: str, key: str, operand: Value, test: Conditions = (), *, always: bool = False
    ) -> None:
        block = self.block
        guard = () if always else both(block.unless + block.guard, test)
        block.do.append(Change(name, if_=guard, **{key: braced(operand)}))
        self.used.update([name, *names_in(operand)])
        self.facts.longest = max(self.facts.longest, min(len(items(operand)), LONGEST_LIST))
        listed = isinstance(operand, tuple) or self.has_lists(operand)
        keeps = key in ("to", "one_of") or (listed and key in ("add", "take"))
        if key == "item" and name in self._lists:
            self._lists.remove(name)
        elif (key, operand) == ("make", "shuffled"):
            self.may_hold(name, [])
        else:
            self.may_hold(name, self.possible(operand) if keeps else [ANYTHING])
        if listed and key in ("to", "add") and name in self._possible:
            self._lists.add(name)
        elif listed and key in ("to", "add"):
            self.facts.kinds.add(name, ["list"])

    def has_lists(self, value: Value) -> bool:
        return any(name in self._lists or "list" in self.facts.kinds[name] for name in names_in(value))

    def may_hold(self, name: str, values: list[Any]) -> None:
        self.used.add(name)
        if name in self._possible:
            self._possible[name] = [
                *{(type(one), one): one for one in self._possible[name] + values}.values()
            ]
            return
        self._clock += 1
        self.timetable[None if self.block.stays else self.block.number, name] = self._clock
        self.facts.values.add(name, values)
        if not name.startswith("_"):
            self.facts.written.add(self.page, [name])

    def possible(self, value: Value) -> list[Any]:
        """All that a value, or an item of it, can turn out to be."""
        if isinstance(value, tuple):
            return [one for item in value for one in self.possible(item)]
        if name := referred(value):
            return self._possible.get(name) or self.narrowed.get(name) or self.facts.values[name]
        if not isinstance(value, str) or OPEN not in value:
            return [value]
        pieces = REFERENCE.split(value)
        parts = [self.possible(reference(one)) if place % 2 else [one] for place, one in enumerate(pieces)]
        if any(ANYTHING in part for part in parts) or prod(map(len, parts)) > _MOST_SPELLINGS:
            return [ANYTHING]
        spellings = ["".join(map(spoken, one)) for one in product(*parts)]
        return [one if len(one) <= _LONGEST_SPELLING else ANYTHING for one in spellings]

    def _will_change(self, names: Iterable[str]) -> bool:
        known, number = self._known, self.block.number
        return any((None, name) in known or known.get((number, name), 0) > self._clock for name in names)

    def held(self, value: Value) -> Value:
        """The value as it is at this point of the passage, whatever happens later."""
        self.used.update(names_in(value))
        return self.copied(value) if self._will_change(names_in(value)) else value

    def copied(self, value: Value) -> str:
        name = self.fresh()
        self.change(name, "to", value)
        return reference(name)

    def held_test(self, test: Test) -> Test:
        return (self.ticked(test),) if test and self._will_change(read_by(test)) else test

    def ticked(self, test: Conditions) -> Condition:
        name = self.fresh(TICK)
        if self.block.repeats:
            self.change(name, "to", False, always=True)
        self.change(name, "to", True, test)
        self._possible[name].append(False)
        return name

    @contextmanager
    def only_if(self, test: Conditions) -> Iterator[None]:
        outer = self.block.guard
        self.block.guard = both(outer, test)
        yield
        self.block.guard = outer

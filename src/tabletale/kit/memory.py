"""Follows the conditions, changes and words of `engine.memory`.

>>> memory = Memory({"gold": Variable(5)}, {})
>>> memory.apply([Change("gold", take=2)], min)
>>> memory.words(("You have {gold}.", Alternative((Clause("gold", below=4),), "That is not much.")))
'You have 3. That is not much.'
"""

import math
import operator
import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, TypeAlias

from tabletale.engine.memory import Alternative, Change, Clause, Condition, Scalar, Text, Value, Variable
from tabletale.kit.words import capital

Pick: TypeAlias = Callable[[Sequence[Any]], Any]
"""Where chance comes from."""

LARGEST_NUMBER: Final = 10**15
LONGEST_WORDS: Final = 5000
LONGEST_LIST: Final = 200
PLACEHOLDER: Final = re.compile(r"\{([^{}\n]+)\}")

_SENTENCE_END: Final = re.compile(r"[.!?…][”’)]?$")
_ORDER: Final = {"at_least": operator.ge, "at_most": operator.le, "above": operator.gt, "below": operator.lt}
_FORMS: Final[dict[str, Callable[[Value], Value]]] = {
    "rounded": lambda value: math.floor(number(value) + 0.5),
    "rounded-down": lambda value: math.floor(number(value)),
    "rounded-up": lambda value: math.ceil(number(value)),
    "upper-case": lambda value: spoken(value).upper(),
    "lower-case": lambda value: spoken(value).lower(),
    "capitalised": lambda value: capital(spoken(value)),
    "number": lambda value: number(value),
    "count": lambda value: len(value if isinstance(value, tuple) else spoken(value)),
}


class Memory:
    """A story's variables, with the `values` of those that have changed. It changes that dict in place."""

    __slots__ = ("cards", "values", "variables")

    def __init__(
        self, variables: Mapping[str, Variable], values: dict[str, Value], cards: Container[str] = ()
    ) -> None:
        self.variables = variables
        self.values = values
        self.cards = cards

    def __getitem__(self, name: str) -> Value:
        return self.values[name] if name in self.values else self.variables[name].starts

    def __setitem__(self, name: str, value: Value) -> None:
        self.values[name] = _within_limits(value)

    def forget_temporaries(self) -> None:
        for name in [name for name in self.values if self.variables[name].temporary]:
            del self.values[name]

    def holds(self, conditions: Iterable[Condition]) -> bool:
        return all(map(self._holds, conditions))

    def _holds(self, test: Condition) -> bool:
        if isinstance(test, str):
            return bool(self[test])
        if test.that:
            value = self[test.that]
            return all(compare(value, key, self.value(other)) for key, other in test.comparisons)
        if test.has:
            return test.has in self.cards
        return any(map(self._holds, test.any)) if test.any else not self.holds(test.not_)

    def apply(self, changes: Iterable[Change], pick: Pick) -> None:
        for change in changes:
            if self.holds(change.if_):
                key, operand = change.operation
                self[change.change] = operate(self[change.change], key, self.value(operand), pick)

    def value(self, written: Value) -> Value:
        """A name in braces with nothing round it keeps its kind, so "{gold}" is a number."""
        if isinstance(written, tuple):
            return tuple(item for one in written for item in items(self.value(one)))
        if not isinstance(written, str) or "{" not in written:
            return written
        alone = PLACEHOLDER.fullmatch(written)
        return self[alone[1]] if alone and alone[1] in self.variables else self.fill(written)

    def fill(self, words: str, others: Mapping[str, str] | None = None) -> str:
        """In one pass, so that braces in what a player typed stay as they are."""

        def filled(found: re.Match[str]) -> str:
            name = found[1]
            return spoken(self[name]) if name in self.variables else (others or {}).get(name, found[0])

        return PLACEHOLDER.sub(filled, words) if "{" in words else words

    def shown(self, text: Text) -> Iterator[str | Alternative]:
        """Its words in order, and each alternative whose condition holds."""
        for part in (text,) if isinstance(text, str) else text:
            if isinstance(part, str):
                yield part
            elif self.holds(part.if_):
                yield part
                yield from self.shown(part.then)
            else:
                yield from self.shown(part.else_)

    def words(self, text: Text, others: Mapping[str, str] | None = None) -> str:
        if isinstance(text, str):
            return self.fill(text, others)
        return _joined_again(
            tuple([self.fill(part, others) for part in self.shown(text) if isinstance(part, str)])
        )


def joined(parts: Iterable[str]) -> str:
    """Parts run on as they are, but for a space between two sentences."""
    whole = ""
    for part in parts:
        new_sentence = (part[:1].isupper() or part[:1] in ("“", "‘")) and _SENTENCE_END.search(whole[-2:])
        whole += f" {part}" if new_sentence else part
    return "\n".join(filter(None, (" ".join(line.split()) for line in whole.split("\n"))))


_joined_again = lru_cache(256)(joined)
"""A page is worded for every view of it, and mostly comes out the same."""


def spoken(value: Value) -> str:
    """
    >>> spoken(True), spoken(2.5), spoken(("rope", 3))
    ('yes', '2.5', 'rope, 3')
    """
    if isinstance(value, tuple):
        return ", ".join(map(spoken, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def number(value: Value) -> float:
    """Words that spell no number count as 0."""
    if isinstance(value, str):
        return float(value) if re.fullmatch(r"\s*[-+]?[0-9]{1,15}(\.[0-9]+)?\s*", value) else 0
    return len(value) if isinstance(value, tuple) else value


def items(value: Value) -> tuple[Scalar, ...]:
    return value if isinstance(value, tuple) else (value,)


def compare(value: Value, key: str, other: Value) -> bool:
    if key == "includes":
        return (
            other in value if isinstance(value, tuple) else isinstance(value, str) and spoken(other) in value
        )
    if key in _ORDER:
        return value != "" and bool(_ORDER[key](number(value), number(other)))
    same = value == other and isinstance(value, bool) == isinstance(other, bool)
    return same == (key == "is_")


def operate(value: Value, key: str, operand: Value, pick: Pick) -> Value:
    """It never fails, for a game must go on: dividing by 0 gives 0."""
    match key:
        case "to":
            return operand
        case "add" if isinstance(value, tuple) or isinstance(operand, tuple):
            return (items(value) if value else ()) + items(operand)
        case "add" if isinstance(operand, str) or (value and isinstance(value, str)):
            return spoken(value) + spoken(operand)
        case "add":
            return number(value) + number(operand)
        case "take" if isinstance(value, tuple):
            return tuple(item for item in value if item not in items(operand))
        case "take":
            return number(value) - number(operand)
        case "times":
            return number(value) * number(operand)
        case "divide":
            return number(operand) and number(value) / number(operand)
        case "remainder":
            return number(operand) and math.fmod(number(value), number(operand))
        case "item":
            whole, place = value if isinstance(value, tuple) else spoken(value), int(number(operand))
            return whole[place - (place > 0)] if 0 < abs(place) <= len(whole) else ""
        case "between":
            ends = [int(number(end)) for end in items(operand)] or [0]
            return int(pick(range(min(ends), max(ends) + 1)))
        case "one_of":
            return pick(items(operand)) if items(operand) else value
        case "make" if operand == "shuffled":
            left = list(items(value))
            return tuple(left.pop(pick(range(size))) for size in range(len(left), 0, -1))
    return _FORMS[str(operand)](value)


def _within_limits(value: Value) -> Value:
    """So that a loop which doubles something cannot fill a save."""
    if isinstance(value, str):
        return value[:LONGEST_WORDS]
    if isinstance(value, tuple):
        return value[:LONGEST_LIST]
    if isinstance(value, bool):
        return value
    value = max(-LARGEST_NUMBER, min(LARGEST_NUMBER, value))
    return int(value) if value == int(value) else value


# What is read, for those who look a story over without playing it


def within(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """Each condition, and each one inside it."""
    for condition in conditions:
        yield condition
        if isinstance(condition, Clause):
            yield from within(condition.any + condition.not_)


def parts(text: Text) -> Iterator[str | Alternative]:
    """All of them, whether they would be shown or not."""
    for part in (text,) if isinstance(text, str) else text:
        yield part
        if isinstance(part, Alternative):
            yield from parts(part.then)
            yield from parts(part.else_)


def named_in(value: Value) -> set[str]:
    return {name for item in items(value) if isinstance(item, str) for name in PLACEHOLDER.findall(item)}


def read_by(conditions: Iterable[Condition]) -> set[str]:
    names = set()
    for test in within(conditions):
        if isinstance(test, str):
            names.add(test)
        elif test.that:
            names.update([test.that], *(named_in(other) for _, other in test.comparisons))
    return names

"""Works an expression out as far as can be done beforehand, and writes the rest as changes, a step each."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import Final

from tabletale.engine.memory import Clause, Value
from tabletale.importers.twine.book.changes import (
    REFERENCE,
    Changes,
    Test,
    Timetable,
    both,
    braced,
    names_in,
    negated,
    reference,
    referred,
)
from tabletale.importers.twine.book.facts import ANYTHING, Facts
from tabletale.importers.twine.syntax import EACH, PLACE, SO_FAR, STORYLET, Expr, Op, Var, op, unknown
from tabletale.kit.memory import compare, items, operate, spoken

PREVIOUS: Final = "page before"
LAST: Final = "last page"
TURNS: Final = "pages turned"
VISITS: Final = "visits to "

ARITHMETIC: Final = ("add", "take", "times", "divide", "remainder")
_FOLD_STEP: Final = 20
"""About how many pieces one item of a `fold` comes to."""
_FORMS: Final = ("rounded", "rounded-down", "rounded-up", "upper-case", "lower-case", "number", "count")
_MIRRORED: Final = {
    "is": "is",
    "above": "below",
    "below": "above",
    "at_least": "at_most",
    "at_most": "at_least",
}
_TESTS: Final = (*_MIRRORED, "like", "includes", "not", "elided")


class Values(Changes):
    def __init__(self, facts: Facts, page: str, timetable: Timetable) -> None:
        super().__init__(facts, page, timetable)
        self.bound: dict[str, Expr] = {}
        """A widget's arguments and a loop's counter, which are known without being remembered."""
        self.unknowns: dict[str, str] = {}
        """The temporary variables that stand for code which a book cannot follow, and that code."""
        self.warnings: list[str] = []

    def resolved(self, expr: Expr) -> Expr:
        """With each field that can be told beforehand as a variable of its own: `player.health`."""
        match expr:
            case Var(name) | Op("global", (str(name),)) if name in self.bound:
                return self.bound[name]
            case Op("global", (str(name),)):
                ours = (
                    name in self.facts.assigned or name.startswith("_") or self.facts.dialect.bare_variables
                )
                return Var(name) if ours else unknown(name)
            case Op("same", (operand,)):
                return self.resolved(operand)
            case Op("field" | "index" | "item" as how, (whole, key)):
                owner = self.resolved(whole)
                if isinstance(owner, Op) and owner.name == "unknown":
                    return owner
                known = (
                    self.value(key) if isinstance(key, str | int) or not _has_chance(key) else reference("")
                )
                if names_in(known) or isinstance(known, tuple | float):
                    return op(how, owner, key)
                return self._part(how, owner, known)
        return expr

    def _part(self, how: str, owner: Expr, key: int | str) -> Expr:
        place = key + (how == "index") if isinstance(key, int) else 0
        match owner:
            case Op("record", args):
                return dict(zip(args[::2], args[1::2], strict=False)).get(key, "")
            case Op("list", args) if place and not any(isinstance(one, Var) for one in args if how == "item"):
                return args[place - (place > 0)] if abs(place) <= len(args) else ""
            case Op("list", ()):
                return ""
            case _ if self.facts.storylets and not place and self._is_storylet(owner):
                return owner if key == "name" else unknown(f"the {key} of a storylet")
            case Op("history") if place == -1:
                return op("last")
            case Var(name) if self.facts.fields[name] or not (place or "list" in self.facts.kinds[name]):
                field = re.sub("[{}]", "", str(place - 1 if place else key))
                return Var(f"{name}.{field}")
        return op("item", owner, place) if place else unknown(f"{key} of {getattr(owner, 'name', owner)}")

    def _is_storylet(self, expr: Expr) -> bool:
        """A storylet is remembered by its name."""
        if isinstance(expr, Var) and self.facts.fields[expr.name]:
            return False
        return any(one in self.facts.storylets for one in self.possible(self.value(expr)))

    def each_field(self, owner: Expr, key: Expr, how: str) -> list[tuple[Op, Var]]:
        """For a field that is named by a variable: each that it can be, and when it is."""
        if not isinstance(owner, Var) or "list" in self.facts.kinds[owner.name]:
            return []
        held = self.copied(self.value(key))
        self.facts.fields.add(
            owner.name, [one for one in self.possible(held) if isinstance(one, str) and one]
        )
        names = self.facts.fields[owner.name]
        keys = [int(name) + (how == "item") if name.isdecimal() else name for name in names]
        return [
            (op("is", held, one), Var(f"{owner.name}.{name}")) for one, name in zip(keys, names, strict=True)
        ]

    def roll(self, name: str, chance: Op) -> None:
        key = "between" if chance.name == "between" else "one_of"
        self.change(name, key, self._operands(chance.name, chance.args))

    def _operands(self, how: str, args: tuple[Expr, ...]) -> Value:
        values = tuple(item for one in args for item in items(self.value(one)))
        return tuple(map(self._amount, values)) if how == "between" else values

    def _amount(self, value: Value) -> int | float | str:
        """Arithmetic takes only a number or a variable."""
        if isinstance(value, int | float) and not isinstance(value, bool):
            return value
        if names_in(value):
            return str(value) if referred(value) else self.copied(value)
        return float(operate(value, "make", "number", min))  # type: ignore[arg-type]

    def change(self, name: str, key: str, operand: Value, test: Test = (), *, always: bool = False) -> None:
        amount = key in ("times", "divide", "remainder", "item")
        super().change(name, key, self._amount(operand) if amount else operand, test or (), always=always)

    # Values

    def value(self, expr: Expr) -> Value:
        expr = self.resolved(expr)
        if isinstance(expr, Var):
            self.used.add(expr.name)
            self.facts.read.add(expr.name, [True])
            return reference(expr.name)
        if not isinstance(expr, Op):
            return expr
        found = self._story_value(expr)
        return self._computed(expr) if found is None else found

    def _computed(self, expr: Op) -> Value:
        match expr.name, expr.args:
            case "rounded-down", (Op("times", (Op("fraction"), size) | (size, Op("fraction"))),):
                return self.value(op("between", 0, op("take", size, 1)))
            case "fraction", _:
                return self.value(op("divide", op("between", 0, 99), 100))
            case "between" | "either", _:
                self.roll(name := self.fresh(), expr)
                return reference(name)
            case "add", (left, right):
                first, second = self.value(left), self.value(right)
                in_words = any(isinstance(one, str) and not referred(one) for one in (first, second))
                return (
                    self._words(first) + self._words(second) if in_words else self._step(first, "add", second)
                )
            case key, (left, right) if key in ARITHMETIC:
                return self._step(self.value(left), key, self.value(right))
            case "shuffled", args:
                deck = self.copied(self.value(op("list", *args)))
                self.change(referred(deck) or "", "make", "shuffled")
                return deck
            case "count", (Var(name),) if self.facts.fields[name]:
                return len(self.facts.fields[name])
            case form, (operand, *_) if form in _FORMS:
                return self._step(self.value(operand), "make", form)
            case "index" | "item" as how, (owner, key):
                if fields := self.each_field(owner, key, how):
                    return self.value(reduce(lambda rest, one: op("choice", *one, rest), fields, op("join")))
                return self._step(
                    self.value(owner), "item", self.value(op("add", key, 1) if how == "index" else key)
                )
            case "list" | "set", args:
                return self._operands("list", args)
            case "unless-unset", (left, right):
                one = as_expr(self.value(left))
                return self.value(op("choice", op("is", one, ""), right, one))
            case "join", args:
                return "".join(self._words(self.value(one)) for one in args)
            case "listed", (operand, between) if str(between).strip() != ",":
                step = op("join", SO_FAR, op("choice", op("is", PLACE, 1), "", between), EACH)
                return self.value(op("fold", operand, "", step))
            case "listed", (operand, *_):
                return self.value(operand)
            case "upper-first", (operand,):
                return self._step(self.value(operand), "make", "capitalised")
            case "abs", (operand,):
                held = self.value(operand)
                return self.value(op("max", as_expr(held), op("take", 0, as_expr(held))))
            case "min" | "max" as which, args:
                best, *others = (as_expr(self.value(one)) for one in args)
                for other in others:
                    beats = op("below" if which == "min" else "above", other, best)
                    best = as_expr(self.value(op("choice", beats, other, best)))
                return self.value(best)
            case "choice", (test, then, otherwise):
                return self._chosen(self.test(test), lambda: self.value(then), lambda: self.value(otherwise))
            case "or" | "and" as how, (left, right) if not all(map(self._is_test, (left, right))):
                one = as_expr(self.value(left))
                return self.value(op("choice", one, *((one, right) if how == "or" else (right, one))))
            case name, _ if name in (*_TESTS, "and", "or"):
                holds = self.test(expr)
                return reference(str(self.ticked(holds))) if holds else holds is not None
            case "fold", (listed, start, step) if (found := self._folded(listed, start, step)) is not None:
                return found
            case "occurrences", (listed, item) if self.is_list(whole := self.value(listed)):
                rest = op("take", as_expr(whole), op("list", item))
                return self.value(op("take", op("count", as_expr(whole)), op("count", rest)))
        name = self.fresh()
        self.used.add(name)
        self.unknowns[name] = str(expr.args[0]) if expr.name == "unknown" else expr.name
        return reference(name)

    def is_list(self, value: Value) -> bool:
        return isinstance(value, tuple) or self.has_lists(value)

    @contextmanager
    def binding(self, names: dict[str, Expr]) -> Iterator[None]:
        outer, self.bound = self.bound, self.bound | names
        yield
        self.bound = outer

    def _folded(self, listed: Expr, start: Expr, step: Expr) -> Value | None:
        """A book has no way to go through a list, so the step is written out for each place in it."""
        whole = self.value(listed)
        if not self.is_list(whole):
            return None
        size = as_expr(self.value(op("count", as_expr(whole))))
        total = self.copied(self.value(start))
        source = as_expr(whole) if isinstance(size, int) else self.copied(whole)
        if not isinstance(size, int):
            self.warnings.append(f"A list is gone through for {self.facts.longest} items at most.")
        for place in range(1, 1 + (size if isinstance(size, int) else self.facts.longest)):
            names = {
                EACH.name: self.resolved(op("item", source, place)),
                PLACE.name: place,
                SO_FAR.name: total,
            }
            self.facts.spend(_FOLD_STEP)
            with self.binding(names), self.only_if(self.test(op("at_least", size, place)) or ()):
                self.change(referred(total) or "", "to", self.value(step))
        return total

    def _open_storylets(self, wanted: Expr) -> Value:
        """Of those that are open, only the most exclusive count."""
        ranks = {name: said.get("exclusivity", 0) for name, said in self.facts.storylets.items()}
        found = self.copied(())
        for rank in sorted(set(ranks.values()), key=lambda one: -one if isinstance(one, int | float) else 0):
            none_yet = self.ticked(self.test(op("is", op("count", found), 0)) or ())
            for name in (name for name in ranks if ranks[name] == rank):
                with self.binding({STORYLET.name: name}):
                    test = self.test(op("and", wanted, self.facts.storylets[name]["storylet"]))
                if test is not None:
                    self.change(referred(found) or "", "add", (name,), (none_yet, *test))
        return found

    def _story_value(self, expr: Op) -> Value | None:
        """What depends on the story, and on the way that has been taken through it."""
        facts = self.facts
        match expr.name, expr.args:
            case "style", _:
                return True
            case "named", (str(written), computed):
                # Twine makes a blank passage called "$back" as soon as such a link is typed.
                return written if facts.passages.get(written) else self.value(computed)
            case "passage", _:
                return self.page
            case "tags", args if not names_in(named := self.value(args[0]) if args else self.page):
                return facts.tags.get(spoken(named), ())
            case "storylets", (wanted,):
                return self._open_storylets(wanted)
            case "previous" | "last" as which, _:
                earlier = [one for one in facts.leading_to[self.page] if which == "last" or one != self.page]
                if len(earlier) < 2:
                    return earlier[0] if earlier else ""
                facts.needs.add(None, [name := PREVIOUS if which == "previous" else LAST])
                self.narrowed[name] = earlier
                return self.value(Var(name))
            case "turns", _:
                facts.needs.add(None, [TURNS])
                return self.value(Var(TURNS))
            case "count", (Op("history"),):
                return self.value(op("take", op("turns"), 1))
            case "visits" | "earlier-visits" as which, (passage,):
                named = self.value(passage)
                if names_in(named):
                    return None
                if named not in facts.passages:
                    return 0
                facts.needs.add(named, [name := VISITS + re.sub("[{}]", "", str(named))])
                now = which == "earlier-visits" and named == self.page and not facts.dialect.bare_variables
                return self.value(op("take", Var(name), 1) if now else Var(name))
        return None

    def _words(self, value: Value) -> str:
        return str(value).lower() if isinstance(value, bool) else spoken(value)

    def _step(self, value: Value, key: str, operand: Value) -> Value:
        if not names_in(value) and not names_in(operand):
            result = operate(value, key, operand, min)
            return int(result) if isinstance(result, float) and result.is_integer() else result
        if key == "make" and operand == "count" and isinstance(value, tuple) and not self.has_lists(value):
            return len(value)
        name = referred(copy := self.copied(value)) or ""
        self.change(name, key, operand)
        return copy

    def _chosen(self, test: Test, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
        if not test:
            return otherwise() if test is None else then()
        name = referred(copy := self.copied(otherwise())) or ""
        with self.only_if(test):
            self.change(name, "to", then())
        return copy

    # Conditions

    def is_flag(self, value: Value) -> bool:
        possible = self.possible(value)
        return bool(possible) and not self.has_lists(value) and all(isinstance(one, bool) for one in possible)

    def _may_be_flag(self, expr: Expr) -> bool:
        if isinstance(expr, Op) and expr.name in ("and", "or", "visits", "unknown", *_TESTS):
            return True
        possible = self.possible(self.value(expr))
        return not possible or any(isinstance(one, bool) for one in possible)

    def _is_test(self, expr: Expr) -> bool:
        if isinstance(expr, Op) and expr.name in ("and", "or"):
            return all(map(self._is_test, expr.args))
        return isinstance(expr, bool) or (isinstance(expr, Op) and expr.name in _TESTS)

    def test(self, expr: Expr) -> Test:
        match self.resolved(expr):
            case Op("not", (operand,)):
                return negated(self.test(operand))
            case Op("and", args):
                tests = [self.test(one) for one in args]
                return None if None in tests else both((), tuple(part for one in tests for part in one or ()))
            case Op("or", args):
                open_ = [one for one in map(self.test, args) if one is not None]
                if len(open_) < 2 or () in open_:
                    return min(open_, key=len, default=None)
                options = (one[0] if len(one) == 1 else Clause(not_=(Clause(not_=one),)) for one in open_)
                return (
                    Clause(any=tuple(part for one in options for part in getattr(one, "any", ()) or [one])),
                )
            case Op("elided", (alone, compared)):
                return self.test(alone if self._may_be_flag(self.resolved(alone)) else compared)
            case Op("includes", (Op("history"), passage)):
                return self.test(op("earlier-visits", passage))
            case Op("includes", (Var(name), _)) if self.facts.fields[name]:
                return self.test(unknown(f"whether {name} contains something"))
            case Op(key, (left, right)) if key in _TESTS:
                return self._compared(self.value(left), key, self.value(right))
            case other:
                value = self.value(other)
                if not names_in(value):
                    return () if value or isinstance(value, tuple) else None
                if self.has_lists(value):  # Even an empty list counts as yes.
                    return negated(self._compared(value, "is", self.facts.dialect.unset))
                return (referred(value) or referred(self.copied(value)) or "",)

    def _compared(self, left: Value, key: str, right: Value) -> Test:
        if key == "like":
            # JavaScript's "==" takes 1, "1" and true for the same.
            typed = [str(right)] * ("typed" in self.facts.kinds[referred(left)] and type(right) is int)
            alike = [one for one in self.possible(left) if _as_number(one) == _as_number(right)]
            spellings = {repr(one): as_expr(one) for one in [*typed, *alike] or [right]}.values()
            return self.test(op("or", *(op("is", as_expr(left), one) for one in spellings)))
        if not names_in(left) and not names_in(right):
            return () if compare(left, "is_" if key == "is" else key, right) else None
        if not names_in(left) and key in _MIRRORED:
            left, key, right = right, _MIRRORED[key], left
        name = referred(left) or referred(self.copied(left)) or ""
        if key == "is" and right is True and self.is_flag(left):
            return (name,)
        if key == "is":
            self.facts.kinds.add(name, ["compared"])
            return (Clause(that=name, is_=braced(right)),)
        if key == "includes":
            return (
                Clause(that=name, includes=braced(self.copied(right) if isinstance(right, tuple) else right)),
            )
        return (Clause(that=name, **{key: braced(self._amount(right))}),)

    def among(self, value: Value, names: list[str]) -> list[tuple[str, Test]]:
        """Those of the passages' `names` that a value can turn out to be, and when it is each."""
        possible = self.possible(value)
        if ANYTHING in possible:
            pieces = REFERENCE.split(str(value))[::2]
            possible = [*filter(re.compile(".*".join(map(re.escape, pieces))).fullmatch, names)]
        found = [one for one in dict.fromkeys(possible) if spoken(one) in names]
        held = self.held(value) if referred(value) else self.copied(value)
        if ANYTHING in self.possible(value) and referred(value):
            return [
                (one, self.test(op("or", *(op("is", str(held), spelt) for spelt in _spellings(one)))))
                for one in found
            ]
        return [(spoken(one), self._compared(held, "is", one)) for one in found]


def _as_number(value: object) -> object:
    return int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value) else value


def _spellings(name: str) -> list[Expr]:
    return [name, int(name)] if re.fullmatch("[0-9]{1,9}", name) else [name]


def as_expr(value: Value) -> Expr:
    return op("list", *value) if isinstance(value, tuple) else value


def _has_chance(expr: Expr) -> bool:
    return isinstance(expr, Op) and (
        expr.name in ("between", "either", "fraction", "shuffled") or any(map(_has_chance, expr.args))
    )

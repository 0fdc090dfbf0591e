"""Puts values in variables. A record is a variable for each field, and one that says which record it is."""

from tabletale.engine.memory import Condition
from tabletale.importers.twine import syntax
from tabletale.importers.twine.book.changes import Timetable, reference
from tabletale.importers.twine.book.facts import Facts
from tabletale.importers.twine.book.values import ARITHMETIC, Values
from tabletale.importers.twine.syntax import EACH, Expr, Op, Var, op


class Assigning(Values):
    def __init__(self, facts: Facts, page: str, timetable: Timetable) -> None:
        super().__init__(facts, page, timetable)
        self._twins: list[tuple[str, str, Condition]] = []
        """Two names for one record, and when they are. They part when the page is turned."""

    def assign(self, target: Expr, expr: Expr) -> bool:
        """Whether the target is something that a book can remember."""
        match self.resolved(target):
            case Var(name):
                found = self.resolved(expr)
                if self._rearranges_records(found):
                    return False
                for tick in dict.fromkeys(twins[2] for twins in self._twins if name in twins[:2]):
                    self.change(str(tick), "to", False)
                self._put(name, found)
                for one, other, since in self._twins:
                    if name.startswith(f"{one}."):
                        self.change(other + name.removeprefix(one), "to", reference(name), (since,))
                cloned = self.facts.dialect.copies or (isinstance(expr, Op) and expr.name == "same")
                if isinstance(found, Var) and self._is_record(found) and not cloned:
                    since = self.ticked(())
                    self._twins += [(name, found.name, since), (found.name, name, since)]
                return True
            case Op("index" | "item" as how, (owner, key)) if fields := self.each_field(owner, key, how):
                value = self.copied(self.value(expr))
                for picked, variable in fields:
                    self.change(variable.name, "to", value, self.test(picked) or ())
                return True
            case Op("index" | "item" as how, (Var() as owner, key)) if self.has_lists(reference(owner.name)):
                value = self.copied(self.value(expr))
                place = (
                    key
                    if how == "item" and isinstance(key, int)
                    else self.copied(self.value(op("add", key, int(how == "index"))))
                )
                changed = syntax.mapped(owner, op("choice", syntax.is_place(owner, place), value, EACH))
                # The place after the last makes it longer.
                more = op("choice", op("above", place, op("count", owner)), op("list", value), op("list"))
                return self.assign(owner, op("add", changed, more))
        return False

    def _rearranges_records(self, expr: Expr) -> bool:
        """A list of records is a record with numbers for fields, and so cannot grow or be shuffled."""
        if not isinstance(expr, Op) or expr.name not in ("add", "take", "shuffled", "fold") or not expr.args:
            return False
        whole = self.resolved(expr.args[0])
        return isinstance(whole, Var) and "0" in self.facts.fields[whole.name]

    def _is_record(self, expr: Expr) -> bool:
        found = self.resolved(expr)
        if isinstance(found, Var):
            return bool(self.facts.fields[found.name])
        return isinstance(found, Op) and found.name == "record"

    def _put(self, name: str, expr: Expr) -> None:
        steps = name.split(".")
        for depth in range(1, len(steps)):
            self.facts.fields.add(".".join(steps[:depth]), [steps[depth]])
        match expr:
            case Op("record", args):
                self.change(name, "to", name)
                for stale in [key for key in self.facts.fields[name] if key not in args[::2]]:
                    self.change(f"{name}.{stale}", "to", self.facts.dialect.unset)
                self._put_fields(name, args)
            case Op("add", (left, Op("record", args))) if self._is_record(left):
                if self.resolved(left) != Var(name):
                    self._put(name, self.resolved(left))
                self._put_fields(name, args)
            case Op("list", args) if any(
                isinstance(one, Op) and one.name in ("record", "list") for one in args
            ):
                self._put(
                    name,
                    op("record", *(part for pair in enumerate(args) for part in (str(pair[0]), pair[1]))),
                )
            case Var(other) if self.facts.fields[other] and not name.startswith(f"{other}."):
                parts = [part for key in self.facts.fields[other] for part in (key, Var(f"{other}.{key}"))]
                self._put(name, op("record", *parts))
                self.change(name, "to", reference(other))
            case Op() if options := self._records(expr):
                for test, record in [(self.test(test), record) for test, record in options]:
                    if test is not None:
                        with self.only_if(test):
                            self._put(name, self.resolved(record))
            case Op("between" | "either"):
                self.roll(name, expr)
            case Op("add", (left, Op("set", args))) if self.resolved(left) == Var(name):
                self.change(name, "take", members := self.value(op("list", *args)))
                self.change(name, "add", members)
            case Op(key, (left, right)) if key in ARITHMETIC and self.resolved(left) == Var(name):
                self.change(name, key, self.value(right))
            case _:
                self.change(name, "to", self.value(expr))

    def _put_fields(self, name: str, pairs: tuple[Expr, ...]) -> None:
        for key, value in zip(pairs[::2], pairs[1::2], strict=False):
            self.facts.fields.add(name, [str(self.value(key))])
            self.assign(op("field", Var(name), key), op("same", value))

    def _records(self, expr: Op) -> list[tuple[Expr, Expr]]:
        """Where it picks one of several records: when it is each, and that record."""
        match expr.name, [*map(self.resolved, expr.args)]:
            case "either", [Var(name)] if keys := self.facts.fields[name]:
                among: list[Expr] = [Var(f"{name}.{key}") for key in keys]
            case "either", args if any(map(self._is_record, args)):
                among = args
            case "choice", [test, then, otherwise] if self._is_record(then) or self._is_record(otherwise):
                holds = self.copied(self.value(op("not", test)))
                return [(op("not", holds), then), (holds, otherwise)]
            case "index" | "item" as how, [Var(name) as owner, key] if any(
                self.facts.fields[f"{name}.{one}"] for one in self.facts.fields[name]
            ):
                return [*self.each_field(owner, key, how)]
            case _:
                return []
        picked = self.copied(self.value(op("between", 1, len(among))))
        return [(op("is", picked, number), one) for number, one in enumerate(among, 1)]

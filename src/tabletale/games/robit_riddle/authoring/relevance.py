"""Which part of a book's memory can still change the way through, so that `check` need tell no more apart."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from tabletale.engine.memory import Change, Clause, Condition
from tabletale.games.robit_riddle.content import Pack, Page
from tabletale.kit.memory import Memory, items, named_in, read_by, spoken, within


class Relevance:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._changes = [change for page in pack.pages.values() for change in page.changes]
        self._live = self._liveness() if pack.memory else {}
        self._ever_live = {name for names in self._live.values() for name in names}
        self._answers: dict[str, list[str]] = {}
        conditions = [one for page in pack.pages.values() for one in _gates(page)]
        self._tests = [*within([*conditions, *(one for change in self._changes for one in change.if_)])]
        self._ceilings = self._counters()

    def _liveness(self) -> dict[str, set[str]]:
        """For each page, the variables that are read on the way from it to any ending."""
        pages, memory = self._pack.pages, self._pack.memory
        live = {name: read_by(_gates(page)) for name, page in pages.items()}
        feeds = {name: [(one.change, _inputs(one)) for one in page.changes] for name, page in pages.items()}
        leading_to = defaultdict(list)
        for name, page in pages.items():
            for onward in page.exits:
                leading_to[onward].append(name)
        waiting = dict.fromkeys(pages)
        while waiting:
            name, _ = waiting.popitem()
            while (
                more := {one for fed, inputs in feeds[name] if fed in live[name] for one in inputs}
                - live[name]
            ):
                live[name] |= more
            lasting = {one for one in live[name] if one in memory and not memory[one].temporary}
            for earlier in leading_to[name]:
                if not lasting <= live[earlier]:
                    live[earlier] |= lasting
                    waiting[earlier] = None
        return {name: names & memory.keys() for name, names in live.items()}

    def _counters(self) -> dict[str, float]:
        """A number that only climbs, or is set afresh, is all the same once it is past every test of it."""
        ceilings = {name: 1.0 for name, one in self._pack.memory.items() if type(one.starts) is int}
        unbounded = set()
        for change in self._changes:
            key, operand = change.operation
            unbounded |= named_in(operand)
            if not (isinstance(operand, int | float) and (key == "to" or (key == "add" and operand >= 0))):
                unbounded.add(change.change)
        for test in self._tests:
            if isinstance(test, str) or not test.that:
                continue
            for _, other in test.comparisons:
                if isinstance(other, int | float) and test.that in ceilings:
                    ceilings[test.that] = max(ceilings[test.that], other + 1)
                else:
                    unbounded |= {test.that, *named_in(other)}
        return {name: ceiling for name, ceiling in ceilings.items() if name not in unbounded}

    def matters_anywhere(self, name: str) -> bool:
        return name in self._ever_live

    def summary(self, page: str, memory: Memory) -> frozenset[Hashable]:
        """Two memories with the same summary have the same ways on from this page."""
        found = []
        for name in self._live.get(page, set()) & memory.values.keys():
            value = memory.values[name]
            if name in self._ceilings and type(value) is int:
                value = min(value, int(self._ceilings[name]))
            starts = self._pack.memory[name].starts
            if value != starts or type(value) is not type(starts):
                found.append((name, value, isinstance(value, bool)))
        return frozenset(found)

    def answers(self, name: str) -> list[str]:
        """What is worth typing: nothing, something wrong, and whatever the variable is compared with."""
        if name in self._answers:
            return self._answers[name]
        copies = {name}
        while more := {one.change for one in self._changes if named_in(one.operation[1]) & copies} - copies:
            copies |= more
        compared = (test for test in self._tests if isinstance(test, Clause) and test.that in copies)
        wanted = [item for test in compared for _, other in test.comparisons for item in items(other)]
        near = [item + step for item in wanted if type(item) is int for step in (-1, 1)]
        return self._answers.setdefault(name, [*dict.fromkeys(["", "?", *map(spoken, wanted + near)])])


def _gates(page: Page) -> Iterator[Condition]:
    for choice in page.choices:
        yield from choice.if_
    for skip in page.skip:
        yield from skip.if_


def _inputs(change: Change) -> set[str]:
    return read_by(change.if_) | named_in(change.operation[1])

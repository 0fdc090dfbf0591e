"""Every way through a book, followed with the cards and the memory that the group would really have."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, Final, NamedTuple

from tabletale.engine.memory import Change, Value
from tabletale.games.robit_riddle.authoring.relevance import Relevance
from tabletale.games.robit_riddle.content import ABILITIES, Encounter, Pack, Page
from tabletale.games.robit_riddle.memory import arrive, choose, open_choices, skips_to
from tabletale.games.robit_riddle.odds import row_reached
from tabletale.games.robit_riddle.pages import branch_way
from tabletale.kit.memory import Memory, Pick

MOST_POSITIONS: Final = 100_000
MOST_STEPS: Final = 200_000
"""For a book that remembers: the turns that are tried, and the changes and choices on their pages."""


class Position(NamedTuple):
    """A page that has just been read, and all that can change where the story goes from it."""

    page: str = ""
    facing: str | None = None
    group: frozenset[str] = frozenset()
    gained: frozenset[str] = frozenset()
    fired: frozenset[str] = frozenset()
    """The pages that have gained or lost a card, and will not again."""
    memory: frozenset[Hashable] = frozenset()


_COVER: Final = Position()
"""Before the first page, which chance can already change."""


class Routes:
    """It leaves out the bookmark, and supposes that any target can be met and any chance come up."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._relevance = Relevance(pack)
        self._steps = 0
        self.onward: dict[Position, list[tuple[int, Position]]] = {}
        """Each open line of the footer, with each place that it can lead to."""
        self.memory: dict[Position, dict[str, Value]] = {_COVER: {}}
        """The whole of it, by the shortest route."""
        self._came_from: dict[Position, list[Position]] = defaultdict(list)
        self.skipped: set[str] = set()
        self.endless_skips: set[str] = set()
        self.idle_gains: set[str] = set()
        """Pages that can say `gain` when there is no encounter card to flip."""
        self.complete = self._explore()

    def _explore(self) -> bool:
        waiting = deque([_COVER])
        while waiting and len(self.onward) < MOST_POSITIONS:
            here = waiting.popleft()
            onward: dict[tuple[int, Position], None] = {}
            for way, there, values in self._turns(here):
                if self._steps > MOST_STEPS:
                    return False
                if there not in self.memory:
                    self.memory[there] = values
                    waiting.append(there)
                onward[way, there] = None
                self._came_from[there].append(here)
            if here != _COVER:
                self.onward[here] = [*onward]
        return not waiting

    def _turns(self, here: Position) -> Iterator[tuple[int, Position, dict[str, Value]]]:
        pack = self._pack
        page = pack.pages[here.page] if here != _COVER else Page(text="", next=pack.start)
        for way in _ways(page, Memory(pack.memory, self.memory[here], here.group), here.group):
            for pick in every_chance():
                memory = _Sparing(pack.memory, dict(self.memory[here]), here.group)
                memory.matters = self._relevance.matters_anywhere
                name = page.ways[way]
                if page.kind in ("choice", "pass"):
                    choice = page.choices[way]
                    typed = pick(self._relevance.answers(choice.write)) if choice.write else ""
                    name = choose(page, choice, typed, memory, pick)
                there = here if name is None else self._arrive(here, name, memory, pick)
                if pack.memory:
                    self._steps += 1 + memory.steps + len(pack.pages[there.page].choices)
                    there = there._replace(memory=self._relevance.summary(there.page, memory))
                yield way, there, memory.values

    def _arrive(self, before: Position, name: str, memory: Memory, pick: Pick) -> Position:
        *skipped, name = arrive(self._pack, name, memory, pick)
        page = self._pack.pages[name]
        self.skipped.update(skipped)
        if skips_to(page, memory):
            self.endless_skips.add(name)
        _, facing, group, gained, fired, _ = before
        if page.meet:
            facing = None if page.meet in gained else page.meet
        if (page.gain or page.lose) and name not in fired:
            if page.gain and facing:
                group, gained = group | {facing}, gained | {facing}
                facing = None
            elif page.gain:
                self.idle_gains.add(name)
            group, fired = group.difference(page.lose), fired | {name}
        return Position(page=name, facing=facing, group=group, gained=gained, fired=fired)

    def route_to(self, position: Position) -> list[Position]:
        """One of the shortest, from the first page."""
        route = [position]
        while route[-1] != _COVER:
            route.append(self._came_from[route[-1]][0])
        return route[-2::-1]

    def trapped(self) -> list[Position]:
        """The positions from which no ending can be reached. Any that was not followed may lead to one."""
        free = {position for position in self.memory if not self.onward.get(position)}
        waiting = list(free)
        while waiting:
            earlier = set(self._came_from[waiting.pop()]) - free
            free |= earlier
            waiting += earlier
        return [position for position in self.onward if position not in free]


class _Sparing(Memory):
    """Counts its work, and tries only one outcome of a chance that cannot change the way through."""

    matters: Callable[[str], bool]
    steps = 0

    def apply(self, changes: Iterable[Change], pick: Pick) -> None:
        for change in changes:
            self.steps += 1
            super().apply([change], pick if self.matters(change.change) else itemgetter(0))


def every_chance() -> Iterator[Pick]:
    """A source of chance for each run of the same turn, until every mix of outcomes has come up."""
    picks: list[int] = []
    sizes: list[int] = []

    def pick(things: Sequence[Any]) -> Any:
        if len(picks) == len(sizes):
            picks.append(0)
        sizes.append(len(things))
        return things[picks[len(sizes) - 1]]

    while True:
        yield pick
        while picks and picks[-1] + 1 == sizes[len(picks) - 1]:
            picks.pop()
        if not picks:
            return
        picks[-1] += 1
        sizes.clear()


def _ways(page: Page, memory: Memory, group: frozenset[str]) -> Iterator[int]:
    if page.encounter:
        yield from possible_rows(page.encounter)
    elif page.branch and page.kind == "branch":
        yield branch_way(page.branch, group)
    elif page.choices:
        yield from open_choices(page, memory)
    else:
        yield from range(len(page.ways))


def possible_rows(encounter: Encounter) -> list[int]:
    """A row is out of reach if all that meets its targets meets a higher row's too."""
    columns = [encounter.targets(ability) for ability in ABILITIES]
    return sorted({row_reached(targets, successes) for targets in columns for successes in (0, *targets)})

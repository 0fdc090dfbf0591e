"""Every way through a book, followed with the cards that the group would really hold."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Final, NamedTuple

from tabletale.games.robit_riddle.content import ABILITIES, Encounter, Pack, Page
from tabletale.games.robit_riddle.odds import row_reached
from tabletale.games.robit_riddle.pages import branch_way

MOST_POSITIONS: Final = 100_000


class Position(NamedTuple):
    """A page that has just been read, and all that can change where the story goes from it."""

    page: str = ""
    facing: str | None = None
    group: frozenset[str] = frozenset()
    gained: frozenset[str] = frozenset()
    fired: frozenset[str] = frozenset()
    """The pages that have gained or lost a card, and will not again."""


class Routes:
    """It leaves out the bookmark, and supposes that any target can be met."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.onward: dict[Position, dict[int, Position]] = {}
        """Where each open line of the footer leads."""
        self._came_from: dict[Position, list[Position]] = defaultdict(list)
        self.idle_gains: set[str] = set()
        """Pages that can say `gain` when there is no encounter card to flip."""
        self.start = self._arrive(Position(), pack.start)
        self.complete = self._explore()

    def _explore(self) -> bool:
        waiting = deque([self.start])
        while waiting and len(self.onward) < MOST_POSITIONS:
            here = waiting.popleft()
            page = self._pack.pages[here.page]
            self.onward[here] = {way: self._arrive(here, page.exits[way]) for way in _ways(page, here.group)}
            for there in self.onward[here].values():
                if there not in self._came_from and there != self.start:
                    waiting.append(there)
                self._came_from[there].append(here)
        return not waiting

    def _arrive(self, before: Position, name: str) -> Position:
        page = self._pack.pages[name]
        _, facing, group, gained, fired = before
        if page.meet:
            facing = None if page.meet in gained else page.meet
        if (page.gain or page.lose) and name not in fired:
            if page.gain and facing:
                group, gained = group | {facing}, gained | {facing}
                facing = None
            elif page.gain:
                self.idle_gains.add(name)
            group, fired = group.difference(page.lose), fired | {name}
        return Position(name, facing, group, gained, fired)

    def route_to(self, position: Position) -> list[Position]:
        """One of the shortest, from the first page."""
        route = [position]
        while route[-1] != self.start:
            route.append(self._came_from[route[-1]][0])
        return route[::-1]

    def trapped(self) -> list[Position]:
        """The positions from which no ending can be reached."""
        free = {position for position, onward in self.onward.items() if not onward}
        waiting = list(free)
        while waiting:
            earlier = set(self._came_from[waiting.pop()]) - free
            free |= earlier
            waiting += earlier
        return [position for position in self.onward if position not in free]


def _ways(page: Page, group: frozenset[str]) -> Iterator[int]:
    if page.encounter:
        yield from possible_rows(page.encounter)
    elif page.branch and page.kind == "branch":
        yield branch_way(page.branch, group)
    else:
        yield from range(len(page.exits))


def possible_rows(encounter: Encounter) -> list[int]:
    """A row is out of reach if all that meets its targets meets a higher row's too."""
    columns = [encounter.targets(ability) for ability in ABILITIES]
    return sorted({row_reached(targets, successes) for targets in columns for successes in (0, *targets)})

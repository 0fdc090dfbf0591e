"""Finding room on a map that somebody else drew: where a party can start, and what it can walk to."""

from collections.abc import Iterable
from statistics import fmean

from tabletale.engine.sources import SourceMap, Spot


def walk_from(plan: SourceMap, start: Spot, avoiding: frozenset[Spot] = frozenset()) -> dict[Spot, int]:
    """The steps to each square that can be reached without a diagonal, nearest first."""
    steps, queue = {start: 0}, [start]
    for here in queue:
        x, y = here
        for there in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if there in steps or there in plan.solid or there in avoiding or not plan.holds(there):
                continue
            if (min(here, there), max(here, there)) not in plan.walls:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def reachable(plan: SourceMap, avoiding: frozenset[Spot] = frozenset()) -> dict[Spot, int]:
    """`walk_from` the best start: the one that the file marks, or else the heart of its chief room.

    >>> list(reachable(SourceMap(title="", width=4, height=1, solid=frozenset({(1, 0)}))))
    [(2, 0), (3, 0)]
    """
    free = [
        (x, y)
        for y in range(plan.height)
        for x in range(plan.width)
        if (x, y) not in plan.solid and (x, y) not in avoiding
    ]
    if not free:
        return {}
    if plan.start:
        return walk_from(plan, _nearest(free, plan.start), avoiding)
    rooms: list[dict[Spot, int]] = []
    seen: set[Spot] = set()
    for spot in free:
        if spot not in seen:
            rooms.append(walk_from(plan, spot, avoiding))
            seen.update(rooms[-1])
    largest = max(map(len, rooms))
    # The empty land round a dungeon may be larger than the dungeon, but a catalog is no rival to either.
    roomy = [room for room in rooms if len(room) >= min(largest, 12)]
    room = max(roomy, key=lambda room: (len(plan.lived_in.intersection(room)), len(room)))
    heart = [spot for spot in room if spot in plan.lived_in] or list(room)
    middle = fmean(x for x, _ in heart), fmean(y for _, y in heart)
    return walk_from(plan, _nearest(heart, middle), avoiding)


def starting_squares(plan: SourceMap, steps: dict[Spot, int], apart: int) -> tuple[Spot, Spot]:
    """Squares for a party and its foes, about so many steps apart, within what `reachable` found.

    The party stays where the file starts it. Otherwise the two stand either side of the heart of the place.

    >>> plan = SourceMap(title="", width=9, height=1)
    >>> starting_squares(plan, reachable(plan), 6)
    ((1, 0), (7, 0))
    """
    party = heart = next(iter(steps))
    if not plan.start:
        party = min(steps, key=lambda spot: (abs(steps[spot] - apart // 2), spot[0]))
        steps = walk_from(plan, party)
    beyond = party[0] + 9 * (heart[0] - party[0]), party[1] + 9 * (heart[1] - party[1])
    nearest = min(abs(far - apart) for far in steps.values())
    ring = [spot for spot in steps if abs(steps[spot] - apart) <= nearest + apart // 4]
    roomiest = max(_elbow_room(plan, steps, spot) for spot in ring)
    ring = [spot for spot in ring if _elbow_room(plan, steps, spot) == roomiest]
    return party, _nearest([spot for spot in ring if spot in plan.lived_in] or ring, beyond)


def _elbow_room(plan: SourceMap, steps: dict[Spot, int], spot: Spot) -> int:
    """The open squares round one, less the walls among them."""
    around = [(spot[0] + dx, spot[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    open_squares = {other for other in around if other in steps}
    walls = sum((one, other) in plan.walls for one in open_squares for other in open_squares)
    return len(open_squares) - walls


def _nearest(spots: Iterable[Spot], to: tuple[float, float]) -> Spot:
    return min(spots, key=lambda spot: (spot[0] - to[0]) ** 2 + (spot[1] - to[1]) ** 2)

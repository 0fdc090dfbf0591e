"""From squares to SVG path data. A point is a complex number, which adds and scales like a vector."""

from collections.abc import Iterator
from itertools import combinations, product

from tabletale.games.squishy_eggs.drawing.plan import DIAGONALS, SIDE, SIDES, Block, Plan, Square

# From a square to the corner where each of its clockwise edges begins, by the way that the edge heads.
_EDGE_STARTS = ((0, 0), (1, 0), (1, 1), (0, 1))


def shore(region: set[Square]) -> str:
    """A region's outline as nature would have it, round and a little uneven."""
    return "".join(_smooth(_eased(loop)) for loop in _loops(region))


def masonry(region: set[Square]) -> str:
    """A region's outline as a builder would have it."""
    loops = ([_corner(at) for at, turn in loop if turn] for loop in _loops(region))
    return "".join(f"M{' '.join(map(_xy, loop))}z" for loop in loops)


def trail(plan: Plan, *, wander: float) -> str:
    """The line down the middle of every path, to be drawn with a wide stroke."""
    trodden = {*plan.all("path"), *_landings(plan)}
    paved = trodden.union(plan.all("bridge"))
    links = {square: _links(square, paved, plan) for square in sorted(trodden)}
    spots = {square: _spot(square, linked) + _nudge(square, wander) for square, linked in links.items()}
    parts = []
    for square, here in spots.items():
        ends = [(here + spots[to]) / 2 if to in spots else _border(square, to) for to in links[square]]
        if len(ends) in (2, 3):
            parts += [f"M{_xy(start)}Q{_xy(here)} {_xy(end)}" for start, end in combinations(ends, 2)]
        else:
            parts += [f"M{_xy(here)} {_xy(end)}" for end in ends or [here]]
    return "".join(parts) + _infill(trodden.union(*links.values()))


def _infill(reached: set[Square]) -> str:
    """A dab where four squares of path meet, which would otherwise ring a speck of ground."""
    wide = (square for square in sorted(reached) if Block(square, 2, 2).squares() <= reached)
    return "".join(f"M{_xy(_corner(square.step((1, 1))))}h0" for square in wide)


def _landings(plan: Plan) -> Iterator[Square]:
    """The ground that a path swings through to meet a bridge head on, when they touch only at a corner."""
    for bridge, (x, y) in product(plan.all("bridge"), DIAGONALS):
        path, between = bridge.step((x, y)), (bridge.step((x, 0)), bridge.step((0, y)))
        if plan.name(path) == "path" and not {"path", "bridge"} & set(map(plan.name, between)):
            yield from [square for square in between if plan.walkable(square)][:1]


def _links(square: Square, paved: set[Square], plan: Plan) -> list[Square]:
    """Where a path goes from here. It takes a diagonal only where it cannot go round by a side."""
    links = [to for to in map(square.step, SIDES) if to in paved]
    links += [
        square.step((x, y))
        for x, y in DIAGONALS
        if square.step((x, y)) in paved and paved.isdisjoint([square.step((x, 0)), square.step((0, y))])
    ]
    ways_out = [(x, y) for x, y in SIDES if square.step((x, y)) not in plan]
    # A path that arrives at the edge leaves the map. One that runs along the edge stays on it.
    head_on = [(x, y) for x, y in ways_out if square.step((-x, -y)) in paved]
    if len(links) < 2:
        return links + [square.step(way) for way in (head_on or ways_out)[:1]]
    return links + [square.step(way) for way in head_on if len(ways_out) == 1]


def _spot(square: Square, links: list[Square]) -> complex:
    """Where a path crosses its square: it cuts corners, as walkers do."""
    here = complex(*square.centre)
    if len(links) != 2:
        return here
    between = sum(complex(*link.centre) for link in links) / 2
    return here + (between - here) * 0.3


def _border(square: Square, to: Square) -> complex:
    """Where a path ends under a bridge or off the map."""
    return (complex(*square.centre) + complex(*to.centre)) / 2


def _loops(region: set[Square]) -> Iterator[list[tuple[Square, int]]]:
    """Each closed border as its grid corners, with the turn at each: 1 right, -1 left, 0 straight on."""
    edges = {
        (square.step(start), heading)
        for square in region
        for heading, start in enumerate(_EDGE_STARTS)
        if square.step(SIDES[heading - 1]) not in region
    }
    unwalked = set(edges)
    for at, heading in sorted(edges):
        loop = []
        while (at, heading) in unwalked:
            unwalked.remove((at, heading))
            at = at.step(SIDES[heading])
            turn = next(turn for turn in (1, 0, -1) if (at, (heading + turn) % 4) in edges)
            heading = (heading + turn) % 4
            loop.append((at, turn))
        if loop:
            yield loop


def _eased(loop: list[tuple[Square, int]]) -> list[complex]:
    """A border's corners, rounded off, with staircases flattened towards slopes, and nudged a little."""
    points = []
    for index, (at, turn) in enumerate(loop):
        (before, turn_before), (after, turn_after) = loop[index - 1], loop[(index + 1) % len(loop)]
        point = _corner(at)
        if (turn_before, turn_after) != (turn, turn):  # A lone square keeps its size.
            pull = 0.35 if -turn in (turn_before, turn_after) else 0.25
            point += ((_corner(before) + _corner(after)) / 2 - point) * pull
        points.append(point + _nudge(at, 4))
    return points


def _nudge(square: Square, most: float) -> complex:
    luck = square.luck("nudge")
    return complex(luck.uniform(-most, most), luck.uniform(-most, most))


def _smooth(points: list[complex]) -> str:
    following = points[1:] + points[:1]
    curves = (f"{_xy(point)} {_xy((point + to) / 2)}" for point, to in zip(points, following, strict=True))
    return f"M{_xy((points[-1] + points[0]) / 2)}Q{' '.join(curves)}z"


def _corner(square: Square) -> complex:
    return complex(square.column, square.row) * SIDE


def _xy(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"

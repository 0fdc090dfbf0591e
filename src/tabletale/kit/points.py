"""Arithmetic on the points of a free plane. It is light to import, which `plane` is not."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import atan2, cos, dist, sin, tau

from tabletale.engine.widgets import Point

Path = Sequence[Point]


def length(path: Path) -> float:
    """
    >>> length([(0, 0), (3, 4), (3, 10)])
    11.0
    """
    return sum(map(dist, path, path[1:]))


def bearing(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def offset(start: Point, angle: float, distance: float) -> Point:
    """The point so far off in a direction, to the hundredth that a save keeps.

    >>> offset((1, 1), 0, 2.5)
    (3.5, 1.0)
    """
    x, y = start[0] + cos(angle) * distance, start[1] + sin(angle) * distance
    return round(x * 100) / 100, round(y * 100) / 100


def around(centre: Point, radius: float, facing: float = 0, count: int = 12) -> Iterator[Point]:
    """Points on a circle: the one in the direction `facing`, then to either side of it by turns.

    >>> list(around((0, 0), 2, count=4))
    [(2.0, 0.0), (0.0, -2.0), (0.0, 2.0), (-2.0, 0.0)]
    """
    for turn in _turns(count):
        yield offset(centre, facing + turn, radius)


@cache
def _turns(count: int) -> list[float]:
    return [(-1 if step % 2 else 1) * ((step + 1) // 2) * tau / count for step in range(count)]


def along(path: Path, distance: float) -> Point:
    """Where a walk of this length along a path ends.

    >>> along([(0, 0), (10, 0), (10, 10)], 14)
    (10.0, 4.0)
    """
    for start, end in pairwise(path):
        if distance < (leg := dist(start, end)):
            return offset(start, bearing(start, end), distance)
        distance -= leg
    return path[-1]


def gap(point: Point, start: Point, end: Point) -> float:
    """How near a straight walk comes to a point.

    >>> gap((5, 3), (0, 0), (10, 0)), gap((14, 3), (0, 0), (10, 0))
    (3.0, 5.0)
    """
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    share = ((point[0] - x) * across + (point[1] - y) * down) / (across * across + down * down or 1)
    share = 0 if share < 0 else 1 if share > 1 else share
    return dist(point, (x + across * share, y + down * share))

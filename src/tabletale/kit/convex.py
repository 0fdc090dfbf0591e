"""Whether a point or a straight line meets any of a few convex shapes.

Rules ask this thousands of times a game, and one call into shapely costs several times the whole answer.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from tabletale.engine.widgets import Point
from tabletale.kit.points import Path

_Shape: TypeAlias = tuple[float, float, float, float, list[tuple[float, float, float]]]
"""Its left, right, top and bottom, and its sides."""
_STRIP = 16
"""How wide the upright strips are, by which the shapes near a place are found."""


class Shapes:
    """Touching counts as meeting.

    >>> shapes = Shapes([[(0, 0), (10, 0), (0, 10)]])
    >>> shapes.cover((5, 5)), shapes.cover((6, 6))
    (True, False)
    >>> shapes.cross((-5, 5), (20, 5)), shapes.cross((2, 12), (12, 2))
    (True, False)
    """

    def __init__(self, outlines: Iterable[Path]) -> None:
        self._shapes: list[_Shape] = []
        for outline in outlines:
            xs, ys = [x for x, _ in outline], [y for _, y in outline]
            self._shapes.append((min(xs), max(xs), min(ys), max(ys), _sides(outline)))
        self._in_strips = lru_cache(1024)(self._find_in_strips)

    def _find_in_strips(self, first: float, last: float) -> list[_Shape]:
        return [one for one in self._shapes if one[0] // _STRIP <= last and one[1] // _STRIP >= first]

    def cover(self, point: Point) -> bool:
        x, y = point
        for left, right, top, bottom, sides in self._in_strips(x // _STRIP, x // _STRIP):
            if top <= y <= bottom and left <= x <= right:
                for a, b, c in sides:
                    if a * x + b * y > c:
                        break
                else:
                    return True
        return False

    def cross(self, start: Point, end: Point) -> bool:
        (x, y), (to_x, to_y) = start, end
        west, east = (x, to_x) if x < to_x else (to_x, x)
        north, south = (y, to_y) if y < to_y else (to_y, y)
        for left, right, top, bottom, sides in self._in_strips(west // _STRIP, east // _STRIP):
            if north > bottom or south < top or west > right or east < left:
                continue
            # Each side cuts away the share of the line that lies beyond it. Whatever is left is inside.
            enters, leaves = 0.0, 1.0
            for a, b, c in sides:
                before, after = a * x + b * y - c, a * to_x + b * to_y - c
                if before > 0:
                    if after > 0:
                        break
                    if (share := before / (before - after)) > enters:
                        enters = share
                elif after > 0 and (share := before / (before - after)) < leaves:
                    leaves = share
            else:
                if enters <= leaves:
                    return True
        return False


def edges(outline: Path) -> list[tuple[Point, Point]]:
    """They run clockwise on a screen, whichever way the outline does."""
    found = list(pairwise([*outline, outline[0]]))
    clockwise = sum(x * to_y - to_x * y for (x, y), (to_x, to_y) in found) > 0
    return found if clockwise else [(end, start) for start, end in found]


def _sides(outline: Path) -> list[tuple[float, float, float]]:
    """Each as (a, b, c), such that the inside has ax + by <= c."""
    normals = [(to_y - y, x - to_x, x, y) for (x, y), (to_x, to_y) in edges(outline)]
    return [(a, b, a * x + b * y) for a, b, x, y in normals if a or b]

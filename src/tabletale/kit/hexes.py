"""A map of hexagons that stand on a point, with every second row set half a tile to the right."""

from collections.abc import Container, Iterable
from math import cos, pi, sin, sqrt
from typing import TypeAlias

from tabletale.engine.widgets import Point
from tabletale.kit.squares import square_name

Hex: TypeAlias = str
"""A column's letter and a row's number, as for a square: "C4"."""

# Sideways steps are counted in half tiles, which makes them the same from odd and even rows.
_COMPASS = {
    (-1, -1): "north-west",
    (1, -1): "north-east",
    (-2, 0): "west",
    (2, 0): "east",
    (-1, 1): "south-west",
    (1, 1): "south-east",
}


class HexGrid:
    """The tiles at these columns and rows. Anything else is a hole, which ways go round.

    >>> grid = HexGrid([(0, 0), (2, 0), (0, 1), (1, 1)])
    >>> grid.path("A1", "C1")
    ['A1', 'A2', 'B2', 'C1']
    >>> grid.direction("A1", "A2")
    'south-east'
    """

    def __init__(self, places: Iterable[tuple[int, int]]) -> None:
        self._place = {square_name(x, y): (2 * x + y % 2, y) for x, y in places}
        names = {place: name for name, place in self._place.items()}
        self.tiles = list(self._place)
        self.neighbours = {
            name: [names[x + dx, y + dy] for dx, dy in _COMPASS if (x + dx, y + dy) in names]
            for name, (x, y) in self._place.items()
        }
        self._distances: dict[tuple[Hex, ...], dict[Hex, int]] = {}

    def distances(self, *starts: Hex) -> dict[Hex, int]:
        """The steps from the nearest start to each tile that can be reached, nearest first."""
        if starts not in self._distances:
            steps, frontier = dict.fromkeys(starts, 0), list(starts)
            for tile in frontier:
                for other in self.neighbours[tile]:
                    if other not in steps:
                        steps[other] = steps[tile] + 1
                        frontier.append(other)
            self._distances[starts] = steps
        return self._distances[starts]

    def path(self, start: Hex, goal: Hex, shun: Container[Hex] = ()) -> list[Hex]:
        """A shortest way, with both its ends. Where two steps are as short, it keeps off `shun`."""
        steps, path = self.distances(goal), [start]
        while path[-1] != goal:
            path.append(min(self.neighbours[path[-1]], key=lambda tile: (steps[tile], tile in shun)))
        return path

    def direction(self, start: Hex, neighbour: Hex) -> str:
        (x, y), (to_x, to_y) = self._place[start], self._place[neighbour]
        return _COMPASS[to_x - x, to_y - y]

    def centre(self, tile: Hex, radius: float) -> Point:
        """Measured from the top left of the whole map. `radius` is from a tile's centre to its corners."""
        x, y = self._place[tile]
        return (x + 1) * radius * sqrt(3) / 2, (1.5 * y + 1) * radius


def corners(centre: Point, radius: float) -> list[Point]:
    """Clockwise from the top.

    >>> corners((10, 10), 10)[:2]
    [(10.0, 0.0), (18.7, 5.0)]
    """
    x, y = centre
    angles = (turn * pi / 3 for turn in range(6))
    return [(round(x + radius * sin(angle), 1), round(y - radius * cos(angle), 1)) for angle in angles]

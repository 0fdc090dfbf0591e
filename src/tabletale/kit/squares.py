"""A map of squares: steps in eight directions, ranges, and lines of sight.

A set of squares is an integer with one bit for each, so that a whole frontier takes a step at once.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

Square: TypeAlias = str
"""A column's letter and a row's number: "C4"."""

Squares: TypeAlias = int


def square_name(x: int, y: int) -> Square:
    """Columns are lettered as in a spreadsheet.

    >>> square_name(2, 3), square_name(26, 0)
    ('C4', 'AA1')
    """
    letters = ""
    while x >= 0:
        letters = chr(ord("A") + x % 26) + letters
        x = x // 26 - 1
    return f"{letters}{y + 1}"


class Grid:
    """`solid` squares stop steps and sight. `gaps`, such as water, stop steps alone.

    >>> grid = Grid(3, 2, solid=["B1"])
    >>> grid.walk("A1", 2).path("C1")
    ['A1', 'B2', 'C1']
    >>> grid.sees("A1", "C1"), grid.sees("A1", "B2")
    (False, True)
    """

    def __init__(
        self, columns: int, rows: int, solid: Iterable[Square] = (), gaps: Iterable[Square] = ()
    ) -> None:
        self.columns, self.rows = columns, rows
        # A spare bit after each row keeps a step off one edge from arriving at the other.
        self._stride = stride = columns + 1
        self.xy = {square_name(x, y): (x, y) for y in range(rows) for x in range(columns)}
        self.bit = {name: 1 << (y * stride + x) for name, (x, y) in self.xy.items()}
        self._name = {bit: name for name, bit in self.bit.items()}
        self._all = sum(self._name)
        self.solid = self.squares(solid)
        self.open = free = self._all & ~self.solid & ~self.squares(gaps)
        # Nobody squeezes between two closed squares that touch at a corner.
        east, west, south, north = free >> 1, free << 1, free >> stride, free << stride
        self._corners = (south | east, south | west, north | east, north | west)
        self._within: dict[tuple[Square, int], Squares] = {}
        self._beside: dict[Square, Squares] = {}
        self._rows: dict[Squares, tuple[Square, ...]] = {}

    def squares(self, names: Iterable[Square]) -> Squares:
        found = 0
        for name in names:
            found |= self.bit[name]
        return found

    def names(self, squares: Squares) -> list[Square]:
        """In reading order. A row's worth is looked up at a time, since rows recur all through a game."""
        names: list[Square] = []
        row = (1 << self._stride) - 1
        while squares:
            if part := squares & row:
                if part not in self._rows:
                    self._rows[part] = tuple(self._each(part))
                names += self._rows[part]
                squares ^= part
            row <<= self._stride
        return names

    def _each(self, squares: Squares) -> Iterable[Square]:
        while squares:
            lowest = squares & -squares
            yield self._name[lowest]
            squares ^= lowest

    def distance(self, a: Square, b: Square) -> int:
        """Counted like steps, a diagonal as one, whatever is in the way."""
        (ax, ay), (bx, by) = self.xy[a], self.xy[b]
        return max(abs(ax - bx), abs(ay - by))

    def within(self, centre: Square, distance: int) -> Squares:
        if (centre, distance) not in self._within:
            found = self.bit[centre]
            for _ in range(distance):
                found = (found | found << 1 | found >> 1) & self._all
                found = (found | found << self._stride | found >> self._stride) & self._all
            self._within[centre, distance] = found
        return self._within[centre, distance]

    def spread(self, squares: Squares) -> Squares:
        """The open squares one step from any of these."""
        stride = self._stride
        south_east, south_west, north_east, north_west = self._corners
        straight = squares << 1 | squares >> 1 | squares << stride | squares >> stride
        down = (squares & south_east) << (stride + 1) | (squares & south_west) << (stride - 1)
        up = (squares & north_east) >> (stride - 1) | (squares & north_west) >> (stride + 1)
        return (straight | down | up) & self.open

    def walk(
        self, start: Square, steps: int, blocked: Squares = 0, slow: Squares = 0, until: Squares = 0
    ) -> "Walk":
        """Everywhere within so many steps, or as near as the nearest of `until`.

        Entering a `slow` square takes two steps.
        """
        return _walk(self, start, steps, blocked, slow, until)

    def step_back(self, square: Square, among: Squares, towards: Square) -> Square:
        """The neighbour among these that lies most nearly towards a square."""
        (x, y), (to_x, to_y) = self.xy[square], self.xy[towards]
        here, options = self.bit[square], among & self.beside(square)
        for dx, dy in _directions(_sign(to_x - x), _sign(to_y - y)):
            shift = dy * self._stride + dx
            if step := options & (here << shift if shift > 0 else here >> -shift):
                return self._name[step]
        # Only a walk that starts on a closed square has no open neighbour to step back to.
        return towards

    def beside(self, square: Square) -> Squares:
        """The open squares one step away."""
        if square not in self._beside:
            self._beside[square] = self.spread(self.bit[square])
        return self._beside[square]

    def nearest(self, to: Square, among: Squares) -> Square | None:
        """The closest of these squares as the crow flies."""
        return min(self.names(among), key=lambda square: self.crow(square, to), default=None)

    def crow(self, a: Square, b: Square) -> int:
        """The square of the straight distance, for telling which is closer."""
        (ax, ay), (bx, by) = self.xy[a], self.xy[b]
        return (ax - bx) ** 2 + (ay - by) ** 2

    def sees(self, a: Square, b: Square, figures: Squares = 0) -> bool:
        """Whether the line from centre to centre is clear. It is the same from both ends.

        Grazing one corner does not block it; passing between two solid squares that touch does.
        """
        (ax, ay), (bx, by) = self.xy[a], self.xy[b]
        crossed, gates = _line(bx - ax, by - ay, self._stride)
        origin = min(ay, by) * self._stride + min(ax, bx)
        if (self.solid | figures) >> origin & crossed:
            return False
        solid = self.solid >> origin
        return not any(solid & gate == gate for gate in gates)

    def ray(self, start: Square, towards: Square, length: int, backwards: bool = False) -> list[Square]:
        """The squares past `start`, in the one of eight directions that `towards` lies in (or the
        opposite one), until something solid or the edge."""
        (x, y), (to_x, to_y) = self.xy[start], self.xy[towards]
        dx, dy = _sign(to_x - x), _sign(to_y - y)
        if backwards:
            dx, dy = -dx, -dy
        ray = [start]
        while len(ray) <= length and (dx or dy):
            x, y = x + dx, y + dy
            if not (0 <= x < self.columns and 0 <= y < self.rows):
                break
            square = self._name[1 << (y * self._stride + x)]
            if self.bit[square] & self.solid or not self.sees(ray[-1], square):
                break
            ray.append(square)
        return ray[1:]


class Walk(NamedTuple):
    """Where a figure can get to. `rings[n]` is the squares that take exactly n steps."""

    grid: Grid
    start: Square
    rings: list[Squares]
    reached: Squares
    slow: Squares

    def cost(self, goals: Squares) -> int | None:
        """The fewest steps to any of these squares."""
        for steps, ring in enumerate(self.rings):
            if ring & goals:
                return steps
        return None

    def closest(self, goals: Squares) -> Square | None:
        """Whichever of these squares takes the fewest steps."""
        steps = self.cost(goals)
        return None if steps is None else self.grid.nearest(self.start, self.rings[steps] & goals)

    def path(self, end: Square) -> list[Square]:
        """A shortest way to a reached square, from the start to the end, as straight as it can be."""
        grid, path = self.grid, [end]
        steps = self.cost(grid.bit[end]) or 0
        while steps > 0:
            steps -= 2 if grid.bit[path[-1]] & self.slow else 1
            path.append(grid.step_back(path[-1], self.rings[steps], self.start))
        return path[::-1]


# One tap asks the same question several times over: to list the moves, to check one, and to make it.
@lru_cache(maxsize=2048)
def _walk(grid: Grid, start: Square, steps: int, blocked: Squares, slow: Squares, until: Squares) -> Walk:
    ring = reached = grid.bit[start]
    rings, seen, wading = [ring], ring | blocked, 0
    while len(rings) <= steps and not ring & until:
        new = grid.spread(ring) & ~seen
        seen |= new
        ring, wading = (new & ~slow | wading, new & slow) if slow else (new, 0)
        if not (ring or wading):
            break
        rings.append(ring)
        reached |= ring
    return Walk(grid, start, rings, reached, slow)


@cache
def _directions(dx: int, dy: int) -> list[tuple[int, int]]:
    """All eight, those most like this one first."""
    eight = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]
    return sorted(eight, key=lambda way: (way[0] - dx) ** 2 + (way[1] - dy) ** 2)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@cache
def _line(dx: int, dy: int, stride: int) -> tuple[Squares, tuple[Squares, ...]]:
    """The squares that a line crosses between its ends, and the pairs whose shared corner it goes through,
    as if the box around it stood at the top left of the map."""
    across, down = _sign(dx), _sign(dy) * stride
    at = max(-dx, 0) + max(-dy, 0) * stride
    end = at + dx + dy * stride
    x = y = crossed = 0
    gates = []
    while at != end:
        # Negative if the line next meets an upright edge, positive if a level one, zero at a corner.
        lead = (2 * x + 1) * abs(dy) - (2 * y + 1) * abs(dx)
        if lead == 0:
            gates.append(1 << (at + across) | 1 << (at + down))
        if lead <= 0:
            x, at = x + 1, at + across
        if lead >= 0:
            y, at = y + 1, at + down
        crossed |= 1 << at
    return crossed & ~(1 << end), tuple(gates)

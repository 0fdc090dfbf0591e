"""A map of squares: steps in eight directions, ranges, and lines of sight.

A set of squares is an integer with one bit for each, so that a whole frontier takes a step at once.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import compress
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

Square: TypeAlias = str
"""A column's letter and a row's number: "C4"."""

Squares: TypeAlias = int

T = TypeVar("T")

EVERYWHERE: Squares = -1

_DIGITS = bytes.maketrans(b"01", b"\0\1")
LARGE = 900
"""On a map of more squares than this, a list of them all is too long to make at every tap."""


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


@lru_cache(maxsize=16)
def _places(columns: int, rows: int) -> dict[Square, tuple[int, int]]:
    return {square_name(x, y): (x, y) for y in range(rows) for x in range(columns)}


@lru_cache(maxsize=16)
def _all_bits(columns: int, rows: int) -> dict[Square, Squares]:
    """A plain dict is quicker to look in than `_Bits`."""
    return {square: 1 << (y * (columns + 1) + x) for square, (x, y) in _places(columns, rows).items()}


class _Bits(dict[Square, Squares]):
    """Made as they are asked for. Each is as long as the map, so a large map's would fill the memory."""

    def __init__(self, xy: dict[Square, tuple[int, int]], stride: int) -> None:
        self._xy, self._stride = xy, stride

    def __missing__(self, square: Square) -> Squares:
        x, y = self._xy[square]
        self[square] = bit = 1 << (y * self._stride + x)
        return bit


@lru_cache(maxsize=32)
def _made(columns: int, rows: int, make: Callable[[Square], Any]) -> list[Any]:
    """Something made of every square, by the number of its bit."""
    return [make(square_name(x, y)) if x < columns else None for y in range(rows) for x in range(columns + 1)]


class Grid:
    """`solid` squares stop steps and sight, and so do `walls`, each of which stands between two squares
    that share a side. `gaps`, such as water, stop steps alone. `xy` has every square of the map.

    >>> grid = Grid(3, 2, solid=["B1"])
    >>> grid.walk("A1", 2).path("C1")
    ['A1', 'B2', 'C1']
    >>> grid.sees("A1", "C1"), grid.sees("A1", "B2")
    (False, True)
    >>> Grid(2, 2, walls=[("A1", "B1")]).walk("A1", 2).path("B1")
    ['A1', 'A2', 'B1']
    """

    def __init__(
        self,
        columns: int,
        rows: int,
        solid: Iterable[Square] = (),
        gaps: Iterable[Square] = (),
        walls: Iterable[tuple[Square, Square]] = (),
    ) -> None:
        self.columns, self.rows = columns, rows
        # A spare bit after each row keeps a step off one edge from arriving at the other.
        self._stride = stride = columns + 1
        self.xy = _places(columns, rows)
        self.large = columns * rows > LARGE
        self.bit = _Bits(self.xy, stride) if self.large else _all_bits(columns, rows)
        self._names = list(self.xy)
        self._all = int(("0" + "1" * columns) * rows, 2)
        self.solid = self._many(self.xy[square] for square in solid)
        self.open = self._all & ~self.solid & ~self._many(self.xy[square] for square in gaps)
        pairs = [sorted((self.xy[one], self.xy[other])) for one, other in walls]
        self._walled = bool(pairs)
        # The squares that can be left by each side, as far as thin walls go.
        east = self._all & ~self._many(first for first, second in pairs if first[1] == second[1])
        south = self._all & ~self._many(first for first, second in pairs if first[0] == second[0])
        west, north = east << 1, south << stride
        self._sides = east, south, west, north
        # A walk over a large map may take a megabyte.
        self._walk = _long_walk if self.large else _short_walk
        self._ways_out = cache(self._find_ways_out)
        self._crow_from = lru_cache(256)(lambda start: cache(partial(self.crow, start)))
        self._within: dict[tuple[Square, int], Squares] = {}
        self._beside: dict[Square, Squares] = {}

    def _many(self, spots: Iterable[tuple[int, int]]) -> Squares:
        digits = bytearray(b"0" * (self._stride * self.rows))
        for x, y in spots:
            digits[-1 - y * self._stride - x] = ord("1")
        return int(digits, 2)

    def _name(self, bit: Squares) -> Square:
        place = bit.bit_length() - 1
        return self._names[place - place // self._stride]

    def squares(self, names: Iterable[Square]) -> Squares:
        found = 0
        for name in names:
            found |= self.bit[name]
        return found

    def names(self, squares: Squares) -> list[Square]:
        """In reading order."""
        return self.each(squares, str)

    def each(self, squares: Squares, make: Callable[[Square], T]) -> list[T]:
        """Something made of each square, in reading order."""
        if not squares:
            return []
        first = (squares & -squares).bit_length() - 1
        chosen = f"{squares >> first:b}".encode().translate(_DIGITS)[::-1]
        return [*compress(_made(self.columns, self.rows, make)[first : first + len(chosen)], chosen)]

    def distance(self, a: Square, b: Square) -> int:
        """Counted like steps, a diagonal as one, whatever is in the way."""
        (ax, ay), (bx, by) = self.xy[a], self.xy[b]
        across, down = abs(ax - bx), abs(ay - by)
        return across if across > down else down

    def within(self, centre: Square, distance: int) -> Squares:
        if (found := self._within.get((centre, distance))) is None:
            found = self.bit[centre]
            for _ in range(distance):
                found = (found | found << 1 | found >> 1) & self._all
                found = (found | found << self._stride | found >> self._stride) & self._all
            self._within[centre, distance] = found
        return found

    def spread(self, squares: Squares) -> Squares:
        """The open squares one step from any of these. Nobody squeezes between two closed squares that
        touch at a corner, so a diagonal step is a straight one that is open, and then a turn."""
        stride, free = self._stride, self.open
        if self._walled:
            across, down = self._across(squares), self._down(squares)
            return across | down | self._down(across) | self._across(down)
        across, down = (squares << 1 | squares >> 1) & free, (squares << stride | squares >> stride) & free
        return across | down | (across << stride | across >> stride | down << 1 | down >> 1) & free

    def _across(self, squares: Squares) -> Squares:
        east, _, west, _ = self._sides
        return ((squares & east) << 1 | (squares & west) >> 1) & self.open

    def _down(self, squares: Squares) -> Squares:
        _, south, _, north = self._sides
        return ((squares & south) << self._stride | (squares & north) >> self._stride) & self.open

    def walk(
        self, start: Square, steps: int, blocked: Squares = 0, slow: Squares = 0, until: Squares = 0
    ) -> "Walk":
        """Everywhere within so many steps, or as near as the nearest of `until`.

        Entering a `slow` square takes two steps.
        """
        return self._walk(self, start, steps, blocked, slow, until)

    def region(self, start: Square) -> Squares:
        """Everywhere that can be walked to, however far."""
        reached = ring = self.bit[start]
        while ring := self.spread(ring) & ~reached:
            reached |= ring
        return reached

    def trace_back(self, end: Square, steps: int, walk: "Walk") -> list[Square]:
        """The way to the start from an end so many steps off, each step as nearly towards it as can be."""
        path, xy, rings, slow = [end], self.xy, walk.rings, walk.slow
        to_x, to_y = xy[walk.start]
        while (steps := steps - (2 if slow and self.bit[end] & slow else 1)) > 0:
            (x, y), ring = xy[end], rings[steps]
            for neighbour, bit in self._ways_out(end, (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)):
                if ring & bit:
                    path.append(end := neighbour)
                    break
        return path if end == walk.start else [*path, walk.start]

    def _find_ways_out(self, square: Square, dx: int, dy: int) -> list[tuple[Square, Squares]]:
        """The open neighbours, those most nearly in this direction first."""
        here, beside = self.bit[square], self.beside(square)
        shifts = [y * self._stride + x for x, y in _directions(dx, dy)]
        steps = [beside & (here << shift if shift > 0 else here >> -shift) for shift in shifts]
        return [(name := self._name(step), self.bit[name]) for step in steps if step]

    def beside(self, square: Square) -> Squares:
        """The open squares one step away."""
        if square not in self._beside:
            self._beside[square] = self.spread(self.bit[square])
        return self._beside[square]

    def nearest(self, to: Square, among: Squares) -> Square | None:
        """The closest of these squares as the crow flies."""
        if among.bit_count() <= 1:
            return self._name(among) if among else None
        return min(self.names(among), key=self._crow_from(to))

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
        origin = (ay if ay < by else by) * self._stride + (ax if ax < bx else bx)
        if (self.solid | figures) >> origin & crossed:
            return False
        solid = self.solid >> origin
        for gate in gates:
            if solid & gate == gate:
                return False
        return not self._walled or all(self._passes(*stretch) for stretch in _stretches(ax, ay, bx, by))

    def _passes(self, x: int, y: int, dx: int, dy: int) -> bool:
        """Whether no thin wall is in the way of one step, by one way round or the other if it is diagonal."""
        if dx and dy:
            return any(
                self._passes(x, y, first_x, first_y)
                and not self.solid >> ((y + first_y) * self._stride + x + first_x) & 1
                and self._passes(x + first_x, y + first_y, dx - first_x, dy - first_y)
                for first_x, first_y in ((dx, 0), (0, dy))
            )
        side = self._sides[1 - dx if dx else 2 - dy]
        return bool(side >> (y * self._stride + x) & 1)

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
            square = self._names[y * self.columns + x]
            if self.bit[square] & self.solid or not self.sees(ray[-1], square):
                break
            ray.append(square)
        return ray[1:]


class Walk(Struct, frozen=True, gc=False):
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
        return self.route(end)[0]

    def route(self, end: Square) -> tuple[list[Square], int]:
        """The `path`, and its `cost`."""
        steps = self.cost(self.grid.bit[end]) or 0
        return self.grid.trace_back(end, steps, self)[::-1], steps


def _walk(grid: Grid, start: Square, steps: int, blocked: Squares, slow: Squares, until: Squares) -> Walk:
    ring = reached = grid.bit[start]
    rings, unseen, wading = [ring], grid.open & ~(ring | blocked), 0
    while len(rings) <= steps and not (until and ring & until):
        ring = grid.spread(ring) & unseen
        unseen ^= ring
        if slow:
            ring, wading = ring & ~slow | wading, ring & slow
        if not (ring or wading):
            break
        rings.append(ring)
        reached |= ring
    return Walk(grid, start, rings, reached, slow)


# One tap asks the same question several times over: to list the moves, to check one, and to make it.
_short_walk, _long_walk = lru_cache(2048)(_walk), lru_cache(32)(_walk)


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
    left, top = max(-dx, 0), max(-dy, 0)
    crossed, gates = 0, []
    for x, y, across, down in _stretches(left, top, left + dx, top + dy):
        at = y * stride + x
        if across and down:
            gates.append(1 << (at + across) | 1 << (at + down * stride))
        crossed |= 1 << (at + across + down * stride)
    return crossed & ~(1 << ((top + dy) * stride + left + dx)), tuple(gates)


def _stretches(ax: int, ay: int, bx: int, by: int) -> Iterator[tuple[int, int, int, int]]:
    """Each square that a line leaves, and the way that it leaves by: diagonally only through a corner."""
    x, y = ax, ay
    while (x, y) != (bx, by):
        # Negative if the line next meets an upright edge, positive if a level one, zero at a corner.
        lead = (2 * abs(x - ax) + 1) * abs(by - ay) - (2 * abs(y - ay) + 1) * abs(bx - ax)
        across, down = _sign(bx - ax) * (lead <= 0), _sign(by - ay) * (lead >= 0)
        yield x, y, across, down
        x, y = x + across, y + down

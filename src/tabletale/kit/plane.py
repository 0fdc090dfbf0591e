"""A map with no grid: what can be seen, and how round pieces walk among terrain and each other.

Importing this brings in shapely and numpy, so a game imports it when it first lays out a map.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import combinations
from math import dist, inf, tau

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tabletale.engine.widgets import Point
from tabletale.kit.convex import Shapes
from tabletale.kit.points import Path, around, bearing, gap
from tabletale.kit.sightlines import edges_of, seen_from

Outlines = list[list[Point]]
Points = tuple[Point, ...]
Faces = tuple[float, float, float, float]
"""The unit normals of the two sides that meet at a corner."""

_CLEARANCE = 0.05
"""How far outside a corner a path turns, so that rounding never puts it inside."""
_MARGIN = 0.25
"""How far a drawn region stays inside the true one, so that every point in it is allowed."""
_BESIDE = 2.12
_ORBIT = 2.25
"""In radii: how far from a piece another stops to touch it, and turns to go round it."""
_DISC = np.exp(np.linspace(0, 1j * tau, 32, endpoint=False))
_RING = edges_of([[(point.real, point.imag) for point in _DISC]])


class Plane:
    """`walls` stop feet and eyes, and `pits` only feet. Each is a convex outline. Building one takes a few
    milliseconds, so keep it for as long as its map. With `home`, no piece fits where it could not walk from
    there.

    >>> plane = Plane(100, 60, walls=[[(40, 0), (60, 0), (60, 30), (40, 30)]], pits=[], radius=5)
    >>> plane.sees((10, 10), (90, 10)), plane.sees((10, 50), (90, 50))
    (False, True)
    >>> plane.route((10, 10), (90, 10))
    ((10, 10), (34.95, 35.05), (65.05, 35.05), (90, 10))
    """

    def __init__(
        self,
        width: float,
        height: float,
        walls: Sequence[Path],
        pits: Sequence[Path],
        radius: float,
        home: Point | None = None,
    ) -> None:
        self.width, self.height, self.radius = width, height, radius
        # Terrain grown by a piece's radius is where the piece's centre cannot go.
        self._barriers = [Polygon(outline).buffer(radius, join_style="mitre") for outline in (*walls, *pits)]
        self._opaque = shapely.union_all([Polygon(outline) for outline in walls])
        self._barred = shapely.union_all(self._barriers)
        # The floor stops just short of the barriers, or a piece on the very line could never step off it.
        kerbs = [barrier.buffer(_CLEARANCE / 2, join_style="mitre") for barrier in self._barriers]
        floor = shapely.box(radius, radius, width - radius, height - radius) - shapely.union_all(kerbs)
        # A nook that is walled off, and too small to move in, is no place to stand.
        rooms = [part for part in shapely.get_parts(floor) if part.area > radius**2]
        if home:
            rooms = sorted(rooms, key=shapely.Point(home).distance)[:1]
        self._floor = shapely.union_all(rooms)
        shapely.prepare([self._barred, self._floor])
        self._has_nooks = len(rooms) < shapely.get_num_geometries(floor)
        self._on_a_kerb = Shapes(map(_outline, kerbs)).cover
        self._hidden = Shapes(walls).cross
        self._barred_way = Shapes(map(_outline, self._barriers)).cross
        self._wall_edges, self._barrier_edges = edges_of(walls), edges_of(map(_outline, self._barriers))
        self._range = lru_cache(8)(self._find_range)
        self._detour = lru_cache(256)(self._find_detour)
        self._beside = lru_cache(256)(self._find_beside)
        self._orbit = lru_cache(256)(self._find_orbit)
        self._corners = self._find_corners()
        self._neighbours = self._link(list(self._corners))

    def holds(self, point: Point) -> bool:
        """Whether a point is on the map at all. One that is not a number is not."""
        return 0 <= point[0] <= self.width and 0 <= point[1] <= self.height

    def fits(self, point: Point) -> bool:
        """Whether a piece could stand here, were it alone."""
        (x, y), radius = point, self.radius
        if not (radius <= x <= self.width - radius and radius <= y <= self.height - radius):
            return False
        if self._on_a_kerb(point):
            return False
        return not self._has_nooks or bool(shapely.intersects_xy(self._floor, x, y))

    def vacant(self, point: Point, pieces: Iterable[Point]) -> bool:
        apart = 2 * self.radius
        for piece in pieces:
            if dist(point, piece) < apart:
                return False
        return self.fits(point)

    def nearest_vacancy(
        self, point: Point, pieces: Sequence[Point], shun: Callable[[Point], bool] = lambda _: False
    ) -> Point | None:
        """Looks in widening rings. None means that the map is full."""
        if self.vacant(point, pieces) and not shun(point):
            return point
        for radius in range(3, int(self.width + self.height), 3):
            for near in around(point, radius, count=6 + radius // 2):
                if self.vacant(near, pieces) and not shun(near):
                    return near
        return None

    def sees(self, one: Point, other: Point) -> bool:
        # In one order only, so that not even rounding can make sight one-sided.
        return not (self._hidden(one, other) if one < other else self._hidden(other, one))

    def walkable(self, start: Point, end: Point, blockers: Sequence[Point] = ()) -> bool:
        """Whether the straight way is free of terrain and of the pieces in `blockers`."""
        clear = 2 * self.radius - _CLEARANCE
        detour = dist(start, end) + 2 * clear
        for piece in blockers:
            # Only a piece that is little out of the way can be in it, and that is quicker to tell.
            if dist(start, piece) + dist(piece, end) <= detour and gap(piece, start, end) < clear:
                return False
        return not self._barred_way(start, end)

    def route(
        self, start: Point, end: Point, limit: float = inf, blockers: Sequence[Point] = ()
    ) -> Path | None:
        """The shortest way for a piece, if there is one no longer than `limit`."""
        if dist(start, end) > limit:
            return None
        if self.walkable(start, end, blockers):
            return start, end
        return self._detour(start, (end,), limit, tuple(blockers))

    def route_beside(
        self, start: Point, piece: Point, limit: float, blockers: Sequence[Point], pieces: Sequence[Point]
    ) -> Path | None:
        """A way to any vacant point that all but touches a piece."""
        return self._beside(start, piece, limit, tuple(blockers), tuple(pieces))

    @property
    def in_one_piece(self) -> bool:
        """Whether a piece can walk from anywhere to anywhere."""
        return isinstance(self._floor, Polygon) and not self._floor.is_empty

    # Regions, for drawing. They cost milliseconds, so no rule asks for one.

    def walking_range(
        self, start: Point, limit: float, blockers: Sequence[Point], pieces: Sequence[Point]
    ) -> Outlines:
        """Where a walk could end."""
        return self._range(start, limit, tuple(blockers), tuple(pieces))

    def landing_range(
        self, start: Point, limit: float, pieces: Sequence[Point], *, in_sight: bool = False
    ) -> Outlines:
        """Where a piece could come down, having passed over everything."""
        obstacles = self._wall_edges if in_sight else edges_of([])
        return self._standing_room(seen_from(start, limit, obstacles), pieces)

    def field_of_view(self, eye: Point, limit: float) -> Outlines:
        return _outlines((seen_from(eye, limit, self._wall_edges) & self._whole).buffer(-_MARGIN))

    def light_and_shade(self, centre: Point, radius: float, eye: Point) -> tuple[Outlines, Outlines]:
        """The parts of a circle that can and cannot be seen from `eye`."""
        circle = shapely.Point(centre).buffer(radius, quad_segs=12) & self._whole
        seen = seen_from(eye, dist(centre, eye) + radius + 1, self._wall_edges)
        return _outlines(circle & seen), _outlines(circle - seen - self._opaque)

    @property
    def _whole(self) -> Polygon:
        return shapely.box(0, 0, self.width, self.height)

    def _find_corners(self) -> dict[Point, Faces]:
        corners: dict[Point, Faces] = {}
        for barrier in self._barriers:
            ring = _outline(barrier.buffer(_CLEARANCE, join_style="mitre"))
            for before, (x, y), after in zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True):
                if self.fits(corner := (round(x, 2), round(y, 2))):
                    corners[corner] = (*_normal(before, (x, y)), *_normal((x, y), after))
        return corners

    def _bends(self, corner: Point, point: Point) -> bool:
        """Whether a taut string from a point could turn at a corner. It cannot if it meets it head on."""
        if (faces := self._corners.get(corner)) is None:
            return True
        x, y = point[0] - corner[0], point[1] - corner[1]
        one, other = faces[0] * x + faces[1] * y, faces[2] * x + faces[3] * y
        return not ((one > _MARGIN and other > _MARGIN) or (one < -_MARGIN and other < -_MARGIN))

    def _link(self, corners: list[Point]) -> dict[Point, list[Point]]:
        neighbours: dict[Point, list[Point]] = {corner: [] for corner in corners}
        pairs = [(a, b) for a, b in combinations(corners, 2) if self._bends(a, b) and self._bends(b, a)]
        if pairs:
            crossings = shapely.intersects(self._barred, shapely.linestrings(pairs))
            for (one, other), crosses in zip(pairs, crossings, strict=True):
                if not crosses:
                    neighbours[one].append(other)
                    neighbours[other].append(one)
        return neighbours

    def _find_beside(
        self, start: Point, piece: Point, limit: float, blockers: Points, pieces: Points
    ) -> Path | None:
        spots = []
        for spot in around(piece, _BESIDE * self.radius, bearing(piece, start)):
            if dist(start, spot) <= limit and self.vacant(spot, pieces):
                if self.walkable(start, spot, blockers):
                    return start, spot
                spots.append(spot)
        return self._detour(start, tuple(spots), limit, blockers) if spots else None

    def _find_detour(self, start: Point, goals: Points, limit: float, blockers: Points) -> Path | None:
        for _, path in self._walks(start, goals, limit, blockers):
            if path[-1] in goals:
                return path
        return None

    def _walks(
        self, start: Point, goals: Points, limit: float, blockers: Sequence[Point]
    ) -> Iterator[tuple[float, Path]]:
        """The shortest walks to the turning points within reach and to the goals, most promising first.

        It is A*, and lazy: a leg is tested only when it comes up, and most never do.
        """
        # No walk to a goal is shorter than the way to the first, less the spread of the rest.
        aim = goals[0] if goals else start
        spread = max((dist(aim, goal) for goal in goals), default=inf)
        near = [piece for piece in blockers if dist(start, piece) <= limit + 2 * self.radius]
        extras = [*goals, *(point for piece in near for point in self._orbit(piece))]
        ahead: dict[Point, float] = {}
        frontier: list[tuple[float, float, Points]] = []
        for point in (*self._neighbours, *extras):
            if (so_far := dist(start, point)) <= limit and point != start:
                rest = dist(point, aim) - spread
                if so_far + rest <= limit:
                    ahead[point] = rest = rest if rest > 0 else 0
                    frontier.append((so_far + rest, so_far, (start, point)))
        heapify(frontier)
        yield 0, (start,)
        while frontier:
            _, walked, path = heappop(frontier)
            here = path[-1]
            if here not in ahead:
                continue
            last = path[-2]
            taut = (here in goals or self._bends(here, last)) and (last is start or self._bends(last, here))
            if not (taut and self.walkable(last, here, near)):
                continue
            del ahead[here]
            yield walked, path
            for point in (*self._neighbours[here], *extras) if here in self._neighbours else ahead:
                if point in ahead and (further := walked + dist(here, point)) + ahead[point] <= limit:
                    heappush(frontier, (further + ahead[point], further, (*path, point)))

    def _find_orbit(self, piece: Point) -> list[Point]:
        """The turning points of a walk round a piece."""
        return [point for point in around(piece, _ORBIT * self.radius, count=8) if self.fits(point)]

    def _find_range(self, start: Point, limit: float, blockers: Points, pieces: Points) -> Outlines:
        """Whatever can be seen from each turning point, with what is left of the walk."""
        rings = [_RING * 2 * self.radius + (complex(*piece), 0) for piece in blockers]
        obstacles = np.concatenate([self._barrier_edges, *rings])
        walks = self._walks(start, (), limit, blockers)
        views = [
            seen_from(path[-1], limit - walked, obstacles) for walked, path in walks if walked < limit - 1
        ]
        return self._standing_room(shapely.union_all(views), pieces)

    def _standing_room(self, region: BaseGeometry, pieces: Sequence[Point]) -> Outlines:
        room = region & self._floor
        if pieces:
            room -= shapely.multipoints(pieces).buffer(2 * self.radius)
        return _outlines(room.simplify(_CLEARANCE).buffer(-_MARGIN, join_style="mitre"))


def _normal(start: Point, end: Point) -> Point:
    span = dist(start, end) or 1
    return (end[1] - start[1]) / span, (start[0] - end[0]) / span


def _outline(shape: Polygon) -> list[Point]:
    return [(x, y) for x, y in shape.exterior.coords[:-1]]


def _outlines(region: BaseGeometry) -> Outlines:
    parts = [part for part in shapely.get_parts(region.simplify(0.05)) if part.area > 1]
    rings = [ring for part in parts for ring in (part.exterior, *part.interiors)]
    return [[(round(x, 2), round(y, 2)) for x, y in ring.coords[:-1]] for ring in rings]

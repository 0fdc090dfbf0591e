"""The plane's promises, on random maps, against shapely's own measures."""

from itertools import pairwise
from math import dist
from random import Random

import pytest
import shapely

from tabletale.kit.plane import Plane
from tabletale.kit.points import length

RADIUS = 5


class Thorough(Plane):
    def _bends(self, corner, point):
        return True


class World:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.walls, self.pits = [self.block() for _ in range(6)], [self.block() for _ in range(3)]
        self.plane = Plane(200, 120, self.walls, self.pits, RADIUS)
        self.terrain = shapely.union_all([shapely.Polygon(block) for block in self.walls + self.pits])
        self.pieces = []
        for _ in range(7):
            self.pieces.append(self.plane.nearest_vacancy(self.point(), self.pieces))

    def point(self):
        """Whole numbers, so that corners and edges are met exactly."""
        return self.rng.randint(0, 200), self.rng.randint(0, 120)

    def block(self):
        (x, y), wide, tall = self.point(), self.rng.randint(4, 30), self.rng.randint(4, 30)
        return [(x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall)]


@pytest.fixture(params=range(12))
def world(request):
    return World(request.param)


def test_sight_is_the_same_from_both_ends_and_only_walls_block_it(world):
    walls = shapely.union_all([shapely.Polygon(wall) for wall in world.walls])
    corners = [corner for wall in world.walls for corner in wall]
    for _ in range(100):
        one, other = world.point(), world.rng.choice([world.point(), world.rng.choice(corners)])
        clear = not walls.intersects(shapely.LineString([one, other]))
        assert world.plane.sees(one, other) == world.plane.sees(other, one) == clear


def test_placed_pieces_overlap_neither_each_other_nor_terrain(world):
    for number, piece in enumerate(world.pieces):
        assert world.terrain.distance(shapely.Point(piece)) >= RADIUS
        assert all(dist(piece, other) >= 2 * RADIUS for other in world.pieces[:number])


def test_no_path_crosses_terrain_or_a_piece_or_exceeds_its_length(world):
    start, *others = world.pieces
    ends = [point for _ in range(60) if world.plane.vacant(point := world.point(), others)]
    paths = [world.plane.route(start, end, 120, others) for end in ends]
    paths += [world.plane.route_beside(start, other, 120, others, others) for other in others]
    assert any(path and len(path) > 2 for path in paths)
    for path in filter(None, paths):
        assert (path[0], length(path) <= 120, world.plane.vacant(path[-1], others)) == (start, True, True)
        for leg in map(shapely.LineString, pairwise(path)):
            assert leg.distance(world.terrain) >= RADIUS - 0.01
            assert leg.distance(shapely.MultiPoint(others)) >= 2 * RADIUS - 0.06


def test_skipping_corners_that_no_taut_path_turns_at_loses_no_way(world):
    start, *others = world.pieces
    thorough = Thorough(200, 120, world.walls, world.pits, RADIUS)
    for end in [point for _ in range(25) if world.plane.vacant(point := world.point(), others)]:
        quick, best = (plane.route(start, end) for plane in (world.plane, thorough))
        assert length(quick or ()) == pytest.approx(length(best or ()), abs=0.1)


def test_the_drawn_range_holds_only_points_that_can_be_reached(world):
    start, *others = world.pieces
    outlines = world.plane.walking_range(start, 63, others, others)
    assert outlines
    for point in (corner for outline in outlines for corner in outline):
        assert world.plane.vacant(point, others)
        assert world.plane.route(start, point, 63, others)


def test_the_drawn_range_leaves_out_next_to_nothing_that_can_be_reached(world):
    start, *others = world.pieces
    region = shapely.Polygon()
    for outline in world.plane.walking_range(start, 63, others, others):
        region ^= shapely.Polygon(outline)
    points = [point for _ in range(150) if world.plane.vacant(point := world.point(), others)]
    reached = [point for point in points if world.plane.route(start, point, 60, others)]
    assert reached
    assert max(region.distance(shapely.Point(point)) for point in reached) < 2


def test_a_piece_is_never_put_where_it_could_not_step_away():
    plane = Plane(100, 60, [[(40, 0), (60, 0), (60, 30), (40, 30)]], [], RADIUS)
    assert plane.route(plane.nearest_vacancy((65, 10), []), (90, 10))

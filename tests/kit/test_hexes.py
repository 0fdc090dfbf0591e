from itertools import product
from math import dist, sqrt

import pytest

from tabletale.kit.hexes import HexGrid, corners

GRID = HexGrid(product(range(5), range(5)))


def test_neighbours_are_exactly_the_tiles_that_share_an_edge():
    for one, other in product(GRID.tiles, repeat=2):
        apart = dist(GRID.centre(one, 10), GRID.centre(other, 10))
        assert (other in GRID.neighbours[one]) == (apart == pytest.approx(10 * sqrt(3)))


def test_neighbours_share_two_corners():
    assert len(set(corners(GRID.centre("B2", 10), 10)) & set(corners(GRID.centre("C3", 10), 10))) == 2


def test_directions_are_the_same_from_odd_and_even_rows():
    assert [GRID.direction("B2", tile) for tile in ("B1", "C1", "C2")] == ["north-west", "north-east", "east"]
    assert [GRID.direction("B3", tile) for tile in ("A2", "B2", "A4")] == [
        "north-west",
        "north-east",
        "south-west",
    ]


def test_distance_is_from_the_nearest_start_and_leaves_out_what_is_cut_off():
    assert GRID.distances("A1", "E1")["C1"] == 2
    assert HexGrid([(0, 0), (1, 0), (3, 0)]).distances("A1") == {"A1": 0, "B1": 1}


def test_a_path_shuns_tiles_only_where_that_costs_nothing():
    assert GRID.path("B1", "B3", shun={"A2"}) == ["B1", "B2", "B3"]
    assert GRID.path("B1", "B3", shun={"B2"}) == ["B1", "A2", "B3"]
    assert GRID.path("A1", "C1", shun={"B1"}) == ["A1", "B1", "C1"]

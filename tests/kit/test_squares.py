from fractions import Fraction
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from tabletale.kit.squares import Grid, square_name

COLUMNS, ROWS = 6, 5
points = st.tuples(st.integers(0, COLUMNS - 1), st.integers(0, ROWS - 1))
quick = settings(max_examples=150, derandomize=True, deadline=None)

MIRRORS = [
    (COLUMNS, ROWS, lambda x, y: square_name(x, y)),
    (COLUMNS, ROWS, lambda x, y: square_name(COLUMNS - 1 - x, y)),
    (COLUMNS, ROWS, lambda x, y: square_name(x, ROWS - 1 - y)),
    (ROWS, COLUMNS, lambda x, y: square_name(y, x)),
]


@quick
@given(st.sets(points, max_size=12), points, points)
def test_sight_and_steps_are_the_same_from_every_side(solid, a, b):
    answers = set()
    for columns, rows, name in MIRRORS:
        grid = Grid(columns, rows, [name(*point) for point in solid - {a, b}])
        for start, end in ((name(*a), name(*b)), (name(*b), name(*a))):
            answers.add((grid.sees(start, end), grid.walk(start, 99).cost(grid.bit[end])))
    assert len(answers) == 1


@quick
@given(points, points, points)
def test_one_object_blocks_exactly_the_lines_that_pass_through_its_inside(rock, a, b):
    along = [[p + (q - p) * Fraction(n, 240) for p, q in zip(a, b, strict=True)] for n in range(241)]
    inside = any(max(abs(x - rock[0]), abs(y - rock[1])) < Fraction(1, 2) for x, y in along)
    grid = Grid(COLUMNS, ROWS, [square_name(*rock)])
    assert grid.sees(square_name(*a), square_name(*b)) == (rock in (a, b) or not inside)


@quick
@given(st.sets(points, max_size=8), st.sets(points, max_size=8), points)
def test_a_path_is_made_of_legal_steps_that_add_up_to_its_cost(solid, slow, start):
    grid = Grid(COLUMNS, ROWS, [square_name(*point) for point in solid - {start}])
    mud = grid.squares(square_name(*point) for point in slow)
    walk = grid.walk(square_name(*start), 5, slow=mud)
    for end in grid.names(walk.reached):
        path = walk.path(end)
        assert (path[0], path[-1]) == (walk.start, end)
        assert all(grid.beside(here) & grid.bit[there] for here, there in pairwise(path))
        assert sum(2 if grid.bit[square] & mud else 1 for square in path[1:]) == walk.cost(grid.bit[end]) <= 5


def test_no_step_or_range_wraps_round_the_edge():
    grid = Grid(3, 3)
    assert grid.names(grid.beside("C2")) == ["B1", "C1", "B2", "B3", "C3"]
    assert grid.names(grid.within("A1", 1)) == ["A1", "B1", "A2", "B2"]


def test_a_ray_stops_at_an_object_a_closed_corner_or_the_edge():
    grid = Grid(4, 4, ["D1", "C2", "B3"])
    assert [grid.ray("A1", towards, 9) for towards in ("B1", "B2", "A4")] == [
        ["B1", "C1"],
        ["B2"],
        ["A2", "A3", "A4"],
    ]

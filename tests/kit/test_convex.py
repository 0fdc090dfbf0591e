import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tabletale.kit.convex import Shapes

points = st.tuples(st.integers(0, 12), st.integers(0, 12))


@settings(max_examples=300)
@given(st.lists(points, min_size=3, max_size=7), st.booleans(), points, points)
def test_it_agrees_with_shapely(corners, clockwise, start, end):
    hull = shapely.MultiPoint(corners).convex_hull
    assume(hull.area and start != end)
    shapes = Shapes([hull.exterior.coords[:: 1 if clockwise else -1]])
    assert shapes.cover(start) == hull.intersects(shapely.Point(start))
    assert shapes.cross(start, end) == hull.intersects(shapely.LineString([start, end]))

"""All that can be seen from a point among convex shapes, as one polygon to draw."""

from collections.abc import Iterable
from math import pi

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon, polygons

from tabletale.engine.widgets import Point
from tabletale.kit.convex import edges
from tabletale.kit.points import Path

Edges = NDArray[np.complex128]
"""A row for each edge: its start, and the step to its end. A point is x + yi."""

_RAYS = np.linspace(-pi, pi, 72, endpoint=False)
_GRAZE = 1e-5
"""The angle by which a ray misses a corner, on either side."""


def edges_of(outlines: Iterable[Path]) -> Edges:
    ends = [(complex(*start), complex(*end)) for outline in outlines for start, end in edges(outline)]
    return np.array([(start, end - start) for start, end in ends], dtype=complex).reshape(-1, 2)


def seen_from(eye: Point, radius: float, obstacles: Edges) -> Polygon:
    """Rays go all round and past every corner. Joining their ends errs only towards seeing less.

    >>> seen = seen_from((0, 0), 10, edges_of([[(2, -1), (4, -1), (4, 1), (2, 1)]]))
    >>> from shapely import contains_xy
    >>> contains_xy(seen, [1, 6, 6, 11], [0, 0, 4, 0]).tolist()
    [True, False, True, False]
    """
    origin = complex(*eye)
    starts, steps = obstacles[:, 0] - origin, obstacles[:, 1]
    facing = (_cross(starts, steps) < 0) & (abs(starts) < radius + abs(steps))
    starts, steps = starts[facing], steps[facing]
    corners = np.concatenate([starts, starts + steps])
    bearings = np.angle(corners[abs(corners) < radius])
    angles = np.concatenate([_RAYS, bearings - _GRAZE, bearings + _GRAZE])
    rays = np.exp(1j * np.unique((angles % (2 * pi)).round(7)))[:, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = _cross(rays, steps)
        far, along = _cross(starts, steps) / slant, _cross(starts, rays) / slant
    reach = np.where((far > 0) & (abs(along - 0.5) <= 0.5 + 1e-9), far, radius).min(axis=1, initial=radius)
    rim = origin + rays[:, 0] * np.maximum(reach, 1e-3)
    return Polygon(polygons(np.column_stack([rim.real, rim.imag])))


def _cross(one: Edges, other: Edges) -> NDArray[np.float64]:
    return one.real * other.imag - one.imag * other.real

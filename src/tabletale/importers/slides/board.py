"""Finds a slide's squares. PowerPoint has none, so they are a table, ruled lines, or a sprite's size."""

import math
from itertools import pairwise
from statistics import median
from typing import Final, NamedTuple

from tabletale.engine.sources import Spot
from tabletale.importers.maps.names import names_a_wall
from tabletale.importers.slides.shapes import NAMES, Frame, Shape

_USUAL_COLUMNS: Final = 16
_FEWEST_COLUMNS, _MOST_COLUMNS = 8, 32
_MOST_RULED: Final = 100


class Board(NamedTuple):
    """The part of a slide that is the map."""

    left: float
    top: float
    width: float
    height: float
    columns: int
    rows: int

    def point(self, x: float, y: float) -> tuple[float, float]:
        """In squares, from the top left."""
        return (x - self.left) / self.width * self.columns, (y - self.top) / self.height * self.rows

    def spot(self, frame: Frame) -> Spot | None:
        """The square that a shape's middle is on."""
        x, y = map(math.floor, self.point(frame.x, frame.y))
        return (x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None


def drawn_board(shapes: list[Shape], width: int, height: int) -> Board | None:
    """The grid that the slide's maker drew over at least a third of it."""
    boards = [*map(_table, shapes), _ruled(shapes, width, height)]
    large = [
        board
        for board in boards
        if board
        and board.width * board.height > width * height / 3
        and 3 <= min(board.columns, board.rows) <= max(board.columns, board.rows) <= _MOST_RULED
        and 0.6 < (board.width / board.columns) / (board.height / board.rows) < 1.6
    ]
    return large[-1] if large else None


def guessed_board(sprites: list[Frame], width: int, height: int) -> Board:
    """The whole slide, in squares of the size that most of the sprites are."""
    sizes = [size for frame in sprites if (size := max(frame.width, frame.height)) > 0]
    columns = round(width / median(sizes)) if sizes else _USUAL_COLUMNS
    columns = min(max(columns, _FEWEST_COLUMNS), _MOST_COLUMNS)
    return Board(0, 0, width, height, columns, min(max(2, round(columns * height / width)), _MOST_RULED))


def _table(shape: Shape) -> Board | None:
    widths = [int(column.get("w")) for column in shape.node.iterfind(".//a:tblGrid/a:gridCol", NAMES)]
    heights = [int(row.get("h")) for row in shape.node.iterfind(".//a:tbl/a:tr", NAMES)]
    if min(widths, default=0) <= 0 or min(heights, default=0) <= 0:
        return None
    return Board(*shape.frame.point(-0.5, -0.5), sum(widths), sum(heights), len(widths), len(heights))


def _ruled(shapes: list[Shape], width: int, height: int) -> Board | None:
    # Walls that are drawn as lines lie on the grid or between its lines, and are no part of it.
    frames = [shape.frame for shape in shapes if not names_a_wall(shape.names[0])]
    across = _evenly({round(f.x) for f in frames if f.width < width / 200 and f.height > height / 2}, width)
    down = _evenly({round(f.y) for f in frames if f.height < height / 200 and f.width > width / 2}, height)
    if not (across and down):
        return None
    return Board(across[0], down[0], across[1], down[1], across[2], down[2])


def _evenly(places: set[int], length: int) -> tuple[float, float, int] | None:
    """The start, length and squares of evenly ruled lines. The slide's edges may serve as the outer two."""
    gaps = [after - before for before, after in pairwise(sorted(places))]
    step = median(gaps) if gaps else 0
    if len(gaps) < 2 or any(abs(gap - step) > step / 4 for gap in gaps):
        return None
    first, last = min(places), max(places)
    first = 0 if abs(first - step) < step / 4 else first
    last = length if abs(length - last - step) < step / 4 else last
    return first, last - first, round((last - first) / step)

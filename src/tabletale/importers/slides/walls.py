"""What blocks the way on a slide: shapes that are called walls, and walls drawn on its grid."""

from collections.abc import Iterator
from statistics import median
from typing import Final

from tabletale.engine.sources import Spot
from tabletale.importers.files import InputFile
from tabletale.importers.maps.common import Walls
from tabletale.importers.maps.names import names_a_wall
from tabletale.importers.slides.board import Board
from tabletale.importers.slides.shapes import NAMES, POINT, Palette, Shape, find
from tabletale.importers.slides.text import text_of

_THICK: Final = 3 * POINT
_DARKEST_FLOOR: Final = 70


def walls_of(file: InputFile, shapes: list[Shape], board: Board, palette: Palette, *, ruled: bool) -> Walls:
    """`ruled` is whether the slide has a grid of its maker's. Elsewhere a thick line may be an ornament."""
    walls = Walls(file, board.columns, board.rows)
    widths = [shape.line_width for shape in shapes if shape.is_line]
    grid_line = median(widths) if len(widths) >= board.columns + board.rows - 2 else 0
    for shape in shapes:
        arrows = (end.get("type", "none") for end in shape.node.xpath("*/a:ln/a:headEnd | */a:ln/a:tailEnd"))
        thick = shape.is_line and shape.line_width >= max(_THICK, 2 * grid_line) and set(arrows) <= {"none"}
        if (ruled and thick) or _is_called_a_wall(shape, board, palette):
            filled = not shape.is_line and (shape.fill is not None or bool(palette.fill_of(shape)))
            outline = [board.point(*corner) for corner in shape.outline]
            # One that cannot be seen at all was laid over a picture's wall, and stands for all of it.
            unseen = not (shape.is_line or palette.line_of(shape))
            walls.add(outline, filled=filled or unseen)
        elif ruled and board.spot(shape.frame):
            walls.solid.update(_wall_cells(shape, board, palette))
    return walls


def _is_called_a_wall(shape: Shape, board: Board, palette: Palette) -> bool:
    if shape.role is not None or find(shape.node, ".//a:tbl") is not None:
        return False
    if shape.fill is not None and shape.frame.width * shape.frame.height > board.width * board.height / 2:
        return False
    names = [find(node, "*/p:cNvPr").get("name", "") for node in shape.lineage]
    return any(map(names_a_wall, [*names, *shape.names, shape.label if palette.is_drawn(shape) else ""]))


def _wall_cells(table: Shape, board: Board, palette: Palette) -> Iterator[Spot]:
    """Those of the grid's table that say so, or that are black and no chessboard's."""
    rows = [row.findall("a:tc", NAMES) for row in table.node.iterfind(".//a:tbl/a:tr", NAMES)]
    if len(rows) != board.rows:
        return
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row[: board.columns])}
    yield from (
        spot for spot, cell in cells.items() if text_of(cell).strip() == "#" or names_a_wall(text_of(cell))
    )
    colours = {spot: palette.paint(find(cell, "a:tcPr")) for spot, cell in cells.items()}
    black = [spot for spot, one in colours.items() if one and max(one[:3]) < _DARKEST_FLOOR and one[3] > 200]
    chequered = len({(x + y) % 2 for x, y in black}) == 1 and len(black) >= len(cells) // 2
    if not chequered and len(black) < 0.8 * len(cells):
        yield from black

"""A map's picture, drawn from its letters alone, so that anyone's map looks as good as the shipped ones.

Whatever blocks a square is big, outlined and casts a shadow. Decoration is small and flat.
"""

from functools import lru_cache
from html import escape
from pathlib import Path

from tabletale.assets import SymbolSheet
from tabletale.games.squishy_eggs.content import Ground, Section
from tabletale.games.squishy_eggs.drawing import land, obstacles
from tabletale.games.squishy_eggs.drawing.looks import LOOKS
from tabletale.games.squishy_eggs.drawing.plan import SIDE, Plan
from tabletale.games.squishy_eggs.terrain import grid_of, sides

__all__ = ["draw_map", "draw_section"]

_SHEET = SymbolSheet(Path(__file__).with_name("symbols.svg"))

_DETAILED = 3000
"""A map of more squares goes without tufts and pebbles, which would be slow to pan."""

_LAYERS = (
    land.ground,
    land.details,
    land.paths,
    land.water,
    land.pits,
    land.bridges,
    obstacles.fences,
    obstacles.walls,
    obstacles.logs,
    obstacles.houses,
    obstacles.loners,
)


@lru_cache(maxsize=64)
def draw_map(rows: tuple[str, ...], ground: Ground, walls: tuple[str, ...] = ()) -> str:
    """A standalone SVG of the terrain, 58 units to a square, without grid lines."""
    plan = Plan(rows)
    layers = [
        layer for layer in _LAYERS if layer is not land.details or plan.width * plan.height <= _DETAILED
    ]
    body = "".join(part for layer in layers for part in layer(plan, LOOKS[ground]))
    rounded = f'<g stroke-linecap="round" stroke-linejoin="round">{body}{_thin_walls(rows, walls)}</g>'
    return _SHEET.drawing(plan.width * SIDE, plan.height * SIDE, rounded)


def draw_section(section: Section) -> str:
    """Its picture if it has one, and otherwise its terrain."""
    if not section.picture:
        return draw_map(section.rows, section.ground, section.walls)
    width, height = len(section.rows[0]) * SIDE, len(section.rows) * SIDE
    size = f'width="{width}" height="{height}" preserveAspectRatio="none"'
    return _SHEET.drawing(width, height, f'<image {size} href="{escape(section.picture)}"/>')


def _thin_walls(rows: tuple[str, ...], walls: tuple[str, ...]) -> str:
    if not walls:
        return ""
    xy = grid_of(rows).xy
    pairs = (sorted(xy[square] for square in sides(wall)) for wall in walls)
    path = "".join(f"M{x * SIDE} {y * SIDE}{'v' if y == top else 'h'}{SIDE}" for (_, top), (x, y) in pairs)
    stone = '<path d="{}" fill="none" stroke="{}" stroke-width="{}"/>'
    return stone.format(path, "#3b3340", 11) + stone.format(path, "#a9a2b0", 6)

"""A map's picture, drawn from its letters alone, so that anyone's map looks as good as the shipped ones.

Whatever blocks a square is big, outlined and casts a shadow. Decoration is small and flat.
"""

from functools import lru_cache
from pathlib import Path

from tabletale.assets import SymbolSheet
from tabletale.games.squishy_eggs.content import Ground
from tabletale.games.squishy_eggs.drawing import land, obstacles
from tabletale.games.squishy_eggs.drawing.looks import LOOKS
from tabletale.games.squishy_eggs.drawing.plan import SIDE, Plan

__all__ = ["draw_map"]

_SHEET = SymbolSheet(Path(__file__).with_name("symbols.svg"))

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
def draw_map(rows: tuple[str, ...], ground: Ground) -> str:
    """A standalone SVG of the terrain, 58 units to a square, without grid lines."""
    plan = Plan(rows)
    body = "".join(part for layer in _LAYERS for part in layer(plan, LOOKS[ground]))
    rounded = f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g>'
    return _SHEET.drawing(plan.width * SIDE, plan.height * SIDE, rounded)

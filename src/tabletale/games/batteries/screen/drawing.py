"""A scene's areas laid out and drawn from their data, so that a designer's scene looks as good as ours."""

from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from random import Random
from typing import NamedTuple

from tabletale.assets import SymbolSheet, inline_art
from tabletale.engine.widgets import Point
from tabletale.games.batteries.content import COLUMNS, Area, Floor, Terrain
from tabletale.games.batteries.screen import scenery

COLUMN, HEIGHT = 230, 320
_GAP_X, _GAP_Y = 16, 11
_FEWEST_COLUMNS = 2
STRETCH = 1.75
"""How much wider a scene is drawn on a phone, so that more areas fit one above another."""
UPRIGHT = "upright+"
"""Before a key, it asks for the drawing as a phone shows it, with its left side at the bottom."""
_SHEET = SymbolSheet(Path(__file__).with_name("floors.svg"))


class Room(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def outline(self) -> list[Point]:
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]


def width(areas: Mapping[str, Area]) -> int:
    return COLUMN * max(_FEWEST_COLUMNS, *(area.column for area in areas.values()))


def room(area: Area) -> Room:
    half = HEIGHT / 2
    top, height = {"top": (0, half), "bottom": (half, half), "both": (20, HEIGHT - 40)}[area.row]
    return Room((area.column - 1) * COLUMN + _GAP_X, top + _GAP_Y, COLUMN - 2 * _GAP_X, height - 2 * _GAP_Y)


def passage(one: Area, other: Area) -> tuple[Point, Point]:
    """The ends of a walkway. It runs level from a low room to a tall one."""
    (x1, y1), (x2, y2) = room(one).centre, room(other).centre
    return (x1, y2 if one.row == "both" else y1), (x2, y1 if other.row == "both" else y2)


def key(areas: Mapping[str, Area], picture: str = "") -> str:
    # Not their JSON, which leaves out a default only while it is the very same object.
    return sha256(f"{areas!r}{picture}".encode()).hexdigest()[:16]


def draw(
    areas: Mapping[str, Area],
    terrains: Mapping[str, Terrain],
    picture: str = "",
    *,
    across: int = 0,
    upright: bool = False,
) -> str:
    across = across or width(areas)
    wide, high = (HEIGHT * STRETCH, across) if upright else (across, HEIGHT)

    def drawn(point: Point) -> Point:
        return (point[1] * STRETCH, across - point[0]) if upright else point

    def box(area: Area) -> Room:
        xs, ys = zip(*map(drawn, room(area).outline), strict=True)
        return Room(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    if picture:
        size = f'width="{COLUMNS * COLUMN}" height="{HEIGHT}" preserveAspectRatio="none"'
        parts = [f'<image {size} href="{escape(picture)}"/>', *map(_traced, areas.values())]
    else:
        ends = [(area, passage(area, areas[way])) for area in areas.values() for way in area.ways]
        ways = [(area, drawn(start), drawn(end)) for area, (start, end) in ends]
        parts = [scenery.surroundings([area.floor for area in areas.values()], wide, high, Random(across))]
        parts += [_walkway(start, end) for _, start, end in ways]
        for area in areas.values():
            hidden = any(terrains[tag].hides for tag in area.tags)
            parts.append(scenery.room(area, hidden, box(area), Random(area.name)))
        parts += [_doorway(box(area), start, end) for area, start, end in ways]
    parts += [_pictures(area, box(area), terrains, props=not picture) for area in areas.values()]
    return _SHEET.drawing(wide, high, "".join(parts))


def _doorway(box: Room, start: Point, end: Point) -> str:
    """The walkway again, where it crosses this room's wall. One that runs slantwise goes under it."""
    (x1, y1), (x2, y2) = start, end
    if y1 == y2:
        x = box.x + box.width * (x2 > x1)
        return _walkway((x - 8, y1), (x + 8, y1))
    y = box.y + box.height * (y2 > y1)
    return _walkway((x1, y - 8), (x1, y + 8)) if x1 == x2 else ""


def swatch(floor: Floor) -> str:
    fills = (scenery.FLOORS[floor].colour, f"url(#{scenery.FLOORS[floor].pattern})")
    return _SHEET.drawing(90, 50, "".join(f'<rect width="90" height="50" fill="{fill}"/>' for fill in fills))


def _walkway(start: Point, end: Point) -> str:
    path = f'<path d="M{start[0]:g} {start[1]:g}L{end[0]:g} {end[1]:g}"'
    layers = (
        (scenery.INK, 42, ""),
        ("#e0b240", 37, ""),
        ("#a9aeb0", 30, ""),
        ("#7d8386", 30, ' stroke-dasharray="2 7"'),
    )
    return "".join(
        f'{path} stroke="{colour}" stroke-width="{wide}"{dashes}/>' for colour, wide, dashes in layers
    )


def _traced(area: Area) -> str:
    """An area's edge, over a photograph."""
    x, y, wide, high = room(area)
    edge = f'fill="none" stroke="{scenery.INK}" stroke-width="2" stroke-dasharray="7 6" opacity=".6"'
    return f'<rect x="{x:g}" y="{y:g}" width="{wide:g}" height="{high:g}" rx="12" {edge}/>'


def _pictures(area: Area, box: Room, terrains: Mapping[str, Terrain], *, props: bool) -> str:
    """Its props in the lower corners, and a badge for each terrain."""
    (x, y, wide, high), parts = box, []
    for number, prop in enumerate(area.props[:2] if props else ()):
        parts.append(inline_art(prop, x + wide - 26 if number else x + 26, y + high - 26, 46))
    for number, tag in enumerate(area.tags):
        down = y + 50 + 30 * number
        parts.append(f'<circle cx="{x + 20:g}" cy="{down:g}" r="14" fill="#fffdf7" stroke="{scenery.INK}"/>')
        parts.append(inline_art(terrains[tag].art, x + 20, down, 24))
    return "".join(parts)

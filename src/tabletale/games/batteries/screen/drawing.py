"""A scene's areas laid out and drawn from their data, so that a designer's scene looks as good as ours."""

from collections.abc import Mapping
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import NamedTuple

from tabletale.assets import SymbolSheet, inline_art, use
from tabletale.engine.widgets import Point
from tabletale.games.batteries.content import COLUMNS, Area, Floor, Terrain

COLUMN, HEIGHT = 230, 320
_GAP_X, _GAP_Y = 16, 11
_FEWEST_COLUMNS = 2
_INK = "#231f1c"
_FLOORS: dict[Floor, tuple[str, str]] = {
    "plate": ("#cfc3a8", "plate"),
    "mesh": ("#a9c0c6", "mesh"),
    "rust": ("#d09a72", "plate"),
    "boards": ("#d8b277", "boards"),
    "tiles": ("#e4dfee", "tiles"),
    "grass": ("#9cc667", "tufts"),
    "snow": ("#e9f3f7", "drifts"),
    "water": ("#5fa9b5", "waves"),
}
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
    areas: Mapping[str, Area], terrains: Mapping[str, Terrain], picture: str = "", *, across: int = 0
) -> str:
    across = across or width(areas)
    if picture:
        size = f'width="{COLUMNS * COLUMN}" height="{HEIGHT}" preserveAspectRatio="none"'
        traced = "".join(_traced(area, terrains) for area in areas.values())
        return _SHEET.drawing(across, HEIGHT, f'<image {size} href="{escape(picture)}"/>{traced}')
    pipe = f"M0 {HEIGHT - 34}h60v26h{across - 150}v-18h90M{across * 0.3:g} 0v9h{across * 0.4:g}V0"
    parts = [
        f'<rect width="{across}" height="{HEIGHT}" fill="#4a4541"/>',
        f'<g fill="none" stroke-linejoin="round"><path d="{pipe}" stroke="#2d2926" stroke-width="12"/>',
        f'<path d="{pipe}" stroke="#9a6a45" stroke-width="7"/></g>',
        *_clutter(areas, across),
        *(
            _walkway(*passage(area, areas[way]))
            for name, area in areas.items()
            for way in area.ways
            if way > name
        ),
        *(_floor(area, terrains) for area in areas.values()),
    ]
    return _SHEET.drawing(across, HEIGHT, "".join(parts))


def swatch(floor: Floor) -> str:
    fills = (_FLOORS[floor][0], f"url(#{_FLOORS[floor][1]})")
    return _SHEET.drawing(90, 50, "".join(f'<rect width="90" height="50" fill="{fill}"/>' for fill in fills))


def _clutter(areas: Mapping[str, Area], across: int) -> list[str]:
    """Crates and barrels, in the cells that no area takes."""
    found = []
    for column in range(1, across // COLUMN + 1):
        for row in ("top", "bottom"):
            if not any(area.column == column and area.row in (row, "both") for area in areas.values()):
                x, y = room(Area(row, column, "top" if row == "top" else "bottom")).centre
                found += [use("crate", x - 50, y + 8, turn=9 * column), use("barrel", x + 38, y - 14)]
                found.append(use("barrel", x + 64, y + 16, scale=0.8))
    return found


def _walkway(start: Point, end: Point) -> str:
    path = f'<path d="M{start[0]:g} {start[1]:g}L{end[0]:g} {end[1]:g}"'
    layers = (
        (_INK, 42, ""),
        ("#e0b240", 37, ""),
        ("#a9aeb0", 30, ""),
        ("#7d8386", 30, ' stroke-dasharray="2 7"'),
    )
    return "".join(
        f'{path} stroke="{colour}" stroke-width="{wide}"{dashes}/>' for colour, wide, dashes in layers
    )


def _floor(area: Area, terrains: Mapping[str, Terrain]) -> str:
    x, y, wide, high = room(area)
    colour, pattern = _FLOORS[area.floor]
    shape = f'<rect x="{x:g}" width="{wide:g}" height="{high:g}" rx="12"'
    parts = [
        f'{shape} y="{y + 5:g}" fill="{_INK}"/>',
        f'{shape} y="{y:g}" fill="{colour}" stroke="{_INK}" stroke-width="2.5"/>',
        f'{shape} y="{y:g}" fill="url(#{pattern})"/>',
    ]
    if any(terrains[tag].hides for tag in area.tags):
        parts.append(f'{shape} y="{y:g}" fill="#26304a" opacity=".35"/>')
    for number, prop in enumerate(area.props[:2]):
        parts.append(inline_art(prop, x + wide - 22 if number else x + 22, y + high - 22, 38))
    return "".join(parts) + _tags(area, terrains)


def _traced(area: Area, terrains: Mapping[str, Terrain]) -> str:
    """An area's edge, over a photograph."""
    x, y, wide, high = room(area)
    edge = f'fill="none" stroke="{_INK}" stroke-width="2" stroke-dasharray="7 6" opacity=".6"'
    shape = f'x="{x:g}" y="{y:g}" width="{wide:g}" height="{high:g}" rx="12"'
    return f"<rect {shape} {edge}/>{_tags(area, terrains)}"


def _tags(area: Area, terrains: Mapping[str, Terrain]) -> str:
    (x, y, *_), parts = room(area), []
    for number, tag in enumerate(area.tags):
        parts.append(
            f'<circle cx="{x + 22:g}" cy="{y + 50 + 30 * number:g}" r="15" fill="#fffdf7" stroke="{_INK}"/>'
        )
        parts.append(inline_art(terrains[tag].art, x + 22, y + 50 + 30 * number, 26))
    return "".join(parts)

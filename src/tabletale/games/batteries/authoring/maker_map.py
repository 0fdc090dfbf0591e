"""A scene's areas in the Maker: brushes for floors, ways and terrain, and what is in each area."""

from typing import Any, Literal, get_args

from msgspec import Struct, convert
from msgspec.structs import replace

from tabletale.engine.maker_map import Brush, MapMaker, Pieces, Rooms, Slot
from tabletale.games.batteries.content import COLUMNS, Area, Floor, Scene, Terrain
from tabletale.games.batteries.screen import drawing
from tabletale.games.batteries.screen.chart import PIECE_SIZE

_ROWS: dict[Literal["top", "bottom", "both"], str] = {
    "top": "Column {}, top",
    "bottom": "Column {}, bottom",
    "both": "Column {}",
}
_NAMES = {"water": "Pond"}
"""That floor is only for looks, unlike the terrain of the same name."""
_WIDTH = COLUMNS * drawing.COLUMN


class TerrainSketch(Struct):
    art: str = "❓"
    text: str = ""
    hides: bool = False


class Sketch(Struct):
    areas: dict[str, dict[str, Any]] = {}
    terrains: dict[str, TerrainSketch] = {}


class SceneMaps(MapMaker, frozen=True):
    def draw(self, sketch: dict[str, Any]) -> str:
        plan = convert(sketch, Sketch)
        terrains = {key: Terrain(one.art, one.text, hides=one.hides) for key, one in plan.terrains.items()}
        scene = Scene("", "", {key: convert(one | {"name": "?"}, Area) for key, one in plan.areas.items()})
        areas = {
            key: replace(one, ways=scene.ways_from(key), tags=tuple(filter(terrains.get, one.tags)))
            for key, one in scene.areas.items()
        }
        return drawing.draw(areas, terrains, across=_WIDTH)

    def brushes(self, sketch: dict[str, Any]) -> list[Brush]:
        building = "Tap a gap to build an area there, or drag down a column for a tall one."
        floors = [
            Brush(
                _NAMES.get(floor, floor.capitalize()),
                swatch=drawing.swatch(floor),
                value=floor,
                hint=building,
            )
            for floor in get_args(Floor)
        ]
        joining = "Drag from one area to another, or tap them both. Do it again to close the way."
        return [
            *floors[:3],
            Brush("Way", art="🚪", does="join", hint=joining),
            Brush("Rub out", art="🧽", does="erase", hint="Tap an area or a piece to take it away."),
            *floors[3:],
            *(
                Brush(key.replace("-", " ").capitalize(), art=one.art, does="tag", value=key, hint=one.text)
                for key, one in convert(sketch, Sketch).terrains.items()
            ),
        ]


_SLOTS = [
    Slot(
        {"column": column, "row": row}, drawing.room(Area("", column, row=row)).outline, label.format(column)
    )
    for column in range(1, COLUMNS + 1)
    for row, label in _ROWS.items()
]

MAPS = SceneMaps(
    "scenes",
    Rooms("areas", "floor", "ways", "tags", _SLOTS, _WIDTH, drawing.HEIGHT),
    (
        Pieces(("areas",), "first", "Start", art="🚩", fewest=1),
        Pieces(("tasks",), "entries", "Task", art="🎯", base="octagon"),
        Pieces(("foes",), "entries", "Foe", art="👾", base="spiked", among="foes", link="foe"),
        Pieces(("areas", "loose"), "held", "Module", art="⚙️", base="none", among="modules"),
    ),
    drawn=("areas",),
    piece_size=PIECE_SIZE,
    reads={"terrains": ("art", "text", "hides")},
)

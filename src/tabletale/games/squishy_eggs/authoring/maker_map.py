"""A place's map in the Maker: a brush for each kind of terrain, and who stands where."""

from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from tabletale.engine.maker_map import Brush, MapMaker, Pieces, Squares
from tabletale.games.squishy_eggs.content import Ground, Wall
from tabletale.games.squishy_eggs.drawing import draw_map
from tabletale.games.squishy_eggs.terrain import LONGEST_SIDE, TILES, map_rows, name_of

_MOST_USED_FIRST = ".:~To+"
_LONERS = "ToxH"
_HINTS = {
    "water": "Drag across the map. The banks and reeds draw themselves.",
    "bridge": "Drag across water or a pit, so that it can be crossed.",
    "house": "Paint a block of squares, and it grows a roof and a door.",
    "pit": "Nobody can walk here, but arrows and spells fly over.",
}


class Sketch(Struct):
    map: Annotated[str, Meta(max_length=3 * LONGEST_SIDE**2)] = "."
    ground: Ground = "grass"
    walls: tuple[Wall, ...] = ()


class PlaceMaps(MapMaker, frozen=True):
    def draw(self, sketch: dict[str, Any]) -> str:
        place = convert(sketch, Sketch)
        rows = tuple(row[:LONGEST_SIDE] for row in map_rows(place.map)[:LONGEST_SIDE]) or (".",)
        # Walls need a sound map to stand on.
        with suppress(KeyError):
            return draw_map(rows, place.ground, place.walls)
        return draw_map(rows, place.ground)

    def brushes(self, sketch: dict[str, Any]) -> list[Brush]:
        ground = convert(sketch, Sketch).ground
        wall = Brush(
            "Thin wall",
            swatch=draw_map(("..", ".."), ground, ("A1/B1", "A2/B2")),
            does="join",
            hint="Drag along the lines between squares. Go over a wall again to take it away.",
        )
        return [*(_brush(letter, ground) for letter in dict.fromkeys([*_MOST_USED_FIRST, *TILES])), wall]


def _brush(letter: str, ground: Ground) -> Brush:
    tile = TILES[letter]
    crossed_by, crossing = (".", "Clear a way") if tile.solid else ("=", "Add a bridge")
    return Brush(
        (ground if letter == "." else name_of(tile, ground)).capitalize(),
        swatch=draw_map((f".{letter}." if letter in _LONERS else letter * 3,), ground),
        value=letter,
        hint=_HINTS.get(tile.name, "It blocks steps and shots." if tile.solid else "Anyone can walk here."),
        crossed_by="" if tile.walkable else crossed_by,
        crossing=crossing,
    )


MAPS = PlaceMaps(
    "sections",
    Squares("map", "walls", blank=".", longest=LONGEST_SIDE),
    (
        Pieces(("start",), "spots", "Start", art="🚩", fewest=1),
        Pieces(
            ("monsters",),
            "entries",
            "Monster",
            art="👹",
            base="spiked",
            among="monsters",
            link="monster",
            health="health",
            later="spawn",
        ),
        Pieces(
            ("sprites",),
            "entries",
            "Pet or thing",
            art="🐶",
            base="none",
            among="sprites",
            link="sprite",
            later="place",
        ),
    ),
    drawn=("map", "ground", "walls"),
    ground="ground",
)

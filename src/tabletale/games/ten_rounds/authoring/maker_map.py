"""The island in the Maker: a brush for each region, and camps."""

from typing import Any

from msgspec import Struct, convert

from tabletale.engine.maker_map import Brush, Hexes, MapMaker, Pieces
from tabletale.games.ten_rounds import drawing, land
from tabletale.games.ten_rounds.content import SEA, Map, Terrain
from tabletale.kit.squares import square_name


class RegionSketch(Struct):
    name: str = "?"
    art: str = "❓"
    terrain: Terrain = "grass"
    tame: bool = False


class Sketch(Struct):
    regions: dict[str, RegionSketch] = {}
    tiles: str = ""
    key: dict[str, str] = {}


class Islands(MapMaker, frozen=True):
    def draw(self, sketch: dict[str, Any]) -> str:
        """As it looks once it is explored, with room for all of its sea."""
        plan, side = convert(sketch, Sketch), land.LARGEST_SIDE
        rows = [row[:side] for row in Map("", "", tiles=plan.tiles).rows[:side]] or [SEA]
        painted = {
            square_name(x, y): region
            for y, row in enumerate(rows)
            for x, letter in enumerate(row)
            if (region := plan.regions.get(plan.key.get(letter, "")))
        }
        return _island(painted, drawing.whole_size(rows))

    def brushes(self, sketch: dict[str, Any]) -> list[Brush]:
        tame, wild = "Tame country, with no fights. Camps go here.", "Wild country, with fights and loot."
        regions = [
            Brush(one.name, swatch=_island({"A1": one}), value=key, hint=tame if one.tame else wild)
            for key, one in sorted(convert(sketch, Sketch).regions.items(), key=lambda pair: not pair[1].tame)
        ]
        return [Brush("Sea", art="🌊", does="erase", hint="Nobody can cross it."), *regions]


def _island(regions: dict[str, RegionSketch], extent: tuple[float, float] | None = None) -> str:
    terrains = {tile: region.terrain for tile, region in regions.items()}
    pictures = {tile: region.art for tile, region in regions.items()}
    return drawing.island(land.grid_of(tuple(regions)), terrains, pictures, extent=extent)


MAPS = Islands(
    "map",
    Hexes("tiles", "key", SEA, land.LARGEST_SIDE, drawing.RADIUS, drawing.SHORE, dealt="deal"),
    (Pieces(("camps",), "keys", "Camp", art="⛺", blank="New Camp", fewest=1),),
    drawn=("tiles", "key"),
    piece_size=60,
    reads={"regions": ("name", "art", "terrain", "tame")},
)

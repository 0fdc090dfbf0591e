"""The island, drawn from a map's data: sketched where nobody has been, and painted where they have."""

from functools import lru_cache
from html import escape
from pathlib import Path
from zlib import crc32

from tabletale.assets import SymbolSheet, inline_art, use
from tabletale.engine.widgets import Art, Point
from tabletale.games.ten_rounds import threads
from tabletale.games.ten_rounds.content import Map, Terrain
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.hexes import Hex, HexGrid, corners

RADIUS = 56
SHORE = 20
_SYMBOLS = SymbolSheet(Path(__file__).with_name("symbols.svg"))
_PAINT: dict[Terrain, tuple[str, str]] = {
    "grass": ("#e5dcab", "#c3d277"),
    "pines": ("#d3d6a8", "#7fae5e"),
    "reeds": ("#ccd5bd", "#86b7a0"),
    "peaks": ("#ded1b8", "#c9b79c"),
    "ruins": ("#dcd0c8", "#b9a9bd"),
    "embers": ("#e2c2a6", "#8a6a60"),
}
"""Before and after it is explored."""
_PROPS: dict[Terrain, str] = {
    "grass": "tuft",
    "pines": "pine",
    "reeds": "reed",
    "peaks": "peak",
    "ruins": "pillar",
    "embers": "vent",
}


def centre(grid: HexGrid, tile: Hex) -> Point:
    x, y = grid.centre(tile, RADIUS)
    return round(x + SHORE, 1), round(y + SHORE, 1)


@lru_cache(maxsize=1024)
def outline(middle: Point) -> list[Point]:
    return corners(middle, RADIUS)


@lru_cache(maxsize=64)
def size(grid: HexGrid) -> Point:
    xs, ys = zip(*(corner for tile in grid.tiles for corner in outline(centre(grid, tile))), strict=True)
    return round(max(xs) + SHORE), round(max(ys) + SHORE)


def backdrop(trip: Trip) -> Art:
    """Its key lists the discoveries, for one key is always one picture."""
    found = [f"{tile}.{row}" for tile, row in trip.state.explored.items()]
    if trip.state.lead and (goal := threads.goal(trip)):
        found.insert(0, f"{goal}.thread{list(trip.pack.threads).index(trip.state.lead.thread)}")
    return "scene:" + "-".join([_island_key(trip), *found])


def portrait(trip: Trip, kind: str) -> Art:
    """A creature in the country where it is fought."""
    return f"scene:foe-{trip.region.terrain}-{kind}"


def _habitat(terrain: Terrain, picture: Art) -> str:
    """It is cropped to fit a card, so the creature keeps to the middle."""
    sky, ground = _PAINT[terrain]
    prop = _PROPS[terrain]
    layers = [
        f'<rect width="160" height="160" fill="{sky}"/><circle cx="118" cy="42" r="13" fill="#fff8e4"/>',
        f'<path d="M0 88q40-22 80-4t80-8v84H0z" fill="{ground}" opacity=".55"/>',
        use(prop, 22, 76, scale=1.3),
        use(prop, 140, 74, scale=1.1),
        f'<path d="M0 104q60-16 160-2v58H0z" fill="{ground}"/>',
        use(prop, 36, 136, scale=1.2),
        use(prop, 128, 142, scale=1.4),
        '<ellipse cx="80" cy="112" rx="34" ry="6" opacity=".18"/>',
        inline_art(picture, 80, 80, 86),
    ]
    return _SYMBOLS.drawing(160, 160, "".join(layers))


def _island_key(trip: Trip) -> str:
    return f"island{crc32(repr(trip.state.regions).encode())}"


def draw(trip: Trip, key: str) -> str | None:
    """Old keys still draw, as a browser may be a move or a rewind behind."""
    if key.startswith("foe-"):
        _, terrain, kind = [*key.split("-", 2), ""][:3]
        creature = trip.pack.creatures.get(kind)
        return _habitat(terrain, creature.art) if creature and terrain in _PAINT else None
    name, *found = key.split("-")
    known = {
        f"{tile}.{row}": (tile, place.art)
        for tile in trip.state.regions
        for row, place in enumerate(trip.region_of(tile).locations)
    }
    known |= {
        f"{tile}.thread{number}": (tile, thread.art)
        for tile in trip.state.regions
        for number, thread in enumerate(trip.pack.threads.values())
    }
    if name != _island_key(trip) or not known.keys() >= set(found):
        return None
    terrains = {tile: trip.region_of(tile).terrain for tile in trip.grid.tiles}
    pictures = dict(known[part] for part in found) | dict.fromkeys(trip.state.camps, "⛺")
    goal = next((known[part][0] for part in found if ".thread" in part), "")
    if trip.pack.map.picture and not trip.pack.map.deal:
        return photographed(trip.pack.map, trip.grid, pictures)
    return island(trip.grid, terrains, pictures, goal=goal)


def whole_size(rows: list[str]) -> Point:
    """Of all that a map's rows take up, sea included."""
    across = max(1, *map(len, rows))
    return size(HexGrid((x, y) for y in range(len(rows)) for x in range(across)))


def photographed(plan: Map, grid: HexGrid, pictures: dict[Hex, Art]) -> str:
    """A family's own map, with the tiles traced on it and what has been found pinned to it."""
    width, height = whole_size(plan.rows)
    stretched = f'width="{width}" height="{height}" preserveAspectRatio="none"'
    tiles = "".join(_hexagon(centre(grid, tile), RADIUS) for tile in grid.tiles)
    layers = [
        f'<image {stretched} href="{escape(plan.picture)}"/>',
        f'<path d="{tiles}" fill="none" stroke="#5b4526" stroke-width="1.5" opacity=".6"/>',
    ]
    for tile, picture in pictures.items():
        x, y = centre(grid, tile)
        layers += [f'<circle cx="{x}" cy="{y}" r="24" fill="#fff8e4"/>', inline_art(picture, x, y, 44)]
    return _SYMBOLS.drawing(*size(grid), "".join(layers))


def island(
    grid: HexGrid,
    terrains: dict[Hex, Terrain],
    pictures: dict[Hex, Art],
    *,
    extent: Point | None = None,
    goal: Hex = "",
) -> str:
    """The tiles that have a picture are painted, and the thread's `goal` shines."""
    width, height = extent or size(grid)
    coast = "".join(_hexagon(centre(grid, tile), RADIUS) for tile in grid.tiles)
    layers = [
        f'<rect width="{width}" height="{height}" fill="#7db4bb"/>',
        *(use("wave", x, y) for x in range(26, int(width), 71) for y in range(9 + x % 47, int(height), 83)),
        f'<path d="{coast}" stroke="#a3ced0" stroke-width="20" stroke-linejoin="round"/>',
        f'<path d="{coast}" fill="#e9d7a6" stroke="#e9d7a6" stroke-width="10" stroke-linejoin="round"/>',
        use("compass", 30, height - 34),
        *(_sketched(centre(grid, tile), terrains[tile]) for tile in grid.tiles if tile not in pictures),
        *(
            _painted(centre(grid, tile), terrains[tile], pictures[tile], tile == goal)
            for tile in grid.tiles
            if tile in pictures
        ),
    ]
    return _SYMBOLS.drawing(width, height, "".join(layers))


def _hexagon(middle: Point, radius: float) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in corners(middle, radius)) + "z"


def _sketched(middle: Point, terrain: Terrain) -> str:
    x, y = middle
    edge = 'stroke="#9b8257" stroke-width="1.5" stroke-dasharray="5 4"'
    pencil = 'fill="none" stroke="#7d6a42" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'
    return (
        f'<path d="{_hexagon((x, y), RADIUS - 2.5)}" fill="{_PAINT[terrain][0]}" {edge}/>'
        f"<g {pencil}>{use(f'{terrain}-sketch', x, y - 8, scale=1.2)}{use('query', x, y + 24)}</g>"
    )


def _painted(middle: Point, terrain: Terrain, picture: Art, shines: bool) -> str:
    x, y = middle
    paint, scenery = ("#ffcf45", "") if shines else (_PAINT[terrain][1], use(terrain, x, y))
    edge = 'stroke="#5b4526" stroke-width="2" stroke-linejoin="round"'
    return (
        f'<path d="{_hexagon((x, y + 4), RADIUS - 1)}" fill="#5b4526"/>'
        f'<path d="{_hexagon((x, y), RADIUS - 1)}" fill="{paint}" {edge}/>'
        f'{scenery}<circle cx="{x}" cy="{y - 2:g}" r="24" fill="#fff8e4" {edge}/>'
        f"{inline_art(picture, x, y - 3, 44)}"
    )

"""The letters that a map is written in, and the grid that they make."""

from functools import lru_cache
from typing import NamedTuple

from tabletale.kit.squares import Grid, Square, square_name


class Tile(NamedTuple):
    name: str
    walkable: bool = True
    solid: bool = False
    """An object, which blocks shots as well as steps."""


LONGEST_SIDE = 300

TILES = {
    ".": Tile("ground"),
    ":": Tile("path"),
    "=": Tile("bridge"),
    ",": Tile("flowers"),
    "~": Tile("water", walkable=False),
    "_": Tile("pit", walkable=False),
    "T": Tile("tree", walkable=False, solid=True),
    "o": Tile("rock", walkable=False, solid=True),
    "L": Tile("log", walkable=False, solid=True),
    "#": Tile("wall", walkable=False, solid=True),
    "+": Tile("fence", walkable=False, solid=True),
    "x": Tile("crate", walkable=False, solid=True),
    "H": Tile("house", walkable=False, solid=True),
}


_LOCAL_NAMES = {
    "sand": {"tree": "palm tree"},
    "snow": {"tree": "pine tree", "pit": "crack in the ice"},
    "cave": {"tree": "giant toadstool"},
    "floor": {"tree": "pot plant", "rock": "pillar"},
    "cloud": {"tree": "candyfloss tree", "rock": "lump of storm", "pit": "open sky"},
}


def name_of(tile: Tile, ground: str) -> str:
    """What it is drawn as there.

    >>> name_of(TILES["o"], "floor"), name_of(TILES["o"], "grass")
    ('pillar', 'rock')
    """
    return _LOCAL_NAMES.get(ground, {}).get(tile.name, tile.name)


def map_rows(text: str) -> tuple[str, ...]:
    """A map's rows, without the spaces that may stand between its letters.

    >>> map_rows("T . o\\n. : ~\\n")
    ('T.o', '.:~')
    """
    return tuple(row for line in text.splitlines() if (row := "".join(line.split())))


@lru_cache(maxsize=64)
def tiles(rows: tuple[str, ...]) -> dict[Square, Tile]:
    return {square_name(x, y): TILES[letter] for y, row in enumerate(rows) for x, letter in enumerate(row)}


def sides(wall: str) -> tuple[Square, Square]:
    """
    >>> sides("C4/D4")
    ('C4', 'D4')
    """
    one, _, other = wall.partition("/")
    return one, other


@lru_cache(maxsize=256)
def grid_of(rows: tuple[str, ...], walls: tuple[str, ...] = (), objects: tuple[Square, ...] = ()) -> Grid:
    """The grid of a map on which `objects` have been stood."""
    solid = [square for square, tile in tiles(rows).items() if tile.solid]
    gaps = [square for square, tile in tiles(rows).items() if not tile.walkable]
    return Grid(len(rows[0]), len(rows), [*solid, *objects], gaps, map(sides, walls))

"""The letters that a map is written in."""

from typing import NamedTuple


class Tile(NamedTuple):
    name: str
    walkable: bool = True
    solid: bool = False
    """An object, which blocks shots as well as steps."""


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


def map_rows(text: str) -> tuple[str, ...]:
    """A map's rows, without the spaces that may stand between its letters.

    >>> map_rows("T . o\\n. : ~\\n")
    ('T.o', '.:~')
    """
    return tuple(row for line in text.splitlines() if (row := "".join(line.split())))

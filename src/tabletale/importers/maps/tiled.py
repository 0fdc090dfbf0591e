"""Tiled's maps, as TMX or JSON."""

import math
from collections.abc import Iterator
from functools import cache
from typing import Final

from msgspec import structs

from tabletale.engine.sources import SourceMap, Spot, Token
from tabletale.importers.files import InputFile
from tabletale.importers.maps import common
from tabletale.importers.maps.common import Point
from tabletale.importers.maps.names import names_a_wall, start_rank, words
from tabletale.importers.maps.painter import Painter
from tabletale.importers.maps.tiled_format import Chunk, Layer, Object, TiledMap, gids, read_as
from tabletale.importers.maps.tilesets import Tiles, is_wall

MOST_TILES: Final = 3_000_000
"""In all layers together."""
MOST_OBJECTS: Final = 20_000

_SAYS_WHICH: Final = ("monster", "enemy", "type", "kind")
"""Properties of a spawn point."""
_NOT_SQUARES: Final = {
    "hexagonal": "hexagons",
    "isometric": "isometric diamonds",
    "staggered": "staggered isometric diamonds",
}


def read_tiled(file: InputFile) -> SourceMap:
    tiled = read_as(file, TiledMap)
    if (orientation := tiled.orientation.lower()) != "orthogonal":
        shapes = _NOT_SQUARES.get(orientation, f"{orientation} tiles")
        file.refuse(f"is a map of {shapes}, and only squares can be imported: Tiled calls them orthogonal.")
    return _Reading(file, tiled).finish()


def _flattened(file: InputFile, group: Layer, depth: int = 0) -> Iterator[Layer]:
    """Each layer, with what it inherits from its groups."""
    if depth > common.DEEPEST:
        file.refuse(f"has groups more than {common.DEEPEST} deep.")
    for layer in group.layers:
        whole = structs.replace(
            layer,
            # A collision layer is painted in marker colours that the players were never meant to see.
            visible=layer.visible and group.visible and not _only_marks(layer),
            opacity=layer.opacity * group.opacity,
            tintcolor=layer.tintcolor or group.tintcolor,
            offsetx=layer.offsetx + group.offsetx,
            offsety=layer.offsety + group.offsety,
            properties={"wall": is_wall(layer, is_wall(group))},
        )
        yield whole
        yield from _flattened(file, whole, depth + 1)


def _only_marks(layer: Layer) -> bool:
    return words(layer.name) in (["collision"], ["collisions"], ["collision", "layer"])


class _Reading:
    def __init__(self, file: InputFile, tiled: TiledMap) -> None:
        self._file, self._tiled = file, tiled
        self._layers = list(_flattened(file, Layer(layers=tiled.layers)))
        # An infinite map's own width and height mean nothing.
        chunks = [chunk for layer in self._layers for chunk in layer.chunks]
        bounds = chunks or [Chunk(tiled.width, tiled.height, [])]
        self._left, self._top = min(chunk.x for chunk in bounds), min(chunk.y for chunk in bounds)
        width = max(chunk.x + chunk.width for chunk in bounds) - self._left
        height = max(chunk.y + chunk.height for chunk in bounds) - self._top
        common.check_size(file, width, height)
        self._size = width, height
        if sum(one.width * one.height for layer in self._layers for one in self._chunks(layer)) > MOST_TILES:
            file.refuse(f"has over {MOST_TILES:,} tiles in its layers. Merge some of them in Tiled.")
        if sum(len(layer.objects) for layer in self._layers) > MOST_OBJECTS:
            file.refuse(f"has over {MOST_OBJECTS:,} objects. Import a smaller part of it.")
        self._tiles = Tiles(file, tiled.tilesets)
        self._blocks = cache(self._tiles.blocks)
        self._painter = Painter(file, tiled, self._tiles, width, height)
        self._walls = common.Walls(file, width, height)
        self._painted: set[Spot] = set()
        self._tokens: list[tuple[int, Token]] = []
        """Each with how surely it is the party's start."""

    def finish(self) -> SourceMap:
        for layer in self._layers:
            origin = (
                layer.offsetx / self._tiled.tilewidth - self._left,
                layer.offsety / self._tiled.tileheight - self._top,
            )
            self._tile_layer(layer, origin)
            if layer.image and layer.visible:
                self._painter.image_layer(layer, *origin)
            things = [self._tiles.filled_in(thing) for thing in layer.objects]
            # Where a layer's walls are each called so, what has another name is something else.
            mixed = any(names_a_wall(thing.name) for thing in things)
            for thing in sorted(things, key=lambda one: one.y) if layer.draworder == "topdown" else things:
                apart = (mixed and thing.name) or start_rank(thing.name, thing.type or thing.kind)
                self._object(layer, thing, origin, among_walls=is_wall(layer) and not apart)
        rank, start = max(self._tokens, key=lambda ranked: ranked[0], default=(0, None))
        solid = frozenset(filter(self._holds, self._walls.solid))
        if not (solid or self._walls.thin):
            self._file.warn("", f"{common.NO_WALLS} In Tiled, draw them on a layer called “Walls”.")
        return SourceMap(
            title=self._file.title,
            width=self._size[0],
            height=self._size[1],
            picture=self._painter.finished(),
            solid=solid,
            walls=self._walls.thin,
            lived_in=frozenset(self._painted),
            start=start.at if start and rank else None,
            tokens=tuple(token for each, token in self._tokens if not rank or each < rank),
        )

    def _chunks(self, layer: Layer) -> list[Chunk]:
        if layer.chunks or not layer.data:
            return layer.chunks
        return [Chunk(layer.width or self._tiled.width, layer.height or self._tiled.height, layer.data)]

    def _tile_layer(self, layer: Layer, origin: Point) -> None:
        cells = [
            (chunk.y + place // chunk.width, chunk.x + place % chunk.width, gid)
            for chunk in self._chunks(layer)
            for place, gid in enumerate(gids(self._file, layer, chunk))
            if gid
        ]
        order, walls = self._tiled.renderorder, is_wall(layer)
        across, down = -1 if "left" in order else 1, -1 if "up" in order else 1
        for row, column, gid in sorted(cells, key=lambda cell: (cell[0] * down, cell[1] * across)):
            x, y = column + origin[0], row + origin[1]
            spot = math.floor(x + 0.5), math.floor(y + 0.5)
            if walls or self._blocks(gid):
                self._walls.solid.add(spot)
            if layer.visible:
                self._painted.add(spot)
                self._painter.tile(layer, gid, x, y)

    def _object(self, layer: Layer, thing: Object, origin: Point, *, among_walls: bool) -> None:
        outline = self._outline(thing, origin)
        if thing.gid and thing.visible and layer.visible:
            self._painter.thing(layer, thing, outline)
        x, y = (math.floor(sum(values) / len(values)) for values in zip(*outline, strict=True))
        kind = thing.type or thing.kind
        name = " ".join((thing.name or kind).split())
        if len(set(outline)) > 1 and is_wall(
            thing, among_walls or bool(thing.gid and self._blocks(thing.gid))
        ):
            self._walls.add(outline, filled=not thing.polyline)
        elif not self._holds((x, y)):
            return
        elif name:
            given = (value for key, value in thing.settings.items() if key in _SAYS_WHICH)
            token = Token(name, (x, y), kinds=tuple(filter(None, (kind, *given))))
            self._tokens.append((start_rank(thing.name, kind, layer.name), token))
        elif not thing.gid and len(set(outline)) > 1:
            advice = "If they are walls, put “walls” or “collision” in the layer’s name."
            self._file.warn(f"layer “{layer.name}”", f"Its unnamed shapes are left out. {advice}")

    def _outline(self, thing: Object, origin: Point) -> list[Point]:
        wide, high = thing.width, thing.height
        points = [(point.x, point.y) for point in thing.polygon or thing.polyline]
        if thing.ellipse:
            turns = (step * math.tau / 24 for step in range(24))
            points = [(wide / 2 * (1 + math.cos(turn)), high / 2 * (1 + math.sin(turn))) for turn in turns]
        elif not points:
            left = top = 0.0
            if thing.gid:
                look = None if wide and high else self._tiles.look(thing.gid)
                wide, high = look.size if look else (wide, high)
                left, top = _corner(self._tiles.tileset(thing.gid).objectalignment, wide, high)
            points = [(left, top), (left + wide, top), (left + wide, top + high), (left, top + high)]
        cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
        return [
            (
                origin[0] + (thing.x + x * cos - y * sin) / self._tiled.tilewidth,
                origin[1] + (thing.y + x * sin + y * cos) / self._tiled.tileheight,
            )
            for x, y in points
        ]

    def _holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self._size[0] and 0 <= spot[1] < self._size[1]


def _corner(alignment: str, wide: float, high: float) -> Point:
    """Where a tile object's top left corner is, from the point that it hangs on."""
    if alignment in ("", "unspecified"):
        alignment = "bottomleft"
    left = 0 if "left" in alignment else -wide if "right" in alignment else -wide / 2
    return left, 0 if "top" in alignment else -high if "bottom" in alignment else -high / 2

"""Paints a Tiled map's layers into one picture, at the size at which the table will show it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from PIL import Image, ImageChops

from tabletale.importers.files import InputFile
from tabletale.importers.maps.common import Point
from tabletale.importers.maps.tiled_format import Layer, Object, TiledMap
from tabletale.importers.maps.tilesets import Tiles, colour
from tabletale.packs import rasters

MOST_PAINTED: Final = 1_500_000_000
"""In pixels, counting each time that one is painted over."""

_CRISP: Final = 64
"""Small tiles are enlarged to about this, since a browser would blur them."""
_BARE: Final = (222, 214, 190)


class Painter:
    """Places are given in squares. A layer's own offset has been added by then."""

    def __init__(self, file: InputFile, tiled: TiledMap, tiles: Tiles, width: int, height: int) -> None:
        self._file, self._tiles = file, tiles
        natural = tiled.tilewidth * max(1, _CRISP // tiled.tilewidth)
        self._square = min(natural, rasters.LONGEST_PICTURE_SIDE // max(width, height))
        self._scale = self._square / tiled.tilewidth, self._square / tiled.tileheight
        size = width * self._square, height * self._square
        self._ground = Image.new("RGB", size, colour(tiled.backgroundcolor) or _BARE)
        self._effort = 0
        self._painted = False
        self._stamp = lru_cache(4096)(self._make_stamp)

    def finished(self) -> bytes:
        """Empty if there was nothing to paint with."""
        return rasters.saved(self._ground) if self._painted else b""

    def tile(self, layer: Layer, gid: int, x: float, y: float) -> None:
        """A tile that is larger than a square stands on the square's bottom left corner."""
        if stamp := self._stamp(gid, layer.opacity, layer.tintcolor):
            picture, right, down = stamp
            self._lay(picture, x * self._square + right, (y + 1) * self._square - picture.height + down)

    def thing(self, layer: Layer, thing: Object, outline: Sequence[Point]) -> None:
        """A tile that was placed freely, within these four corners."""
        if look := self._tiles.look(thing.gid):
            size = thing.width or look.width, thing.height or look.height
            picture = self._toned(self._scaled(look, *size), layer.opacity, layer.tintcolor)
            picture = picture.rotate(-thing.rotation, Image.Resampling.BILINEAR, expand=True)
            x, y = (sum(values) / 4 * self._square for values in zip(*outline, strict=True))
            self._lay(picture, x - picture.width / 2, y - picture.height / 2)

    def image_layer(self, layer: Layer, x: float, y: float) -> None:
        if found := self._tiles.picture(layer.image, layer.transparentcolor):
            picture = self._toned(self._scaled(found, *found.size), layer.opacity, layer.tintcolor)
            for left in _repeats(x * self._square, picture.width, self._ground.width, layer.repeatx):
                for top in _repeats(y * self._square, picture.height, self._ground.height, layer.repeaty):
                    self._lay(picture, left, top)

    def _make_stamp(self, gid: int, opacity: float, tint: str) -> tuple[Image.Image, float, float] | None:
        look, tileset = self._tiles.look(gid), self._tiles.tileset(gid)
        if look is None:
            return None
        across, down = self._scale
        size = (self._square / across, self._square / down) if tileset.tilerendersize == "grid" else look.size
        shift = tileset.tileoffset
        return self._toned(self._scaled(look, *size), opacity, tint), shift.x * across, shift.y * down

    def _scaled(self, picture: Image.Image, width: float, height: float) -> Image.Image:
        size = max(1, round(width * self._scale[0])), max(1, round(height * self._scale[1]))
        if size[0] * size[1] > 2 * rasters.LONGEST_PICTURE_SIDE**2:
            self._file.refuse("holds a picture that is far larger than the map. Make it smaller in Tiled.")
        self._spend(10 * size[0] * size[1] + picture.width * picture.height)
        enlarged = size[0] >= picture.width
        return picture.resize(size, Image.Resampling.NEAREST if enlarged else Image.Resampling.BOX)

    @staticmethod
    def _toned(picture: Image.Image, opacity: float, tint: str) -> Image.Image:
        if opacity == 1 and not tint:
            return picture
        wash = (*(colour(tint) or (255, 255, 255)), round(255 * opacity))
        return ImageChops.multiply(picture, Image.new("RGBA", picture.size, wash))

    def _lay(self, picture: Image.Image, left: float, top: float) -> None:
        self._spend(max(picture.width * picture.height, 500))
        self._painted = True
        if -picture.width < left < self._ground.width and -picture.height < top < self._ground.height:
            rasters.lay_on(self._ground, picture, left, top)

    def _spend(self, pixels: int) -> None:
        self._effort += pixels
        if self._effort > MOST_PAINTED:
            self._file.refuse("has too many pictures on top of each other. Merge some layers in Tiled.")


def _repeats(start: float, step: int, end: int, repeating: bool) -> Sequence[float]:
    return range(math.floor(start % step) - step, end, step) if repeating else [start]

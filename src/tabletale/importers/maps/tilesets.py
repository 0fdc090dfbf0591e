"""A Tiled map's tiles, by their numbers: how each looks, and whether it is a wall."""

import re
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from msgspec import structs
from PIL import Image, ImageChops, ImageColor

from tabletale.importers.files import InputFile, UnusableFileError
from tabletale.importers.maps.names import is_wall_property, names_a_wall
from tabletale.importers.maps.tiled_format import Labelled, Object, Template, Tile, Tileset, read_as
from tabletale.packs import rasters

MOST_TILESET_PIXELS: Final = 200_000_000
"""In all the pictures that one map names."""
MOST_COMPANIONS: Final = 500
"""Tilesets and templates."""

FLIPS: Final = 0xF000_0000
_TURNS: Final = (
    (0x2000_0000, Image.Transpose.TRANSPOSE),
    (0x8000_0000, Image.Transpose.FLIP_LEFT_RIGHT),
    (0x4000_0000, Image.Transpose.FLIP_TOP_BOTTOM),
)
_YES, _NO = ("true", "1", "yes"), ("false", "0", "no")


def is_wall(thing: Labelled, otherwise: bool = False) -> bool:
    """By a property such as `collides`, or failing that by its name or class."""
    for name, value in thing.settings.items():
        if value in (*_YES, *_NO):
            plain = re.sub(r"^is|[\W_]", "", name)
            if is_wall_property(plain):
                return value in _YES
            if plain in ("walkable", "passable"):
                return value in _NO
    return otherwise or any(map(names_a_wall, (thing.name, thing.type, thing.kind)))


def colour(written: str) -> tuple[int, ...] | None:
    """Tiled puts the alpha first, and may leave out the #."""
    with suppress(ValueError):
        return ImageColor.getrgb(f"#{written.lstrip('#')[-6:]}")
    return None


@dataclass
class _Set:
    file: InputFile
    """Its pictures are named from here."""
    tileset: Tileset
    tiles: dict[int, Tile]


class Tiles:
    def __init__(self, file: InputFile, tilesets: list[Tileset]) -> None:
        self._file = file
        ordered = sorted(tilesets, key=lambda tileset: tileset.firstgid)
        self._firsts = [tileset.firstgid for tileset in ordered]
        self._pictures: dict[tuple[object, str, str], Image.Image | None] = {}
        self._pixels = 0
        self._templates: dict[str, Object | None] = {}
        self._companions = 0
        self._sets = [self._open(file, tileset) for tileset in ordered]

    def tileset(self, gid: int) -> Tileset:
        found, _ = self._find(gid)
        return found.tileset if found else Tileset()

    def tile(self, gid: int) -> Tile:
        found, number = self._find(gid)
        return (found and found.tiles.get(number)) or Tile()

    def blocks(self, gid: int) -> bool:
        """Whether the tile is called a wall, or has a collision shape over a good part of it."""
        tile, tileset = self.tile(gid), self.tileset(gid)
        shapes = tile.objectgroup.objects if tile.objectgroup else []
        covered = sum(_area(shape) for shape in shapes)
        return is_wall(tile, covered > 0 and covered >= tileset.tilewidth * tileset.tileheight / 4)

    def look(self, gid: int) -> Image.Image | None:
        """The tile's picture, flipped as its number says."""
        picture = self._cut(gid)
        for bit, turn in _TURNS:
            if picture and gid & bit:
                picture = picture.transpose(turn)
        return picture

    def picture(self, name: str, see_through: str, beside: InputFile | None = None) -> Image.Image | None:
        file = beside or self._file
        key = file.path, name, see_through
        if key not in self._pictures:
            self._pictures[key] = self._load(file, name, colour(see_through))
        return self._pictures[key]

    def filled_in(self, thing: Object) -> Object:
        """An object with what its template gives it."""
        if thing.template and thing.template not in self._templates:
            self._templates[thing.template] = self._template(thing.template)
        base, blank = self._templates.get(thing.template), Object()
        if base is None:
            return thing
        own = {name: value for name, value in structs.asdict(thing).items() if value != getattr(blank, name)}
        return structs.replace(base, **own | {"properties": base.settings | thing.settings})

    def _template(self, name: str) -> Object | None:
        try:
            file = self._beside(self._file, name)
            template = read_as(file, Template)
        except UnusableFileError as error:
            self._file.warn("", f"The template {error} Its objects are left out.")
            return None
        if not (template.tileset and template.object.gid):
            return template.object
        # Its tile is numbered for its own tileset, which takes a place after the map's.
        first = min(max(self._firsts, default=0) + 2**20, 2**27)
        self._firsts.append(first)
        self._sets.append(self._open(file, template.tileset))
        return structs.replace(template.object, gid=template.object.gid - template.tileset.firstgid + first)

    def _open(self, file: InputFile, tileset: Tileset) -> _Set | None:
        if tileset.source:
            try:
                file = self._beside(file, tileset.source)
                tileset = read_as(file, Tileset)
            except UnusableFileError as error:
                self._file.warn("", f"The tileset {error} Its tiles are left blank.")
                return None
        given = tileset.tiles
        tiles = dict(given) if isinstance(given, dict) else {tile.id: tile for tile in given}
        for number, properties in tileset.tileproperties.items():
            tiles[number] = structs.replace(tiles.get(number) or Tile(), properties=properties)
        return _Set(file, tileset, tiles)

    def _beside(self, file: InputFile, name: str) -> InputFile:
        self._companions += 1
        if self._companions > MOST_COMPANIONS:
            raise UnusableFileError(f"after the first {MOST_COMPANIONS} is not read, nor are the rest.")
        return file.beside(name)

    def _find(self, gid: int) -> tuple[_Set | None, int]:
        place = bisect_right(self._firsts, gid & ~FLIPS) - 1
        return (self._sets[place], (gid & ~FLIPS) - self._firsts[place]) if place >= 0 else (None, 0)

    def _cut(self, gid: int) -> Image.Image | None:
        found, number = self._find(gid)
        if found is None:
            if not self._firsts or gid & ~FLIPS < self._firsts[0]:
                self._file.warn("", "Some tiles belong to no tileset, and are left blank.")
            return None
        tileset, tile = found.tileset, self.tile(gid)
        if tile.image or tileset.image:
            sheet = self.picture(tile.image or tileset.image, tileset.transparentcolor, found.file)
            if sheet is None:
                return None
            if tile.image:
                left, top = tile.x, tile.y
                wide, high = tile.width or sheet.width - left, tile.height or sheet.height - top
            else:
                wide, high, gap = tileset.tilewidth, tileset.tileheight, tileset.spacing
                columns = tileset.columns or (sheet.width - tileset.margin + gap) // max(1, wide + gap)
                row, column = divmod(number, max(1, columns))
                left, top = tileset.margin + column * (wide + gap), tileset.margin + row * (high + gap)
            if 0 < wide <= sheet.width - left and 0 < high <= sheet.height - top:
                return sheet.crop((left, top, left + wide, top + high))
        self._file.warn(
            f"tileset “{tileset.name}”", "It lacks some of the map’s tiles, which are left blank."
        )
        return None

    def _load(self, file: InputFile, name: str, see_through: tuple[int, ...] | None) -> Image.Image | None:
        try:
            picture = rasters.open_picture(file.beside(name).data).convert("RGBA")
        except (UnusableFileError, rasters.RasterError) as error:
            called = f"“{name}” " if isinstance(error, rasters.RasterError) else ""
            self._file.warn("", f"The picture {called}{error} What it shows is left blank.")
            return None
        self._pixels += picture.width * picture.height
        if self._pixels > MOST_TILESET_PIXELS:
            self._file.refuse(f"names pictures of over {MOST_TILESET_PIXELS // 10**6} million pixels in all.")
        if see_through:
            unlike = ImageChops.difference(
                picture.convert("RGB"), Image.new("RGB", picture.size, see_through)
            )
            kept = unlike.point(lambda level: 255 * bool(level)).convert("L").point(lambda v: 255 * bool(v))
            picture.putalpha(ImageChops.darker(picture.getchannel("A"), kept))
        return picture


def _area(shape: Object) -> float:
    """Of the box round it."""
    xs, ys = [point.x for point in shape.polygon], [point.y for point in shape.polygon]
    return (max(xs) - min(xs)) * (max(ys) - min(ys)) if xs else shape.width * shape.height

"""Universal VTT, as Dungeondraft, DungeonFog and others export it: a picture, with its walls as lines."""

import math
from base64 import b64decode
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from PIL import Image

from tabletale.engine.sources import SourceMap
from tabletale.importers.files import InputFile, UnusableFileError
from tabletale.importers.maps import common
from tabletale.kit.words import count
from tabletale.packs import rasters

_Number: TypeAlias = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Point(Struct, frozen=True):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point = _Point(0, 0)


class _Fixture(Struct):
    """A door, a window or a light."""

    position: _Point | None = None
    bounds: list[_Point] = []


class _File(Struct):
    resolution: _Resolution
    image: str = ""
    line_of_sight: list[list[_Point]] = []
    objects_line_of_sight: list[list[_Point]] = []
    portals: list[_Fixture] = []
    lights: list[_Fixture] = []


def read_vtt(file: InputFile) -> SourceMap:
    vtt = common.typed(file, common.read_json(file), _File)
    size, origin = vtt.resolution.map_size, vtt.resolution.map_origin
    width, height = math.ceil(round(size.x, 2)), math.ceil(round(size.y, 2))
    common.check_size(file, width, height)

    def on_map(line: list[_Point]) -> list[common.Point]:
        return [(point.x - origin.x, point.y - origin.y) for point in line]

    lines = [on_map(line) for line in (*vtt.line_of_sight, *vtt.objects_line_of_sight)]
    gaps = [on_map(door.bounds) for door in vtt.portals]
    common.check_walls(file, sum(map(common.length_of, [*lines, *gaps])))
    walls = {wall for line in lines for wall in common.walls_along(line, width, height)}
    doors = [set(common.walls_along(gap, width, height)) for gap in gaps]
    doorways = set().union(*doors)
    points = [point for line in lines for point in line]
    if outside := sum(not (0 <= x <= width and 0 <= y <= height) for x, y in points):
        file.warn(
            "", f"{outside} of its {len(points)} wall points lie outside the picture, and are left out."
        )
    if ways := sum(map(bool, doors)):
        file.warn(
            "", f"It has {count(ways, 'door or window', 'doors and windows')}, left open to walk through."
        )
    if not walls - doorways:
        file.warn("", f"{common.NO_WALLS} Draw them with the wall tool, and export it again.")
    lamps = on_map([light.position for light in vtt.lights if light.position])
    return SourceMap(
        title=file.title,
        width=width,
        height=height,
        picture=_picture(file, vtt.image, size, width, height),
        walls=frozenset(walls - doorways),
        lived_in=frozenset(
            [*(spot for way in doorways for spot in way), *((math.floor(x), math.floor(y)) for x, y in lamps)]
        ),
    )


def _picture(file: InputFile, written: str, size: _Point, width: int, height: int) -> bytes:
    if not written.strip():
        file.warn("", "It holds no picture, so the map is drawn from its walls.")
        return b""
    try:
        if len(written) < 1000 and "." in written:
            picture = rasters.open_picture(file.beside(written).data)
        else:
            picture = rasters.open_picture(b64decode(written.rpartition(",")[2] + "=="))
    except UnusableFileError as error:
        file.warn("", f"Its picture {error} The map is drawn from its walls.")
        return b""
    except rasters.RasterError as error:
        file.refuse(f"holds a picture that {error}")
    except ValueError:
        file.refuse("holds a picture that is damaged or cut off.")
    square = max(1, min(round(picture.width / size.x), rasters.LONGEST_PICTURE_SIDE // max(width, height)))
    # A last column or row that is only partly in the picture is filled out, so that the squares stay true.
    shown = max(1, round(size.x * square)), max(1, round(size.y * square))
    ground = Image.new("RGB", (width * square, height * square), "#2b2733")
    rasters.lay_on(ground, picture.resize(shown, Image.Resampling.LANCZOS, reducing_gap=2), 0, 0)
    return rasters.saved(ground)

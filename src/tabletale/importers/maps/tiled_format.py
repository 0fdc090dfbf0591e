"""Tiled's files as types. They follow its JSON, and its XML is first rewritten in that shape.

pytiled-parser is not used: it opens whatever path a map names, and unpacks layers without a limit.
"""

import struct
import sys
import zlib
from base64 import b64decode
from typing import Annotated, Any, TypeAlias, TypeVar
from xml.etree.ElementTree import Element

from msgspec import Meta, Struct, field

from tabletale.importers.files import InputFile
from tabletale.importers.maps import common

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Pixels: TypeAlias = Annotated[float, Meta(ge=-1e7, le=1e7)]
Whole: TypeAlias = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Size: TypeAlias = Annotated[int, Meta(ge=0, le=10**6)]
Side: TypeAlias = Annotated[int, Meta(ge=1, le=16_384)]
Gid: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
"""A tile's number in the map, with its flips in the top four bits."""
T = TypeVar("T")

_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}
_LAYERS = ("layer", "objectgroup", "imagelayer", "group")


class Property(Struct):
    name: str = ""
    value: Any = ""


class Labelled(Struct, kw_only=True):
    name: str = ""
    type: str = ""
    kind: str = field(default="", name="class")
    properties: list[Property] | dict[str, Any] = []

    @property
    def settings(self) -> dict[str, str]:
        """Its custom properties, all in lower case."""
        given = self.properties
        pairs = given.items() if isinstance(given, dict) else [(one.name, one.value) for one in given]
        return {name.lower(): str(value).strip().lower() for name, value in pairs}


class Point(Struct, frozen=True):
    x: Pixels = 0
    y: Pixels = 0


class Object(Labelled):
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Gid = 0
    visible: bool = True
    ellipse: bool = False
    polygon: list[Point] = []
    polyline: list[Point] = []
    template: str = ""


class Chunk(Struct):
    width: Size
    height: Size
    data: list[Gid] | str
    x: Whole = 0
    y: Whole = 0


class Layer(Labelled):
    visible: bool = True
    opacity: Annotated[float, Meta(ge=0, le=1)] = 1
    tintcolor: str = ""
    offsetx: Pixels = 0
    offsety: Pixels = 0
    width: Size = 0
    height: Size = 0
    data: list[Gid] | str | None = None
    chunks: list[Chunk] = []
    encoding: str = ""
    compression: str = ""
    objects: list[Object] = []
    draworder: str = "topdown"
    image: str = ""
    transparentcolor: str = ""
    repeatx: bool = False
    repeaty: bool = False
    layers: "list[Layer]" = []


class Tile(Labelled):
    id: Gid = 0
    image: str = ""
    x: Size = 0
    y: Size = 0
    width: Size = 0
    height: Size = 0
    objectgroup: Layer | None = None


class Tileset(Labelled):
    firstgid: Gid = 1
    source: str = ""
    image: str = ""
    transparentcolor: str = ""
    tilewidth: Size = 0
    tileheight: Size = 0
    margin: Size = 0
    spacing: Size = 0
    columns: Size = 0
    tileoffset: Point = Point()
    objectalignment: str = ""
    tilerendersize: str = "tile"
    tiles: list[Tile] | dict[int, Tile] = []
    tileproperties: dict[int, dict[str, Any]] = {}
    """Before Tiled 1.2, JSON kept tiles by their numbers, and their properties apart."""


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class TiledMap(Labelled, kw_only=True):
    tilewidth: Side
    tileheight: Side
    width: Size = 0
    height: Size = 0
    orientation: str = "orthogonal"
    renderorder: str = "right-down"
    backgroundcolor: str = ""
    tilesets: list[Tileset] = []
    layers: list[Layer] = []


def read_as(file: InputFile, kind: type[T]) -> T:
    is_xml = file.text.lstrip().startswith("<")
    return common.typed(
        file, _as_json(file, common.read_xml(file), 0) if is_xml else common.read_json(file), kind
    )


def _as_json(file: InputFile, element: Element, depth: int) -> dict[str, Any]:
    if depth > common.DEEPEST:
        file.refuse(f"has groups more than {common.DEEPEST} deep.")
    plain: dict[str, Any] = dict(element.attrib)
    for child in element:
        match child.tag:
            case "properties":
                plain["properties"] = {one.get("name", ""): one.get("value", one.text) for one in child}
            case "image":
                plain |= {"image": child.get("source", ""), "transparentcolor": child.get("trans", "")}
            case "data":
                chunks = [{**one.attrib, "data": _cells(one)} for one in child.findall("chunk")]
                plain |= child.attrib | ({"chunks": chunks} if chunks else {"data": _cells(child)})
            case "polygon" | "polyline":
                pairs = (pair.partition(",") for pair in child.get("points", "").split())
                plain[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case "ellipse":
                plain["ellipse"] = True
            case tag if tag == "tileoffset" or element.tag in ("tile", "template"):
                plain[tag] = _as_json(file, child, depth + 1)
            case tag if tag in _LAYERS:
                plain.setdefault("layers", []).append(_as_json(file, child, depth + 1))
            case tag if tag in _LISTS:
                plain.setdefault(_LISTS[tag], []).append(_as_json(file, child, depth + 1))
    return plain


def _cells(element: Element) -> list[str] | str:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or (element.text or "").strip()


def gids(file: InputFile, layer: Layer, chunk: Chunk) -> list[int]:
    """A chunk's tiles, row by row. No more is unpacked than its size calls for."""
    wanted, found = chunk.width * chunk.height, chunk.data
    if layer.compression not in ("", "zlib", "gzip", "zstd"):
        file.refuse(f"packs its layer “{layer.name}” with {layer.compression}. Choose CSV or zlib.")
    try:
        if isinstance(found, str) and layer.encoding == "base64":
            raw = _unpacked(b64decode(found), layer.compression, 4 * wanted + 4)
            found = list(struct.unpack(f"<{len(raw) // 4}I", raw))
        elif isinstance(found, str):
            found = [int(cell) % 2**32 for cell in found.replace(",", " ").split()]
    except (ValueError, zlib.error, zstd.ZstdError, struct.error):
        file.refuse(f"has a damaged layer, “{layer.name}”. Save it again from Tiled.")
    if len(found) != wanted:
        amount = "too many" if len(found) > wanted else f"only {len(found)}"
        file.refuse(f"has {amount} tiles in its layer “{layer.name}”, for {chunk.width} by {chunk.height}.")
    return found


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        return zstd.ZstdDecompressor().decompress(data, most)
    # 47 takes either header, zlib's or gzip's.
    return zlib.decompressobj(47).decompress(data, most) if compression else data

"""Paints a slide's ground, and cuts out its sprites."""

from functools import lru_cache
from typing import Any, Final

from PIL import Image, ImageDraw, ImageFont, ImageOps

from tabletale.assets import font
from tabletale.importers.files import InputFile
from tabletale.importers.slides.board import Board
from tabletale.importers.slides.shapes import NAMES, Frame, Node, Palette, Shape, find, fraction
from tabletale.packs import rasters

_GROUND_SIDE: Final = 1600
_SPRITE_SIDE: Final = 256
_LARGEST_LABEL: Final = 40
"""In pixels."""


class Pictures:
    """Those of one deck. A slide show repeats its pictures, so the last few stay decoded."""

    def __init__(self, file: InputFile) -> None:
        self.warn = file.warn
        self._open = lru_cache(8)(self._decode)

    def shown(self, fill: Node, part: Any, place: str) -> Image.Image | None:
        """A `blipFill`'s picture, cropped as it is on the slide."""
        blip = find(fill, "a:blip")
        link = part.rels.get("" if blip is None else blip.get(f"{{{NAMES['r']}}}embed", ""))
        if link is None or link.is_external:
            self.warn(place, "A picture is linked, not kept in the file, and is left out. Paste it in.")
            return None
        try:
            picture = self._open(link.target_part)
        except rasters.RasterError as error:
            name = link.target_part.partname.filename
            self.warn(place, f"The picture “{name}” {error} It is left out: paste it in again as a PNG.")
            return None
        crop = find(fill, "a:srcRect")
        given = {} if crop is None else crop.attrib
        # A negative crop is a margin.
        left, top, right, bottom = (max(-0.5, fraction(given.get(side, "0"))) for side in "ltrb")
        wide, high = picture.size
        box = round(left * wide), round(top * high), round((1 - right) * wide), round((1 - bottom) * high)
        return picture.crop(box) if box[0] < box[2] and box[1] < box[3] else None

    def sprite(self, shape: Shape, place: str) -> bytes:
        """Square, with the picture in its middle, as a piece is. Empty if there is none to show."""
        picture, frame = self.shown(shape.fill, shape.part, place), shape.frame
        if picture is None:
            return b""
        scale = _SPRITE_SIDE / max(frame.width, frame.height, 1)
        posed = _posed(picture, frame, frame.width * scale, frame.height * scale)
        return rasters.saved(ImageOps.pad(posed, (_SPRITE_SIDE, _SPRITE_SIDE), color=(0, 0, 0, 0)))

    @staticmethod
    def _decode(part: Any) -> Image.Image:
        picture = rasters.open_picture(part.blob)
        picture.thumbnail((2 * _GROUND_SIDE, 2 * _GROUND_SIDE))
        return picture.convert("RGBA")


class Ground:
    def __init__(self, board: Board, pictures: Pictures, palette: Palette, place: str) -> None:
        self._board, self._pictures, self._palette, self._place = board, pictures, palette, place
        square = _GROUND_SIDE // max(board.columns, board.rows)
        self._image = Image.new("RGB", (board.columns * square, board.rows * square), "white")
        self._pen = ImageDraw.Draw(self._image, "RGBA")
        self._scale = self._image.width / board.width, self._image.height / board.height

    def finished(self) -> bytes:
        """Empty for a blank white slide, which looks better as drawn grass."""
        return b"" if self._image.getextrema() == ((255, 255),) * 3 else rasters.saved(self._image)

    def background(self, background: Node, part: Any, whole: Frame) -> None:
        properties = find(background, "p:bgPr")
        if colour := self._palette.paint(properties, find(background, "p:bgRef")):
            self._pen.rectangle((0, 0, *self._image.size), colour)
        if (fill := find(properties, "a:blipFill")) is not None:
            self._picture(fill, part, whole)

    def shape(self, shape: Shape) -> None:
        if shape.fill is not None:
            self._picture(shape.fill, shape.part, shape.frame)
        elif find(shape.node, "p:spPr") is not None:
            self._figure(shape)
        else:
            self._cells(shape)

    def _figure(self, shape: Shape) -> None:
        outline = [self._at(*corner) for corner in shape.outline]
        fill = None if shape.is_line else self._palette.fill_of(shape)
        if fill:
            self._pen.polygon(outline, fill)
        if colour := self._palette.line_of(shape):
            self._pen.line(
                outline, colour, min(200, max(1, round(shape.line_width * self._scale[0]))), "curve"
            )
        if self._palette.is_drawn(shape):
            self._label(shape, "white" if fill and sum(fill[:3]) < 400 else "black")

    def _label(self, shape: Shape, colour: str) -> None:
        """Other scripts would come out as boxes. The dungeon master's notes have every label."""
        if shape.label and max(shape.label) <= "\N{CYRILLIC SMALL LETTER DZHE}":
            room = (
                shape.frame.width * self._scale[0] * 1.4 / len(shape.label),
                shape.frame.height * self._scale[1] * 0.7,
            )
            face = ImageFont.truetype(str(font("nunito")), max(8, min(_LARGEST_LABEL, *room)))
            face.set_variation_by_name("ExtraBold")
            self._pen.text(self._at(shape.frame.x, shape.frame.y), shape.label, colour, face, "mm")

    def _cells(self, table: Shape) -> None:
        left, y = table.frame.point(-0.5, -0.5)
        widths = [int(column.get("w")) for column in table.node.iterfind(".//a:gridCol", NAMES)]
        for row in table.node.iterfind(".//a:tbl/a:tr", NAMES):
            x, below = left, y + int(row.get("h"))
            for cell, wide in zip(row.iterfind("a:tc", NAMES), widths, strict=False):
                if colour := self._palette.paint(find(cell, "a:tcPr")):
                    self._pen.rectangle((self._at(x, y), self._at(x + wide, below)), colour)
                x += wide
            y = below

    def _picture(self, fill: Node, part: Any, frame: Frame) -> None:
        wide, high = frame.width * self._scale[0], frame.height * self._scale[1]
        if max(wide, high) > 4 * _GROUND_SIDE:
            self._pictures.warn(self._place, "A picture is far larger than the slide, and is left out.")
        elif picture := self._pictures.shown(fill, part, self._place):
            posed, (x, y) = _posed(picture, frame, wide, high), self._at(frame.x, frame.y)
            rasters.lay_on(self._image, posed, x - posed.width / 2, y - posed.height / 2)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        """Held within a few slides of this one, for a line is drawn pixel by pixel wherever it goes."""
        spot = (x - self._board.left) * self._scale[0], (y - self._board.top) * self._scale[1]
        across, down = (min(max(each, -4.0 * _GROUND_SIDE), 4.0 * _GROUND_SIDE) for each in spot)
        return across, down


def _posed(picture: Image.Image, frame: Frame, width: float, height: float) -> Image.Image:
    picture = picture.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BICUBIC)
    picture = ImageOps.mirror(picture) if frame.flip_across else picture
    picture = ImageOps.flip(picture) if frame.flip_down else picture
    return picture.rotate(-frame.turn, Image.Resampling.BICUBIC, expand=True)

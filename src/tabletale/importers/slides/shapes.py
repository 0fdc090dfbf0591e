"""A slide's shapes, out of their groups: where each lies, and its colours, words and picture."""

import colorsys
import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any, Final, TypeAlias

from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml

from tabletale.importers.slides.text import text_of
from tabletale.kit.words import capital

Colour: TypeAlias = tuple[int, int, int, int]
Node: TypeAlias = Any
"""An element of lxml, which has no types."""

NAMES: Final = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "r": "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
}
POINT: Final = 12_700
"""In a slide's units."""
LONGEST_NAME: Final = 48

_TRUE: Final = ("1", "true")
_COMPATIBILITY: Final = "{http://schemas.openxmlformats.org/markup-compatibility/2006}"
_GIVEN_BY_A_PROGRAM: Final = re.compile(
    r"google shape.*|.*(automatically generated|ai-generated).*|https?:.*|(content|picture) placeholder.*"
    r"|(action button|arrow|callout|flowchart|rectangle|speech bubble|star):.*"
    r"|(\w+ )?(arrow|connector|rectangle|freeform|triangle|group)( connector)? \d+"
    r"|(picture|image|img|graphic|shape|rectangle|oval|text ?box|screen ?shot|grafik|bild|imagen)?[\W\d_]*",
    re.IGNORECASE,
)
_CORNERS: Final[dict[str, list[tuple[float, float]]]] = {
    "ellipse": [
        (math.cos(step * math.tau / 48) / 2, math.sin(step * math.tau / 48) / 2) for step in range(48)
    ],
    "triangle": [(0, -0.5), (0.5, 0.5), (-0.5, 0.5)],
    "rtTriangle": [(-0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
    "diamond": [(0, -0.5), (0.5, 0), (0, 0.5), (-0.5, 0)],
    "rect": [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
}
_ELBOWS: Final = {
    "bentConnector2": [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5)],
    "bentConnector3": [(-0.5, -0.5), (0.0, -0.5), (0.0, 0.5), (0.5, 0.5)],
}


@dataclass(frozen=True)
class Frame:
    """A rectangle about its middle, mirrored and then turned clockwise by `turn` degrees."""

    x: float
    y: float
    width: float
    height: float
    turn: float = 0
    flip_across: bool = False
    flip_down: bool = False

    def point(self, across: float, down: float) -> tuple[float, float]:
        """Where a point lies that is so many widths and heights from the middle."""
        dx = across * self.width * (-1 if self.flip_across else 1)
        dy = down * self.height * (-1 if self.flip_down else 1)
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return self.x + dx * cos - dy * sin, self.y + dx * sin + dy * cos

    def holds(self, other: "Frame") -> bool:
        """Whether the other's middle lies within it."""
        return abs(other.x - self.x) <= self.width / 2 and abs(other.y - self.y) <= self.height / 2

    def carrying(self, child: "Frame", inner: "Frame") -> "Frame":
        """Where a group puts its child, whose own numbers take the group to be `inner`."""
        wide, high = inner.width or 1, inner.height or 1
        x, y = self.point((child.x - inner.x) / wide, (child.y - inner.y) / high)
        return Frame(
            x,
            y,
            child.width * self.width / wide,
            child.height * self.height / high,
            turn=self.turn + (child.turn if self.flip_across == self.flip_down else -child.turn),
            flip_across=self.flip_across != child.flip_across,
            flip_down=self.flip_down != child.flip_down,
        )


@dataclass(frozen=True, eq=False)
class Shape:
    node: Node
    part: Any
    """The slide, layout or master that holds it, through which its picture is found."""
    frame: Frame

    @property
    def role(self) -> str | None:
        """If it is a placeholder, what for: "title", "body", "sldNum"."""
        holder = find(self.node, "*/p:nvPr/p:ph")
        return None if holder is None else str(holder.get("type", "body"))

    @property
    def fill(self) -> Node:
        """The `blipFill` of a picture, or of a shape that is filled with one."""
        own = find(self.node, "p:blipFill")
        return find(self.node, "p:spPr/a:blipFill") if own is None else own

    @cached_property
    def lines(self) -> list[str]:
        written = map(text_of, self.node.iterfind("p:txBody/a:p", NAMES))
        return [" ".join(line.split()) for line in written if line.strip()]

    @property
    def label(self) -> str:
        """Its words, if they are a name such as "Duck pond" rather than something to read out."""
        words = " ".join(self.lines)
        is_name = words.count(" ") < 4 and len(words) <= LONGEST_NAME and not re.search("[.!?…:=。]", words)
        return words if is_name and self.role is None else ""

    @property
    def preset(self) -> str:
        geometry = find(self.node, "p:spPr/a:prstGeom")
        return "" if geometry is None else str(geometry.get("prst"))

    @property
    def is_line(self) -> bool:
        if (path := find(self.node, "p:spPr/a:custGeom/a:pathLst/a:path")) is not None:
            return find(path, "a:close") is None and find(self.node, "p:spPr/a:noFill") is not None
        return bool(re.fullmatch(r"line|(straight|bent|curved)Connector\d", self.preset))

    @property
    def line_width(self) -> int:
        stroke = find(self.node, "p:spPr/a:ln")
        return POINT if stroke is None else int(stroke.get("w", POINT))

    @property
    def outline(self) -> list[tuple[float, float]]:
        """On the slide. Unless it is a line, it ends where it began."""
        corners = _freehand(find(self.node, "p:spPr"))
        if self.is_line:
            corners = corners or _ELBOWS.get(self.preset, [(-0.5, -0.5), (0.5, 0.5)])
        else:
            corners = corners or _CORNERS.get(self.preset, _CORNERS["rect"])
            corners = [*corners, corners[0]]
        return [self.frame.point(*corner) for corner in corners]

    @property
    def lineage(self) -> list[Node]:
        """Its own element, and then those of the groups that it is in."""
        return [self.node, *self.node.iterancestors(f"{{{NAMES['p']}}}grpSp")]

    def reading_order(self) -> tuple[float, float]:
        return self.frame.y - self.frame.height / 2, self.frame.x

    @property
    def names(self) -> list[str]:
        """What its maker may have called it, the likeliest first."""
        label = find(self.node, "*/p:cNvPr")
        return [label.get(key, "") for key in ("name", "title", "descr")]


def find(node: Node, path: str) -> Node:
    return None if node is None else node.find(path, NAMES)


def as_name(label: str) -> str:
    r"""Empty for one that no person chose.

    >>> as_name(r"C:\Art\old_frog.png"), as_name("Picture 12"), as_name("Google Shape;55;p13")
    ('Old frog', '', '')
    """
    if re.search(r"\.(png|jpe?g|gif|bmp|tiff?|webp|svg)$", label, re.IGNORECASE) and "://" not in label:
        label = re.sub("[_-]", " ", PureWindowsPath(label).stem)
    name = " ".join(label.split())
    return "" if len(name) > LONGEST_NAME or _GIVEN_BY_A_PROGRAM.fullmatch(name) else capital(name)


def settle_alternatives(page: Node) -> None:
    """Newer things are saved twice over, and python-pptx sees neither copy.

    An equation's older copy is only a picture of its box, so the newer is kept. Of all else, the older.
    """
    for both in list(page.iter(f"{_COMPATIBILITY}AlternateContent")):
        newer, older = both.find(f"{_COMPATIBILITY}Choice"), both.find(f"{_COMPATIBILITY}Fallback")
        kept = newer if older is None or find(newer, ".//{*}oMath") is not None else older
        for child in list(() if kept is None else kept):
            both.addprevious(child)
        both.getparent().remove(both)


def shapes_of(shapes: Iterable[Any], part: Any) -> Iterator[Shape]:
    """From the back to the front, without the hidden ones."""
    for shape in shapes:
        node = shape.element
        label, placing = find(node, "*/p:cNvPr"), find(node, "*/a:xfrm")
        if label is None or label.get("hidden") in _TRUE:
            continue
        # A placeholder may leave its place to the layout, which python-pptx looks up.
        left, top, width, height = (each or 0 for each in (shape.left, shape.top, shape.width, shape.height))
        given = {} if placing is None else placing.attrib
        frame = Frame(
            left + width / 2,
            top + height / 2,
            width,
            height,
            turn=int(given.get("rot", 0)) / 60_000,
            flip_across=given.get("flipH") in _TRUE,
            flip_down=given.get("flipV") in _TRUE,
        )
        if not node.tag.endswith("}grpSp"):
            yield Shape(node, part, frame)
            continue
        corner, size = find(placing, "a:chOff"), find(placing, "a:chExt")
        inner = frame
        if corner is not None and size is not None:
            wide, high = int(size.get("cx")), int(size.get("cy"))
            inner = Frame(int(corner.get("x")) + wide / 2, int(corner.get("y")) + high / 2, wide, high)
        for child in shapes_of(shape.shapes, part):
            yield replace(child, frame=frame.carrying(child.frame, inner)) if width or height else child


class Palette:
    """The colours of a master's theme."""

    def __init__(self, master: Any) -> None:
        aliases = find(master.element, "p:clrMap")
        self._aliases = {} if aliases is None else dict(aliases.attrib)
        links = (link for link in master.part.rels.values() if link.reltype == RELATIONSHIP_TYPE.THEME)
        themes: list[Node] = [parse_xml(link.target_part.blob) for link in links]
        self._named = {
            shade.getparent().tag.partition("}")[2]: shade.get("lastClr") or shade.get("val", "")
            for theme in themes
            for shade in theme.iterfind("a:themeElements/a:clrScheme/*/*", NAMES)
        }

    def fill_of(self, shape: Shape) -> Colour | None:
        properties = find(shape.node, "p:spPr")
        if find(properties, "a:grpFill") is not None:
            properties = find(shape.node.getparent(), "p:grpSpPr")
        return self.paint(properties, find(shape.node, "p:style/a:fillRef"))

    def line_of(self, shape: Shape) -> Colour | None:
        return self.paint(find(shape.node, "p:spPr/a:ln"), find(shape.node, "p:style/a:lnRef"))

    def is_drawn(self, shape: Shape) -> bool:
        """Whether there is more to see of it than its words."""
        return bool(self.fill_of(shape) or self.line_of(shape))

    def paint(self, properties: Node, style: Node = None) -> Colour | None:
        """The fill in these properties, or else the style's. A gradient gives its first colour."""
        if find(properties, "a:noFill") is not None or (style is not None and style.get("idx") == "0"):
            style = None
        paths = ("a:solidFill/*", "a:gradFill/a:gsLst/a:gs/*", "a:pattFill/a:bgClr/*")
        found = [*(find(properties, path) for path in paths), find(style, "*")]
        return next((self._colour(node) for node in found if node is not None), None)

    def _colour(self, node: Node) -> Colour | None:
        name = node.get("lastClr") or node.get("val", "")
        code = self._named.get(self._aliases.get(name, name), name)
        try:
            red, green, blue = bytes.fromhex({"black": "000000", "white": "FFFFFF"}.get(code, code))
        except ValueError:
            return None

        def share(change: str, otherwise: float) -> float:
            given = find(node, f"a:{change}")
            return otherwise if given is None else fraction(given.get("val"))

        hue, light, strength = colorsys.rgb_to_hls(red / 255, green / 255, blue / 255)
        light = min(1, max(0, light * share("lumMod", 1) + share("lumOff", 0)))
        red, green, blue = (round(255 * level) for level in colorsys.hls_to_rgb(hue, light, strength))
        return red, green, blue, round(255 * min(1, max(0, share("alpha", 1))))


def _freehand(properties: Node) -> list[tuple[float, float]]:
    """A drawn outline, with its curves taken as straight from end to end."""
    path = find(properties, "a:custGeom/a:pathLst/a:path")
    if path is None:
        return []
    wide, high = (int(path.get(side, 0)) or 1 for side in "wh")
    ends = [(step[-1].get("x", ""), step[-1].get("y", "")) for step in path if len(step)]
    corners = [(int(x) / wide - 0.5, int(y) / high - 0.5) for x, y in ends if x.isdecimal() and y.isdecimal()]
    return corners if len(corners) > 1 else []


def fraction(written: str) -> float:
    """
    >>> fraction("25000"), fraction("25%")
    (0.25, 0.25)
    """
    return float(written[:-1]) / 100 if written.endswith("%") else int(written) / 100_000

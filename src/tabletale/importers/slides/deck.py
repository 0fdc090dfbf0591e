"""A PPTX file, slide by slide."""

import re
import unicodedata
from io import BytesIO
from typing import Any, Final

from pptx.exc import PythonPptxError
from pptx.package import Package

from tabletale.assets import has_emoji
from tabletale.engine.sources import Slide, Slides, SourceMap, Spot, Token
from tabletale.importers.files import InputFile, UnusableFileError
from tabletale.importers.maps.names import start_rank
from tabletale.importers.slides.board import Board, drawn_board, guessed_board
from tabletale.importers.slides.buttons import Buttons, is_hidden
from tabletale.importers.slides.painter import Ground, Pictures
from tabletale.importers.slides.shapes import (
    LONGEST_NAME,
    Frame,
    Palette,
    Shape,
    as_name,
    find,
    settle_alternatives,
    shapes_of,
)
from tabletale.importers.slides.text import text_of
from tabletale.importers.slides.walls import walls_of
from tabletale.kit.words import listed

MOST_SLIDES: Final = 200
MOST_SHAPES: Final = 2_000
"""On one slide."""

_LARGEST_SPRITE: Final = 0.2
"""As a share of the slide's width. A larger picture is part of the ground."""
_NO_WALLS: Final = "There are no walls, so everyone can walk anywhere. To make one, write “Wall” on a shape."
_FURNITURE: Final = ("sldNum", "dt", "ftr", "hdr")
# python-pptx checks nothing as it goes, so a damaged part fails in any of these ways.
_DAMAGE: Final = (
    PythonPptxError,
    SyntaxError,
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
)


def read_slides(file: InputFile) -> Slides:
    try:
        # `pptx.Presentation` would turn away a show or a template, which hold slides just the same.
        part: Any = Package.open(BytesIO(file.data)).main_document_part
        return Slides(file.title, _Deck(file, part.presentation).slides())
    except UnusableFileError:
        raise
    except _DAMAGE:
        file.refuse("is damaged. Open it in the program that made it, and save it again as a PPTX.")


class _Deck:
    def __init__(self, file: InputFile, presentation: Any) -> None:
        self._file, self._slides = file, list(presentation.slides)
        if not 0 < len(self._slides) <= MOST_SLIDES:
            file.refuse(f"has {len(self._slides)} slides, and a chapter is made of 1 to {MOST_SLIDES}.")
        self._width = presentation.slide_width or 9_144_000
        self._height = presentation.slide_height or 6_858_000
        self._pictures = Pictures(file)
        for slide in self._slides:
            settle_alternatives(slide.element)
        self._own = [list(shapes_of(slide.shapes, slide.part)) for slide in self._slides]
        sprites = [shape.frame for shapes in self._own for shape in shapes if self._is_sprite(shape)]
        self._guessed = guessed_board(sprites, self._width, self._height)
        self._unnamed: dict[bytes, str] = {}

    def slides(self) -> tuple[Slide, ...]:
        pairs = enumerate(zip(self._slides, self._own, strict=True), start=1)
        slides = tuple(self._slide(number, slide, own) for number, (slide, own) in pairs)
        if bare := [str(one.number) for one in slides if not (one.map.solid or one.map.walls)]:
            which = f"{'slides' if bare[1:] else 'slide'} {listed(bare)}" if len(bare) < len(slides) else ""
            self._file.warn(which, _NO_WALLS)
        return slides

    def _slide(self, number: int, slide: Any, own: list[Shape]) -> Slide:
        place, behind = f"slide {number}", _inherited(slide)
        if len(behind) + len(own) > MOST_SHAPES:
            self._file.refuse(f"has over {MOST_SHAPES:,} shapes on {place}. Save its map as one picture.")
        if any(shape.node.tag.endswith("}graphicFrame") and _holds_more(shape) for shape in own):
            self._file.warn(place, "A chart, a diagram or a table’s words are left out.")
        drawn = drawn_board([*behind, *own], self._width, self._height)
        board, palette = drawn or self._guess(), Palette(slide.slide_layout.slide_master)
        buttons = Buttons(self._slides, number, [*behind, *own])
        starts = [shape for shape in own if self._is_start(shape) and buttons.labels.isdisjoint(shape.lines)]
        own = [shape for shape in own if shape not in starts]
        sprites = [shape for shape in own if self._is_sprite(shape)]
        rest = [shape for shape in own if not self._is_sprite(shape)]
        worded = [
            one
            for one in rest
            if one.lines and one.role not in _FURNITURE and not buttons.labels >= {*one.lines}
        ]
        labelled = [shape for shape in worded if shape.label and palette.is_drawn(shape)]
        heading = _title([shape for shape in worded if shape not in labelled] or labelled)
        captions = sorted(
            (one for one in worded if one not in labelled and one is not heading), key=Shape.reading_order
        )
        labelled = [shape for shape in labelled if shape is not heading and not _is_coordinate(shape)]
        # The box of a caption or a button would be left on the map with no words in it.
        scenery = [
            shape
            for shape in (*behind, *rest)
            if shape.fill is not None or not shape.lines or shape in labelled or _is_place(shape, captions)
        ]
        walls = walls_of(self._file, [*behind, *rest], board, palette, ruled=drawn is not None)
        tokens = [self._token(shape, board.spot(shape.frame), place) for shape in sprites]
        tokens += [
            Token(one.label, at)
            for one in labelled
            if (at := board.spot(one.frame)) and at not in walls.solid
        ]
        plan = SourceMap(
            title=" ".join(heading.lines) if heading else f"Slide {number}",
            width=board.columns,
            height=board.rows,
            picture=self._ground(slide, board, palette, scenery, place),
            solid=frozenset(walls.solid),
            walls=walls.thin,
            tokens=tuple(filter(None, tokens)),
            start=board.spot(starts[0].frame) if starts else None,
        )
        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        lines = (line for shape in captions if not _is_coordinate(shape) for line in shape.lines)
        return Slide(
            number=number,
            map=plan,
            text=tuple(line for line in lines if line not in buttons.labels),
            notes="\n".join(text_of(one._p) for one in notes.paragraphs) if notes else "",
            hidden=is_hidden(slide),
            buttons=buttons.all,
        )

    def _guess(self) -> Board:
        cut = f"Slides with no grid are cut into {self._guessed.columns} by {self._guessed.rows} squares."
        self._file.warn("", f"{cut} To choose the squares yourself, lay a table over the map.")
        return self._guessed

    def _ground(self, slide: Any, board: Board, palette: Palette, scenery: list[Shape], place: str) -> bytes:
        master = slide.slide_layout.slide_master
        ground = Ground(board, self._pictures, palette, place)
        for page in (slide, slide.slide_layout, master):
            if (background := find(page.element, "p:cSld/p:bg")) is not None:
                whole = Frame(self._width / 2, self._height / 2, self._width, self._height)
                ground.background(background, page.part, whole)
                break
        for shape in scenery:
            ground.shape(shape)
        return ground.finished()

    def _is_start(self, shape: Shape) -> bool:
        """A small label or picture that is called so, such as a stand-in for a player's hero."""
        small = shape.role is None and shape.frame.width <= _LARGEST_SPRITE * self._width
        return small and any(map(start_rank, [*shape.names, " ".join(shape.lines)]))

    def _is_sprite(self, shape: Shape) -> bool:
        if shape.fill is None:
            return len(shape.lines) == 1 and not shape.lines[0].isascii() and has_emoji(shape.lines[0])
        return bool(max(shape.frame.width, shape.frame.height) <= _LARGEST_SPRITE * self._width)

    def _token(self, shape: Shape, at: Spot | None, place: str) -> Token | None:
        emoji = shape.lines[0] if shape.fill is None else ""
        picture = b"" if emoji else self._pictures.sprite(shape, place)
        if not (emoji or picture):
            return None
        name = next(filter(None, map(as_name, shape.names)), "")
        name = name or (unicodedata.name(emoji[0], "").capitalize() if emoji else "")
        name = name or self._unnamed.setdefault(picture or emoji.encode(), f"Thing {len(self._unnamed) + 1}")
        return Token(name, at, picture=picture, emoji=emoji)


def _inherited(slide: Any) -> list[Shape]:
    """The master's and the layout's shapes, as far as they show through. Their placeholders never do."""
    shapes: list[Shape] = []
    layout = slide.slide_layout
    for page, behind in ((slide, layout), (layout, layout.slide_master)):
        if page.element.get("showMasterSp") in ("0", "false"):
            break
        shapes[:0] = [shape for shape in shapes_of(behind.shapes, behind.part) if shape.role is None]
    return shapes


def _holds_more(frame: Shape) -> bool:
    """Than an empty table, or one whose squares are only numbered."""
    table = find(frame.node, ".//a:tbl")
    return table is None or any(len((run.text or "").strip()) > 3 for run in table.iterfind(".//{*}t"))


def _title(worded: list[Shape]) -> Shape | None:
    """The title, or else the topmost short line."""
    titles = [shape for shape in worded if shape.role in ("title", "ctrTitle")]
    short = [shape for shape in worded if len(shape.lines) == 1 and len(shape.lines[0]) <= LONGEST_NAME]
    names = [shape for shape in titles or short if not _is_coordinate(shape)]
    return min(names, key=Shape.reading_order, default=None)


def _is_coordinate(shape: Shape) -> bool:
    """A letter or a number along the edge of a grid."""
    return bool(re.fullmatch(r"[A-Z]?\d{0,2}", " ".join(shape.lines)))


def _is_place(shape: Shape, captions: list[Shape]) -> bool:
    """An oval with a sentence in it is still a pond. A rectangle or a bubble is only the words' box."""
    return shape in captions and not re.search("(?i)rect|callout", shape.preset) and shape.role is None

"""Our book as a PDF: pages in reading order, or two to a side of a sheet, to be folded into a booklet."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader, PdfWriter, Transformation

from tabletale.engine.picture_book import PictureBook
from tabletale.engine.widgets import Art
from tabletale.press.runs import PAPER_SIZES, Run
from tabletale.press.typesetter import Typesetter

_POINTS_A_MILLIMETRE = 72 / 25.4


def book_pdf(book: PictureBook, pictures: Mapping[Art, bytes], fold: str = "") -> bytes:
    """`fold` names the paper for a booklet. Either way the pages come in fours, the back cover last."""
    style = {
        "theme": book.theme,
        "name": book.game,
        "credit": "",
        "low-ink": False,
        "smallest": 6,
        "title": book.title,
        "width": 148,
        "height": 210,
    }
    with TemporaryDirectory(prefix="tabletale-") as folder:
        run = Run(template="picture-book", title=book.title, data=book)
        writer = PdfWriter(clone_from=BytesIO(Typesetter(Path(folder), style, pictures.get).set(run, 1)))
    while len(writer.pages) % 4:
        writer.insert_blank_page(index=len(writer.pages) - 1)
    if fold:
        writer = _folded(PdfReader(BytesIO(_bytes(writer))), fold)
    writer.add_metadata({"/Title": book.title})
    return _bytes(writer)


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, for sheets that are turned on their short edge.

    >>> booklet_order(8)
    [(7, 0), (1, 6), (5, 2), (3, 4)]
    """
    return [(side, pages - 1 - side) if side % 2 else (pages - 1 - side, side) for side in range(pages // 2)]


def _folded(book: PdfReader, paper: str) -> PdfWriter:
    height, width = (side * _POINTS_A_MILLIMETRE for side in PAPER_SIZES[paper])
    page = book.pages[0].mediabox
    scale = min(width / 2 / page.width, height / page.height)
    writer = PdfWriter()
    for pair in booklet_order(len(book.pages)):
        side = writer.add_blank_page(width, height)
        for number, x in zip(pair, (width / 2 - page.width * scale, width / 2), strict=True):
            placed = Transformation().scale(scale).translate(x, (height - page.height * scale) / 2)
            side.merge_transformed_page(book.pages[number], placed)
        side.compress_content_streams()
    return writer


def _bytes(writer: PdfWriter) -> bytes:
    file = BytesIO()
    writer.write(file)
    return file.getvalue()

"""Runs of pages joined into one PDF, with its contents."""

from io import BytesIO
from typing import Final, cast

from msgspec import Struct
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject

from tabletale.press.runs import Run
from tabletale.press.typesetter import Typesetter

_DEEPEST_PICTURE: Final = 5
"""Two objects of a PDF merge only once all that they refer to has, which takes a pass for each level."""


class Section(Struct):
    """A line of the contents."""

    title: str
    first: int
    last: int
    both_sides: bool


class PdfAssembler:
    """Gathers the runs, and counts their pages."""

    def __init__(self, typesetter: Typesetter, first_page: int) -> None:
        self.typesetter = typesetter
        self.contents: list[Section] = []
        self._next = first_page
        self._writer = PdfWriter()

    def add(self, run: Run) -> None:
        last = self.contents[-1] if self.contents else None
        if run.fresh_sheet and self._next % 2 == 0:
            self._append(Run(template="notes", title="Notes"))
        first = self._next
        self._append(run)
        if last and (last.title, last.both_sides) == (run.title, run.both_sides):
            last.last = self._next - 1
        else:
            self.contents.append(Section(run.title, first, self._next - 1, run.both_sides))

    def add_cover(self, run: Run) -> None:
        self._writer.merge(0, BytesIO(self.typesetter.set(run, 1)), pages=(0, 1), import_outline=False)

    def _append(self, run: Run) -> None:
        pages = PdfReader(BytesIO(self.typesetter.set(run, self._next)))
        self._writer.append(pages, import_outline=False)
        self._next += len(pages.pages)

    def finish(self, title: str) -> bytes:
        writer = self._writer
        _join_links(writer)
        for section in self.contents:
            writer.add_outline_item(title=section.title, page_number=section.first - 1)
        writer.add_metadata({"/Title": title, "/Creator": "Tabletale"})
        # A viewer that shrinks pages to fit would spoil the scale of cards and maps.
        writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
        # Each run brought its own copy of the drawings and pictures that it shares with others.
        for _ in range(_DEEPEST_PICTURE):
            writer.compress_identical_objects()
        file = BytesIO()
        writer.write(file)
        return file.getvalue()


def _join_links(writer: PdfWriter) -> None:
    """A book's links are set as addresses, "page:NAME", and each of its pages as a place of that name."""
    places = writer.named_destinations
    for page in writer.pages:
        for annotation in page.annotations or ():
            link = cast(DictionaryObject, annotation.get_object())
            name = link.pop("/A").get_object()["/URI"].removeprefix("page:")
            link[NameObject("/Dest")] = places[name].dest_array

"""A document as one PDF: first all that is printed on both sides of the paper, and then the rest."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from tabletale.assets import ATTRIBUTION
from tabletale.kit.words import listed
from tabletale.press.assembly import PdfAssembler, Section
from tabletale.press.books import book_runs
from tabletale.press.cards import card_runs
from tabletale.press.cutouts import figure_runs, map_runs
from tabletale.press.document import Document
from tabletale.press.runs import PAPER_SIZES, PARTS, Part, PrintError, Run, Size
from tabletale.press.typesetter import Typesetter

SMALLEST_TEXT: Final = 6
"""In points. Text on a card, a standee or a token shrinks to this, and no further."""

_GUIDES_LISTED: Final = 10
"""Any more share one line of the contents, which have only the cover to fit on."""


class Printed(Struct):
    pdf: bytes
    pages: int
    contents: list[Section]

    @property
    def advice(self) -> str:
        """What to tell the printer. The two-sided pages all come first."""
        last = max((section.last for section in self.contents if section.both_sides), default=0)
        if last == 0:
            return "Print it at actual size, on one side of the paper."
        if last == self.pages:
            return "Print it at actual size, on both sides, turning on the long edge."
        rest = f"page {self.pages}" if last + 1 == self.pages else f"pages {last + 1} to {self.pages}"
        return (
            f"Print it at actual size: up to page {last} on both sides, turning on the long edge, "
            f"and {rest} on one side."
        )


def print_document(
    document: Document,
    paper: str = "a4",
    *,
    parts: Collection[Part] = PARTS,
    low_ink: bool = False,
    advance: Callable[[int, int], None] = lambda done, of: None,
) -> Printed:
    """It has a cover when it has the rules and something else."""
    size = PAPER_SIZES[paper]
    runs = list(_runs(document, size, parts))
    if not runs:
        wanted = "nothing" if len(parts) == len(PARTS) else f"no {listed(list(parts), 'or')}"
        raise PrintError(f"“{document.title}” has {wanted} to print.")
    covered = runs[0].template == "rules" and len(runs) > 1
    style = {
        "name": document.name,
        "title": document.title,
        "theme": document.theme,
        "credit": ATTRIBUTION,
        "low-ink": low_ink,
        "smallest": SMALLEST_TEXT,
        **size._asdict(),
    }
    with TemporaryDirectory(prefix="tabletale-") as folder:
        assembler = PdfAssembler(Typesetter(Path(folder), style, document.picture), first_page=1 + covered)
        done, total = 0, sum(run.weight for run in runs) + 1
        for run in runs:
            advance(done, total)
            assembler.add(run)
            done += run.weight
        if overflowing := assembler.typesetter.overflowing:
            advice = f"has more text than fits, even at {SMALLEST_TEXT} points. Shorten it."
            raise PrintError(*(f"{where} {advice}" for where in overflowing))
        if covered:
            assembler.add_cover(_cover(document, assembler.contents))
    pdf = assembler.finish(document.title)
    advance(total, total)
    return Printed(pdf, assembler.contents[-1].last, assembler.contents)


def _runs(document: Document, size: Size, parts: Collection[Part]) -> Iterator[Run]:
    paper = document.paper
    if "rules" in parts and paper.rules:
        tree = SyntaxTreeNode(MarkdownIt("js-default").disable("image").parse(paper.rules))
        yield Run(template="rules", title="How to play", data=[_prose(node) for node in tree.children])
    if "books" in parts:
        for number, book in enumerate(book for book in paper.books if book.pages):
            yield from book_runs(book, number)
    if "guides" in parts:
        for guide in paper.guides:
            title = guide.title if len(paper.guides) <= _GUIDES_LISTED else "Guides"
            yield Run(template="guide", title=title, data=guide)
    if "cards" in parts:
        yield from card_runs(paper.decks, size)
    if "maps" in parts:
        yield from map_runs(paper.maps, size)
    standees, tokens = paper.standees * ("standees" in parts), paper.tokens * ("tokens" in parts)
    yield from figure_runs(standees, tokens, size)
    if "sheets" in parts and (count := sum(sheet.count for sheet in paper.sheets)):
        yield Run(
            template="sheet", title="Sheets to write on", data=paper.sheets, both_sides=False, weight=count
        )


def _prose(node: SyntaxTreeNode) -> dict[str, Any]:
    return {
        "kind": node.type,
        "tag": node.tag,
        "text": "" if node.children else node.content,
        "children": [_prose(child) for child in node.children],
    }


def _cover(document: Document, contents: list[Section]) -> Run:
    box = document.game.box if document.game else None
    data = {
        "art": f"box:{box.id}/cover" if box else "",
        "players": [box.fewest_players, box.most_players] if box else None,
        "designer": box.designer if box else "",
        "blurb": document.blurb,
        "contents": contents,
    }
    return Run(template="cover", title=document.title, data=data)

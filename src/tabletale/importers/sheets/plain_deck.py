"""Sheets that are for no game, as a plain deck."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Final, NamedTuple

from PIL import ImageColor

from tabletale.assets import has_emoji
from tabletale.engine.sources import ImportedPack, Remark, SheetRow, Workbook, Worksheet
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import counts, headings, numbers
from tabletale.importers.sheets.art import PictureCollector
from tabletale.packs.deck import PlainCard
from tabletale.packs.markup import with_line_breaks
from tabletale.packs.pictures import is_picture

_BACK: Final = re.compile(r"(card-)?(back|reverse|ruckseite|verso|dorso|reverso)(-(art|image|picture|text))?")
_LONGEST_NAME: Final = 40


class _Roles(NamedTuple):
    """The heading of each column that has a place of its own on the card."""

    name: str | None
    text: str | None
    art: str | None
    quantity: str | None
    colour: str | None
    back_art: str | None
    back_text: str | None


def draft(file: InputFile, book: Workbook) -> ImportedPack:
    collector, remarks = PictureCollector(file), list[Remark]()
    documents = {"cards.yaml": document(book.sheets, collector, remarks)}
    return ImportedPack(
        name=book.title,
        art=collector.cover,
        documents=documents,
        pictures=collector.pictures,
        remarks=remarks,
    )


def document(
    sheets: Iterable[Worksheet], collector: PictureCollector, remarks: list[Remark]
) -> dict[str, Any]:
    decks = {}
    for sheet in sheets:
        roles = _roles(sheet)
        rows = zip(sheet.rows, counts.quantities(sheet, roles.quantity, remarks), strict=True)
        decks[sheet.name or "Cards"] = [
            _card(sheet, row, copies, roles, collector, remarks) for row, copies in rows
        ]
    return {"decks": decks}


def _roles(sheet: Worksheet) -> _Roles:
    quantity, name = counts.count_column(sheet), headings.find(sheet, "name")
    spare = [heading for heading in sheet.columns if heading not in (quantity, name)]

    def take(candidates: Iterable[str | None]) -> str | None:
        if found := next((heading for heading in candidates if heading in spare), None):
            spare.remove(found)
        return found

    pictured = [
        one for one in spare if headings.mostly(sheet, one, lambda cell: is_picture(cell) or has_emoji(cell))
    ]
    backs = [heading for heading in spare if _BACK.fullmatch(headings.key_of(heading))]
    back_art, back_text = take(one for one in backs if one in pictured), take(backs)
    art = take(
        [headings.find(sheet, "art"), *(one for one in pictured if headings.mostly(sheet, one, is_picture))]
    )
    colour = take(one for one in spare if headings.mostly(sheet, one, _is_colour))
    described = headings.find(sheet, "text")
    is_flavour = described is None or described.lower().startswith("flavo")
    text = take([headings.rules_text(sheet) if is_flavour else None, described])
    if name is None:
        brief = [one for one in spare if headings.mostly(sheet, one, lambda cell: len(cell) <= _LONGEST_NAME)]
        # A question and its answer: the first column of words is what the card is about, however long.
        first = headings.name_among(sheet, spare)
        if first and first not in brief and text is None:
            text = take([first])
        else:
            readable = [one for one in brief if not headings.mostly(sheet, one, _is_unreadable)]
            name = take([headings.name_among(sheet, brief), *readable])
    return _Roles(name, text, art, quantity, colour, back_art, back_text)


def _card(
    sheet: Worksheet,
    row: SheetRow,
    copies: int,
    roles: _Roles,
    collector: PictureCollector,
    remarks: list[Remark],
) -> PlainCard:
    details = {heading: row.printed.get(heading, cell) for heading, cell in row.cells.items() if cell}
    for heading, cell in row.cells.items():
        if numbers.is_in_doubt(cell) and heading not in row.numbers:
            either = f"{cell.replace(',', '')} or {cell.replace(',', '.')}"
            remarks.append(sheet.remark(row, heading, f"“{cell}” could be {either}, so it stays as typed."))
    if roles.name and roles.name not in details:
        remarks.append(sheet.remark(row, roles.name, "This is blank, so the card has no name."))

    def words(heading: str | None) -> str:
        return with_line_breaks(details.pop(heading or "", ""))

    def picture(heading: str | None) -> str:
        """A cell that gives none stays among the details."""
        art, fault = collector.art(row.cells[heading]) if heading else ("", "")
        if fault:
            remarks.append(sheet.remark(row, heading, fault))
        else:
            words(heading)
        return art

    colour = _as_colour(row.cells[roles.colour]) if roles.colour else ""
    words(roles.colour if colour else None)
    words(roles.quantity)
    return PlainCard(
        name="" if _is_colour(details.get(roles.name or "", "")) else words(roles.name),
        art=picture(roles.art),
        text=words(roles.text),
        quantity=copies,
        colour=colour,
        back_art=picture(roles.back_art),
        back_text=words(roles.back_text),
        details={
            heading: cell.replace("\\", "/") if is_picture(cell) else with_line_breaks(cell)
            for heading, cell in details.items()
        },
    )


def _is_colour(cell: str) -> bool:
    """Six digits alone, or "#123", are more likely a number."""
    return headings.is_colour_code(cell) and not re.fullmatch(r"\d+|#\d{1,5}", cell)


def _is_unreadable(cell: str) -> bool:
    return headings.is_code(cell) and not cell.isdecimal()


def _as_colour(cell: str) -> str:
    """As "#rrggbb", or nothing."""
    with suppress(ValueError):
        written = re.sub("(?i)^(0x|#)?(?=[0-9a-f]+$)", "#", cell)
        return "#" + bytes(ImageColor.getrgb(written)[:3]).hex()
    return ""

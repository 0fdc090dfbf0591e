"""Sheets that fit no game, as a plain deck."""

from collections.abc import Iterable
from typing import Any

from tabletale.engine.sources import ImportedPack, Remark, Workbook, Worksheet
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import headings, numbers
from tabletale.importers.sheets.art import PictureCollector
from tabletale.packs.deck import PlainCard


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
    return {"decks": {sheet.name or "Cards": _cards(sheet, collector, remarks) for sheet in sheets}}


def _cards(sheet: Worksheet, collector: PictureCollector, remarks: list[Remark]) -> list[PlainCard]:
    text, art, quantity = (headings.find(sheet, role) for role in ("text", "art", "quantity"))
    name = headings.name_among(sheet, sheet.columns)
    name = name or next((heading for heading in sheet.columns if heading not in (text, art, quantity)), None)
    cards = []
    for row, copies in zip(sheet.rows, headings.quantities(sheet, remarks), strict=True):
        picture, fault = collector.art(row.cells[art]) if art else ("", "")
        if fault:
            remarks.append(sheet.remark(row, art, fault))
        if name and not row.cells[name]:
            remarks.append(sheet.remark(row, name, "This is blank, so the card has no name."))
        for heading, cell in row.cells.items():
            if numbers.is_in_doubt(cell):
                either = f"{cell.replace(',', '')} or {cell.replace(',', '.')}"
                remarks.append(
                    sheet.remark(row, heading, f"“{cell}” could be {either}, so it stays as typed.")
                )
        taken = (name, text, quantity, None if fault else art)
        cards.append(
            PlainCard(
                name=row.cells[name] if name else "",
                art=picture,
                text=row.cells[text] if text else "",
                quantity=copies,
                details={
                    heading: cell for heading, cell in row.cells.items() if cell and heading not in taken
                },
            )
        )
    return cards

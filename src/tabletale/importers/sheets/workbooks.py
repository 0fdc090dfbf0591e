"""XLSX and ODS. Calamine gives the cells' values, and `prescan` how they are shown."""

import io
from datetime import date, time
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tabletale.engine.sources import Workbook, Worksheet
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import grid, prescan
from tabletale.importers.sheets.number_formats import general, show_date, show_number
from tabletale.importers.sheets.prescan import Cell, SheetScan
from tabletale.importers.sheets.tabs import card_tabs
from tabletale.packs.text import normalise

_NO_CARDS = (
    "This looks like notes, statistics or a log, so it is left out. If it is cards, end its name in “cards”."
)


def read(file: InputFile) -> Workbook:
    scans = prescan.scan(file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        chosen = file.choose([tab.name for tab in tabs], "sheet")
        tabs = tabs if chosen is None else [tabs[chosen]]
        values = [
            book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(skip_empty_area=False)
            for tab in tabs
        ]
    except BaseException as error:
        # A panic in calamine's Rust is not even an `Exception`.
        if not isinstance(error, CalamineError | OverflowError) and type(error).__name__ != "PanicException":
            raise
        file.refuse(prescan.DAMAGED)
    # What is odd about a tab is worth telling only if it turns out to be cards.
    apart = {tab.name: InputFile(file.path, b"") for tab in tabs}
    sheets = []
    for tab, rows in zip(tabs, values, strict=True):
        if sheet := _sheet(apart[tab.name], tab.name, rows, scans[tab.name]):
            sheets.append(sheet)
            if tab.visible != SheetVisibleEnum.Visible:
                apart[tab.name].warn(sheet.place, "This sheet is hidden, but is imported like the others.")
        elif any(cell != "" for row in rows for cell in row):
            file.warn(f"sheet {tab.name}", "This sheet has no rows under its headings, so it is left out.")
    if not sheets:
        file.refuse("has no sheet with headings and rows under them.")
    cards = card_tabs(sheets, scans)
    for sheet in sheets:
        if sheet in cards:
            file.remarks.extend(apart[sheet.name].remarks)
        else:
            file.warn(sheet.place, _NO_CARDS)
    return grid.workbook(file, cards)


def _sheet(file: InputFile, name: str, values: list[list[Any]], scan: SheetScan) -> Worksheet | None:
    for column, row, message in scan.unreadable:
        file.warn(f"cell {name}!{grid.letters(column)}{row + 1}", message, row + 1)
    texts = [
        [_shown(value, (x, y), scan) if value != "" else "" for x, value in enumerate(row)]
        for y, row in enumerate(values)
    ]
    merged: dict[Cell, Cell] = {}
    room = grid.MOST_CELLS
    for x, top, bottom in scan.merged:
        # A cell that is merged downward is seen in each of its rows.
        for y in range(top + 1, min(bottom + 1, top + room, len(texts))):
            room -= 1
            if 0 <= x < len(texts[y]) and any(texts[y]):
                texts[y][x], merged[x, y] = texts[top][x], (x, top)
    sheet = grid.sheet(file, name, enumerate(texts, 1))
    if sheet and (scan.formats or scan.shown or scan.emphasised):
        columns = {grid.letters(x): x for x in range(len(texts[0]))}
        for card in sheet.rows:
            for heading, letters in sheet.columns.items():
                x, y = merged.get(cell := (columns[letters], card.number - 1), cell)
                if type(value := values[y][x]) in (int, float) and general(value) != card.cells[heading]:
                    card.numbers[heading] = general(value)
                elif (x, y) in scan.emphasised:
                    card.printed[heading] = normalise(scan.emphasised[x, y])
    return sheet


def _shown(value: Any, cell: Cell, scan: SheetScan) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    code = scan.formats.get(cell)
    if isinstance(value, str) or cell in scan.shown:
        return normalise(scan.shown.get(cell, value))
    if isinstance(value, int | float):
        return show_number(value, code) if code else general(value)
    return show_date(value, code) if code and isinstance(value, date | time) else str(value)

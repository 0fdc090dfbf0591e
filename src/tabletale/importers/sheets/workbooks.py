"""XLSX and ODS. `prescan` goes through a workbook first, for what calamine would choke on or pass over."""

import io
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tabletale.engine.sources import Workbook
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import grid, prescan
from tabletale.packs.text import normalise


def read(file: InputFile) -> Workbook:
    found = prescan.scan(file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data))
        tabs = [tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet]
        chosen = file.choose([tab.name for tab in tabs], "sheet")
        tabs = tabs if chosen is None else [tabs[chosen]]
        grids = [
            _lines(book.get_sheet_by_name(tab.name, load_merged_cells=False), found[tab.name]) for tab in tabs
        ]
    except BaseException as error:
        # A panic in calamine's Rust is not even an `Exception`.
        if not isinstance(error, CalamineError | OverflowError) and type(error).__name__ != "PanicException":
            raise
        file.refuse(prescan.DAMAGED)
    sheets = []
    for tab, lines in zip(tabs, grids, strict=True):
        for column, row, message in found[tab.name].unreadable:
            file.warn(f"cell {tab.name}!{grid.letters(column)}{row + 1}", message, row + 1)
        if sheet := grid.sheet(file, tab.name, lines):
            sheets.append(sheet)
            if tab.visible != SheetVisibleEnum.Visible:
                file.warn(f"sheet {tab.name}", "This sheet is hidden, but is imported like the others.")
        elif any(any(cells) for _, cells in lines):
            file.warn(f"sheet {tab.name}", "This sheet has no rows under its headings, so it is left out.")
    if not sheets:
        file.refuse("has no sheet with headings and rows under them.")
    return Workbook(file.title, tuple(sheets))


def _lines(sheet: CalamineSheet, found: prescan.SheetScan) -> list[grid.Line]:
    rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    room = grid.MOST_CELLS
    for left, top, bottom in found.merged:
        # A cell that is merged downward is seen in each of its rows.
        for row in rows[top + 1 : min(bottom + 1, top + room)]:
            room -= 1
            if 0 <= left < len(row) and any(row):
                row[left] = rows[top][left]
    return list(enumerate(rows, 1))


def _text(value: Any) -> str:
    """As the spreadsheet shows it, without its formatting.

    >>> _text(3.0), _text(0.1 + 0.2), _text(True)
    ('3', '0.3', 'TRUE')
    """
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else normalise(str(value))

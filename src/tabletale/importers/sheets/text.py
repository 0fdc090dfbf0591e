"""CSV and TSV, as spreadsheets in any country save them and as people type them."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import Final

from tabletale.engine.sources import Workbook
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import grid, numbers

FORMULA: Final = re.compile(r"'*[=+\-@\t\r]")
"""A cell that starts so is written with an apostrophe before it, which reading takes off again."""

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_ROWS = 60


def separator(text: str) -> str | None:
    """The one that makes the evenest table of the text, if any makes a table at all."""
    if declared := _DECLARED.match(text):
        return declared[1] if declared[1] != '"' else None
    scores = {}
    for candidate in _SEPARATORS:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            reader = csv.reader(io.StringIO(text[:200_000]), delimiter=candidate, skipinitialspace=True)
            for row in islice((row for row in reader if "".join(row).strip()), _SAMPLE_ROWS):
                rows.append([cell.strip() for cell in row])
        if not rows:
            continue
        top = grid.heading_row(rows[:20])
        known = grid.known_headings(rows[top])
        widths = Counter(map(len, rows[top:]))
        even = widths[len(rows[top])] / widths.total()
        if known or (len(rows[top]) > 1 and even > 0.6 and not _is_prose(rows[top])):
            scores[candidate] = (len(rows[top]) > 1, known, even, len(rows[top]))
    return max(scores, key=scores.__getitem__, default=None)


def _is_prose(headings: list[str]) -> bool:
    """Sentences, or the `name: value` lines of a settings file, that happen to have commas in them."""
    return all(len(heading.split()) > 3 for heading in headings) or any(
        len(heading) > 60 or re.search(r"\w{4}[.!]$|^\w+: ", heading) for heading in headings
    )


def read(file: InputFile) -> Workbook:
    text = file.plain_text()
    between = separator(text) or ","
    declared = _DECLARED.match(text)
    lines = _lines(file, text[declared.end() if declared else 0 :], between)
    sheet = grid.sheet(file, "", lines)
    if sheet is None:
        file.refuse("has headings but no rows under them. It may be cut off.")
    # A spreadsheet gives every row all of its separators, and nearly always a line end too.
    widths = {len(cells) for number, cells in lines[:-1] if number >= sheet.rows[0].number - 1 and any(cells)}
    if not text.endswith("\n") and len(widths) == 1 and len(lines[-1][1]) < min(widths) and any(lines[-1][1]):
        file.refuse(
            f"is cut off in the middle of row {lines[-1][0]}. If that row is whole, end it with Enter."
        )
    numbers.respell(sheet)
    return grid.workbook(file, [sheet])


def _lines(file: InputFile, text: str, between: str) -> list[grid.Line]:
    try:
        return _split(text, between)
    except csv.Error as error:
        with suppress(csv.Error):
            # People who line their columns up leave spaces after a closing quotation mark.
            return _split(re.sub(rf'(?m)" ++(?={re.escape(between)}|$)', '"', text), between)
        file.refuse(str(error))


def _split(text: str, between: str) -> list[grid.Line]:
    reader = csv.reader(io.StringIO(text), delimiter=between, skipinitialspace=True, strict=True)
    lines: list[grid.Line] = []
    number = cells = 0
    try:
        for number, row in enumerate(reader, 1):
            if "".join(row).strip():
                lines.append((number, [c[1:] if c[:1] == "'" and FORMULA.match(c) else c for c in row]))
                cells += len(row)
            if len(lines) > grid.MOST_ROWS or cells > grid.MOST_CELLS:
                break  # `grid` refuses it.
    except csv.Error as error:
        where = f"row {number + 1}"
        if "expected after" in str(error):
            advice = 'Put the whole cell in quotation marks, and double those inside it: "say ""no""".'
            raise csv.Error(f"has a stray quotation mark in {where}. {advice}") from None
        raise csv.Error(f"is cut off, or a quotation mark that opens in {where} is never closed.") from None
    return lines

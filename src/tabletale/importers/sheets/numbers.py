"""Numbers as spreadsheets and people spell them."""

import re
import unicodedata

from tabletale.engine.sources import Worksheet

_DECIMAL_COMMA = re.compile(r"[-+−]?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d+")
_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")
_GROUPED = re.compile(r"[-+−]?[1-9]\d{0,2}(?:([, '’]|\.)\d{3})(?:\1\d{3})*")
_EXPONENT = re.compile(r"-?\d(?:\.\d{1,17})?E[-+]\d\d")


def whole(cell: str) -> str:
    """A cell that should hold a whole number, in plain digits if there is no doubt which it is.

    >>> whole("3.0"), whole("1,200"), whole("12 000"), whole("２"), whole("2.000")
    ('3', '1200', '12000', '2', '2.000')
    """
    cell = re.sub(r"[.,]00?$", "", unicodedata.normalize("NFKC", cell))
    grouped = _GROUPED.fullmatch(cell) and not re.fullmatch(r".?\d+[.,]000", cell)
    return re.sub(r"[., '’]", "", cell) if grouped else cell


def is_in_doubt(cell: str) -> bool:
    """1,500 may have a decimal comma, or one for thousands."""
    return bool(_THOUSANDS.fullmatch(cell))


def respell(sheet: Worksheet) -> None:
    """1,5 and 1.5E+00 become 1.5. So does 1,500, but only if another cell of its column settles it."""
    for heading in sheet.columns:
        commas = [row for row in sheet.rows if _DECIMAL_COMMA.fullmatch(row.cells[heading])]
        for row in () if all(is_in_doubt(row.cells[heading]) for row in commas) else commas:
            row.printed[heading] = row.cells[heading]
            row.cells[heading] = row.cells[heading].replace(".", "").replace(",", ".")
        for row in sheet.rows:
            if _EXPONENT.fullmatch(row.cells[heading]):
                row.cells[heading] = f"{float(row.cells[heading]):.15g}"

"""Finds the table in a grid of cells: its headings, below any title, and every row that is not empty."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

from tabletale.engine.sources import SheetRow, Workbook, Worksheet
from tabletale.importers.files import InputFile
from tabletale.importers.sheets.counts import is_count_heading
from tabletale.importers.sheets.headings import common_role
from tabletale.kit.words import slug
from tabletale.packs.problems import quote

MOST_ROWS: Final = 50_000
MOST_CELLS: Final = 2_000_000
"""In a file, counting the empty ones between those that are filled."""

Line: TypeAlias = tuple[int, Sequence[str]]
"""A row's number and its cells."""

_TITLE_ROWS = 20
_LONGEST_TITLE = 80
_NO_TITLE = re.compile(
    r"(?i)^(\W*|table \d+|((exported|generated|created|made|printed) (by|on|from|with)|by) .*)$"
    r"|^(last updated|version \d|notes?:)|\w{4}\.$|\n"
)
_NUMBER = re.compile(r"[-+−]?[\d.,]+")
_TOTAL = re.compile("(grand-|sub-?)?totals?(-cards)?|sum|summe|gesamt|totale|totaal|suma|итого|合计|合計")
_RULE = re.compile(r":?-{2,}:?")
_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufeff]")


def workbook(file: InputFile, sheets: Sequence[Worksheet]) -> Workbook:
    """The first sheet's title names it, unless the others have titles of their own."""
    shared = all(sheet.title in ("", sheets[0].title) for sheet in sheets)
    return Workbook((shared and sheets[0].title) or file.title, tuple(sheets))


def letters(column: int) -> str:
    """
    >>> letters(0), letters(26)
    ('A', 'AA')
    """
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def sheet(file: InputFile, name: str, lines: Iterable[Line]) -> Worksheet | None:
    """None if it has no rows under its headings."""
    tidied = ((number, [_INVISIBLE.sub("", cell).strip() for cell in cells]) for number, cells in lines)
    filled: list[Line] = [(number, cells) for number, cells in tidied if not _is_empty(cells)]
    if (
        len(filled) > MOST_ROWS
        or len(filled) * max((len(cells) for _, cells in filled), default=0) > MOST_CELLS
    ):
        file.refuse(f"has over {MOST_ROWS:,} rows or {MOST_CELLS:,} cells. Split it up.")
    if len(filled) < 2:
        return None
    top = heading_row([cells for _, cells in filled[:_TITLE_ROWS]])
    (top_number, written), body = filled[top], filled[top + 1 :]

    def warn(number: int, message: str) -> None:
        file.warn(f"row {number} of {name}" if name else f"row {number}", message, number)

    title = next((" ".join(cells).strip() for _, cells in filled[:top] if _is_title(cells)), "")
    for number, cells in filled[:top]:
        if (above := " ".join(filter(None, cells))) != title:
            warn(number, f"{quote(above)} is above the headings, so it is left out.")
    if any(map(_NUMBER.fullmatch, written)) and not known_headings(written):
        warn(
            top_number, "This row is taken for the headings. If it is a card, put a row of headings above it."
        )
    used = sorted({column for _, cells in filled[top:] for column, cell in enumerate(cells) if cell})
    headings: dict[str, int] = {}
    taken = set()
    for column in used:
        heading = " ".join(_cell(written, column).split())
        if not heading or heading.casefold() in taken:
            fault = f"repeats the heading {quote(heading)}" if heading else "has no heading"
            heading = f"{heading or 'Column'} {letters(column)}"
            first = top_number if _cell(written, column) else next(n for n, row in body if _cell(row, column))
            advice = " Put quotation marks round a cell that has a separator in it." * (
                column >= len(written)
            )
            warn(first, f"Column {letters(column)} {fault}, so it is kept as {quote(heading)}.{advice}")
        headings[heading] = column
        taken.add(heading.casefold())
    rows, lone = [], _lone(body)
    for number, cells in body:
        if cells == written:
            warn(number, "This row repeats the headings, so it is no card.")
            continue
        if _is_total(cells):
            warn(number, "This row looks like a total, so it is no card.")
            continue
        if number == body[0][0] and _gives_units(cells, [row for _, row in body[1:_TITLE_ROWS]], used[0]):
            warn(number, "This row looks like more of the headings, so it is no card.")
            continue
        if number in lone:
            warn(number, "This row has only one cell, like a subheading, but is kept as a card.")
        rows.append(SheetRow(number, {heading: _cell(cells, column) for heading, column in headings.items()}))
    columns = {heading: letters(column) for heading, column in headings.items()}
    return Worksheet(name, columns, tuple(rows), title=title.lstrip("# ")) if rows else None


def heading_row(rows: Sequence[Sequence[str]]) -> int:
    """A title is narrower than the table under it, and does not have the headings that most tables do."""
    widths = [sum(map(bool, row)) for row in rows]
    wide = next(place for place, width in enumerate(widths) if width * 2 > max(widths))
    roles = [known_headings(row) for row in rows[: max(wide + 1, len(rows) - 1)]]
    likely = [place for place, known in enumerate(roles) if known and widths[place] >= min(2, max(widths))]
    if not likely:
        return wide
    # A lone known word further down is more likely a card that happens to be called that.
    first = next(
        (place for place in likely if roles[place] > 1 or widths[place] * 2 > max(widths)), likely[0]
    )
    return first if first <= wide or roles[first] > 1 or widths[first] > widths[wide] else wide


def known_headings(cells: Sequence[str]) -> int:
    return len({common_role(cell) for cell in cells} - {None}) + any(map(is_count_heading, cells))


def _is_title(cells: Sequence[str]) -> bool:
    """A few words alone on their row, which are neither a sentence nor a program's stamp."""
    text, *more = filter(None, cells)
    return not more and len(text) <= _LONGEST_TITLE and not _NO_TITLE.search(text)


def _is_total(cells: Sequence[str]) -> bool:
    first, *rest = filter(None, cells)
    return bool(_TOTAL.fullmatch(slug(first))) and all(re.fullmatch(r"\W*\d[\d\W]*", cell) for cell in rest)


def _gives_units(cells: Sequence[str], below: Sequence[Sequence[str]], name: int) -> bool:
    """It has no name where the others have, and only words where they have numbers."""
    over = [(cell, [_cell(row, column) or "0" for row in below]) for column, cell in enumerate(cells) if cell]
    unnamed = not _cell(cells, name) and bool(below) and all(_cell(row, name) for row in below)
    return unnamed and all(
        not re.search(r"\d", cell) and all(re.match(r"\W?\d", one) for one in others) for cell, others in over
    )


def _is_empty(cells: Sequence[str]) -> bool:
    """Or only ruled, as under the headings of a Markdown table."""
    return all(not cell or _RULE.fullmatch(cell) for cell in cells)


def _lone(body: Sequence[Line]) -> set[int]:
    """The rows with one cell, in a table whose other rows all have several."""
    widths = {number: sum(map(bool, cells)) for number, cells in body}
    usual = min((width for width in widths.values() if width > 1), default=0)
    return {number for number, width in widths.items() if width == 1 and usual > 2}


def _cell(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""

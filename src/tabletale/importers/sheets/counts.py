"""The column that says how many there are of each card."""

import re
import unicodedata
from typing import Final

from tabletale.engine.sources import Remark, SheetRow, Worksheet
from tabletale.importers.sheets import headings
from tabletale.packs.deck import MOST_COPIES
from tabletale.packs.problems import quote

_COUNTS: Final = headings.keys_of(
    """quantity quantities qty qnty qnt quant copies count cnt duplication duplicates multiples many
    anzahl anz kartenanzahl menge stück stückzahl stk exemplare kopien quantité qté exemplaires cantidad
    cant copias unidades ejemplares quantidade qtd qtde quantità qtà copie aantal antal antall määrä
    lukumäärä kpl ilość sztuk počet darab darabszám mennyiség cantitate adet jumlah количество кол
    кількість ποσότητα כמות الكمية عدد 数量 數量 张数 張數 份数 枚数 個数 수량 매수 개수"""
)
_MAYBE_COUNTS: Final = headings.keys_of(
    "number num no nr nb n x amount amt copy frequency freq repeat times nombre número liczba"
)
"""Each is as often a card's serial number, or the value that it shows."""
_CARDS: Final = headings.keys_of("cards karten cartes cartas kaarten kart карт deck mazo print")
_FILLERS: Final = _CARDS | headings.keys_of("card carte how of in per to the each total de di der im en во")
_LARGEST_USUAL: Final = 30


def is_count_heading(heading: str) -> bool:
    """
    >>> [is_count_heading(one) for one in ("Card Count", "# in deck", "Кол-во", "Player count", "Card no.")]
    [True, True, True, False, False]
    """
    words = set(headings.key_of(heading).split("-"))
    plain = words & _COUNTS or (words & _MAYBE_COUNTS and words & _CARDS)
    return bool(plain) and words <= _COUNTS | _MAYBE_COUNTS | _FILLERS


def count_column(sheet: Worksheet) -> str | None:
    sure = [heading for heading in sheet.columns if is_count_heading(heading)]
    sure.sort(
        key=lambda heading: (not headings.mostly(sheet, heading, _as_count), "total" in heading.lower())
    )
    doubtful = (heading for heading in sheet.columns if headings.key_of(heading) in _MAYBE_COUNTS)
    return sure[0] if sure else next((heading for heading in doubtful if _holds_counts(sheet, heading)), None)


def quantities(sheet: Worksheet, heading: str | None, remarks: list[Remark]) -> list[int]:
    """For each row. A blank is 1."""

    def quantity(row: SheetRow) -> int:
        written = row.value(heading) if heading else ""
        if (digits := _as_count(written)) and int(digits) <= MOST_COPIES:
            return int(digits)
        if written:
            message = f"A quantity is a whole number up to {MOST_COPIES}, so {quote(written)} counts as 1."
            remarks.append(sheet.remark(row, heading, message))
        return 1

    return [quantity(row) for row in sheet.rows]


def _as_count(cell: str) -> str:
    """Its digits, or nothing."""
    plain = unicodedata.normalize("NFKC", cell).lower()
    whole = re.fullmatch(r"[x×+]? ?(\d{1,9})(?:[.,]00?)? ?(?:[x×枚张張]|copies|copy|cards?)?", plain)
    return whole[1] if whole else ""


def _holds_counts(sheet: Worksheet, heading: str) -> bool:
    """Small numbers that do not simply number the rows, beside names that tell the cards apart already."""
    digits = [_as_count(row.value(heading) or "1") for row in sheet.rows]
    name = headings.name_among(sheet, sheet.columns)
    if name is None or not headings.sample(sheet, heading) or not all(digits):
        return False
    if len({row.cells[name] for row in sheet.rows}) < len(digits):
        return False
    numbers = list(map(int, digits))
    distinct = len(set(numbers)) == len(numbers)
    serial = distinct and (len(numbers) > 3 or numbers == list(range(numbers[0], numbers[0] + len(numbers))))
    is_amount = headings.key_of(heading) in ("amount", "amt")
    return min(numbers) > 0 and max(numbers) <= _LARGEST_USUAL and (is_amount or not serial)

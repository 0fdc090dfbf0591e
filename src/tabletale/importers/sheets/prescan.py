"""A first pass over a workbook's XML, for what calamine would choke on or pass over.

Calamine lays a sheet out whole, so two far cells or one much-repeated text could take all the memory there
is. It also reads an error, or a formula that was never worked out, as an empty cell, and tells nothing
of formulas, number formats or emphasis, nor of merged cells in ODS.
"""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain, product
from typing import Final, TypeAlias
from xml.parsers import expat

from tabletale.importers.files import InputFile
from tabletale.importers.sheets.grid import MOST_CELLS
from tabletale.importers.sheets.number_formats import BUILT_IN

MOST_LETTERS: Final = 64 * 1024 * 1024
DAMAGED: Final = "is cut off or damaged. Save it again from the program that made it."

Cell: TypeAlias = tuple[int, int]
"""A column and a row."""

_SHEET_NAMED = re.compile(r"(?:'([^']{1,40})'|(?<!\w)(\w{1,40}))(?:!|\.\$?[A-Z]+\$?\d)")
_SUMMING = re.compile(r"(?i)\b(count|sum|average|median|stdev|frequency)[\w.]{0,9}\(")
_ERROR = "This formula ends in an error, so the cell counts as empty."
_PHONETIC = "phonetic"
_NO_VALUE = "This formula has no saved value, so the cell counts as empty. Open the file and save it again."


@dataclass
class SheetScan:
    """What calamine does not tell of one sheet. Rows and columns count from 0."""

    unreadable: list[tuple[int, int, str]] = field(default_factory=list)
    """A column, a row, and what is wrong there."""
    merged: list[tuple[int, int, int]] = field(default_factory=list)
    """The column, first row and last row of each cell that is merged downward."""
    formats: dict[Cell, str] = field(default_factory=dict)
    """Excel's codes for how numbers are shown."""
    shown: dict[Cell, str] = field(default_factory=dict)
    """OpenDocument's numbers, as they are shown."""
    emphasised: dict[Cell, str] = field(default_factory=dict)
    """Texts of which a part is bold or italic, with HTML's marks for that."""
    refers_to: set[str] = field(default_factory=set)
    """The sheets that its formulas name."""
    summing_rows: set[int] = field(default_factory=set)
    """Those with a formula that counts or adds up another sheet."""


def scan(file: InputFile) -> defaultdict[str, SheetScan]:
    """By sheet."""
    reader = _OpenDocument(file) if "content.xml" in file.zipped else _Excel(file)
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        parts = [
            name for name in file.zipped if not re.search(r"(?i)\.(png|jpe?g|gif|[ew]mf|bin|vml)$", name)
        ]
        for name in sorted(parts, key=lambda name: not re.search("(?i)sharedstrings|styles", name)):
            if name == "content.xml" or (name.lower().startswith("xl/") and not name.endswith("/")):
                reader.read(name, archive)
    return reader.scans()


class _Scanner:
    def __init__(self, file: InputFile) -> None:
        self._file = file
        self._sheet = ""
        self._found = defaultdict[str, SheetScan](SheetScan)
        self._extents: dict[str, tuple[int, int]] = {}
        self._cells = self._letters = 0
        self._row = self._column = 0
        self._runs: list[tuple[str, str]] = []
        """The pieces of the present text, each with "b" if it is bold and "i" if it is italic."""

    def read(self, name: str, archive: zipfile.ZipFile) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = lambda *_: self._file.refuse(DAMAGED)
        parser.StartElementHandler = lambda tag, given: self.start(tag.rpartition(":")[2], given)
        parser.EndElementHandler = lambda tag: self.end(tag.rpartition(":")[2])
        parser.CharacterDataHandler = self.text
        self._sheet, self._row, self._column = name, -1, -1
        try:
            with archive.open(name) as stream:
                parser.ParseFile(stream)
        except (expat.ExpatError, LookupError):
            if re.search(r"(?i)sheet|workbook|content|strings", name) or name in self._extents:
                self._file.refuse(DAMAGED)

    def scans(self) -> defaultdict[str, SheetScan]:
        return self._found

    def start(self, tag: str, given: dict[str, str]) -> None: ...

    def end(self, tag: str) -> None: ...

    def text(self, text: str) -> None: ...

    def _number(self, written: str) -> int:
        if not re.fullmatch("[0-9]{1,12}", written.strip()):
            self._file.refuse(DAMAGED)
        return int(written)

    def _note_formula(self, formula: str) -> None:
        if named := {quoted or bare for quoted, bare in _SHEET_NAMED.findall(formula)}:
            self._found[self._sheet].refers_to |= named
            if _SUMMING.search(formula):
                self._found[self._sheet].summing_rows.add(self._row)

    def _emphasised(self) -> str:
        """Nothing for a text that is all in one style, which emphasises no part of it."""
        if len({marks for text, marks in self._runs if text.strip()}) < 2:
            return ""
        opened = ("".join(f"<{mark}>" for mark in marks) + text for text, marks in self._runs)
        closed = ("".join(f"</{mark}>" for mark in marks) for _, marks in self._runs)
        return "".join(chain.from_iterable(zip(opened, closed, strict=True)))

    def _fill(self, columns: int, rows: int, letters: int) -> None:
        """Notes that the sheet reaches this far, and holds so many more letters."""
        wide, high = self._extents.get(self._sheet, (0, 0))
        self._extents[self._sheet] = now = max(wide, columns), max(high, rows)
        self._cells += now[0] * now[1] - wide * high
        self._letters += letters
        if self._cells > MOST_CELLS:
            self._file.refuse(
                f"spans over {MOST_CELLS:,} cells. Clear any stray ones far below or to the right."
            )
        if self._letters > MOST_LETTERS:
            self._file.refuse(f"holds over {MOST_LETTERS >> 20} MB of text. Split it up.")


class _Excel(_Scanner):
    def __init__(self, file: InputFile) -> None:
        super().__init__(file)
        self._shared: list[int] = []
        """The length of each text that cells can point to."""
        self._shared_emphasis: dict[int, str] = {}
        self._codes = {str(number): code for number, code in BUILT_IN.items()}
        self._styles: dict[str, str] = {}
        """The number format of each style that cells can point to."""
        self._in_styles = False
        self._style = self._marks = ""
        self._names: dict[str, str] = {}
        self._parts: dict[str, str] = {}
        self._kind = self._value = self._inside = ""
        self._in_cell = self._formula = False

    def scans(self) -> defaultdict[str, SheetScan]:
        named = {name: self._found[self._parts.get(link, "")] for link, name in self._names.items()}
        return defaultdict(SheetScan, named)

    def _cell_at(self, reference: str) -> tuple[int, int]:
        """The column and row of "B7"."""
        letters, digits = re.findall(r"([A-Z]{0,7})(.*)", reference.upper())[0]
        column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1]))
        return column - 1, self._number(digits) - 1

    def start(self, tag: str, given: dict[str, str]) -> None:
        self._inside = tag
        if tag == "c":
            self._kind, self._value, self._in_cell, self._formula = given.get("t", ""), "", True, False
            self._style, self._runs, self._marks = given.get("s", "0"), [], ""
            self._column += 1
            if "r" in given:
                self._column, self._row = self._cell_at(given["r"])
        elif tag == "f":
            self._formula = True
        elif tag == "row":
            self._row, self._column = self._number(given["r"]) - 1 if "r" in given else self._row + 1, -1
        elif tag == "mergeCell" and ":" in given.get("ref", ""):
            (column, first), (_, last) = map(self._cell_at, given["ref"].split(":", 1))
            self._found[self._sheet].merged.append((column, first, last))
        elif tag == "si":
            self._shared.append(0)
            self._runs, self._marks = [], ""
        elif tag == "r":
            self._marks = ""
        elif tag in ("b", "i") and given.get("val") not in ("0", "false"):
            self._marks += tag
        elif tag == "rPh":
            self._marks = _PHONETIC
        elif tag == "numFmt":
            self._codes[given.get("numFmtId", "")] = given.get("formatCode", "")
        elif tag == "cellXfs":
            self._in_styles = True
        elif tag == "xf" and self._in_styles:
            self._styles[str(len(self._styles))] = self._codes.get(given.get("numFmtId", ""), "")
        elif tag == "sheet":
            link = next((value for key, value in given.items() if key.endswith(":id")), "")
            self._names[link] = given.get("name", "")
        elif tag == "Relationship" and self._sheet.endswith("workbook.xml.rels"):
            self._parts[given.get("Id", "")] = posixpath.join("xl", given.get("Target", "")).lstrip("/")

    def text(self, text: str) -> None:
        if self._inside == "t" and self._marks != _PHONETIC:
            self._runs.append((text, self._marks))
        elif self._inside == "f":
            self._note_formula(text)
        if self._in_cell and self._inside in ("v", "t"):
            self._value += text
        elif self._inside == "t" and self._shared:
            self._shared[-1] += len(text)

    def end(self, tag: str) -> None:
        self._inside = ""
        if tag == "cellXfs":
            self._in_styles = False
        elif tag == "si" and (marked := self._emphasised()):
            self._shared_emphasis[len(self._shared) - 1] = marked
        if tag != "c":
            return
        self._in_cell = False
        if self._value or self._kind:
            shared = self._kind == "s" and self._value
            letters = self._shared[self._number(self._value)] if shared else len(self._value)
            self._fill(self._column + 1, self._row + 1, letters)
            found, cell = self._found[self._sheet], (self._column, self._row)
            if marked := self._shared_emphasis.get(int(self._value), "") if shared else self._emphasised():
                found.emphasised[cell] = marked
            elif not shared and (code := self._styles.get(self._style)):
                found.formats[cell] = code
        if self._kind == "e" or (self._formula and not self._value and self._kind != "str"):
            self._found[self._sheet].unreadable.append(
                (self._column, self._row, _ERROR if self._kind == "e" else _NO_VALUE)
            )


class _OpenDocument(_Scanner):
    _rows = _columns = 1
    """How often the present row and cell are repeated."""
    _filled = _numeric = _in_comment = False
    _style = ""

    def __init__(self, file: InputFile) -> None:
        super().__init__(file)
        self._styles = defaultdict[str, str](str)
        self._open: list[str] = []
        """The marks of the paragraph and the spans that are open."""

    def start(self, tag: str, given: dict[str, str]) -> None:
        given = {key.rpartition(":")[2]: value for key, value in given.items()}
        if tag == "table":
            self._sheet, self._row = given.get("name", ""), 0
        elif tag == "table-row":
            self._rows, self._column = self._number(given.get("number-rows-repeated", "1")), 0
        elif tag in ("table-cell", "covered-table-cell"):
            self._columns = self._number(given.get("number-columns-repeated", "1"))
            self._filled = any(key.endswith(("value", "value-type", "formula")) for key in given)
            self._numeric, self._runs = given.get("value-type", "string") not in ("string", "error"), []
            self._note_formula(given.get("formula", ""))
            self.text(given.get("string-value", ""))
            if given.get("value-type") == "error":
                self._found[self._sheet].unreadable.append((self._column, self._row, _ERROR))
            if (spanned := self._number(given.get("number-rows-spanned", "1"))) > 1:
                self._found[self._sheet].merged.append((self._column, self._row, self._row + spanned - 1))
        elif tag == "s":
            self._fill(0, 0, self._number(given.get("c", "1")) * self._rows * self._columns)
            self.text(" ")
        elif tag == "style":
            self._style = given.get("name", "")
        elif tag == "text-properties":
            bold, italic = given.get("font-weight") == "bold", given.get("font-style") == "italic"
            self._styles[self._style] = "b" * bold + "i" * italic
        elif tag == "annotation":
            self._in_comment = True
        elif tag in ("p", "span"):
            self._open.append(self._styles[given.get("style-name", "")] if tag == "span" else "")
            self.text("\n" * (tag == "p" and bool(self._runs)))

    def text(self, text: str) -> None:
        if self._filled:
            if text and self._open and not self._in_comment:
                self._runs.append((text, self._open[-1]))
            letters = len(text) * self._rows * self._columns
            self._fill(self._column + self._columns, self._row + self._rows, letters)

    def end(self, tag: str) -> None:
        if tag == "table-row":
            self._row += self._rows
        elif tag in ("p", "span"):
            self._open.pop()
        elif tag == "annotation":
            self._in_comment = False
        elif tag in ("table-cell", "covered-table-cell"):
            found = self._found[self._sheet]
            if text := "".join(text for text, _ in self._runs) if self._numeric else self._emphasised():
                cells = product(
                    range(self._column, self._column + self._columns),
                    range(self._row, self._row + self._rows),
                )
                (found.shown if self._numeric else found.emphasised).update(dict.fromkeys(cells, text))
            self._column, self._filled, self._runs = self._column + self._columns, False, []

"""A pack's decks as sheets, which `tabletale import` reads back as they were."""

import csv
import io
import re
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, Final, TypeAlias, cast

from msgspec import inspect as types
from msgspec import to_builtins

from tabletale.engine.content import Place
from tabletale.engine.contract import AnyGame
from tabletale.importers.sheets import cells, columns
from tabletale.importers.sheets.columns import DECK, Deck, TextEntry, inner, kind_at
from tabletale.importers.sheets.text import FORMULA
from tabletale.packs import PackError, Problem, pictures
from tabletale.packs.deck import PlainDecks
from tabletale.packs.merging import gather
from tabletale.packs.nodes import ListNode, MapNode, Node, ScalarNode
from tabletale.packs.reader import NOTES, Reader

Grid: TypeAlias = list[list[str]]
"""The headings, and then the rows."""

_MOST_COLUMNS: Final = 24
"""For one field. One that would take more is written as YAML, in a single cell."""
_LONGEST_CELL: Final = 32_767


class TooLongError(ValueError):
    """A cell holds more than a workbook's can."""


def grids(
    game: type[AnyGame] | None, files: Mapping[str, bytes], picture_path: Callable[[str], str] = str
) -> dict[str, Grid]:
    """Each deck that has any cards. `picture_path` gives the cell for a pack's own picture."""
    problems: list[Problem] = []

    def vet(node: ScalarNode, marks: dict[str, Any]) -> str:
        art = pictures.as_art(node.file.partition("/")[0], node.text) if marks.get("art") else ""
        return picture_path(art) if pictures.file_of(art) else node.text

    reader = Reader(problems, vet)
    whole = gather({name: data for name, data in files.items() if not pictures.is_picture(name)}, problems)
    kind = cast(types.StructType, types.type_info(game.content_type if game else PlainDecks))
    read = reader.fields(whole, kind, ())
    if problems:
        raise PackError(problems)
    parts = {field.encode_name: to_builtins(read.get(field.name, {})) for field in kind.fields}
    if game is None:
        found = {name: [*map(_plain_row, cards)] for name, cards in parts["decks"].items()}
    else:
        found = {
            name: _rows(deck, parts, reader, game.tables.get(name, ()))
            for name, deck in columns.decks(game).items()
        }
    return {name: _grid(rows) for name, rows in found.items() if rows}


def _plain_row(card: dict[str, Any]) -> dict[str, str]:
    own = {"name": "", "quantity": 1} | {key: value for key, value in card.items() if key != "details"}
    return {key: str(value) for key, value in own.items()} | dict(card.get("details", {}))


def _rows(deck: Deck, parts: dict[str, Any], reader: Reader, tables: Container[str]) -> list[dict[str, str]]:
    """An entry's `tables` are left out, for they are sheets of their own."""
    entries: list[tuple[dict[str, str], Place, Any]]
    if deck.kind.cls is TextEntry:
        return [{"text": text, DECK: deck.name} for text in parts[deck.name]]
    if deck.within:
        entries = [
            ({deck.owner: key}, (deck.within, key, deck.name, index), entry)
            for key, owner in parts[deck.within].items()
            for index, entry in enumerate(owner.get(deck.name, ()))
        ]
    else:
        entries = [({"id": key}, (deck.name, key), entry) for key, entry in parts[deck.name].items()]
    rows = [row for row, _, _ in entries]
    fields = (field for field in deck.kind.fields if field.encode_name not in tables)
    for field in sorted(fields, key=lambda field: field.encode_name != "name"):
        name = field.encode_name
        spread = [
            dict(_spread(entry[name], field.type, (name,))) if name in entry else {} for *_, entry in entries
        ]
        places = dict.fromkeys(place for one in spread for place in one)
        if len(places) > _MOST_COLUMNS:
            spread, places = [{(name,): entry.get(name)} for *_, entry in entries], {(name,): None}
        for place in sorted(places, key=lambda place: [step for step in place if isinstance(step, int)][:1]):
            for row, values in zip(rows, spread, strict=True):
                row[_dotted(place)] = cells.write(values.get(place))
    notes = [_notes(reader.sources[place][1]) for _, place, _ in entries]
    return [
        row | {DECK: deck.name} | {k: v for k, v in kept.items() if k not in row}
        for row, kept in zip(rows, notes, strict=True)
    ]


def _spread(value: Any, kind: types.Type, place: Place) -> Iterator[tuple[Place, Any]]:
    """A column for each field of a struct, and of each struct in a list."""
    kind = inner(kind)
    listed = isinstance(kind, types.VarTupleType) and isinstance(inner(kind.item_type), types.StructType)
    if not value or not (listed or isinstance(kind, types.StructType)):
        yield place, value
        return
    for step, part in enumerate(value) if listed else value.items():
        yield from _spread(part, kind_at(kind, (step,)), (*place, step))


def _dotted(place: Place) -> str:
    """
    >>> _dotted(("attacks", 0, "damage"))
    'attacks.1.damage'
    """
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in place)


def _notes(entry: Node) -> dict[str, str]:
    def plain(node: Node) -> Any:
        if isinstance(node, MapNode):
            return {name: plain(value) for name, (_, value) in node.pairs.items()}
        return list(map(plain, node.items)) if isinstance(node, ListNode) else cast(ScalarNode, node).text

    if not isinstance(entry, MapNode) or NOTES not in entry.pairs:
        return {}
    notes = plain(entry.pairs[NOTES][1])
    return {
        name: cells.write(note)
        for name, note in (notes if isinstance(notes, dict) else {NOTES: notes}).items()
    }


def _grid(rows: list[dict[str, str]]) -> Grid:
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    return [headings, *([row.get(heading, "") for heading in headings] for row in rows)]


def as_text(grid: Grid, separator: str = ",") -> bytes:
    """With the byte-order mark without which Excel garbles accents.

    >>> as_text([["name"], ["=1+1"]]).decode("utf-8-sig").split()
    ['name', "'=1+1"]
    """
    stream = io.StringIO()
    rows = ([f"'{cell}" if FORMULA.match(cell) else cell for cell in row] for row in grid)
    csv.writer(stream, delimiter=separator).writerows(rows)
    return stream.getvalue().encode("utf-8-sig")


def as_workbook(decks: Mapping[str, Grid]) -> bytes:
    """An XLSX, with a sheet for each deck. All but plain whole numbers are text, and stay so when edited."""
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "num_format": "@"})
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        number = book.add_format({"valign": "top"})
        for name, grid in decks.items():
            tab = re.sub(r"[\[\]:*?/\\']", " ", name)[:31].strip()
            taken = {sheet.name.lower() for sheet in book.worksheets()}
            sheet = book.add_worksheet(tab if tab and tab.lower() not in taken else f"Deck #{len(taken) + 1}")
            sheet.freeze_panes(1, 0)
            for x, column in enumerate(zip(*grid, strict=True)):
                sheet.set_column(x, x, min(60, max(map(len, column)) + 3))
                for y, cell in enumerate(column):
                    if len(cell) > _LONGEST_CELL:
                        raise TooLongError(
                            f"Row {y + 1} of “{name}” is too long for a workbook. Export it as CSV."
                        )
                    if re.fullmatch("0|[1-9][0-9]{0,8}", cell):
                        sheet.write_number(y, x, int(cell), number)
                    elif cell:
                        sheet.write_string(y, x, cell, text if y else bold)
    return stream.getvalue()

"""What became of each cell that is not simply in the pack: the warnings, and the notes that keep it."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any, Final

from tabletale.engine.content import Place
from tabletale.engine.sources import Remark
from tabletale.importers.sheets import cells
from tabletale.importers.sheets.columns import TextEntry, as_heading
from tabletale.importers.sheets.entries import Row, is_refused
from tabletale.importers.sheets.matching import SheetMatch
from tabletale.kit.words import count, listed
from tabletale.packs.problems import nearest, quote

SET_ASIDE: Final = "~set-aside.yaml"
"""Packs pass over a file whose name starts with a tilde."""

_FEW: Final = 5
_DATE: Final = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[-. ]+[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d")
_DATED: Final = "A spreadsheet turns 2-3 into a date, unless the cell is formatted as text."


def notes_of(row: Row, dealt: Collection[str]) -> dict[str, str]:
    found, written = row.fit.columns, row.source.cells
    kept = {heading: written[heading] for heading in found.unknown}
    kept |= {f"{heading} as typed": written[heading] for heading in found.places if is_refused(row, heading)}
    deck = row.fit.deck
    if "quantity" in found.special and deck.name not in dealt and deck.kind.cls is not TextEntry:
        kept[found.special["quantity"]] = written[found.special["quantity"]]
    if "id" in found.special and deck.within:
        kept[found.special["id"]] = written[found.special["id"]]
    return {heading: cell for heading, cell in kept.items() if cell}


def remarks_about(rows: list[Row]) -> Iterator[Remark]:
    for _, group in groupby(rows, key=lambda row: id(row.fit)):
        own = list(group)
        fit, useless = own[0].fit, _useless_columns(own)
        yield from _about_columns(fit)
        yield from _about_sheet(fit, own)
        for heading in useless:
            first = next(row for row in own if heading in row.refused)
            yield first.remark(heading, f"{_refusal(first, heading)} So it is all down this column.")
        for row in own:
            yield from _about_row(row, useless)


def _useless_columns(rows: list[Row]) -> list[str]:
    """Those in which every one of many cells is refused. They mean something else, and are told once."""
    filled = {
        heading: [row for row in rows if row.source.cells[heading]] for heading in rows[0].fit.columns.places
    }
    return [
        heading
        for heading, some in filled.items()
        if len(some) > _FEW and all(heading in row.refused for row in some)
    ]


def _about_columns(fit: SheetMatch) -> Iterator[Remark]:
    place, deck = fit.sheet.place, fit.deck.name
    if fit.rivals:
        others = listed([quote(rival) for rival in fit.rivals], "or")
        yield Remark(
            place, f"The rows are taken for “{deck}”. If they are {others}, say so in a Deck column."
        )
    for heading in sorted(fit.columns.guessed):
        meant = as_heading(fit.columns.places[heading])
        yield Remark(place, f"The column {quote(heading)} is read as “{meant}”.")
    given = {at[0] for at in fit.columns.places.values()}
    unused = [field.encode_name for field in fit.deck.kind.fields if field.encode_name not in given]
    if unknown := fit.columns.unknown:
        which = f"{'columns' if unknown[1:] else 'column'} {listed([quote(heading) for heading in unknown])}"
        slips = ((heading, near) for heading in unknown if (near := nearest(heading, unused)))
        advice = "".join(f" By {quote(heading)}, did you mean “{near}”?" for heading, near in slips)
        yield Remark(place, f"The game has no use for the {which}, which it keeps as notes.{advice}")


def _about_sheet(fit: SheetMatch, rows: list[Row]) -> Iterator[Remark]:
    place = fit.sheet.place
    lacking: dict[Place, list[str]] = {}
    for row in rows:
        for at, value in row.stand_ins.items():
            if not fit.columns.heading_for(at):
                lacking.setdefault(at, []).append(_described(value))
    for at, values in lacking.items():
        varied = "a guess from its name" if at[-1] == "art" else "the row’s name or number"
        stand_in = values[0] if len(set(values)) == 1 else varied
        rows_ = count(len(values), "row")
        yield Remark(
            place,
            f"Left to fill in: there is no “{as_heading(at)}” column, so {stand_in} stands in, in {rows_}.",
        )
    if replaced := [quote(row.key) for row in rows if row.old is not None]:
        which = listed(replaced if len(replaced) <= _FEW else [*replaced[:4], f"{len(replaced) - 4} more"])
        yield Remark(place, f"The game has {which} already. In this pack, yours replace them.")


def _about_row(row: Row, told: Collection[str]) -> Iterator[Remark]:
    yield from (row.remark(heading, _refusal(row, heading)) for heading in row.refused if heading not in told)
    for heading, stand_in in _stand_ins(row).items():
        if heading and not row.source.cells[heading]:
            yield row.remark(heading, f"Left to fill in: this is blank, so {stand_in} stands in.")
    yield from (row.remark(None, complaint) for complaint in row.complaints)
    if not row.quantity:
        yield row.remark(None, "Its quantity is 0, so it is left out of play.")


def _refusal(row: Row, heading: str | None) -> str:
    reasons = [*dict.fromkeys(row.refused[heading])]
    if heading is None:
        return " ".join([*reasons, "Its cells are kept as notes."])
    dated = [_DATED] if _DATE.fullmatch(row.source.cells[heading]) else []
    instead = f", and {stand_in} stands in" if (stand_in := _stand_ins(row).get(heading)) else ""
    return " ".join([*reasons, *dated, f"The cell is kept only as a note{instead}."])


def _stand_ins(row: Row) -> dict[str | None, str]:
    """By heading."""
    return {row.fit.columns.heading_for(at): _described(value) for at, value in row.stand_ins.items()}


def _described(stand_in: Any) -> str:
    if isinstance(stand_in, dict) and list(stand_in) == ["name"]:
        return quote(stand_in["name"])
    written = cells.write(stand_in)
    return "that of the game’s first card" if written.startswith(("{", "[")) else quote(written)

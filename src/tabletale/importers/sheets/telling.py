"""What became of each cell that is not simply in the pack: the warnings, and the notes that keep it."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Final

from tabletale.engine.content import Place
from tabletale.engine.sources import Remark
from tabletale.importers.sheets import cells
from tabletale.importers.sheets.columns import Strip
from tabletale.importers.sheets.entries import Row, is_refused
from tabletale.importers.sheets.fitting import Fit
from tabletale.kit.words import count, listed
from tabletale.packs.problems import nearest, quote

SET_ASIDE: Final = "~set-aside.yaml"
"""Packs pass over a file whose name starts with a tilde."""


def notes(row: Row, dealt: Collection[str]) -> dict[str, str]:
    found, written = row.fit.columns, row.source.cells
    kept = {heading: written[heading] for heading in found.unknown}
    kept |= {f"{heading} as typed": written[heading] for heading in found.places if is_refused(row, heading)}
    deck = row.fit.deck
    if "quantity" in found.special and deck.name not in dealt and deck.kind.cls is not Strip:
        kept[found.special["quantity"]] = written[found.special["quantity"]]
    if "id" in found.special and deck.within:
        kept[found.special["id"]] = written[found.special["id"]]
    return {heading: cell for heading, cell in kept.items() if cell}


def about(rows: list[Row]) -> Iterator[Remark]:
    for _, group in groupby(rows, key=lambda row: id(row.fit)):
        own = list(group)
        yield from _about_sheet(own[0].fit, own)
        for row in own:
            yield from _about_row(row)


def _about_sheet(fit: Fit, rows: list[Row]) -> Iterator[Remark]:
    place, deck = fit.sheet.place, fit.deck.name
    if fit.rivals:
        others = listed([quote(rival) for rival in fit.rivals], "or")
        yield Remark(
            place, f"The rows are taken for “{deck}”. If they are {others}, say so in a Deck column."
        )
    for heading in fit.columns.guessed:
        yield Remark(
            place, f"The column {quote(heading)} is read as “{dotted(fit.columns.places[heading])}”."
        )
    given = {at[0] for at in fit.columns.places.values()}
    unused = [field.encode_name for field in fit.deck.kind.fields if field.encode_name not in given]
    for heading in fit.columns.unknown:
        advice = f" Did you mean “{meant}”?" if (meant := nearest(heading, unused)) else ""
        yield Remark(
            place, f"The game has no use for the column {quote(heading)}. It is kept as notes.{advice}"
        )
    lacking: dict[Place, list[str]] = {}
    for row in rows:
        for at, value in row.stand_ins.items():
            if not _column(row, at):
                lacking.setdefault(at, []).append(cells.write(value))
    for at, values in lacking.items():
        stand_in = quote(values[0]) if len(set(values)) == 1 else "the row’s name or number"
        rows_ = count(len(values), "row")
        yield Remark(
            place, f"Left to fill in: “{dotted(at)}” has no column, so {stand_in} stands in, in {rows_}."
        )
    if replaced := [quote(row.key) for row in rows if row.old is not None]:
        which = listed(replaced if len(replaced) < 6 else [*replaced[:4], f"{len(replaced) - 4} more"])
        yield Remark(place, f"The game has {which} already. In this pack, yours replace them.")


def _about_row(row: Row) -> Iterator[Remark]:
    filled = {_column(row, at): quote(cells.write(value)) for at, value in row.stand_ins.items()}
    for heading, reasons in row.refused.items():
        instead = f"{filled[heading]} stands in" if heading and heading in filled else "it is left out"
        kept = f"The cell is kept as a note, and {instead}." if heading else "Its cells are kept as notes."
        yield row.remark(heading, f"{' '.join(dict.fromkeys(reasons))} {kept}")
    for heading, stand_in in filled.items():
        if heading and not row.source.cells[heading]:
            yield row.remark(heading, f"Left to fill in: this is blank, so {stand_in} stands in.")
    yield from (row.remark(None, complaint) for complaint in row.complaints)
    if not row.quantity:
        yield row.remark(None, f"Its quantity is 0, so it is kept in {SET_ASIDE}, out of play.")


def _column(row: Row, place: Place) -> str | None:
    return next((heading for heading, at in row.fit.columns.places.items() if at == place), None)


def dotted(place: Place) -> str:
    """
    >>> dotted(("attacks", 0, "damage"))
    'attacks.1.damage'
    """
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in place)

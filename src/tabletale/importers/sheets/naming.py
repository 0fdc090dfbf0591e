"""Gives each row its name in the pack, and finds the entry that it replaces."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import structs, to_builtins

from tabletale.engine.sources import Remark
from tabletale.importers.sheets import headings
from tabletale.importers.sheets.columns import TextEntry
from tabletale.importers.sheets.entries import Row
from tabletale.kit.words import slug
from tabletale.packs.problems import quote, suggest


class Names:
    def __init__(self, content: Any) -> None:
        self.parts: dict[str, Any] = dict(
            zip(content.__struct_encode_fields__, structs.astuple(content), strict=True)
        )
        self.spellings = {key: spellings(part) for key, part in self.parts.items() if isinstance(part, dict)}
        """For each top-level key, the name that each spelling stands for."""
        self._given: dict[str, dict[str, Row | None]] = defaultdict(dict)
        self._next: dict[tuple[str, str], int] = {}

    def name(self, rows: list[Row], remarks: list[Remark]) -> None:
        shipped = {key: dict(known) for key, known in self.spellings.items()}
        listed = [row for row in rows if not row.fit.deck.within and row.fit.deck.kind.cls is not TextEntry]
        for row in sorted(listed, key=lambda row: not written_key(row)):
            self._name(row, shipped[row.fit.deck.name], remarks)
        tables = [row for row in rows if row.fit.deck.within]
        usual = {within: self._usual_owner(within) for within in {row.fit.deck.within for row in tables}}
        for row in tables:
            self._find_owner(row, usual[row.fit.deck.within], remarks)

    def fresh(self, deck: str, stem: str) -> str:
        key = stem
        while key in self._given[deck] or key in self.parts[deck]:
            self._next[deck, stem] = self._next.get((deck, stem), 1) + 1
            key = f"{stem}-{self._next[deck, stem]}"
        self._given[deck][key] = None
        return key

    def _name(self, row: Row, shipped: Mapping[str, str], remarks: list[Remark]) -> None:
        deck, written = row.fit.deck.name, written_key(row)
        text = headings.find(row.fit.sheet, "text")
        words = slug(row.name or (row.source.cells[text] if text else ""))[:40].strip("-")
        key = written or shipped.get(slug(row.name)) or words or f"row-{row.source.number}"
        twin = self._given[deck].get(key)
        if twin:
            message = f"Row {twin.source.number} is called {quote(key)} too. Both are kept."
            remarks.append(row.remark(None, message))
        if key in self.parts[deck] and not twin and (written or row.name) and row.quantity:
            row.key, row.old = key, self.parts[deck][key]
        else:
            row.key = self.fresh(deck, key)
        self._given[deck][row.key] = row
        if row.quantity:
            self.spellings[deck][row.key] = row.key
            self.spellings[deck].setdefault(slug(row.name), row.key)

    def _usual_owner(self, within: str) -> str:
        """The middle one of those that the adventure uses: the first tends to be tame, and the last far."""
        rest = repr([to_builtins(part) for key, part in self.parts.items() if not isinstance(part, dict)])
        used = sorted((rest.find(repr(key)), key) for key in self.parts[within] if repr(key) in rest)
        return str(used[len(used) // 2][1] if used else next(iter(self.parts[within])))

    def _find_owner(self, row: Row, usual: str, remarks: list[Remark]) -> None:
        deck, heading = row.fit.deck, row.fit.columns.special.get("owner")
        known, written = self.spellings[deck.within], row.source.cells[heading] if heading else ""
        row.key = known.get(written) or known.get(slug(written)) or usual
        if heading is None:
            message = f"There is no “{deck.owner}” column, so the {deck.name} go to {quote(usual)}."
            remarks.append(Remark(row.fit.sheet.place, message))
        elif written not in known and slug(written) not in known:
            advice = suggest(written, dict.fromkeys(known.values()))
            message = f"This names no {deck.owner}, so the row goes to {quote(usual)}. {advice}"
            remarks.append(row.remark(heading, message))


def written_key(row: Row) -> str:
    heading = row.fit.columns.special.get("id")
    return " ".join(row.source.cells[heading].split()) if heading else ""


def spellings(deck: Mapping[str, Any]) -> dict[str, str]:
    """A cell may give an entry's key, or the name that players see."""
    shown = {slug(getattr(entry, "name", "")): key for key, entry in reversed([*deck.items()])}
    return {spelling: key for spelling, key in shown.items() if spelling} | {key: key for key in deck}


def known_names(content: Any, rows: Iterable[Row]) -> int:
    """How many of the rows' keys and names an adventure has already."""
    known = Names(content).spellings
    return sum(
        spelling in known.get(row.fit.deck.name, ()) and not row.fit.deck.within
        for row in rows
        for spelling in (written_key(row), slug(row.name))
    )

"""Makes a playable pack of a game's sheets: one of its adventures, with the rows brought into play."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Final

from msgspec import Struct, structs, to_builtins

from tabletale import packs
from tabletale.engine.content import Place
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import games
from tabletale.engine.sources import ImportedPack, Remark, UnfitError, Workbook
from tabletale.importers.dumping import Repeated
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import counts, plain_deck
from tabletale.importers.sheets.art import PictureCollector
from tabletale.importers.sheets.columns import TextEntry
from tabletale.importers.sheets.entries import Builder, Row
from tabletale.importers.sheets.matching import GameMatch, find_game, match_game
from tabletale.importers.sheets.naming import Names, known_names
from tabletale.importers.sheets.remarks import SET_ASIDE, notes_of, remarks_about
from tabletale.packs.merging import REPLACE
from tabletale.packs.nodes import MOST_REPEATED
from tabletale.packs.reader import NOTES

MOST_CARDS: Final = 20_000
"""Counting each copy."""
IN_PLAY: Final = "in-play.yaml"


def adopt(
    file: InputFile, book: Workbook, wanted: type[AnyGame] | None, base: packs.Adventure | None
) -> tuple[type[AnyGame] | None, ImportedPack]:
    matched = match_game(book, wanted, insist=True) if wanted else find_game(book, games().values())
    if matched is None:
        return None, plain_deck.draft(file, book)
    game = matched.game
    if not matched.fits:
        raise UnfitError(f"has no heading that {game.box.name} knows, not even Name. It can be a plain deck.")
    return game, _draft(file, book.title, matched, [base] if base else packs.adventures(game))


def _draft(
    file: InputFile, title: str, matched: GameMatch, adventures: Sequence[packs.Adventure]
) -> ImportedPack:
    """It builds on the adventure that knows most of the rows, as the one that they came from does."""
    game, remarks = matched.game, list[Remark]()
    rows = [
        Row(fit, source, quantity)
        for fit in matched.fits
        for source, quantity in zip(
            fit.sheet.rows,
            counts.quantities(fit.sheet, fit.columns.special.get("quantity"), remarks),
            strict=True,
        )
    ]
    if sum(row.quantity if row.fit.deck.name in game.dealt else 1 for row in rows) > MOST_CARDS:
        raise UnfitError(f"comes to over {MOST_CARDS:,} cards, counting each copy. Split it up.")
    base = max(adventures, key=lambda one: known_names(packs.load(game, one.files), rows))
    content, collector = packs.load(game, base.files), PictureCollector(file, game, base.files)
    names = Names(content)
    names.name(rows, remarks)
    builder = Builder(content, names.spellings, collector)
    for row in rows:
        builder.build(row)
    playing = [row for row in rows if row.quantity]
    for row in _flawed(game, _with_rows(content, playing), playing):
        builder.build(row)
    played, sentences = game.introduce(_with_rows(content, playing), _new(playing))
    documents = _documents(game, names, Names(played).parts, rows)
    remarks += [*remarks_about(rows), *(Remark("", sentence) for sentence in sentences)]
    if matched.others:
        documents["~other-sheets.yaml"] = plain_deck.document(matched.others, PictureCollector(file), [])
        message = f"This fits no deck of {game.box.name}. Its rows are left out of play."
        remarks += [Remark(sheet.place, message) for sheet in matched.others]
    return ImportedPack(
        name=title,
        blurb=f"{base.name}, with your own cards.",
        art=collector.cover,
        uses=(base.id,),
        documents=collector.with_own_paths(documents),
        pictures=collector.pictures,
        remarks=remarks,
    )


def _places(rows: list[Row]) -> Iterator[tuple[Place, Row]]:
    """Where `_with_rows` puts each."""
    above = Counter[Place]()
    for row in rows:
        deck = row.fit.deck
        if deck.within:
            table = (deck.within, row.key, deck.name)
            yield (*table, above[table]), row
            above[table] += 1
        elif deck.kind.cls is not TextEntry:
            yield (deck.name, row.key), row


def _with_rows(content: Any, rows: list[Row]) -> Any:
    """A table's new rows come before its old ones, for the game to settle."""
    parts = {
        key: dict(part) if isinstance(part, dict) else part for key, part in Names(content).parts.items()
    }
    tables = defaultdict(list)
    for place, row in _places(rows):
        if row.fit.deck.within:
            tables[row.fit.deck.within, row.key, row.fit.deck.name].append(row.entry)
        else:
            parts[row.fit.deck.name][place[1]] = row.entry
    for (within, key, table), entries in tables.items():
        owner = parts[within][key]
        parts[within][key] = structs.replace(owner, **{table: (*entries, *getattr(owner, table))})
    return type(content)(**dict(zip(content.__struct_fields__, parts.values(), strict=True)))


def _flawed(game: type[AnyGame], content: Any, rows: list[Row]) -> list[Row]:
    """Refuses the cells in which the game finds errors, and gives the rows to build again."""
    placed, flawed = dict(_places(rows)), {}
    for flaw in game.inspect(content):
        depth = 4 if (*flaw.place[:3], 0) in placed else 2
        row, inside = placed.get(flaw.place[:depth]), flaw.place[depth:]
        if row is None or flaw.warning:
            continue
        if row.fit.deck.within and inside == (row.fit.deck.kind.fields[0].encode_name,):
            continue  # A row's first field says when it comes up, which the game has yet to settle.
        if heading := row.heading_at(inside):
            row.refused.setdefault(heading, []).append(flaw.message)
        else:
            row.complaints.append(flaw.message)
            row.hollow = not inside
        flawed[id(row)] = row
    return list(flawed.values())


def _new(rows: list[Row]) -> dict[str, dict[str, int]]:
    new: dict[str, dict[str, int]] = defaultdict(dict)
    for _, row in _places(rows):
        given = new[row.fit.deck.name]
        if row.old is None:
            given[row.key] = given.get(row.key, 0) + (1 if row.fit.deck.within else row.quantity)
    return dict(new)


def _documents(game: type[AnyGame], names: Names, played: dict[str, Any], rows: list[Row]) -> dict[str, Any]:
    """A file for each deck, and one more for what the game changed to bring them in."""
    documents: dict[str, Any] = {}
    written: set[Place] = set()
    room = MOST_REPEATED

    def branch(*keys: str) -> Any:
        found = documents
        for key in keys:
            found = found.setdefault(key, {})
        return found

    def entry(deck: str, key: str, file: str) -> Any:
        if (deck, key) not in written:
            written.add((deck, key))
            above = (REPLACE, deck) if key in names.parts[deck] else (deck,)
            branch(file, *above)[key] = to_builtins(played[deck][key])
            where[deck, key] = branch(file, *above)
        return where[deck, key][key]

    where: dict[Place, Any] = {}
    for row in sorted(rows, key=lambda row: bool(row.fit.deck.within)):
        deck, notes = row.fit.deck, notes_of(row, game.dealt)
        file, kept = f"{deck.name.replace('_', '-')}.yaml", {NOTES: notes} if notes else {}
        if not row.quantity or (notes and deck.kind.cls is TextEntry):
            branch(SET_ASIDE, deck.name)[row.key or str(row.source.number)] = to_builtins(row.entry) | kept
        if not row.quantity:
            continue
        if deck.kind.cls is TextEntry:
            if row.entry.text not in names.parts[deck.name]:
                branch(file).setdefault(deck.name, []).extend([row.entry.text] * row.quantity)
        elif deck.within:
            _, *same = to_builtins(row.entry).items()
            for line in entry(deck.within, row.key, file)[deck.name]:
                line |= kept if all(line.get(key) == value for key, value in same) else {}
        else:
            card = entry(deck.name, row.key, file)
            card |= kept
            copies = row.quantity - 1 if deck.name in game.dealt else 0
            room -= copies * len(repr(card)) // 3
            if copies and room > 0:
                card = where[deck.name, row.key][row.key] = Repeated(card)
            for _ in range(copies):
                branch(file, deck.name)[names.fresh(deck.name, row.key)] = card
    for key, after in played.items():
        if isinstance(after, dict):
            for name in after:
                if after[name] != names.parts[key].get(name):
                    entry(key, name, IN_PLAY)
        elif isinstance(after, Struct):
            pairs = zip(structs.astuple(after), structs.astuple(names.parts[key]), strict=True)
            for name, (new, old) in zip(after.__struct_encode_fields__, pairs, strict=True):
                if new != old:
                    branch(IN_PLAY, REPLACE, key)[name] = to_builtins(new)
    return documents

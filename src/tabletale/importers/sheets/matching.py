"""Which game a workbook is for, and which of its decks each sheet is."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from typing import Final, NamedTuple

from msgspec.structs import replace

from tabletale import packs
from tabletale.engine.contract import AnyGame
from tabletale.engine.sources import SheetRow, Workbook, Worksheet
from tabletale.importers.sheets import cells, columns
from tabletale.importers.sheets.columns import DECK, Columns, Deck, TextEntry, kind_at
from tabletale.importers.sheets.headings import COMMON, keys_of, mostly, sample
from tabletale.kit.words import slug

_ORDINARY: Final = keys_of(
    """cost price value gold points level type types kind tags attack attacks damage dmg health hp
    hit-points life defense defence ac armor armour shield move movement speed range area power effect
    effects ability abilities rules action actions bonus heal size uses when target items loot rare
    note notes line times turns skills class location next to needs"""
)
"""Headings that the cards of any game at all may have."""


class SheetMatch(NamedTuple):
    sheet: Worksheet
    deck: Deck
    columns: Columns
    score: float
    sure: bool
    """That it is this deck, given that it is for this game."""
    convincing: bool
    """That it is for this game."""
    rivals: tuple[str, ...] = ()
    """The other decks that it fits just as well."""


class GameMatch(NamedTuple):
    game: type[AnyGame]
    fits: list[SheetMatch]
    others: list[Worksheet]


def find_game(book: Workbook, games: Collection[type[AnyGame]]) -> GameMatch | None:
    """The best of those for which a sheet gives good evidence, and which have a use for most of the rows."""

    def suits(matched: GameMatch) -> bool:
        taken, left = [fit.sheet for fit in matched.fits], matched.others
        mostly_taken = sum(len(sheet.rows) for sheet in taken) >= sum(len(sheet.rows) for sheet in left)
        return mostly_taken and any(fit.convincing for fit in matched.fits)

    told = [game for game in games if all(said for sheet in book.sheets for _, said in _split(sheet, game))]
    matches = [matched for game in told or games if suits(matched := match_game(book, game))]
    scores = [sum(fit.score for fit in matched.fits) for matched in matches]
    best = [matched for matched, score in zip(matches, scores, strict=True) if score == max(scores)]
    return max(best, key=_shipped_cells) if best[1:] else next(iter(best), None)


def _shipped_cells(matched: GameMatch) -> int:
    """How many of its first cells are the game's own words, for two games can have a deck of one shape."""
    shipped = repr(packs.load(matched.game, packs.find_adventure(matched.game, None).files))
    rows = (row for fit in matched.fits for row in fit.sheet.rows[:30])
    return sum(cell in shipped for row in rows for cell in row.cells.values())


def match_game(book: Workbook, game: type[AnyGame], insist: bool = False) -> GameMatch:
    """If the designer insists on a game that no sheet plainly fits, each is the deck that it is most like."""
    best = [
        _best(sheet, said, book.title, game) for whole in book.sheets for sheet, said in _split(whole, game)
    ]
    lenient = insist and not any(fit and fit.sure for _, fit in best)
    fits = [fit for _, fit in best if fit and (fit.sure or lenient)]
    return GameMatch(game, fits, [sheet for sheet, fit in best if not fit or not (fit.sure or lenient)])


def _split(sheet: Worksheet, game: type[AnyGame]) -> Iterator[tuple[Worksheet, Deck | None]]:
    """By its Deck column, if all that this says are the game's decks."""
    heading = next((heading for heading in sheet.columns if slug(heading) == DECK), None)
    said = {row.cells[heading] for row in sheet.rows} - {""} if heading else set()
    known = columns.decks(game).values()
    named = {name: next((deck for deck in known if deck.is_called(name)), None) for name in said}
    if not heading or not named or None in named.values():
        yield sheet, None
        return
    parts: dict[Deck | None, list[SheetRow]] = defaultdict(list)
    deck = named[next(row.cells[heading] for row in sheet.rows if row.cells[heading])]
    for row in sheet.rows:
        deck = named.get(row.cells[heading], deck)
        parts[deck].append(row)
    for deck, rows in parts.items():
        used = {name: at for name, at in sheet.columns.items() if any(row.cells[name] for row in rows)}
        yield replace(sheet, rows=tuple(rows), columns=used if len(parts) > 1 else sheet.columns), deck


def _best(
    sheet: Worksheet, said: Deck | None, title: str, game: type[AnyGame]
) -> tuple[Worksheet, SheetMatch | None]:
    fits = []
    for deck in [said] if said else columns.decks(game).values():
        # A tab's name says more than the file's, or than the first heading.
        hinted = _mentions(title, deck) or deck.is_called(next(iter(sheet.columns), ""))
        called = 3 if said or _mentions(sheet.name, deck) else 2 if hinted else 0
        fit = _fit(sheet, game, deck, called, said is not None)
        if fit.columns.places:
            fits.append(fit._replace(score=fit.score + 0.25 * (deck.name in game.dealt)))
    if not fits:
        return sheet, None
    best = max(fits, key=lambda fit: (fit.convincing, fit.sure, fit.score))
    if not best.sure and all(place[0] in COMMON for place in best.columns.places.values()):
        # With nothing else to go by, they are the game's main cards.
        best = next((fit for fit in fits if (fit.deck.name,) == game.dealt[:1]), best)
    rivals = tuple(fit.deck.name for fit in fits if fit is not best and abs(fit.score - best.score) < 0.3)
    return sheet, best._replace(rivals=rivals)


def _mentions(name: str, deck: Deck) -> bool:
    words, length = slug(name).split("-"), len(slug(deck.name).split("-"))
    return any(deck.is_called("-".join(words[at : at + length])) for at in range(len(words)))


def _fit(sheet: Worksheet, game: type[AnyGame], deck: Deck, called: int, said: bool) -> SheetMatch:
    """Any card has a name, a text and a picture, so only the other columns tell one deck from another."""
    found = columns.match(sheet, deck)
    if not said and DECK in found.special:
        found.unknown.append(found.special.pop(DECK))
    given = {place[0] for place in found.places.values()}
    required = {field.encode_name for field in deck.kind.fields if field.required}
    missing, needed = required - given - {"art", "text"}, required - COMMON.keys()
    own = [heading for heading, place in found.places.items() if place[0] not in COMMON]
    usable = [heading for heading in own if _is_usable(sheet, heading, deck, found)]
    unusual = [
        heading for heading in usable if heading not in found.guessed and slug(heading) not in _ORDINARY
    ]
    evidence = (len(usable) + len(unusual)) / 2 + ("owner" in found.special)
    unknown = len(found.unknown)
    sure = (
        (said and evidence >= unknown / 2)
        or (called > 0 and bool(own) and len(own) >= unknown / 2)
        or (evidence >= 1.5 and len(own) >= unknown / 2 and len(missing) < max(1, len(needed) / 2))
        or (evidence >= 1 and not missing and not unknown)
    )
    wasted = [*found.unknown, *(heading for heading in own if heading not in usable)]
    if said:
        exported = "id" in found.special or deck.kind.cls is TextEntry
        convincing = sure and (exported or evidence >= 1)
    else:
        # A game's cards would not show the words in a column that it has no use for.
        loses_words = any(mostly(sheet, heading, lambda cell: cell.count(" ") > 2) for heading in wasted)
        enough = evidence + (called > 0) / 2 >= (1.5 if unusual else 2) and len(missing) <= (called > 0)
        convincing = enough and len(wasted) * 3 <= len(sheet.columns) and not loses_words
    score = evidence + len(found.places) / 4 - len(missing) / 2 - unknown / 4
    if not convincing and usable and not wasted and _names_its_cards(sheet, game, deck, found):
        convincing, score = True, score + 3
    score += called * (1 + deck.name.count("_") / 4)
    return SheetMatch(sheet, deck, found, score, sure or convincing, convincing)


def _is_usable(sheet: Worksheet, heading: str, deck: Deck, found: Columns) -> bool:
    """Whether the column holds what its field wants. One that is still blank may yet do so."""
    kind, rows = kind_at(deck.kind, found.places[heading]), sample(sheet, heading)
    return sum(cells.fits(row.value(heading), kind) for row in rows) * 2 >= len(rows)


def _names_its_cards(sheet: Worksheet, game: type[AnyGame], deck: Deck, found: Columns) -> bool:
    heading = found.heading_for(("name",))
    return bool(heading) and mostly(
        sheet, heading or "", lambda cell: slug(cell) in _shipped_names(game, deck)
    )


@cache
def _shipped_names(game: type[AnyGame], deck: Deck) -> set[str]:
    """Only those of several words, since any game may have a "Sword"."""
    entries = getattr(packs.load(game, packs.find_adventure(game, None).files), deck.name, None)
    names = (slug(getattr(one, "name", "")) for one in entries.values()) if isinstance(entries, dict) else ()
    return {name for name in names if "-" in name}

import io

import openpyxl
import pytest
from msgspec import structs, to_builtins

from tabletale import packs
from tabletale.engine.registry import games
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import art, columns, entries, exporting, matching, naming, text
from tabletale.packs.pictures import is_picture

FORMULAS = ["=2+2", "+1 damage", "-1", "@home", "'=quoted", "No"]


def trimmed(value):
    if isinstance(value, dict):
        return {key: trimmed(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return list(map(trimmed, value))
    return value.strip() if isinstance(value, str) else value


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_a_whole_adventure_comes_back_the_same_from_a_workbook(bring, game):
    adventure = packs.adventures(game)[
        -1 if game.tables == {} else 0
    ]  # No deck tells one hex map from another.
    result = bring(exporting.as_workbook(exporting.grids(game, adventure.files)))
    assert result.game is game
    assert not result.report.errors
    assert to_builtins(result.content) == to_builtins(packs.load(game, adventure.files))
    assert [warning for warning in result.warnings if "yours replace them" not in warning] == []


@pytest.mark.parametrize("game", games().values(), ids=games())
def test_every_shipped_deck_is_all_there_in_its_sheet(tmp_path, game):
    """A row that replaces an entry starts from it, so here each is built from its cells alone."""
    seen = []
    for adventure in packs.adventures(game):
        assert not any(map(is_picture, adventure.files))
        content = packs.load(game, adventure.files)
        names = naming.Names(content)
        for name, grid in exporting.grids(game, adventure.files).items():
            if grid in seen:
                continue
            seen.append(grid)
            file = InputFile(tmp_path / "sheet.csv", exporting.as_text(grid))
            found = matching.find_game(text.read(file), games().values())
            (fit,), deck = found.fits, columns.decks(game)[name]
            assert (found.game, fit.deck, fit.columns.unknown) == (game, deck, [])
            builder = entries.Builder(content, names.spellings, art.PictureCollector(file, game))
            rows = [entries.Row(fit, source, 1) for source in fit.sheet.rows]
            for row in rows:
                builder.build(row)
            part = names.parts[deck.within or name]
            if deck.within:
                shipped = [line for owner in part.values() for line in getattr(owner, name)]
            else:
                shipped = list(part.values()) if isinstance(part, dict) else [{"text": one} for one in part]
            for row, original in zip(rows, shipped, strict=True):
                tables = {table: getattr(original, table) for table in game.tables.get(name, ())}
                row.entry = structs.replace(row.entry, **tables)
            assert trimmed(to_builtins([row.entry for row in rows])) == trimmed(to_builtins(shipped)), name
    assert len(seen) > 5


def test_cells_that_look_like_formulas_stay_text_and_come_back(bring):
    grid = [["name", "text"], *([words, words] for words in FORMULAS)]
    lines = exporting.as_text(grid).decode("utf-8-sig").splitlines()
    assert not any(cell.startswith(tuple("=+-@")) for line in lines for cell in line.split(","))
    workbook = exporting.as_workbook({"Cards": grid})
    cells = [row[0] for row in openpyxl.load_workbook(io.BytesIO(workbook)).active.iter_rows(min_row=2)]
    assert [(cell.value, cell.data_type) for cell in cells] == [(words, "s") for words in FORMULAS]
    for data in (exporting.as_text(grid), exporting.as_text(grid, "\t"), workbook):
        assert [card.name for card in bring(data).content.decks["Cards"]] == FORMULAS


def test_a_designers_own_columns_come_back_out(bring):
    result = bring("Name,Price,Damage,Artist\nWet Sock,5,1,Zoë\n", game="squishy-eggs")
    headings, *rows = exporting.grids(result.game, packs.open_adventure(result.out)[1].files)["items"]
    (sock,) = (dict(zip(headings, row, strict=True)) for row in rows if row[0] == "wet-sock")
    assert (sock["price"], sock["Artist"]) == ("5", "Zoë")


def test_a_plain_deck_comes_back_the_same(bring):
    first = bring("Title,Qty,Suit,Text\nAce,0,Socks,High\nTwo,3,,\n")
    content, grids = first.content, exporting.grids(None, packs.open_deck(first.out)[0].files)
    assert bring(exporting.as_workbook(grids)).content == content

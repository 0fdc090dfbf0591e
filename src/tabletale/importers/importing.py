"""The way of one import: read the file, find the game that takes it, write the pack and check it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from msgspec.structs import replace

from tabletale import packs
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import games
from tabletale.engine.sources import (
    ImportedPack,
    Remark,
    Slides,
    Source,
    SourceMap,
    Story,
    UnfitError,
    Workbook,
)
from tabletale.importers import formats
from tabletale.importers.dumping import as_yaml
from tabletale.importers.files import InputFile
from tabletale.importers.sheets import counts, game_pack, plain_deck
from tabletale.importers.writing import write_pack
from tabletale.kit.words import count, listed, slug
from tabletale.packs import rasters
from tabletale.packs.check import Report, check_path
from tabletale.packs.folders import open_all, pack_folders
from tabletale.packs.problems import quote
from tabletale.packs.schema import schema_files, with_modelines

SHEET: Final = "sheet"
_KINDS: Final = {Story: "story", Workbook: SHEET, SourceMap: "map", Slides: "slide deck"}


@dataclass(frozen=True)
class Imported:
    game: type[AnyGame] | None
    """None for a plain deck."""
    id: str
    name: str
    kind: str
    facts: dict[str, Any]
    """What was read, as `tabletale import --json` gives it."""
    warnings: list[Remark]
    report: Report
    """What `check` says of the new pack. Its errors are what is left to fill in."""


def import_file(
    path: Path,
    out: Path,
    game: type[AnyGame] | None = None,
    *,
    within: Path | None = None,
    only: str | None = None,
    adventure: packs.Adventure | None = None,
    plain: bool = False,
    force: bool = False,
) -> Imported:
    """Raises `UnusableFileError`, and then has changed nothing. A sheet is added to `adventure`,
    unless it is wanted as a `plain` deck."""
    file = InputFile.open(path, within, only, out)
    source = formats.read(file)
    kind, facts = _KINDS[type(source)], _facts(source)
    try:
        if plain and not isinstance(source, Workbook):
            file.refuse(f"is a {kind}, and only a sheet can be a plain deck.")
        if isinstance(source, SourceMap):
            source = _with_last_picture(file, source)
        if isinstance(source, Workbook) and plain:
            game, draft = None, plain_deck.draft(file, source)
        elif isinstance(source, Workbook):
            game, draft = game_pack.adopt(file, source, game, adventure)
        else:
            game, draft = _adopt(file, source, kind, game)
    except UnfitError as error:
        file.refuse(str(error))
    pack_id = _pack_id(out, game)
    manifest = {
        "game": game and game.box.id,
        "id": pack_id,
        "name": draft.name,
        "blurb": draft.blurb,
        "art": draft.art,
        "uses": draft.uses,
    }
    documents = {**draft.documents, "pack.yaml": {key: value for key, value in manifest.items() if value}}
    files = draft.pictures | {name: as_yaml(document) for name, document in documents.items()}
    files = with_modelines(files) | schema_files(game.box.id if game else None) | file.companions.copies
    edits = [Remark("", sentence) for sentence in write_pack(out, files, force)]
    warnings = sorted(dict.fromkeys([*file.remarks, *draft.remarks, *edits]), key=lambda remark: remark.line)
    return Imported(game, pack_id, draft.name, kind, facts, warnings, check_path(out, games()))


def _with_last_picture(file: InputFile, plan: SourceMap) -> SourceMap:
    """A map that cannot be painted again keeps the picture that it had, if that is still of its shape."""
    made = list(file.companions.made_pictures.values())
    if not file.companions.missing or len(made) != 1:
        return plan
    width, height = rasters.open_picture(made[0]).size
    if width * plan.height != height * plan.width:
        return plan
    file.warn("", "It keeps its picture from the last import. To paint it again, bring its tilesets with it.")
    return replace(plan, picture=made[0])


def _facts(source: Source) -> dict[str, Any]:
    match source:
        case Story():
            stories = [{"title": title, "pages": pages} for title, pages in source.shelf]
            facts = {"title": source.title, "start": source.start, "pages": len(source.passages)}
            return {**facts, "stories": stories}
        case SourceMap():
            return {"title": source.title, "width": source.width, "height": source.height}
        case Slides():
            return {"title": source.title, "slides": len(source.slides)}
        case Workbook():
            return _sheet_facts(source)


def _sheet_facts(book: Workbook) -> dict[str, Any]:
    rows = (row for sheet in book.sheets for row in sheet.rows)
    counted = [(sheet, counts.count_column(sheet)) for sheet in book.sheets]
    return {
        "cards": [{heading.lower(): cell for heading, cell in row.cells.items()} for row in rows],
        "quantity": sum(sum(counts.quantities(sheet, heading, [])) for sheet, heading in counted),
        "quantity_columns": list(dict.fromkeys(heading for _, heading in counted if heading)),
        "sheets": [{"name": sheet.name, "rows": len(sheet.rows)} for sheet in book.sheets],
    }


def counting(facts: Mapping[str, Any]) -> str:
    """For a sheet, a sentence on how many cards it came to, and why."""
    if "quantity" not in facts:
        return ""
    cards, columns = (
        count(facts["quantity"], "card"),
        listed([quote(one) for one in facts["quantity_columns"]]),
    )
    return (
        f"It has {cards}, counted by {columns}." if columns else f"It has {cards}: no column gives a count."
    )


def takers_of(kind: str) -> list[type[AnyGame]]:
    """The games that can be made from this kind of file. Any can take a sheet, which is read by its types."""
    return [game for game in games().values() if kind == SHEET or kind in map(_KINDS.get, game.adopts)]


def _adopt(
    file: InputFile, source: Source, kind: str, wanted: type[AnyGame] | None
) -> tuple[type[AnyGame] | None, ImportedPack]:
    takers = takers_of(kind)
    if not takers:
        file.refuse(f"is a {kind}, and no installed game can be made from one.")
    if wanted and wanted not in takers:
        others = listed([game.box.name for game in takers], "or")
        file.refuse(f"is a {kind}, which {wanted.box.name} has no use for. It can go to {others}.")
    game = wanted or takers[0]
    return game, game.adopt(source, packs.load(game, packs.find_adventure(game, None).files))


def _pack_id(out: Path, game: type[AnyGame] | None) -> str:
    """The folder's name, unless that would hide a pack that comes with the game."""
    name = slug(out.resolve().name) or "imported"
    shipped = open_all(pack_folders(game.folder / "packs")) if game else ()
    return f"my-{name}" if any(pack.manifest.id == name for pack in shipped) else name

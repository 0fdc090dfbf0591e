"""`tabletale print`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tabletale.cli.choosing import AdventureOption, choose_pack, is_path
from tabletale.cli.data import DataOption
from tabletale.cli.output import USAGE_ERROR, JsonFlag, counted, json_result, result, stop
from tabletale.cli.progress import progress
from tabletale.press.runs import PARTS, Part, PrintError

if TYPE_CHECKING:
    from tabletale.press.document import Document


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def print_(
    target: Annotated[
        str,
        typer.Argument(metavar="GAME|PATH", help="A game’s id, a pack, or an exported table for its heroes."),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The PDF to write.")],
    paper: Annotated[PaperSize, typer.Option(case_sensitive=False, help="The size of sheet.")] = PaperSize.A4,
    adventure: AdventureOption = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="PART,PART", help=f"Just some of: {', '.join(PARTS)}.")
    ] = None,
    own_cards: Annotated[
        bool, typer.Option("--own-cards", help="Just the cards that the pack adds or changes.")
    ] = False,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Outlines, and pale maps.")] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make a PDF to print, cut out and play."""
    from msgspec import to_builtins

    from tabletale.press.printing import print_document

    parts = _parts(["cards"] if own_cards else only)
    _check_out(out)
    document = _document(target, adventure, data, own_cards)
    try:
        with progress("pages") as advance:
            printed = print_document(document, paper.value, parts=parts, low_ink=low_ink, advance=advance)
        _write(printed.pdf, out)
    except PrintError as error:
        if as_json:
            json_result({"error": str(error), "errors": error.reasons})
        stop(f"{error}\nNothing was printed.")
    if as_json:
        facts = {
            "pages": printed.pages,
            "contents": printed.contents,
            "advice": printed.advice,
            "warnings": [],
        }
        json_result({"out": str(out), "paper": paper.value, **to_builtins(facts)})
    else:
        result(f"Wrote “{document.title}” to {out}: {counted(printed.pages, 'page')}.\n{printed.advice}")


def _parts(only: list[str] | None) -> list[Part]:
    from tabletale.packs.problems import quote, suggest

    asked = [name.strip().lower() for names in only or PARTS for name in names.split(",")]
    for name in asked:
        if name not in PARTS:
            stop(f"There is no part called {quote(name)}. {suggest(name, PARTS)}", USAGE_ERROR)
    return [part for part in PARTS if part in asked]


def _check_out(out: Path) -> None:
    """Before the work is done. Only a PDF is ever replaced, so that a slip cannot cost anyone a pack."""
    try:
        if out.is_dir():
            stop(f"{out} is a folder. --out takes the name of the PDF to write.", USAGE_ERROR)
        if out.is_file() and out.suffix.lower() != ".pdf" and out.stat().st_size:
            stop(f"{out} is there already, and is not a PDF. Choose another name.", USAGE_ERROR)
        if out.exists() and not out.is_file():
            stop(f"{out} is not an ordinary file. --out takes the name of the PDF to write.", USAGE_ERROR)
    except OSError as error:
        stop(f"{out} cannot be written: {error.strerror}.")


def _document(target: str, adventure_id: str | None, data: Path | None, own_cards: bool) -> "Document":
    from tabletale import packs
    from tabletale.engine.registry import games
    from tabletale.packs.archive import opened
    from tabletale.packs.check import check_path
    from tabletale.packs.folders import find_manifest
    from tabletale.press.document import Document
    from tabletale.press.plain import plain_paper

    if adventure_id is None and is_path(target):
        path = Path(target)
        if path.is_file() and (heroes := _heroes(path)):
            return heroes
        if path.suffix.lower() in (".yaml", ".yml"):
            path = next((above for above in path.resolve().parents if find_manifest(above)), path)
        try:
            with opened(path) as folder:
                if errors := check_path(folder, games()).errors:
                    raise packs.PackError(errors)
                if deck := packs.open_deck(folder):
                    return Document(deck[0].name, plain_paper(deck[1]), files=deck[0].files)
                return Document.of(*packs.open_adventure(folder), own_cards=own_cards)
        except packs.PackError as error:
            stop(error)
    return Document.of(*choose_pack(target, adventure_id, data), own_cards=own_cards)


def _heroes(file: Path) -> "Document | None":
    """If this is a table or a campaign that the lobby exported."""
    from zipfile import BadZipFile, ZipFile

    from tabletale.press.document import Document

    try:
        with ZipFile(file) as archive:
            if "tables.json" not in archive.namelist():
                return None
    except (BadZipFile, OSError, ValueError, NotImplementedError):
        return None

    from tabletale.table.errors import TableError
    from tabletale.table.heroes import party_in

    try:
        party = party_in(file.read_bytes())
    except TableError as error:
        stop(f"{file}: {error}")
    return Document.of_heroes(party.name, party.game, party.heroes, party.pictures)


def _write(pdf: bytes, out: Path) -> None:
    """The file is replaced atomically."""
    partial = out.with_name(f".tabletale-{os.getpid()}.part")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(pdf)
            partial.replace(out)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise PrintError(f"{out} cannot be written: {error.strerror}.") from error

"""A pack as the Workshop page is told of it."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct, structs

from tabletale import packs
from tabletale.engine.contract import AnyGame, Start
from tabletale.engine.widgets import Art
from tabletale.importers.importing import SHEET
from tabletale.packs import PackError, folders
from tabletale.packs.files import TEXT, Files, differing, stamp_of
from tabletale.packs.folders import MANIFESTS
from tabletale.packs.installed import Installed
from tabletale.packs.loading import own_names
from tabletale.packs.nodes import ScalarNode, parse
from tabletale.packs.pictures import is_picture
from tabletale.packs.text import decode
from tabletale.store.packs import Version as StoredVersion
from tabletale.workshop.origins import Note, excerpt, origin_of
from tabletale.workshop.workshop import Workshop

MOST_PROBLEMS_SHOWN = 1000


class Summary(Struct):
    folder: str
    name: str
    blurb: str
    art: Art
    game: str | None
    library: bool
    playable: bool
    errors: int
    warnings: int
    source: str | None
    """The file that it was imported from."""
    onto: str | None
    """The pack that it adds that file's cards to."""


class RemovedPack(Struct):
    folder: str
    name: str
    version: int


class PackList(Struct):
    path: str
    packs: list[Summary]
    removed: list[RemovedPack]
    originals: dict[str, list[str]]
    """The ids of the shipped adventures, by game."""


class Problem(Struct):
    severity: Literal["error", "warning"]
    path: str | None
    """None for one in a pack that this one uses, which cannot be mended here."""
    file: str
    line: int
    message: str
    excerpt: str


class PackFile(Struct):
    path: str
    text: bool


class Version(Struct):
    number: int
    saved: int
    """In seconds since 1970."""
    changed: list[str]


class Comparison(Struct):
    """An earlier version that the bots can play."""

    number: int
    saved: int
    edits: str
    """What has been changed since."""


class Pack(Summary):
    revision: int
    pictures: int
    """Differs whenever a picture may have been replaced by another of its name."""
    path: str
    from_sheet: bool
    counts: dict[str, int]
    problems: list[Problem]
    notes: list[Note]
    files: list[PackFile]
    versions: list[Version]


def summary(pack: Installed) -> Summary:
    manifest, origin = pack.manifest, origin_of(pack.folder)
    sound_manifest = not any(Path(each.file).name.lower() in MANIFESTS for each in pack.report.errors)
    return Summary(
        folder=pack.folder.name,
        name=pack.name,
        blurb=manifest.blurb if manifest else "",
        art=pack.adventure.art if pack.adventure and sound_manifest else "",
        game=pack.game_type.box.id if pack.game_type else None,
        library=bool(manifest and manifest.library),
        playable=pack.playable,
        errors=len(pack.report.errors),
        warnings=len(pack.report.warnings) + len(origin.notes if origin else ()),
        source=origin.file if origin else None,
        onto=origin.onto if origin else None,
    )


def details(workshop: Workshop, pack: Installed) -> Pack:
    versions, origin = workshop.versions(pack.folder.name), origin_of(pack.folder)
    stamp = stamp_of(pack.folder)
    return Pack(
        **structs.asdict(summary(pack)),
        revision=workshop.revision,
        pictures=max((changed // 10**6 for name, _, changed, _ in stamp if is_picture(name)), default=0),
        path=str(pack.folder),
        from_sheet=bool(origin and origin.kind == SHEET),
        counts=pack.report.counts,
        problems=_problems(pack),
        notes=origin.notes[:MOST_PROBLEMS_SHOWN] if origin else [],
        files=[PackFile(name, name.lower().endswith(TEXT)) for name, *_ in stamp],
        versions=[
            _version(each, before) for each, before in zip(versions, [*versions[1:], None], strict=False)
        ],
    )


def starts(pack: Installed) -> list[Start]:
    """Where a playtest can begin."""
    return game.starts() if (game := _game(pack)) else []


def printable(pack: Installed) -> list[str]:
    """The parts that can be printed alone."""
    if not (pack.adventure and (game := _game(pack))):
        return []
    paper, own = game.paper(), own_names(pack.adventure)
    anywhere = set[str]().union(*own.values())
    is_own = [card.id in own.get(deck.id, anywhere) for deck in paper.decks for card in deck.cards]
    parts = {
        "own-cards": any(is_own) and not all(is_own),
        "cards": is_own,
        "books": any(book.pages for book in paper.books),
        "maps": paper.maps,
    }
    return [name for name, some in parts.items() if some]


def _game(pack: Installed) -> AnyGame | None:
    if pack.game_type and pack.adventure and not (pack.manifest and pack.manifest.library):
        return pack.game_type(packs.load(pack.game_type, pack.adventure.files))
    return None


def removed(version: StoredVersion, manifest: Files) -> RemovedPack:
    name = version.folder
    with suppress(PackError):
        for file, body in manifest.items():
            _, value = parse(file, body, []).pairs.get("name", (None, None))
            name = value.text if isinstance(value, ScalarNode) and value.text else name
    return RemovedPack(version.folder, name, version.number)


def _version(version: StoredVersion, before: StoredVersion | None) -> Version:
    changed = differing(version.files, before.files) if before else []
    return Version(version.number, version.saved_ms // 1000, changed)


def _problems(pack: Installed) -> list[Problem]:
    """Errors first."""
    report, home = pack.report, pack.folder.resolve()
    shown = [*sorted(report.errors), *sorted(report.warnings)][:MOST_PROBLEMS_SHOWN]
    texts = {file: _lines(Path(file)) for file in {problem.file for problem in shown}}

    def described(problem: packs.Problem) -> Problem:
        file = Path(problem.file).resolve()
        path = file.relative_to(home).as_posix() if home in file.parents else None
        return Problem(
            severity="error" if problem in report.errors else "warning",
            path=path,
            file=path or f"{file.parent.name}/{file.name}",
            line=problem.line,
            message=problem.message,
            excerpt=excerpt(texts[problem.file], problem.line),
        )

    return [described(problem) for problem in shown]


def _lines(file: Path) -> list[str]:
    try:
        return decode(folders.read_bytes(file)).text.split("\n")
    except PackError:
        return []

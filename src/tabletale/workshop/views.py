"""A pack as the Workshop page is told of it."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from tabletale.importers.importing import SHEET
from tabletale.packs import PackError, Problem, folders
from tabletale.packs.files import TEXT, Files, differing, stamp_of
from tabletale.packs.folders import MANIFESTS
from tabletale.packs.installed import Installed
from tabletale.packs.nodes import ScalarNode, decode, parse
from tabletale.store.packs import Version
from tabletale.table.wire import Json
from tabletale.workshop.origins import excerpt, origin_of
from tabletale.workshop.workshop import Workshop

MOST_PROBLEMS_SHOWN = 1000


def summary(pack: Installed) -> Json:
    manifest, origin = pack.manifest, origin_of(pack.folder)
    sound_manifest = not any(Path(each.file).name.lower() in MANIFESTS for each in pack.report.errors)
    return {
        "folder": pack.folder.name,
        "name": pack.name,
        "blurb": manifest.blurb if manifest else "",
        "art": pack.adventure.art if pack.adventure and sound_manifest else "",
        "game": pack.game_type and pack.game_type.box.id,
        "library": bool(manifest and manifest.library),
        "playable": pack.playable,
        "errors": len(pack.report.errors),
        "warnings": len(pack.report.warnings) + len(origin.notes if origin else ()),
        "source": origin and origin.file,
    }


def details(workshop: Workshop, pack: Installed) -> Json:
    versions, origin = workshop.versions(pack.folder.name), origin_of(pack.folder)
    return summary(pack) | {
        "revision": workshop.edition,
        "path": str(pack.folder),
        "from_sheet": bool(origin and origin.kind == SHEET),
        "counts": pack.report.counts,
        "problems": _problems(pack),
        "notes": origin.notes[:MOST_PROBLEMS_SHOWN] if origin else [],
        "files": [{"path": name, "text": name.lower().endswith(TEXT)} for name, *_ in stamp_of(pack.folder)],
        "versions": [
            _version(each, before) for each, before in zip(versions, [*versions[1:], None], strict=False)
        ],
    }


def spots(pack: Installed) -> dict[str, dict[str, Json | None]]:
    """Where each named thing is written, by its kind and its name. None for one of a pack that it uses."""
    home, found = pack.folder.resolve(), defaultdict[str, dict[str, Json | None]](dict)
    files = {file: Path(file).resolve() for file in {thing[1] for thing in pack.report.things}}
    for kind, file, line, name in pack.report.things:
        if isinstance(name, str) and home in files[file].parents:
            found[kind][name] = {"path": files[file].relative_to(home).as_posix(), "line": line}
        elif isinstance(name, str):
            found[kind].setdefault(name, None)
    return found


def removed(version: Version, manifest: Files) -> Json:
    name = version.folder
    with suppress(PackError):
        for file, body in manifest.items():
            _, value = parse(file, body, []).pairs.get("name", (None, None))
            name = value.text if isinstance(value, ScalarNode) and value.text else name
    return {"folder": version.folder, "name": name, "version": version.number}


def _version(version: Version, before: Version | None) -> Json:
    changed = differing(version.files, before.files) if before else []
    return {"number": version.number, "saved": version.saved_ms // 1000, "changed": changed}


def _problems(pack: Installed) -> list[Json]:
    """Errors first. One in a pack that this one uses has no `path`, for it cannot be mended here."""
    report, home = pack.report, pack.folder.resolve()
    shown = [*sorted(report.errors), *sorted(report.warnings)][:MOST_PROBLEMS_SHOWN]
    texts = {file: _lines(Path(file)) for file in {problem.file for problem in shown}}

    def told(problem: Problem) -> Json:
        file = Path(problem.file).resolve()
        own = home in file.parents
        return {
            "severity": "error" if problem in report.errors else "warning",
            "path": file.relative_to(home).as_posix() if own else None,
            "file": file.relative_to(home).as_posix() if own else f"{file.parent.name}/{file.name}",
            "line": problem.line,
            "message": problem.message,
            "excerpt": excerpt(texts[problem.file], problem.line),
        }

    return [told(problem) for problem in shown]


def _lines(file: Path) -> list[str]:
    try:
        return decode(folders.read_bytes(file)).split("\n")
    except PackError:
        return []

"""A pack as one file: a ZIP with a folder for the pack, and one for each of the designer's that it uses."""

import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from msgspec.structs import replace

from tabletale.engine.registry import games
from tabletale.packs import folders, zips
from tabletale.packs.files import Files, belongs, folded, read_files, write_files
from tabletale.packs.folders import LARGEST_FILE, MANIFESTS
from tabletale.packs.problems import PackError, Problem, quote

LARGEST_UNPACKED = 200 * 10**6
MOST_FILES = 10_000

_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError)


def with_dependencies(folder: Path) -> list[Path]:
    """The pack's folder, then those of the packs that it uses and that do not come with its game."""
    pack = folders.open_pack(folder)
    beside = list(folders.open_all(folders.pack_folders(folder.absolute().parent)))
    game_type = games().get(pack.manifest.game)
    shipped = list(folders.open_all(folders.pack_folders(game_type.folder / "packs"))) if game_type else []
    used = folders.with_used(pack, beside + shipped)[1:]
    return [folder, *(Path(str(each.folder)) for each in used if each not in shipped)]


def to_zip(folder: Path) -> bytes:
    """The same files always give the same bytes."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for member in with_dependencies(folder.resolve()):
            pack_id = folders.open_pack(member).manifest.id
            for name, body in read_files(member).items():
                entry = ZipInfo(f"{pack_id}/{name}")
                entry.external_attr = (stat.S_IFREG | 0o644) << 16
                archive.writestr(entry, body, ZIP_DEFLATED)
    return file.getvalue()


def is_archive(data: bytes) -> bool:
    """Whether it is a ZIP with a pack in it. Workbooks and slides are ZIPs too."""
    if zips.is_crowded(data):
        return False
    try:
        with ZipFile(BytesIO(data)) as archive:
            return any(_path(entry).name.lower() in MANIFESTS for entry in archive.infolist())
    except _DAMAGE:
        return False


def unpack(name: str, data: bytes, into: Path) -> Path:
    """Lay an archive's packs side by side in a new folder, and give the one that uses the others."""
    if zips.is_crowded(data):
        raise _refusal(name, f"This file unpacks to more than {MOST_FILES:,} files.")
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = _members(name, archive)
    except PackError:
        raise
    except _DAMAGE:
        raise _refusal(name, "This is not a pack’s file, or it has been cut off or damaged.") from None
    roots = sorted({path.parent for path in members if path.name.lower() in MANIFESTS})
    if not roots:
        raise _refusal(name, "There is no pack in this file: none of its folders has a pack.yaml.")
    packs: dict[PurePosixPath, Files] = {root: {} for root in roots}
    for path, body in members.items():
        if root := next((above for above in path.parents if above in packs), None):
            packs[root][str(path.relative_to(root))] = body
    laid: dict[str, Path] = {}
    try:
        for number, (root, files) in enumerate(packs.items(), start=1):
            wanted = root.name or "pack"
            folder = into / (f"{wanted}-{number}" if folded(wanted) in laid else wanted)
            write_files(laid.setdefault(folded(folder.name), folder), files)
    except OSError as error:
        raise _refusal(name, f"This file cannot be unpacked: {error.strerror}.") from None
    return _main_pack(list(laid.values()))


@contextmanager
def opened(path: Path) -> Iterator[Path]:
    """A one-file pack as a folder, for a while. Any other path is given back as it is.

    A `PackError` from within names its files as if the archive were their folder.
    """
    data = _read_archive(path)
    if data is None:
        yield path
        return
    with TemporaryDirectory(prefix="tabletale-") as scratch:
        folder = unpack(str(path), data, Path(scratch).resolve())
        try:
            yield folder
        except PackError as error:
            raise PackError(as_within(path, folder, error.problems)) from None


def as_within(path: Path, folder: Path, problems: Iterable[Problem]) -> set[Problem]:
    """The problems of the `folder` that `path` was opened as, by names that its owner knows."""
    if folder == path:
        return set(problems)

    def renamed(file: Path) -> str:
        return str(path / file.relative_to(folder.parent) if folder.parent in file.parents else file)

    return {replace(problem, file=renamed(Path(problem.file).absolute())) for problem in problems}


def _read_archive(path: Path) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                if (start := stream.read(4)) == b"PK\x03\x04" or path.suffix.lower() == ".zip":
                    return start + stream.read(LARGEST_UNPACKED)
    return None


def _members(name: str, archive: ZipFile) -> dict[PurePosixPath, bytes]:
    # Not `is_dir`, which fails on an entry with no name.
    entries = [entry for entry in archive.infolist() if not entry.filename.endswith("/")]
    for entry in entries:
        if _path(entry).is_absolute() or ".." in _path(entry).parts:
            raise _refusal(name, f"{quote(entry.filename)} in this file leads out of the pack’s folder.")
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise _refusal(name, f"{quote(entry.filename)} in this file is a link. A pack holds only files.")
    entries = [entry for entry in entries if not _is_clutter(_path(entry))]
    if len(entries) > MOST_FILES or sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
        limits = f"{MOST_FILES:,} files or {LARGEST_UNPACKED // 10**6} MB"
        raise _refusal(name, f"This file unpacks to more than {limits}.")
    seen: set[str] = set()
    for entry in entries:
        if fault := _fault(entry, seen):
            raise _refusal(name, f"{quote(entry.filename)} in this file {fault}.")
        seen.add(folded(str(_path(entry))))
    # Reading just the size that each declares keeps a lying one from filling the memory.
    return {_path(entry): archive.open(entry).read(entry.file_size) for entry in entries}


def _fault(entry: ZipInfo, seen: set[str]) -> str | None:
    if not belongs(str(_path(entry))):
        return "has a name that some computers cannot give a file"
    if folded(str(_path(entry))) in seen:
        return "is there twice"
    if entry.file_size > LARGEST_FILE:
        return f"is over {LARGEST_FILE >> 20} MB"
    if entry.compress_type > ZIP_DEFLATED or entry.flag_bits & 1:
        return "has a password or an unusual compression. Make a plain ZIP"
    return None


def _path(entry: ZipInfo) -> PurePosixPath:
    return PurePosixPath(entry.filename.replace("\\", "/"))


def _is_clutter(path: PurePosixPath) -> bool:
    """What comes along when a folder is zipped by hand."""
    return any(step.startswith((".", "~")) for step in path.parts) or not belongs(f"a{path.suffix}")


def _main_pack(laid: list[Path]) -> Path:
    packs = list(folders.open_all(laid))
    used = {name for pack in packs for name in pack.manifest.uses}
    packs.sort(key=lambda pack: (pack.manifest.id in used, pack.manifest.library))
    return Path(str(packs[0].folder)) if packs else laid[0]


def _refusal(name: str, message: str) -> PackError:
    return PackError([Problem(name, 1, message)])

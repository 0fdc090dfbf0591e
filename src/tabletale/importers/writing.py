"""Writes a pack: whole or not at all, and never over a designer's edits."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from tabletale.importers.companions import RECORD, recorded
from tabletale.importers.files import UnusableFileError
from tabletale.kit.words import listed
from tabletale.packs.pictures import is_picture


class EditedError(UnusableFileError):
    def __init__(self, folder: Path, edited: list[str]) -> None:
        self.edited = edited
        super().__init__(
            f"{folder} has edits that importing would overwrite, in {listed(edited)}. Nothing was changed."
        )


def write_pack(folder: Path, files: Mapping[str, bytes], force: bool = False) -> list[str]:
    """Gives a sentence about each edited file that it met. Files that the designer added are left alone."""
    if folder.is_file():
        raise UnusableFileError(f"{folder} is a file, and a pack is a folder. Choose another name.")
    try:
        return _write_pack(folder, files, force)
    except OSError as error:
        raise UnusableFileError(f"{folder} cannot be written: {error.strerror}.") from None


def _write_pack(folder: Path, files: Mapping[str, bytes], force: bool) -> list[str]:
    before, after = recorded(folder), {name: sha256(data).hexdigest() for name, data in files.items()}
    # A picture that the import no longer names may be the designer's only copy, so it is left where it is.
    spare = {name: digest for name, digest in before.items() if is_picture(name) and name not in after}
    present = [name for name in {**after, **before} if name not in spare and (folder / name).exists()]
    now = {name: sha256((folder / name).read_bytes()).hexdigest() for name in present}
    edited = [name for name in present if now[name] not in (before.get(name), after.get(name))]
    kept = [name for name in edited if before.get(name) == after.get(name) and not force]
    clashing = [name for name in edited if name not in kept]
    if clashing and not force:
        raise EditedError(folder, clashing)
    copies = {name: _spare_name(folder, name) for name in clashing}
    writes = {copy: (folder / name).read_bytes() for name, copy in copies.items()}
    writes |= {name: data for name, data in files.items() if name not in kept}
    writes[RECORD] = json.dumps(spare | after, indent=2).encode()
    _swap(folder, writes, [name for name in present if name not in files])
    return [
        *(f"Your edits to {name} are kept, for the import has nothing new for it." for name in kept),
        *(f"Your edited {name} was overwritten. A copy is in {copy}." for name, copy in copies.items()),
    ]


def _spare_name(folder: Path, name: str) -> str:
    """Packs pass over files whose names start with a tilde."""
    path = Path(name)
    spares = (path.with_name(f"~{path.stem}-{number}{path.suffix}") for number in count(1))
    return next(spare for spare in spares if not (folder / spare).exists()).as_posix()


def _swap(folder: Path, writes: Mapping[str, bytes], removals: Iterable[str]) -> None:
    """Everything is written aside first and then renamed into place. A failure undoes each step."""
    with ExitStack() as undo:
        _make_folder(folder, undo)
        aside = Path(tempfile.mkdtemp(prefix=".importing-", dir=folder))
        undo.callback(shutil.rmtree, aside, ignore_errors=True)
        for number, data in enumerate(writes.values()):
            (aside / f"new-{number}").write_bytes(data)
        for number, name in enumerate([*writes, *removals]):
            target = folder / name
            if target.exists():
                undo.callback(target.replace(aside / f"old-{number}").replace, target)
            if name in writes:
                _make_folder(target.parent, undo)
                undo.callback((aside / f"new-{number}").replace(target).unlink)
        undo.pop_all()
    with suppress(OSError):
        shutil.rmtree(aside)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    for above in reversed([folder, *folder.parents]):
        if not above.is_dir():
            above.mkdir()
            undo.callback(above.rmdir)

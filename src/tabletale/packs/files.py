"""A pack's files as bytes, by their paths within it, whether or not the pack can be read."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias
from uuid import uuid4

from tabletale.packs import pictures
from tabletale.packs.folders import LARGEST_FILE

Files: TypeAlias = dict[str, bytes]
Stamp: TypeAlias = tuple[tuple[str, int, int, int], ...]
"""Differs whenever a pack's files may."""

YAML = (".yaml", ".yml")
TEXT = (*YAML, ".md", ".txt")

_UNSAFE = re.compile(
    r'[\x00-\x1f\x7f\ud800-\udfff<>:"/\\|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE
)


def is_plain_name(name: str) -> bool:
    """Whether a file or folder can be called this on any system, and be seen there.

    >>> [is_plain_name(name) for name in ("Zoë 2.yaml", "..", "C:", "nul.yaml", ".git")]
    [True, False, False, False, False]
    """
    return name[:1] not in ".~" and not _UNSAFE.search(name) and len(name.encode()) <= 200


def belongs(path: str) -> bool:
    """Whether a pack may hold a file at this path. No such path leads out of its folder."""
    steps = path.split("/")
    return (
        path.lower().endswith(TEXT + pictures.SUFFIXES) and len(steps) <= 8 and all(map(is_plain_name, steps))
    )


def folded(path: str) -> str:
    """Paths that fold alike are one file on some disks."""
    return unicodedata.normalize("NFC", path).casefold()


def stamp_of(folder: Path) -> Stamp:
    return tuple(sorted((name, stat.st_size, stat.st_mtime_ns, stat.st_ino) for name, stat in _walk(folder)))


def read_files(folder: Path) -> Files:
    names = sorted(name for name, stat in _walk(folder) if stat.st_size <= LARGEST_FILE)
    return {name: (folder / name).read_bytes() for name in names}


def write_file(path: Path, body: bytes) -> None:
    """All at once, so that no reader meets half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid4().hex}")
    try:
        draft.write_bytes(body)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_files(folder: Path, files: Files) -> None:
    """Make these the pack's files. Whatever else a designer keeps in the folder stays."""
    present = read_files(folder)
    # First, for a name may differ from a new one only in case.
    for name in present.keys() - files.keys():
        (folder / name).unlink()
    for name, body in files.items():
        if belongs(name) and present.get(name) != body:
            write_file(folder / name, body)


def differing(one: Mapping[str, object], other: Mapping[str, object]) -> list[str]:
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))


def _walk(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    for above, folders, files in os.walk(folder):
        folders[:] = filter(is_plain_name, folders)
        for path in (Path(above, file) for file in files):
            name = path.relative_to(folder).as_posix()
            # An editor may be replacing it just now.
            with suppress(OSError):
                # Pictures and notes that are links could be anything at all, and would be sent along.
                if (
                    belongs(name)
                    and path.is_file()
                    and (name.lower().endswith(YAML) or not path.is_symlink())
                ):
                    yield name, path.stat()

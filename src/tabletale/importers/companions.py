"""The pictures and tilesets that a file names: beside it, elsewhere in an upload, or from the last import."""

import os
import re
from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Final

from msgspec import DecodeError, json

from tabletale.packs import pictures
from tabletale.packs.files import folded, read_files

RECORD: Final = ".imported.json"
"""In a pack, the digest of each file as the last import wrote it."""
COPIES: Final = ".imported"
"""A pack's hidden folder of the companions that its last import read."""


class Companions:
    """Each is known by its `key`, which is its path from the imported file."""

    def __init__(self, within: Path | None = None, pack: Path | None = None) -> None:
        self._within = within and within.resolve()
        self._pack, self._made = pack, recorded(pack) if pack else {}
        self.copies: dict[str, bytes] = {}
        """To keep for the next import, by their paths in the pack."""
        self.missing: set[str] = set()

    def on_disk(self, folder: Path, relative: str) -> list[Path]:
        """More than one if it is in doubt. An upload may have lost the outer folders, or their capitals."""
        path = Path(os.path.realpath(folder / relative))
        if os.path.lexists(path) and (self._within is None or path.is_relative_to(self._within)):
            return [path]
        wanted = folded(relative).split("/")[::-1]
        depths = defaultdict(list)
        for namesake in self.namesakes(relative):
            base = folder.resolve() if namesake.is_relative_to(folder.resolve()) else self._within or folder
            steps = folded(namesake.relative_to(base).as_posix()).split("/")[::-1]
            depth = min(len(steps), len(wanted))
            if steps[:depth] == wanted[:depth]:
                depths[depth, -len(steps)].append(namesake)
        return depths[max(depths)] if depths else []

    def namesakes(self, relative: str) -> list[Path]:
        """The upload's files of this name, in whatever folder."""
        return self._upload.get(folded(PurePosixPath(relative).name), [])

    def from_pack(self, key: str) -> bytes | None:
        """A picture of that name which was added to the pack since, or else what the last import read."""
        wanted = folded(key).replace("../", "")
        added = self._added.get(PurePosixPath(wanted).name, {})
        exact = [data for name, data in added.items() if name.endswith(f"/{wanted}")]
        loose = [data for name, data in added.items() if name.count("/") < 2]
        if found := exact or loose:
            return found[0]
        with suppress(OSError):
            return (self._pack / _copy_name(key)).read_bytes() if self._pack else None
        return None

    def keep(self, key: str, data: bytes) -> None:
        """A file could name anything at all, so only what is plainly a picture or Tiled's is copied."""
        if pictures.media_type(data) or re.search(rb"tilewidth|template", data):
            self.copies[_copy_name(key)] = data

    @cached_property
    def made_pictures(self) -> dict[str, bytes]:
        """The last import's, by their names without a suffix, if the pack has come without its copies."""
        if self._pack is None or (self._pack / COPIES).is_dir():
            return {}
        made = self._pack_pictures.keys() & self._made
        return {PurePosixPath(name).stem: self._pack_pictures[name] for name in made}

    @cached_property
    def _added(self) -> dict[str, dict[str, bytes]]:
        """The designer's own pictures in the pack, by their names and then their paths."""
        found: dict[str, dict[str, bytes]] = defaultdict(dict)
        for name, data in self._pack_pictures.items():
            if self._made.get(name) != sha256(data).hexdigest():
                found[folded(PurePosixPath(name).name)][folded(name)] = data
        return found

    @cached_property
    def _pack_pictures(self) -> dict[str, bytes]:
        files = read_files(self._pack) if self._pack else {}
        return {name: data for name, data in files.items() if pictures.is_picture(name)}

    @cached_property
    def _upload(self) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for above, _, names in os.walk(self._within) if self._within else ():
            for path in (Path(above, name) for name in names):
                if not path.is_symlink():
                    found[folded(path.name)].append(path)
        return found


def recorded(pack: Path) -> dict[str, str]:
    try:
        record = json.decode((pack / RECORD).read_bytes(), type=dict[str, str])
    except (OSError, DecodeError):
        return {}
    home = pack.resolve()
    return {name: digest for name, digest in record.items() if home in (home / name).resolve().parents}


def _copy_name(key: str) -> str:
    return f"{COPIES}/{sha256(folded(key).encode(errors='replace')).hexdigest()[:24]}"

"""The picture files in a pack's folder: finding those that it names, and what is wrong with one."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib.resources.abc import Traversable
from pathlib import Path

from tabletale.packs import pictures
from tabletale.packs.folders import Pack, entries, find_manifest
from tabletale.packs.nodes import ScalarNode, parse
from tabletale.packs.problems import PackError, nearest, quote


class PictureFiles:
    def __init__(self, pack: Pack) -> None:
        self.id = pack.manifest.id
        self._links: list[str] = []
        self.files = dict(self._find(pack.folder, self.id))
        """By their pinned names. No symbolic link is followed, so a pack cannot show what lies outside it."""
        self._faults: dict[str, str | None] = {}
        self.size = 0
        """In bytes, of the pictures that `fault_of` has passed."""

    def named_in(self, yaml_files: Mapping[str, bytes]) -> dict[str, bytes]:
        """Those that these files of the pack mention. The sketches that lie beside them are left behind."""
        names = {pictures.pinned_name(self.id, text) for text in _texts(yaml_files)} if self.files else ()
        found = {}
        for name in self.files.keys() & names:
            with suppress(OSError):
                found[name] = _read(self.files[name])
        return {name: data for name, data in sorted(found.items()) if len(data) <= pictures.LARGEST_PICTURE}

    def fault_of(self, written: str) -> str | None:
        """What is wrong with the picture at this path."""
        name, said = pictures.pinned_name(self.id, written), quote(written)
        if not pictures.is_picture(written):
            return f"{said} is no PNG, JPEG, WebP or GIF. Save it as one of those."
        if name is None:
            return (
                f"{said} is outside this pack. Copy it into the pack’s folder, and give its path from there."
            )
        if any(f"{name}/".startswith(f"{link}/") for link in self._links):
            return f"{said} is reached by a symbolic link. Copy the picture itself into the pack."
        if name not in self.files:
            likely = nearest(name.partition("/")[2], [each.partition("/")[2] for each in self.files])
            advice = f"Did you mean {quote(likely)}?" if likely else "Its path starts at the pack’s folder."
            return f"This pack has no picture {said}. {advice}"
        if name not in self._faults:
            self._faults[name] = self._fault(self.files[name])
        return self._faults[name] and f"{said} {self._faults[name]}"

    def _fault(self, file: Traversable) -> str | None:
        try:
            data = _read(file)
        except OSError as error:
            return f"cannot be opened: {error.strerror}."
        fault = pictures.fault(data)
        self.size += 0 if fault else len(data)
        return fault

    def _find(self, folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
        for entry in entries(folder):
            # A Mac spells an accent in a file's name as a letter of its own.
            name = f"{prefix}/{unicodedata.normalize('NFC', entry.name)}"
            if isinstance(entry, Path) and entry.is_symlink():
                self._links.append(name)
            elif entry.is_dir():
                if not find_manifest(entry):
                    yield from self._find(entry, name)
            elif pictures.is_picture(name) and entry.is_file():
                yield name, entry


def _read(file: Traversable) -> bytes:
    with file.open("rb") as stream:
        return stream.read(pictures.LARGEST_PICTURE + 1)


def _texts(yaml_files: Mapping[str, bytes]) -> Iterable[str]:
    for name, data in yaml_files.items():
        with suppress(PackError):  # Whoever loads the file will report it.
            yield from (node.text for node in parse(name, data, []).walk() if isinstance(node, ScalarNode))

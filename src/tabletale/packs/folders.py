"""A pack on disk: its manifest, its files, and the packs that it uses."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from itertools import islice
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.inspect import type_info

from tabletale.engine.content import Entry, Picture, Place, Words
from tabletale.packs.nodes import Node, parse
from tabletale.packs.problems import PackError, Problem, quote, suggest
from tabletale.packs.reader import Reader

MANIFESTS = ("pack.yaml", "pack.yml")
LARGEST_FILE = 16 * 1024 * 1024
MOST_FILES = 2000
"""Of YAML, in one pack."""


class Manifest(Entry, frozen=True, kw_only=True):
    game: str = ""
    """With none, it is a plain deck."""
    id: Annotated[str, Meta(pattern=r"^[\w-]+$", description="letters, digits and dashes")]
    name: Words
    blurb: str = ""
    art: Picture = ""
    order: int = 99
    uses: tuple[Words, ...] = ()
    library: bool = False
    language: Annotated[
        str, Meta(pattern=r"^[a-z]{2,3}(-[A-Za-z]{2,4})?$", description="a code such as en or pt-BR")
    ] = "en"
    """It picks the voice that reads it aloud."""


@dataclass(frozen=True)
class Pack:
    folder: Traversable
    manifest: Manifest
    sources: Mapping[Place, tuple[Node, Node]]
    problems: list[Problem]
    """What is wrong with the manifest. A misspelt key in it does not stop the rest from being checked."""

    def node(self, *place: str | int) -> Node:
        """Where the manifest says this."""
        return self.sources.get(place, self.sources[()])[1]

    def files(self) -> dict[str, Traversable]:
        """By the names under which a table pins them: "packid/file.yaml"."""
        found = dict(islice(_yaml_files(self.folder, self.manifest.id), MOST_FILES + 1))
        if len(found) > MOST_FILES:
            raise PackError([self.node().problem(f"This pack has over {MOST_FILES:,} files. Join some up.")])
        return found


def find_manifest(folder: Traversable) -> Traversable | None:
    return next((file for file in entries(folder) if file.name.lower() in MANIFESTS), None)


def open_pack(folder: Traversable) -> Pack:
    """Raises `PackError` unless the folder's manifest can be read."""
    file = find_manifest(folder)
    if file is None:
        message = (
            "This is not a pack. A pack is a folder with a pack.yaml, which gives its game, id and name."
        )
        raise PackError([Problem(str(folder), 1, message)])
    reader = Reader([])
    manifest = reader.read(parse(str(file), read_bytes(file), reader.problems), type_info(Manifest))
    return Pack(folder, manifest, reader.sources, reader.problems)


def open_all(folders: Iterable[Traversable]) -> Iterator[Pack]:
    """Those that can be opened. A broken neighbour matters only to a pack that uses it."""
    for folder in folders:
        with suppress(PackError):
            yield open_pack(folder)


def pack_folders(parent: Traversable) -> list[Traversable]:
    return [folder for folder in entries(parent) if find_manifest(folder)]


def with_used(pack: Pack, others: Iterable[Pack]) -> list[Pack]:
    """The pack and all that it uses, at any remove. Of two others with one id, the first counts."""
    known: dict[str, Pack] = {}
    for other in (pack, *others):
        if other.manifest.game == pack.manifest.game:
            known.setdefault(other.manifest.id, other)
    family, problems = [pack], []
    for member in family:
        for index, name in enumerate(member.manifest.uses):
            if name not in known:
                advice = suggest(name, sorted(known.keys() - {member.manifest.id}))
                message = f"There is no pack called {quote(name)}, beside this one or in the game. {advice}"
                problems.append(member.node("uses", index).problem(message))
            elif known[name] not in family:
                family.append(known[name])
    if problems:
        raise PackError(problems)
    return family


def read_bytes(file: Traversable) -> bytes:
    if _is_link(file):
        message = "This is a symbolic link, which could lead outside the pack. Copy the file itself here."
        raise PackError([Problem(str(file), 1, message)])
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise PackError([Problem(str(file), 1, f"This file cannot be opened: {error.strerror}.")]) from None
    if len(data) > LARGEST_FILE:
        raise PackError([Problem(str(file), 1, f"This file is over {LARGEST_FILE >> 20} MB. Split it up.")])
    return data


def is_manifest(pinned_name: str) -> bool:
    return pinned_name.partition("/")[2].lower() in MANIFESTS


def entries(folder: Traversable) -> list[Traversable]:
    """What a folder holds, without the hidden files that editors and file managers leave."""
    try:
        visible = [entry for entry in folder.iterdir() if not entry.name.startswith((".", "~"))]
    except OSError:
        return []
    return sorted(visible, key=lambda entry: entry.name)


def _yaml_files(folder: Traversable, prefix: str) -> Iterator[tuple[str, Traversable]]:
    for entry in entries(folder):
        if entry.is_dir():
            if not (_is_link(entry) or find_manifest(entry)):
                yield from _yaml_files(entry, f"{prefix}/{entry.name}")
        elif entry.name.lower().endswith((".yaml", ".yml")):
            yield f"{prefix}/{entry.name}", entry


def _is_link(entry: Traversable) -> bool:
    return isinstance(entry, Path) and entry.is_symlink()

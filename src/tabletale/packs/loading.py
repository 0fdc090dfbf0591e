"""A game's adventures, and the content that a table makes of the files that it pinned."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.inspect import type_info

from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import UnknownGameError, find_game
from tabletale.packs import pictures
from tabletale.packs.deck import NO_GAME, PlainDecks
from tabletale.packs.folders import (
    Pack,
    open_all,
    open_pack,
    pack_folders,
    read_bytes,
    with_used,
)
from tabletale.packs.merging import gather
from tabletale.packs.nodes import MapNode, ScalarNode
from tabletale.packs.picture_files import PictureFiles
from tabletale.packs.problems import PackError, Problem, quote, suggest
from tabletale.packs.reader import Reader


class UnknownAdventureError(LookupError):
    """The game has no adventure with this id."""


class Adventure(Struct, frozen=True):
    id: str
    name: str
    blurb: str
    art: str
    """Anyone may see it, so a picture of the pack's own is a small copy, as a data URL."""
    files: dict[str, bytes]
    """Its own and those of the packs that it uses, as "packid/file.yaml", with the pictures that they name.
    This is what a table pins."""
    language: str = "en"


@cache
def adventures(game_type: type[AnyGame]) -> list[Adventure]:
    """The adventures that come with a game, in order."""
    packs = [open_pack(folder) for folder in pack_folders(game_type.folder / "packs")]
    if problems := [problem for pack in packs for problem in pack.problems]:
        raise PackError(problems)
    packs.sort(key=lambda pack: pack.manifest.order)
    return [_adventure(pack, packs) for pack in packs if not pack.manifest.library]


def find_adventure(game_type: type[AnyGame], adventure_id: str | None) -> Adventure:
    """With no id, the first."""
    return pick(game_type, adventures(game_type), adventure_id)


def pick(game_type: type[AnyGame], offered: list[Adventure], adventure_id: str | None) -> Adventure:
    for adventure in offered:
        if adventure_id in (None, adventure.id):
            return adventure
    box = game_type.box
    if adventure_id is None:
        raise UnknownAdventureError(f"{box.name} has no {box.adventure_title} yet.")
    advice = suggest(adventure_id, [adventure.id for adventure in offered])
    raise UnknownAdventureError(
        f"{box.name} has no {box.adventure_title} called {quote(adventure_id)}. {advice}"
    )


def open_adventure(folder: Path) -> tuple[type[AnyGame], Adventure]:
    """A designer's own pack. It may use the packs beside it, and those that come with its game."""
    pack = open_pack(folder)
    if pack.problems:
        raise PackError(pack.problems)
    if not pack.manifest.game:
        raise PackError([pack.node().problem(NO_GAME)])
    try:
        game_type = find_game(pack.manifest.game)
    except UnknownGameError as error:
        raise PackError([pack.node("game").problem(str(error))]) from None
    nearby = [*pack_folders(folder.resolve().parent), *pack_folders(game_type.folder / "packs")]
    return game_type, _adventure(pack, list(open_all(nearby)))


def open_deck(folder: Path) -> tuple[Adventure, PlainDecks] | None:
    """A plain deck: its name and files, and its cards. None if the pack names a game."""
    pack = open_pack(folder)
    if pack.problems:
        raise PackError(pack.problems)
    if pack.manifest.game:
        return None
    opened = _adventure(pack, list(open_all(pack_folders(folder.resolve().parent))))
    return opened, _load(PlainDecks, _written(opened.files))


def load(game_type: type[AnyGame], files: Mapping[str, bytes]) -> Any:
    """The content that these files hold. Only types are checked, so a stricter check never breaks a save."""
    return _load(game_type.content_type, _written(files))


def own_names(adventure: Adventure) -> dict[str, set[str]]:
    """Under each top-level key, the names of the entries that it writes itself, new or replaced."""
    whole = gather(dict(_written(adventure.files)), [])
    return {
        kind: {name for name, (_, entry) in part.pairs.items() if entry.file.startswith(f"{adventure.id}/")}
        for kind, (_, part) in whole.pairs.items()
        if isinstance(part, MapNode)
    }


def _written(files: Mapping[str, bytes]) -> tuple[tuple[str, bytes], ...]:
    return tuple(sorted(each for each in files.items() if not pictures.is_picture(each[0])))


@lru_cache(maxsize=32)
def _load(content_type: Any, files: tuple[tuple[str, bytes], ...]) -> Any:
    problems: list[Problem] = []
    content = Reader(problems, _own_pictures).read(gather(dict(files), problems), type_info(content_type))
    if problems:
        raise PackError(problems)
    return content


def _own_pictures(node: ScalarNode, marks: dict[str, Any]) -> str:
    return pictures.as_art(node.file.partition("/")[0], node.text) if marks.get("art") else node.text


def _adventure(pack: Pack, others: list[Pack]) -> Adventure:
    files: dict[str, bytes] = {}
    for used in with_used(pack, others):
        written = {name: read_bytes(file) for name, file in used.files().items()}
        files |= written | PictureFiles(used).named_in(written)
    manifest = pack.manifest
    cover = pictures.pinned_name(manifest.id, manifest.art)
    art = pictures.small_copy(files.get(cover, b"")) if cover else manifest.art
    return Adventure(manifest.id, manifest.name, manifest.blurb, art, files, language=manifest.language)

"""The pictures that cells name: an emoji as it is, and a file copied into the pack."""

import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, Final

from tabletale.assets import has_emoji
from tabletale.engine.contract import AnyGame
from tabletale.importers.files import InputFile, UnusableFileError
from tabletale.kit.words import slug
from tabletale.packs import pictures
from tabletale.packs.problems import quote

NO_PICTURE: Final = "❔"
_FIRST_PICTOGRAPH: Final = "🌀"


def emoji_for(name: str) -> str:
    """An emoji that Unicode calls by a word of this name, the last word first.

    >>> emoji_for("Señor Frog"), emoji_for("Wet sock"), emoji_for("Bone Dragon"), emoji_for("Doubt")
    ('🐸', '🧦', '🐉', '❔')
    """
    for word in reversed(slug(name).split("-")[:12]):
        for called in (word, f"{word} face", f"{word}s", word.removesuffix("s")):
            with suppress(KeyError):
                if (emoji := unicodedata.lookup(called)) >= _FIRST_PICTOGRAPH and has_emoji(emoji):
                    return emoji
    return NO_PICTURE


def _stem(written: str) -> str:
    return slug(PurePosixPath(written.replace("\\", "/")).stem)[:60]


class PictureCollector:
    def __init__(
        self, file: InputFile, game: type[AnyGame] | None = None, pinned: Mapping[str, bytes] = {}
    ) -> None:
        """`pinned` are the files of the adventure that is built on."""
        self._pinned = pinned
        self._file = file
        self._game = game
        self._seen: dict[str, tuple[str, str]] = {}
        self._paths: dict[bytes, str] = {}

    @property
    def pictures(self) -> dict[str, bytes]:
        return {path: data for data, path in self._paths.items()}

    @property
    def cover(self) -> str:
        """For the pack as a whole: the first picture that a cell gave."""
        return next((art for art, _ in self._seen.values() if art and not pictures.file_of(art)), "🃏")

    def art(self, written: str) -> tuple[str, str]:
        """What the pack should say, or else nothing and the reason."""
        if written not in self._seen:
            self._seen[written] = self._look_up(written)
        return self._seen[written]

    def with_own_paths(self, value: Any) -> Any:
        """An entry that is copied from another pack needs its picture too. Changes mappings in place."""
        if isinstance(value, dict):
            value.update({key: self.with_own_paths(part) for key, part in value.items()})
        elif isinstance(value, list | tuple):
            return list(map(self.with_own_paths, value))
        elif isinstance(value, str) and (name := pictures.file_of(value)) and name in self._pinned:
            return self._keep(name, self._pinned[name])
        return value

    def _keep(self, name: str, data: bytes) -> str:
        """Its path in the pack."""
        if data not in self._paths:
            stem, suffix = _stem(name), (pictures.media_type(data) or "/png").split("/")[1]
            path = f"pictures/{stem or 'picture'}.{suffix}"
            clash = path in self._paths.values()
            self._paths[data] = f"pictures/{stem}_{len(self._paths)}.{suffix}" if clash else path
        return self._paths[data]

    def _look_up(self, written: str) -> tuple[str, str]:
        own = f"box:{self._game.box.id}/" if self._game else None
        if self._game and own and written.startswith(own) and self._game.box_art(written.removeprefix(own)):
            return written, ""
        if not written or has_emoji(written) or pictures.file_of(written) in self._pinned:
            return written, ""
        if "." not in written:
            return "", f"There is no picture for {quote(written)}. Give one emoji, or a picture’s file."
        try:
            data = self._file.beside(written).data
        except UnusableFileError as error:
            data = self._file.companions.made_pictures.get(_stem(written), b"")
            if not data:
                return "", f"The picture {error}"
        if fault := pictures.fault(data):
            return "", f"The picture {quote(written)} {fault}"
        return self._keep(written.replace("\\", "/"), data), ""

"""The file that is being imported, and the only way from it to the files beside it."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NoReturn

from tabletale.engine.sources import Remark
from tabletale.importers.companions import Companions
from tabletale.kit.words import capital
from tabletale.packs import zips
from tabletale.packs.problems import quote, suggest
from tabletale.packs.text import decode

LARGEST_FILE = 128 * 1024 * 1024
LARGEST_UNZIPPED = 256 * 1024 * 1024
MOST_ZIPPED_FILES = 10_000

_VAST = f"unpacks to over {LARGEST_UNZIPPED >> 20} MB or too many parts. Split it up."
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FENCE = re.compile(r"\A```\w*+(?=\n)|(?<=\n)```\s*+\Z")
_NOT_RELATIVE = re.compile(r"[a-z][a-z0-9+.-]*:|/", re.IGNORECASE)


class UnusableFileError(ValueError):
    """Why nothing can be made of a file: a sentence that starts with its name."""


@dataclass(frozen=True)
class InputFile:
    path: Path
    data: bytes
    companions: Companions = field(default_factory=Companions)
    only: str | None = None
    """The name or number of the one story or sheet that is wanted."""
    remarks: list[Remark] = field(default_factory=list)
    key: str = ""
    """For a companion, its path from the imported file."""

    @classmethod
    def open(
        cls, path: Path, within: Path | None = None, only: str | None = None, pack: Path | None = None
    ) -> "InputFile":
        """`beside` stays `within` that folder. `pack` is where the file may have been imported before."""
        return cls(
            path,
            b"" if path.is_dir() else _read(path, str(path)),
            companions=Companions(within, pack),
            only=only,
        )

    @property
    def title(self) -> str:
        """Its name, as a person would write it."""
        words = " ".join(re.sub(r"_|(?<=\w)-(?=\w)", " ", self.path.stem).split())
        return capital(words) or "Untitled"

    @cached_property
    def text(self) -> str:
        """Whatever its encoding, with plain line ends."""
        decoded = decode(self.data)
        if caveat := decoded.caveat():
            line, message = caveat
            self.warn("", message, line)
        return decoded.text

    @cached_property
    def zipped(self) -> list[str]:
        """The names in it, if it is a zip file. One that is damaged, or unpacks to too much, is refused."""
        if not self.data.startswith(b"PK\x03\x04"):
            return []
        if zips.is_crowded(self.data):
            self.refuse(_VAST)
        try:
            with zipfile.ZipFile(io.BytesIO(self.data)) as archive:
                parts = archive.infolist()
                vast = len(parts) > MOST_ZIPPED_FILES or sum(p.file_size for p in parts) > LARGEST_UNZIPPED
                sound = not vast and all(zips.is_as_it_claims(archive, part) for part in parts)
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError):
            vast = sound = False
        if vast:
            self.refuse(_VAST)
        if not sound:
            self.refuse("is cut off or damaged. Save it again from the program that made it.")
        return [part.filename for part in parts]

    def plain_text(self) -> str:
        """Its text, without what a terminal or a chat put round it. If it is damaged, it is refused."""
        text = _COLOUR.sub("", self.text.rstrip("\x1a"))
        if _FENCE.match(text):
            text = _FENCE.sub("", text)
        if (damage := text.find("\0")) >= 0:
            line = text.count("\n", 0, damage) + 1
            cause = f"something on line {line} is not text"
            self.refuse(f"is damaged: {cause}. Save it again, in UTF-8.")
        return text

    def choose(self, names: Sequence[str], part: str) -> int | None:
        """Which of its parts is the `only` one wanted, if any is."""
        if self.only is None:
            return None
        folded = [name.casefold() for name in names]
        choices = [*folded, *(str(number + 1) for number in range(len(names)))]
        if self.only.casefold() not in choices:
            self.refuse(f"has no {part} called {quote(self.only)}. {suggest(self.only, names)}")
        return choices.index(self.only.casefold()) % len(names)

    def warn(self, place: str, message: str, line: int = 0) -> None:
        self.remarks.append(Remark(place, message, line=line))

    def refuse(self, reason: str) -> NoReturn:
        """`reason` follows the file's name: "is cut off"."""
        raise UnusableFileError(f"{self.path} {reason}") from None

    def beside(self, name: str) -> "InputFile":
        """A file that this one names by a relative path. If this raises, the caller should only warn."""
        relative = name.replace("\\", "/")
        if _NOT_RELATIVE.match(relative) or "\0" in relative:
            raise UnusableFileError(f"“{name}” is not loaded, for only files named by a relative path are.")
        companions, key = (
            self.companions,
            posixpath.normpath(posixpath.join(posixpath.dirname(self.key), relative)),
        )
        path, found = self.path.parent / relative, companions.on_disk(self.path.parent, relative)
        if found or (data := companions.from_pack(key)) is None:
            if not found and len(found := companions.namesakes(relative)) == 1:
                self.warn(
                    "", f"“{name}” is missing, so the file of that name in “{found[0].parent.name}” is used."
                )
            if len(found) != 1:
                companions.missing.add(key)
                raise UnusableFileError(
                    f"“{name}” could be any of {len(found)} files. Give its folder too."
                    if found
                    else f"“{name}” is missing."
                )
            path, data = found[0], _read(found[0], f"“{name}”")
        companions.keep(key, data)
        return InputFile(path, data, companions=companions, remarks=self.remarks, key=key)


def _read(path: Path, called: str) -> bytes:
    try:
        if not path.is_file():
            raise UnusableFileError(f"{called} is {'not a file' if path.exists() else 'missing'}.")
        with path.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1) if path.stat().st_size > LARGEST_FILE else stream.read()
    except OSError as error:
        raise UnusableFileError(f"{called} cannot be opened: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise UnusableFileError(f"{called} is over {LARGEST_FILE >> 20} MB. Split it up.")
    if not data:
        raise UnusableFileError(f"{called} is empty.")
    return data

"""Files that were dropped on the Workshop: which to bring in, and the command that does it."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from tabletale.importers import UnusableFileError, formats
from tabletale.importers.files import InputFile
from tabletale.importers.formats import TWEE_SUFFIXES
from tabletale.importers.importing import SHEET, counting, takers_of
from tabletale.packs import pictures
from tabletale.packs.archive import is_archive
from tabletale.packs.files import folded, is_plain_name, write_file
from tabletale.packs.problems import quote
from tabletale.packs.text import decode
from tabletale.table.errors import IllegalError, MalformedError
from tabletale.table.wire import Json
from tabletale.workshop.jobs import Job
from tabletale.workshop.origins import Note, Origin, excerpt, keep_origin, origin_of
from tabletale.workshop.workshop import Workshop

LARGEST_DROP = 150 * 10**6
"""As it is sent, which is a third more than the files."""
MOST_DROPPED = 500
_DEEPEST = 8
"""Folders within folders."""


class Dropped(Struct, forbid_unknown_fields=True):
    name: str
    """With the folders that it was dropped in: "front/1.png"."""
    data: bytes


class Upload(Struct, forbid_unknown_fields=True):
    files: Annotated[list[Dropped], Meta(min_length=1, max_length=MOST_DROPPED)]
    main: str | None = None
    """The one to bring in. By default, the first."""
    only: str | None = None
    """Which story, if it holds several."""
    into: str | None = None
    """The pack to import again."""
    onto: str | None = None
    """The pack that a sheet's cards are added to."""
    game: str | None = None
    plain: bool = False
    """A sheet is wanted as a plain deck."""
    force: bool = False
    keep_both: bool = False
    """A friend's pack gets a new id, if its own is taken."""


class ImportJob:
    """The child process that imports or installs one file of an upload."""

    def __init__(self, workshop: Workshop, upload: Upload) -> None:
        self._workshop, self._upload = workshop, upload
        self.job = Job()
        self._within = self.job.folder / "upload"
        self._main = next((file for file in upload.files if file.name == upload.main), upload.files[0])
        _save_files(upload.files, self._within)
        self._installs = is_archive(self._main.data) or self._main.name.lower().endswith(".zip")

    def arguments(self) -> list[str]:
        workshop, upload = self._workshop, self._upload
        is_part = any(self._main is file for file in _one_story(self._main, upload.files))
        path = self._within / (_top_folder(self._main) if is_part else self._main.name)
        common = [str(path), "--json", *(["--force"] if upload.force else [])]
        with workshop.changing():
            if self._installs:
                return [
                    "install",
                    *common,
                    *["--keep-both"] * upload.keep_both,
                    "--data",
                    str(workshop.installed.root.parent),
                ]
            stem = (is_part and _top_folder(self._main)) or Path(self._main.name).stem
            again = workshop.pack(upload.into) if upload.into else None
            out = again.folder if again else workshop.installed.root / workshop.free_name(stem)
            origin = origin_of(again.folder) if again else None
            if again and upload.onto and upload.onto != (origin and origin.onto):
                raise IllegalError(
                    f"{quote(again.name)} does not add cards to this pack, so it was left alone."
                )
            if origin:
                upload.only, upload.onto = origin.only, origin.onto
            kin = workshop.pack(upload.onto) if upload.onto else again
        # Importing again never moves a pack to another game, or a plain deck into one, unless asked to.
        was_plain = origin and origin.kind == SHEET and kin and kin.manifest and not kin.manifest.game
        if upload.plain or (was_plain and not upload.game):
            common.append("--plain")
        game = None if upload.plain else upload.game or (kin and kin.game_type and kin.game_type.box.id)
        options = {
            "out": out, "within": self._within, "game": game, "only": upload.only, "adventure": upload.onto
        }  # fmt: skip
        return ["import", *common, *(f"--{name}={value}" for name, value in options.items() if value)]

    def answer(self, said: Any) -> Json:
        """With `edited`, nothing has happened yet, for the designer's edits are in the way."""
        if said.get("edited"):
            return {"edited": said["edited"], "installing": self._installs}
        if "error" in said:
            raise IllegalError(self.job.without_paths(said["error"]))
        folder = Path(said["out"])
        with self._workshop.changing():
            if self._installs:
                return {"folder": folder.name, "takers": [], "stories": []}
            upload, kind = self._upload, said["kind"]
            notes = self._notes(said["warnings"], quoting=kind == SHEET)
            keep_origin(
                folder,
                Origin(Path(self._main.name).name, kind, only=upload.only, onto=upload.onto, notes=notes),
            )
        takers = [] if upload.onto else [game.box.id for game in takers_of(kind)]
        return {
            "folder": folder.name,
            "takers": takers,
            "counting": counting(said),
            "stories": said.get("stories", []),
        }

    def _notes(self, warnings: list[Json], *, quoting: bool) -> list[Note]:
        """A sheet's row is worth quoting. A passage's line is only its heading, and a map's is code."""
        data = self._main.data
        lines = decode(data).text.split("\n") if quoting and not data.startswith(b"PK") else []
        return [
            Note(
                self.job.without_paths(each["message"]),
                place=each["place"],
                line=each["line"],
                excerpt=excerpt(lines, each["line"]),
                passage=each["passage"],
            )
            for each in warnings
        ]


def main_files(files: list[Dropped]) -> list[Dropped]:
    """Those that are to be brought in, rather than only come along."""
    return [file for file in files if not _is_companion(file, files)] or files[:1]


def _top_folder(file: Dropped) -> str:
    return file.name.partition("/")[0] if "/" in file.name else ""


def _one_story(file: Dropped, files: list[Dropped]) -> list[Dropped]:
    """The Twee files that make one story in this file's folder, if it has such."""
    beside = [other for other in files if _top_folder(other) == _top_folder(file)]
    twees = [other for other in beside if other.name.lower().endswith(TWEE_SUFFIXES)]
    titled = [other for other in twees if re.search(r"(?m)^:: ?StoryTitle", decode(other.data).text)]
    return twees if len(twees) > 1 and len(titled) < 2 else []


def _save_files(files: list[Dropped], folder: Path) -> None:
    seen = set()
    for file in files:
        *above, name = file.name.split("/")
        steps = [step for step in above if step.strip(". ")][-_DEEPEST:]
        file.name = "/".join(map(_safe_name, [*steps, name]))
        if folded(file.name) in seen:
            raise MalformedError(
                f"Two of these files are called {quote(file.name)}. Drop their folders instead."
            )
        seen.add(folded(file.name))
        try:
            write_file(folder / file.name, file.data)
        except OSError as error:
            raise MalformedError(f"{quote(file.name)} cannot be saved: {error.strerror}.") from None


def _safe_name(name: str) -> str:
    """What one system allows in a name, another may not."""
    name = re.sub(r'[\x00-\x1f\x7f<>:"\\|?*]', "-", name).strip(". ~")[-120:]
    return name if is_plain_name(name) else f"file-{name[-40:]}"


def _is_companion(file: Dropped, files: list[Dropped]) -> bool:
    """A picture, or something like a tileset: named by another file, and nothing by itself."""
    if pictures.media_type(file.data):
        return True
    if file.name.lower().endswith((*TWEE_SUFFIXES, ".js", ".css")) and (story := _one_story(file, files)):
        return file is not story[0]
    if any(Path(file.name).name.encode() in other.data for other in files if other is not file):
        with suppress(UnusableFileError):
            return formats.sniff(InputFile(Path(file.name), file.data)) is None
    return False

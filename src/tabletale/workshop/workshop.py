"""One household's own packs: what the lobby offers of them, and all that changes them."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock

from tabletale.engine.contract import AnyGame
from tabletale.engine.widgets import Art
from tabletale.kit.words import listed
from tabletale.packs import Adventure, PackError, pictures
from tabletale.packs.archive import with_dependencies
from tabletale.packs.drafts import Draft
from tabletale.packs.editing import Edit, EditError, edit_pack
from tabletale.packs.files import (
    TEXT,
    Files,
    belongs,
    folded,
    is_plain_name,
    read_files,
    write_file,
    write_files,
)
from tabletale.packs.folders import LARGEST_FILE, MANIFESTS, open_all
from tabletale.packs.installed import Cover, Installed, InstalledPacks
from tabletale.packs.picture_files import PictureFiles
from tabletale.packs.problems import quote
from tabletale.packs.schema import write_schemas
from tabletale.packs.starters import write_starter
from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.errors import StoreError
from tabletale.store.packs import Version
from tabletale.table.errors import IllegalError, MalformedError, NotFoundError, StaleError, TooLargeError
from tabletale.workshop.copying import copy_of
from tabletale.workshop.sync import FolderSync

logger = logging.getLogger(__name__)

_BATCHES = ".edits"
"""The ids of the latest batches of edits, in a pack's folder, so that they outlast the server."""
_MOST_BATCHES = 500


class Workshop:
    """A pack is known by the name of its folder, which it has even when nothing in it can be read."""

    def __init__(self, store: Store, root: Path) -> None:
        self.installed = InstalledPacks(root)
        self._store = store
        self._sync = FolderSync(store, self.installed)
        self._lock = RLock()

    # Looking

    def packs(self) -> list[Installed]:
        self._catch_up()
        return self.installed.all()

    def covers(self) -> dict[str, list[Cover]]:
        self._catch_up()
        return self.installed.covers()

    def pack(self, name: str) -> Installed:
        self._catch_up()
        if found := self.installed.get(name):
            return found
        raise NotFoundError("There is no such pack in the Workshop. It may have been removed.")

    def find_adventure(self, game_type: type[AnyGame], adventure_id: str | None) -> Adventure:
        self._catch_up()
        try:
            return self.installed.find_adventure(game_type, adventure_id)
        except PackError:
            raise IllegalError(
                f"{quote(f'{adventure_id}')} has problems. Mend them in the Workshop."
            ) from None

    @property
    def revision(self) -> int:
        """As of the last look at any pack."""
        return self._sync.revision

    def versions(self, name: str) -> list[Version]:
        """The newest first."""
        return [version for version in self._store.packs.history(name) if version.files]

    def removed(self) -> list[tuple[Version, Files]]:
        """The last version of each pack that has been removed, with its manifest."""
        gone = (name for name, version in self._store.packs.latest().items() if not version.files)
        last = [versions[0] for name in gone if (versions := self.versions(name))]
        return [(version, self._sync.files(_manifest_only(version))) for version in last]

    def draft(self, name: str) -> Draft:
        """Its values, unchecked. Raises `PackError` if they cannot be read."""
        with self._lock:
            return Draft(self._folder(name))

    def picture(self, name: str, art: Art) -> tuple[bytes, str]:
        """A picture of this pack's, or of one that it uses, and its media type."""
        pinned, packs = pictures.file_of(art) or "", list(open_all([self._folder(name)]))
        if not any(pinned.startswith(f"{pack.manifest.id}/") for pack in packs):
            with suppress(PackError):
                packs = list(self.draft(name).family.values())
        for pack in packs:
            file = PictureFiles(pack).files.get(pinned)
            if file and (kind := pictures.media_type(data := file.read_bytes())):
                return data, kind
        raise NotFoundError("This pack has no such picture.")

    def snapshot(self, name: str, version: int | None = None) -> dict[str, Files]:
        """By folder: a pack as it is or was, and the designer's packs that it uses as they are now."""
        with self._lock:
            folder = self.pack(name).folder
            try:
                family = with_dependencies(folder)
            except PackError:
                family = [folder]
            files = {member.name: read_files(member) for member in family}
        return files if version is None else files | {name: self._sync.files(self._version(name, version))}

    def copy_into(self, name: str, into: Path, version: int | None = None) -> Path:
        """Write a `snapshot`, and give the pack's folder in it."""
        for folder, files in self.snapshot(name, version).items():
            write_files(into / folder, files)
        return into / name

    # Changing

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Keeps a version from before the change and one from after it."""
        with self._lock:
            self._sync.sync()
            try:
                yield
            except OSError as error:
                raise IllegalError(f"{self.installed.root} cannot be changed: {error.strerror}.") from error
            finally:
                self._sync.sync()

    def free_name(self, wanted: str) -> str:
        """Never that of a removed pack, which could then not be brought back."""
        return self.installed.free_name(wanted, self._store.packs.latest())

    def new(self, game_type: type[AnyGame]) -> str:
        with self.changing():
            name = self.free_name(f"our {game_type.box.adventure_title}")
            write_starter(game_type, self.installed.root / name, name)
        return name

    def edit(self, name: str, edits: Sequence[Edit], batch_id: str | None = None) -> str:
        """As `edit_pack`, and only once for each batch. Nothing is checked, so this is quick."""
        with self.changing():
            folder, done = self._folder(name), []
            with suppress(OSError):
                done = (folder / _BATCHES).read_text(encoding="utf-8").split("\n")
            if batch_id in done:
                return ""
            try:
                notice = edit_pack(folder, edits)
            except EditError as error:
                raise IllegalError(str(error)) from None
            except PackError as error:
                raise IllegalError(f"That change could not be made. {error.problems[0].message}") from None
            if batch_id:
                write_file(folder / _BATCHES, "\n".join([*done[-_MOST_BATCHES:], batch_id]).encode())
            return notice

    def add_picture(self, name: str, data: bytes) -> Art:
        path = pictures.path_for(digest_of(data)[:12], data)
        with self.changing():
            folder = self._folder(name)
            write_file(folder / path, data)
            return pictures.as_art(next((pack.manifest.id for pack in open_all([folder])), name), path)

    def copy(self, game_type: type[AnyGame], original: Adventure) -> str:
        with self.changing():
            name = self.free_name(f"my {original.id}")
            write_files(self.installed.root / name, copy_of(original, name))
            write_schemas(self.installed.root / name, game_type.box.id)
        return name

    def save(self, name: str, path: str, body: bytes | None, was: str | None) -> None:
        """Write a file, or with no `body` delete it. `was` is its digest when it was opened, if it was."""
        if not belongs(path):
            kinds = ", ".join(TEXT)
            raise MalformedError(
                f"A pack cannot hold {quote(path)}. Give it a plain name that ends in {kinds}."
            )
        if body and len(body) > LARGEST_FILE:
            raise TooLargeError(f"A pack’s file can have {LARGEST_FILE >> 20} MB at most.")
        if body is None and path.lower() in MANIFESTS:
            raise IllegalError("A pack needs its pack.yaml. You can remove the whole pack instead.")
        with self.changing():
            folder = self.pack(name).folder
            twins = [data for each, data in read_files(folder).items() if folded(each) == folded(path)]
            if was != (digest_of(twins[0]) if twins else None):
                clash = (
                    "is there already" if was is None else "has been changed elsewhere since you opened it"
                )
                raise StaleError(f"{quote(path)} {clash}.")
            if body is None:
                (folder / path).unlink()
            else:
                write_file(folder / path, body)

    def remove(self, name: str, *, even_if_used: bool = False) -> None:
        with self.changing():
            pack = self.pack(name)
            if not even_if_used and (users := self.installed.users_of(name)):
                names = listed([quote(user) for user in users])
                raise StaleError(f"If you remove this pack, {names} cannot be played until you put it back.")
            self._sync.move_to_wastebasket(pack.folder.name)

    def restore(self, name: str, version: int) -> None:
        """Go back to a version, even of a removed pack. What it replaces stays in the history."""
        with self.changing():
            self._sync.restore(self._version(name, version))

    def _folder(self, name: str) -> Path:
        folder = self.installed.root / name
        return folder if is_plain_name(name) and folder.is_dir() else self.pack(name).folder

    def _version(self, name: str, number: int) -> Version:
        for version in self.versions(name):
            if version.number == number:
                return version
        raise NotFoundError("That version of the pack is no longer kept.")

    def _catch_up(self) -> None:
        try:
            with self._lock:
                self._sync.sync()
        except StoreError as error:
            logger.warning("The packs are shown as this server last saw them. %s", error)


def _manifest_only(version: Version) -> Version:
    files = {name: digest for name, digest in version.files.items() if name.lower() in MANIFESTS}
    return Version(version.folder, version.number, version.saved_ms, files)

"""Keeps the folders of packs and the store alike, so that every server on one database has every pack.

An edit in a folder becomes a new version in the store, and a new version is written into each folder that
has no edit of its own. If two folders are edited at once, the later wins and the other is in the history.
"""

import logging
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeAlias

from msgspec import DecodeError, json

from tabletale.packs.files import Files, is_plain_name, read_files, write_file, write_files
from tabletale.packs.installed import InstalledPacks
from tabletale.packs.stamp_cache import StampCache
from tabletale.store import Store
from tabletale.store.blobs import digest_of
from tabletale.store.errors import ConflictError
from tabletale.store.packs import Version

Digests: TypeAlias = dict[str, str]

logger = logging.getLogger(__name__)


class FolderSync:
    def __init__(self, store: Store, installed: InstalledPacks) -> None:
        self._store = store
        self._installed = installed
        self._record = installed.root / ".versions.json"
        """The version at which each folder last agreed with the store."""
        self.revision = 0
        """Grows with every change to any pack, and is the same on every server."""
        self._digests = StampCache[Digests | None](installed.root / ".digests.json", Digests)

    def sync(self) -> None:
        # In this order, so that a server which shares the folder cannot slip an edit in unseen.
        latest, agreed, stamps = self._store.packs.latest(), self._agreed(), self._installed.stamps()
        now, digests = dict(agreed), self._digests.all(stamps, self._read_digests)
        for name in filter(is_plain_name, stamps.keys() | latest.keys()):
            try:
                now[name] = self._sync(name, digests.get(name, {}), latest.get(name), agreed.get(name))
            except ConflictError:
                continue  # Another server was quicker. The next call sees its version.
            except (OSError, KeyError) as error:
                logger.warning(
                    "The pack in %s cannot be kept in step: %r", self._installed.root / name, error
                )
        self.revision = sum(version.number for version in now.values())
        if now != agreed:
            with suppress(OSError):
                write_file(self._record, json.encode(now))

    def files(self, version: Version) -> Files:
        blobs = self._store.blobs.get(set(version.files.values()))
        return {name: blobs[digest] for name, digest in version.files.items()}

    def move_to_wastebasket(self, name: str) -> None:
        """Move a folder out of sight, with all else that the designer keeps in it."""
        spot = next(spot for number in count(1) if not (spot := self._in_wastebasket(name, number)).exists())
        spot.parent.mkdir(parents=True, exist_ok=True)
        (self._installed.root / name).rename(spot)

    def restore(self, version: Version) -> None:
        folder = self._installed.root / version.folder
        spots = (
            next(number for number in count(1) if not self._in_wastebasket(version.folder, number).exists())
            - 1
        )
        if spots and not folder.exists():
            self._in_wastebasket(version.folder, spots).rename(folder)
        write_files(folder, self.files(version))

    def _in_wastebasket(self, name: str, number: int) -> Path:
        return self._installed.root / ".removed" / name / str(number)

    def _sync(
        self, name: str, here: Digests | None, latest: Version | None, agreed: Version | None
    ) -> Version:
        if here is None:
            here = _digests(read_files(self._installed.root / name))
        if latest and latest.files == here:
            return latest
        if latest and self._is_behind(here, latest, agreed):
            if latest.files:
                write_files(self._installed.root / name, self.files(latest))
            else:
                self.move_to_wastebasket(name)
            return latest
        files, number = read_files(self._installed.root / name), latest.number + 1 if latest else 1
        with self._store.blobs.adding(files.values()):
            self._store.packs.add(name, number, _digests(files))
        return Version(name, number, 0, _digests(files))

    def _is_behind(self, here: Digests, latest: Version, agreed: Version | None) -> bool:
        if agreed is None:
            return not here
        if agreed.number >= latest.number or (here and here != agreed.files):
            return False
        # If that version is something else, this is another database, which has never seen the folder.
        versions = self._store.packs.history(latest.folder)
        return not here or all(each.files == here for each in versions if each.number == agreed.number)

    def _read_digests(self, name: str) -> Digests | None:
        """None if it cannot be read just now, so that it is tried again."""
        with suppress(OSError):
            return _digests(read_files(self._installed.root / name))
        return None

    def _agreed(self) -> dict[str, Version]:
        try:
            return json.decode(self._record.read_bytes(), type=dict[str, Version])
        except (OSError, DecodeError):
            return {}


def _digests(files: Files) -> Digests:
    return {name: digest_of(body) for name, body in files.items()}

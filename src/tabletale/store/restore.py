"""Adds what a backup holds to a household. Nothing that is there is changed, so games may be running.

Each campaign and each pack comes whole or not at all, and none comes twice, so a restore that is cut short
can simply be run again.
"""

import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from itertools import count
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from msgspec import MsgspecError, json
from sqlalchemy import ColumnElement, Connection, Table, insert, select

from tabletale.store import Store, schema
from tabletale.store.backup import (
    DATABASE,
    FORMAT,
    HOST_KEY,
    LABEL,
    PACKS,
    SCRATCH_PREFIX,
    WASTEBASKET,
    Label,
    database_in,
    files_under,
)
from tabletale.store.blobs import digest_of, digests_in
from tabletale.store.errors import BadBackupError, DamagedError, StoreError
from tabletale.store.packs import Version

DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, MsgspecError, ValueError, RuntimeError, DamagedError)


@dataclass
class Tally:
    added: int = 0
    beside: int = 0
    """Here already but different, so added as a copy."""
    already_here: int = 0


@dataclass
class Restored:
    campaigns: Tally = field(default_factory=Tally)
    packs: Tally = field(default_factory=Tally)
    removed_packs: Tally = field(default_factory=Tally)


@contextmanager
def open_backup(file: Path | bytes, folder: Path, name: str) -> Iterator[tuple[Store, Path]]:
    """Unpack a backup inside `folder`, and give its migrated store and its files."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder) as scratch:
        try:
            _unzip(file, Path(scratch))
            saved = Store(database_in(Path(scratch)))
        except DAMAGE as error:
            raise BadBackupError(f"{name} is not a Tabletale backup, or it is damaged.") from error
        except StoreError as error:
            raise BadBackupError(f"{name} cannot be restored. {error}") from error
        with closing(saved):
            yield saved, Path(scratch)


def restore(saved: Store, saved_folder: Path, store: Store, folder: Path) -> Restored:
    """Its campaigns and its packs, with those that are in the Wastebasket."""
    restored = Restored()
    with saved.database.read() as source:
        for campaign in source.scalars(select(schema.campaigns.c.id)).all():
            with store.database.write_exclusive() as into:
                _restore_campaign(source, into, campaign, restored.campaigns)
        folders = {path.name for path in (saved_folder / PACKS).glob("[!.]*/") if path.is_dir()}
        for name in sorted(folders | saved.packs.latest().keys()):
            if wanted := _pack_files(saved, saved_folder, name):
                home = _home_for_pack(store, folder, name, wanted, restored.packs)
            elif history := saved.packs.history(name):
                home = _home_for_removed_pack(store, folder, history, restored.removed_packs)
            else:
                continue
            _restore_history(source, store, name, home)
            for place in (PACKS, WASTEBASKET):
                _move_in(saved_folder / place / name, folder / place / home)
    return restored


def restore_credentials(saved: Store, saved_folder: Path, store: Store, folder: Path) -> None:
    """The host key and the paired phones, where there are none to replace. Call it before `restore`."""
    _move_in(saved_folder / HOST_KEY, folder / HOST_KEY)
    # Where there are tables, these could be phones that have since been forgotten on purpose.
    if not any(store.tables.newest_first()):
        with store.metadata_versions.bump(None) as into:
            for digest in saved.host_credentials.paired_phones() - store.host_credentials.paired_phones():
                into.execute(insert(schema.phones).values(digest=digest))


def _unzip(file: Path | bytes, into: Path) -> None:
    with ZipFile(BytesIO(file) if isinstance(file, bytes) else file) as archive:
        label = json.decode(archive.read(LABEL), type=Label)
        if label.format > FORMAT:
            raise StoreError(
                f"It was made by Tabletale {label.tabletale}, in format {label.format}, and this one reads "
                f"format {FORMAT}. Upgrade Tabletale to restore it."
            )
        if not archive.getinfo(DATABASE).file_size:
            raise EOFError(DATABASE)
        if sum(entry.file_size for entry in archive.infolist()) > shutil.disk_usage(into).free:
            raise StoreError("There is not enough room on the disk to unpack it.")
        for entry in archive.infolist():
            # Parsed as a Windows path, which catches every kind of path traversal on any system.
            path = PureWindowsPath(entry.filename)
            if path.anchor or ".." in path.parts:
                raise ValueError(entry.filename)
            if entry.filename in (DATABASE, HOST_KEY) or path.parts[:1] == (PACKS,):
                unpacked = Path(archive.extract(entry, into))
                if entry.filename == HOST_KEY:
                    unpacked.chmod(0o600)


def _move_in(source: Path, target: Path) -> None:
    if source.exists() and not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)


# Campaigns


def _restore_campaign(source: Connection, into: Connection, campaign: str, tally: Tally) -> None:
    theirs, ours = table_fingerprints(source, campaign), table_fingerprints(into, campaign)
    if not ours:
        code = source.scalar(select(schema.campaigns.c.code).filter_by(id=campaign))
        taken = into.scalar(select(schema.campaigns.c.id).filter_by(code=code))
        into.execute(insert(schema.campaigns).values(id=campaign, code=None if taken else code))
        _copy(source, into, schema.passes, schema.passes.c.campaign == campaign)
        _copy_tables(source, into, campaign, campaign, {table: table for table in theirs})
        tally.added += 1
        return
    copy, ids = ids_of_copy(theirs)
    if theirs.items() <= ours.items() or table_fingerprints(into, copy):
        tally.already_here += 1
        return
    into.execute(insert(schema.campaigns).values(id=copy))
    _copy_tables(source, into, campaign, copy, ids)
    tally.beside += 1


def ids_of_copy(fingerprints: dict[str, str]) -> tuple[str, dict[str, str]]:
    """The ids of a restored copy and its tables. They are hashes of its saves, so no copy is made twice."""
    campaign = digest_of(json.encode(fingerprints))[:16]
    return campaign, {old: digest_of(f"{campaign}{old}".encode())[:16] for old in fingerprints}


def table_fingerprints(connection: Connection, campaign: str) -> dict[str, str]:
    """The hash of each table's save, by its id."""
    tables = schema.tables.c
    query = select(tables.id, tables.snapshot).filter_by(campaign=campaign).order_by(tables.number)
    return {row.id: digest_of(row.snapshot) for row in connection.execute(query)}


def _copy_tables(source: Connection, into: Connection, old: str, new: str, ids: dict[str, str]) -> None:
    uploads = source.scalars(select(schema.pictures.c.digest).filter_by(campaign=old))
    headers = source.scalars(select(schema.tables.c.header).filter_by(campaign=old))
    _copy_blobs(source, into, {*uploads, *digests_in(headers)})
    _copy(source, into, schema.pictures, schema.pictures.c.campaign == old, campaign=new)
    for table, table_id in ids.items():
        name = source.scalar(select(schema.tables.c.name).filter_by(id=table))
        name = name if new == old else f"{(name or '')[:69]} (restored)"
        _copy(source, into, schema.tables, schema.tables.c.id == table, id=table_id, campaign=new, name=name)
        for part in (schema.lines, schema.decisions, schema.receipts):
            _copy(source, into, part, part.c.table_id == table, table_id=table_id)


def _copy_blobs(source: Connection, into: Connection, digests: set[str]) -> None:
    digest = schema.blobs.c.digest
    for missing in digests - set(into.scalars(select(digest).where(digest.in_(digests)))):
        _copy(source, into, schema.blobs, digest == missing)


def _copy(
    source: Connection, into: Connection, table: Table, which: ColumnElement[bool], /, **changes: object
) -> None:
    if rows := [{**row, **changes} for row in source.execute(select(table).where(which)).mappings()]:
        into.execute(insert(table), rows)


# Packs


def _pack_files(store: Store, folder: Path, name: str) -> dict[str, str]:
    """The digests of what is in its folder or, failing that, of its latest version."""
    home = folder / PACKS / name
    files = {path.relative_to(home).as_posix(): digest_of(path.read_bytes()) for path in files_under(home)}
    return files or next((version.files for version in store.packs.history(name)), {})


def _home_for_pack(store: Store, folder: Path, name: str, wanted: dict[str, str], tally: Tally) -> str:
    return _choose_home(store, folder, name, lambda home: _pack_files(store, folder, home) == wanted, tally)


def _home_for_removed_pack(store: Store, folder: Path, history: list[Version], tally: Tally) -> str:
    last = next((version.files for version in history if version.files), {})

    def has_it(home: str) -> bool:
        return any(version.files == last for version in store.packs.history(home))

    return _choose_home(store, folder, history[0].folder, has_it, tally)


def _choose_home(store: Store, folder: Path, name: str, has_it: Callable[[str], bool], tally: Tally) -> str:
    """The folder that has this pack already, or else the first free one."""
    for number in count():
        home = f"{name}-restored{f'-{number}' if number > 1 else ''}" if number else name
        if has_it(home):
            tally.already_here += 1
            break
        if not ((folder / PACKS / home).exists() or store.packs.history(home)):
            tally.added += not number
            tally.beside += bool(number)
            break
    return home


def _restore_history(source: Connection, store: Store, name: str, home: str) -> None:
    with store.database.write_exclusive() as into:
        if not store.packs.history(home):
            versions = source.scalars(select(schema.packs.c.files).filter_by(folder=name))
            _copy_blobs(source, into, digests_in(versions))
            _copy(source, into, schema.packs, schema.packs.c.folder == name, folder=home)

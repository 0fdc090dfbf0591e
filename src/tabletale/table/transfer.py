"""A table or a campaign as one file: a zip of the saves, their packs and their pictures.

It holds no passes and no join code, so having the file opens nothing on the computer that it came from.
"""

import zlib
from io import BytesIO
from typing import Annotated, TypeAlias
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from msgspec import Meta, Raw, json, structs

from tabletale.engine.contract import Saved
from tabletale.engine.seats import SCREEN
from tabletale.packs import zips
from tabletale.store.blobs import digest_of
from tabletale.store.tables import TableRow, WholeTable
from tabletale.table import views
from tabletale.table.campaign import pictures_in
from tabletale.table.errors import MalformedError, NotFoundError, TooLargeError, UnreadableSaveError
from tabletale.table.keys import new_id
from tabletale.table.loading import open_moment
from tabletale.table.lobby import Lobby
from tabletale.table.moment import Caller, Moment, TableLabel
from tabletale.table.save import FORMAT, Decision, Header, LogEntry, Snapshot, check_format, decode
from tabletale.table.wire import TableName

LARGEST_EXPORT = 100_000_000
LARGEST_UNPACKED = 300_000_000
MOST_VALUES = 10_000_000
"""Decoded JSON takes far more memory than its text. A long table has about 150,000 values."""

_CONTENTS = "tables.json"
_NOT_AN_EXPORT = "That is not a saved Tabletale game, or it was damaged on the way. Export it again."

_Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**30)]


class _Exported(Saved):
    name: TableName
    revision: _Count
    updated_ms: Annotated[int, Meta(ge=0, le=2**48)]
    header: Raw
    snapshot: Raw
    log: list[Raw]
    decisions: list[Raw]


class _Contents(Saved):
    format: int
    tables: Annotated[list[_Exported], Meta(min_length=1)]


def export_tables(lobby: Lobby, table_id: str, *, whole_campaign: bool) -> bytes:
    store = lobby.store
    listing = store.tables.listing(table_id)
    if listing is None:
        raise NotFoundError("There is no such table here.")
    listings = store.tables.listings(listing.campaign) if whole_campaign else [listing]
    tables = [_exported(lobby, each.id) for each in listings]
    contents = json.encode(_Contents(FORMAT, tables))
    pack_files = {digest for table in tables for digest in decode(table.header, Header).packs.values()}
    pictures = pictures_in(contents) & store.campaigns.pictures(listing.campaign)
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_CONTENTS, contents)
        for folder, digests in (("packs", pack_files), ("pictures", pictures)):
            for digest, body in sorted(store.blobs.get(digests).items()):
                archive.writestr(f"{folder}/{digest}", body)
    return file.getvalue()


def _exported(lobby: Lobby, table_id: str) -> _Exported:
    tables = lobby.store.tables
    # Opened first, so that a save which cannot be read is reported here rather than passed on.
    lobby.table(table_id)
    with lobby.store.database.snapshot():
        row = tables.get(table_id)
        assert row
        log = [Raw(line) for line in tables.lines(table_id)]
        numbers = decode(row.snapshot, Snapshot).decisions
        decisions = [Raw(each) for each in tables.decisions(table_id, numbers)]
    if len(decisions) < len(numbers):
        raise UnreadableSaveError(f"“{row.name}” cannot be exported, because its history is damaged.")
    return _Exported(
        row.name, row.revision, row.updated_ms, Raw(row.header), Raw(row.snapshot), log, decisions
    )


def import_tables(lobby: Lobby, file: bytes) -> list[str]:
    """Add a file's tables as a new campaign, and return their ids. Nothing that is here is replaced."""
    members = _unzip(file)
    pack_files, pictures = _folder(members, "packs"), _folder(members, "pictures")
    if not all(body[:4] == b"RIFF" and body[8:12] == b"WEBP" for body in pictures.values()):
        raise MalformedError(_NOT_AN_EXPORT)
    if sum(map(members.get(_CONTENTS, b"").count, b",[{")) > MOST_VALUES:
        raise TooLargeError("That file holds too much to read at once. Export its tables one at a time.")
    campaign = new_id()
    try:
        check_format(members[_CONTENTS], "That file")
        exported = decode(members[_CONTENTS], _Contents).tables
        tables = [
            _validated(lobby, each, campaign, n, pack_files) for n, each in enumerate(exported, start=1)
        ]
    except UnreadableSaveError as error:
        raise MalformedError(str(error)) from error
    except Exception as error:
        # A doctored state can fit its types and still make the game's own code fail in any way at all.
        raise MalformedError(_NOT_AN_EXPORT) from error
    with lobby.store.blobs.adding([*pack_files.values(), *pictures.values()]):
        lobby.store.tables.add_campaign(tables, pictures)
    return [table.row.id for table in tables]


def _unzip(file: bytes) -> dict[str, bytes]:
    if zips.is_crowded(file):
        raise TooLargeError(f"That file has more than {zips.MOST_LISTED:,} files in it.")
    try:
        with ZipFile(BytesIO(file)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > LARGEST_UNPACKED:
                raise TooLargeError(f"That file unpacks to more than {LARGEST_UNPACKED // 10**6} MB.")
            if any(member.compress_type > ZIP_DEFLATED for member in members):
                raise MalformedError(_NOT_AN_EXPORT)
            # Read only the declared size, so that a zip bomb cannot fill the memory.
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError) as error:
        raise MalformedError(_NOT_AN_EXPORT) from error


def _folder(members: dict[str, bytes], name: str) -> dict[str, bytes]:
    """Keyed by what the bytes really hash to, so that a changed file counts as a missing one."""
    return {digest_of(body): body for path, body in members.items() if path.startswith(f"{name}/")}


def _validated(
    lobby: Lobby, table: _Exported, campaign: str, number: int, packs: dict[str, bytes]
) -> WholeTable:
    """Prove that a table opens and can be shown to every seat, before anything is written."""
    log = {decode(line, LogEntry).n: bytes(line) for line in table.log}
    decisions = {decode(each, Decision).number: bytes(each) for each in table.decisions}
    row = TableRow(
        id=new_id(),
        campaign=campaign,
        number=number,
        name=table.name,
        archived=False,
        revision=table.revision,
        updated_ms=table.updated_ms,
        summary=b"",
        header=bytes(table.header),
        snapshot=bytes(table.snapshot),
        record=b"",
    )
    moment = open_moment(row, (), lobby.find_game, lambda _: packs)
    _check_history(moment, log, decisions)
    for seat in (*moment.people, SCREEN):
        views.update(moment, Caller(seat, (seat,)), TableLabel(row.id, campaign, row.name), taken=())
    row = structs.replace(row, summary=json.encode(moment.summary()), record=json.encode(moment.record()))
    return WholeTable(row, log, decisions=decisions)


def _check_history(moment: Moment, log: dict[int, bytes], decisions: dict[int, bytes]) -> None:
    snapshot = moment.snapshot
    lines_fit = snapshot.next_line <= 2**30 and all(0 < n < snapshot.next_line for n in log)
    decisions_fit = list(decisions) == snapshot.decisions and all(0 < n <= moment.revision for n in decisions)
    if not (lines_fit and decisions_fit):
        raise MalformedError(_NOT_AN_EXPORT)
    for saved in decisions.values():
        decode(decode(saved, Decision).position.state, moment.game.state_type)

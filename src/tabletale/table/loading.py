"""Turns what was saved back into a moment, without running any rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeAlias

from msgspec import DecodeError

from tabletale import packs
from tabletale.engine.contract import AnyGame
from tabletale.engine.registry import UnknownGameError
from tabletale.store.tables import TableRow
from tabletale.table.errors import UnreadableSaveError
from tabletale.table.moment import Moment
from tabletale.table.next_moment import LINES_IN_MEMORY
from tabletale.table.save import Header, LogEntry, Snapshot, check_format, decode

FindGame: TypeAlias = Callable[[str], type[AnyGame]]
FetchBlobs: TypeAlias = Callable[[list[str]], Mapping[str, bytes]]


def open_moment(row: TableRow, lines: Iterable[bytes], find_game: FindGame, fetch: FetchBlobs) -> Moment:
    with reporting_damage(row.name):
        check_format(row.snapshot, f"“{row.name}”")
        header, snapshot = decode(row.header, Header), decode(row.snapshot, Snapshot)
        game_type = find_game(header.game)
        blobs = fetch(list(header.packs.values()))
        game = game_type(
            packs.load(game_type, {name: blobs[digest] for name, digest in header.packs.items()})
        )
        state = decode(snapshot.position.state, game.state_type)
        return Moment(game, header, row.revision, snapshot, state, log=read_log(lines))


def reopen_moment(
    earlier: Moment, row: TableRow, lines_from: Callable[[int], list[bytes]], *, edited: bool
) -> Moment:
    """The same table at another revision. It reads no packs, and no old lines unless they are `edited`."""
    with reporting_damage(row.name):
        check_format(row.snapshot, f"“{row.name}”")
        snapshot = decode(row.snapshot, Snapshot)
        state = decode(snapshot.position.state, earlier.game.state_type)
        # Deleting a picture changes even the header.
        header = decode(row.header, Header)
        only_grown = not edited and snapshot.rewound_at <= earlier.revision < row.revision
        kept, first = (earlier.log, earlier.snapshot.next_line) if only_grown else ((), 0)
        log = (*kept, *read_log(lines_from(first)))[-LINES_IN_MEMORY:]
        return replace(earlier, header=header, revision=row.revision, snapshot=snapshot, state=state, log=log)


def read_log(lines: Iterable[bytes]) -> tuple[LogEntry, ...]:
    return tuple(decode(line, LogEntry) for line in lines)


@contextmanager
def reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except UnknownGameError as error:
        raise UnreadableSaveError(f"“{name}” needs a game that is not installed here. {error}") from error
    except KeyError as error:
        raise UnreadableSaveError(f"“{name}” cannot be opened: one of its pack files is missing.") from error
    except (DecodeError, UnicodeError, packs.PackError) as error:
        raise UnreadableSaveError(
            f"“{name}” cannot be opened, because its save is damaged: {error}"
        ) from error

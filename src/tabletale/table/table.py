"""One running table. A tap comes in at `submit`, and is on the disk before anyone hears of it."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from threading import RLock
from typing import Any, NamedTuple, TypeAlias

from tabletale.engine.offers import Preview
from tabletale.engine.seats import SCREEN, Seat
from tabletale.engine.stubs import Looking
from tabletale.store import Store
from tabletale.store.errors import ConflictError, UnreachableError
from tabletale.store.tables import Change, TableRow
from tabletale.table import views
from tabletale.table.campaign import Campaign
from tabletale.table.commands import execute
from tabletale.table.errors import (
    IllegalError,
    MalformedError,
    NotAllowedError,
    NotFoundError,
    TableError,
    UnauthenticatedError,
)
from tabletale.table.host import Host
from tabletale.table.keys import hashed
from tabletale.table.loading import FindGame, open_moment, read_log, reopen_moment, reporting_damage
from tabletale.table.moment import Caller, Moment, TableLabel
from tabletale.table.next_moment import LINES_IN_MEMORY, NextMoment
from tabletale.table.pacing import Pace
from tabletale.table.save import Decision, LogEntry, decode
from tabletale.table.staleness import check_answers_prompt, check_fresh
from tabletale.table.validation import Command, read, validate
from tabletale.table.wire import Line, ShowPicture, StepAway, Submission, Update

_DELETED = "The host has deleted this table."

Work: TypeAlias = Callable[[NextMoment], bool]
"""Changes the next moment, and returns whether there is anything to commit."""


class Staged(NamedTuple):
    """A revision that is ready for the disk."""

    before: Moment
    after: Moment
    save: Callable[[], Future[None]]


class Table:
    """Writers hold a lock. Readers use the immutable `moment`, and never wait.

    What is in memory may be behind the database, when another server shares it. Nothing is ever saved or
    refused on the strength of that: see `advance`.
    """

    def __init__(self, store: Store, row: TableRow, campaign: Campaign, host: Host, find_game: FindGame):
        self.id = row.id
        self.campaign = campaign
        self.deleted = False
        self._store = store
        self._host = host
        self._lock = RLock()
        self._pace = Pace()
        self.host_visits: dict[Seat, float] = {}
        """When the host was last announced in each guest's seat, by the monotonic clock."""
        self.moment = open_moment(row, self._latest_lines(), find_game, store.blobs.get)
        self._reload_campaign(row)

    def admit(self, token: str, seat: Seat | None) -> Caller:
        """Check a key or a pass, and that it holds this seat. A pass may leave the seat unsaid."""
        if self.deleted:
            raise NotFoundError(_DELETED)
        seats = (*self.moment.people, SCREEN)
        if self._host.knows(token):
            if seat not in seats:
                raise NotAllowedError(f"Say which seat to take: {', '.join(seats)}.")
            assert seat
            return Caller(seat, seats, host=True, token=token)
        held = self.campaign.passes.get(token)
        holds = tuple(each for each in held.seats if each in seats) if held else ()
        if not holds:
            raise UnauthenticatedError("This device has no seat at this table. Scan the host’s code to join.")
        if seat is not None and seat not in holds:
            raise NotAllowedError("This device does not hold that seat.")
        return Caller(seat or holds[0], holds, token=token)

    def submit(self, caller: Caller, submission: Submission) -> int:
        """Check by id, then prompt, then the rules; act; and return the revision once it is durable."""
        return self.advance(self._playing(caller, submission), _receipt(caller, submission))

    def stage(self, caller: Caller, submission: Submission) -> Staged | None:
        """Begin what `submit` does without ever waiting, for the event loop. `publish` finishes it.

        It needs no lock, since a commit is conditional on the revision. None means that `submit` must do it
        all: the table is slow, or the tap needs the database, or it is refused and may be a repeat.
        """
        if not self._pace.quick:
            return None
        metadata_version, before = self._metadata_version, self.moment
        work, coming = self._playing(caller, submission), NextMoment(before, self._pace.bots_deadline())
        try:
            with self._store.database.forbidden():
                worked = self._work_out(coming, work, _receipt(caller, submission))
        except Exception:
            return None
        assert worked
        after, change = worked
        return Staged(
            before, after, partial(self._store.tables.begin_commit, self.id, metadata_version, change)
        )

    def publish(self, staged: Staged) -> bool:
        """Once it is saved. It never waits, so if it returns False, `catch_up` must follow."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            return self.moment is staged.before and bool(self._announce(staged.after))
        finally:
            self._lock.release()

    def _playing(self, caller: Caller, submission: Submission) -> Work:
        _check_can_act(caller)

        def play(coming: NextMoment) -> bool:
            player = caller if caller.token is None else self.admit(caller.token, caller.seat)
            command = self._read_if_fresh(coming.before, player, submission)
            self.campaign.check_pictures(submission.action)
            if isinstance(command, StepAway) and command.on and (player.host or command.seat != player.seat):
                player = replace(player, gone=frozenset(self.campaign.gone()))
            if refusal := validate(coming.before, player, command):
                raise IllegalError(refusal.reason)
            execute(coming, player, command, self.load_decision)
            if not isinstance(command, ShowPicture):
                self.campaign.place_pictures(submission.action)
            coming.run_bots()
            return True

        return play

    def resume(self) -> None:
        """Make any bots' moves that are due."""
        if not self.moment.closed:
            self.advance(NextMoment.run_bots, receipt=None)

    def catch_up(self) -> None:
        """Reload, if the database is ahead of memory."""
        if self._store.tables.version(self.id) != (self.moment.revision, self._metadata_version):
            self.reload()

    def reload(self) -> None:
        with self._lock:
            self._reload()

    def update(self, caller: Caller, looking: Looking = None) -> Update:
        campaign, label = self.campaign, TableLabel(self.id, self.campaign.id, self.name)
        return views.update(self.moment, caller, label, campaign.taken(), campaign.passes.requests(), looking)

    def preview(self, caller: Caller, action: Any) -> Preview:
        _check_can_act(caller)
        moment = self.moment
        return views.preview(moment, caller, read(moment, caller, action))

    def log(self) -> tuple[LogEntry, ...]:
        """All of it, every seat's secrets included."""
        with reporting_damage(self.name):
            return read_log(self._store.tables.lines(self.id))

    def story(self, caller: Caller) -> list[Line]:
        return views.story(self.moment, caller, self.log())

    def pack_picture(self, pinned_name: str) -> bytes:
        """Empty if the pack names a picture that it did not have."""
        digest = self.moment.header.packs.get(pinned_name)
        return self._store.blobs.get([digest]).get(digest, b"") if digest else b""

    def _read_if_fresh(self, moment: Moment, caller: Caller, submission: Submission) -> Command:
        try:
            command = read(moment, caller, submission.action)
        except MalformedError:
            check_answers_prompt(moment, caller, submission.prompt)
            raise
        check_fresh(moment, caller, command, submission.prompt, self.load_decision)
        return command

    def load_decision(self, number: int) -> Decision:
        with reporting_damage(self.name):
            return decode(b"".join(self._store.tables.decisions(self.id, [number])), Decision)

    # Keeping in step with the database

    def advance(self, work: Work, receipt: str | None) -> int:
        """Commit what `work` drafts, tell everyone, and return the revision.

        The first try is optimistic, and reads nothing from the database. A repeated submission fails it,
        because receipts are unique, and then gets the revision that it made the first time.
        """
        with self._lock:
            try:
                after = self._commit(work, receipt)
            except Exception as error:
                if self._may_be_behind(error):
                    return self._advance_locked(work, receipt)
                if (earlier := self._earlier_result(receipt)) is None:
                    raise
                return earlier
            return self._announce(after)

    def _may_be_behind(self, error: Exception) -> bool:
        """After a write conflict, a lost connection, or a refusal on a shared database, memory may be old."""
        refused_from_memory = isinstance(error, TableError) and self._store.database.shared
        return refused_from_memory or isinstance(error, ConflictError | UnreachableError)

    def _advance_locked(self, work: Work, receipt: str | None) -> int:
        """The second try locks the table's row and reloads it first, so it cannot conflict."""
        with self._store.tables.hold(self.id):
            self._reload()
            if (earlier := self._earlier_result(receipt)) is not None:
                return earlier
            after = self._commit(work, receipt)
        return self._announce(after)

    def _earlier_result(self, receipt: str | None) -> int | None:
        return self._store.tables.receipt(self.id, receipt) if receipt else None

    def _commit(self, work: Work, receipt: str | None) -> Moment:
        worked = self._work_out(NextMoment(self.moment), work, receipt)
        if worked is None:
            return self.moment
        after, change = worked
        self._store.tables.commit(self.id, self._metadata_version, change)
        return after

    def _work_out(self, coming: NextMoment, work: Work, receipt: str | None) -> tuple[Moment, Change] | None:
        timer = self._pace.start()
        if not work(coming):
            return None
        after, change = coming.finish(receipt)
        if change.drop_lines_from is not None:
            # Older lines take the place of those that are dropped.
            older = self._store.tables.lines(self.id, LINES_IN_MEMORY, before=change.drop_lines_from)
            with reporting_damage(self.name):
                after = replace(after, log=(*read_log(older), *coming.lines)[-LINES_IN_MEMORY:])
        views.build_views(after, {(each.seat, each.looking) for each in self.campaign.presence.at(self.id)})
        self._pace.stop(timer, with_bots=coming.bots_thought)
        return after, change

    def _announce(self, after: Moment) -> int:
        if after is not self.moment:
            self.moment = after
            self.campaign.presence.refresh()
        return after.revision

    def _reload(self) -> None:
        with self._store.database.snapshot():
            row = self._store.tables.get(self.id)
            if row is None:
                self.deleted = True
                self.campaign.presence.refresh()
                raise NotFoundError(_DELETED)
            moved = row.revision != self.moment.revision
            if moved:
                edited = row.metadata_version != self._metadata_version
                self.moment = reopen_moment(self.moment, row, self._latest_lines, edited=edited)
        if row.metadata_version != self._metadata_version:
            self._reload_campaign(row)
        elif not moved:
            return
        self.campaign.presence.refresh()

    def _reload_campaign(self, row: TableRow) -> None:
        """All of this is read after `row`, so it is at least as new as that metadata version."""
        self.campaign.reload()
        self._host.reload()
        later = (each.id for each in self._store.tables.listings(row.campaign) if each.number > row.number)
        self.moment = replace(self.moment, next=next(later, None), archived=row.archived)
        self.name, self._metadata_version = row.name, row.metadata_version

    def _latest_lines(self, first: int = 0) -> list[bytes]:
        return self._store.tables.lines(self.id, LINES_IN_MEMORY, first=first)


def _receipt(caller: Caller, submission: Submission) -> str:
    return hashed(f"{caller.seat} {submission.id}")


def _check_can_act(caller: Caller) -> None:
    if caller.seat == SCREEN:
        raise NotAllowedError("The shared screen only watches. Take a seat to play.")

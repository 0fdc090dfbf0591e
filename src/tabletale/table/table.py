"""One running table. A tap comes in at `submit`, and is on the disk before anyone hears of it."""

from dataclasses import replace
from threading import RLock
from typing import Any

from tabletale.engine.offers import Preview
from tabletale.engine.seats import SCREEN, Seat, player_seats
from tabletale.engine.widgets import Art
from tabletale.packs import pictures
from tabletale.store import Store
from tabletale.store.database import ConflictError
from tabletale.store.tables import TableRow
from tabletale.table import sight
from tabletale.table.campaign import Campaign
from tabletale.table.deeds import carry_out
from tabletale.table.draft import LINES_IN_MEMORY, Draft
from tabletale.table.errors import IllegalError, MalformedError, NotAllowedError, NotFoundError, StaleError
from tabletale.table.judge import Deed, answers_the_prompt, judge, judge_latecomer, read
from tabletale.table.keys import hashed
from tabletale.table.moment import Caller, Moment, Nameplate
from tabletale.table.opening import FindGame, open_moment, read_log
from tabletale.table.pack_art import shows
from tabletale.table.save import Decision, decode
from tabletale.table.wire import Line, Submission, Update


class Table:
    """Writers take turns under `lock`, and block. Readers take `moment`, and never wait."""

    def __init__(self, store: Store, row: TableRow, campaign: Campaign, find_game: FindGame) -> None:
        self.id = row.id
        self.name = row.name
        self.campaign = campaign
        self.lock = RLock()
        self._store = store
        self._find_game = find_game
        self.moment = self._open(row)

    def submit(self, caller: Caller, submission: Submission) -> int:
        """Check by id, then prompt, then the rules; act; and return the revision once it is durable."""
        _check_can_act(caller)
        receipt = hashed(f"{caller.seat} {submission.id}")
        with self.lock:
            first_answer = self._store.tables.receipt(self.id, receipt)
            if first_answer is not None:
                return first_answer
            deed = self._read_if_fresh(caller, submission)
            self.campaign.check_pictures(submission.action)
            if refusal := judge(self.moment, caller, deed):
                raise IllegalError(refusal.reason)
            draft = Draft(self.moment)
            carry_out(draft, caller.seat, deed, self._recall)
            draft.run_bots()
            self._commit(draft, receipt)
            return draft.revision

    def add_latecomer(self) -> Seat:
        with self.lock:
            if refusal := judge_latecomer(self.moment):
                raise IllegalError(refusal.reason)
            seat = player_seats(len(self.moment.players) + 1)[-1]
            draft = Draft(self.moment)
            draft.seat_latecomer(seat)
            draft.run_bots()
            self._commit(draft)
            return seat

    def resume(self) -> None:
        """Make any automatic moves that are owed."""
        with self.lock:
            draft = Draft(self.moment)
            if draft.run_bots():
                self._commit(draft)

    def close(self, next_table: str) -> None:
        """The campaign has gone on elsewhere."""
        with self.lock:
            self.moment = replace(self.moment, next=next_table)
        self.campaign.announce()

    def update(self, caller: Caller) -> Update:
        plate = Nameplate(self.id, self.campaign.id, self.name)
        return sight.update(self.moment, caller, plate, self.campaign.taken())

    def preview(self, caller: Caller, action: Any) -> Preview:
        _check_can_act(caller)
        moment = self.moment
        return sight.preview(moment, caller, read(moment, caller, action))

    def story(self, caller: Caller) -> list[Line]:
        return sight.story(self.moment, caller, read_log(self._store.tables.lines(self.id)))

    def art(self, caller: Caller, art: Art) -> tuple[bytes, str]:
        """A picture that this seat may see, and its media type. A secret one is as if it were not there."""
        if art.startswith("picture:"):
            return self.campaign.picture(art), "image/webp"
        moment = self.moment
        if art.startswith("scene:"):
            svg = moment.game.draw(moment.state, caller.seat, art.removeprefix("scene:"))
            if svg is not None and (not pictures.names_a_picture(svg) or self._has_seen(caller, art)):
                return pictures.inline(svg, self.pack_picture).encode(), "image/svg+xml"
        elif (file := pictures.file_of(art)) and self._has_seen(caller, art):
            data = self.pack_picture(file)
            if kind := pictures.media_type(data):
                return data, kind
        raise NotFoundError("This table has no such picture.")

    def pack_picture(self, pinned_name: str) -> bytes:
        """Empty if the pack names a picture that it did not have."""
        digest = self.moment.header.packs.get(pinned_name)
        return self._store.blobs.get([digest]).get(digest, b"") if digest else b""

    def _has_seen(self, caller: Caller, art: Art) -> bool:
        return shows(self.update(caller), art) or shows(self.story(caller), art)

    def _read_if_fresh(self, caller: Caller, submission: Submission) -> Deed:
        try:
            deed = read(self.moment, caller, submission.action)
        except MalformedError:
            self._check_prompt(caller, submission)
            raise
        if answers_the_prompt(deed, caller):
            self._check_prompt(caller, submission)
        return deed

    def _check_prompt(self, caller: Caller, submission: Submission) -> None:
        if submission.prompt is None:
            raise MalformedError("A move needs the `prompt` that it answers.")
        if not self.moment.prompt(caller.seat) <= submission.prompt <= self.moment.revision:
            raise StaleError("The game has moved on since that tap. Have another look.")

    def _recall(self, number: int) -> Decision:
        (saved,) = self._store.tables.decisions(self.id, [number])
        return decode(saved, Decision)

    def _commit(self, draft: Draft, receipt: str | None = None) -> None:
        after, change = draft.finish(receipt)
        try:
            self._store.tables.commit(self.id, change)
        except ConflictError as error:
            self._catch_up()
            raise StaleError("The game has moved on somewhere else. Have another look.") from error
        self.moment = after
        if change.drop_lines_from is not None:
            # Older lines take the place of those that were dropped.
            self.moment = replace(after, log=read_log(self._store.tables.lines(self.id, LINES_IN_MEMORY)))
        self.campaign.announce()

    def _catch_up(self) -> None:
        row = self._store.tables.get(self.id)
        assert row
        self.moment = self._open(row)
        self.campaign.announce()

    def _open(self, row: TableRow) -> Moment:
        lines = self._store.tables.lines(row.id, LINES_IN_MEMORY)
        moment = open_moment(row, lines, self._find_game, self._store.blobs.get)
        later = (each.id for each in self._store.tables.listings(row.campaign) if each.number > row.number)
        return replace(moment, next=next(later, None))


def _check_can_act(caller: Caller) -> None:
    if caller.seat == SCREEN:
        raise NotAllowedError("The shared screen only watches. Take a seat to play.")

"""The next revision of a table, while it is being made. If anything goes wrong it is simply thrown away."""

import time
from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from math import inf
from random import Random
from typing import Any

from msgspec import json, structs, to_builtins

from tabletale.engine.chance import Context, FacesNeeded, Roll, Stream
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Art, Book, Guide, Row
from tabletale.kit.words import single_stops
from tabletale.store.tables import Change
from tabletale.table.moment import Moment, character
from tabletale.table.save import (
    FORMAT,
    Decision,
    LastRoll,
    LogEntry,
    Pending,
    Position,
    Snapshot,
    Step,
    as_action,
    decode,
    freeze,
)

DECISIONS_KEPT = 200
LINES_IN_MEMORY = 200
MOST_AUTOMATIC_STEPS = 1000


class NextMoment:
    def __init__(self, before: Moment, bots_deadline: float = inf) -> None:
        """A bot that would begin to think after the deadline raises `BlockingIOError`."""
        self._bots_deadline = bots_deadline
        self.bots_thought = False
        self.before = before
        self.game = before.game
        self.revision = before.revision + 1
        # A shallow copy: its lists are replaced below, never changed in place.
        self.snapshot = structs.replace(before.snapshot, format=FORMAT)
        self.state = before.state
        self.lines: list[LogEntry] = []
        self.drop_lines_from: int | None = None
        self._decision: Decision | None = None
        self._questions = self._current_questions()
        # A save from before identities were kept has them only in its state.
        self.remember_identities()

    # Going forward

    def decide(self, step: Step) -> None:
        """Apply a person's choice, and save the position before it for rewinding."""
        snapshot = self.snapshot
        self._save_position()
        snapshot.position = structs.replace(snapshot.position, undoer=step.author)
        snapshot.last_roll = None
        self.renew_prompts([step.seat])
        self.start(step)

    def _save_position(self) -> None:
        """A revision has at most one decision."""
        snapshot = self.snapshot
        if self._decision is None:
            self._decision = Decision(self.revision, snapshot.position, snapshot.next_line)
            snapshot.decisions = [*snapshot.decisions, self.revision][-DECISIONS_KEPT:]

    def start(self, step: Step) -> None:
        self._apply(structs.replace(step, first_line=self.snapshot.next_line, lines_told=0))

    def give_faces(self, pending: Pending, faces: list[int] | None) -> None:
        """Go on with a step that stopped for real dice. With no faces, the table rolls."""
        self.snapshot.pending = None
        self.renew_prompts(self._questions)
        self._apply(structs.replace(pending.step, script=[*pending.step.script, faces]))

    def run_bots(self) -> bool:
        """Let the automatic game master and the stand-ins move until a person is needed."""
        for taken in range(MOST_AUTOMATIC_STEPS):
            step = self._automatic_step()
            if step is None:
                return taken > 0
            self.start(step)
        return True

    def _apply(self, step: Step) -> None:
        before, state = self.snapshot.position, self._working_copy()
        ctx = Context(Stream(before.stream), step.script, self.real_rollers(step))
        try:
            self.game.apply(state, step.seat, as_action(step.action, self.game.action_type), ctx)
            self.game.settle(state, ctx)
        except FacesNeeded as stop:
            self._wait_for(stop.roll, step, ctx)
        else:
            if ctx.rolls:
                self.snapshot.last_roll = LastRoll(before, step, ctx.rolls)
            self._accept(state, ctx)
        first = len(self.lines)
        self.tell(ctx.events[step.lines_told :], next(reversed(self.snapshot.decisions), None))
        self._note_for_book(step, first)

    def _note_for_book(self, step: Step, first: int) -> None:
        told = self.lines[first:]
        if step.author and any(entry.event.style in ("story", "heading") for entry in told):
            told[0].chosen = _row_chosen(self.before, step)
        if self.snapshot.pending:
            return
        if headings := [entry for entry in told if entry.event.style == "heading"]:
            headings[-1].state = self.snapshot.position.state
        elif any(entry.event.roll for entry in told):
            earlier = (entry.event for entry in reversed((*self.before.log, *self.lines[:first])))
            latest = next((one for one in earlier if one.roll or one.style == "heading"), None)
            if latest is None or latest.roll is None:
                told[0].state = self.snapshot.position.state

    def _wait_for(self, roll: Roll, step: Step, ctx: Context) -> None:
        so_far = structs.replace(step, script=[each.faces for each in ctx.rolls], lines_told=len(ctx.events))
        canceller = None if ctx.rolls or ctx.revealed else step.author
        self.snapshot.pending = Pending(so_far, roll, canceller)
        self.renew_prompts(self._questions)

    def _accept(self, state: Any, ctx: Context) -> None:
        position = self.snapshot.position
        undoer = None if ctx.rolls or ctx.revealed else position.undoer
        self.snapshot.position = Position(
            freeze(state), ctx.stream.position, position.players, steps=position.steps + 1, undoer=undoer
        )
        self.state = state
        self.remember_identities()
        # Compared after every step, since a question can go away and come back within one revision.
        asked, self._questions = self._questions, self._current_questions()
        self.renew_prompts(seat for seat, question in self._questions.items() if question != asked.get(seat))

    def _working_copy(self) -> Any:
        return decode(self.snapshot.position.state, self.game.state_type)

    def real_rollers(self, step: Step) -> set[Seat]:
        """The people who roll their own dice in this step."""
        present = set(self.before.people) - set(self.snapshot.away)
        if step.real_dice and step.seat == GM:
            return present
        return present & {*self.snapshot.real_dice, *([step.seat] if step.real_dice else [])}

    def _automatic_step(self) -> Step | None:
        if self.snapshot.pending or self.game.outcome(self.state):
            return None
        position = self.snapshot.position
        for seat in filter(self._is_played_by_bot, self._questions):
            if time.monotonic() >= self._bots_deadline:
                raise BlockingIOError
            self.bots_thought = True
            action = self.game.advise(self.state, seat, Random(f"{position.stream} {position.steps}"))
            if action is None:
                continue
            if refusal := self.game.check(self.state, seat, action):
                raise RuntimeError(f"The bot at {seat} chose {action}, which is refused: {refusal.reason}")
            return Step(seat, to_builtins(action))
        return None

    def _is_played_by_bot(self, seat: Seat) -> bool:
        if self._questions[seat] is None:
            return False
        if seat == GM:
            return not self.before.header.human_gm or self.game.delegated(self.state)
        return seat in self.snapshot.away and self.game.waits_for(self.state, seat)

    # Going back

    def go_back(self, position: Position, first_line: int, *, second_chance: bool) -> None:
        """Put back an earlier position, and drop what the log has said since.

        A `second_chance` is taken after seeing how things turned out, which a game may want to know of.
        It keeps what players have made of their characters since, which an undo takes back.
        """
        self.state = decode(position.state, self.game.state_type)
        if second_chance:
            self.game.rewound(self.state)
            self.game.restore_identities(self.state, self.snapshot.identities)
        self.snapshot.position = structs.replace(position, state=freeze(self.state))
        self.snapshot.pending = self.snapshot.last_roll = None
        self.snapshot.rewound_at = self.revision
        self.drop_lines_from = first_line
        self._questions = self._current_questions()
        self.renew_prompts(self._questions)

    def rewind(self, decision: Decision, *, second_chance: bool = True, without: Seat | None = None) -> None:
        self.go_back(decision.position, decision.first_line, second_chance=second_chance)
        self.snapshot.decisions = [number for number in self.snapshot.decisions if number < decision.number]
        # Someone who has joined since then should not lose their seat.
        for seat in self.before.players:
            if seat not in (*decision.position.players, without) and self.game.check_join(self.state) is None:
                self._join(seat)
        self.copy_seat_options(self.snapshot)

    def undo(self, decision: Decision) -> None:
        before = self.game.identities(self.state)
        self.rewind(decision, second_chance=False)
        self._forget_identities(before)
        self.remember_identities()

    # Seats

    def add_latecomer(self, seat: Seat) -> None:
        self._join(seat)
        if seat not in self.snapshot.identities:
            self.snapshot.newcomers = [*self.snapshot.newcomers, seat]

    def _join(self, seat: Seat) -> None:
        self._save_position()
        self.snapshot.latecomers = self.snapshot.latecomers | {seat: self.revision}
        state, ctx = self._working_copy(), Context(Stream(self.snapshot.position.stream))
        self.game.join(state, seat, ctx)
        self.game.restore_identities(state, self.snapshot.identities)
        self._reseat([*self.snapshot.position.players, seat], state, ctx)

    def remove_latecomer(self, seat: Seat, load_decision: Callable[[int], Decision]) -> None:
        snapshot, joined = self.snapshot, self.snapshot.latecomers[seat]
        if not self.before.can_leave(seat):
            self.rewind(load_decision(joined), without=seat)
            return
        state, ctx = self._working_copy(), Context(Stream(snapshot.position.stream))
        self.game.leave(state, seat, ctx)
        self._reseat([each for each in snapshot.position.players if each != seat], state, ctx)
        # Going back to one of the later decisions would bring them back.
        snapshot.decisions = [number for number in snapshot.decisions if number <= joined]
        snapshot.rewound_at = self.revision
        self.copy_seat_options(snapshot)

    def _reseat(self, players: list[Seat], state: Any, ctx: Context) -> None:
        self.game.settle(state, ctx)
        self.snapshot.position = structs.replace(self.snapshot.position, players=players, undoer=None)
        self.snapshot.last_roll = None
        self.tell(ctx.events)
        self._accept(state, ctx)

    def set_away(self, seat: Seat, *, away: bool, gone: bool = False) -> None:
        """Lend a seat to the robot, or take it back. If its device has `gone`, that is until it returns."""
        snapshot = self.snapshot
        if away == (seat in snapshot.away):
            return
        snapshot.away = sorted(set(snapshot.away) ^ {seat})
        until_back = {*snapshot.away_while_gone, *([seat] if gone else [])}
        snapshot.away_while_gone = [each for each in snapshot.away if each in until_back]
        if not away:
            self.tell([Event(f"{self.name(seat)} is back!", art="👋")])
            return
        self.tell([Event(f"{self.name(seat)} is away, so a robot is standing in.", art="🤖")])
        if snapshot.pending and snapshot.pending.roll.seat == seat:
            self.give_faces(snapshot.pending, None)

    def copy_seat_options(self, other: Snapshot) -> None:
        """Copy what is kept about each seat, such as who is away, for the seats that there are now."""
        snapshot, players = self.snapshot, self.snapshot.position.players
        away = [seat for seat in other.away if seat in players]
        snapshot.real_dice = [seat for seat in other.real_dice if seat in (GM, *players)]
        snapshot.away = away if len(away) < len(players) else []
        snapshot.away_while_gone = [seat for seat in other.away_while_gone if seat in snapshot.away]
        snapshot.newcomers = [seat for seat in snapshot.newcomers if seat in players]
        snapshot.latecomers = {seat: at for seat, at in snapshot.latecomers.items() if seat in players}

    # What players have made

    def remember_identities(self) -> None:
        snapshot, present = self.snapshot, self.game.identities(self.state)
        snapshot.identities = {**snapshot.identities, **present}
        uploads = [each.art for each in present.values() if each.art.startswith("picture:")]
        snapshot.portraits = list(dict.fromkeys([*snapshot.portraits, *uploads]))

    def _forget_identities(self, keys: Container[str]) -> None:
        identities = self.snapshot.identities
        self.snapshot.identities = {key: each for key, each in identities.items() if key not in keys}

    def drop_replaced_portraits(self) -> None:
        """A portrait that its player has just replaced is no longer offered to anyone."""
        snapshot = self.snapshot
        before = {each.art for each in self.game.identities(self.before.state).values()}
        replaced = before - {each.art for each in snapshot.identities.values()}
        snapshot.portraits = [art for art in snapshot.portraits if art not in replaced]

    # Logging

    def name(self, seat: Seat) -> str:
        return character(self.game, self.state, seat).name

    def note(self, text: str, art: Art) -> None:
        """Log something that the table did, rather than the game."""
        self.tell([Event(text, art=art, style="minor")])

    def tell(self, events: Iterable[Event], decision: int | None = None) -> None:
        for event in events:
            event.text = single_stops(event.text, event.quote)
            self.lines.append(LogEntry(self.snapshot.next_line, event, decision=decision))
            self.snapshot.next_line += 1

    def renew_prompts(self, seats: Iterable[Seat]) -> None:
        """Make stale whatever these seats tapped before this revision."""
        self.snapshot.prompts = self.snapshot.prompts | dict.fromkeys(seats, self.revision)

    def _current_questions(self) -> dict[Seat, str | None]:
        seats = [*([GM] if self.game.box.gm_title else []), *self.snapshot.position.players]
        return {seat: self.game.question(self.state, seat) for seat in seats}

    # Finishing

    def finish(self, receipt: str | None = None) -> tuple[Moment, Change]:
        """The table as it will be, and what must be written first."""
        if self.snapshot.last_roll is not self.before.snapshot.last_roll:
            self.snapshot.rolled_at = self.revision
        cut = self.drop_lines_from
        kept = self.before.log if cut is None else [line for line in self.before.log if line.n < cut]
        log = (*kept, *self.lines)[-LINES_IN_MEMORY:]
        after = replace(
            self.before, revision=self.revision, snapshot=self.snapshot, state=self.state, log=log
        )
        return after, Change(
            revision=self.revision,
            updated_ms=time.time_ns() // 1_000_000,
            snapshot=json.encode(self.snapshot),
            summary=json.encode(after.summary()),
            record=json.encode(after.record()),
            drop_lines_from=cut,
            lines={line.n: json.encode(line) for line in self.lines},
            decisions={self.revision: json.encode(self._decision)} if self._decision else {},
            decisions_kept=self.snapshot.decisions,
            game_over=after.outcome is not None,
            receipt=receipt,
        )


def _row_chosen(before: Moment, step: Step) -> str:
    """The words of the choice on the page that a person tapped, if that is how they took this step."""
    view, menu = before.outline(step.seat)
    pages = (one for one in (*view.stage, *view.side) if isinstance(one, Guide | Book))
    rows = {row.id: row.title for page in pages for row in page.blocks if isinstance(row, Row)}
    offers = (one for one in menu.offers if one.on and one.on[0] in rows) if rows else ()
    return next((rows[one.on[0]] for one in offers if to_builtins(one.action) == step.action), "")

"""The next revision of a table, while it is being made. If anything goes wrong it is simply thrown away."""

import time
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import Any

from msgspec import convert, json, structs, to_builtins

from tabletale.engine.chance import Context, FacesNeeded, Roll, Stream
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.engine.widgets import Art
from tabletale.store.tables import Change
from tabletale.table.moment import Moment, character
from tabletale.table.save import (
    Decision,
    LastRoll,
    LogEntry,
    Pending,
    Position,
    Snapshot,
    Step,
    decode,
    freeze,
)

DECISIONS_KEPT = 200
LINES_IN_MEMORY = 200
MOST_AUTOMATIC_STEPS = 1000


class Draft:
    def __init__(self, before: Moment) -> None:
        self.before = before
        self.game = before.game
        self.revision = before.revision + 1
        # A shallow copy: its lists are replaced below, never changed in place.
        self.snapshot = structs.replace(before.snapshot)
        self.state = before.state
        self.lines: list[LogEntry] = []
        self.drop_lines_from: int | None = None
        self._decision: Decision | None = None
        self._questions = self._current_questions()

    # Going forward

    def decide(self, step: Step) -> None:
        """Apply a person's choice, and save the position before it for rewinding."""
        snapshot = self.snapshot
        self._decision = Decision(self.revision, snapshot.position, snapshot.next_line)
        snapshot.decisions = [*snapshot.decisions, self.revision][-DECISIONS_KEPT:]
        snapshot.position = structs.replace(snapshot.position, undoer=step.author)
        snapshot.last_roll = None
        self.renew_prompts([step.seat])
        self.start(step)

    def start(self, step: Step) -> None:
        self._apply(structs.replace(step, first_line=self.snapshot.next_line, lines_told=0))

    def give_faces(self, pending: Pending, faces: list[int] | None) -> None:
        """Go on with a step that stopped for real dice. With no faces, the table rolls."""
        self.snapshot.pending = None
        self.renew_prompts(self._questions)
        self._apply(structs.replace(pending.step, script=[*pending.step.script, faces]))

    def seat_latecomer(self, seat: Seat) -> None:
        state, ctx = self._working_copy(), Context(Stream(self.snapshot.position.stream))
        self.game.join(state, seat, ctx)
        self.game.settle(state, ctx)
        position = self.snapshot.position
        self.snapshot.position = structs.replace(position, players=[*position.players, seat], undoer=None)
        self.snapshot.last_roll = None
        self.tell(ctx.events)
        self._accept(state, ctx)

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
            self.game.apply(state, step.seat, convert(step.action, self.game.action_type), ctx)
            self.game.settle(state, ctx)
        except FacesNeeded as stop:
            self._wait_for(stop.roll, step, ctx)
        else:
            if ctx.rolls:
                self.snapshot.last_roll = LastRoll(before, step, ctx.rolls)
            self._accept(state, ctx)
        self.tell(ctx.events[step.lines_told :], next(reversed(self.snapshot.decisions), None))

    def _wait_for(self, roll: Roll, step: Step, ctx: Context) -> None:
        so_far = structs.replace(step, script=[each.faces for each in ctx.rolls], lines_told=len(ctx.events))
        canceller = None if ctx.rolls or ctx.revealed else step.author
        self.snapshot.pending = Pending(so_far, roll, canceller)
        self.renew_prompts(self._questions)

    def _accept(self, state: Any, ctx: Context) -> None:
        position = self.snapshot.position
        undoer = None if ctx.rolls or ctx.revealed else position.undoer
        self.snapshot.position = Position(
            freeze(state), ctx.stream.position, position.players, position.steps + 1, undoer
        )
        self.state = state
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

        A `second_chance` is one taken after seeing how things turned out, which a game may want to know of.
        """
        self.state = decode(position.state, self.game.state_type)
        if second_chance:
            self.game.rewound(self.state)
        self.snapshot.position = structs.replace(position, state=freeze(self.state))
        self.snapshot.pending = self.snapshot.last_roll = None
        self.drop_lines_from = first_line
        self._questions = self._current_questions()
        self.renew_prompts(self._questions)

    def rewind(self, decision: Decision, *, second_chance: bool) -> None:
        self.go_back(decision.position, decision.first_line, second_chance=second_chance)
        self.snapshot.decisions = [number for number in self.snapshot.decisions if number < decision.number]
        # Someone who has come since then should not lose their chair.
        for seat in self.before.players[len(decision.position.players) :]:
            if self.game.check_join(self.state) is None:
                self.seat_latecomer(seat)
        self.copy_seat_options(self.snapshot)

    def copy_seat_options(self, other: Snapshot) -> None:
        """Copy who rolls real dice and who is away, for the seats that there are now."""
        players = self.snapshot.position.players
        away = [seat for seat in other.away if seat in players]
        self.snapshot.real_dice = [seat for seat in other.real_dice if seat in (GM, *players)]
        self.snapshot.away = away if len(away) < len(players) else []

    # Telling

    def name(self, seat: Seat) -> str:
        return character(self.game, self.state, seat).name

    def note(self, text: str, art: Art) -> None:
        """Log something that the table did, rather than the game."""
        self.tell([Event(text, art, style="minor")])

    def tell(self, events: Iterable[Event], decision: int | None = None) -> None:
        for event in events:
            self.lines.append(LogEntry(self.snapshot.next_line, event, decision))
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
            drop_decisions=set(self.before.snapshot.decisions) - set(self.snapshot.decisions),
            decisions={self.revision: json.encode(self._decision)} if self._decision else {},
            receipt=receipt,
        )

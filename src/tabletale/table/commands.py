"""Applies a validated command to a draft."""

from collections.abc import Callable
from random import Random

from msgspec import structs, to_builtins

from tabletale.engine.actions import Tool
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.kit.characters import MakeCharacter
from tabletale.table.draft import Draft
from tabletale.table.moment import Caller
from tabletale.table.save import Decision, Step
from tabletale.table.validation import Command, Move
from tabletale.table.wire import (
    CancelRoll,
    Faces,
    Rewind,
    RollForMe,
    SetDice,
    ShowPicture,
    StepAway,
    Undo,
    UseRealDice,
)


def execute(draft: Draft, caller: Caller, command: Command, load_decision: Callable[[int], Decision]) -> None:
    seat = caller.seat
    draft.renew_prompts([seat])
    match command:
        case Move():
            _move(draft, seat, command)
        case Faces() | RollForMe():
            assert draft.snapshot.pending
            draft.give_faces(draft.snapshot.pending, command.faces if isinstance(command, Faces) else None)
        case Undo() | CancelRoll():
            draft.undo(load_decision(draft.snapshot.decisions[-1]))
            draft.note(f"{draft.name(seat)} took back a move.", "↩️")
        case Rewind():
            draft.rewind(load_decision(command.to))
            draft.note("The story was wound back to here.", "⏪")
        case SetDice():
            _set_dice(draft, command.faces)
        case UseRealDice():
            others = set(draft.snapshot.real_dice) - {command.seat}
            draft.snapshot.real_dice = sorted({*others, command.seat} if command.on else others)
        case StepAway():
            draft.set_away(command.seat, away=command.on, gone=command.seat in caller.gone)
        case ShowPicture():
            _show(draft, command)


def _move(draft: Draft, author: Seat, move: Move) -> None:
    waived = move.waive and draft.game.check(draft.state, move.seat, move.action)
    draft.decide(Step(move.seat, to_builtins(move.action), author, move.real_dice))
    if isinstance(move.action, Tool):
        draft.snapshot.edited_at = draft.revision
    if making := isinstance(move.action, MakeCharacter):
        draft.drop_replaced_portraits()
    # Playing on is an answer to "Who is your hero?" too.
    answers = making or not isinstance(move.action, Tool)
    if answers and move.seat in draft.snapshot.newcomers and draft.before.can_make_character(move.seat):
        draft.snapshot.newcomers = [seat for seat in draft.snapshot.newcomers if seat != move.seat]
    if waived:
        draft.note(f"{draft.name(GM)} allowed it, just this once.", "✨")


def _set_dice(draft: Draft, faces: list[int]) -> None:
    last = draft.snapshot.last_roll
    assert last
    *earlier, roll = last.rolls
    script: list[list[int] | None] = [each.faces for each in earlier]
    if faces:
        script.append(faces)
    elif roll.seat not in draft.real_rollers(last.step):
        # The saved stream would only give the same faces again.
        luck = Random(f"{last.before.stream} {draft.revision}")
        script.append([luck.randint(1, sides) for sides in roll.dice])
    draft.go_back(last.before, last.step.first_line, second_chance=True)
    draft.note("The dice were changed." if faces else "The dice are rolled again.", "🎲")
    # Without its author, so that a roll which has been seen cannot be called off.
    draft.start(structs.replace(last.step, script=script, author=None))


def _show(draft: Draft, show: ShowPicture) -> None:
    draft.snapshot.showing = show if show.art else None
    if show.art:
        draft.tell([Event(show.caption or f"{draft.name(GM)} shows everyone a picture.", show.art)])

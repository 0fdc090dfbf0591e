"""Applies a validated command to the next moment."""

from collections.abc import Callable
from random import Random

from msgspec import structs, to_builtins

from tabletale.engine.actions import Tool
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.kit.characters import MakeCharacter
from tabletale.table.moment import Caller
from tabletale.table.next_moment import NextMoment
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


def execute(
    coming: NextMoment, caller: Caller, command: Command, load_decision: Callable[[int], Decision]
) -> None:
    seat = caller.seat
    coming.renew_prompts([seat])
    match command:
        case Move():
            _move(coming, seat, command)
        case Faces() | RollForMe():
            assert coming.snapshot.pending
            coming.give_faces(coming.snapshot.pending, command.faces if isinstance(command, Faces) else None)
        case Undo() | CancelRoll():
            coming.undo(load_decision(coming.snapshot.decisions[-1]))
            coming.note(f"{coming.name(seat)} took back a move.", "↩️")
        case Rewind():
            coming.rewind(load_decision(command.to))
            coming.note("The story was wound back to here.", "⏪")
        case SetDice():
            _set_dice(coming, command.faces)
        case UseRealDice():
            others = set(coming.snapshot.real_dice) - {command.seat}
            coming.snapshot.real_dice = sorted({*others, command.seat} if command.on else others)
        case StepAway():
            coming.set_away(command.seat, away=command.on, gone=command.seat in caller.gone)
        case ShowPicture():
            _show(coming, command)


def _move(coming: NextMoment, author: Seat, move: Move) -> None:
    waived = move.waive and coming.game.check(coming.state, move.seat, move.action)
    coming.decide(Step(move.seat, to_builtins(move.action), author=author, real_dice=move.real_dice))
    if isinstance(move.action, Tool):
        coming.snapshot.edited_at = coming.revision
    if making := isinstance(move.action, MakeCharacter):
        coming.drop_replaced_portraits()
    # Playing on is an answer to "Who is your hero?" too.
    answers = making or not isinstance(move.action, Tool)
    if answers and move.seat in coming.snapshot.newcomers and coming.before.can_make_character(move.seat):
        coming.snapshot.newcomers = [seat for seat in coming.snapshot.newcomers if seat != move.seat]
    if waived:
        coming.note(f"{coming.name(GM)} allowed it, just this once.", "✨")


def _set_dice(coming: NextMoment, faces: list[int]) -> None:
    last = coming.snapshot.last_roll
    assert last
    *earlier, roll = last.rolls
    script: list[list[int] | None] = [each.faces for each in earlier]
    if faces:
        script.append(faces)
    elif roll.seat not in coming.real_rollers(last.step):
        # The saved stream would only give the same faces again.
        luck = Random(f"{last.before.stream} {coming.revision}")
        script.append([luck.randint(1, sides) for sides in roll.dice])
    coming.go_back(last.before, last.step.first_line, second_chance=True)
    coming.note("The dice were changed." if faces else "The dice are rolled again.", "🎲")
    # Without its author, so that a roll which has been seen cannot be called off.
    coming.start(structs.replace(last.step, script=script, author=None))


def _show(coming: NextMoment, show: ShowPicture) -> None:
    coming.snapshot.showing = show if show.art else None
    if show.art:
        coming.tell([Event(show.caption or f"{coming.name(GM)} shows everyone a picture.", art=show.art)])

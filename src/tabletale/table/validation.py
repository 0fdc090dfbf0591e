"""Reads what a seat has sent, and says whether it may be done. Nothing here changes anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from msgspec import ValidationError

from tabletale.assets import has_emoji
from tabletale.engine.actions import Action, Refusal
from tabletale.engine.seats import GM, Seat
from tabletale.table.errors import MalformedError
from tabletale.table.moment import Caller, Moment
from tabletale.table.save import Pending, as_action
from tabletale.table.wire import (
    CancelRoll,
    Faces,
    Play,
    Rewind,
    RollForMe,
    SetDice,
    ShowPicture,
    StepAway,
    TableAction,
    Undo,
    UseRealDice,
)

LONGEST_CAPTION = 120
ARCHIVED = "This table has been put away. The host can bring it back from All tables."


@dataclass(frozen=True)
class Move:
    """One of the game's own actions, whether it came bare or wrapped in `Play`."""

    seat: Seat
    action: Action
    waive: bool = False
    real_dice: bool = False


Command: TypeAlias = (
    Move | Undo | Rewind | Faces | RollForMe | CancelRoll | SetDice | UseRealDice | StepAway | ShowPicture
)


def read(moment: Moment, caller: Caller, sent: Any) -> Command:
    try:
        if not (isinstance(sent, dict) and str(sent.get("type")).startswith("table.")):
            return Move(caller.seat, as_action(sent, moment.game.action_type))
        action: TableAction = as_action(sent, TableAction)
        if not isinstance(action, Play):
            return action
        inner = as_action(action.action, moment.game.action_type)
        return Move(action.seat or caller.seat, inner, waive=action.waive, real_dice=action.real_dice)
    except ValidationError as error:
        raise MalformedError(f"That is not a move in this game: {error}.") from error


def validate(moment: Moment, caller: Caller, command: Command) -> Refusal | None:
    reason = _table_refusal(moment, caller, command)
    if reason:
        return Refusal(reason)
    if not isinstance(command, Move):
        return None
    refusal = moment.game.check(moment.state, command.seat, command.action)
    if refusal is None or (refusal.waivable and command.waive):
        return None
    return Refusal(refusal.reason, waivable=refusal.waivable and caller.seat == GM)


def validate_latecomer(moment: Moment) -> Refusal | None:
    box = moment.game.box
    if reason := _closed(moment):
        return Refusal(reason)
    if moment.outcome:
        return Refusal(f"This {box.adventure_title} is over. You can join the next one.")
    if len(moment.players) >= box.most_players:
        return Refusal(f"The table is full: this game is for up to {box.most_players}.")
    if moment.snapshot.pending:
        return Refusal("Somebody is rolling the dice. Try again in a moment.")
    return moment.game.check_join(moment.state)


def validate_removal(moment: Moment, seat: Seat) -> Refusal | None:
    snapshot = moment.snapshot
    if reason := _closed(moment):
        return Refusal(reason)
    if seat not in snapshot.latecomers:
        return Refusal("Only a player who joined this table late can be removed.")
    if not (moment.can_leave(seat) or snapshot.latecomers[seat] in snapshot.decisions):
        return Refusal("That player cannot be removed just now. Let a robot play them instead.")
    return None


def _closed(moment: Moment) -> str | None:
    if moment.next:
        return "This story has gone on at a new table, so this one can no longer change."
    return ARCHIVED if moment.archived else None


def _table_refusal(moment: Moment, caller: Caller, command: Command) -> str | None:
    if reason := _closed(moment):
        return reason
    if moment.snapshot.pending and not isinstance(command, Rewind | StepAway):
        return _while_dice_are_awaited(moment, caller, command, moment.snapshot.pending)
    match command:
        case Move():
            return _move(moment, caller, command)
        case Undo():
            return _undo(moment, caller)
        case Rewind():
            return _rewind(moment, caller, command)
        case SetDice():
            return _set_dice(moment, caller, command)
        case UseRealDice() | StepAway():
            return _seat_switch(moment, caller, command)
        case ShowPicture():
            return _show(caller, command)
        case Faces() | RollForMe() | CancelRoll():
            return "Nobody is being asked to roll just now."


def _while_dice_are_awaited(moment: Moment, caller: Caller, command: Command, pending: Pending) -> str | None:
    roller = moment.character(pending.roll.seat).name
    if isinstance(command, CancelRoll):
        return None if pending.canceller == caller.seat else "It is too late to call this roll off."
    if not isinstance(command, Faces | RollForMe):
        return f"Wait for the dice: {roller} has a roll to make."
    if not (caller.host or caller.seat in (GM, pending.roll.seat)):
        return f"These dice are for {roller} to roll."
    return _faces(command.faces, pending.roll.dice) if isinstance(command, Faces) else None


def _faces(faces: Sequence[int], dice: Sequence[int]) -> str | None:
    if len(faces) != len(dice):
        return (
            "Give one number, for the one die." if len(dice) == 1 else f"Give {len(dice)} numbers, one a die."
        )
    for face, sides in zip(faces, dice, strict=True):
        if not 1 <= face <= sides:
            return f"That die can only show 1 to {sides}."
    return None


def _move(moment: Moment, caller: Caller, move: Move) -> str | None:
    if caller.seat != GM and move.seat != caller.seat:
        return "Only the game master can play for someone else."
    if caller.seat != GM and move.waive:
        return "Only the game master can bend the rules."
    return None if move.seat in moment.people else "Nobody is sitting in that seat."


def _undo(moment: Moment, caller: Caller) -> str | None:
    undoer = moment.snapshot.position.undoer
    if not moment.snapshot.decisions:
        return "There is nothing to take back."
    if undoer is None:
        return "That cannot be taken back, because dice were rolled or something new happened."
    return None if undoer == caller.seat else "Only the latest move can be taken back, and it was not yours."


def _rewind(moment: Moment, caller: Caller, rewind: Rewind) -> str | None:
    if not moment.in_charge(caller):
        return _only_in_charge(moment, "wind the story back")
    return None if rewind.to in moment.snapshot.decisions else "The story cannot be wound back to there."


def _set_dice(moment: Moment, caller: Caller, command: SetDice) -> str | None:
    last = moment.snapshot.last_roll
    if not moment.in_charge(caller):
        return _only_in_charge(moment, "change the dice")
    if last is None:
        return "The latest move rolled no dice."
    return _faces(command.faces, last.rolls[-1].dice) if command.faces else None


def _only_in_charge(moment: Moment, command: str) -> str:
    return f"Only the {'game master' if moment.header.human_gm else 'host'} can {command}."


def _seat_switch(moment: Moment, caller: Caller, command: UseRealDice | StepAway) -> str | None:
    if command.seat not in moment.people:
        return "Nobody is sitting in that seat."
    for_others = caller.host or caller.seat == GM or command.seat in caller.gone
    if command.seat != caller.seat and (command.seat == GM or not for_others):
        return "You can only change that for your own seat."
    if isinstance(command, UseRealDice) or not command.on:
        return None
    if command.seat == GM:
        return "The game master cannot step away."
    # With nobody left, the bots would play the whole adventure in a blink.
    staying = set(moment.players) - {command.seat, *moment.snapshot.away}
    return None if staying else "One player has to stay. The game is saved, so you can all come back later."


def _show(caller: Caller, show: ShowPicture) -> str | None:
    if caller.seat != GM:
        return "Only the game master can show a picture."
    if len(show.caption) > LONGEST_CAPTION:
        return f"A caption can have up to {LONGEST_CAPTION} letters."
    known = not show.art or show.art.startswith("picture:") or has_emoji(show.art)
    return None if known else "Pick a picture, draw one or take a photograph."

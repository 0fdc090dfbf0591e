"""A submission acts on what its author saw, or is refused. Its `prompt` says which revision that was."""

from collections.abc import Callable
from typing import Any

from msgspec import to_builtins

from tabletale.engine.actions import Action, Tool
from tabletale.engine.offers import Menu, Offer
from tabletale.engine.seats import GM
from tabletale.table.errors import MalformedError, StaleError
from tabletale.table.menus import value_at
from tabletale.table.moment import Caller, Moment
from tabletale.table.save import Decision, decode
from tabletale.table.validation import Command, Move
from tabletale.table.wire import SetDice, Undo

_MOVED_ON = "The game has moved on since that tap. Have another look."


def current_prompt(moment: Moment, caller: Caller) -> int:
    """The `prompt` of an update: the last revision that changed anything which this caller can act on."""
    if caller.seat == GM:
        return moment.revision
    snapshot = moment.snapshot
    rolled_at = snapshot.rolled_at if moment.in_charge(caller) else 0
    return max(moment.prompt(caller.seat), snapshot.edited_at, rolled_at)


def check_answers_prompt(moment: Moment, caller: Caller, prompt: int | None) -> None:
    if prompt is None:
        raise MalformedError("A move needs the `prompt` that it answers.")
    _check_since(moment, prompt, moment.prompt(caller.seat), _MOVED_ON)


def check_fresh(
    moment: Moment,
    caller: Caller,
    command: Command,
    prompt: int | None,
    load_decision: Callable[[int], Decision],
) -> None:
    """A tool may leave its prompt out, and then acts on whatever it finds."""
    action = command.action if isinstance(command, Move) else command
    for_another = isinstance(command, Move) and command.seat != caller.seat
    if isinstance(action, Undo) or not (isinstance(action, Tool) or for_another):
        check_answers_prompt(moment, caller, prompt)
    elif prompt is None:
        return
    elif isinstance(command, SetDice):
        sentence = "That is no longer the latest roll. Have another look."
        _check_since(moment, prompt, moment.snapshot.rolled_at, sentence)
    elif isinstance(command, Move) and not isinstance(action, Tool):
        _check_since(moment, prompt, moment.prompt(command.seat), _MOVED_ON)
    elif isinstance(command, Move) and prompt < current_prompt(moment, caller):
        _check_tool(moment, command, prompt, load_decision)


def _check_since(moment: Moment, prompt: int, changed_at: int, sentence: str) -> None:
    if not changed_at <= prompt <= moment.revision:
        raise StaleError(sentence)


def _check_tool(moment: Moment, move: Move, prompt: int, load_decision: Callable[[int], Decision]) -> None:
    """Compare the tool's offer with the one that its author saw, which is built again from the history."""
    now = _offer_for(moment.shown(move.seat).menu, move.action) if move.seat in moment.people else None
    if now is None:
        return
    if now.warning:
        _check_since(moment, prompt, moment.prompt(move.seat), _MOVED_ON)
    if now.fields and prompt < moment.snapshot.rewound_at:
        raise StaleError("The game was wound back while that form was open. Have another look.")
    first_unseen = next((number for number in moment.snapshot.decisions if number > prompt), None)
    if first_unseen is None:
        return
    position = load_decision(first_unseen).position
    if move.seat not in (GM, *position.players):
        return
    game = moment.game
    seen = _offer_for(game.menu(decode(position.state, game.state_type), move.seat), move.action)
    if seen is None:
        return
    # The same action can turn from "Poison" into "Cure".
    if not now.fields and seen.label != now.label:
        raise StaleError(_MOVED_ON)
    versions = to_builtins([move.action, seen.action, now.action])
    keys = {field.key for field in seen.fields}
    for field in now.fields:
        if field.key in keys:
            sent, then, present = (value_at(version, field.key) for version in versions)
            if sent == then != present:
                raise StaleError(
                    f"“{field.label}” has changed since that form was opened. Have another look."
                )


def _offer_for(menu: Menu, action: Action) -> Offer | None:
    """The offer that an action answers, whatever its fields were filled in with."""
    for offer in menu.offers:
        if type(offer.action) is type(action) and _fixed(offer, offer.action) == _fixed(offer, action):
            return offer
    return None


def _fixed(offer: Offer, action: Action) -> dict[str, Any]:
    filled_in = {field.key.partition(".")[0] for field in offer.fields}
    return {key: value for key, value in to_builtins(action).items() if key not in filled_in}

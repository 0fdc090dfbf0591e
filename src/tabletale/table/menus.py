"""What a seat is offered: the game's menu, the table's offers and, for a game master, the acting seat's."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from msgspec import structs, to_builtins

from tabletale.engine.actions import Tool
from tabletale.engine.offers import AnyField, Menu, NumberField, Offer, PictureField, TextField
from tabletale.engine.seats import GM, SCREEN, Seat
from tabletale.engine.stubs import Looking
from tabletale.kit.characters import MakeCharacter
from tabletale.table.moment import Caller, Moment
from tabletale.table.validation import LONGEST_CAPTION, Command, validate
from tabletale.table.wire import (
    CancelRoll,
    Faces,
    Json,
    Play,
    RollForMe,
    SetDice,
    ShowPicture,
    StepAway,
    Undo,
    UseRealDice,
)

_THINGS_TO_SHOW = ["🗺️", "📜", "🗝️", "🏰", "🌲", "🌋", "🐉", "👑", "💎", "🎁", "🌙", "❓"]


def menu_for(moment: Moment, caller: Caller, looking: Looking) -> Menu:
    if caller.seat == SCREEN or moment.closed:
        return Menu()
    menu = game_menu(moment, caller.seat, looking)
    allowed = [
        offer
        for offer in _table_offers(moment, caller)
        if validate(moment, caller, cast(Command, offer.action)) is None
    ]
    return structs.replace(menu, offers=[*menu.offers, *allowed])


def offer_json(offer: Offer) -> Json:
    """An offer as it goes on the wire: with its kind, and a default for each field."""
    sent: Json = to_builtins(offer)
    sent["kind"] = "tool" if isinstance(offer.action, Tool | Play) else "play"
    if isinstance(offer.action, MakeCharacter):
        sent["makes_character"] = True
    for field in sent.get("fields", ()):
        field["default"] = value_at(sent["action"], field["key"])
    return sent


def value_at(value: Any, path: str) -> Any:
    """
    >>> value_at({"faces": [3, 5]}, "faces.1")
    5
    """
    for key in path.split("."):
        value = value[key] if isinstance(value, dict) else value[int(key)]
    return value


def game_menu(moment: Moment, seat: Seat, looking: Looking) -> Menu:
    view, menu = moment.shown(seat, looking)
    own, acting = _with_portraits(moment, menu), view.acting
    if seat != GM or acting is None or acting == GM:
        return own
    borrowed = _played_for(acting, _with_portraits(moment, moment.shown(acting, looking).menu))
    # A tap picks the first offer on a thing, so the awaited seat's come first, and tools last.
    first, second = (own, borrowed) if moment.awaits(GM) else (borrowed, own)
    return Menu(
        offers=sorted([*first.offers, *second.offers], key=lambda offer: isinstance(offer.action, Tool)),
        verbs=list({verb.id: verb for verb in (*first.verbs, *second.verbs)}.values()),
        attempts=[*first.attempts, *second.attempts],
    )


def _with_portraits(moment: Moment, menu: Menu) -> Menu:
    """Put the family's own earlier portraits first in the gallery for making a character."""
    # A deleted upload has become a stock picture, which this game's gallery may not have.
    portraits = [art for art in moment.snapshot.portraits if art.startswith("picture:")]
    if not portraits:
        return menu

    def extended(field: AnyField) -> AnyField:
        if not isinstance(field, PictureField):
            return field
        return structs.replace(field, gallery=list(dict.fromkeys([*portraits, *field.gallery])))

    offers = [
        structs.replace(offer, fields=[extended(field) for field in offer.fields])
        if isinstance(offer.action, MakeCharacter)
        else offer
        for offer in menu.offers
    ]
    return structs.replace(menu, offers=offers)


def _played_for(seat: Seat, menu: Menu) -> Menu:
    offers = [
        structs.replace(
            offer,
            action=Play(to_builtins(offer.action), seat=seat),
            fields=[structs.replace(field, key=f"action.{field.key}") for field in offer.fields],
        )
        for offer in menu.offers
    ]
    attempts = [
        structs.replace(each, action=Play(to_builtins(each.action), seat=seat)) for each in menu.attempts
    ]
    return Menu(offers=offers, verbs=menu.verbs, attempts=attempts)


def _table_offers(moment: Moment, caller: Caller) -> Iterator[Offer]:
    """What the table might offer just now. `validate` then filters out what this caller may not do."""
    snapshot = moment.snapshot
    if snapshot.pending:
        dice = snapshot.pending.roll.dice
        yield Offer("Enter the dice", Faces([1] * len(dice)), art="🎲", fields=_face_fields(dice))
        yield Offer("Roll for me", RollForMe(), art="✨")
        yield Offer("Never mind", CancelRoll(), art="↩️")
        return
    yield Offer("Undo", Undo(), art="↩️")
    if snapshot.last_roll and moment.in_charge(caller):
        roll = snapshot.last_roll.rolls[-1]
        yield Offer("Roll again", SetDice(), art="🔄", drawer="Dice")
        yield Offer(
            "Set the dice", SetDice(faces=roll.faces), art="🎲", fields=_face_fields(roll.dice), drawer="Dice"
        )
    yield from _seat_switches(moment, caller.seat)
    if caller.host or caller.seat == GM:
        for other in moment.people:
            if other != caller.seat:
                yield from _seat_switches(moment, other)
    if caller.seat == GM:
        yield from _pictures(moment)


def _pictures(moment: Moment) -> Iterator[Offer]:
    fields: list[AnyField] = [
        PictureField("art", "Picture", gallery=_THINGS_TO_SHOW, cutout=False),
        TextField("caption", "Caption", longest=LONGEST_CAPTION),
    ]
    yield Offer("Show a picture", ShowPicture(art=_THINGS_TO_SHOW[0]), art="🖼️", fields=fields, drawer="Story")
    if moment.snapshot.showing:
        yield Offer("Put the picture away", ShowPicture(), art="🙈", drawer="Story")


def _seat_switches(moment: Moment, seat: Seat) -> Iterator[Offer]:
    name = moment.character(seat).name
    if seat in moment.snapshot.real_dice:
        yield Offer(f"Screen dice for {name}", UseRealDice(seat, on=False), art="📱", drawer="Table")
    else:
        yield Offer(f"Real dice for {name}", UseRealDice(seat, on=True), art="🎲", drawer="Table")
    if seat in moment.snapshot.away:
        yield Offer(f"{name} is back", StepAway(seat, on=False), art="👋", drawer="Table")
    else:
        yield Offer(f"Let a robot play {name}", StepAway(seat, on=True), art="🤖", drawer="Table")


def _face_fields(dice: Sequence[int]) -> list[AnyField]:
    return [
        NumberField(f"faces.{index}", f"Die {index + 1}" if len(dice) > 1 else "The die", least=1, most=sides)
        for index, sides in enumerate(dice)
    ]

"""What is a player's own, and outlasts the game: their name, their picture and their robots."""

from collections.abc import Iterator, Mapping
from typing import Final

from msgspec import json
from msgspec.structs import replace

from tabletale.engine.chance import Context
from tabletale.engine.contract import Identity
from tabletale.engine.offers import AnyField, Offer, TextField
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Art
from tabletale.games.robit_riddle import party
from tabletale.games.robit_riddle.content import (
    Character,
)
from tabletale.games.robit_riddle.scene import Scene
from tabletale.kit.characters import MakeCharacter
from tabletale.kit.words import LONGEST_NAME

_FACES: Final = ("🤖", "👾", "👽", "🦊", "🐱", "🐸", "🦄", "🦖", "🐙", "🐝", "🧚")


class Sign(MakeCharacter[Scene], frozen=True):
    """The robot keeps its name, which the books use. The player's is for the prompts and the tracker."""

    def gallery(self, scene: Scene, seat: Seat) -> list[Art]:
        robot = scene.characters(seat)[0]
        return [scene.art(robot), scene.side(robot).art, *_FACES]

    def other_names(self, scene: Scene, seat: Seat) -> list[str]:
        return [scene.called(other) for other in scene.players if other != seat]

    def apply(self, scene: Scene, seat: Seat, ctx: Context) -> None:
        state = scene.state
        state.picks[seat] = scene.characters(seat)
        robot, name = scene.side(state.picks[seat][0]), self.name.strip()
        _keep(state.names, seat, "" if name == robot.name else name)
        _keep(state.portraits, seat, "" if self.art == robot.art else self.art)

    @classmethod
    def offers(cls, scene: Scene, seat: Seat) -> Iterator[Offer]:
        action = cls(scene.called(seat)[:LONGEST_NAME], scene.art(scene.characters(seat)[0]))
        name = TextField("name", "Your own name", longest=LONGEST_NAME)
        fields: list[AnyField] = [name, action.picture_field(scene, seat)]
        drawer = "" if scene.newcomer(seat) and not scene.state.printed else "Story"
        yield Offer("My name and picture", action, art="📛", fields=fields, short="My name", drawer=drawer)


def _keep(things: dict[Seat, str], seat: Seat, value: str) -> None:
    if value:
        things[seat] = value
    else:
        things.pop(seat, None)


def identities(scene: Scene) -> dict[str, Identity]:
    state = scene.state
    return {
        seat: _identity(scene, seat) for seat in state.seats if seat in state.picks or seat in state.names
    }


def _identity(scene: Scene, seat: Seat) -> Identity:
    state, cards = scene.state, scene.characters(seat)
    choices = {
        "player": state.names.get(seat, ""),
        "characters": json.encode({card: state.typed.get(card) for card in cards}).decode(),
    }
    return Identity(scene.called(seat), scene.art(cards[0]), choices=choices)


def restore(scene: Scene, made: Mapping[str, Identity]) -> None:
    state = scene.state
    for seat, identity in made.items():
        cards = json.decode(identity.choices["characters"], type=dict[str, Character | None])
        state.picks[seat] = [card for card in cards if card in scene.pack.characters]
        state.typed |= {
            card: typed for card, typed in cards.items() if typed and card in scene.pack.characters
        }
        _keep(state.names, seat, identity.choices["player"])
        own = identity.art in _FACES or identity.art.startswith("picture:")
        _keep(state.portraits, seat, identity.art if own else "")
    if state.printed:
        scene.pack = state.printed = replace(state.printed, characters=state.printed.characters | state.typed)
    for seat in state.seats:
        members = [member for member in state.party if member.seat == seat]
        for member, card in zip(members, state.picks.get(seat, ()), strict=False):
            if not member.introduced and _can_have(scene, seat, card):
                party.hand_over(scene, card, member)


def _can_have(scene: Scene, seat: Seat, card: str) -> bool:
    holder = next((member for member in scene.state.party if member.card == card), None)
    if holder is None:
        return True
    return not holder.introduced and (
        holder.seat == seat or card not in scene.state.picks.get(holder.seat, ())
    )

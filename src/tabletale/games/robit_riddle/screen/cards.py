"""The large cards on the table, each with its cues."""

from typing import Literal

from tabletale.engine.seats import Seat
from tabletale.engine.sharing import shared
from tabletale.engine.widgets import Card, Cue, Hand, Stat
from tabletale.games.robit_riddle import content, support
from tabletale.games.robit_riddle.scene import Scene, own_art
from tabletale.games.robit_riddle.state import Strip


def hand(scene: Scene, seat: Seat) -> Hand:
    """They may not all fit, so after a roll those that this seat can use come first."""
    cards = scene.in_play
    if scene.moment in ("telling", "closing"):
        speaking = scene.voice(seat) if seat in scene.state.seats and scene.moment != "closing" else None
        if speaking and not scene.owner(scene.effort.tellers[0]):
            speaking = scene.effort.tellers[0]
        cards.sort(key=lambda card: (card != speaking, _out_of_reach(scene, seat, card)))
    return Hand("cards", [_card(scene, card) for card in cards])


def _out_of_reach(scene: Scene, seat: Seat, card: str) -> bool:
    acting = scene.state.effort is not None and scene.effort.actor == card and not scene.alone
    return acting or scene.owner(card) not in (seat, None)


def colour(scene: Scene, card: str) -> int:
    """A character keeps the colour of its place in the box, whoever plays it."""
    characters = list(scene.pack.characters)
    return characters.index(card) % 6 + 1 if card in characters else 0


def values(side: content.Card) -> list[Stat]:
    return [
        Stat(str(side.dice(ability)), ability.title(), art=own_art(ability)) for ability in content.ABILITIES
    ]


@shared
def _card(scene: Scene, card: str) -> Card:
    side, effort = scene.side(card), scene.state.effort
    speaking = effort and card in (effort.tellers[:1] if effort.faces else [effort.actor])
    return Card(
        id=f"card:{card}",
        title=side.name,
        art=scene.art(card),
        kind=_kind(scene, card),
        colour=colour(scene, card),
        stats=values(side) if scene.can_act(card) else [],
        cues=[_cue(scene, card, cue) for cue in sorted(scene.cues(card), key=lambda cue: _rank(scene, cue))],
        looks=["now"] if speaking else [],
    )


def _rank(scene: Scene, cue: Strip) -> tuple[bool, bool]:
    return cue.id in scene.state.covered, not cue.negative


def _kind(scene: Scene, card: str) -> str:
    state = scene.state
    if state.effort and card == state.effort.actor:
        return "acting"
    if state.effort and card in state.effort.helpers:
        return "helping"
    if scene.troubles(card):
        return "held back"
    if stranger := scene.pack.encounters.get(card):
        if card in state.gained:
            return stranger.becomes
        return "stranger" if stranger.kind == "ally" else stranger.kind
    if card == state.location:
        return "location"
    return "leader" if scene.owner(card) == state.leader and len(state.seats) > 1 else ""


def _cue(scene: Scene, card: str, cue: Strip) -> Cue:
    if cue.id in scene.state.covered:
        return Cue(cue.id, cue.text, note="Mended" if cue.negative else "Spent", look="spent")
    if cue.negative:
        return Cue(cue.id, cue.text, note="Mend it to help again", look="bad")
    hindered = support.hindrance(scene, card) if scene.state.effort else scene.troubles(card)
    look: Literal["locked", "open"] = "locked" if hindered else "open"
    return Cue(cue.id, cue.text, look=look)

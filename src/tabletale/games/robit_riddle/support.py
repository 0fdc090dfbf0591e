"""Team support: telling each character's part, and putting tokens on cues."""

import unicodedata
from typing import Final

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.robit_riddle import actions as act
from tabletale.games.robit_riddle.scene import Scene
from tabletale.games.robit_riddle.state import Strip, Told

LONGEST_STORY: Final = 500
EMPTY_POOL: Final = Refusal("That takes a story token, and the pool is empty.")


def hindrance(scene: Scene, card: str) -> str | None:
    """Why a card cannot add a success to this encounter, as words to follow its name."""
    effort = scene.effort
    if scene.troubles(card):
        return "is held back by a negative cue"
    if card in effort.mended:
        return "has only just been mended, and can help from the next encounter"
    if scene.alone:
        return None
    if card == effort.actor:
        return "is the one acting, and cannot also help"
    return "has already helped in this encounter" if card in effort.helpers else None


def unused(scene: Scene, card: str) -> list[Strip]:
    covered = scene.state.covered
    return [cue for cue in scene.cues(card) if not cue.negative and cue.id not in covered]


def help_to_hand(scene: Scene, actor: str, cards: list[str]) -> int:
    """How many successes these cards could still add, given tokens enough."""
    effort = scene.state.effort
    done = [] if effort is None else effort.mended + ([] if scene.alone else effort.helpers)
    able = [card for card in cards if card not in done and not scene.troubles(card)]
    if scene.alone:
        return sum(len(unused(scene, card)) for card in able)
    return sum(1 for card in able if card != actor and unused(scene, card))


def token_moves(scene: Scene, seat: Seat) -> list[act.Support | act.Resolve]:
    found: list[act.Support | act.Resolve] = []
    for card in scene.in_play if scene.state.pool else ():
        if scene.owner(card) in (seat, None):
            found += [act.Resolve(cue.id) for cue in scene.troubles(card)]
            if hindrance(scene, card) is None:
                found += [act.Support(cue.id) for cue in unused(scene, card)]
    return found


def check_token(scene: Scene, seat: Seat, action: act.Support | act.Resolve) -> Refusal | None:
    found = scene.find_cue(action.cue)
    if found is None:
        return Refusal("That cue is not in play.")
    card, cue = found
    if cue.id in scene.state.covered:
        return Refusal("That cue already has a token on it. Each is used once a game.")
    if cue.negative != isinstance(action, act.Resolve):
        return Refusal("A negative cue cannot help." if cue.negative else "That cue needs no mending.")
    if not cue.negative and (why := hindrance(scene, card)):
        return Refusal(f"{scene.name(card)} {why}.")
    if scene.owner(card) not in (seat, None):
        return Refusal(f"Only {scene.name(card)}’s player can use that cue.")
    return None if scene.state.pool else EMPTY_POOL


def support(scene: Scene, seat: Seat, action: act.Support, ctx: Context) -> None:
    card, cue = _place_token(scene, action.cue)
    scene.effort.helpers.append(card)
    ctx.say(Event(f"{scene.name(card)} helps: {cue.text}.", scene.side(card).art, sound="coin"))
    _has_told(scene, card)


def resolve(scene: Scene, seat: Seat, action: act.Resolve, ctx: Context) -> None:
    card, cue = _place_token(scene, action.cue)
    scene.effort.mended.append(card)
    ctx.say(Event(f"{scene.name(card)} gets over it: {cue.text}.", scene.side(card).art, sound="heal"))
    if not scene.troubles(card):
        _has_told(scene, card)


def _place_token(scene: Scene, cue: str) -> tuple[str, Strip]:
    found = scene.find_cue(cue)
    assert found is not None
    scene.state.pool -= 1
    scene.state.covered.append(cue)
    return found


def _has_told(scene: Scene, card: str) -> None:
    if card in scene.effort.tellers:
        scene.effort.tellers.remove(card)


def check_tell(scene: Scene, seat: Seat, _: act.Tell) -> Refusal | None:
    teller = scene.effort.tellers[0]
    return None if scene.owner(teller) == seat else Refusal(f"It is {scene.name(teller)}’s turn to tell.")


def tell(scene: Scene, seat: Seat, _: act.Tell, ctx: Context) -> None:
    card = scene.effort.tellers.pop(0)
    troubles = scene.troubles(card)
    deed = f"is held back: {troubles[0].text}" if troubles else "adds to the story"
    ctx.say(Event(f"{scene.name(card)} {deed}.", scene.side(card).art, "minor"))


def check_write(scene: Scene, seat: Seat, action: act.Write) -> Refusal | None:
    if len(action.text) > act.LONGEST_TELLING:
        return Refusal(f"That is too long for one go. It can have {act.LONGEST_TELLING} letters at most.")
    if any(unicodedata.category(letter) == "Cc" and not letter.isspace() for letter in action.text):
        return Refusal("That has a character in it that cannot be printed.")
    if sum(told.page is None for told in scene.state.story) >= LONGEST_STORY:
        return Refusal("The notebook is full. Tell the rest out loud!")
    return None


def write(scene: Scene, seat: Seat, action: act.Write, ctx: Context) -> None:
    if text := " ".join(action.text.split()):
        card = scene.voice(seat)
        scene.state.story.append(Told(card, text=text))
        ctx.say(Event(f"“{text}”", scene.side(card).art, speaker=scene.name(card)))

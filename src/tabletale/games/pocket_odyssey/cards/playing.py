"""Working and spending a card (PO-23), cards that spring by themselves, and the Flow of Battle (PO-18)."""

from math import dist

from tabletale.engine.chance import Context
from tabletale.engine.seats import Seat
from tabletale.games.pocket_odyssey.cards import aiming, effects, wording
from tabletale.games.pocket_odyssey.cards.decks import draw
from tabletale.games.pocket_odyssey.cards.effects import Play
from tabletale.games.pocket_odyssey.cards.vocabulary import Card, Effect
from tabletale.games.pocket_odyssey.fight import statuses
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import (
    SHORT_MOVE,
    Figure,
    Held,
    Hero,
    Sprung,
)
from tabletale.games.pocket_odyssey.story import goals


def held_by(scene: Scene, user: Figure | None, key: str) -> Held | None:
    """Every hero knows every stunt."""
    if scene.deck(key) == "stunt" and isinstance(user, Hero):
        return Held(key)
    return next((held for held in user.cards if held.card == key), None) if user else None


def proviso_holds(scene: Scene, user: Figure, card: Card) -> bool:
    match card.proviso:
        case "always":
            return True
        case "alone":
            friends = (one for one in scene.side(user) if one is not user and not scene.unseen(one))
            return all(dist(one.at, user.at) > SHORT_MOVE for one in friends)
        case "crowded":
            return bool(scene.touching(user))
        case "winded":
            return user.dp <= 1
        case "fresh":
            return user.dp >= scene.full_dp(user)


def work(play: Play, ctx: Context) -> None:
    scene, user = play.scene, play.user
    for target in play.targets:
        if type(target) is not type(user) and scene.present(target):
            statuses.end(scene, target, "invisible", ctx)
    helped = [one for effect in play.card.effects for one in play.reached(effect.to) if one is not user]
    if play.card.hits != "everyone" and any(isinstance(one, Hero) for one in helped):
        goals.note(user, "help")
    effects.resolve(play, play.card.effects, ctx)


def spend(scene: Scene, user: Figure, held: Held, ctx: Context) -> None:
    card = scene.pack.cards[held.card]
    held.spent += 1
    if card.potion and held in user.cards:
        user.cards.remove(held)
    if scene.deck(held.card) == "hidden":
        ctx.reveal()
        text = f"{user.name} reveals a hidden power: {card.name}! {card.text}"
        ctx.tell(text, art=card.art, sound="cheer")
    else:
        told = f"{user.name} uses {card.name}." if card.when == "used" else f"{user.name}: {card.name}!"
        ctx.tell(f"{told} {card.text}".strip() if held.spent == 1 else told, art=card.art or user.art)


def spring(scene: Scene, sprung: Sprung, ctx: Context) -> None:
    """A card works at most once for one action, so that two of them cannot answer each other for ever."""
    card = scene.pack.cards[sprung.card]
    fallen = [baddy for baddy in scene.fight.fallen if baddy.id == sprung.figure and card.when == "slain"]
    user = fallen[0] if fallen else scene.figure(sprung.figure)
    held = held_by(scene, user, sprung.card)
    if not (user and held and held.ready and proviso_holds(scene, user, card)):
        return
    if held.last == scene.state.beat or (scene.deck(held.card) == "skill" and "sleepy" in user.statuses):
        return
    if card.aim == "radiate":
        play = aiming.aimed(scene, user, sprung.card, scene.figures)
    else:
        other = scene.figure(sprung.other) if sprung.other else user
        play = Play(scene, user, sprung.card, card, [other] if other else [])
    if any(_matters(play, effect) for effect in card.effects):
        held.last = scene.state.beat
        spend(scene, user, held, ctx)
        work(play, ctx)


def _matters(play: Play, effect: Effect) -> bool:
    """So that a card is not used up on nobody, or on healing the healthy."""
    reached = play.reached(effect.to)
    if effect.do in ("heal", "mend"):
        return any(statuses.can_heal(play.scene, one, wound=effect.do == "mend") for one in reached)
    return bool(reached) or effect.do in ("summon", "reveal", "flow")


def turn_flow(scene: Scene, seat: Seat, ctx: Context) -> None:
    """The card speaks to the hero who rolled the 6."""
    hero = scene.figure(seat) or next(iter(scene.heroes), None)
    if hero is None or not scene.baddies:
        return
    key = draw(scene.state, "flow", scene.pack.flow, ctx)
    card = scene.pack.flow[key]
    scene.fight.flow.append(key)
    text = f"The 6 turns the Flow of Battle: {card.name}. {card.text} {wording.flow_rule(scene.pack, card)}"
    ctx.tell(text, art=card.art, sound="page")
    effects.resolve(Play(scene, hero, f"flow:{key}", card, [hero]), card.effects, ctx)

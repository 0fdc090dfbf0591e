"""Using a card (PO-19, PO-23, PO-30), cards that spring by themselves, and the Flow of Battle (PO-18)."""

from math import dist

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import GM, Seat
from tabletale.games.pocket_odyssey import actions as act
from tabletale.games.pocket_odyssey.cards import effects, wording
from tabletale.games.pocket_odyssey.cards.decks import draw
from tabletale.games.pocket_odyssey.cards.effects import Play
from tabletale.games.pocket_odyssey.cards.vocabulary import AIMED_AT_PIECES, MOVES, ZONES, Card, Effect
from tabletale.games.pocket_odyssey.fight import basics, movement, statuses, zones
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import (
    NORMAL_MOVE,
    SHORT_MOVE,
    TOUCH,
    Figure,
    Held,
    Hero,
    Request,
    Sprung,
)
from tabletale.games.pocket_odyssey.story import goals
from tabletale.kit.points import Path

LEAPS = {"climb": SHORT_MOVE, "leap": NORMAL_MOVE, "blink": 1000}
"""How far each way of passing over things goes."""
_MOVE_VERBS = {"touch": "closes in", "step": "slips away", "climb": "climbs over", "leap": "leaps"}


def user_of(scene: Scene, seat: Seat) -> Figure | None:
    return scene.mover(seat) if seat == GM else scene.state.heroes[seat]


def held_by(scene: Scene, user: Figure | None, key: str) -> Held | None:
    """Every hero knows every stunt."""
    if key.startswith("stunt:") and key in scene.pack.cards and isinstance(user, Hero):
        return Held(key)
    return next((held for held in user.cards if held.card == key), None) if user else None


def proviso_holds(scene: Scene, user: Figure, card: Card) -> bool:
    match card.proviso:
        case "always":
            return True
        case "alone":
            return all(one is user or dist(one.at, user.at) > SHORT_MOVE for one in _company(scene, user))
        case "crowded":
            return bool(scene.touching(user))
        case "winded":
            return user.dp <= 1
        case "fresh":
            return user.dp >= scene.full_dp(user)


def _company(scene: Scene, user: Figure) -> list[Figure]:
    return [friend for friend in scene.side(user) if not scene.unseen(friend)]


def check_use(scene: Scene, seat: Seat, action: act.Use) -> Refusal | None:
    user = user_of(scene, seat)
    held = held_by(scene, user, action.card)
    if user is None or held is None:
        return Refusal("You do not have that card.")
    card = scene.pack.cards[action.card]
    if not scene.fighting:
        return _check_outside_a_fight(scene, seat, held, card)
    if not card.playable:
        return Refusal(f"{card.name} works by itself, when its moment comes.")
    if not scene.present(user):
        return Refusal(f"{user.name} joins in after this fight.")
    # A refusal that cannot be waived must come before any that can.
    refusals = [basics.check_no_ruling_due(scene), check_aim(scene, user, card, action)]
    refusals += [check_ready(scene, seat, user, held, card)]
    return min(filter(None, refusals), key=lambda refusal: refusal.waivable, default=None)


def _check_outside_a_fight(scene: Scene, seat: Seat, held: Held, card: Card) -> Refusal | None:
    if not (scene.state.human and scene.state.phase == "event" and scene.state.heroes[seat].made):
        return Refusal(f"Keep {card.name} for a fight, or for an approach that calls for it.")
    if held.kind not in ("power", "hidden", "loot"):
        return Refusal(f"Tell the Storyteller what you try, and then argue for {card.name}.")
    if any(request.hero == seat for request in scene.state.requests):
        return Refusal("The Storyteller is still thinking about your last idea.")
    return None if held.ready else Refusal(f"{card.name} is spent.", waivable=True)


def check_ready(scene: Scene, seat: Seat, user: Figure, held: Held, card: Card) -> Refusal | None:
    """Whether a card can be used just now, wherever it is aimed."""
    if not held.ready:
        return Refusal(f"{card.name} is spent.", waivable=True)
    if user.controller:
        return Refusal(f"{user.name} is hypnotized, and can take only a basic action.", waivable=True)
    if "stunned" in user.statuses:
        return Refusal(f"{user.name} is stunned.", waivable=True)
    if held.kind == "skill" and "sleepy" in user.statuses:
        return Refusal(f"{user.name} is too sleepy for skills.", waivable=True)
    if not proviso_holds(scene, user, card):
        return Refusal(f"{card.name} works only {wording.PROVISOS[card.proviso]}.", waivable=True)
    if card.free:
        used = held.last == scene.fight.round
        return Refusal(f"{card.name} is free, but only once a round.", waivable=True) if used else None
    if scene.active is not user:
        return Refusal(f"{card.name} takes an action, so it must wait for your turn.", waivable=True)
    return basics.check_whole_action(scene, seat)


def check_aim(scene: Scene, user: Figure, card: Card, action: act.Use) -> Refusal | None:
    if card.aim in AIMED_AT_PIECES:
        return _check_target(scene, user, card, action.target)
    if card.aim in ("self", "radiate"):
        return None
    if (refusal := movement.check_point(scene, action.at)) or action.at is None:
        return refusal
    if card.aim == "step":
        return movement.check_walk(scene, user, action.at, movement.short_move(user))
    if card.aim in MOVES and (refusal := movement.check_room(scene, user, action.at)):
        return refusal
    if card.aim in MOVES and "immobile" in user.statuses:
        return Refusal(f"{user.name} is immobile, and cannot move.", waivable=True)
    if card.aim in MOVES and dist(user.at, action.at) > LEAPS[card.aim]:
        return Refusal(f"That is too far for {card.name}. Pick a point in the pale area.", waivable=True)
    if card.aim in ("ranged", "blink") and "blind" in user.statuses:
        return Refusal(f"{user.name} is blind, and cannot pick a spot.", waivable=True)
    if card.aim in ("ranged", "blink") and not scene.plane.sees(user.at, action.at):
        return Refusal(f"{user.name} cannot see that spot. Something is in the way.", waivable=True)
    return None


def _check_target(scene: Scene, user: Figure, card: Card, piece: str) -> Refusal | None:
    friendly = card.aim == "friend"
    target = scene.figure(piece)
    if target is None or target not in (scene.side(user) if friendly else scene.foes(user)):
        return Refusal(f"{card.name} needs {'a friend' if friendly else 'an enemy'} on the map.")
    if card.aim == "touch":
        path = movement.approach(scene, user, target, movement.short_move(user))
        return None if path else Refusal(f"{target.name} is more than a short move away.", waivable=True)
    seen = target is user or scene.plane.sees(user.at, target.at)
    return None if seen else Refusal(f"{user.name} cannot see {target.name}.", waivable=True)


def walk_for(scene: Scene, user: Figure, card: Card, action: act.Use) -> Path:
    """The move that comes before a card's effects."""
    if card.aim == "touch" and (target := scene.figure(action.target)):
        return movement.approach(scene, user, target, movement.short_move(user)) or (user.at,)
    if card.aim in MOVES and action.at:
        return movement.way_to(scene, user, action.at) if card.aim == "step" else (user.at, action.at)
    return (user.at,)


def aimed(scene: Scene, user: Figure, action: act.Use, figures: list[Figure]) -> Play:
    """The card with its targets, of those in `figures`. After a move, they are the enemies landed beside."""
    card = scene.pack.cards[action.card]
    if card.aim in ZONES:
        targets = zones.caught(scene, user, card, zones.zone(user, card, action.at), figures)
    elif card.aim in MOVES and action.at:
        targets = [foe for foe in scene.foes(user) if dist(foe.at, action.at) <= TOUCH]
    else:
        targets = [user] if card.aim == "self" else [one for one in figures if one.id == action.target]
    return Play(scene, user, action.card, card, targets, action.at)


def use(scene: Scene, seat: Seat, action: act.Use, ctx: Context) -> None:
    card = scene.pack.cards[action.card]
    if seat != GM and scene.state.human and (card.ruling or not scene.fighting):
        question = card.ruling if scene.fighting else "Does it work here?"
        scene.state.requests.append(Request("card", seat, question, use=action))
    else:
        play(scene, seat, action, ctx)


def play(scene: Scene, seat: Seat, action: act.Use, ctx: Context, *, as_written: bool = True) -> None:
    user = user_of(scene, seat)
    held = held_by(scene, user, action.card)
    assert user is not None
    assert held is not None
    card = scene.pack.cards[action.card]
    spend(scene, user, held, ctx)
    if not scene.fighting:
        return
    held.last = scene.fight.round
    if not card.free and scene.active is user:
        basics.spend_action(scene)
    if as_written:
        path = walk_for(scene, user, card, action)
        movement.travel(scene, user, path, _MOVE_VERBS.get(card.aim, "is there in a blink"), ctx)
        _work(aimed(scene, user, action, scene.figures), ctx)


def _work(play: Play, ctx: Context) -> None:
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
    if held.kind == "hidden":
        ctx.reveal()
        text = f"{user.name} reveals a hidden power: {card.name}! {card.text}"
        ctx.say(Event(text, card.art, "story", sound="cheer"))
    else:
        told = f"{user.name} uses {card.name}." if card.when == "used" else f"{user.name}: {card.name}!"
        ctx.say(Event(f"{told} {card.text}".strip() if held.spent == 1 else told, card.art or user.art))


def spring(scene: Scene, sprung: Sprung, ctx: Context) -> None:
    """A card works at most once for one action, so that two of them cannot answer each other for ever."""
    card = scene.pack.cards[sprung.card]
    fallen = [baddy for baddy in scene.fight.fallen if baddy.id == sprung.figure and card.when == "slain"]
    user = fallen[0] if fallen else scene.figure(sprung.figure)
    held = held_by(scene, user, sprung.card)
    if not (user and held and held.ready and proviso_holds(scene, user, card)):
        return
    if held.last == scene.state.beat or (held.kind == "skill" and "sleepy" in user.statuses):
        return
    if card.aim == "radiate":
        play = aimed(scene, user, act.Use(sprung.card), scene.figures)
    else:
        other = scene.figure(sprung.other) if sprung.other else user
        play = Play(scene, user, sprung.card, card, [other] if other else [])
    if any(_matters(play, effect) for effect in card.effects):
        held.last = scene.state.beat
        spend(scene, user, held, ctx)
        _work(play, ctx)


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
    ctx.say(Event(text, card.art, sound="page"))
    effects.resolve(Play(scene, hero, f"flow:{key}", card, [hero]), card.effects, ctx)

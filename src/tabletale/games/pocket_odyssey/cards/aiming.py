"""Where a card may be aimed, whom it then reaches, and the few aims that are worth listing (PO-35)."""

from itertools import combinations
from math import dist
from typing import NamedTuple, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards.effects import Play
from tabletale.games.pocket_odyssey.cards.vocabulary import AIMED_AT_PIECES, MOVES, ZONES, Card
from tabletale.games.pocket_odyssey.fight import movement
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import NORMAL_MOVE, PIECE, SHORT_MOVE, TOUCH, Figure
from tabletale.kit.points import Path, around, bearing, offset

LEAPS = {"climb": SHORT_MOVE, "leap": NORMAL_MOVE, "blink": 1000}
"""How far each way of passing over things goes."""
RADIUS = SHORT_MOVE
REACH = RADIUS + PIECE / 2
"""A piece is in a zone when the circle touches it."""
_NEAREST = 4
"""How many pieces a zone is tried on."""


Aiming: TypeAlias = tuple[str, Point | None]
"""A piece's id, or a point."""


class Zone(NamedTuple):
    centre: Point
    eye: Point
    """Where sight is traced from."""


def zone(caster: Figure, card: Card, at: Point | None) -> Zone:
    """A Spray's `at` gives only its direction."""
    if card.aim == "radiate" or at is None:
        return Zone(caster.at, caster.at)
    if card.aim == "spray":
        return Zone(offset(caster.at, bearing(caster.at, at), REACH), caster.at)
    return Zone(at, at)


def within(caster: Figure, card: Card, area: Zone, figures: list[Figure]) -> list[Figure]:
    """Those whom the card would affect if no terrain shielded them."""
    inside = [figure for figure in figures if figure is not caster and dist(figure.at, area.centre) <= REACH]
    if card.aim == "ranged" and dist(caster.at, area.centre) <= REACH:
        inside.append(caster)
    elif card.hits == "friends":
        inside.insert(0, caster)
    if card.hits == "everyone":
        return inside
    return [figure for figure in inside if (type(figure) is type(caster)) == (card.hits == "friends")]


def check_aim(scene: Scene, user: Figure, card: Card, target: str, at: Point | None) -> Refusal | None:
    if card.aim in AIMED_AT_PIECES:
        return _check_target(scene, user, card, target)
    if card.aim in ("self", "radiate"):
        return None
    if (refusal := movement.check_point(scene, at)) or at is None:
        return refusal
    if card.aim == "step":
        return movement.check_walk(scene, user, at, movement.short_move(user))
    if card.aim in MOVES and (refusal := movement.check_room(scene, user, at)):
        return refusal
    if card.aim in MOVES and "immobile" in user.statuses:
        return Refusal(f"{user.name} is immobile, and cannot move.", waivable=True)
    if card.aim in MOVES and dist(user.at, at) > LEAPS[card.aim]:
        return Refusal(f"That is too far for {card.name}. Pick a point in the pale area.", waivable=True)
    if card.aim in ("ranged", "blink") and "blind" in user.statuses:
        return Refusal(f"{user.name} is blind, and cannot pick a spot.", waivable=True)
    if card.aim in ("ranged", "blink") and not scene.plane.sees(user.at, at):
        return Refusal(f"{user.name} cannot see that spot. Something is in the way.", waivable=True)
    return None


def _check_target(scene: Scene, user: Figure, card: Card, piece: str) -> Refusal | None:
    friendly = card.aim == "friend"
    target = scene.figure(piece)
    if target is None or target not in (scene.side(user) if friendly else scene.foes(user)):
        return Refusal(f"{card.name} needs {'a friend' if friendly else 'an enemy'} on the map.")
    if _reaches(scene, user, card, target):
        return None
    if card.aim == "touch":
        return Refusal(f"{target.name} is more than a short move away.", waivable=True)
    return Refusal(f"{user.name} cannot see {target.name}.", waivable=True)


def _reaches(scene: Scene, user: Figure, card: Card, target: Figure) -> bool:
    if card.aim == "touch":
        return movement.approach(scene, user, target, movement.short_move(user)) is not None
    return target is user or scene.plane.sees(user.at, target.at)


def aimed(
    scene: Scene, user: Figure, key: str, figures: list[Figure], target: str = "", at: Point | None = None
) -> Play:
    """The card with its targets, of those in `figures`. After a move, they are the enemies landed beside."""
    card = scene.pack.cards[key]
    if card.aim in ZONES:
        area = zone(user, card, at)
        targets = [one for one in within(user, card, area, figures) if scene.plane.sees(area.eye, one.at)]
    elif card.aim in MOVES and at:
        targets = [foe for foe in scene.foes(user) if dist(foe.at, at) <= TOUCH]
    else:
        targets = [user] if card.aim == "self" else [one for one in figures if one.id == target]
    return Play(scene, user, key, card, targets, at=at)


def walk_for(play: Play) -> Path:
    """The move that comes before a card's effects."""
    scene, user, aim = play.scene, play.user, play.card.aim
    if aim == "touch":
        return movement.approach(scene, user, play.targets[0], movement.short_move(user)) or (user.at,)
    if aim in MOVES and play.at:
        return movement.way_to(scene, user, play.at) if aim == "step" else (user.at, play.at)
    return (user.at,)


def aims(scene: Scene, user: Figure, card: Card) -> list[Aiming]:
    return [aim for aim in aims_to_try(scene, user, card) if check_aim(scene, user, card, *aim) is None]


def aims_to_try(scene: Scene, user: Figure, card: Card) -> list[Aiming]:
    if card.aim in ("self", "radiate"):
        return [("", None)]
    if card.aim not in AIMED_AT_PIECES:
        spots = _landings(scene, user, card) if card.aim in MOVES else _centres(scene, user, card)
        return [("", at) for at in dict.fromkeys(spots)]
    return [(piece.id, None) for piece in (scene.side(user) if card.aim == "friend" else scene.foes(user))]


def _centres(scene: Scene, user: Figure, card: Card) -> list[Point]:
    """On each of the nearest pieces, between each two of them, and behind them, clear of the melee."""
    pieces = scene.side(user) if card.hits == "friends" else scene.foes(user)
    spots = [piece.at for piece in movement.nearest(user, pieces)[:_NEAREST]]
    between = [
        (round((one[0] + other[0]) / 2, 2), round((one[1] + other[1]) / 2, 2))
        for one, other in combinations(spots, 2)
        if dist(one, other) < 2 * REACH
    ]
    behind = [offset(spot, bearing(user.at, spot), RADIUS) for spot in spots[:2]]
    return [*spots, *between, *behind * (card.hits == "everyone")]


def _landings(scene: Scene, user: Figure, card: Card) -> list[Point]:
    """Beside the nearest enemy or else towards it, and away from it."""
    far, spots = min(LEAPS.get(card.aim, movement.short_move(user)), 80) - 1, []
    for foe in movement.nearest(user, scene.foes(user))[:1]:
        facing, taken = bearing(foe.at, user.at), scene.taken(user)
        free = (at for at in around(foe.at, movement.ARMS_LENGTH, facing, 6) if scene.plane.vacant(at, taken))
        near = dist(user.at, foe.at) <= far or card.aim == "blink"
        spots = [next(free, user.at) if near else offset(user.at, facing, -far), offset(user.at, facing, far)]
    return [spot for spot in spots if dist(spot, user.at) > 1]

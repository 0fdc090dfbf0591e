"""Moving pieces on the plane (PO-20, PO-24, PO-25), and the gear that lies on it (PO-12)."""

from collections.abc import Iterable
from math import dist, isfinite

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Slide
from tabletale.engine.seats import GM
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards.vocabulary import Gear
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import (
    NORMAL_MOVE,
    PIECE,
    SHORT_MOVE,
    TOUCH,
    Dropped,
    Figure,
    Hero,
)
from tabletale.kit.points import Path, along, around, bearing, length, offset
from tabletale.kit.words import listed

ARMS_LENGTH = PIECE + 0.6
"""How far from its target an attacker stops."""


def short_move(figure: Figure) -> float:
    return 0 if "immobile" in figure.statuses else NORMAL_MOVE if "swift" in figure.statuses else SHORT_MOVE


def normal_move(figure: Figure) -> float:
    return (short := short_move(figure)) and short + NORMAL_MOVE - SHORT_MOVE


def nearest(figure: Figure, others: list[Figure]) -> list[Figure]:
    return sorted(others, key=lambda other: dist(figure.at, other.at)) if len(others) > 1 else others


def blockers(scene: Scene, figure: Figure) -> list[Point]:
    """Friends let each other through, and enemies do not. Nobody bumps into the invisible."""
    if scene.unseen(figure):
        return []
    if isinstance(figure, Hero):
        return [baddy.at for baddy in scene.baddies if "invisible" not in baddy.statuses]
    return [hero.at for hero in scene.state.heroes.values() if hero.on_map]


def route(scene: Scene, figure: Figure, to: Point, limit: float) -> Path | None:
    if "flying" in figure.statuses:
        return (figure.at, to) if dist(figure.at, to) <= limit else None
    return scene.plane.route(figure.at, to, limit, blockers(scene, figure))


def check_point(scene: Scene, at: Point | None) -> Refusal | None:
    if at is None or not (isfinite(at[0]) and isfinite(at[1])):
        return Refusal("That is not a place. Pick a point on the map.")
    return None if scene.plane.holds(at) else Refusal("That is off the map.")


def check_room(scene: Scene, figure: Figure | None, at: Point) -> Refusal | None:
    if (refusal := check_point(scene, at)) or scene.plane.vacant(at, scene.taken(figure)):
        return refusal
    if not scene.plane.fits(at):
        return Refusal("There is no room to stand there. It is in the terrain, or too near an edge.")
    in_the_way = [other for other in scene.shown if other is not figure and dist(other.at, at) < PIECE]
    return Refusal(f"{in_the_way[0].name} is standing there.") if in_the_way else None


def check_walk(scene: Scene, figure: Figure, at: Point, limit: float) -> Refusal | None:
    if refusal := check_room(scene, figure, at):
        return refusal
    if "immobile" in figure.statuses:
        return Refusal(f"{figure.name} is immobile, and cannot move.", waivable=True)
    if route(scene, figure, at, limit):
        return None
    why = "is too far" if dist(figure.at, at) > limit else "is too far by the way round"
    return Refusal(f"That {why} for {figure.name}. Pick a point in the pale area.", waivable=True)


def way_to(scene: Scene, figure: Figure, at: Point) -> Path:
    """The way that a walk takes. One that was only allowed by a waiver may go straight through."""
    return route(scene, figure, at, normal_move(figure)) or (figure.at, at)


def approach(scene: Scene, figure: Figure, target: Figure, limit: float) -> Path | None:
    """A walk that ends touching the target. It is one point long if no step is needed."""
    apart = dist(figure.at, target.at)
    if apart <= TOUCH:
        return (figure.at,)
    if apart - ARMS_LENGTH > limit:
        return None
    taken = scene.taken(figure)
    if "flying" not in figure.statuses:
        return scene.plane.route_beside(figure.at, target.at, limit, blockers(scene, figure), taken)
    return _first_dash(scene, figure, around(target.at, ARMS_LENGTH, bearing(target.at, figure.at)), limit)


def vantage(scene: Scene, figure: Figure, target: Figure, limit: float) -> Path | None:
    """A walk, if any is needed, to where the target is in sight."""
    plane = scene.plane
    if plane.sees(figure.at, target.at):
        return (figure.at,)
    facing = bearing(figure.at, target.at)
    spots = (spot for share in (0.45, 0.9) for spot in around(figure.at, limit * share, facing, 6))
    return _first_dash(scene, figure, (spot for spot in spots if plane.sees(spot, target.at)), limit)


def towards(scene: Scene, figure: Figure, goal: Point, limit: float) -> Point | None:
    """As far along the way to a point as a move goes, or else somewhere in that direction."""
    plane, taken = scene.plane, scene.taken(figure)
    whole = ("flying" not in figure.statuses and plane.route(figure.at, goal)) or (figure.at, goal)
    far = min(limit - 0.5, length(whole))
    for back in range(0, int(far) - 2, 11):
        if plane.vacant(spot := along(whole, far - back), taken) and route(scene, figure, spot, limit):
            return spot
    path = _first_dash(scene, figure, around(figure.at, limit / 2, bearing(*whole[:2]), 8), limit)
    return path[-1] if path else None


def away_from(scene: Scene, figure: Figure, threat: Point, limit: float) -> Point | None:
    spots = around(figure.at, limit * 0.9, bearing(threat, figure.at), 8)
    safer = (spot for spot in spots if dist(spot, threat) > dist(figure.at, threat))
    path = _first_dash(scene, figure, safer, limit)
    return path[-1] if path else None


def _first_dash(scene: Scene, figure: Figure, spots: Iterable[Point], limit: float) -> Path | None:
    """The first of these that can be reached in a straight line."""
    plane, taken, enemies = scene.plane, scene.taken(figure), blockers(scene, figure)
    for spot in spots:
        in_reach = 0 < dist(figure.at, spot) <= limit and plane.vacant(spot, taken)
        if in_reach and ("flying" in figure.statuses or plane.walkable(figure.at, spot, enemies)):
            return figure.at, spot
    return None


def shoved(scene: Scene, figure: Figure, angle: float, distance: float) -> Point:
    """Where a straight slide ends: at its full length, or before the first thing in its way."""
    taken, end = scene.taken(figure), figure.at
    for step in range(4, int(distance) + 1, 4):
        spot = offset(figure.at, angle, step)
        if not scene.plane.vacant(spot, taken):
            break
        end = spot
    return end


def place(scene: Scene, figure: Figure, near: Point) -> None:
    figure.at = scene.plane.nearest_vacancy(near, scene.taken(figure)) or near


def travel(scene: Scene, figure: Figure, path: Path, told: str, ctx: Context) -> None:
    if len(path) < 2:
        return
    figure.at = path[-1]
    audience = [GM] if scene.unseen(figure) else None
    slide = Slide(figure.id, list(path))
    ctx.tell(told, art=figure.art, style="minor", audience=audience, slide=slide, sound="step")
    if isinstance(figure, Hero):
        _pick_up(scene, figure, ctx)


def parted(scene: Scene, hero: Hero, gear: Gear) -> bool:
    dropped = scene.state.fight.dropped if scene.state.fight else []
    return any(pile.hero == hero.id and gear in pile.gear for pile in dropped)


def drop(scene: Scene, hero: Hero, gear: Iterable[Gear], near: Point) -> None:
    if lost := [part for part in gear if not parted(scene, hero, part)]:
        scene.fight.dropped.append(Dropped(hero.id, lost, scene.plane.nearest_vacancy(near, []) or near))


def _pick_up(scene: Scene, hero: Hero, ctx: Context) -> None:
    for pile in list(scene.fight.dropped):
        if pile.hero == hero.id and dist(pile.at, hero.at) <= TOUCH:
            scene.fight.dropped.remove(pile)
            things = listed([hero.gear[part] for part in pile.gear])
            ctx.tell(f"{hero.name} picks up the {things}.", art="🎒", sound="coin")

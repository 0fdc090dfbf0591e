"""Where on the map a piece can be put: as outlines for a finger, and by name for a keyboard."""

from collections.abc import Callable, Iterable, Iterator
from math import dist

from tabletale.engine.offers import Option, PointField
from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.fight import movement
from tabletale.games.pocket_odyssey.fight.lineup import known_as
from tabletale.games.pocket_odyssey.fight.terrain import Landmark
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import PIECE, Figure
from tabletale.kit.points import offset

_NAMED_NEIGHBOURS = 6
"""How many pieces a move is offered to by name. Finding the way to each is dear."""
_COMPASS = {"east": 0, "south": 1.57, "west": 3.14, "north": -1.57}


def whole_map(scene: Scene) -> list[list[Point]]:
    width, height = scene.plane.width, scene.plane.height
    return [[(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]]


def walking_range(scene: Scene, figure: Figure, far: float) -> list[list[Point]]:
    if "flying" in figure.statuses:
        return scene.plane.landing_range(figure.at, far, scene.taken(figure))
    return scene.plane.walking_range(figure.at, far, movement.blockers(scene, figure), scene.taken(figure))


def where_to(figure: Figure) -> PointField:
    return PointField("at", "Where to?", [], "piece", radius=PIECE / 2, piece=figure.id)


def options(named: Iterable[tuple[str, Point | None]], allowed: Callable[[Point], bool]) -> Iterator[Option]:
    """The first allowed point of each name, for a keyboard or a screen reader."""
    found: set[str] = set()
    for name, point in named:
        if point and name not in found and allowed(point):
            found.add(name)
            yield Option(point, name)


def destinations(scene: Scene, figure: Figure, far: float) -> Iterable[tuple[str, Point | None]]:
    """Beside or towards the nearest pieces, by the gear and the terrain, and to the four winds."""
    others = [other for other in scene.shown if other is not figure]
    for other in movement.nearest(figure, others)[:_NAMED_NEIGHBOURS]:
        path = movement.approach(scene, figure, other, far)
        if path and len(path) > 1:
            yield f"Next to {known_as(other)}", path[-1]
        elif not path:
            yield f"Towards {known_as(other)}", movement.towards(scene, figure, other.at, far)
    for pile in scene.fight.dropped:
        yield f"To {scene.state.heroes[pile.hero].name}’s gear", movement.towards(scene, figure, pile.at, far)
    yield from ((name, spot) for name, spot in landmarks(scene) if dist(spot, figure.at) <= far)
    for side, angle in _COMPASS.items():
        for share in (0.95, 0.6, 0.3):
            yield f"Due {side}", offset(figure.at, angle, min(far, 100) * share)


def sides(mark: Landmark) -> Iterable[Point]:
    """Where a piece would stand on each side of it."""
    for side, angle in _COMPASS.items():
        yield offset(
            mark.at, angle, (mark.width if side in ("east", "west") else mark.height) / 2 + PIECE * 0.7
        )


def landmarks(scene: Scene) -> Iterable[tuple[str, Point]]:
    return (
        (f"By the {mark.kind} in {mark.card}", at) for mark in scene.layout.landmarks for at in sides(mark)
    )

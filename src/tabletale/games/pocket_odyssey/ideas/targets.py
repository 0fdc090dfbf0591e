"""What an idea can be about, as the players see it, and the move that takes a hero there."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from tabletale.engine.widgets import Art, Point
from tabletale.games.pocket_odyssey.content import Extra, FeatureKind, Ploy, TargetKind
from tabletale.games.pocket_odyssey.fight import movement, places
from tabletale.games.pocket_odyssey.fight.terrain import Landmark
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import Baddy, Figure, Hero
from tabletale.kit.points import Path

TERRAIN: dict[FeatureKind, tuple[Art, str]] = {
    "wall": ("🧱", "bricks"),
    "hedge": ("🌿", "bush"),
    "shelf": ("📚", "bookcase shelves books cupboard"),
    "crates": ("📦", "box boxes"),
    "pillar": ("🏛️", "column post"),
    "tree": ("🌳", "branch"),
    "rock": ("🪨", "boulder"),
    "barrel": ("🛢️", "keg"),
    "water": ("🌊", "pond river lake pool puddle sea fountain"),
    "chasm": ("🕳️", "hole pit gap cliff"),
    "table": ("🪑", "desk chair"),
    "well": ("🪣", "bucket"),
    "thorns": ("🌵", "brambles cactus prickles"),
    "embers": ("🔥", "fire coals ash"),
}
"""A picture of each kind, and what else it might be called."""
DASH = 2
"""How many moves off a target can be. The second is made only if the challenge is passed."""
_ANYONE = Extra("a passer-by", "🧑", alive=True)


class Target(NamedTuple):
    id: str
    kind: TargetKind
    name: str
    """As it stands in the middle of a sentence."""
    art: Art
    called: tuple[str, ...] = ()
    distance: float = 0
    figure: Figure | None = None
    landmark: Landmark | None = None


def all_for(scene: Scene, hero: Hero) -> dict[str, Target]:
    """The nearest first."""
    found = _on_the_map(scene, hero) if scene.state.fight else _in_the_scene(scene, hero)
    return {target.id: target for target in sorted(found, key=lambda target: target.distance)}


def find(scene: Scene, hero: Hero, target: str) -> Target | None:
    figure = scene.figure(target)
    if isinstance(figure, Baddy) and not scene.unseen(figure):
        return _baddy(scene, hero, figure)
    found = _on_the_map(scene, hero) if scene.state.fight else _in_the_scene(scene, hero)
    return next((one for one in found if one.id == target), None)


def _baddy(scene: Scene, hero: Hero, baddy: Baddy) -> Target:
    called, far = scene.kind(baddy).called, dist(hero.at, baddy.at)
    return Target(
        baddy.id, "baddy", scene.called(baddy), baddy.art, called=called, distance=far, figure=baddy
    )


def _on_the_map(scene: Scene, hero: Hero) -> Iterator[Target]:
    for one in scene.shown:
        if isinstance(one, Baddy):
            yield _baddy(scene, hero, one)
        else:
            kind: TargetKind = "self" if one is hero else "friend"
            yield Target(one.id, kind, one.name, one.art, distance=dist(hero.at, one.at), figure=one)
    for key, mark in landmarks(scene).items():
        art, called = TERRAIN[mark.kind]
        far = dist(hero.at, mark.at)
        yield Target(
            key, "terrain", f"the {mark.kind}", art, called=tuple(called.split()), distance=far, landmark=mark
        )


def landmarks(scene: Scene) -> dict[str, Landmark]:
    return {f"terrain:{number}": mark for number, mark in enumerate(scene.layout.landmarks)}


def _in_the_scene(scene: Scene, hero: Hero) -> Iterator[Target]:
    """A quest card that has not been read out is the Storyteller's secret."""
    event = scene.state.event
    cast = scene.quest.cast if event.told and not event.fought else ()
    for number, one in enumerate(cast if any(one.alive for one in cast) else (*cast, _ANYONE)):
        yield Target(
            f"cast:{number}", "someone" if one.alive else "something", one.name, one.art, called=one.called
        )
    for friend in scene.party:
        yield Target(friend.id, "place" if friend is hero else "ally", friend.name, friend.art, figure=friend)


def suits(ploy: Ploy, target: Target) -> bool:
    right_terrain = not ploy.terrain or (target.landmark is not None and target.landmark.kind in ploy.terrain)
    return ploy.at == target.kind and right_terrain


def stride(scene: Scene, hero: Hero) -> float:
    """What is left of a normal move."""
    return max(0, movement.normal_move(hero) - (scene.turn.walked if scene.active is hero else 0))


def spot(target: Target) -> Point:
    place = target.figure or target.landmark
    assert place is not None
    return place.at


def path_beside(scene: Scene, hero: Hero, target: Target, moves: int = 1) -> Path | None:
    far = stride(scene, hero) * moves
    if target.landmark is None:
        return movement.approach(scene, hero, target.figure or hero, far)
    sides = sorted(places.sides(target.landmark), key=lambda side: dist(side, hero.at))
    free = (
        side for side in sides if dist(side, hero.at) <= far and scene.plane.vacant(side, scene.taken(hero))
    )
    return next(filter(None, (movement.route(scene, hero, side, far) for side in free)), None)


def reaches(scene: Scene, hero: Hero, ploy: Ploy, target: Target, moves: int = DASH) -> bool:
    return not scene.fighting or ploy.goes != "beside" or path_beside(scene, hero, target, moves) is not None


def path_for(scene: Scene, hero: Hero, ploy: Ploy, target: Target) -> Path:
    """The move that is part of an idea. It is one point long if there is none."""
    if not scene.fighting or ploy.goes == "nowhere" or target.figure is hero:
        return (hero.at,)
    if ploy.goes != "away" and (path := path_beside(scene, hero, target)):
        return path
    way = movement.away_from if ploy.goes == "away" else movement.towards
    end = way(scene, hero, spot(target), stride(scene, hero))
    return movement.way_to(scene, hero, end) if end else (hero.at,)

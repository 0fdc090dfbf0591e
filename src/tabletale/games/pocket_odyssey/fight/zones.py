"""Radiate, Spray and Ranged zones: where the circle lies, who is in it and who is shielded (PO-35)."""

from math import dist
from typing import NamedTuple

from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.cards.vocabulary import Card
from tabletale.games.pocket_odyssey.scene import Scene
from tabletale.games.pocket_odyssey.state import PIECE, SHORT_MOVE, Figure
from tabletale.kit.points import bearing, offset

RADIUS = SHORT_MOVE
REACH = RADIUS + PIECE / 2
"""A piece is in when the circle touches it."""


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


def caught(scene: Scene, caster: Figure, card: Card, area: Zone, figures: list[Figure]) -> list[Figure]:
    plane = scene.plane
    return [figure for figure in within(caster, card, area, figures) if plane.sees(area.eye, figure.at)]

"""Map cards laid side by side (PO-16), as a plane with named places on it."""

from functools import lru_cache
from itertools import accumulate
from math import dist, tau
from typing import TYPE_CHECKING, NamedTuple

from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.content import FeatureKind, MapCard, Sides
from tabletale.games.pocket_odyssey.state import PIECE
from tabletale.kit.points import offset

if TYPE_CHECKING:
    from tabletale.kit.plane import Plane

PATCH = 14
"""The radius of a patch of thorns that a card scatters."""

WALLS = ("wall", "hedge", "shelf", "crates", "pillar", "tree", "rock", "barrel")
PITS = ("water", "chasm", "table", "well")
HAZARDS = ("thorns", "embers")
ROUND = ("tree", "rock", "barrel", "water", "well", *HAZARDS)


class Landmark(NamedTuple):
    """A piece of terrain, placed on the whole map."""

    kind: FeatureKind
    at: Point
    width: float
    height: float
    card: str

    @property
    def outline(self) -> list[Point]:
        unit = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        if self.kind in ROUND:
            unit = [offset((0, 0), (eighth + 0.5) * tau / 8, 1.04) for eighth in range(8)]
        return [(self.at[0] + x * self.width / 2, self.at[1] + y * self.height / 2) for x, y in unit]

    def covers(self, point: Point) -> bool:
        """Whether a piece here has a foot in its oval."""
        across = (point[0] - self.at[0]) / (self.width + PIECE / 2)
        down = (point[1] - self.at[1]) / (self.height + PIECE / 2)
        return dist((across, down), (0, 0)) <= 0.5


class Layout(NamedTuple):
    plane: "Plane"
    landmarks: list[Landmark]
    hazards: list[Landmark]
    start: Sides | None


def lefts(cards: tuple[MapCard, ...]) -> list[int]:
    """Where each card begins, and last where they end."""
    return [*accumulate((card.size[0] for card in cards), initial=0)]


def landmarks(cards: tuple[MapCard, ...]) -> list[Landmark]:
    return [
        Landmark(one.kind, (one.at[0] + left, one.at[1]), *one.size, card.name)
        for left, card in zip(lefts(cards), cards, strict=False)
        for one in card.terrain
    ]


@lru_cache(128)
def lay_out(cards: tuple[MapCard, ...]) -> Layout:
    # Imported here, so that the lobby opens without waiting for shapely and numpy.
    from tabletale.kit.plane import Plane

    marks = landmarks(cards)
    walls = [mark.outline for mark in marks if mark.kind in WALLS]
    pits = [mark.outline for mark in marks if mark.kind in PITS]
    width, height = lefts(cards)[-1], max(card.size[1] for card in cards)
    start = _start(cards)
    plane = Plane(width, height, walls, pits, PIECE / 2, home=start.heroes if start else None)
    return Layout(plane, marks, [mark for mark in marks if mark.kind in HAZARDS], start)


def _start(cards: tuple[MapCard, ...]) -> Sides | None:
    for left, card in zip(lefts(cards), cards, strict=False):
        if card.start:
            (x, y), (far_x, far_y) = card.start.heroes, card.start.baddies
            return Sides((left + x, y), (left + far_x, far_y))
    return None

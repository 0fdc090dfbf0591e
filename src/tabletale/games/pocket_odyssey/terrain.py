"""Map cards laid side by side (PO-16), as a plane with named places on it."""

from functools import lru_cache
from math import dist, tau
from typing import TYPE_CHECKING, NamedTuple

from tabletale.engine.widgets import Point
from tabletale.games.pocket_odyssey.content import FeatureKind, MapCard
from tabletale.games.pocket_odyssey.state import PIECE
from tabletale.kit.points import offset

if TYPE_CHECKING:
    from tabletale.kit.plane import Plane

CARD_WIDTH = 88
CARD_HEIGHT = 126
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


def landmarks(cards: tuple[MapCard, ...]) -> list[Landmark]:
    return [
        Landmark(one.kind, (one.at[0] + place * CARD_WIDTH, one.at[1]), *one.size, card.name)
        for place, card in enumerate(cards)
        for one in card.terrain
    ]


@lru_cache(64)
def lay_out(cards: tuple[MapCard, ...]) -> Layout:
    # Imported here, so that the lobby opens without waiting for shapely and numpy.
    from tabletale.kit.plane import Plane

    marks = landmarks(cards)
    walls = [mark.outline for mark in marks if mark.kind in WALLS]
    pits = [mark.outline for mark in marks if mark.kind in PITS]
    plane = Plane(CARD_WIDTH * len(cards), CARD_HEIGHT, walls, pits, PIECE / 2)
    return Layout(plane, marks, [mark for mark in marks if mark.kind in HAZARDS])

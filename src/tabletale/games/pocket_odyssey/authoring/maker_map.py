"""A map card in the Maker: a brush for each kind of terrain, and where each side starts."""

from typing import Any, get_args

from msgspec import convert

from tabletale.engine.maker_map import Brush, Field, MapMaker, Pieces
from tabletale.games.pocket_odyssey.content import Feature, FeatureKind, Ground, MapCard
from tabletale.games.pocket_odyssey.drawing import draw_cards
from tabletale.games.pocket_odyssey.fight.terrain import HAZARDS, PITS
from tabletale.games.pocket_odyssey.state import PIECE

_MOST_USED_FIRST: tuple[FeatureKind, ...] = ("wall", "tree", "water", "rock", "thorns")
_SIZES = {"wall": (30, 8), "hedge": (30, 8), "shelf": (30, 8), "water": (30, 24), "chasm": (30, 16)}
_SIDES = {"heroes": (44, 112), "baddies": (44, 14)}


class Fields(MapMaker, frozen=True):
    def draw(self, sketch: dict[str, Any]) -> str:
        return draw_cards((_card(sketch),))

    def brushes(self, sketch: dict[str, Any]) -> list[Brush]:
        ground = _card(sketch).ground
        kinds = dict.fromkeys([*_MOST_USED_FIRST, *get_args(FeatureKind)])
        rubber = Brush("Rub out", art="🧽", does="erase", hint="Tap whatever should go.")
        return [*(_brush(kind, ground) for kind in kinds), rubber]


def _card(sketch: dict[str, Any]) -> MapCard:
    return convert({"ground": "grass"} | sketch | {"name": sketch.get("name") or "?"}, MapCard)


def _brush(kind: FeatureKind, ground: Ground) -> Brush:
    if kind in HAZARDS:
        hint = "It hurts whoever stops in it. Tap, or drag to make it any size."
    elif kind in PITS:
        hint = "It blocks steps, but not shots. Tap, or drag to make it any size."
    else:
        hint = "It blocks steps and shots. Tap, or drag to make it any size."
    size = _SIZES.get(kind, (16, 16))
    sample = MapCard(
        kind, ground, terrain=(Feature(kind, (18, 12), size=(size[0], min(size[1], 18))),), size=(36, 24)
    )
    return Brush(kind.capitalize(), swatch=draw_cards((sample,)), value=kind, hint=hint, size=size)


MAPS = Fields(
    "maps",
    Field("terrain", "size", shortest=40, longest=1000),
    (
        Pieces(("start", "heroes"), "spot", "Heroes", art="🚩", blank=_SIDES),
        Pieces(("start", "baddies"), "spot", "Baddies", art="👹", base="spiked", blank=_SIDES),
    ),
    drawn=("name", "ground", "terrain", "size"),
    piece_size=PIECE,
    ground="ground",
    played_in="battlefields",
)

"""Somebody's map as the battlefield of a dealt quest. One too large for a fight is cut into cards."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, dist
from typing import Final, NamedTuple

from msgspec.structs import replace

from tabletale.engine.sources import ImportedPack, Remark, SourceMap, Spot, UnfitError
from tabletale.games.pocket_odyssey.content import MOST_FEATURES, Feature, MapCard, Pack, Sides
from tabletale.games.pocket_odyssey.state import EVENTS
from tabletale.kit.placement import reachable, starting_squares
from tabletale.kit.squares import square_name
from tabletale.kit.words import slug
from tabletale.packs import pictures, rasters

SQUARE: Final = 16
"""In the game's units: wide enough for a piece to walk down a corridor between two thin walls."""

_THIN: Final = 2
_LONGEST_SIDES: Final = (48, 32, 24, 16, 12, 8, 6)
"""In squares, to be tried in turn. A card of the last size can never hold too much terrain."""
_ELBOW_ROOM: Final = 64 * SQUARE**2
"""The floor that a fight needs. A small map is laid out larger until it has as much."""
_APART: Final = 150


class _Part(NamedTuple):
    corner: Spot
    plan: SourceMap


def adopt(plan: SourceMap, first: Pack) -> ImportedPack:
    whole = reachable(plan)
    if not whole:
        raise UnfitError("is all walls, with no floor to stand on.")
    start = next(iter(whole))
    parts = next(parts for side in _LONGEST_SIDES if _fit(parts := list(_cut(plan, side, start))))
    picture = rasters.open_picture(plan.picture) if plan.picture else None
    stem = slug(plan.title) or "map"
    stem = f"my-{stem}" if stem in first.maps else stem
    cards: dict[str, MapCard] = {}
    files: dict[str, bytes] = {}
    merit: dict[str, tuple[bool, float]] = {}
    for (left, top), part in parts:
        if not (steps := reachable(part)):
            continue
        key, card = stem, _card(part, steps)
        if len(parts) > 1:
            corner = square_name(left, top)
            key, card = f"{stem}-{corner.lower()}", replace(card, name=f"{plan.title}, from {corner}")
        if picture:
            scale, box = picture.width // plan.width, (left, top, left + part.width, top + part.height)
            data = rasters.saved(
                picture.crop((box[0] * scale, box[1] * scale, box[2] * scale, box[3] * scale))
            )
            card = replace(card, picture=pictures.path_for(key, data))
            files[card.picture] = data
        cards[key] = card
        cramped = len(steps) < min(len(whole), part.width * part.height // 4)
        merit[key] = cramped, dist(start, (left + part.width / 2, top + part.height / 2))
    played = sorted(cards, key=merit.__getitem__)[:EVENTS]
    cut = (
        f"It is too much for one fight, so it is cut into {len(cards)} map cards. "
        "Those that the quest is played on are listed under “battlefields”."
    )
    return ImportedPack(
        name=plan.title,
        blurb="A quest from the cards, on a map of your own.",
        art=cards[played[0]].picture or "🗺️",
        uses=("dealt-quest",),
        documents={"maps.yaml": {"battlefields": played, "maps": cards}},
        pictures=files,
        remarks=[Remark("", cut)] if len(parts) > 1 else [],
    )


def _cut(plan: SourceMap, longest: int, start: Spot) -> Iterator[_Part]:
    """In even parts, none of them longer than this."""

    def cuts(length: int) -> Iterator[tuple[int, int]]:
        parts = ceil(length / longest)
        return pairwise(length * number // parts for number in range(parts + 1))

    for top, bottom in cuts(plan.height):
        for left, right in cuts(plan.width):
            own = {(x, y): (x - left, y - top) for y in range(top, bottom) for x in range(left, right)}
            edges = (((x, y), beside) for x, y in own for beside in ((x + 1, y), (x, y + 1)) if beside in own)
            part = SourceMap(
                title=plan.title,
                width=right - left,
                height=bottom - top,
                solid=frozenset(own[spot] for spot in own if spot in plan.solid),
                walls=frozenset((own[one], own[other]) for one, other in edges if (one, other) in plan.walls),
                lived_in=frozenset(own[spot] for spot in own if spot in plan.lived_in),
                start=plan.start and own.get(start),
            )
            yield _Part((left, top), part)


def _fit(parts: list[_Part]) -> bool:
    return all(len(list(_terrain(part.plan, SQUARE))) <= MOST_FEATURES for part in parts)


def _card(plan: SourceMap, steps: dict[Spot, int]) -> MapCard:
    roomy = max(SQUARE, ceil((_ELBOW_ROOM / len(steps)) ** 0.5), ceil(40 / min(plan.width, plan.height)))
    square = min(roomy + roomy % 2, 1000 // max(plan.width, plan.height) // 2 * 2)

    def middle(spot: Spot) -> tuple[int, int]:
        return spot[0] * square + square // 2, spot[1] * square + square // 2

    heroes, baddies = starting_squares(plan, steps, max(2, _APART // square))
    return MapCard(
        name=plan.title,
        ground="flagstones",
        size=(max(40, plan.width * square), max(40, plan.height * square)),
        start=Sides(middle(heroes), middle(baddies)),
        terrain=tuple(_terrain(plan, square)),
    )


def _terrain(plan: SourceMap, square: int) -> Iterator[Feature]:
    half = square // 2
    for x, y, wide, high in _blocks(set(plan.solid), across=True, down=True):
        at = x * square + wide * half, y * square + high * half
        yield Feature("wall", at, size=(wide * square, high * square))
    upright = {right for left, right in plan.walls if left[1] == right[1]}
    for x, y, _, high in _blocks(upright, across=False, down=True):
        yield Feature("wall", (x * square, y * square + high * half), size=(_THIN, high * square))
    level = {lower for upper, lower in plan.walls if upper[0] == lower[0]}
    for x, y, wide, _ in _blocks(level, across=True, down=False):
        yield Feature("wall", (x * square + wide * half, y * square), size=(wide * square, _THIN))


def _blocks(left: set[Spot], *, across: bool, down: bool) -> Iterator[tuple[int, int, int, int]]:
    """Squares gathered into rectangles: the first of each, its width and its height."""
    for x, y in sorted(left, key=lambda spot: spot[::-1]):
        if (x, y) in left:
            wide = high = 1
            while across and (x + wide, y) in left:
                wide += 1
            while down and all((x + step, y + high) in left for step in range(wide)):
                high += 1
            left.difference_update((x + dx, y + dy) for dx in range(wide) for dy in range(high))
            yield x, y, wide, high

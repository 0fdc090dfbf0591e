"""The lie of the land: a map read from its letters, or dealt afresh (TR-7)."""

from functools import lru_cache
from typing import NamedTuple

from tabletale.engine.chance import Context
from tabletale.games.ten_rounds.content import SEA, Deal, Map
from tabletale.kit.hexes import Hex, HexGrid
from tabletale.kit.squares import square_name

LARGEST_SIDE = 12
_PLACES = {square_name(x, y): (x, y) for y in range(LARGEST_SIDE) for x in range(LARGEST_SIDE)}
_BAYS_AND_LAKES = 4


class Land(NamedTuple):
    regions: dict[Hex, str]
    camps: dict[Hex, str]


@lru_cache(maxsize=64)
def grid_of(tiles: tuple[Hex, ...]) -> HexGrid:
    return HexGrid(_PLACES[tile] for tile in tiles)


def lay_out(plan: Map, ctx: Context) -> Land:
    return _deal(plan.deal, ctx) if plan.deal else read(plan)


def read(plan: Map) -> Land:
    regions = {tile: plan.key[letter] for tile, letter in _letters(tuple(plan.rows)) if letter != SEA}
    return Land(regions, dict(plan.camps))


@lru_cache(maxsize=16)
def _letters(rows: tuple[str, ...]) -> list[tuple[Hex, str]]:
    return [(square_name(x, y), letter) for y, row in enumerate(rows) for x, letter in enumerate(row)]


def _deal(deal: Deal, ctx: Context) -> Land:
    """Two camps on the south shore, tame country round them, and wilds that worsen further out."""
    shore = [square_name(x, deal.rows - 1) for x in range(deal.columns)]
    sites = ctx.pick([(west, east) for n, west in enumerate(shore) for east in shore[n + 2 :]])
    names = list(deal.camps)
    ctx.shuffle(names)
    grid = _erode([square_name(x, y) for y in range(deal.rows) for x in range(deal.columns)], sites, ctx)
    depth = grid.distances(*sites)
    wild = [tile for tile in grid.tiles if depth[tile] > 1]
    ctx.shuffle(wild)
    hearts = dict(zip(sorted(wild[: len(deal.wilds)], key=depth.__getitem__), deal.wilds, strict=False))
    regions = {tile: _nearest(grid, tile, hearts) if tile in wild else deal.tame for tile in grid.tiles}
    return Land(regions, dict(zip(sites, names, strict=False)))


def _erode(tiles: list[Hex], camps: tuple[Hex, ...], ctx: Context) -> HexGrid:
    """Sink a few tiles, but none that would cut the land in two."""
    for _ in range(_BAYS_AND_LAKES):
        sunk = ctx.pick([tile for tile in tiles if tile not in camps])
        rest = [tile for tile in tiles if tile != sunk]
        if len(grid_of(tuple(rest)).distances(camps[0])) == len(rest):
            tiles = rest
    return grid_of(tuple(tiles))


def _nearest(grid: HexGrid, tile: Hex, hearts: dict[Hex, str]) -> str:
    return hearts[min(hearts, key=lambda heart: grid.distances(heart)[tile])]

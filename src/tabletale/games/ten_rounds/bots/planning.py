"""The gamble in numbers: the mean score from any tile, with so many moves left and so much in the packs."""

from functools import lru_cache
from statistics import fmean

from tabletale.games.ten_rounds.content import Pack
from tabletale.games.ten_rounds.forecast import USUAL_PRICES, Prospects
from tabletale.games.ten_rounds.land import grid_of
from tabletale.games.ten_rounds.trip import Trip
from tabletale.kit.hexes import Hex

_CAUTION = 0.75
"""The plan forgets which tiles it has crossed, so it counts on less loot than the tables promise."""


class Plan:
    def __init__(
        self, pack: Pack, regions: tuple[tuple[Hex, str], ...], camps: tuple[Hex, ...], home: Hex, jump: bool
    ) -> None:
        self._grid = grid_of(tuple(tile for tile, _ in regions))
        self._home, self._jump = home, jump
        self._steps = self._grid.distances(home)
        depths = self._grid.distances(*camps)
        self.prospects = {tile: _prospects(pack, region) for tile, region in regions}
        self.piece = {tile: _usual_value(pack, max(1, depth)) for tile, depth in depths.items()}
        """What a piece of loot from each tile is usually worth."""
        self._known: dict[tuple[Hex, int, int], float] = {}

    def leaving(self, tile: Hex, moves: int, haul: int) -> float:
        """With the tile's encounter over, and a move to make."""
        safe = haul if self._jump or tile == self._home else 0
        if moves <= 0 or (moves < self._steps[tile] and not self._jump):
            return safe
        key = tile, moves, haul
        if key not in self._known:
            onward = [self.arriving(other, moves - 1, haul) for other in self._grid.neighbours[tile]]
            self._known[key] = max(safe, *onward)
        return self._known[key]

    def arriving(self, tile: Hex, moves: int, haul: int, explored: bool = False) -> float:
        """With a round to play there, if any are left."""
        safe = haul if self._jump or tile == self._home else 0
        if moves <= 0:
            return safe
        prospects = self.prospects[tile]
        ahead = prospects.again if explored else prospects.first
        richer = haul + round(_CAUTION * ahead.loot * self.piece[tile])
        delay = min(max(ahead.moves, 0), 1)
        score = (1 - delay) * self.leaving(tile, moves, richer) + delay * self.leaving(
            tile, moves - 1, richer
        )
        return max(safe, score + ahead.harm * USUAL_PRICES.harm / 2)


def plan_for(trip: Trip, home: Hex) -> Plan:
    state = trip.state
    return _plan(trip.pack, tuple(state.regions.items()), tuple(state.camps), home, state.jump)


_plan = lru_cache(maxsize=16)(Plan)


@lru_cache(maxsize=64)
def _prospects(pack: Pack, region: str) -> Prospects:
    return Prospects(pack, pack.regions[region], pack.rules.usual_party)


def _usual_value(pack: Pack, depth: int) -> float:
    pieces = next((pieces for level, pieces in pack.hoards.items() if level <= depth), [])
    return fmean(pack.loot[piece].value for piece in pieces) if pieces else 0

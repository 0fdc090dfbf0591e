"""Which things correlate with winning, allowing for long games, which both win more and meet more.

A game that meets a thing is set only against games that had got just as far, had not met it yet, and met
something else of its kind at that point: the fifth monster against other fifth monsters, for the same party.
The comparisons are pooled as Mantel and Haenszel did, which makes this a log-rank test. It shows association:
bots choose much of what they meet, and two things that come together cannot be told apart.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tabletale.engine.census import Thing
from tabletale.lab.estimates import Estimate, Z, share

_FEWEST = 10
"""It takes this many games on each side to say anything."""
_FALSE_DISCOVERIES = 0.05

_Point: TypeAlias = tuple[int, int, int]
"""A plan, how many things of the kind had turned up, and how many came next."""


class Influence(Struct, frozen=True):
    kind: str
    id: str
    name: str
    seen: int
    """In how many finished games it turned up."""
    won_if_seen: Estimate | None
    won_if_not: Estimate | None
    difference: Estimate | None
    """In the share of games won, like for like. None where there is too little to compare."""
    stands_out: bool = False
    """Still significant after correcting for the number of things compared."""


class _Games:
    """Games and wins, by some key."""

    def __init__(self) -> None:
        self.games: Counter[_Point] = Counter()
        self.wins: Counter[_Point] = Counter()

    def add(self, point: _Point, won: bool) -> None:
        self.games[point] += 1
        self.wins[point] += won


class InfluenceCounter:
    """It grows with the pack, never with the number of games."""

    def __init__(self) -> None:
        self._games = self._wins = 0
        self._reached: dict[str, _Games] = defaultdict(_Games)
        self._met_there: dict[Thing, _Games] = defaultdict(_Games)
        self._met_before: dict[Thing, _Games] = defaultdict(_Games)

    def add(self, plan: int, met: Mapping[str, list[list[str]]], won: bool) -> None:
        self._games += 1
        self._wins += won
        for kind, groups in met.items():
            known: list[_Games] = []
            for group in groups:
                point = (plan, len(known), len(group))
                self._reached[kind].add(point, won)
                for earlier in known:
                    earlier.add(point, won)
                for key in group:
                    self._met_there[kind, key].add(point, won)
                    known.append(self._met_before[kind, key])

    def influences(self, names: Mapping[str, Mapping[str, str]]) -> list[Influence]:
        found = [self._weigh(kind, key, name) for kind in names for key, name in names[kind].items()]
        # Benjamini and Hochberg: of a hundred things that do nothing, five would pass a test of their own.
        chances = sorted(chance for influence, chance in found if influence.difference)
        passed = (p for rank, p in enumerate(chances, 1) if p <= _FALSE_DISCOVERIES * rank / len(chances))
        bar = max(passed, default=-1.0)
        return [replace(influence, stands_out=chance <= bar) for influence, chance in found]

    def _weigh(self, kind: str, key: str, name: str) -> tuple[Influence, float]:
        """With its p-value."""
        there = self._met_there[kind, key]
        seen, wins = there.games.total(), there.wins.total()
        unseen = self._games - seen
        difference, chance = self._like_for_like(kind, key) if min(seen, unseen) >= _FEWEST else (None, 1.0)
        if_seen = share(wins, seen) if seen else None
        if_not = share(self._wins - wins, unseen) if unseen else None
        return Influence(kind, key, name, seen, if_seen, if_not, difference), chance

    def _like_for_like(self, kind: str, key: str) -> tuple[Estimate | None, float]:
        there, before, reached = self._met_there[kind, key], self._met_before[kind, key], self._reached[kind]
        excess = weight = variance = 0.0
        for point, met in there.games.items():
            could = reached.games[point] - before.games[point]
            if could > met:
                rate = (reached.wins[point] - before.wins[point]) / could
                balance = met * (could - met) / could
                excess += there.wins[point] - met * rate
                weight += balance
                variance += balance * rate * (1 - rate) * could / (could - 1)
        if weight < _FEWEST / 2 or not variance:
            return None, 1.0
        value, margin = excess / weight, Z * sqrt(variance) / weight
        # A continuity correction, or the few games of a rare thing would stand out too easily.
        chance = 2 * NormalDist().cdf(-max(0, abs(excess) - 0.5) / sqrt(variance))
        return Estimate(value, max(-1.0, value - margin), min(1.0, value + margin)), chance

"""Records what a simulated party meets, and the log of a game that is replayed."""

from collections import defaultdict
from typing import Any

from msgspec import Struct

from tabletale.engine.actions import Action
from tabletale.engine.census import Census, Thing
from tabletale.engine.seats import Seat
from tabletale.lab.match import Match


class Observations(Struct):
    met: dict[str, list[list[str]]] = {}
    """For each kind, its things in the order in which they came. Those that came at once share a list."""
    fall: str | None = None
    figures: dict[str, float] = {}


class CensusObserver:
    def __init__(self, census: Census) -> None:
        self._census = census
        self._seen: set[Thing] = set()
        self._observations = Observations()

    def look(self, state: Any) -> None:
        census, observations = self._census, self._observations
        observations.fall = observations.fall or census.fall(state)
        if new := set(census.present(state)) - self._seen:
            self._seen |= new
            together = defaultdict(list)
            for kind, key in sorted(new):
                if key in census.names.get(kind, ()):
                    together[kind].append(key)
            for kind, keys in together.items():
                observations.met.setdefault(kind, []).append(keys)

    def finish(self, state: Any) -> Observations:
        self._observations.figures = dict(self._census.figures(state))
        return self._observations


class LoggedMatch(Match):
    """Writes down each action before it is applied, so that a crash shows which action caused it."""

    log: list[str]

    def keep_log(self, log: list[str]) -> None:
        self.log = log
        self._write(since=0)

    def apply(self, seat: Seat, action: Action) -> None:
        self.log.append(f"{self.decisions + 1:>4} {seat:3} {action}")
        since = len(self.ctx.events)
        try:
            super().apply(seat, action)
        finally:
            self._write(since)

    def _write(self, since: int) -> None:
        self.log += [
            f"{'':9}{' '.join(event.text.split())}" for event in self.ctx.events[since:] if event.text
        ]

"""Looking over the bots' shoulders: what a party meets, and the log of a game that is replayed."""

from collections import defaultdict
from typing import Any

from msgspec import Struct

from tabletale.engine.actions import Action
from tabletale.engine.census import Census, Thing
from tabletale.engine.seats import Seat
from tabletale.lab.match import Match


class Sightings(Struct):
    met: dict[str, list[list[str]]] = {}
    """For each kind, its things in the order in which they came. Those that came at once share a list."""
    fall: str | None = None
    figures: dict[str, float] = {}


class Watcher:
    def __init__(self, census: Census) -> None:
        self._census = census
        self._seen: set[Thing] = set()
        self._sightings = Sightings()

    def look(self, state: Any) -> None:
        census, sightings = self._census, self._sightings
        sightings.fall = sightings.fall or census.fall(state)
        if new := set(census.present(state)) - self._seen:
            self._seen |= new
            together = defaultdict(list)
            for kind, key in sorted(new):
                if key in census.names.get(kind, ()):
                    together[kind].append(key)
            for kind, keys in together.items():
                sightings.met.setdefault(kind, []).append(keys)

    def finish(self, state: Any) -> Sightings:
        self._sightings.figures = dict(self._census.figures(state))
        return self._sightings


class LoggedMatch(Match):
    """Writes down each action before it is applied, so that the one which crashes is the last line but for
    what it had time to say."""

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

"""Adds games up as they arrive, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, Literal

from msgspec.structs import asdict

from tabletale.lab.cases import Case
from tabletale.lab.estimates import Mean, paired_shares, share
from tabletale.lab.findings import Bar, Change, Figure, LossCause, Result, Tally
from tabletale.lab.influence import InfluenceCounter
from tabletale.lab.simulation import GameResult

_FAULTS_KEPT = 5
_MOST_BARS = 20


class Study:
    def __init__(self, cases: Sequence[Case]) -> None:
        self.cases = cases
        self.tally = Tally()
        self.faults: list[GameResult] = []
        """The first few."""
        watched = next((case.plan for case in cases if case.plan.census), None)
        census = watched.game().census() if watched else None
        self.names = census.names if census else {}
        self._totals = [_Totals() for _ in cases]
        self._cpu_seconds = 0.0
        self._influences = InfluenceCounter()
        self._falls: Counter[str] = Counter()
        self._scores: Counter[int] = Counter()
        self._lengths: Counter[int] = Counter()

    def add(self, played: GameResult) -> None:
        case, totals = self.cases[played.plan], self._totals[played.plan]
        _count(self.tally, played)
        totals.add(played)
        self._cpu_seconds += played.cpu_seconds
        if case.baseline is not None:
            # The plans are taken in turn, so the baseline's latest game had this seed.
            totals.pair(self._totals[case.baseline].latest, played)
        if played.ending in ("stuck", "crashed") and len(self.faults) < _FAULTS_KEPT:
            self.faults.append(played)
        if case.plan.census and played.ending == "finished":
            self._lengths[played.decisions] += 1
            if played.score is not None:
                self._scores[played.score] += 1
            if not played.won:
                self._falls[loss_cause(played)] += 1
            if played.observations:
                self._influences.add(played.plan, played.observations.met, played.won)

    def figures(self) -> dict[str, Any]:
        """The fields of `Findings` that come from the games."""
        played = [place for place, totals in enumerate(self._totals) if totals.tally.games]
        lost = self._falls.total()
        return asdict(self.tally) | {
            "cpu_seconds": self._cpu_seconds,
            "cases": [self._totals[n].result(self.cases[n]) for n in sorted(played, key=self._order)],
            "watched": self._lengths.total(),
            "things": self._influences.influences(self.names) if self._lengths else [],
            "falls": [
                LossCause(place, games, share(games, lost)) for place, games in self._falls.most_common()
            ],
            "scores": _bars(self._scores),
            "lengths": _bars(self._lengths),
        }

    def _order(self, place: int) -> tuple[int, float]:
        """A baseline is played first, but shown where its value belongs in a sweep."""
        case = self.cases[place]
        return place if case.baseline is None else case.baseline, case.version.value or 0


def loss_cause(played: GameResult) -> str:
    """Where a game was lost. A game with no census has only the title of its ending."""
    return "" if played.won else (played.observations and played.observations.fall) or played.title


class _Totals:
    def __init__(self) -> None:
        self.tally = Tally()
        self.latest = GameResult(0, 0)
        self._score, self._length = Mean(counts=True), Mean(counts=True)
        self._means: dict[str, Mean] = defaultdict(lambda: Mean(counts=True))
        self._shares: dict[str, Counter[bool]] = defaultdict(Counter)
        self._pairs = self._differing = self._gained = self._lost = 0
        self._score_change, self._length_change = Mean(), Mean()

    def add(self, played: GameResult) -> None:
        self.latest = played
        _count(self.tally, played)
        if played.ending == "finished":
            self._length.add(played.decisions)
        if played.score is not None:
            self._score.add(played.score)
        for name, value in played.observations.figures.items() if played.observations else ():
            if isinstance(value, bool):
                self._shares[name][value] += 1
            else:
                self._means[name].add(value)

    def pair(self, old: GameResult, new: GameResult) -> None:
        self._pairs += 1
        self._differing += (old.won, old.score, old.decisions) != (new.won, new.score, new.decisions)
        self._gained += new.won and not old.won
        self._lost += old.won and not new.won
        if old.score is not None and new.score is not None:
            self._score_change.add(new.score - old.score)
        if old.ending == new.ending == "finished":
            self._length_change.add(new.decisions - old.decisions)

    def result(self, case: Case) -> Result:
        shares = {name: Figure(share(n[True], n.total()), True) for name, n in self._shares.items()}
        means = {name: Figure(mean, False) for name, sums in self._means.items() if (mean := sums.estimate())}
        return Result(
            **asdict(self.tally),
            version=case.version.name,
            value=case.version.value,
            players=case.players,
            difficulty=case.difficulty,
            won=share(self.tally.wins, self.tally.games),
            score=self._score.estimate(),
            length=self._length.estimate(),
            figures=shares | means,
            change=self._change() if self._pairs else None,
        )

    def _change(self) -> Change:
        won = paired_shares(self._gained, self._lost, self._pairs)
        verdict: Literal["easier", "harder", "noise", "same"] = "noise" if self._differing else "same"
        if won.clear:
            verdict = "easier" if won.value > 0 else "harder"
        score, length = self._score_change.estimate(), self._length_change.estimate()
        return Change(self._pairs, self._differing, won, score, length, verdict)


def _count(tally: Tally, played: GameResult) -> None:
    tally.games += 1
    tally.wins += played.won
    tally.decisions += played.decisions
    setattr(tally, played.ending, getattr(tally, played.ending) + 1)


def _bars(counts: Counter[int]) -> list[Bar]:
    """
    >>> _bars(Counter([3, 4, 31]))[:2]
    [Bar(least=2, most=3, games=1), Bar(least=4, most=5, games=1)]
    """
    if not counts:
        return []
    least, most = min(counts), max(counts)
    widths = (step * 10**power for power in range(len(str(most - least))) for step in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < _MOST_BARS)
    bins: Counter[int] = Counter()
    for value, games in counts.items():
        bins[value // width] += games
    return [Bar(n * width, (n + 1) * width - 1, bins[n]) for n in range(least // width, most // width + 1)]

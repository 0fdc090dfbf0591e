"""Many matches, on any number of cores, with the same totals however they are shared out."""

import signal
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, Literal

from msgspec import Struct

from tabletale import packs
from tabletale.engine.bots import Bot
from tabletale.engine.chance import Stream
from tabletale.engine.contract import AnyGame
from tabletale.lab.match import DECISION_LIMIT, Match, SetupError

_BATCH = 10
_FAULTS_KEPT = 5


class Plan(Struct, frozen=True):
    """All that a worker needs to play a game, but for its seed."""

    game_type: type[AnyGame]
    files: dict[str, bytes]
    bot: Bot
    players: int | None = None
    settings: dict[str, Any] = {}
    limit: int = DECISION_LIMIT


class Fault(Struct, frozen=True):
    """A game that went wrong. A run of one game from its seed plays it again."""

    kind: Literal["stuck", "crashed"]
    seed: int
    detail: str


class Tally(Struct):
    games: int = 0
    finished: int = 0
    wins: int = 0
    stuck: int = 0
    crashed: int = 0
    capped: int = 0
    decisions: int = 0
    cpu_seconds: float = 0.0
    faults: list[Fault] = []
    """The first few."""

    def add(self, other: "Tally") -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))
        del self.faults[_FAULTS_KEPT:]


def simulate(plan: Plan, games: int, seed: int, workers: int = 1) -> Iterator[Tally]:
    """Yields the running total every few games. Raises `SetupError` if the game refuses the plan."""
    total = Tally()
    for batch in _batches(plan, games, seed, min(workers, -(-games // _BATCH))):
        total.add(batch)
        yield total


def _batches(plan: Plan, games: int, seed: int, workers: int) -> Iterator[Tally]:
    play, seeds = partial(_play_batch, plan), _seeds(games, seed)
    if workers <= 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def _seeds(games: int, seed: int) -> Iterator[list[int]]:
    """The first game takes the seed itself, so that any game can be replayed alone. The rest are drawn
    from it, so that runs from neighbouring seeds share no games."""
    stream = Stream(seed % 2**64)
    for start in range(0, games, _BATCH):
        yield [
            stream.below(10**12) if number else seed for number in range(start, min(start + _BATCH, games))
        ]


def _play_batch(plan: Plan, seeds: list[int]) -> Tally:
    game = plan.game_type(packs.load(plan.game_type, plan.files))
    tally = Tally()
    began = time.process_time()
    for seed in seeds:
        tally.add(_play(game, plan, seed))
    tally.cpu_seconds = time.process_time() - began
    return tally


def _play(game: AnyGame, plan: Plan, seed: int) -> Tally:
    match = None
    try:
        match = Match(game, players=plan.players, seed=seed, settings=plan.settings)
        ending = match.run(plan.bot, plan.limit)
    except SetupError:
        raise
    except Exception:
        fault = Fault("crashed", seed, traceback.format_exc())
        return Tally(games=1, crashed=1, decisions=match.decisions if match else 0, faults=[fault])
    tally = Tally(games=1, decisions=match.decisions)
    if outcome := match.outcome:
        tally.finished, tally.wins = 1, int(outcome.won)
    elif ending == "stuck":
        tally.stuck = 1
        tally.faults.append(Fault("stuck", seed, f"Nobody acted after decision {match.decisions}."))
    else:
        tally.capped = 1
    return tally

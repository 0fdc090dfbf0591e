"""Many matches, on any number of cores, with the same games in the same order however they are shared out."""

import time
import traceback
import zlib
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice, takewhile
from typing import Any, Literal

from msgspec import Struct

from tabletale import packs
from tabletale.engine.bots import Bot
from tabletale.engine.chance import Stream
from tabletale.engine.contract import AnyGame
from tabletale.lab.match import DECISION_LIMIT, Ending, Match, SetupError
from tabletale.lab.numbers import with_number
from tabletale.lab.observing import CensusObserver, LoggedMatch, Observations
from tabletale.lab.workers import ordered_map

_BATCH = 4


class Plan(Struct, frozen=True):
    """All that a worker needs to play a game, except its seed."""

    game_type: type[AnyGame]
    files: dict[str, bytes]
    bot: Bot
    players: int | None = None
    settings: dict[str, Any] = {}
    limit: int = DECISION_LIMIT
    change: tuple[str, float] | None = None
    """The address of one number in the pack, and its new value."""
    earlier: tuple[dict[str, bytes], ...] = ()
    """The adventures that each party plays first, keeping what it earns."""
    census: bool = False
    log: bool = False

    def game(self) -> AnyGame:
        content = packs.load(self.game_type, self.files)
        return self.game_type(with_number(content, *self.change) if self.change else content)


class GameResult(Struct):
    """One game. A run of one game from its seed plays it again."""

    plan: int
    """Its plan's place in the run."""
    seed: int
    ending: Ending | Literal["crashed"] = "crashed"
    won: bool = False
    score: int | None = None
    title: str = ""
    decisions: int = 0
    cpu_seconds: float = 0.0
    detail: str = ""
    """What went wrong, if it got stuck or crashed."""
    observations: Observations | None = None
    log: list[str] = []


def simulate(
    plans: Sequence[Plan],
    games: int,
    seed: int,
    workers: int = 0,
    stopped: Callable[[], bool] = lambda: False,
) -> Generator[GameResult, None, None]:
    """`games` of each plan, taking the plans in turn, so that a run which is stopped is still a fair one.

    With no `workers` it plays in this process. Raises `SetupError` if the game refuses a plan.
    """
    player, seats = _GameRunner(plans), _schedule(plans, games, seed)
    batches = iter(lambda: list(islice(seats, _BATCH)), [])
    if workers:
        needed = -(-games * len(plans) // _BATCH)
        with closing(ordered_map(player, batches, min(workers, needed), stopped)) as results:
            yield from chain.from_iterable(results)
    else:
        yield from (player.play(*seat) for seat in takewhile(lambda _: not stopped(), seats))


def _schedule(plans: Sequence[Plan], games: int, seed: int) -> Iterator[tuple[int, int]]:
    """The first game takes the seed itself, so that any game can be replayed alone. The rest are drawn from
    it, so that neighbouring seeds share no games. Versions of a pack get the same seeds, to be paired;
    other parties and settings get other seeds, so that their games can be pooled as independent."""
    salts = [_salt(plan) for plan in plans]
    stream = Stream(seed % 2**64)
    for number in range(games):
        drawn = stream.below(10**12)
        for place, salt in enumerate(salts):
            yield place, drawn ^ salt if number else seed


def _salt(plan: Plan) -> int:
    players = plan.players or plan.game_type.box.usual_players
    return zlib.crc32(ascii((players, sorted(plan.settings.items()))).encode())


class _GameRunner:
    def __init__(self, plans: Sequence[Plan]) -> None:
        self._plans = plans
        self._games: dict[int, list[AnyGame]] = {}

    def __call__(self, batch: list[tuple[int, int]]) -> list[GameResult]:
        return [self.play(*seat) for seat in batch]

    def play(self, place: int, seed: int) -> GameResult:
        plan, played = self._plans[place], GameResult(place, seed)
        if place not in self._games:
            earlier = [plan.game_type(packs.load(plan.game_type, files)) for files in plan.earlier]
            self._games[place] = [*earlier, plan.game()]
        began = time.process_time()
        try:
            _play(self._games[place], plan, played)
        except SetupError:
            raise
        except Exception:
            played.ending, played.won, played.detail = "crashed", False, traceback.format_exc()
        played.cpu_seconds = time.process_time() - began
        return played


def _play(games: list[AnyGame], plan: Plan, played: GameResult) -> None:
    *earlier, game = games
    record, stream = None, Stream(played.seed % 2**64)
    for before in earlier:
        match = Match(
            before, players=plan.players, seed=stream.below(2**63), settings=plan.settings, record=record
        )
        if match.run(plan.bot, plan.limit) == "finished":
            record = before.carry(record, match.state)
    kind = LoggedMatch if plan.log else Match
    match = kind(game, players=plan.players, seed=played.seed, settings=plan.settings, record=record)
    if isinstance(match, LoggedMatch):
        match.keep_log(played.log)
    census = game.census() if plan.census else None
    observer = CensusObserver(census) if census else None
    try:
        # A growing heap of events that nobody reads would keep the garbage collector busy.
        look = observer.look if observer else lambda _: match.ctx.events.clear()
        played.ending = match.run(plan.bot, plan.limit, look)
    finally:
        played.decisions = match.decisions
    if outcome := match.result:
        played.won, played.score, played.title = outcome.won, outcome.score, outcome.title
        played.observations = observer.finish(match.state) if observer else None
    elif played.ending == "stuck":
        played.detail = f"Nobody acted after decision {match.decisions}."

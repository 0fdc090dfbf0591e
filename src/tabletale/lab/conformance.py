"""Holds any game to the contract. A game in a package of its own runs it like this:

@pytest.mark.parametrize("trial", conformance.trials(MyGame), ids=str)
def test_conforms(trial):
    trial.run()
"""

import hashlib
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from random import Random

import msgspec
from msgspec import Struct

from tabletale import packs
from tabletale.engine.actions import Action, Tool
from tabletale.engine.bots import BOTS, smart_bot
from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import AnyGame
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import SceneGame
from tabletale.engine.seats import GM, Seat
from tabletale.lab.audit import ConformanceError, attempted, audit, people, reloaded, require
from tabletale.lab.forms import fill_at_random
from tabletale.lab.match import DECISION_LIMIT, Match

__all__ = ["ConformanceError", "Trial", "trials"]

_SHORT_RUN = 500
"""How many decisions a game gets when it need not reach an outcome."""
_AUDIT_EVERY = 60
_RANDOM_TOOL_EVERY = 6
_REMEMBERED = 8
"""How many of a seat's legal actions are kept, to be tried again in later positions."""


class Trial(Struct, frozen=True):
    """One promise, tried on one kind of table. Replace its `seed` to try it on other games."""

    promise: Callable[["Trial"], None]
    game_type: type[AnyGame]
    adventure: str
    players: int
    human_gm: bool = False
    bot: str = "smart"
    seed: int = 0

    def __str__(self) -> str:
        table = f"{self.players}p-{self.bot}-{'human' if self.human_gm else 'auto'}"
        return f"{self.game_type.box.id}-{self.adventure}-{self.promise.__name__.strip('_')}-{table}"

    def run(self) -> None:
        """Raises `ConformanceError`, or whatever the game itself raised."""
        self.promise(self)

    def begin(self) -> Match:
        content = packs.load(self.game_type, packs.find_adventure(self.game_type, self.adventure).files)
        return Match(self.game_type(content), players=self.players, seed=self.seed, human_gm=self.human_gm)


def trials(game_type: type[AnyGame]) -> list[Trial]:
    """The first adventure is tried at every kind of table. Later ones share its rules, so each gets every
    third kind, in rotation."""
    box = game_type.box
    sizes = sorted({box.fewest_players, box.usual_players, box.most_players})
    masters = [False, True] if box.gm_title else [False]
    tables = [
        *(
            (_is_deterministic_across_saves, size, human, bot)
            for size, human, bot in product(sizes, masters, BOTS)
        ),
        *((_ends_in_any_order, sizes[-1], human, "smart") for human in masters),
        *((_survives_random_tools, size, masters[-1], "smart") for size in sizes),
        *((_seats_latecomers, sizes[0], human, "smart") for human in masters if len(sizes) > 1),
        (_ignores_hash_seeds, box.usual_players, masters[-1], "smart"),
    ]
    return [
        Trial(promise, game_type, adventure.id, players, human_gm=human_gm, bot=bot, seed=seed)
        for place, adventure in enumerate(packs.adventures(game_type))
        for seed, (promise, players, human_gm, bot) in enumerate(tables)
        if place == 0 or (place + seed) % 3 == 0
    ]


def _is_deterministic_across_saves(trial: Trial) -> None:
    """Beside the match runs a twin that is never looked at, and is saved and loaded after every action."""
    match, twin = trial.begin(), trial.begin()
    game, bot, auditor = match.game, BOTS[trial.bot], _Auditor(match, trial.seed)
    require(twin.state == match.state, "One seed gave two different games.")
    with _noting_position(match):
        while match.outcome is None and match.decisions < (
            DECISION_LIMIT if bot is smart_bot else _SHORT_RUN
        ):
            if auditor.look():
                twin.game = trial.game_type(game.content)
            _save_and_load(twin)
            match.ctx.events.clear()
            seat, action = _legal_move(match, trial.bot)
            require(twin.decide(bot) == (seat, action), "A bot chose otherwise after a save and load.")
            match.apply(seat, action)
            twin.apply(seat, reloaded(action, game.action_type))
            same = twin.state == match.state and twin.ctx.events == match.ctx.events
            require(same, f"After a save and load, {action} did something else.")
        auditor.look(always=True)
        if match.outcome:
            record = game.carry(None, match.state)
            require(reloaded(record, game.record_type) == record, "The record does not survive JSON.")
        require(match.outcome or bot is not smart_bot, "Following the advice never reaches an outcome.")


def _ends_in_any_order(trial: Trial) -> None:
    """One seat is always served first. Only an automatic game master can count on going before the rest."""
    for step in (1, -1):
        match = trial.begin()
        automatic = [GM] if match.game.box.gm_title and not trial.human_gm else []
        order = automatic + people(match)[::step]
        with _noting_position(match):
            while match.outcome is None:
                require(match.decisions < DECISION_LIMIT, f"Asked in the order {order}, advice never ends.")
                match.apply(*_first_advice(match, order))


def _survives_random_tools(trial: Trial) -> None:
    """Tools and waived refusals may make a game unwinnable, but never crash it or leave it stuck."""
    match, rng = trial.begin(), Random(trial.seed)
    auditor = _Auditor(match, trial.seed)
    earlier: list[Action] = []
    with _noting_position(match):
        while match.outcome is None and match.decisions < _SHORT_RUN:
            move = _random_override(match, earlier, rng) if rng.randrange(_RANDOM_TOOL_EVERY) == 0 else None
            seat, action = move or _legal_move(match, "smart")
            earlier.append(action)
            with _noting_position(match, f"{seat} took {action}"):
                match.apply(seat, action)
                require(
                    reloaded(match.state, match.game.state_type) == match.state, "A save loses something."
                )
                auditor.look()


def _seats_latecomers(trial: Trial) -> None:
    """They keep arriving until the table is full: the first at once, the others some way in."""
    match, rng = trial.begin(), Random(trial.seed)
    due = 0
    with _noting_position(match):
        while match.outcome is None:
            require(match.decisions < DECISION_LIMIT, "With a latecomer, advice never reaches an outcome.")
            room = len(match.players) < match.game.box.most_players
            if room and match.decisions >= due and match.game.check_join(match.state) is None:
                match.join()
                audit(match, rng)
                due = match.decisions + rng.randint(1, _AUDIT_EVERY)
            else:
                match.apply(*_legal_move(match, "smart"))
        require(len(match.players) > trial.players, "A latecomer was never let in.")


def _ignores_hash_seeds(trial: Trial) -> None:
    """A set of strings has another order in every run of Python, so no rule may depend on it."""
    script = (
        f"import pickle, sys, {__name__} as suite; print(suite._fingerprint(pickle.load(sys.stdin.buffer)))"
    )
    prints = set()
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-c", script]
        run = subprocess.run(command, input=pickle.dumps(trial), env=environment, capture_output=True)
        require(run.returncode == 0, run.stderr.decode(errors="replace"))
        prints.add(run.stdout)
    require(len(prints) == 1, "One seed gave two different games under two values of PYTHONHASHSEED.")


def _fingerprint(trial: Trial) -> str:
    digest = hashlib.sha256()
    for bot in BOTS.values():
        match = trial.begin()
        while match.outcome is None and match.decisions < _SHORT_RUN and (move := match.decide(bot)):
            digest.update(msgspec.json.encode(move))
            match.apply(*move)
        digest.update(msgspec.json.encode(match.ctx.events))
    return digest.hexdigest()


class _Auditor:
    """Audits a sample of positions: each new kind of question, and others now and then."""

    def __init__(self, match: Match, seed: int) -> None:
        self._match = match
        self._rng = Random(seed)
        self._met: set[frozenset[str]] = set()
        self._known: deque[Action] = deque(maxlen=10 * _REMEMBERED)

    def look(self, always: bool = False) -> bool:
        match = self._match
        kind = frozenset(filter(None, (_topic(match, seat) for seat in people(match))))
        if kind in self._met and self._rng.randrange(_AUDIT_EVERY) and not always:
            return False
        self._met.add(kind)
        for seat in people(match):
            listed = match.game.actions(match.state, seat)
            self._known += self._rng.sample(listed, min(len(listed), _REMEMBERED))
        audit(match, self._rng, self._known)
        return True


def _topic(match: Match, seat: Seat) -> str | None:
    """A game that is not on the base has only the name of its question to go by."""
    if not isinstance(game := match.game, SceneGame):
        return game.question(match.state, seat)
    asked = game.ask(game.scene(match.state), seat)
    return asked.topic if asked else None


@contextmanager
def _noting_position(match: Match, last: str = "") -> Iterator[None]:
    try:
        yield
    except Exception as error:
        error.add_note(last or f"This was at decision {match.decisions}.")
        raise


def _legal_move(match: Match, bot: str) -> tuple[Seat, Action]:
    move = match.decide(BOTS[bot])
    if move is None:
        raise ConformanceError("The game is stuck: it has no outcome, and nobody acts.")
    refusal = match.game.check(match.state, *move)
    require(not refusal, f"{move[1]} is listed or advised for {move[0]}, but fails check: {refusal}")
    return move


def _first_advice(match: Match, order: list[Seat]) -> tuple[Seat, Action]:
    for seat in order:
        if action := match.game.advise(match.state, seat, match.rng):
            return seat, action
    raise ConformanceError(f"Asked in the order {order}, the game is stuck: nobody has any advice.")


def _save_and_load(match: Match) -> None:
    saved, match.state = match.state, reloaded(match.state, match.game.state_type)
    require(match.state == saved, "A save loses something.")
    match.ctx = Context(reloaded(match.ctx.stream, Stream))


def _random_override(match: Match, earlier: list[Action], rng: Random) -> tuple[Seat, Action] | None:
    """A tool, a refused tap or someone's old move, of those that a game master could let through."""
    game, state = match.game, match.state
    seat = GM if match.setup.human_gm and rng.random() < 0.5 else rng.choice(match.players)
    menu = game.menu(state, seat)
    forms = [offer for offer in menu.offers if offer.fields or isinstance(offer.action, Tool)]
    ideas = [
        *(reloaded(fill_at_random(offer, rng), game.action_type) for offer in _one_of_each(forms, rng)),
        *attempted(game, state, seat, menu, rng),
        *rng.sample(earlier, min(3, len(earlier))),
    ]
    rng.shuffle(ideas)
    for action in ideas:
        refusal = game.check(state, seat, action)
        if refusal is None or (refusal.waivable and match.setup.human_gm):
            game.preview(state, seat, action)
            return seat, action
    return None


def _one_of_each(offers: list[Offer], rng: Random) -> list[Offer]:
    """So that a tool with sixty targets is tried no more often than one with none."""
    return list({type(offer.action): offer for offer in rng.sample(offers, len(offers))}.values())

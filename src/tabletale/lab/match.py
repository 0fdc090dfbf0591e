"""One game played in memory, as fast as its rules allow: no copy, no recheck and no view."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, Literal, TypeAlias

import msgspec

from tabletale.engine.actions import Action
from tabletale.engine.bots import Bot, random_bot, smart_bot
from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import AnyGame, Outcome, Setup
from tabletale.engine.seats import GM, Seat, player_seats
from tabletale.packs.problems import quote, suggest

DECISION_LIMIT = 5000

Ending: TypeAlias = Literal["finished", "stuck", "capped"]


class SetupError(ValueError):
    """The game cannot be set up with these players or settings."""


class Match:
    """The same game, players, seed, settings and record always give the same match.

    `settings` fixes some; the game's `trial_settings` choose the rest.
    """

    def __init__(
        self,
        game: AnyGame,
        *,
        players: int | None = None,
        seed: int = 0,
        settings: Mapping[str, Any] | None = None,
        record: Any = None,
        human_gm: bool = False,
    ) -> None:
        self.game = game
        self.rng = Random(seed)
        self.ctx = Context(Stream(seed % 2**64))
        self.players = player_seats(_party_size(game, players))
        chosen = {**game.trial_settings(len(self.players), self.rng), **(settings or {})}
        self.setup = Setup(list(self.players), human_gm, _settings(game, chosen), record=record)
        if refusal := game.check_setup(self.setup):
            raise SetupError(refusal.reason)
        self.state = game.setup(self.setup, self.ctx)
        game.settle(self.state, self.ctx)
        self.decisions = 0
        self.result: Outcome | None = None
        """The outcome that `run` came to."""
        self._has_gm = game.box.gm_title is not None
        self._queue = list(self.players)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def decide(self, bot: Bot) -> tuple[Seat, Action] | None:
        """The next move, or None if nobody makes one. The game master goes first, and always plays well.
        Of the players who are asked, it is the one who has waited longest."""
        game, state, rng = self.game, self.state, self.rng
        if self._has_gm and game.is_asked(state, GM):
            action = game.advise(state, GM, rng)
            if action is not None:
                return GM, action
        for seat in self._queue:
            if bot is random_bot:
                # A seat that is asked nothing has no actions, so there is no need to look.
                action = game.random_action(state, seat, rng)
            else:
                action = bot(game, state, seat, rng) if game.is_asked(state, seat) else None
            if action is not None:
                self._queue.remove(seat)
                self._queue.append(seat)
                return seat, action
        return None

    def apply(self, seat: Seat, action: Action) -> None:
        self.decisions += 1
        self.game.apply(self.state, seat, action, self.ctx)
        self.game.settle(self.state, self.ctx)

    def join(self) -> Seat:
        """Seat a latecomer."""
        seat = player_seats(len(self.players) + 1)[-1]
        self.players.append(seat)
        self._queue.append(seat)
        self.game.join(self.state, seat, self.ctx)
        self.game.settle(self.state, self.ctx)
        return seat

    def run(self, bot: Bot, limit: int = DECISION_LIMIT, look: Callable[[Any], None] | None = None) -> Ending:
        """`look` is shown the first state, and the state after each decision."""
        usual, state = self.game, self.state
        self.game = game = usual.playing(state)
        try:
            while True:
                if look:
                    look(state)
                if (outcome := game.outcome(state)) is not None:
                    self.result = outcome
                    return "finished"
                if self.decisions >= limit:
                    return "capped"
                if (move := self.decide(bot)) is None:
                    return "stuck"
                self.apply(move[0], move[1])
        finally:
            self.game = usual


def play_game(
    game: AnyGame,
    *,
    players: int | None = None,
    seed: int = 0,
    bot: Bot = smart_bot,
    settings: Mapping[str, Any] | None = None,
    record: Any = None,
    limit: int = DECISION_LIMIT,
) -> Any:
    """The final state of the game that `tabletale sim --seed SEED --games 1` plays."""
    match = Match(game, players=players, seed=seed, settings=settings, record=record)
    match.run(bot, limit)
    return match.state


def _party_size(game: AnyGame, players: int | None) -> int:
    box = game.box
    if players is None:
        return box.usual_players
    if not box.fewest_players <= players <= box.most_players:
        raise SetupError(
            f"{box.name} is for {box.fewest_players} to {box.most_players} players, not {players}."
        )
    return players


def _settings(game: AnyGame, chosen: Mapping[str, Any]) -> Any:
    known = game.settings_type.__struct_encode_fields__
    for key in chosen:
        if key not in known:
            raise SetupError(f"{game.box.name} has no setting called {quote(key)}. {suggest(key, known)}")
    try:
        return msgspec.convert(chosen, game.settings_type)
    except msgspec.ValidationError as error:
        raise SetupError(f"That setting does not fit. {str(error).replace('$.', '')}.") from None

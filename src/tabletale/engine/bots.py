"""Players that are not people. They go through the same contract as everyone else."""

from random import Random
from typing import Any, Protocol

from tabletale.engine.actions import Action
from tabletale.engine.contract import AnyGame
from tabletale.engine.seats import Seat


class Bot(Protocol):
    def __call__(self, game: AnyGame, state: Any, seat: Seat, rng: Random) -> Action | None:
        """Answer the seat's question, or pass with None."""


def random_bot(game: AnyGame, state: Any, seat: Seat, rng: Random) -> Action | None:
    """Takes any legal action, all equally likely. It is good at finding dead ends."""
    action: Action | None = game.random_action(state, seat, rng)
    return action


def smart_bot(game: AnyGame, state: Any, seat: Seat, rng: Random) -> Action | None:
    """Takes the game's own advice."""
    return game.advise(state, seat, rng)


BOTS: dict[str, Bot] = {"random": random_bot, "smart": smart_bot}

"""Undo is no way to peek: a move that can be taken back plays out alike, whatever the secrets are."""

from random import Random

import pytest

from tabletale import packs
from tabletale.engine.bots import smart_bot
from tabletale.engine.chance import Context, Stream
from tabletale.engine.registry import games
from tabletale.lab.match import Match
from tabletale.table.save import decode, freeze

EACH_KIND = 3
"""How often a kind of move is tried, for each way that it ends."""


def peeks(game_type, adventure=None):
    """The moves that could be undone, and yet tell a player something."""
    game = game_type(packs.load(game_type, packs.find_adventure(game_type, adventure).files))
    match, rng, tried = Match(game, seed=1), Random(1), []
    while match.outcome is None:
        before, match.ctx = freeze(match.state), Context(match.ctx.stream)
        seat, action = match.decide(smart_bot)
        match.apply(seat, action)
        kind = type(action), {event.style for event in match.ctx.events}
        if is_final(match.ctx) or tried.count(kind) == EACH_KIND:
            continue
        tried.append(kind)
        # The automatic game master's moves are undone with the player's that led to them.
        watcher = seat if seat in match.players else rng.choice(match.players)
        state, ctx = decode(before, game.state_type), Context(Stream(rng.getrandbits(64)))
        other = game.vary_secrets(state, watcher, rng)
        # The game master may have named a card that is now another.
        if seat != watcher and other.check(state, seat, action):
            continue
        other.apply(state, seat, action, ctx)
        other.settle(state, ctx)
        # Another secret may be one that this move gives away, such as a goal that it meets.
        if is_final(ctx):
            continue
        if shown(other, state, ctx, watcher) != shown(game, match.state, match.ctx, watcher):
            yield action


def is_final(ctx):
    return ctx.rolls or ctx.revealed


def shown(game, state, ctx, seat):
    return [event for event in ctx.events if event.reaches(seat)], game.view(state, seat)


@pytest.mark.parametrize("game", games())
def test_a_move_that_tells_a_secret_cannot_be_undone(game):
    assert list(peeks(games()[game])) == []


def test_one_that_could_be_is_caught(monkeypatch):
    monkeypatch.setattr(Context, "reveal", lambda _: None)
    assert next(peeks(games()["robit-riddle"]), None)

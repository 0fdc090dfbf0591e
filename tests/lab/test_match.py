"""A game that is run to its end keeps one scene throughout, which must make no difference."""

import pytest

from tabletale import packs
from tabletale.engine.bots import random_bot
from tabletale.engine.registry import games
from tabletale.lab.match import Match


@pytest.mark.parametrize("game_id", games())
def test_running_a_game_comes_to_the_same_as_playing_it_move_by_move(game_id):
    game_type = games()[game_id]
    for seed, adventure in enumerate(packs.adventures(game_type)):
        game = game_type(packs.load(game_type, adventure.files))
        run, stepped = Match(game, seed=seed), Match(game, seed=seed)
        run.run(random_bot, limit=1000)
        while stepped.decisions < run.decisions:
            stepped.apply(*stepped.decide(random_bot))
        assert (run.state, run.ctx.events) == (stepped.state, stepped.ctx.events)
        assert run.game is game

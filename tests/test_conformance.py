import pytest

from tabletale.engine.registry import games
from tabletale.lab import conformance
from tabletale.packs.check import check_game

TRIALS = [trial for game_type in games().values() for trial in conformance.trials(game_type)]


@pytest.mark.parametrize("trial", TRIALS, ids=str)
def test_every_game_keeps_the_contract(trial):
    trial.run()


@pytest.mark.parametrize("game_id", games())
def test_shipped_packs_have_no_problems(game_id):
    report = check_game(games()[game_id])
    assert (report.errors, report.warnings) == (set(), set())
    assert any(trial.game_type is games()[game_id] for trial in TRIALS)

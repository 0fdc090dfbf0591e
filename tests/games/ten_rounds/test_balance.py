"""Seeded and small. benchmarks/ten_rounds_balance.py prints the full tables."""

from functools import cache
from typing import get_args

import pytest

from benchmarks import ten_rounds_balance as balance
from tabletale.games.ten_rounds.content import Placing
from tabletale.lab import play_game

GAMES = 120


@cache
def smart():
    return balance.measure(GAMES)


def test_the_smart_bot_gets_home_with_loot_most_of_the_time():
    assert 0.7 <= smart().wins <= 0.9


@pytest.mark.parametrize("strategy", balance.NAIVE)
def test_a_naive_strategy_scores_less(strategy):
    assert balance.measure(GAMES, balance.NAIVE[strategy]).score < 0.9 * smart().score


@pytest.mark.rule("TR-9")
def test_hanging_about_at_home_farms_nothing():
    idle = balance.measure(30, balance.NAIVE["staying beside home"])
    assert idle.xp == 0
    assert idle.score < smart().score / 5


def test_the_later_maps_are_deadlier_but_a_new_party_usually_gets_home():
    for name in ("kings-ruin", "cinder-isle"):
        later = balance.measure(GAMES, adventure=name)
        assert later.deaths > smart().deaths
        assert 0.7 <= later.wins <= 0.9


def test_no_placing_of_the_attributes_is_always_best():
    game = balance.game_on(balance.FIRST_MAP)

    def score(placing, seed):
        bot = balance.smart_but(balance.placed(placing))
        return game.outcome(play_game(game, seed=seed, bot=bot)).score

    trips = [{placing: score(placing, seed) for placing in get_args(Placing)} for seed in range(12)]
    for placing in get_args(Placing):
        assert sum(trip[placing] < max(trip.values()) for trip in trips) >= 3, placing

"""Seeded and small. benchmarks/ten_rounds_balance.py prints the full tables."""

from functools import cache

import pytest

from benchmarks import ten_rounds_balance as balance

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

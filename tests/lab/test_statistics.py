from random import Random

import pytest

from tabletale.lab.estimates import Mean, paired_shares, share
from tabletale.lab.influence import InfluenceCounter

CARDS = {"cards": {str(number): f"Card {number}" for number in range(30)}}


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


def mean_of(values, counts=False):
    mean = Mean(counts=counts)
    for value in values:
        mean.add(value)
    return mean.estimate()


def test_a_share_has_wilsons_interval():
    estimate = share(81, 263)
    assert (estimate.low, estimate.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_mean_has_students_interval_and_one_value_has_none():
    estimate = mean_of([2, 4, 4, 4, 5, 5, 7, 9])
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((5, 3.213, 6.787), abs=0.005)
    assert mean_of([3]) is None


def test_only_the_interval_of_counts_stops_at_nought():
    assert mean_of([0, 0, 3], counts=True).low == 0
    assert max(mean_of([0, 0, 3]).low, mean_of([-1, 0, 3], counts=True).low) < 0


def test_a_paired_interval_holds_the_truth_nineteen_times_in_twenty():
    rng = Random(1)
    runs = (rng.choices("+-=", [0.12, 0.04, 0.84], k=100) for _ in range(2000))
    held = sum(covers(paired_shares(run.count("+"), run.count("-"), 100), 0.08) for run in runs)
    assert 0.93 < held / 2000 < 0.97


def survival(seed, deadly=None, games=1500):
    """Each card may end the game, so winners see far more of them, though all are alike."""
    rng, influences = Random(seed), InfluenceCounter()
    for _ in range(games):
        drawn, won = [], True
        for card in rng.sample(list(CARDS["cards"]), 12):
            drawn.append([card])
            if rng.random() < (0.5 if card == deadly else 0.08):
                won = False
                break
        influences.add(0, {"cards": drawn}, won)
    return influences.influences(CARDS)


def test_long_games_do_not_make_every_card_look_good():
    things = [thing for seed in range(4) for thing in survival(seed)]
    assert all(thing.won_if_seen.value > thing.won_if_not.value + 0.05 for thing in things)
    assert sum(covers(thing.difference, 0) for thing in things) >= 0.9 * len(things)
    assert not any(thing.stands_out for thing in things)


def test_a_deadly_card_stands_out_though_its_games_win_about_as_often_as_the_rest():
    (deadly,) = (thing for thing in survival(1, deadly="7") if thing.stands_out)
    assert deadly.name == "Card 7"
    assert deadly.difference.high < -0.1
    assert abs(deadly.won_if_seen.value - deadly.won_if_not.value) < 0.1


def test_what_only_big_parties_meet_is_not_credited_with_their_wins():
    rng, influences = Random(1), InfluenceCounter()
    for _ in range(500):
        influences.add(0, {"cards": [[rng.choice("01")]]}, rng.random() < 0.2)
        influences.add(1, {"cards": [[rng.choice("23")]]}, rng.random() < 0.9)
    third, unseen = influences.influences(CARDS)[3:5]
    assert third.won_if_seen.low > third.won_if_not.high
    assert covers(third.difference, 0)
    assert (unseen.seen, unseen.won_if_seen, unseen.difference) == (0, None, None)

import multiprocessing
import os
from itertools import count, islice

import msgspec
import pytest

from tabletale import packs
from tabletale.engine.bots import random_bot, smart_bot
from tabletale.engine.seats import GM
from tabletale.lab import Match, SetupError, play_game
from tabletale.lab.simulation import Plan, simulate
from tabletale.lab.workers import WorkerLostError, ordered_map
from tests.lab.toy import Dash, Record, SnailRace, Track, Whistle

RACE = SnailRace(Track(length=12))


class Unlucky(SnailRace):
    """It crashes for one lucky number, and sticks for another."""

    def question(self, state, seat):
        return None if state.lucky["p1"] == 2 else super().question(state, seat)

    def settle(self, state, ctx):
        if state.lucky["p1"] == 1 and state.turn == "p2":
            raise RuntimeError("A snail fell off")
        super().settle(state, ctx)


class FreeForAll(SnailRace):
    def question(self, state, seat):
        return "move" if seat != GM or state.turn == GM else None

    def actions(self, state, seat):
        return [Whistle()] if seat == GM else [Dash()]


def plan(game_type=SnailRace, **choices):
    return Plan(game_type, packs.find_adventure(game_type, None).files, random_bot, **choices)


def play(game_type=SnailRace, games=35, seed=1, workers=0, **choices):
    run = simulate([plan(game_type, **choices)], games, seed, workers)
    return [msgspec.structs.replace(played, cpu_seconds=0) for played in run]


def seats_that_act(match, bot, count):
    seats = []
    for _ in range(count):
        seat, action = match.decide(bot)
        match.apply(seat, action)
        seats.append(seat)
    return seats


def test_the_games_and_their_order_are_the_same_for_any_number_of_workers():
    assert play(Unlucky) == play(Unlucky, workers=1) == play(Unlucky, workers=3)


def test_neighbouring_seeds_share_no_games():
    assert len({played.seed for seed in (1, 2) for played in play(seed=seed)}) == 70


def test_versions_share_their_seeds_and_other_parties_have_their_own():
    plans = [plan(), plan(change=("length", 9)), plan(players=3)]
    games = list(simulate(plans, 10, seed=5))
    usual, changed, three = ([played.seed for played in games[place::3]] for place in range(3))
    assert usual == changed
    assert set(usual) & set(three) == {5}


def test_any_games_seed_replays_it():
    games = play(Unlucky)
    assert {played.ending for played in games} == {"finished", "stuck", "crashed"}
    for played in games:
        assert play(Unlucky, games=1, seed=played.seed) == [played]


def test_a_crashed_games_log_ends_with_the_action_that_crashed():
    crashed = next(played for played in play(Unlucky, log=True) if played.ending == "crashed")
    assert "A snail fell off" in crashed.detail
    assert [line.split()[:2] for line in crashed.log[:2]] == [["1", "gm"], ["gm:", "Whistle"]]
    assert crashed.log[-2].split()[:2] == [str(crashed.decisions), "p1"]


def test_the_limit_cuts_games_off_and_counts_the_game_masters_decisions():
    assert [(played.ending, played.decisions) for played in play(games=4, limit=3)] == [("capped", 3)] * 4


def test_a_campaign_brings_the_record_of_the_earlier_adventures():
    class Veterans(SnailRace):
        def outcome(self, state):
            return (ending := super().outcome(state)) and msgspec.structs.replace(ending, score=state.races)

    assert {played.score for played in play(Veterans, games=3, earlier=(plan().files,) * 2)} == {2}


def test_workers_take_tasks_only_as_results_are_wanted_and_end_with_the_run():
    tasks = count(1)
    results = ordered_map(abs, tasks, 2, lambda: False)
    assert list(islice(results, 5)) == [1, 2, 3, 4, 5]
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert next(tasks) < 100
    assert multiprocessing.active_children() == []


def spin(_):
    while True:
        pass


def test_a_worker_in_an_endless_loop_can_be_stopped():
    glances = count()
    assert list(ordered_map(spin, [1], 1, lambda: next(glances) > 0)) == []
    assert multiprocessing.active_children() == []


def test_workers_give_way_to_other_work():
    assert list(ordered_map(os.nice, [0], 1, lambda: False)) == [min(os.nice(0) + 10, 19)]


def test_a_worker_that_dies_is_reported():
    with pytest.raises(WorkerLostError):
        list(ordered_map(os._exit, [1], 1, lambda: False))


def test_a_game_that_ends_on_its_last_allowed_decision_is_finished():
    match = Match(RACE, seed=3)
    match.run(smart_bot)
    assert Match(RACE, seed=3).run(smart_bot, limit=match.decisions) == "finished"


def test_a_fixed_setting_outranks_the_trial_settings():
    assert {Match(RACE, seed=seed).state.places["p1"] for seed in range(10)} == {0, 1}
    assert all(played.won for played in play(settings={"head_start": 11}))


def test_the_game_master_goes_first_and_players_take_fair_turns():
    match = Match(FreeForAll(Track(length=99)), players=3)
    assert seats_that_act(match, random_bot, 9) == ["gm", "p1", "p2", "p3", "gm", "p1", "p2", "p3", "gm"]


def test_a_bot_may_pass_while_others_play_on():
    def shy(game, state, seat, rng):
        return None if seat == "p1" else Dash()

    match = Match(FreeForAll(Track(length=99)), players=3)
    assert seats_that_act(match, shy, 4) == ["gm", "p2", "p3", "p2"]
    assert Match(RACE).run(shy) == "stuck"


def test_play_game_takes_a_campaign_record_and_gives_the_final_state():
    state = play_game(RACE, seed=5, record=Record(races=2))
    assert RACE.outcome(state) is not None
    assert RACE.carry(None, state) == Record(races=3)


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"players": 4}, "for 1 to 3 players, not 4"),
        ({"players": 0}, "for 1 to 3 players, not 0"),
        ({"settings": {"headstart": 1}}, "Did you mean “head_start”"),
        ({"settings": {"head_start": "big"}}, "does not fit.*head_start"),
        ({"settings": {"head_start": -1}}, "cannot be a step back"),
    ],
)
def test_a_wrong_setup_is_refused(choices, message):
    with pytest.raises(SetupError, match=message):
        play(workers=2, **choices)

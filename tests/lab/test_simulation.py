import msgspec
import pytest

from tabletale import packs
from tabletale.engine.bots import random_bot, smart_bot
from tabletale.engine.seats import GM
from tabletale.lab import Match, SetupError, play_game
from tabletale.lab.simulation import Plan, simulate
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


def totals(game_type=SnailRace, games=35, seed=1, workers=1, bot=random_bot, **plan):
    files = packs.find_adventure(game_type, None).files
    *_, tally = simulate(Plan(game_type, files, bot, **plan), games, seed, workers)
    return msgspec.structs.replace(tally, cpu_seconds=0)


def seats_that_act(match, bot, count):
    seats = []
    for _ in range(count):
        seat, action = match.decide(bot)
        match.apply(seat, action)
        seats.append(seat)
    return seats


def test_totals_are_the_same_for_any_number_of_workers():
    assert totals(Unlucky, workers=1) == totals(Unlucky, workers=3)


def test_neighbouring_seeds_share_no_games():
    first, second = ({fault.seed for fault in totals(Unlucky, seed=seed).faults} for seed in (1, 2))
    assert len(first | second) == 10


def test_every_game_is_counted_once():
    tally = totals(Unlucky)
    assert min(tally.finished, tally.stuck, tally.crashed) > 0
    assert tally.finished + tally.stuck + tally.crashed == tally.games == 35


def test_a_faults_seed_replays_it():
    faults = totals(Unlucky).faults
    assert {fault.kind for fault in faults} == {"stuck", "crashed"}
    for fault in faults:
        assert totals(Unlucky, games=1, seed=fault.seed).faults == [fault]


def test_the_limit_cuts_games_off_and_counts_the_game_masters_decisions():
    tally = totals(games=4, limit=3)
    assert (tally.capped, tally.finished, tally.decisions) == (4, 0, 12)


def test_a_game_that_ends_on_its_last_allowed_decision_is_finished():
    match = Match(RACE, seed=3)
    match.run(smart_bot)
    assert Match(RACE, seed=3).run(smart_bot, limit=match.decisions) == "finished"


def test_a_fixed_setting_outranks_the_trial_settings():
    assert {Match(RACE, seed=seed).state.places["p1"] for seed in range(10)} == {0, 1}
    assert totals(settings={"head_start": 11}).wins == 35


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
        totals(workers=2, **choices)

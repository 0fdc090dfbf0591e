from typing import get_args

import pytest

from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.content import Placing
from tabletale.games.ten_rounds.downtime import Remake
from tabletale.games.ten_rounds.rolling import Pick, Roll
from tabletale.games.ten_rounds.state import Settings
from tabletale.games.ten_rounds.travel import Camp, Finish, Move
from tests.games.ten_rounds.rig import HEDDA, OSRIC, WREN, Rig, choice, creature, encounter, place


@pytest.mark.rule("TR-1")
@pytest.mark.parametrize(
    ("players", "party", "seats"),
    [(1, 0, "111"), (2, 0, "121"), (4, 0, "1234"), (1, 1, "1"), (2, 6, "121212")],
)
def test_the_party_is_shared_among_the_players(players, party, seats):
    assert Rig(players=players, party=party).each("seat") == [f"p{seat}" for seat in seats]


@pytest.mark.rule("TR-1")
def test_every_player_needs_a_character():
    refusal = Rig().game.check_setup(Setup(["p1", "p2", "p3"], False, Settings(party=2)))
    assert refusal.reason == "3 players need a party of at least 3."


@pytest.mark.rule("TR-1")
def test_only_its_player_rolls_for_a_character_but_anyone_can_hand_over_the_dice():
    rig = Rig(players=3).do(Camp("A1"))
    assert "another player’s" in rig.refusal(Roll(OSRIC, push=True), "p1")
    rig.do(Pick(OSRIC))
    assert [rig.game.waits_for(rig.state, seat) for seat in ("p1", "p2", "p3")] == [False, True, False]
    assert rig.roll().rolls[0].seat == "p2"


@pytest.mark.rule("TR-1")
def test_players_take_turns_to_lead_a_round():
    rig = Rig(players=2).do(Camp("A1"))
    assert rig.view().acting == "p1"
    assert rig.walk_to("B1").view().acting == "p2"


@pytest.mark.rule("TR-1")
def test_latecomers_take_spare_characters_and_then_bring_their_own():
    rig = Rig().do(Camp("A1"))
    for seat in ("p2", "p3", "p4"):
        rig.game.join(rig.state, seat, Context(rig.stream))
    assert rig.each("seat") == ["p1", "p3", "p2", "p4"]


@pytest.mark.rule("TR-2")
@pytest.mark.parametrize("placing", get_args(Placing))
def test_a_recruit_can_be_given_any_placing(placing):
    wren = Rig().do(Remake(" Zoë ", "🧔", WREN, "magpie", placing))[WREN]
    assert [wren.attributes[name] for name in placing.split()] == [1, 0, -1]
    assert (wren.name, wren.playbook_name) == ("Zoë", "Magpie")


@pytest.mark.rule("TR-2")
def test_the_placing_is_for_good():
    change = Remake("Wren", "🧔", WREN, "scout", "VIT DEF ATK")
    rig = Rig().do(Camp("A1"))
    assert "put to the test" in rig.roll(hero=WREN).refusal(change)
    assert "put to the test" in Rig(record=rig.roll_tables().do(Finish()).record).refusal(change)


@pytest.mark.parametrize(
    ("name", "art", "playbook", "words"),
    [
        ("osric", "🧔", "scout", "has that name already"),
        (" ", "🧔", "scout", "needs a name"),
        ("Zed", "🚽", "scout", "one of the pictures"),
        ("Zed", "🧔", "wizard", "one of the playbooks"),
    ],
)
def test_a_bad_recruit_is_refused(name, art, playbook, words):
    assert words in Rig().refusal(Remake(name, art, WREN, playbook, "ATK DEF VIT"))


@pytest.mark.rule("TR-2")
def test_atk_adds_to_attacks_and_def_to_defenses():
    rig = Rig.fighting().trade_blows(WREN, attack=6).trade_blows(OSRIC, attack=7, defense=6)
    assert rig.state.fight.foe.health == 19
    assert (rig[OSRIC].harm, rig[OSRIC].stress) == (0, 1)


@pytest.mark.rule("TR-3")
def test_both_tracks_are_ten_plus_vit_long_and_fill_separately():
    rig = Rig.fighting().trade_blows(WREN, defense=2).trade_blows(HEDDA, defense=9)
    tracks = [[(track.value, track.of) for track in sheet.tracks] for sheet in rig.view().party[:3]]
    assert tracks == [[(3, 9), (0, 9)], [(0, 10), (0, 10)], [(0, 11), (1, 11)]]


@pytest.mark.rule("TR-4")
@pytest.mark.parametrize(("harm", "dead"), [(10, False), (11, True)])
def test_harm_at_the_limit_kills(harm, dead):
    assert Rig.fighting(creature(harm=harm)).trade_blows(HEDDA, defense=2)[HEDDA].dead == dead


@pytest.mark.rule("TR-4")
def test_the_dead_leave_the_roster_and_a_recruit_takes_their_place():
    rig = Rig.fighting(creature(harm=20, flees=True)).trade_blows(WREN, defense=2)
    assert "living member" in rig.do(Move("B1")).refusal(Roll(WREN))
    record = rig.walk_to("A1").do(Finish()).record
    assert [one.name for one in record.fallen] == ["Wren"]
    assert Rig(record=record).each("name") == ["Osric", "Hedda", "Jago"]


@pytest.mark.rule("TR-4")
def test_with_nobody_left_the_game_is_lost():
    rig = Rig([place(harm=20)]).walk_to("C1").carrying("crown").roll()
    assert (rig.outcome.won, rig.outcome.score, rig.outcome.title) == (False, 0, "Nobody came back")
    assert rig.record.roster == []


@pytest.mark.rule("TR-5")
@pytest.mark.parametrize(
    ("hero", "stress", "after"), [(WREN, 6, (0, 8)), (WREN, 7, (1, 8)), (OSRIC, 9, (2, 9))]
)
def test_stress_at_the_limit_turns_into_harm_a_point_at_a_time(hero, stress, after):
    rig = Rig().do(Camp("A1"))
    rig[hero].stress = stress
    rig.roll(hero=hero, push=True)
    assert (rig[hero].harm, rig[hero].stress) == after


@pytest.mark.rule("TR-6")
def test_a_push_adds_one_to_every_kind_of_roll_for_two_stress():
    hazard = {"bad": {}, "mixed": {"fight": ["rat"]}, "good": {}}
    rig = Rig(encounters=[encounter(choice(hazard=hazard), choice("No"))], creatures={"rat": creature()})
    rig.walk_to("C1")
    totals = []
    for step in ("location", "encounter", "hazard", "attack", "defense"):
        if step == "hazard":
            rig.do(Choose(0))
        assert rig.state.step == step
        rig[OSRIC].stress = 0
        rig.roll(8, OSRIC, push=True)
        assert rig[OSRIC].stress == 2
        totals += [event.roll.terms[-1].value for event in rig.events if event.roll]
    assert totals == ["9", "9", "9", "8", "10"]


@pytest.mark.rule("TR-6")
def test_both_kinds_of_push_can_be_bought_in_one_round():
    rig = Rig.fighting().trade_blows(HEDDA).roll(6, HEDDA, push=True)
    assert (rig[HEDDA].stress, rig.state.fight.foe.health) == (4, 19)


@pytest.mark.rule("TR-6")
def test_a_fatal_push_says_so_first_and_kills_before_its_benefit():
    rig = Rig.fighting()
    rig[WREN].harm = rig[WREN].stress = 8
    push = Roll(WREN, push=True)
    assert rig.do(Roll(OSRIC), 2).roll(12).preview(push).title == "This push would kill Wren"
    rig.do(push, 12)
    assert (rig[WREN].dead, rig.rolls, rig.state.fight.foe.health) == (True, [], 20)


@pytest.mark.rule("TR-6")
def test_rolling_and_pushing_are_one_tap_each_unless_the_push_would_kill():
    def buttons():
        return [
            (offer.action.push, offer.main)
            for offer in rig.offers()
            if not (offer.verb or offer.on or offer.drawer)
        ]

    rig = Rig(party=1).do(Camp("A1"))
    assert buttons() == [(False, True), (True, False)]
    rig[WREN].harm = rig[WREN].stress = 8
    assert buttons() == [(False, True)]


@pytest.mark.rule("TR-4")
def test_the_gold_button_spares_whoever_a_roll_could_kill_and_says_so_if_it_cannot():
    hazard = {"bad": {"harm": 3}, "mixed": {}, "good": {}}
    rig = Rig(encounters=[encounter(choice(hazard=hazard))]).walk_to("C1").roll()
    rig[HEDDA].harm = 8
    assert rig.roll().state.spotlight == OSRIC
    assert rig.preview(Roll(HEDDA)).title.endswith("and could die")
    fight = Rig.fighting(creature(harm=9)).roll(2, WREN)
    assert fight.view().prompt.text.startswith("Bad luck here could kill Wren!")

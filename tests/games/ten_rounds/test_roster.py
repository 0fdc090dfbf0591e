import pytest
from msgspec.structs import replace

from tabletale.games.ten_rounds.downtime import Learn, Ready, Remake, Swap
from tabletale.games.ten_rounds.travel import Camp, Finish
from tests.games.ten_rounds.rig import OSRIC, WREN, Rig


def trip_home(record=None, *loot, xp=0, rewound=False):
    rig = Rig(record=record)
    if record:
        rig.do(Ready())
    rig.do(Camp("A1")).roll_tables().carrying(*loot)
    if rewound:
        rig.game.rewound(rig.state)
    for hero in rig.state.party:
        hero.xp, hero.harm, hero.stress, hero.spent = xp, 4, 5, ["shortcut"]
    return rig.do(Finish()).record


@pytest.mark.rule("TR-19")
def test_downtime_heals_everything_and_passes_by_itself_for_a_fresh_roster():
    assert Rig().state.step == "camp"
    rig = Rig(record=trip_home(None, "urn"))
    assert (rig.state.step, rig.state.haul) == ("downtime", [])
    assert (rig.each("harm"), rig.each("stress"), rig.each("spent")) == ([0] * 3, [0] * 3, [[]] * 3)


@pytest.mark.rule("TR-19")
def test_xp_buys_an_advance_that_lasts():
    rig = Rig(record=trip_home(xp=3)).do(Learn(WREN, "lookout"))
    assert rig[WREN].xp == 1
    record = rig.do(Ready()).do(Camp("A1")).roll_tables().do(Finish()).record
    assert list(Rig(record=record)[WREN].advances) == ["lookout"]


@pytest.mark.rule("TR-19")
@pytest.mark.parametrize(
    ("advance", "reason"),
    [
        ("first-arrow", "First Arrow costs 4 xp, and Wren has 1."),
        ("shortcut", "Wren needs Old Footprints before Shortcut."),
        ("lookout", "Wren has Lookout already."),
        ("poultice", "That is not in the Scout’s playbook."),
    ],
)
def test_an_advance_that_cannot_be_had_gets_a_sentence(advance, reason):
    rig = Rig(record=trip_home(xp=3)).do(Learn(WREN, "lookout"))
    assert rig.refusal(Learn(WREN, advance)).startswith(reason)


@pytest.mark.rule("TR-19")
def test_downtime_waits_for_every_player_and_each_spends_only_their_own_xp():
    rig = Rig(record=trip_home(xp=3), players=2)
    assert "not one of your characters" in rig.refusal(Learn(OSRIC, "shove"), "p1")
    rig.do(Ready())
    assert "downtime is over" in rig.refusal(Learn(WREN, "lookout"))
    assert rig.do(Learn(OSRIC, "shove"), seat="p2").do(Ready(), seat="p2").state.step == "camp"


@pytest.mark.rule("TR-19")
def test_a_veteran_can_stay_at_home_for_a_recruit_and_come_back():
    rig = Rig(record=trip_home(xp=3)).do(Swap(WREN, ""))
    assert rig.each("name") == ["Jago", "Osric", "Hedda"]
    rig.do(Swap(OSRIC, WREN))
    record = rig.do(Ready()).do(Camp("A1")).roll_tables().do(Finish()).record
    assert [(hero.name, hero.trips) for hero in record.roster] == [
        ("Jago", 1),
        ("Wren", 2),
        ("Hedda", 2),
        ("Osric", 1),
    ]


def test_a_character_keeps_their_advances_on_a_map_without_their_playbook():
    record = trip_home(xp=3)
    record.roster[0] = replace(record.roster[0], playbook="pirate")
    assert Rig(record=record).view().stage[0].cards == []


def test_when_the_recruits_run_out_their_names_come_round_with_a_number():
    assert Rig(record=replace(trip_home(), hired=12), party=4).each("name")[-1] == "Wren 2"


@pytest.mark.rule("TR-12")
def test_the_best_score_is_kept_and_a_rewound_trip_sets_none():
    record = trip_home(trip_home(trip_home(None, "urn"), "spoon"), "crown", rewound=True)
    assert record.best == {"The Lane": 7}
    rows = Rig(record=record).view().leaflets[1].widgets[0].blocks
    assert [(row.title, row.tag.text) for row in rows if hasattr(row, "tag")] == [
        ("The Lane", "7"),
        ("3. The Lane (rewound)", "Scored 22"),
        ("2. The Lane", "Scored 2"),
        ("1. The Lane", "Scored 7"),
    ]


def test_the_journal_tells_the_trip():
    rig = Rig().walk_to("B1").walk_to("A1").carrying("urn").do(Finish())
    assert rig.record.journal[0].text == (
        "Wren, Osric and Hedda set out from West End. They explored Field. They brought home the Painted Urn."
    )


def test_playing_leaves_the_record_that_it_began_with_alone():
    record = trip_home(xp=3)
    Rig(record=record).do(Learn(WREN, "lookout"))
    assert (record.roster[0].xp, record.roster[0].advances) == (3, {})


@pytest.mark.rule("TR-12")
def test_to_equal_the_best_score_is_not_to_beat_it():
    rig = Rig(record=trip_home(None, "urn")).do(Ready()).do(Camp("A1")).roll_tables()
    assert rig.carrying("urn").do(Finish()).outcome.text == "The best from this map is 7."


def zoe(hero=OSRIC, playbook="magpie", placing="VIT DEF ATK"):
    return Remake("Zoe", "🧔", hero, playbook, placing)


def test_setting_out_does_not_throw_out_a_character_that_another_player_is_making():
    rig = Rig(players=2).do(Camp("A1")).roll()
    rig.do(zoe(), seat="p2")
    assert (rig[OSRIC].name, rig[OSRIC].playbook, rig[OSRIC].attributes["VIT"]) == ("Zoe", "magpie", 1)


def test_after_a_characters_first_roll_only_their_name_and_picture_change():
    rig = Rig().do(Camp("A1")).roll(hero=WREN)
    assert "only their name and picture" in rig.refusal(zoe(WREN))
    assert rig.do(zoe(WREN, rig[WREN].playbook, rig[WREN].placing))[WREN].name == "Zoe"


def test_a_recruit_who_is_left_at_home_before_any_trip_is_kept():
    rig = Rig().do(zoe())
    rig.force("p1", Swap(OSRIC, ""))
    assert [hero.name for hero in rig.state.record.roster] == ["Zoe"]
    assert rig.do(Swap(WREN, OSRIC))[OSRIC].name == "Zoe"


def test_a_made_character_outlasts_a_restart_and_a_rewind_even_if_hired_later():
    rig = Rig(players=2)
    rig.force("p2", Swap(OSRIC, "")).do(zoe("hero4"), seat="p2")
    made = rig.game.identities(rig.state)
    again = Rig(players=2, made=made)
    assert [(hero.name, hero.playbook) for hero in again.scene.run_by("p2")] == [("Zoe", "magpie")]
    wound_back = Rig(players=2)
    wound_back.game.restore_identities(wound_back.state, made)
    assert [hero.name for hero in wound_back.state.record.roster] == ["Zoe"]


def test_a_made_character_who_died_stays_dead():
    rig = Rig().do(zoe()).do(Camp("A1"))
    made = rig.game.identities(rig.state)
    rig[OSRIC].dead, rig.state.ending = True, "home"
    assert "Zoe" not in Rig(record=rig.record, made=made).each("name")


def test_ending_the_trip_for_other_players_asks_first():
    def warnings(players):
        rig = Rig(players=players, escape="jump").do(Camp("A1"))
        return [offer.warning for offer in rig.offers() if offer.action == Finish()]

    assert (warnings(1), warnings(2)) == ([""], ["This ends the expedition for every player."])


def test_a_mistaken_latecomer_hands_their_character_back():
    rig = Rig().do(Camp("A1"))
    rig.game.join(rig.state, "p2", rig.context())
    rig.game.leave(rig.state, "p2", rig.context())
    assert (rig.state.players, set(rig.each("seat"))) == (["p1"], {"p1"})

import pytest

from tabletale.table import seating
from tabletale.table.errors import IllegalError, StaleError
from tabletale.table.wire import DiceAsk


@pytest.fixture
def table(home):
    table = home.in_play()
    table.do("p1", "table.real_dice", seat="p1", on=True)
    return table


def test_everyone_is_told_who_rolls_what_and_why(table):
    table.do("p1", "reach")
    assert table.see("screen").table.dice == DiceAsk("p1", "Pip", [20], "to reach the jar")
    assert [chair.awaited for chair in table.see("screen").table.chairs] == [True, False]


def test_each_event_is_shown_once_across_two_rolls_and_a_restart(table, home):
    table.do("p1", "reach")
    assert table.log() == ["Pip reaches up."]
    table.do("p1", "table.faces", faces=[17])
    home.restart()
    assert (table.log(), table.count()) == (["Pip reaches up.", "Reached 17."], 0)
    table.do("p1", "table.faces", faces=[2, 5])
    assert (table.log(), table.count()) == (["Pip reaches up.", "Reached 17.", "Grabbed 7."], 7)
    assert table.see("p1").table.dice is None


def test_a_roll_in_settle_is_asked_for(table):
    table.do("p1", "nap")
    table.do("p1", "table.faces", faces=[3])
    assert table.log() == ["Pip naps.", "Woke with 3."]


def test_a_roll_in_a_bots_move_is_asked_for_and_cannot_be_cancelled(table):
    table.do("p1", "end_turn")
    table.do("p2", "end_turn")
    assert table.see("p2").table.dice.why == "to dodge the cat"
    assert (table.offered("p1"), table.offered("p2")) == (["table.faces", "table.roll_for_me"], [])
    table.do("p1", "table.faces", faces=[6])
    assert table.log() == ["The cat pounces.", "Pip dodges with 6."]
    assert "reach" in table.offered("p1")


def test_only_the_dice_can_be_answered_meanwhile(table):
    asked = table.do("p1", "reach")
    assert table.offered("p1") == ["table.faces", "table.roll_for_me", "table.cancel_roll"]
    assert (table.see("p1").verbs, table.see("p1").attempts) == ([], [])
    for action in ({"type": "end_turn"}, {"type": "dress", "name": "Zed"}, {"type": "table.undo"}):
        with pytest.raises(IllegalError, match="Wait for the dice: Pip has a roll to make"):
            table.send("p1", action)
    with pytest.raises(IllegalError, match="rolling"):
        seating.add_latecomer(table.table)
    table.do("p2", "table.rewind", to=asked, host=True)
    assert table.see("p1").table.dice is None


def test_the_host_may_answer_for_anyone_but_another_player_may_not(table):
    table.do("p1", "reach")
    with pytest.raises(IllegalError, match="for Pip to roll"):
        table.do("p2", "table.faces", faces=[1])
    table.do("p2", "table.faces", faces=[1], host=True)
    assert table.log()[-1] == "Reached 1."


def test_two_people_answering_one_roll_do_not_answer_the_next(table):
    asked = table.do("p1", "reach")
    table.do("p1", "table.faces", faces=[20], prompt=asked)
    with pytest.raises(StaleError):
        table.do("p2", "table.roll_for_me", prompt=asked, host=True)


@pytest.mark.parametrize("faces", [[], [0], [21], [3, 3]])
def test_faces_must_fit_the_dice(table, faces):
    table.do("p1", "reach")
    with pytest.raises(IllegalError, match=r"one number|1 to 20"):
        table.do("p1", "table.faces", faces=faces)


def test_the_hints_roll_for_you_with_the_luck_that_the_table_had(table, home):
    plain = home.in_play()
    plain.do("p1", "reach")
    table.do("p1", "reach")
    assert table.hint("p2") is None
    while table.see("p1").table.dice:
        table.send("p1", table.hint("p1"))
    assert table.log() == plain.log()


def test_a_roll_can_be_cancelled_only_before_any_face(table):
    table.do("p1", "reach")
    table.do("p1", "table.cancel_roll")
    assert (table.log(), table.see("p1").table.dice) == (["Pip took back a move."], None)

    table.do("p1", "reach")
    table.do("p1", "table.faces", faces=[20])
    with pytest.raises(IllegalError, match="too late"):
        table.do("p1", "table.cancel_roll")


def test_real_dice_for_one_move_only(home):
    table = home.in_play()
    table.do("p1", "table.play", action={"type": "reach"}, real_dice=True)
    table.do("p1", "table.faces", faces=[1])
    table.do("p1", "reach")
    assert table.see("p1").table.dice is None


def test_the_faces_offer_has_a_number_field_for_each_die(table):
    table.do("p1", "reach")
    table.do("p1", "table.faces", faces=[20])
    fields = table.see("p1").offers[0]["fields"]
    assert [(each["key"], each["least"], each["most"], each["default"]) for each in fields] == [
        ("faces.0", 1, 6, 1),
        ("faces.1", 1, 6, 1),
    ]

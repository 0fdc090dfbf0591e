"""What takes a whole table: going on in a campaign, latecomers, and forms that are open meanwhile."""

import pytest

from tabletale.table import seating
from tabletale.table.errors import StaleError
from tabletale.table.wire import Relabel
from tests.table.household import Household

ZAP = {"name": "Zap", "cues": "Fast", "battery": 5}


@pytest.fixture
def home():
    household = Household("sqlite://")
    yield household
    household.close()


def go_on(sitting, **order):
    sitting.home.lobby.relabel(sitting.id, Relabel(archived=True))
    return sitting.home.lay(game=None, campaign=sitting.table.campaign.id, **order)


def state(sitting):
    return sitting.table.moment.state


def action(sitting, seat, label):
    return next(offer["action"] for offer in sitting.see(seat).offers if offer["label"] == label)


def test_the_printed_book_is_kept_for_starting_again_but_not_for_another_book(home):
    first = home.lay("robit-riddle", players=1, settings={"printed": True, "pool": 9})
    first.do("p1", "enter_character", **ZAP)
    again = go_on(first)
    assert action(again, "p1", "Enter my own character").items() >= ZAP.items()
    shipped = go_on(again, adventure="night-ferry")
    assert (state(shipped).printed, state(shipped).pool, shipped.table.moment.character("p1").name) == (
        None,
        9,
        "Dinket",
    )
    shipped.do("p1", "introduce")
    asked = go_on(shipped, adventure="night-ferry", settings={"printed": True})
    assert action(asked, "p1", "Enter my own character").items() >= ZAP.items()


def test_a_child_keeps_the_robot_that_they_picked_and_their_picture_is_on_its_card(home):
    first = home.lay("robit-riddle", players=2)
    first.do("p2", "sign", name="Zoë", art="🦊")
    first.do("p2", "pick", card="dinket")
    first.do("p1", "pick", card="ketta")
    second = go_on(first, adventure="night-ferry", players=3)
    assert [member.card for member in state(second).party] == ["ketta", "dinket", "mimsy"]
    alone = go_on(second, players=1)
    alone.do("p1", "introduce")
    seating.add_latecomer(alone.table)
    card = alone.table.moment.shown("p2").view.hand[0].cards[1]
    assert (card.title, card.art, alone.table.moment.character("p2").name) == ("Dinket", "🦊", "Zoë")


def test_a_mistaken_latecomer_leaves_in_the_middle_of_an_encounter(home):
    sitting = home.lay("robit-riddle", players=1)
    sitting.do("p1", "introduce")
    seat = seating.add_latecomer(sitting.table)
    while not (state(sitting).effort and state(sitting).leader == "p1" and state(sitting).effort.tellers):
        mover = next(each for each in ("p1", seat) if sitting.hint(each))
        sitting.send(mover, sitting.hint(mover))
    before = state(sitting)
    seating.remove_latecomer(sitting.table, seat)
    assert (state(sitting).effort.faces, state(sitting).seats) == (before.effort.faces, ["p1"])
    sitting.follow_hints()
    assert len(sitting.table.moment.game.carry(None, state(sitting)).games[0].characters) == 1


def test_a_printed_form_outlasts_what_others_do_and_erases_none_of_it(home):
    sitting = home.lay("robit-riddle", players=2, settings={"printed": True})
    sitting.do("p1", "enter_character", **ZAP)
    sitting.do("p2", "introduce")
    opened, form = sitting.see("p2").prompt, action(sitting, "p2", "Correct Zap")
    sitting.send("p1", action(sitting, "p1", "Correct Zap") | {"scanner": 4})
    sitting.do("p1", "enter_targets")
    with pytest.raises(StaleError, match="“Scanner” has changed"):
        sitting.send("p2", form | {"name": "Zip"}, prompt=opened)
    sitting.send("p2", form | {"name": "Zip", "scanner": 4}, prompt=opened)
    zip_ = state(sitting).printed.characters["dinket"]
    assert (zip_.name, zip_.scanner) == ("Zip", 4)


def test_the_log_puts_no_full_stop_after_a_question_mark(home):
    sitting = home.lay("robit-riddle", players=1, settings={"printed": True})
    sitting.do("p1", "introduce")
    sitting.do("p1", "enter_cue", card="dinket", text="Who is who")
    sitting.do("p1", "correct_cue", card="dinket", number="1", text="Who Is Who?")
    assert sitting.log()[-1] == "A cue is corrected: Who Is Who?"

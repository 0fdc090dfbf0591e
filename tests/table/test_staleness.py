"""A tap acts on what its author saw, or is refused."""

import pytest

from tabletale.table.errors import StaleError
from tests.games.squishy_eggs.rig import made_up
from tests.table.household import Household


@pytest.fixture
def home():
    household = Household("sqlite://")
    yield household
    household.close()


def offered(update, label):
    return next(offer["action"] for offer in update.offers if offer["label"] == label)


@pytest.mark.parametrize(("gm", "seat"), [("human", "gm"), ("auto", "p2")])
@pytest.mark.parametrize("meanwhile", ["nap", "peek"])
@pytest.mark.parametrize("label", ["Set the dice", "Roll again"])
def test_dice_are_set_only_for_the_roll_that_was_shown(home, gm, seat, meanwhile, label):
    table = home.in_play(gm=gm)
    table.do("p1", "nap")
    seen = table.see(seat, host=True)
    table.do("p1", meanwhile)
    before = table.log()
    with pytest.raises(StaleError, match="latest roll"):
        table.send(seat, offered(seen, label), prompt=seen.prompt, host=True)
    assert table.log() == before

    table.do("p1", "nap")
    seen = table.see(seat, host=True)
    table.do("p2", "table.real_dice", seat="p2", on=True)
    table.do(seat, "table.set_dice", faces=[4], prompt=seen.prompt, host=True)
    assert table.log()[-1] == "Woke with 4."


@pytest.mark.parametrize("order", [("gm", "p1"), ("p1", "gm"), ("gm", "gm")])
def test_a_move_that_two_people_tap_is_made_once(home, order):
    table = home.in_play(gm="human")
    table.do("p1", "walk", at=1)
    first, second = ((seat, table.see(seat)) for seat in order)
    table.send(first[0], offered(first[1], "Nap"), prompt=first[1].prompt)
    with pytest.raises(StaleError):
        table.send(second[0], offered(second[1], "Nap"), prompt=second[1].prompt)
    assert table.log().count("Pip naps.") == 1


def test_another_players_move_does_not_refuse_the_game_masters(home):
    table = home.lay(gm="human")
    prompt = table.see("gm").prompt
    table.do("p2", "buy")
    table.do("gm", "table.play", seat="p1", action={"type": "buy"}, prompt=prompt)
    assert table.count() == 2


@pytest.fixture
def fight(home):
    table = home.lay("squishy-eggs", gm="human", players=1)
    table.do("gm", "blank_map", name="The Lawn")
    table.do("gm", "move_piece", piece="p1", at="D5")
    table.do("gm", "invent_monster", at="E5", card=made_up(health=40, defense=1))
    return table


def frog_form(table):
    seen = table.see("gm")
    return next(o["action"] for o in seen.offers if o["action"]["type"] == "edit_monster"), seen.prompt


def hit_the_frog(table):
    table.do("gm", "table.real_dice", seat="p1", on=True)
    table.send("p1", table.hint("p1"))
    table.do("p1", "table.faces", faces=[15])
    health = frog_form(table)[0]["health"]
    assert health < 40
    return health


def test_a_form_does_not_erase_a_hit_made_while_it_was_open(fight):
    form, prompt = frog_form(fight)
    health = hit_the_frog(fight)
    with pytest.raises(StaleError, match="“Health” has changed"):
        fight.send("gm", form | {"gold": 77}, prompt=prompt)

    # A form that has kept up, or whose author chose the health, erases nothing.
    fight.send("gm", form | {"gold": 77, "health": health}, prompt=prompt)
    assert frog_form(fight)[0] == form | {"gold": 77, "health": health}
    fight.send("gm", form | {"gold": 77, "health": 50}, prompt=prompt)
    assert frog_form(fight)[0]["health"] == 50


def test_a_form_does_not_erase_a_rewind(fight):
    decision = fight.send("gm", frog_form(fight)[0] | {"health": 9})
    form, prompt = frog_form(fight)
    fight.do("gm", "table.rewind", to=decision)
    with pytest.raises(StaleError, match="wound back"):
        fight.send("gm", form | {"gold": 77}, prompt=prompt)


def test_a_players_form_does_not_erase_another_devices_change(home):
    table = home.in_play(gm="human")
    seen = table.see("p1")
    table.do("gm", "table.play", seat="p1", action={"type": "dress", "name": "Zed"})
    with pytest.raises(StaleError, match="“Name” has changed"):
        table.send("p1", offered(seen, "Dress"), prompt=seen.prompt)


def test_a_tool_that_asks_first_answers_its_seats_question(fight):
    seen = fight.see("gm")
    end = next(offer for offer in seen.offers if offer["action"]["type"] == "end_fight")
    fight.send("gm", end["action"], prompt=seen.prompt)
    fight.do("gm", "invent_monster", at="E6", card=made_up("Toad"))
    with pytest.raises(StaleError):
        fight.send("gm", end["action"], prompt=seen.prompt)

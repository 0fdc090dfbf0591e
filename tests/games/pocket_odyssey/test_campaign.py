"""Whose the heroes are, from quest to quest, and who is named at the end."""

import pytest

from tabletale import lab
from tabletale.engine.bots import smart_bot
from tabletale.engine.seats import GM, SCREEN
from tabletale.games.pocket_odyssey import PocketOdyssey
from tests.games.pocket_odyssey.rig import SHIPPED, Rig, act, duel

PIP = act.Describe("Pip", "picture:abc", "barrel", "ladle", "peas")


def kill(rig, baddy):
    rig.p1.wounded, baddy.provoked_by = True, ["p1"]
    rig.turn_of(baddy)
    rig.do(GM, act.Melee("p1"))


def next_quest(rig):
    return Rig(seed=9, record=rig.record, identities=rig.game.identities(rig.state))


def test_heroes_go_on_to_the_next_quest_with_one_tap():
    rig = Rig(human=False)
    rig.do("p1", PIP)
    rig.do("p1", act.ProposeItem("It sings", "charm"))
    rig.do("p1", act.Deal())
    rig.do("p2", act.Deal())
    again = next_quest(rig)
    assert [one.label for one in again.offers("p2") if one.main] == [f"Play as {rig.p2.name}"]
    for seat in ("p1", "p2"):
        again.do(seat, act.Deal())
    assert again.game.identities(again.state) == rig.game.identities(rig.state)
    assert (again.p1.name, again.p1.gear["melee"], again.p1.item.text) == ("Pip", "ladle", "It sings")


def test_going_back_to_before_the_drawing_keeps_it():
    rig, earlier = Rig(), Rig()
    rig.do("p1", act.KeepBackground(rig.p1.choices[1]))
    rig.do("p1", PIP)
    earlier.game.restore_identities(earlier.state, rig.game.identities(rig.state))
    assert (earlier.p1.name, earlier.p1.art, earlier.p1.background) == ("Pip", PIP.art, rig.p1.background)
    assert len(set(earlier.p1.choices)) == 2


@pytest.mark.rule("PO-33")
def test_a_death_stands_through_a_rewind_and_into_the_next_quest():
    rig, baddy = duel()
    rig.do("p1", PIP)
    kill(rig, baddy)
    rig.game.restore_identities(rig.state, rig.game.identities(rig.state))
    assert rig.p1.name != "Pip"
    rig.do(GM, act.EndQuest(True))
    assert (rig.p1.name, next_quest(rig).p1.named) == ("Pip", False)


def test_an_items_form_is_not_thrown_out_when_the_last_player_is_ready():
    rig = Rig(human=False).story()
    rig.force(GM, act.Tell())
    rig.do("p1", act.ProposeItem("It sings", "charm"))
    rig.do("p1", act.Try(0))
    assert (rig.p1.item.knack, "settled" in rig.refusal("p1", act.ProposeItem("It digs", "muscle"))) == (
        "charm",
        True,
    )


def test_a_mistaken_latecomer_leaves_and_the_next_gets_the_free_colour():
    rig = Rig().story()
    for seat in ("p3", "p4"):
        rig.game.join(rig.state, seat, rig.ctx)
    assert rig.game.can_leave(rig.state, "p3")
    rig.game.leave(rig.state, "p3", rig.ctx)
    rig.game.join(rig.state, "p5", rig.ctx)
    assert {seat: hero.colour for seat, hero in rig.state.heroes.items()} == {
        "p1": 1,
        "p2": 2,
        "p4": 4,
        "p5": 3,
    }


@pytest.mark.rule("PO-7")
@pytest.mark.parametrize("made", [False, True])
def test_the_ending_names_who_played_and_says_who_won_and_why(made):
    rig, baddy = duel()
    dead, rig.p2.goal_done = rig.p1, True
    kill(rig, baddy)
    if made:
        rig.do("p1", act.Deal())
    unplayed = rig.p1.name
    rig.do(GM, act.EndQuest(True))
    assert [(row.title, row.tag.text) for row in rig.outcome.rows] == [
        (dead.name, "Fallen"),
        (rig.p2.name, "Wins!"),
    ]
    assert f"{rig.p2.name} won, by finishing the quest and a secret goal too." in rig.outcome.text
    assert unplayed not in repr((rig.outcome, rig.view(SCREEN), rig.game.recap(rig.state)))
    rig.p2.goal_done = False
    assert rig.outcome.title == "The quest is done, but nobody wins"
    assert f"{rig.p2.name} finished the quest but missed a secret goal, which is no win." in rig.outcome.text


@pytest.mark.rule("PO-7")
def test_by_hints_no_ending_shows_a_hero_who_never_stood_on_a_map():
    deaths = 0
    for seed in range(8, 24):
        match, stood = lab.Match(PocketOdyssey(SHIPPED), players=2, seed=seed), set()
        while match.outcome is None:
            stood |= {hero.name for hero in match.state.heroes.values() if hero.on_map}
            match.apply(*match.decide(smart_bot))
        assert {row.title for row in match.outcome.rows} == stood
        deaths += any(hero.dead for hero in match.state.heroes.values())
    assert deaths

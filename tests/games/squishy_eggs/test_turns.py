import pytest

from tabletale.engine.seats import GM
from tabletale.games.squishy_eggs.combat import Attack
from tabletale.games.squishy_eggs.dungeon_master import AddItem
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.items import Use
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.party import EditHero
from tabletale.games.squishy_eggs.staging import Befriend
from tabletale.games.squishy_eggs.store import Buy
from tabletale.games.squishy_eggs.turns import EndTurn, FreeAction, HandTurn
from tests.games.squishy_eggs.rig import FIGHT, Rig, ask, idea, monster, stuck_door

TRIO = ("warrior", "rogue", "wizard")


def order(rig, turns):
    figures = []
    for _ in range(turns):
        figures.append(rig.turn if rig.turn in rig.state.heroes else "monster")
        rig.do(rig.turn if rig.turn in rig.state.heroes else GM, EndTurn())
    return figures


@pytest.mark.rule("SE-6")
def test_a_round_is_every_adventurer_then_every_monster_unless_it_is_an_ambush():
    rig = Rig("12.ab", TRIO[:2])
    assert rig.refusal("p2", Move("C1")) == "Not yet! It is Bramble’s turn."
    assert order(rig, 5) == ["p1", "p2", "monster", "monster", "p1"]
    assert order(Rig("12.a", TRIO[:2], ambush=True), 4) == ["monster", "p1", "p2", "monster"]


@pytest.mark.rule("SE-6")
def test_the_dungeon_master_hands_the_turn_to_someone_who_has_not_gone():
    rig = Rig("123.a", TRIO, human=True)
    rig.do(GM, HandTurn("p3"))
    assert order(rig, 1) == ["p3"]
    assert "already had a turn" in rig.refusal(GM, HandTurn("p3"))
    assert order(rig, 3) == ["p1", "p2", "monster"]


@pytest.mark.rule("SE-7")
def test_two_actions_which_may_be_the_same_one():
    rig = Rig("1a")
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    assert rig.turn == "p1"
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    assert (rig.foe().health, rig.turn) == (4, rig.foe().id)


@pytest.mark.rule("SE-7")
def test_a_test_and_an_item_are_an_action_each():
    rig = Rig("1a", guide=stuck_door(), human=True)
    rig.do(GM, AddItem(item="potion", hero="p1"))
    rig.do(GM, EditHero("p1", 1, 13, 4))
    rig.do("p1", Use("potion"))
    assert rig.state.turn.actions == 1
    rig.do(GM, Try("shove-now", "p1"))
    rig.do("p1", rig.offer("p1", "Roll for Bramble").action, 4)
    assert rig.turn == rig.foe().id


@pytest.mark.rule("SE-8")
def test_talking_and_shopping_are_free_and_the_dungeon_master_can_make_anything_so():
    rig = Rig("1a", guide=[ask(idea("chat", text="Ribbit.", when=FIGHT))], store=True, gold=20)
    rig.do("p1", Try("chat", "p1"))
    rig.do("p1", Buy("potion"))
    assert rig.state.turn.actions == 2
    rig.do(GM, FreeAction())
    rig.do("p1", Attack("rusty-sword", "B1"), 1)
    assert rig.state.turn.actions == 2


@pytest.mark.rule("SE-8")
def test_a_befriended_monster_stays_and_pays_and_then_anyone_may_act_without_counting():
    rig = Rig("12.a\n....", TRIO[:2], human=True, kinds={"a": monster(gold=5, items=["skin"])})
    rig.do(GM, Befriend(rig.foe().id))
    assert (rig.state.gold, "skin" in rig.hero().items, rig.state.place.friends[0].at) == (5, True, "D1")
    for seat, square in [("p2", "C2"), ("p2", "D2"), ("p2", "C1"), ("p1", "A2")]:
        rig.do(seat, Move(square))
    assert rig.turn is None


@pytest.mark.rule("SE-9")
def test_a_move_is_up_to_the_movement_in_eight_directions():
    rows = ["." * 11] * 11
    rows[5], rows[0] = ".....1.....", "a" + "." * 10
    rig = Rig("\n".join(rows))
    squares = {action.at for action in rig.game.actions(rig.state, "p1") if isinstance(action, Move)}
    assert squares == {f"{column}{row}" for column in "BCDEFGHIJ" for row in range(2, 11)} - {"F6"}
    assert rig.refusal("p1", Move("K11")) == "Too far! That is 5 steps, and Bramble can only take 4."
    assert rig.refusal("p1", Move("Z99")) == "That is off the edge of the map."


@pytest.mark.rule("SE-10")
def test_a_move_can_be_split_around_the_other_action():
    rig = Rig("1.......\n...a....", ["wizard"])
    rig.do("p1", Move("C1"))
    rig.do("p1", Attack("old-mace", "D2"), 1)
    assert "can only take 3" in rig.refusal("p1", Move("G1"))
    assert "no actions left" in rig.refusal("p1", Attack("old-mace", "D2"))
    rig.do("p1", Move("F1"))
    assert rig.turn == rig.foe().id


@pytest.mark.rule("SE-11")
@pytest.mark.parametrize("picture", ["1o.a", "1~.a", "1a.."])
def test_objects_and_monsters_block_a_path(picture):
    assert Rig(picture).refusal("p1", Move("C1")) == "There is no way through to there."


@pytest.mark.rule("SE-11")
def test_adventurers_pass_through_each_other_but_do_not_stop_there():
    rig = Rig("12..a", TRIO[:2], human=True)
    for health in (8, 0):
        rig.do(GM, EditHero("p2", health, 8, 6))
        assert not rig.refusal("p1", Move("C1"))
        assert "Pip is already there" in rig.refusal("p1", Move("B1"))


@pytest.mark.rule("SE-11")
@pytest.mark.parametrize("picture", [".1a", ".ba\n##1"])
def test_every_figure_blocks_a_monster(picture):
    rig = Rig(picture, kinds={"a": monster(movement=5)}, ambush=True)
    assert "no way through" in rig.refusal(GM, Move("A1"))


@pytest.mark.rule("SE-11")
def test_nobody_squeezes_between_two_objects_that_touch_at_a_corner():
    assert "no way through" in Rig("1o.\no.a").refusal("p1", Move("B2"))
    assert Rig("1o.\n..a").game.preview(Rig("1o.\n..a").state, "p1", Move("B2")).path == ["A1", "B2"]


def test_a_tap_on_a_monster_out_of_reach_offers_the_walk_up_to_it():
    rig = Rig("1...a")
    [offer] = [one for one in rig.game.menu(rig.state, "p1").offers if rig.foe().id in one.on]
    assert offer.action == Move("D1")
    assert "Then you can attack Frog" in rig.game.preview(rig.state, "p1", offer.action).text

import pytest
from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.mission.crew import SetWilling
from tabletale.games.batteries.optional.oracle import AskOracle, LeaveToOracle
from tabletale.games.batteries.plans import Agree, Amend, Forget, Propose, Reject, Settle
from tabletale.games.batteries.state import DAMAGED, READY, TAPPED
from tabletale.lab.match import Match
from tests.games.batteries.rig import PLAIN, Rig, design, mission

rule = pytest.mark.rule


def propose(rig, *parts, name="Big Heave"):
    ids = [rig.part(part).id if isinstance(part, str) else part.id for part in parts]
    rig.do("p1", Propose(name, "Heave!", tuple(ids)))


def the_plan(rig):
    [(key, plan)] = rig.state.plans.items()
    return key, plan


@rule("BN-23")
def test_a_settled_plan_is_a_named_action_with_its_cost_and_effect():
    rig = Rig("claw wheel pin").other_step()
    propose(rig, "claw", "wheel")
    rig.do("p1", Settle("P T", "work 4", by_tags=False))
    rig.do("p1", Use(the_plan(rig)[0], "door"))
    assert "with Big Heave" in rig.told
    assert (rig.stage.jobs["door"].progress, rig.me.power) == (6, 0)
    assert [module.damage for module in rig.me.modules] == [TAPPED, TAPPED, READY]


@rule("BN-23")
def test_a_plan_is_offered_again_in_the_next_mission():
    rig = Rig("claw wheel pin")
    propose(rig, "claw", "wheel")
    rig.do("p1", Settle("T", "move 3", by_tags=False, written="T: move 2"))
    match = Match(mission("high-tide"), players=1, record=rig.game.carry(None, rig.state))
    match.apply("p1", Pass())
    match.state.stage.areas = {key: replace(area, tags=()) for key, area in match.state.stage.areas.items()}
    match.state.stage.surveyed.clear()
    assert Use(the_plan(rig)[0], "pole") in match.game.actions(match.state, "p1")


@rule("BN-23")
def test_a_plan_can_borrow_from_a_willing_friend_in_the_same_area():
    rig = Rig("claw pin", "wheel pin").other_step()
    propose(rig, "claw", rig.part("wheel", rig.state.bots["p2"]))
    assert [rig.game.waits_for(rig.state, seat) for seat in ("p1", "p2")] == [True, False]
    rig.do("p2", Agree())
    heave = Use(the_plan(rig)[0], "door")
    rig.do("p2", SetWilling(False))
    assert "needs the Claw and Wheel" in rig.refusal("p1", heave)
    rig.do("p2", SetWilling(True))
    rig.do("p1", heave)
    assert rig.part("wheel", rig.state.bots["p2"]).damage == TAPPED


@rule("BN-23")
def test_a_human_referee_settles_amends_and_forgets():
    rig = Rig("claw wheel", human=True)
    propose(rig, "claw")
    assert rig.refusal("p1", Agree())
    assert "Column 4" in rig.refusal(GM, Settle("T", "3D", False, written="T: fly 3"))
    rig.do(GM, Agree())
    key, _ = the_plan(rig)
    assert "Ask the referee" in rig.refusal("p1", Forget(key))
    rig.do(GM, Amend(key, "Thump", Settle("H T", "3D", by_tags=True)))
    assert (the_plan(rig)[1].name, the_plan(rig)[1].does) == ("Thump", "H T: 3D")
    rig.do(GM, Forget(key))
    propose(rig, "claw")
    rig.do(GM, Reject())
    assert rig.state.plans == {}


@rule("BN-8")
@rule("BN-23")
def test_tags_suggest_a_combination_that_other_modules_with_those_tags_can_use():
    rig = Rig("spring-legs frying-pan boxing-glove", foes=["wheel pin"], at="c")
    offers = {offer.label: offer.action for offer in rig.game.menu(rig.state, "p1").offers}
    rig.do("p1", offers["Suggest Catapult"])
    rig.do("p1", Agree())
    rig.part("spring-legs").damage = DAMAGED
    rig.do("p1", Use(the_plan(rig)[0], rig.foe.id, rig.part("wheel", rig.foe).id))
    assert (rig.kinds(rig.foe), rig.part("boxing-glove").damage) == (["pin"], TAPPED)


def oracle_rig(types):
    """Nearly the whole deck is one card."""
    deck = {f"card-{n}": replace(design("omen", types, "T: push 2"), rare=False) for n in range(300)}
    rig = Rig("claw wheel", pack={"modules": PLAIN | deck})
    propose(rig, "claw")
    rig.do("p1", LeaveToOracle())
    return rig


@rule("BN-25")
@pytest.mark.parametrize(
    ("types", "saved", "damage"),
    [
        ("manipulation weaponry", ["P T: work 4"], READY),
        ("locomotion", ["P H T: work 4"], READY),
        ("weaponry manipulation", [], DAMAGED),
    ],
)
def test_the_oracle_answers_by_the_first_type_of_a_drawn_module(types, saved, damage):
    rig = oracle_rig(types)
    assert ([plan.does for plan in rig.state.plans.values()], rig.part("claw").damage) == (saved, damage)


@rule("BN-25")
def test_utility_fails_but_suggests_another_way():
    rig = oracle_rig("utility")
    assert "has spoken" in rig.refusal("p1", LeaveToOracle())
    rig.do("p1", Agree())
    assert the_plan(rig)[1].does == "T: push 2"


@rule("BN-25")
def test_the_oracle_takes_any_question_if_it_is_in_play():
    rig = Rig("claw")
    rig.do("p1", AskOracle("Is it locked?"))
    assert "The Oracle draws" in rig.told
    assert "not playing" in Rig("claw", oracle=False).refusal("p1", AskOracle(""))

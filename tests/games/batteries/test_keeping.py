"""Nothing that a player made is lost, and nobody ends a fight for the others unasked."""

import pytest

from tabletale.engine.seats import GM
from tabletale.games.batteries import modules
from tabletale.games.batteries.mission.crew import CORES, Rename, Swap
from tabletale.games.batteries.mission.scenes import Yield
from tabletale.games.batteries.optional.campaign import Fit, Stow
from tabletale.games.batteries.optional.simulations import Spar
from tabletale.games.batteries.plans import Agree, Propose
from tests.games.batteries.rig import Rig, mission
from tests.games.rig import BaseRig

GAME = mission()


def names(rig):
    return [bot.name for bot in rig.scene.crew]


def first_outing():
    rig = BaseRig(GAME, 2).do("p2", Rename("Zoë", CORES[4]))
    return rig, [module.kind for module in rig.state.bots["p2"].modules]


@pytest.mark.rule("BN-31")
def test_a_bot_that_misses_a_mission_comes_back_with_its_name_and_modules():
    first, worn = first_outing()
    without = BaseRig(mission("high-tide"), 1, record=first.record)
    assert without.state.store == []
    back = BaseRig(mission("daily-bread"), 2, record=without.record)
    zoe = back.state.bots["p2"]
    assert (zoe.name, zoe.art, [module.kind for module in zoe.modules]) == ("Zoë", CORES[4], worn)


def test_a_mistaken_latecomer_leaves_what_it_took_and_a_veteran_goes_back_to_rest():
    first, worn = first_outing()
    first.state.store.append(spare := modules.make(first.scene, "bin-lid"))
    rig = BaseRig(GAME, 1, record=first.record)
    for seat in ("p2", "p3"):
        GAME.join(rig.state, seat, rig.context())
    assert names(rig) == ["Kettle", "Zoë", "Dibble"]
    rig.do("p3", Fit(spare.id))
    for seat in ("p2", "p3"):
        assert GAME.can_leave(rig.state, seat)
        GAME.leave(rig.state, seat, rig.context())
    assert (list(rig.record.crew), rig.record.store) == (["p2", "p1"], [spare])
    assert [module.kind for module in rig.record.crew["p2"].modules] == worn


def test_the_turn_passes_on_when_its_bot_leaves():
    rig = Rig("pin wheel", "pin wheel", foes=["pin wheel"]).until("p2")
    rig.game.leave(rig.state, "p2", rig.context())
    rig.game.settle(rig.state, rig.context())
    assert (rig.asked[0], names(rig)) == (GM, ["Kettle"])


def test_a_name_given_in_a_simulation_outlasts_it_and_no_two_bots_share_one():
    rig = Rig("pin wheel", "pin wheel", scene={"clock": None}, simulations=True)
    assert "has that name" in rig.refusal("p1", Rename("dibble", CORES[0]))
    rig.do("p1", Spar("p1", ("pin",))).do("p2", Rename("Zoë", CORES[0])).do("p1", Yield())
    assert (rig.state.reality, names(rig)) == (None, ["Kettle", "Zoë"])


def warnings(rig, seat):
    return {offer.label: offer.warning for offer in rig.offers(seat) if offer.warning}


@pytest.mark.parametrize(("vital", "told"), [(True, "the mission is lost"), (False, "The scene is lost")])
def test_whatever_ends_a_fight_asks_first_and_says_what_is_lost(vital, told):
    rig = Rig("pin wheel", foes=["pin wheel"], human=True, scene={"vital": vital}).until(GM)
    assert told in warnings(rig, "p1")["Give up this fight"]
    assert told in warnings(rig, GM)["End it: the bots lose"]
    assert set(warnings(rig, GM)) == {
        "End it: the bots win", "End it: the bots lose", "Go to a scene", "Build a scene",
        "Remove Foe0", "Foe0 flees",
    }  # fmt: skip
    rig.do("p1", Yield())
    assert (rig.outcome is not None) == vital


def test_an_overruling_that_could_end_the_fight_asks_first():
    door = {"name": "Door", "art": "🚪", "at": "a", "done": "Open.", "work": 50, "ends": True}
    rig = Rig("pin wheel", foes=["pin"], human=True, scene={"tasks": {"door": door}}).until(GM)
    overrulings = {label for label in warnings(rig, GM) if label.startswith(("Set", "Change"))}
    assert overrulings == {"Set progress: Door", "Change Foe0’s Pin"}


def swap(rig, seat):
    return next(offer.action for offer in rig.offers(seat) if isinstance(offer.action, Swap))


def plan(rig, seat, name):
    return Propose(name, "", (rig.state.bots[seat].modules[0].id,))


def test_what_one_player_does_before_setting_out_leaves_the_others_briefing_and_forms_alone():
    rig = BaseRig(GAME, 2)
    before = rig.view("p2").stage, rig.view("p2").prompt, GAME.question(rig.state, "p2"), swap(rig, "p2")
    for move in (swap, lambda *who: plan(*who, "Heave")):
        rig.do("p1", move(rig, "p1"))
        assert (
            rig.view("p2").stage,
            rig.view("p2").prompt,
            GAME.question(rig.state, "p2"),
            swap(rig, "p2"),
        ) == before


def test_a_module_left_in_an_empty_store_does_not_take_the_briefing_away():
    rig = BaseRig(GAME, 2, record=first_outing()[0].record)
    rig.do("p1", Stow(rig.state.bots["p1"].modules[0].id))
    assert [[widget.id for widget in region] for region in (rig.view("p2").stage, rig.view("p2").side)] == [
        ["briefing"],
        ["store"],
    ]


@pytest.mark.rule("BN-23")
def test_a_plan_that_is_sent_while_another_is_on_the_table_waits_its_turn():
    rig = Rig("claw", "wheel", human=True)
    asked = rig.game.question(rig.do("p1", plan(rig, "p1", "Heave")).state, GM)
    assert "already a plan" in rig.refusal("p2", plan(rig, "p2", "Heave"))
    assert rig.game.question(rig.do("p2", plan(rig, "p2", "Ho")).state, GM) == asked
    rig.do(GM, Agree()).do(GM, Agree())
    assert [one.name for one in rig.state.plans.values()] == ["Heave", "Ho"]

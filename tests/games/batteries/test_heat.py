"""Heat, and positions in which venting, redirecting and Overclocking win or lose the mission."""

from random import Random

import pytest
from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.batteries.fight import heat
from tabletale.games.batteries.fight.heat import Vent
from tabletale.games.batteries.fight.reacting import Place, Redirect, Spread
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.state import DAMAGED, READY, TAPPED
from tests.games.batteries.rig import Rig

rule = pytest.mark.rule


@rule("BN-20")
@rule("BN-21")
def test_four_heat_is_stored_then_sticks_then_burns_then_explodes():
    rig = Rig("drill cell claw").other_step()
    seen = []
    for _ in range(3):
        rig.do("p1", rig.use("drill", "door"))
        seen.append(
            (
                rig.me.stored,
                rig.part("drill").heat,
                rig.game.view(rig.state, "p1").hand[0].cards[0].tags[0].text,
            )
        )
    assert seen == [(1, 0, "Ready"), (1, 1, "Hot"), (1, 2, "Burning")]
    rig.do("p1", rig.use("drill", "door"))
    assert (rig.kinds(), rig.stage.loose, rig.asked) == (["cell", "claw"], [], ("p1", "place"))
    rig.do("p1", Place(rig.part("claw").id))
    assert (rig.part("claw").heat, rig.stage.jobs["door"].progress) == (1, 4)


@rule("BN-20")
def test_inflicted_heat_fills_capacity_and_then_the_module_hit():
    rig = Rig("dryer dryer dryer", foes=["wheel brick"])
    for nth in range(3):
        rig.do("p1", rig.use("dryer", rig.foe.id, rig.part("wheel", rig.foe), nth=nth))
    assert (rig.foe.stored, rig.part("brick", rig.foe).stored, rig.part("wheel", rig.foe).heat) == (1, 1, 1)


@rule("BN-20")
def test_stored_heat_is_trapped_by_damage_and_leaves_with_its_module():
    rig = Rig("gun", foes=["sink wheel"])
    rig.part("sink", rig.foe).stored = 1
    rig.shoot("gun", "sink")
    assert (rig.part("sink", rig.foe).heat, rig.part("sink", rig.foe).stored, heat.total(rig.me)) == (1, 0, 0)
    rig.shoot("gun", "sink")
    assert heat.total(rig.foe) == 0


@rule("BN-21")
def test_a_burning_module_takes_damage_that_cannot_be_redirected():
    rig = Rig("claw wheel").other_step()
    rig.part("claw").heat, rig.me.used = 2, True
    rig.do("p1", Pass())
    assert (rig.part("claw").damage, rig.asked) == (TAPPED, ("p1", "turn"))


@rule("BN-21")
def test_heat_with_nowhere_to_go_is_lost():
    rig = Rig("drill", "wheel").other_step()
    rig.me.stored, rig.part("drill").heat = 1, 2
    rig.do("p1", rig.use("drill", "door"))
    assert (rig.me.modules, heat.total(rig.me), rig.state.stack) == ([], 1, [])


def hot_claw(**more):
    rig = Rig("claw wheel", **more)
    rig.me.stored, rig.part("claw").heat, rig.part("claw").damage = 1, 1, TAPPED
    return rig


@rule("BN-22")
def test_venting_clears_all_heat_in_time_for_the_untap():
    rig = hot_claw()
    rig.do("p1", Vent())
    assert (rig.stage.round, heat.total(rig.me), rig.part("claw").damage) == (2, 0, READY)


@rule("BN-22")
def test_using_a_module_spoils_the_venting():
    rig = hot_claw(scene={"areas": {"b": {"loose": ["gun"]}}})
    rig.do("p1", rig.use("wheel", "b"))
    assert "already used" in rig.refusal("p1", Vent())
    assert heat.total(rig.next_round().me) == 2


@rule("BN-22")
def test_a_bot_that_vents_and_is_then_hit_for_heat_keeps_it_all():
    rig = hot_claw(foes=["dryer"], sly=True)
    rig.until("p1").do("p1", Vent())
    rig.be_shot("dryer", "wheel")
    assert heat.total(rig.next_round().me) == 3


def race(work, clock):
    """The mission hangs on a door that needs so much work in so many rounds."""
    door = {
        "name": "Door",
        "art": "🚪",
        "at": "a",
        "done": "Open.",
        "work": work,
        "helps": ["grips"],
        "ends": True,
    }
    return {"tasks": {"door": door}, "clock": clock, "vital": True, "force_wins": False}


def wins_after(position, choose):
    """Whether the scene is won when the player makes this choice and then plays well. Foes do no more."""
    rig = position()
    rig.do("p1", choose(rig))
    while rig.stage.fighting:
        seat, _ = rig.asked
        rig.do(
            seat,
            Pass()
            if seat == GM and Pass() in rig.game.actions(rig.state, GM)
            else rig.game.advise(rig.state, seat, Random(0)),
        )
    return rig.stage.result == "won"


def time_to_vent():
    return hot_claw(scene=race(work=8, clock=3)).other_step()


def no_time_to_vent():
    return hot_claw(scene=race(work=1, clock=1)).other_step()


def shot_at(hand, kind, work, weapon="gun", clock=1):
    rig = Rig(hand, foes=[weapon], scene=race(work, clock))
    rig.be_shot(weapon, kind)
    return rig


def claw_under_fire_with_junk_to_spare():
    rig = shot_at("claw brick sink cell", "claw", work=8, clock=2)
    rig.me.stored = 1
    rig.part("brick").damage = rig.part("sink").damage = rig.part("cell").damage = DAMAGED
    return rig


def brick_under_fire():
    return shot_at("claw brick", "brick", work=4, weapon="pin")


def claw_under_fire_with_a_gun_to_hand():
    return shot_at("claw gun", "claw", work=5)


def brick_under_fire_with_a_wheel_to_hand():
    rig = shot_at("claw brick wheel", "brick", work=4, weapon="pin")
    rig.stage.areas["b"] = replace(rig.stage.areas["b"], ways=("a",))
    rig.stage.areas["a"] = replace(rig.stage.areas["a"], ways=("b", "d"))
    rig.stage.areas["d"] = replace(rig.stage.areas["d"], ways=("a",))
    rig.stage.surveyed.clear()
    return rig


def take_it(rig):
    return Pass()


def vent(rig):
    return Vent()


def work_with_the_wheel(rig):
    return rig.use("wheel", "door", how="work")


def redirect_to(kind):
    return lambda rig: Redirect(rig.part(kind).id)


def shoot_first(rig):
    return rig.use("gun", rig.foe.id, rig.part("gun", rig.foe))


def dodge(rig):
    return rig.use("wheel", "d")


@pytest.mark.parametrize(
    ("position", "best", "mistake"),
    [
        pytest.param(time_to_vent, vent, work_with_the_wheel, id="venting is best"),
        pytest.param(no_time_to_vent, work_with_the_wheel, vent, id="venting is a mistake"),
        pytest.param(
            claw_under_fire_with_junk_to_spare, redirect_to("brick"), take_it, id="redirecting is best"
        ),
        pytest.param(brick_under_fire, take_it, redirect_to("claw"), id="redirecting is a mistake"),
        pytest.param(claw_under_fire_with_a_gun_to_hand, shoot_first, take_it, id="Overclocking is best"),
        pytest.param(brick_under_fire_with_a_wheel_to_hand, take_it, dodge, id="Overclocking is a mistake"),
    ],
)
def test_one_choice_wins_the_scene_and_the_other_loses_it(position, best, mistake):
    assert wins_after(position, best)
    assert not wins_after(position, mistake)


@pytest.mark.parametrize(
    ("position", "rivals"),
    [
        (time_to_vent, Use),
        (claw_under_fire_with_junk_to_spare, Use | Pass),
        (claw_under_fire_with_a_gun_to_hand, Redirect | Spread | Pass),
    ],
)
def test_where_it_is_best_no_other_kind_of_answer_wins(position, rivals):
    rig = position()
    others = [action for action in rig.game.actions(rig.state, "p1") if isinstance(action, rivals)]
    assert len(others) > 1
    assert [action for action in others if wins_after(position, lambda rig, action=action: action)] == []

import pytest
from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.batteries.fight.chores import Drop, PickUp, PullOff
from tabletale.games.batteries.fight.reacting import Place, Redirect, SetAsking, Spread
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.mission.crew import SetWilling
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import DAMAGED, READY, TAPPED
from tests.games.batteries.rig import FACE_DOWN, FACE_UP, Rig

rule = pytest.mark.rule


@rule("BN-13")
def test_an_action_out_of_its_step_costs_its_input_and_one_heat():
    rig = Rig("wheel spring pin", foes=["wheel"])
    assert rig.preview("p1", rig.use("wheel", "b")).text == (
        "Wait for step 4, or Overclock to do it now. "
        "Cost: tap, and 1 Heat to Overclock. 1 Heat is safely stored."
    )
    rig.do("p1", rig.use("wheel", "b"))
    assert (rig.me.area, rig.part("wheel").damage, rig.me.stored) == ("b", TAPPED, 1)
    assert "trapped in the Spring" in rig.preview("p1", rig.use("spring", "c")).text
    rig.do("p1", rig.use("spring", "c"))
    assert rig.part("spring").heat == 1


@rule("BN-13")
def test_with_no_module_behind_it_the_player_places_the_heat():
    rig = Rig("wheel claw pin")
    rig.me.stored = 1
    rig.do("p1", Drop(rig.part("pin").id))
    rig.do("p1", Place(rig.part("claw").id))
    assert rig.part("claw").heat == 1


@rule("BN-13")
def test_a_dodged_attack_fails_with_its_input_spent():
    rig = Rig("claw wheel", foes=["gun"], at="a")
    rig.foe.area = "c"
    rig.me.area = "b"
    rig.next_round().be_shot("gun", "claw")
    rig.do("p1", rig.use("wheel", "a"))
    assert (rig.part("claw").damage, rig.foe.ammo) == (READY, 1)


@rule("BN-13")
def test_reactions_resolve_last_in_first_out_and_show_as_a_stack():
    rig = Rig("pin gun", foes=["pin claw"], sly=True)
    rig.shoot("pin", "claw")
    rig.do(GM, rig.use("pin", "p1", rig.part("pin"), bot=rig.foe))
    rows = rig.game.view(rig.state, "p1").side[0].blocks[:2]
    assert [row.title for row in rows] == ["Foe0’s Pin", "Kettle’s Pin"]
    rig.do("p1", rig.use("gun", rig.foe.id, rig.part("pin", rig.foe)))
    rig.do(GM, Pass(), FACE_DOWN)
    assert (rig.part("pin").damage, rig.part("claw", rig.foe).damage) == (TAPPED, TAPPED)


@rule("BN-13")
def test_an_attack_whose_module_has_gone_picks_another():
    rig = Rig("claw wheel", "pin", foes=["gun"])
    rig.be_shot("gun", "claw")
    rig.do("p1", Drop(rig.part("claw").id))
    assert rig.part("wheel").damage == DAMAGED


@rule("BN-13")
@pytest.mark.parametrize(("when", "waiting"), [("targeted", ["p1"]), ("always", ["p1", "p2"]), ("never", [])])
def test_each_seat_chooses_when_it_is_asked(when, waiting):
    rig = Rig("claw wheel", "claw wheel", foes=["pin"])
    for seat in ("p1", "p2") * (when != "targeted"):
        rig.do(seat, SetAsking(when))
    rig.be_shot("pin", "claw")
    assert [bot for deed in rig.state.stack for bot in deed.waiting] == waiting


@rule("BN-14")
@rule("BN-17")
@pytest.mark.parametrize(("used", "after"), [(False, TAPPED), (True, DAMAGED)])
def test_one_damage_taps_a_fresh_claw_and_damages_a_used_one(used, after):
    rig = Rig("claw wheel pin", foes=["pin"])
    if used:
        rig.do("p1", rig.use("claw", "door"))
    rig.be_shot("pin", "claw")
    rig.do("p1", Pass())
    assert [module.damage for module in rig.me.modules] == [after, READY, READY]
    assert rig.rolls == []


@rule("BN-15")
def test_a_redirected_hit_damages_the_wheel():
    rig = Rig("claw wheel", foes=["pin"])
    rig.be_shot("pin", "claw")
    notes = [row.note for row in rig.game.view(rig.state, "p1").side[0].blocks[-2:]]
    assert notes == [
        "Wheel: 0 + 2 damage, so it is damaged.",
        "Take 2 damage, and share it out a point at a time.",
    ]
    rig.do("p1", Redirect(rig.part("wheel").id))
    assert [module.damage for module in rig.me.modules] == [READY, DAMAGED]


@rule("BN-15")
def test_a_spread_hit_taps_two_modules():
    rig = Rig("claw wheel spring", foes=["pin"])
    rig.be_shot("pin", "claw")
    rig.do("p1", Spread())
    for kind in ("wheel", "spring"):
        rig.do("p1", Place(rig.part(kind).id))
    assert [module.damage for module in rig.me.modules] == [READY, TAPPED, TAPPED]


@rule("BN-16")
@pytest.mark.parametrize(("redirected", "left"), [(False, READY), (True, DAMAGED)])
def test_excess_damage_is_lost_unless_the_target_chose_the_place(redirected, left):
    rig = Rig("claw wheel", "pin", foes=["maul"], at="a")
    rig.part("claw").damage = TAPPED
    rig.until(GM, Step.OTHER).be_shot("maul", "claw")
    rig.part("wheel").locked = True
    rig.do("p1", Redirect(rig.part("claw").id) if redirected else Pass(), FACE_DOWN)
    assert [(module.kind, module.damage) for module in rig.me.modules] == [("wheel", left)]


@rule("BN-17")
def test_a_tapped_module_cannot_pay_t_and_a_damaged_one_waits_for_repair():
    rig = Rig(["claw", "drill", "T: repair 2"]).other_step()
    rig.part("claw").damage = rig.part("drill").damage = TAPPED
    assert "is tapped" in rig.refusal("p1", rig.use("claw", "door"))
    assert rig.refusal("p1", rig.use("drill", "door")) == ""
    rig.part("drill").damage = DAMAGED
    assert "is damaged" in rig.refusal("p1", rig.use("drill", "door"))
    rig.do("p1", rig.use("T: repair 2", "p1", rig.part("drill")))
    assert rig.part("drill").damage == READY


@rule("BN-18")
@pytest.mark.parametrize(("face", "lying"), [(FACE_UP, 1), (FACE_DOWN, 0)])
def test_a_lost_module_is_tossed(face, lying):
    rig = Rig("maul claw", foes=["wheel pin"], at="a").other_step()
    rig.shoot("maul", "wheel", face)
    [toss] = rig.rolls
    assert toss.dice == [2]
    assert [side.label for side in toss.sides] == ["Heads, or face up", "Tails, or face down"]
    assert (rig.kinds(rig.foe), len(rig.stage.loose)) == (["pin"], lying)
    if lying:
        rig.do("p1", PickUp(rig.stage.loose[0].id))
        assert rig.part("wheel").damage == DAMAGED


@rule("BN-18")
@rule("BN-2")
def test_a_dropped_module_keeps_its_state_and_a_sixth_does_not_fit():
    rig = Rig("claw wheel pin", "claw wheel pin maul gun").other_step()
    pin = rig.part("pin")
    pin.damage, pin.heat = TAPPED, 1
    rig.do("p1", Drop(pin.id))
    assert (rig.stage.loose[0].damage, rig.stage.loose[0].heat) == (TAPPED, 1)
    assert "no free slot" in rig.until("p2").refusal("p2", PickUp(pin.id))


@rule("BN-18")
def test_pulling_a_module_off_takes_manipulation_and_a_bot_that_is_out_or_willing():
    rig = Rig("claw wheel", "pin gun", foes=["maul"], at="a").other_step()
    claw, wheel, pin = rig.part("claw").id, rig.part("wheel").id, rig.state.bots["p2"].modules[0].id
    assert "Manipulation" in rig.refusal("p1", PullOff(pin, wheel))
    assert "neither out nor willing" in rig.refusal("p1", PullOff(rig.foe.modules[0].id, claw))
    rig.do("p2", SetWilling(False))
    assert "neither out nor willing" in rig.refusal("p1", PullOff(pin, claw))
    rig.do("p2", SetWilling(True))
    rig.do("p1", PullOff(pin, claw))
    assert (rig.kinds(), rig.part("claw").damage) == (["claw", "wheel", "pin"], TAPPED)


@rule("BN-19")
def test_any_module_can_bash_but_misses_its_next_untap():
    rig = Rig("wheel claw", foes=["pin maul"], at="a").other_step()
    rig.do("p1", rig.use("wheel", rig.foe.id, rig.part("pin", rig.foe), how="bash"))
    assert rig.part("pin", rig.foe).damage == TAPPED
    assert [rig.next_round().part("wheel").damage for _ in range(2)] == [TAPPED, READY]


@rule("BN-19")
def test_a_bot_without_wheels_can_drag_itself_one_area_a_round():
    rig = Rig("claw pin brick", scene={"areas": {"b": {"loose": ["gun"]}}})
    rig.do("p1", rig.use("brick", "b", how="crawl"))
    assert rig.me.area == "b"
    assert "has moved" in rig.refusal("p1", rig.use("pin", "c", how="crawl"))


def test_a_foe_has_something_to_say_at_its_first_loss_and_its_last():
    rig = Rig("gun gun", foes=["claw wheel"])
    rig.foe.sheet = replace(rig.foe.sheet, hurt="Ow.", beaten="Goodnight.")
    rig.shoot("gun", "claw")
    assert "Ow." in rig.told
    rig.shoot("gun", "wheel")
    assert ("Ow." in rig.told, "is out. Goodnight." in rig.told) == (False, True)


def test_the_automatic_referee_puts_nobody_out_before_their_first_turn():
    rig = Rig("claw wheel", foes=["gun gun"])
    rig.until("p1", Step.OTHER)
    assert not rig.me.out

import pytest

from tabletale.engine.seats import GM
from tabletale.games.batteries.fight.reacting import SetAsking
from tabletale.games.batteries.fight.rounds import Pass, Untap
from tabletale.games.batteries.mission.crew import Swap
from tabletale.games.batteries.mission.foes import Flee
from tabletale.games.batteries.mission.scenes import Verdict, Yield
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.state import DAMAGED, READY, TAPPED
from tabletale.lab.match import Match
from tests.games.batteries.rig import FACE_DOWN, SHIPPED, Rig, mission

rule = pytest.mark.rule


@rule("BN-1")
@rule("BN-4")
def test_each_player_starts_with_three_common_modules():
    for seed in range(10):
        state = Match(mission(), players=5, seed=seed).state
        assert [len(bot.modules) for bot in state.bots.values()] == [3] * 5
        assert not any(SHIPPED.modules[one.kind].rare for bot in state.bots.values() for one in bot.modules)


@rule("BN-1")
def test_no_starting_hand_holds_a_module_twice_or_is_all_of_one_type():
    game = mission()
    hands = [
        bot.modules for seed in range(40) for bot in Match(game, players=5, seed=seed).state.bots.values()
    ]
    assert {len({module.kind for module in hand}) for hand in hands} == {3}
    assert {len({SHIPPED.modules[module.kind].types[0] for module in hand}) for hand in hands} == {2, 3}


@rule("BN-1")
@rule("BN-17")
def test_between_scenes_heat_clears_damage_is_repaired_and_hands_refill():
    rig = Rig("claw wheel", foes=["pin"])
    rig.part("claw").heat, rig.part("wheel").damage = 1, DAMAGED
    rig.do("p1", Yield())
    assert (rig.stage.key, len(rig.me.modules)) == ("after", 3)
    assert (rig.part("claw").heat, rig.part("wheel").damage) == (0, READY)


@rule("BN-2")
@rule("BN-12")
def test_a_tapped_core_gives_no_power_until_it_takes_the_untap():
    rig = Rig("claw wheel", foes=[["T: jam, range 1"]])
    assert rig.me.power == 1
    rig.until(GM).do(GM, rig.use("T: jam, range 1", "p1", bot=rig.foe))
    rig.part("claw").damage = TAPPED
    rig.next_round()
    assert rig.me.power == 0
    rig.do("p1", Untap("p1"))
    assert rig.part("claw").damage == TAPPED
    assert rig.next_round().me.power == 1


@rule("BN-2")
def test_a_stripped_bot_is_helpless_and_still_there():
    rig = Rig("claw", "wheel", foes=["maul"], at="a")
    rig.until(GM, Step.OTHER).be_shot("maul", "claw")
    rig.do("p1", Pass(), FACE_DOWN)
    assert (rig.me.modules, rig.me.out, rig.stage.fighting) == ([], True, True)
    assert rig.next_round().asked[0] == "p2"


@rule("BN-3")
def test_a_fight_ends_when_a_side_is_out_or_flees_or_yields():
    beaten, fled, yielded = (Rig("gun", foes=["wheel"]) for _ in range(3))
    beaten.shoot("gun", "wheel")
    fled.until(GM).do(GM, Flee())
    yielded.do("p1", Yield())
    assert (beaten.stage.result, fled.stage.result) == ("won", "won")
    assert "driven off" in yielded.told


@rule("BN-3")
@pytest.mark.parametrize("settled", ["won", "lost"])
def test_three_idle_rounds_after_the_first_blow_are_a_stand_off(settled):
    rig = Rig("pin", foes=["wheel claw"], scene={"stand_off": settled})
    rig.until("p1", round=5).shoot("pin", "wheel")
    while rig.asked != (GM, "stand-off"):
        rig.idle()
    assert (rig.stage.round, rig.advice(GM)) == (8, Verdict(settled))


@rule("BN-3")
def test_the_clock_ends_a_fight_in_which_nobody_strikes():
    rig = Rig("wheel", foes=["wheel"], scene={"clock": 2, "vital": True}).until("p1", Step.OTHER, 2)
    rig.idle()
    assert not rig.game.outcome(rig.state).won


@rule("BN-5")
def test_two_modules_can_be_swapped_once_for_one_of_a_named_type():
    match = Match(mission(), players=1, seed=4)
    first, second, third = match.state.bots["p1"].modules
    match.apply("p1", Swap((first.id, second.id), "locomotion"))
    kept, drawn = match.state.bots["p1"].modules
    assert kept is third
    assert "locomotion" in SHIPPED.modules[drawn.kind].types
    assert "only once" in match.game.check(match.state, "p1", Swap((kept.id, drawn.id), "utility")).reason


@rule("BN-6")
def test_ammo_is_pooled_and_fuel_does_not_stand_in_for_it():
    rig = Rig("gun gun torch", foes=["wheel claw cell sink brick"])
    assert (rig.me.ammo, rig.me.fuel) == (4, 2)
    for kind in ("wheel", "claw", "cell", "sink"):
        rig.shoot("gun", kind)
    fifth = rig.use("gun", rig.foe.id, rig.part("brick", rig.foe))
    assert rig.refusal("p1", fifth) == "Kettle cannot use the Gun. It needs 1 more Ammo."
    assert rig.game.view(rig.state, "p1").hand[0].cards[0].tags[0].text == "No Ammo"


@rule("BN-7")
def test_an_action_with_no_input_works_once_a_round():
    rig = Rig([": work 1", "claw"]).other_step()
    nudge = rig.use(": work 1", "door")
    rig.do("p1", nudge)
    assert "once a round" in rig.refusal("p1", nudge)
    assert rig.next_round().refusal("p1", nudge) == ""


@rule("BN-7")
@pytest.mark.parametrize(
    ("line", "target", "holds"),
    [
        ("T: push 2, range 1", "foe", lambda rig: rig.foe.area == "d"),
        ("T: pull, range 1", "foe", lambda rig: rig.foe.area == "a"),
        (
            "T: hold, range 1",
            "foe",
            lambda rig: "held" in rig.refusal(GM, rig.use("wheel", "c", bot=rig.foe)),
        ),
        ("T: block", "b", lambda rig: "blocked" in rig.until("p1").refusal("p1", rig.use("wheel", "b"))),
        ("T: tag smoke, range 1", "b", lambda rig: rig.stage.areas["b"].tags == ("smoke",)),
        ("T: 2A, 1F, 1P", "p1", lambda rig: (rig.me.ammo, rig.me.fuel, rig.me.power) == (2, 1, 2)),
        ('T: "juggle"', "", lambda rig: "tries to juggle" in rig.told),
    ],
)
def test_the_other_outputs(line, target, holds):
    rig = Rig([line, "wheel"], foes=["wheel pin"]).until("p1")
    rig.do("p1", rig.use(line, rig.foe.id if target == "foe" else target))
    assert holds(rig)


@rule("BN-8")
def test_the_right_tag_does_two_more_work():
    rig = Rig("claw wheel").other_step()
    assert "4 work (+2 for grips)" in rig.preview("p1", rig.use("claw", "door")).text
    rig.do("p1", rig.use("claw", "door"))
    rig.do("p1", rig.use("wheel", "door", how="work"))
    assert rig.stage.jobs["door"].progress == 5


@rule("BN-9")
def test_ranges_are_counted_in_areas():
    rig = Rig("pin maul", foes=["wheel"], at="c")
    wheel = rig.part("wheel", rig.foe)
    assert rig.refusal("p1", rig.use("pin", rig.foe.id, wheel)) == "The C is 2 away, and this reaches 1."
    assert "only its own area" in rig.refusal("p1", rig.use("maul", rig.foe.id, wheel))


@rule("BN-9")
@pytest.mark.parametrize("terrain", ["height", "water"])
def test_an_area_can_demand_or_hinder_a_tag(terrain):
    rig = Rig("wheel spring", scene={"areas": {"b": {"tags": [terrain]}}})
    assert "will not get" in rig.refusal("p1", rig.use("wheel", "b"))
    rig.do("p1", rig.use("spring", "b"))
    assert rig.me.area == "b"


@rule("BN-10")
def test_fast_bots_go_first_then_players_then_the_referee_step_by_step():
    rig = Rig("pin", "pin racer", foes=["pin"])
    turns = []
    while rig.stage.round == 1:
        turns.append((rig.stage.step, rig.asked[0]))
        rig.idle()
    order = ["p2", "p1", GM]
    assert turns == [(Step.RANGED, seat) for seat in order] + [(Step.MOVEMENT, seat) for seat in order] + [
        (Step.OTHER, "p2"),
        (Step.OTHER, "p1"),
    ]


@rule("BN-10")
def test_steps_without_a_choice_pass_by_themselves_unless_a_player_asks_for_them():
    rig = Rig("wheel", foes=["wheel"], at="d")
    looks = [step.look for step in rig.game.view(rig.state, "p1").top[0].steps]
    assert looks == ["done", "done", "done", "now", "ahead", "ahead"]
    rig.do("p1", SetAsking("always"))
    assert rig.next_round().stage.step == Step.RANGED


@rule("BN-10")
def test_outside_a_fight_rounds_are_not_counted():
    rig = Rig("claw wheel", scene={"clock": None, "aim": ""})
    for _ in range(3):
        rig.do("p1", rig.use("claw", "door"))
    rig.do("p1", rig.use("wheel", "d"))
    assert (rig.stage.jobs["door"].progress, rig.me.area, rig.stage.round) == (12, "d", 0)


@rule("BN-10")
def test_ongoing_damage_comes_in_step_six_for_two_rounds():
    rig = Rig(["T: ongoing 1, range 1"], foes=["wheel claw"])
    rig.shoot("T: ongoing 1, range 1", "wheel")
    rig.part("wheel", rig.foe).locked = True
    seen = [rig.part("wheel", rig.foe).damage] + [
        rig.next_round().part("wheel", rig.foe).damage for _ in range(3)
    ]
    assert seen == [READY, TAPPED, DAMAGED, DAMAGED]


@rule("BN-11")
@pytest.mark.parametrize(("damage", "power"), [(READY, 4), (TAPPED, 4), (DAMAGED, 1)])
def test_power_resets_to_the_regeneration_of_what_is_not_damaged(damage, power):
    rig = Rig("cell wheel")
    rig.part("cell").damage = damage
    assert rig.next_round().me.power == power


@rule("BN-12")
def test_one_module_untaps_and_not_a_hot_or_damaged_one():
    rig = Rig("claw wheel pin maul")
    for module in rig.me.modules:
        module.damage = TAPPED
    rig.part("pin").heat, rig.part("maul").damage, rig.me.used = 1, DAMAGED, True
    rig.next_round()
    assert "trapped Heat" in rig.refusal("p1", Untap(rig.part("pin").id))
    assert "damaged" in rig.refusal("p1", Untap(rig.part("maul").id))
    rig.do("p1", Untap(rig.part("wheel").id))
    assert [module.damage for module in rig.me.modules] == [TAPPED, READY, TAPPED, DAMAGED]
    assert rig.asked == ("p1", "turn")

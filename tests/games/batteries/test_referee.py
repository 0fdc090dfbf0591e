from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.batteries.content import Area, Design, Foe, Scene
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.mission.foes import Delegate
from tabletale.games.batteries.mission.overruling import CallOff, EditBot, EditModule, HandTurn, Remove
from tabletale.games.batteries.mission.referee import (
    AddTask,
    BuildScene,
    EndScene,
    InventFoe,
    InventModule,
    TagArea,
)
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.plans import Propose
from tabletale.games.batteries.state import DAMAGED, READY
from tests.games.batteries.rig import SHIPPED, Rig


def test_a_referee_builds_a_scene_with_a_new_foe_made_from_a_new_module():
    rig = Rig("claw wheel pin", human=True)
    roof = Scene("Roof", "Windy.", {"area-1": Area("Ladder", 1), "area-2": Area("Chimney", 2)})
    assert rig.refusal(GM, BuildScene(roof)) == "No way leads to the Chimney."
    roof.areas["area-2"] = Area("Chimney", 2, ways=("area-1",))
    assert "only be made in the Workshop" in rig.refusal(GM, BuildScene(replace(roof, vital=True)))
    rig.do(GM, BuildScene(roof))
    assert [area.name for area in rig.stage.areas.values()] == ["Ladder", "Chimney"]
    card = Design("Horn", "🎺", ("weaponry",), "+1P\n2P: 2D, range 1", ("noisy", "brass"))
    assert "Column 7" in rig.refusal(GM, InventModule(card=replace(card, does="T: 1D rnage 1"), to="area-2"))
    rig.do(GM, InventModule(card=card, to="area-2"))
    horn = rig.stage.loose[0].kind
    rig.do(GM, TagArea("area-2", "height"))
    rig.do(GM, AddTask("Unblock it", "area-1", 4, "grips", True))
    rig.do(GM, InventFoe(card=Foe("Toot", "🤖", (horn, "wheel"), aim="guard"), area="area-2"))
    rig.be_shot(horn, "wheel")
    rig.do("p1", Pass())
    assert rig.part("wheel").damage == DAMAGED
    rig.other_step().do("p1", rig.use("claw", next(iter(rig.stage.jobs))))
    assert rig.stage.result == "won"
    rig.do("p1", Pass())
    assert rig.world.scene.name == "Yard"


def test_a_referee_overrules_anything():
    rig = Rig("gun claw", foes=["pin wheel"], at="d", human=True)
    rig.do(GM, EditBot("p1", 1, 0, 0, "a"))
    rig.do("p1", rig.use("gun", rig.foe.id, rig.part("wheel", rig.foe)), waive=True)
    assert (rig.part("wheel", rig.foe).damage, rig.me.ammo) == (DAMAGED, 0)
    rig.do(GM, EditModule(rig.part("wheel", rig.foe).id, READY, 1))
    assert (rig.part("wheel", rig.foe).damage, rig.part("wheel", rig.foe).heat) == (READY, 1)
    rig.do(GM, HandTurn(rig.foe.id))
    rig.do(GM, rig.use("pin", "p1", rig.part("claw"), bot=rig.foe), waive=True)
    rig.do(GM, CallOff())
    assert rig.part("claw").damage == READY
    rig.do(GM, Remove(rig.foe.id))
    assert rig.stage.result == "won"
    assert "Only the referee" in rig.refusal("p1", EndScene("won"))


def test_foes_can_be_left_to_the_machine_but_plans_cannot():
    rig = Rig("claw", foes=["pin"], human=True).until(GM)
    rig.do(GM, Delegate(True))
    assert rig.game.delegated(rig.state)
    rig.do("p1", Propose("Heave", "", (rig.part("claw").id,)))
    assert not rig.game.delegated(rig.state)


def foes_at_play(*kinds, at="b", rounds=3, **scene):
    """The automatic referee plays shipped foes against a crew that does nothing."""
    rig = Rig(
        "claw wheel brick sink cell", scene={"foes": [{"foe": kind, "at": at} for kind in kinds], **scene}
    )
    story = ""
    while rig.stage.fighting and rig.stage.round <= rounds:
        if rig.asked[0] == GM:
            rig.do(GM, rig.advice(GM))
        else:
            rig.idle()
        story += rig.told
    return rig, story


def test_a_thief_takes_what_is_lying_about_and_runs():
    _, story = foes_at_play("magpie", areas={"c": {"loose": ["gun"]}})
    assert "Magpie attaches the Gun" in story
    assert "runs for it" in story


def test_a_guard_keeps_its_post_and_a_wrecker_comes_for_you():
    assert foes_at_play("toastmaster", at="d")[0].foe.area == "d"
    assert "at Kettle" in foes_at_play("yard-warden", at="d")[1]


def test_a_toiler_gets_on_with_its_own_task():
    task = {"name": "Shove", "art": "🦀", "at": "c", "done": "Plop.", "work": 4, "theirs": True, "ends": True}
    assert "Plop. The bots are driven off." in foes_at_play("crab", tasks={"shove": task})[1]


def test_a_mender_repairs_its_friend():
    rig = Rig("wheel", scene={"foes": [{"foe": "kneader", "at": "d"}, {"foe": "bookbinder", "at": "d"}]})
    rig.part("frying-pan", rig.foe).damage = DAMAGED
    advice = rig.until(GM, Step.OTHER).advice(GM)
    assert advice.module == rig.part("frying-pan", rig.foe).id
    assert {foe.aim for foe in SHIPPED.foes.values()} == {"wreck", "guard", "steal", "toil", "mend", "herd"}

import pytest
from msgspec.structs import replace

from tabletale.engine.seats import GM
from tabletale.games.batteries import BatteriesNotIncluded
from tabletale.games.batteries.content import Area, Choice, Scene
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.mission.forks import TakeWay
from tabletale.games.batteries.mission.referee import EndScene, GoTo
from tests.games.batteries.rig import SHIPPED, Rig


def scene(name, **more):
    return Scene(name, "It is quiet.", {"floor": Area("Floor", 1)}, **more)


WAYS = (Choice("Climb", "roof"), Choice("Dig", "cellar"), Choice("Go home", finish=True))
SCENES = {
    "gate": scene("Gate", choices=WAYS, aim="Get in.", if_lost="cell"),
    "roof": scene("Roof", next="cell"),
    "cellar": scene("Cellar"),
    "cell": scene("Cell"),
}


def at_the_gate(players):
    rig = Rig(*["claw"] * players, human=True)
    rig.game.content.scenes.update(SCENES)
    rig.do(GM, GoTo("gate"))
    return rig


@pytest.mark.rule("BN-1")
@pytest.mark.parametrize(("votes", "reached"), [((1, 1, 0), "Cellar"), ((1, 0), "Roof"), ((0,), "Roof")])
def test_the_crew_goes_the_way_that_most_pick(votes, reached):
    rig = at_the_gate(len(votes))
    assert "which way" in rig.refusal("p1", Pass())
    for number, way in enumerate(votes, 1):
        assert rig.world.scene.name == "Gate"
        rig.do(f"p{number}", TakeWay(way))
    assert rig.world.scene.name == reached


def test_a_scene_leads_to_its_next_elsewhere_when_lost_or_to_the_end():
    rig = at_the_gate(1)
    rig.do("p1", TakeWay(0))
    rig.do("p1", Pass())
    assert rig.world.scene.name == "Cell"

    rig = at_the_gate(1)
    rig.do(GM, EndScene("lost"))
    assert rig.world.scene.name == "Cell"

    rig = at_the_gate(1)
    rig.do("p1", TakeWay(2))
    assert rig.state.ending == "won"


def test_check_finds_a_scene_with_no_way_in_and_a_loop_with_no_way_out():
    scenes = {"one": scene("One", next="three"), "two": scene("Two"), "three": scene("Three", next="one")}
    flaws = BatteriesNotIncluded.inspect(replace(SHIPPED, scenes=scenes))
    assert [(flaw.place[1], flaw.warning) for flaw in flaws] == [
        ("one", False),
        ("two", True),
        ("three", False),
    ]

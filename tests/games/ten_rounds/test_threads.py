"""A trip's thread, from the camp to its ending."""

import pytest
from msgspec.structs import replace

from tabletale.engine.chance import Context, Stream
from tabletale.engine.contract import Setup
from tabletale.games.ten_rounds import TenRounds
from tabletale.games.ten_rounds.state import Settings
from tabletale.games.ten_rounds.travel import Finish, Move
from tests.games.ten_rounds.rig import SHIPPED, Rig, choice, creature, encounter

pytestmark = pytest.mark.rule("TR-23")


def following(**changes):
    """Its signs are found at B1 and C1, and it ends at E1."""
    table = [
        encounter(choice(fight=["fox"]), roll="2-6", name="Ambush"),
        encounter(choice(loot=1, prize="collar"), roll="7-12", name="Asleep"),
    ]
    words = {part: f"{part.title()}." for part in ("opening", "kept", "lost", "missed")}
    thread = {
        "kind": "quarry",
        "name": "The Fox",
        "art": "🦊",
        "prize": "collar",
        "signs": ["Prints.", "Fur."],
    }
    fox = creature("Fox", health=1, loot=1, prize="collar")
    return Rig(creatures={"fox": fox}, threads={"fox": {**thread, **words, "encounters": table, **changes}})


def marked(rig):
    chart = rig.view().stage[1]
    found = [(area.id, area.caption) for area in chart.areas if "the trail of the Fox" in area.label]
    assert ("#ffcf45" in rig.game.draw(rig.state, "p1", chart.backdrop.removeprefix("scene:"))) == bool(found)
    return found


def ending(rig):
    return rig.walk_to("A1").do(Finish()).outcome.text


def test_it_is_heard_of_in_camp_and_builds_until_it_marks_a_tile():
    rig = following()
    assert rig.view().prompt.text == "Opening."
    assert "The Fox. Prints." in rig.walk_to("B1").roll().told
    assert marked(rig) == []
    assert "The Fox. Fur." in rig.walk_to("C1").roll().told
    assert marked(rig) == [("E1", "The trail")]
    follow = [offer.action.at for offer in rig.roll().offers() if offer.label == "Follow"]
    assert follow == ["D1"]
    assert [block.text for block in rig.view().leaflets[0].widgets[0].blocks] == [
        "Opening.",
        "Prints.",
        "Fur.",
    ]


def test_it_pays_off_on_its_own_table_and_the_ending_and_journal_say_so():
    rig = following().walk_to("E1").roll().roll(7)
    assert (rig.scene.encounter.name, rig.state.haul, marked(rig)) == ("Asleep", ["collar"], [])
    assert ending(rig).startswith("Kept. ")
    assert "Kept." in rig.record.journal[0].text


def test_a_low_roll_there_has_the_prize_fought_for():
    rig = following().walk_to("E1").roll().roll(2)
    assert rig.roll(12).state.haul == ["collar"]
    rig.state.haul.clear()
    assert ending(rig).startswith("Lost. ")


def test_it_is_met_only_once():
    rig = following().walk_to("E1").walk_to("D1").walk_to("E1").roll()
    assert rig.scene.encounter.name == "Something"


def test_a_party_that_turns_back_hears_what_it_missed():
    assert ending(following().walk_to("C1")).startswith("Missed. ")


def test_a_rival_does_not_wait():
    rig = following(within=2).walk_to("C1").roll_tables()
    assert marked(rig) == [("E1", "2 rounds")]
    rig.walk_to("B1").walk_to("C1").roll_tables().do(Move("D1"))
    assert ("The Fox. Missed." in rig.told, marked(rig)) == (True, [])
    assert rig.walk_to("E1").roll_tables().scene.encounter.name == "Something"


def test_the_box_has_three_of_each_kind():
    kinds = [thread.kind for thread in SHIPPED.threads.values()]
    assert [kinds.count(kind) for kind in ("rumour", "rival", "quarry")] == [3, 3, 3]


def test_a_map_can_choose_its_threads_and_a_playtest_can_pick_one():
    def dealt(threads, start=""):
        game = TenRounds(replace(SHIPPED, map=replace(SHIPPED.map, threads=threads)))
        lead = game.setup(Setup(["p1"], False, Settings(), start=start), Context(Stream(0))).lead
        return lead and lead.thread

    assert (dealt(()), dealt(("moth",)), dealt(None, start="vane")) == (None, "moth", "vane")

import pytest
from msgspec.structs import replace

from tabletale.games.squishy_eggs import SquishyEggs
from tests.games.squishy_eggs.rig import Rig, ask, idea, monster, stuck_door

END = idea("end", then={"finish": True})


def flaws(**changes):
    pack = Rig("1...\n....", guide=changes.pop("guide", [ask(END)])).pack
    pack = replace(pack, sections={"yard": replace(pack.sections["yard"], **changes)})
    return [(flaw.place[2:], flaw.message) for flaw in SquishyEggs.inspect(pack)]


def test_a_sound_chapter_has_no_flaws():
    assert flaws() == []


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({"map": "....\n..."}, ("map", 1), "Row 2 has 3 squares, and the first has 4."),
        ({"map": "..?.\n...."}, ("map", 0), "“?” is no kind of terrain."),
        ({"start": ("E1",)}, ("start", 0), "runs from A1 to D2"),
        ({"map": "T...\n...."}, ("start", 0), "the tree is in the way"),
        ({"map": "..#.\n..#.", "start": ("A1", "D1")}, ("start", 1), "no way to walk from A1 to D1"),
        ({"map": ".#..\n.#.."}, ("start",), "no room here for 4"),
        ({"guide": []}, (), "no way on from here"),
        ({"guide": [ask(idea("stay", then={"go": "yard"}))]}, (), "never ends"),
        ({"guide": [ask(END, END)]}, ("guide", 0, "ideas", 1, "id"), "already has one"),
        ({"guide": [ask(END, idea("hm"))]}, ("guide", 0, "ideas", 1), "does nothing"),
        ({"guide": [ask(END, idea("x", text="Hi", at="chest"))]}, ("guide", 0, "ideas", 1, "at"), "never on"),
        (
            {"guide": [ask(END, idea("x", test="dor", when={"fight": True})), *stuck_door()]},
            ("guide", 0, "ideas", 1, "test"),
            "Did you mean “door”?",
        ),
        (
            {"guide": [ask(END, idea("x", then={"flags": ["brave"]}, when={"unless": ["braev"]}))]},
            ("guide", 0, "ideas", 1, "when", "unless", 0),
            "Did you mean “brave”?",
        ),
        (
            {"guide": [ask(END), *stuck_door(failure={"text": "No.", "from": 5})]},
            ("guide", 1),
            "cannot need a lower roll",
        ),
    ],
)
def test_each_flaw_is_found_at_its_place(changes, place, words):
    [(found_at, message)] = flaws(**changes)
    assert found_at == place
    assert words in message


def test_a_blank_that_nothing_fills_in_is_found_in_an_outcome():
    rig = Rig("1...a", kinds={"a": monster(outcomes=[{"success": ["{hero} hugs {monster}."]}])})
    [flaw] = [one for one in SquishyEggs.inspect(rig.pack) if "{monster}" in one.message]
    assert flaw.place == ("monsters", "a", "outcomes", 0, "success", 0)

"""Trying a module on a dummy, in the Maker."""

from msgspec import to_builtins

from tabletale.games.batteries.authoring.dummy import try_out
from tests.games.batteries.rig import SHIPPED


def told(does):
    return [event.text for event in try_out({"card": {"name": "Cannon", "does": does}}).events]


def test_each_action_is_used_once_by_the_rules():
    lines = " ".join(told("P T: 2D, hold, range 2\nT: work 2\nT: 2P, shield 1"))
    assert "Dummy is held fast." in lines
    assert "That damages Dummy’s Stuffing" in lines
    assert "Open the jam jar: 2 of 6." in lines
    assert "Kettle gains 2 Power and 1 Shield." in lines


def test_a_module_with_no_action_says_so():
    assert "just by being bolted on" in told("+1P")[0]


def test_every_action_in_the_box_finds_something_to_be_used_on():
    for design in SHIPPED.modules.values():
        run = try_out({"card": to_builtins(design), "terrains": to_builtins(SHIPPED.terrains)})
        assert "There is nothing here to use that on." not in [event.text for event in run.events], (
            design.name
        )

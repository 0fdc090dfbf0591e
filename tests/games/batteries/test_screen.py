"""What the screen says to someone who has not read the rules."""

import pytest

from tabletale.games.batteries.actions import Drop, Use
from tests.games.batteries.rig import Rig


def said(rig):
    return rig.game.view(rig.state, "p1").prompt.text


def offers_on(rig, thing):
    return [offer for offer in rig.game.menu(rig.state, "p1").offers if thing in offer.on]


def test_the_prompt_names_only_what_is_within_reach():
    apart, together = (Rig("claw maul", foes=["pin"], at=at).other_step() for at in "ba")
    assert said(apart) == "Tap the task to work at it or a card to use it."
    assert said(together) == "Tap the task to work at it, a foe to hit it or a card to use it."


def test_two_attacks_of_one_card_are_told_apart_by_their_price():
    rig = Rig("rivet-gun", foes=["pin"]).until("p1")
    shots = {offer.short for offer in offers_on(rig, rig.foe.id) if isinstance(offer.action, Use)}
    assert shots == {"Hit Pin", "Hit Pin for 1 Ammo"}


def test_outside_a_fight_a_bot_that_can_fly_does_not_crawl():
    rig = Rig("mini-fridge ceiling-fan", scene={"clock": None})
    assert offers_on(rig, "b")[0].short == "To B"


def test_a_task_says_where_it_is():
    rig = Rig("claw")
    assert rig.game.view(rig.state, "p1").side[0].blocks[0].note == "At the A. Best with grips"


@pytest.mark.rule("BN-29")
def test_a_crawl_that_will_lock_a_module_says_so_outside_a_fight_too():
    rig = Rig("claw", scene={"clock": None}, improvising=True)
    crawl = rig.use("claw", "b", how="crawl")
    assert rig.preview(crawl).text == "Cost: tap. It locks until it is reset."
    rig.do("p1", crawl)
    assert rig.part("claw").locked


def test_a_card_that_can_only_be_dropped_can_still_be_read():
    rig = Rig("claw pin").other_step()
    assert rig.preview(Drop(rig.part("pin").id)).text.startswith("Tap: 1 damage, range 1.")

"""What the screen says to someone who has not read the rules."""

import pytest

from tabletale.games.batteries.fight.chores import Drop
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.turns import LAST_RESORTS, OVERCLOCKS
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
    assert shots == {"Hit Pin\ntaps it", "Hit Pin\ndamages it · 1 Ammo"}


def test_outside_a_fight_a_bot_that_can_fly_does_not_crawl():
    rig = Rig("mini-fridge ceiling-fan", scene={"clock": None})
    assert offers_on(rig, "b")[0].short == "Go to B"


def test_a_task_says_where_it_is():
    rig = Rig("claw")
    assert rig.game.view(rig.state, "p1").side[0].blocks[0].note == "At the A. Best with grips"


@pytest.mark.rule("BN-29")
def test_a_crawl_that_will_lock_a_module_says_so_outside_a_fight_too():
    rig = Rig("claw", scene={"clock": None}, improvising=True)
    crawl = rig.use("claw", "b", how="crawl")
    assert rig.preview("p1", crawl).text == "Free. It locks until it is reset."
    rig.do("p1", crawl)
    assert rig.part("claw").locked


def test_a_card_that_can_only_be_dropped_can_still_be_read():
    rig = Rig("claw pin").other_step()
    assert rig.preview("p1", Drop(rig.part("pin").id)).text.startswith("Tap: 1 damage, range 1.")


def handy(rig):
    return [offer.handy for offer in rig.game.menu(rig.state, "p1").offers if offer.handy]


def gold(rig):
    return [offer.label for offer in rig.game.menu(rig.state, "p1").offers if offer.main]


def test_what_is_worth_doing_is_handy_and_passing_is_gold_only_when_nothing_is():
    rig = Rig("claw maul wheel", foes=["pin cell"], at="a").other_step()
    assert (handy(rig), gold(rig)) == (["Hit Cell\nFoe0", "Work +4\n50 to go"], [])
    rig = Rig("claw wheel", foes=["pin"], at="d", scene={"tasks": {}}).until("p1", Step.MOVEMENT)
    assert handy(rig) == ["Go to B"]
    rig = Rig("claw wheel", foes=["pin"], at="d", scene={"tasks": {}, "areas": {"b": {"tags": ["water"]}}})
    assert handy(rig) == ["Crawl to B"]
    rig = Rig("wheel", scene={"clock": None, "tasks": {}})
    assert (handy(rig), gold(rig)) == ([], ["Move on"])


def test_overclocks_and_last_resorts_wait_behind_more():
    rig = Rig("maul pin claw", foes=["pin"], at="a").other_step()
    shelves = [(offer.action.move.partition(".")[2], offer.more) for offer in offers_on(rig, rig.foe.id)]
    assert shelves == [("0", ""), ("0", OVERCLOCKS), ("bash", LAST_RESORTS)]


def test_a_preview_advises_against_a_needless_overclock_crawl_or_drop():
    rig = Rig("pin wheel claw", foes=["pin"]).until("p1", Step.RANGED)
    shot = rig.use("pin", rig.foe.id, rig.part("pin", rig.foe))
    assert [rig.preview("p1", one).wiser for one in (shot, rig.use("wheel", "b"))] == ["", "Not now"]
    rig.until("p1", Step.MOVEMENT)
    tries = (rig.use("wheel", "b"), rig.use("claw", "b", how="crawl"), Drop(rig.part("pin").id))
    assert [rig.preview("p1", one).wiser for one in tries] == ["", "Not now", "Keep it"]


def test_an_overclock_that_dodges_a_hit_is_not_advised_against():
    rig = Rig("wheel claw", foes=["maul"], at="a")
    rig.until("gm", Step.OTHER).be_shot("maul", "claw")
    dodge = rig.preview("p1", rig.use("wheel", "b"))
    assert (dodge.confirm, dodge.wiser) == ("Overclock", "")


@pytest.mark.parametrize(("hand", "asked"), [("claw cell", False), ("claw wheel", True)])
def test_a_hold_stops_play_only_for_a_bot_that_could_do_something_about_it(hand, asked):
    rig = Rig(hand, foes=[["T: hold, range 1"]]).until("gm", Step.RANGED)
    rig.do("gm", rig.use("T: hold, range 1", "p1", bot=rig.foe))
    assert (rig.asked == ("p1", "react")) == asked
    if asked:
        assert rig.preview("p1", Pass()).text == "It will hold you."


def test_where_an_overclock_saves_a_module_taking_the_hit_is_not_the_gold_button():
    rig = Rig("claw gun", foes=["gun"])
    rig.be_shot("gun", "claw")
    assert (handy(rig), gold(rig)) == (["Overclock\nHit Gun"], [])
    rig = Rig("claw brick", foes=["pin"])
    rig.be_shot("pin", "brick")
    assert (handy(rig), gold(rig)) == ([], ["Take the hit"])


def test_a_phone_gets_the_scene_upright_with_each_terrain_drawn_and_each_state_on_its_piece():
    rig = Rig("pin wheel", foes=["pin wheel"], scene={"areas": {"c": {"tags": ["heat"]}}})
    rig.foe.held = True
    [chart] = rig.view().stage
    drawn = rig.game.draw(rig.state, "p1", chart.upright.removeprefix("scene:"))
    assert f'viewBox="0 0 {chart.height * chart.upright_stretch:g} {chart.width:g}"' in drawn
    assert '<use href="#coals"' in drawn
    assert [(piece.caption, piece.status) for piece in chart.pieces[:2]] == [("Kettle", []), ("Foe0", ["⛓️"])]

"""One tap makes the rolls that follow it, and stops wherever there is something to decide."""

import pytest

from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.combat import TakeHarm
from tabletale.games.ten_rounds.rolling import KeepGoing, Roll
from tabletale.games.ten_rounds.travel import Camp, Move
from tests.games.ten_rounds.rig import HEDDA, OSRIC, SHIPPED, WREN, Rig, choice, creature, encounter

HAZARD = {"bad": {"harm": 2}, "mixed": {}, "good": {}}
MISS, PARRY, STRUCK = [1, 1], [6, 6], [1, 1]


def about_to_move(**changes):
    return Rig(**changes).walk_to("B1").roll_tables()


def pushed(rig):
    return [
        event.roll.title.split(" rolls ")[1]
        for event in rig.events
        if event.roll and "push" in str(event.roll)
    ]


@pytest.mark.rule("TR-20")
def test_a_move_makes_both_rolls_and_pushes_the_one_that_was_chosen():
    for ahead, pushes in {"roll": [], "push": ["to explore"], "push-encounter": ["for an encounter"]}.items():
        rig = about_to_move().do(Move("C1", ahead))
        assert (len(rig.rolls), rig.state.step, pushed(rig)) == (2, "move", pushes)
        assert sum(rig.each("stress")) == 2 * len(pushes)


@pytest.mark.rule("TR-20")
def test_a_player_can_still_wait_and_see():
    assert about_to_move().do(Move("C1")).state.step == "location"


@pytest.mark.rule("TR-20")
def test_a_choice_rolls_its_hazard_unless_that_could_kill():
    def choosing():
        return about_to_move(encounters=[encounter(choice(hazard=HAZARD), choice("Leave"))]).do(
            Move("C1", "roll")
        )

    assert pushed(choosing().do(Choose(0, "push"))) == ["against the hazard"]
    frail = choosing()
    for hero in frail.state.party:
        hero.harm = frail.scene.limit(hero) - 2
    assert frail.force("p1", Choose(0, "roll")).state.step == "hazard"


@pytest.mark.rule("TR-20")
def test_nobody_rolls_for_another_player_or_past_the_chance_to_stop_at_home():
    rig = Rig(players=2).do(Camp("A1", "roll"))
    assert rig.force("p1", Move("B1", "roll")).rolls == []
    assert len(Rig(players=2).do(Camp("A1", "roll")).do(Move("B1", "roll"), seat="p2").rolls) == 2
    assert about_to_move().force("p1", Move("A1", "roll")).rolls == []


@pytest.mark.rule("TR-21")
def test_a_fight_keeps_going_until_a_hero_is_badly_hurt():
    def fight(*rolls):
        rig = Rig.fighting(creature(harm=7))
        return rig.force("p1", Roll(rig.state.spotlight, keep_going=True), *rolls)

    assert len(fight(MISS, PARRY, MISS, STRUCK, MISS, PARRY).rolls) == 4
    unhurt = fight(*[MISS, PARRY] * 9)
    assert len(unhurt.rolls) == 2 * unhurt.pack.rules.fight_rounds


@pytest.mark.rule("TR-21")
def test_other_players_characters_keep_going_only_while_they_are_told_to():
    rig = Rig.fighting(creature(harm=7), players=3)
    rig.do(KeepGoing(on=True), seat="p3").force("p1", Roll(WREN, keep_going=True), *[MISS, PARRY] * 3)
    assert ([roll.seat for roll in rig.rolls], rig.state.spotlight) == (["p1", "p1", "p3", "p3"], OSRIC)
    rig.do(KeepGoing(on=False), seat="p3").force(
        "p2", Roll(OSRIC, keep_going=True), MISS, PARRY, MISS, STRUCK
    )
    assert [roll.seat for roll in rig.rolls] == ["p2", "p2", "p1", "p1"]
    assert (rig.state.fight.going, rig.state.spotlight) == ([OSRIC], HEDDA)


@pytest.mark.rule("TR-21")
def test_a_fight_stops_for_everyone_when_a_creature_falls():
    rig = Rig.fighting(creature(health=1), creature())
    assert len(rig.force("p1", Roll(WREN, keep_going=True), [6, 6]).rolls) == 1


def test_a_choice_is_one_tap_unless_it_has_a_roll_or_would_kill():
    choices = [choice("Leave"), choice("Try", hazard=HAZARD), choice("Jump", harm=20)]
    rig = about_to_move(encounters=[encounter(*choices)]).do(Move("C1", "roll"))
    assert [offer.label for offer in rig.offers() if offer.at_once and offer.on == ["choice0"]] == ["Leave"]
    assert [(offer.short, offer.at_once) for offer in rig.offers() if offer.on == ["choice1"]] == [
        ("Roll", False),
        ("Push and roll\n2 stress", True),
        ("Roll later", True),
    ]
    assert rig.preview(Choose(2)).title == "This would kill Wren, Osric and Hedda"


def test_the_gold_button_presses_on_until_time_is_short():
    def gold(rig):
        return next((offer.label, offer.action.at) for offer in rig.offers() if offer.main)

    assert gold(about_to_move()) == ("Press on", "C1")
    assert gold(Rig().walk_to("E1").roll_tables()) == ("Head for home", "D1")


def test_either_push_is_one_tap_over_the_gold_button():
    tiles = {offer.handy: offer.action for offer in about_to_move().offers() if offer.handy and offer.at_once}
    assert tiles == {
        "Push to explore\n2 stress": Move("C1", "push"),
        "Push encounter\n2 stress": Move("C1", "push-encounter"),
    }


@pytest.mark.rule("TR-20")
def test_the_step_into_camp_can_end_the_trip_and_no_other_can():
    rig = about_to_move().carrying(next(iter(SHIPPED.loot)))
    rig.state.round = 9
    [gold] = [offer for offer in rig.offers() if offer.main]
    assert "camp" in rig.refusal(Move("C1", finish=True))
    assert rig.do(gold.action).state.ending == "home"


@pytest.mark.rule("TR-21")
def test_parting_harm_is_shared_among_the_fittest_and_stops_short_of_a_death():
    def shared(*lives):
        rig = Rig.fighting(creature(), creature(), creature())
        for _ in range(rig.pack.rules.fight_rounds):
            rig.trade_blows()
        for hero, life in zip(rig.state.party, lives, strict=True):
            hero.harm = rig.scene.limit(hero) - life
        rig.force("p1", TakeHarm(WREN, keep_going=True))
        return [rig.scene.life(hero) for hero in rig.state.party], rig.state.step

    assert shared(6, 5, 2) == ([4, 4, 2], "move")
    assert shared(2, 2, 1) == ([1, 1, 1], "share")


def test_a_fight_is_told_blow_by_blow_and_not_twice_in_the_same_words():
    rig = Rig.fighting(creature(harm=1, strikes=["It bites {name}."]))
    rig.force("p1", Roll(WREN, keep_going=True), *[MISS, STRUCK] * 2, MISS, PARRY, [6, 6], PARRY)
    told = [
        event.text.replace("Hedda", "Wren").replace("Osric", "Wren") for event in rig.events if event.roll
    ]
    assert told[1] == told[3] == "It bites Wren."
    assert len({told[0], told[2], told[4]}) == 3
    assert Rig.fighting().roll(12).view().side[1].blocks[0].tag.text == "2 harm"

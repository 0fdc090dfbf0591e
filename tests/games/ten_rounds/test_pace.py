"""One tap makes the rolls that follow it, and stops wherever there is something to decide."""

from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.rolling import Roll
from tabletale.games.ten_rounds.travel import Camp, Move
from tests.games.ten_rounds.rig import Rig, choice, creature, encounter

HAZARD = {"bad": {"harm": 2}, "mixed": {}, "good": {}}


def about_to_move(**changes):
    return Rig(**changes).walk_to("B1").roll_tables()


def pushed(rig):
    return [
        event.roll.title.split(" rolls ")[1]
        for event in rig.events
        if event.roll and "push" in str(event.roll)
    ]


def test_a_move_makes_both_rolls_and_pushes_the_one_that_was_chosen():
    for ahead, pushes in {"roll": [], "push": ["to explore"], "push-encounter": ["for an encounter"]}.items():
        rig = about_to_move().do(Move("C1", ahead))
        assert (len(rig.rolls), rig.state.step, pushed(rig)) == (2, "move", pushes)
        assert sum(rig.each("stress")) == 2 * len(pushes)


def test_a_player_can_still_wait_and_see():
    assert about_to_move().do(Move("C1")).state.step == "location"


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


def test_nobody_rolls_for_another_player_or_past_the_chance_to_stop_at_home():
    rig = Rig(players=2).do(Camp("A1", "roll"))
    assert rig.force("p1", Move("B1", "roll")).rolls == []
    assert about_to_move().force("p1", Move("A1", "roll")).rolls == []


def test_a_fight_keeps_going_until_a_hero_is_badly_hurt():
    def fight(*rolls):
        rig = Rig.fighting(creature(harm=7))
        return rig.force("p1", Roll(rig.state.spotlight, keep_going=True), *rolls)

    miss, parry, struck = [1, 1], [6, 6], [1, 1]
    assert len(fight(miss, parry, miss, struck, miss, parry).rolls) == 4
    unhurt = fight(*[miss, parry] * 9)
    assert len(unhurt.rolls) == 2 * unhurt.pack.rules.fight_rounds

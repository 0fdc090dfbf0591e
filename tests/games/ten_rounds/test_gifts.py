"""Every advance, and every piece of loot that does something, does what its text says."""

import pytest

from tabletale.games.ten_rounds import rolls
from tabletale.games.ten_rounds.choices import Choose
from tabletale.games.ten_rounds.gifts import Use
from tabletale.games.ten_rounds.rolling import Roll
from tabletale.games.ten_rounds.travel import Move, Wait
from tests.games.ten_rounds.rig import HEDDA, OSRIC, SHIPPED, WREN, Rig, choice, creature, encounter, place

HAZARD = {"bad": {}, "mixed": {}, "good": {}}


def at(step, tile="C1"):
    """A party that is about to make this kind of roll."""
    if step in ("attack", "defense"):
        rig = Rig.fighting(creature(), creature())
        return rig.roll(2, WREN) if step == "defense" else rig
    rig = Rig(encounters=[encounter(roll="2-11"), encounter(choice(hazard=HAZARD), roll="12")]).walk_to(tile)
    while rig.state.step != step:
        rig.roll(12)
    return rig


def give(rig, gift):
    return rig.teach(WREN, gift) if gift in SHIPPED.advances else rig.carrying(gift)


def gain(rig, gift, push=False):
    before = rolls.modifier(rig.scene, rig[WREN], push)
    return rolls.modifier(give(rig, gift).scene, rig[WREN], push) - before


def hurt(rig, harm=5, stress=6):
    for hero in rig.state.party:
        hero.harm, hero.stress = harm, stress
    return rig


def use(rig, gift):
    return give(rig, gift).do(Use(gift, WREN if gift in SHIPPED.advances else ""))


def delayed(tile="C1"):
    table = [encounter(roll="2-11"), encounter(choice(delay=True), roll="12")]
    return Rig(encounters=table).walk_to(tile).roll().roll(12)


@pytest.mark.parametrize(
    ("gift", "step", "bonus"),
    [("rope", "hazard", 1), ("anvil", "hazard", -1), ("spyglass", "location", 1), ("star", "location", 1),
     ("star", "hazard", 1), ("shield", "defense", 1), ("shield", "attack", 0), ("egg", "encounter", -1)],
)  # fmt: skip
def test_loot_that_changes_a_roll(gift, step, bonus):
    assert gain(at(step), gift) == bonus


@pytest.mark.parametrize(
    ("gift", "bonus", "applies", "does_not"),
    [
        ("cowbell", -1, lambda: at("encounter", "D1"), lambda: at("encounter")),
        ("almanac", 1, lambda: at("encounter", "F1"), lambda: at("encounter", "E1")),
        ("dagger", 1, Rig.fighting, lambda: at("attack")),
        ("old-footprints", 3, lambda: at("encounter").walk_to("B1"), lambda: at("encounter")),
        ("first-arrow", 2, Rig.fighting, lambda: Rig.fighting().trade_blows(WREN)),
        ("finishing-touch", 2, lambda: Rig.fighting().trade_blows(attack=12), Rig.fighting),
        ("now-i-am-cross", 2, lambda: hurt(at("defense")), lambda: hurt(at("defense"), harm=4)),
        (
            "wall-of-luggage",
            2,
            lambda: at("defense").carrying("urn", "comb", "spoon", "orb"),
            lambda: at("defense"),
        ),
    ],
)
def test_a_bonus_with_a_condition(gift, bonus, applies, does_not):
    assert (gain(applies(), gift), gain(does_not(), gift)) == (bonus, 0)


def test_advances_that_change_a_push():
    assert [gain(at("location"), "nose-for-it", push) for push in (False, True)] == [0, 2]
    assert give(at("hazard"), "iron-stomach").roll(hero=WREN, push=True)[WREN].stress == 0
    fevered = [give(at("location", tile), "gold-fever").roll(hero=WREN, push=True) for tile in ("C1", "D1")]
    assert [rig[WREN].stress for rig in fevered] == [2, 1]


@pytest.mark.parametrize(
    ("gift", "dice", "push", "harm"),
    [("flourish", 7, True, 2), ("flourish", 7, False, 1), ("sword", 7, False, 2), ("sword", 2, False, 0),
     ("shove", 2, False, 1)],
)  # fmt: skip
def test_extra_harm(gift, dice, push, harm):
    assert give(Rig.fighting(), gift).roll(dice, WREN, push).state.fight.foe.health == 20 - harm


def test_triggers_in_a_fight():
    assert Rig.fighting(advances=["riposte"]).trade_blows(WREN).state.fight.foe.health == 18
    assert hurt(Rig.fighting(advances=["second-wind"])).trade_blows(WREN, defense=2)[WREN].stress == 3
    won = hurt(Rig.fighting(creature(health=1), advances=["take-a-bow", "proper-supper"])).carrying("horn")
    assert (won.roll(12, WREN).each("stress"), won.each("harm")) == ([1, 4, 4], [3, 4, 4])


def test_triggers_on_the_road():
    assert give(hurt(delayed()), "kettle-on").do(Wait()).each("stress") == [4, 4, 4]
    assert give(delayed(), "mask").do(Wait()).each("stress") == [1, 1, 1]
    resting = Rig(encounters=[encounter(kind="rest")]).walk_to("C1")
    assert give(hurt(resting), "fiddle").roll_tables().each("stress") == [4, 4, 4]
    assert len(give(at("hazard"), "sticky-fingers").roll(12, WREN).state.haul) == 1


@pytest.mark.parametrize(
    ("gift", "harm", "stress"),
    [("honey", 5, 4), ("cordial", 3, 6), ("feather", 0, 0), ("poultice", 3, 6), ("nettle-tea", 6, 0)],
)
def test_remedies_help_everyone_once_and_are_not_wasted(gift, harm, stress):
    action = Use(gift, WREN if gift in SHIPPED.advances else "")
    assert "would do no good" in give(at("location"), gift).refusal(action)
    rig = use(hurt(at("location")), gift)
    assert (rig.each("harm"), rig.each("stress"), rig.state.haul) == ([harm] * 3, [stress] * 3, [])
    assert "nothing like that left" in rig.refusal(action)


@pytest.mark.parametrize(("gift", "harm"), [("cheese", 1), ("sneezing-powder", 3)])
def test_things_to_throw(gift, harm):
    assert use(Rig.fighting(), gift).state.fight.foe.health == 20 - harm
    assert use(Rig.fighting(creature(health=1), creature()), gift).state.fight.turn == 1
    assert use(Rig.fighting(creature(health=1)), gift).state.step == "move"


@pytest.mark.parametrize("gift", ["boots", "shortcut"])
def test_two_moves_in_one_round(gift):
    rig = use(at("location").roll_tables(), gift).do(Move("D1")).do(Move("E1"))
    assert (rig.state.round, rig.state.at, "D1" in rig.state.explored) == (4, "E1", False)


@pytest.mark.parametrize(("gift", "harm"), [("hourglass", 0), ("heave-ho", 2)])
def test_winning_back_a_move(gift, harm):
    assert use(delayed(), gift).do(Move("B1")).each("harm") == [harm, 0, 0]


def test_other_tricks_of_the_road():
    assert use(at("encounter"), "climb-a-tree").roll(8).state.step == "hazard"
    gone = use(Rig.fighting(), "vanish")
    assert (gone.state.step, gone.each("xp")) == ("move", [0, 0, 0])
    assert "no good" in Rig.fighting(advances=["vanish"]).trade_blows().refusal(Use("vanish", WREN))
    greedy = use(at("location").roll_tables(), "one-more-look")
    assert (len(greedy.state.haul), greedy.state.delayed) == (2, True)


def test_knacks_in_a_fight():
    assert Rig.fighting(creature(health=1), advances=["lookout"]).roll(12, OSRIC).each("harm") == [0, 0, 1]
    assert Rig.fighting(advances=["encore"]).trade_blows(WREN).trade_blows(WREN)[WREN].stress == 0
    assert Rig.fighting(advances=["get-behind-me"]).roll(2, HEDDA).do(Roll(WREN), 2).each("harm") == [3, 0, 0]
    rig = Rig.fighting(advances=["last-one-out"])
    while rig.state.fight:
        rig.trade_blows()
    assert rig.each("harm") == [0, 0, 0]


def test_knacks_for_loot():
    stall = Rig(encounters=[encounter(choice(pay=True), choice("No"))]).walk_to("C1").roll_tables()
    assert give(stall, "sweet-talk").carrying("urn").do(Choose(0)).state.haul == ["urn"]

    def first_find(seed, *advances):
        rig = Rig([place(loot=1)]).teach(WREN, *advances).walk_to("C1")
        rig.stream.position = seed
        return rig.roll().scene.worth

    gains = [first_find(seed, "jewellers-eye") - first_find(seed) for seed in range(10)]
    assert min(gains) == 0 < max(gains)


def test_a_stranded_party_is_told_what_could_save_it():
    rig = delayed("F1").carrying("urn", "hourglass")
    assert rig.view().prompt.text == "Look in your bag: Backward Hourglass could win you a move."
    assert [offer.action for offer in rig.offers() if offer.main] == [Wait("roll")]
    assert rig.game.menu(rig.state, "p1").verbs[-1].cards[0].title == "Backward Hourglass"
    assert rig.game.advise(rig.state, "p1", None) == Use("hourglass")

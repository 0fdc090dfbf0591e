import pytest

from tabletale.engine.seats import GM, SCREEN
from tabletale.games.squishy_eggs.combat import Attack
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.trials import CallTest, CancelTest, InventTest, RollTest, unscripted
from tests.games.squishy_eggs.rig import FIGHT, Rig, ask, idea, monster, stuck_door

TRIO = ("warrior", "rogue", "wizard")


@pytest.mark.rule("SE-24")
@pytest.mark.parametrize(
    ("skill", "dice"),
    [
        ("awareness", [6, 6, 6]),
        ("strength", [6, 4, 4]),
        ("dexterity", [4, 6, 4]),
        ("intelligence", [4, 4, 6]),
    ],
)
def test_who_rolls_which_die(skill, dice):
    rig = Rig("123", TRIO, human=True)
    rig.do(GM, InventTest(card=unscripted(skill)))
    rolled = []
    for seat in ("p1", "p2", "p3"):
        rig.do(seat, RollTest())
        rolled += rig.rolls[0].dice
    assert rolled == dice


@pytest.mark.rule("SE-25")
@pytest.mark.parametrize(
    ("face", "text", "gold", "health"),
    [
        (6, "It flies open.", 100, 13),
        (5, "It opens.", 0, 13),
        (4, "It opens.", 0, 13),
        (3, "It opens.", 0, 13),
        (2, "It stays shut.", 0, 13),
        (1, "It bites Bramble.", 0, 11),
    ],
)
def test_each_band_has_its_text_and_effects(face, text, gold, health):
    rig = Rig("1.", guide=stuck_door())
    rig.do("p1", Try("shove", "p1"), face)
    assert (rig.state.place.told[-1].text, rig.state.gold, rig.hero().health) == (text, gold, health)


@pytest.mark.rule("SE-25")
def test_the_chance_is_two_in_three_on_a_d6_and_even_on_a_d4_unless_the_test_sets_its_bands():
    rig = Rig("12", TRIO[:2], guide=stuck_door())
    chances = [rig.game.preview(rig.state, "p1", Try("shove", hero)).chance for hero in ("p1", "p2")]
    assert chances == pytest.approx([2 / 3, 1 / 2])
    hard = Rig("1.", guide=stuck_door(success={"text": "It opens.", "from": 5}))
    hard.do("p1", Try("shove", "p1"), 4)
    assert hard.state.place.told[-1].text == "It stays shut."


@pytest.mark.rule("SE-26")
def test_the_party_chooses_who_takes_a_test_and_it_is_once_only():
    rig = Rig("12", TRIO[:2], guide=stuck_door())
    rig.do("p1", Try("shove", "p2"))
    assert "test for Pip to roll first" in rig.refusal("p1", RollTest())
    assert "test for Pip to roll first" in rig.refusal("p1", Move("B1"))
    rig.do("p2", RollTest(), 2)
    assert "not one of the things" in rig.refusal("p1", Try("shove", "p1"))


@pytest.mark.rule("SE-26")
def test_a_repeatable_test_stays_until_it_is_passed():
    rig = Rig("1.", guide=stuck_door(repeatable=True, reward={"gold": 7}))
    for face in (2, 2, 4):
        rig.do("p1", Try("shove", "p1"), face)
    assert rig.state.gold == 7
    assert rig.refusal("p1", Try("shove", "p1"))


@pytest.mark.rule("SE-26")
def test_a_test_for_everyone_pays_its_reward_once_even_when_called_again():
    rig = Rig("12", TRIO[:2], guide=stuck_door(everyone=True, reward={"gold": 7}), human=True)
    rig.do(GM, Try("shove", "p1"))
    assert rig.state.trial.waiting == ["p1", "p2"]
    rig.do("p2", RollTest(), 4)
    rig.do("p1", RollTest(), 4)
    rig.do(GM, CallTest("door", "p1"), waive=True)
    rig.do("p1", RollTest(), 4)
    assert rig.state.gold == 7


@pytest.mark.rule("SE-26")
def test_the_dungeon_master_calls_an_unscripted_test():
    rig = Rig("1.", human=True)
    assert isinstance(rig.offer(GM, "Call a test").action, InventTest)
    rig.do(GM, InventTest(card=unscripted("dexterity", "juggle three frogs"), hero="p1"))
    rig.do("p1", RollTest(), 3)
    assert "Bramble tries to juggle three frogs: success." in rig.told


GUIDE = [
    {"block": "read", "text": "A frog blinks."},
    {"block": "read", "text": "All is quiet.", "when": {"fight": False}},
    {"block": "note", "text": "It is only hungry."},
    ask(idea("leave", text="Off you go.", then={"go": "lane"})),
    *stuck_door(),
]


@pytest.mark.rule("SE-27")
def test_blocks_are_read_when_their_moment_comes_and_an_idea_leads_to_the_next_section():
    rig = Rig("1a", guide=GUIDE, kinds={"a": monster(health=1)})
    assert "A frog blinks." in rig.seen(SCREEN)
    assert "All is quiet." not in rig.seen("p1")
    assert "Leave" not in rig.labels("p1")
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    assert all(
        words in rig.seen("p1") for words in ("All is quiet.", "What do you do?", "A test of strength")
    )
    rig.do("p1", rig.offer("p1", "Leave").action)
    guide = rig.game.view(rig.state, "p1").side[0]
    assert (guide.title, guide.label, guide.blocks[0].text) == ("The Lane", "Part 2 of 2", "Off you go.")


@pytest.mark.rule("SE-27")
def test_notes_and_ideas_are_for_a_human_dungeon_master_alone():
    rig = Rig("1.", guide=GUIDE, human=True)
    for words in ("It is only hungry.", "It flies open.", "Leave"):
        assert [words in rig.seen(seat) for seat in (GM, "p1", SCREEN)] == [True, False, False]
    assert "Tell the dungeon master" in rig.refusal("p1", Try("leave", "p1"))


def test_an_idea_in_a_fight_is_done_from_beside_its_sprite_and_kindness_can_end_the_fight():
    kind = idea("feed", when=FIGHT, at="chest", cost=3, then={"befriend": ["a"], "scare": ["b"]})
    rig = Rig("1....\n...ab", guide=[ask(kind)], sprites=[{"sprite": "chest", "at": "D1"}], gold=5)
    assert rig.refusal("p1", Try("feed", "p1")) == "Go right up to Chest, at D1, first."
    rig.do("p1", Move("C1"))
    rig.do("p1", Try("feed", "p1"))
    assert (rig.turn, len(rig.state.place.friends), rig.state.gold) == (None, 1, 2)


def test_effects_on_monsters_and_the_map():
    then = {"damage": {"a": 5}, "daze": ["a"], "remove": ["chest"], "spawn": [{"monster": "b", "at": "B1"}]}
    guide = [ask(idea("lever", when=FIGHT, then=then))]
    rig = Rig("1a...", guide=guide, sprites=[{"sprite": "chest", "at": "C1"}])
    rig.do("p1", Try("lever", "p1"))
    rig.monsters_go()
    assert (rig.foe().health, rig.hero().health, rig.foe("b").at, rig.state.place.sprites) == (
        15,
        13,
        "C1",
        [],
    )


def test_a_find_is_told_to_whoever_stops_on_it():
    rig = Rig("1..", sprites=[{"sprite": "coin", "at": "B1"}])
    rig.do("p1", Move("C1"))
    assert rig.state.gold == 0
    rig.do("p1", Move("B1"))
    assert (rig.state.gold, rig.state.place.sprites) == (7, [])


def test_words_read_on_arrival_cannot_fell_the_party_for_ever():
    rig = Rig("1.", guide=[{"block": "read", "text": "Rocks fall.", "then": {"party_health": -99}}])
    assert rig.healths() == [1]


@pytest.mark.rule("SE-26")
@pytest.mark.parametrize(
    "call",
    [Try("shove-now", "p1"), CallTest("door", "p1"), InventTest(card=unscripted("strength"), hero="p1")],
)
def test_a_test_that_is_called_off_costs_nothing_and_can_still_be_tried(call):
    test, _ = stuck_door()
    rig = Rig("1a", guide=[test, ask(idea("shove-now", test="door", when=FIGHT, cost=3))], human=True, gold=5)
    rig.do("p1", Attack("rusty-sword", "B1"), 1)
    rig.do(GM, call)
    rig.do(GM, CancelTest())
    assert (rig.turn, rig.state.turn.actions, rig.state.gold) == ("p1", 1, 5)
    assert not rig.refusal(GM, Try("shove-now", "p1"))


@pytest.mark.rule("SE-26")
def test_a_test_that_someone_has_rolled_is_spent_even_if_the_rest_is_called_off():
    rig = Rig("12a", TRIO[:2], guide=stuck_door(everyone=True), human=True)
    rig.do(GM, Try("shove-now", "p1"))
    rig.do("p1", RollTest(), 2)
    rig.do(GM, CancelTest())
    assert rig.state.turn.actions == 1
    assert rig.refusal(GM, Try("shove-now", "p1"))


@pytest.mark.rule("SE-27")
@pytest.mark.parametrize(("harm", "told"), [(-5, True), (0, False)])
def test_the_party_is_told_of_the_rest_that_heals_it_between_places(harm, told):
    rig = Rig("1.", guide=[ask(idea("leave", then={"health": harm, "go": "yard"}))])
    rig.do("p1", Try("leave", "p1"))
    assert (rig.hero().health, "back to full health" in rig.told) == (13, told)

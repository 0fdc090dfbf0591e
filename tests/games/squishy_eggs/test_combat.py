import pytest

from tabletale.engine.seats import GM
from tabletale.games.squishy_eggs.combat import Attack, Revive
from tabletale.games.squishy_eggs.dungeon_master import AddItem, HouseRules
from tabletale.games.squishy_eggs.ideas import Try
from tabletale.games.squishy_eggs.items import Use
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.party import EditHero
from tabletale.games.squishy_eggs.sections import Tiptoe
from tabletale.games.squishy_eggs.store import Buy
from tabletale.games.squishy_eggs.turns import EndTurn
from tests.games.squishy_eggs.rig import Rig, monster, stuck_door

BOW = "wooden-crossbow"


@pytest.mark.rule("SE-12")
def test_range_is_counted_like_steps():
    rig = Rig("1.....\n......\n......\n......\n....ab", ["rogue"])
    assert not rig.refusal("p1", Attack(BOW, "E5"))
    assert (
        rig.refusal("p1", Attack(BOW, "F5"))
        == "Too far! Wooden Crossbow reaches 4 squares, and that is 5 away."
    )
    assert "no such weapon" in rig.refusal("p1", Attack("rusty-sword", "E5"))
    assert "no monster there" in rig.refusal("p1", Attack(BOW, "B2"))


@pytest.mark.rule("SE-12")
def test_range_one_is_melee_diagonals_included():
    rig = Rig("1.b\n.a.")
    assert not rig.refusal("p1", Attack("rusty-sword", "B2"))
    assert "Too far" in rig.refusal("p1", Attack("rusty-sword", "C1"))


@pytest.mark.rule("SE-13")
@pytest.mark.parametrize(
    ("picture", "clear"),
    [
        ("1o.a\n2...", False),
        ("1b.a\n2...", False),
        ("12.a\n....", False),
        ("1~~a\n2...", True),
        ("1o2\n...\n..a", True),
        ("1o2\no..\n..a", False),
        ("1..2\no...\n...a", True),
        ("1..2\n.o..\n...a", False),
    ],
)
def test_a_shot_needs_a_clear_line(picture, clear):
    rig = Rig(picture, ["rogue", "warrior"])
    blocked = "Something is in the way. Find a clear line first."
    assert rig.refusal("p1", Attack(BOW, rig.foe().at)) == ("" if clear else blocked)


@pytest.mark.rule("SE-13")
def test_the_fallen_do_not_block_and_a_blocked_shot_can_be_allowed():
    rig = Rig("12.a", ["rogue", "warrior"], human=True)
    rig.do("p1", Attack(BOW, "D1"), 20, waive=True)
    rig.do(GM, EditHero("p2", 0, 13, 4))
    rig.do("p1", Attack(BOW, "D1"), 20)
    assert rig.foe().health == 10


@pytest.mark.rule("SE-14")
@pytest.mark.parametrize(("face", "health", "shown"), [(8, 20, "8 ≤ 8 Miss"), (9, 12, "9 > 8 Hit")])
def test_a_hit_is_strictly_above_the_defense(face, health, shown):
    rig = Rig("1a")
    preview = rig.game.preview(rig.state, "p1", Attack("rusty-sword", "B1"))
    assert (preview.chance, preview.needs) == (0.6, "9 or more hits")
    rig.do("p1", Attack("rusty-sword", "B1"), face)
    assert ([roll.dice for roll in rig.rolls], rig.foe().health) == ([[20]], health)
    arithmetic = rig.events[0].roll
    assert " ".join([*(term.value for term in arithmetic.terms), arithmetic.result.text]) == shown


@pytest.mark.rule("SE-15")
def test_one_roll_is_compared_with_each_monster_in_the_area():
    kinds = {letter: monster(defense=defense) for letter, defense in zip("abcd", [5, 9, 10, 5], strict=True)}
    rig = Rig("1..a.bd\n..2.o..\n.....c.", ["wizard", "rogue"], kinds=kinds)
    rig.do("p1", Attack("ring-of-fire", "D1"), 10)
    assert [rig.foe(letter).health for letter in "abcd"] == [17, 17, 20, 20]
    assert (len(rig.rolls), rig.healths()) == (1, [6, 8])


@pytest.mark.rule("SE-15")
def test_an_area_attack_may_aim_at_an_empty_square_and_bursts_round_walls():
    rig = Rig("1...#a", ["wizard"])
    rig.do("p1", Attack("ring-of-fire", "D1"), 20)
    assert rig.foe().health == 17


@pytest.mark.rule("SE-16")
def test_gold_goes_to_the_purse_and_items_to_whoever_struck_last():
    rig = Rig("1a2", ["rogue", "wizard"], kinds={"a": monster(health=8, gold=5, items=["skin"])})
    rig.do("p1", Attack(BOW, "B1"), 20)
    rig.do("p1", EndTurn())
    rig.do("p2", Attack("old-mace", "B1"), 20)
    assert (rig.foe(), rig.state.gold) == (None, 5)
    assert ["skin" in rig.hero(n).items for n in (1, 2)] == [False, True]


@pytest.mark.rule("SE-21")
def test_the_fallen_take_no_turns_and_health_stays_within_bounds():
    rig = Rig("a12", ["wizard", "warrior"], human=True, kinds={"a": monster(damage=50)})
    rig.monsters_go()
    assert (rig.healths(), rig.turn) == ([0, 13], "p2")
    assert "has fallen" in rig.refusal("p1", EndTurn())
    rig.do(GM, EditHero("p2", 12, 13, 4))
    rig.do(GM, AddItem(item="potion", hero="p2"))
    rig.do("p2", Use("potion"))
    assert rig.healths() == [0, 13]


@pytest.mark.rule("SE-22")
@pytest.mark.parametrize("bonus", [0, 2])
def test_reviving_takes_both_actions_and_the_revived_act_from_the_next_round(bonus):
    rig = Rig("12..a", ["warrior", "rogue"], human=True)
    rig.do(GM, HouseRules(False, False, bonus))
    rig.do(GM, EditHero("p2", 0, 8, 6))
    rig.do("p1", Revive("p2"), 3)
    assert (rig.rolls[0].dice, rig.hero(2).health, rig.turn) == ([4], 3 + bonus, rig.foe().id)
    rig.monsters_go()
    rig.do("p1", EndTurn())
    assert rig.turn == "p2"


@pytest.mark.rule("SE-22")
def test_reviving_is_done_from_beside_with_a_whole_turn():
    rig = Rig("1.2.a", ["warrior", "rogue"], human=True)
    rig.do(GM, EditHero("p2", 0, 8, 6))
    assert "right next to Pip" in rig.refusal("p1", Revive("p2"))
    rig.do("p1", Move("B1"))
    assert "both actions" in rig.refusal("p1", Revive("p2"))


def test_the_fallen_are_helped_up_as_soon_as_the_fight_is_over():
    rig = Rig("2...1a", ["warrior", "rogue"], human=True, kinds={"a": monster(health=1)})
    rig.do(GM, EditHero("p2", 0, 8, 6))
    rig.do("p1", Attack("rusty-sword", "F1"), 20, 2)
    assert (rig.hero(2).health, rig.hero(1).at) == (2, "B1")


@pytest.mark.rule("SE-23")
def test_when_all_have_fallen_the_section_starts_again_as_it_was():
    kinds = {"a": monster(damage=50), "b": monster(health=1, gold=30, items=["skin"])}
    rig = Rig("1.a\nb..", guide=stuck_door(), kinds=kinds, store=True)
    rig.do("p1", Attack("rusty-sword", "A2"), 20)
    rig.do("p1", Buy("potion"))
    rig.do("p1", Try("shove-now", "p1"), 6)
    rig.monsters_go()
    rig.do("p1", Move("B1"))
    assert (rig.state.gold, len(rig.hero().bag), rig.foe("b")) == (110, 3, None)
    rig.monsters_go()

    hero = rig.hero()
    assert (hero.health, hero.at, list(hero.items), rig.state.gold) == (13, "A1", ["rusty-sword"], 0)
    assert (rig.foe("b").health, rig.state.round) == (1, 1)
    assert not rig.refusal("p1", Try("shove-now", "p1"))


def test_a_party_that_falls_twice_is_not_ambushed_again_and_may_tiptoe_past():
    leave = {"block": "read", "text": "Done.", "when": {"fight": False}, "then": {"finish": True}}
    rig = Rig("1a", guide=[leave], kinds={"a": monster(damage=50, gold=9)}, ambush=True)
    for _ in range(2):
        assert "nobody sleepy" in Tiptoe().check(rig.scene, "p1").reason
        rig.do(GM, rig.offer(GM, "Nip: Bramble at A1").action)
    rig.do("p1", rig.offer("p1", "Tiptoe past").action)
    assert (rig.state.gold, rig.game.outcome(rig.state).won) == (0, False)

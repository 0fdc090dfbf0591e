import pytest

from tabletale.engine.seats import GM
from tabletale.games.squishy_eggs.combat import Attack
from tabletale.games.squishy_eggs.dungeon_master import AddItem
from tabletale.games.squishy_eggs.monsters import Strike
from tabletale.games.squishy_eggs.movement import Move
from tabletale.games.squishy_eggs.party import EditHero
from tabletale.games.squishy_eggs.turns import EndTurn
from tests.games.squishy_eggs.rig import Rig, monster

TWO = ("rogue", "rogue")
SENTRY = monster(
    attacks=[
        {"name": "Beam", "damage": 3, "range": 6, "shape": "line", "catches": 2},
        {"name": "Jam", "damage": 1, "range": 6, "goo": "goo"},
    ]
)


def after_a_round(picture, classes=("warrior",), **sheet):
    rig = Rig(picture, classes, kinds={"a": monster(**sheet)})
    rig.monsters_go()
    return rig


@pytest.mark.rule("SE-17")
@pytest.mark.parametrize(
    ("picture", "sheet", "at", "health"),
    [
        ("1a......", {}, "B1", 12),
        ("1a......", {"strikes": 2}, "B1", 11),
        ("1...a...", {}, "B1", 12),
        ("1....a..", {}, "B1", 13),
        ("1.......a", {}, "C1", 13),
        ("1....a..", {"attacks": [{"name": "Spit", "damage": 2, "range": 3}]}, "D1", 11),
    ],
)
def test_a_monster_has_two_actions_and_at_most_one_attack(picture, sheet, at, health):
    rig = after_a_round(picture, movement=3, **sheet)
    assert (rig.foe().at, rig.hero().health) == (at, health)


@pytest.mark.rule("SE-17")
def test_a_monster_played_by_hand_splits_its_move_and_cannot_attack_twice():
    rig = Rig("1.a..", kinds={"a": monster(movement=3)}, human=True, ambush=True)
    assert "cannot reach" in rig.refusal(GM, Strike(0, "A1"))
    rig.do(GM, Move("B1"))
    rig.do(GM, Strike(0, "A1"))
    assert "no attack left" in rig.refusal(GM, Strike(0, "A1"))
    assert "can only take 2" in rig.refusal(GM, Move("E1"))


@pytest.mark.rule("SE-18")
def test_monsters_roll_nothing_and_their_damage_always_lands():
    rig = Rig("1a", kinds={"a": monster(damage=2, strikes=2)}, human=True, ambush=True)
    rig.do(GM, Strike(0, "A1"))
    assert (rig.rolls, rig.hero().health) == ([], 11)
    rig.do(GM, AddItem(item="helmet", hero="p1"))
    rig.do(GM, Strike(0, "A1"))
    assert rig.hero().health == 10


@pytest.mark.rule("SE-19")
@pytest.mark.parametrize(
    ("picture", "classes", "healths"),
    [
        ("1...a.2", TWO, [8, 7]),
        ("1#a..2\n.#....\n.#....\n......", TWO, [8, 7]),
        ("1..a..2", ("wizard", "warrior"), [6, 12]),
        ("2..a..1", TWO, [7, 8]),
    ],
    ids=["nearest", "by path", "a tie goes to more health", "then by seat"],
)
def test_a_monster_goes_for_the_nearest_adventurer(picture, classes, healths):
    assert after_a_round(picture, classes, movement=4).healths() == healths


@pytest.mark.rule("SE-19")
def test_it_ignores_the_fallen_and_with_no_path_comes_on_until_blocked():
    rig = Rig("1.2....a", TWO, kinds={"a": monster(movement=4)}, human=True)
    rig.do(GM, EditHero("p2", 0, 8, 6))
    rig.monsters_go()
    assert (rig.foe().at, rig.healths()) == ("D1", [8, 0])


@pytest.mark.rule("SE-19")
def test_a_human_plays_the_monsters_by_hand_until_they_leave_them_to_the_machine():
    rig = Rig("1a2", TWO, human=True, ambush=True, kinds={"a": monster(strikes=2)})
    assert not rig.game.delegated(rig.state)
    rig.do(GM, rig.offer(GM, f"Nip: {rig.hero(2).name} at C1").action)
    assert rig.healths() == [8, 7]
    rig.do(GM, rig.offer(GM, "Let the computer play the foes").action)
    assert rig.game.delegated(rig.state)
    rig.do(GM, EndTurn())
    assert not rig.game.delegated(rig.state)


@pytest.mark.rule("SE-20")
def test_a_monster_chooses_the_beam_when_adventurers_line_up_and_otherwise_the_jam():
    lined_up, scattered = (
        Rig("a.1.2\n.....", TWO, kinds={"a": SENTRY}),
        Rig("a.1..\n....2", TWO, kinds={"a": SENTRY}),
    )
    for rig in (lined_up, scattered):
        rig.monsters_go()
    assert (lined_up.healths(), lined_up.state.place.sprites) == ([5, 5], [])
    assert (scattered.healths(), [goo.at for goo in scattered.state.place.sprites]) == ([7, 8], ["C1"])


@pytest.mark.rule("SE-20")
def test_goo_slows():
    rig = Rig("1.....a", sprites=[{"sprite": "goo", "at": "B1"}])
    assert not rig.refusal("p1", Move("D1"))
    assert "That is 5 steps" in rig.refusal("p1", Move("E1"))
    trail = after_a_round("1...a", movement=3, trail="goo")
    assert [goo.at for goo in trail.state.place.sprites] == ["E1", "D1", "C1"]


@pytest.mark.rule("SE-20")
def test_summoned_monsters_drop_nothing():
    kinds = {
        "a": monster(attacks=[{"name": "Call", "summon": "b"}]),
        "b": monster(health=1, gold=9, items=["skin"]),
    }
    rig = Rig("1.a", kinds=kinds)
    rig.monsters_go()
    assert (rig.foe("b").at, rig.hero().health) == ("B1", 13)
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    assert (rig.foe("b"), rig.state.gold, len(rig.hero().bag)) == (None, 0, 1)


def test_attacks_wait_for_their_round_or_for_a_wound():
    attacks = [
        {"name": "Rage", "damage": 5, "when_hurt": True},
        {"name": "Stomp", "damage": 3, "every": 2, "shape": "around"},
        {"name": "Nip", "damage": 1},
    ]
    rig = Rig("1a", kinds={"a": monster(attacks=attacks, health=16)})
    healths = []
    for hit in (False, False, True):
        rig.do("p1", Attack("rusty-sword", "B1"), 20 if hit else 1)
        rig.monsters_go()
        healths.append(rig.hero().health)
    assert healths == [12, 9, 4]


def test_a_jumper_clears_what_a_walker_cannot():
    assert after_a_round("1.~o.a", movement=4, jumps=True).hero().health == 12
    assert after_a_round("1.~o.a", movement=4).hero().health == 13


def test_a_shy_thief_backs_away_and_gives_the_gold_up_when_beaten():
    thief = monster(movement=3, shy=True, health=1, attacks=[{"name": "Pinch", "damage": 1, "steal": 4}])
    rig = Rig("1a....", ["rogue"], kinds={"a": thief}, gold=3)
    rig.monsters_go()
    assert (rig.foe().at, rig.state.gold) == ("E1", 0)
    rig.do("p1", Attack("wooden-crossbow", "E1"), 20)
    assert rig.state.gold == 3


def test_a_hunter_passes_the_nearest_for_the_weakest():
    assert after_a_round("1a..2", ("warrior", "wizard"), movement=3, hunts="weakest").healths() == [13, 5]


def test_a_burst_catches_those_beside_it():
    rig = Rig("1a.2", ("warrior", "rogue"), kinds={"a": monster(health=1, burst=2)})
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    assert rig.healths() == [11, 8]


def test_a_shield_covers_others_in_range_and_a_mender_heals_them():
    helper = monster(shield={"range": 1, "defense": 5}, attacks=[{"name": "Pat", "mend": 3}])
    rig = Rig("1ab", kinds={"b": helper})
    rig.do("p1", Attack("rusty-sword", "B1"), 13)
    rig.do("p1", Attack("rusty-sword", "B1"), 14)
    assert rig.foe().health == 12
    rig.monsters_go()
    assert rig.foe().health == 15


@pytest.mark.rule("SE-14")
def test_a_20_hits_however_well_a_monster_is_shielded():
    rig = Rig("1ab", kinds={"a": monster(defense=18), "b": monster(shield={"range": 1, "defense": 5})})
    rig.do("p1", Attack("rusty-sword", "B1"), 19)
    assert rig.foe().health == 20
    rig.do("p1", Attack("rusty-sword", "B1"), 20)
    assert rig.foe().health == 12


def test_a_push_stops_at_whatever_is_in_the_way():
    assert after_a_round("~..1a", attacks=[{"name": "Shove", "damage": 1, "push": 3}]).hero().at == "B1"


def test_monsters_grow_with_the_party():
    kinds = {"a": monster(health=5, extra_health=3)}
    assert [Rig("123a", ["rogue"] * size, kinds=kinds).foe().health for size in (1, 3)] == [5, 11]

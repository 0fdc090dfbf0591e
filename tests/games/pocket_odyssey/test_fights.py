"""Blows, wounds, zones and conditions."""

from math import dist

import pytest

from tabletale.engine.seats import GM, SCREEN
from tabletale.games.pocket_odyssey.cards.vocabulary import Effect
from tests.games.pocket_odyssey.rig import FAR, NEAR, Rig, act, duel, fight_and_tidy_up

ATTACK = (Effect("attack"),)


@pytest.mark.rule("PO-27")
@pytest.mark.rule("PO-28")
@pytest.mark.parametrize(
    ("dp", "face", "wounded", "left"), [(3, 2, False, 2), (3, 1, True, 2), (0, 5, False, 0)]
)
def test_the_hero_rolls_to_dodge_and_it_costs_a_dp(dp, face, wounded, left):
    rig, baddy = duel()
    rig.p1.dp = dp
    rig.turn_of(baddy)
    rig.do(GM, act.Melee("p1"), face)
    assert ([roll.seat for roll in rig.ctx.rolls], rig.p1.wounded, rig.p1.dp) == (["p1"], wounded, left)


@pytest.mark.rule("PO-29")
@pytest.mark.parametrize(("buffer", "face", "left"), [(3, 4, 2), (3, 5, None), (0, 1, 0), (0, 2, None)])
def test_an_attack_must_be_strictly_above_minimum_and_buffer(buffer, face, left):
    rig, baddy = duel()
    rig.p1.stats["attack"], baddy.dp = 2, buffer
    assert rig.preview("p1", act.Melee(baddy.id)).chance == pytest.approx((5 - buffer) / 6)
    rig.do("p1", act.Melee(baddy.id), face)
    assert (baddy.dp if rig.scene.present(baddy) else None) == left


@pytest.mark.rule("PO-30")
def test_a_power_adds_special_never_attack():
    rig, baddy = duel()
    rig.p1.stats |= {"attack": 9, "special": 2}
    power = act.Use(rig.invent(rig.p1, aim="foe", effects=ATTACK), baddy.id)
    rig.do("p1", power, 4)
    assert baddy.dp == 2
    rig.wait_for(rig.p1)
    rig.do("p1", power, 4)
    assert not rig.scene.present(baddy)


@pytest.mark.rule("PO-30")
@pytest.mark.parametrize(
    ("special", "face", "dice", "works"), [(0, 1, [[1]], 0), (0, 2, [[2]], 1), (1, 1, [], 1)]
)
def test_a_roll_against_level_succeeds_at_it_and_is_skipped_when_certain(special, face, dice, works):
    rig, baddy = duel()
    rig.p1.stats["special"] = special
    rig.give(rig.p1, "power:long-lecture")
    rig.do("p1", act.Use("power:long-lecture"), face)
    assert (rig.dice(), "sleepy" in baddy.statuses) == (dice, works)


@pytest.mark.rule("PO-30")
def test_a_power_used_in_the_story_stays_spent_until_a_rest():
    rig = Rig().story()
    rig.do("p1", act.Use("power:hot-soup"))
    rig.do(GM, act.Answer("yes"))
    rig.fight(NEAR)
    assert "spent" in rig.refusal("p1", act.Use("power:hot-soup", "p1"))
    rig.do(GM, act.Rest("p1"))
    assert rig.refusal("p1", act.Use("power:hot-soup", "p1")) == ""


@pytest.mark.rule("PO-31")
def test_a_wounded_hero_acts_every_second_turn():
    rig, baddy = duel()
    rig.wait_for(baddy)
    rig.do(GM, act.Melee("p1"), 1)
    rounds = []
    for _ in range(2):
        rig.wait_for(rig.p1)
        rounds.append(rig.state.fight.round)
        rig.do("p1", act.EndTurn())
    assert rounds == [3, 5]


@pytest.mark.rule("PO-32")
def test_only_the_baddy_that_a_wounded_hero_attacks_will_kill():
    rig = Rig().fight(NEAR, ("dummy", (20.0, 52.0)))
    provoked, other = rig.baddies
    hero, hero.wounded = rig.p1, True
    rig.do("p1", act.Melee(provoked.id), 2)
    rig.turn_of(other)
    assert "has not provoked" in rig.refusal(GM, act.Melee("p1"))
    assert rig.advice(GM) != act.Melee("p1")
    rig.turn_of(provoked)
    rig.do(GM, rig.advice(GM))
    assert (rig.dice(), hero.on_map) == ([], False)


@pytest.mark.rule("PO-32")
def test_an_attack_made_before_the_wound_provokes_nobody():
    rig, baddy = duel()
    rig.do("p1", act.Melee(baddy.id), 2)
    rig.p1.wounded = True
    rig.turn_of(baddy)
    assert "has not provoked" in rig.refusal(GM, act.Melee("p1"))


@pytest.mark.rule("PO-32")
def test_a_party_that_is_all_wounded_may_concede_and_after_three_rounds_must():
    rig, _ = duel()
    rig.p1.wounded = True
    assert rig.refusal("p1", act.Concede())
    rig.p2.wounded = True
    assert any(offer.action == act.Concede() for offer in rig.game.menu(rig.state, "p2").offers)
    while rig.scene.fighting:
        rig.force(rig.scene.controller(rig.active), act.EndTurn())
    assert [(fight.won, fight.rounds) for fight in rig.state.fought] == [(False, 3)]


@pytest.mark.rule("PO-34")
def test_a_hero_is_healed_three_times_up_to_the_start_and_a_wound_only_by_mending():
    rig, _ = duel()
    tea = act.Use(rig.invent(rig.p1, aim="friend", effects=(Effect("heal", by=9),)), "p2")
    rig.p2.wounded, healed = True, []
    for _ in range(4):
        rig.p2.dp = 0
        rig.turn_of(rig.p1)
        rig.do("p1", tea)
        healed.append(rig.p2.dp)
    assert (healed, rig.p2.wounded) == ([3, 3, 3, 0], True)
    assert "healed 3 of 3" in rig.shown(SCREEN)


@pytest.mark.rule("PO-35")
@pytest.mark.parametrize(
    ("aim", "at", "place", "caught"),
    [
        ("radiate", None, (51.0, 50.0), True),
        ("radiate", None, (50.5, 50.0), False),
        ("radiate", None, (145.0, 50.0), False),
        ("spray", (0.0, 50.0), (6.0, 50.0), True),
        ("spray", (0.0, 50.0), (111.0, 50.0), False),
        ("spray", (200.0, 50.0), (160.0, 50.0), False),
        ("ranged", (150.0, 90.0), (160.0, 50.0), True),
        ("ranged", (110.0, 30.0), (145.0, 30.0), False),
    ],
)
def test_who_is_in_each_kind_of_zone(aim, at, place, caught):
    rig = Rig().fight(("dummy", place), at=[(100.0, 50.0), (20.0, 120.0)])
    use, baddy = (
        act.Use(rig.invent(rig.p1, aim=aim, hits="everyone", effects=(Effect("drain", by=1),)), at=at),
        rig.baddies[0],
    )
    assert (baddy.id in rig.preview("p1", use).hits) == caught
    rig.do("p1", use)
    assert baddy.dp == 3 - caught
    assert rig.p1.dp == 3 - (at == (110, 30))


@pytest.mark.rule("PO-35")
def test_aiming_shows_each_chance_and_who_is_shielded():
    rig = Rig().fight(("dummy", (100.0, 30.0)), ("dummy", (145.0, 30.0)))
    rig.p1.stats["special"] = 2
    rig.give(rig.p1, "power:frost-bloom")
    seen = rig.preview("p1", act.Use("power:frost-bloom", at=(110.0, 30.0)))
    assert list(seen.callouts.values()) == ["33% on 5+", "Shielded"]
    assert {mark.look for mark in seen.marks} == {"zone", "shade", "route"}
    assert "cannot see" in rig.refusal("p1", act.Use("power:frost-bloom", at=(150.0, 20.0)))


@pytest.mark.rule("PO-36")
@pytest.mark.parametrize(("dodge", "wounded"), [(3, False), (2, True)])
def test_a_friend_in_the_blast_dodges_against_its_total(dodge, wounded):
    rig, _ = duel()
    rig.give(rig.p1, "power:pepper-bomb")
    rig.do("p1", act.Use("power:pepper-bomb", at=(40.0, 120.0)), 5, dodge)
    assert ([roll.seat for roll in rig.ctx.rolls], rig.p2.wounded) == (["p1", "p2"], wounded)


def kept(rig):
    return next(event.roll for event in reversed(rig.ctx.events) if event.roll).terms[0].value


@pytest.mark.rule("PO-37")
@pytest.mark.rule("PO-38")
@pytest.mark.parametrize(
    ("on_hero", "status", "attack", "dodge"),
    [
        *((True, status, "2", "3") for status in ("blind", "deaf", "sleepy")),
        *((False, status, "3", "4") for status in ("blind", "deaf", "sleepy")),
        (True, "exhausted", "3", "2"),
        (False, "exhausted", "4", "3"),
        (True, "keen", "4", "3"),
        (True, "nimble", "3", "4"),
    ],
)
def test_conditions_give_advantage_and_disadvantage(on_hero, status, attack, dodge):
    rig, baddy = duel()
    rig.do(GM, act.SetStatus("p1" if on_hero else baddy.id, status))
    rig.do("p1", act.Melee(baddy.id), 3, 4 if attack == "4" else 2)
    assert (kept(rig), len(rig.dice()[0])) == (attack, 1 + (attack != "3"))
    rig.do(GM, act.Melee("p1"), 3, 4 if dodge == "4" else 2)
    assert (kept(rig), len(rig.dice()[0])) == (dodge, 1 + (dodge != "3"))


@pytest.mark.rule("PO-37")
def test_immobile_poisoned_and_stunned():
    rig, baddy = duel()
    for piece, status in (
        ("p1", "immobile"),
        ("p1", "poisoned"),
        (baddy.id, "stunned"),
        (baddy.id, "poisoned"),
    ):
        rig.do(GM, act.SetStatus(piece, status, 1))
    assert "immobile" in rig.refusal("p1", act.Run((20.0, 40.0)))
    rig.do("p1", act.Load())
    assert (rig.p1.dp, baddy.dp, baddy.statuses, rig.active) == (2, 2, {}, rig.baddies[1])


@pytest.mark.rule("PO-37")
def test_a_hypnotized_baddy_takes_the_basic_action_that_its_controller_picks():
    rig = Rig().fight(NEAR, ("dummy", (60.0, 63.0)))
    puppet, victim = rig.baddies
    rig.give(rig.p1, "loot:love-potion")
    rig.do("p1", act.Use("loot:love-potion", puppet.id))
    assert rig.refusal(GM, act.Melee("p1"))
    rig.do("p1", act.Melee(victim.id))
    assert (victim.dp, rig.dice()) == (2, [])


@pytest.mark.rule("PO-37")
def test_a_hypnotized_hero_is_played_by_the_storyteller_and_uses_no_cards():
    rig, _ = duel()
    rig.do(GM, act.SetStatus("p1", "hypnotized", 1))
    assert rig.refusal("p1", act.Fortify())
    assert "basic action" in rig.refusal(GM, act.Use("power:hot-soup", "p1"))
    assert rig.advice(GM) == act.Melee("p2")


@pytest.mark.rule("PO-38")
def test_the_blind_neither_fire_nor_place_a_ranged_zone():
    rig, baddy = duel()
    rig.p1.loaded = True
    rig.give(rig.p1, "power:frost-bloom")
    rig.do(GM, act.SetStatus("p1", "blind"))
    assert "blind" in rig.refusal("p1", act.Fire(baddy.id))
    assert "blind" in rig.refusal("p1", act.Use("power:frost-bloom", at=baddy.at))
    rig.do(GM, act.EndFight(True))
    assert rig.p1.statuses == {}


@pytest.mark.rule("PO-39")
def test_an_invisible_baddy_leaves_the_map_blocks_nothing_and_returns_at_the_nearest_free_point():
    rig, raccoon = duel(("raccoon", (100.0, 63.0)))
    rig.give(rig.p1, "power:frost-bloom")
    rig.wait_for(raccoon)
    rig.do(GM, act.Use("ability:raccoon:0"))
    rig.turn_of(raccoon)
    rig.do(GM, act.Run((47.25, 61.75)))
    rig.turn_of(rig.p1)
    assert [("47.25" in rig.shown(seat)) for seat in (GM, "p1", SCREEN)] == [True, False, False]
    assert rig.preview("p1", act.Use("power:frost-bloom", at=(47.0, 61.0))).hits == []
    assert rig.refusal("p1", act.Melee(raccoon.id)) == rig.refusal("p1", act.Melee("nobody"))
    rig.do("p1", act.Run((47.0, 61.0)))
    rig.do(GM, act.LiftStatus(raccoon.id, "invisible"))
    assert 10 <= dist(raccoon.at, rig.p1.at) < 13


@pytest.mark.rule("PO-39")
def test_nothing_that_a_player_is_shown_depends_on_where_an_invisible_baddy_is():
    rig, ghost = duel(NEAR, ("dummy", (60.0, 63.0)))
    ghost.statuses["invisible"] = 3
    for power in ("frost-bloom", "whirligig", "cannonball", "rust", "falling-anvil"):
        rig.give(rig.p1, f"power:{power}")
    seen = set()
    for ghost.at in ((31.0, 63.0), (45.0, 63.0), (20.0, 63.0), (250.0, 10.0)):
        offers = rig.game.menu(rig.state, "p1").offers
        previews = [rig.preview("p1", offer.action) for offer in offers]
        seen.add(
            repr((rig.shown("p1"), previews, rig.advice("p1"), rig.refusal("p1", act.Run((45.0, 63.0)))))
        )
    assert len(seen) == 1


@pytest.mark.rule("PO-39")
@pytest.mark.parametrize("statuses", [("invisible", "hypnotized"), ("hypnotized", "invisible")])
def test_a_baddy_that_a_player_moves_cannot_hide(statuses):
    rig, baddy = duel()
    for status in statuses:
        rig.do(GM, act.SetStatus(baddy.id, status, 2))
    assert list(baddy.statuses) == ["hypnotized"]


def test_worked_example_two_dodges_without_armor():
    rig = Rig().fight(("tantrum-imp", (31.0, 63.0)), ("dummy", (20.0, 52.0)))
    rig.do(GM, act.EditHero("p1", 4, 0, 1, 0, False, False))
    rig.do(GM, act.PartFromGear("p1", (200.0, 20.0)))
    rig.do("p1", act.EndTurn())
    seen = []
    for faces in ((1, 4), (5, 2)):
        rig.do(GM, act.Melee("p1"), *faces)
        roll = next(event.roll for event in reversed(rig.ctx.events) if event.roll)
        seen.append((roll.terms[4].value, roll.result.text, rig.p1.dp))
    assert seen == [("5", "Dodged", 3), ("5", "Dodged", 2)]


@pytest.mark.rule("PO-30")
def test_worked_example_one_roll_with_advantage_slays_two():
    rig = Rig().fight(("tantrum-imp", (90.0, 63.0)), ("tantrum-imp", (90.0, 90.0)), FAR)
    rig.p1.stats["special"] = 2
    rig.give(rig.p1, "power:frost-bloom")
    rig.do(GM, act.GiveEdge("p1", "advantage"))
    rig.do("p1", act.Use("power:frost-bloom", at=(90.0, 75.0)), 3, 5)
    assert (rig.dice(), rig.scene.baddies) == ([[3, 5]], rig.baddies[2:])


def test_worked_example_an_imp_that_lives_gets_crosser():
    rig, imp = duel(("tantrum-imp", (31.0, 63.0)))
    rig.p1.stats["attack"] = 2
    rig.do("p1", act.Melee(imp.id), 4)
    assert (imp.dp, rig.scene.attack_of(imp)) == (2, 4)


@pytest.mark.rule("PO-34")
def test_the_three_heals_come_back_for_the_next_fight():
    rig, _ = duel()
    rig.p1.heals = 3
    fight_and_tidy_up(rig, True, begun=True)
    rig.fight(NEAR, FAR)
    rig.p1.dp = 1
    rig.do("p1", act.Use("power:hot-soup", "p1"))
    assert (rig.p1.dp, rig.p1.heals) == (3, 1)


@pytest.mark.rule("PO-32")
@pytest.mark.rule("PO-36")
@pytest.mark.parametrize(("dodge", "lives"), [(3, True), (2, False)])
def test_a_wounded_friend_in_the_blast_still_dodges(dodge, lives):
    rig, _ = duel()
    friend, bomb = rig.p2, act.Use("power:pepper-bomb", at=(40.0, 120.0))
    friend.wounded = True
    rig.give(rig.p1, bomb.card)
    assert rig.preview("p1", bomb).callouts["p2"].endswith("% would die!")
    rig.do("p1", bomb, 5, dodge)
    assert ([roll.seat for roll in rig.ctx.rolls], rig.p2 is friend) == (["p1", "p2"], lives)


@pytest.mark.rule("PO-16")
@pytest.mark.parametrize(("hits", "dp"), [("foes", 3), ("everyone", 2)])
def test_scattered_thorns_hurt_only_those_whom_their_card_names(hits, dp):
    rig, baddy = duel()
    patch = rig.invent(rig.p1, aim="spray", hits=hits, effects=(Effect("scatter"),))
    rig.do("p1", act.Use(patch, at=baddy.at))
    rig.do(GM, act.EndTurn())
    assert (rig.p1.dp, baddy.dp) == (dp, 2)


def test_a_condition_that_wears_off_while_the_storyteller_is_ending_it_is_not_given_again():
    rig, baddy = duel()
    rig.do(GM, act.SetStatus(baddy.id, "deaf"))
    rig.do(GM, act.LiftStatus(baddy.id, "deaf"))
    assert (baddy.statuses, rig.refusal(GM, act.LiftStatus(baddy.id, "deaf"))) == (
        {},
        "That condition is already over.",
    )


def test_whatever_ends_a_fight_or_the_quest_says_so_first():
    rig = Rig().fight(NEAR)
    rig.p1.wounded = rig.p2.wounded = True
    warned = {type(one.action) for seat in (GM, "p2") for one in rig.offers(seat) if one.warning}
    assert warned == {act.Concede, act.EndFight, act.EndQuest, act.RemovePiece}
    rig = Rig().story()
    rig.state.event.number = 3
    assert all("secret goal" in one.warning for one in rig.offers(GM) if one.action == act.Onward())

"""Making heroes, and what comes after a fight."""

import pytest

from tabletale.engine.seats import GM, SCREEN
from tabletale.games.pocket_odyssey import PocketOdyssey
from tests.games.pocket_odyssey.rig import NEAR, PACK, Rig, act, duel, fight_and_tidy_up, holding


def uses(hero):
    return sorted(held.uses for held in holding(hero, "power"))


@pytest.mark.rule("PO-1")
def test_up_to_five_heroes_each_have_a_colour():
    assert (PocketOdyssey.box.fewest_players, PocketOdyssey.box.most_players) == (1, 5)
    assert [hero.colour for hero in Rig(5).state.heroes.values()] == [1, 2, 3, 4, 5]


@pytest.mark.rule("PO-8")
def test_everyone_keeps_one_of_two_backgrounds_at_once():
    rig = Rig()
    first, second = rig.p1.choices
    assert rig.refusal("p1", act.KeepBackground(rig.p2.choices[0]))
    rig.do("p2", act.KeepBackground(rig.p2.choices[0]))
    rig.do("p1", act.KeepBackground(second))
    assert {held.card.split(":")[1] for held in holding(rig.p1, "skill")} == {second}
    assert rig.refusal("p1", act.KeepBackground(first))


@pytest.mark.rule("PO-9")
@pytest.mark.parametrize(("taps", "kept"), [((0, 1, 2), [1, 1, 1]), ((0, 2, 0), [1, 2]), ((1, 1, 1), [3])])
def test_three_uses_are_shared_among_three_powers(taps, kept):
    rig = Rig()
    rig.do("p1", act.KeepBackground(rig.p1.choices[0]))
    drawn = [held.card for held in holding(rig.p1, "power")]
    for tap in taps:
        rig.do("p1", act.Hone(drawn[tap]))
    assert (len(drawn), uses(rig.p1)) == (3, kept)
    assert rig.refusal("p1", act.Hone(drawn[taps[0]]))


@pytest.mark.rule("PO-10")
@pytest.mark.rule("PO-26")
def test_three_points_make_a_hero_and_defense_adds_dp():
    rig = Rig()
    rig.do("p1", act.KeepBackground(rig.p1.choices[0]))
    for held in holding(rig.p1, "power"):
        rig.do("p1", act.Hone(held.card))
    for stat in ("defense", "special", "defense"):
        assert not rig.p1.made
        rig.do("p1", act.Raise(stat))
    assert (rig.p1.made, rig.p1.stats, rig.p1.dp) == (True, {"attack": 0, "defense": 2, "special": 1}, 5)
    assert rig.refusal("p1", act.Raise("attack"))


def test_a_dealt_hero_takes_one_tap():
    rig = Rig()
    rig.do("p1", act.Deal())
    assert (rig.p1.made, sum(rig.p1.stats.values()), sum(uses(rig.p1))) == (True, 3, 3)


@pytest.mark.rule("PO-13")
def test_there_is_one_newb_card():
    rig = Rig()
    rig.do("p1", act.TakeNewb())
    assert (rig.p1.made, rig.p1.stats, uses(rig.p1)) == (True, PACK.newb.stats, [1, 2])
    assert len(holding(rig.p1, "flaw") + holding(rig.p1, "hidden")) == 2
    assert "one Newb card" in rig.refusal("p2", act.TakeNewb())


@pytest.mark.rule("PO-11")
def test_the_storyteller_approves_what_an_item_does():
    rig = Rig()
    for verdict, text in (("no", rig.p1.item.text), ("yes", "It sings")):
        rig.do("p1", act.ProposeItem("It sings", "charm"))
        rig.do(GM, act.Answer(verdict))
        assert rig.p1.item.text == text
    assert rig.p1.item.knack == "charm"


@pytest.mark.rule("PO-11")
def test_a_hidden_power_is_secret_until_its_one_use():
    rig, baddy = duel()
    rig.give(rig.p1, "hidden:trapdoor")
    assert [("Convenient Trapdoor" in rig.shown(seat)) for seat in ("p1", GM, "p2", SCREEN)] == [1, 1, 0, 0]
    rig.do("p1", act.Use("hidden:trapdoor", baddy.id))
    assert "Convenient Trapdoor" in rig.shown(SCREEN)
    rig.do(GM, act.EndFight(True))
    rig.do(GM, act.Rest("p1"))
    assert not holding(rig.p1, "hidden")[0].ready


@pytest.mark.rule("PO-7")
def test_a_goal_is_hidden_until_done_and_winning_takes_both():
    rig, _baddy = duel()
    rig.p1.goal, name = "turtle", PACK.goals["turtle"].name
    rig.do("p1", act.Fortify())
    assert [(name in rig.shown(seat)) for seat in ("p1", GM, "p2", SCREEN)] == [1, 1, 0, 0]
    rig.wait_for(rig.p1)
    rig.do("p1", act.Fortify())
    assert name in rig.shown(SCREEN)
    rig.do(GM, act.EndQuest(True))
    assert [row.tag.text for row in rig.game.outcome(rig.state).rows] == ["Wins!", "Goal not done"]
    rig.state.won = False
    assert rig.game.outcome(rig.state).rows[0].tag.text == "Goal done"


@pytest.mark.rule("PO-12")
def test_gear_is_named_and_a_hero_without_it_has_disadvantage_until_it_is_picked_up():
    rig, baddy = duel()
    rig.do("p1", act.Describe("Pip", "🦜", "barrel", "ladle", "peas"))
    rig.do(GM, act.PartFromGear("p1", (20.0, 10.0)))
    rig.do("p1", act.Melee(baddy.id), 5, 1)
    assert (rig.dice(), "the ladle: 1" in rig.shown("p1")) == ([[5, 1]], True)
    rig.do(GM, act.Melee("p1"), 5, 4)
    assert rig.dice() == [[5, 4]]
    rig.wait_for(rig.p1)
    rig.do("p1", act.Run((20.0, 15.0)))
    assert rig.state.fight.dropped == []


@pytest.mark.rule("PO-33")
def test_a_dead_heros_player_makes_the_next_while_the_fight_goes_on():
    rig, baddy = duel()
    rig.state.level, dead = 1, rig.p1
    dead.wounded, baddy.provoked_by = True, ["p1"]
    rig.give(dead, "loot:eager-sword")
    rig.turn_of(baddy)
    rig.do(GM, act.Melee("p1"))
    assert (rig.p1 is dead, holding(rig.p1, "loot"), rig.p1.points) == (False, [], 4)
    assert not rig.game.waits_for(rig.state, "p1")
    rig.do("p1", act.Deal())
    assert (rig.scene.fighting, rig.scene.heroes) == (True, [rig.p2])
    rig.do(GM, act.EndFight(True))
    rig.do("p1", act.Raise("attack"))
    assert sum(rig.p1.stats.values()) == 3 + rig.state.level


@pytest.mark.rule("PO-40")
def test_a_won_fight_heals_refreshes_and_gives_loot_on_four_and_a_point():
    rig = Rig().fight(NEAR)
    rig.p2.wounded, rig.p2.dp, holding(rig.p2, "power")[0].spent = True, 0, 1
    rig.baddies[0].dp = 0
    rig.do("p1", act.Melee(rig.baddies[0].id), 5, 4, 3)
    assert (rig.state.level, rig.p2.wounded, rig.p2.dp, holding(rig.p2, "power")[0].ready) == (
        1,
        False,
        3,
        True,
    )
    assert [(len(holding(hero, "loot")), hero.points) for hero in (rig.p1, rig.p2)] == [(1, 1), (0, 1)]


def test_a_player_who_gains_a_level_has_the_screen_for_the_three_cards():
    rig, _ = duel()
    rig.do(GM, act.EndFight(True))
    seen = rig.game.view(rig.state, "p1")
    assert (len(seen.stage[0].cards), seen.side) == (3, [])


@pytest.mark.rule("PO-40")
@pytest.mark.parametrize(
    ("fights", "won"), [((0, 1, 1), True), ((1, 0, 1), True), ((1, 1, 0), False), ((0, 0), False)]
)
def test_losing_the_last_fight_or_any_two_fails_the_quest(fights, won):
    rig = Rig()
    for fight in fights:
        assert rig.game.outcome(rig.state) is None
        fight_and_tidy_up(rig, bool(fight))
    assert (rig.game.outcome(rig.state).won, rig.state.level) == (won, len(fights))
    assert len(holding(rig.p1, "loot")) == sum(fights)


@pytest.mark.rule("PO-41")
@pytest.mark.parametrize("tied", [False, True])
def test_the_mvp_is_voted_for_and_adds_a_use(tied):
    rig, _ = duel()
    rig.do(GM, act.EndFight(True))
    for seat, choice in (("p1", "p2"), ("p2", "p1" if tied else "p2")):
        rig.do(seat, act.Raise("attack"))
        rig.do(seat, act.Vote(choice))
    if tied:
        rig.do(GM, act.Vote("p2"))
    assert (f"tied between {rig.p1.name} and {rig.p2.name}" in rig.shown(SCREEN)) == tied
    assert rig.refusal("p1", act.Hone("power:hot-soup"))
    rig.do("p2", act.Hone("power:hot-soup"))
    assert (uses(rig.p1), uses(rig.p2), rig.state.phase) == ([1], [2], "event")

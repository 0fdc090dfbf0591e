import pytest
from msgspec.structs import replace

from tabletale.games.ten_rounds import combat
from tabletale.games.ten_rounds.combat import HoldBack, TakeHarm
from tabletale.games.ten_rounds.rolling import Roll
from tabletale.games.ten_rounds.travel import Move
from tabletale.games.ten_rounds.trip import Trip
from tests.games.ten_rounds.rig import HEDDA, OSRIC, SHIPPED, WREN, Rig, creature, shipped


def order(rig, rounds=6):
    """The names of the creatures as they engage."""
    names = ""
    for _ in range(rounds):
        names += rig.scene.creature(rig.state.fight.foe).name
        rig.trade_blows()
    return names


@pytest.mark.rule("TR-13")
def test_a_fight_is_six_rounds_of_an_attack_and_then_a_defense():
    rig, steps = Rig.fighting(), []
    while rig.state.step != "share":
        steps.append(rig.state.step)
        rig.roll(12)
    assert steps == ["attack", "defense"] * 6


@pytest.mark.rule("TR-14")
def test_the_players_pick_who_engages_and_twice_running_takes_a_push():
    rig = Rig.fighting().trade_blows(OSRIC)
    assert rig.state.spotlight != OSRIC
    assert "lone survivor" in rig.refusal(HoldBack())
    assert rig.trade_blows(OSRIC).trade_blows(HEDDA).trade_blows(OSRIC).each("stress") == [0, 2, 0]


@pytest.mark.rule("TR-14")
def test_a_lone_survivor_may_skip_an_attack_still_defends_and_then_attacks_freely():
    rig = Rig.fighting(party=1).trade_blows().do(HoldBack()).roll(2)
    assert (rig[WREN].harm, rig.state.fight.round) == (3, 3)
    assert "lone survivor" in rig.refusal(HoldBack())
    assert rig.trade_blows()[WREN].stress == 0


@pytest.mark.rule("TR-14")
def test_the_restriction_starts_afresh_with_each_fight():
    rig = Rig.fighting(creature(health=1)).roll(12, WREN).do(Move("D1")).roll_tables().roll(12, WREN)
    assert rig[WREN].stress == 0


@pytest.mark.rule("TR-15")
def test_creatures_engage_from_left_to_right_and_start_over():
    assert order(Rig.fighting(*map(creature, "ABC"))) == "ABCABC"


@pytest.mark.rule("TR-15")
def test_a_defeated_creature_does_not_strike_back_and_is_skipped():
    rig = Rig.fighting(creature("A", health=1), creature("B"), creature("C")).roll(12)
    assert rig.state.step == "attack"
    assert order(rig, 5) == "BCBCB"


@pytest.mark.rule("TR-15")
@pytest.mark.parametrize(
    ("way", "turns"), [({"turns": 2}, "AABCAA"), ({"waits": True}, "BCBCBC"), ({"flees": True}, "ABCBCB")]
)
def test_some_creatures_take_their_turns_in_a_way_of_their_own(way, turns):
    assert order(Rig.fighting(creature("A", **way), creature("B"), creature("C"))) == turns


@pytest.mark.rule("TR-15")
def test_one_that_hangs_back_engages_once_it_is_the_last():
    assert order(Rig.fighting(creature("A", waits=True), creature("B", health=1)).roll(12), 2) == "AA"


@pytest.mark.rule("TR-15")
@pytest.mark.parametrize(
    ("target", "struck"),
    [
        ("engaged", [WREN]),
        ("most-harmed", [OSRIC]),
        ("most-stressed", [HEDDA]),
        ("bystander", [HEDDA]),
        ("everyone", [WREN, OSRIC, HEDDA]),
    ],
)
def test_a_creature_goes_for_whoever_engaged_unless_its_entry_says_otherwise(target, struck):
    rig = Rig.fighting(creature(target=target))
    rig[OSRIC].harm = rig[HEDDA].stress = 1
    rig.trade_blows(WREN, defense=2)
    assert [hero.id for hero in rig.state.party if hero.harm >= 3] == struck


@pytest.mark.rule("TR-15")
def test_a_thief_takes_loot_in_place_of_harm_and_gives_it_back_when_defeated():
    rig = Rig.fighting(creature(steals=True, health=1)).carrying("urn").trade_blows(WREN, defense=2)
    assert (rig.state.haul, rig[WREN].harm) == ([], 0)
    assert rig.roll(12).state.haul == ["urn"]


@pytest.mark.rule("TR-15")
def test_a_fright_is_stress_in_place_of_harm():
    rig = Rig.fighting(creature(frightens=True)).trade_blows(WREN, defense=2)
    assert (rig[WREN].harm, rig[WREN].stress) == (0, 3)


@pytest.mark.rule("TR-16")
@pytest.mark.parametrize(("dice", "harm"), [(6, 0), (7, 1), (9, 1), (10, 2)])
def test_the_bands_of_an_attack(dice, harm):
    assert Rig.fighting().roll(dice, HEDDA).state.fight.foe.health == 20 - harm


@pytest.mark.rule("TR-16")
def test_the_chances_are_shown_on_request_with_and_without_a_push():
    rig = Rig.fighting()
    assert "%" not in str(rig.view())
    [odds] = rig.preview(next(offer.action for offer in rig.offers() if offer.verb == "odds")).odds
    assert odds.label == "Wren’s chances: 2d6 + 1 ATK"
    shown = [(one.faces, round(36 * one.chance), one.result) for one in odds.chances]
    assert shown == [("6 or less", 10, "a miss"), ("7 to 9", 16, "1 harm"), ("10 or more", 10, "2 harm")]
    assert odds.note == "With a push: 17% · 42% · 42%"
    assert Rig.fighting().preview(Roll(WREN)).chance == pytest.approx(26 / 36)


@pytest.mark.rule("TR-16")
@pytest.mark.parametrize(("size", "health", "harm"), [(1, 2, 1), (2, 3, 2), (3, 4, 4), (6, 4, 6)])
def test_creatures_are_scaled_to_the_party(size, health, harm):
    foe = combat.muster(Trip(shipped("kings-ruin"), Rig(party=size).state), "troll")
    assert (foe.health, foe.harm) == (health, harm)


@pytest.mark.rule("TR-16")
def test_a_map_can_change_its_creatures():
    plan = replace(SHIPPED.map, creatures=replace(SHIPPED.map.creatures, health=2, harm=-9))
    foe = combat.muster(Trip(replace(SHIPPED, map=plan), Rig().state), "troll")
    assert (foe.health, foe.harm) == (6, 1)


@pytest.mark.rule("TR-17")
@pytest.mark.parametrize(("dice", "harm", "stress"), [(6, 3, 0), (7, 0, 1), (9, 0, 1), (10, 0, 0)])
def test_the_bands_of_a_defense(dice, harm, stress):
    rig = Rig.fighting().roll(2, WREN)
    assert rig.refusal(Roll(OSRIC)) == "It is Wren who must defend."
    rig.roll(dice)
    assert (rig[WREN].harm, rig[WREN].stress) == (harm, stress)


@pytest.mark.rule("TR-18")
def test_a_party_of_three_wins_in_round_one():
    rig = Rig.fighting(creature(health=2, loot=1)).roll(12, WREN)
    assert (rig.each("xp"), rig.each("harm"), len(rig.state.haul)) == ([1, 1, 1], [0, 1, 1], 1)
    assert rig.state.step == "move"


@pytest.mark.rule("TR-18")
def test_the_players_share_out_the_harm_of_creatures_that_remain_and_those_keep_their_loot():
    rig = Rig.fighting(*[creature(loot=1)] * 3)
    order(rig)
    rig.do(TakeHarm(HEDDA)).do(TakeHarm(WREN)).do(TakeHarm(HEDDA))
    assert (rig.each("harm"), rig.each("xp"), rig.state.haul, rig.state.step) == (
        [1, 0, 2],
        [1, 1, 1],
        [],
        "move",
    )


@pytest.mark.rule("TR-18")
@pytest.mark.parametrize(("taker", "xp"), [(OSRIC, 0), (WREN, 1)])
def test_shared_harm_comes_before_xp_and_the_harm_for_not_engaging_after(taker, xp):
    rig = Rig.fighting()
    for hero in (WREN, HEDDA) * 3:
        rig.trade_blows(hero)
    rig[OSRIC].harm = 9
    assert rig.preview(TakeHarm(OSRIC)).title == "This would kill Osric"
    assert (rig.do(TakeHarm(taker))[OSRIC].dead, rig[OSRIC].xp) == (True, xp)


@pytest.mark.rule("TR-18")
def test_a_fight_shows_who_has_gone_whose_turn_it_is_and_what_its_end_will_cost():
    view = Rig.fighting(*map(creature, "ABC")).trade_blows(WREN).trade_blows(OSRIC).view()
    assert [sheet.tag.text for sheet in view.party[:3]] == ["Has gone", "Just went", "Yet to go"]
    assert [[tag.text for tag in card.tags] for card in view.side[0].cards] == [["Next"], [], ["Now"]]
    assert view.prompt.text == "If the fight ended now: 3 harm to share, and 1 harm to Hedda."


@pytest.mark.rule("TR-14")
def test_nobody_skips_an_attack_while_a_companion_could_make_it():
    rig = Rig.fighting().trade_blows(WREN)
    assert rig.refusal(HoldBack()).startswith("Only a lone survivor")


def test_could_die_counts_the_harm_of_the_push_itself():
    rig = Rig.fighting(creature(harm=3)).roll(2, WREN)
    wren = rig[WREN]
    wren.harm, wren.stress = rig.scene.limit(wren) - 4, rig.scene.limit(wren) - 1
    assert "could die" not in rig.preview(Roll(WREN)).title
    assert "could die" in rig.preview(Roll(WREN, push=True)).title
    assert "could die" in next(one.short for one in rig.offers() if one.action == Roll(WREN, True, True))
    assert rig.roll(2, WREN, push=True)[WREN].dead

"""Setting up a fight, the order of turns, and moving."""

from math import dist, inf, nan

import msgspec
import pytest

from tabletale.engine.seats import GM, SCREEN
from tabletale.games.pocket_odyssey.fight import lineup
from tabletale.games.pocket_odyssey.state import Held
from tests.games.pocket_odyssey.rig import FAR, PACK, Rig, act, duel, holding


@pytest.mark.rule("PO-14")
@pytest.mark.rule("PO-15")
@pytest.mark.parametrize(
    ("players", "level", "levels"),
    [(2, 0, 6), (2, 1, 10), (2, 2, 14), (3, 2, 21), (5, 1, 25), (5, 2, 41), (1, 4, 11)],
)
def test_the_line_up_meets_the_budget_with_at_most_three_pieces_a_hero(players, level, levels):
    rig = Rig(players).story()
    rig.state.level, rig.state.event.number = level, min(level + 1, 3)
    rig.do(GM, act.Stage())
    markers = [lineup.marker(baddy) for baddy in rig.scene.baddies]
    assert lineup.levels(rig.scene) == levels
    assert len(set(markers)) == len(markers)
    assert {marker.split()[1] for marker in markers} <= {"octagon", "cube", "cylinder"}


@pytest.mark.rule("PO-14")
@pytest.mark.rule("PO-15")
def test_the_storyteller_may_exceed_the_budget_and_further_pieces_are_numbered():
    rig = Rig(1).story()
    rig.do(GM, act.Stage())
    for _ in range(2):
        rig.do(GM, act.AddBaddy("goose"))
    assert [lineup.marker(baddy) for baddy in rig.scene.baddies[2:]] == ["red cylinder", "red 4"]
    assert "5 levels of baddies, for a budget of 3" in rig.shown(GM)


@pytest.mark.rule("PO-16")
def test_the_storyteller_lays_out_cards_and_places_everyone():
    rig = Rig().story()
    rig.do(GM, act.Stage())
    rig.do(GM, act.LayMaps((*rig.state.fight.maps, "yard")))
    assert rig.scene.plane.width == 4 * 88
    rig.do(GM, act.LayMaps((*rig.state.fight.maps[1:], "field")))
    while len(maps := rig.state.fight.maps) > 2:
        rig.do(GM, act.LayMaps(tuple(maps[1:])))
    rig.do(GM, act.MovePiece("p1", (170.0, 8.0)))
    assert (rig.scene.plane.width, rig.p1.at) == (176, (170, 8))
    assert "no room" in rig.refusal(GM, act.MovePiece("p2", (44.0, 30.0)))


@pytest.mark.rule("PO-16")
def test_ending_a_turn_in_thorns_costs_a_dp():
    rig = Rig().fight(("dummy", (240.0, 10.0)), at=[(200.0, 110.0), (20.0, 20.0)])
    rig.do("p1", act.Run((164.0, 110.0)))
    assert rig.p1.dp == 2


@pytest.mark.rule("PO-16")
@pytest.mark.parametrize("quest", PACK.quests)
def test_nobody_is_set_down_in_the_thorns(quest):
    rig = Rig(5).story()
    rig.state.quests[0] = quest
    rig.force(GM, act.Stage())
    assert not [figure.id for figure in rig.scene.figures if rig.scene.stings(figure, figure.at)]


@pytest.mark.rule("PO-17")
def test_the_highest_roll_starts_and_each_colours_baddies_follow_their_hero():
    rig = Rig(3).story()
    rig.do(GM, act.Stage())
    rig.state.fight.baddies = []
    red, blue = (lineup.add(rig.scene, "dummy", colour) for colour in (1, 2))
    rig.p1.wounded = rig.p1.skips = True
    rig.do(GM, act.Begin(), 2, 6, 6, 4, 1)
    order = []
    for _ in range(5):
        order.append(rig.active.id)
        rig.force(rig.scene.controller(rig.active), act.EndTurn())
    assert order == ["p2", blue.id, "p3", red.id, "p2"]
    assert rig.state.fight.flow == []


@pytest.mark.rule("PO-18")
@pytest.mark.parametrize(("faces", "turned"), [((5, 5), 0), ((6, 1), 1), ((6, 6), 1)])
def test_a_six_on_either_die_turns_one_flow_card_after_the_result(faces, turned):
    rig, baddy = duel()
    rig.do(GM, act.GiveEdge("p1", "disadvantage"))
    rig.do("p1", act.Melee(baddy.id), *faces)
    told = " ".join(event.text for event in rig.ctx.events)
    assert len(rig.state.fight.flow) == turned
    for key in rig.state.fight.flow:
        assert told.index("survives") < told.index("Flow of Battle")
        assert PACK.flow[key].name in repr(rig.game.view(rig.state, SCREEN))


@pytest.mark.rule("PO-18")
def test_the_flow_deck_is_reshuffled_only_when_empty():
    rig, _ = duel()
    rig.state.fight.sixes = ["p1"] * 11
    rig.game.settle(rig.state, rig.ctx)
    assert (sorted(rig.state.fight.flow[:10]), len(rig.state.fight.flow)) == (sorted(PACK.flow), 11)


@pytest.mark.rule("PO-19")
def test_a_turn_is_one_action_and_a_free_card_works_once_a_round_at_any_moment():
    rig, baddy = duel()
    jibe = act.Use("power:cutting-remark", baddy.id)
    rig.give(rig.p1, jibe.card, 3)
    rig.do("p1", act.Load())
    assert "Dummy’s turn" in rig.refusal("p1", act.Fortify())
    assert "wait for your turn" in rig.refusal("p1", act.Use("power:hot-soup", "p1"))
    rig.do("p1", jibe)
    assert (baddy.dp, rig.active) == (1, baddy)
    assert "once a round" in rig.refusal("p1", jibe)
    rig.wait_for(rig.p1)
    rig.do("p1", jibe)
    assert (baddy.dp, rig.active) == (0, rig.p1)


@pytest.mark.rule("PO-19")
def test_a_custom_action_takes_the_turn():
    rig, baddy = duel()
    rig.force("p1", act.Propose("Swing from the lamp"))
    rig.do(GM, act.SetChallenge("p1", "hard"))
    rig.do("p1", act.RollChallenge(), 4)
    assert (rig.active, rig.p1.deeds["pass"]) == (baddy, 1)


@pytest.mark.rule("PO-20")
def test_melee_is_a_short_move_and_an_attack_on_a_touching_enemy():
    rig = Rig().fight(("dummy", (74.0, 63.0)), ("dummy", (20.0, 6.0)))
    near, far = rig.baddies
    assert "more than a short move" in rig.refusal("p1", act.Melee(far.id))
    rig.do("p1", act.Melee(near.id))
    assert (near.dp, round(dist(rig.p1.at, near.at))) == (2, 11)


@pytest.mark.rule("PO-20")
@pytest.mark.parametrize(("start", "may_attack"), [(30.0, True), (15.0, False)])
def test_only_a_short_move_leaves_time_to_attack(start, may_attack):
    rig = Rig().fight(("dummy", (80.0, 63.0)), at=[(start, 63.0), (20.0, 100.0)])
    rig.do("p1", act.Run((69.0, 63.0)))
    assert (rig.active is rig.p1) == may_attack
    assert rig.refusal("p1", act.Fortify())


def test_a_tap_on_a_far_baddy_shoots_or_runs_at_it_and_gives_no_hidden_power_away():
    rig = Rig().fight(FAR)
    rig.p1.cards.insert(0, Held("hidden:trapdoor", 1))
    rig.give(rig.p1, "power:falling-anvil")
    offers = [one for one in rig.game.menu(rig.state, "p1").offers if one.on == [rig.baddies[0].id]]
    assert [one.short for one in offers] == ["Load and fire", "Run at", "Falling Anvil", "Hidden power"]
    assert "Trapdoor" not in offers[-1].label
    rig.do("p1", offers[1].action)
    assert dist(rig.p1.at, (20, 63)) > 62


@pytest.mark.rule("PO-21")
def test_firing_needs_loading_and_sight_and_unloads():
    rig = Rig().fight(FAR, ("dummy", (145.0, 8.0)))
    seen, hidden = rig.baddies
    assert "load first" in rig.refusal("p1", act.Fire(seen.id))
    rig.do("p1", act.Load())
    assert "Loaded" in repr(rig.game.view(rig.state, SCREEN).party[0])
    rig.wait_for(rig.p1)
    assert "clear sight" in rig.refusal("p1", act.Fire(hidden.id))
    rig.do("p1", act.Fire(seen.id))
    assert (seen.dp, rig.p1.loaded, rig.p1.at) == (2, False, (20, 63))


@pytest.mark.rule("PO-21")
def test_a_shot_may_begin_with_a_short_move_into_sight():
    rig = Rig().fight(("dummy", (200.0, 63.0)), at=[(115.0, 45.0), (20.0, 100.0)])
    rig.p1.loaded = True
    rig.do("p1", act.Fire(rig.baddies[0].id))
    assert 0 < dist(rig.p1.at, (115, 45)) <= 44


@pytest.mark.rule("PO-22")
def test_fortifying_gives_two_dp_that_go_first_do_not_stack_and_run_out():
    rig, _baddy = duel()
    rig.do("p1", act.Fortify())
    rig.do(GM, act.Melee("p1"), 1)
    assert (rig.p1.wounded, rig.p1.dp, rig.p1.guard) == (False, 3, 1)
    rig.wait_for(rig.p1)
    rig.do("p1", act.Fortify())
    rig.wait_for(rig.p1)
    assert rig.p1.guard == 2
    rig.do("p1", act.Load())
    assert rig.p1.guard == 0


@pytest.mark.rule("PO-23")
def test_a_potion_is_gone_once_used():
    rig, _ = duel()
    rig.do(GM, act.GiveCard("p1", "loot:giants-milk"))
    rig.do("p1", act.Use("loot:giants-milk"))
    assert (rig.p1.stat("attack"), holding(rig.p1, "loot")) == (2, [])


@pytest.mark.rule("PO-24")
def test_a_run_is_sixty_three_along_its_path():
    rig = Rig().fight(FAR, at=[(115.0, 45.0), (20.0, 100.0)])
    assert rig.refusal("p1", act.Run((52.0, 45.0))) == ""
    assert "too far" in rig.refusal("p1", act.Run((51.9, 45.0)))
    assert "by the way round" in rig.refusal("p1", act.Run((150.0, 30.0)))
    assert len(rig.preview("p1", act.Run((145.0, 55.0))).marks[0].points) == 4


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ((-1, 63), "off the map"),
        ((1e300, 63), "off the map"),
        ((132, 30), "no room"),
        ((132, 110), "no room"),
        ((2, 63), "no room"),
        ((200, 63), "too far"),
        ((25, 100), "is standing there"),
        ((nan, 63), "not a place"),
        ((20, inf), "not a place"),
    ],
)
def test_a_bad_point_gets_a_sentence_and_changes_nothing(at, why):
    rig, _ = duel()
    rig.give(rig.p1, "power:cannonball")
    before = msgspec.json.encode(rig.state)
    assert why in rig.refusal("p1", act.Run(at))
    assert why in rig.refusal("p1", act.Use("power:cannonball", at=at))
    assert msgspec.json.encode(rig.state) == before


@pytest.mark.rule("PO-25")
def test_friends_let_each_other_through_and_enemies_do_not():
    rig = Rig().fight(("dummy", (60.0, 93.0)), at=[(60.0, 63.0), (60.0, 33.0)])
    assert rig.refusal("p1", act.Run((60.0, 5.0))) == ""
    assert len(rig.preview("p1", act.Run((60.0, 5.0))).marks[0].points) == 2
    assert len(rig.preview("p1", act.Run((60.0, 110.0))).marks[0].points) > 2


@pytest.mark.rule("PO-25")
def test_climbing_takes_the_whole_turn():
    rig = Rig().fight(("dummy", (156.0, 10.0)), at=[(120.0, 10.0), (20.0, 100.0)])
    rig.do("p1", act.Use("stunt:climb", at=(145.0, 10.0)))
    assert (rig.p1.at, rig.active) == ((145, 10), rig.baddies[0])

import re
from collections import Counter

import pytest

from tabletale.engine.bots import smart_bot
from tabletale.games.batteries import BatteriesNotIncluded, modules
from tabletale.games.batteries.content import TYPES
from tabletale.games.batteries.world import World
from tabletale.lab.match import Match
from tabletale.packs import adventures
from tests.games.batteries.rig import SHIPPED, mission

MISSIONS = [adventure.id for adventure in adventures(BatteriesNotIncluded)]


@pytest.mark.rule("BN-4")
def test_a_hundred_modules_each_with_its_own_rule_and_drawing():
    designs = SHIPPED.modules.values()
    assert Counter(design.types[0] for design in designs) == dict.fromkeys(TYPES, 25)
    assert {(design.types[0], design.rare) for design in designs} == {
        (one, rare) for one in TYPES for rare in (True, False)
    }
    assert len({design.rules for design in designs}) == 100
    assert len({BatteriesNotIncluded.box_art(design.art.split("/")[1]) for design in designs} - {None}) == 100
    assert (len(SHIPPED.foes) >= 12, len(SHIPPED.complications)) == (True, 12)


def test_every_tag_matters_somewhere():
    packs = [mission(name).content for name in MISSIONS]
    tasks = {
        tag
        for pack in packs
        for scene in pack.scenes.values()
        for task in scene.tasks.values()
        for tag in task.helps
    }
    ground = {
        tag for one in SHIPPED.terrains.values() for tag in (*one.needs, *one.hinders, *one.only, *one.spares)
    }
    assert {tag for design in SHIPPED.modules.values() for tag in design.tags} <= tasks | ground


def test_the_missions_lead_on_and_every_fight_has_another_way_through():
    packs = [mission(name).content for name in MISSIONS]
    assert [pack.mission.next for pack in packs] == [*MISSIONS[1:], "call-out"]
    for scene in (scene for pack in packs for scene in pack.scenes.values() if scene.foes):
        assert any(task.ends and not task.theirs and not task.picky for task in scene.tasks.values())


def win_rate(name, players=1, games=30, hand=None):
    game, wins = mission(name), 0
    for seed in range(games):
        match = Match(game, players=players, seed=seed)
        if hand:
            world, bot = World(game.content, match.state), match.state.bots["p1"]
            bot.modules, bot.ammo, bot.fuel = [modules.make(world, kind) for kind in hand.split()], 0, 0
            modules.supply(world, bot, bot.modules)
        assert match.run(smart_bot) == "finished"
        wins += match.outcome.won
    return wins / games


@pytest.mark.parametrize("players", [1, 3, 5])
def test_smart_bots_win_most_first_missions_but_not_all(players):
    assert 0.55 <= win_rate("night-shift", players, games=40) <= 0.85


@pytest.mark.parametrize(
    "hand",
    [
        "old-radiator spare-battery bin-lid",
        "trolley-wheels moped-half stilts",
        "hair-dryer hair-dryer hair-dryer",
        "tennis-cannon firework-rack bin-lid",
        "tennis-cannon pickle-sprayer old-radiator",
        "moped-half firework-rack radar-dish",
    ],
)
def test_the_smart_bot_wins_some_even_with_a_silly_hand(hand):
    assert win_rate("night-shift", games=10, hand=hand) >= 0.2


def test_the_hazard_changes_which_hand_is_best():
    wheels, paddles = (
        "trolley-wheels cutting-torch jump-leads grab-claw",
        "duck-paddles sink-plunger old-radiator sugar-tongs",
    )
    assert win_rate("high-tide", games=10, hand=paddles) > win_rate("high-tide", games=10, hand=wheels)


@pytest.mark.parametrize("name", MISSIONS)
def test_every_mission_forks_and_a_lost_scene_leads_somewhere_that_a_won_one_does_not(name):
    pack = mission(name).content
    assert any(len({one.scene for one in scene.choices}) > 1 for scene in pack.scenes.values())
    setbacks = {scene.if_lost for scene in pack.scenes.values()} - {None}
    for key, scene in pack.scenes.items():
        if scene.aim and not scene.vital and key not in setbacks:
            assert scene.if_lost not in (
                None,
                pack.after(key) if scene.next else "",
                *(one.scene for one in scene.choices),
            )


def test_a_campaign_is_dealt_every_rescue_before_any_comes_again():
    game, record, rescues = mission("call-out"), None, []
    for seed in range(5):
        match = Match(game, players=2, seed=seed, record=record)
        match.run(smart_bot)
        record = game.carry(record, match.state)
        rescues.append(match.state.stage.key)
    assert sorted(rescues) == sorted(game.content.pile("cabinet"))


def test_a_fight_is_told_by_its_weapons_and_its_clock_and_no_line_comes_twice():
    armed = [design for design in SHIPPED.modules.values() if re.search(r":.*\dD", design.does)]
    timed = [scene for name in MISSIONS for scene in mission(name).content.scenes.values() if scene.clock]
    blows, threats = {design.blow for design in armed}, {scene.looms for scene in timed}
    assert (len(blows - {""}), len(threats - {""})) == (len(armed), len(timed))
    match = Match(mission("night-shift"), players=3)
    match.run(smart_bot)
    told = Counter(event.text for event in match.ctx.events)
    assert max(told[line] for line in blows) == max(told[line] for line in threats) == 1


def test_every_foe_has_lines_of_its_own():
    lines = [line for foe in SHIPPED.foes.values() for line in (foe.hurt, foe.beaten)]
    assert len(set(filter(None, lines))) == 2 * len(SHIPPED.foes)
    assert SHIPPED.natures.keys() == SHIPPED.foes.keys()

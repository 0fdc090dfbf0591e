"""No starting hand is hopeless. The argument has three steps, and a test for each.

1. Whatever befalls a bot earlier, it comes to the canteen with a working module.
2. Any one module is enough to fetch the canteen's kit, and a bot may drop all else.
3. A bot with that kit alone usually gets through the gate, which wins the mission.
"""

import pytest

from tabletale.engine.bots import smart_bot
from tabletale.games.batteries import modules
from tabletale.games.batteries.fight.chores import Drop, PickUp
from tabletale.games.batteries.fight.rounds import Pass
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.mission import scenes
from tabletale.games.batteries.mission.forks import TakeWay
from tabletale.games.batteries.state import DAMAGED, READY
from tabletale.games.batteries.world import World
from tabletale.lab.match import Match
from tests.games.batteries.rig import mission

GAME = mission()
KIT = ["trolley-wheels", "smoke-kettle", "sugar-tongs", "frying-pan"]


class Alone:
    """A lone bot at the start of a scene of the first mission."""

    def __init__(self, scene, hand, seed=0):
        self.match = Match(GAME, players=1, seed=seed)
        self.world, self.bot = World(GAME.content, self.match.state), self.match.state.bots["p1"]
        self.bot.modules = [modules.make(self.world, kind) for kind in hand]
        self.bot.ammo = self.bot.fuel = 0
        scenes.enter(self.world, scene, self.match.ctx)
        GAME.settle(self.match.state, self.match.ctx)

    def do(self, action):
        assert action in GAME.actions(self.match.state, "p1"), action
        self.match.apply("p1", action)

    def aim_at(self, target):
        actions = GAME.actions(self.match.state, "p1")
        free = (".crawl", ".work")
        uses = [one for one in actions if isinstance(one, Use) and one.target == target]
        self.do(max(uses, key=lambda use: use.move.endswith(free)))


def test_only_a_last_scene_can_lose_the_mission():
    assert [key for key, scene in GAME.content.scenes.items() if scene.vital] == ["gate", "wharf"]


@pytest.mark.parametrize("left", range(4))
@pytest.mark.parametrize(("scene", "result"), [("sorting", "won"), ("baling", "won"), ("baling", "lost")])
def test_a_wrecked_bot_comes_to_the_canteen_in_working_order(left, scene, result):
    alone = Alone(scene, KIT)
    alone.bot.modules = alone.bot.modules[:left]
    for module in alone.bot.modules:
        module.damage = DAMAGED
    scenes.finish(alone.world, result, alone.match.ctx)
    if result == "won":
        alone.do(Pass())
    assert alone.world.state.stage.key == "canteen"
    assert [module.damage for module in alone.bot.modules] == [READY] * 3


@pytest.mark.parametrize("kind", GAME.content.modules)
def test_any_one_module_is_enough_to_fetch_the_kit(kind):
    alone = Alone("canteen", [kind])
    stage, [own] = alone.world.state.stage, alone.bot.modules
    alone.aim_at("counter")
    for _ in range(stage.jobs["urn"].size):
        if stage.jobs["urn"].left:
            alone.aim_at("urn")
    for find in [one for one in stage.loose if one.area == "counter"]:
        alone.do(PickUp(find.id))
    if alone.bot.module(own.id):
        alone.do(Drop(own.id))
    alone.do(TakeWay(0))
    assert (alone.world.state.stage.key, [one.kind for one in alone.bot.modules]) == ("gate", KIT)


def test_the_kit_alone_usually_opens_the_gate():
    matches = [Alone("gate", KIT, seed).match for seed in range(20)]
    assert {match.run(smart_bot) for match in matches} == {"finished"}
    assert sum(match.outcome.won for match in matches) >= 10

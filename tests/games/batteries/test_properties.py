"""What holds for any play, under any mix of the optional rules."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tabletale.engine.bots import random_bot
from tabletale.engine.seats import GM
from tabletale.games.batteries import modules
from tabletale.games.batteries.fight.reacting import Place, Redirect, Spread
from tabletale.games.batteries.fight.using import Use
from tabletale.games.batteries.mission.crew import Swap
from tabletale.games.batteries.optional.combining import Combine
from tabletale.games.batteries.state import Settings
from tabletale.games.batteries.world import World
from tabletale.lab.match import Match
from tests.games.batteries.rig import SHIPPED, Rig, mission

MIXES = st.fixed_dictionaries(dict.fromkeys(Settings.__struct_fields__, st.booleans()))
MISSIONS = st.sampled_from(["night-shift", "high-tide", "daily-bread", "overdue", "last-light"])
MAKES = ("digs out the", "by the wayside", "and gets the")
ENDS = ("That is the end of the", "Heat blows up")


def census(state):
    held = [module for bot in state.bots.values() for module in bot.modules]
    ids = [module.id for module in (*held, *state.stage.loose, *state.store)]
    assert len(ids) == len(set(ids))
    return set(ids)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(MIXES, MISSIONS, st.integers(1, 5), st.integers(0, 10**6))
def test_modules_are_neither_made_nor_lost_except_by_a_rule(mix, name, players, seed):
    match = Match(mission(name), players=players, seed=seed, settings=mix)
    state, world = match.state, World(match.game.content, match.state)
    while not state.ending:
        before, stage, bots = census(state), state.stage, dict(state.bots)
        kept = {module.id for bot in world.crew for module in bot.modules} | {one.id for one in state.store}
        unfinished = [job for job in stage.jobs.values() if job.left]
        match.ctx.events.clear()
        seat, action = match.decide(random_bot)
        match.apply(seat, action)
        after, story = census(state), " ".join(event.text for event in match.ctx.events)
        assert all(modules.fit_together(world, list(map(world.design, bot.modules))) for bot in world.crew)
        if state.stage is not stage:
            # A new scene brings its own modules and leaves the old one's behind, but not the crew's.
            assert len(kept - after) <= sum(map(story.count, ENDS)) + len(stage.loose)
            continue
        arrived = sum(len(bot.sheet.modules) for key, bot in state.bots.items() if key not in bots)
        left = sum(len(bot.modules) for key, bot in bots.items() if key not in state.bots)
        made = (
            arrived
            + sum(map(story.count, MAKES))
            + sum(len(job.task.gives) for job in unfinished if not job.left)
        )
        ended = left + sum(map(story.count, ENDS)) + 2 * isinstance(action, Swap)
        assert len(after) - len(before) == made - ended, story
        assert len(after - before) <= made


HANDS = st.lists(st.sampled_from(sorted(SHIPPED.modules)), min_size=1, max_size=5)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(MIXES, st.lists(HANDS, min_size=2, max_size=5), st.integers(0, 10**6))
def test_chains_of_reactions_and_explosions_end(mix, hands, seed):
    """Everyone is always asked, is on the point of blowing up, and never passes while there is any choice."""
    rig, rng = Rig(*hands[::2], foes=hands[1::2], at="a", sly=True, **mix), Random(seed)
    state = rig.state
    state.asking = dict.fromkeys([GM, *state.bots], "always")
    for bot in state.bots.values():
        bot.ammo = bot.fuel = 9
        for module in bot.modules:
            module.heat = rng.randint(0, 2)
    chain = 0
    while state.stage.key == "yard" and state.stage.fighting:
        seat, _ = rig.asked
        legal = rig.game.actions(state, seat)
        wild = [one for one in legal if isinstance(one, Use | Redirect | Spread | Place | Combine)]
        rig.game.apply(state, seat, rng.choice(wild or legal), rig.context())
        rig.game.settle(state, rig.context())
        chain = chain + 1 if state.stack else 0
        assert chain < 500
    assert state.stack == []

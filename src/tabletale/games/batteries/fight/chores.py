"""The "other actions" that are written on no card. They happen at once, and can be Overclocked."""

from collections.abc import Callable
from typing import Any

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import TYPES
from tabletale.games.batteries.fight import deeds, heat
from tabletale.games.batteries.notation import Step
from tabletale.games.batteries.optional import combining, improvising, scavenging
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World

_SEARCHES = [act.Scavenge(one) for one in TYPES]
_RULES: dict[
    type, tuple[Callable[[World, Bot, Any], Refusal | None], Callable[[World, Bot, Any, Context], None]]
] = {
    act.PickUp: (modules.check_pick_up, modules.pick_up),
    act.Drop: (modules.check_own, modules.drop),
    act.PullOff: (modules.check_pull_off, modules.pull_off),
    act.Reset: (improvising.check_reset, improvising.reset),
    act.Scavenge: (scavenging.check_scavenge, scavenging.scavenge),
    act.Combine: (combining.check_combine, combining.combine),
    act.Split: (combining.check_split, combining.split),
}


def check(world: World, bot: Bot, action: act.Chore) -> Refusal | None:
    return _RULES[type(action)][0](world, bot, action) or deeds.check_timing(world, bot, Step.OTHER)


def do(world: World, bot: Bot, action: act.Chore, ctx: Context) -> None:
    overclocked = deeds.overclocks(world, Step.OTHER)
    deeds.note_reaction(world, bot)
    _RULES[type(action)][1](world, bot, action, ctx)
    if overclocked:
        used = bot.module(action.using) if isinstance(action, act.PullOff) else None
        heat.gain(world, bot, used, deeds.OVERCLOCK_HEAT, ctx)


def options(world: World, bot: Bot) -> list[act.Chore]:
    if not deeds.may_overclock(world, bot) and deeds.overclocks(world, Step.OTHER):
        return []
    found = _pressing(world, bot)
    for module in bot.modules:
        found.append(act.Drop(module.id))
    if (friends := world.helpers(bot)) and (hand := modules.free_hand(world, bot)):
        found += [act.PullOff(module.id, hand.id) for one in friends if not one.out for module in one.modules]
    return found


def worth_a_stop(world: World, bot: Bot) -> bool:
    """A bot could always drop something, but step 5 waits for that only when there is a reason to."""
    hot = any(module.heat for module in bot.modules)
    return hot or bool(_pressing(world, bot)) or any(one.area == bot.area for one in world.state.stage.loose)


def _pressing(world: World, bot: Bot) -> list[act.Chore]:
    state, area = world.state, bot.area
    found: list[act.Chore] = []
    for module in state.stage.loose:
        if module.area == area and modules.has_room(world, bot, world.design(module)):
            found.append(act.PickUp(module.id))
    for other in state.bots.values():
        if other.area == area and other is not bot and other.out and (hand := modules.free_hand(world, bot)):
            found += [act.PullOff(module.id, hand.id) for module in other.modules]
    if state.settings.improvising and bot.power:
        found += [act.Reset(module.id) for module in bot.modules if module.locked]
    if state.stage.areas[area].heap and scavenging.may_search(world, bot):
        found += _SEARCHES
    if state.settings.combining:
        found += combining.options(world, bot)
    return found

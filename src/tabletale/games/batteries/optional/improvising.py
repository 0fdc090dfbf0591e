"""What it costs to use a module for something that it was not made for (BN-29)."""

from typing import Literal, TypeAlias

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.games.batteries import actions as act
from tabletale.games.batteries.content import Type
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World

Risk: TypeAlias = Literal["", "strain", "lock"]

RISKS: dict[Type, tuple[str, Risk]] = {
    "locomotion": ("T H", ""),
    "utility": ("T D", ""),
    "manipulation": ("T", "lock"),
    "weaponry": ("T", "lock"),
}
"""The input of a bash or a crawl, and what else befalls the module, by its first type."""


def check_reset(world: World, bot: Bot, action: act.Reset) -> Refusal | None:
    module = bot.module(action.module)
    if module is None or not module.locked:
        return Refusal(f"{bot.name} has no such locked module.")
    return None if bot.power else Refusal(f"A reset takes 1 Power, and {bot.name} has none.", waivable=True)


def reset(world: World, bot: Bot, action: act.Reset, ctx: Context) -> None:
    module = bot.module(action.module)
    assert module is not None
    module.locked, bot.power = False, max(0, bot.power - 1)
    ctx.say(Event(f"{bot.name} turns the {world.name(module)} off and on again.", world.design(module).art))

"""Resetting a module that an improvised use has locked (BN-29). `moves.RISKS` says which ones lock."""

from collections.abc import Sequence
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.seats import Seat
from tabletale.games.batteries.fight.chores import Chore
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.turns import ModuleAction
from tabletale.games.batteries.world import World


class Reset(Chore, ModuleAction, frozen=True):
    setting = "improvising"
    label, handy, mark = "Reset", "Reset\n{}", "aim"
    title, confirm = "Reset the {}", "Reset"

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        module = bot.module(self.module)
        if module is None or not module.locked:
            return Refusal(f"{bot.name} has no such locked module.")
        return (
            None if bot.power else Refusal(f"A reset takes 1 Power, and {bot.name} has none.", waivable=True)
        )

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        world.module(self.module).locked, bot.power, design = False, max(0, bot.power - 1), self.design(world)
        ctx.tell(f"{bot.name} turns the {design.name} off and on again.", art=design.art)

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [cls(module.id) for module in bot.modules if module.locked and bot.power]

    @classmethod
    def at_most(cls, world: World, seat: Seat) -> int:
        return len(world.actor(seat).modules) if world.state.settings.improvising else 0

    def result(self, world: World, bot: Bot) -> str:
        return "Costs 1 Power. Then it can untap again."

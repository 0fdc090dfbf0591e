"""The store of found modules, repairs, and the choice of loadout (BN-31)."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt
from tabletale.engine.scenes import During
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.state import DAMAGED, Bot, Record
from tabletale.games.batteries.turns import ModuleAction
from tabletale.games.batteries.world import World
from tabletale.kit.words import count

SPARES_A_BOT = 3


def open_the_store(world: World, record: Record, players: list[Seat], ctx: Context) -> None:
    worn = [module for seat, one in record.crew.items() if seat in players for module in one.modules]
    if broken := sum(module.damage >= DAMAGED for module in worn):
        ctx.tell(f"Back at the workshop, the crew repairs {count(broken, 'module')}.", art="🔧")
    world.state.store = [modules.mended(module) for module in record.store]


def has_store(world: World, bot: Bot) -> bool:
    """A bot that has never been out has nothing to choose from, unless somebody has put something by."""
    state = world.state
    return bool(state.store) or state.stocked or (state.settings.campaign and bot.veteran)


def lend_spares(world: World, ctx: Context) -> None:
    """So that a later mission can be played first, or without the Campaign rule."""
    kinds = islice(cycle(world.pack.mission.spares), SPARES_A_BOT * len(world.crew))
    world.state.store = [modules.make(world, kind) for kind in kinds]
    if world.state.store:
        ctx.tell("Somebody has left a box of spares on the step. Take what suits the mission.", art="📦")


def gather_up(world: World, ctx: Context) -> None:
    """Unless the crew was driven off, what is lying about goes home to the store."""
    state = world.state
    if state.settings.campaign and state.stage.loose and state.stage.result != "lost":
        text = f"The crew sends {count(len(state.stage.loose), 'spare module')} home to the store."
        ctx.tell(text, art="📦")
        state.store += map(modules.mended, state.stage.loose)
        state.stage.loose = []


class Refit(ModuleAction, frozen=True):
    during = During(("loadout",))

    def result(self, world: World, bot: Bot) -> str:
        return f"{super().result(world, bot)} {self.design(world).text}"


class Stow(Refit, frozen=True):
    label, title, confirm = "Stow", "Leave the {} behind", "Leave it"

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if not has_store(world, bot):
            return Refusal("This crew has no store.")
        if len(bot.modules) == 1:
            return Refusal(f"{bot.name} would be helpless with no modules at all.")
        return super().check_for(world, bot)

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        module, design = world.module(self.module), self.design(world)
        bot.modules.remove(module)
        world.state.store.append(module)
        modules.restock(world, bot)
        ctx.tell(f"{bot.name} puts the {design.name} in the store.", art=design.art, style="minor")

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return super().legal_for(world, bot) if len(bot.modules) > 1 and has_store(world, bot) else ()


class Fit(Refit, frozen=True):
    label, title, confirm = "Fit", "Fit the {}", "Fit it"

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if not any(module.id == self.module for module in world.state.store):
            return Refusal("That is not in the store.")
        return modules.check_room(world, bot, self.design(world))

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        module, design = world.module(self.module), self.design(world)
        world.state.store.remove(module)
        modules.attach(bot, module)
        modules.restock(world, bot)
        ctx.tell(f"{bot.name} fits the {design.name}.", art=design.art, style="minor", sound="coin")

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [cls(one.id) for one in world.state.store if modules.has_room(world, bot, world.design(one))]

    @classmethod
    def attempts_for(cls, world: World, bot: Bot) -> Iterable[Attempt]:
        return [Attempt(module.id, cls(module.id)) for module in world.state.store]

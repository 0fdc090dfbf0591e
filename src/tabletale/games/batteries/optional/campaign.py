"""The store of found modules, repairs, and the choice of loadout (BN-31)."""

from itertools import cycle, islice

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules
from tabletale.games.batteries.state import DAMAGED, Bot, Module, Record
from tabletale.games.batteries.world import World
from tabletale.kit.words import count

SPARES_A_BOT = 3


def open_the_store(world: World, record: Record, players: list[Seat], ctx: Context) -> None:
    """What an absent player’s bot wore is there for the others to borrow."""
    worn = [module for veteran in record.crew.values() for module in veteran.modules]
    if broken := sum(module.damage >= DAMAGED for module in worn):
        ctx.say(Event(f"Back at the workshop, the crew repairs {count(broken, 'module')}.", "🔧"))
    absent = [module for seat, one in record.crew.items() if seat not in players for module in one.modules]
    world.state.store = [modules.mended(module) for module in (*record.store, *absent)]


def lend_spares(world: World, ctx: Context) -> None:
    """So that a later mission can be played first, or without the Campaign rule."""
    kinds = islice(cycle(world.pack.mission.spares), SPARES_A_BOT * len(world.crew))
    world.state.store = [modules.make(world, kind) for kind in kinds]
    if world.state.store:
        ctx.say(Event("Somebody has left a box of spares on the step. Take what suits the mission.", "📦"))


def has_store(world: World, bot: Bot) -> bool:
    """A crew that has never been out has nothing to choose from, unless the mission lends it something."""
    state = world.state
    if state.store or world.pack.mission.spares:
        return True
    return state.settings.campaign and not all(one.may_swap for one in world.crew)


def stored(world: World, module_id: str) -> Module | None:
    return next((module for module in world.state.store if module.id == module_id), None)


def check_fit(world: World, bot: Bot, action: act.Fit) -> Refusal | None:
    module = stored(world, action.module)
    return (
        modules.check_room(world, bot, world.design(module))
        if module
        else Refusal("That is not in the store.")
    )


def fit(world: World, bot: Bot, action: act.Fit, ctx: Context) -> None:
    module = stored(world, action.module)
    assert module is not None
    world.state.store.remove(module)
    modules.attach(bot, module)
    modules.restock(world, bot)
    ctx.say(
        Event(f"{bot.name} fits the {world.name(module)}.", world.design(module).art, "minor", sound="coin")
    )


def check_stow(world: World, bot: Bot, action: act.Stow) -> Refusal | None:
    if not has_store(world, bot):
        return Refusal("This crew has no store.")
    if len(bot.modules) == 1:
        return Refusal(f"{bot.name} would be helpless with no modules at all.")
    return modules.check_own(world, bot, action)


def stow(world: World, bot: Bot, action: act.Stow, ctx: Context) -> None:
    module = bot.module(action.module)
    assert module is not None
    bot.modules.remove(module)
    world.state.store.append(module)
    modules.restock(world, bot)
    ctx.say(
        Event(f"{bot.name} puts the {world.name(module)} in the store.", world.design(module).art, "minor")
    )


def gather_up(world: World, ctx: Context) -> None:
    """Unless the crew was driven off, what is lying about goes home to the store."""
    state = world.state
    if state.settings.campaign and state.stage.loose and state.stage.result != "lost":
        ctx.say(
            Event(f"The crew sends {count(len(state.stage.loose), 'spare module')} home to the store.", "📦")
        )
        state.store += map(modules.mended, state.stage.loose)
        state.stage.loose = []

"""Blasts that hit a whole area, and Ammo and Fuel that go up (BN-30)."""

from tabletale.engine.chance import Context
from tabletale.games.batteries.fight import damage
from tabletale.games.batteries.notation import Output
from tabletale.games.batteries.state import Bot, Module
from tabletale.games.batteries.world import World


def bursts(world: World, output: Output) -> bool:
    return output.blast and world.state.settings.explosions


def needs_no_aim(world: World, output: Output) -> bool:
    """Its victims place its damage, so the module that it is aimed at matters only to Heat or rust."""
    return bursts(world, output) and not (output.heat or output.ongoing)


def cook_off(world: World, bot: Bot, module: Module, ctx: Context) -> None:
    """Fire in a module sets off all the Ammo or Fuel that feeds it."""
    if not world.state.settings.explosions:
        return
    actions = world.design(module).rules.actions
    ammo = bot.ammo * any(line.input.ammo for line in actions)
    fuel = bot.fuel * any(line.input.fuel for line in actions)
    if ammo or fuel:
        bot.ammo, bot.fuel = bot.ammo - ammo, bot.fuel - fuel
        what = "Ammo and Fuel go" if ammo and fuel else "Ammo goes" if ammo else "Fuel goes"
        ctx.tell(f"{bot.name}’s {what} up, for {ammo + fuel} damage!", art="💥", sound="hit")
        damage.must_place(world, bot, ammo + fuel)

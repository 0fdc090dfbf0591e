"""Where Heat goes, what it does there, and how a bot is rid of it (BN-20 to BN-22)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Pop
from tabletale.engine.offers import Offer
from tabletale.engine.scenes import During
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.notation import parse_output
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import BURNING, EXPLODES, Bot, Module, Placing
from tabletale.games.batteries.turns import BotAction
from tabletale.games.batteries.world import World


def total(bot: Bot) -> int:
    return bot.stored + sum([module.heat + module.stored for module in bot.modules])


def _room(world: World, bot: Bot) -> list[Bot | Module]:
    """The holder of each unit of free capacity, in the order in which they fill."""
    free: list[Bot | Module] = []
    for one in world.joined(bot):
        free += [one] * (world.core_capacity(one) - one.stored)
        for module in one.modules:
            free += [module] * (world.capacity(module) - module.stored)
    return free


def free_capacity(world: World, bot: Bot) -> int:
    return len(_room(world, bot))


def gain(world: World, bot: Bot, module: Module | None, amount: int, ctx: Context) -> None:
    """Heat fills capacity and is then trapped in `module`. With none, the bot must place it."""
    if not amount:
        return
    bot.heated = True
    holders = _room(world, bot)[:amount]
    for holder in holders:
        holder.stored += 1
    if holders:
        ctx.tell(f"{bot.name} stores {len(holders)} Heat.", art="🌡️", style="minor")
    left = amount - len(holders)
    if left and module is not None and bot.module(module.id):
        left = _trap(world, bot, module, left, ctx)
    if left:
        world.state.stack.append(Placing(bot.id, "heat", left))


def _trap(world: World, bot: Bot, module: Module, amount: int, ctx: Context) -> int:
    trapped = max(0, min(amount, EXPLODES - module.heat))
    module.heat += trapped
    world.state.overheated |= module.heat >= EXPLODES
    if module.heat < EXPLODES:
        news = "Fire breaks out" if module.heat >= BURNING else "Heat is trapped"
        pops = [Pop(bot.id, f"+{trapped} Heat", tone="hot")]
        ctx.tell(f"{news} in {bot.name}’s {world.name(module)}.", art="🔥", pops=pops)
    return amount - trapped


def explode_next(world: World, ctx: Context) -> bool:
    """Blow up one module that holds too much Heat."""
    for bot in world.state.bots.values():
        for module in bot.modules:
            if module.heat >= EXPLODES:
                bot.modules.remove(module)
                world.state.stage.last_change = world.state.stage.round
                pops = [Pop(bot.id, "Bang!", tone="hot")]
                text = f"Bang! Heat blows up {bot.name}’s {world.name(module)}."
                ctx.tell(text, art="💥", pops=pops, sound="hit")
                explosions.cook_off(world, bot, module, ctx)
                gain(world, bot, None, 1, ctx)
                return True
    world.state.overheated = False
    return False


def cool(bot: Bot, amount: int) -> int:
    """Take Heat from the hottest module first, and from capacity last. Returns how much there was to take."""
    taken = min(amount, total(bot))
    for _ in range(taken):
        hottest = max(bot.modules, key=lambda module: (module.heat, module.stored), default=None)
        if hottest and hottest.heat:
            hottest.heat -= 1
        elif hottest and hottest.stored:
            hottest.stored -= 1
        else:
            bot.stored -= 1
    return taken


def clear(bot: Bot) -> None:
    bot.stored = 0
    for module in bot.modules:
        module.heat = module.stored = 0


def finish_venting(bot: Bot, ctx: Context) -> None:
    if not bot.used and not bot.heated and total(bot):
        clear(bot)
        text = f"{bot.name} vents all its Heat."
        ctx.tell(text, art="💨", pops=[Pop(bot.id, "Cool", tone="cool")], sound="heal")


def too_hot_to_vent(world: World, bot: Bot) -> bool:
    """Whether the place where it stands will give it Heat in step 6, and so spoil its venting."""
    return any(
        areas.exposed(world, bot, terrain) and parse_output(terrain.ongoing).heat
        for terrain in world.terrains(bot.area)
    )


class Vent(BotAction, frozen=True):
    during = During(("turn",))

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if bot.used:
            return Refusal(f"{bot.name} has already used a module this round.")
        if bot.heated:
            return Refusal(f"{bot.name} has gained Heat this round, so venting would not work.")
        return None if total(bot) else Refusal(f"{bot.name} has no Heat to vent.")

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        bot.venting = True
        ctx.tell(f"{bot.name} opens every flap and keeps very still.", art="💨")

    def offer_for(self, world: World, bot: Bot) -> Offer:
        result = "no use in this heat" if too_hot_to_vent(world, bot) else "rest, to lose all Heat"
        return Offer("Vent: use nothing this round", self, art="💨", short=f"Vent\n{result}")

"""What would come of an action, worked out without doing it. Previews and bots both read from here."""

from tabletale.games.batteries.fight import damage, deeds, heat
from tabletale.games.batteries.fight.moves import Move
from tabletale.games.batteries.fight.targets import Target
from tabletale.games.batteries.mission import areas
from tabletale.games.batteries.optional import explosions
from tabletale.games.batteries.state import DAMAGED, Bot, Deed, Module
from tabletale.games.batteries.world import World


def heat_split(world: World, bot: Bot, amount: int) -> tuple[int, int]:
    """How much of some new Heat would be stored, and how much trapped."""
    stored = min(amount, heat.free_capacity(world, bot)) if amount else 0
    return stored, amount - stored


def threat(world: World, bot: Bot) -> Deed | None:
    """The attack on this bot that is on top of the stack."""
    deed = world.top
    return deed if isinstance(deed, Deed) and deeds.threatens(world, deed, bot) else None


def hit(world: World, bot: Bot, deed: Deed) -> tuple[Module | None, int]:
    """Where an attack would land if it were taken as it comes, and how hard."""
    return bot.module(deed.module), damage.through_shield(world, bot, deed.output.damage)


def foils(world: World, bot: Bot, deed: Deed, move: Move, target: Target) -> str | None:
    """How a reaction would undo an attack on this bot, if it would."""
    attacker, output, stage = world.state.bots[deed.bot], move.line.output, world.state.stage
    reach = deed.output.move or deed.output.range
    if move.line.aim == "way":
        if areas.distance(stage, attacker.area, target[0]) > reach:
            return "You would be out of range."
        return "You would be out of sight." if areas.hidden_from(world, attacker, target[0]) else None
    if output.shield >= deed.output.damage > 0 and target[0] == bot.id:
        return "Your shield would stop the damage."
    if target[0] != attacker.id:
        return _screens(world, bot, attacker, move, target)
    weapon = attacker.module(target[1])
    struck = damage.through_shield(world, attacker, output.damage)
    if (
        weapon
        and weapon.id in deed.needs
        and weapon.damage + struck >= DAMAGED
        and not explosions.bursts(world, output)
    ):
        return f"The {world.name(weapon)} would break first."
    landing = areas.shove(world, bot.area, attacker.area, output.push)[-1]
    return "It would be pushed out of range." if areas.distance(stage, landing, bot.area) > reach else None


def _screens(world: World, bot: Bot, attacker: Bot, move: Move, target: Target) -> str | None:
    terrain = world.pack.terrains.get(move.line.output.tag)
    if attacker.area == bot.area:
        return None
    if terrain and terrain.hides and target[0] == bot.area and not world.has_tag(attacker, terrain.spares):
        return "You would be out of sight."
    return "The way would be blocked." if move.line.aim == "passage" and target[0] == attacker.area else None

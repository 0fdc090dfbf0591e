"""Bots that clip together into one machine (BN-27). `World.joined` is how they come to share things."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.games.batteries import actions as act
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World


def check_combine(world: World, bot: Bot, action: act.Combine) -> Refusal | None:
    if not world.state.settings.combining:
        return Refusal("This table is not playing with Combining.")
    if not any(one.id == action.bot and one not in world.joined(bot) for one in world.helpers(bot)):
        return Refusal(f"{bot.name} can only join up with a willing friend in the same area.")
    return None


def combine(world: World, bot: Bot, action: act.Combine, ctx: Context) -> None:
    other, union = world.state.bots[action.bot], world.new_id("u")
    for one in (*world.joined(bot), *world.joined(other)):
        one.union = union
    ctx.say(Event(f"Clunk! {bot.name} and {other.name} are one machine.", "🔗", sound="cheer"))


def check_split(world: World, bot: Bot, action: act.Split) -> Refusal | None:
    return None if bot.union else Refusal(f"{bot.name} is not joined to anyone.")


def split(world: World, bot: Bot, action: act.Split, ctx: Context) -> None:
    team = world.joined(bot)
    for one in team if len(team) <= 2 else [bot]:
        one.union = ""
    ctx.say(Event(f"{bot.name} unclips.", "🔗"))


def options(world: World, bot: Bot) -> list[act.Chore]:
    partners = [one for one in world.helpers(bot) if not bot.union or one.union != bot.union]
    return [*[act.Split()] * bool(bot.union), *(act.Combine(one.id) for one in partners)]

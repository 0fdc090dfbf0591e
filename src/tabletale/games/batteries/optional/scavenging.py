"""Searching a heap for a module (BN-24)."""

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import Complication, Design, Type
from tabletale.games.batteries.fight import deeds, effects
from tabletale.games.batteries.mission import foes
from tabletale.games.batteries.notation import parse_input, parse_output, parse_row, rows
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World


def may_search(world: World, bot: Bot, area: str = "") -> bool:
    stage, area = world.state.stage, area or bot.area
    fresh = stage.areas[area].heap and (bot.id, area) not in stage.searched
    return bool(fresh) and world.state.settings.scavenging and bot.sheet is None


def check_scavenge(world: World, bot: Bot, action: act.Scavenge) -> Refusal | None:
    if not world.state.settings.scavenging:
        return Refusal("This table is not playing with Scavenging.")
    if not world.state.stage.areas[bot.area].heap:
        return Refusal("There is nothing to search in this area. Go to a heap first.", waivable=True)
    return (
        None if may_search(world, bot) else Refusal(f"{bot.name} has had its one search here.", waivable=True)
    )


def chances(world: World, wanted: Type) -> tuple[float, float]:
    """Of a clean find, and of one with a complication."""
    cards = [world.pack.modules[kind].types for kind in world.pack.deck]
    clean = cards.count((wanted,))
    return clean / len(cards), (sum(wanted in types for types in cards) - clean) / len(cards)


def scavenge(world: World, bot: Bot, action: act.Scavenge, ctx: Context) -> None:
    world.state.stage.searched.append((bot.id, bot.area))
    kind = modules.draw_kind(world, ctx)
    design = world.blueprint(kind)
    if action.wanted not in design.types:
        text = f"{bot.name} digs for {action.wanted.title()}, but draws {design.types[0].title()}. No luck."
        ctx.say(Event(text, design.art, sound="miss"))
        return
    ctx.say(Event(f"{bot.name} digs out the {design.name}!", design.art, sound="coin"))
    if len(design.types) > 1 and world.pack.complications:
        complicate(world, bot, kind, ctx.pick(list(world.pack.complications)), ctx)
    else:
        modules.receive(world, bot, modules.make(world, kind))


def complicate(world: World, bot: Bot, kind: str, key: str, ctx: Context) -> None:
    """Hand over a find with a catch."""
    catch = world.pack.complications[key]
    ctx.say(Event(catch.text, "⚠️", "story"))
    if catch.adjective:
        design, kind = _altered(world.blueprint(kind), catch), f"{kind}~{key}"
        world.state.designs[kind] = design
    module = modules.make(world, kind)
    modules.receive(world, bot, module)
    deeds.pay(world, bot, None, parse_input(catch.toll), ctx)
    if catch.mishap:
        struck = bot.module(module.id) or bot.modules[-1]
        effects.mishap(world, bot, struck, parse_output(catch.mishap), ctx)
    if catch.wakes:
        foes.enter(world, world.pack.foes[catch.wakes], bot.area, ctx, catch.wakes)


def _altered(design: Design, catch: Complication) -> Design:
    def dearer(row: str) -> str:
        actions = parse_row(row).actions
        return f"{actions[0].input + parse_input(catch.input)}:{row.partition(':')[2]}" if actions else row

    does = "\n".join([*(dearer(row) for _, row in rows(design.does)), catch.does]).strip()
    tags = tuple(dict.fromkeys((*design.tags, *catch.tags)))
    return replace(design, name=f"{catch.adjective} {design.name}", tags=tags, does=does, text=catch.text)

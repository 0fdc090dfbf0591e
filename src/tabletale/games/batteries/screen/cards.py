"""Modules as cards, and bots as racks and sheets. A module's state has to read at a glance."""

import re
from functools import lru_cache
from typing import Literal

from tabletale.engine.seats import player_number
from tabletale.engine.widgets import Card, Face, Hand, Pips, Sheet, Stat, Tag
from tabletale.games.batteries import describe, modules
from tabletale.games.batteries.content import Design
from tabletale.games.batteries.fight import moves
from tabletale.games.batteries.ideas import terms
from tabletale.games.batteries.notation import parse
from tabletale.games.batteries.state import BURNING, DAMAGED, TAPPED, Bot, Module, Plan
from tabletale.games.batteries.world import World
from tabletale.kit.words import capital


def face(bot: Bot) -> Face:
    return Face(bot.art, colour=0 if bot.sheet else player_number(bot.seat))


def condition(module: Module) -> Tag:
    """The most pressing thing about a module, in a word or two."""
    if module.heat >= BURNING:
        return Tag("Damaged, burning" if module.damage >= DAMAGED else "Burning", tone="hot")
    if module.damage >= DAMAGED:
        return Tag("Damaged", tone="bad")
    if module.heat:
        return Tag("Hot, tapped" if module.damage else "Hot", tone="hot")
    if module.ongoing:
        return Tag("Corroding", tone="bad")
    if module.damage == TAPPED:
        return Tag("Locked" if module.locked else "Strained" if module.strained else "Tapped", tone="dark")
    return Tag("Ready")


def module_card(world: World, module: Module, bot: Bot | None = None) -> Card:
    design, state = world.design(module), condition(module)
    text, note = _print(design)
    card = Card(module.id, design.name, design.art, text=text, note=note)
    looks: list[Literal["now", "tapped", "damaged", "hot", "face-down"]] = []
    if module.damage:
        looks.append("tapped" if module.damage == TAPPED else "damaged")
        state = Tag(state.text, tone=state.tone, detail=f"{module.damage} of 3")
    elif world.state.preparing:
        state = _outlook(world, design) or state
    elif bot and bot.area and not module.heat and (lack := moves.hindrance(world, bot, module)):
        state = Tag(lack.tag, tone="dark")
    if module.heat:
        looks.append("hot")
        card.corner = Tag(f"{module.heat} Heat", tone="hot")
    card.looks, card.tags = looks, [state]
    return card


@lru_cache(maxsize=4096)
def _print(design: Design) -> tuple[str, str]:
    return _unbroken(describe.card(design)), describe.kind(design)


def _outlook(world: World, design: Design) -> Tag | None:
    """How a module would fare in the hazard of the mission ahead."""
    for name in world.pack.mission.everywhere:
        terrain = world.pack.terrains[name]
        if not set(design.tags).isdisjoint((*terrain.hinders, *terrain.only)):
            return Tag(f"Bad in {describe.terrain(name)}", tone="bad")
        if not set(design.tags).isdisjoint(terrain.spares):
            return Tag(f"Good in {describe.terrain(name)}", tone="good")
    return None


def plan_card(world: World, key: str, plan: Plan, bot: Bot | None) -> Card:
    text, art = f"{describe.line(parse(plan.does))}.", world.blueprint(plan.kinds[0]).art
    card = Card(
        key,
        plan.name,
        art,
        text=_unbroken(text),
        note=f"Needs {describe.plan_needs(world, plan)}",
        corner=Tag("Plan"),
    )
    if bot and bot.area:
        move = moves.plan_move(world, bot, key)
        if move is None:
            card.tags = [Tag("Parts missing", tone="dark")]
        else:
            lack = moves.lacks(world, bot, move)
            card.tags = [Tag(lack.tag, tone="dark") if lack else Tag("Ready", tone="good")]
    return card


def idea_card(world: World, card_id: str, plan: Plan) -> Card:
    designs = [world.blueprint(kind) for kind in plan.kinds]
    text, note = f"{describe.line(parse(plan.does))}.", " + ".join(design.name for design in designs)
    return Card(card_id, plan.name, designs[0].art, text=text, note=note, corner=Tag("Idea", tone="now"))


def _unbroken(text: str) -> str:
    """A number that ends a term stays on the line of its word."""
    return re.sub(r" (?=\d[.,])", "\N{NO-BREAK SPACE}", text)


def _status(world: World, bot: Bot) -> Tag | None:
    states = {
        "out": bot.out,
        "core tapped": bot.core_tapped,
        "held": bot.held,
        f"shield {bot.shield}": bot.shield,
        "venting": bot.venting,
        "combined": bot.union,
        f"resolve {terms.resolve(world, bot)}": bot.swayed and not bot.out,
    }
    words = ", ".join(word for word, holds in states.items() if holds)
    return (
        Tag(capital(words), tone="bad" if bot.out or bot.core_tapped or bot.held else "cool")
        if words
        else None
    )


def _heat_held(world: World, bot: Bot) -> tuple[int, int]:
    stored = bot.stored + sum(module.stored for module in bot.modules)
    return stored, world.core_capacity(bot) + sum(map(world.capacity, bot.modules))


def rack(world: World, bot: Bot, *, now: bool) -> Hand:
    """A bot in full: its core, and every module as a card."""
    slots = len(bot.modules) if bot.sheet else max(modules.slots(world), len(bot.modules))
    core = Sheet(
        bot.id,
        bot.name,
        describe.MOTIVES[bot.sheet.aim] if bot.sheet else f"{len(bot.modules)} of {slots} slots filled",
        face(bot),
        tag=_status(world, bot),
        tracks=[
            Pips("Power", bot.power, max(bot.power, world.regeneration(bot)), shape="round", tone="cool"),
            Pips("Heat Capacity", *_heat_held(world, bot), shape="square", tone="hot"),
        ],
        stats=[Stat(str(bot.ammo), "Ammo"), Stat(str(bot.fuel), "Fuel")],
        now=now,
        mine=True,
    )
    return Hand(
        "rack", [module_card(world, one, bot) for one in bot.modules], look="rack", slots=slots, sheet=core
    )


def supplies(world: World, bot: Bot) -> str:
    stored, capacity = _heat_held(world, bot)
    stock = [f"{amount} {name}" for name, amount in (("Ammo", bot.ammo), ("Fuel", bot.fuel)) if amount]
    return " · ".join([f"{bot.power} Power", f"Heat {stored}/{capacity}", *stock])


def _in_brief(world: World, module: Module) -> Stat:
    design, state = world.design(module), condition(module)
    return Stat(design.name, state.text.lower(), art=design.art, tone=state.tone)


def sheet(world: World, bot: Bot, *, now: bool) -> Sheet:
    """A bot in brief, with each of its modules in view."""
    subtitle = describe.MOTIVES[bot.sheet.aim] if bot.sheet else supplies(world, bot)
    parts = [_in_brief(world, module) for module in bot.modules]
    return Sheet(bot.id, bot.name, subtitle, face(bot), tag=_status(world, bot), stats=parts, now=now)

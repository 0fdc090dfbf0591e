"""Searching a heap for a module (BN-24)."""

from collections.abc import Iterable, Sequence
from typing import Self

from msgspec.structs import replace

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.offers import Attempt, Offer, Preview
from tabletale.engine.seats import Seat
from tabletale.engine.widgets import Chance, Odds
from tabletale.games.batteries import modules
from tabletale.games.batteries.bots import goals
from tabletale.games.batteries.content import TYPES, Complication, Design, Type
from tabletale.games.batteries.fight import deeds, effects
from tabletale.games.batteries.fight.chores import Chore
from tabletale.games.batteries.mission import areas, foes
from tabletale.games.batteries.notation import parse_input, parse_output, parse_row, rows
from tabletale.games.batteries.state import Bot
from tabletale.games.batteries.world import World

_DIGS = {"locomotion": "To move", "manipulation": "To grab", "weaponry": "To fight", "utility": "To help"}


class Scavenge(Chore, frozen=True):
    setting = "scavenging"

    wanted: Type

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if areas.may_search(world, bot):
            return None
        if not world.state.stage.areas[bot.area].heap:
            return Refusal("There is nothing to search in this area. Go to a heap first.", waivable=True)
        return Refusal(f"{bot.name} has had its one search here.", waivable=True)

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        world.state.stage.searched.append((bot.id, bot.area))
        kind = modules.draw_kind(world, ctx)
        design = world.blueprint(kind)
        if self.wanted not in design.types:
            text = f"{bot.name} digs for {self.wanted.title()}, but draws {design.types[0].title()}. No luck."
            ctx.tell(text, art=design.art, sound="miss")
            return
        ctx.tell(f"{bot.name} digs out the {design.name}!", art=design.art, sound="coin")
        if len(design.types) > 1 and world.pack.complications:
            complicate(world, bot, kind, ctx.pick(list(world.pack.complications)), ctx)
        else:
            modules.receive(world, bot, modules.make(world, kind))

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        return [cls(wanted) for wanted in TYPES] if areas.may_search(world, bot) else ()

    @classmethod
    def at_most(cls, world: World, seat: Seat) -> int:
        return len(TYPES)

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterable[Offer]:
        """A type that the bot lacks comes first."""
        bot = world.actor(seat)
        digs = sorted(cls.legal(world, seat), key=lambda dig: goals.has_type(world, bot, dig.wanted))
        return [dig.offer(world, seat) for dig in digs]

    def offer_for(self, world: World, bot: Bot) -> Offer:
        label = f"Dig for {self.wanted.title()}"
        art = modules.TYPE_ART[self.wanted]
        heap = areas.heap_id(bot.area)
        return Offer(
            label, self, art=art, on=[heap], short=_DIGS[self.wanted], mark="aim", handy="Dig\nfor a module"
        )

    def preview_for(self, world: World, bot: Bot) -> Preview:
        clean, tricky = chances(world, self.wanted)
        finds = [Chance("Match", clean, "found"), Chance("Mixed", tricky, "with a catch")]
        odds = Odds("One draw", [*finds, Chance("Other", 1 - clean - tricky, "nothing")])
        title = f"Dig for {self.wanted.title()}"
        return Preview(
            title=title,
            text="Each bot gets one draw here.",
            confirm="Dig",
            pictures=[areas.HEAP_ART],
            odds=[odds],
        )

    @classmethod
    def attempts_for(cls, world: World, bot: Bot) -> Iterable[Attempt]:
        return [
            Attempt(areas.heap_id(area), cls("utility"))
            for area in world.state.stage.areas
            if area != bot.area
        ]


def chances(world: World, wanted: Type) -> tuple[float, float]:
    """Of a clean find, and of one with a complication."""
    cards = [world.pack.modules[kind].types for kind in world.pack.deck]
    clean = cards.count((wanted,))
    return clean / len(cards), (sum(wanted in types for types in cards) - clean) / len(cards)


def complicate(world: World, bot: Bot, kind: str, key: str, ctx: Context) -> None:
    """Hand over a find with a catch."""
    catch = world.pack.complications[key]
    ctx.tell(catch.text, art="⚠️", style="story")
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

"""Making the crew, and bringing it from one mission to the next (BN-1, BN-5)."""

from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import combinations
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event
from tabletale.engine.forms import form
from tabletale.engine.offers import AnyField, ChoiceField, Offer
from tabletale.engine.scenes import During, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import TYPES, Pack, Type
from tabletale.games.batteries.modules import Kinds
from tabletale.games.batteries.optional import campaign
from tabletale.games.batteries.state import Bot, Record, Stage, State, Veteran
from tabletale.games.batteries.turns import BotAction
from tabletale.games.batteries.world import World
from tabletale.kit.characters import MakeCharacter
from tabletale.kit.words import listed

NAMES = ("Kettle", "Dibble", "Lark", "Tuppence", "Mangle")
CORES = [f"box:batteries/core-{number}" for number in range(1, len(NAMES) + 1)]


def begin(pack: Pack, setup: Setup, ctx: Context) -> State:
    state = State(setup.settings, setup.human_gm, Stage(setup.start or next(iter(pack.scenes))))
    world, record = World(pack, state), deepcopy(setup.record)
    ctx.say(Event(pack.mission.name, pack.mission.art, "heading"))
    ctx.say(Event(pack.mission.briefing, pack.mission.art, "story"))
    veterans: dict[Seat, Veteran] = record.crew if record else {}
    if record:
        _unpack(world, record, setup.players, ctx)
    for seat in setup.players:
        join(world, seat, ctx, veterans.get(seat))
    if not (record and state.settings.campaign):
        campaign.lend_spares(world, ctx)
    return state


def _unpack(world: World, record: Record, players: list[Seat], ctx: Context) -> None:
    state = world.state
    state.plans, state.serial = record.plans, record.serial
    state.designs = {
        kind: design for kind, design in record.designs.items() if kind not in world.pack.modules
    }
    if state.settings.campaign:
        campaign.open_the_store(world, record, players, ctx)


def join(world: World, seat: Seat, ctx: Context, veteran: Veteran | None = None) -> None:
    state, number = world.state, len(world.crew) % len(NAMES)
    bot = Bot(seat, seat, NAMES[number], CORES[number], area=next(iter(state.stage.areas), ""))
    state.bots[seat] = bot
    if veteran:
        bot.name, bot.art, bot.known, bot.learnt = veteran.name, veteran.art, veteran.known, veteran.learnt
        for module in veteran.modules if state.settings.campaign else ():
            modules.receive(world, bot, modules.mended(module))
        modules.supply(world, bot, bot.modules)
    bot.may_swap = not bot.modules
    if drawn := modules.top_up(world, bot, ctx):
        ctx.say(Event(f"{bot.name} draws {listed([world.name(one) for one in drawn])}.", bot.art, "minor"))
    bot.power = world.regeneration(bot)


def carry(world: World) -> Record:
    state = world.state
    crew = {bot.seat: Veteran(bot.name, bot.art, bot.modules, bot.known, bot.learnt) for bot in world.crew}
    kinds = [
        *(module.kind for module in state.store),
        *(kind for bot in world.crew for kind in bot.known),
        *(kind for plan in state.plans.values() for kind in plan.kinds),
    ]
    return Record(
        crew, state.store, state.plans, {kind: world.blueprint(kind) for kind in kinds}, state.serial
    )


def check_join(world: World) -> Refusal | None:
    return Refusal("Two bots are sparring. You can join when they unplug.") if world.state.reality else None


class Swap(BotAction, frozen=True):
    during = During(("loadout",))
    all_listed = False

    modules: Kinds
    wanted: Type

    def check_for(self, world: World, bot: Bot) -> Refusal | None:
        if len(set(self.modules)) != 2 or not all(map(bot.module, self.modules)):
            return Refusal("Pick two of your modules to hand back.")
        return None if bot.may_swap else Refusal("Only a new bot can swap, and only once.", waivable=True)

    def apply_for(self, world: World, bot: Bot, ctx: Context) -> None:
        bot.modules = [module for module in bot.modules if module.id not in self.modules]
        bot.may_swap = False
        if module := modules.deal(world, bot, ctx, self.wanted):
            text = f"{bot.name} hands two modules back, and gets the {world.name(module)}."
            ctx.say(Event(text, world.design(module).art, sound="coin"))
        modules.restock(world, bot)

    @classmethod
    def legal_for(cls, world: World, bot: Bot) -> Sequence[Self]:
        pairs = combinations([module.id for module in bot.modules if bot.may_swap], 2)
        return [cls(pair, wanted) for pair in pairs for wanted in TYPES]

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterable[Offer]:
        own = [modules.option(module.id, world.design(module)) for module in world.actor(seat).modules]
        fields: list[AnyField] = [
            ChoiceField("modules", "Hand back two", own, most=2),
            ChoiceField("wanted", "For one module of this type", modules.TYPE_OPTIONS),
        ]
        return [Offer("Swap two for one", swap, "🔄", fields=fields) for swap in cls.legal(world, seat)[:1]]


class Rename(MakeCharacter[World], frozen=True):
    behind = ("My bot",)

    def gallery(self, world: World, seat: Seat) -> Iterable[str]:
        return *CORES, world.state.bots[seat].art

    def other_names(self, world: World, seat: Seat) -> Iterable[str]:
        return [bot.name for bot in world.crew if bot.seat != seat]

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        """A name that is given in a simulation outlasts it."""
        state = world.state
        for bot in (state.bots[seat], (state.reality or state).bots[seat]):
            bot.name, bot.art = self.name.strip(), self.art
        ctx.say(Event(f"{bot.name} boots up.", bot.art, "minor"))

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        naming = cls(world.state.bots[seat].name, world.state.bots[seat].art)
        fields = form(cls, "name", naming.picture_field(world, seat))
        yield Offer("Name my bot", naming, "✏️", fields=fields, drawer="My bot")


class SetWilling(SceneTool[World], frozen=True):
    behind = ("My bot",)

    willing: bool

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot = world.state.bots[seat]
        bot.willing = self.willing
        text = f"{bot.name} shares its modules." if self.willing else f"{bot.name} keeps to itself."
        ctx.say(Event(text, bot.art, "minor"))

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        willing = world.state.bots[seat].willing
        label = "Keep my modules to myself" if willing else "Share my modules"
        yield Offer(label, cls(not willing), "🤝", drawer="My bot")

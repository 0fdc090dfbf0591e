"""Making the crew, and bringing it from one mission to the next (BN-1, BN-5)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import combinations
from typing import Self

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Identity, Setup
from tabletale.engine.forms import form
from tabletale.engine.offers import AnyField, ChoiceField, Offer
from tabletale.engine.scenes import During, SceneTool
from tabletale.engine.seats import Seat
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import TYPES, Pack, Type
from tabletale.games.batteries.modules import Kinds
from tabletale.games.batteries.optional import campaign
from tabletale.games.batteries.optional.combining import Split
from tabletale.games.batteries.state import Bot, Record, Stage, State, Veteran
from tabletale.games.batteries.turns import BotAction
from tabletale.games.batteries.world import World
from tabletale.kit.characters import MakeCharacter
from tabletale.kit.words import listed

NAMES = ("Kettle", "Dibble", "Lark", "Tuppence", "Mangle")
CORES = [f"box:batteries/core-{number}" for number in range(1, len(NAMES) + 1)]
WITH_MODULE = "modules/"
"""A playtest’s start is a scene, or this and the module that the first bot is to try."""
_STOCK = list(zip(NAMES, CORES, strict=True))


def begin(pack: Pack, setup: Setup, ctx: Context) -> State:
    first = setup.start if setup.start in pack.scenes else next(iter(pack.scenes))
    state = State(setup.settings, setup.human_gm, Stage(first))
    world, record = World(pack, state), deepcopy(setup.record)
    ctx.tell(pack.mission.name, art=pack.mission.art, style="heading")
    ctx.tell(pack.mission.briefing, art=pack.mission.art, style="story")
    if record:
        state.resting, state.plans, state.serial = record.crew, record.plans, record.serial
        state.seen = record.seen
        state.designs = {kind: design for kind, design in record.designs.items() if kind not in pack.modules}
    if record and state.settings.campaign:
        campaign.open_the_store(world, record, setup.players, ctx)
    restore_identities(world, setup.identities)
    for seat in setup.players:
        _boot(
            world,
            seat,
            ctx,
            "" if state.bots or setup.start == first else setup.start.removeprefix(WITH_MODULE),
        )
        state.resting.pop(seat, None)
    if not (record and state.settings.campaign):
        campaign.lend_spares(world, ctx)
    state.stocked = bool(state.store)
    return state


def _boot(world: World, seat: Seat, ctx: Context, trying: str = "") -> Bot:
    state, taken = world.state, _names(world, but=seat)
    name, art = next((stock for stock in _STOCK if stock[0] not in taken), _STOCK[0])
    bot = state.bots[seat] = Bot(seat, seat, name, art, area=next(iter(state.stage.areas), ""))
    if veteran := state.resting.get(seat):
        bot.name, bot.art, bot.named = veteran.name, veteran.art, veteran.named
        bot.known, bot.learnt, bot.veteran = [*veteran.known], [*veteran.learnt], bool(veteran.known)
        for module in veteran.modules if state.settings.campaign else ():
            modules.receive(world, bot, modules.mended(module))
        modules.supply(world, bot, bot.modules)
    bot.may_swap = not bot.modules
    if trying:
        modules.attach(bot, modules.make(world, trying))
        modules.supply(world, bot, bot.modules)
    if drawn := modules.top_up(world, bot, ctx):
        ctx.tell(
            f"{bot.name} draws {listed([world.name(one) for one in drawn])}.", art=bot.art, style="minor"
        )
    bot.power = world.regeneration(bot)
    return bot


def _everyone(world: World) -> dict[Seat, Bot | Veteran]:
    real = (world.state.reality or world.state).bots
    return {**world.state.resting, **{seat: bot for seat, bot in real.items() if bot.sheet is None}}


def _names(world: World, but: Seat) -> list[str]:
    return [one.name for seat, one in _everyone(world).items() if seat != but]


def carry(world: World) -> Record:
    state = world.state
    crew = {
        seat: Veteran(one.name, one.art, one.modules, one.known, one.learnt, named=one.named)
        for seat, one in _everyone(world).items()
    }
    kinds = [
        *(module.kind for module in state.store),
        *(kind for one in crew.values() for kind in one.known),
        *(kind for plan in state.plans.values() for kind in plan.kinds),
    ]
    designs = {kind: world.blueprint(kind) for kind in kinds}
    return Record(crew, state.store, state.plans, designs, state.serial, seen=state.seen)


def identities(world: World) -> dict[str, Identity]:
    return {
        seat: Identity(one.name, one.art)
        for seat, one in _everyone(world).items()
        if one.named or (one.name, one.art) not in _STOCK
    }


def restore_identities(world: World, made: Mapping[str, Identity]) -> None:
    """A bot that is not here waits for its player. In a simulation, its double changes too."""
    state = world.state
    for seat, identity in made.items():
        if seat not in state.bots:
            state.resting.setdefault(seat, Veteran("", "", [], [], []))
        for one in filter(None, (state.resting.get(seat), state.bots.get(seat), _everyone(world)[seat])):
            one.name, one.art, one.named = identity.name, identity.art, True


def join(world: World, seat: Seat, ctx: Context) -> None:
    bot = _boot(world, seat, ctx)
    bot.brought = [module.id for module in bot.modules]


def can_leave(world: World, seat: Seat) -> bool:
    return not (world.state.stack or world.state.reality) and len(world.crew) > 1


def leave(world: World, seat: Seat, ctx: Context) -> None:
    """What it has taken since it came stays behind, and a veteran goes back to rest with the remainder."""
    state, stage = world.state, world.state.stage
    if state.bots[seat].union:
        Split().apply_for(world, state.bots[seat], ctx)
    bot = state.bots.pop(seat)
    for module in bot.modules:
        if module.id not in bot.brought and state.preparing:
            state.store.append(module)
        elif module.id not in bot.brought:
            modules.lay_down(world, module, bot.area)
    if veteran := state.resting.get(seat):
        veteran.modules = [one for one in veteran.modules if bot.module(one.id) or one.id not in bot.brought]
    if seat in stage.ready and stage.votes:
        del stage.votes[stage.ready.index(seat)]
    stage.queue, stage.ready = ([one for one in seats if one != seat] for seats in (stage.queue, stage.ready))
    state.asking.pop(seat, None)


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
            ctx.tell(text, art=world.design(module).art, sound="coin")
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
        return [
            Offer("Swap two for one", swap, art="🔄", fields=fields) for swap in cls.legal(world, seat)[:1]
        ]


class Rename(MakeCharacter[World], frozen=True):
    def gallery(self, world: World, seat: Seat) -> Iterable[str]:
        return *CORES, world.state.bots[seat].art

    def other_names(self, world: World, seat: Seat) -> Iterable[str]:
        return set(_names(world, but=seat)) - {world.state.bots[seat].name}

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        restore_identities(world, {seat: Identity(self.name.strip(), self.art)})
        ctx.tell(f"{self.name.strip()} boots up.", art=self.art, style="minor")

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        naming = cls(world.state.bots[seat].name, world.state.bots[seat].art)
        fields = form(cls, "name", naming.picture_field(world, seat))
        yield Offer("Name my bot", naming, art="✏️", fields=fields, drawer="My bot")


class SetWilling(SceneTool[World], frozen=True):
    drawer = "My bot"

    willing: bool

    def apply(self, world: World, seat: Seat, ctx: Context) -> None:
        bot = world.state.bots[seat]
        bot.willing = self.willing
        text = f"{bot.name} shares its modules." if self.willing else f"{bot.name} keeps to itself."
        ctx.tell(text, art=bot.art, style="minor")

    @classmethod
    def offers(cls, world: World, seat: Seat) -> Iterator[Offer]:
        willing = world.state.bots[seat].willing
        label = "Keep my modules to myself" if willing else "Share my modules"
        yield Offer(label, cls(not willing), art="🤝", drawer="My bot")

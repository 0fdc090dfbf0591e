"""Making the crew, and bringing it from one mission to the next (BN-1, BN-5)."""

from copy import deepcopy
from itertools import combinations

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.contract import Setup
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import TYPES, Pack
from tabletale.games.batteries.optional import campaign
from tabletale.games.batteries.state import Bot, Record, Stage, State, Veteran
from tabletale.games.batteries.world import World
from tabletale.kit.words import check_name, listed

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


def options(world: World, bot: Bot) -> list[act.AnyAction]:
    found: list[act.AnyAction] = [act.Pass()]
    if bot.may_swap:
        pairs = combinations(bot.modules, 2)
        found += [act.Swap((one.id, other.id), wanted) for one, other in pairs for wanted in TYPES]
    if campaign.has_store(world, bot):
        found += [act.Stow(module.id) for module in bot.modules if len(bot.modules) > 1]
        found += [
            act.Fit(one.id) for one in world.state.store if modules.has_room(world, bot, world.design(one))
        ]
    return found


def check_swap(world: World, bot: Bot, action: act.Swap) -> Refusal | None:
    if len(set(action.modules)) != 2 or not all(map(bot.module, action.modules)):
        return Refusal("Pick two of your modules to hand back.")
    return None if bot.may_swap else Refusal("Only a new bot can swap, and only once.", waivable=True)


def swap(world: World, bot: Bot, action: act.Swap, ctx: Context) -> None:
    bot.modules = [module for module in bot.modules if module.id not in action.modules]
    bot.may_swap = False
    if module := modules.deal(world, bot, ctx, action.wanted):
        design = world.design(module)
        ctx.say(
            Event(f"{bot.name} hands two modules back, and gets the {design.name}.", design.art, sound="coin")
        )
    modules.restock(world, bot)


def check_rename(world: World, seat: Seat, action: act.Rename) -> Refusal | None:
    if world.state.reality:
        return Refusal("A new name would not outlast the simulation.")
    if action.art not in CORES and not action.art.startswith("picture:"):
        return Refusal("Pick one of the cores, or draw your own.")
    return check_name(action.name, act.LONGEST_NAME)


def rename(world: World, seat: Seat, action: act.Rename, ctx: Context) -> None:
    bot = world.state.bots[seat]
    bot.name, bot.art = action.name.strip(), action.art
    ctx.say(Event(f"{bot.name} boots up.", bot.art, "minor"))

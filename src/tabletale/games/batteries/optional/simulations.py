"""Fights that never happened (BN-28)."""

from tabletale.engine.actions import Refusal
from tabletale.engine.chance import Context
from tabletale.engine.events import Event
from tabletale.engine.seats import Seat
from tabletale.games.batteries import actions as act
from tabletale.games.batteries import modules
from tabletale.games.batteries.content import Area, Foe, Scene
from tabletale.games.batteries.mission import foes, scenes
from tabletale.games.batteries.state import Bot, Reality
from tabletale.games.batteries.world import World

SIMULATOR = Scene(
    name="The Simulator",
    text="A tidy little world where nothing really breaks.",
    aim="Put your rival out. Nothing here is real.",
    clock=6,
    areas={
        "near": Area("Near Corner", 1, ways=("ring",), floor="mesh"),
        "ring": Area("Ring", 2, ways=("far",), floor="tiles"),
        "far": Area("Far Corner", 3, floor="mesh"),
    },
)


def check_spar(world: World, seat: Seat, action: act.Spar) -> Refusal | None:
    state = world.state
    if not state.settings.simulations:
        return Refusal("This table is not playing with Simulations.")
    if state.stage.fighting or state.stack:
        return Refusal("Sparring has to wait for a quiet moment.")
    rival, kinds = state.bots.get(action.rival), action.kinds
    if rival is None or rival.sheet or not (rival.willing or rival.id == seat):
        return Refusal("Pick a willing friend to spar with, or your own reflection.")
    if not kinds or not set(kinds) <= set(state.bots[seat].known):
        return Refusal("A bot can simulate only modules that it has connected, and needs at least one.")
    return None


def spar(world: World, seat: Seat, action: act.Spar, ctx: Context) -> None:
    state = world.state
    state.reality = Reality(state.bots, state.stage)
    state.bots = {
        bot.id: Bot(bot.id, bot.seat, bot.name, bot.art, learnt=[*bot.learnt]) for bot in world.crew
    }
    scenes.lay_out(world, state.stage.key, SIMULATOR)
    ctx.say(Event(SIMULATOR.name, "🕹️", "heading"))
    bot, kinds = state.bots[seat], action.kinds
    _conjure(world, bot, kinds, "near")
    if action.rival == seat:
        foes.enter(world, Foe(f"Mirror {bot.name}", bot.art, kinds, overclocks=True), "far", ctx)
    else:
        rival = state.bots[action.rival]
        rival.hostile = True
        _conjure(world, rival, tuple(module.kind for module in state.reality.bots[rival.id].modules), "far")
    scenes.start_fight(world, ctx)


def _conjure(world: World, bot: Bot, kinds: tuple[str, ...], area: str) -> None:
    bot.area, bot.modules = area, [modules.make(world, kind) for kind in kinds]
    modules.supply(world, bot, bot.modules)
